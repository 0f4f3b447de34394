//! Playing a record's moves, and holding its numbers and marks against them.

use std::iter::Peekable;
use std::slice;

use mancala_rules::{Ending, Family, Game, Illegal, Pit, Ply, Side, Start};

use super::draft::Draft;
use super::fault::{Problem, Problems};
use super::recognise;
use super::scan::Token;
use crate::marks::{ATSYRAU, Marks, ended_in_atsyrau, last_move};
use crate::spelling::{is_bao_suffix, is_letter_move, toguz_move};
use crate::text::{excerpt, tidy};
use crate::{Note, Record, Remark, Variation};

/// The legal part of a draft, if its game and start make sense, and what is wrong with it.
pub(super) fn replay(draft: Draft<'_>) -> (Option<Record>, Problems) {
    let start = match recognise::begin(&draft) {
        Ok(game) => game,
        Err(problem) => {
            let mut problems = draft.problems;
            problems.stop(draft.begins.unwrap_or(0), problem);
            return (None, problems);
        }
    };
    let mut best = Replay::run(&draft, start.clone());
    let repeated = best.game.outcome().is_some_and(|end| end.ending == Ending::Repetition);
    for game in recognise::playing_on(&draft, &start).filter(|_| repeated) {
        if best.whole {
            break;
        }
        let other = Replay::run(&draft, game);
        if other.game.plies().len() > best.game.plies().len() {
            best = other;
        }
    }
    let Replay { game, mut notes, problems, .. } = best;
    if ended_in_atsyrau(&game) {
        notes.pop_if(|note| matches!(&note.1, Remark::Comment(text) if text == ATSYRAU));
    }
    let mut record = Record { game, tags: draft.tags, notes };
    record.tag_resignation();
    (Some(record), problems)
}

struct Replay<'d, 'a> {
    tokens: Peekable<slice::Iter<'d, (usize, Token<'a>)>>,
    game: Game,
    notes: Vec<Note>,
    problems: Problems,
    /// Every letter is in one case, so that case cannot be telling the players apart.
    caseless: bool,
    /// Moves of Toguz are written as digits, so that a lone letter is no move.
    digits: bool,
    /// Turns alternate from the opening, so that the numbers show whether a move is missing.
    numbered: bool,
    /// The latest number in the main line.
    number: usize,
    /// Whether the main line was played to its end.
    whole: bool,
}

/// A move with the marks that follow it.
#[derive(Default)]
struct Written {
    word: String,
    gain: Option<u32>,
    total: Option<u32>,
    tuzdyk: bool,
}

impl<'d, 'a> Replay<'d, 'a> {
    fn run(draft: &'d Draft<'a>, game: Game) -> Replay<'d, 'a> {
        let family = game.rules().family();
        let capitals = draft.tokens.iter().filter_map(|&(_, token)| match token {
            Token::Word(word) if is_letter_move(word) => Some(word < "a"),
            _ => None,
        });
        let (letters, capitals) = (capitals.clone().count(), capitals.filter(|&big| big).count());
        let alternates = matches!(family, Family::Oware | Family::Toguz | Family::Bao);
        let mut replay = Replay {
            tokens: draft.tokens.iter().peekable(),
            caseless: alternates && letters > 2 && (capitals == 0 || capitals == letters),
            digits: family == Family::Toguz
                && (draft.tokens.iter()).any(
                    |(_, token)| matches!(token, Token::Word(word) if toguz_move(word).is_some()),
                ),
            numbered: alternates && !matches!(game.start(), Start::Board(_)),
            game,
            notes: Vec::new(),
            problems: draft.problems.clone(),
            number: 0,
            whole: true,
        };
        let mut line = Variation::default();
        if let Err((at, problem)) = replay.line(&mut line, true) {
            replay.problems.stop(at, problem);
            replay.whole = false;
        }
        replay.notes = line.notes;
        replay
    }

    /// Plays to the end of the main line or of a variation, or to its first fault.
    fn line(&mut self, line: &mut Variation, main: bool) -> Result<(), (usize, Problem)> {
        while let Some(&(at, token)) = self.tokens.next() {
            let remark = match token {
                Token::Word(word) => {
                    let written = self.written(word);
                    line.moves.push(self.play(&written, main).map_err(|problem| (at, problem))?);
                    None
                }
                Token::Number { value, .. } if main && self.numbered => {
                    self.check_number(value).map_err(|problem| (at, problem))?;
                    None
                }
                Token::Comment(text) => Some(Remark::Comment(tidy(text))),
                Token::Glyph(glyph) => Some(Remark::Glyph(glyph.to_owned())),
                Token::Open if line.moves.is_empty() => {
                    self.skip_variation();
                    self.stray(at, "(".to_owned())
                }
                Token::Open => self.variation().map(Remark::Variation),
                Token::Close => break,
                Token::Gain(gain) => self.stray(at, format!("+{gain}")),
                Token::Total(total) => Some(Remark::Comment(total.to_string())),
                Token::Tuzdyk => self.stray(at, "x".to_owned()),
                _ => None,
            };
            line.notes.extend(remark.map(|remark| Note(line.moves.len(), remark)));
        }
        Ok(())
    }

