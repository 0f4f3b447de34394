//! What can be printed or saved as a picture.

use std::rc::Rc;

use mancala_rules::{Game, Rules, Side, Turn};

use crate::diagram::{Diagram, Style};
use crate::input::Printout;
use crate::prefs::{Finish, Prefs};
use crate::text::{self, facts};
use crate::view::View;
use crate::view::move_list::MoveList;
use crate::words::signed;
use crate::{house_rules, new_game, t};

/// A printed page.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    /// The game.
    pub title: String,
    /// How its rules differ from the usual ones.
    pub house_rules: Vec<String>,
    /// What fills the page.
    pub body: Body,
}

/// What a [`Paper`] is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// The position as SVG, and the moves of its game.
    Position(String, Rc<MoveList>),
    /// Lines to write a game on, under the names of the two sides.
    Scoresheet([String; 2]),
    /// A board to play on with real stones, as SVG.
    Board(String),
    /// How to play.
    Rules(Rules),
}

impl Paper {
    /// A page for the game of `view`, or for a game by other `rules`.
    pub(crate) fn new(printout: Printout, view: &View, rules: &Rules) -> Paper {
        let body = match printout {
            Printout::Position => {
                Body::Position(position(view, Style::Ink).svg(), view.moves.clone())
            }
            Printout::Scoresheet => {
                Body::Scoresheet(Side::ALL.map(|side| t!("paper-player", side = side.name())))
            }
            Printout::Board => {
                let opening = Diagram::new(*rules, Game::opening(*rules).board());
                let board = Diagram { upright: true, style: Style::Empty, named: true, ..opening };
                Body::Board(board.svg())
            }
            Printout::Rules => Body::Rules(*rules),
        };
        // The rules page says what differs in its first section.
        let house_rules = if printout == Printout::Rules { Vec::new() } else { changes(rules) };
        Paper { title: new_game::title(rules, None), house_rules, body }
    }
}

/// How these rules differ from the usual ones.
fn changes(rules: &Rules) -> Vec<String> {
    if text::has("rules-differences") {
        return house_rules::changes(rules).collect();
    }
    // The browser's own Print command cannot wait for the texts of the house rules to be fetched,
    // so the page then has them as links and records write them.
    rules.changes().map(|(setting, value)| format!("{}={value}", setting.name())).collect()
}

/// The position of `view` as a picture to keep. It is black and white if the board is.
pub(crate) fn picture(view: &View, prefs: Prefs) -> String {
    position(view, if prefs.finish == Finish::Contrast { Style::Ink } else { Style::Wood }).svg()
}

/// The last position of a game with the result on its card, as a picture to share.
pub(crate) fn result(view: &View) -> Option<String> {
    let (card, scene) = (view.card.as_ref()?, &view.scene);
    let [(name, count), (rival, rival_count)] = &card.score[..] else { return None };
    let (count, rival_count) = (signed(*count), signed(*rival_count));
    let score =
        t!("result-score", name = name, count = count, rival = rival, rival_count = rival_count);
    let above = vec![facts([view.title.clone(), card.headline.clone()])];
    let below = [score].into_iter().chain(card.finale.as_ref()?.rating.clone()).collect();
    Some(Diagram { near: scene.near, above, below, ..Diagram::new(scene.rules, scene.board) }.svg())
}

/// The board as it is shown, with each player's name on their side, and whose turn it is.
fn position(view: &View, style: Style) -> Diagram {
    let scene = &view.scene;
    let line = |side: Side| {
        let is_to_move =
            scene.board.turn().is_some_and(|it| it == Turn::Both || it.mover() == side);
        let name = scene.plates[side].name.clone();
        vec![facts([name].into_iter().chain(is_to_move.then(|| t!("paper-to-move"))))]
    };
    let (near, bare) = (scene.near, Diagram::new(scene.rules, scene.board));
    Diagram { near, style, named: true, above: line(!near), below: line(near), ..bare }
}
