//! A lesson or a puzzle at the board: the player, as South, has to make the moves of a script.

use mancala_engine::{Answer, Reply};
use mancala_records::Link;
use mancala_rules::{Event, GameId, Pit, Place, Side};

use super::Learn;
use super::lesson::Lesson;
use super::puzzle::Puzzle;
use super::refutation::Refutation;
use crate::activity::Activity;
use crate::context::Context;
use crate::context::List;
use crate::input::Input;
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::View;
use crate::words::{self, Names, Who};

/// Stands for any legal move in a script.
pub(super) const ANY: &str = "*";

/// How long the reason for a refused press hides the task.
const REMARK_MS: u32 = 4_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Subject {
    Lesson(Lesson),
    Puzzle(Puzzle),
}

#[derive(Clone, Debug)]
pub(super) enum Phase {
    /// The script is being followed.
    Trying,
    /// A wrong move is on the board, and the engine is looking for its answer.
    Refuting(Box<Refutation>),
    /// A wrong move is on the board, and this is what was wrong with it.
    Missed(String),
    /// The script has been played to its end.
    Done,
    /// So has the whole series.
    Finished,
}

#[derive(Debug)]
pub(super) struct Exercise {
    pub(super) subject: Subject,
    pub(super) table: Table,
    /// Both players' moves. Where several will do, they are joined by `/`.
    pub(super) script: Vec<&'static str>,
    /// How many of them have been played.
    pub(super) step: usize,
    /// How many moves led up to the start.
    pub(super) prelude: usize,
    pub(super) phase: Phase,
    /// The player has asked for the move, or needs it.
    pub(super) hinted: bool,
    /// The moves of a refutation that are still to be shown.
    to_show: Vec<String>,
    /// The timer of the pause before a move that the player does not make.
    pause: Option<u32>,
    /// The timer that takes a remark away.
    remark: Option<u32>,
    /// What the live region was last told to do.
    told: String,
}

impl Exercise {
    pub(super) fn new(subject: Subject) -> Exercise {
        let (game, moves) = match subject {
            Subject::Lesson(lesson) => (lesson.start(), lesson.moves),
            Subject::Puzzle(puzzle) => (puzzle.start(), puzzle.moves),
        };
        let names = Names::new(game.rules().game(), [Who::You, Who::Computer]);
        let mut exercise = Exercise {
            subject,
            prelude: game.plies().len(),
            table: Table::new(game, names),
            script: moves.split(' ').collect(),
            step: 0,
            phase: Phase::Trying,
            hinted: false,
            to_show: Vec::new(),
            pause: None,
            remark: None,
            told: String::new(),
        };
        // The app announces the first task.
        exercise.told = exercise.message();
        exercise
    }

