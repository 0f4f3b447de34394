//! A lesson or a puzzle at the board: the player has to make the moves of a script.

use mancala_engine::{Answer, Reply};
use mancala_records::Link;
use mancala_rules::{Event, Pit, Place, Side, Turn};
use serde::{Deserialize, Serialize};

use super::lesson::{Kind, Lesson};
use super::problem::{Outcome, Problem, ProblemBookmark};
use super::progress::List;
use super::refutation::Refutation;
use super::trial::Trial;
use crate::activity::Activity;
use crate::context::Context;
use crate::families::Variant;
use crate::input::{ExerciseInput, TableInput};
use crate::line::rewind;
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::View;
use crate::words::{self, Names, Who};

/// Stands for any legal move in a script.
pub(super) const ANY: &str = "*";

/// How long the reason for a refused press hides the task.
const REMARK_MS: u32 = 4_000;

#[derive(Debug)]
pub(super) enum Item {
    Lesson(Lesson),
    Puzzle(Box<dyn Problem>),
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
    /// The last lesson of the rules or of the strategy is done, and its closing card is shown.
    Finished,
}

#[derive(Debug)]
pub(crate) struct Exercise {
    pub(super) item: Item,
    pub(super) table: Table,
    /// The side that the player has.
    pub(super) side: Side,
    /// Both players' moves. Where several will do, they are joined by `/`.
    pub(super) script: Vec<String>,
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
    /// The task or the verdict that was last spoken, so that it is not repeated.
    told: String,
}

/// What a reload keeps of an exercise.
#[derive(Serialize, Deserialize)]
pub(crate) struct ExerciseBookmark {
    /// The id of the lesson's game; none for a puzzle.
    course: Option<String>,
    /// The id of the lesson. The first release also named a puzzle here.
    id: String,
    #[serde(default)]
    problem: Option<ProblemBookmark>,
    /// The right moves that have been played.
    moves: Vec<String>,
    finished: bool,
}

impl Exercise {
    pub(crate) fn bookmark(&self) -> ExerciseBookmark {
        let (course, id, problem) = match &self.item {
            Item::Lesson(lesson) => (Some(lesson.variant.id().to_owned()), lesson.id, None),
            Item::Puzzle(problem) => (None, "", Some(problem.bookmark())),
        };
        let plies = self.table.game().plies().iter().skip(self.prelude).take(self.step);
        let moves = plies.map(|ply| ply.token().to_owned()).collect();
        let finished = matches!(self.phase, Phase::Finished);
        ExerciseBookmark { course, id: id.to_owned(), problem, moves, finished }
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: &ExerciseBookmark, cx: &Context) -> Option<Exercise> {
        let mut exercise = Exercise::new(match (&bookmark.course, &bookmark.problem) {
            (Some(game), _) => {
                let mut lessons = Lesson::all(Variant::named(game)?).into_iter();
                Item::Lesson(lessons.find(|lesson| lesson.id == bookmark.id)?)
            }
            (None, Some(problem)) => Item::Puzzle(problem.reopen()?),
            (None, None) => {
                Item::Puzzle(Box::new(Trial::named(&bookmark.id, cx.now().day(), None)?))
            }
        });
        exercise.skip(&bookmark.moves);
        if bookmark.finished && matches!(exercise.phase, Phase::Done) {
            exercise.phase = Phase::Finished;
        }
        Some(exercise)
    }

    /// Plays the first moves of the script at once. They earn nothing.
    pub(super) fn skip(&mut self, moves: &[String]) {
        for token in moves.iter().take(self.script.len()) {
            let mut played = false;
            self.table.jump(|game| played = game.play(token).is_ok());
            self.step += usize::from(played);
        }
        if self.step == self.script.len() {
            self.phase = Phase::Done;
        }
    }

    #[inline(never)]
    pub(crate) fn take(&mut self, input: ExerciseInput, cx: &mut Context) {
        match input {
            ExerciseInput::Finish if matches!(self.phase, Phase::Done) => {
                self.phase = Phase::Finished;
            }
            ExerciseInput::Finish => {}
            ExerciseInput::Wake(id) if self.remark == Some(id) => cx.messages.clear_remark(),
            ExerciseInput::Wake(id) => {
                self.pause.take_if(|pause| *pause == id);
            }
        }
        self.proceed(cx);
    }

