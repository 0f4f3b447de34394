//! What a review has found, in words and as a graph.

use mancala_engine::review::{Mistake, Scale};
use mancala_rules::Turn;

use super::survey::Survey;
use super::{Study, wording};
use crate::coach::advice::{Advice, move_at};
use crate::input::StudyInput;
use crate::text::sentences;
use crate::view::coach::{Graph, Group, KeyMove, Summary};
use crate::view::move_list::TurnNumber;
use crate::{about, t, words};

impl Study {
    pub(super) fn scale(&self) -> Scale {
        Scale::of(&self.subject.game)
    }

    /// The mistake that was made in the position on the board, and the better turn.
    pub(super) fn mistake(&self) -> Option<(Mistake, Advice)> {
        let review = &self.reviewed().filter(|_| !self.table.is_round_over())?.review;
        let (mistake, lines) = (review.mistake(self.played())?, review.lines(self.played()));
        // The reason sets the best move against the one played, not against a third.
        let played = lines.iter().find(|line| line.token() == self.main_line()[mistake.index])?;
        let pair = [lines.first()?.clone(), played.clone()];
        Some((mistake, Advice::new(self.table.names(), self.table.game(), &pair)?))
    }

    pub(super) fn outlook(&self, survey: &Survey) -> Option<String> {
        let (near, position) = (self.subject.near(), self.fork());
        let worth = survey.review.worth(position, near)?;
        Some(wording::outlook(self.table.names(), &self.subject.game, near, worth))
    }

    /// Whose move it was, and what it did.
    pub(super) fn blame(&self, mistake: &Mistake) -> String {
        let played = move_at(&self.subject.game, mistake.index);
        wording::blame(self.table.names(), self.scale(), mistake, &played)
    }

    /// What the review says of the move about to be played, or else of the one just played.
    pub(super) fn judgement(&self) -> Option<String> {
        let (names, review) = (self.table.names(), &self.reviewed()?.review);
        if let Some((mistake, better)) = self.mistake() {
            let moves = t!("review-better", moves = better.written());
            return Some(sentences([self.blame(&mistake), moves, better.reason]));
        }
        let mistake = review.mistake(self.played().checked_sub(1)?)?;
        if self.table.turn() == Some(Turn::Open(mistake.mover)) {
            // What the other player can do depends on the rest of this turn.
            return Some(self.blame(&mistake));
        }
        let mut before = self.table.game().clone();
        let last = before.undo()?;
        let line = review.lines(mistake.index).iter().find(|line| line.token() == last.token())?;
        let punishment = words::punishment(names, &before, &line.moves);
        Some(sentences([self.blame(&mistake)].into_iter().chain(punishment)))
    }

    /// The review's mark on the move with this index, or nothing.
    pub(super) fn reviewed_glyph(&self, index: usize) -> &'static str {
        self.survey.as_ref().and_then(|survey| survey.key_move(index)).map_or("", wording::glyph)
    }

    pub(super) fn graph(&self) -> Option<Graph> {
        let (survey, near) = (self.survey.as_ref()?, self.subject.near());
        let outlook = self.outlook(survey).unwrap_or_default();
        Some(Graph {
            points: survey.points.clone(),
            position: self.fork(),
            players: [near, !near].map(|side| self.table.names().name(side)),
            spoken: sentences([self.turn_of("graph-value"), outlook]),
        })
    }

    /// A message that says which move a mistake was.
    fn locate(&self, id: &str, mistake: &Mistake) -> String {
        let game = &self.subject.game;
        let TurnNumber { round, turn } = TurnNumber::at(game, mistake.index);
        let played = move_at(game, mistake.index);
        about!(self.table.names(), mistake.mover, id, round = round, turn = turn, move = played)
    }

    fn key_move(&self, mistake: &Mistake) -> KeyMove {
        let names = self.table.names();
        KeyMove {
            name: self.locate("review-key-move", mistake),
            harm: wording::harm(names, self.scale(), mistake),
            proved: wording::is_certain(self.scale(), mistake),
            current: self.is_on_main_line() && mistake.index == self.played(),
            input: StudyInput::Visit(mistake.index).into(),
        }
    }

    fn groups(&self, survey: &Survey) -> Vec<Group> {
        let heading_of = |mistake: &Mistake| match mistake.changed_result {
            _ if survey.losing_move == Some(mistake.index) => "review-losing",
            true => "review-decisive",
            false => "review-costly",
        };
        let group = |heading: &str| {
            let mistakes = survey.key_moves.iter().filter(|it| heading_of(it) == heading);
            Some(Group {
                heading: t!(heading),
                changed_result: mistakes.clone().next()?.changed_result,
                moves: mistakes.map(|mistake| self.key_move(mistake)).collect(),
            })
        };
        ["review-losing", "review-decisive", "review-costly"]
            .into_iter()
            .filter_map(group)
            .collect()
    }

    /// How many key moves the finished review has found, and which lost the game or cost most.
    pub(super) fn conclusion(&self) -> String {
        let Some(survey) = &self.survey else { return String::new() };
        let done = t!("review-done", count = survey.key_moves.len());
        match survey.losing_move.and_then(|index| survey.key_move(index)) {
            Some(losing) => sentences([done, self.locate("review-done-losing", losing)]),
            None => {
                let costliest =
                    survey.costliest().map(|it| self.locate("review-done-costliest", it));
                sentences([done].into_iter().chain(costliest))
            }
        }
    }

    pub(super) fn summary(&self) -> Summary {
        let Some(survey) = &self.survey else { return Summary::default() };
        let groups = self.groups(survey);
        Summary {
            progress: (!survey.is_done()).then(|| survey.progress()),
            text: (survey.is_done() && groups.is_empty()).then(|| self.conclusion()),
            groups,
        }
    }
}
