//! The menu.

use mancala_app::input::{LibraryInput, PuzzleInput, StackInput, Tab};
use mancala_app::view::Menu;
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::edition::Edition;
use crate::icons::Icon;
use crate::widgets::{Sender, buttons, labelled};
use crate::{files, install};

const ONE_FILE: &str = "mancala.html";

type Item = (Icon, &'static str, Input);

const PLAY: &[Item] = &[
    (Icon::NEW, "new-game", Input::Stack(StackInput::Show(Panel::NewGame))),
    (Icon::HOUSE, "house-rules", Input::Stack(StackInput::Show(Panel::HouseRules))),
    (Icon::RULES, "rules", Input::Stack(StackInput::Show(Panel::Rules))),
    (Icon::FLAG, "review", Input::Stack(StackInput::Review)),
    (Icon::ANALYSE, "analyse", Input::Stack(StackInput::Analyse)),
    (Icon::EDIT, "editor", Input::Stack(StackInput::Edit)),
    (Icon::GAMES, "library", Input::Library(LibraryInput::Tab(Tab::Games))),
    (Icon::SHARE, "share", Input::Stack(StackInput::Show(Panel::Share))),
    (Icon::FOLDER, "library-files-menu", Input::Library(LibraryInput::Tab(Tab::Files))),
];

const DEVICE: &[Item] = &[
    (Icon::FLIP, "flip", Input::Stack(StackInput::Flip)),
    (Icon::SETTINGS, "settings", Input::Stack(StackInput::Show(Panel::Settings))),
    (Icon::KEYS, "keys", Input::Stack(StackInput::Show(Panel::Keys))),
];

pub(super) fn menu(menu: &Menu, send: &Sender) -> Html {
    let items = |class, items: &[Item]| -> Html {
        let button = |(icon, label, input): &Item| {
            labelled(class, *icon, t!(label), Some(input.clone()), send)
        };
        items.iter().map(button).collect()
    };
    let one_file = (Edition::current() == Edition::Site).then(|| {
        let send = send.clone();
        let onclick = move |click: MouseEvent| {
            click.prevent_default();
            files::download_from_site(ONE_FILE, &send);
        };
        html!(<a class="row" href={ONE_FILE} download={ONE_FILE} {onclick}>{ Icon::DOWNLOAD.html() }{ t!("one-file") }</a>)
    });
    let names = menu
        .has_names
        .then(|| labelled("row", Icon::PERSON, t!("names"), Some(Panel::Names.into()), send));
    let homework = menu.has_homework.then(|| {
        labelled(
            "row",
            Icon::LEARN,
            t!("homework-set"),
            Some(PuzzleInput::SetHomework.into()),
            send,
        )
    });
    html! {
        <>
            { super::language::menu_row(send) }
            <div class="tiles">{ items("tile", PLAY) }</div>
            if !menu.endings.is_empty() {
                <div class="actions endings">
                    { buttons(&menu.endings, send) }
                </div>
            }
            <div class="rows">{ names }{ homework }{ items("row", DEVICE) }{ install::button(send) }{ one_file }</div>
            { install::note() }
        </>
    }
}
