//! How a lesson or a puzzle appears.

use std::rc::Rc;

use mancala_rules::{Choice, Event, Side};

use super::exercise::{Exercise, Item, Phase};
use super::lesson::Lesson;
use crate::context::Context;
use crate::families::Variant;
use crate::input::{ExerciseInput, Input, LearnInput, TableInput};
use crate::prefs::Pace;
use crate::text::{self, facts, list, sentences};
use crate::view::move_list::MoveList;
use crate::view::scene::Scene;
use crate::view::{Action, Card, View};
use crate::{t, words};

/// A lesson slows a move of up to this many events, so that the player can count along.
const COUNTABLE: usize = 24;

impl Lesson {
    /// One of its texts, if it has that one.
    fn text(&self, part: &str, pit: &str) -> Option<String> {
        text::lookup(&format!("lesson-{}.{part}", self.id), &[("pit", pit.into())])
    }

    /// What to say of a wrong move.
    pub(super) fn miss(&self) -> String {
        let why = self.text("miss", "").unwrap_or_else(|| t!("lesson-miss.why"));
        sentences([t!("lesson-miss"), why])
    }
}

impl Exercise {
    /// The game whose lesson or puzzle it is.
    pub(crate) fn variant(&self) -> Variant {
        match self.item {
            Item::Lesson(lesson) => lesson.variant,
            Item::Puzzle(puzzle) => puzzle.variant,
        }
    }

    pub(super) fn show(&self, cx: &Context) -> View {
        let (game, name) = (self.table.game(), self.variant().id());
        let (title, subtitle) = match self.item {
            Item::Lesson(lesson) => {
                let (number, all) = (lesson.index + 1, Lesson::all(lesson.variant).len());
                (lesson.name(), t!("lesson-number", game = name, number = number, all = all))
            }
            Item::Puzzle(puzzle) => {
                let (number, grade) = (puzzle.index + 1, t!(format!("grade-{}", puzzle.grade)));
                let subtitle = facts([t!("puzzle-number", game = name, number = number), grade]);
                (t!(format!("theme-{}", puzzle.theme)), subtitle)
            }
        };
        let finished = matches!(self.phase, Phase::Finished);
        View {
            title,
            subtitle,
            scene: Rc::new(self.scene(cx)),
            status: self.status(cx),
            actions: if finished { Vec::new() } else { vec![self.action(cx)] },
            card: finished.then(|| self.card()),
            moves: Rc::new(MoveList::new(game, game.plies().len(), self.table.names())),
            can_undo: game.plies().len() > self.prelude || self.table.is_asking(),
            can_redo: false,
            countdown: None,
            coach: None,
        }
    }

    fn scene(&self, cx: &Context) -> Scene {
        let mut scene = self.table.scene(Side::South, self.is_open(), cx);
        scene.busy = self.is_busy();
        if !scene.busy && !self.is_open() {
            // Nobody is about to move.
            scene.plates.iter_mut().for_each(|seat| seat.active = false);
        }
        if let Item::Lesson(lesson) = self.item {
            let brief = scene.motion.as_ref().is_some_and(|it| it.events.len() <= COUNTABLE);
            if brief && scene.pace == Pace::Normal {
                scene.pace = Pace::Slow;
            }
            scene.frames = match self.phase {
                Phase::Done if !scene.busy => lesson.frames(true),
                Phase::Trying | Phase::Missed(_) if self.step == 0 => lesson.frames(false),
                _ => Vec::new(),
            };
        }
        if !self.is_open() || self.table.is_asking() {
            return scene;
        }
        let required = self.required_pit();
        let marked = required.or_else(|| self.answer_pit().filter(|_| self.hinted));
        for spot in &mut scene.spots {
            spot.enabled &= required.is_none_or(|pit| pit == spot.pit);
            if marked == Some(spot.pit) {
                spot.label = list([spot.label.clone(), t!("learn-marked")]);
                spot.marked = true;
            }
        }
        scene
    }

