//! The lessons of `data/lessons/`.

use mancala_rules::{Game, Place, Side};

use super::progress::{List, Progress};
use super::{game_by, game_of, records};
use crate::families::{GameData, Variant};
use crate::t;

/// One rule, learnt by making a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    /// The game in whose series it is taken, and its place there.
    pub(super) variant: Variant,
    pub(super) index: usize,
    /// The same in every series that has it, and for ever.
    pub(super) id: &'static str,
    /// The pit to play is pointed out, and no other will do.
    pub(super) shown: bool,
    start: &'static str,
    pub(super) moves: &'static str,
    /// The bowls that its task speaks of, and those that its last words do.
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
            let [id, games, pit, start, moves] = [(); 5].map(|()| fields.next().unwrap_or(""));
            if games.split(',').any(|name| name == variant.id()) {
                let (index, shown) = (series.len(), pit == "shown");
                series.push(Lesson {
                    variant,
                    index,
                    id,
                    shown,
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

    pub(super) fn name(&self) -> String {
        t!(format!("lesson-{}", self.id))
    }

    pub(super) fn is_done(&self, progress: &Progress) -> bool {
        progress.has(List::Lessons, self.id)
    }
}
