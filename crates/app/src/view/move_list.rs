//! The moves of a game as they are listed, turn by turn.

use mancala_records::notation;
use mancala_rules::{Game, Place, Side, Turn};

use crate::t;
use crate::words::{Names, move_name};

/// Which turn a move belongs to. Whatever names a place in a game does so by these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnNumber {
    pub(crate) round: u32,
    /// From 1 in each round. A turn of South's shares it with the turn of North's that follows.
    pub(crate) turn: u32,
}

impl TurnNumber {
    /// The number of each move of `game`, and then of the move to come if there is one.
    pub(crate) fn all(game: &Game) -> impl Iterator<Item = TurnNumber> {
        let moves = game.plies().iter().map(|ply| (ply.round(), ply.mover()));
        let next = game.turn().map(|turn| (game.round(), turn.mover()));
        let mut last: Option<(TurnNumber, Side)> = None;
        moves.chain(next).map(move |(round, side)| {
            let turn = match last {
                Some((number, Side::North)) if number.round == round && side == Side::South => {
                    number.turn + 1
                }
                Some((number, _)) if number.round == round => number.turn,
                Some(_) | None => 1,
            };
            let number = TurnNumber { round, turn };
            last = Some((number, side));
            number
        })
    }

    /// The turn that is being played once `played` moves have been, or else the game's last.
    pub(crate) fn at(game: &Game, played: usize) -> TurnNumber {
        TurnNumber::all(game).take(played + 1).last().unwrap_or(TurnNumber { round: 1, turn: 1 })
    }

    /// What stands before the first move of `side`'s turn in a line of moves.
    pub(crate) fn prefix(self, side: Side) -> String {
        format!("{}{}\u{a0}", self.turn, [".", "…"][side])
    }

    /// How many turns its round has in `game`.
    pub(crate) fn total(self, game: &Game) -> u32 {
        let in_round = TurnNumber::all(game).filter(|other| other.round == self.round);
        in_round.last().map_or(self.turn, |last| last.turn)
    }
}

/// A table of moves, with a column for each player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveList {
    /// South's name and North's.
    pub players: [String; 2],
    /// A line for each pair of turns.
    pub lines: Vec<Line>,
    /// The moves on the board. Any after these have been taken back.
    pub played: usize,
    /// It is a study's, which can have comments and variations.
    pub is_tree: bool,
    /// The board is in a variation, which leaves the game after the `played` moves.
    pub is_aside: bool,
    /// What comes before the first line.
    pub preface: Vec<Aside>,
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
    /// The comments on those moves, and the variations of them.
    pub asides: Vec<Aside>,
}

/// A comment on a move of the game, or a variation as far as its next branch.
#[derive(Clone, Debug, PartialEq)]
pub struct Aside {
    /// How many variations it lies within.
    pub depth: usize,
    /// It is the start of a variation, and not the rest of one after a branch.
    pub opens: bool,
    /// In the order they are read.
    pub pieces: Vec<Piece>,
}

/// A part of an [`Aside`].
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Which move of the game the comments are about.
    Name(String),
    /// A person's text.
    Comment(String),
    /// A move of a variation.
    Move {
        /// What [`StudyInput::Node`](crate::input::StudyInput::Node) knows it by.
        node: usize,
        /// With its turn's number and its mark.
        text: String,
        /// It is the last move on the board.
        current: bool,
    },
}

/// One move.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move as its players write it.
    pub text: String,
    /// What it added to the mover's score.
    pub gain: u32,
}

impl MoveList {
    /// How many moves are listed.
    pub fn total(&self) -> usize {
        self.lines.iter().flat_map(|line| &line.turns).map(Vec::len).sum()
    }

    /// The moves of `game`, of which the first `played` are on the board.
    pub(crate) fn new(game: &Game, played: usize, names: &Names) -> MoveList {
        let mut lines: Vec<Line> = Vec::new();
        let mut last = None;
        for (index, (ply, number)) in game.plies().iter().zip(TurnNumber::all(game)).enumerate() {
            if last.replace(number) != Some(number) {
                let begins_round = number.turn == 1 && game.round() > 1;
                let heading = begins_round
                    .then(|| t!("round", game = names.game.name(), round = number.round));
                lines.push(Line { heading, number: number.turn, ..Line::default() });
            }
            let text = if ply.turn() == Turn::Both && index + 1 == game.plies().len() {
                t!("move-secret")
            } else {
                move_name(&notation(game, index))
            };
            let (side, before) = (ply.mover(), ply.before());
            let gain = |side: Side| {
                (ply.after().scores()[side] - before.scores()[side]).max(0).unsigned_abs()
            };
            // When both sow at once, the other hand is still making its own last move.
            let both_sow =
                || ply.turn() == Turn::Blind || before.board().count(Place::Hand(!side)) > 0;
            if gain(!side) > 0
                && both_sow()
                && let Some(theirs) =
                    lines.iter_mut().rev().find_map(|it| it.turns[!side].last_mut())
            {
                theirs.gain += gain(!side);
            }
            if let Some(line) = lines.last_mut() {
                line.turns[side].push(Entry { ply: index + 1, text, gain: gain(side) });
            }
        }
        let players = Side::ALL.map(|side| names.name(side));
        MoveList { players, lines, played, ..MoveList::default() }
    }
}
