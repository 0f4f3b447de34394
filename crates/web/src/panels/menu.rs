//! The menu, and the list of keys.

use mancala_app::library::{Command, Tab};
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::edition::Edition;
use crate::icons::Icon;
use crate::install;
use crate::keys::COMMANDS;
use crate::widgets::{Sender, labelled};

type Item = (Icon, &'static str, Input);

const PLAY: &[Item] = &[
    (Icon::NEW, "new-game", Input::Show(Some(Panel::NewGame))),
    (Icon::HOUSE, "house-rules", Input::Show(Some(Panel::HouseRules))),
    (Icon::RULES, "rules", Input::Show(Some(Panel::Rules))),
    (Icon::FLAG, "review", Input::Review),
    (Icon::ANALYSE, "analyse", Input::Analyse),
    (Icon::EDIT, "editor", Input::SetUpPosition),
    (Icon::GAMES, "library", Input::Library(Command::Tab(Tab::Games))),
    (Icon::SHARE, "share", Input::Show(Some(Panel::Share))),
    (Icon::FOLDER, "library-files-menu", Input::Library(Command::Tab(Tab::Files))),
];

const DEVICE: &[Item] = &[
    (Icon::FLIP, "flip", Input::Flip),
    (Icon::SETTINGS, "settings", Input::Show(Some(Panel::Settings))),
    (Icon::KEYS, "keys", Input::Show(Some(Panel::Keys))),
];

pub(super) fn menu(send: &Sender) -> Html {
    let buttons = |class, items: &[Item]| -> Html {
        let button = |(icon, label, input): &Item| {
            labelled(class, *icon, t!(label), Some(input.clone()), send)
        };
        items.iter().map(button).collect()
    };
    let one_file = (Edition::current() == Edition::Site).then(|| {
        html!(<a class="row" href="mancala.html" download="mancala.html">{ Icon::DOWNLOAD.html() }{ t!("one-file") }</a>)
    });
    html! {
        <>
            <div class="tiles">{ buttons("tile", PLAY) }</div>
            <div class="rows">{ buttons("row", DEVICE) }{ install::button(send) }{ one_file }</div>
            { install::note() }
        </>
    }
}

pub(super) fn keys() -> Html {
    let named = ["key-arrows", "key-play", "key-cancel", "key-step"]
        .map(|id| (t!(format!("{id}.key")), id));
    let letters = COMMANDS.iter().map(|&(key, id, _)| (key.to_ascii_uppercase(), id));
    let row = |(key, id): (String, &str)| html!(<div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>);
    html!(<dl class="keys">{ named.into_iter().chain(letters).map(row).collect::<Html>() }</dl>)
}
