//! A link to what is on the board, or its record.

use mancala_app::input::ShareInput;
use mancala_app::share::Form;
use mancala_app::view::Action;
use mancala_app::{Panel, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::history::address_with;
use crate::share::has_sheet;
use crate::widgets::{Choice, Sender, button, choices, qr_code, switch};

pub(super) fn share(form: &Form, send: &Sender) -> Html {
    let &Form {
        ref contents,
        content,
        ref about,
        ref fragment,
        shows_code,
        has_record,
        ref report,
        ..
    } = form;
    let choice = |(own, name): &(_, String)| {
        Choice::new(name.clone(), *own == content, ShareInput::Choose(*own))
    };
    let command = |id: &str, input: ShareInput, primary| {
        button(&Action { primary, ..Action::new(t!(id), input) }, send)
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <div>
                { choices("segments", t!("share-subject"), contents.iter().map(choice).collect(), send) }
                <p class="hint">{ about }</p>
            </div>
            <input type="text" readonly=true aria-label={t!("share-link")} value={address_with(fragment)} {onfocus} />
            <div class="actions">
                { has_sheet().then(|| command("share-send", ShareInput::Send(content), true)) }
                { command("share-copy", ShareInput::Copy(content), !has_sheet()) }
            </div>
            { switch(t!("qr-code"), shows_code, ShareInput::ShowCode(!shows_code), send) }
            if shows_code {
                { qr_code(&address_with(fragment)) }
            }
            if has_record {
                <h3>{ t!("share-record") }</h3>
                <div class="actions">
                    { command("share-export", ShareInput::Export, false) }
                    { command("share-copy-record", ShareInput::CopyRecord, false) }
                </div>
                if let Some(warning) = &form.record_warning {
                    <p class="hint">{ warning }</p>
                }
            }
            { button(&Action::new(t!("paper"), Panel::Paper), send) }
            <p class="hint job" role="status">{ report }</p>
        </>
    }
}
