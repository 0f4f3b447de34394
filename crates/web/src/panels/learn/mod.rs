//! A game's lessons and puzzles, and the way to the other games'.

mod lessons;
mod puzzles;

use mancala_app::learn::{Contents, Entry};
use mancala_app::t;
use yew::prelude::*;

use crate::icons::Icon;
use crate::widgets::{Sender, pressable};

pub(super) fn learn(contents: &Contents, send: &Sender) -> Html {
    let Contents { about, lessons, puzzles, games, .. } = contents;
    html! {
        <>
            <p class="hint">{ about }</p>
            { lessons::section(lessons, send) }
            { puzzles::section(puzzles, send) }
            { folded("games", games, send) }
        </>
    }
}

/// The title of a section, and how much of it is done.
fn heading(title: String, done: usize, all: usize) -> Html {
    html! {
        <div class="course-head">
            <h3>{ title }</h3>
            { progress(done, all) }
        </div>
    }
}

/// How many of some lessons or puzzles are done, as a bar and in figures.
fn progress(done: usize, all: usize) -> Html {
    html! {
        <>
            <progress aria-hidden="true" max={all.to_string()} value={done.to_string()} />
            <span class="hint">{ t!("learn-count", done = done, all = all) }</span>
        </>
    }
}

fn folded(id: &'static str, all: &[Entry], send: &Sender) -> Html {
    let summary = html!(<summary>{ t!(format!("learn-all-{id}")) }{ Icon::MORE.html() }</summary>);
    html!(<details class="fold">{ summary }{ entries("all", all, send) }</details>)
}

fn entries(class: &'static str, entries: &[Entry], send: &Sender) -> Html {
    let entry = |entry: &Entry| {
        let content = html! {
            <>
                <b>{ &entry.name }</b>
                <small>{ &entry.detail }</small>
                if entry.done {
                    <i role="img" aria-label={t!("learn-done")}>{ Icon::DONE.html() }</i>
                }
            </>
        };
        pressable("entry", content, Some(entry.input.clone()), send)
    };
    html!(<div class={classes!("entries", class)}>{ entries.iter().map(entry).collect::<Html>() }</div>)
}
