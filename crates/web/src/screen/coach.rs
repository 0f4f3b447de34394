//! The controls of the review, the analysis board and the position editor.

use mancala_app::input::{StudyInput, TableInput};
use mancala_app::t;
use mancala_app::view::View;
use mancala_app::view::coach::{Coach, Findings, Keypad, Outlook};
use yew::prelude::*;

use super::graph::graph;
use super::pane::{certainty, pane};
use crate::icons::Icon;
use crate::widgets::{Sender, buttons, labelled};

/// The classes that make room for the coach on the screen.
pub(super) fn classes(view: &View) -> &'static str {
    // Eight pits or more in a column need all the height of a small phone.
    let long = view.scene.board.shape().columns() >= 8;
    match &view.coach {
        None => "screen",
        Some(Coach::Editor(_)) => "screen editing",
        Some(Coach::Study(study)) if study.open => "screen studying detailed",
        Some(Coach::Study(_)) if long => "screen studying long-board",
        Some(Coach::Study(_)) => "screen studying",
    }
}

#[inline(never)]
pub(super) fn coach(coach: &Coach, view: &View, send: &Sender) -> Html {
    match coach {
        Coach::Editor(pad) => keypad(pad, send),
        Coach::Study(study) => html! {
            <>
                if let Some(each) = &study.graph {
                    { graph(each, send) }
                }
                if let Some(each) = &study.outlook {
                    { outlook(each, send) }
                }
                { pane(study, view, send) }
            </>
        },
    }
}

/// The buttons that step through a game, and the one that shows what has no room beside it.
#[inline(never)]
pub(super) fn tools(study: &Findings, view: &View, send: &Sender) -> Html {
    let back = view.can_undo.then(|| TableInput::Undo.into());
    let forward = view.can_redo.then(|| TableInput::Redo.into());
    html! {
        <>
            <div class="steps" data-repeats="">
                { labelled("tool", Icon::BACK, t!("study-back"), back, send) }
                { labelled("tool", Icon::FORWARD, t!("study-forward"), forward, send) }
            </div>
            <button type="button" class="tool narrow-only" aria-expanded={study.open.to_string()} onclick={send.on(Some(StudyInput::Details.into()))}>
                { Icon::MOVES.html() }<span>{ t!("study-details") }</span>
            </button>
        </>
    }
}

fn outlook(outlook: &Outlook, send: &Sender) -> Html {
    let (class, label) =
        if outlook.taps { ("round on", "study-show-values") } else { ("round", "study-show-taps") };
    html! {
        <div class={if outlook.searching { "outlook searching" } else { "outlook" }}>
            <p>{ outlook.proved.map(certainty) }{ " " }{ &outlook.text }</p>
            { labelled(class, Icon::HINT, t!(label), Some(StudyInput::ShowTaps(!outlook.taps).into()), send) }
        </div>
    }
}

fn keypad(pad: &Keypad, send: &Sender) -> Html {
    html! {
        <>
            <p class="typing hint">{ t!("editor-typing") }</p>
            if !pad.keys.is_empty() {
                <div class="keypad" data-repeats="" role="group" aria-label={t!("editor-keypad")}>
                    { buttons(&pad.keys, send) }
                </div>
            }
        </>
    }
}
