//! The engine's view of the position on the board, as it deepens.

use mancala_engine::{Answer, Limit, Line, Reply, Task};
use mancala_rules::Game;

use crate::coach::advice::Advice;
use crate::context::Context;
use crate::table::Table;

/// A quick look, whose result is announced, and a long one for whoever stays.
const LOOKS_MS: [u32; 2] = [1_200, 15_000];

/// What a reply came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heard {
    Nothing,
    /// The first advice, a change of mind, or the last word.
    News,
    Failure,
}

/// Belongs to one position, so that a late reply about another can never be shown.
#[derive(Debug, Default)]
pub(super) struct Live {
    request: Option<u32>,
    /// How many looks are over.
    looks: usize,
    lines: Vec<Line>,
    depth: u8,
    advice: Option<Advice>,
    announced: Option<String>,
}

impl Live {
    /// Takes the next look, the long one only `at_leisure`. True while the engine is at it.
    pub(super) fn proceed(&mut self, game: &Game, at_leisure: bool, cx: &mut Context) -> bool {
        let due = self.looks == 0 || at_leisure && !self.lines.iter().all(|line| line.proved);
        if let Some(&ms) = LOOKS_MS.get(self.looks).filter(|_| due && self.request.is_none()) {
            self.request = Some(cx.ask(Task::Analyse { game: game.into(), limit: Limit::ms(ms) }));
        }
        self.request.is_some()
    }

    pub(super) fn hear(&mut self, reply: &Reply, table: &Table) -> Heard {
        let analysis = match &reply.answer {
            _ if self.request != Some(reply.id) => return Heard::Nothing,
            Answer::Analysis(analysis) => analysis,
            _ => return Heard::Failure,
        };
        // The long look starts from the shallows again.
        if analysis.done || analysis.depth >= self.depth {
            (self.lines, self.depth) = (analysis.lines.clone(), analysis.depth);
            self.advice = Advice::new(table.names(), table.game(), &self.lines);
        }
        if !analysis.done {
            return Heard::Nothing;
        }
        (self.request, self.looks) = (None, self.looks + 1);
        let best = self.advice.as_ref().map(|advice| advice.token().to_owned());
        let before = std::mem::replace(&mut self.announced, best);
        let is_last = self.looks == LOOKS_MS.len();
        if before == self.announced && !is_last { Heard::Nothing } else { Heard::News }
    }

    /// Each move's line, best first; none at first.
    pub(super) fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.request.is_some()
    }
}
