//! The question of the homework that is being set, and its link.

use mancala_app::input::{Content, PageInput, PuzzleInput, ShareInput};
use mancala_app::learn::{HomeworkForm, LONGEST_QUESTION};
use mancala_app::view::Action;
use mancala_app::{Input, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::history::address_with;
use crate::share::has_sheet;
use crate::widgets::{Sender, button, qr_code, value_of};

pub(super) fn homework(form: &HomeworkForm, send: &Sender) -> Html {
    let HomeworkForm { question, fragment, report } = form;
    let command = |id: &str, input: Input, primary| {
        button(&Action { primary, ..Action::new(t!(id), input) }, send)
    };
    // A render can lag behind the keys, so it must not set the text.
    let oninput = send.with(|event: InputEvent| PuzzleInput::Question(value_of(&event)));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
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
            <input type="text" readonly=true aria-label={t!("share-link")} value={address_with(fragment)} {onfocus} />
            <div class="actions">
                { has_sheet().then(|| command("share-send", ShareInput::Send(Content::Puzzle).into(), true)) }
                { command("share-copy", ShareInput::Copy(Content::Puzzle).into(), !has_sheet()) }
                { command("homework-try", PageInput::Link(fragment.clone()).into(), false) }
            </div>
            <p class="hint job" role="status">{ report }</p>
            { qr_code(&address_with(fragment)) }
        </>
    }
}
