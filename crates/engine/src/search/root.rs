//! Iterative deepening over the moves of a game's position.

use mancala_rules::{AnyPosition, Game, Side};

use super::{Search, Sight, Table, Window};
use crate::chains;
use crate::endings::{self, Tables};
use crate::family::{MoveIndex, profile};
use crate::moves::{play_all, take_back};
use crate::score::{INFINITE, LIKELY, STONE, Value, lead_in_scores, seen_by};
use crate::tuning::{ASPIRATION, ASPIRATION_DEPTH, MOST_ROOT_LMR, ROOT_LMR_DEPTH};
use crate::{Line, Unit};

/// No search goes deeper.
const DEEPEST: u8 = 100;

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
    /// One move, a chain of them, or both players' secret choices.
    tokens: Vec<String>,
    position: AnyPosition,
    value: Value,
    line: Vec<MoveIndex>,
    /// The nodes searched behind it, in all iterations.
    nodes: u64,
}

pub(crate) struct Root {
    game: Game,
    side: Side,
    aim: Aim,
    search: Box<dyn Search>,
    /// The findings to report: of each move in the order given, or of the best.
    settled: Vec<Candidate>,
    /// The findings of this iteration. For [`Aim::Best`], the best so far is first.
    candidates: Vec<Candidate>,
    /// The depth of the last whole iteration.
    depth: u8,
    /// The candidate in hand, and the window it is being searched with.
    current: usize,
    window: Option<Window>,
    /// How many moves less deep than the iteration it is being searched.
    reduction: u8,
}

impl Root {
    pub(crate) fn new(game: Game, side: Side, aim: Aim, sight: Sight) -> Root {
        Root {
            search: super::for_game(&game, sight),
            game,
            side,
            aim,
            settled: Vec::new(),
            candidates: Vec::new(),
            depth: 0,
            current: 0,
            window: None,
            reduction: 0,
        }
    }

    /// Before the search begins, adds some ways for the game to go on, each a list of moves.
    pub(crate) fn consider(&mut self, ways: Vec<Vec<String>>) {
        for tokens in ways {
            play_all(&mut self.game, &tokens);
            let position = *self.game.plies().last().expect("a move was played").after();
            take_back(&mut self.game, tokens.len());
            let (value, line) = (Value::estimate(0), Vec::new());
            self.candidates.push(Candidate { tokens, position, value, line, nodes: 0 });
        }
    }

