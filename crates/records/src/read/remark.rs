//! Remarks after `;`, `%` or `#`. One takes the rest of its line, unless the record has lost its
//! line breaks and goes on there.

use super::columns::Layout;
use super::scan::{SHORT_LINE, Scanner, Token};
use crate::spelling::{is_four_row_move, is_move, is_result};

/// Takes a `;`, and the remark that follows it if there is one.
pub(super) fn after_semicolon<'a>(scanner: &mut Scanner<'a>, layout: Layout) -> Option<Token<'a>> {
    scanner.one_of(&[';'])?;
    if at_cell(*scanner) {
        return Some(Token::Filler);
    } else if scanner.eat(&[';']) {
        return Some(Token::Comment(scanner.take_while(|c| c != '\n')));
    }
    scanner.skip_blanks();
    let goes_on =
        at_transcript_pair(*scanner) || at_more_moves(*scanner) || scanner.peek().key().is_some();
    Some(if goes_on { Token::Filler } else { Token::Comment(text(scanner, layout)) })
}

/// Takes a line that `%` or `#` makes a remark.
pub(super) fn marked_line<'a>(scanner: &mut Scanner<'a>, layout: Layout) -> Option<&'a str> {
    scanner.one_of(&['%', '#'])?;
    scanner.skip_blanks();
    Some(if layout.line_by_line {
        scanner.take_while(|c| c != '\n')
    } else {
        text(scanner, layout)
    })
}

/// Whether a number with a colon and then a move stand here, as in a Bao transcript.
fn at_transcript_pair(mut scanner: Scanner<'_>) -> bool {
    let is_numbered = matches!(scanner.number(), Some(Token::Number { colon: true, .. }));
    scanner.skip_space();
    is_numbered && is_move(scanner.word())
}

/// Whether the `;` only parts the cells of a spreadsheet, so that nothing but moves and numbers follow.
fn at_cell(scanner: Scanner<'_>) -> bool {
    let is_cell = |cell: &str| {
        let word = cell.split(['(', '+', '.']).next().unwrap_or(cell);
        !cell.contains(' ')
            && (cell.is_empty() || is_move(word) || is_result(word) || word.parse::<u16>().is_ok())
    };
    scanner.short_line().is_some_and(|line| line.split(';').all(is_cell))
}

/// Takes a remark, up to the end of its line or to where the record goes on.
fn text<'a>(scanner: &mut Scanner<'a>, layout: Layout) -> &'a str {
    let start = scanner.at;
    loop {
        scanner.take_while(char::is_alphanumeric);
        if scanner.take_while(|c| !c.is_alphanumeric() && c != '\n').is_empty() {
            return scanner.since(start);
        }
        if at_next_pair(*scanner, layout) || (!layout.line_by_line && at_header(*scanner)) {
            return scanner.since(start).trim_end_matches([' ', ';']);
        }
    }
}

/// Whether a pair of moves stands here that is part of the game, and not one that a remark quotes.
fn at_next_pair(mut scanner: Scanner<'_>, layout: Layout) -> bool {
    let Some(Token::Number { value, colon, resumed: false }) = scanner.number() else {
        return false;
    };
    // After `;` in PGN, a quoted line is as likely as a lost line break.
    scanner.skip_blanks();
    let transcript = colon || is_four_row_move(scanner.peek().word());
    let mut moves = 0;
    while moves < 2 && scanner.attempt(take_move).is_some() {
        moves += 1;
    }
    scanner.skip_blanks();
    let closed = scanner.rest().starts_with(';');
    let ends = scanner.short_line() == Some("")
        || scanner.peek().number().is_some()
        || is_result(scanner.peek().word());
    let one_line = transcript && !layout.line_by_line;
    let is_due = match scanner.number_below().filter(|&below| below > layout.latest) {
        Some(below) => layout.latest < value && value < below,
        None => layout.latest < value || (value == 1 && one_line && closed),
    };
    moves > 0 && is_due && (closed || (one_line && (ends || moves == 2)))
}

fn take_move(scanner: &mut Scanner<'_>) -> Option<()> {
    scanner.skip_blanks();
    scanner.marked_move()?;
    // A takasa's star can come apart from its move.
    if scanner.rest().starts_with(" *") {
        scanner.take(" *".len());
    }
    Some(())
}

/// Whether a `key: value;` stands here, in a record that does not go on with a move below.
fn at_header(mut scanner: Scanner<'_>) -> bool {
    scanner.key().is_some()
        && scanner.rest().chars().take(SHORT_LINE).take_while(|&c| c != '\n').any(|c| c == ';')
        && scanner.number_below().is_none_or(|below| below == 1)
}

/// Whether all that stands before the next `;` or line is numbered moves and their notes.
fn at_more_moves(mut scanner: Scanner<'_>) -> bool {
    let mut part = Scanner::new(scanner.take_while(|c| c != ';' && c != '\n').trim_end(), 0);
    let (mut numbered, mut moved) = (false, false);
    while !part.rest().is_empty() {
        part.skip_space();
        match part.token() {
            Token::Number { .. } => numbered = true,
            Token::Word(word) if numbered && is_move(word) => moved = true,
            Token::Word(_) => return false,
            _ => {}
        }
    }
    moved
}
