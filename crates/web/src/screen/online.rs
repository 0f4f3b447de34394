//! What an online game adds to the screen: its invitation, and reactions.

use mancala_app::input::{OnlineInput, PlayInput};
use mancala_app::online::{Invitation, Overlay};
use mancala_app::{Panel, t};
use yew::prelude::*;

use crate::icons::Icon;
use crate::panels::{names, online::link};
use crate::widgets::{Sender, buttons, labelled};

#[inline(never)]
pub(super) fn overlay(overlay: &Overlay, send: &Sender) -> Html {
    // The key makes a new element for each reaction, which starts its animation again.
    let reaction = overlay.reaction.iter().map(
        |(number, text)| html!(<p key={*number} class="reaction" aria-hidden="true">{ text }</p>),
    );
    html! {
        <>
            if let Some(contents) = &overlay.invitation {
                { invitation(contents, send) }
            }
            { Vec::from_iter(reaction) }
        </>
    }
}

/// It has the place of the hint, which an online game lacks.
#[inline(never)]
pub(super) fn tool(overlay: &Overlay, send: &Sender) -> Html {
    let class = if overlay.is_troubled { "tool troubled" } else { "tool" };
    labelled(class, Icon::SPEECH, t!("against-online"), Some(Panel::Online.into()), send)
}

fn invitation(invitation: &Invitation, send: &Sender) -> Html {
    let Invitation { headline, terms, names, about, fragment, actions } = invitation;
    html! {
        <section class="card invitation" aria-labelledby="invitation">
            <h2 id="invitation">{ headline }</h2>
            if let Some(terms) = terms {
                <p class="terms">{ terms }</p>
            }
            if !names.is_empty() {
                { names::fields(names, |place, name| PlayInput::Name(place, name).into(), send) }
            }
            if let Some(fragment) = fragment {
                { link(fragment, true) }
            }
            <p class="hint">{ about }</p>
            <div class="actions">{ buttons(actions, send) }</div>
            if fragment.is_some() {
                { labelled("round", Icon::CLOSE, t!("close"), Some(OnlineInput::PutAside.into()), send) }
            }
        </section>
    }
}
