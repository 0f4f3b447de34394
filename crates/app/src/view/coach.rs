//! The coach's own controls, which stand beside or below the board.

use std::rc::Rc;

use super::Action;
use crate::input::Input;

/// The coach's controls and read-outs beside the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Coach {
    /// The review or the analysis board.
    Study(Box<Findings>),
    /// The position editor.
    Editor(Keypad),
}

/// What is known of a game under study.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The course of a reviewed game.
    pub graph: Option<Graph>,
    /// Best play from the position on the board.
    pub line: Option<BestLine>,
    /// The key moves, and any comment on this position.
    pub summary: Option<Summary>,
}

/// The advantage, move by move.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One for each position, once it has a value.
    pub points: Rc<[Option<Point>]>,
    /// The position on the board.
    pub position: usize,
    /// The player whose advantage is up, and the other.
    pub players: [String; 2],
    /// What a screen reader says of that position.
    pub spoken: String,
}

/// A position in the [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The advantage, within [`Point::FULL`] either way.
    pub share: i32,
    /// It is not an estimate.
    pub proved: bool,
    /// If a key move was played here, whether it changed the result.
    pub changed_result: Option<bool>,
}

impl Point {
    /// The share of a certain win.
    pub const FULL: i32 = mancala_engine::review::Scale::FULL;
}

/// The play that the engine expects.
#[derive(Clone, Debug, PartialEq)]
pub struct BestLine {
    /// Who stands better.
    pub outlook: String,
    /// Whether that is proved or an estimate, once the engine has spoken.
    pub proved: Option<bool>,
    /// The moves.
    pub moves: String,
    /// The engine is still looking deeper.
    pub searching: bool,
    /// The board numbers the taps of the best turn, in place of each pit's value.
    pub taps: bool,
}

/// The findings of a review and a record's comment, or all the taps of a long turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// What it is called.
    pub title: String,
    /// It covers the board, where there is no room beside it.
    pub open: bool,
    /// How far an unfinished review has come, in hundredths.
    pub progress: Option<usize>,
    /// A comment, or that nothing was found.
    pub text: Option<String>,
    /// The taps of a long best turn, in order.
    pub taps: Vec<String>,
    /// The key moves.
    pub groups: Vec<Group>,
}

/// Key moves of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// What they have in common.
    pub heading: String,
    /// They changed the result, and did not only cost something.
    pub changed_result: bool,
    /// In the order they were played.
    pub moves: Vec<KeyMove>,
}

/// A mistake worth going back to.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMove {
    /// Which move it was.
    pub name: String,
    /// What it did.
    pub harm: String,
    /// That is not an estimate.
    pub proved: bool,
    /// Its position is on the board.
    pub current: bool,
    /// What goes there.
    pub input: Input,
}

/// The keys that fill in a pit or store. There are none while nothing is selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Keypad {
    /// The digits in order, then the keys for larger numbers, the pit's mark, and closing.
    pub keys: Vec<Action>,
}
