//! How a game under study appears.

use std::rc::Rc;

use mancala_engine::review::Mistake;
use mancala_rules::Start;

use super::annotate::{MARKS, is_clock, symbol};
use super::survey::Survey;
use super::{Study, wording};
use crate::coach::advice::{Advice, pin, written};
use crate::context::Context;
use crate::input::{StackInput, StudyInput, StudyTab, TableInput};
use crate::text::{clean, facts, list, sentences};
use crate::view::coach::{Coach, Findings, Outlook};
use crate::view::scene::{Badge, Scene, Tone};
use crate::view::{Action, View};
use crate::words::{self, Announcement};
use crate::{about, t};

impl Study {
    pub(super) fn show(&self, cx: &Context) -> View {
        let played = self.played();
        let total = self.main_line().len();
        let place = match self.is_on_main_line() {
            _ if total == 0 => self.subject.title(),
            true => facts([self.subject.title(), self.turn_of("study-place")]),
            false => self.turn_of("study-side-line"),
        };
        let findings = Findings {
            graph: self.graph(),
            outlook: self.reviewed().is_none().then(|| self.outlook_now()),
            tabs: self.tabs(),
            pane: self.pane(),
            open: self.is_open,
        };
        View {
            title: t!(if self.reviewed().is_some() || self.tab == StudyTab::Review {
                "review"
            } else {
                "analysis"
            }),
            subtitle: place,
            scene: Rc::new(self.scene(cx)),
            status: self.status(cx),
            actions: self.actions(),
            card: None,
            moves: self.moves.clone(),
            can_undo: played > 0 || self.table.is_asking() || self.drill.is_some(),
            can_redo: self.next_move().is_some() || self.table.is_round_over(),
            countdown: None,
            coach: Some(Coach::Study(Box::new(findings))),
        }
    }

    /// Whether the board numbers the taps of the best turn. It does by default on a board from the
    /// editor whose best turn is a chain, since that is what the player will copy back.
    fn shows_taps(&self) -> bool {
        let copied =
            self.main_line().is_empty() && matches!(self.subject.game.start(), Start::Board(_));
        self.taps.unwrap_or_else(|| copied && self.live.advice().is_some_and(Advice::is_chain))
    }

    fn scene(&self, cx: &Context) -> Scene {
        if let Some(drill) = &self.drill {
            return drill.scene(self, cx);
        }
        let mut scene = self.table.scene(self.subject.near(), true, cx);
        if self.table.is_moving() {
            return scene;
        }
        if let Some((mistake, better)) = self.mistake() {
            // The trail of the move before would crowd the two that matter here.
            scene.trail = Rc::from([]);
            if self.asked().is_none() {
                better.show(&self.table, "badge-better", &mut scene);
            }
            let mut played = self.table.taps(&self.main_line()[mistake.index]).into_iter();
            if let Some(pit) = played.find(|&pit| scene.badges.iter().all(|it| it.pit != pit)) {
                let text = t!("badge-played");
                pin(&mut scene, Badge { pit, text: text.clone(), tone: Tone::Mistake }, text);
            }
        } else if let Some(find) = self.praised_turn() {
            find.show(&self.table, "badge-played", &mut scene);
        }
        if let Some(advice) = self.live.advice().filter(|_| self.shows_taps()) {
            advice.show(&self.table, "badge-tap", &mut scene);
            return scene;
        }
        // A pit with several moves shows its best; once it is pressed, each answer shows its own.
        let (lines, scale) = (self.live.lines(), self.scale());
        let legal = self.table.game().position().legal();
        for line in lines {
            let next_tap = if self.table.is_asking() {
                self.table.taps(line.token()).first().copied()
            } else {
                legal.iter().find(|(token, _)| token == line.token()).and_then(|it| it.1)
            };
            let Some(pit) = next_tap else { continue };
            if scene.badges.iter().all(|badge| badge.pit != pit) {
                let tone = if line.proved { Tone::Proved } else { Tone::Estimate };
                let mut text = wording::brief(scale, line.into());
                let mut spoken = wording::spoken(scale, line.into());
                if line.token() == lines[0].token() {
                    text = format!("★{text}");
                    spoken = list([t!("value-best"), spoken]);
                }
                pin(&mut scene, Badge { pit, text, tone }, spoken);
            }
        }
        scene
    }

    pub(super) fn status(&self, cx: &Context) -> String {
        let (names, game) = (self.table.names(), self.table.game());
        let surveying = self.reviewed().filter(|survey| !survey.is_done());
        if self.engine_failed {
            return t!("study-engine-failed");
        } else if let Some(drill) = &self.drill {
            return drill.caption.clone();
        } else if let Some(survey) = surveying.filter(|_| self.played() == self.subject.played) {
            return t!("review-progress", percent = survey.progress());
        }
        (self.table.prompt(cx).filter(|_| self.table.is_asking()))
            .or_else(|| self.review_of_next_move())
            .or_else(|| self.comment())
            .or_else(|| self.review_of_last_move())
            .or_else(|| self.verdict().map(|it| sentences([it.headline, it.score])))
            .or_else(|| self.best_turn())
            .or_else(|| self.reviewed().and_then(|survey| self.outlook(survey)))
            .unwrap_or_else(|| match self.reviewed().zip(game.turn()) {
                Some((_, turn)) => about!(names, turn.mover(), "status-turn"),
                None => t!("study-thinking"),
            })
    }