    /// The same for chains of extra turns, as indices among the legal moves.
    pub(crate) fn consider_chains(&mut self, chains: &[&[MoveIndex]]) {
        let ways = chains::write(chains, &mut self.game);
        self.consider(ways);
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Looks positions up in these endgame tables from now on.
    pub(crate) fn consult(&mut self, tables: &Tables) {
        self.search.consult(tables, &self.game);
    }

    /// Whether the next iteration is the last that there can be.
    pub(crate) fn is_at_last_depth(&self) -> bool {
        self.depth + 1 >= DEEPEST
    }

    pub(crate) fn depth(&self) -> u8 {
        self.depth
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// The nodes searched behind one move, and behind the chains that begin with it.
    pub(crate) fn nodes_behind(&self, token: &str) -> u64 {
        self.candidates.iter().filter(|each| each.tokens[0] == token).map(|each| each.nodes).sum()
    }

    /// Whether, after a whole iteration, searching deeper could change nothing.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.depth >= DEEPEST || self.settled.iter().all(|each| each.value.is_certain())
    }

    /// Searches until an iteration is complete or the count of nodes reaches `until`.
    pub(crate) fn deepen(&mut self, table: &mut Table, until: u64) {
        while self.current < self.candidates.len() {
            let window = match self.window {
                Some(window) => window,
                None => {
                    self.reduction = self.first_reduction();
                    self.begin(table, self.first_window())
                }
            };
            let before = self.search.nodes();
            let value = self.search.resume(table, until);
            self.candidates[self.current].nodes += self.search.nodes() - before;
            let Some(value) = value else { return };
            self.absorb(table, window, seen_by(self.side, value));
        }
        self.finish_iteration();
    }

    /// Takes in what a search with `window` found of the candidate in hand. A value outside the
    /// window has it searched again, unless it is a rival that has failed to beat the best.
    fn absorb(&mut self, table: &Table, window: Window, value: Value) {
        let margin = 2 * (window.beta - window.alpha).max(ASPIRATION);
        let is_rival = self.aim == Aim::Best && self.current > 0;
        if value.score >= window.beta && self.reduction > 0 {
            self.reduction = 0;
            self.begin(table, window);
        } else if value.score >= window.beta {
            self.begin(table, Window { beta: (value.score + margin).min(INFINITE), ..window });
        } else if value.score <= window.alpha && !is_rival {
            self.begin(table, Window { alpha: (value.score - margin).max(-INFINITE), ..window });
        } else {
            let candidate = &mut self.candidates[self.current];
            candidate.value = value;
            candidate.line = self.search.line().to_vec();
            if is_rival && value.score > window.alpha {
                self.promote_rival();
            }
            self.current += 1;
            self.window = None;
        }
    }

    fn finish_iteration(&mut self) {
        match self.aim {
            Aim::Each => self.settled.clone_from(&self.candidates),
            Aim::Best => {
                self.candidates[1..].sort_by_key(|candidate| -candidate.value.score);
                let mut best = self.candidates[0].clone();
                best.value.proved = self.candidates.iter().all(|each| each.value.proved);
                self.settled = vec![best];
            }
        }
        self.depth += 1;
        self.current = 0;
    }

    /// A move that beats the old favourite at a greater depth is worth playing at once, though
    /// nothing is proved while others are still to be searched.
    fn promote_rival(&mut self) {
        self.candidates[..=self.current].rotate_right(1);
        let value = Value::estimate(self.candidates[0].value.score.max(-LIKELY));
        self.settled = vec![Candidate { value, ..self.candidates[0].clone() }];
    }

    /// The later a rival to the best move comes, the less deep it is tried at first.
    fn first_reduction(&self) -> u8 {
        let is_reduced = self.aim == Aim::Best
            && self.depth >= ROOT_LMR_DEPTH
            && profile(self.game.rules().game()).reduces_root;
        if is_reduced { (self.current + 1).ilog2().min(MOST_ROOT_LMR) as u8 } else { 0 }
    }

    fn first_window(&self) -> Window {
        if self.aim == Aim::Best && self.current > 0 {
            return Window::above(self.candidates[0].value.score);
        }
        let last = self.candidates[self.current].value.score;
        let margin = if self.depth < ASPIRATION_DEPTH { 2 * INFINITE } else { ASPIRATION };
        Window { alpha: (last - margin).max(-INFINITE), beta: (last + margin).min(INFINITE) }
    }

    fn begin(&mut self, table: &Table, window: Window) -> Window {
        let position = &self.candidates[self.current].position;
        let moves = self.depth + 1 - self.reduction;
        self.search.begin(table, position, moves, seen_by(self.side, window));
        *self.window.insert(window)
    }

    /// The findings, each with a score to rank it by. That differs from the line's own where the
    /// game stops at a majority: there a sure win comes before any lead in stones.
    pub(crate) fn lines(&mut self) -> Vec<(i32, Line)> {
        let (game, side) = (&mut self.game, self.side);
        self.settled.iter().map(|each| (each.value.score, each.write(game, side))).collect()
    }

    /// The scores that [`lines`](Root::lines) would give.
    pub(crate) fn scores(&self) -> Vec<i32> {
        self.settled.iter().map(|each| each.value.score).collect()
    }
}

impl Candidate {
    /// Puts the line into notation, and its value into the family's unit.
    fn write(&self, game: &mut Game, side: Side) -> Line {
        let (mut moves, round) = (self.tokens.clone(), game.round());
        play_all(game, &moves);
        for &index in &self.line {
            let token = game.legal().into_iter().nth(index.into());
            let Some(token) = token.filter(|_| game.round() == round) else { break };
            game.play(&token).expect("the move is legal");
            moves.push(token);
        }
        let mut score = self.value.score;
        if score.abs() >= LIKELY && Unit::of(game.rules().family()) == Unit::Stones {
            let margin = seen_by(side, lead_in_scores(game.position().scores())) * score.signum();
            score = endings::margin_of(score).unwrap_or(margin.max(STONE) * score.signum());
        }
        take_back(game, moves.len());
        Line { moves, score, proved: self.value.is_certain() }
    }
}
