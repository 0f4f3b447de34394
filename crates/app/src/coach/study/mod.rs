//! Studying a game: stepping through it and trying side lines, with or without a review of it.

mod annotate;
mod bookmark;
mod drill;
mod findings;
mod forms;
mod listing;
mod live;
mod pane;
mod runs;
mod show;
mod split;
mod subject;
mod survey;
mod wording;
mod workers;

use std::rc::Rc;

use mancala_engine::Reply;
use mancala_records::{Change, Link};
use mancala_rules::{Game, Place, Side};

use crate::activity::Activity;
use crate::contest::{ROOT, Tree, without_secret};
use crate::context::Context;
use crate::input::{Effect, Field, StudyInput, StudyTab, TableInput};
use crate::line;
use crate::storage::Purpose;
use crate::table::Table;
use crate::view::View;
use crate::view::move_list::MoveList;
use crate::{learn, t, words};
pub(crate) use bookmark::StudyBookmark;
use drill::Drill;
use live::Live;
pub(crate) use subject::Subject;
use survey::Survey;
use workers::{Worker, Workers};

/// The analysis board, and with a [`Survey`] the review.
#[derive(Debug)]
pub(crate) struct Study {
    subject: Subject,
    table: Table,
    /// Made from the subject's save, whenever that changes.
    tree: Tree,
    /// The moves on the board, and then those that Forward plays.
    line: Vec<String>,
    /// The subject's save has changes that are yet to be stored.
    is_changed: bool,
    /// What has been typed in the open panel.
    draft: Vec<(Field, String)>,
    moves: Rc<MoveList>,
    survey: Option<Survey>,
    /// The indices of the key moves whose better move has been found or shown.
    solved: Vec<usize>,
    drill: Option<Drill>,
    live: Live,
    tab: StudyTab,
    /// The tabs are open under the board, where there is no room beside it.
    is_open: bool,
    /// Whether the board numbers the taps of the best turn or values each pit, if the player has said.
    taps: Option<bool>,
    workers: Workers,
    engine_failed: bool,
    is_hidden: bool,
}

fn tokens(game: &Game) -> Vec<String> {
    game.plies().iter().map(|ply| ply.token().to_owned()).collect()
}

fn follow(game: &mut Game, line: &[String]) {
    line::follow(game, line.iter().map(String::as_str));
}

impl Study {
    pub(crate) fn open(subject: Subject, review: bool, cx: &Context) -> Study {
        let main = tokens(&subject.game);
        let review = review && !main.is_empty();
        let mut table = Table::new(subject.game.clone(), subject.names.clone());
        table.jump(|game| follow(game, &main[..subject.played]));
        let mut study = Study {
            table,
            tree: Tree::of(&subject.save),
            line: main,
            is_changed: false,
            draft: Vec::new(),
            moves: Rc::default(),
            survey: review.then(|| Survey::new(&subject, subject.is_by_beginner(cx))),
            solved: Vec::new(),
            drill: None,
            live: Live::default(),
            tab: if review { StudyTab::Review } else { StudyTab::Engine },
            is_open: review,
            taps: None,
            workers: Workers::default(),
            engine_failed: false,
            is_hidden: false,
            subject,
        };
        study.list_moves();
        study
    }

    fn played(&self) -> usize {
        self.table.game().plies().len()
    }

    /// The moves of the game as it was played.
    fn main_line(&self) -> &[String] {
        &self.subject.save.sheet().moves
    }

    /// How many of the moves on the board belong to the main line.
    fn fork(&self) -> usize {
        let moves = self.line.iter().take(self.played());
        moves.zip(self.main_line()).take_while(|(ours, main)| ours == main).count()
    }

    fn is_on_main_line(&self) -> bool {
        self.fork() == self.played()
    }

    /// The last move on the board, in the tree.
    fn node(&self) -> usize {
        self.tree.find(&self.line[..self.played()]).unwrap_or(ROOT)
    }

    /// The review, while the board shows a position of the game that it judges.
    fn reviewed(&self) -> Option<&Survey> {
        let is_judging = matches!(self.tab, StudyTab::Review | StudyTab::Moves);
        self.survey.as_ref().filter(|_| self.is_on_main_line() && is_judging)
    }

