//! The keyboard's commands.

use mancala_app::t;
use yew::prelude::*;

use crate::keys::COMMANDS;

pub(super) fn keys() -> Html {
    let named = ["key-arrows", "key-play", "key-cancel", "key-step"]
        .map(|id| (t!(format!("{id}.key")), id));
    let letters = COMMANDS.iter().map(|&(key, id, _)| (key.to_ascii_uppercase(), id));
    let row = |(key, id): (String, &str)| html!(<div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>);
    html!(<dl class="keys">{ named.into_iter().chain(letters).map(row).collect::<Html>() }</dl>)
}