    /// A message about the turn of the main line that the board is at, or has branched from.
    pub(super) fn turn_of(&self, id: &str) -> String {
        words::turn_of(id, &self.subject.game, self.fork())
    }

    /// Where a step or a jump has led, for the live region.
    pub(super) fn whereabouts(&self) -> String {
        words::whereabouts(self.table.names(), self.table.game(), self.subject.near())
    }

    /// The comments on the move on the board.
    pub(super) fn comment(&self) -> Option<String> {
        let node = self.tree.node(self.node());
        let told = |text: &String| {
            if is_clock(text) { t!("record-clock", time = text) } else { clean(text) }
        };
        Some(sentences(node.lead.iter().chain(&node.comments).map(told)))
            .filter(|it| !it.is_empty())
    }

    /// For the live region: the mark of the move on the board, and the other moves that the tree
    /// has in its place.
    pub(super) fn alternatives(&self) -> Option<String> {
        let id = self.node();
        let mut before = self.table.game().clone();
        let node = self.tree.node(id);
        before.undo()?;
        let name = |&rival: &usize| {
            let mut game = before.clone();
            game.play(&self.tree.node(rival).token).ok()?;
            Some(written(&game, before.plies().len()))
        };
        let rivals = self.tree.node(node.parent).children.iter().filter(|&&rival| rival != id);
        let rivals = Some(list(rivals.filter_map(name))).filter(|moves| !moves.is_empty());
        let mark = MARKS.iter().find(|mark| node.glyphs.iter().any(|it| symbol(it) == mark.0));
        let told =
            [mark.map(|mark| t!(mark.2)), rivals.map(|it| t!("study-variation", moves = it))];
        Some(facts(told.into_iter().flatten())).filter(|text| !text.is_empty())
    }

    /// The advice and the outlook, for the live region.
    pub(super) fn live_report(&self) -> String {
        let advice = self.best_turn().unwrap_or_default();
        sentences([advice, self.outlook_now().text])
    }

    /// The advice, and whether the engine may yet change its mind.
    fn best_turn(&self) -> Option<String> {
        let advice = self.live.advice()?;
        let id = if self.live.is_searching() { "study-best-so-far" } else { "study-best" };
        Some(sentences([t!(id, moves = advice.written()), advice.reason.clone()]))
    }

    pub(super) fn outlook_now(&self) -> Outlook {
        let names = self.table.names();
        let game = self.table.game();
        let best = self.live.lines().first();
        let text = match (self.table.turn(), best) {
            (Some(turn), Some(best)) => wording::outlook(names, game, turn.mover(), best.into()),
            (Some(_), None) => String::new(),
            (None, _) => self.verdict().map(|it| sentences(it.reasons)).unwrap_or_default(),
        };
        Outlook {
            text,
            proved: best.map(|best| best.proved),
            searching: self.live.is_searching(),
            taps: self.shows_taps(),
        }
    }

    /// The result of the game or round, if the board shows its end.
    fn verdict(&self) -> Option<Announcement> {
        let verdict = Announcement::of(self.table.names(), self.table.game(), self.subject.near());
        verdict.filter(|_| self.table.turn().is_none())
    }

    fn actions(&self) -> Vec<Action> {
        if self.engine_failed {
            return vec![Action::primary(t!("try-again"), TableInput::Retry)];
        }
        let input = self.table.turn().map(|_| StackInput::PlayOn.into());
        let was_explained = self.drill.as_ref().is_some_and(|drill| drill.is_explaining);
        let first = match self.mistake() {
            None => Action { label: t!("study-play-on"), input, primary: false },
            Some(_) if self.asked().is_some() => {
                Action::new(t!("review-show"), StudyInput::Explain)
            }
            Some(_) if was_explained => Action { label: t!("review-retry"), input, primary: false },
            Some(_) => Action::new(t!("review-why"), StudyInput::Explain),
        };
        let other = if let Some(survey) = self.reviewed() {
            self.next_mistake_action(survey)
        } else if let Some(swap) = self.table.swap_action() {
            swap
        } else if self.main_line().is_empty() {
            Action::new(t!("study-edit"), StackInput::Edit)
        } else if !self.is_on_main_line() {
            Action::primary(t!("study-main-line"), StudyInput::Visit(self.fork()))
        } else {
            Action::new(t!("review"), StackInput::Review)
        };
        vec![first, other]
    }

    /// The button that leads from mistake to mistake, and from the last to the summary.
    fn next_mistake_action(&self, survey: &Survey) -> Action {
        let later = survey.key_moves.iter().find(|mistake| mistake.index > self.played());
        let go = |mistake: &Mistake| StudyInput::KeyMove(mistake.index).into();
        let (id, input) = match later {
            Some(mistake) => ("review-next", Some(go(mistake))),
            None if survey.key_move(self.played()).is_some() => {
                ("review-summary", Some(StudyInput::Summary.into()))
            }
            None => ("review-first", survey.key_moves.first().map(go)),
        };
        // At a question the next thing to do is on the board.
        Action { label: t!(id), input, primary: self.asked().is_none() }
    }
}
