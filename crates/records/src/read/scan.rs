//! The words of a record. All the formats share them, so one scanner serves before the format is
//! known.
//!
//! Reading must take linear time. A method that looks far ahead therefore also takes what it saw.

use crate::spelling::{
    TUZDYK, is_four_row_move, is_move, is_name_char, is_result, one_point_result, usual_tag,
};

/// The keys of a transcript's `key: value` lines. Any other such line is a title.
const KEYS: [&str; 17] = [
    "title",
    "south",
    "north",
    "place",
    "event",
    "date",
    "opening",
    "time",
    "winner",
    "white",
    "black",
    "result",
    "round",
    "site",
    "variant",
    "termination",
    "takasia",
];

/// The most bytes that a method looks along a line without taking them.
pub(super) const SHORT_LINE: usize = 200;

const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// One word of the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `12.`; `12...` is `resumed`, and a transcript's `12:` has a `colon`.
    Number {
        value: usize,
        resumed: bool,
        colon: bool,
    },
    /// A move, or something in the place of one.
    Word(&'a str),
    /// OGN's `+2`.
    Gain(u32),
    /// PlayOK's `(10)`.
    Total(u32),
    /// An `x` that has come apart from its move.
    Tuzdyk,
    Glyph(&'a str),
    Comment(&'a str),
    /// A comment that runs into the next game or the end of the file.
    Unclosed(char, &'a str),
    Open,
    Close,
    Result(&'a str),
    /// Punctuation that says nothing.
    Filler,
}

/// `[Name "value"]`, its value still escaped, or a transcript's `key: value`.
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    pub(super) bracketed: bool,
    pub(super) closed: bool,
}

/// A place in a text whose only white space is the space and the line feed.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    pub(super) at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, at: usize) -> Scanner<'a> {
        Scanner { text, at }
    }

    /// A copy to look ahead with, which leaves this one in its place.
    pub(super) fn peek(&self) -> Scanner<'a> {
        *self
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text from an earlier offset to here.
    pub(super) fn since(&self, offset: usize) -> &'a str {
        &self.text[offset..self.at]
    }

    pub(super) fn take(&mut self, bytes: usize) -> &'a str {
        self.at += bytes;
        self.since(self.at - bytes)
    }

    pub(super) fn take_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(|c| !wanted(c)).unwrap_or(rest.len()))
    }

    /// Takes the next character, which must be one of these.
    pub(super) fn one_of(&mut self, wanted: &[char]) -> Option<&'a str> {
        let next = self.rest().chars().next().filter(|c| wanted.contains(c))?;
        Some(self.take(next.len_utf8()))
    }

    /// Takes the next character if it is one of these, and tells whether it was.
    pub(super) fn eat(&mut self, wanted: &[char]) -> bool {
        self.one_of(wanted).is_some()
    }

    /// Skips spaces, but not the end of the line.
    pub(super) fn skip_blanks(&mut self) {
        self.take_while(|c| c == ' ');
    }

    /// Skips white space, and tells how many lines ended in it.
    pub(super) fn skip_space(&mut self) -> usize {
        self.take_while(|c| c == ' ' || c == '\n').matches('\n').count()
    }

    /// The rest of this line, unless it is long.
    pub(super) fn short_line(&self) -> Option<&'a str> {
        let rest = self.rest();
        let end = rest.bytes().take(SHORT_LINE).position(|byte| byte == b'\n');
        end.map(|end| &rest[..end]).or((rest.len() <= SHORT_LINE).then_some(rest))
    }

    pub(super) fn at_line_start(&self) -> bool {
        self.since(0).trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n')
    }

    /// The move number that begins the next line, if this one ends soon.
    pub(super) fn number_below(mut self) -> Option<usize> {
        self.take(self.short_line()?.len());
        self.skip_space();
        match self.number() {
            Some(Token::Number { value, .. }) => Some(value),
            _ => self.bare_number(),
        }
    }

    /// Runs `read`, and stays in place if it finds nothing.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    fn integer<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.take_while(|c| c.is_ascii_digit()).parse().ok()
    }

    fn tag_name(&mut self) -> Option<&'a str> {
        self.one_of(&['['])?;
        self.skip_space();
        let name = self.take_while(is_name_char);
        self.skip_space();
        (!name.is_empty()).then_some(name)
    }

    fn at_bracket_tag(mut self) -> bool {
        self.tag_name().is_some() && self.eat(&QUOTES)
    }

    /// Takes the text before `end`, and tells whether that end was found. The search stops at a
    /// line that opens a tag.
    fn until(&mut self, mut end: impl FnMut(Scanner<'a>) -> bool) -> (&'a str, bool) {
        let start = self.at;
        loop {
            let before = self.since(start);
            let Some(next) = self.rest().chars().next() else { return (before, false) };
            if end(*self) {
                return (before, true);
            }
            if next != '\n' {
                self.take(next.len_utf8());
            } else if self.skip_space() > 0 && self.at_bracket_tag() {
                return (before, false);
            }
        }
    }

    pub(super) fn bracket_tag(&mut self) -> Option<Tag<'a>> {
        self.attempt(|scanner| {
            let name = scanner.tag_name()?;
            let quotes = if scanner.rest().starts_with('"') { &QUOTES[..1] } else { &QUOTES };
            if !scanner.eat(quotes) {
                let value = scanner.take_while(|c| !matches!(c, '[' | ']' | '\n'));
                let tag = Tag { name, value, bracketed: true, closed: true };
                // Without its quotation marks, only a known name tells a tag from a remark.
                let known = usual_tag(name).is_some() && !value.is_empty();
                return (known && scanner.eat(&[']'])).then_some(tag);
            }
            // Names hold bare quotation marks, so only one before the bracket closes the value.
            let mut escaped = false;
            let (value, closed) = scanner.until(|mut ahead| {
                let literal = escaped;
                escaped = !literal && ahead.rest().starts_with('\\');
                !literal && ahead.close_value(quotes)
            });
            if closed {
                scanner.close_value(quotes);
            }
            Some(Tag { name, value, bracketed: true, closed })
        })
    }

    fn close_value(&mut self, quotes: &[char]) -> bool {
        if !self.eat(quotes) {
            return false;
        }
        self.skip_space();
        self.eat(&[']'])
    }

    /// Takes a transcript's `key:`.
    pub(super) fn key(&mut self) -> Option<&'static str> {
        let word = self.take_while(|c| c.is_ascii_alphabetic());
        self.skip_blanks();
        KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word)).filter(|_| self.eat(&[':']))
    }

    pub(super) fn colon_tag(&mut self) -> Option<Tag<'a>> {
        let name = self.attempt(Scanner::key)?;
        let value = self.take_while(|c| c != ';' && c != '\n');
        Some(Tag { name, value, bracketed: false, closed: true })
    }

    /// Takes `% termination: …`, a header that hides in a remark from programs that lack it.
    pub(super) fn hidden_tag(&mut self) -> Option<Tag<'a>> {
        self.attempt(|scanner| {
            scanner.one_of(&['%'])?;
            scanner.skip_blanks();
            scanner.colon_tag().filter(|tag| tag.name == "termination")
        })
    }

    /// Takes a move number that is not followed at once by a dot: `1)`, `1 .` or a table's `1`.
    pub(super) fn bare_number(&mut self) -> Option<usize> {
        self.attempt(|scanner| {
            let value = scanner.word().parse().ok()?;
            let dotted = scanner.rest().starts_with('.');
            scanner.take_while(|c| " ).:,;|".contains(c));
            (!dotted).then_some(value)
        })
    }

    /// Takes a line of free text, as far as any tag or game in it.
    pub(super) fn prose(&mut self) -> &'a str {
        let start = self.at;
        let ends = |ahead: Scanner<'_>| {
            ahead.rest().starts_with('\n')
                || (ahead.at > start && (ahead.at_bracket_tag() || ahead.at_first_pair()))
        };
        self.until(ends).0
    }

    /// Whether a space, the number 1 and two moves stand here, and the game goes on after them.
    fn at_first_pair(mut self) -> bool {
        let numbered = |scanner: &mut Self, due| {
            scanner.skip_space();
            matches!(scanner.number(), Some(Token::Number { value, .. }) if value == due)
        };
        let moved = |scanner: &mut Self| {
            scanner.skip_space();
            scanner.marked_move().is_some()
        };
        self.rest().starts_with(" 1")
            && numbered(&mut self, 1)
            && moved(&mut self)
            && moved(&mut self)
            && (self.eat(&[';']) || numbered(&mut self, 2))
    }

    /// Takes a move, and any glyphs or total that are joined to it.
    pub(super) fn marked_move(&mut self) -> Option<&'a str> {
        let word = Some(self.word()).filter(|word| is_move(word))?;
        self.take_while(|c| "()!?".contains(c) || c.is_ascii_digit());
        Some(word)
    }

    /// Takes a move number with its dots or its colon.
    pub(super) fn number(&mut self) -> Option<Token<'a>> {
        self.attempt(|scanner| {
            let value = scanner.integer()?;
            let colon = scanner.eat(&[':']);
            let dotted = colon || scanner.eat(&['.']);
            let resumed = scanner.attempt(|ahead| {
                ahead.take_while(|c| dotted && c == ' ');
                (!ahead.take_while(|c| c == '.' || c == '…').is_empty()).then_some(())
            });
            let resumed = resumed.is_some();
            (dotted || resumed).then_some(Token::Number { value, resumed, colon })
        })
    }

    pub(super) fn word(&mut self) -> &'a str {
        let (start, set_up) = (self.at, self.rest().starts_with('='));
        let word = self.take_while(|c| match c {
            ',' => set_up,
            _ => !" \n{}()[];+$!?.…".contains(c),
        });
        // In Bao `+` is a mark of the move, and no gain.
        if self.rest().starts_with('+') && is_four_row_move(word) {
            self.take_while(|c| "+*#".contains(c));
        }
        self.since(start)
    }

    fn comment(&mut self, open: char, close: char) -> Token<'a> {
        match self.until(|ahead| ahead.rest().starts_with(close)) {
            (text, false) => Token::Unclosed(open, text),
            (text, true) => {
                self.take(1);
                Token::Comment(text)
            }
        }
    }

    /// What follows `(`: a store total, a variation, or a remark in brackets.
    fn bracket(&mut self) -> Token<'a> {
        self.skip_space();
        let total = self.attempt(|scanner| {
            let total = scanner.integer()?;
            scanner.skip_space();
            scanner.eat(&[')']).then_some(Token::Total(total))
        });
        let word = self.peek().word();
        let is_variation = word.is_empty() || is_move(word) || self.peek().number().is_some();
        total.unwrap_or_else(|| if is_variation { Token::Open } else { self.comment('(', ')') })
    }

    /// What follows `[` among the moves: a store total, or a remark such as a time.
    fn aside(&mut self) -> Option<Token<'a>> {
        let open = self.at - 1;
        let text = self.take_while(|c| !matches!(c, '[' | ']' | '\n'));
        self.one_of(&[']'])?;
        // A command such as `[%clk 0:05:00]` is known by its brackets.
        let comment = if text.starts_with('%') { self.since(open) } else { text };
        Some(text.parse().map_or(Token::Comment(comment), Token::Total))
    }

    /// Takes the next token. There must be one.
    pub(super) fn token(&mut self) -> Token<'a> {
        if let Some(result) = one_point_result(self.rest()) {
            return Token::Result(self.take(result.len()));
        } else if let Some(number) = self.number() {
            return number;
        }
        let start = self.at;
        let word = self.word();
        if is_result(word) {
            return Token::Result(word);
        } else if word.strip_prefix(TUZDYK) == Some("") {
            return Token::Tuzdyk;
        } else if !word.is_empty() {
            return Token::Word(word);
        }
        let first = self.rest().chars().next().expect("the text goes on");
        let sign = self.take(first.len_utf8());
        match first {
            '{' => self.comment('{', '}'),
            '(' => self.bracket(),
            ')' => Token::Close,
            '[' => self.attempt(Scanner::aside).unwrap_or(Token::Word(sign)),
            '+' => {
                let gain = self.attempt(|scanner| {
                    scanner.skip_space();
                    scanner.integer().filter(|_| !scanner.rest().starts_with('.'))
                });
                gain.map_or(Token::Word(sign), Token::Gain)
            }
            '!' | '?' | '$' => {
                self.take_while(
                    |c| if first == '$' { c.is_ascii_digit() } else { "!?".contains(c) },
                );
                Token::Glyph(self.since(start))
            }
            ',' | '.' | '…' | ';' => Token::Filler,
            _ => Token::Word(sign),
        }
    }
}
