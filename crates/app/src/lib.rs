//! The game as a person meets it: what each tap does, what the board shows and what is said.
//! Nothing here knows of the DOM, so all of it is tested natively.

mod activity;
mod app;
pub mod board;
mod coach;
mod context;
pub mod desk;
mod examples;
pub mod house_rules;
mod input;
pub mod learn;
pub mod library;
pub mod move_list;
pub mod new_game;
pub mod picture;
mod play;
pub mod prefs;
pub mod rulebook;
pub mod scene;
pub mod share;
mod stored;
mod table;
pub mod text;
pub mod view;
pub mod words;

pub use app::{App, Boot};
pub use coach::Edit;
pub use input::{Effect, Input, Panel};
pub use play::GAME_KEY;
pub use stored::Shelf;
