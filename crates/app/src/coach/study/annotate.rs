//! Changing the tree of a study. Nothing here changes the game as it was played, or its result.

use mancala_records::{Change, Details, Edit, Opponent, Remark, Save};
use mancala_rules::Side;

use super::{Study, Subject, tokens};
use crate::contest::{Contest, Tree, keep_notes, players, tags_with_players};
use crate::context::Context;
use crate::input::StudyInput;
use crate::library::day_begun;
use crate::messages::Topic;
use crate::players;
use crate::storage::take_later_names;
use crate::t;
use crate::view::Action;

/// The most bytes of edits in one game. A device has room for only a few megabytes of games that
/// wait to be stored.
const MOST_BYTES: usize = 500_000;
/// The bytes that an edit takes besides its line and its text.
const EDIT_BYTES: usize = 60;

/// The marks of a move, best first, each with its message. `$1` and so on are their names in PGN.
pub(super) const MARKS: [(&str, &str, &str); 6] = [
    ("!!", "$3", "glyph-brilliant"),
    ("!", "$1", "glyph-good"),
    ("!?", "$5", "glyph-interesting"),
    ("?!", "$6", "glyph-dubious"),
    ("?", "$2", "glyph-mistake"),
    ("??", "$4", "glyph-blunder"),
];

/// A glyph as players write it.
pub(super) fn symbol(glyph: &str) -> &str {
    MARKS.iter().find(|mark| mark.1 == glyph).map_or(glyph, |mark| mark.0)
}

/// Whether a comment is a reading of a clock, which is shown but not edited.
pub(super) fn is_clock(comment: &str) -> bool {
    Remark::Comment(comment.to_owned()).clock().is_some()
}

/// Adds a change to a save, as later than all others even if the device's clock has been put back.
pub(super) fn add_edit(save: &mut Save, change: Change, line: &[String], text: String, now: u64) {
    let time = save.edits().last().map_or(now, |last| now.max(last.time.saturating_add(1)));
    save.add_edits(&[Edit::new(time, change, line, text)]);
}

impl Study {
    /// Makes these changes at the end of `line`, all or none. False, with a notice, if the game
    /// has no room for them.
    pub(super) fn edit(
        &mut self,
        line: &[String],
        changes: Vec<(Change, String)>,
        cx: &mut Context,
    ) -> bool {
        let is_deleting = changes.iter().all(|(change, _)| *change == Change::Delete);
        let mut save = self.subject.save.clone();
        for (change, text) in changes {
            add_edit(&mut save, change, line, text, cx.now().wall);
        }
        let bytes = save.edits().iter().map(|edit| EDIT_BYTES + edit.line.len() + edit.text.len());
        let tree = Tree::of(&save);
        if !is_deleting && (bytes.sum::<usize>() > MOST_BYTES || !tree.fits_a_record()) {
            cx.notify(t!("study-full"));
            return false;
        }
        self.subject.save = save;
        self.tree = tree;
        self.is_changed = true;
        self.list_moves();
        true
    }

    /// Makes these changes to the move on the board, and adds the game to My games if it is not
    /// there.
    pub(super) fn annotate(&mut self, changes: Vec<(Change, String)>, cx: &mut Context) -> bool {
        let done = self.edit(&tokens(self.table.game()), changes, cx);
        if done {
            self.keep(cx);
        }
        done
    }

