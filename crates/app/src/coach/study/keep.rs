//! What lasts of a study: its bookmark, and its record.

use mancala_records::{Note, Remark, Save, Variation};
use serde::{Deserialize, Serialize};

use super::Subject;
use super::{Study, follow, wording};
use crate::contest::Contest;
use crate::input::StudyTab;
use crate::storage::shared_moves;
use crate::t;
use crate::text::sentences;
use crate::words::Who;

/// More of a better line than this is not written into a record.
const BETTER_MOVES: usize = 8;

/// A study without the engine's findings, which are worked out afresh.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StudyBookmark {
    save: Save,
    players: [Who; 2],
    review: bool,
    /// The player's own side lines.
    lines: Vec<Vec<String>>,
    line: usize,
    played: usize,
    tab: Option<StudyTab>,
    #[serde(default)]
    open: bool,
}

impl StudyBookmark {
    pub(crate) fn has_side_lines(&self) -> bool {
        !self.lines.is_empty()
    }
}

impl Study {
    pub(crate) fn bookmark(&self) -> StudyBookmark {
        StudyBookmark {
            save: self.subject.save.clone(),
            players: self.subject.names.players.clone(),
            review: self.survey.is_some(),
            lines: self.lines[self.recorded..].to_vec(),
            line: self.line,
            played: self.played(),
            tab: Some(self.tab),
            open: self.is_open,
        }
    }

    /// Takes over the side lines of an earlier study, if that was of the same game.
    pub(crate) fn take_side_lines(&mut self, earlier: &StudyBookmark) {
        let own = &self.subject.save;
        if own.id == earlier.save.id && shared_moves(own, &earlier.save).is_some() {
            self.lines.extend(earlier.lines.iter().cloned());
        }
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: StudyBookmark) -> Option<Study> {
        let mut subject = Subject::of(&Contest::open(bookmark.save).ok()?);
        subject.names.players = Who::of_record(&subject.save.tags).unwrap_or(bookmark.players);
        let mut study = Study::open(subject, bookmark.review);
        study.lines.extend(bookmark.lines);
        let moves = study.lines.get(bookmark.line)?.get(..bookmark.played)?;
        study.table.jump(|game| follow(game, moves));
        (study.tab, study.is_open) = (bookmark.tab.unwrap_or(study.tab), bookmark.open);
        study.line = bookmark.line;
        study.list_moves();
        Some(study)
    }

    /// The whole line that the board is on. A reviewed game's key moves are marked and explained.
    pub(crate) fn annotated(&self) -> Save {
        let mut save = self.subject.save.clone();
        save.set_game(&self.whole_line(), Vec::new(), save.updated);
        let Some(survey) = self.reviewed() else { return save };
        for mistake in &survey.key_moves {
            let after = mistake.index + 1;
            let is_judged = |note: &Note| note.0 == after && matches!(note.1, Remark::Glyph(_));
            if save.notes.iter().any(is_judged) {
                continue;
            }
            let (best, mut better) =
                (survey.review.lines(mistake.index).first(), Variation::default());
            better.moves.extend(best.iter().flat_map(|it| &it.moves).take(BETTER_MOVES).cloned());
            let mut comment = self.blame(mistake);
            if survey.losing_move == Some(mistake.index) {
                comment = sentences([t!("review-note-losing"), comment]);
            }
            let remarks = [
                Remark::Glyph(wording::glyph(mistake).to_owned()),
                Remark::Comment(comment),
                Remark::Variation(better),
            ];
            let place = save.notes.partition_point(|note| note.0 < after);
            save.notes.splice(place..place, remarks.map(|remark| Note(after, remark)));
        }
        save
    }
}