    /// Puts these moves on the board, and announces nothing.
    fn place(&mut self, moves: &[String]) {
        self.table.jump(|game| follow(game, moves));
        self.line = self.tree.continued(&tokens(self.table.game()));
        self.live = Live::default();
        self.drill = None;
        self.list_moves();
    }

    fn visit(&mut self, moves: &[String], cx: &mut Context) {
        self.place(moves);
        cx.say(self.whereabouts());
        self.tell(cx);
    }

    /// Goes to the position after this many moves of the main line.
    fn go_to(&mut self, played: usize, cx: &mut Context) {
        let moves: Vec<_> = self.main_line().iter().take(played).cloned().collect();
        self.visit(&moves, cx);
    }

    /// Goes to the position after this many moves of the line on the board. Forward leads back
    /// along it, unless that position is the game's own.
    fn step_to(&mut self, played: usize, cx: &mut Context) {
        let line = self.line.clone();
        self.visit(&line[..played], cx);
        if !self.is_on_main_line() {
            self.line = line;
        }
    }

    /// Goes to the next or the last of the moves that could have been played instead.
    fn go_to_alternative(&mut self, is_next: bool, cx: &mut Context) -> Option<()> {
        let node = self.node();
        let rivals = &self.tree.node(self.tree.node(node).parent).children;
        let place = rivals.iter().position(|&rival| rival == node)?;
        let rival = rivals.get(if is_next { place + 1 } else { place.checked_sub(1)? })?;
        self.visit(&self.tree.path(*rival)?, cx);
        Some(())
    }

    /// Takes a move that the player has chosen: a try at a mistake, or else a step along a line.
    fn choose(&mut self, token: &str, cx: &mut Context) {
        if self.answer(token, cx).is_none() {
            self.play(token, cx);
        }
    }

    /// Plays a move. One that the tree lacks is added to it.
    fn play(&mut self, token: &str, cx: &mut Context) {
        self.drill = None;
        if let Err(why) = self.table.play(token, self.subject.near(), cx) {
            return cx.remark(words::illegal(why));
        }
        let now = tokens(self.table.game());
        if !self.line.starts_with(&now) {
            self.line = self.tree.continued(&now);
        }
        if self.tree.find(&now).is_none()
            && !self.edit(&now, vec![(Change::Add, String::new())], cx)
        {
            return self.place(&now[..now.len() - 1]);
        }
        self.live = Live::default();
        self.list_moves();
        self.tell(cx);
    }

    /// The move that stepping forward plays: the line's next, or past its end the best.
    fn next_move(&self) -> Option<&str> {
        let next = self.line.get(self.played()).map(String::as_str);
        next.or_else(|| self.live.advice().map(|advice| advice.token()))
    }

    /// Says what the record and the review have to say of the move on the board.
    fn tell(&self, cx: &mut Context) {
        let review = self.review_of_next_move().or_else(|| self.review_of_last_move());
        for text in [self.comment(), self.alternatives(), review].into_iter().flatten() {
            cx.say(text);
        }
    }

    /// Builds the tree again from the save. Any moves on the board that it no longer has are taken
    /// back.
    fn rebuild_tree(&mut self) {
        self.tree = Tree::of(&self.subject.save);
        let mut moves = tokens(self.table.game());
        while self.tree.find(&moves).is_none() {
            moves.pop();
        }
        if moves.len() < self.played() { self.place(&moves) } else { self.list_moves() }
    }

    /// Asks for the game as it is stored, since another tab may have annotated it.
    #[inline(never)]
    pub(crate) fn look_for_news(&self, cx: &mut Context) {
        if !self.subject.save.id.is_empty() {
            cx.storage.find(&self.subject.save.id, Purpose::Study);
        }
    }

    /// The line that the board is on, played to its end.
    fn whole_line(&self) -> Game {
        let mut line = self.table.game().clone();
        follow(&mut line, if self.is_on_main_line() { self.main_line() } else { &self.line });
        line
    }

