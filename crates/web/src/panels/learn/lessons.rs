//! A game's lessons.

use mancala_app::learn::LessonList;
use mancala_app::t;
use yew::prelude::*;

use super::{entries, folded, heading};
use crate::widgets::Sender;

pub(super) fn section(lessons: &LessonList, send: &Sender) -> Html {
    html! {
        <div class="course lessons">
            { heading(t!("lessons"), lessons.done(), lessons.all.len()) }
            { entries("lead", lessons.lead.as_slice(), send) }
            { folded("lessons", &lessons.all, send) }
        </div>
    }
}
