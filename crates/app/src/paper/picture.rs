//! The board as a picture to save or share.

use mancala_rules::{Side, Turn};

use crate::diagram::{Diagram, Style};
use crate::prefs::{Finish, Prefs};
use crate::t;
use crate::text::facts;
use crate::view::View;
use crate::words::signed;

/// The position of `view` as a picture to keep. It is black and white if the board is.
pub(super) fn of_position(view: &View, prefs: Prefs) -> String {
    diagram(view, if prefs.finish == Finish::Contrast { Style::Ink } else { Style::Wood }).svg()
}

/// The last position of a game with the result on its card, as a picture to share.
pub(super) fn of_result(view: &View) -> Option<String> {
    let card = view.card.as_ref()?;
    let scene = &view.scene;
    let [(name, count), (rival, rival_count)] = &card.score[..] else { return None };
    let (count, rival_count) = (signed(*count), signed(*rival_count));
    let score =
        t!("result-score", name = name, count = count, rival = rival, rival_count = rival_count);
    let above = vec![facts([view.title.clone(), card.headline.clone()])];
    let below = [score].into_iter().chain(card.finale.as_ref()?.rating.clone()).collect();
    Some(Diagram { near: scene.near, above, below, ..Diagram::new(scene.rules, scene.board) }.svg())
}

/// The board as it is shown, with each player's name on their side, and whose turn it is.
pub(super) fn diagram(view: &View, style: Style) -> Diagram {
    let scene = &view.scene;
    let line = |side: Side| {
        let is_to_move =
            scene.board.turn().is_some_and(|it| it == Turn::Both || it.mover() == side);
        let name = scene.plates[side].name.clone();
        vec![facts([name].into_iter().chain(is_to_move.then(|| t!("paper-to-move"))))]
    };
    let near = scene.near;
    let bare = Diagram::new(scene.rules, scene.board);
    Diagram { near, style, named: true, above: line(!near), below: line(near), ..bare }
}
