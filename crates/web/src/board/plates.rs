//! What stands by each player: their plate.

use mancala_app::board::Align;
use mancala_app::view::scene::ClockFace;
use mancala_app::{t, words};
use mancala_rules::{Mark, Pit, Side};
use yew::prelude::*;

use super::counter::Counter;
use super::marks::{classes, covering, label, span};
use super::moment::Moment;
use crate::emblem::emblem;

impl Moment<'_> {
    /// A player's name and score, and whether it is their turn. A callout takes the name's place,
    /// where it hides no stones.
    pub(super) fn plate(&self, side: Side, score: Option<&Counter>, callout: Option<Html>) -> Html {
        let (seat, plate) = (&self.scene.plates[side], self.layout.plates[side]);
        let states =
            [("active", seat.active), ("thinking", seat.thinking), ("calling", callout.is_some())];
        let class = classes("board-plate", &states);
        let is_reserve = !self.layout.design.keeps_score;
        let score_class = classes("board-score", &[("reserve", is_reserve)]);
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
            seat.character.map(emblem).unwrap_or_default(),
            callout.unwrap_or_else(|| label("board-player", String::new(), &seat.name)),
            label("board-turn", String::new(), ""),
            score.map(|score| score.view(&score_class, String::new())).unwrap_or_default(),
            label("board-unit", String::new(), &t!("board-reserve")),
            debt(words::owed(board, side)),
            seat.clock.as_ref().map(|face| clock(face, side)).unwrap_or_default(),
        ];
        let room = match plate.align {
            Align::Left => "board-seat left",
            Align::Right => "board-seat right",
        };
        let plate_view = span(&self.facing(&class, side), String::new(), parts);
        span(room, covering(plate.room), vec![plate_view])
    }

    /// The line that joins a plate to its player's pits, in the plate's colour.
    pub(super) fn rail(&self, side: Side) -> Html {
        let class = classes("board-rail", &[("active", self.scene.plates[side].active)]);
        let rail = self.layout.plates[side].rail;
        rail.map(|rail| span(&class, covering(rail), Vec::new())).unwrap_or_default()
    }
}

fn debt(count: u16) -> Html {
    let note = || label("board-debt", String::new(), &t!("board-debt", count = count));
    (count > 0).then(note).unwrap_or_default()
}

fn clock(face: &ClockFace, side: Side) -> Html {
    let class = classes("board-clock", &[("running", face.running), ("low", face.low)]);
    html!(<span {class} data-clock={side.name()}>{ &face.digits }</span>)
}