    fn status(&self, cx: &Context) -> String {
        // A lesson that shows its pit also says how to answer the move's questions.
        let explained = self.required_pit().is_some() || self.hinted;
        match self.phase {
            Phase::Refuting(_) | Phase::Missed(_)
                if self.is_busy()
                    && self.table.game().plies().len() > self.prelude + self.step + 1 =>
            {
                t!("puzzle-refuting")
            }
            _ if self.is_busy() => t!("learn-watch"),
            _ if self.table.is_asking() && !explained => self.table.prompt(cx).unwrap_or_default(),
            _ => self.message(),
        }
    }

    /// What there is to say while the board is still.
    pub(super) fn message(&self) -> String {
        let pit = self.answer_pit().map(|pit| self.table.names().pit(pit)).unwrap_or_default();
        let part = match (&self.phase, self.item) {
            (Phase::Missed(why), _) => return why.clone(),
            (Phase::Finished, _) => return t!("lessons-over", game = self.variant().id()),
            (Phase::Done, _) => "done",
            (_, Item::Puzzle(puzzle)) if self.hinted => return self.hint(puzzle.theme, pit),
            _ if self.step == 0 => "ask",
            _ => "then",
        };
        match self.item {
            Item::Lesson(lesson) => lesson.text(part, &pit).unwrap_or_default(),
            Item::Puzzle(_) if part == "then" => t!("puzzle-then"),
            Item::Puzzle(puzzle) => {
                let prize = words::prize(self.table.game().rules());
                t!(format!("theme-{}.{part}", puzzle.theme), prize = prize)
            }
        }
    }

    /// The whole of the right move, and why it is right.
    fn hint(&self, theme: &str, pit: String) -> String {
        let mut parts = vec![t!("puzzle-hint", pit = pit)];
        for event in self.answer_events() {
            match event {
                Event::Choose { choice: Choice::Pit, .. } => {}
                Event::Choose { choice, .. } => parts.push(words::choice_name(choice, ".advice")),
                _ => {}
            }
        }
        let line: Vec<String> = self.script[self.step..].iter().map(|&it| it.to_owned()).collect();
        // The point of a lone quiet move lies in the moves that it avoids.
        let prize = [("prize", words::prize(self.table.game().rules()).into())];
        let why =
            text::lookup(&format!("theme-{theme}.why"), &prize).filter(|_| self.script.len() == 1);
        let why =
            why.unwrap_or_else(|| words::reason(self.table.names(), self.table.game(), &line, &[]));
        sentences(parts.into_iter().chain([why]))
    }

    fn action(&self, cx: &Context) -> Action {
        let waiting = Action { label: t!("learn-next"), input: None, primary: false };
        match (&self.phase, self.answer()) {
            // Whether a move was right is not given away while its stones are falling.
            _ if self.is_busy() => waiting,
            (Phase::Done, _) => self.onward(cx),
            (Phase::Missed(_), _) => Action::primary(t!("try-again"), TableInput::Undo),
            (_, Some(token)) if self.table.is_set_up_due() => {
                Action::primary(t!("lesson-set-up"), TableInput::Move(token.to_owned()))
            }
            (_, Some(_)) if self.required_pit().is_none() => {
                Action::new(t!("learn-hint"), TableInput::Hint)
            }
            _ => waiting,
        }
    }

    fn onward(&self, cx: &Context) -> Action {
        let (id, input): (_, Input) = match self.item {
            Item::Puzzle(puzzle) => (
                "puzzle-next",
                LearnInput::Puzzle(puzzle.variant, puzzle.next(cx.progress())).into(),
            ),
            Item::Lesson(Lesson { variant, index, .. })
                if index + 1 < Lesson::all(variant).len() =>
            {
                ("learn-next", LearnInput::Lesson(variant, index + 1).into())
            }
            Item::Lesson(_) => ("lessons-finish", ExerciseInput::Finish.into()),
        };
        Action::primary(t!(id), input)
    }

    fn card(&self) -> Card {
        let variant = self.variant();
        Card {
            headline: self.message(),
            cheerful: true,
            score: Vec::new(),
            score_label: None,
            lines: vec![t!("lessons-over.more")],
            actions: vec![
                Action::primary(t!("lessons-play"), LearnInput::Play(variant)),
                Action::new(t!("puzzles-try"), LearnInput::Puzzle(variant, 0)),
            ],
        }
    }
}
