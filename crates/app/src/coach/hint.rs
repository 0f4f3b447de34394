//! A hint in the course of a game. It names moves and a reason, and never a score.

use mancala_engine::{Answer, Limit, Reply, Task};
use mancala_rules::MoveKind;

use super::advice::Advice;
use crate::context::Context;
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::scene::Scene;

const THINKING_MS: u32 = 900;
/// A search that saw fewer positions spent its time starting up, and is tried again.
const LEAST_NODES: u32 = 5_000;
const MOST_GOES: u8 = 3;

/// The hint for the position on the board, if one has been asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hint {
    request: Option<u32>,
    goes: u8,
    advice: Option<Advice>,
    /// The advice is only the best way to finish a move that the player had begun.
    narrowed: bool,
}

impl Hint {
    /// Asks the engine, or repeats what it said.
    pub(crate) fn ask(&mut self, table: &Table, cx: &mut Context) {
        self.advice.take_if(|advice| table.is_asking() && !advice.is_under_way(table));
        if self.advice.is_some() {
            self.tell(cx);
        } else if self.request.is_none() {
            let task = Task::Analyse { game: table.game().into(), limit: Limit::ms(THINKING_MS) };
            self.request = Some(cx.ask(task));
        }
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.request.is_some()
    }

    /// Takes in a reply, and returns the advised move if that was the answer.
    pub(crate) fn hear(&mut self, reply: &Reply, table: &Table, cx: &mut Context) -> Option<&str> {
        self.request.filter(|&id| id == reply.id && reply.answer.is_final())?;
        if let Answer::Analysis(analysis) = &reply.answer {
            self.goes = self.goes.saturating_add(1);
            let settled = analysis.lines.iter().all(|line| line.proved);
            if !settled && analysis.nodes < LEAST_NODES && self.goes < MOST_GOES {
                self.request = None;
                self.ask(table, cx);
                return None;
            }
            let mut lines = analysis.lines.clone();
            self.narrowed = table.is_asking();
            lines.retain(|line| !self.narrowed || !table.taps(line.token()).is_empty());
            self.advice = Advice::new(table.names(), table.game(), &lines);
        }
        if self.advice.is_none() {
            self.fail(cx);
        }
        self.request = None;
        self.tell(cx);
        self.advice.as_ref().map(Advice::token)
    }

    pub(crate) fn fail(&mut self, cx: &mut Context) {
        if self.request.take().is_some() {
            cx.remark(t!("hint-failed"));
        }
    }

    /// Keeps the rest of the turn on show if the player has just done as advised, and looks
    /// further if that turn outlasts what the search saw of it.
    pub(crate) fn follow(&mut self, table: &Table, cx: &mut Context) {
        let game = table.game();
        let advice = std::mem::take(self).advice;
        let Some(last) = game.plies().last() else { return };
        if let Some(advice) = advice.filter(|advice| advice.token() == last.token()) {
            self.advice = advice.rest();
            if game.turn() == Some(last.turn()) && game.round() == last.round() {
                self.ask(table, cx);
            }
        }
    }

    /// Drops advice on finishing a move that has since been put back.
    pub(crate) fn check(&mut self, table: &Table) {
        if self.narrowed && self.advice.as_ref().is_some_and(|it| !it.is_under_way(table)) {
            *self = Hint::default();
        }
    }

    fn tell(&self, cx: &mut Context) {
        if let Some(status) = self.status() {
            cx.say(status);
        }
    }

    pub(crate) fn status(&self) -> Option<String> {
        let Some(advice) = &self.advice else { return self.request.map(|_| t!("hint-waiting")) };
        Some(if MoveKind::of(advice.token()) == MoveKind::SetUp {
            t!("hint-set-up")
        } else {
            sentences([t!("hint-play", moves = advice.written()), advice.reason.clone()])
        })
    }

    pub(crate) fn show(&self, table: &Table, scene: &mut Scene) {
        if let Some(advice) = self.advice.as_ref().filter(|_| !table.is_moving()) {
            advice.show(table, "badge-tap", scene);
        }
    }
}
