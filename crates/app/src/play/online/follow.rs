//! Sending what the player does, and taking up what the protocol reports.

use mancala_online::{Deed, Delivery, Remark, Request, Role, Standing, Wish};
use mancala_rules::{Game, Illegal, Pit, Side};

use crate::board::Sound;
use crate::contest::Contest;
use crate::context::Context;
use crate::input::PlayInput;
use crate::play::{Attention, Play};
use crate::storage::shared_moves;
use crate::{about, online, t, words};

/// More moves than this are not played out one by one.
const MOST_PLAYED_OUT: usize = 16;

fn moves_of(game: &Game, side: Side) -> usize {
    game.plies().iter().filter(|ply| ply.mover() == side).count()
}

impl Play {
    fn send_at(&self, moves: usize, deed: Deed, cx: &mut Context) {
        let clock = self.contest.details().clock.filter(|_| matches!(deed, Deed::Move(_)));
        let game = self.contest.save().id.clone();
        let left = clock.map(|it| it.left[self.contest.near()]);
        online::request(&Request::Act { game, moves, deed, left }, cx);
    }

    pub(crate) fn send(&self, deed: Deed, cx: &mut Context) {
        self.send_at(self.contest.game().plies().len(), deed, cx);
    }

    /// Sends the move that comes after so many `moves`.
    #[inline(never)]
    pub(in crate::play) fn send_move(&self, token: &str, moves: usize, cx: &mut Context) {
        self.send_at(moves, Deed::Move(token.to_owned()), cx);
    }

    /// Sends North's secret choice. The table cannot take it, since a game records South's first.
    #[inline(never)]
    pub(in crate::play) fn choose_for_north(&self, pit: Pit, cx: &mut Context) {
        match self.refusal_for_north(pit) {
            None => self.send(Deed::Move(self.table.board().shape().name(pit)), cx),
            Some(why) => cx.remark(words::illegal(why)),
        }
    }

    pub(super) fn refusal_for_north(&self, pit: Pit) -> Option<Illegal> {
        let mut game = self.table.game().clone();
        let any = game.legal().into_iter().next()?;
        game.play(&any).ok()?;
        game.position().refusal(pit)
    }

    /// Asks the friend to let the last move be taken back. False if that is not allowed now.
    #[inline(never)]
    pub(in crate::play) fn ask_to_take_back(&self, cx: &mut Context) -> bool {
        let may_ask = self.standing().is_some_and(|standing| standing.may_take_back);
        if may_ask {
            self.send(Deed::Ask(Wish::TakeBack), cx);
        }
        may_ask
    }

    /// Sends an input to the protocol. False if it is for the contest here.
    #[inline(never)]
    pub(in crate::play) fn take_online(&mut self, input: &PlayInput, cx: &mut Context) -> bool {
        let deed = match input {
            PlayInput::Resign(_) => Deed::Resign,
            PlayInput::Offer(proposal) => Deed::Ask(Wish::End(*proposal)),
            PlayInput::Answer(true) => Deed::Accept,
            PlayInput::Answer(false) => Deed::Decline,
            PlayInput::Claim if self.may_claim() => Deed::Claim,
            PlayInput::EndEarly => Deed::EndEarly,
            PlayInput::Rematch
                if self.standing().is_some_and(|it| it.may_rematch && it.has_guest) =>
            {
                Deed::Ask(Wish::Rematch)
            }
            PlayInput::Name(..) => {
                self.connection.has_new_name = true;
                return !self.is_here(self.contest.near());
            }
            _ => return false,
        };
        self.send(deed, cx);
        true
    }

    #[inline(never)]
    pub(in crate::play) fn proceed_online(&mut self, before: Attention, cx: &mut Context) {
        // A name is sent once its panel is closed, and not letter by letter.
        if self.connection.has_new_name
            && self.connection.is_playing()
            && self.attention != Attention::Covered
        {
            let [own, _] = self.own_names();
            self.send(Deed::Name(own.unwrap_or_default()), cx);
            self.connection.has_new_name = false;
        }
        // The page may be about to close, and a reload must not give time back.
        if self.attention == Attention::Hidden
            && before != Attention::Hidden
            && self.contest.details().clock.is_some()
        {
            self.commit(cx);
        }
    }

    /// Whether this side's time is passing. The friend's is only while they can be heard.
    #[inline(never)]
    pub(in crate::play) fn is_timed_online(&self, side: Side) -> bool {
        let is_heard = |it: &Standing| {
            matches!(it.delivery, Delivery::Accepted | Delivery::Seen)
                && !it.is_cut_off
                && !it.came_by_link
        };
        let is_on = |it: &Standing| {
            it.role != Role::Invited && it.has_guest && (self.is_here(side) || is_heard(it))
        };
        self.standing().is_some_and(is_on)
            && self.arrived().is_none()
            && !self.table.is_round_over()
    }

    /// Handles a clock at zero, `overdue` milliseconds later than the last call. A player here
    /// loses. For the friend, the time counts towards a claim.
    #[inline(never)]
    pub(in crate::play) fn run_out_online(&mut self, side: Side, overdue: u32, cx: &mut Context) {
        if self.is_here(side) {
            self.send(Deed::Flag, cx);
        } else {
            self.timekeeper.overdue = self.timekeeper.overdue.saturating_add(overdue);
        }
    }

    pub(crate) fn lose_room(&mut self) {
        self.connection.standing = None;
        self.connection.is_lost = true;
    }

