//! The controls of the review, the analysis board and the position editor.

use mancala_app::desk::{BestLine, Desk, Group, KeyMove, Keypad, StudyDesk, Summary};
use mancala_app::view::View;
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use super::graph::graph;
use crate::icons::Icon;
use crate::widgets::{Sender, button, labelled, pressable};

/// The classes that make room for a desk on the screen.
pub(super) fn classes(view: &View) -> &'static str {
    // Eight pits or more in a column need all the height of a small phone.
    let long = view.scene.board.shape().columns() >= 8;
    match view.desk {
        None => "screen",
        Some(Desk::Editor(_)) => "screen editing",
        Some(Desk::Study(_)) if long => "screen studying long-board",
        Some(Desk::Study(_)) => "screen studying",
    }
}

pub(super) fn desk(desk: &Desk, send: &Sender) -> Html {
    match desk {
        Desk::Editor(pad) => keypad(pad, send),
        Desk::Study(study) => html! {
            <>
                if let Some(each) = &study.graph {
                    { graph(each, send) }
                }
                <div class="findings">
                    if let Some(line) = &study.line {
                        { best_line(line, send) }
                    }
                    if let Some(each) = &study.summary {
                        { summary(each, send) }
                    }
                </div>
            </>
        },
    }
}

/// The buttons that step through a game, and the one that shows what has no room beside it.
pub(super) fn tools(study: &StudyDesk, view: &View, send: &Sender) -> Html {
    let (icon, label, more) = match &study.summary {
        Some(summary) => (Icon::FLAG, summary.title.clone(), Input::Summary),
        None => (Icon::MOVES, t!("moves"), Input::Show(Some(Panel::Moves))),
    };
    let (back, forward) =
        (view.can_undo.then_some(Input::Undo), view.can_redo.then_some(Input::Redo));
    Html::from_iter([
        labelled("tool", Icon::BACK, t!("study-back"), back, send),
        labelled("tool", Icon::FORWARD, t!("study-forward"), forward, send),
        labelled("tool narrow-only", icon, label, Some(more), send),
    ])
}

fn certainty(proved: bool) -> Html {
    let name = if proved { "proved" } else { "estimated" };
    html!(<span class={name}>{ t!(name) }</span>)
}

fn best_line(line: &BestLine, send: &Sender) -> Html {
    let (class, label) =
        if line.taps { ("round on", "study-show-values") } else { ("round", "study-show-taps") };
    html! {
        <div class={if line.searching { "best-line searching" } else { "best-line" }}>
            <p>{ line.proved.map(certainty) }{ " " }{ &line.outlook }</p>
            <p>{ line.proved.map(|_| t!("study-best-line", moves = &line.moves)) }</p>
            { labelled(class, Icon::HINT, t!(label), Some(Input::ShowTaps(!line.taps)), send) }
        </div>
    }
}

fn summary(summary: &Summary, send: &Sender) -> Html {
    let key_move = |each: &KeyMove| {
        let words = html! {
            <><b>{ &each.name }</b><small>{ " " }{ &each.harm }{ " " }</small>{ certainty(each.proved) }</>
        };
        let class = if each.current { "key-move current" } else { "key-move" };
        pressable(class, words, Some(each.input.clone()), send)
    };
    let group = |group: &Group| {
        html! {
            <div class={if group.changed_result { "decisive" } else { "costly" }}>
                <h3>{ &group.heading }</h3>
                { group.moves.iter().map(key_move).collect::<Html>() }
            </div>
        }
    };
    html! {
        <section class={if summary.open { "summary open" } else { "summary" }} aria-labelledby="summary" tabindex="0">
            <h2 id="summary">{ &summary.title }</h2>
            if let Some(progress) = summary.progress {
                <progress max="100" value={progress.to_string()} aria-label={t!("review")} />
            }
            if let Some(text) = &summary.text {
                <p>{ text }</p>
            }
            if !summary.taps.is_empty() {
                <ol class="taps">{ summary.taps.iter().map(|tap| html!(<li>{ tap }</li>)).collect::<Html>() }</ol>
            }
            { summary.groups.iter().map(group).collect::<Html>() }
            { labelled("round narrow-only", Icon::CLOSE, t!("close"), Some(Input::Summary), send) }
        </section>
    }
}

fn keypad(pad: &Keypad, send: &Sender) -> Html {
    html! {
        <>
            <p class="typing hint">{ t!("editor-typing") }</p>
            if !pad.keys.is_empty() {
                <div class="keypad" role="group" aria-label={t!("editor-keypad")}>
                    { pad.keys.iter().map(|key| button(key, send)).collect::<Html>() }
                </div>
            }
        </>
    }
}
