//! The general search as a job: which moves it looks at, when it stops, and what it then says.

mod brief;
mod habits;
mod matrix;
mod secret;

use mancala_rules::Game;

use crate::chains::{self, ChainSearch};
use crate::endings::{Endings, Schedule};
use crate::score::FORCED;
use crate::search::{Aim, Root, Table};
use crate::{Analysis, Answer, Line};
pub(crate) use brief::{Aids, Brief, Purpose};
pub(crate) use habits::Habits;
use secret::Secret;

/// The nodes searched between two looks at the clock.
const NODES_BETWEEN_CHECKS: u64 = 2_000;
/// The bytes in the hash table of a search that may not use the engine's.
const SMALL_TABLE: usize = 1 << 16;
/// A move that is the only one is searched just enough to give it a score.
const FORCED_MOVE_NODES: u32 = 5_000;

pub(crate) struct Think {
    brief: Brief,
    /// Comes before the search, where a move can earn another.
    chain_search: Option<Box<dyn ChainSearch>>,
    /// The nodes that it has taken.
    chain_nodes: u64,
    root: Root,
    /// What a style adds to the score of each move, in the order of the root's lines.
    bonuses: Vec<i32>,
    secret: Option<Secret>,
    /// Used in place of the engine's hash table, if the brief allows no aids.
    own_table: Option<Table>,
    /// When to build the endgame tables, if the game has them and the brief allows them.
    schedule: Option<Schedule>,
}

impl Think {
    /// Sets out to search a game that is not over.
    pub(crate) fn new(mut game: Game, mut brief: Brief) -> Think {
        let side = game.turn().expect("the game is not over").mover();
        let (tokens, bonuses) = brief.notice(&mut game, side);
        if brief.is_play() && tokens.len() == 1 {
            brief.limit.nodes = Some(brief.limit.nodes.unwrap_or(u32::MAX).min(FORCED_MOVE_NODES));
        }
        let secret = Secret::of(&mut game, &tokens, &mut brief.random);
        let chain_search = if brief.sees_all() { chains::search(&game, &tokens) } else { None };
        let (own_table, schedule) = match brief.aids {
            Aids::None => (Some(Table::new(SMALL_TABLE)), None),
            Aids::Tables | Aids::TablesAndSolver => (None, Schedule::new(&game, brief.urgency())),
        };

        let wants_best = brief.is_play() && brief.doubt == 0 && secret.is_none();
        let aim = if wants_best { Aim::Best } else { Aim::Each };
        let mut root = Root::new(game, side, aim, brief.sight);
        root.consider(match &secret {
            Some(secret) => secret.pairs(side),
            None => tokens.into_iter().map(|token| vec![token]).collect(),
        });
        Think { brief, chain_search, chain_nodes: 0, root, bonuses, secret, own_table, schedule }
    }

    pub(crate) fn uses_endings(&self) -> bool {
        self.schedule.is_some()
    }

    /// Takes one short step, `elapsed` milliseconds after the first.
    pub(crate) fn work(
        &mut self,
        table: &mut Table,
        endings: Option<&mut Endings>,
        elapsed: f64,
    ) -> Option<Answer> {
        if !self.own_table.as_mut().unwrap_or(table).prepare() || self.search_chains(elapsed) {
            return None;
        }
        let limit = self.brief.limit;
        let most_nodes = self.most_nodes().saturating_sub(self.chain_nodes);
        let depth_before = self.root.depth();
        if !self.build_endings(endings) {
            // The first iteration is finished whatever the limit, so that there is an answer.
            let until = self.root.nodes() + NODES_BETWEEN_CHECKS;
            let until = if depth_before == 0 { until } else { until.min(most_nodes) };
            self.root.deepen(self.own_table.as_mut().unwrap_or(table), until);
        }
        let depth = self.root.depth();
        let is_spent = self.root.nodes() >= most_nodes
            || limit.ms.is_some_and(|ms| elapsed >= ms.into())
            || limit.depth.is_some_and(|deepest| depth >= deepest);
        let done = depth > 0 && (is_spent || self.root.is_exhausted());
        match self.brief.purpose {
            Purpose::Play { .. } if done => Some(Answer::Move(self.choose())),
            Purpose::Analyse if done || depth > depth_before => Some(self.analysis(done)),
            Purpose::Ponder if done => Some(Answer::Idle),
            _ => None,
        }
    }

