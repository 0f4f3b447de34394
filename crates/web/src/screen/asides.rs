//! The comments and variations in a study's list of moves.

use mancala_app::t;
use mancala_app::view::move_list::{Aside, Piece};
use yew::prelude::*;

/// Deeper variations are indented no further, so that they keep room on a phone.
const DEEPEST_INDENT: usize = 6;

/// A row of the table for each.
#[inline(never)]
pub(super) fn rows(asides: &[Aside]) -> Html {
    let row = |&Aside { depth, opens, ref pieces }: &Aside| {
        let class = classes!("aside", (depth > 0).then_some("variation"), opens.then_some("opens"));
        html! {
            <tr>
                <td colspan="3" {class} style={format!("--depth:{}", depth.min(DEEPEST_INDENT))}>
                    if depth > 0 {
                        <span class="spoken">{ t!("study-variation-level", level = depth) }</span>
                    }
                    { pieces.iter().map(piece).collect::<Html>() }
                </td>
            </tr>
        }
    };
    asides.iter().map(row).collect()
}

fn piece(piece: &Piece) -> Html {
    match piece {
        Piece::Name(name) => html!(<b>{ name }{ " " }</b>),
        Piece::Comment(text) => html!(<bdi>{ text }{ " " }</bdi>),
        Piece::Move { node, text, current } => html! {
            <button type="button" tabindex="-1" data-node={node.to_string()} aria-current={current.then_some("true")}>
                { text }
            </button>
        },
    }
}
