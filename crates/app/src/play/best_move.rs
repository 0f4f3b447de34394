//! The winner's best move: one that the engine would have played too, and whose runner-up fell the
//! furthest short of it.

use mancala_engine::{Answer, Limit, Line, Reply, STONE, Task};
use mancala_rules::{Game, MoveKind, Scoresheet, Side, Turn};

use crate::context::Context;

/// The positions searched for a glance at each move, and for a check of the most promising.
const GLANCE_NODES: u32 = 3_000;
const CHECK_NODES: u32 = 200_000;
/// Any limit by depth keeps the solver, and all its memory, out of it.
const DEPTH: u8 = 60;
/// So many of the winner's last moves are looked at, and so many of them checked.
const MOST_GLANCES: usize = 80;
const MOST_CHECKS: usize = 4;

/// The search for it. Moves are known by their indices in the game.
#[derive(Debug)]
pub(super) struct BestMove {
    /// The moves that are still to be glanced at.
    unseen: Vec<usize>,
    /// The moves to check, each after its lead over the runner-up. The most promising is last.
    candidates: Vec<(i32, usize)>,
    request: Option<u32>,
    found: Option<usize>,
}

impl BestMove {
    pub(super) fn new(game: &Game, winner: Side) -> BestMove {
        let is_choice = |&index: &usize| {
            let ply = &game.plies()[index];
            ply.turn() == Turn::Open(winner)
                && MoveKind::of(ply.token()) == MoveKind::Sow
                && ply.before().legal().len() > 1
        };
        let unseen = (0..game.plies().len()).rev().filter(is_choice).take(MOST_GLANCES).collect();
        BestMove { unseen, candidates: Vec::new(), request: None, found: None }
    }

    /// The move that is to be searched next, and how hard.
    fn due(&self) -> Option<(usize, u32)> {
        let glance = self.unseen.last().map(|&index| (index, GLANCE_NODES));
        glance.or(self.candidates.last().map(|&(_, index)| (index, CHECK_NODES)))
    }

    pub(super) fn is_searching(&self) -> bool {
        self.due().is_some()
    }

    pub(super) fn found(&self) -> Option<usize> {
        self.found
    }

    /// Asks the engine about the next move, unless it has been asked.
    pub(super) fn proceed(&mut self, game: &Game, cx: &mut Context) {
        if let Some((index, nodes)) = self.due().filter(|_| self.request.is_none()) {
            let mut game = Scoresheet::from(game);
            let mut limit = Limit::nodes(nodes);
            game.moves.truncate(index);
            limit.depth = Some(DEPTH);
            self.request = Some(cx.ask(Task::Analyse { game, limit }));
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply, game: &Game) {
        let is_awaited = self.request == Some(reply.id) && reply.answer.is_final();
        let Some((index, _)) = self.due().filter(|_| is_awaited) else { return };
        let Answer::Analysis(analysis) = &reply.answer else { return self.give_up() };
        let lead = lead(&analysis.lines, game.plies()[index].token());
        self.request = None;
        if self.unseen.pop().is_some() {
            if let Some(candidate) = lead.map(|lead| (lead, index)) {
                let at = self.candidates.partition_point(|&other| other < candidate);
                self.candidates.insert(at, candidate);
                self.candidates.drain(..self.candidates.len().saturating_sub(MOST_CHECKS));
            }
        } else if lead.is_some() {
            self.found = Some(index);
            self.candidates = Vec::new();
        } else {
            self.candidates.pop();
        }
    }

    /// Forgets the request, which something else is about to replace.
    pub(super) fn pause(&mut self) {
        self.request = None;
    }

    pub(super) fn give_up(&mut self) {
        self.unseen.clear();
        self.candidates.clear();
    }
}

/// How much better a move is than the runner-up, if it is the best.
fn lead(lines: &[Line], token: &str) -> Option<i32> {
    // A stone counts for more in a close game, and a sure result for more than any estimate.
    let worth = |line: &Line| {
        let squeezed = 1000 * line.score / (line.score.abs() + 6 * STONE);
        if line.proved { 1000 * line.score.signum() + squeezed / 10 } else { squeezed }
    };
    let [best, runner_up, ..] = lines else { return None };
    Some(worth(best) - worth(runner_up)).filter(|&lead| lead > 0 && best.token() == token)
}
