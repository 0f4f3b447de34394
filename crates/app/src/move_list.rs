//! The moves of a game as they are listed, turn by turn.

use mancala_records::notation;
use mancala_rules::{Game, Side, Turn};

use crate::t;
use crate::words::{Names, move_name};

/// A table of moves, with a column for each player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveList {
    /// South's name and North's.
    pub players: [String; 2],
    /// A line for each pair of turns.
    pub lines: Vec<Line>,
    /// The moves on the board. Any after these have been taken back.
    pub played: usize,
}

/// A turn of South's and the turn of North's that follows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The name of the round that begins here.
    pub heading: Option<String>,
    /// Its number within the round.
    pub number: u32,
    /// The moves of each turn.
    pub turns: [Vec<Entry>; 2],
}

/// One move.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move as its players write it.
    pub text: String,
    /// What it added to the mover's store.
    pub gain: u8,
}

impl MoveList {
    /// How many moves are listed.
    pub fn total(&self) -> usize {
        self.lines.iter().flat_map(|line| &line.turns).map(Vec::len).sum()
    }

    /// The moves of `game`, of which the first `played` are on the board.
    pub(crate) fn new(game: &Game, played: usize, names: &Names) -> MoveList {
        let mut lines: Vec<Line> = Vec::new();
        let mut last: Option<(u32, Side)> = None;
        for (index, ply) in game.plies().iter().enumerate() {
            let (round, side) = (ply.round(), ply.mover());
            match last.replace((round, side)) {
                Some(before) if before.0 == round && before.1 <= side => {}
                Some(before) if before.0 == round => {
                    let number = lines.last().map_or(1, |line| line.number + 1);
                    lines.push(Line { number, ..Line::default() });
                }
                _ => {
                    let heading = (game.round() > 1).then(|| t!("round", round = round));
                    lines.push(Line { heading, number: 1, ..Line::default() });
                }
            }
            let text = if ply.turn() == Turn::Both && index + 1 == game.plies().len() {
                t!("move-secret")
            } else {
                move_name(&notation(game, index))
            };
            let gain = ply.after().stores()[side].saturating_sub(ply.before().stores()[side]);
            if let Some(line) = lines.last_mut() {
                line.turns[side].push(Entry { ply: index + 1, text, gain });
            }
        }
        MoveList { players: Side::ALL.map(|side| names.name(side)), lines, played }
    }
}
