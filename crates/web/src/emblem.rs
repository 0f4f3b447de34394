//! The face of an opponent on the ladder.

use mancala_app::ladder::{Character, Stroke};
use yew::prelude::*;

/// It is only a picture: the name always stands beside it.
pub(crate) fn emblem(character: Character) -> Html {
    let part = |Stroke { colour, width, path }| {
        ["scale(1)", "scale(-1 1)"].map(|transform| {
            html!(<path d={path} fill={colour} stroke={colour} stroke-width={width} {transform} />)
        })
    };
    let parts: Html = character.emblem().flat_map(part).collect();
    html!(<svg class="emblem" viewBox="-16 -16 32 32" aria-hidden="true">{ parts }</svg>)
}