    fn stray(&mut self, at: usize, text: String) -> Option<Remark> {
        self.problems.note(at, Problem::Stray(text));
        None
    }

    /// Reads an alternative to the last move, and comes back. A fault costs only its own rest.
    fn variation(&mut self) -> Option<Variation> {
        let played = self.game.undo()?;
        let mut variation = Variation::default();
        if let Err((at, problem)) = self.line(&mut variation, false) {
            self.problems.note(at, problem);
            self.skip_variation();
        }
        for _ in &variation.moves {
            self.game.undo();
        }
        self.game.play(played.token()).expect("it was legal before");
        (variation != Variation::default()).then_some(variation)
    }

    fn skip_variation(&mut self) {
        let mut depth = 1;
        while depth > 0
            && let Some((_, token)) = self.tokens.next()
        {
            depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
        }
    }

    /// Moves are numbered in pairs or, by some people, singly.
    fn check_number(&mut self, found: usize) -> Result<(), Problem> {
        let played = self.game.plies().len();
        let singly = std::mem::replace(&mut self.number, found) == played && found == played + 1;
        match played / 2 + 1 {
            expected if found == expected || singly => Ok(()),
            expected => Err(Problem::Numbering { expected, found }),
        }
    }

    fn written(&mut self, word: &str) -> Written {
        let mut written = Written { word: word.to_owned(), ..Written::default() };
        let family = self.game.rules().family();
        loop {
            match (self.tokens.peek().map(|(_, token)| *token), family) {
                (Some(Token::Gain(gain)), Family::Oware) => written.gain = Some(gain),
                (Some(Token::Total(total)), Family::Toguz) => written.total = Some(total),
                (Some(Token::Tuzdyk), Family::Toguz) => written.tuzdyk = true,
                (Some(Token::Word(end)), Family::Bao) if is_bao_suffix(end) => written.word += end,
                _ => return written,
            }
            self.tokens.next();
        }
    }

    /// Plays a move, unless it is illegal or belies its marks, and returns its token.
    fn play(&mut self, written: &Written, main: bool) -> Result<String, Problem> {
        let number = self.game.plies().len() + 1;
        let (rules, word) = (self.game.rules(), written.word.as_str());
        let mover = self.game.turn().map_or(Side::South, |turn| turn.mover());
        let digits = toguz_move(word).filter(|_| self.digits);
        let index = match digits {
            Some((from, ..)) => Some(from - 1),
            None if self.digits => return Err(illegal(number, word, Illegal::Notation, main)),
            None if self.caseless && is_letter_move(word) => {
                Some(word.as_bytes()[0].to_ascii_lowercase() - b'a')
            }
            None => None,
        };
        let name = index.map(|index| rules.shape().name(Pit::new(mover, index.into())));
        if let Err(why) = self.game.play(name.as_deref().unwrap_or(word)) {
            return Err(illegal(number, word, why, main));
        }
        let marked = digits.is_some() || written.gain.or(written.total).is_some() || written.tuzdyk;
        if marked
            && !written.agrees(digits, &Marks::of_last(&self.game))
            && !self.shares_out(written)
        {
            let played = last_move(&self.game);
            self.game.undo();
            return Err(Problem::Mismatch { number, written: written.text(), played });
        }
        Ok(self.game.plies()[number - 1].token().to_owned())
    }

    /// Whether the gain written on the move just played counts the mover's row as well. Players
    /// who stop by agreement write that on the last move, or on one that repeats a position.
    fn shares_out(&self, written: &Written) -> bool {
        let mover = self.game.plies().last().map_or(Side::South, Ply::mover);
        let row: u32 = self.game.board().half(mover).iter().copied().map(u32::from).sum();
        written.gain == Some(Marks::of_last(&self.game).gain + row)
            && (!self.tokens.clone().any(|(_, token)| matches!(token, Token::Word(_)))
                || self.game.repeatable().any(|earlier| earlier == self.game.position()))
    }
}

fn illegal(number: usize, word: &str, why: Illegal, main: bool) -> Problem {
    let token = excerpt(word);
    if main {
        Problem::Move { number, token, why }
    } else {
        Problem::Variation { number, token, why }
    }
}

impl Written {
    /// Marks may be left out, and writers differ on whether the last counts the final collection.
    fn agrees(&self, digits: Option<(u8, u8, bool)>, marks: &Marks) -> bool {
        let tuzdyk = self.tuzdyk || digits.is_some_and(|(.., tuzdyk)| tuzdyk);
        digits.is_none_or(|(_, to, _)| u32::from(to) == marks.to)
            && (marks.tuzdyk || !tuzdyk)
            && self.gain.is_none_or(|gain| gain == marks.gain || gain == marks.captured)
            && self.total.is_none_or(|total| total == marks.total || total == marks.final_total)
    }

    fn text(&self) -> String {
        let mut text = excerpt(&self.word);
        text.extend(self.tuzdyk.then_some('x'));
        text.extend(self.gain.map(|gain| format!("+{gain}")));
        text.extend(self.total.map(|total| format!("({total})")));
        text
    }
}
