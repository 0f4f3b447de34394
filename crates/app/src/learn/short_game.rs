//! A short game between two lessons, against the gentlest computer.

use mancala_engine::{Answer, Level, Reply, Task};
use mancala_rules::{Place, Side};
use serde::{Deserialize, Serialize};

use super::lesson::{Kind, Lesson};
use super::progress::List;
use crate::activity::Activity;
use crate::context::Context;
use crate::families::Variant;
use crate::input::{ExerciseInput, TableInput};
use crate::table::Table;
use crate::text::sentences;
use crate::view::{Action, View};
use crate::words::{self, Names, Who};
use crate::{about, t};

/// How far the computer has got with its move.
#[derive(Debug, Default, PartialEq)]
enum Thought {
    #[default]
    Idle,
    Asked(u32),
    Ready(String),
    Failed,
}

/// The player is South. The game is not kept, and counts for no rating.
#[derive(Debug)]
pub(crate) struct ShortGame {
    lesson: Lesson,
    table: Table,
    thought: Thought,
    /// The timer of the pause before the computer's move.
    pause: Option<u32>,
}

/// What a reload keeps of a short game.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShortGameBookmark {
    /// The id of the game in whose course it is played.
    course: String,
    id: String,
    moves: Vec<String>,
}

impl ShortGame {
    pub(super) fn new(lesson: Lesson) -> ShortGame {
        let game = lesson.start();
        let names = Names::new(game.rules().game(), [Who::You, Who::Computer]);
        ShortGame { lesson, table: Table::new(game, names), thought: Thought::Idle, pause: None }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.lesson.variant
    }

    pub(crate) fn bookmark(&self) -> ShortGameBookmark {
        ShortGameBookmark {
            course: self.variant().id().to_owned(),
            id: self.lesson.id.to_owned(),
            moves: self.table.game().plies().iter().map(|ply| ply.token().to_owned()).collect(),
        }
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: &ShortGameBookmark) -> Option<ShortGame> {
        let mut lessons = Lesson::all(Variant::named(&bookmark.course)?).into_iter();
        let lesson = lessons.find(|it| it.id == bookmark.id && it.kind == Kind::Game)?;
        let mut short_game = ShortGame::new(lesson);
        short_game.table.follow(bookmark.moves.iter().map(String::as_str));
        Some(short_game)
    }

    #[inline(never)]
    pub(crate) fn take(&mut self, input: ExerciseInput, cx: &mut Context) {
        if let ExerciseInput::Wake(id) = input {
            self.pause.take_if(|pause| *pause == id);
        }
        self.proceed(cx);
    }

    fn mover(&self) -> Option<Side> {
        self.table.turn().map(|turn| turn.mover())
    }

    fn is_open(&self) -> bool {
        self.mover() == Some(Side::South) && !self.table.is_moving()
    }

    fn is_busy(&self) -> bool {
        let is_theirs = self.mover() == Some(Side::North) && self.thought != Thought::Failed;
        is_theirs || self.table.is_moving()
    }

    fn is_won(&self) -> bool {
        self.table.game().outcome().is_some_and(|outcome| outcome.winner == Some(Side::South))
    }

    fn play(&mut self, token: &str, cx: &mut Context) {
        match self.table.play(token, Side::South, cx) {
            Err(why) => cx.remark(words::illegal(why)),
            // A loss counts too, so that the course goes on.
            Ok(()) if self.mover().is_none() => List::Lessons.note(self.lesson.id, cx),
            Ok(()) => {}
        }
    }

    /// Takes back the player's last move, and the answer to it.
    fn undo(&mut self, cx: &mut Context) {
        self.table.jump(|game| while game.undo().is_some_and(|ply| ply.mover() == Side::North) {});
        self.thought = Thought::Idle;
        self.pause = None;
        cx.say(t!("move-put-back"));
    }

    fn hear(&mut self, reply: Reply) {
        if self.thought == Thought::Asked(reply.id) {
            self.thought = match reply.answer {
                Answer::Move(line) => Thought::Ready(line.token().to_owned()),
                _ => Thought::Failed,
            };
        }
    }

