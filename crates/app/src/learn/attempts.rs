//! How the latest puzzles went. Ticks, skill and the day's result all follow from it.

use serde::{Deserialize, Serialize};

use super::problem::Outcome;

/// The most attempts that are kept.
const MOST: usize = 200;

/// All of one day's tries at one puzzle, until it is solved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Attempt {
    pub(super) puzzle: String,
    pub(super) day: u32,
    /// How many wrong moves were played.
    pub(super) misses: u32,
    /// The player was shown a move.
    pub(super) shown: bool,
    pub(super) solved: bool,
}

impl Attempt {
    pub(super) fn earns_tick(&self) -> bool {
        self.solved && !self.shown
    }

    pub(super) fn is_faultless(&self) -> bool {
        self.earns_tick() && self.misses == 0
    }

    /// Of two copies, the one that ranks higher is kept.
    fn rank(&self) -> (bool, bool, bool, u32) {
        (self.earns_tick(), self.solved, self.shown, self.misses)
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Attempts(Vec<Attempt>);

impl Attempts {
    pub(super) fn all(&self) -> &[Attempt] {
        &self.0
    }

    pub(super) fn get(&self, puzzle: &str, day: u32) -> Option<&Attempt> {
        self.find(puzzle, day).map(|at| &self.0[at])
    }

    fn find(&self, puzzle: &str, day: u32) -> Option<usize> {
        self.0.iter().position(|attempt| attempt.day == day && attempt.puzzle == puzzle)
    }

    /// Takes in what has happened in a puzzle, and tells whether that has its tick.
    pub(super) fn note(&mut self, puzzle: &str, day: u32, outcome: Outcome) -> bool {
        let at = self.find(puzzle, day).unwrap_or_else(|| {
            self.0.push(Attempt { puzzle: puzzle.to_owned(), day, ..Attempt::default() });
            self.0.len() - 1
        });
        let attempt = &mut self.0[at];
        match outcome {
            // Going through a solved puzzle again changes nothing.
            _ if attempt.solved => {}
            Outcome::Missed => attempt.misses = attempt.misses.saturating_add(1),
            Outcome::Shown => attempt.shown = true,
            Outcome::Solved => attempt.solved = true,
        }
        let earns_tick = attempt.earns_tick();
        self.trim();
        earns_tick
    }

    pub(super) fn merge(&mut self, other: Attempts) {
        for attempt in other.0 {
            match self.find(&attempt.puzzle, attempt.day) {
                Some(at) if attempt.rank() > self.0[at].rank() => self.0[at] = attempt,
                Some(_) => {}
                None => {
                    let before = self.0.iter().rposition(|own| own.day <= attempt.day);
                    self.0.insert(before.map_or(0, |at| at + 1), attempt);
                    self.trim();
                }
            }
        }
    }

    fn trim(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }
}
