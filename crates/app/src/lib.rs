//! The game as a person meets it: what each tap does, what the board shows and what is said.
//! Nothing here knows of the DOM, so all of it is tested natively.
//!
//! The page feeds an [`App`] each [`Input`], carries out the [`Effect`]s that come back, and draws
//! its [`Screen`](view::Screen). Time, chance and storage are passed in.
//!
//! | To draw | See |
//! |---|---|
//! | The board | [`view::scene`] for what is on it, [`board`] for its layout and motion |
//! | What stands around it | [`view`] |
//! | The panels | [`view::Sheet`], and the modules of its parts |
//! | Any text | [`t!`], [`words`] |

mod activity;
mod app;
pub mod board;
mod bookmark;
mod coach;
mod contest;
mod context;
pub mod diagram;
pub mod explorer;
mod families;
pub mod house_rules;
pub mod input;
pub mod ladder;
mod language;
pub mod learn;
pub mod library;
mod line;
mod links;
mod messages;
mod needs;
pub mod new_game;
pub mod online;
pub mod paper;
pub mod picker;
mod play;
pub mod players;
pub mod prefs;
pub mod rulebook;
pub mod share;
pub mod spelling;
mod stack;
pub mod storage;
mod table;
pub mod text;
mod time;
pub mod view;
mod visit;
pub mod words;

pub use app::{App, Boot};
pub use families::Variant;
pub use input::{Effect, Input, Panel};
pub use needs::Need;
pub use time::Time;