    #[inline(never)]
    pub(crate) fn take(&mut self, input: StudyInput, cx: &mut Context) {
        match input {
            StudyInput::Visit(played) => self.go_to(played, cx),
            StudyInput::Scrub(at) => {
                self.go_to(self.survey.as_ref().map_or(at, |it| it.snap(at)), cx);
            }
            StudyInput::KeyMove(index) => {
                self.tab = StudyTab::Review;
                self.is_open = false;
                self.go_to(index, cx);
                if self.asked().is_some() {
                    cx.effect(Effect::FocusBoard);
                }
            }
            StudyInput::Explain => {
                self.explain(cx);
            }
            StudyInput::Wake(timer) => self.wake(timer, cx),
            StudyInput::Summary => {
                self.tab = StudyTab::Review;
                self.is_open = true;
                self.go_to(self.main_line().len(), cx);
                cx.say(self.conclusion());
            }
            StudyInput::Basic(is_basic) => {
                if let Some(survey) = &mut self.survey {
                    survey.set_basic(is_basic);
                }
                self.drill = None;
                self.list_moves();
            }
            StudyInput::ShowTaps(taps) => self.taps = Some(taps),
            StudyInput::Tab(StudyTab::Review) => self.set_review(true, cx),
            StudyInput::Tab(tab) => {
                self.tab = tab;
                self.is_open = true;
                self.drill = None;
            }
            StudyInput::Details => self.is_open = !self.is_open,
            StudyInput::Follow(moves) => {
                self.line = [tokens(self.table.game()), moves.clone()].concat();
                if let Some(token) = moves.first() {
                    self.play(token, cx);
                }
            }
            StudyInput::Node(id) => {
                if let Some(moves) = self.tree.path(id) {
                    self.visit(&moves, cx);
                }
            }
            StudyInput::Alternative(is_next) => {
                self.go_to_alternative(is_next, cx);
            }
            StudyInput::Promote => self.promote(cx),
            StudyInput::MakeMainLine => self.make_main_line(cx),
            StudyInput::Delete => self.delete(cx),
            StudyInput::Restore(line) => self.restore(&line, cx),
            StudyInput::Mark(glyph) => self.mark(glyph, cx),
            StudyInput::Type(field, text) => self.type_in(field, text),
            StudyInput::Keep => self.keep(cx),
            StudyInput::ThinkLonger => self.live.think_longer(),
            StudyInput::SecondFailed => self.workers.fail(Worker::Second),
            StudyInput::CopyTurn => {
                if let Some(advice) = self.live.advice() {
                    cx.effect(Effect::Copy(advice.in_full().join(" ")));
                }
            }
        }
        self.proceed(cx);
    }

    /// Shows the review, which is begun if need be, or else the engine's lines.
    pub(crate) fn set_review(&mut self, review: bool, cx: &mut Context) {
        if !review {
            self.tab = StudyTab::Engine;
            self.drill = None;
            return;
        }
        self.survey
            .get_or_insert_with(|| Survey::new(&self.subject, self.subject.is_by_beginner(cx)));
        self.tab = StudyTab::Review;
        self.is_open = true;
        self.go_to(self.fork(), cx);
    }

    /// Begins the analysis of the position on the board afresh.
    fn forget_analysis(&mut self) {
        self.engine_failed = false;
        self.live = Live::default();
    }

