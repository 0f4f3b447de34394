//! Opening and closing what stands in front of the game.

use serde::{Deserialize, Serialize};

/// A change to what is in front.
#[derive(Clone, Debug, PartialEq)]
pub enum StackInput {
    /// Open a panel.
    Show(Panel),
    /// Close every panel.
    ClosePanels,
    /// Close what is in front, or first ask if that would throw work away.
    Back,
    /// Close the activity in front without asking.
    Discard,
    /// Review the game on the board.
    Review,
    /// Put the game on the analysis board.
    Analyse,
    /// Open the position editor.
    Edit,
    /// Open it again on the board that something else took the place of.
    ReopenEditor,
    /// Begin a new game against the computer from the position on the board, as the side to move.
    PlayOn,
    /// Open the link that contradicts the game on the board, and keep that game apart.
    FollowLink(String),
    /// Turn the board round.
    Flip,
    /// The page has gone out of sight, or come back.
    Hidden(bool),
}

/// A sheet that opens over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    /// The way to everything else.
    Menu,
    /// Choose the opponent, the clock and who starts.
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
    /// The device's games, import and backup.
    Games,
    /// Links and records of what is on the board.
    Share,
    /// Pictures and printed pages.
    Paper,
    /// Lessons and puzzles.
    Learn,
    /// The question and the link of the homework that is being set.
    Homework,
    /// The names of the people who play the game on the board.
    Names,
    /// The comment and the mark of the move under study.
    Comment,
    /// The players, the event and the date of the game under study.
    GameInfo,
    /// An online game's reactions, links and relays.
    Online,
    /// Asks before resigning.
    Resign,
    /// Asks before closing the editor on a board that was keyed in.
    Discard,
    /// Look and motion.
    Settings,
    /// The choice of a language.
    Language,
    /// The keyboard's commands.
    Keys,
}

impl Panel {
    /// Whether it is one of the panels that choose the next game.
    pub fn edits_draft(self) -> bool {
        self.root() == Panel::NewGame
    }

    /// The panel that this one is a part of, and has an arrow back to.
    pub fn parent(self) -> Option<Panel> {
        match self {
            Panel::Picker | Panel::HouseRules | Panel::DraftRules => Some(Panel::NewGame),
            Panel::Paper => Some(Panel::Share),
            Panel::Keys => Some(Panel::Settings),
            _ => None,
        }
    }

    /// Its parent, or itself if it has none.
    pub(crate) fn root(self) -> Panel {
        self.parent().unwrap_or(self)
    }
}

impl From<Panel> for super::Input {
    fn from(panel: Panel) -> super::Input {
        StackInput::Show(panel).into()
    }
}
