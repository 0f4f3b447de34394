//! Playing a friend by link. Their turn arrives as moves to redo, and is played out from there.

use mancala_records::{Link, Opponent};
use mancala_rules::Game;

use super::Play;
use crate::context::Context;
use crate::input::Input;
use crate::input::share::{Command, Subject};
use crate::t;
use crate::view::Action;

impl Play {
    fn by_link(&self) -> bool {
        self.save.opponent == Opponent::Friend
    }

    fn friend_to_move(&self) -> bool {
        self.by_link() && self.mover() == Some(!self.save.side)
    }

    /// The link that hands the game to the friend.
    pub(crate) fn link_for_friend(&self) -> Option<Link> {
        self.by_link().then(|| {
            let mut link = self.link_here();
            (link.side, link.id) = (!self.save.side, Some(self.save.id.clone()));
            link
        })
    }

    /// The friend's move that has arrived and is yet to be shown.
    pub(super) fn arrived(&self) -> Option<&String> {
        let next = self.save.undone().last().filter(|_| self.friend_to_move());
        next.filter(|token| self.game().preview(token).is_ok())
    }

    pub(super) fn show_arrived(&mut self, cx: &mut Context) {
        while !(cx.away || self.table.is_moving() || self.computer.is_pausing())
            && let Some(token) = self.arrived().cloned()
        {
            self.play(&token, cx);
        }
    }

    /// Whether a move here would undo one of the friend's. `line` is the whole game.
    pub(super) fn is_behind_friend(&self, line: &Game) -> bool {
        let later = &line.plies()[self.game().plies().len()..];
        self.by_link() && later.iter().any(|ply| ply.mover() != self.save.side)
    }

    pub(super) fn friend_status(&self) -> Option<String> {
        match self.friend_to_move() {
            true if self.arrived().is_none() => Some(t!("friend-waiting")),
            false if self.looking_back => Some(t!("friend-looking-back")),
            _ => None,
        }
    }

    /// The button that sends the link, while the friend has yet to hear of the last move.
    pub(super) fn send_action(&self) -> Option<Action> {
        let last = self.game().plies().last().map(|ply| ply.mover());
        let ended =
            self.by_link() && self.game().outcome().is_some() && last == Some(self.save.side);
        let due = ended || (self.friend_to_move() && self.arrived().is_none());
        (due && !self.table.is_moving()).then(|| {
            let label = t!(if last.is_some() { "friend-send" } else { "friend-invite" });
            Action::primary(label, Input::Share(Command::Send(Subject::Turn)))
        })
    }
}
