//! The coach's own controls, which stand beside or below the board.

use std::rc::Rc;

use super::Action;
use crate::explorer::ExplorerView;
use crate::input::{Field, Input};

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
    /// Who stands better in the position on the board, unless the review is judging it.
    pub outlook: Option<Outlook>,
    /// A button for each tab. That of the chosen one is `primary`.
    pub tabs: Vec<Action>,
    /// What the chosen tab shows.
    pub pane: Pane,
    /// The tabs are open under the board, where there is no room beside it.
    pub open: bool,
}

/// The contents of a [`StudyTab`](crate::input::StudyTab).
#[derive(Clone, Debug, PartialEq)]
pub enum Pane {
    /// The review's findings.
    Review(Summary),
    /// The best lines.
    Engine(Lines),
    /// What was played from this position in other games.
    Explorer(Box<ExplorerView>),
    /// What can be done with the move on the board. It stands above the list of moves.
    Moves(Vec<Action>),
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

/// What the engine makes of the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// Who stands better.
    pub text: String,
    /// Whether that is proved or an estimate, once the engine has spoken.
    pub proved: Option<bool>,
    /// The engine is still looking deeper.
    pub searching: bool,
    /// The board numbers the taps of the best turn, in place of each pit's value.
    pub taps: bool,
}

/// The play that the engine expects.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    /// How deep it has looked, and whether that is final.
    pub state: String,
    /// Has it look deeper, unless all is proved.
    pub longer: Option<Action>,
    /// The best few.
    pub lines: Vec<EngineLine>,
    /// Every tap of the best turn, if that is a long one.
    pub taps: Vec<String>,
}

/// A move, its value and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct EngineLine {
    /// In a few characters.
    pub value: String,
    /// That is not an estimate.
    pub proved: bool,
    /// Each move, after its turn's number if it opens one.
    pub moves: Vec<(String, String)>,
    /// What plays it.
    pub input: Input,
}

/// The findings of a review.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// How far an unfinished review has come, in hundredths.
    pub progress: Option<usize>,
    /// Each player's name and accuracy in hundredths, the nearer first, once it is finished.
    pub accuracy: Vec<(String, u32)>,
    /// That no mistake was found, or that some have become puzzles.
    pub text: Option<String>,
    /// It picks out only the mistakes that a beginner could have seen.
    pub is_basic: bool,
    /// The key moves.
    pub groups: Vec<Group>,
}

/// Key moves of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// What they have in common.
    pub heading: String,
    /// `decisive` if they changed the result, `costly` if not, and `good` for finds.
    pub kind: &'static str,
    /// In the order they were played.
    pub moves: Vec<KeyMove>,
}

/// A move worth going back to.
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

/// The panel that annotates a move.
#[derive(Clone, Debug, PartialEq)]
pub struct CommentForm {
    /// Which move it is.
    pub title: String,
    /// Each glyph that it can be marked with, and its meaning. The first is no mark.
    pub marks: Vec<(&'static str, String)>,
    /// The one that it has.
    pub chosen: String,
    /// Its comments, one to a line.
    pub comment: TextField,
}

/// Where something is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    /// What it is for.
    pub field: Field,
    /// The same in words.
    pub label: String,
    /// What it holds.
    pub text: String,
    /// The most characters that it takes.
    pub longest: usize,
}

/// The keys that fill in a pit or store. There are none while nothing is selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Keypad {
    /// The digits in order, then the keys for larger numbers, the pit's mark, and closing.
    pub keys: Vec<Action>,
}
