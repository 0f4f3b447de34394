//! Lessons and puzzles: what there is to learn, how far the player has come, and the way in.

mod contents;
mod exercise;
mod lesson;
mod progress;
mod puzzle;
mod refutation;
mod show;

use mancala_records::{Link, Opponent};
use mancala_rules::{Game, GameId};

use crate::app::App;
use crate::input::{Input, Panel};
use crate::{t, words};
pub use contents::{Contents, Entry, Section};
use exercise::{Exercise, Subject};
use lesson::Lesson;
use progress::List;
pub(crate) use progress::Progress;
use puzzle::Puzzle;

/// Something asked of the lessons and puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum Learn {
    /// Open the panel on this game, or else on the one on the board.
    Browse(Option<GameId>),
    /// Take a game's lesson, counted from 0.
    Lesson(GameId, usize),
    /// Try a game's puzzle, counted from 0.
    Puzzle(GameId, usize),
    /// Close a game's last lesson.
    Finish,
    /// Choose an opponent for a first game, the gentlest being suggested.
    Play(GameId),
}

impl From<Learn> for Input {
    fn from(learn: Learn) -> Input {
        Input::Learn(learn)
    }
}

/// What the app remembers of learning during a visit.
#[derive(Debug, Default)]
pub(crate) struct Learning {
    /// The game that the panel is about.
    browsed: GameId,
    /// The game whose lessons are on offer until its first move.
    offered: Option<GameId>,
}

impl App {
    pub(crate) fn learn(&mut self, learn: Learn) {
        let subject = match learn {
            Learn::Browse(game) => {
                let on_board = || self.activity().course().unwrap_or(self.rules().game());
                self.learning = Learning { browsed: game.unwrap_or_else(on_board), offered: None };
                return self.show(Some(Panel::Learn));
            }
            Learn::Lesson(game, index) => {
                Lesson::all(game).get(index).copied().map(Subject::Lesson)
            }
            Learn::Puzzle(game, index) => {
                Puzzle::all(game).get(index).copied().map(Subject::Puzzle)
            }
            Learn::Play(game) => {
                self.show(Some(Panel::NewGame));
                self.draft.pick(game);
                if let Opponent::Level(level) = &mut self.draft.opponent {
                    *level = 1;
                }
                return;
            }
            Learn::Finish => {
                let (activity, cx) = self.activity_mut();
                return activity.update(learn.into(), cx);
            }
        };
        if let Some(subject) = subject {
            self.enter(Box::new(Exercise::new(subject)));
        }
    }

    /// Opens the puzzle that a link names.
    pub(crate) fn open_puzzle(&mut self, id: &str) {
        match Puzzle::named(id) {
            Some(puzzle) => self.learn(Learn::Puzzle(puzzle.game, puzzle.index)),
            None => self.cx.notify(t!("link-refused", cause = t!("puzzle-unknown", id = id))),
        }
    }

    /// Offers the lessons of a game that is about to begin, unless that has been done before.
    pub(crate) fn offer_lessons(&mut self) {
        let (game, progress) = (self.rules().game(), &self.cx.progress);
        let begun = Lesson::all(game).first().is_some_and(|first| first.is_done(progress));
        // Whoever has chosen house rules knows the game.
        let known = begun || self.rules().changes().next().is_some();
        let due = !known && !progress.has(List::Offered, game.name()) && self.play.is_untouched();
        self.learning.offered = due.then_some(game);
        if due {
            self.cx.note_progress(List::Offered, game.name());
        }
    }

    /// A sentence that offers the lessons, while it stands.
    pub fn lesson_offer(&self) -> Option<String> {
        let game = self.learning.offered.filter(|&game| game == self.rules().game())?;
        let standing = !self.can_leave() && self.cx.remark.is_none() && self.play.is_untouched();
        standing.then(|| t!("learn-offer", game = words::game_name(game)))
    }

    /// Whether a lesson or a puzzle has the board.
    pub fn is_learning(&self) -> bool {
        self.activity().course().is_some()
    }

    /// What the panel lists.
    pub fn contents(&self) -> Contents {
        Contents::new(self.learning.browsed, self.rules(), &self.cx)
    }
}

/// The lines of a data file, without its comments.
fn records(data: &'static str) -> impl Iterator<Item = &'static str> {
    data.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The game that a link in a data file opens.
fn game_of(fragment: &str) -> Game {
    let Ok(link) = fragment.parse::<Link>() else { unreachable!("the tests open {fragment}") };
    link.game
}
