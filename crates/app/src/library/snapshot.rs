//! The board and the score of a listed game.

use mancala_records::Conclusion;
use mancala_rules::{Game, Side};

use super::Miniature;
use crate::words::{Announcement, Names, counts, set_points, tallies};
use crate::{about, t};

/// How a game stands after its last move.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Its board.
    pub board: Miniature,
    /// Its score in figures. Empty in a game that keeps none.
    pub score: String,
    /// The same as a sentence, which says whose each figure is.
    pub spoken: String,
}

/// What a [`Snapshot`] is made from. It has no words, so it can be kept through a change of
/// language.
#[derive(Debug)]
pub(super) struct LastPosition {
    board: Miniature,
    /// South's and North's, in a match of sets.
    sets: Option<[String; 2]>,
    tallies: [i32; 2],
}

impl LastPosition {
    /// As `near` sees it.
    pub(super) fn new(
        game: &Game,
        conclusion: Option<Conclusion>,
        names: &Names,
        near: Side,
    ) -> LastPosition {
        let tallies = match conclusion {
            Some(end) => Announcement::of_conclusion(names, game, end, near).tallies,
            None => tallies(game.rules(), &game.board()),
        };
        LastPosition {
            board: Miniature::new(names.game, &game.board(), near),
            sets: set_points(game),
            tallies,
        }
    }

    /// With the score of `first` first.
    pub(super) fn snapshot(&self, names: &Names, first: Side) -> Snapshot {
        let (score, spoken) = match &self.sets {
            Some(points) => {
                let (one, two) = (&points[first], &points[!first]);
                let spoken = about!(names, first, "sets", points = one, rival_points = two);
                (t!("sets-short", one = one, two = two), spoken)
            }
            None if names.game.stores_keep_score() => {
                let (one, two) = (self.tallies[first], self.tallies[!first]);
                (t!("library-score", one = one, two = two), counts(names, self.tallies, first))
            }
            None => Default::default(),
        };
        Snapshot { board: self.board.clone(), score, spoken }
    }
}
