//! The names of the players of the game in progress.

use std::rc::Rc;

use super::Play;
use crate::context::Context;
use crate::players::{self, NameField, Players};
use crate::view::move_list::MoveList;

impl Play {
    /// The near player's name and the far one's.
    pub(crate) fn own_names(&self) -> [Option<String>; 2] {
        let near = self.contest.near();
        [near, !near].map(|side| self.contest.details().names[side].clone())
    }

    pub(crate) fn name_fields(&self, cx: &Context) -> Vec<NameField> {
        cx.storage.documents().players.fields(self.far_seat(), &self.own_names())
    }

    pub(super) fn name(&mut self, place: usize, name: &str, cx: &mut Context) {
        let side = if place == 0 { self.contest.near() } else { !self.contest.near() };
        self.contest.change(|details| details.names[side] = players::tidy(name));
        self.commit(cx);
        self.show_names();
        if !self.contest.details().imported {
            Players::seat(place, name, cx);
        }
    }

    pub(super) fn show_names(&mut self) {
        self.table.rename(self.contest.names());
        self.moves = Rc::new(MoveList::new(self.contest.game(), self.cursor(), self.table.names()));
    }
}
