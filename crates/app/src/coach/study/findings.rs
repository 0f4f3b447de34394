//! What a review has found: in words, as a graph, and as notes in a record.

use mancala_engine::review::{Mistake, Scale};
use mancala_records::{Change, Save};
use mancala_rules::{Side, Turn};

use super::annotate::add_edit;
use super::survey::Survey;
use super::{Study, wording};
use crate::coach::advice::{Advice, move_at};
use crate::input::StudyInput;
use crate::text::sentences;
use crate::view::coach::{Graph, Group, KeyMove, Summary};
use crate::view::move_list::TurnNumber;
use crate::{about, t, words};

/// More of a better line than this is not written into a record.
const BETTER_MOVES: usize = 8;

impl Study {
    pub(super) fn scale(&self) -> Scale {
        Scale::of(&self.subject.game)
    }

    /// The mistake that was made in the position on the board, and the better turn.
    pub(super) fn mistake(&self) -> Option<(Mistake, Advice)> {
        let survey = self.reviewed().filter(|_| !self.table.is_round_over())?;
        let (mistake, lines) = (survey.mistake(self.played())?, survey.review.lines(self.played()));
        // The reason sets the best move against the one played, not against a third.
        let played = lines.iter().find(|line| line.token() == self.main_line()[mistake.index])?;
        let pair = [lines.first()?.clone(), played.clone()];
        Some((mistake, Advice::new(self.table.names(), self.table.game(), &pair)?))
    }

    pub(super) fn outlook(&self, survey: &Survey) -> Option<String> {
        let near = self.subject.near();
        let position = self.fork();
        let worth = survey.review.worth(position, near)?;
        Some(wording::outlook(self.table.names(), &self.subject.game, near, worth))
    }

    /// Whose move it was and what it did, in a sentence and as a caption.
    fn harm(&self, mistake: &Mistake) -> [String; 2] {
        let played = move_at(&self.subject.game, mistake.index);
        let plain = self.survey.as_ref().and_then(|survey| survey.plain_loss(mistake.index));
        wording::harm(self.table.names(), self.scale(), mistake, plain, &played)
    }

    pub(super) fn blame(&self, mistake: &Mistake) -> String {
        let [sentence, _] = self.harm(mistake);
        sentence
    }

    /// The turn that was played in the position on the board, if the review praises it.
    pub(super) fn praised_turn(&self) -> Option<Advice> {
        let survey = self.reviewed().filter(|survey| survey.finds.contains(&self.played()))?;
        let lines = survey.review.lines(self.played());
        Advice::new(self.table.names(), self.table.game(), lines)
            .filter(|_| !self.table.is_round_over())
    }

    /// What the review says of the move about to be played.
    pub(super) fn review_of_next_move(&self) -> Option<String> {
        if let Some(mistake) = self.asked() {
            Some(sentences([self.blame(mistake), t!("review-ask")]))
        } else if let Some((mistake, better)) = self.mistake() {
            Some(sentences([self.blame(&mistake), t!("review-better", moves = better.written())]))
        } else {
            let find = self.praised_turn()?;
            let mover = self.table.turn()?.mover();
            let played = move_at(&self.subject.game, self.played());
            Some(sentences([
                about!(self.table.names(), mover, "review-praise", move = played),
                find.reason,
            ]))
        }
    }

