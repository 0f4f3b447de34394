//! How an online game differs on the screen.

use std::rc::Rc;

use mancala_online::{Delivery, Role, Standing, Trouble, Wish};
use mancala_rules::{Side, Turn};

use crate::input::{Content, Input, PlayInput, ShareInput};
use crate::play::Play;
use crate::play::show::answers;
use crate::text::sentences;
use crate::view::{Action, View};
use crate::{about, t};

/// How long after the friend's clock has run out here the player may claim the win.
const GRACE_MS: u32 = 30_000;

fn stuck(trouble: Trouble) -> String {
    match trouble {
        Trouble::Unreachable => t!("online-stuck-unreachable"),
        Trouble::Silent | Trouble::Flooding => t!("online-stuck-silent"),
        Trouble::Refused => t!("online-stuck-refused"),
        Trouble::TooLarge => t!("online-stuck-too-large"),
        Trouble::RateLimited => t!("online-stuck-rate-limited"),
        Trouble::WrongClock => t!("online-stuck-wrong-clock"),
    }
}

/// Whether to offer the last turn as a link: the friend may not have it, and the relays are failing
/// or were not used.
fn needs_link(standing: &Standing) -> bool {
    let is_stuck = matches!(standing.delivery, Delivery::Stuck(_));
    standing.role == Role::Player
        && standing.delivery != Delivery::Seen
        && (is_stuck || standing.is_cut_off || standing.came_by_link)
}

impl Play {
    pub(crate) fn reaction(&self) -> Option<(u32, String)> {
        self.connection.reaction.clone()
    }

    /// No relay is carrying the game.
    pub(crate) fn is_troubled(&self) -> bool {
        self.standing().is_some_and(|it| it.is_cut_off || matches!(it.delivery, Delivery::Stuck(_)))
    }

    /// What has become of the player's last turn, or that nothing can be heard.
    pub(crate) fn delivery(&self) -> Option<String> {
        let standing = self.standing()?;
        let has_moved = self.is_secret_online() || !self.contest.game().plies().is_empty();
        match standing.delivery {
            Delivery::Stuck(trouble) => Some(stuck(trouble)),
            _ if standing.is_cut_off => Some(t!("online-cut-off")),
            // What was sent last is an invitation or a wish, and not a move.
            _ if standing.wish.is_some() || !has_moved => None,
            Delivery::Sending => Some(t!("online-sending")),
            Delivery::Accepted => Some(t!("online-accepted")),
            Delivery::Seen => None,
        }
    }

    /// The wish that waits for an answer.
    pub(super) fn wish(&self) -> Option<String> {
        match self.standing()?.wish? {
            (_, Wish::End(_)) => self.offer_status(),
            (by, Wish::TakeBack) => Some(about!(self.table.names(), by, "online-asks-back")),
            (by, Wish::Rematch) => Some(about!(self.table.names(), by, "online-asks-rematch")),
        }
    }

    pub(super) fn may_claim(&self) -> bool {
        let friend = !self.contest.near();
        let is_overdue =
            self.timekeeper.overdue >= GRACE_MS && self.contest.mover() == Some(friend);
        self.connection.is_playing() && is_overdue && self.is_timed_online(friend)
    }

    /// The friend has to hear from this device before anything more can happen.
    fn is_friend_awaited(&self, standing: &Standing) -> bool {
        let near = self.contest.near();
        self.contest.mover() != Some(near) || standing.wish.is_some_and(|(by, _)| by == near)
    }

