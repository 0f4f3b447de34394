//! Scoresheets whose rows hold moves from several columns.

use super::scan::{SHORT_LINE, Scanner, Token};

/// What the move numbers so far show of the layout.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// The latest number.
    pub(super) latest: usize,
    /// The moves since that number.
    pub(super) moves: usize,
    /// Whether a number other than the first has begun a line.
    pub(super) line_by_line: bool,
    /// The first number of this line.
    first_in_line: Option<usize>,
    /// Whether the numbers have leapt within a line, as they do from column to column.
    leaps: bool,
    /// The offset at which a second game was found in the lines of this one.
    pub(super) second_game: Option<usize>,
}

impl Layout {
    pub(super) fn begin_line(&mut self) {
        self.first_in_line = None;
    }

    /// Takes in a number of the main line.
    pub(super) fn add(&mut self, number: usize) {
        match self.first_in_line {
            Some(_) => self.leaps |= number.saturating_sub(self.latest) > 1,
            None => self.line_by_line |= self.latest > 0,
        }
        self.first_in_line.get_or_insert(number);
        self.latest = number;
        self.moves = 0;
    }

    /// Looks whether the `1.` at this offset, which the scanner has just passed, opens a column
    /// beside this game.
    pub(super) fn look_beside(&mut self, at: usize, scanner: Scanner<'_>) {
        if self.goes_on_below(scanner) || (self.latest == 1 && has_two_twos(scanner)) {
            self.second_game.get_or_insert(at);
        }
    }

    /// Whether the next line goes on with the numbers that began this one.
    fn goes_on_below(&self, scanner: Scanner<'_>) -> bool {
        let (Some(first), Some(line)) = (self.first_in_line, scanner.short_line()) else {
            return false;
        };
        let runs_on = line.split(' ').any(|word| word.starts_with("2.") || word.starts_with("2:"));
        !runs_on && scanner.number_below() == first.checked_add(1)
    }

    /// Whether a number belongs to the lines of this game, although a 1, or any number after a
    /// result, would otherwise begin the next game.
    pub(super) fn goes_on_with(&self, number: usize) -> bool {
        match self.second_game {
            Some(_) => number != 1 || self.latest == 1 || self.first_in_line.is_some(),
            None => number != 1 && self.leaps,
        }
    }

    /// Puts the numbered pairs in order, if they stand in columns and each number occurs once.
    pub(super) fn put_in_order(&self, tokens: &mut Vec<(usize, Token<'_>)>) {
        if let Some(ordered) = self.leaps.then(|| in_order(tokens)).flatten() {
            *tokens = ordered;
        }
        // A printed sheet has numbers for more moves than were played.
        let last_move = tokens.iter().rposition(|(_, token)| matches!(token, Token::Word(_)));
        let mut after_moves = tokens.split_off(last_move.map_or(0, |index| index + 1));
        after_moves.retain(|(_, token)| !matches!(token, Token::Number { .. }));
        tokens.append(&mut after_moves);
    }
}

/// Whether the next two numbers are both 2, however the lines are broken.
fn has_two_twos(scanner: Scanner<'_>) -> bool {
    let near = (0..SHORT_LINE).rev().find_map(|end| scanner.rest().get(..end));
    let mut ahead = Scanner::new(near.unwrap_or(""), 0);
    let tokens = std::iter::from_fn(|| {
        ahead.skip_space();
        (!ahead.rest().is_empty()).then(|| ahead.token())
    });
    let mut numbers = tokens.filter_map(|token| match token {
        Token::Number { value, resumed: false, .. } => Some(value),
        _ => None,
    });
    numbers.next() == Some(2) && numbers.next() == Some(2)
}

fn in_order<'a>(tokens: &[(usize, Token<'a>)]) -> Option<Vec<(usize, Token<'a>)>> {
    let number = |(_, token): &(usize, Token<'_>)| match *token {
        Token::Number { value, resumed: false, .. } => Some(value),
        _ => None,
    };
    let (before, numbered) = tokens.split_at(tokens.iter().position(|it| number(it).is_some())?);
    let pairs = || numbered.chunk_by(|_, next| number(next).is_none());
    let first = number(&numbered[0])?;
    let mut places = vec![None; pairs().count()];
    for pair in pairs() {
        let count = |bracket| pair.iter().filter(|(_, token)| *token == bracket).count();
        let place = places.get_mut(number(&pair[0])?.checked_sub(first)?)?;
        if place.replace(pair).is_some() || count(Token::Open) != count(Token::Close) {
            return None;
        }
    }
    Some(before.iter().chain(places.into_iter().flatten().flatten()).copied().collect())
}
