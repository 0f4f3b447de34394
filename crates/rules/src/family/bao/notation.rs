//! Tokens such as `A6L*`, `a5R>` and `A8`: written exactly, read as loosely as records need.

use super::starts::forced_direction;
use super::{Bao, BaoMove, COLUMNS, Cell, Direction};
use crate::{Illegal, Pit, Position};

impl Bao {
    /// The `L` or `R` of a move. In a namua capture it names the kichwa where the seeds enter, and
    /// is left out if there is no choice. In any other move it is the way that the hand goes.
    fn letter(&self, cell: Cell, direction: Direction) -> Option<char> {
        let clockwise = direction == Direction::Clockwise;
        if self.starts.capturing && self.in_namua(self.mover) {
            forced_direction(cell).is_none().then_some(if clockwise { 'L' } else { 'R' })
        } else {
            Some(if clockwise == cell.is_front() { 'R' } else { 'L' })
        }
    }

    pub(super) fn write(&self, chosen: BaoMove) -> String {
        let mut token = Self::SHAPE.name(chosen.cell.pit(self.mover));
        token.extend(self.letter(chosen.cell, chosen.direction));
        if chosen.safari {
            token += ">";
        } else if !self.starts.capturing {
            token += if self.blocked.is_some() { "**" } else { "*" };
        }
        token
    }

    pub(super) fn read(&self, token: &str) -> Result<BaoMove, Illegal> {
        let token = token.to_ascii_uppercase();
        let (row, rest) = match token.as_bytes() {
            [row @ (b'A' | b'B'), rest @ ..] => (usize::from(row - b'A'), rest),
            rest => (0, rest),
        };
        let (column, letter, marks) = match rest {
            [digit @ b'1'..=b'8', letter @ (b'L' | b'R'), marks @ ..] => {
                (digit - b'1', Some(char::from(*letter)), marks)
            }
            [digit @ b'1'..=b'8', marks @ ..] => (digit - b'1', None, marks),
            _ => return Err(Illegal::Notation),
        };
        if marks.len() > ">**".len() || marks.iter().any(|mark| !b">*".contains(mark)) {
            return Err(Illegal::Notation);
        }
        let pit = Pit::new(self.mover, row * COLUMNS + usize::from(column));
        if let Some(why) = self.refusal(pit) {
            return Err(why);
        }
        if self.starts.capturing && marks.contains(&b'*') {
            return Err(Illegal::MustCapture);
        }
        let cell = Cell::of(pit);
        let direction = self.read_direction(cell, letter)?;
        let mut moves = self.moves();
        moves.retain(|legal| (legal.cell, legal.direction) == (cell, direction));
        let safari = marks.contains(&b'>') && self.reaches_house(cell, direction);
        moves.into_iter().find(|legal| legal.safari == safari).ok_or(Illegal::Endless)
    }

    fn read_direction(&self, cell: Cell, letter: Option<char>) -> Result<Direction, Illegal> {
        if letter.is_none() && self.starts.either_way(cell) {
            return Err(Illegal::Direction);
        }
        let fits = |&(start, direction): &_| {
            start == cell && letter.zip(self.letter(cell, direction)).is_none_or(|(a, b)| a == b)
        };
        let otherwise = if self.starts.capturing { Illegal::MustCapture } else { Illegal::Manner };
        self.starts.iter().find(fits).map(|(_, direction)| direction).ok_or(otherwise)
    }
}
