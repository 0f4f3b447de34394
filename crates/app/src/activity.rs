//! What the main screen can be doing.

use std::fmt::Debug;

use mancala_records::{Link, Save};
use mancala_rules::{GameId, Side};

use crate::context::Context;
use crate::input::Input;
use crate::subject::Subject;
use crate::table::Table;
use crate::view::View;

/// Something done at a board. The app hands the one in front every input that is not its own.
pub(crate) trait Activity: Debug {
    /// It has been given the board.
    fn begin(&mut self, _cx: &mut Context) {}

    fn update(&mut self, input: Input, cx: &mut Context);

    fn view(&self, cx: &Context) -> View;

    fn table(&self) -> &Table;

    /// Why the board shows no position that could be played from.
    fn fault(&self) -> Option<&str> {
        None
    }

    /// A link to what is on the board.
    fn link(&self) -> Link {
        Link::new(self.table().game().clone())
    }

    /// The game to export.
    fn to_save(&self) -> Save {
        self.subject(Side::South).save
    }

    /// What a review or the analysis board would show of it, with `near` nearest.
    fn subject(&self, near: Side) -> Subject {
        Subject::at(self.table(), self.link().name, near)
    }

    /// The game that is being learnt, if this is one of its lessons or puzzles.
    fn course(&self) -> Option<GameId> {
        None
    }

    /// The board has been covered or uncovered: see [`Context::away`].
    fn away_changed(&mut self, _cx: &mut Context) {}
}
