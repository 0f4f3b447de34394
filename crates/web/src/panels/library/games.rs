//! A list of games: the device's own, or those of a file.

use mancala_app::input::LibraryInput;
use mancala_app::library::{List, Miniature, Row};
use mancala_app::text::facts;
use mancala_app::view::Action;
use mancala_app::{Input, t};
use yew::prelude::*;

use super::{command, date, disclosure, status, undo};
use crate::icons::Icon;
use crate::widgets::{Sender, button, buttons, labelled, pressable, value_of};

pub(super) fn games(list: List, send: &Sender) -> Html {
    let heading = list.name.as_ref().map(|name| {
        let close = Some(Input::Library(LibraryInput::CloseFile));
        html!(<div class="file"><h3>{ name }</h3>{ labelled("round", Icon::CLOSE, t!("import-close"), close, send) }</div>)
    });
    let search = list.query.clone().map(|query| {
        let oninput = send.with(|event: InputEvent| Input::Library(LibraryInput::Search(value_of(&event))));
        // A render can lag behind typing, so it must not set the text. Each list has its own field.
        let key = list.name.clone().unwrap_or_default();
        Html::from_iter([html!(<input {key} type="search" aria-label={t!("library-search")} placeholder={t!("library-search")} ~defaultValue={query} {oninput} />)])
    });
    html! {
        <>
            { heading.unwrap_or_default() }
            { search.unwrap_or_default() }
            { status(&list) }
            <div class="actions">{ buttons(&list.actions, send) }</div>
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
                if let Some(snapshot) = &row.snapshot {
                    { miniature(&snapshot.board) }
                    <span class="points" aria-hidden="true">{ &snapshot.score }</span>
                    <span class="spoken">{ &snapshot.spoken }</span>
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
