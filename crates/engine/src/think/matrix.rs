//! Choices that both players make at once, as a zero-sum matrix game.

/// Enough for the mixtures to be within a few hundredths of a stone of unexploitable.
const ROUNDS: u32 = 2_000;

/// How often to play each row, and how often the opponent should play each column, as counts out
/// of the same total. `payoffs` is the row player's, row by row.
///
/// This is fictitious play: each in turn answers all that the other has played so far.
pub(super) fn solve(payoffs: &[i32], columns: usize) -> (Vec<u32>, Vec<u32>) {
    let rows = payoffs.len() / columns;
    let (mut row_counts, mut column_counts) = (vec![0; rows], vec![0; columns]);
    let (mut gains, mut losses) = (vec![0; rows], vec![0; columns]);
    for round in 0..ROUNDS as usize {
        // Ties go round, so that rows as good as each other are all played.
        let turns = |count: usize| (0..count).map(move |at| (at + round) % count);
        let column = turns(columns).min_by_key(|&at| losses[at]).expect("there is a column");
        column_counts[column] += 1;
        (0..rows).for_each(|at| gains[at] += payoffs[at * columns + column]);
        let row = turns(rows).max_by_key(|&at| gains[at]).expect("there is a row");
        row_counts[row] += 1;
        (0..columns).for_each(|at| losses[at] += payoffs[row * columns + at]);
    }
    (row_counts, column_counts)
}

/// What a row is worth against a mixture of columns from [`solve`].
pub(super) fn worth(row: &[i32], mixture: &[u32]) -> i32 {
    row.iter().zip(mixture).map(|(payoff, &count)| payoff * count as i32).sum::<i32>()
        / ROUNDS as i32
}

/// The row of a mixture from [`solve`] that a random number falls on.
pub(super) fn draw(mixture: &[u32], random: u32) -> usize {
    let mut passed = 0;
    let reached = |count: &u32| {
        passed += count;
        passed > random % ROUNDS
    };
    mixture.iter().position(reached).expect("the counts add up")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixes_in_the_right_proportions_and_shuns_a_bad_row() {
        let (rows, columns) = solve(&[300, -100, -100, 100, -200, -200], 2);
        assert!(rows[0].abs_diff(ROUNDS / 3) < ROUNDS / 30 && rows[2] == 0, "{rows:?}");
        assert!((worth(&[300, -100], &columns) - 33).abs() < 10);
    }
}
