//! A shallow look ahead, to order the moves of positions with many stones. Those are few, but
//! a poor first choice there can cost millions. It bears on speed alone.

use mancala_rules::family::Kalah;
use mancala_rules::{Game, Rules};

use super::knowledge::Knowledge;
use super::pits::{PITS, Pits, Sown, Variant};
use crate::STONE;
use crate::family::Node;
use crate::network::{Network, Weights};

/// A position is worth the look if it has at least so many stones, and also so many more than
/// the endgames. Closer to them, the look costs more than it saves.
const LEAST_STONES: usize = 32;
const BEYOND_ENDGAMES: usize = 13;

/// Past this many positions it looks no further, so that it never holds up a stop.
const MOST_POSITIONS: u64 = 20_000;
/// Values further than this from the target, in stones, are all alike.
const MARGIN: i32 = 5;
/// It skips moves whose promise is this far below the best one's.
const WIDTH: u32 = 150;

/// The promise that is added for each stone of value that it finds, for each stone that the move
/// itself stores, and for another move.
const FOR_VALUE: i32 = 50;
const FOR_GAIN: i32 = 5;
const FOR_EXTRA_TURN: i32 = 20;

/// The fewest stones in a position that is worth the look.
#[inline]
pub(super) fn least_stones(known: &Knowledge) -> usize {
    LEAST_STONES.max(known.endgame.stones() + BEYOND_ENDGAMES)
}

/// How many turns to look ahead: as many as keeps each count of stones about as costly.
fn turns(stones: usize, known: &Knowledge) -> usize {
    (1 + stones.saturating_sub(least_stones(known)) * 5 / 12).min(7)
}

/// The general search's weights, for the game that is most like this one.
pub(super) fn weights(variant: Variant) -> Option<&'static Weights> {
    let rules = Rules::new(variant.most_like());
    Kalah::weights(Game::opening(rules).position(), &rules)
}

pub(super) fn evaluation(variant: Variant) -> Option<&'static Network> {
    weights(variant)?.network(&Kalah::PROFILE)
}

struct Scout<'a> {
    known: &'a Knowledge,
    positions: u64,
}

/// What a look at a move found.
pub(super) struct Report {
    /// What to add to the move's promise.
    pub(super) bonus: i32,
    /// Whether the move seems to fall short of the target.
    pub(super) is_doubtful: bool,
    /// How many positions it took to tell.
    pub(super) positions: u64,
}

pub(super) fn scout(sown: &Sown, target: i32, known: &Knowledge) -> Report {
    let turns = turns(sown.pits.stones() + sown.gain as usize, known);
    let mut scout = Scout { known, positions: 0 };
    let value = scout.of_move(sown, turns, (target - MARGIN) * STONE, (target + MARGIN) * STONE);
    let bonus = (value - target * STONE) * FOR_VALUE / STONE
        + sown.gain * FOR_GAIN
        + i32::from(sown.again) * FOR_EXTRA_TURN;
    Report { bonus, is_doubtful: value < target * STONE, positions: scout.positions }
}

/// A rough value of a position with many stones.
pub(super) fn estimate(pits: Pits, known: &Knowledge) -> i32 {
    const TURNS: usize = 4;
    let most = pits.stones() as i32 * STONE;
    Scout { known, positions: 0 }.of_position(pits, TURNS, -most, most).div_euclid(STONE)
}

impl Scout<'_> {
    /// Alpha-beta, in hundredths of a stone. The result lies within the window.
    fn of_move(&mut self, sown: &Sown, turns: usize, alpha: i32, beta: i32) -> i32 {
        let (gain, pits, known) = (sown.gain * STONE, sown.pits, self.known);
        let (sign, low, high) = match sown.again {
            true => (1, alpha - gain, beta - gain),
            false => (-1, gain - beta, gain - alpha),
        };
        let next = match turns.checked_sub((!sown.again).into()) {
            Some(_) if pits.stones() < known.endgame.stones() || pits.is_over() => {
                known.exact(pits, known.ranks.of(pits)).expect("it needs no search") * STONE
            }
            Some(turns) if self.positions < MOST_POSITIONS => {
                self.positions += 1;
                self.of_position(pits, turns, low, high)
            }
            _ => {
                let both = u128::from(pits.other.0) << (8 * PITS) | u128::from(pits.own.0);
                known
                    .evaluation
                    .map_or(0, |network| network.output(&Kalah::PROFILE, &both.to_le_bytes()))
            }
        };
        (gain + sign * next).clamp(alpha, beta)
    }

    fn of_position(&mut self, pits: Pits, turns: usize, mut alpha: i32, beta: i32) -> i32 {
        let (mut moves, mut queue) = ([Sown::default(); PITS], [0; PITS]);
        let Knowledge { variant, order, .. } = self.known;
        for pit in pits.own.occupied() {
            moves[pit] = variant.sow(pits, pit);
            let promise = order.promise(*variant, pits, pit, &moves[pit], beta / STONE);
            queue[pit] = promise << 3 | pit as u32;
        }
        let least = queue.into_iter().fold(0, u32::max) - (WIDTH << 3);
        loop {
            let first = queue.into_iter().fold(0, u32::max);
            if first < least || alpha >= beta {
                return alpha;
            }
            queue[first as usize & 7] = 0;
            alpha = self.of_move(&moves[first as usize & 7], turns, alpha, beta);
        }
    }
}
