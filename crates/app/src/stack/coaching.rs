//! The ways between a game, its study and the editor.

use mancala_records::{Link, Save};
use mancala_rules::{Game, Rules};

use super::{Layer, Stack};
use crate::coach::{Editor, Study, Subject};
use crate::contest::{Contest, Seat, without_secret};
use crate::context::Context;
use crate::input::{Panel, StackInput};
use crate::messages::Topic;
use crate::new_game::Draft;
use crate::storage::take_later_names;
use crate::text::sentences;
use crate::view::Action;
use crate::{links, t};

/// Whether `other`'s position is `game`'s, or was after any of `game`'s moves.
fn has_reached(game: &Game, other: &Game) -> bool {
    let mut game = game.clone();
    while game.position() != other.position() {
        if game.plies().len() <= 1 {
            return false;
        }
        game.undo();
    }
    true
}

impl Stack {
    /// Opens the analysis board, or with `review` the review, on what is on the board.
    pub(crate) fn study_board(&mut self, review: bool, cx: &mut Context) {
        self.close_panels();
        let subject = self.activity().subject(self.near(cx));
        if let Some(why) = self.activity().fault() {
            cx.remark(sentences([t!("editor-refused"), why.to_owned()]));
        } else if review && subject.game.plies().is_empty() {
            cx.remark(t!("review-no-moves"));
        } else if let Some(Layer::Study(study)) = self.layers.last_mut() {
            study.set_review(review, cx);
            self.resume(cx);
        } else {
            for layer in &self.layers {
                if let Layer::Exercise(exercise) = layer {
                    exercise.give_away(cx);
                }
            }
            self.study(subject, review, cx);
        }
    }

    /// Reviews a stored game. The game in progress waits behind it.
    pub(crate) fn review(&mut self, contest: Contest, cx: &mut Context) {
        if let Some(subject) = self.admit_to_study(contest, cx) {
            self.study(subject, true, cx);
        }
    }

    /// A stored game as a subject for study, unless it forbids help. An unfinished one is marked as
    /// helped.
    pub(super) fn admit_to_study(&self, mut contest: Contest, cx: &mut Context) -> Option<Subject> {
        let is_elsewhere = contest.save().id != self.play.contest().save().id;
        if contest.forbids_help() {
            cx.notify(contest.why_no_help());
            return None;
        } else if is_elsewhere && !contest.is_over() && !contest.details().imported {
            contest.change(|details| details.helped = true);
            cx.storage.keep_apart(contest.save().clone());
        }
        Some(Subject::of(&contest))
    }

    pub(super) fn study(&mut self, subject: Subject, review: bool, cx: &mut Context) {
        let own = self.play.contest();
        let is_own = subject.save.id == own.save().id
            || has_reached(&without_secret(own.game()), &subject.game);
        if is_own && !self.play.allow_help(cx) {
            return;
        }
        let mut study = Study::open(subject, review, cx);
        if let Some(closed) = &self.closed_study {
            study.take_side_lines(closed, cx);
        }
        self.enter(Layer::Study(Box::new(study)), cx);
    }

    /// Whether a panel is editing one of the study's texts, which must not change meanwhile.
    fn is_annotating(&self) -> bool {
        matches!(self.panel(), Some(Panel::Comment | Panel::GameInfo))
    }

    /// Stores what has changed in the study that has the board.
    #[inline(never)]
    pub(super) fn store_study(&mut self, cx: &mut Context) {
        let is_annotating = self.is_annotating();
        let Some(Layer::Study(study)) = self.layers.last_mut() else { return };
        // A page that goes out of sight may never come back.
        if !is_annotating || self.is_hidden {
            study.commit_draft(cx);
        }
        match study.take_changes() {
            Some(changed) if changed.id == self.play.contest().save().id => {
                let annotate = |save: &mut Save| {
                    save.add_edits(changed.edits());
                    take_later_names(save, changed);
                };
                self.play.relabel(annotate, cx);
            }
            Some(changed) => {
                cx.storage.keep_apart(changed.clone());
                study.look_for_news(cx);
            }
            None => {}
        }
        if !is_annotating {
            study.take_up(self.play.contest().save());
        }
    }

    /// Hands the study its game as it is stored.
    #[inline(never)]
    pub(crate) fn study_found(&mut self, stored: Option<&Save>) {
        if let Some(stored) = stored.filter(|_| !self.is_annotating())
            && let Some(Layer::Study(study)) = self.layers.last_mut()
        {
            study.take_up(stored);
        }
    }

    /// Opens the editor on the position on the board.
    pub(super) fn edit(&mut self, cx: &mut Context) {
        let game = without_secret(self.activity().table().game());
        match &self.layers[..] {
            [.., Layer::Editor(_)] => self.close_panels(),
            [.., Layer::Editor(_), Layer::Study(_)] if game.plies().is_empty() => self.leave(cx),
            // Also from a lesson, or a position of the game could be set up there and analysed.
            _ if self.play.contest().forbids_help() => {
                self.close_panels();
                cx.remark(self.play.contest().why_no_help());
            }
            _ => {
                let editor = Editor::open(&game, self.activity().link().name, self.near(cx));
                self.enter(Layer::Editor(Box::new(editor)), cx);
                self.offer_closed_editor(cx);
            }
        }
    }

    pub(super) fn offer_closed_editor(&self, cx: &mut Context) {
        if self.closed_editor.is_some() {
            let reopen = Action::new(t!("editor-reopen"), StackInput::ReopenEditor);
            cx.messages.notify(Topic::Attempt, t!("editor-displaced"), Some(reopen));
        }
    }

    /// Opens the editor again on the board that something else took the place of.
    pub(super) fn reopen_editor(&mut self, cx: &mut Context) {
        cx.messages.withdraw(Topic::Attempt);
        if let Some(editor) = self.closed_editor.take().as_ref().and_then(Editor::reopen) {
            self.enter(Layer::Editor(Box::new(editor)), cx);
        }
    }

    /// Has the editor take up another game, or other rules.
    pub(crate) fn edit_as(&mut self, rules: Rules, name: Option<String>, cx: &mut Context) {
        if let Some(Layer::Editor(editor)) = self.layers.last_mut() {
            editor.switch(rules, name);
            self.close_panels();
            self.resume(cx);
        }
    }

    /// Begins a game from the position on the board, against the computer that played that game, or
    /// else the one that is being played.
    pub(super) fn play_on(&mut self, cx: &mut Context) {
        let mut link = Link::new(self.activity().table().game().clone());
        let Some(turn) = link.game.turn() else { return };
        link.side = turn.mover();
        link.name = self.activity().link().name;
        let studied = self.activity().subject(link.side).save.opponent;
        let opponents = [studied, self.play.contest().save().opponent];
        let computer = opponents.into_iter().find(|&it| Seat::facing(it).bot().is_some());
        let opponent = computer.unwrap_or_else(|| Draft::default().opponent());
        let contest = links::contest(cx.game_id(), link, opponent, cx);
        // A board that was keyed in lives on as this game's start.
        self.layers.retain(|layer| !matches!(layer, Layer::Editor(_)));
        self.begin_game(contest, cx);
    }
}
