//! The ways into the opening explorer.

use mancala_records::Opponent;
use mancala_rules::{Game, Rules, Side};

use super::{Layer, Stack};
use crate::coach::Subject;
use crate::contest::Contest;
use crate::context::Context;
use crate::input::{StudyInput, StudyTab};
use crate::words::Who;

impl Stack {
    /// Explores from the opening of a game by these rules.
    pub(crate) fn explore_opening(&mut self, rules: Rules, cx: &mut Context) {
        let game = Game::opening(rules);
        let now = cx.now().wall;
        let contest = Contest::new(String::new(), game, Opponent::Human, Side::South, now);
        let mut subject = Subject::of(&contest);
        subject.names.players = Side::ALL.map(Who::Side);
        self.explore(subject, cx);
    }

    /// Explores from a stored game's position after so many moves.
    pub(crate) fn explore_game(&mut self, contest: Contest, played: usize, cx: &mut Context) {
        if let Some(subject) = self.admit_to_study(contest, cx) {
            self.explore(subject.at(played), cx);
        }
    }

    fn explore(&mut self, subject: Subject, cx: &mut Context) {
        self.study(subject, false, cx);
        if let Some(Layer::Study(study)) = self.layers.last_mut() {
            study.take(StudyInput::Tab(StudyTab::Explorer), cx);
        }
    }
}
