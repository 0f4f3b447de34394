//! Everything that can happen to the app, and everything it can ask of the page.

mod editor;
mod effect;
mod explorer;
mod learn;
mod library;
mod new_game;
mod online;
mod page;
mod paper;
mod play;
mod puzzle;
mod share;
mod stack;
mod storage;
mod study;
mod table;

pub use editor::EditorInput;
pub use effect::Effect;
pub use explorer::ExplorerInput;
pub use learn::{ExerciseInput, LearnInput};
pub use library::{CollectionInput, LibraryInput, Tab};
pub use new_game::NewGameInput;
pub use online::OnlineInput;
pub use page::PageInput;
pub use paper::{PaperInput, PictureFile, Printout};
pub use play::PlayInput;
pub use puzzle::PuzzleInput;
pub use share::{Content, ShareInput};
pub use stack::{Panel, StackInput};
pub use storage::StorageInput;
pub use study::{Field, StudyInput, StudyTab};
pub use table::TableInput;

/// Defines [`Input`] with a variant for each part, and makes the part's own inputs convert to it.
macro_rules! inputs {
    ($($(#[$doc:meta])* $part:ident($input:ty),)*) => {
        /// Something a person did, or that the page reports, by the part that takes it in.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Input {
            $($(#[$doc])* $part($input),)*
        }

        $(impl From<$input> for Input {
            fn from(input: $input) -> Input {
                Input::$part(input)
            }
        })*
    };
}

inputs! {
    /// For whichever activity has the board.
    Table(TableInput),
    /// For the game in progress, whatever is in front of it.
    Play(PlayInput),
    /// For the review or the analysis board.
    Study(StudyInput),
    /// For the position editor.
    Editor(EditorInput),
    /// For the lesson or puzzle on the board.
    Exercise(ExerciseInput),
    /// Opens or closes something.
    Stack(StackInput),
    /// For the panel of lessons and puzzles.
    Learn(LearnInput),
    /// For puzzles and homework.
    Puzzle(PuzzleInput),
    /// For the panels that choose the next game.
    NewGame(NewGameInput),
    /// For My games, and files.
    Library(LibraryInput),
    /// For the opening explorer.
    Explorer(ExplorerInput),
    /// For links and records on their way out.
    Share(ShareInput),
    /// For pictures and printed pages.
    Paper(PaperInput),
    /// For play through relays.
    Online(OnlineInput),
    /// The page's answers about storage.
    Storage(StorageInput),
    /// For the page as a whole.
    Page(PageInput),
}

impl Input {
    /// Whether it can come without the player doing anything. Such an input leaves a remark on
    /// show.
    pub(crate) fn is_background(&self) -> bool {
        matches!(
            self,
            Input::Table(TableInput::Consider(None) | TableInput::Reply(_))
                | Input::Play(PlayInput::Wake(_))
                | Input::Study(StudyInput::Wake(_) | StudyInput::SecondFailed)
                | Input::Exercise(ExerciseInput::Wake(_))
                | Input::Library(LibraryInput::Step(_))
                | Input::Explorer(ExplorerInput::Step(_))
                | Input::Stack(StackInput::Hidden(_))
                | Input::Online(OnlineInput::Start | OnlineInput::Report(_))
                | Input::Storage(_)
        )
    }

    /// Whether it is a new attempt at something, which takes down the notice about the last
    /// attempt.
    pub(crate) fn is_attempt(&self) -> bool {
        use LibraryInput::{BackUp, Collection, OpenImported, Resume, Review, Text, Unreadable};
        matches!(
            self,
            Input::Page(PageInput::Link(_))
                | Input::Table(TableInput::Press(_) | TableInput::Move(_))
                | Input::Play(
                    PlayInput::Rematch | PlayInput::Challenge(_) | PlayInput::CountLeftovers
                )
                | Input::Stack(StackInput::FollowLink(_) | StackInput::PlayOn)
                | Input::Learn(LearnInput::Lesson(..) | LearnInput::Puzzle(..))
                | Input::Puzzle(_)
                | Input::Online(OnlineInput::Invite | OnlineInput::Join | OnlineInput::UseRelays)
                | Input::NewGame(NewGameInput::Start | NewGameInput::KeepRules)
                | Input::Library(
                    Text { .. }
                        | Unreadable(_)
                        | Resume(_)
                        | Review(_)
                        | OpenImported(_)
                        | BackUp
                        | Collection(_)
                )
        )
    }
}
