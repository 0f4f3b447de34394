//! What a printed page holds.

use std::rc::Rc;

use mancala_rules::{Game, Rules, Side};

use super::picture;
use crate::diagram::{Diagram, Style};
use crate::input::Printout;
use crate::view::View;
use crate::view::move_list::MoveList;
use crate::{house_rules, new_game, t, text, words};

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
    /// A page for the game of `view`, or for a game by other `rules`, which may have a `name`.
    pub(super) fn new(printout: Printout, view: &View, rules: &Rules, name: Option<&str>) -> Paper {
        let body = match printout {
            Printout::Position => {
                Body::Position(picture::diagram(view, Style::Ink).svg(), view.moves.clone())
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
        let title = match name {
            Some(_) => text::facts([new_game::title(rules, name), words::game_name(rules.game())]),
            None => new_game::title(rules, None),
        };
        Paper { title, house_rules, body }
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
