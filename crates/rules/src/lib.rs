//! The rules of the mancala family: Mancala, Kalah, Oware, Wari, Sungka, Congkak, Toguz Korgool,
//! Nam-nam, Bao, Omweso, Mangala, Bestemshe, Pallanguzhi and Ô ăn quan, with their house rules.
//!
//! A [`Game`] is [`Rules`], a [`Start`] and a list of moves in notation:
//!
//! ```
//! use mancala_rules::{Game, GameId, Illegal, Rules, Side, Turn};
//!
//! let mut game = Game::opening(Rules::new(GameId::Kalah));
//! game.play("C")?;
//! assert_eq!(game.board().stores(), [1, 0]);
//! assert_eq!(game.turn(), Some(Turn::Open(Side::South)));
//! assert_eq!(game.play("C"), Err(Illegal::Empty));
//! # Ok::<(), Illegal>(())
//! ```
//!
//! A move tells what it does as [`Event`]s:
//!
//! ```
//! use mancala_rules::{Event, Game, Rules, Side};
//!
//! let events = Game::opening(Rules::default()).preview("C")?;
//! assert_eq!(events.last(), Some(&Event::ExtraTurn(Side::South)));
//! # Ok::<(), mancala_rules::Illegal>(())
//! ```
//!
//! A search matches on [`AnyPosition`] once and then works through the [`Position`] trait, with
//! no notation, allocation or events in its way:
//!
//! ```
//! use mancala_rules::{AnyPosition, Game, GameId, Position, Rules};
//!
//! let game = Game::opening(Rules::new(GameId::Oware));
//! let AnyPosition::Oware(mut position) = *game.position() else { unreachable!() };
//! position.play(position.moves()[0], &mut ());
//! assert_eq!(position.moves().len(), 6);
//! ```

mod any_position;
mod board;
mod diagram;
mod error;
mod event;
mod facts;
pub mod family;
mod game;
mod game_id;
mod key;
mod listed;
mod options;
mod outcome;
mod pit;
mod position;
mod repetition;
mod rules;
mod scoresheet;
mod setting;
mod side;
mod start;

pub use any_position::AnyPosition;
pub use board::{Board, Mark};
pub use diagram::Diagram;
pub use error::{BadPosition, BadRules, Illegal};
pub use event::{Choice, Event, Observer, Place};
pub use facts::{MoveKind, StoreUse};
pub use game::{Game, Ply};
pub use game_id::{Family, GameId};
pub use options::Options;
pub use outcome::{Ending, Outcome};
pub use pit::{Pit, Shape};
pub use position::{MoveList, Position};
pub use rules::Rules;
pub use scoresheet::{BadGame, Scoresheet};
pub use setting::Setting;
pub use side::{Side, Turn};
pub use start::Start;
