//! Where one game ends and the next begins.

use mancala_rules::Game;

use super::columns::Layout;
use super::dialect::uci;
use super::fault::{Problem, Problems};
use super::prose::{at_first_row, at_moves, at_prose};
use super::scan::{Scanner, Tag, Token};
use super::{diagram, remark, result};
use crate::spelling::{
    half_points, is_escaped, is_four_row_move, is_pair, is_resignation, is_result, is_run,
    one_point_result, toguz_move, usual_tag,
};
use crate::text::{excerpt, tidy};
use crate::verdict::{points, read_result, stated_result};
use crate::{Reader, Tags};

/// One game's tags and tokens, before any move is played.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) tags: Tags,
    /// Each with its offset in the text.
    pub(super) tokens: Vec<(usize, Token<'a>)>,
    pub(super) problems: Problems,
    /// The offset of its first tag or move. `None` if there is nothing but free text.
    pub(super) begins: Option<usize>,
    /// Whether its tags stand in brackets, and not before colons.
    pub(super) bracketed: bool,
    pub(super) layout: Layout,
    /// The offset of a diagram before the first move that does not show the opening.
    first_diagram: Option<usize>,
    /// Its `key: value` lines. Above tags in brackets they turn out to be a title.
    headers: Vec<(usize, &'a str)>,
    stage: Stage,
    /// How many moves it has, variations included.
    words: usize,
    /// In a game whose numbers have no dots, the moves since the last of them.
    row: Option<usize>,
    /// How many comments, glyphs and variations it has.
    notes: usize,
    /// The offsets of the variations that are open.
    open: Vec<usize>,
    /// Set once a limit is passed. The rest of the game is skipped.
    full: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Tags,
    Moves,
    /// After the result.
    Over,
}

/// What the scanner gives next, once its place in the game is known.
enum Piece<'a> {
    Tag(Tag<'a>),
    /// A line of free text: a remark on this game, or the title of the next.
    Prose(&'a str),
    Token(Token<'a>),
}

impl<'a> Draft<'a> {
    /// Takes one game from the scanner.
    pub(super) fn take(scanner: &mut Scanner<'a>) -> Draft<'a> {
        let mut draft = Draft::default();
        // Where the latest run of free text began, and the tokens before it.
        let mut title = None;
        let mut after_number = false;
        loop {
            let breaks = scanner.skip_space();
            if scanner.rest().is_empty() {
                break;
            }
            let at = scanner.at;
            if breaks > 0 {
                draft.layout.begin_line();
            }
            if scanner.at_line_start() && draft.skip_diagram(scanner) {
                continue;
            }
            let piece = draft.piece(scanner, if after_number { 0 } else { breaks });
            if matches!(piece, Piece::Token(Token::Number { value: 1, resumed: false, .. }))
                && draft.words > 0
                && draft.open.is_empty()
            {
                draft.layout.look_beside(at, *scanner);
            }
            if draft.ends_at(&piece, breaks > 1) {
                let (at, tokens) = title.unwrap_or((at, draft.tokens.len()));
                scanner.at = at;
                draft.tokens.truncate(tokens);
                break;
            }
            let pair_is_due = after_number && breaks == 0;
            after_number = matches!(piece, Piece::Token(Token::Number { .. }));
            match piece {
                Piece::Prose(text) => {
                    title.get_or_insert((at, draft.tokens.len()));
                    draft.add_token(at, Token::Comment(text));
                }
                Piece::Token(comment @ Token::Comment(_)) => draft.add_token(at, comment),
                Piece::Token(token) => {
                    title = None;
                    match moves_in(token, pair_is_due) {
                        Some(moves) => {
                            for word in moves {
                                draft.add_token(at, Token::Word(word));
                            }
                        }
                        None => draft.add_token(at, token),
                    }
                }
                Piece::Tag(tag) => {
                    title = None;
                    draft.add_tag(at, &tag, scanner.since(at));
                }
            }
        }
        if let Some(&at) = draft.open.first().filter(|_| !draft.full) {
            draft.problems.note(at, Problem::Unclosed('('));
        }
        // Toguz notation would show that the moves belong to another start. Other moves may not.
        if let Some(at) = draft.first_diagram
            && draft.words().next().is_some_and(|word| toguz_move(word).is_none())
        {
            draft.problems.note(at, Problem::Diagram);
        }
        draft.layout.put_in_order(&mut draft.tokens);
        draft
    }

    /// Its moves, and whatever stands in their place, variations included.
    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens.iter().filter_map(|&(_, token)| match token {
            Token::Word(word) => Some(word),
            _ => None,
        })
    }

    /// The number in force at this offset. Those of variations that are closed do not count.
    pub(super) fn number_at(&self, offset: usize) -> Option<usize> {
        let index = self.tokens.iter().position(|&(at, _)| at == offset)?;
        let mut depth = 0_usize;
        self.tokens[..index].iter().rev().find_map(|&(_, token)| {
            match token {
                Token::Close => depth += 1,
                Token::Open => depth = depth.saturating_sub(1),
                Token::Number { value, .. } if depth == 0 => return Some(value),
                _ => {}
            }
            None
        })
    }

    /// The offset of its last move or note.
    pub(super) fn end(&self) -> usize {
        self.tokens.last().map(|&(at, _)| at).or(self.begins).unwrap_or(0)
    }

    fn skip_diagram(&mut self, scanner: &mut Scanner<'a>) -> bool {
        let at = scanner.at;
        let after_pair = self.layout.latest > 0 && self.layout.moves == 2 && self.row.is_none();
        let Some(diagram) = diagram::take(scanner, after_pair) else { return false };
        if self.words == 0 && !diagram.even {
            self.first_diagram.get_or_insert(at);
        } else if self.stage == Stage::Moves && !diagram.certain {
            self.problems.note(at, Problem::Diagram);
        }
        true
    }

    /// Takes the next piece, which comes after this many line `breaks`.
    fn piece(&mut self, scanner: &mut Scanner<'a>, breaks: usize) -> Piece<'a> {
        if let Some(tag) = scanner.bracket_tag() {
            return Piece::Tag(tag);
        } else if let Some(result) = self.result_line(scanner, breaks) {
            return Piece::Token(Token::Result(result));
        } else if let Some(value) = self.bare_number(scanner, breaks) {
            return Piece::Token(Token::Number { value, resumed: false, colon: false });
        } else if let Some(token) = remark::after_semicolon(scanner, self.layout) {
            return Piece::Token(token);
        } else if let Some(tag) = scanner.colon_tag() {
            return Piece::Tag(tag);
        }
        if breaks > 0 || self.stage != Stage::Moves {
            if let Some(tag) = scanner.hidden_tag().or_else(|| uci::start(scanner)) {
                return Piece::Tag(tag);
            } else if let Some(text) = remark::marked_line(scanner, self.layout) {
                return Piece::Prose(text);
            }
            let prose = match (self.stage, self.begins) {
                _ if scanner.rest().starts_with('{') => false,
                (Stage::Over, _) | (_, None) => !at_moves(*scanner),
                _ => at_prose(*scanner, breaks > 1),
            };
            if prose {
                return Piece::Prose(scanner.prose());
            }
        }
        Piece::Token(
            result::named_resignation(scanner).map_or_else(|| scanner.token(), Token::Comment),
        )
    }

    fn result_line(&self, scanner: &mut Scanner<'a>, breaks: usize) -> Option<&'a str> {
        if self.stage != Stage::Moves || !self.open.is_empty() {
            return None;
        }
        // The next game's header stands after a blank line, or follows a game that has headers too.
        let may_be_last = |stands_apart: bool| {
            let is_next = !stands_apart && (breaks != 1 || !self.headers.is_empty());
            !is_next && ((stands_apart && breaks < 2) || stated_result(&self.tags).is_none())
        };
        match result::labelled(scanner, may_be_last) {
            None if breaks > 0 => result::score_with_zero(scanner),
            labelled => labelled,
        }
    }

    /// A number without a dot can look like a move. It is known by its place: the first is 1, and
    /// each of the others follows a pair of moves.
    fn bare_number(&mut self, scanner: &mut Scanner<'a>, breaks: usize) -> Option<usize> {
        let may_begin = self.stage != Stage::Moves || (breaks > 1 && self.row.is_some());
        let due = self.stage == Stage::Moves && self.row == Some(2) && self.open.is_empty();
        if !(due || (may_begin && at_first_row(*scanner)))
            || one_point_result(scanner.rest()).is_some()
        {
            return None;
        }
        let number = scanner.bare_number()?;
        self.row = Some(0);
        Some(number)
    }

    /// Whether a piece belongs to the next game.
    fn ends_at(&self, piece: &Piece<'_>, after_blank_line: bool) -> bool {
        // A game without moves has a result, or stands apart. Otherwise a second tag is a slip.
        let again = |name: &str| {
            let decided = || self.tags.get("Result").or(self.tags.get("winner")).is_some();
            self.tags.get(name).is_some() && (after_blank_line || decided())
        };
        match (piece, self.stage) {
            (Piece::Tag(tag), Stage::Tags) if tag.bracketed => {
                let other_start = |fen| tag.name == "FEN" && tag.value != fen;
                self.bracketed
                    && (usual_tag(tag.name).is_some_and(again)
                        || self.tags.get("FEN").is_some_and(other_start))
            }
            (Piece::Tag(tag), Stage::Tags) => self.bracketed || again(tag.name),
            (Piece::Tag(_), _) => true,
            (Piece::Token(Token::Number { value, .. }), _) if self.layout.goes_on_with(*value) => {
                false
            }
            (Piece::Token(Token::Number { .. } | Token::Word(_)), Stage::Over) => true,
            (Piece::Token(Token::Number { value: 1, resumed: false, .. }), Stage::Moves) => {
                self.words > 0 && self.open.is_empty()
            }
            _ => false,
        }
    }

    fn add_tag(&mut self, at: usize, tag: &Tag<'_>, line: &'a str) {
        if !tag.bracketed {
            self.headers.push((at, line));
        } else if !self.bracketed {
            self.tags = Tags::default();
            for (at, title) in std::mem::take(&mut self.headers) {
                self.add_token(at, Token::Comment(title));
            }
        }
        self.begins.get_or_insert(at);
        self.bracketed |= tag.bracketed;
        if !tag.closed {
            self.problems.note(at, Problem::Unclosed('['));
        }
        if self.full || self.tags.iter().count() == Reader::MAX_TAGS {
            return self.overflow(at, Problem::TooLong);
        }
        if tag.bracketed {
            let name = usual_tag(tag.name).unwrap_or(tag.name);
            self.tags.append(name, &tidy(&unescape(tag.value)));
        } else {
            self.tags.append(tag.name, &tidy(tag.value));
        }
    }

    fn add_token(&mut self, at: usize, mut token: Token<'a>) {
        if let Token::Unclosed(bracket, text) = token {
            self.problems.note(at, Problem::Unclosed(bracket));
            token = Token::Comment(text);
        }
        match token {
            Token::Filler => return,
            Token::Comment(text) if text.trim().is_empty() => return,
            Token::Comment(_) => {}
            // In a transcript a lone star is a takasa mark that has come apart from its move.
            Token::Result("*") if self.is_transcript() => return,
            Token::Result(_) if !self.open.is_empty() => return,
            Token::Result(result) => return self.finish(at, result),
            // A result can stand in the last column while the first goes on.
            Token::Number { .. } if self.stage == Stage::Over => self.stage = Stage::Moves,
            _ if self.stage == Stage::Over => {}
            _ => {
                self.begins.get_or_insert(at);
                self.stage = Stage::Moves;
            }
        }
        match token {
            Token::Number { value, .. } if self.open.is_empty() => self.layout.add(value),
            Token::Word("-" | "–" | "—" | "|") => return,
            Token::Word(word) if is_resignation(word) => token = Token::Comment(word),
            Token::Word(_) => {
                self.words += 1;
                if self.open.is_empty() {
                    self.layout.moves += 1;
                    self.row = self.row.map(|moves| moves + 1);
                }
            }
            Token::Open if self.open.len() == Reader::MAX_DEPTH => {
                self.overflow(at, Problem::TooDeep);
            }
            Token::Open => self.open.push(at),
            Token::Close if self.open.pop().is_none() && !self.full => {
                return self.problems.note(at, Problem::Stray(")".to_owned()));
            }
            _ => {}
        }
        if matches!(token, Token::Comment(_) | Token::Glyph(_) | Token::Open) {
            self.notes += 1;
        }
        // Each move may have its number and its marks, and each note its closing bracket.
        let crowded = self.tokens.len() > 4 * Game::MAX_MOVES + 2 * Reader::MAX_NOTES;
        if self.words > Game::MAX_MOVES || self.notes > Reader::MAX_NOTES || crowded {
            self.overflow(at, Problem::TooLong);
        }
        if !self.full {
            self.tokens.push((at, token));
        }
    }

    fn is_transcript(&self) -> bool {
        let after_bao =
            matches!(self.tokens.last(), Some((_, Token::Word(word))) if is_four_row_move(word));
        !self.bracketed && (after_bao || !self.tags.is_empty())
    }

    /// Ends the moves with the result that is `written` after them.
    fn finish(&mut self, at: usize, written: &str) {
        self.stage = Stage::Over;
        let result = read_result(written, &self.tags);
        if let Some((stated, result)) = stated_result(&self.tags).zip(result)
            && stated != result
        {
            let (written, played) = (points(stated.winner()).into(), excerpt(written));
            self.problems.note(at, Problem::Result { written, played });
        } else if written != "*" && matches!(self.tags.get("Result"), None | Some("*" | "?")) {
            let usual = match (half_points(written), result) {
                _ if is_result(written) => tidy(written),
                (Some([south, north]), _) if south + north > 2 => {
                    format!("{}-{}", south / 2, north / 2)
                }
                (_, Some(result)) => points(result.winner()).to_owned(),
                (_, None) => tidy(written),
            };
            self.tags.set("Result", &usual);
        }
    }

    fn overflow(&mut self, at: usize, problem: Problem) {
        if !self.full {
            self.full = true;
            self.problems.stop(at, problem);
        }
    }
}

/// The moves of a word that holds several: `FfBe`, or `76-98` where a number calls for a pair.
fn moves_in(token: Token<'_>, pair_is_due: bool) -> Option<impl Iterator<Item = &str>> {
    let (word, length, step) = match token {
        Token::Word(word) if is_run(word) => (word, "F".len(), "F".len()),
        Token::Result(word) if pair_is_due && is_pair(word) => (word, "76".len(), "76-".len()),
        _ => return None,
    };
    Some((0..word.len()).step_by(step).map(move |at| &word[at..at + length]))
}

/// Undoes `\"` and `\\`. Any other backslash stands for itself.
fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = if c == '\\' { chars.next_if(|&next| is_escaped(next)) } else { None };
        text.push(escaped.unwrap_or(c));
    }
    text
}
