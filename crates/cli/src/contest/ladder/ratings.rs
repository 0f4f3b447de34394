//! Ratings on the Elo curve that best explain a set of matches.

/// The fit stops when no strength changes by more than this share.
const SETTLED: f64 = 1e-6;

/// A match between two players, by their indices.
pub(super) struct Meeting {
    pub(super) players: [usize; 2],
    pub(super) games: f64,
    /// The first player's.
    pub(super) points: f64,
}

/// The share of the points that a player expects who is rated so much higher.
pub(super) fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-lead / 400.0))
}

/// Each player's lead over the first, by maximum likelihood. A drawn game is added to each match,
/// so that a clean sweep gives a finite lead. Everyone must have played.
pub(super) fn fit(players: usize, meetings: &[Meeting]) -> Vec<f64> {
    // For each player, their opponents with the points won and lost.
    let mut records = vec![Vec::new(); players];
    for &Meeting { players: [first, second], games, points } in meetings {
        let (won, lost) = (points + 0.5, games - points + 0.5);
        records[first].push((second, won, lost));
        records[second].push((first, lost, won));
    }
    let mut strengths = vec![1.0_f64; players];
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for (player, record) in records.iter().enumerate() {
            // At the best fit a player's surprising wins balance their surprising losses.
            let (mut wins, mut losses) = (0.0, 0.0);
            for &(other, won, lost) in record {
                let chance = strengths[player] / (strengths[player] + strengths[other]);
                wins += won * (1.0 - chance);
                losses += lost * chance;
            }
            is_settled &= f64::abs(wins / losses - 1.0) < SETTLED;
            strengths[player] *= wins / losses;
        }
    }
    strengths.iter().map(|strength| 400.0 * (strength / strengths[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_ratings_behind_the_scores() {
        let truth = [0.0, 150.0, 420.0, 380.0];
        let meeting = |players: [usize; 2]| {
            let share = expected(truth[players[0]] - truth[players[1]]);
            Meeting { players, games: 1e5, points: 1e5 * share }
        };
        let fitted = fit(4, &[[1, 0], [1, 2], [3, 2], [3, 0]].map(meeting));
        assert!(fitted.iter().zip(truth).all(|(it, truth)| (it - truth).abs() < 0.1), "{fitted:?}");
    }

    #[test]
    fn a_clean_sweep_gives_a_finite_lead() {
        let fitted = fit(2, &[Meeting { players: [1, 0], games: 49.0, points: 49.0 }]);
        assert!((expected(fitted[1]) - 0.99).abs() < 1e-6, "{fitted:?}");
    }
}
