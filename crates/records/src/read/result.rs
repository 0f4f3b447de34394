//! How the end is told after the moves: `Result 1 - 0`, `Нәтиже: 0,5 - 0,5`, `White resigns`.

use super::scan::Scanner;
use crate::spelling::{half_points, is_move, is_resignation};

const LABELS: [&str; 13] = [
    "result",
    "winner",
    "score",
    "résultat",
    "resultado",
    "результат",
    "итог",
    "счет",
    "счёт",
    "нәтиже",
    "нәтижесі",
    "есеп",
    "жыйынтык",
];

/// Takes a labelled result. `result:` and `winner:` can also head the next game, so they are taken
/// only if `may_be_last` says so, given whether a blank line or the end of the text follows.
pub(super) fn labelled<'a>(
    scanner: &mut Scanner<'a>,
    may_be_last: impl FnOnce(bool) -> bool,
) -> Option<&'a str> {
    let is_header = scanner.peek().key().is_some();
    scanner.attempt(|scanner| {
        let label = scanner.take_while(char::is_alphabetic);
        // Most words are moves, which are too short to be worth lowering.
        if label.len() <= 3 || !LABELS.contains(&label.to_lowercase().as_str()) {
            return None;
        }
        scanner.take_while(|c| c == ' ' || c == ':');
        let line = scanner.short_line()?;
        let value = scanner.take(line.find([';', '(', '{']).unwrap_or(line.len()));
        let value = value.trim_end_matches([' ', '.']);
        let mut ahead = *scanner;
        ahead.eat(&[';']);
        let stands_apart = ahead.skip_space() > 1 || ahead.rest().is_empty();
        let found =
            if is_header { may_be_last(stands_apart) } else { half_points(value).is_some() };
        (found && !value.is_empty()).then_some(value)
    })
}

/// Takes a line that holds only a score with a 0 in it. Any other pair of numbers could be moves.
pub(super) fn score_with_zero<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let line = scanner.short_line().filter(|line| !line.contains('('))?;
    half_points(line)?.contains(&0).then(|| scanner.take(line.len()).trim_end())
}

/// Takes the two words of `White resigns`.
pub(super) fn named_resignation<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let start = scanner.at;
    scanner.attempt(|ahead| {
        let name = ahead.take_while(char::is_alphanumeric);
        let is_name = name.starts_with(char::is_alphabetic) && name.chars().nth(1).is_some();
        (is_name && !is_move(name) && ahead.eat(&[' ']) && is_resignation(ahead.word()))
            .then(|| ahead.since(start))
    })
}
