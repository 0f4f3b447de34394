//! Telling titles and remarks from moves. When in doubt a line is taken for moves: a fault is then
//! reported, where a move taken for a remark would be lost in silence.

use super::scan::{Scanner, Token};
use crate::spelling::{
    TUZDYK, is_bao_suffix, is_date, is_move, is_pair, is_result, is_run, one_point_result,
};

/// Whether a game's moves could begin here.
pub(super) fn at_moves(mut scanner: Scanner<'_>) -> bool {
    if at_first_row(scanner) {
        return true;
    }
    let numbered = scanner.number().is_some();
    scanner.take_while(|c| numbered && (c == ',' || c == ';'));
    scanner.skip_space();
    if numbered && scanner.rest().starts_with('{') {
        return true;
    }
    let word = scanner.word();
    if is_run(word) {
        scanner.skip_space();
        let next = scanner.word();
        return numbered
            || word.len() > 2
            || is_run(next)
            || (next.is_empty() && scanner.rest().is_empty());
    }
    if numbered && is_pair(word) {
        return true;
    }
    // Without a number, one word that looks like a move is as likely to be a heading.
    is_move(word) && (numbered || follows_a_move(scanner))
}

/// Whether what stands here could follow a move: a later number, a mark, a move or a result.
fn follows_a_move(mut scanner: Scanner<'_>) -> bool {
    scanner.skip_space();
    if let Some(number) = scanner.number() {
        return !matches!(number, Token::Number { value: 1, .. });
    }
    if scanner.rest().starts_with(['(', '+', '{', '!', '?', ',']) {
        return true;
    }
    let next = scanner.word();
    is_move(next) || is_result(next)
}

/// Whether a bare `1` stands here before a move. No game opens with that move.
pub(super) fn at_first_row(mut scanner: Scanner<'_>) -> bool {
    scanner.bare_number() == Some(1) && scanner.peek().number().is_none() && is_move(scanner.word())
}

/// Whether the line that begins here, among the moves, is a title or remark and not a slip.
/// After a blank line it may be a year or a serial number.
pub(super) fn at_prose(mut scanner: Scanner<'_>, after_blank_line: bool) -> bool {
    let mut ahead = scanner;
    let numbered = ahead.number().is_some();
    if numbered && ahead.number().is_some() && ahead.word().len() == 4 {
        return true; // A date with dots.
    }
    let first = scanner.peek().word();
    let result = is_result(first) || one_point_result(scanner.rest()).is_some();
    // This is also true of a line that begins with punctuation.
    let mark = first.len() <= 2 && is_bao_suffix(first.trim_matches(TUZDYK));
    if result || mark || (!numbered && is_move(first)) {
        return false;
    }
    let line = scanner.prose();
    let remark = if numbered {
        // A numbered heading goes on with a word, where a slip goes on with something shorter.
        ahead.skip_space();
        let next = ahead.word();
        has_words(next) && !is_move(next) && !line.split(' ').skip(2).any(is_move)
    } else {
        let heading = first.starts_with('№') || (first.len() == 4 && first.parse::<u16>().is_ok());
        let ruled = !line.contains(char::is_alphanumeric);
        has_words(line) || ruled || is_date(first) || (after_blank_line && heading)
    };
    remark && !has_numbered_move(line)
}

/// Whether three letters stand together.
fn has_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some())
}

fn has_numbered_move(line: &str) -> bool {
    line.match_indices(' ').any(|(at, _)| {
        let ahead = Scanner::new(line, at + 1);
        ahead.peek().number().is_some() && at_moves(ahead)
    })
}
