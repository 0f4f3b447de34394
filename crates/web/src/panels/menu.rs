//! The menu.

use mancala_app::input::{LibraryInput, PuzzleInput, StackInput, Tab};
use mancala_app::view::Menu;
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::icons::Icon;
use crate::install;
use crate::widgets::{Sender, buttons, labelled};

pub(super) fn menu(menu: &Menu, send: &Sender) -> Html {
    let tile = |icon, id: &str, input: Input| labelled("tile", icon, t!(id), Some(input), send);
    let row = |icon, id: &str, input: Input| labelled("row", icon, t!(id), Some(input), send);
    html! {
        <>
            { super::language::menu_row(send) }
            <div class="tiles">
                { tile(Icon::NEW, "new-game", Panel::NewGame.into()) }
                { tile(Icon::GAMES, "library", LibraryInput::Tab(Tab::Games).into()) }
                { tile(Icon::SHARE, "share", Panel::Share.into()) }
                { tile(Icon::RULES, "rules", Panel::Rules.into()) }
                if menu.has_review {
                    { tile(Icon::FLAG, "review", StackInput::Review.into()) }
                } else {
                    { tile(Icon::ANALYSE, "analyse", StackInput::Analyse.into()) }
                }
                { tile(Icon::EDIT, "editor", StackInput::Edit.into()) }
            </div>
            if !menu.endings.is_empty() {
                <div class="actions endings">
                    { buttons(&menu.endings, send) }
                </div>
            }
            <div class="rows">
                if menu.has_names {
                    { row(Icon::PERSON, "names", Panel::Names.into()) }
                }
                if menu.has_homework {
                    { row(Icon::LEARN, "homework-set", PuzzleInput::SetHomework.into()) }
                }
                { row(Icon::FLIP, "flip", StackInput::Flip.into()) }
                { row(Icon::SETTINGS, "settings", Panel::Settings.into()) }
                { install::button(send) }
            </div>
            { install::note() }
        </>
    }
}
