//! The workers that a study thinks with, and what each is doing.

use mancala_engine::{Answer, Engine, Limit, Reply, Request, Task};
use mancala_rules::{Game, Rules};

use crate::context::Context;
use crate::input::Effect;

/// One of the two. As a number, it is an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Worker {
    /// The page's own, which also plays.
    First,
    /// It lives only while a study has the board.
    Second,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Second {
    #[default]
    NotStarted,
    /// It gets no work until it has answered this request, so nothing waits for its download.
    Starting(u32),
    Ready,
    /// It has failed, or would not help in this game.
    Unavailable,
}

/// A request that is no longer [running](Workers::is_running) will never be answered, so whoever
/// still wants the answer must ask again.
#[derive(Debug, Default)]
pub(super) struct Workers {
    second: Second,
    /// The request that each has in hand.
    running: [Option<u32>; 2],
}

impl Workers {
    /// Starts the second worker, unless that has been tried.
    pub(super) fn start_second(&mut self, rules: &Rules, cx: &mut Context) {
        if self.second != Second::NotStarted {
            return;
        }
        let opening = Game::opening(*rules);
        // The solver's tables need all the memory, and each worker would have to build its own.
        if Engine::has_solver(&opening) {
            self.second = Second::Unavailable;
            return;
        }
        let trial = Task::Analyse { game: (&opening).into(), limit: Limit::depth(1) };
        self.second = Second::Starting(send(Worker::Second, trial, cx));
    }

    /// Those that can be given work.
    pub(super) fn ready(&self) -> &'static [Worker] {
        if self.has_second() { &[Worker::First, Worker::Second] } else { &[Worker::First] }
    }

    pub(super) fn has_second(&self) -> bool {
        self.second == Second::Ready
    }

    /// Gives a worker a task in place of whatever it is doing. Replies bear the returned id.
    pub(super) fn ask(&mut self, worker: Worker, task: Task, cx: &mut Context) -> u32 {
        *self.running[worker as usize].insert(send(worker, task, cx))
    }

    pub(super) fn is_running(&self, id: u32) -> bool {
        self.running.contains(&Some(id))
    }

    /// Takes note of a reply. False if it belongs to no running request.
    pub(super) fn hear(&mut self, Reply { id, answer }: &Reply) -> bool {
        if self.second == Second::Starting(*id) && matches!(answer, Answer::Analysis(_)) {
            self.second = Second::Ready;
        }
        let Some(running) = self.running.iter_mut().find(|it| **it == Some(*id)) else {
            return false;
        };
        running.take_if(|_| answer.is_final());
        true
    }

    /// Stops each request whose answer is not wanted.
    pub(super) fn stop_unless(&mut self, is_wanted: impl Fn(u32) -> bool, cx: &mut Context) {
        for &worker in self.ready() {
            if self.running[worker as usize].take_if(|id| !is_wanted(*id)).is_some() {
                send(worker, Task::Stop, cx);
            }
        }
    }

    /// Notes that a worker has given up its request. The second is not tried again.
    pub(super) fn fail(&mut self, worker: Worker) {
        self.running[worker as usize] = None;
        if worker == Worker::Second {
            self.second = Second::Unavailable;
        }
    }

    /// Ends the second worker, and leaves the first to whatever has the board next.
    pub(super) fn release(&mut self, cx: &mut Context) {
        if matches!(std::mem::take(self).second, Second::Starting(_) | Second::Ready) {
            cx.effect(Effect::EndSecond);
        }
    }
}

fn send(worker: Worker, task: Task, cx: &mut Context) -> u32 {
    if worker == Worker::First {
        return cx.ask(task);
    }
    let id = cx.serial();
    cx.effect(Effect::AskSecond(Request { id, task }));
    id
}
