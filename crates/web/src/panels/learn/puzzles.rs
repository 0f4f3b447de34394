//! A game's puzzles.

use mancala_app::learn::PuzzleList;
use mancala_app::t;
use yew::prelude::*;

use super::{entries, folded, heading};
use crate::widgets::Sender;

pub(super) fn section(puzzles: &PuzzleList, send: &Sender) -> Html {
    html! {
        <div class="course puzzles">
            { heading(t!("puzzles"), puzzles.done(), puzzles.all.len()) }
            { entries("lead", puzzles.lead.as_slice(), send) }
            { entries("grades", &puzzles.grades, send) }
            { folded("puzzles", &puzzles.all, send) }
        </div>
    }
}
