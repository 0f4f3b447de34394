//! The menu, and the list of keys.

use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::icons::Icon;
use crate::keys::COMMANDS;
use crate::widgets::{Sender, labelled};

const ITEMS: &[(Icon, &str, Input)] = &[
    (Icon::NEW, "new-game", Input::Show(Some(Panel::NewGame))),
    (Icon::FLIP, "flip", Input::Flip),
    (Icon::SOUND, "read-board", Input::ReadBoard),
    (Icon::SETTINGS, "settings", Input::Show(Some(Panel::Settings))),
    (Icon::KEYS, "keys", Input::Show(Some(Panel::Keys))),
];

pub(super) fn menu(send: &Sender) -> Html {
    let item = |(icon, label, input): &(_, &str, Input)| {
        labelled("row", *icon, t!(label), Some(input.clone()), send)
    };
    html!(<div class="rows">{ ITEMS.iter().map(item).collect::<Html>() }</div>)
}

pub(super) fn keys() -> Html {
    let named = ["key-arrows", "key-play", "key-cancel"].map(|id| (t!(format!("{id}.key")), id));
    let letters = COMMANDS.iter().map(|&(key, id, _)| (key.to_ascii_uppercase(), id));
    let row = |(key, id): (String, &str)| html!(<div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>);
    html!(<dl class="keys">{ named.into_iter().chain(letters).map(row).collect::<Html>() }</dl>)
}
