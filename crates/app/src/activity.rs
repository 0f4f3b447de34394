//! What the game, a study, the editor and an exercise have in common. One of them has the board.

use mancala_records::Link;
use mancala_rules::Side;

use crate::coach::Subject;
use crate::contest::without_secret;
use crate::context::Context;
use crate::input::TableInput;
use crate::table::Table;
use crate::view::View;

/// Something done at a board: the game, a study, the editor or an exercise.
pub(crate) trait Activity {
    /// It has been given the board, or given it back.
    fn resume(&mut self, _cx: &mut Context) {}

    /// Something else is about to take the board, and the engine with it.
    fn suspend(&mut self, _cx: &mut Context) {}

    fn update(&mut self, input: TableInput, cx: &mut Context);

    fn view(&self, cx: &Context) -> View;

    fn table(&self) -> &Table;

    /// Why the position on the board cannot be played from, if it cannot.
    fn fault(&self) -> Option<&str> {
        None
    }

    /// A link to its game, without a secret choice.
    fn link(&self) -> Link {
        Link::new(without_secret(self.table().game()))
    }

    /// A link that sets its task for someone else, if it has one.
    fn puzzle_link(&self) -> Option<Link> {
        None
    }

    /// Its game, to be studied or exported. `near` is the side that is drawn nearest.
    fn subject(&self, near: Side) -> Subject {
        Subject::at_table(self.table(), self.link().name, near)
    }
}
