//! What has been learnt, and what is still to be practised. Two copies merge without loss.
//!
//! The first screen reads this, so it must not need the puzzles themselves.

use serde::{Deserialize, Serialize};

use super::attempts::Attempts;
use super::mistakes::Mistakes;
use crate::context::Context;
use crate::storage::{Document, Documents};

/// Ids, including any that this version does not know. Days are [local](crate::Time::day).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<String>,
    offered: Vec<String>,
    /// The days whose puzzle was solved, in any game.
    days: Vec<u32>,
    pub(super) attempts: Attempts,
    pub(super) mistakes: Mistakes,
}

/// The parts of [`Progress`] that are lists of ids.
#[derive(Clone, Copy)]
pub(super) enum List {
    /// Lessons that were finished.
    Lessons,
    /// Puzzles that were solved.
    Puzzles,
    /// Games whose lessons have been offered.
    Offered,
}

impl Document for Progress {
    const KEY: &'static str = "progress";

    fn merge(&mut self, other: Progress) {
        let Progress { lessons, puzzles, offered, days, attempts, mistakes } = other;
        for (list, ids) in
            [(List::Lessons, lessons), (List::Puzzles, puzzles), (List::Offered, offered)]
        {
            ids.iter().for_each(|id| self.add(list, id));
        }
        days.into_iter().for_each(|day| self.add_day(day));
        self.attempts.merge(attempts);
        self.mistakes.merge(mistakes);
    }

    fn among(documents: &mut Documents) -> &mut Progress {
        &mut documents.progress
    }
}

impl Progress {
    /// Changes the device's progress as it is stored now, whatever other tabs have done to it.
    // With `dyn`, the page holds the code that stores it only once.
    pub(super) fn change(cx: &mut Context, change: &mut dyn FnMut(&mut Progress)) {
        cx.storage.change(change);
    }

    pub(super) fn has(&self, list: List, id: &str) -> bool {
        let ids = match list {
            List::Lessons => &self.lessons,
            List::Puzzles => &self.puzzles,
            List::Offered => &self.offered,
        };
        ids.iter().any(|known| known == id)
    }

    pub(super) fn add(&mut self, list: List, id: &str) {
        if self.has(list, id) {
            return;
        }
        let ids = match list {
            List::Lessons => &mut self.lessons,
            List::Puzzles => &mut self.puzzles,
            List::Offered => &mut self.offered,
        };
        ids.push(id.to_owned());
    }

    pub(super) fn add_day(&mut self, day: u32) {
        if !self.is_daily_solved(day) {
            self.days.push(day);
        }
    }

    /// Whether the puzzle of that day was solved, in any game.
    pub(crate) fn is_daily_solved(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    /// How many days in a row had their puzzle solved. Today does not break the row until it is
    /// over.
    pub(crate) fn streak(&self, today: u32) -> u32 {
        let earlier = (0..today).rev().take_while(|&day| self.is_daily_solved(day)).count();
        earlier as u32 + u32::from(self.is_daily_solved(today))
    }

    /// How many days had their puzzle solved, in a row or not.
    pub(super) fn days_solved(&self) -> usize {
        self.days.len()
    }
}

impl List {
    /// Adds an id to this list of the device's progress.
    pub(super) fn note(self, id: &str, cx: &mut Context) {
        Progress::change(cx, &mut |progress| progress.add(self, id));
    }
}
