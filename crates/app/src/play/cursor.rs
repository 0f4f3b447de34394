//! Looking back and forward in the game. Nothing stored changes until another move is played.

use mancala_rules::Ply;

use super::{Attention, Play};
use crate::contest::Seat;
use crate::context::Context;
use crate::{t, words};

impl Play {
    /// How many of the contest's moves are on the board.
    pub(super) fn cursor(&self) -> usize {
        self.table.game().plies().len()
    }

    /// The moves after those.
    fn later(&self) -> &[Ply] {
        &self.contest.game().plies()[self.cursor()..]
    }

    pub(super) fn next_token(&self) -> Option<&str> {
        self.later().first().map(Ply::token)
    }

    pub(super) fn is_at_latest(&self) -> bool {
        self.later().is_empty()
    }

    /// A round is over, and the next has yet to be asked for.
    pub(super) fn is_between_rounds(&self) -> bool {
        let game = self.contest.game();
        if self.is_at_latest() {
            self.table.is_round_over() && !self.contest.is_over()
        } else {
            game.plies().last().is_some_and(|last| last.round() != game.round())
        }
    }

    /// Whether nobody here has made a move yet, or begun one.
    pub(crate) fn is_untouched(&self) -> bool {
        self.undo_target().is_none() && !self.table.is_asking()
    }

    /// Where undo leads: just before the last move that someone here chose.
    pub(super) fn undo_target(&self) -> Option<usize> {
        self.table.game().plies().iter().rposition(|ply| self.is_here(ply.mover()))
    }

    /// Puts back a move that has been begun. False if there is none.
    pub(super) fn put_back(&mut self) -> bool {
        self.table.cancel()
            || self.early.take().is_some()
            || self.set_up.as_mut().is_some_and(super::SetUp::return_to_own)
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(target) = self.undo_target() else { return };
        if self.is_at_latest() {
            if self.connection.is_playing() && self.ask_to_take_back(cx) {
                return;
            }
            if self.contest.forbids_help() {
                return cx.remark(self.contest.why_no_help());
            }
        }
        self.go_to(target, false, cx);
        self.is_undoing = true;
    }

    /// Goes past the next move and the replies to it, within their round.
    pub(super) fn redo(&mut self, cx: &mut Context) {
        let Some((next, rest)) = self.later().split_first() else { return };
        let is_reply = |ply: &&Ply| !self.is_here(ply.mover()) && ply.round() == next.round();
        self.go_to(self.cursor() + 1 + rest.iter().take_while(is_reply).count(), true, cx);
    }

    /// Shows the position after `target` moves, and says so. See [`Play::look_at`].
    pub(super) fn go_to(&mut self, target: usize, round_end: bool, cx: &mut Context) {
        self.interrupt(cx);
        self.look_at(target, round_end);
        cx.say(words::whereabouts(self.table.names(), self.table.game(), self.contest.near()));
    }

    /// Shows the position after `target` moves. Between two rounds that is the end of the one if
    /// `round_end`, and else the start of the other.
    pub(crate) fn look_at(&mut self, target: usize, round_end: bool) {
        let plies = self.contest.game().plies();
        self.table.follow(plies.iter().take(target).map(Ply::token));
        if round_end {
            self.table.show_round_end();
        }
        self.early = None;
        self.is_catching_up = false;
        self.is_undoing = false;
        self.refresh();
    }

    /// Goes back to before the other player's last turn, which is then played out on the board.
    pub(crate) fn show_last_turn(&mut self) {
        let plies = self.contest.game().plies();
        let own = plies.iter().rposition(|ply| self.is_here(ply.mover()));
        self.look_at(own.map_or(0, |index| index + 1), true);
        self.is_catching_up = true;
    }

    /// The other player's move that is about to be played out on the board.
    pub(super) fn arrived(&self) -> Option<&str> {
        // Online, one's own moves arrive too: from another tab, and when a secret is revealed.
        let is_theirs =
            self.mover().is_some_and(|it| !self.is_here(it) || self.contest.is_online());
        self.next_token().filter(|_| self.is_catching_up && is_theirs)
    }

    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        // A friend who is online is waiting, so a panel must not hold their move back.
        let is_covered = self.attention == Attention::Covered && self.contest.is_online();
        while (self.attention == Attention::Full || is_covered)
            && !self.table.is_moving()
            && self.pause.is_none()
            && let Some(token) = self.arrived().map(str::to_owned)
        {
            self.enter(&token, cx);
        }
    }

    /// Whether another move may be played in place of the later ones.
    pub(super) fn may_take_back(&self) -> bool {
        let is_answered = self.contest.is_over()
            || self.later().iter().any(|ply| self.contest.seat(ply.mover()) == Seat::Remote);
        let is_binding = self.contest.details().serious || self.contest.is_online();
        !is_binding && (self.far_seat() != Seat::Remote || !is_answered)
    }

    /// Drops the later moves. A result is never undone: a finished game stays as it is, and play
    /// goes on in a copy without clocks.
    pub(super) fn take_back(&mut self, cx: &mut Context) {
        if self.contest.is_over() {
            let id = cx.game_id();
            let now = cx.now().wall;
            self.contest.relabel(|save| {
                save.id = id;
                save.created = now;
            });
            self.contest.change(|details| details.clock = None);
            cx.storage.clear_board();
            cx.say(t!("finished-game-stays"));
        }
        self.contest.take_back(self.cursor());
        self.move_clock = None;
    }
}
