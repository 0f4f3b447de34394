mod layout;
mod motion;

use mancala_art::Point;
use mancala_rules::{GameId, Side};

use super::{Design, Layout};
use crate::prefs::Finish;

fn layout(game: GameId, width: f32, height: f32) -> Layout {
    Layout::new(Design::of(game, Finish::Traditional), Point::new(width, height), Side::South)
}
