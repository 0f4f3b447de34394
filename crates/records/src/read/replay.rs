//! Playing a record's moves, and holding its numbers and marks against them.

use std::iter::Peekable;
use std::slice;

use mancala_rules::{Family, Game, Illegal, Pit, Ply, Side, Start};

use super::dialect::kiba::{self, Arrows};
use super::dialect::playstrategy;
use super::draft::Draft;
use super::fault::{Problem, Problems};
use super::scan::Token;
use crate::marks::{Marks, last_move};
use crate::spelling::{is_bao_suffix, is_capitalised, is_letter_move, toguz_move};
use crate::text::excerpt;
use crate::{Note, Remark, Variation, commands};

/// One reading of a draft.
pub(super) struct Replay<'d, 'a> {
    tokens: Peekable<slice::Iter<'d, (usize, Token<'a>)>>,
    pub(super) game: Game,
    pub(super) notes: Vec<Note>,
    pub(super) problems: Problems,
    /// The winner, if the last move is marked as ending the game.
    pub(super) marked_winner: Option<Side>,
    /// How arrows are read, if they give the directions in Bao.
    arrows: Option<Arrows>,
    /// Every letter is in one case, so that case cannot be telling the players apart.
    caseless: bool,
    /// Moves are written as digits, so that a lone letter is no move.
    digits: bool,
    /// Turns alternate from the opening, so that the numbers show whether a move is missing.
    numbered: bool,
    /// The latest number in the main line.
    number: usize,
    /// Whether the main line was played to its end.
    pub(super) whole: bool,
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
    pub(super) fn run(draft: &'d Draft<'a>, game: Game, arrows: Option<Arrows>) -> Replay<'d, 'a> {
        let family = game.rules().family();
        let letter_moves = || draft.words().filter(|word| is_letter_move(word));
        let letters = letter_moves().count();
        let capitals = letter_moves().filter(|word| is_capitalised(word)).count();
        let alternates = matches!(family, Family::Oware | Family::Toguz | Family::Bao);
        let mut replay = Replay {
            tokens: draft.tokens.iter().peekable(),
            caseless: alternates && letters > 2 && (capitals == 0 || capitals == letters),
            digits: match family {
                Family::Toguz => draft.words().any(|word| toguz_move(word).is_some()),
                Family::Oware => draft.words().next().and_then(toguz_move).is_some(),
                _ => false,
            },
            arrows,
            marked_winner: None,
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
            let after = line.moves.len();
            let note = |remark| Note(after, remark);
            match token {
                Token::Word(word) => {
                    let written = self.written(word);
                    line.moves.push(self.play(&written, main).map_err(|problem| (at, problem))?);
                }
                Token::Number { value, .. } if main && self.numbered => {
                    self.check_number(value).map_err(|problem| (at, problem))?;
                }
                Token::Comment(text) => line.notes.extend(commands::remarks(text).map(note)),
                Token::Glyph(glyph) => line.notes.push(note(Remark::Glyph(glyph.to_owned()))),
                Token::Open if line.moves.is_empty() => {
                    self.skip_variation();
                    self.stray(at, "(".to_owned());
                }
                Token::Open => {
                    if let Some(variation) = self.variation() {
                        line.notes.push(note(Remark::Variation(variation)));
                    }
                }
                Token::Close => break,
                Token::Gain(gain) => self.stray(at, format!("+{gain}")),
                Token::Total(total) => line.notes.push(note(Remark::Comment(total.to_string()))),
                Token::Tuzdyk => self.stray(at, "x".to_owned()),
                _ => {}
            }
        }
        Ok(())
    }

    fn stray(&mut self, at: usize, text: String) {
        self.problems.note(at, Problem::Stray(text));
    }

    /// Reads an alternative to the last move, and then plays that move again. After a fault only
    /// the rest of the variation is lost.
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
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
    }

    /// Moves are numbered in pairs or, by some people, singly.
    fn check_number(&mut self, found: usize) -> Result<(), Problem> {
        let played = self.game.plies().len();
        let singly = self.number == played && found == played + 1;
        self.number = found;
        let expected = played / 2 + 1;
        if found == expected || singly {
            Ok(())
        } else {
            Err(Problem::Numbering { expected, found })
        }
    }

    /// A move, with the marks that follow it taken from the tokens.
    fn written(&mut self, word: &str) -> Written {
        let mut written = Written { word: word.to_owned(), ..Written::default() };
        let family = self.game.rules().family();
        loop {
            match (self.tokens.peek().map(|(_, token)| *token), family) {
                (Some(Token::Gain(gain)), Family::Oware) => written.gain = Some(gain),
                (Some(Token::Total(total)), Family::Toguz) => written.total = Some(total),
                (Some(Token::Total(total)), Family::Oware) if self.digits => {
                    written.total = Some(total);
                }
                (Some(Token::Tuzdyk), Family::Toguz) => written.tuzdyk = true,
                (Some(Token::Word(end)), Family::Bao) if is_bao_suffix(end) => written.word += end,
                _ => return written,
            }
            self.tokens.next();
        }
    }

    /// Plays a move, unless it is illegal or contradicts its marks, and returns its token.
    fn play(&mut self, written: &Written, main: bool) -> Result<String, Problem> {
        let number = self.game.plies().len() + 1;
        let word = written.word.as_str();
        let mover = self.game.turn().map_or(Side::South, |turn| turn.mover());
        let refuse = |why| illegal(number, word, why, main);
        let (token, landing) = self.translate(word, mover).map_err(refuse)?;
        self.game.play(&token).map_err(refuse)?;
        let marked = landing.or(written.gain).or(written.total).is_some() || written.tuzdyk;
        if marked
            && !written.agrees(landing, &Marks::of_last(&self.game))
            && !self.shares_out(written)
        {
            let played = last_move(&self.game);
            self.game.undo();
            return Err(Problem::Mismatch { number, written: written.text(), played });
        }
        if main {
            // A move can also end the game by losing it.
            let winner = self.game.outcome().map_or(Some(mover), |outcome| outcome.winner);
            self.marked_winner = winner.filter(|_| word.ends_with(kiba::WIN));
        }
        Ok(self.game.plies()[number - 1].token().to_owned())
    }

    /// A move's token, and the number of the pit where it is said to end.
    fn translate(&self, word: &str, mover: Side) -> Result<(String, Option<u32>), Illegal> {
        let (family, shape) = (self.game.rules().family(), self.game.rules().shape());
        let own = |index: u8| shape.name(Pit::new(mover, index.into()));
        Ok(if self.digits {
            let (from, to, _) = toguz_move(word).ok_or(Illegal::Notation)?;
            (own(from - 1), Some(to.into()))
        } else if self.caseless && is_letter_move(word) {
            (own(word.as_bytes()[0].to_ascii_lowercase() - b'a'), None)
        } else if let (Family::Oware | Family::Toguz, Some([from, to])) =
            (family, playstrategy::pits(word, shape))
        {
            (shape.name(from), Some(to.index() as u32 + 1))
        } else if family == Family::Bao {
            (kiba::token(word, self.arrows, &self.game), None)
        } else {
            (word.to_owned(), None)
        })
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
    /// Marks may be left out. Writers differ on whether the last counts the final collection, and
    /// on whether brackets hold the total or the gain.
    fn agrees(&self, landing: Option<u32>, marks: &Marks) -> bool {
        let tuzdyk = self.tuzdyk || toguz_move(&self.word).is_some_and(|(.., tuzdyk)| tuzdyk);
        let is_gain = |count| count == marks.gain || count == marks.captured;
        let is_total = |count| count == marks.total || count == marks.final_total;
        landing.is_none_or(|landing| landing == marks.to)
            && (marks.tuzdyk || !tuzdyk)
            && self.gain.is_none_or(is_gain)
            && self.total.is_none_or(|count| is_total(count) || is_gain(count))
    }

    fn text(&self) -> String {
        let mut text = excerpt(&self.word);
        if self.tuzdyk {
            text.push('x');
        }
        if let Some(gain) = self.gain {
            text += &format!("+{gain}");
        }
        if let Some(total) = self.total {
            text += &format!("({total})");
        }
        text
    }
}
