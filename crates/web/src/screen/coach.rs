//! The controls of the review, the analysis board and the position editor.

use mancala_app::input::{StudyInput, TableInput};
use mancala_app::view::View;
use mancala_app::view::coach::{BestLine, Coach, Findings, Group, KeyMove, Keypad, Summary};
use mancala_app::{Panel, t};
use yew::prelude::*;

use super::graph::graph;
use crate::icons::Icon;
use crate::widgets::{Sender, button, labelled, pressable};

/// The classes that make room for the coach on the screen.
pub(super) fn classes(view: &View) -> &'static str {
    // Eight pits or more in a column need all the height of a small phone.
    let long = view.scene.board.shape().columns() >= 8;
    match view.coach {
        None => "screen",
        Some(Coach::Editor(_)) => "screen editing",
        Some(Coach::Study(_)) if long => "screen studying long-board",
        Some(Coach::Study(_)) => "screen studying",
    }
}

#[inline(never)]
pub(super) fn coach(coach: &Coach, send: &Sender) -> Html {
    match coach {
        Coach::Editor(pad) => keypad(pad, send),
        Coach::Study(study) => html! {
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
#[inline(never)]
pub(super) fn tools(study: &Findings, view: &View, send: &Sender) -> Html {
    let (icon, label, more) = match &study.summary {
        Some(summary) => (Icon::FLAG, summary.title.clone(), StudyInput::Summary.into()),
        None => (Icon::MOVES, t!("moves"), Panel::Moves.into()),
    };
    let (back, forward) = (
        view.can_undo.then(|| TableInput::Undo.into()),
        view.can_redo.then(|| TableInput::Redo.into()),
    );
    html! {
        <>
            <div class="steps" data-repeats="">
                { labelled("tool", Icon::BACK, t!("study-back"), back, send) }
                { labelled("tool", Icon::FORWARD, t!("study-forward"), forward, send) }
            </div>
            { labelled("tool narrow-only", icon, label, Some(more), send) }
        </>
    }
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
            { labelled(class, Icon::HINT, t!(label), Some(StudyInput::ShowTaps(!line.taps).into()), send) }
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
            { labelled("round narrow-only", Icon::CLOSE, t!("close"), Some(StudyInput::Summary.into()), send) }
        </section>
    }
}

fn keypad(pad: &Keypad, send: &Sender) -> Html {
    html! {
        <>
            <p class="typing hint">{ t!("editor-typing") }</p>
            if !pad.keys.is_empty() {
                <div class="keypad" data-repeats="" role="group" aria-label={t!("editor-keypad")}>
                    { pad.keys.iter().map(|key| button(key, send)).collect::<Html>() }
                </div>
            }
        </>
    }
}
