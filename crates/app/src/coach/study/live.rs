//! The engine's view of the position on the board, as it deepens.

use mancala_engine::{Analysis, Answer, Limit, Line, Reply, Task};
use mancala_rules::{Game, Scoresheet};

use super::split;
use super::workers::{Worker, Workers};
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
    /// Nothing that is shown has changed.
    Nothing,
    /// The lines have changed, but there is nothing to announce.
    Progress,
    /// The first advice, a change of mind, or the last word.
    News,
    Failure,
}

/// One worker's part in a look.
#[derive(Debug)]
struct Share {
    id: u32,
    /// Its answers so far.
    analyses: Vec<Analysis>,
}

impl Share {
    fn is_done(&self) -> bool {
        self.analyses.last().is_some_and(|analysis| analysis.done)
    }
}

/// Belongs to one position, so that a late reply about another can never be shown.
#[derive(Debug, Default)]
pub(super) struct Live {
    /// The look that is under way: one share, two or none.
    shares: Vec<Share>,
    /// The moves that the second worker was last dealt.
    held: Vec<String>,
    /// How many looks are over.
    looks: usize,
    /// How many the player has asked for beyond the usual ones.
    longer: usize,
    /// The last look's best line stops in the middle of its turn, so the rest is asked for.
    is_stretching: bool,
    /// The deepest so far.
    analysis: Analysis,
    advice: Option<Advice>,
    announced: Option<String>,
}

impl Live {
    /// Takes the next look, a long one only `at_leisure`. True while the engine is at it.
    pub(super) fn proceed(
        &mut self,
        game: &Game,
        at_leisure: bool,
        workers: &mut Workers,
        cx: &mut Context,
    ) -> bool {
        let is_dropped = |share: &Share| !share.is_done() && !workers.is_running(share.id);
        if self.shares.iter().any(is_dropped) {
            self.shares.clear();
        }
        let is_alone = self.shares.len() == 1 && self.looks > 0 && !self.is_stretching;
        if self.is_searching() && !is_alone {
            return true;
        }
        // The second worker gets a share only at leisure, since a review needs it otherwise.
        let deal = if at_leisure && workers.has_second() { self.deal(game) } else { None };
        // A second worker that was slow to start joins a long look, which begins again.
        if !self.is_searching() || deal.is_some() {
            self.shares.clear();
            let tasks = self.next_look(game, at_leisure, deal);
            for (worker, task) in [Worker::First, Worker::Second].into_iter().zip(tasks) {
                self.shares.push(Share { id: workers.ask(worker, task, cx), analyses: Vec::new() });
            }
        }
        self.is_searching()
    }

    /// A task for the first worker or, if the moves have been dealt, for each.
    fn next_look(
        &mut self,
        game: &Game,
        at_leisure: bool,
        deal: Option<[Vec<String>; 2]>,
    ) -> Vec<Task> {
        let mut sheet = Scoresheet::from(game);
        if self.is_stretching {
            sheet.moves.extend(self.advice.iter().flat_map(Advice::tokens));
            return vec![Task::Analyse { game: sheet, limit: Limit::ms(STRETCH_MS) }];
        } else if self.looks > 0 && (!at_leisure || self.is_finished()) {
            return Vec::new();
        }
        let limit = Limit::ms(LOOKS_MS.get(self.looks).copied().unwrap_or(LONGER_MS));
        if let Some(shares) = deal {
            self.held.clone_from(&shares[Worker::Second as usize]);
            let task = |moves| Task::AnalyseMoves { game: sheet.clone(), moves, limit };
            return shares.map(task).into();
        }
        vec![Task::Analyse { game: sheet, limit }]
    }

    fn deal(&self, game: &Game) -> Option<[Vec<String>; 2]> {
        if game.legal().is_empty() {
            // A set-up has no list of legal moves to deal from.
            None
        } else if self.looks == 0 {
            split::first_deal(game)
        } else {
            split::deal(&self.analysis, &self.held)
        }
    }

    pub(super) fn awaits(&self, id: u32) -> bool {
        self.shares.iter().any(|share| share.id == id)
    }

    pub(super) fn hear(&mut self, reply: &Reply, table: &Table) -> Heard {
        let Some(share) = self.shares.iter_mut().find(|share| share.id == reply.id) else {
            return Heard::Nothing;
        };
        let Answer::Analysis(latest) = &reply.answer else { return Heard::Failure };
        share.analyses.push(latest.clone());
        let whole = match &self.shares[..] {
            [first, second] => split::merge([&first.analyses, &second.analyses]),
            _ => Some(latest.clone()),
        };
        let Some(analysis) = whole else { return Heard::Nothing };
        if !analysis.done && (self.is_stretching || !self.is_improved_by(&analysis)) {
            return Heard::Nothing;
        } else if self.is_stretching {
            self.stretch(&analysis);
        } else {
            self.analysis.clone_from(&analysis);
        }
        self.advice = Advice::new(table.names(), table.game(), self.lines());
        if !analysis.done {
            return Heard::Progress;
        }
        self.shares.clear();
        self.looks += usize::from(!self.is_stretching);
        self.is_stretching =
            !analysis.lines.is_empty() && self.advice.as_ref().is_some_and(Advice::goes_on);
        if self.is_stretching {
            return Heard::Progress;
        }
        let best = self.advice.as_ref().map(|advice| advice.token().to_owned());
        let before = std::mem::replace(&mut self.announced, best);
        if before == self.announced && !self.is_finished() { Heard::Progress } else { Heard::News }
    }

    /// A later look starts from the shallows again, and a worker that is ahead of the other repeats
    /// what is known.
    fn is_improved_by(&self, analysis: &Analysis) -> bool {
        analysis.depth > self.depth()
            || (analysis.depth == self.depth() && analysis.lines != self.lines())
    }

    /// Adds the best play from where the best line stops.
    fn stretch(&mut self, analysis: &Analysis) {
        if let Some(line) = self.analysis.lines.first_mut()
            && let Some(rest) = analysis.lines.first()
        {
            line.moves.extend_from_slice(&rest.moves);
        }
    }

    /// Every move's value is certain, so that no look can change it.
    pub(super) fn is_proved(&self) -> bool {
        !self.lines().is_empty() && self.lines().iter().all(|line| line.proved)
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
        &self.analysis.lines
    }

    /// How many moves ahead those have been searched.
    pub(super) fn depth(&self) -> u8 {
        self.analysis.depth
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn is_searching(&self) -> bool {
        !self.shares.is_empty()
    }
}
