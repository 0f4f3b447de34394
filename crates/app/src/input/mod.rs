//! Everything that can happen to the app, and everything it can ask of the page.

mod edit;
mod learn;
pub(crate) mod library;
pub(crate) mod share;

use mancala_engine::{Reply, Request};
use mancala_rules::{GameId, Pit, Place};

use crate::new_game::Draft;
use crate::prefs::Prefs;
use crate::saved_games;
pub use edit::Edit;
pub use learn::Learn;

/// Something a person did, or that the page reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A pit or store was pressed.
    Press(Place),
    /// The pointer or the focus is over this pit.
    Consider(Option<Pit>),
    /// The stones of this [`Motion`](crate::scene::Motion) are at rest.
    Rest(u32),
    /// Play the move with this token; for moves that start from no pit.
    Move(String),
    /// Go back to the player's last choice.
    Undo,
    /// Go forward again.
    Redo,
    /// Go to the position after this many moves.
    GoTo(usize),
    /// Put back a half-made move, or put the result aside.
    Cancel,
    /// Lay out the next preset of a set-up.
    NextLayout,
    /// Go on to the next round of a match.
    NextRound,
    /// The same game again, the winner starting.
    Rematch,
    /// The same game again, against this level.
    ChangeLevel(u8),
    /// Change what the new-game panel would start.
    Draft(Draft),
    /// Make it this game, and leave the picker.
    Pick(GameId),
    /// Keep its house rules under their name.
    KeepRules,
    /// Stop keeping them.
    ForgetRules,
    /// Start that game.
    Start,
    /// Suggest a move.
    Hint,
    /// Review the game on the board.
    Review,
    /// Put the game on the analysis board.
    Analyse,
    /// Go to the position after this many moves of a studied game's main line.
    Visit(usize),
    /// The same from the graph, where a key move close by is meant.
    Scrub(usize),
    /// Number the taps of the best turn on the analysis board, or else value each pit.
    ShowTaps(bool),
    /// Show the summary of a review, or put it away.
    Summary,
    /// Open the position editor.
    SetUpPosition,
    /// Make its position one of this game, by these rules.
    SetUpAs(Draft),
    /// Change the position there.
    Edit(Edit),
    /// Close the activity in front, and go back to the game.
    Leave,
    /// Begin a new game against the computer from the position on the board, as the side to move.
    PlayOn,
    /// Something to do with lessons and puzzles.
    Learn(Learn),
    /// Another tab has stored something under this key, and this is the text.
    StoredElsewhere(String, String),
    /// Open a panel, or close it.
    Show(Option<Panel>),
    /// Change the settings.
    Prefs(Prefs),
    /// Turn the board round.
    Flip,
    /// Speak the whole board.
    ReadBoard,
    /// Put the notice away.
    Dismiss,
    /// The address has this new fragment.
    Link(String),
    /// Something to do with the device's games, or with a file.
    Library(library::Command),
    /// Something to do with sharing.
    Share(share::Command),
    /// The engine's answer.
    Reply(Reply),
    /// The engine cannot be started.
    EngineFailed,
    /// Ask the engine again.
    Retry,
    /// The time of this [`Effect::Wake`] has come.
    Wake(u32),
    /// The page has gone out of sight, or come back.
    Hidden(bool),
    /// The browser would not store something.
    StorageFailed,
}

impl Input {
    /// It can come without the player doing anything, so what was just said to them still stands.
    pub(crate) fn is_background(&self) -> bool {
        matches!(
            self,
            Input::Consider(None)
                | Input::Wake(_)
                | Input::Reply(_)
                | Input::Library(_)
                | Input::StoredElsewhere(..)
        )
    }
}

/// A sheet that opens over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The way to everything else.
    Menu,
    /// Choose the opponent and who starts.
    NewGame,
    /// Choose the game.
    Picker,
    /// Choose its house rules.
    HouseRules,
    /// How to play the game that is being chosen.
    DraftRules,
    /// How to play the game on the board.
    Rules,
    /// Choose the game of the position in the editor.
    EditorGame,
    /// The list of moves, where there is no room beside the board.
    Moves,
    /// The device's games, import and backup. [`library::Command::Tab`] opens it.
    Games,
    /// Links and records of what is on the board.
    Share,
    /// Lessons and puzzles.
    Learn,
    /// Look, motion and sound.
    Settings,
    /// The keyboard's commands.
    Keys,
}

impl Panel {
    /// Whether it is one of the panels that choose the next game.
    pub fn edits_draft(self) -> bool {
        matches!(self, Panel::NewGame | Panel::Picker | Panel::HouseRules | Panel::DraftRules)
    }
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the engine.
    Ask(Request),
    /// Keep the game in progress, as this tab's game and as the last one played.
    Save {
        /// A [`Save`](mancala_records::Save).
        json: String,
        /// The same game as a link, to keep in the address if there is nowhere else.
        fragment: String,
    },
    /// Keep a text under a key.
    Store {
        /// The key, which the page prefixes.
        key: String,
        /// The text.
        text: String,
    },
    /// The same for this tab alone, until it is closed.
    StoreForTab {
        /// The key, which the page prefixes.
        key: String,
        /// The text.
        text: String,
    },
    /// Read or change the device's games.
    Library(saved_games::Request),
    /// Offer a text as a file.
    Download {
        /// The file's name.
        name: String,
        /// The text.
        text: String,
    },
    /// Pass on a link.
    Share {
        /// What follows the page's address.
        fragment: String,
        /// Its title in the share sheet. Without one, or without a sheet, it is copied.
        title: Option<String>,
    },
    /// Put a text on the clipboard.
    Copy(String),
    /// Send [`Input::Wake`] later.
    Wake {
        /// What to send it with.
        id: u32,
        /// How much later.
        ms: u32,
    },
}
