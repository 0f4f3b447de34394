//! The tabs of a study: beside the board on a laptop, and under it on a phone.

use mancala_app::input::StudyInput;
use mancala_app::t;
use mancala_app::view::coach::{EngineLine, Findings, Group, KeyMove, Lines, Pane, Summary};
use mancala_app::view::{Action, View};
use yew::prelude::*;

use super::Moves;
use super::explorer::explorer;
use crate::widgets::{Sender, button, buttons, pressable, switch};

pub(super) fn pane(study: &Findings, view: &View, send: &Sender) -> Html {
    let tab = |tab: &Action| {
        html! {
            <button type="button" aria-current={tab.primary.then_some("true")} onclick={send.on(tab.input.clone())}>
                { &tab.label }
            </button>
        }
    };
    let title = study.tabs.iter().find(|tab| tab.primary).map(|tab| tab.label.clone());
    let (kind, contents) = body(&study.pane, send);
    html! {
        <div class={classes!("findings", kind)}>
            <div class="pane-tabs" role="group" aria-label={t!("study-details")}>
                { study.tabs.iter().map(tab).collect::<Html>() }
            </div>
            <section class="pane" aria-label={title} tabindex="0">{ contents }</section>
            <Moves list={view.moves.clone()} send={send.clone()} />
        </div>
    }
}

/// The class and the contents of the chosen tab.
fn body(pane: &Pane, send: &Sender) -> (&'static str, Html) {
    match pane {
        Pane::Review(summary) => ("on-review", review(summary, send)),
        Pane::Engine(lines) => ("on-engine", engine(lines, send)),
        Pane::Explorer(view) => ("on-explorer", explorer(view, send)),
        Pane::Moves(tools) => {
            ("on-moves", html!(<div class="actions">{ buttons(tools, send) }</div>))
        }
    }
}

pub(super) fn certainty(proved: bool) -> Html {
    let name = if proved { "proved" } else { "estimated" };
    html!(<span class={name}>{ t!(name) }</span>)
}

fn engine(Lines { state, longer, lines, taps }: &Lines, send: &Sender) -> Html {
    let written =
        |(number, name): &(String, String)| html!(<><small>{ number }</small>{ name }{ " " }</>);
    let line = |(rank, line): (u32, &EngineLine)| {
        let (class, spoken) =
            if line.proved { ("proved", "value-proved") } else { ("estimated", "value-estimated") };
        let words = html! {
            <>
                <b>{ rank }{ " " }</b>
                <span {class} aria-hidden="true">{ &line.value }</span>
                <span class="spoken">{ t!(spoken, value = &line.value) }{ " " }</span>
                <span class="sequel">{ line.moves.iter().map(written).collect::<Html>() }</span>
            </>
        };
        pressable("engine-line", words, Some(line.input.clone()), send)
    };
    html! {
        <>
            <div class="pane-head">
                <p>{ state }</p>
                if let Some(longer) = longer {
                    { button(longer, send) }
                }
            </div>
            if !taps.is_empty() {
                <div class="pane-head">
                    <h2>{ t!("study-taps") }</h2>
                    { button(&Action::new(t!("study-copy-turn"), StudyInput::CopyTurn), send) }
                </div>
                <ol class="taps">{ taps.iter().map(|tap| html!(<li>{ tap }</li>)).collect::<Html>() }</ol>
            }
            <div>{ (1..).zip(lines).map(line).collect::<Html>() }</div>
        </>
    }
}

fn review(summary: &Summary, send: &Sender) -> Html {
    let key_move = |each: &KeyMove| {
        let words = html! {
            <><b>{ &each.name }</b><small>{ " " }{ &each.harm }{ " " }</small>{ certainty(each.proved) }</>
        };
        let class = if each.current { "key-move current" } else { "key-move" };
        pressable(class, words, Some(each.input.clone()), send)
    };
    let accuracy = |(name, percent): &(String, u32)| html!(<div><dt>{ name }</dt><dd>{ t!("review-percent", percent = *percent) }</dd></div>);
    let group = |group: &Group| {
        html! {
            <div class={classes!("key-moves", group.kind)}>
                <h2>{ &group.heading }</h2>
                { group.moves.iter().map(key_move).collect::<Html>() }
            </div>
        }
    };
    html! {
        <>
            if let Some(progress) = summary.progress {
                <progress max="100" value={progress.to_string()} aria-label={t!("review")} />
            }
            if !summary.accuracy.is_empty() {
                <div class="accuracy">
                    <h2>{ t!("review-accuracy") }</h2>
                    <dl>{ summary.accuracy.iter().map(accuracy).collect::<Html>() }</dl>
                </div>
            }
            <div>{ summary.groups.iter().map(group).collect::<Html>() }</div>
            if let Some(text) = &summary.text {
                <p>{ text }</p>
            }
            { switch(t!("review-basic"), summary.is_basic, StudyInput::Basic(!summary.is_basic), send) }
        </>
    }
}
