//! The app's requests to the protocol, and what it does with the reports.

use mancala_online::{Deed, Fault, MOST_RELAYS, Report, Request, Role, Standing, read_relays};
use mancala_records::{Link, Opponent};

use super::{Online, OwnRelays, Protocol};
use crate::contest::Contest;
use crate::context::Context;
use crate::input::{Effect, OnlineInput};
use crate::messages::Topic;
use crate::play::Play;
use crate::stack::Stack;
use crate::storage::TabNote;
use crate::t;

pub(crate) fn request(request: &Request, cx: &mut Context) {
    cx.effect(Effect::Online(serde_json::to_string(request).expect("it is plain data")));
}

/// The game that a report tells of.
pub(crate) fn contest(standing: &Standing, cx: &Context) -> Option<Contest> {
    let mut link: Link = standing.link.parse().ok()?;
    let watching =
        standing.role == Role::Watcher || standing.role == Role::Invited && standing.has_guest;
    let mut online = mancala_records::Online::default();
    online.revision = standing.revision;
    online.turn = standing.turn;
    online.watching = watching;
    link.details.online = Some(online);
    link.details.helped = standing.helped || watching;
    if standing.role == Role::Invited && !watching {
        let [own, _] = cx.storage.documents().players.seated();
        link.details.names[link.side] = own;
    }
    let mut contest = Contest::of_link(standing.id.clone(), link, Opponent::Online, cx.now().wall);
    contest.relabel(|save| save.score = standing.score);
    Some(contest)
}

/// The relays of a new invitation: the link's, or else the player's, or else the site's.
pub(super) fn next_relays(cx: &Context) -> String {
    let own = Some(cx.storage.documents().own_relays.0.clone()).filter(|own| !own.is_empty());
    cx.storage.tab_note(TabNote::Relays).or(own).or(cx.site_relays.clone()).unwrap_or_default()
}

fn refusal(fault: &Fault) -> String {
    match fault {
        Fault::Damaged => t!("online-damaged"),
        Fault::Newer => t!("online-newer"),
        Fault::Illegal => t!("online-illegal"),
        Fault::Rewritten => t!("online-rewritten"),
        Fault::Overruled => t!("online-overruled"),
        Fault::NothingNew => t!("online-nothing-new"),
        Fault::OwnInvitation => t!("online-own-invitation"),
        Fault::BadRelay(address) if address.is_empty() => {
            t!("online-relays-count", most = MOST_RELAYS)
        }
        Fault::BadRelay(address) => t!("online-bad-relay", address = address),
        Fault::NotSaved => t!("online-not-saved"),
    }
}

impl Online {
    #[inline(never)]
    pub(crate) fn update(&mut self, input: OnlineInput, stack: &mut Stack, cx: &mut Context) {
        let is_first = self.protocol != Protocol::Loaded;
        self.protocol = Protocol::Loaded;
        self.follow_board(stack, cx);
        if is_first {
            // The page may have said that it is loading.
            cx.messages.clear_remark();
        }
        if is_first || input == OnlineInput::Start {
            request(&Request::Reload, cx);
        }
        let contest = stack.play().contest();
        match input {
            OnlineInput::Start => {}
            OnlineInput::Report(json) => {
                if let Ok(report) = serde_json::from_str(&json) {
                    self.hear(report, stack, cx);
                }
            }
            OnlineInput::Open(fragment) => {
                cx.storage.set_tab_note(TabNote::Invitation, Some(&fragment));
                request(&Request::Open(fragment), cx);
            }
            OnlineInput::Invite if contest.is_online() && contest.details().online.is_none() => {
                let mut terms = contest.link_for(contest.near());
                terms.opponent = None;
                terms.details.names[!terms.side] = None;
                request(&Request::Invite { terms: terms.to_string(), relays: next_relays(cx) }, cx);
            }
            OnlineInput::Invite => {}
            OnlineInput::Join => {
                let [own, _] = stack.play().own_names();
                request(&Request::Join(own), cx);
                cx.effect(Effect::FocusBoard);
            }
            OnlineInput::SendInvitation => {
                if let Some(standing) = stack.play().standing() {
                    let title = Some(stack.view(cx).title);
                    cx.effect(Effect::Share { fragment: standing.invitation.clone(), title });
                    stack.close_panels();
                }
            }
            OnlineInput::PutAside => self.put_aside = Some(contest.save().id.clone()),
            OnlineInput::React(reaction) => {
                stack.play().send(Deed::React(reaction), cx);
                stack.close_panels();
            }
            OnlineInput::Retry => request(&Request::Retry, cx),
            OnlineInput::TypeRelays(text) => self.typed_relays = Some(text),
            OnlineInput::UseRelays => self.use_relays(cx),
            OnlineInput::Forget(id) => request(&Request::Forget(id), cx),
        }
    }

