//! My games: the list, the record, and files.

use js_sys::Date;
use mancala_app::input::{LibraryInput, Tab};
use mancala_app::library::{LibraryView, List, Miniature, RecordTable, Row, Tally};
use mancala_app::text::facts;
use mancala_app::view::Action;
use mancala_app::{Input, t};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::collections::collections;
use crate::files;
use crate::icons::Icon;
use crate::widgets::{Choice, Sender, button, choices, labelled, pressable, value_of};

const TABS: [(Tab, &str); 3] =
    [(Tab::Games, "library-games"), (Tab::Record, "library-record"), (Tab::Files, "library-files")];

pub(super) fn library(view: &LibraryView, send: &Sender) -> Html {
    let (open, list) = (view.tab, view.list.clone());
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

fn games(list: List, send: &Sender) -> Html {
    let heading = list.name.as_ref().map(|name| {
        let close = Some(Input::Library(LibraryInput::CloseFile));
        html!(<div class="file"><h3>{ name }</h3>{ labelled("round", Icon::CLOSE, t!("import-close"), close, send) }</div>)
    });
    let search = list.query.clone().map(|query| {
        let oninput = send.with(|event: InputEvent| Input::Library(LibraryInput::Search(value_of(&event))));
        // A render can lag behind the keys, so it must not set the text. Each list has its own field.
        let key = list.name.clone().unwrap_or_default();
        Html::from_iter([html!(<input {key} type="search" aria-label={t!("library-search")} placeholder={t!("library-search")} ~defaultValue={query} {oninput} />)])
    });
    html! {
        <>
            { heading.unwrap_or_default() }
            { search.unwrap_or_default() }
            { status(&list) }
            <div class="actions">{ list.actions.iter().map(|action| button(action, send)).collect::<Html>() }</div>
            <ul class="kept">{ list.rows.into_iter().map(|own| row(own, send)).collect::<Html>() }</ul>
            { if list.more { command("library-more", LibraryInput::More, send) } else { Html::default() } }
            if let Some(Action { label, input, .. }) = list.explore {
                { labelled("row quiet", Icon::ANALYSE, label, input, send) }
            }
            if let Some(Action { label, input, .. }) = list.export {
                { labelled("row quiet", Icon::DOWNLOAD, label, input, send) }
            }
        </>
    }
}

fn row(row: Row, send: &Sender) -> Html {
    let body = if row.deleted {
        let news = t!("library-deleted", title = &row.heading);
        undo(&news, row.title.is_some(), LibraryInput::Undelete(row.id.clone()).into(), send)
    } else {
        let date = row.updated.map(date);
        let words = html! {
            <>
                <b>{ &row.heading }</b>
                if let Some(standing) = &row.standing {
                    { miniature(&standing.board) }
                    <span class="points" aria-hidden="true">{ &standing.score }</span>
                    <span class="spoken">{ &standing.spoken }</span>
                }
                <span class="detail">{ facts([row.detail.clone()].into_iter().chain(date)) }</span>
                <span class="faults">{ &row.faults }</span>
            </>
        };
        let options = row.updated.map(|_| options(&row, send));
        html!(<>{ pressable("words", words, row.open.clone(), send) }{ options }</>)
    };
    html!(<li key={row.id} aria-current={row.current.then_some("true")}>{ body }</li>)
}

fn miniature(board: &Miniature) -> Html {
    let class = classes!("miniature", board.is_turned.then_some("turned"));
    html! {
        <svg {class} viewBox={board.frame.clone()} aria-hidden="true">
            <path d={board.slab.clone()} fill={board.colour.clone()} />
            <path d={board.bowls.clone()} class="bowls" />
            <path d={board.heaps.clone()} class="heaps" />
        </svg>
    }
}

/// The button that shows what else can be done with a game, and those things.
fn options(row: &Row, send: &Sender) -> Html {
    let id = || row.id.clone();
    let open = row.title.clone().map(|title| {
        let own = id();
        let onchange = send.with_some(move |event: Event| {
            Some(Input::Library(LibraryInput::Rename { id: own.clone(), title: value_of(&event) }))
        });
        html! {
            <div class="actions">
                <input type="text" maxlength="200" aria-label={t!("library-title")} placeholder={t!("library-title")} ~defaultValue={title} {onchange} />
                { button(&Action::primary(t!("library-review"), LibraryInput::Review(id())), send) }
                { command("library-export", LibraryInput::Export(id()), send) }
                { command("library-delete", LibraryInput::Delete(id()), send) }
            </div>
        }
    });
    let arrow = disclosure(&row.heading, open.is_some(), LibraryInput::Select(id()).into(), send);
    html!(<>{ arrow }{ open.unwrap_or_default() }</>)
}

/// The arrow that shows or hides what else can be done with the row that has this title.
pub(super) fn disclosure(title: &str, is_open: bool, input: Input, send: &Sender) -> Html {
    let (class, expanded) = if is_open { ("round refuge", "true") } else { ("round", "false") };
    html! {
        <button type="button" {class} aria-label={t!("library-options", title = title)} aria-expanded={expanded} onclick={send.on(Some(input))}>
            { Icon::MORE.html() }
        </button>
    }
}

/// What stands in place of a row that has been deleted. If it `was_selected`, the button that
/// deleted it is gone, so the focus comes here and the news is read out.
pub(super) fn undo(news: &str, was_selected: bool, input: Input, send: &Sender) -> Html {
    let class = if was_selected { "button refuge" } else { "button" };
    let label = html!(<><span class="spoken">{ news }{ ". " }</span>{ t!("undo") }</>);
    html!(<><p class="hint" aria-hidden="true">{ news }</p>{ pressable(class, label, Some(input), send) }</>)
}

pub(super) fn date(ms: u64) -> String {
    // Browsers cannot write a date in every one of our languages.
    let date = Date::new(&(ms as f64).into());
    t!("date", day = date.get_date(), month = date.get_month() + 1, year = date.get_full_year())
}

fn record(tables: &[RecordTable]) -> Html {
    match tables {
        [] => html!(<p class="hint">{ t!("library-no-record") }</p>),
        _ => tables.iter().map(record_table).collect(),
    }
}

fn record_table(RecordTable { heading, tallies }: &RecordTable) -> Html {
    let head = |text: String| html!(<th>{ text }</th>);
    let heads =
        ["library-game", "library-opponent", "library-wins", "library-draws", "library-losses"];
    let line = |Tally { game, opponent, counts }: &Tally| {
        let cells = [opponent.clone()].into_iter().chain(counts.map(|count| count.to_string()));
        html!(<tr>{ head(game.clone()) }{ cells.map(|cell| html!(<td>{ cell }</td>)).collect::<Html>() }</tr>)
    };
    html! {
        <table class="record">
            <caption>{ heading }</caption>
            <thead><tr>{ heads.iter().map(|id| head(t!(id))).collect::<Html>() }</tr></thead>
            <tbody>{ tallies.iter().map(line).collect::<Html>() }</tbody>
        </table>
    }
}

/// A button that asks for a file. Its content tells what it is, so any file is welcome.
fn picker(label: String, send: &Sender) -> Html {
    let send = send.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        input
            .files()
            .and_then(|all| all.get(0))
            .into_iter()
            .for_each(|file| files::open(file, 0, &send));
        // The same file can then be chosen again.
        input.set_value("");
    };
    html!(<label class="button picker">{ label }<input type="file" {onchange} /></label>)
}

fn file_tools(view: &LibraryView, send: &Sender) -> Html {
    let field = NodeRef::default();
    let pasted = field.clone();
    let onclick = send.with_some(move |_: MouseEvent| {
        let text = pasted.cast::<HtmlTextAreaElement>()?.value();
        Some(LibraryInput::Text { name: None, text }.into())
    });
    let heading = |id: &str| html!(<div><h3>{ t!(id) }</h3><p class="hint">{ t!(format!("{id}-about")) }</p></div>);
    html! {
        <>
            { heading("import") }
            <textarea ref={field} rows="2" spellcheck="false" aria-label={t!("import-paste")} placeholder={t!("import-paste")} />
            <div class="actions">
                { picker(t!("import-pick"), send) }
                <button type="button" class="button" {onclick}>{ t!("import-open-pasted") }</button>
            </div>
            { collections(&view.collections, send) }
            { heading("backup") }
            <div class="actions">
                { command("backup-write", LibraryInput::BackUp, send) }
                { picker(t!("backup-restore"), send) }
            </div>
            { status(&view.list) }
        </>
    }
}
