//! A start as engines are given it: a FEN without its tag, alone or in UCI's `position` command.

use super::playstrategy;
use crate::read::scan::{Scanner, Tag};

/// Takes `[position] [fen] FEN [moves]` or `[position] startpos [moves]`, as the tag it stands for.
pub(in crate::read) fn start<'a>(scanner: &mut Scanner<'a>) -> Option<Tag<'a>> {
    scanner.attempt(|scanner| {
        keyword(scanner, "position");
        let (name, value) = if keyword(scanner, "startpos") {
            ("Variant", "Oware Abapa")
        } else {
            keyword(scanner, "fen");
            ("FEN", fen(scanner)?)
        };
        scanner.attempt(|ahead| {
            ahead.skip_space();
            keyword(ahead, "moves").then_some(())
        });
        Some(Tag { name, value, bracketed: true, closed: true })
    })
}

/// Takes this word if it stands here, and tells whether it did.
fn keyword(scanner: &mut Scanner<'_>, word: &str) -> bool {
    let is_here = scanner.peek().take_while(|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case(word);
    if is_here {
        scanner.take(word.len());
        scanner.take_while(|c| c == ' ' || c == ':');
    }
    is_here
}

fn fen<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    if let Some(line) = scanner.short_line().filter(|line| playstrategy::is_fen(line)) {
        return Some(scanner.take(line.len()));
    }
    let word = scanner.word();
    let (counts, turn) = word.rsplit_once('-')?;
    let is_count = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    // One that has lost a field or two is still taken, to be refused by name.
    let long = counts.split('-').count() >= 10 && counts.split('-').all(is_count);
    (long && turn.len() <= 2).then_some(word)
}
