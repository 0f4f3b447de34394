//! The result of a game or round.

use mancala_app::input::TableInput;
use mancala_app::t;
use mancala_app::view::Card;
use mancala_app::words::signed;
use yew::prelude::*;

use crate::icons::Icon;
use crate::widgets::{Sender, button, labelled};

pub(super) fn card(card: &Card, send: &Sender) -> Html {
    let tally = |(name, count): &(String, i32)| html! { <div><dt>{ name }</dt><dd>{ signed(*count) }</dd></div> };
    html! {
        <section class={classes!("card", card.cheerful.then_some("cheerful"))} aria-labelledby="result">
            <h2 id="result">{ &card.headline }</h2>
            if let Some(label) = &card.score_label {
                <p class="hint">{ label }</p>
            }
            if !card.score.is_empty() {
                <dl class="tally">{ card.score.iter().map(tally).collect::<Html>() }</dl>
            }
            { card.lines.iter().map(|line| html!(<p>{ line }</p>)).collect::<Html>() }
            <div class="actions">
                { card.actions.iter().map(|action| button(action, send)).collect::<Html>() }
            </div>
            { labelled("round", Icon::CLOSE, t!("see-board"), Some(TableInput::Cancel.into()), send) }
        </section>
    }
}
