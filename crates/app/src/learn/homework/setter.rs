//! Setting homework: the teacher plays the answer on the board, and then types a question.

use mancala_records::Link;
use mancala_rules::{Place, Side};
use serde::{Deserialize, Serialize};

use super::{Homework, LONGEST_ANSWER, code};
use crate::activity::Activity;
use crate::contest::without_secret;
use crate::context::Context;
use crate::input::{Panel, TableInput};
use crate::learn::problem::{Problem, without_history};
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::{Action, View};
use crate::words::{self, Names, Who};

#[derive(Debug)]
pub(crate) struct Setter {
    /// Its answer is the moves that have been played at the table.
    homework: Homework,
    table: Table,
    pupil: Side,
}

/// The homework so far, as a link has it.
#[derive(Serialize, Deserialize)]
pub(crate) struct SetterBookmark(String);

/// What the panel of homework shows. It leaves out the answer, since a class may be looking.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HomeworkForm {
    /// What has been typed.
    pub question: String,
    /// The link's fragment.
    pub fragment: String,
    /// What came of the last try to pass it on.
    pub report: String,
}

impl Setter {
    /// Begins on the position that an activity shows, or says why not.
    pub(in crate::learn) fn open(activity: &dyn Activity) -> Result<Setter, String> {
        let table = activity.table();
        if let Some(why) = activity.fault() {
            return Err(sentences([t!("editor-refused"), why.to_owned()]));
        } else if table.turn().is_none() || table.is_set_up_due() {
            return Err(t!("homework-no-move"));
        }
        Ok(Setter::new(Homework {
            start: without_history(&without_secret(table.game())),
            rules_name: activity.link().name,
            answer: Vec::new(),
            question: String::new(),
        }))
    }

    fn new(homework: Homework) -> Setter {
        let start = homework.start.clone();
        let pupil = start.turn().map_or(Side::South, |turn| turn.mover());
        let names = Names::seen_from(start.rules().game(), pupil, [Who::You, Who::Opponent]);
        let mut table = Table::new(start, names);
        let before = homework.start.plies().iter().map(|ply| ply.token());
        table.follow(before.chain(homework.answer.iter().map(String::as_str)));
        if !homework.answer.is_empty() {
            table.show_round_end();
        }
        Setter { homework, table, pupil }
    }

    #[inline(never)]
    pub(crate) fn bookmark(&self) -> SetterBookmark {
        SetterBookmark(self.homework.encode())
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: &SetterBookmark) -> Option<Setter> {
        let homework = Homework::read(&bookmark.0).ok()?;
        (homework.answer.is_empty() || homework.is_playable()).then(|| Setter::new(homework))
    }

    pub(in crate::learn) fn ask(&mut self, question: &str) {
        self.homework.question = code::tidy(question);
    }

    pub(crate) fn form(&self, report: String) -> HomeworkForm {
        HomeworkForm {
            question: self.homework.question.clone(),
            fragment: self.puzzle_link().map(|link| link.to_string()).unwrap_or_default(),
            report,
        }
    }

    /// Whether the answer can have another move.
    fn is_open(&self) -> bool {
        self.table.turn().is_some() && self.homework.answer.len() < LONGEST_ANSWER
    }

    fn play(&mut self, token: &str, cx: &mut Context) {
        match self.table.play(token, self.pupil, cx) {
            Ok(()) => {
                self.homework.answer.push(token.to_owned());
                cx.say(self.status(cx));
            }
            Err(why) => cx.remark(words::illegal(why)),
        }
    }

    fn status(&self, cx: &Context) -> String {
        self.table.prompt(cx).filter(|_| self.table.is_asking()).unwrap_or_else(|| {
            t!(match self.table.turn().filter(|_| self.is_open()) {
                None => "homework-complete",
                Some(_) if self.homework.answer.is_empty() => "homework-begin",
                Some(turn) if turn.mover() == self.pupil => "homework-go-on",
                Some(_) => "homework-reply",
            })
        })
    }
}

impl Activity for Setter {
    fn suspend(&mut self, _cx: &mut Context) {
        self.table.interrupt();
    }

    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Press(_) if self.table.is_moving() => {}
            TableInput::Press(_) | TableInput::Move(_) if !self.is_open() => {
                cx.remark(t!("homework-complete"));
            }
            TableInput::Press(Place::Pit(pit)) => {
                if let Some(token) = self.table.press(pit, cx) {
                    self.play(&token, cx);
                }
            }
            TableInput::Press(_) => cx.remark(t!("illegal-store")),
            TableInput::Move(token) => self.play(&token, cx),
            TableInput::Consider(pit) => self.table.consider(pit),
            TableInput::Rest(id) => {
                self.table.rest(id);
            }
            TableInput::Undo | TableInput::Cancel if self.table.cancel() => {
                cx.say(t!("move-put-back"));
            }
            TableInput::Undo => {
                if self.homework.answer.pop().is_some() {
                    self.table.jump(|game| {
                        game.undo();
                    });
                    cx.say(t!("move-put-back"));
                }
            }
            TableInput::Hint => cx.say(self.status(cx)),
            // The engine has no part in it, and there are no moves to go on to.
            TableInput::Cancel
            | TableInput::Redo
            | TableInput::GoTo(_)
            | TableInput::Reply(_)
            | TableInput::EngineFailed
            | TableInput::Retry => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        let has_answer = !self.homework.answer.is_empty();
        let finish = Action::primary(t!("homework-finish"), Panel::Homework).enabled_if(has_answer);
        View {
            title: t!("homework-set"),
            subtitle: self.homework.game_title(),
            status: self.status(cx),
            actions: self.table.swap_action().into_iter().chain([finish]).collect(),
            can_undo: has_answer || self.table.is_asking(),
            ..self.table.bare_view(self.table.scene(self.pupil, self.is_open(), cx))
        }
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn puzzle_link(&self) -> Option<Link> {
        self.homework.link().filter(|_| !self.homework.answer.is_empty())
    }
}
