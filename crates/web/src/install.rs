//! Taking the game along: installing the page, its one-file edition, and whether it is ready for
//! use offline.

use gloo_utils::window;
use js_sys::{Function, Reflect};
use mancala_app::input::StackInput;
use mancala_app::t;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use crate::edition::Edition;
use crate::icons::Icon;
use crate::widgets::Sender;
use crate::{files, update};

const ONE_FILE: &str = "mancala.html";

/// Where `www/boot.js` keeps the browser's offer to install the page.
const OFFER: &str = "installOffer";

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Has the browser ask whether to install the page. An offer is good only once.
fn take_offer() {
    let offer = property(&window(), OFFER);
    let _ = Reflect::set(&window(), &OFFER.into(), &JsValue::UNDEFINED);
    if let Some(prompt) = property(&offer, "prompt").dyn_ref::<Function>() {
        let _ = prompt.call0(&offer);
    }
}

/// A button that installs the page, where the browser allows one.
pub(crate) fn button(send: &Sender) -> Html {
    if property(&window(), OFFER).is_undefined() {
        return Html::default();
    }
    let onclick = send.with_some(|_| {
        take_offer();
        Some(StackInput::ClosePanels.into())
    });
    html!(<button type="button" class="row" {onclick}>{ Icon::INSTALL.html() }{ t!("install") }</button>)
}

/// A link that downloads the one-file edition, unless this is it.
pub(crate) fn one_file(send: &Sender) -> Html {
    if Edition::current() != Edition::Site {
        return Html::default();
    }
    let send = send.clone();
    let onclick = move |click: MouseEvent| {
        click.prevent_default();
        files::download_from_site(ONE_FILE, &send);
    };
    html!(<a class="row" href={ONE_FILE} download={ONE_FILE} {onclick}>{ Icon::DOWNLOAD.html() }{ t!("one-file") }</a>)
}

/// Says that a connection is no longer needed, once that is so.
pub(crate) fn note() -> Html {
    if !update::is_stored() {
        return Html::default();
    }
    // Only Safari has this property, and it makes no offer. A Mac has no Home Screen, or touch.
    let navigator = window().navigator();
    let by_hand =
        property(&navigator, "standalone") == JsValue::FALSE && navigator.max_touch_points() > 0;
    let text = t!(if by_hand { "offline-ready.by-hand" } else { "offline-ready" });
    html!(<p class="hint ready">{ Icon::DONE.html() }{ text }</p>)
}
