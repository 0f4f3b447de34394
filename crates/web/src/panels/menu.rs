//! The menu, and the list of keys.

use mancala_app::library::{Command, Tab};
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::edition::Edition;
use crate::icons::Icon;
use crate::keys::COMMANDS;
use crate::widgets::{Sender, labelled};

const ITEMS: &[(Icon, &str, Input)] = &[
    (Icon::NEW, "new-game", Input::Show(Some(Panel::NewGame))),
    (Icon::RULES, "rules", Input::Show(Some(Panel::Rules))),
    (Icon::HOUSE, "house-rules", Input::Show(Some(Panel::HouseRules))),
    (Icon::ANALYSE, "analyse", Input::Analyse),
    (Icon::EDIT, "editor", Input::SetUpPosition),
    (Icon::GAMES, "library", Input::Library(Command::Tab(Tab::Games))),
    (Icon::SHARE, "share", Input::Show(Some(Panel::Share))),
    (Icon::FOLDER, "library-files-menu", Input::Library(Command::Tab(Tab::Files))),
    (Icon::FLIP, "flip", Input::Flip),
    (Icon::SOUND, "read-board", Input::ReadBoard),
    (Icon::SETTINGS, "settings", Input::Show(Some(Panel::Settings))),
    (Icon::KEYS, "keys", Input::Show(Some(Panel::Keys))),
];

pub(super) fn menu(send: &Sender) -> Html {
    let item = |(icon, label, input): &(_, &str, Input)| {
        labelled("row", *icon, t!(label), Some(input.clone()), send)
    };
    let one_file = (Edition::current() == Edition::Site).then(|| {
        html!(<a class="row" href="mancala.html" download="mancala.html">{ Icon::DOWNLOAD.html() }{ t!("one-file") }</a>)
    });
    html!(<div class="rows">{ ITEMS.iter().map(item).collect::<Html>() }{ one_file }</div>)
}

pub(super) fn keys() -> Html {
    let named = ["key-arrows", "key-play", "key-cancel"].map(|id| (t!(format!("{id}.key")), id));
    let letters = COMMANDS.iter().map(|&(key, id, _)| (key.to_ascii_uppercase(), id));
    let row = |(key, id): (String, &str)| html!(<div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>);
    html!(<dl class="keys">{ named.into_iter().chain(letters).map(row).collect::<Html>() }</dl>)
}