    #[inline(never)]
    pub(super) fn status_from_protocol(&self) -> Option<String> {
        let (names, near) = (self.table.names(), self.contest.near());
        let Some(standing) = self.standing() else {
            let id = match (self.contest.details().online, self.connection.is_lost) {
                (None, _) => "online-status-uninvited",
                (Some(_), true) => "online-status-lost",
                (Some(_), false) => "online-loading",
            };
            return (!self.contest.is_over()).then(|| t!(id));
        };
        let mover = self.mover().filter(|_| self.is_at_latest() && !self.table.is_asking())?;
        let waiting = match standing.role {
            Role::Invited => return Some(t!("online-status-invited")),
            _ if standing.wish.is_some() => self.wish()?,
            Role::Watcher => about!(names, mover, "online-status-watching"),
            Role::Player if mover == near => return None,
            Role::Player if self.may_claim() => about!(names, mover, "online-status-gone"),
            Role::Player if !standing.has_guest => t!("online-status-unjoined"),
            Role::Player if self.is_secret_online() => about!(names, mover, "online-status-chosen"),
            Role::Player => about!(names, mover, "online-status-turn"),
        };
        let is_stuck = matches!(standing.delivery, Delivery::Stuck(_));
        let delivery =
            self.delivery().filter(|_| self.is_friend_awaited(standing) && !self.may_claim());
        Some(match delivery {
            Some(delivery) if is_stuck => delivery,
            delivery => sentences([waiting].into_iter().chain(delivery)),
        })
    }

    #[inline(never)]
    pub(in crate::play) fn show_online(&self, view: &mut View) {
        if self.is_secret_online() {
            let scene = Rc::make_mut(&mut view.scene);
            let is_open = self.is_open();
            if !is_open {
                scene.turn = (!self.contest.near()).name();
                scene.plates[self.contest.near()].active = false;
            } else if self.turn() == Some(Turn::Blind) && self.set_up.is_none() {
                for spot in &mut scene.spots {
                    spot.enabled = spot.pit.side() == Side::North
                        && self.refusal_for_north(spot.pit).is_none();
                }
            }
        }
        let Some(standing) = self.standing() else { return };
        view.can_undo |= standing.may_take_back;
        if self.connection.is_playing() && !standing.has_guest && self.is_open() {
            let news = if self.is_troubled() {
                t!("online-cut-off")
            } else {
                t!("online-status-unjoined")
            };
            view.status = sentences([news, view.status.clone()]);
        }
        let is_still = self.is_at_latest() && !self.table.is_moving();
        let should_send = is_still && needs_link(standing) && self.is_friend_awaited(standing);
        let send = should_send.then(|| self.send_by_link_action());
        if self.announcement().is_some() {
            self.show_result_online(standing, send, view);
        } else if standing.wish == Some((!self.contest.near(), Wish::TakeBack))
            && self.connection.is_playing()
            && is_still
        {
            view.actions = answers();
        } else if self.may_claim() {
            view.actions = vec![Action::primary(t!("online-claim"), PlayInput::Claim)];
        } else if view.actions.is_empty() {
            view.actions.extend(send);
        }
    }

    fn send_by_link_action(&self) -> Action {
        let label = if self.contest.game().plies().is_empty() && !self.is_secret_online() {
            t!("online-by-link")
        } else if self.contest.is_over() {
            t!("friend-send-result")
        } else {
            t!("friend-send")
        };
        Action::primary(label, ShareInput::Send(Content::Turn))
    }

    fn show_result_online(&self, standing: &Standing, send: Option<Action>, view: &mut View) {
        let has_asked = standing.wish == Some((self.contest.near(), Wish::Rematch));
        let rematch = Some(Input::from(PlayInput::Rematch));
        let lists = view.card.iter_mut().map(|card| &mut card.actions).chain([&mut view.actions]);
        for actions in lists.filter(|actions| !actions.is_empty()) {
            actions.retain(|action| action.input != rematch || self.connection.is_playing());
            for action in actions.iter_mut() {
                if has_asked && action.input == rematch {
                    action.input = None;
                }
                action.primary &= send.is_none();
            }
            if let Some(send) = &send {
                let room = actions.len().max(2);
                actions.insert(0, send.clone());
                actions.truncate(room);
            }
        }
        let is_unsure = standing.delivery == Delivery::Sending || send.is_some();
        let news = self.wish().into_iter().chain(self.delivery().filter(|_| is_unsure));
        match &mut view.card {
            Some(card) => card.lines.extend(news),
            None => view.status = sentences([view.status.clone()].into_iter().chain(news)),
        }
    }
}