    /// Stones are moving, or are about to without the player.
    pub(super) fn is_busy(&self) -> bool {
        self.table.is_moving() || self.due().is_some() || matches!(self.phase, Phase::Refuting(_))
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Trying) && !self.is_busy()
    }

    /// The move that is to be played for the player to watch.
    fn due(&self) -> Option<&str> {
        let theirs = self.table.turn().is_some_and(|turn| turn.mover() == Side::North);
        match self.phase {
            Phase::Trying if theirs => self.answer(),
            _ => self.to_show.first().map(String::as_str),
        }
    }

    /// A right move at this step, unless any will do.
    pub(super) fn answer(&self) -> Option<&'static str> {
        self.script.get(self.step)?.split('/').next().filter(|&token| token != ANY)
    }

    /// What that move does.
    pub(super) fn answer_events(&self) -> Vec<Event> {
        self.answer().and_then(|token| self.table.game().preview(token).ok()).unwrap_or_default()
    }

    /// The pit it starts from.
    pub(super) fn answer_pit(&self) -> Option<Pit> {
        let (answer, legal) = (self.answer()?, self.table.game().position().legal());
        legal.into_iter().find(|(token, _)| token == answer)?.1
    }

    /// The only pit that a lesson lets the player choose.
    pub(super) fn required_pit(&self) -> Option<Pit> {
        let shown = matches!(self.subject, Subject::Lesson(Lesson { shown: true, .. }));
        self.answer_pit().filter(|_| shown)
    }

    fn press(&mut self, place: Place, cx: &mut Context) {
        match (&self.phase, place) {
            _ if self.is_busy() => {}
            (Phase::Missed(_), _) => self.back_to(self.step, cx),
            (Phase::Trying, Place::Pit(pit)) => self.press_pit(pit, cx),
            (Phase::Trying, _) => cx.remark(t!("illegal-store")),
            _ => cx.say(t!("learn-go-on")),
        }
        self.remark = cx.remark.is_some().then(|| cx.wake_in(REMARK_MS));
    }

    fn press_pit(&mut self, pit: Pit, cx: &mut Context) {
        let playable = self.table.game().position().refusal(pit).is_none();
        match self.required_pit() {
            Some(required) if pit != required && playable && !self.table.is_answer(pit) => {
                cx.remark(t!("lesson-other-pit", pit = self.table.names().pit(required)));
            }
            _ => self.table.press(pit, cx).into_iter().for_each(|token| self.attempt(&token, cx)),
        }
    }

    fn attempt(&mut self, token: &str, cx: &mut Context) {
        if let Err(why) = self.table.play(token, Side::South, cx) {
            return cx.remark(words::illegal(why));
        }
        let game = self.table.game();
        if self.script[self.step].split('/').any(|right| right == token || right == ANY) {
            return self.advance(cx);
        }
        self.phase = match self.subject {
            Subject::Lesson(lesson) => {
                self.hinted = true;
                Phase::Missed(lesson.miss())
            }
            Subject::Puzzle(_) if game.turn().is_none() => Phase::Missed(t!("puzzle-ended")),
            Subject::Puzzle(_) => Phase::Refuting(Box::new(Refutation::begin(game, cx))),
        };
    }

    fn advance(&mut self, cx: &mut Context) {
        (self.step, self.hinted) = (self.step + 1, false);
        if self.step == self.script.len() {
            self.phase = Phase::Done;
            match self.subject {
                Subject::Lesson(lesson) => cx.note_progress(List::Lessons, lesson.id),
                Subject::Puzzle(puzzle) => cx.note_progress(List::Puzzles, &puzzle.id()),
            }
        }
    }

    /// Takes back everything after so many moves of the script.
    fn back_to(&mut self, step: usize, cx: &mut Context) {
        let moves = self.prelude + step;
        self.table.jump(|game| {
            while game.plies().len() > moves {
                game.undo();
            }
        });
        self.hinted &= step == self.step;
        (self.step, self.phase, self.pause) = (step, Phase::Trying, None);
        self.to_show.clear();
        self.told.clear();
        cx.say(t!("move-put-back"));
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let Phase::Refuting(refutation) = &mut self.phase else { return };
        if reply.id != refutation.request || !reply.answer.is_final() {
            return;
        }
        let best = match &reply.answer {
            Answer::Analysis(analysis) => analysis.lines.first(),
            _ => None,
        };
        if refutation.extend(best.map_or(&[], |line| &line.moves), cx) {
            let (moves, moral) = refutation.tell(self.table.names());
            (self.to_show, self.phase) =
                (moves, Phase::Missed(sentences([t!("puzzle-miss"), moral])));
        }
    }

    /// Plays what is due without a press, and says what to do once all is still.
    fn proceed(&mut self, cx: &mut Context) {
        let ready = !self.table.is_moving() && self.pause.is_none();
        if let Some(token) = self.due().filter(|_| ready).map(str::to_owned) {
            let played = self.table.play(&token, Side::South, cx);
            debug_assert_eq!(played, Ok(()));
            match self.phase {
                Phase::Trying => self.advance(cx),
                _ => drop(self.to_show.remove(0)),
            }
        }
        if !self.is_busy() && !self.table.is_asking() && self.told != self.message() {
            self.told = self.message();
            cx.say(self.told.clone());
        }
    }
}

impl Activity for Exercise {
    fn update(&mut self, input: Input, cx: &mut Context) {
        let missed = matches!(self.phase, Phase::Refuting(_) | Phase::Missed(_));
        match input {
            Input::Press(place) => self.press(place, cx),
            // A preview would do a puzzle's counting for the player.
            Input::Consider(pit) if matches!(self.subject, Subject::Lesson(_)) => {
                self.table.consider(pit);
            }
            Input::Move(token) if self.is_open() => self.attempt(&token, cx),
            Input::Rest(id) if self.table.rest(id) && self.is_busy() => {
                self.pause = cx.pause_between_moves();
            }
            Input::Wake(id) => {
                self.pause.take_if(|pause| *pause == id);
                if self.remark == Some(id) {
                    cx.remark = None;
                }
            }
            Input::Undo | Input::Cancel if self.table.cancel() => cx.say(t!("move-put-back")),
            Input::Undo | Input::Cancel if missed => self.back_to(self.step, cx),
            Input::Undo if self.step > 0 => self.back_to(0, cx),
            Input::Cancel if matches!(self.phase, Phase::Finished) => self.phase = Phase::Done,
            Input::Learn(Learn::Finish) if matches!(self.phase, Phase::Done) => {
                self.phase = Phase::Finished;
            }
            Input::Hint if missed || self.is_open() => {
                if missed {
                    self.back_to(self.step, cx);
                }
                self.table.cancel();
                self.hinted = true;
                self.told.clear();
            }
            Input::Reply(reply) => self.hear(reply, cx),
            Input::EngineFailed if matches!(self.phase, Phase::Refuting(_)) => {
                self.phase = Phase::Missed(t!("puzzle-miss-unexplained"));
            }
            _ => {}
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
        let Subject::Puzzle(puzzle) = self.subject else {
            return Link::new(self.table.game().clone());
        };
        let mut link = Link::new(puzzle.start());
        link.puzzle = Some(puzzle.id());
        link
    }

    fn course(&self) -> Option<GameId> {
        Some(self.game())
    }
}
