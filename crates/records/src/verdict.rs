//! Who won, and the ways in which records say so.

use std::cmp::Ordering;

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::Tags;
use crate::spelling::half_points;

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are names")]
pub enum Verdict {
    South,
    North,
    Draw,
}

impl Verdict {
    /// A win for this side, or with `None` a draw.
    pub const fn new(winner: Option<Side>) -> Verdict {
        match winner {
            Some(Side::South) => Verdict::South,
            Some(Side::North) => Verdict::North,
            None => Verdict::Draw,
        }
    }

    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Verdict::South => Some(Side::South),
            Verdict::North => Some(Side::North),
            Verdict::Draw => None,
        }
    }

    /// `south`, `north` or `draw`.
    pub(crate) fn name(self) -> &'static str {
        self.winner().map_or("draw", Side::name)
    }
}

/// The result that the tags give, whatever the board says.
pub(crate) fn stated_result(tags: &Tags) -> Option<Verdict> {
    ["Result", "winner"].into_iter().find_map(|name| read_result(tags.get(name)?, tags))
}

/// A result in figures or in words. The tags give the players' names.
pub(crate) fn read_result(text: &str, tags: &Tags) -> Option<Verdict> {
    match half_points(text) {
        // Both players defaulted, or the game was never played.
        Some([0, 0]) => None,
        Some(points) => Some(larger(points)),
        None => result_in_words(text, tags),
    }
}

/// A result as chess PGN writes it.
pub(crate) const fn points(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::South) => "1-0",
        Some(Side::North) => "0-1",
        None => "1/2-1/2",
    }
}

/// `north`, `White won`, `draw`, or the winner's name.
fn result_in_words(text: &str, tags: &Tags) -> Option<Verdict> {
    let text = text.to_lowercase();
    let text = text.split('(').next()?.trim_end_matches(['.', '!', ' ']);
    if matches!(text, "draw" | "drawn" | "tie" | "remise" | "ничья" | "тең") {
        return Some(Verdict::Draw);
    }
    let before = |verbs: [&str; 2]| verbs.iter().find_map(|verb| Some(text.split_once(verb)?.0));
    let winner = match before([" resign", " lost"]) {
        Some(loser) => !side_called(loser, tags)?,
        None => {
            side_called(text, tags).or_else(|| side_called(before([" wins", " won"])?, tags))?
        }
    };
    Some(Verdict::new(Some(winner)))
}

/// The side that a word or a player's name stands for.
pub(crate) fn side_called(name: &str, tags: &Tags) -> Option<Side> {
    let name = name.to_lowercase();
    let words = [["south", "white", "p1", "белые"], ["north", "black", "p2", "черные"]];
    if let Some(side) = Side::ALL.into_iter().find(|&side| words[side].contains(&name.as_str())) {
        return Some(side);
    }
    // A name that both players have stands for neither.
    match Side::ALL.map(|side| tags.player(side).is_some_and(|own| own.to_lowercase() == name)) {
        [true, false] => Some(Side::South),
        [false, true] => Some(Side::North),
        _ => None,
    }
}

/// The larger of two scores wins.
pub(crate) fn larger<T: Ord>([south, north]: [T; 2]) -> Verdict {
    match south.cmp(&north) {
        Ordering::Greater => Verdict::South,
        Ordering::Less => Verdict::North,
        Ordering::Equal => Verdict::Draw,
    }
}
