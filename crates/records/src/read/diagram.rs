//! A board printed among the moves. Its counts look like moves of Toguz, but add up to less.

use super::scan::Scanner;
use crate::spelling::{TUZDYK, toguz_move};

/// The stones of Oware, Bestemshe, Bao and Toguz.
const TOTALS: [u32; 4] = [48, 50, 64, 162];
/// Enough for four rows, with stores and the pits' names on both sides.
const MOST_LINES: usize = 8;
/// Enough for two diagrams of Toguz.
const MOST_CELLS: usize = 40;

/// A diagram that was skipped.
pub(super) struct Diagram {
    /// Whether it is certain that no move was skipped with it.
    pub(super) certain: bool,
    /// Whether every pit holds the same, as at the opening.
    pub(super) even: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// The names of the pits: `9 8 7 …` or `A B C …`.
    Legend,
    /// A row of pits, with the count in each if all are the same.
    Row { sum: u32, each: Option<u32>, like_moves: bool },
    /// One count or two.
    Stores { sum: u32, single: bool },
}

/// Takes the diagram that begins at this line, if one does. `after_pair` says that the last number
/// has had its two moves.
pub(super) fn take(scanner: &mut Scanner<'_>, after_pair: bool) -> Option<Diagram> {
    scanner.attempt(|scanner| cell_by_cell(scanner, after_pair)).or_else(|| row_by_row(scanner))
}

/// A table that is copied as text can come out with each count on a line of its own.
fn cell_by_cell(scanner: &mut Scanner<'_>, after_pair: bool) -> Option<Diagram> {
    let next = |scanner: &mut Scanner<'_>| {
        scanner.skip_space();
        let cell = scanner.take(scanner.short_line()?.len()).trim_end();
        Some((count(cell).filter(|_| !cell.is_empty())?, toguz_move(cell).is_some()))
    };
    let cells: Vec<_> = std::iter::from_fn(|| scanner.attempt(next)).take(MOST_CELLS).collect();
    let whole = cells.len() == 20 && cells.iter().map(|cell| cell.0).sum::<u32>() == 162;
    let unlike_moves = cells.iter().filter(|(_, like_move)| !like_move).count();
    (whole || (after_pair && unlike_moves >= 3)).then_some(Diagram { certain: true, even: false })
}

fn row_by_row(scanner: &mut Scanner<'_>) -> Option<Diagram> {
    let mut ahead = *scanner;
    let next = || {
        let line = ahead.short_line()?;
        let kind = Line::read(line)?;
        ahead.take(line.len());
        let end = ahead.at;
        // Blank and ruled lines are passed over.
        while ahead.skip_space() > 0
            && let Some(rule) = ahead.short_line().filter(|it| !it.contains(char::is_alphanumeric))
        {
            ahead.take(rule.len());
        }
        Some((kind, end))
    };
    let (lines, ends): (Vec<_>, Vec<_>) = std::iter::from_fn(next).take(MOST_LINES).unzip();
    let (length, certain) = match adding_up(&lines) {
        Some(length) => (length, true),
        // The first line is a move, and the diagram follows it.
        None if matches!(lines.first()?, Line::Stores { .. })
            && adding_up(&lines[1..]).is_some() =>
        {
            return None;
        }
        None => not_adding_up(&lines)?,
    };
    scanner.at = ends[length - 1];
    let even = !lines[..length].iter().any(|line| matches!(line, Line::Row { each: None, .. }));
    Some(Diagram { certain, even })
}

/// How many lines make a diagram that holds all the stones of a game.
fn adding_up(lines: &[Line]) -> Option<usize> {
    let length = (2..=lines.len()).find(|&length| {
        let total = lines[..length].iter().map(|line| line.sum()).sum();
        rows(&lines[..length]).count() >= 2 && TOTALS.contains(&total)
    })?;
    Some(length + lines[length..].iter().take_while(|line| line.sum() == 0).count())
}

/// The length of a diagram that has a misprint or no stores, and whether it is certainly one.
fn not_adding_up(lines: &[Line]) -> Option<(usize, bool)> {
    let first = edge(lines);
    let last = lines.iter().rposition(|line| matches!(line, Line::Row { .. }))?;
    let length = last + 1 + edge(&lines[last + 1..]);
    let lines = &lines[..length];
    let has_stores = lines.iter().any(|line| matches!(line, Line::Stores { .. }));
    match lines.get(first)? {
        Line::Row { like_moves: false, .. } => {
            Some((length, rows(lines).count() >= 2 && !has_stores))
        }
        _ => None,
    }
}

/// How many of these lines can be the edge of a diagram: the pits' names, and one store.
fn edge(lines: &[Line]) -> usize {
    let mut store_seen = false;
    let belongs = |line: &&Line| match line {
        Line::Legend => true,
        Line::Stores { single: true, .. } => !std::mem::replace(&mut store_seen, true),
        _ => false,
    };
    lines.iter().take_while(belongs).count()
}

fn rows(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| matches!(line, Line::Row { .. }))
}

impl Line {
    fn read(text: &str) -> Option<Line> {
        let mut cells = text.split([' ', '|']).filter(|cell| !cell.is_empty());
        if is_legend(cells.clone()) {
            return Some(Line::Legend);
        }
        let counts: Vec<_> = cells.clone().map(count).collect::<Option<_>>()?;
        let sum = counts.iter().sum();
        // The most stones of any game whose rows have this many counts, stores included.
        let most = match counts.len() {
            1 | 2 if text.contains(|c: char| c.is_ascii_digit()) => {
                return Some(Line::Stores { sum, single: counts.len() == 1 });
            }
            5..=7 => 50,
            8 => 64,
            9..=11 => 162,
            _ => return None,
        };
        let each = Some(counts[0]).filter(|first| counts.iter().all(|count| count == first));
        let like_moves = cells.all(|cell| toguz_move(cell).is_some() || cell == "-");
        (sum <= most).then_some(Line::Row { sum, each, like_moves })
    }

    fn sum(self) -> u32 {
        match self {
            Line::Legend => 0,
            Line::Row { sum, .. } | Line::Stores { sum, .. } => sum,
        }
    }
}

/// The stones in a pit or store. A dash or a tuzdyk's mark is none.
fn count(cell: &str) -> Option<u32> {
    match cell.trim_matches(TUZDYK) {
        "" | "-" | "–" | "—" | "*" => Some(0),
        _ => cell.parse::<u8>().ok().map(u32::from),
    }
}

fn is_legend<'a>(cells: impl DoubleEndedIterator<Item = &'a str> + Clone) -> bool {
    let names = || cells.clone().map(|cell| if cell.len() == 1 { cell.as_bytes()[0] } else { 0 });
    let length = names().take_while(|&name| name != 0).take(10).count() as u8;
    (5..=9).contains(&length)
        && [b'1', b'A', b'a'].into_iter().any(|first| {
            names().eq(first..first + length) || names().rev().eq(first..first + length)
        })
}
