//! What a board with mandarins has besides its counts: who holds each, and who owes stones.

use mancala_rules::{Board, Place, Side};

use super::Editor;
use crate::context::Context;
use crate::input::EditorInput;
use crate::view::Action;
use crate::{about, t, words};

/// Sets what a player owes. Owing nothing leaves the other player's debt as it is.
pub(super) fn set_owed(board: &mut Board, side: Side, count: u8) {
    if count > 0 || words::owed(board, side) > 0 {
        board.set_debt(i16::from(count) * if side == Side::South { 1 } else { -1 });
    }
}

impl Editor {
    /// The key that moves a square's mandarin, or turns from a store to its owner's debt.
    pub(super) fn mandarin_key(&self, place: Place) -> Option<Action> {
        let shape = self.board.shape();
        let label = match place {
            Place::Pit(pit) if shape.is_end(pit) => t!("editor-mandarin"),
            Place::Store(_) if shape.has_ends() => t!("editor-debt"),
            _ => return None,
        };
        Some(Action { primary: self.owing, ..Action::new(label, EditorInput::Mark) })
    }

    pub(super) fn press_mandarin_key(&mut self, place: Place, cx: &mut Context) {
        if let Place::Pit(pit) = place {
            let (home, mut board) = (pit.side(), self.board);
            let captor = match board.captor(home) {
                None => Some(self.near),
                Some(side) => Some(!side).filter(|_| side == self.near),
            };
            board.set_captor(home, captor);
            self.change(board);
        } else {
            self.owing = !self.owing;
            self.entry = 0;
            self.longer = 0;
        }
        cx.say(self.question(place));
    }

    /// The debt that the digits would change, if they are for one.
    pub(super) fn debt_being_given(&self) -> Option<u8> {
        let Some(Place::Store(side)) = self.selected.filter(|_| self.owing) else { return None };
        Some(words::owed(&self.board, side).try_into().unwrap_or(u8::MAX))
    }

    /// What is asked of a place, where that is more than its count.
    pub(super) fn mandarin_question(&self, place: Place) -> Option<String> {
        let names = self.table.names();
        match place {
            Place::Store(side) if self.owing => Some(about!(names, side, "editor-owed")),
            Place::Pit(pit) if self.board.shape().is_end(pit) => {
                let captor = self.board.captor(pit.side())?;
                Some(about!(names, captor, "editor-captured", pit = names.pit(pit)))
            }
            _ => None,
        }
    }
}
