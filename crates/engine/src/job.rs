//! A request in the middle of being answered.

use mancala_rules::{Game, Side};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::root::{Aim, Root};
use crate::search::Table;
use crate::solver::Slot;
use crate::{Analysis, Answer, Level, Limit};

/// The nodes searched between two looks at the clock.
const BETWEEN_LOOKS: u64 = 2_000;

/// What outlives a request.
pub(crate) struct Memory {
    pub(crate) table: Table,
    pub(crate) solver: Slot,
}

/// A task being worked on.
pub(crate) trait Job {
    /// Works for well under a millisecond, `elapsed` milliseconds after the task's first slice
    /// began. The job is dropped once it has given a [final](Answer::is_final) answer.
    fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer>;
}

enum Purpose {
    Play,
    /// Play after misjudging each move by up to so much.
    Err(u32, Pcg32),
    Analyse,
    Ponder,
}

/// The general search, which serves every game.
pub(crate) struct Think {
    root: Root,
    limit: Limit,
    purpose: Purpose,
    /// The lower levels must not profit from earlier searches, or their play would not repeat.
    own_table: Option<Table>,
}

impl Think {
    fn new(game: Game, side: Side, aim: Aim, limit: Limit, purpose: Purpose) -> Think {
        let tokens = game.legal();
        Think { root: Root::new(game, side, tokens, aim), limit, purpose, own_table: None }
    }

    /// Chooses a move. Only the top level goes by `limit`.
    pub(crate) fn play(game: Game, side: Side, level: Level, seed: u32, limit: Limit) -> Think {
        let (nodes, doubt) = match level.number() {
            1 => (1, 1500),
            2 => (30, 400),
            3 => (200, 200),
            4 => (2_000, 100),
            5 => (50_000, 30),
            _ => return Think::new(game, side, Aim::Best, limit, Purpose::Play),
        };
        let random = Pcg32::seed_from_u64(u64::from(seed) << 32 | game.plies().len() as u64);
        let purpose = Purpose::Err(doubt, random);
        let think = Think::new(game, side, Aim::Each, Limit::nodes(nodes), purpose);
        Think { own_table: Some(Table::new(1 << 16)), ..think }
    }

    pub(crate) fn analyse(game: Game, side: Side, limit: Limit) -> Think {
        Think::new(game, side, Aim::Each, limit, Purpose::Analyse)
    }

    pub(crate) fn ponder(game: Game, side: Side, limit: Limit) -> Think {
        Think::new(game, side, Aim::Each, limit, Purpose::Ponder)
    }

    fn analysis(&mut self, done: bool) -> Answer {
        let (depth, nodes) = (self.root.depth(), self.root.nodes().try_into().unwrap_or(u32::MAX));
        Answer::Analysis(Analysis { lines: self.root.lines(), depth, nodes, done })
    }

    fn conclude(&mut self) -> Answer {
        match &mut self.purpose {
            Purpose::Play => Answer::Move(self.root.lines().swap_remove(0)),
            Purpose::Err(doubt, random) => {
                let lines = self.root.lines().into_iter();
                let line =
                    lines.max_by_key(|line| line.score + (random.next_u32() % *doubt) as i32);
                Answer::Move(line.expect("there is a legal move"))
            }
            Purpose::Analyse => self.analysis(true),
            Purpose::Ponder => Answer::Idle,
        }
    }
}

impl Job for Think {
    fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer> {
        let table = self.own_table.as_mut().unwrap_or(&mut memory.table);
        if !table.prepare() {
            return None;
        }
        let (before, most) = (self.root.depth(), self.limit.nodes.map_or(u64::MAX, u64::from));
        let until = self.root.nodes() + BETWEEN_LOOKS;
        self.root.deepen(table, if before == 0 { until } else { until.min(most) });
        let depth = self.root.depth();
        let spent = self.root.nodes() >= most
            || self.limit.ms.is_some_and(|ms| elapsed >= ms.into())
            || self.limit.depth.is_some_and(|deepest| depth >= deepest);
        if depth > 0 && (spent || self.root.is_exhausted()) {
            return Some(self.conclude());
        }
        (depth > before && matches!(self.purpose, Purpose::Analyse)).then(|| self.analysis(false))
    }
}

/// A task whose answer is known from the start.
impl Job for Answer {
    fn work(&mut self, _: &mut Memory, _: f64) -> Option<Answer> {
        Some(self.clone())
    }
}
