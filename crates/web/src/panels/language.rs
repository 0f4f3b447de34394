//! The choice of a language.

use mancala_app::input::PageInput;
use mancala_app::{Panel, t, text};
use yew::prelude::*;

use crate::icons::Icon;
use crate::language;
use crate::widgets::{Sender, pressable};

/// The menu's way to the panel. A globe and a few names show it to those who cannot read its label.
pub(super) fn menu_row(send: &Sender) -> Html {
    let others = language::all().into_iter().filter(|(tag, _)| *tag != text::language());
    let names = others.map(|(tag, name)| html!(<span lang={tag}>{ name }</span>));
    let content = html! {
        <>
            { Icon::GLOBE.html() }
            <span>{ t!("language") }</span>
            <small class="other-languages" aria-hidden="true">{ names.collect::<Html>() }</small>
        </>
    };
    pressable("row", content, Some(Panel::Language.into()), send)
}

pub(super) fn panel(send: &Sender) -> Html {
    let button = |(tag, name): (String, String)| {
        let current = (tag == text::language()).then_some("true");
        let onclick =
            send.on(Some(PageInput::Language { tag: tag.clone(), is_chosen: true }.into()));
        html!(<button type="button" class="button" lang={tag} aria-current={current} {onclick}>{ name }</button>)
    };
    html! {
        <>
            <div class="languages">{ language::all().into_iter().map(button).collect::<Html>() }</div>
            <p class="hint">{ t!("language-note") }</p>
        </>
    }
}
