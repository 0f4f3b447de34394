//! The list of moves. Pressing one goes to the position after it.

use std::rc::Rc;

use mancala_app::input::TableInput;
use mancala_app::t;
use mancala_app::view::move_list::{Entry, Line, MoveList};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::widgets::Sender;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) list: Rc<MoveList>,
    pub(crate) send: Sender,
}

/// A component, so that a long game is not drawn again each time the pointer moves.
#[component]
pub(crate) fn Moves(Props { list, send }: &Props) -> Html {
    let scroller = use_node_ref();
    use_effect({
        let scroller = scroller.clone();
        move || scroller.cast::<Element>().iter().for_each(reveal_current)
    });
    // The list shrinks when a result or the key moves appear above it.
    use_effect_with(scroller.clone(), |scroller| {
        let scroller = scroller.cast::<Element>().expect_throw("it has been rendered");
        let resized = Closure::<dyn Fn()>::new({
            let scroller = scroller.clone();
            move || reveal_current(&scroller)
        });
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&scroller);
        move || {
            observer.disconnect();
            drop(resized);
        }
    });
    let onclick = send.with_some(|click: MouseEvent| {
        let button = click.target()?.unchecked_into::<Element>().closest("[data-ply]").ok()??;
        Some(TableInput::GoTo(button.get_attribute("data-ply")?.parse().ok()?).into())
    });
    // The list is one tab stop, and the arrows step through it.
    let (played, last) = (list.played, list.total());
    let onkeydown = send.with_some(move |key: KeyboardEvent| {
        let input = match key.key().as_str() {
            "ArrowUp" | "ArrowLeft" => TableInput::GoTo(played.checked_sub(1)?),
            "ArrowDown" | "ArrowRight" if played < last => TableInput::GoTo(played + 1),
            "Home" => TableInput::GoTo(0),
            "End" => TableInput::GoTo(last),
            _ => return None,
        };
        key.prevent_default();
        Some(input.into())
    });
    html! {
        <div class="moves" data-repeats="" ref={scroller} tabindex="0" role="group" aria-label={t!("moves-help")} {onclick} {onkeydown}>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="spoken">{ t!("move-number") }</span></th>
                        { list.players.iter().map(|name| html!(<th scope="col">{ name }</th>)).collect::<Html>() }
                    </tr>
                </thead>
                <tbody>{ list.lines.iter().map(|each| line(each, played)).collect::<Html>() }</tbody>
            </table>
            if list.lines.is_empty() {
                <p class="hint">{ t!("moves-none") }</p>
            }
        </div>
    }
}

fn line(line: &Line, played: usize) -> Html {
    // A line does not change with how far beyond it the board is.
    let mut plies = line.turns.iter().flatten().map(|entry| entry.ply);
    let first = plies.next().unwrap_or(1);
    let played = played.clamp(first - 1, plies.max().unwrap_or(first) + 1);
    html!(<Row line={line.clone()} {played} />)
}

#[derive(Properties, PartialEq)]
struct RowProps {
    line: Line,
    played: usize,
}

/// A component, so that a move redraws one line of a long game and not all of them.
#[component]
fn Row(&RowProps { ref line, played }: &RowProps) -> Html {
    let turn = |moves: &Vec<Entry>| html!(<td>{ moves.iter().map(|each| entry(each, played)).collect::<Html>() }</td>);
    html! {
        <>
            if let Some(heading) = &line.heading {
                <tr><th colspan="3" scope="colgroup" class="heading">{ heading }</th></tr>
            }
            <tr><th scope="row">{ line.number }</th>{ line.turns.iter().map(turn).collect::<Html>() }</tr>
        </>
    }
}

fn entry(entry: &Entry, played: usize) -> Html {
    html! {
        <button
            type="button"
            tabindex="-1"
            class={(entry.ply > played).then_some("undone")}
            data-ply={entry.ply.to_string()}
            aria-current={(entry.ply == played).then_some("true")}
        >
            { &entry.text }
            if entry.gain > 0 {
                <small>{ format!("+{}", entry.gain) }</small>
            }
        </button>
    }
}

/// Scrolls the list, and nothing around it, to the move on the board.
fn reveal_current(scroller: &Element) {
    let current = scroller.query_selector("tr:has([aria-current])").ok().flatten();
    let row = current.map(JsCast::unchecked_into::<HtmlElement>);
    let middle = row.map_or(0, |row| row.offset_top() + row.offset_height() / 2);
    scroller.set_scroll_top(middle - scroller.client_height() / 2);
}
