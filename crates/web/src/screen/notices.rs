//! Refusals, faults and the offer of a new version.

use mancala_app::input::PageInput;
use mancala_app::t;
use mancala_app::view::Notice;
use yew::prelude::*;

use crate::icons::Icon;
use crate::update::Update;
use crate::widgets::{Sender, buttons, labelled};

pub(crate) fn notice(notice: Option<&Notice>, send: &Sender) -> Html {
    let Some(notice) = notice else { return Html::default() };
    html! {
        <div class="notice fault">
            <p role="alert">{ &notice.text }</p>
            { labelled("round", Icon::CLOSE, t!("dismiss"), Some(PageInput::Dismiss.into()), send) }
            { buttons(&notice.actions, send) }
        </div>
    }
}

pub(crate) fn update_offer(update: Update, later: Callback<MouseEvent>) -> Html {
    html! {
        <div class="notice">
            <p>{ t!("update-ready") }</p>
            <button type="button" class="button" onclick={later}>{ t!("update-later") }</button>
            <button type="button" class="button primary" onclick={move |_| update.apply()}>
                { t!("update") }
            </button>
        </div>
    }
}
