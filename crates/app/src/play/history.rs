//! Going back and forward in the game being played.

use mancala_rules::Game;

use super::Play;
use crate::context::Context;
use crate::words;

impl Play {
    /// Undoes or redoes moves until `target` of them are on the board.
    pub(super) fn go_to(&mut self, target: usize, cx: &mut Context) {
        self.leave(cx);
        let mut undone = self.save.undone().to_vec();
        self.table.jump(|game| {
            while game.plies().len() > target {
                undone.extend(game.undo().map(|ply| ply.token().to_owned()));
            }
            while game.plies().len() < target
                && undone.pop_if(|next| game.play(next).is_ok()).is_some()
            {}
        });
        cx.say(words::whereabouts(self.table.names(), self.game(), self.save.side));
        self.computer.pause(cx);
        self.changed(undone, cx);
    }

    /// Nobody here has moved yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.undo_target().is_none() && !self.table.is_asking()
    }

    /// Where undo leads: just before the last move that someone here chose.
    pub(super) fn undo_target(&self) -> Option<usize> {
        self.game().plies().iter().rposition(|ply| self.is_here(ply.mover()))
    }

    /// Where redo leads: past the next move and the replies to it.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let line = self.whole_line();
        let (played, plies) = (self.game().plies().len(), line.plies());
        let replies = plies.get(played + 1..)?.iter().take_while(|ply| !self.is_here(ply.mover()));
        Some(played + 1 + replies.count())
    }

    /// The game with the moves that were taken back played again.
    pub(super) fn whole_line(&self) -> Game {
        let mut line = self.game().clone();
        let _ = self.save.undone().iter().rev().try_for_each(|token| line.play(token));
        line
    }

    /// Goes to the first position from `target` on in which someone here is to choose.
    pub(super) fn go_near(&mut self, target: usize, cx: &mut Context) {
        // Stopping on the computer's turn would have it move over the rest of the game.
        let line = self.whole_line();
        let later = line.plies().iter().skip(target);
        self.go_to(target + later.take_while(|ply| !self.is_here(ply.mover())).count(), cx);
    }
}