    /// Rests the workers while the page is out of sight.
    #[inline(never)]
    pub(crate) fn set_hidden(&mut self, is_hidden: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.proceed(cx);
        }
    }

    /// Gives each worker its next task: the position on the board comes before the review.
    fn proceed(&mut self, cx: &mut Context) {
        if self.engine_failed || self.is_hidden {
            return self.workers.stop_unless(|_| false, cx);
        }
        let wanted = self.reviewed().is_none() && self.table.turn().is_some();
        let Study { live, survey, workers, table, .. } = self;
        let mut survey = survey.as_mut().filter(|survey| !survey.is_done());
        let busy = wanted && live.proceed(table.game(), survey.is_none(), workers, cx);
        if let Some(survey) = &mut survey {
            for &worker in workers.ready() {
                if !(busy && worker == Worker::First) {
                    survey.proceed(worker, workers, cx);
                }
            }
        }
        if busy || survey.is_some() {
            workers.start_second(table.game().rules(), cx);
        }
        let is_awaited = |id| live.awaits(id) || survey.as_ref().is_some_and(|it| it.awaits(id));
        workers.stop_unless(is_awaited, cx);
    }

    /// Takes in the answer to a running request.
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let heard = self.live.hear(&reply, &self.table);
        cx.set_needs_drawing(heard != live::Heard::Nothing);
        if heard == live::Heard::News {
            // The longer look begins first, so that the report says that it may change.
            self.proceed(cx);
            cx.say(self.live_report());
        }
        self.engine_failed |= heard == live::Heard::Failure;
        if self.survey.as_mut().is_some_and(|survey| survey.hear(reply, cx)) {
            self.list_moves();
            cx.say(self.conclusion());
            if let Some(Survey { review, key_moves, puzzles, .. }) = &mut self.survey {
                let Subject { save, game, .. } = &self.subject;
                *puzzles = learn::keep_mistakes(save, game, review, key_moves, cx);
            }
        }
    }
}

impl Activity for Study {
    fn resume(&mut self, cx: &mut Context) {
        self.look_for_news(cx);
        self.proceed(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.table.interrupt();
        self.drill = None;
        self.forget_analysis();
        self.workers.release(cx);
    }

    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            // Touching the board or stepping back ends what is being played out.
            TableInput::Press(_) | TableInput::Undo | TableInput::Cancel
                if self.drill.is_some() =>
            {
                self.step_to(self.played(), cx);
            }
            TableInput::Press(_) if self.table.is_moving() => {}
            TableInput::Press(_) if self.table.is_round_over() => {
                cx.remark(t!("status-round-over", game = self.table.names().game.name()));
            }
            TableInput::Press(Place::Pit(pit)) => {
                if let Some(token) = self.table.press(pit, cx) {
                    self.choose(&token, cx);
                }
            }
            TableInput::Press(_) => cx.remark(t!("illegal-store")),
            TableInput::Move(token) => self.choose(&token, cx),
            TableInput::Consider(pit) => self.table.consider(pit),
            TableInput::Rest(id) => match &mut self.drill {
                Some(drill) => drill.rest(id, cx),
                None => {
                    self.table.rest(id);
                }
            },
            TableInput::Undo | TableInput::Cancel if self.table.cancel() => {
                cx.say(t!("move-put-back"));
            }
            TableInput::Cancel => self.is_open = false,
            TableInput::Undo if self.played() > 0 => self.step_to(self.played() - 1, cx),
            TableInput::Undo => {}
            TableInput::Redo if self.table.is_round_over() => {
                self.step_to(self.played(), cx);
            }
            TableInput::Redo => {
                if let Some(token) = self.next_move().map(str::to_owned) {
                    self.play(&token, cx);
                }
            }
            TableInput::GoTo(played) => self.go_to(played, cx),
            TableInput::Hint => cx.say(self.status(cx)),
            TableInput::Reply(reply) => {
                if self.workers.hear(&reply) {
                    self.hear(reply, cx);
                } else {
                    cx.set_needs_drawing(false);
                }
            }
            TableInput::EngineFailed => {
                self.workers.fail(Worker::First);
                self.engine_failed = true;
                cx.say(t!("study-engine-failed"));
            }
            TableInput::Retry => self.forget_analysis(),
        }
        self.proceed(cx);
    }

    fn view(&self, cx: &Context) -> View {
        self.show(cx)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn link(&self) -> Link {
        let mut link = Link::new(without_secret(&self.whole_line()));
        let details = self.subject.save.details();
        link.details.names.clone_from(&details.names);
        link.details.conclusion = details.conclusion.filter(|_| self.is_on_main_line());
        link.side = self.subject.near();
        link.view = Some(mancala_records::View::Analysis);
        link.name.clone_from(&self.subject.save.rules_name);
        link
    }

    fn subject(&self, _near: Side) -> Subject {
        Subject { played: self.fork(), ..self.subject.clone() }
    }
}
