//! The game as a person meets it: what each tap does, what the board shows and what is said.
//! Nothing here knows of the DOM, so all of it is tested natively.
//!
//! The page feeds an [`App`] each [`Input`], carries out the [`Effect`]s that come back, and draws
//! its [`View`](view::View). Time, chance and storage are passed in.
//!
//! ```
//! use mancala_app::{App, Boot, Effect, Input};
//! use mancala_rules::Place;
//!
//! let (fragment, day_of) = ("game=oware&opponent=1", |_| "1970.01.01".to_owned());
//! let (mut app, _) = App::start(&Boot { shelf: &|_| None, fragment, seed: 1, now: 0, day_of });
//! let pit = app.rules().shape().pit("C").unwrap();
//! let effects = app.update(Input::Press(Place::Pit(pit)), 1_000);
//!
//! // The move is saved, and the engine asked for its reply, while the stones are still falling.
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Save { .. })));
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Ask(_))));
//! assert!(app.view().scene.motion.is_some());
//! ```
//!
//! | To draw | See |
//! |---|---|
//! | The board | [`scene`] for what is on it, [`board`] for its layout and motion |
//! | What stands around it | [`view`], [`move_list`], [`desk`] |
//! | The panels | [`new_game`], [`picker`], [`house_rules`], [`rulebook`], [`learn`], [`library`], [`share`], [`prefs`] |
//! | Any text | [`t!`], [`words`] |

mod action;
mod activity;
mod app;
pub mod board;
mod coach;
mod context;
pub mod desk;
mod families;
pub mod house_rules;
mod input;
pub mod learn;
pub mod move_list;
pub mod new_game;
pub mod picker;
mod play;
pub mod prefs;
pub mod rulebook;
mod saved_games;
pub mod scene;
mod stored;
mod subject;
mod table;
pub mod text;
pub mod view;
pub mod words;

pub use app::{App, Boot, library, share};
pub use coach::DESK_KEY;
pub use input::{Edit, Effect, Input, Panel};
pub use play::GAME_KEY;
pub use stored::Shelf;
