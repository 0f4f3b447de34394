//! The list of moves. Pressing one goes to the position after it.

use std::rc::Rc;

use mancala_app::input::{StudyInput, TableInput};
use mancala_app::t;
use mancala_app::view::move_list::{Aside, Entry, Line, MoveList};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::asides;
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
        move || {
            if let Some(scroller) = scroller.cast::<Element>() {
                reveal_current(&scroller);
            }
        }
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
        let target = click.target()?.unchecked_into::<Element>();
        let button = target.closest("button").ok()??;
        let number = |name| button.get_attribute(name)?.parse().ok();
        let aside = || Some(StudyInput::Node(number("data-node")?).into());
        number("data-ply").map(|ply| TableInput::GoTo(ply).into()).or_else(aside)
    });
    // The list is one tab stop, and the arrows step through it.
    let played = list.played;
    let last = list.total();
    let is_tree = list.is_tree;
    let onkeydown = send.with_some(move |key: KeyboardEvent| {
        let input = match key.key().as_str() {
            "ArrowUp" if is_tree => StudyInput::Alternative(false).into(),
            "ArrowDown" if is_tree => StudyInput::Alternative(true).into(),
            "ArrowLeft" if is_tree => TableInput::Undo.into(),
            "ArrowRight" if is_tree => TableInput::Redo.into(),
            "ArrowUp" | "ArrowLeft" => TableInput::GoTo(played.checked_sub(1)?).into(),
            "ArrowDown" | "ArrowRight" if played < last => TableInput::GoTo(played + 1).into(),
            "Home" => TableInput::GoTo(0).into(),
            "End" => TableInput::GoTo(last).into(),
            _ => return None,
        };
        key.prevent_default();
        Some(input)
    });
    let help = t!(if is_tree { "study-tree-help" } else { "moves-help" });
    html! {
        <div class="moves" data-repeats="" ref={scroller} tabindex="0" role="group" aria-label={help} {onclick} {onkeydown}>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="spoken">{ t!("move-number") }</span></th>
                        { list.players.iter().map(|name| html!(<th scope="col">{ name }</th>)).collect::<Html>() }
                    </tr>
                </thead>
                <tbody>
                    { any_asides(&list.preface) }
                    { list.lines.iter().map(|each| line(each, list)).collect::<Html>() }
                </tbody>
            </table>
            if list.lines.is_empty() && list.preface.is_empty() {
                <p class="hint">{ t!("moves-none") }</p>
            }
        </div>
    }
}

/// A game in progress has no asides, so this keeps it from calling code that is fetched later.
fn any_asides(each: &[Aside]) -> Html {
    if each.is_empty() { Html::default() } else { asides::rows(each) }
}

fn line(line: &Line, list: &MoveList) -> Html {
    // Clamping keeps the props of far lines the same from move to move, so they are not drawn
    // again.
    let mut plies = line.turns.iter().flatten().map(|entry| entry.ply);
    let first = plies.next().unwrap_or(1);
    let played = list.played.clamp(first - 1, plies.max().unwrap_or(first) + 1);
    let current = (!list.is_aside).then_some(played);
    html!(<Row line={line.clone()} {current} undone={(!list.is_tree).then_some(played + 1)} />)
}

#[derive(Properties, PartialEq)]
struct RowProps {
    line: Line,
    /// The last move on the board, unless that is in a variation.
    current: Option<usize>,
    /// The first move that has been taken back. In a study none is.
    undone: Option<usize>,
}

/// A component, so that a move redraws one line of a long game and not all of them.
#[component]
fn Row(row @ RowProps { line, .. }: &RowProps) -> Html {
    let turn = |moves: &Vec<Entry>| html!(<td>{ moves.iter().map(|each| entry(each, row)).collect::<Html>() }</td>);
    html! {
        <>
            if let Some(heading) = &line.heading {
                <tr><th colspan="3" scope="colgroup" class="heading">{ heading }</th></tr>
            }
            <tr><th scope="row">{ line.number }</th>{ line.turns.iter().map(turn).collect::<Html>() }</tr>
            { any_asides(&line.asides) }
        </>
    }
}

fn entry(entry: &Entry, row: &RowProps) -> Html {
    html! {
        <button
            type="button"
            tabindex="-1"
            class={row.undone.is_some_and(|first| entry.ply >= first).then_some("undone")}
            data-ply={entry.ply.to_string()}
            aria-current={(row.current == Some(entry.ply)).then_some("true")}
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
    let current = scroller.query_selector("[aria-current]").ok().flatten();
    let mut each = current.map(JsCast::unchecked_into::<HtmlElement>);
    let mut middle = 0;
    middle += each.as_ref().map_or(0, |button| button.offset_height() / 2);
    // A button's offset is from its cell, and the cell's from the table.
    while let Some(element) = each.filter(|element| **element != *scroller) {
        middle += element.offset_top();
        each = element.offset_parent().map(JsCast::unchecked_into);
    }
    scroller.set_scroll_top(middle - scroller.client_height() / 2);
}
