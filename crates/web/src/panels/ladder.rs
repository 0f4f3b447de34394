//! The ladder in the new-game panel: the opponents, and the player's rating.

use mancala_app::input::NewGameInput;
use mancala_app::ladder::{Bot, LadderForm, Rating, Step};
use mancala_app::t;
use yew::prelude::*;

use crate::emblem::emblem;
use crate::icons::Icon;
use crate::widgets::{Choice, Sender, button, choices};

/// The graph's width and height, in its own units.
const GRAPH: (usize, u32) = (1000, 100);

pub(super) fn ladder(form: &LadderForm, chosen: Bot, send: &Sender) -> Html {
    let answer = |step: &Step| Choice {
        content: html! {
            <>
                { emblem(step.character) }
                { step.character.name() }
                if step.is_even {
                    <small>{ t!("ladder-even") }</small>
                }
                if step.is_beaten {
                    { Icon::DONE.html() }
                }
            </>
        },
        label: Some(step.label.clone()),
        chosen: step.bot == chosen,
        input: Some(NewGameInput::Bot(step.bot).into()),
    };
    html! {
        <div class="opponents">
            { choices("ladder", t!("ladder"), form.steps.iter().map(answer).collect(), send) }
            <p class="hint"><b>{ &form.chosen }</b>{ &form.about }</p>
            if let Some(own) = &form.rating {
                { rating(own) }
            }
            if let Some(claim) = &form.claim {
                { button(claim, send) }
            }
        </div>
    }
}

fn rating(Rating { heading, history, summary }: &Rating) -> Html {
    let ratings = || history.iter().copied();
    let (low, high) = (ratings().min().unwrap_or(0), ratings().max().unwrap_or(0));
    let point = |(index, rating): (usize, u32)| {
        let x = index * GRAPH.0 / (history.len() - 1);
        format!("{x},{} ", (high - rating) * GRAPH.1 / (high - low).max(1))
    };
    let points: String = ratings().enumerate().map(point).collect();
    html! {
        <section class="rating">
            <h3>{ heading }</h3>
            <div class="rating-graph" role="img" aria-label={summary.clone()}>
                <span>{ high }</span>
                <span>{ low }</span>
                <svg viewBox={format!("0 0 {} {}", GRAPH.0, GRAPH.1)} preserveAspectRatio="none">
                    <polyline {points} />
                </svg>
            </div>
            <p class="hint">{ t!("rating-about") }</p>
        </section>
    }
}
