//! Studying a game: stepping through it and trying side lines, with or without a review of it.

mod findings;
mod keep;
mod live;
mod pane;
mod show;
mod subject;
mod survey;
mod wording;

use std::rc::Rc;

use mancala_records::{Link, Note, Remark};
use mancala_rules::{Game, Place, Side};

use crate::activity::Activity;
use crate::contest::without_secret;
use crate::context::Context;
use crate::input::{Effect, StudyInput, StudyTab, TableInput};
use crate::table::{self, Table};
use crate::view::View;
use crate::view::move_list::MoveList;
use crate::{learn, t, words};
pub(crate) use keep::StudyBookmark;
use live::Live;
pub(crate) use subject::Subject;
use survey::Survey;

/// The analysis board, and with a [`Survey`] the review.
#[derive(Debug)]
pub(crate) struct Study {
    subject: Subject,
    table: Table,
    /// The moves of the main line, and then of each side line, from the start of the game.
    lines: Vec<Vec<String>>,
    /// How many of them came with the game.
    recorded: usize,
    /// Which of them the board is on.
    line: usize,
    moves: Rc<MoveList>,
    survey: Option<Survey>,
    live: Live,
    tab: StudyTab,
    /// The tabs are open under the board, where there is no room beside it.
    is_open: bool,
    /// Whether the board numbers the taps of the best turn or values each pit, if the player has said.
    taps: Option<bool>,
    engine_failed: bool,
}

fn tokens(game: &Game) -> Vec<String> {
    game.plies().iter().map(|ply| ply.token().to_owned()).collect()
}

fn follow(game: &mut Game, line: &[String]) {
    table::follow(game, line.iter().map(String::as_str));
}

impl Study {
    pub(crate) fn open(subject: Subject, review: bool) -> Study {
        let main = tokens(&subject.game);
        let variations = subject.save.notes.iter().filter_map(|Note(after, remark)| match remark {
            Remark::Variation(it) => Some([main.get(..after.checked_sub(1)?)?, &it.moves].concat()),
            _ => None,
        });
        let lines: Vec<_> = [main.clone()].into_iter().chain(variations).collect();
        let mut table = Table::new(subject.game.clone(), subject.names.clone());
        table.jump(|game| follow(game, &main[..subject.played]));
        let mut study = Study {
            table,
            recorded: lines.len(),
            lines,
            line: 0,
            moves: Rc::default(),
            survey: review.then(|| Survey::new(&subject)),
            live: Live::default(),
            tab: if review { StudyTab::Review } else { StudyTab::Engine },
            is_open: review,
            taps: None,
            engine_failed: false,
            subject,
        };
        study.list_moves();
        study
    }

    fn played(&self) -> usize {
        self.table.game().plies().len()
    }

    /// How many of the moves on the board belong to the main line.
    fn fork(&self) -> usize {
        let moves = self.lines[self.line].iter().take(self.played());
        moves.zip(&self.lines[0]).take_while(|(ours, main)| ours == main).count()
    }

    /// The review, while the board shows a position of the game that it judges.
    fn reviewed(&self) -> Option<&Survey> {
        let is_judging = matches!(self.tab, StudyTab::Review | StudyTab::Moves);
        self.survey.as_ref().filter(|_| self.line == 0 && is_judging)
    }

    fn go_to(&mut self, line: usize, played: usize, cx: &mut Context) {
        let moves = &self.lines[line];
        self.table.jump(|game| follow(game, &moves[..played.min(moves.len())]));
        self.line = line;
        cx.say(self.whereabouts());
        self.moved(cx);
    }

    /// Plays a move, along a known line if there is one and along a new one if not.
    fn play(&mut self, token: &str, cx: &mut Context) {
        if let Err(why) = self.table.play(token, self.subject.near(), cx) {
            return cx.remark(words::illegal(why));
        }
        let now = tokens(self.table.game());
        if !self.lines[self.line].starts_with(&now) {
            let known = self.lines.iter().rposition(|line| line.starts_with(&now));
            self.line = known.unwrap_or_else(|| {
                self.lines.push(now);
                self.lines.len() - 1
            });
        }
        self.moved(cx);
    }

    /// The move that stepping forward plays: the line's next, or past its end the best.
    fn next_move(&self) -> Option<&str> {
        let next = self.lines[self.line].get(self.played()).map(String::as_str);
        next.or_else(|| self.live.advice().map(|advice| advice.token()))
    }

    fn moved(&mut self, cx: &mut Context) {
        if self.fork() == self.played() {
            self.line = 0;
        }
        self.live = Live::default();
        self.list_moves();
        self.comment().into_iter().chain(self.judgement()).for_each(|text| cx.say(text));
    }

    /// The line that the board is on, played to its end.
    fn whole_line(&self) -> Game {
        let mut line = self.table.game().clone();
        follow(&mut line, &self.lines[self.line]);
        line
    }

