//! What the page has to fetch before the app can take an input. Playing needs nothing.

use mancala_records::Link;

use crate::bookmark::Bookmark;
use crate::input::{Input, LibraryInput, NewGameInput, PageInput, Panel, StackInput};
use crate::links;
use crate::storage::Shelf;

/// Something that the first download leaves out. Each includes those before it, but for
/// [`Need::Online`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The code of the panels, the coach and the lessons.
    Code,
    /// That code, and the texts of the lessons, puzzles, study, rules pages and house rules.
    Material,
    /// That material, and the files of puzzles.
    Puzzles,
    /// That code, and the protocol and texts of online play.
    Online,
}

impl Need {
    /// What must be here before the app is given `input`.
    pub fn of(input: &Input) -> Option<Need> {
        match input {
            Input::Learn(_) | Input::Puzzle(_) => Some(Need::Puzzles),
            Input::Online(_) => Some(Need::Online),
            Input::Stack(StackInput::Show(panel)) => Some(Need::of_panel(*panel)),
            Input::Stack(StackInput::Review | StackInput::Analyse)
            | Input::Explorer(_)
            | Input::Library(LibraryInput::Review(_)) => Some(Need::Material),
            Input::Stack(StackInput::Edit) => Some(Need::Code),
            Input::Page(PageInput::Begin { need, .. }) => Some(*need),
            Input::Page(PageInput::Link(fragment)) => Need::of_link(fragment),
            Input::Library(LibraryInput::Text { text, .. }) => {
                links::find_in(text).and_then(Need::of_link).or(Some(Need::Code))
            }
            Input::Library(_)
            | Input::Share(_)
            | Input::Paper(_)
            | Input::NewGame(NewGameInput::Open(_)) => Some(Need::Code),
            _ => None,
        }
    }

    /// The same for an input that changes the language of a page that has fetched the material.
    /// Whatever is open may show that material, so the new language needs it too.
    pub fn of_language_change(input: &Input) -> Need {
        match Need::of(input) {
            Some(Need::Puzzles) => Need::Puzzles,
            Some(_) | None => Need::Material,
        }
    }

    /// What must be here before the app is started with this fragment and this tab's shelf.
    pub fn at_start(fragment: &str, tab: &dyn Shelf) -> Option<Need> {
        Bookmark::need(tab).max(Need::of_link(fragment))
    }

    pub(crate) fn of_panel(panel: Panel) -> Need {
        match panel {
            Panel::HouseRules
            | Panel::DraftRules
            | Panel::Rules
            | Panel::EditorGame
            | Panel::Comment
            | Panel::GameInfo
            | Panel::Paper
            | Panel::Homework => Need::Material,
            Panel::Learn => Need::Puzzles,
            // The online panel says only that it is loading until the protocol is here.
            Panel::Online
            | Panel::Menu
            | Panel::NewGame
            | Panel::Picker
            | Panel::Moves
            | Panel::Games
            | Panel::Share
            | Panel::Names
            | Panel::Resign
            | Panel::Discard
            | Panel::Settings
            | Panel::Language
            | Panel::Keys => Need::Code,
        }
    }

    fn of_link(fragment: &str) -> Option<Need> {
        let link = fragment.parse::<Link>().ok()?;
        if link.puzzle.is_some() {
            Some(Need::Puzzles)
        } else if link.homework.is_some() || link.view.is_some() {
            Some(Need::Material)
        } else {
            None
        }
    }
}

impl Input {
    /// Whether the player leaves the game on the board for a link, a panel or an activity.
    pub(crate) fn opens_something(&self) -> bool {
        let is_link = matches!(self, Input::Page(PageInput::Link(_)));
        is_link || (Need::of(self).is_some() && !self.is_background())
    }
}