    /// What the review says of the move just played.
    pub(super) fn review_of_last_move(&self) -> Option<String> {
        let names = self.table.names();
        let survey = self.reviewed()?;
        let review = &survey.review;
        let mistake = survey.mistake(self.played().checked_sub(1)?)?;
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

    pub(super) fn graph(&self) -> Option<Graph> {
        let survey = self.survey.as_ref()?;
        let near = self.subject.near();
        let outlook = self.outlook(survey).unwrap_or_default();
        Some(Graph {
            points: survey.points.clone(),
            position: self.fork(),
            players: [near, !near].map(|side| self.table.names().name(side)),
            spoken: sentences([self.turn_of("graph-value"), outlook]),
        })
    }

    /// A message that says which move has this index.
    fn locate(&self, id: &str, index: usize) -> String {
        let game = &self.subject.game;
        let TurnNumber { round, turn } = TurnNumber::at(game, index);
        let mover = game.plies()[index].mover();
        let played = move_at(game, index);
        about!(self.table.names(), mover, id, round = round, turn = turn, move = played)
    }

    fn key_move(&self, index: usize, harm: String, proved: bool) -> KeyMove {
        KeyMove {
            name: self.locate("review-key-move", index),
            harm,
            proved,
            current: self.is_on_main_line() && index == self.played(),
            input: StudyInput::KeyMove(index).into(),
        }
    }

    fn groups(&self, survey: &Survey) -> Vec<Group> {
        let heading_of = |mistake: &Mistake| match survey.is_decisive(mistake) {
            _ if survey.losing_move == Some(mistake.index) => "review-losing",
            true => "review-decisive",
            false => "review-costly",
        };
        let listed = |mistake: &Mistake| {
            let [_, caption] = self.harm(mistake);
            self.key_move(mistake.index, caption, wording::is_certain(self.scale(), mistake))
        };
        let group = |heading: &str| {
            let mistakes = survey.key_moves.iter().filter(|it| heading_of(it) == heading);
            let kind =
                if survey.is_decisive(mistakes.clone().next()?) { "decisive" } else { "costly" };
            Some(Group { heading: t!(heading), kind, moves: mistakes.map(listed).collect() })
        };
        let praised = |&index: &usize| {
            let proved = survey.review.lines(index).iter().all(|line| line.proved);
            self.key_move(index, t!("review-only-good"), proved)
        };
        let moves: Vec<_> = survey.finds.iter().map(praised).collect();
        let finds =
            (!moves.is_empty()).then(|| Group { heading: t!("review-finds"), kind: "good", moves });
        let mistakes = ["review-losing", "review-decisive", "review-costly"].map(group);
        mistakes.into_iter().chain([finds]).flatten().collect()
    }

    /// The accuracy of each player who had a choice to make, the nearer first.
    fn accuracy(&self, survey: &Survey) -> Vec<(Side, u32)> {
        let sides = [self.subject.near(), !self.subject.near()].into_iter();
        let judged = sides.filter(|_| survey.is_done());
        judged.filter_map(|side| Some((side, survey.review.accuracy(side)?))).collect()
    }

    fn count_mistakes(survey: &Survey) -> String {
        match survey.key_moves.len() {
            0 if survey.is_basic => t!("review-done-basic"),
            count => t!("review-done", count = count),
        }
    }

    /// How many key moves the finished review has found, how well each player did, and which move
    /// lost the game or cost most.
    pub(super) fn conclusion(&self) -> String {
        let Some(survey) = &self.survey else { return String::new() };
        let accuracy = self.accuracy(survey).into_iter().map(|(side, percent)| {
            about!(self.table.names(), side, "review-accuracy-of", percent = percent)
        });
        let worst = match survey.losing_move {
            Some(losing) => Some(self.locate("review-done-losing", losing)),
            None => survey.costliest().map(|it| self.locate("review-done-costliest", it.index)),
        };
        sentences([Study::count_mistakes(survey)].into_iter().chain(accuracy).chain(worst))
    }

    pub(super) fn summary(&self) -> Summary {
        let Some(survey) = &self.survey else { return Summary::default() };
        let named = |(side, percent)| (self.table.names().name(side), percent);
        let is_faultless = survey.is_done() && survey.key_moves.is_empty();
        let puzzles = (survey.puzzles > 0).then(|| t!("review-puzzles", count = survey.puzzles));
        Summary {
            progress: (!survey.is_done()).then(|| survey.progress()),
            accuracy: self.accuracy(survey).into_iter().map(named).collect(),
            text: is_faultless.then(|| Study::count_mistakes(survey)).or(puzzles),
            is_basic: survey.is_basic,
            groups: self.groups(survey),
        }
    }

    /// The game, in which a review's key moves are marked and explained unless they have a mark.
    pub(crate) fn annotated(&self) -> Save {
        let mut save = self.subject.save.clone();
        let Some(survey) = &self.survey else { return save };
        for mistake in &survey.key_moves {
            let (before, after) = (mistake.index, mistake.index + 1);
            if !self.tree.node(self.tree.main()[after]).glyphs.is_empty() {
                continue;
            }
            let mut comment = self.blame(mistake);
            if survey.losing_move == Some(mistake.index) {
                comment = sentences([t!("review-note-losing"), comment]);
            }
            let main = self.main_line();
            let best = survey.review.lines(before).first();
            let best = best.iter().flat_map(|line| &line.moves).take(BETTER_MOVES);
            let better: Vec<_> = main[..before].iter().chain(best).cloned().collect();
            add_edit(&mut save, Change::Mark, &main[..after], survey.glyph(before).into(), 0);
            add_edit(&mut save, Change::Comment, &main[..after], comment, 0);
            add_edit(&mut save, Change::Add, &better, String::new(), 0);
        }
        for &index in &survey.finds {
            if self.tree.node(self.tree.main()[index + 1]).glyphs.is_empty() {
                add_edit(&mut save, Change::Mark, &self.main_line()[..=index], "!".into(), 0);
            }
        }
        save
    }
}
