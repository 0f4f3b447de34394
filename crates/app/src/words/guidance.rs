//! What kind of move is called for, in games where the marked pits alone would puzzle a beginner.

use mancala_rules::{Event, Game};

use crate::{t, text};

/// A sentence for the player to move, if the catalogue has one for this game.
pub(crate) fn guidance(game: &Game) -> Option<String> {
    let id = Some(format!("guidance-{}", game.rules().game())).filter(|id| text::has(id))?;
    let is_capture = |event: &Event| matches!(event, Event::Capture { .. });
    let captures = |token: &String| game.preview(token).is_ok_and(|it| it.iter().any(is_capture));
    let capture = if game.legal().iter().any(captures) { "yes" } else { "no" };
    Some(t!(id, capture = capture, store = game.board().stores()[game.turn()?.mover()]))
}
