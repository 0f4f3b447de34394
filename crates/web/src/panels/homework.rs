//! The question of the homework that is being set, and its link.

use mancala_app::input::{Content, PageInput, PuzzleInput};
use mancala_app::learn::{HomeworkForm, LONGEST_QUESTION};
use mancala_app::t;
use mancala_app::view::Action;
use yew::prelude::*;

use super::share::{link_field, send_and_copy};
use crate::history::address_with;
use crate::widgets::{Sender, button, qr_code, value_of};

pub(super) fn homework(form: &HomeworkForm, send: &Sender) -> Html {
    let HomeworkForm { question, fragment, report } = form;
    // A render can lag behind typing, so it must not set the text.
    let oninput = send.with(|event: InputEvent| PuzzleInput::Question(value_of(&event)));
    html! {
        <>
            <div class="fields">
                <label>
                    <span>{ t!("homework-question", limit = LONGEST_QUESTION) }</span>
                    <textarea
                        rows="3"
                        dir="auto"
                        maxlength={LONGEST_QUESTION.to_string()}
                        placeholder={t!("homework-usual-question")}
                        defaultvalue={question.clone()}
                        {oninput}
                    />
                </label>
            </div>
            <p class="hint">{ t!("homework-about") }</p>
            { link_field(fragment) }
            <div class="actions">
                { send_and_copy(Content::Puzzle, send) }
                { button(&Action::new(t!("homework-try"), PageInput::Link(fragment.clone())), send) }
            </div>
            <p class="hint job" role="status">{ report }</p>
            { qr_code(&address_with(fragment)) }
        </>
    }
}
