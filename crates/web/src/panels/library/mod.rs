//! My games: its tabs, and the controls that they share.

mod collections;
mod files;
mod games;
mod record;

use js_sys::Date;
use mancala_app::input::{LibraryInput, Tab};
use mancala_app::library::{LibraryView, List};
use mancala_app::view::Action;
use mancala_app::{Input, t};
use yew::prelude::*;

use crate::icons::Icon;
use crate::widgets::{Choice, Sender, button, choices, pressable};
use files::file_tools;
use games::games;
use record::record;

const TABS: [(Tab, &str); 3] =
    [(Tab::Games, "library-games"), (Tab::Record, "library-record"), (Tab::Files, "library-files")];

pub(super) fn library(view: &LibraryView, send: &Sender) -> Html {
    let open = view.tab;
    let list = view.list.clone();
    let tabs = TABS
        .map(|(tab, id)| Choice::new(t!(id), tab == open, Input::Library(LibraryInput::Tab(tab))));
    let body = match open {
        Tab::Record if list.is_complete => record(&view.record),
        Tab::Record => status(&list),
        Tab::Files if list.name.is_none() => file_tools(view, send),
        _ => games(list, send),
    };
    html!(<>{ choices("segments tabs", t!("library-part"), tabs.into(), send) }{ body }</>)
}

fn command(id: &str, command: LibraryInput, send: &Sender) -> Html {
    button(&Action::new(t!(id), command), send)
}

fn status(list: &List) -> Html {
    let bar = |percent: u8| html!(<progress max="100" value={percent.to_string()} aria-label={list.status.clone()} />);
    html!(<div class="job"><p class="hint" role="status">{ &list.status }</p>{ list.percent.map(bar).unwrap_or_default() }</div>)
}

/// The arrow that shows or hides what else can be done with the row that has this title.
fn disclosure(title: &str, is_open: bool, input: Input, send: &Sender) -> Html {
    let (class, expanded) = if is_open { ("round refuge", "true") } else { ("round", "false") };
    html! {
        <button type="button" {class} aria-label={t!("library-options", title = title)} aria-expanded={expanded} onclick={send.on(Some(input))}>
            { Icon::MORE.html() }
        </button>
    }
}

/// What stands in place of a row that has been deleted. If it `was_selected`, the button that
/// deleted it is gone, so the focus comes here and the news is read out.
fn undo(news: &str, was_selected: bool, input: Input, send: &Sender) -> Html {
    let class = if was_selected { "button refuge" } else { "button" };
    let label = html!(<><span class="spoken">{ news }{ ". " }</span>{ t!("undo") }</>);
    html!(<><p class="hint" aria-hidden="true">{ news }</p>{ pressable(class, label, Some(input), send) }</>)
}

fn date(ms: u64) -> String {
    // Browsers cannot write a date in every one of our languages.
    let date = Date::new(&(ms as f64).into());
    t!("date", day = date.get_date(), month = date.get_month() + 1, year = date.get_full_year())
}
