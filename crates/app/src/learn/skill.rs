//! Choosing the next puzzle by how the last ones went.

use super::progress::Progress;
use super::puzzle::{GRADES, Puzzle};

/// So many puzzles solved without a fault lead to the next grade.
const STEPS: usize = 5;

/// A fault takes so many steps back, so that about two puzzles in three go well.
const FALL: usize = 2;

/// The index in [`GRADES`] of the puzzles that suit the player, of one game's.
pub(super) fn grade(puzzles: &[Puzzle], progress: &Progress) -> usize {
    let attempts = progress.attempts.all();
    let is_recent = |puzzle: &Puzzle| attempts.iter().any(|attempt| attempt.puzzle == puzzle.id);
    // Puzzles that are older than the kept attempts have only their ticks, and count as faultless.
    let earlier = puzzles.iter().filter(|puzzle| puzzle.is_done(progress) && !is_recent(puzzle));
    let recent = attempts.iter().filter_map(|attempt| {
        let puzzle = puzzles.iter().find(|puzzle| puzzle.id == attempt.puzzle)?;
        Some((puzzle, attempt.is_faultless()))
    });
    let mut steps: usize = 0;
    for (puzzle, is_faultless) in earlier.map(|puzzle| (puzzle, true)).chain(recent) {
        // Solving an easier puzzle says nothing, and nor does missing a harder one.
        let own = steps / STEPS;
        let its = puzzle.rank();
        if is_faultless && its >= own {
            steps = (steps + 1 + its - own).min(GRADES.len() * STEPS - 1);
        } else if !is_faultless && its <= own {
            steps = steps.saturating_sub(FALL);
        }
    }
    steps / STEPS
}

/// The puzzle to try next, of those whose theme or grade is `set`, or else of all.
pub(super) fn next<'a>(
    puzzles: &'a [Puzzle],
    set: Option<&str>,
    progress: &Progress,
    today: u32,
) -> Option<&'a Puzzle> {
    let grade = grade(puzzles, progress);
    let attempts = &progress.attempts;
    // Practice leaves the coming days' puzzles unseen for as long as it can.
    let days = (today..).take(puzzles.len() / 2);
    let coming: Vec<usize> =
        days.filter_map(|day| Some(Puzzle::of_the_day(puzzles, day)?.index)).collect();
    let in_set = puzzles.iter().filter(|puzzle| set.is_none_or(|set| puzzle.is_in(set)));
    in_set.min_by_key(|puzzle| {
        let is_spent =
            puzzle.is_done(progress) || attempts.get(&puzzle.id, today).is_some_and(|it| it.solved);
        let last_tried = attempts.all().iter().rposition(|attempt| attempt.puzzle == puzzle.id);
        (is_spent, last_tried, puzzle.rank().abs_diff(grade), coming.contains(&puzzle.index))
    })
}
