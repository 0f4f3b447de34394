//! The game as a person meets it: what each tap does, what the board shows and what is said.
//! Nothing here knows of the DOM, so all of it is tested natively.

pub mod prefs;
pub mod scene;
pub mod text;
