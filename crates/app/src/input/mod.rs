//! Everything that can happen to the app, and everything it can ask of the page.

mod editor;
mod explorer;
mod learn;
mod library;
mod new_game;
mod online;
mod paper;
mod play;
mod puzzle;
mod share;
mod stack;
mod study;
mod table;

use mancala_engine::Request;

use crate::prefs::Prefs;
use crate::storage::{self, Entries, Outcomes};
pub use editor::EditorInput;
pub use explorer::ExplorerInput;
pub use learn::{ExerciseInput, LearnInput};
pub use library::{CollectionInput, LibraryInput, Tab};
pub use new_game::NewGameInput;
pub use online::OnlineInput;
pub use paper::{PaperInput, PictureFile, Printout};
pub use play::PlayInput;
pub use puzzle::PuzzleInput;
pub use share::{Content, ShareInput};
pub use stack::{Panel, StackInput};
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

/// What concerns the page as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum PageInput {
    /// The address has this new fragment.
    Link(String),
    /// Change the settings.
    Prefs(Prefs),
    /// Speak this language, whose texts are installed.
    Language {
        /// Its tag.
        tag: String,
        /// The player chose it. Otherwise a link has asked for it.
        is_chosen: bool,
    },
    /// Speak the whole board.
    ReadBoard,
    /// Put the notice away.
    Dismiss,
    /// Say again that games cannot be saved.
    ExplainUnsaved,
    /// A file could not be fetched or handed to the player.
    DownloadFailed,
    /// An input has been waiting a while for what it [needs](crate::Need).
    Loading,
    /// A part of the page or of the engine could not be fetched. Any input that waited for it can
    /// be tried again.
    NotLoaded(Option<Box<Input>>),
}

/// What the page reports of storage.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageInput {
    /// A transaction is committed.
    Committed(Outcomes),
    /// So is one about the collections.
    Collections(storage::collections::Outcome),
    /// Some of the database's entries.
    Batch(Entries),
    /// Those were the last.
    AllRead,
    /// The browser would not carry out the request.
    Failed,
    /// It is time to try a failed write again.
    Retry,
    /// Another tab has changed the device's shelf, or may have.
    ChangedElsewhere,
}

impl Input {
    /// It can come without the player doing anything, so what was just said to them still stands.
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

    /// It is the player's next attempt at something, which outdates a notice about the last.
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

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the engine.
    Ask(Request),
    /// Send this to a second engine, which is started if need be. Its replies come as the first's
    /// do, and its failure as [`StudyInput::SecondFailed`]. A weak device starts none, and then
    /// nothing comes.
    AskSecond(Request),
    /// End the second engine, and so free its memory.
    EndSecond,
    /// Read or change the device's games.
    Database(storage::Request),
    /// Hand this [request](mancala_online::Request), as JSON, to the protocol's own wasm.
    Online(String),
    /// Give the address this fragment, or none.
    Address(String),
    /// Offer a text as a file.
    Download {
        /// The file's name.
        name: String,
        /// The text.
        text: String,
    },
    /// Offer a drawing as a PNG file.
    Png {
        /// The file's name.
        name: String,
        /// The drawing.
        svg: String,
        /// Pass it on through the share sheet, if there is one that takes files.
        share: bool,
    },
    /// Print [`App::paper`](crate::App::paper).
    Print,
    /// Pass on a link.
    Share {
        /// What follows the page's address.
        fragment: String,
        /// Its title in the share sheet. Without one, or without a sheet, it is copied.
        title: Option<String>,
    },
    /// Pass on a text and a link, through the share sheet or else the clipboard.
    ShareText {
        /// The text.
        text: String,
        /// What follows the page's address.
        fragment: String,
    },
    /// Put a text on the clipboard.
    Copy(String),
    /// Put the focus on a pit that can be played.
    FocusBoard,
    /// Send an input later.
    Later {
        /// What to send.
        input: Input,
        /// How much later.
        ms: u32,
    },
}
