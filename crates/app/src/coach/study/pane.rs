//! The tabs that stand beside or under the board.

use mancala_engine::Line;

use super::{Study, wording};
use crate::coach::advice::written;
use crate::input::{Panel, StudyInput, StudyTab};
use crate::t;
use crate::text::facts;
use crate::view::Action;
use crate::view::coach::{EngineLine, Lines, Pane};
use crate::view::move_list::TurnNumber;

/// How many of the engine's lines are shown.
const LINES: usize = 3;
/// More of a line than this is not shown.
const LINE_MOVES: usize = 12;

impl Study {
    /// The tab that is chosen.
    pub(crate) fn tab(&self) -> StudyTab {
        self.tab
    }

    /// A button for each tab. That of the chosen one is `primary`.
    pub(super) fn tabs(&self) -> Vec<Action> {
        let has_moves = !self.subject.game.plies().is_empty();
        let tabs = [
            has_moves.then(|| (StudyTab::Review, t!("review"))),
            Some((StudyTab::Engine, t!("study-engine"))),
            Some((StudyTab::Moves, t!("moves"))),
            Some((StudyTab::Explorer, t!("explorer"))),
        ];
        let button = |(tab, label)| Action {
            primary: tab == self.tab,
            ..Action::new(label, StudyInput::Tab(tab))
        };
        tabs.into_iter().flatten().map(button).collect()
    }

    pub(super) fn pane(&self) -> Pane {
        match self.tab() {
            StudyTab::Review => Pane::Review(self.summary()),
            StudyTab::Engine => Pane::Engine(self.engine_lines()),
            // The app fills it in, as the games are no part of the study.
            StudyTab::Explorer => Pane::Explorer(Box::default()),
            StudyTab::Moves => Pane::Moves(self.tools()),
        }
    }

    /// The buttons of the Moves tab.
    fn tools(&self) -> Vec<Action> {
        let mut tools = vec![Action::new(t!("study-comment"), Panel::Comment)];
        if self.is_on_main_line() {
            tools.push(Action::new(t!("study-info"), Panel::GameInfo));
        } else {
            tools.push(match self.tree.promotable(&self.line[..self.played()]) {
                Some(_) => Action::new(t!("study-promote"), StudyInput::Promote),
                None => Action::new(t!("study-make-main"), StudyInput::MakeMainLine),
            });
            tools.push(Action::new(t!("study-delete"), StudyInput::Delete));
        }
        if self.subject.save.id.is_empty() {
            tools.push(Action::new(t!("study-keep"), StudyInput::Keep));
        }
        tools
    }

    /// Each move's token, its value in a few characters and whether that is proved, best first.
    pub(crate) fn values(&self) -> Vec<(&str, String, bool)> {
        let lines = self.live.lines().iter();
        let scale = self.scale();
        lines.map(|line| (line.token(), wording::brief(scale, line.into()), line.proved)).collect()
    }

    /// The best play from the position on the board, as far as the engine has found it.
    pub(crate) fn best_moves(&self) -> &[String] {
        self.live.lines().first().map_or(&[], |line| &line.moves)
    }

    fn engine_lines(&self) -> Lines {
        let live = &self.live;
        let depth = t!("study-depth", depth = live.depth());
        let state = match self.table.turn() {
            None => self.outlook_now().text,
            Some(_) if self.best_moves().is_empty() => t!("study-thinking"),
            Some(_) if live.is_proved() => t!("study-final"),
            Some(_) if live.is_searching() => facts([depth, t!("study-thinking")]),
            Some(_) => facts([depth, t!("study-not-final")]),
        };
        let longer = Action::new(t!("study-think-longer"), StudyInput::ThinkLonger)
            .enabled_if(live.can_think_longer());
        let line = |(line, (_, value, proved)): (&Line, _)| EngineLine {
            value,
            proved,
            moves: self.numbered(&line.moves[..line.moves.len().min(LINE_MOVES)]),
            input: StudyInput::Follow(line.moves.clone()).into(),
        };
        let long_turn = live.advice().filter(|advice| advice.is_long());
        Lines {
            state,
            longer: (self.table.turn().is_some() && !live.is_proved()).then_some(longer),
            lines: live.lines().iter().zip(self.values()).take(LINES).map(line).collect(),
            taps: long_turn.map(|advice| advice.in_full()).unwrap_or_default(),
        }
    }

    /// Moves from the position on the board, with the number of each turn: "4… c 5. A F".
    fn numbered(&self, tokens: &[String]) -> Vec<(String, String)> {
        let mut game = self.table.game().clone();
        let first = game.plies().len();
        let _ = tokens.iter().try_for_each(|token| game.play(token));
        let (mut words, mut last) = (Vec::new(), None);
        let moves = game.plies().iter().zip(TurnNumber::all(&game)).enumerate();
        for (index, (ply, number)) in moves.skip(first) {
            let opens = last.replace(number) != Some(number);
            let prefix = if opens { number.prefix(ply.mover()) } else { String::new() };
            words.push((prefix, written(&game, index)));
        }
        words
    }
}
