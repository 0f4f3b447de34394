//! The board and the score of a listed game. Only the games that are shown are replayed, each once.

use std::cell::OnceCell;

use mancala_records::Conclusion;
use mancala_rules::{Game, Scoresheet, Side};

use super::Miniature;
use crate::words::{Announcement, Names, counts, set_points, tallies};
use crate::{about, t};

/// How a game stands after its last move.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Its board.
    pub board: Miniature,
    /// Its score in figures. Empty in a game that keeps none.
    pub score: String,
    /// The same as a sentence, which says whose each figure is.
    pub spoken: String,
}

/// A game's moves in little memory, until its standing is asked for.
#[derive(Debug)]
pub(super) struct LazyStanding {
    /// The rules and the start, without the moves.
    beginning: Box<Scoresheet>,
    /// Joined by spaces.
    moves: Box<str>,
    conclusion: Option<Conclusion>,
    standing: OnceCell<Option<Box<Standing>>>,
}

impl LazyStanding {
    pub(super) fn new(sheet: &Scoresheet, conclusion: Option<Conclusion>) -> LazyStanding {
        let mut beginning = Box::<Scoresheet>::default();
        (beginning.game, beginning.options) = (sheet.game.clone(), sheet.options.clone());
        (beginning.deal, beginning.start) = (sheet.deal, sheet.start.clone());
        let moves = sheet.moves.join(" ").into();
        LazyStanding { beginning, moves, conclusion, standing: OnceCell::new() }
    }

    /// As `near` sees it, with the score of `first` first. `None` if a move is illegal.
    pub(super) fn get(&self, names: &Names, near: Side, first: Side) -> Option<Standing> {
        let work_out = || {
            let mut game = self.beginning.begin().ok()?;
            self.moves.split_whitespace().try_for_each(|token| game.play(token)).ok()?;
            let board = Miniature::new(names.game, &game.board(), near);
            let (score, spoken) = self.score(&game, names, first).unwrap_or_default();
            Some(Box::new(Standing { board, score, spoken }))
        };
        self.standing.get_or_init(work_out).as_deref().cloned()
    }

    fn score(&self, game: &Game, names: &Names, first: Side) -> Option<(String, String)> {
        if let Some(points) = set_points(game) {
            let (one, two) = (&points[first], &points[!first]);
            let spoken = about!(names, first, "sets", points = one, rival_points = two);
            return Some((t!("sets-short", one = one, two = two), spoken));
        }
        let tallies = match self.conclusion {
            Some(end) => Announcement::of_conclusion(names, game, end, first).tallies,
            None => tallies(game.rules(), &game.board()),
        };
        names.game.stores_keep_score().then(|| {
            let figures = t!("library-score", one = tallies[first], two = tallies[!first]);
            (figures, counts(names, tallies, first))
        })
    }
}
