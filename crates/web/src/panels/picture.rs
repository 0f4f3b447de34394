//! A rule's before-and-after picture, as two small boards.

use mancala_app::diagram::Diagram;
use mancala_app::rulebook::Picture;
use mancala_app::t;
use yew::prelude::*;

use crate::icons::Icon;
use crate::widgets::drawing;

/// Both boards and what the move comes to. A screen reader is told only the last, unless `spoken`.
pub(super) fn picture(picture: &Picture, spoken: bool) -> Html {
    let (label, role) = spoken.then(|| (picture.reading(), "img")).unzip();
    let long = picture.before.shape().columns() > 7;
    let (before, after) = picture.diagrams();
    let refused = || html!(<span class="refused">{ Icon::CLOSE.html() }</span>);
    html! {
        <span class={classes!("example", long.then_some("long"))}>
            <span class="boards" {role} aria-label={label} aria-hidden={(!spoken).then_some("true")}>
                { board(before) }
                { Icon::THEN.html() }
                { after.map_or_else(refused, board) }
            </span>
            <span class="caption">{ &picture.caption }</span>
        </span>
    }
}

/// How to read the pictures.
pub(super) fn legend() -> Html {
    html!(<p class="hint" aria-hidden="true">{ t!("picture-legend") }</p>)
}

/// A board both ways up. The style sheet shows the one that stands as the real board does.
fn board(lying: Diagram) -> Html {
    let upright = Diagram { upright: true, ..lying.clone() };
    html!(<span class="mini">{ drawing(&lying.svg()) }{ drawing(&upright.svg()) }</span>)
}
