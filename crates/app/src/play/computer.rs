//! The computer's side of a game: asking the engine for a move, or for its answer to an offer.

use std::cmp::Ordering;

use mancala_engine::{Answer, Limit, Reply, STONE, Task};
use mancala_records::Conclusion;
use mancala_rules::{Game, Start};

use crate::contest::Contest;
use crate::context::Context;
use crate::ladder::Bot;

/// How long it looks at the position before it answers an offer.
const WEIGHING_MS: u32 = 600;

/// Before so many moves it takes only a win, since an opening proves nothing against a person.
const MOVES_BEFORE_AGREEING: usize = 20;

/// What the engine is doing for this game.
#[derive(Clone, Debug, Default, PartialEq)]
enum Thought {
    #[default]
    Idle,
    Pondering,
    Asked(u32),
    Ready(String),
    /// What the position is worth to the player to move.
    Weighed(i32),
    Failed,
}

/// The computer as a player.
#[derive(Clone, Debug, Default)]
pub(super) struct Computer {
    thought: Thought,
}

impl Computer {
    fn is_free(&self) -> bool {
        matches!(self.thought, Thought::Idle | Thought::Pondering)
    }

    /// Has it work out a move, unless it is doing so already.
    pub(super) fn think(&mut self, contest: &Contest, bot: Bot, cx: &mut Context) {
        if self.is_free() {
            let seed = cx.random();
            // The others take a few hundredths of a second at most.
            let task = match contest.details().clock.filter(|_| bot == Bot::TOP) {
                Some(clock) => {
                    let game = contest.game().into();
                    let increment = clock.increment.saturating_mul(1000);
                    Task::TimedMove { game, seed, left: clock.left[!contest.near()], increment }
                }
                None => bot.task(contest.game(), seed),
            };
            self.thought = Thought::Asked(cx.ask(task));
        }
    }

    /// Whether it accepts an offer, once it has thought: it does if playing on promises no better.
    pub(super) fn weigh(
        &mut self,
        contest: &Contest,
        terms: Conclusion,
        cx: &mut Context,
    ) -> Option<bool> {
        let (game, own) = (contest.game(), !contest.near());
        if self.is_free() {
            let task = Task::Analyse { game: game.into(), limit: Limit::ms(WEIGHING_MS) };
            self.thought = Thought::Asked(cx.ask(task));
        }
        let worth = match self.thought {
            Thought::Weighed(worth) if contest.mover() == Some(own) => worth,
            Thought::Weighed(worth) => -worth,
            Thought::Failed => i32::MAX,
            Thought::Idle | Thought::Pondering | Thought::Asked(_) | Thought::Ready(_) => {
                return None;
            }
        };
        self.thought = Thought::Idle;
        let offered = match terms.result.winner() {
            Some(winner) if winner == own => return Some(true),
            Some(_) => Ordering::Less,
            None => Ordering::Equal,
        };
        let is_early = game.plies().len() < MOVES_BEFORE_AGREEING
            && matches!(game.start(), Start::Opening { .. });
        // Less than a stone either way is level.
        Some(!is_early && (worth / STONE).cmp(&0) <= offered)
    }

    /// Has it use the other player's time.
    pub(super) fn ponder(&mut self, game: &Game, cx: &mut Context) {
        if self.thought == Thought::Idle {
            cx.ask(Task::Ponder { game: game.into() });
            self.thought = Thought::Pondering;
        }
    }

    pub(super) fn stop_pondering(&mut self, cx: &mut Context) {
        if self.thought == Thought::Pondering {
            self.stop(cx);
        }
    }

    /// Cancels any search. A reply that is already on its way will not be heard.
    pub(super) fn stop(&mut self, cx: &mut Context) {
        if matches!(std::mem::take(&mut self.thought), Thought::Asked(_) | Thought::Pondering) {
            cx.ask(Task::Stop);
        }
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        if self.thought == Thought::Asked(reply.id) && reply.answer.is_final() {
            let thought = match reply.answer {
                Answer::Move(line) => line.moves.into_iter().next().map(Thought::Ready),
                Answer::Analysis(it) => it.lines.first().map(|best| Thought::Weighed(best.score)),
                _ => None,
            };
            self.thought = thought.unwrap_or(Thought::Failed);
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self.thought, Thought::Asked(_))
    }

    pub(super) fn fail(&mut self) {
        self.thought = Thought::Failed;
    }

    pub(super) fn has_failed(&self) -> bool {
        self.thought == Thought::Failed
    }

    /// Its move, once it has one.
    pub(super) fn take_move(&mut self) -> Option<String> {
        let Thought::Ready(token) = &self.thought else { return None };
        let token = token.clone();
        self.thought = Thought::Idle;
        Some(token)
    }
}