    pub(super) fn new(item: Item) -> Exercise {
        let (game, script) = match &item {
            Item::Lesson(lesson) => {
                (lesson.start(), lesson.moves.split(' ').map(str::to_owned).collect())
            }
            Item::Puzzle(problem) => (problem.start(), problem.script()),
        };
        let side = match (&item, game.turn()) {
            (Item::Puzzle(_), Some(turn)) => turn.mover(),
            _ => Side::South,
        };
        let names = Names::seen_from(game.rules().game(), side, [Who::You, Who::Computer]);
        Exercise {
            item,
            prelude: game.plies().len(),
            table: Table::new(game, names),
            side,
            script,
            step: 0,
            phase: Phase::Trying,
            hinted: false,
            to_show: Vec::new(),
            pause: None,
            remark: None,
            told: String::new(),
        }
    }

    /// Tells a puzzle what has happened in it.
    pub(super) fn note(&self, outcome: Outcome, cx: &mut Context) {
        if let Item::Puzzle(problem) = &self.item {
            problem.note(outcome, cx);
        }
    }

    /// Whether the player may ask for the move.
    pub(super) fn has_hints(&self) -> bool {
        match &self.item {
            Item::Lesson(_) => true,
            Item::Puzzle(problem) => problem.is_about_best_play(),
        }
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
        let theirs = self.table.turn().is_some_and(|turn| turn.mover() != self.side);
        match self.phase {
            Phase::Trying if theirs => self.answer(),
            _ => self.to_show.first().map(String::as_str),
        }
    }

    /// A right move at this step, unless any will do.
    pub(super) fn answer(&self) -> Option<&str> {
        self.script.get(self.step)?.split('/').next().filter(|&token| token != ANY)
    }

    /// What that move does.
    pub(super) fn answer_events(&self) -> Vec<Event> {
        self.answer().and_then(|token| self.table.game().preview(token).ok()).unwrap_or_default()
    }

    /// The pit it starts from.
    pub(super) fn answer_pit(&self) -> Option<Pit> {
        let answer = self.answer()?;
        let legal = self.table.game().position().legal();
        legal.into_iter().find(|(token, _)| token == answer)?.1
    }

    /// The only pit that a lesson lets the player choose.
    pub(super) fn required_pit(&self) -> Option<Pit> {
        let shown = matches!(self.item, Item::Lesson(Lesson { kind: Kind::Shown, .. }));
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
        self.remark =
            cx.messages.last_remark().is_some().then(|| cx.timer(REMARK_MS, ExerciseInput::Wake));
    }

    fn press_pit(&mut self, pit: Pit, cx: &mut Context) {
        let playable = self.table.game().position().refusal(pit).is_none();
        match self.required_pit() {
            Some(required) if pit != required && playable && !self.table.is_answer(pit) => {
                cx.remark(t!("lesson-other-pit", pit = self.table.names().pit(required)));
            }
            _ => {
                if let Some(token) = self.table.press(pit, cx) {
                    self.attempt(&token, cx);
                }
            }
        }
    }

    fn attempt(&mut self, token: &str, cx: &mut Context) {
        if let Err(why) = self.table.play(token, self.side, cx) {
            return cx.remark(words::illegal(why));
        }
        let game = self.table.game();
        if self.script[self.step].split('/').any(|right| right == token || right == ANY) {
            return self.advance(cx);
        }
        self.note(Outcome::Missed, cx);
        self.phase = match self.item {
            Item::Lesson(lesson) if lesson.is_strategy() => match game.turn() {
                Some(Turn::Open(_)) => {
                    Phase::Refuting(Box::new(Refutation::begin(game, lesson.is_ending(), cx)))
                }
                _ => Phase::Missed(lesson.miss()),
            },
            Item::Lesson(lesson) => {
                self.hinted = true;
                Phase::Missed(lesson.miss())
            }
            Item::Puzzle(ref problem) if !problem.is_about_best_play() => {
                Phase::Missed(t!("homework-miss"))
            }
            Item::Puzzle(_) if self.table.turn().is_none() => Phase::Missed(t!("puzzle-ended")),
            Item::Puzzle(_) => Phase::Refuting(Box::new(Refutation::begin(game, false, cx))),
        };
    }

    fn advance(&mut self, cx: &mut Context) {
        self.step += 1;
        self.hinted = false;
        if self.step == self.script.len() {
            self.phase = Phase::Done;
            match self.item {
                Item::Lesson(lesson) => List::Lessons.note(lesson.id, cx),
                Item::Puzzle(_) => self.note(Outcome::Solved, cx),
            }
        }
    }

