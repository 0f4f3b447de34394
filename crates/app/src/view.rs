//! What the page shows around the board.

use std::rc::Rc;

pub use crate::action::Action;
use crate::desk::Desk;
use crate::move_list::MoveList;
use crate::scene::Scene;

/// The main screen at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The game, or what is being done.
    pub title: String,
    /// The opponent, the round, the series.
    pub subtitle: String,
    /// The board.
    pub scene: Rc<Scene>,
    /// A sentence or two on what to do now.
    pub status: String,
    /// What can be done now that no pit stands for. These take the toolbar's place.
    pub actions: Vec<Action>,
    /// A result.
    pub card: Option<Card>,
    /// The moves so far.
    pub moves: Rc<MoveList>,
    /// There is something to take back.
    pub can_undo: bool,
    /// There is something to play again.
    pub can_redo: bool,
    /// A move clock that is running: an id that changes when it starts afresh, and its seconds.
    pub clock: Option<(u32, u8)>,
    /// The controls of the review, the analysis board or the editor.
    pub desk: Option<Desk>,
}

impl View {
    /// Face to face, the status is turned to the far player on their move, and to tell them the
    /// result that the near player reads on the card.
    pub fn is_status_turned(&self) -> bool {
        let reader = if self.card.is_some() { !self.scene.near } else { self.scene.reader() };
        self.scene.is_turned(reader)
    }
}

/// A result, with what to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Who won.
    pub headline: String,
    /// It is good news for someone at this device.
    pub cheerful: bool,
    /// Each player's name and final count, the nearer first.
    pub score: Vec<(String, u8)>,
    /// What those counts are, where that is not plain.
    pub score_label: Option<String>,
    /// Why, and anything else worth a paragraph.
    pub lines: Vec<String>,
    /// The ways on.
    pub actions: Vec<Action>,
}

/// A refusal or a fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What went wrong.
    pub text: String,
    /// The next best thing.
    pub action: Option<Action>,
}
