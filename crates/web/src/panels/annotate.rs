//! A comment and a mark for a move, and who played a game, where and when.

use mancala_app::input::{StackInput, StudyInput};
use mancala_app::t;
use mancala_app::view::Action;
use mancala_app::view::coach::{CommentForm, TextField};
use yew::prelude::*;

use crate::widgets::{Choice, Sender, button, choices, value_of};

pub(super) fn comment(form: &CommentForm, send: &Sender) -> Html {
    let mark = |(glyph, name): &(&str, String)| Choice {
        content: html!({ if glyph.is_empty() { "–" } else { glyph } }),
        label: Some(name.clone()),
        chosen: *glyph == form.chosen,
        input: Some(StudyInput::Mark((*glyph).to_owned()).into()),
    };
    let chosen = form.marks.iter().find(|(glyph, _)| *glyph == form.chosen);
    let TextField { label, text, longest, .. } = &form.comment;
    html! {
        <>
            if !form.marks.is_empty() {
                <div>
                    { choices("segments", t!("study-mark"), form.marks.iter().map(mark).collect(), send) }
                    <p class="hint" aria-hidden="true">{ chosen.map(|(_, name)| name) }</p>
                </div>
            }
            <div class="fields">
                <label>
                    <span>{ label }</span>
                    <textarea rows="4" dir="auto" maxlength={longest.to_string()} defaultvalue={text.clone()} oninput={typing(&form.comment, send)} />
                </label>
            </div>
            <p class="hint">{ t!("study-comment-limit", count = *longest) }</p>
            { done(send) }
        </>
    }
}

pub(super) fn info(fields: &[TextField], send: &Sender) -> Html {
    let field = |field @ TextField { label, text, longest, .. }: &TextField| {
        html! {
            <div class="fields">
                <label>
                    <span>{ label }</span>
                    <input type="text" dir="auto" autocomplete="off" maxlength={longest.to_string()} ~defaultValue={text.clone()} oninput={typing(field, send)} />
                </label>
            </div>
        }
    };
    html!(<>{ fields.iter().map(field).collect::<Html>() }{ done(send) }</>)
}

/// A render can lag behind the keys, so a field is given only its first text.
fn typing(&TextField { field, .. }: &TextField, send: &Sender) -> Callback<InputEvent> {
    send.with_some(move |event: InputEvent| Some(StudyInput::Type(field, value_of(&event)).into()))
}

fn done(send: &Sender) -> Html {
    let done = Action::primary(t!("names-done"), StackInput::ClosePanels);
    html!(<div class="sheet-foot">{ button(&done, send) }</div>)
}