    /// Shows a game that has just been opened, with the friend's last turn played out.
    pub(crate) fn begin_online(&mut self, standing: Box<Standing>) {
        if standing.role == Role::Player && !self.contest.is_over() {
            self.show_last_turn();
        }
        self.connection.is_loaded = true;
        self.connection.standing = Some(standing);
    }

    pub(crate) fn hear(&mut self, standing: Box<Standing>, cx: &mut Context) {
        let Some(told) = online::contest(&standing, cx) else { return };
        self.charge_clock(cx);
        let before = self.connection.standing.replace(standing);
        self.connection.is_lost = false;
        let has_just_sat_down = self.connection.is_playing()
            && before.as_ref().is_some_and(|before| before.role != Role::Player);
        if has_just_sat_down {
            // The name has gone with the invitation, or with joining.
            self.connection.has_new_name = false;
        }
        if before.as_ref().map(|it| it.revision) != self.standing().map(|it| it.revision) {
            cx.messages.clear_remark();
        }
        let next = self.updated_to(&told);
        if next.save() != self.contest.save() {
            self.take_up(next, cx);
        }
        match before {
            Some(before) => self.tell_news(&before, cx),
            // So far the player has heard only that the game is loading.
            None if self.attention != Attention::Elsewhere
                && !self.contest.is_over()
                && self.is_at_latest() =>
            {
                cx.say(self.status(cx));
            }
            None => {}
        }
    }

    /// The contest as it is reported, with what only this device knows of it.
    fn updated_to(&self, told: &Contest) -> Contest {
        let (own, near) = (&self.contest, told.near());
        let mut details = told.details().clone();
        if !told.is_over()
            && let Some(clock) = &mut details.clock
            && let Some(running) = own.details().clock
        {
            // Time is reported with each move, so until the next a clock here knows better.
            for side in Side::ALL {
                if moves_of(own.game(), side) == moves_of(told.game(), side) {
                    clock.left[side] = clock.left[side].min(running.left[side]);
                }
            }
        }
        if self.connection.has_new_name && told.seat(near) == own.seat(near) {
            details.names[near].clone_from(&own.details().names[near]);
        }
        let mut save = own.save().clone();
        save.set_game(told.game(), Vec::new(), save.updated);
        save.side = near;
        save.score = told.save().score;
        save.set_details(details);
        Contest::open(save).unwrap_or_else(|_| told.clone())
    }

    fn take_up(&mut self, next: Contest, cx: &mut Context) {
        let old = std::mem::replace(&mut self.contest, next);
        let (had, has) = (old.game().plies().len(), self.contest.game().plies().len());
        let goes_on = shared_moves(old.save(), self.contest.save()) == Some(had);
        let has_ended = self.contest.details().conclusion != old.details().conclusion;
        if !goes_on || has > had + MOST_PLAYED_OUT || has_ended && has == had {
            self.interrupt(cx);
            self.look_at(usize::MAX, true);
        } else if has > had {
            if self.cursor() < had && !self.is_catching_up {
                self.interrupt(cx);
                self.look_at(had, true);
            }
            self.is_catching_up = true;
            self.refresh();
        } else if old.mover() != self.contest.mover()
            || old.seat(old.near()) != self.contest.seat(old.near())
        {
            self.refresh();
        }
        if has != had || old.mover() != self.contest.mover() {
            self.timekeeper = Default::default();
        }
        self.has_just_ended |= self.contest.is_over() && !old.is_over();
        if has_ended {
            self.chime = Some((cx.serial(), Sound::End));
        }
        self.show_names();
        self.commit(cx);
    }

    /// Says what has happened that the board does not show.
    fn tell_news(&mut self, before: &Standing, cx: &mut Context) {
        let Some(now) = self.standing().cloned() else { return };
        let (names, near) = (self.contest.names(), self.contest.near());
        if now.has_guest && !before.has_guest && before.role == Role::Player {
            cx.say(about!(names, !near, "online-joined"));
        } else if now.role == Role::Watcher && before.role == Role::Player {
            cx.notify(t!("online-too-late"));
        }
        for side in Side::ALL.into_iter().filter(|&side| now.remarks[side] != before.remarks[side])
        {
            match now.remarks[side].map(|(_, remark)| remark) {
                Some(Remark::Reaction(reaction)) => {
                    let words = t!(format!("reaction-{}", reaction.name()));
                    let said = crate::text::facts([names.name(side), words]);
                    cx.say(said.clone());
                    self.connection.reaction = Some((cx.serial(), said));
                }
                Some(Remark::Declined) if self.is_here(side) => cx.say(self.status(cx)),
                Some(Remark::Declined) => cx.remark(about!(names, side, "online-declined")),
                Some(Remark::TookBack) => cx.remark(t!("online-taken-back")),
                None => {}
            }
        }
        let has_chosen = self.is_secret_online() && now.turn != before.turn;
        let is_troubled = self.is_troubled();
        // A turn that is being tried again is neither stuck nor safe yet.
        let is_settled = is_troubled || now.delivery != Delivery::Sending;
        if now.wish != before.wish && now.wish.is_some() {
            cx.say(self.wish().unwrap_or_default());
        } else if is_settled && is_troubled != self.connection.has_told_of_trouble {
            self.connection.has_told_of_trouble = is_troubled;
            // An older remark would hide the news.
            cx.messages.clear_remark();
            cx.say(self.delivery().unwrap_or_else(|| self.status(cx)));
        } else if has_chosen || now.role != before.role {
            cx.say(self.status(cx));
        }
    }
}
