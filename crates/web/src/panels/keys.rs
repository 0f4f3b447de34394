//! The keyboard's commands.

use mancala_app::input::PageInput;
use mancala_app::prefs::Prefs;
use mancala_app::t;
use yew::prelude::*;

use crate::keys::COMMANDS;
use crate::widgets::{Sender, switch};

pub(super) fn keys(prefs: Prefs, send: &Sender) -> Html {
    let named = ["key-arrows", "key-play", "key-cancel", "key-step"]
        .map(|id| (t!(format!("{id}.key")), id));
    let letters = COMMANDS.iter().map(|&(key, id, _)| (key.to_ascii_uppercase(), id));
    let row = |(key, id): (String, &str)| html!(<div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>);
    let toggled = PageInput::Prefs(Prefs { shortcuts: !prefs.shortcuts, ..prefs });
    html! {
        <>
            { switch(t!("settings-shortcuts"), prefs.shortcuts, toggled, send) }
            <dl class="keys">{ named.into_iter().chain(letters).map(row).collect::<Html>() }</dl>
        </>
    }
}