    /// Has the computer think, and move once the board is still.
    fn proceed(&mut self, cx: &mut Context) {
        match &self.thought {
            Thought::Idle if self.mover() == Some(Side::North) => {
                let game = self.table.game().into();
                let seed = cx.random();
                self.thought =
                    Thought::Asked(cx.ask(Task::Move { game, level: Level::ALL[0], seed }));
            }
            Thought::Ready(token) if !self.table.is_moving() && self.pause.is_none() => {
                let token = token.clone();
                self.thought = Thought::Idle;
                self.play(&token, cx);
                self.proceed(cx);
            }
            _ => {}
        }
    }

    fn status(&self, cx: &Context) -> String {
        let game = self.table.game();
        if self.is_busy() {
            return t!("learn-watch");
        }
        match self.mover() {
            None if self.is_won() => self.lesson.text("done", "").unwrap_or_default(),
            None => t!("short-game-lost"),
            Some(Side::North) => t!("status-engine-failed"),
            Some(Side::South) => self.table.prompt(cx).unwrap_or_else(|| {
                if game.plies().is_empty() {
                    return self.lesson.text("ask", "").unwrap_or_default();
                }
                let turn = about!(self.table.names(), Side::South, "status-turn");
                sentences([turn].into_iter().chain(words::guidance(game)))
            }),
        }
    }

    fn actions(&self) -> Vec<Action> {
        let next = self.lesson.onward();
        match self.mover() {
            Some(Side::North) if self.thought == Thought::Failed => {
                vec![Action::primary(t!("try-again"), TableInput::Retry)]
            }
            None if !self.is_busy() && self.is_won() => vec![next],
            None if !self.is_busy() => vec![
                Action::primary(t!("try-again"), self.lesson.input()),
                Action { primary: false, ..next },
            ],
            _ => vec![Action { label: t!("short-game-skip"), primary: false, ..next }],
        }
    }
}

impl Activity for ShortGame {
    fn resume(&mut self, cx: &mut Context) {
        self.proceed(cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.table.interrupt();
        self.thought = Thought::Idle;
        self.pause = None;
    }

    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Press(Place::Pit(pit)) if self.is_open() => {
                if let Some(token) = self.table.press(pit, cx) {
                    self.play(&token, cx);
                }
            }
            TableInput::Press(_) if self.is_open() => cx.remark(t!("illegal-store")),
            TableInput::Move(token) if self.is_open() => self.play(&token, cx),
            TableInput::Consider(pit) => self.table.consider(pit),
            TableInput::Rest(id) if self.table.rest(id) => {
                if self.is_busy() {
                    self.pause = cx.pause_between_moves(ExerciseInput::Wake);
                } else if !self.table.is_asking() {
                    cx.say(self.status(cx));
                }
            }
            TableInput::Undo | TableInput::Cancel if self.table.cancel() => {
                cx.say(t!("move-put-back"));
            }
            TableInput::Undo if !self.table.game().plies().is_empty() => self.undo(cx),
            TableInput::Reply(reply) => self.hear(reply),
            TableInput::EngineFailed if matches!(self.thought, Thought::Asked(_)) => {
                self.thought = Thought::Failed;
                cx.say(self.status(cx));
            }
            TableInput::Retry if self.thought == Thought::Failed => self.thought = Thought::Idle,
            // A short game has no hints and no moves to go on to, and the rest are not due now.
            _ => {}
        }
        self.proceed(cx);
    }

    fn view(&self, cx: &Context) -> View {
        let game = self.table.game();
        let mut scene = self.table.scene(Side::South, self.is_open(), cx);
        scene.busy = self.is_busy();
        if game.plies().is_empty() {
            scene.frames = self.lesson.frames(false);
        }
        View {
            title: self.lesson.name(),
            subtitle: self.lesson.subtitle(),
            status: self.status(cx),
            actions: self.actions(),
            can_undo: !game.plies().is_empty() || self.table.is_asking(),
            ..self.table.bare_view(scene)
        }
    }

    fn table(&self) -> &Table {
        &self.table
    }
}
