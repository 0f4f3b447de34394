//! The panels in which a comment, the players, the event and the date are typed.

use mancala_records::Change;
use mancala_rules::Side;

use super::Study;
use super::annotate::{MARKS, is_clock, symbol};
use crate::contest::{Seat, tags_with_players};
use crate::context::Context;
use crate::input::Field;
use crate::library::day_begun;
use crate::players::LONGEST_NAME;
use crate::t;
use crate::text::clean;
use crate::view::coach::{CommentForm, TextField};

/// The most characters that can be typed as the comment on one move.
const LONGEST_COMMENT: usize = 2_000;
/// The most characters of the event and of the date.
const LONGEST_TAG: usize = 200;

/// A typed text in a form that every format of record keeps unchanged. Their readers would take
/// `[%` as the start of a command.
fn tidy(text: &str) -> String {
    let text = clean(text)
        .replace(['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'], "");
    Vec::from_iter(text.split_whitespace()).join(" ").replace("[%", "[ %")
}

impl Study {
    /// The comments on the move on the board that can be edited.
    fn own_comments(&self) -> Vec<String> {
        let node = self.tree.node(self.node());
        node.lead.iter().chain(&node.comments).filter(|it| !is_clock(it)).cloned().collect()
    }

    fn stored_text(&self, field: Field, cx: &Context) -> String {
        let save = &self.subject.save;
        let tags = tags_with_players(save, &day_begun(save, cx));
        let known = |name| tags.get(name).filter(|it| it.contains(|c| !matches!(c, '?' | '.')));
        match field {
            Field::Comment => return self.own_comments().join("\n"),
            Field::Player(side) => save.details().names[side].as_deref().or(save.tags.player(side)),
            Field::Event => known("Event"),
            Field::Date => known("Date"),
        }
        .map_or(String::new(), clean)
    }

    fn field(&self, field: Field, label: String, longest: usize, cx: &Context) -> TextField {
        let typed = self.draft.iter().find(|(own, _)| *own == field);
        let text = typed.map_or_else(|| self.stored_text(field, cx), |(_, text)| text.clone());
        // What a record brought can be longer, and must not be cut by opening it.
        let longest = longest.max(self.stored_text(field, cx).chars().count());
        TextField { field, label, text, longest }
    }

    #[inline(never)]
    pub(crate) fn comment_form(&self, cx: &Context) -> CommentForm {
        let chosen = self.tree.node(self.node()).glyphs.first().map_or("", |it| symbol(it));
        let marks = MARKS.iter().map(|&(glyph, _, id)| (glyph, t!(id)));
        let marks = [("", t!("glyph-none"))].into_iter().chain(marks);
        CommentForm {
            title: match self.played() {
                0 => t!("study-comment-start"),
                played => t!("study-comment-on", move = self.numbered_move(played - 1)),
            },
            marks: marks.filter(|_| self.played() > 0).collect(),
            chosen: chosen.to_owned(),
            comment: self.field(Field::Comment, t!("study-comment"), LONGEST_COMMENT, cx),
        }
    }

    /// The names of those players who are people, the event and the date.
    #[inline(never)]
    pub(crate) fn info_form(&self, cx: &Context) -> Vec<TextField> {
        let is_person = |&side: &Side| Seat::of(&self.subject.save, side).bot().is_none();
        let player = |side: Side| {
            let label = t!("study-player", side = side.name());
            self.field(Field::Player(side), label, LONGEST_NAME, cx)
        };
        let tags = [(Field::Event, t!("study-event")), (Field::Date, t!("study-date"))];
        let tags = tags.map(|(field, label)| self.field(field, label, LONGEST_TAG, cx));
        Side::ALL.into_iter().filter(is_person).map(player).chain(tags).collect()
    }

    /// Notes what a field holds now. It is taken in when its panel closes.
    pub(super) fn type_in(&mut self, field: Field, text: String) {
        self.draft.retain(|(own, _)| *own != field);
        self.draft.push((field, text));
    }

    /// Takes in what has been typed.
    pub(crate) fn commit_draft(&mut self, cx: &mut Context) {
        for (field, text) in std::mem::take(&mut self.draft) {
            let change = match field {
                _ if text == self.stored_text(field, cx) => continue,
                Field::Comment => {
                    self.annotate(self.comment_changes(&text), cx);
                    continue;
                }
                Field::Player(side) => {
                    self.rename(side, &text, cx);
                    continue;
                }
                Field::Event => Change::Event,
                Field::Date => Change::Date,
            };
            if self.edit(&[], vec![(change, tidy(&text))], cx) {
                self.keep(cx);
            }
        }
    }

    /// Each line of the text becomes a comment, since no record keeps a line break within one.
    /// Only the comments that were on show are removed, so one from another tab stays.
    fn comment_changes(&self, text: &str) -> Vec<(Change, String)> {
        let old = self.own_comments();
        let new: Vec<_> = text.lines().map(tidy).filter(|line| !line.is_empty()).collect();
        let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let removed = old.into_iter().skip(shared).map(|text| (Change::Uncomment, text));
        removed.chain(new.into_iter().skip(shared).map(|text| (Change::Comment, text))).collect()
    }
}
