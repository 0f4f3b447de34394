//! A rule's before-and-after picture, as two small boards in SVG.

use mancala_app::rulebook::Picture;
use mancala_app::t;
use mancala_app::words::signed;
use mancala_rules::{Board, Mark, Pit, Place, Side};
use yew::prelude::*;

use crate::icons::Icon;

/// The pitch of the pits, and the margin round them, in the drawing's units.
const CELL: usize = 20;
const RIM: usize = 3;

/// Both boards and what the move comes to. A screen reader is told only the last, unless `spoken`.
pub(super) fn picture(picture: &Picture, spoken: bool) -> Html {
    let (label, role) = spoken.then(|| (picture.reading(), "img")).unzip();
    let long = picture.before.shape().columns() > 8;
    let after = match &picture.after {
        Some(after) => board(after, picture.scores[1], picture, None),
        None => html!(<span class="refused">{ Icon::CLOSE.html() }</span>),
    };
    html! {
        <span class={classes!("example", long.then_some("long"))}>
            <span class="boards" {role} aria-label={label} aria-hidden={(!spoken).then_some("true")}>
                { board(&picture.before, picture.scores[0], picture, picture.origin) }
                { Icon::THEN.html() }
                { after }
            </span>
            <span class="caption">{ &picture.caption }</span>
        </span>
    }
}

/// How to read the pictures.
pub(super) fn legend() -> Html {
    html!(<p class="hint" aria-hidden="true">{ t!("picture-legend") }</p>)
}

/// South is at the bottom. The `origin` is ringed, and what differs from before is lit. A store
/// shows its owner's score.
fn board(board: &Board, scores: [i32; 2], picture: &Picture, origin: Option<Pit>) -> Html {
    let shape = board.shape();
    let (rows, has_stores) = (shape.rows(), picture.has_stores);
    let margin = usize::from(has_stores) + usize::from(shape.has_ends());
    let columns = shape.columns() + 2 * margin;
    let stores = Side::ALL.map(Place::Store).into_iter().filter(|_| has_stores);
    let bowl = |place| {
        // As South would see it if it were South's own.
        let (side, column, row, height) = match place {
            Place::Pit(pit) if shape.is_end(pit) => (pit.side(), margin + shape.columns(), 0, rows),
            Place::Pit(pit) => {
                let (row, column) = (pit.index() / shape.columns(), pit.index() % shape.columns());
                (pit.side(), column + margin, rows / 2 + row, 1)
            }
            Place::Store(side) | Place::Hand(side) => (side, columns - 1, 0, rows),
        };
        let far = side == Side::North;
        let x = RIM + CELL * if far != picture.mirrored { columns - 1 - column } else { column };
        let y = RIM + CELL * if far { rows - height - row } else { row };
        let held = |board: &Board| (board.count(place), board.mandarins(place));
        let changed = held(board) != held(&picture.before);
        let (look, sign) = match place {
            Place::Pit(pit) => look(board, pit, changed),
            Place::Store(side) | Place::Hand(side) => ("", signed(scores[side])),
        };
        let is_pit = matches!(place, Place::Pit(_));
        let is_square = look == "house" || is_pit && shape.has_ends();
        let outline = match place {
            Place::Pit(pit) if shape.is_end(pit) => {
                html!(<path d={if far { "M19 1a18 19 0 0 0 0 38z" } else { "M1 1a18 19 0 0 1 0 38z" }} />)
            }
            _ => html! {
                <rect
                    x="1" y="1" width="18"
                    height={(height * CELL - 2).to_string()}
                    rx={if is_square { "2" } else { "9" }}
                />
            },
        };
        // Mandarins lie above and below the count, and on a half circle towards its straight side.
        let across = if !is_pit {
            "10"
        } else if far {
            "13.5"
        } else {
            "6.5"
        };
        let mandarins = ["9", "31"].into_iter().take(board.mandarins(place).into());
        let lower = if board.mandarins(place) == 1 { 3 } else { 0 };
        let ringed = origin.map(Place::Pit) == Some(place);
        let class = classes!(look, ringed.then_some("origin"), changed.then_some("changed"));
        html! {
            <g {class} transform={format!("translate({x} {y})")}>
                { outline }
                { for mandarins.map(|down| html!(<circle cx={across} cy={down} r="4.5" />)) }
                <text x="10" y={(height * CELL / 2 + 4 + lower).to_string()}>{ sign }</text>
            </g>
        }
    };
    let size = format!("0 0 {} {}", columns * CELL + 2 * RIM, rows * CELL + 2 * RIM);
    let bowls: Html = shape.pits().map(Place::Pit).chain(stores).map(bowl).collect();
    html!(<svg class="mini" viewBox={size}>{ bowls }</svg>)
}

/// A pit's class, and what is written in it.
fn look(board: &Board, pit: Pit, changed: bool) -> (&'static str, String) {
    let count = board.count(Place::Pit(pit));
    let number = if count > 0 || changed { count.to_string() } else { String::new() };
    match board.mark(pit) {
        Some(Mark::Closed) => ("closed", "×".to_owned()),
        Some(Mark::Tuzdyk) => ("conquered", "×".to_owned()),
        Some(Mark::House) => ("house", number),
        Some(Mark::Blocked) => ("blocked", number),
        _ if board.owner(pit) != pit.side() => ("conquered", number),
        _ => ("", number),
    }
}
