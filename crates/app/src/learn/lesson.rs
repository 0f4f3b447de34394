//! The lessons of `data/lessons/`.

use mancala_rules::{Game, Place, Side};

use super::progress::{List, Progress};
use super::{game_by, game_of, records};
use crate::families::{GameData, Variant};
use crate::input::{Input, LearnInput};

/// How a lesson is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A rule. The pit to play is pointed out, and no other will do.
    Shown,
    /// A rule. The pit has to be found.
    Found,
    /// A short game, to use the rules learnt so far.
    Game,
    /// An idea for playing well. The engine answers a wrong move.
    Strategy,
}

/// One step of a game's course, which has its rules first and then any strategy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    /// The game in whose series it is taken, and its place there.
    pub(super) variant: Variant,
    pub(super) index: usize,
    /// Its id, which is the same in every series that has it and never changes.
    pub(super) id: &'static str,
    pub(super) kind: Kind,
    start: &'static str,
    pub(super) moves: &'static str,
    /// The bowls to frame while its task is shown, and those to frame once it is done.
    frames: [&'static str; 2],
}

impl Lesson {
    /// A game's series.
    pub(super) fn all(variant: Variant) -> Vec<Lesson> {
        let mut series = Vec::new();
        for line in records(GameData::of(variant.game()).lessons) {
            let mut parts = line.split('|').map(str::trim);
            let [line, asked, done] = [(); 3].map(|()| parts.next().unwrap_or(""));
            let mut fields = line.splitn(5, ' ');
            let [id, games, kind, start, moves] = [(); 5].map(|()| fields.next().unwrap_or(""));
            if games.split(',').any(|name| name == variant.id()) {
                let kind = match kind {
                    "shown" => Kind::Shown,
                    "found" => Kind::Found,
                    "game" => Kind::Game,
                    "strategy" => Kind::Strategy,
                    _ => unreachable!("the tests open every lesson"),
                };
                let index = series.len();
                series.push(Lesson {
                    variant,
                    index,
                    id,
                    kind,
                    start,
                    moves,
                    frames: [asked, done],
                });
            }
        }
        series
    }

    /// Where it begins. It may borrow the simpler rules of a relative.
    pub(super) fn start(&self) -> Game {
        match self.start {
            "-" => Game::opening(self.variant.rules()),
            start if start.starts_with("game=") => game_of(start),
            start => game_by(self.variant, start),
        }
    }

    /// The groups of bowls to frame, before the move or once it is `done`.
    pub(super) fn frames(&self, done: bool) -> Vec<[Place; 2]> {
        let place = |name: &str| {
            let store = Side::ALL.into_iter().find(|side| side.name() == name).map(Place::Store);
            store.or_else(|| self.variant.game().shape().pit(name).map(Place::Pit))
        };
        let corners = |group: &str| {
            let (from, to) = group.split_once('-').unwrap_or((group, group));
            Some([place(from)?, place(to)?])
        };
        self.frames[usize::from(done)].split(' ').filter_map(corners).collect()
    }

    pub(super) fn is_strategy(&self) -> bool {
        self.kind == Kind::Strategy
    }

    /// Its number from 1 among the rules or the strategy of its series, and how many those are.
    pub(super) fn place(&self) -> (usize, usize) {
        let mut part = Lesson::all(self.variant);
        part.retain(|other| other.is_strategy() == self.is_strategy());
        (self.index - part[0].index + 1, part.len())
    }

    /// What opens it.
    pub(super) fn input(&self) -> Input {
        LearnInput::Lesson(self.variant, self.index).into()
    }

    pub(super) fn is_done(&self, progress: &Progress) -> bool {
        progress.has(List::Lessons, self.id)
    }
}

/// The lesson of a game to take now.
#[derive(Clone, Debug, PartialEq)]
pub struct NextLesson {
    /// What opens it.
    pub input: Input,
    /// It teaches strategy, not a rule.
    pub is_strategy: bool,
    /// It begins the course.
    pub is_first: bool,
    /// Its number from 1 among the rules, or among the strategy.
    pub number: usize,
    /// How many of those there are.
    pub count: usize,
    /// Its place in the whole series.
    pub(super) index: usize,
}

impl NextLesson {
    /// The first that is not done after the last that is, so that one which was skipped waits
    /// until the end. None if every lesson of the game is done.
    pub(crate) fn of(variant: Variant, progress: &Progress) -> Option<NextLesson> {
        let series = Lesson::all(variant);
        let last_done = series.iter().rposition(|lesson| lesson.is_done(progress));
        let (before, after) = series.split_at(last_done.map_or(0, |index| index + 1));
        let lesson = after.iter().chain(before).find(|lesson| !lesson.is_done(progress))?;
        let (input, index, (number, count)) = (lesson.input(), lesson.index, lesson.place());
        let is_strategy = lesson.is_strategy();
        let is_first = index == 0;
        Some(NextLesson { input, is_strategy, is_first, number, count, index })
    }
}