    fn most_nodes(&self) -> u64 {
        self.brief.limit.nodes.map_or(u64::MAX, u64::from)
    }

    /// Takes this step for the search for chains, unless that is over. Returns whether it did.
    fn search_chains(&mut self, elapsed: f64) -> bool {
        let may_go_on = self.chain_nodes < self.brief.chain_nodes.min(self.most_nodes() / 2)
            && self.brief.limit.ms.is_none_or(|ms| elapsed < f64::from(ms) / 2.0);
        let Some(chain_search) = &mut self.chain_search else { return false };
        if may_go_on && let Some(nodes) = chain_search.resume(NODES_BETWEEN_CHECKS) {
            self.chain_nodes += nodes;
        } else {
            self.root.consider_chains(&chain_search.richest());
            self.chain_search = None;
        }
        true
    }

    /// Takes this step for the endgame tables if it is their turn. Returns whether it did.
    fn build_endings(&mut self, endings: Option<&mut Endings>) -> bool {
        match (&mut self.schedule, endings) {
            (Some(schedule), Some(endings)) => schedule.build(endings, &mut self.root),
            _ => false,
        }
    }

    /// A line for each move, with a score to rank it by.
    fn lines(&mut self) -> Vec<(i32, Line)> {
        match &self.secret {
            Some(secret) => {
                let lines = secret.lines(&self.root.scores());
                lines.into_iter().map(|line| (line.score, line)).collect()
            }
            None => merge_chains(self.root.lines()),
        }
    }

    fn analysis(&mut self, done: bool) -> Answer {
        let mut lines = self.lines();
        lines.sort_by_key(|&(rank, _)| -rank);
        let (ranks, lines): (_, Vec<_>) = lines.into_iter().unzip();
        let capped = |nodes: u64| nodes.try_into().unwrap_or(u32::MAX);
        let cost = |line: &Line| capped(self.root.nodes_behind(line.token()));
        let costs = if self.secret.is_none() { lines.iter().map(cost).collect() } else { vec![] };
        let (depth, nodes) = (self.root.depth(), capped(self.chain_nodes + self.root.nodes()));
        Answer::Analysis(Analysis { lines, depth, nodes, done, ranks, costs })
    }

    fn choose(&mut self) -> Line {
        let mut lines = self.lines();
        let brief = &mut self.brief;
        let chosen = match &self.secret {
            Some(secret) => secret.draw(&self.root.scores(), brief),
            None => {
                let appeal = |&at: &usize| {
                    let (rank, _) = lines[at];
                    let bonus = if rank.abs() >= FORCED { 0 } else { self.bonuses[at] };
                    brief.misjudge(rank + bonus, brief.doubt)
                };
                (0..lines.len()).max_by_key(appeal).unwrap_or(0)
            }
        };
        // One move's value is the position's if it wins by force, or no other move can be better.
        let (rank, _) = lines[chosen];
        let is_proved_best = lines.iter().all(|(other, line)| line.proved && *other <= rank);
        let (_, line) = lines.swap_remove(chosen);
        let wins = line.proved && rank >= FORCED;
        Line { proved: brief.sees_all() && (wins || is_proved_best), ..line }
    }
}

/// Leaves one line for each first move: its own if that is proved, or else the best.
fn merge_chains(lines: Vec<(i32, Line)>) -> Vec<(i32, Line)> {
    let mut merged: Vec<(i32, Line)> = Vec::new();
    for (rank, line) in lines {
        match merged.iter_mut().find(|(_, kept)| kept.token() == line.token()) {
            None => merged.push((rank, line)),
            Some((kept_rank, kept)) if !kept.proved && rank >= *kept_rank => {
                *kept_rank = rank;
                *kept = Line { proved: false, ..line };
            }
            Some(_) => {}
        }
    }
    merged
}