    /// Gives a board that was set up, or taken from a lesson, a place in My games.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        let save = &mut self.subject.save;
        if save.id.is_empty() {
            save.id = cx.game_id();
            save.created = cx.now().wall;
            save.updated = cx.now().wall;
            save.set_details(as_record(save.details()));
            self.is_changed = true;
            cx.notify(t!("study-kept"));
        }
    }

    pub(super) fn mark(&mut self, glyph: String, cx: &mut Context) {
        if self.played() > 0 {
            self.annotate(vec![(Change::Mark, glyph)], cx);
        }
    }

    /// Puts the variation on the board before the others that branch off where it does.
    pub(super) fn promote(&mut self, cx: &mut Context) {
        let line = tokens(self.table.game());
        if let Some(length) = self.tree.promotable(&line)
            && self.edit(&line[..length], vec![(Change::Promote, String::new())], cx)
        {
            cx.remark(t!("study-promoted"));
        }
    }

    /// Deletes the move on the board with all that follows it, unless it was played in the game.
    pub(super) fn delete(&mut self, cx: &mut Context) {
        let line = tokens(self.table.game());
        if !self.is_on_main_line() && self.edit(&line, vec![(Change::Delete, String::new())], cx) {
            self.visit(&line[..line.len() - 1], cx);
            let undo = Action::new(t!("undo"), StudyInput::Restore(line));
            cx.messages.notify(Topic::Attempt, t!("study-deleted"), Some(undo));
        }
    }

    pub(super) fn restore(&mut self, line: &[String], cx: &mut Context) {
        cx.messages.withdraw(Topic::Attempt);
        if self.edit(line, vec![(Change::Restore, String::new())], cx)
            && self.tree.find(line).is_some()
        {
            self.visit(line, cx);
        }
    }

    /// Goes on in a copy of the game, whose main line is the line on the board. The moves that
    /// were played are a variation there, and the game itself stays as it is.
    pub(super) fn make_main_line(&mut self, cx: &mut Context) {
        let old = &self.subject.save;
        let now = cx.now().wall;
        let mut save = Save::new(cx.game_id(), &self.subject.game, Opponent::Human, old.side, now);
        save.tags = tags_with_players(old, &day_begun(old, cx));
        save.notes = old.notes.clone();
        save.rules_name.clone_from(&old.rules_name);
        save.add_edits(old.edits());
        add_edit(&mut save, Change::Add, &old.sheet().moves, String::new(), now);
        keep_notes(&mut save, self.fork());
        let mut game = self.table.game().clone();
        super::follow(&mut game, &self.tree.continued(&tokens(self.table.game())));
        save.set_game(&game, Vec::new(), now);
        save.set_details(as_record(old.details()));
        let Ok(contest) = Contest::open(save) else { return };
        let copy = Study::open(Subject::of(&contest).at(self.played()), false, cx);
        *self = Study { tab: self.tab, is_open: self.is_open, is_changed: true, ..copy };
        cx.notify(t!("study-copied"));
    }

    pub(super) fn rename(&mut self, side: Side, name: &str, cx: &mut Context) {
        self.keep(cx);
        let save = &mut self.subject.save;
        let mut details = save.details().clone();
        details.names[side] = players::tidy(name);
        save.set_details(details);
        save.updated = cx.now().wall.max(save.updated.saturating_add(1));
        self.is_changed = true;
        self.show_names();
    }

    fn show_names(&mut self) {
        self.subject.names.players = players(&self.subject.save, self.subject.save.details());
        self.table.rename(self.subject.names.clone());
        self.list_moves();
    }

    /// The game, if it has a place in My games and has changed since this was last asked.
    pub(crate) fn take_changes(&mut self) -> Option<&Save> {
        let save = &self.subject.save;
        (std::mem::take(&mut self.is_changed) && !save.id.is_empty()).then_some(save)
    }

    /// Takes up the edits and the later names that another copy of the game has.
    pub(crate) fn take_up(&mut self, other: &Save) {
        let own = &mut self.subject.save;
        if own.id != other.id {
            return;
        }
        if own.edits() != other.edits() {
            own.add_edits(other.edits());
            self.rebuild_tree();
        }
        if take_later_names(&mut self.subject.save, other) {
            self.show_names();
        }
    }
}

/// The details of a game that nobody plays, and that counts in nobody's record.
fn as_record(old: &Details) -> Details {
    let mut details = Details::default();
    details.imported = true;
    details.names = old.names.clone();
    details
}
