//! What a reload keeps of a study.

use mancala_records::{Change, Note, Remark, Save};
use serde::{Deserialize, Serialize};

use super::annotate::add_edit;
use super::{Study, Subject};
use crate::contest::Contest;
use crate::context::Context;
use crate::input::{Field, StudyTab};
use crate::storage::shared_moves;
use crate::words::Who;

/// A study without the engine's findings, which are worked out afresh.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StudyBookmark {
    save: Save,
    players: [Who; 2],
    review: bool,
    /// The side lines, where an earlier release kept them.
    lines: Vec<Vec<String>>,
    /// Which line its board was on, counting the main line and the record's variations first.
    line: usize,
    played: usize,
    /// The line that the board is on.
    moves: Option<Vec<String>>,
    tab: Option<StudyTab>,
    basic: Option<bool>,
    #[serde(default)]
    open: bool,
    #[serde(default)]
    draft: Vec<(Field, String)>,
}

impl StudyBookmark {
    /// Whether it has side lines that are stored nowhere else.
    pub(crate) fn has_side_lines(&self) -> bool {
        !self.lines.is_empty() || self.save.id.is_empty() && !self.save.edits().is_empty()
    }

    fn line_on_board(&self) -> &[String] {
        let is_variation = |note: &&Note| matches!(note.1, Remark::Variation(_));
        let recorded = 1 + self.save.notes.iter().filter(is_variation).count();
        let side_line = self.line.checked_sub(recorded).and_then(|index| self.lines.get(index));
        self.moves.as_ref().or(side_line).unwrap_or(&self.save.sheet().moves)
    }
}

impl Study {
    pub(crate) fn bookmark(&self) -> StudyBookmark {
        StudyBookmark {
            save: self.subject.save.clone(),
            players: self.subject.names.players.clone(),
            review: self.survey.is_some(),
            lines: Vec::new(),
            line: 0,
            played: self.played(),
            moves: Some(self.line.clone()),
            tab: Some(self.tab),
            basic: self.survey.as_ref().map(|survey| survey.is_basic),
            open: self.is_open,
            draft: self.draft.clone(),
        }
    }

    /// Takes over the side lines of an earlier study, if that was of the same game.
    pub(crate) fn take_side_lines(&mut self, earlier: &StudyBookmark, cx: &Context) {
        let own = &mut self.subject.save;
        let is_same = own.id == earlier.save.id && shared_moves(own, &earlier.save).is_some();
        if is_same && earlier.has_side_lines() {
            own.add_edits(earlier.save.edits());
            for line in &earlier.lines {
                add_edit(own, Change::Add, line, String::new(), cx.now().wall);
            }
            self.is_changed = true;
            self.rebuild_tree();
        }
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: StudyBookmark, cx: &Context) -> Option<Study> {
        let mut subject = Subject::of(&Contest::open(bookmark.save.clone()).ok()?);
        if subject.save.id.is_empty() {
            subject.names.players.clone_from(&bookmark.players);
        }
        let mut study = Study::open(subject, bookmark.review, cx);
        if let Some((survey, is_basic)) = study.survey.as_mut().zip(bookmark.basic) {
            survey.set_basic(is_basic);
        }
        study.take_side_lines(&bookmark, cx);
        let line = bookmark.line_on_board();
        study.place(line.get(..bookmark.played)?);
        if study.played() == bookmark.played {
            study.line = line.to_vec();
        }
        study.tab = bookmark.tab.unwrap_or(study.tab);
        study.is_open = bookmark.open;
        study.draft = bookmark.draft;
        Some(study)
    }
}
