//! A game's puzzles.

use mancala_app::learn::PuzzleList;
use mancala_app::t;
use yew::prelude::*;

use super::{entries, folded, heading};
use crate::icons::Icon;
use crate::widgets::Sender;

pub(super) fn section(puzzles: &PuzzleList, send: &Sender) -> Html {
    let PuzzleList { daily, fitting, mistakes, about_mistakes, grades, themes, all } = puzzles;
    let lead: Vec<_> = daily.iter().chain([fitting]).chain(mistakes).cloned().collect();
    html! {
        <div class="course puzzles">
            { heading(t!("puzzles"), puzzles.done(), all.len()) }
            { entries("lead", &lead, send) }
            if let Some(about) = about_mistakes {
                <p class="hint">{ about }</p>
            }
            <details class="fold">
                <summary>{ t!("puzzle-sets") }{ Icon::MORE.html() }</summary>
                { entries("grades", grades, send) }
                { entries("themes", themes, send) }
                { folded("puzzles", all, send) }
            </details>
        </div>
    }
}
