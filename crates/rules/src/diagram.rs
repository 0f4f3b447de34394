//! A board as plain data.

use serde::{Deserialize, Deserializer, Serialize};

use crate::board::HOUSE;
use crate::error::excerpt;
use crate::{BadPosition, Board, Mark, Pit, Place, Shape, Side, Turn};

/// A [`Board`] in the form it has in JSON, which `docs/formats.md` describes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    south: Vec<u8>,
    north: Vec<u8>,
    #[serde(default, deserialize_with = "or_default")]
    stores: [u8; 2],
    turn: Option<Chooser>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tuzdyk: Option<[Option<u8>; 2]>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")]
    closed: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    south_owns: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    houses: Option<[bool; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    blocked: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mandarins: Option<[Holder; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    debt: Option<i16>,
}

/// Where a mandarin is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Holder {
    Board,
    South,
    North,
}

impl Holder {
    fn of(captor: Option<Side>) -> Holder {
        match captor {
            None => Holder::Board,
            Some(Side::South) => Holder::South,
            Some(Side::North) => Holder::North,
        }
    }

    fn captor(self) -> Option<Side> {
        match self {
            Holder::Board => None,
            Holder::South => Some(Side::South),
            Holder::North => Some(Side::North),
        }
    }
}

/// Who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Chooser {
    South,
    North,
    Both,
}

/// Reads `null` as the default, because many languages write a missing list or object so.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Diagram {
    /// The board it describes.
    ///
    /// # Errors
    ///
    /// If it does not fit the shape. Whether it suits a game is for
    /// [`Game::new`](crate::Game::new) to say.
    pub fn board(&self, shape: Shape) -> Result<Board, BadPosition> {
        let named = |name: &String| shape.pit(name).ok_or(BadPosition::NoSuchPit(excerpt(name)));
        let indexed = |side, index: u8| {
            let pit = shape.half(side).nth(index.into());
            pit.ok_or_else(|| BadPosition::NoSuchPit(index.to_string()))
        };
        let mut board = Board::empty(shape);
        let mut marks = Vec::new();
        board.set_turn(self.turn.map(|chooser| match chooser {
            Chooser::South => Turn::Open(Side::South),
            Chooser::North => Turn::Open(Side::North),
            Chooser::Both => Turn::Both,
        }));
        for (side, counts) in Side::ALL.into_iter().zip([&self.south, &self.north]) {
            let (expected, found) = (shape.pits_per_side(), counts.len());
            if found != expected {
                return Err(BadPosition::Pits { expected, found });
            }
            for (pit, &count) in shape.half(side).zip(counts) {
                board.set_count(Place::Pit(pit), count);
            }
            board.set_count(Place::Store(side), self.stores[side]);
            if let Some(index) = self.tuzdyk.and_then(|tuzdyk| tuzdyk[side]) {
                marks.push((indexed(!side, index)?, Mark::Tuzdyk));
            }
            board.set_captor(side, self.mandarins.and_then(|holders| holders[side].captor()));
            if self.houses.is_some_and(|houses| houses[side]) {
                marks.push((Pit::new(side, HOUSE), Mark::House));
            }
        }
        board.set_debt(self.debt.unwrap_or(0));
        for name in &self.closed {
            marks.push((named(name)?, Mark::Closed));
        }
        if let Some(index) = self.blocked {
            marks.push((indexed(board.open_turn()?, index)?, Mark::Blocked));
        }
        for (pit, mark) in marks {
            if board.mark(pit).is_some_and(|other| other != mark) {
                return Err(BadPosition::Mark(shape.name(pit)));
            }
            board.set_mark(pit, Some(mark));
        }
        if let Some(names) = &self.south_owns {
            for pit in shape.pits() {
                board.set_owner(pit, Side::North);
            }
            for name in names {
                board.set_owner(named(name)?, Side::South);
            }
        }
        Ok(board)
    }
}

impl From<&Board> for Diagram {
    fn from(board: &Board) -> Diagram {
        let shape = board.shape();
        let marked_in = |side, mark| board.marked(mark).find(|pit| pit.side() == side);
        let index = |pit: Pit| pit.index() as u8;
        let tuzdyk = Side::ALL.map(|side| marked_in(!side, Mark::Tuzdyk).map(index));
        let houses = Side::ALL.map(|side| marked_in(side, Mark::House).is_some());
        let south_owns = shape.pits().filter(|&pit| board.owner(pit) == Side::South);
        Diagram {
            south: board.half(Side::South).to_vec(),
            north: board.half(Side::North).to_vec(),
            stores: board.stores(),
            turn: board.turn().map(|turn| match turn {
                Turn::Open(Side::South) => Chooser::South,
                Turn::Open(Side::North) | Turn::Blind => Chooser::North,
                Turn::Both => Chooser::Both,
            }),
            tuzdyk: (tuzdyk != [None; 2]).then_some(tuzdyk),
            closed: board.marked(Mark::Closed).map(|pit| shape.name(pit)).collect(),
            south_owns: (!south_owns.clone().eq(shape.half(Side::South)))
                .then(|| south_owns.map(|pit| shape.name(pit)).collect()),
            houses: (houses != [false; 2]).then_some(houses),
            blocked: board.marked(Mark::Blocked).next().map(index),
            mandarins: (shape.has_ends())
                .then(|| Side::ALL.map(|home| Holder::of(board.captor(home)))),
            debt: shape.has_ends().then_some(board.debt()),
        }
    }
}
