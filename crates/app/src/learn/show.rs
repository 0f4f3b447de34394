//! How a lesson or a puzzle appears.

use mancala_rules::{Choice, Event};

use super::exercise::{Exercise, Item, Phase};
use super::lesson::Lesson;
use super::problem::Problem;
use crate::context::Context;
use crate::families::Variant;
use crate::input::TableInput;
use crate::prefs::Pace;
use crate::text::{list, sentences};
use crate::view::scene::Scene;
use crate::view::{Action, View};
use crate::{t, words};

/// A lesson slows a move of up to this many events, so that the player can count along.
const COUNTABLE: usize = 24;

impl Exercise {
    /// The game whose lesson or puzzle it is.
    pub(crate) fn variant(&self) -> Variant {
        match self.item {
            Item::Lesson(lesson) => lesson.variant,
            Item::Puzzle(_) => Variant::of(self.table.game().rules()),
        }
    }

    pub(super) fn show(&self, cx: &Context) -> View {
        let game = self.table.game();
        let (title, subtitle) = match self.item {
            Item::Lesson(lesson) => (lesson.name(), lesson.subtitle()),
            Item::Puzzle(ref problem) => problem.heading(),
        };
        let card = match (&self.phase, &self.item) {
            (Phase::Finished, Item::Lesson(lesson)) => Some(lesson.closing_card()),
            _ => None,
        };
        View {
            title,
            subtitle,
            status: self.status(cx),
            actions: if card.is_some() { Vec::new() } else { self.actions(cx) },
            card,
            can_undo: game.plies().len() > self.prelude || self.table.is_asking(),
            ..self.table.bare_view(self.scene(cx))
        }
    }

    fn scene(&self, cx: &Context) -> Scene {
        let mut scene = self.table.scene(self.side, self.is_open(), cx);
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
            _ => self.message(cx),
        }
    }

    /// What there is to say while the board is still.
    pub(super) fn message(&self, cx: &Context) -> String {
        let pit = self.answer_pit().map(|pit| self.table.names().pit(pit)).unwrap_or_default();
        let text = |lesson: &Lesson, part| lesson.text(part, &pit).unwrap_or_default();
        match (&self.phase, &self.item) {
            (Phase::Missed(why), _) => why.clone(),
            (Phase::Finished, Item::Lesson(lesson)) => lesson.farewell(),
            (Phase::Done, Item::Lesson(lesson)) => text(lesson, "done"),
            (_, Item::Lesson(lesson)) => text(lesson, if self.step == 0 { "ask" } else { "then" }),
            (Phase::Done, Item::Puzzle(problem)) => problem.praise(cx),
            (_, Item::Puzzle(problem)) if self.hinted => self.hint(&**problem, &pit),
            (_, Item::Puzzle(problem)) => problem.task(self.step),
        }
    }

    /// The whole of the right move, and why it is right.
    fn hint(&self, problem: &dyn Problem, pit: &str) -> String {
        let mut parts = Vec::from_iter((!pit.is_empty()).then(|| t!("puzzle-hint", pit = pit)));
        for event in self.answer_events() {
            match event {
                Event::Choose { choice: Choice::Pit, .. } => {}
                Event::Choose { choice, .. } => parts.push(words::choice_name(choice, ".advice")),
                _ => {}
            }
        }
        let best = self.script[self.step..].iter().filter_map(|step| step.split('/').next());
        let line: Vec<String> = best.map(str::to_owned).collect();
        let reason = || words::reason(self.table.names(), self.table.game(), &line, &[]);
        sentences(parts.into_iter().chain([problem.why().unwrap_or_else(reason)]))
    }

    fn actions(&self, cx: &Context) -> Vec<Action> {
        match (&self.phase, &self.item) {
            (Phase::Done, Item::Puzzle(problem)) if !self.is_busy() => problem.onward(cx),
            (_, Item::Puzzle(_)) if self.is_open() => {
                let hint = self.has_hints().then(|| self.action());
                self.table.swap_action().into_iter().chain(hint).collect()
            }
            _ => vec![self.action()],
        }
    }

    fn action(&self) -> Action {
        let waiting = Action::disabled(t!("learn-next"));
        match (&self.phase, self.answer(), &self.item) {
            // Whether a move was right is not given away while its stones are falling.
            _ if self.is_busy() => waiting,
            (Phase::Done, _, Item::Lesson(lesson)) => lesson.onward(),
            (Phase::Missed(_), ..) => Action::primary(t!("try-again"), TableInput::Undo),
            (_, Some(token), _) if self.table.is_set_up_due() => {
                Action::primary(t!("lesson-set-up"), TableInput::Move(token.to_owned()))
            }
            (_, Some(_), _) if self.required_pit().is_none() => {
                Action::new(t!("learn-hint"), TableInput::Hint)
            }
            _ => waiting,
        }
    }
}
