//! The results of a match, and how far they can be trusted.

use std::fmt::Write;
use std::time::Duration;

use mancala_rules::GameId;

#[derive(Default)]
pub(super) struct Conduct {
    /// Of each move, by the wall clock.
    pub(super) times: Vec<Duration>,
    pub(super) illegal_moves: u32,
}

#[derive(Default)]
pub(super) struct Tally {
    /// Whether the first player won each game; `None` is a draw.
    results: Vec<Option<bool>>,
    pub(super) unfinished: u32,
    pub(super) makeshift_openings: u32,
    pub(super) conduct: [Conduct; 2],
}

impl Tally {
    pub(super) fn add(&mut self, first_won: Option<bool>) {
        self.results.push(first_won);
    }

    pub(super) fn score(&self) -> String {
        let (mean, error) = self.percent();
        format!("{mean:.1}% ± {error:.1}")
    }

    /// The first player's share of the points, and half the width of its 95% interval. The two
    /// games of an opening are not independent, so a pair is one trial.
    pub(super) fn percent(&self) -> (f64, f64) {
        let percent =
            |result: &Option<bool>| result.map_or(50.0, |won| if won { 100.0 } else { 0.0 });
        let (pairs, _) = self.results.as_chunks::<2>();
        let pairs = pairs.iter().map(|pair| pair.iter().map(percent).sum::<f64>() / 2.0);
        let count = pairs.len() as f64;
        let mean = pairs.clone().sum::<f64>() / count;
        // One more pair won and one more lost keep a short or one-sided match from looking sure.
        let squares: f64 = pairs.chain([0.0, 100.0]).map(|pair| (pair - mean).powi(2)).sum();
        let error = 1.96 * (squares / (count + 1.0) / (count + 2.0)).sqrt();
        (mean, error)
    }

    pub(super) fn report(&self, game: GameId, names: [String; 2]) -> String {
        let count = |wanted| self.results.iter().filter(|&&result| result == wanted).count();
        let [won, drawn, lost] = [Some(true), None, Some(false)].map(count);
        let ([first, second], score) = (&names, self.score());
        let mut text = format!(
            "{game}: {first} scores {score} against {second} (won {won}, drew {drawn}, lost {lost})\n"
        );
        for (name, conduct) in names.iter().zip(&self.conduct) {
            let mut times: Vec<_> =
                conduct.times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
            times.sort_by(f64::total_cmp);
            let (moves, illegal) = (times.len(), conduct.illegal_moves);
            let mean = times.iter().sum::<f64>() / moves.max(1) as f64;
            let slow = times.get(moves * 95 / 100).unwrap_or(&0.0);
            let _ = writeln!(
                text,
                "{name}: {moves} moves, {illegal} illegal; mean {mean:.1} ms, 95% within {slow:.1} ms"
            );
        }
        let pairs = self.results.as_chunks::<2>().0.iter();
        let decided = pairs.filter(|pair| pair[0].is_some_and(|won| pair[1] == Some(!won))).count();
        if decided > 0 {
            let _ = writeln!(text, "in {decided} pairs the same side won both games");
        }
        if self.unfinished > 0 {
            let _ = writeln!(text, "{} of the draws were broken off unfinished", self.unfinished);
        }
        if self.makeshift_openings > 0 {
            let _ =
                writeln!(text, "{} openings were lopsided or repeated", self.makeshift_openings);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(pair: [Option<bool>; 2], other: [Option<bool>; 2]) -> String {
        let results = [pair, other].concat().repeat(50);
        Tally { results, ..Tally::default() }.score()
    }

    #[test]
    fn openings_that_decide_the_game_add_no_error() {
        let (won, lost) = (Some(true), Some(false));
        assert_eq!(score([won, won], [lost, lost]), "50.0% ± 9.8");
        assert_eq!(score([won, lost], [lost, won]), "50.0% ± 1.4");
        assert_eq!(score([won, won], [won, won]), "100.0% ± 1.9");
    }
}
