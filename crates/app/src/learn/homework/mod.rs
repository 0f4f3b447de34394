//! A teacher's own puzzle: a position, its answer and a question, all in a link.

mod code;
mod setter;

use mancala_records::Link;
use mancala_rules::{Game, MoveKind, Rules};

use super::problem::{Problem, ProblemBookmark};
use crate::context::Context;
use crate::input::TableInput;
use crate::view::Action;
use crate::{new_game, t};
pub use setter::HomeworkForm;
pub(crate) use setter::{Setter, SetterBookmark};

/// The most characters in a question. So many can be read under the board of a small phone.
pub const LONGEST_QUESTION: usize = 140;

/// The most moves in an answer, of both sides.
const LONGEST_ANSWER: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Homework {
    /// The pupil has the move here.
    start: Game,
    /// What its house rules are called.
    rules_name: Option<String>,
    /// The pupil's moves and the replies.
    answer: Vec<String>,
    /// Empty for the usual question.
    question: String,
}

impl Homework {
    /// Whether a pupil can play the answer: it is legal, lays out no seeds and stays in one round.
    fn is_playable(&self) -> bool {
        let mut game = self.start.clone();
        let mut play = |token: &String| {
            game.round() == self.start.round()
                && MoveKind::of(token) != MoveKind::SetUp
                && game.play(token).is_ok()
        };
        (1..=LONGEST_ANSWER).contains(&self.answer.len()) && self.answer.iter().all(&mut play)
    }

    fn game_title(&self) -> String {
        new_game::title(self.start.rules(), self.rules_name.as_deref())
    }
}

impl Problem for Homework {
    fn start(&self) -> Game {
        self.start.clone()
    }

    fn script(&self) -> Vec<String> {
        self.answer.clone()
    }

    fn heading(&self) -> (String, String) {
        (t!("homework"), self.game_title())
    }

    fn task(&self, step: usize) -> String {
        match step {
            0 if self.question.is_empty() => t!("homework-usual-question"),
            0 => self.question.clone(),
            _ => t!("puzzle-then"),
        }
    }

    fn praise(&self, _cx: &Context) -> String {
        t!("homework-done")
    }

    fn onward(&self, _cx: &Context) -> Vec<Action> {
        vec![Action::primary(t!("homework-again"), TableInput::Undo)]
    }

    fn is_about_best_play(&self) -> bool {
        false
    }

    fn link(&self) -> Option<Link> {
        // The code has all the rest, so that its checksum guards the rules too.
        let mut link = Link::new(Game::opening(Rules::new(self.start.rules().game())));
        link.homework = Some(self.encode());
        Some(link)
    }

    fn bookmark(&self) -> ProblemBookmark {
        ProblemBookmark::Homework(self.encode())
    }
}
