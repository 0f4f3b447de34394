//! What has the board: the game, or an activity in front of it.

use mancala_engine::Task;
use mancala_records::{Link, Opponent, Save};
use mancala_rules::Side;

use super::App;
use crate::activity::Activity;
use crate::coach::{Bookmark, Editor, Study};
use crate::context::Context;
use crate::input::Input;
use crate::new_game::Draft;
use crate::play::Play;
use crate::stored::Shelf;
use crate::subject::Subject;
use crate::t;
use crate::text::sentences;

impl App {
    pub(super) fn activity(&self) -> &dyn Activity {
        self.front.as_deref().unwrap_or(&self.play)
    }

    pub(super) fn activity_mut(&mut self) -> (&mut dyn Activity, &mut Context) {
        (self.front.as_deref_mut().unwrap_or(&mut self.play), &mut self.cx)
    }

    /// Puts an activity in front of the game, in place of any other.
    pub(super) fn enter(&mut self, mut next: Box<dyn Activity>) {
        self.clear_board();
        next.begin(&mut self.cx);
        self.front = Some(next);
        self.announce();
    }

    pub(super) fn leave(&mut self) {
        if self.front.is_some() {
            self.clear_board();
            self.front = None;
            self.announce();
            self.play.resume(&mut self.cx);
        }
    }

    /// Stops whatever is under way, before something else takes the board.
    fn clear_board(&mut self) {
        self.panel = None;
        self.play.leave(&mut self.cx);
        if self.front.is_some() {
            self.cx.ask(Task::Stop);
            self.cx.store(&Bookmark::None);
        }
    }

    /// The side that is nearest unless the board is turned round.
    pub(super) fn near(&self) -> Side {
        let near = self.view().scene.near;
        if self.cx.flipped { !near } else { near }
    }

    /// Opens the analysis board, or with `review` the review, on what is on the board.
    pub(super) fn study_board(&mut self, review: bool) {
        let subject = self.activity().subject(self.near());
        let refusal = match self.activity().fault() {
            Some(why) => sentences([t!("editor-refused"), why.to_owned()]),
            None if review && subject.game.plies().is_empty() => t!("review-no-moves"),
            None => return self.enter(Box::new(Study::open(subject, review))),
        };
        self.panel = None;
        self.cx.remark(refusal);
    }

    pub(super) fn set_up_position(&mut self) {
        let (game, name) = (self.activity().table().game(), self.activity().link().name);
        self.enter(Box::new(Editor::open(game, name, self.near())));
    }

    /// Has the editor take up another game, or other rules.
    pub(super) fn set_up_as(&mut self, draft: Draft) {
        let (activity, cx) = self.activity_mut();
        activity.update(Input::SetUpAs(draft), cx);
        self.panel = None;
        self.announce();
    }

    /// Goes back to the analysis or the editor that this tab was in before it was reloaded.
    pub(super) fn reopen(&mut self, shelf: Shelf<'_>) {
        if let Some(activity) = self.cx.load::<Bookmark>(shelf).into_activity() {
            self.enter(activity);
        }
    }

    /// Reviews a stored game. The game in progress waits behind it, and neither is changed.
    pub(super) fn review_save(&mut self, save: &Save) {
        match save.replay() {
            Ok(game) => self.enter(Box::new(Study::open(Subject::saved(save, game), true))),
            Err(_) => self.cx.notify(t!("study-bad-save")),
        }
    }

    pub(super) fn play_on(&mut self) {
        let mut link = Link::new(self.activity().table().game().clone());
        let Some(turn) = link.game.turn() else { return };
        let draft = self.play.draft();
        link.side = turn.mover();
        link.name = self.activity().link().name;
        let opponent = match draft.opponent {
            level @ Opponent::Level(_) => level,
            _ => Draft::default().opponent,
        };
        self.replace_play(|app| Play::from_link(link, opponent, &mut app.cx));
    }

    /// Puts another game on the board.
    pub(super) fn replace_play(&mut self, next: impl FnOnce(&mut App) -> Play) {
        self.clear_board();
        (self.front, self.cx.flipped) = (None, false);
        self.play = next(self);
        self.announce();
    }

    /// Says what is now on the board.
    fn announce(&mut self) {
        let view = self.view();
        let opened = t!("game-opened", title = view.title, subtitle = view.subtitle);
        self.cx.say(sentences([opened, view.status]));
    }
}
