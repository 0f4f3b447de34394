//! What an opponent likes in a move, apart from its score.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Event, Game, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::family::{Node, with_node};
use crate::score::seen_by;

/// The kind of move that an opponent gives up a little to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// It goes by the score alone.
    Steady,
    /// The move that wins the most at once.
    Raider,
    /// The move that leaves it the largest heap in one pit.
    Hoarder,
    /// The move that leaves the other player the least to win at once.
    Guard,
    /// The move that sows the most stones.
    Sprinter,
    /// The move that sows the fewest.
    Nibbler,
}

impl Style {
    /// What it adds to the score of each move: `most` for its favourites, and nothing for those
    /// that it likes least.
    pub(crate) fn bonuses(self, game: &mut Game, tokens: &[String], most: i32) -> Vec<i32> {
        let likings: Vec<_> = tokens.iter().map(|token| self.liking(game, token)).collect();
        let low = likings.iter().copied().min().unwrap_or(0);
        let range = likings.iter().map(|liking| liking - low).max().unwrap_or(0);
        likings.iter().map(|liking| (liking - low) * most / range.max(1)).collect()
    }

    fn liking(self, game: &mut Game, token: &str) -> i32 {
        game.play(token).expect("the move is legal");
        let ply = game.undo().expect("a move was played");
        let (side, after, rules) = (ply.mover(), ply.after(), game.rules());
        let drops = || {
            let events = game.preview(token).expect("the move is legal");
            events.iter().filter(|event| matches!(event, Event::Drop { .. })).count() as i32
        };
        match self {
            Style::Steady => 0,
            Style::Raider => lead(after, rules, side),
            Style::Hoarder => after.board().half(side).iter().copied().max().unwrap_or(0).into(),
            Style::Guard => -threat(after, rules, !side),
            Style::Sprinter => drops(),
            Style::Nibbler => -drops(),
        }
    }
}

fn lead(position: &AnyPosition, rules: &Rules, side: Side) -> i32 {
    with_node!(rules.game(), N => seen_by(side, N::of(position, rules).lead()))
}

/// The most that `side` can win with one move, if it is their turn.
fn threat(position: &AnyPosition, rules: &Rules, side: Side) -> i32 {
    let mut most = 0;
    if position.turn().is_some_and(|turn| turn.mover() == side) {
        with_node!(rules.game(), N => {
            let node = N::of(position, rules);
            Node::for_each_child(&node, |child| {
                most = most.max(seen_by(side, child.lead() - node.lead()));
                ControlFlow::Continue(())
            });
        });
    }
    most
}
