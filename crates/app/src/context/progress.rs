//! What has been learnt. It only ever grows, so two copies merge without loss.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::stored::Stored;

/// Ids, including any that this version does not know.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<String>,
    offered: Vec<String>,
}

impl Stored for Progress {
    const KEY: &'static str = "progress";
    const VERSION: u32 = 1;
}

/// The parts of [`Progress`].
#[derive(Clone, Copy)]
pub(crate) enum List {
    /// Lessons that were finished.
    Lessons,
    /// Puzzles that were solved.
    Puzzles,
    /// Games whose lessons have been offered.
    Offered,
}

impl Progress {
    fn lists(&self) -> [&[String]; 3] {
        [&self.lessons, &self.puzzles, &self.offered]
    }

    fn lists_mut(&mut self) -> [&mut Vec<String>; 3] {
        [&mut self.lessons, &mut self.puzzles, &mut self.offered]
    }

    pub(crate) fn has(&self, list: List, id: &str) -> bool {
        self.lists()[list as usize].iter().any(|known| known == id)
    }

    /// Takes in all of `other`. False if none of it was new.
    fn merge(&mut self, other: &Progress) -> bool {
        let mut grown = false;
        for (ours, theirs) in self.lists_mut().into_iter().zip(other.lists()) {
            for id in theirs {
                if !ours.contains(id) {
                    ours.push(id.clone());
                    grown = true;
                }
            }
        }
        grown
    }
}

impl Context {
    pub(crate) fn note_progress(&mut self, list: List, id: &str) {
        if !self.progress.has(list, id) {
            self.progress.lists_mut()[list as usize].push(id.to_owned());
            self.store(&self.progress.clone());
        }
    }

    /// Adds a backup's progress to the device's. False if it cannot be read.
    pub(crate) fn restore_progress(&mut self, text: &str) -> bool {
        let Some(restored) = Progress::read(text) else { return false };
        self.progress.merge(&restored);
        self.store(&self.progress.clone());
        true
    }

    /// Merges this tab's progress with what another tab has stored.
    pub(crate) fn merge_progress(&mut self, stored: &str) {
        let mut merged: Progress = self.load(&|_| Some(stored.to_owned()));
        if merged.merge(&self.progress) {
            self.store(&merged);
        }
        self.progress = merged;
    }
}