    #[inline(never)]
    pub(super) fn recall(id: &str, cx: &mut Context) {
        request(&Request::Recall(id.to_owned()), cx);
    }

    /// Tells the protocol when another game has been put on the board.
    #[inline(never)]
    pub(super) fn follow_board(&mut self, stack: &mut Stack, cx: &mut Context) {
        let is_new = stack.play_mut().note_protocol_loaded();
        let contest = stack.play().contest();
        let online = contest.details().online;
        let shown = online.map(|_| contest.save().id.clone());
        if is_new && online.is_none() {
            cx.say(t!("online-status-uninvited"));
        }
        if shown != self.shown || is_new && shown.is_some() {
            if online.is_none_or(|online| online.revision > 0) {
                cx.storage.set_tab_note(TabNote::Invitation, None);
            }
            self.shown.clone_from(&shown);
            request(&Request::Show(shown), cx);
        }
    }

    fn use_relays(&mut self, cx: &mut Context) {
        let Some(typed) = &self.typed_relays else { return };
        let is_blank = typed.trim().is_empty();
        let site = cx.site_relays.clone().filter(|_| is_blank);
        match read_relays(site.as_ref().unwrap_or(typed)).map(|relays| relays.join(",")) {
            Ok(list) => {
                let own = if is_blank { String::new() } else { list.clone() };
                cx.storage.change(|relays: &mut OwnRelays| relays.0 = own);
                cx.storage.set_tab_note(TabNote::Relays, None);
                request(&Request::UseRelays(list), cx);
                self.typed_relays = None;
            }
            Err(fault) => cx.notify(refusal(&fault)),
        }
    }

    fn hear(&mut self, report: Report, stack: &mut Stack, cx: &mut Context) {
        let on_board = stack.play().contest().save().id.clone();
        match report {
            Report::Game(standing) if standing.id == on_board => {
                stack.play_mut().hear(standing, cx);
            }
            Report::Game(standing) => {
                if let Some(contest) = contest(&standing, cx).filter(Contest::is_worth_listing) {
                    cx.storage.keep_apart(contest.save().clone());
                }
            }
            Report::Opened(standing) => self.open(standing, stack, cx),
            Report::Unknown(id) if id == on_board => stack.play_mut().lose_room(),
            Report::Unknown(_) => {}
            Report::Fault(fault) => {
                if stack.play().standing().is_none_or(|standing| standing.role != Role::Invited) {
                    cx.storage.set_tab_note(TabNote::Invitation, None);
                }
                let topic = if fault == Fault::NotSaved { Topic::Found } else { Topic::Attempt };
                cx.messages.notify(topic, refusal(&fault), None);
            }
            Report::Turns(turns) => self.turns = turns,
        }
    }

    fn open(&mut self, standing: Box<Standing>, stack: &mut Stack, cx: &mut Context) {
        if standing.role != Role::Invited {
            cx.storage.set_tab_note(TabNote::Invitation, None);
        }
        self.shown = Some(standing.id.clone());
        if standing.id == stack.play().contest().save().id && stack.layer().is_none() {
            stack.close_panels();
            // This takes the link out of the address, where a reload would open it again.
            stack.play().store(cx);
            return stack.play_mut().hear(standing, cx);
        }
        if let Some(contest) = contest(&standing, cx) {
            stack.open_with(contest, |play: &mut Play| play.begin_online(standing), cx);
        }
    }
}
