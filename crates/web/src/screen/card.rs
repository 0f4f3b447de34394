//! The result of a game or round.

use mancala_app::input::TableInput;
use mancala_app::t;
use mancala_app::view::{Action, Card};
use mancala_app::words::signed;
use yew::prelude::*;

use crate::emblem::emblem;
use crate::icons::Icon;
use crate::widgets::{Sender, buttons, labelled, pressable};

/// The stones that burst from the cup.
const CONFETTI: usize = 18;

pub(super) fn card(card: &Card, send: &Sender) -> Html {
    let finale = card.finale.as_ref();
    let is_win = finale.is_some_and(|it| it.is_win);
    let tally = |(place, (name, count)): (usize, &(String, i32))| {
        let face = finale.and_then(|it| it.opponent).filter(|_| place == 1).map(emblem);
        html! { <div><dt>{ face }{ name }</dt><dd>{ signed(*count) }</dd></div> }
    };
    let extra =
        |action: &Action| pressable("extra", html!({ &action.label }), action.input.clone(), send);
    let class = classes!("card", card.cheerful.then_some("cheerful"), is_win.then_some("won"));
    html! {
        <section {class} aria-labelledby="result">
            if is_win {
                { cup() }
            }
            <h2 id="result">{ &card.headline }</h2>
            if let Some(label) = &card.score_label {
                <p class="hint">{ label }</p>
            }
            if !card.score.is_empty() {
                <dl class="tally">{ card.score.iter().enumerate().map(tally).collect::<Html>() }</dl>
            }
            { card.lines.iter().map(|line| html!(<p>{ line }</p>)).collect::<Html>() }
            if let Some(rating) = finale.and_then(|it| it.rating.as_ref()) {
                <p class="rated">{ rating }</p>
            }
            <div class="actions">
                { buttons(&card.actions, send) }
            </div>
            if let Some(finale) = finale.filter(|it| !it.extras.is_empty()) {
                <div class="extras">{ finale.extras.iter().map(extra).collect::<Html>() }</div>
            }
            { labelled("round", Icon::CLOSE, t!("see-board"), Some(TableInput::Cancel.into()), send) }
        </section>
    }
}

fn cup() -> Html {
    let stones: Html =
        (0..CONFETTI).map(|index| html!(<i style={format!("--n:{index}")} />)).collect();
    html!(<div class="cup">{ stones }{ Icon::CUP.html() }</div>)
}
