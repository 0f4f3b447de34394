//! A game's course: the lesson to take now, then all those on its rules and on its strategy.

use mancala_app::learn::{Entry, LessonList};
use mancala_app::t;
use yew::prelude::*;

use super::{entries, progress};
use crate::icons::Icon;
use crate::widgets::Sender;

pub(super) fn section(lessons: &LessonList, send: &Sender) -> Html {
    html! {
        <div class="course lessons">
            <h3>{ t!("lessons") }</h3>
            { entries("lead", std::slice::from_ref(&lessons.lead), send) }
            { part(t!("lessons-rules"), &lessons.rules, send) }
            if !lessons.strategy.is_empty() {
                { part(t!("lessons-strategy"), &lessons.strategy, send) }
            }
        </div>
    }
}

fn part(title: String, lessons: &[Entry], send: &Sender) -> Html {
    let done = lessons.iter().filter(|lesson| lesson.done).count();
    let all = lessons.len();
    html! {
        <details class="fold">
            <summary>
                <span class="part">{ title }{ Icon::MORE.html() }</span>
                { progress(done, all) }
            </summary>
            { entries("all", lessons, send) }
        </details>
    }
}
