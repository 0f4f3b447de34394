//! Matches from the start of one game, whose results are kept for the ratings.

use anyhow::Result;
use mancala_engine::Limit;
use mancala_rules::{Rules, Side};

use super::ratings::{self, Meeting};
use crate::contest::openings::Openings;
use crate::contest::play;
use crate::contest::player::Entrant;
use crate::contest::tally::Tally;

/// Random play has this rating in every game.
const RANDOM_RATING: f64 = 400.0;

pub(super) struct Arena {
    rules: Rules,
    top_limit: Limit,
    openings: Openings,
    /// Everyone who has played. The first plays at random.
    entrants: Vec<Entrant>,
    meetings: Vec<Meeting>,
}

impl Arena {
    pub(super) fn new(rules: Rules, top_limit: Limit, seed: u32) -> Arena {
        // People meet the opponents from the start, and the seeds vary their play enough.
        let openings = Openings::new(rules, 0, seed);
        Arena { rules, top_limit, openings, entrants: vec![Entrant::Random], meetings: Vec::new() }
    }

    /// Plays a match, and returns the first one's score in percent, with its error.
    pub(super) fn play(&mut self, entrants: [&Entrant; 2], games: u32) -> Result<(f64, f64)> {
        let [first, second] = entrants.map(|it| it.player(&self.rules, self.top_limit, false));
        let (mut players, mut tally) = ([first?, second?], Tally::default());
        let pairs = games.div_ceil(2);
        for first_plays in (0..pairs).flat_map(|_| Side::ALL) {
            let (mut game, seed) = (self.openings.next()?, self.openings.seed());
            let winner = play(&mut game, &mut players, first_plays, seed, &mut tally)?;
            tally.add(winner.map(|winner| winner == first_plays));
        }
        let (players, games) = (entrants.map(|it| self.enter(it)), f64::from(2 * pairs));
        self.meetings.push(Meeting { players, games, points: games * tally.percent().0 / 100.0 });
        Ok(tally.percent())
    }

    fn enter(&mut self, entrant: &Entrant) -> usize {
        self.entrants.iter().position(|known| known == entrant).unwrap_or_else(|| {
            self.entrants.push(entrant.clone());
            self.entrants.len() - 1
        })
    }

    /// The ratings of some who have played, fitted to every match so far.
    pub(super) fn ratings(&mut self, entrants: &[Entrant]) -> Vec<f64> {
        let all = ratings::fit(self.entrants.len(), &self.meetings);
        entrants.iter().map(|it| RANDOM_RATING + all[self.enter(it)]).collect()
    }
}
