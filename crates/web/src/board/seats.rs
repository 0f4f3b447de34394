//! What stands by each player: their plate, and what is called out to them.

use mancala_app::board::Align;
use mancala_rules::{Mark, Pit, Side};
use yew::prelude::*;

use super::counter::Counter;
use super::marks::{at, classes, covering, label, span};
use super::picture::Picture;

/// A callout on show.
pub(super) struct Shout {
    text: String,
    /// Differs from the one before, so that its entrance is played again.
    odd: bool,
}

impl Shout {
    /// Follows an earlier callout, or joins it if they came at the same moment.
    pub(super) fn after(earlier: Option<Shout>, text: String, same_moment: bool) -> Shout {
        match earlier {
            Some(earlier) if same_moment => {
                let latest = earlier.text.rsplit(" · ").next().unwrap_or_default();
                let text = if latest == text { text } else { format!("{latest} · {text}") };
                Shout { text, ..earlier }
            }
            earlier => Shout { text, odd: !earlier.is_some_and(|earlier| earlier.odd) },
        }
    }
}

impl Picture<'_> {
    /// A player's name and score, and whether it is their turn.
    pub(super) fn plate(&self, side: Side, score: Option<&Counter>) -> Html {
        let (seat, plate) = (&self.scene.seats[side], self.layout.plates[side]);
        let class = classes("board-plate", &[("active", seat.active), ("thinking", seat.thinking)]);
        let score_class = classes("board-score", &[("reserve", !self.layout.design.keeps_score())]);
        let board = self.animator.board();
        let won =
            |pit: Pit| board.owner(pit) != pit.side() || board.mark(pit) == Some(Mark::Tuzdyk);
        let tokens = board.shape().pits().any(won);
        let parts = vec![
            label(
                &classes("board-token", &[(side.name(), true), ("unused", !tokens)]),
                String::new(),
                "",
            ),
            label("board-player", String::new(), &seat.name),
            label("board-turn", String::new(), ""),
            score.map(|score| score.view(&score_class, String::new())).unwrap_or_default(),
        ];
        let room = match plate.align {
            Align::Left => "board-seat left",
            Align::Centre => "board-seat",
            Align::Right => "board-seat right",
        };
        let plate_view = span(&self.facing(&class, side), String::new(), parts);
        span(room, covering(plate.room), vec![plate_view])
    }

    pub(super) fn callout(&self, side: Side, shout: &Shout) -> Html {
        let class = self.facing(&classes("board-callout", &[("odd", shout.odd)]), side);
        label(&class, at(self.layout.plates[side].callout), &shout.text)
    }
}
