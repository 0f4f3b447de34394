//! An online game's reactions, links and relays.

use mancala_app::input::OnlineInput;
use mancala_app::online::Form;
use mancala_app::t;
use yew::prelude::*;

use crate::history::address_with;
use crate::icons::Icon;
use crate::widgets::{Sender, button, buttons, qr_code, select_all, value_of};

/// The invitation as a QR code and as text. Only one on the page is `marked` for other programs.
pub(crate) fn link(fragment: &str, marked: bool) -> Html {
    let address = address_with(fragment);
    let mark = marked.then(|| address.clone());
    html! {
        <>
            { qr_code(&address) }
            <input type="text" readonly=true aria-label={t!("online-link")} data-invite={mark} value={address} onfocus={select_all} />
        </>
    }
}

pub(super) fn online(form: &Form, has_card: bool, send: &Sender) -> Html {
    let link_part = form.invitation.as_ref().map(|fragment| {
        html! {
            <>
                if form.has_free_seat {
                    <p class="hint">{ t!("online-send-about") }</p>
                }
                { link(fragment, !has_card) }
            </>
        }
    });
    let is_about_link = form.reactions.is_empty() && !form.is_about_relays;
    html! {
        <>
            if !form.reactions.is_empty() {
                <div class="reactions" role="group" aria-label={t!("online-reactions")}>{ buttons(&form.reactions, send) }</div>
            }
            if let Some(contents) = link_part {
                { fold(t!("online-link"), is_about_link, contents) }
            }
            { fold(t!("online-relays"), form.is_about_relays, relays(form, send)) }
        </>
    }
}

/// A part of the panel that is shown only when it is needed or asked for.
fn fold(title: String, open: bool, contents: Html) -> Html {
    html! {
        <details class="fold" {open}>
            <summary>{ title }{ Icon::MORE.html() }</summary>
            <div class="online-part">{ contents }</div>
        </details>
    }
}

fn relays(form: &Form, send: &Sender) -> Html {
    let relay = |(address, health): &(String, String)| html!(<div><dt>{ address }</dt><dd>{ health }</dd></div>);
    let oninput =
        send.with_some(|event: InputEvent| Some(OnlineInput::TypeRelays(value_of(&event)).into()));
    html! {
        <>
            if !form.status.is_empty() {
                <p class="hint">{ &form.status }</p>
            }
            if !form.relays.is_empty() {
                <dl class="relays">{ form.relays.iter().map(relay).collect::<Html>() }</dl>
                <div class="actions">{ buttons(&form.remedies, send) }</div>
            }
            <textarea
                rows="5"
                spellcheck="false"
                autocapitalize="off"
                aria-label={t!("online-relays-field")}
                ~defaultValue={form.typed_relays.clone()}
                {oninput}
            />
            if let Some(action) = &form.use_relays {
                { button(action, send) }
            }
            <p class="hint">{ t!("online-relays-about") }{ " " }{ t!("online-privacy") }</p>
        </>
    }
}