    fn list_moves(&mut self) {
        let mut list = MoveList::new(&self.whole_line(), self.played(), self.table.names());
        if let Some(survey) = self.reviewed() {
            for entry in list.lines.iter_mut().flat_map(|line| &mut line.turns).flatten() {
                entry.text += survey.key_move(entry.ply - 1).map_or("", wording::glyph);
            }
        }
        self.moves = Rc::new(list);
    }

    #[inline(never)]
    pub(crate) fn take(&mut self, input: StudyInput, cx: &mut Context) {
        match input {
            StudyInput::Visit(played) => self.go_to(0, played, cx),
            StudyInput::Scrub(at) => {
                self.go_to(0, self.survey.as_ref().map_or(at, |it| it.snap(at)), cx);
            }
            StudyInput::ShowTaps(taps) => self.taps = Some(taps),
            StudyInput::Tab(StudyTab::Review) => self.set_review(true, cx),
            StudyInput::Tab(tab) => (self.tab, self.is_open) = (tab, true),
            StudyInput::Details => self.is_open = !self.is_open,
            StudyInput::Follow(moves) => {
                self.lines.push([tokens(self.table.game()), moves.clone()].concat());
                self.line = self.lines.len() - 1;
                moves.first().into_iter().for_each(|token| self.play(token, cx));
            }
            StudyInput::ThinkLonger => self.live.think_longer(),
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
            return;
        }
        self.survey.get_or_insert_with(|| Survey::new(&self.subject));
        (self.tab, self.is_open) = (StudyTab::Review, true);
        self.go_to(0, self.fork(), cx);
    }

    /// Notes that the engine will answer none of what it was asked.
    fn forget_requests(&mut self) {
        (self.engine_failed, self.live) = (false, Live::default());
        if let Some(survey) = &mut self.survey {
            survey.interrupt();
        }
    }

    /// Gives the engine its next task: the position on the board comes before the review.
    fn proceed(&mut self, cx: &mut Context) {
        if self.engine_failed {
            return;
        }
        let surveying = self.survey.as_ref().is_some_and(|survey| !survey.is_done());
        let wanted = self.reviewed().is_none() && self.table.turn().is_some();
        let busy = wanted && self.live.proceed(self.table.game(), !surveying, cx);
        match &mut self.survey {
            Some(survey) if busy => survey.interrupt(),
            Some(survey) => survey.proceed(cx),
            None => {}
        }
    }
}

impl Activity for Study {
    fn resume(&mut self, cx: &mut Context) {
        self.proceed(cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.table.still();
        self.forget_requests();
    }

    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Press(_) if self.table.is_moving() => {}
            TableInput::Press(_) if self.table.is_round_over() => {
                cx.remark(t!("status-round-over", game = self.table.names().game.name()));
            }
            TableInput::Press(Place::Pit(pit)) => {
                self.table.press(pit, cx).into_iter().for_each(|token| self.play(&token, cx));
            }
            TableInput::Press(_) => cx.remark(t!("illegal-store")),
            TableInput::Move(token) => self.play(&token, cx),
            TableInput::Consider(pit) => self.table.consider(pit),
            TableInput::Rest(id) => drop(self.table.rest(id)),
            TableInput::Undo | TableInput::Cancel if self.table.cancel() => {
                cx.say(t!("move-put-back"));
            }
            TableInput::Cancel => self.is_open = false,
            TableInput::Undo if self.played() > 0 => self.go_to(self.line, self.played() - 1, cx),
            TableInput::Undo => {}
            TableInput::Redo if self.table.is_round_over() => {
                self.go_to(self.line, self.played(), cx);
            }
            TableInput::Redo => {
                let next = self.next_move().map(str::to_owned);
                next.into_iter().for_each(|token| self.play(&token, cx));
            }
            TableInput::GoTo(played) => self.go_to(self.line, played, cx),
            TableInput::Hint => cx.say(self.status(cx)),
            TableInput::Reply(reply) => {
                let heard = self.live.hear(&reply, &self.table);
                if heard == live::Heard::News {
                    // The longer look begins first, so that the report says that it may change.
                    self.proceed(cx);
                    cx.say(self.live_report());
                }
                self.engine_failed |= heard == live::Heard::Failure;
                if self.survey.as_mut().is_some_and(|survey| survey.hear(reply, cx)) {
                    self.list_moves();
                    cx.say(self.conclusion());
                    if let Some(Survey { review, key_moves, .. }) = &self.survey {
                        let Subject { save, game, .. } = &self.subject;
                        learn::keep_mistakes(save, game, review, key_moves, cx);
                    }
                }
            }
            TableInput::EngineFailed => {
                self.engine_failed = true;
                cx.say(t!("study-engine-failed"));
            }
            TableInput::Retry => self.forget_requests(),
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
        link.details.conclusion = details.conclusion.filter(|_| self.line == 0);
        (link.side, link.view) = (self.subject.near(), Some(mancala_records::View::Analysis));
        link.name.clone_from(&self.subject.save.rules_name);
        link
    }

    fn subject(&self, _near: Side) -> Subject {
        Subject { played: self.fork(), ..self.subject.clone() }
    }
}