    /// Takes back everything after so many moves of the script.
    fn back_to(&mut self, step: usize, cx: &mut Context) {
        let moves = self.prelude + step;
        self.table.jump(|game| rewind(game, moves));
        if step != self.step {
            self.hinted = false;
        }
        self.step = step;
        self.phase = Phase::Trying;
        self.pause = None;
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
            let why = match self.item {
                Item::Lesson(lesson) => lesson.miss(),
                Item::Puzzle(_) => sentences([t!("puzzle-miss"), moral]),
            };
            self.to_show = moves;
            self.phase = Phase::Missed(why);
        }
    }

    /// Plays what is due without a press, and says what to do once all is still.
    fn proceed(&mut self, cx: &mut Context) {
        let ready = !self.table.is_moving() && self.pause.is_none();
        if let Some(token) = self.due().filter(|_| ready).map(str::to_owned) {
            let played = self.table.play(&token, self.side, cx);
            debug_assert_eq!(played, Ok(()));
            match self.phase {
                Phase::Trying => self.advance(cx),
                _ => {
                    self.to_show.remove(0);
                }
            }
        }
        if !self.is_busy() && !self.table.is_asking() && self.told != self.message(cx) {
            self.told = self.message(cx);
            cx.say(self.told.clone());
        }
    }
}

impl Activity for Exercise {
    fn resume(&mut self, cx: &mut Context) {
        // The app announces the task of whatever takes the board.
        self.told = self.message(cx);
        self.proceed(cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.table.interrupt();
        self.pause = None;
        if matches!(self.phase, Phase::Refuting(_)) {
            self.back_to(self.step, cx);
        }
    }

    fn update(&mut self, input: TableInput, cx: &mut Context) {
        let missed = matches!(self.phase, Phase::Refuting(_) | Phase::Missed(_));
        match input {
            TableInput::Press(place) => self.press(place, cx),
            // A preview would do a puzzle's counting for the player.
            TableInput::Consider(pit) if matches!(self.item, Item::Lesson(_)) => {
                self.table.consider(pit);
            }
            TableInput::Move(token) if self.is_open() => self.attempt(&token, cx),
            TableInput::Rest(id) if self.table.rest(id) && self.is_busy() => {
                self.pause = cx.pause_between_moves(ExerciseInput::Wake);
            }
            TableInput::Undo | TableInput::Cancel if self.table.cancel() => {
                cx.say(t!("move-put-back"));
            }
            TableInput::Undo | TableInput::Cancel if missed => self.back_to(self.step, cx),
            TableInput::Undo if self.step > 0 => self.back_to(0, cx),
            TableInput::Cancel if matches!(self.phase, Phase::Finished) => self.phase = Phase::Done,
            TableInput::Hint if !self.has_hints() => cx.say(t!("homework-no-hint")),
            TableInput::Hint if missed || self.is_open() => {
                self.note(Outcome::Shown, cx);
                if missed {
                    self.back_to(self.step, cx);
                }
                self.table.cancel();
                self.hinted = true;
                match (&self.item, self.answer_pit()) {
                    // A lesson's words stay as they are, and only the board shows the pit.
                    (Item::Lesson(_), Some(pit)) => {
                        self.told = self.message(cx);
                        cx.say(t!("puzzle-hint", pit = self.table.names().pit(pit)));
                    }
                    _ => self.told.clear(),
                }
            }
            TableInput::Reply(reply) => self.hear(reply, cx),
            TableInput::EngineFailed if matches!(self.phase, Phase::Refuting(_)) => {
                self.phase = Phase::Missed(t!("puzzle-miss-unexplained"));
            }
            // Nothing is to be done about these now, and an exercise has no moves to go on to.
            TableInput::Consider(_)
            | TableInput::Move(_)
            | TableInput::Rest(_)
            | TableInput::Undo
            | TableInput::Cancel
            | TableInput::Hint
            | TableInput::EngineFailed
            | TableInput::Redo
            | TableInput::GoTo(_)
            | TableInput::Retry => {}
        }
        self.proceed(cx);
    }

    fn view(&self, cx: &Context) -> View {
        self.show(cx)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn puzzle_link(&self) -> Option<Link> {
        match &self.item {
            Item::Lesson(_) => None,
            Item::Puzzle(problem) => problem.link(),
        }
    }
}
