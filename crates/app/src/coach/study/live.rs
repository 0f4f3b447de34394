//! The engine's view of the position on the board, as it deepens.

use mancala_engine::{Analysis, Answer, Limit, Line, Reply, Task};
use mancala_rules::{Game, Scoresheet};

use crate::coach::advice::Advice;
use crate::context::Context;
use crate::table::Table;

/// A quick look, whose result is announced, and a long one for whoever stays.
const LOOKS_MS: [u32; 2] = [1_200, 15_000];
/// Each look that the player asks for after those.
const LONGER_MS: u32 = 60_000;
/// The time for each further stretch of a turn that is longer than the search can see.
const STRETCH_MS: u32 = 500;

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
    /// How many the player has asked for beyond the usual ones.
    longer: usize,
    /// The last look's best line stops in the middle of its turn, so the rest is asked for.
    is_stretching: bool,
    lines: Vec<Line>,
    depth: u8,
    advice: Option<Advice>,
    announced: Option<String>,
}

impl Live {
    /// Takes the next look, a long one only `at_leisure`. True while the engine is at it.
    pub(super) fn proceed(&mut self, game: &Game, at_leisure: bool, cx: &mut Context) -> bool {
        if self.request.is_none() {
            let mut game = Scoresheet::from(game);
            let ms = if self.is_stretching {
                game.moves.extend(self.advice.iter().flat_map(Advice::tokens));
                STRETCH_MS
            } else if self.looks == 0 || at_leisure && !self.is_finished() {
                LOOKS_MS.get(self.looks).copied().unwrap_or(LONGER_MS)
            } else {
                return false;
            };
            self.request = Some(cx.ask(Task::Analyse { game, limit: Limit::ms(ms) }));
        }
        true
    }

    pub(super) fn hear(&mut self, reply: &Reply, table: &Table) -> Heard {
        let analysis = match &reply.answer {
            _ if self.request != Some(reply.id) => return Heard::Nothing,
            Answer::Analysis(analysis) => analysis,
            _ => return Heard::Failure,
        };
        if self.is_stretching {
            self.stretch(analysis);
        } else if analysis.done || analysis.depth >= self.depth {
            // A later look starts from the shallows again.
            (self.lines, self.depth) = (analysis.lines.clone(), analysis.depth);
        }
        self.advice = Advice::new(table.names(), table.game(), &self.lines);
        if !analysis.done {
            return Heard::Nothing;
        }
        self.request = None;
        self.looks += usize::from(!self.is_stretching);
        self.is_stretching =
            !analysis.lines.is_empty() && self.advice.as_ref().is_some_and(Advice::goes_on);
        if self.is_stretching {
            return Heard::Nothing;
        }
        let best = self.advice.as_ref().map(|advice| advice.token().to_owned());
        let before = std::mem::replace(&mut self.announced, best);
        if before == self.announced && !self.is_finished() { Heard::Nothing } else { Heard::News }
    }

    /// Adds the best play from where the best line stops.
    fn stretch(&mut self, analysis: &Analysis) {
        if let (true, Some(line), Some(rest)) =
            (analysis.done, self.lines.first_mut(), analysis.lines.first())
        {
            line.moves.extend_from_slice(&rest.moves);
        }
    }

    /// Every move's value is certain, so that no look can change it.
    pub(super) fn is_proved(&self) -> bool {
        !self.lines.is_empty() && self.lines.iter().all(|line| line.proved)
    }

    /// No more looks will come unasked.
    fn is_finished(&self) -> bool {
        self.is_proved() || self.looks >= LOOKS_MS.len() + self.longer
    }

    pub(super) fn can_think_longer(&self) -> bool {
        self.is_finished() && !self.is_proved() && !self.is_searching()
    }

    pub(super) fn think_longer(&mut self) {
        self.longer += usize::from(self.can_think_longer());
    }

    /// Each move's line, best first; none at first.
    pub(super) fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// How many moves ahead those have been searched.
    pub(super) fn depth(&self) -> u8 {
        self.depth
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.request.is_some()
    }
}
