//! What has been learnt. It only ever grows, so two copies merge without loss.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::storage::{Document, Documents};

/// Ids, including any that this version does not know.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<String>,
    offered: Vec<String>,
}

/// The parts of [`Progress`].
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

    fn merge(&mut self, Progress { lessons, puzzles, offered }: Progress) {
        for (list, ids) in
            [(List::Lessons, lessons), (List::Puzzles, puzzles), (List::Offered, offered)]
        {
            ids.iter().for_each(|id| self.add(list, id));
        }
    }

    fn among(documents: &mut Documents) -> &mut Progress {
        &mut documents.progress
    }
}

impl Progress {
    pub(super) fn has(&self, list: List, id: &str) -> bool {
        [&self.lessons, &self.puzzles, &self.offered][list as usize].iter().any(|known| known == id)
    }

    fn add(&mut self, list: List, id: &str) {
        if !self.has(list, id) {
            [&mut self.lessons, &mut self.puzzles, &mut self.offered][list as usize]
                .push(id.to_owned());
        }
    }
}

impl List {
    /// Adds an id to this list of the device's progress.
    pub(super) fn note(self, id: &str, cx: &mut Context) {
        cx.storage.change(|progress: &mut Progress| progress.add(self, id));
    }
}
