//! A link to what is on the board, or its record.

use mancala_app::input::{Content, ShareInput};
use mancala_app::share::Form;
use mancala_app::view::Action;
use mancala_app::{Panel, t};
use yew::prelude::*;

use crate::history::address_with;
use crate::share::has_sheet;
use crate::widgets::{Choice, Sender, button, buttons, choices, qr_code, select_all, switch};

pub(super) fn share(form: &Form, send: &Sender) -> Html {
    let &Form { content, shows_code, .. } = form;
    let choice = |(own, name): &(_, String)| {
        Choice::new(name.clone(), *own == content, ShareInput::Choose(*own))
    };
    html! {
        <>
            <div>
                { choices("segments", t!("share-subject"), form.contents.iter().map(choice).collect(), send) }
                <p class="hint">{ &form.about }</p>
            </div>
            { link_field(&form.fragment) }
            <div class="actions">
                { send_and_copy(content, send) }
            </div>
            { switch(t!("qr-code"), shows_code, ShareInput::ShowCode(!shows_code), send) }
            if shows_code {
                { qr_code(&address_with(&form.fragment)) }
            }
            if form.has_record {
                <h3>{ t!("share-record") }</h3>
                <div class="actions">
                    { button(&Action::new(t!("share-export"), ShareInput::Export), send) }
                    { button(&Action::new(t!("share-copy-record"), ShareInput::CopyRecord), send) }
                </div>
                if let Some(warning) = &form.record_warning {
                    <p class="hint">{ warning }</p>
                }
            }
            { button(&Action::new(t!("paper"), Panel::Paper), send) }
            <p class="hint job" role="status">{ &form.report }</p>
        </>
    }
}

/// A link, in a field from which it can be copied by hand.
pub(super) fn link_field(fragment: &str) -> Html {
    html!(<input type="text" readonly=true aria-label={t!("share-link")} value={address_with(fragment)} onfocus={select_all} />)
}

/// The buttons that pass a link on. Without a share sheet there is only the one that copies it.
pub(super) fn send_and_copy(content: Content, send: &Sender) -> Html {
    let copy = Action::new(t!("share-copy"), ShareInput::Copy(content));
    if has_sheet() {
        buttons(&[Action::primary(t!("share-send"), ShareInput::Send(content)), copy], send)
    } else {
        button(&Action { primary: true, ..copy }, send)
    }
}
