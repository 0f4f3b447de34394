//! The ladder of opponents, and each player's way up it. How the opponents play and how they are
//! rated is in [`mancala_engine::ladder`].

mod bot;
mod character;
mod emblems;
mod form;
mod results;
mod standing;

pub use bot::Bot;
pub use character::Character;
pub use emblems::Stroke;
pub use form::{LadderForm, Rating, Step};
pub(crate) use results::Results;
pub(crate) use standing::Standing;
