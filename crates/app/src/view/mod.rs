//! What the page shows.

pub mod coach;
pub mod move_list;
pub mod scene;
mod sheet;
mod welcome;

use std::rc::Rc;

use crate::input::{Input, Panel};
use crate::ladder::Character;
use crate::prefs::Prefs;
use coach::Coach;
use move_list::MoveList;
use scene::Scene;
pub use sheet::{Menu, Question, Sheet};
pub use welcome::{Offer, OfferKind, Profile, Welcome};

/// Everything at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// The board, and what its activity puts around it.
    pub view: View,
    /// The opponent's profile, and offers of what to do next.
    pub welcome: Welcome,
    /// The settings.
    pub prefs: Prefs,
    /// The refusals and faults that have not been dismissed.
    pub notice: Option<Notice>,
    /// Games cannot be saved at present.
    pub is_unsaved: bool,
    /// The game in progress allows hints.
    pub may_hint: bool,
    /// A sentence that offers the game's lessons.
    pub lesson_offer: Option<String>,
    /// A lesson or a puzzle has the board.
    pub is_learning: bool,
    /// If an activity stands in front of the game, the name of the button that closes it.
    pub way_back: Option<String>,
    /// What an online game adds to the board.
    pub online: Option<crate::online::Overlay>,
    /// Some online game waits for this player.
    pub is_your_turn: bool,
    /// The panel that is open, and what it shows.
    pub sheet: Option<(Panel, Sheet)>,
}

/// What an activity shows.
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
    /// The buttons for whatever cannot be done by pressing a pit. They join the toolbar.
    pub actions: Vec<Action>,
    /// A result.
    pub card: Option<Card>,
    /// The moves so far.
    pub moves: Rc<MoveList>,
    /// There is something to take back.
    pub can_undo: bool,
    /// There is something to play again.
    pub can_redo: bool,
    /// The time for beginning this move, if there is a limit.
    pub countdown: Option<Countdown>,
    /// The controls of the review, the analysis board or the editor.
    pub coach: Option<Coach>,
}

impl View {
    /// Face to face, the status is turned to the far player when they are to move or to answer, and
    /// to tell them the result that the near player reads on the card.
    pub fn is_status_turned(&self) -> bool {
        let reader = if self.card.is_some() { !self.scene.near } else { self.scene.reader() };
        self.scene.is_turned(reader)
    }
}

/// The move clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// While it runs, an id that changes whenever it is started.
    pub timer: Option<u32>,
    /// The milliseconds that a move is given.
    pub whole: u32,
    /// Those that were left when it last started or stopped.
    pub left: u32,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    /// Its words.
    pub label: String,
    /// What it sends; nothing while it is disabled.
    pub input: Option<Input>,
    /// It is the natural next step.
    pub primary: bool,
}

impl Action {
    /// A plain button.
    pub fn new(label: String, input: impl Into<Input>) -> Action {
        Action { label, input: Some(input.into()), primary: false }
    }

    /// The button for the natural next step.
    pub fn primary(label: String, input: impl Into<Input>) -> Action {
        Action { primary: true, ..Action::new(label, input) }
    }

    /// A button that cannot be pressed now.
    pub fn disabled(label: String) -> Action {
        Action { label, input: None, primary: false }
    }

    /// The same button, disabled unless `is_enabled`.
    pub fn enabled_if(self, is_enabled: bool) -> Action {
        Action { input: self.input.filter(|_| is_enabled), ..self }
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
    pub score: Vec<(String, i32)>,
    /// What those counts are, where that is not plain.
    pub score_label: Option<String>,
    /// Why, and anything else worth a paragraph.
    pub lines: Vec<String>,
    /// The buttons for what to do next.
    pub actions: Vec<Action>,
    /// What only the end of a whole game has.
    pub finale: Option<Finale>,
}

/// The part of a [`Card`] that marks the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Finale {
    /// Someone at this device has won.
    pub is_win: bool,
    /// Who the computer was.
    pub opponent: Option<Character>,
    /// What the game has done to the player's rating.
    pub rating: Option<String>,
    /// Lesser buttons: counting the leftovers, and showing the best move.
    pub extras: Vec<Action>,
}

/// A refusal or a fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What went wrong.
    pub text: String,
    /// Buttons that offer a way round the trouble.
    pub actions: Vec<Action>,
}
