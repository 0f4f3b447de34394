//! Iterative deepening over the moves of a game's position.

use mancala_rules::{AnyPosition, Game, Side};

use crate::node::lead;
use crate::score::{INFINITE, LIKELY, STONE, Value, seen_by};
use crate::search::{self, Search, Table, Window};
use crate::{Line, Unit};

/// No search goes deeper.
const DEEPEST: u8 = 120;

/// Half the width of the first window tried around a move's last score.
const ASPIRATION: i32 = STONE / 2;

/// What is wanted of the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The best one and its value.
    Best,
    /// The value of each.
    Each,
}

#[derive(Clone)]
struct Candidate {
    token: String,
    position: AnyPosition,
    value: Value,
    line: Vec<u8>,
}

pub(crate) struct Root {
    game: Game,
    side: Side,
    aim: Aim,
    search: Box<dyn Search>,
    /// The findings of the last whole iteration, best first.
    settled: Vec<Candidate>,
    /// The findings of this one.
    candidates: Vec<Candidate>,
    /// The depth of the last whole iteration.
    depth: u8,
    /// The candidate in hand, and the window it is being searched with.
    current: usize,
    window: Option<Window>,
}

impl Root {
    pub(crate) fn new(mut game: Game, side: Side, tokens: Vec<String>, aim: Aim) -> Root {
        let candidates: Vec<_> = (tokens.into_iter())
            .map(|token| {
                game.play(&token).expect("the move is legal");
                let position = *game.undo().expect("it was just played").after();
                Candidate { token, position, value: Value::estimate(0), line: Vec::new() }
            })
            .collect();
        let (search, settled) = (search::for_game(&game), candidates.clone());
        Root { game, side, aim, search, settled, candidates, depth: 0, current: 0, window: None }
    }

    pub(crate) fn depth(&self) -> u8 {
        self.depth
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// Whether searching deeper could change nothing.
    pub(crate) fn is_exhausted(&self) -> bool {
        let wanted = if self.aim == Aim::Best { &self.settled[..1] } else { &self.settled };
        self.depth >= DEEPEST || wanted.iter().all(|candidate| candidate.value.is_certain())
    }

    /// Searches until an iteration is complete or the count of nodes reaches `until`.
    pub(crate) fn deepen(&mut self, table: &mut Table, until: u64) {
        while self.current < self.candidates.len() {
            let window = self.window.unwrap_or_else(|| self.begin(table, self.first_window()));
            let Some(value) = self.search.resume(table, until) else { return };
            let value = seen_by(self.side, value);
            let margin = 2 * (window.beta - window.alpha).max(ASPIRATION);
            let rival = self.aim == Aim::Best && self.current > 0;
            if value.score >= window.beta {
                self.begin(table, Window { beta: (value.score + margin).min(INFINITE), ..window });
            } else if value.score <= window.alpha && !rival {
                let alpha = (value.score - margin).max(-INFINITE);
                self.begin(table, Window { alpha, ..window });
            } else {
                let candidate = &mut self.candidates[self.current];
                (candidate.value, candidate.line) = (value, self.search.line().to_vec());
                if rival && value.score > window.alpha {
                    self.candidates[..=self.current].rotate_right(1);
                    // Better than the old favourite at a greater depth: worth playing already.
                    self.settled[0] = self.candidates[0].clone();
                    self.settled[0].value.proved = false;
                }
                (self.current, self.window) = (self.current + 1, None);
            }
        }
        self.candidates.sort_by_key(|candidate| -candidate.value.score);
        self.settled.clone_from(&self.candidates);
        if self.aim == Aim::Best {
            self.settled[0].value.proved = self.candidates.iter().all(|each| each.value.proved);
        }
        (self.depth, self.current) = (self.depth + 1, 0);
    }

    fn first_window(&self) -> Window {
        if self.aim == Aim::Best && self.current > 0 {
            return Window::above(self.candidates[0].value.score);
        }
        let last = self.candidates[self.current].value.score;
        let margin = if self.depth < 4 { 2 * INFINITE } else { ASPIRATION };
        Window { alpha: (last - margin).max(-INFINITE), beta: (last + margin).min(INFINITE) }
    }

    fn begin(&mut self, table: &Table, window: Window) -> Window {
        let position = &self.candidates[self.current].position;
        self.search.begin(table, position, self.depth.into(), seen_by(self.side, window));
        *self.window.insert(window)
    }

    /// The findings, best first: for [`Aim::Best`], only one.
    pub(crate) fn lines(&mut self) -> Vec<Line> {
        let count = if self.aim == Aim::Best { 1 } else { self.settled.len() };
        let (game, side) = (&mut self.game, self.side);
        self.settled[..count].iter().map(|candidate| candidate.write(game, side)).collect()
    }
}

impl Candidate {
    /// Puts the line into notation, and its value into the family's unit.
    fn write(&self, game: &mut Game, side: Side) -> Line {
        let (mut moves, round) = (vec![self.token.clone()], game.round());
        game.play(&self.token).expect("the move is legal");
        for &place in &self.line {
            let Some(token) = game.legal().into_iter().nth(place.into()) else { break };
            if game.round() != round {
                break;
            }
            game.play(&token).expect("the move is legal");
            moves.push(token);
        }
        let mut score = self.value.score;
        if score.abs() >= LIKELY && Unit::of(game.rules().family()) == Unit::Stones {
            let margin = seen_by(side, lead(game.position().stores())) * score.signum();
            score = margin.max(STONE) * score.signum();
        }
        for _ in &moves {
            game.undo();
        }
        Line { moves, score, proved: self.value.is_certain() }
    }
}
