//! Reading a file of records. Each game goes through five steps:
//!
//! 1. [`scan`] cuts the text into tokens.
//! 2. [`draft`] gathers the tags and tokens of one game. It sets aside what is not a move with the
//!    help of [`prose`], [`remark`], [`result`], [`diagram`] and [`columns`].
//! 3. [`recognise`] lists the games, rules and starts that the draft could have.
//! 4. [`replay`] plays the draft from each of those.
//! 5. [`choose`] takes the reading that fits best.
//!
//! [`dialect`] holds what single programs and clubs write in their own way.

mod choose;
mod columns;
mod diagram;
mod dialect;
mod draft;
mod fault;
mod prose;
mod recognise;
mod remark;
mod replay;
mod result;
mod scan;

use draft::Draft;
pub use fault::{Fault, Problem};
use scan::Scanner;

use crate::text::{is_blank, is_invisible};
use crate::{BadFile, Record, encoding};

/// Reads the games of a file one at a time, whatever their formats.
///
/// ```
/// use mancala_records::Reader;
///
/// let entry = Reader::new("1. 76 98 2. 66 87 3. 12 76 4. 25 79")?.next().unwrap();
/// assert_eq!(entry.record.unwrap().game.plies().len(), 7);
/// assert_eq!(
///     entry.faults[0].to_string(),
///     r#"line 1: move 4 is written "79", but playing that pit gives "78""#
/// );
/// # Ok::<(), mancala_records::BadFile>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    text: String,
    next: Bookmark,
}

/// Where a game stands in its file, to [read it again](Reader::entry_at).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    offset: usize,
    line: usize,
    number: usize,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Where to find it again.
    pub bookmark: Bookmark,
    /// Its legal part. `None` if not even its rules and start could be read.
    pub record: Option<Record>,
    /// What is wrong with it, in the order of the file.
    pub faults: Vec<Fault>,
}

impl Reader {
    /// The largest file.
    pub const MAX_BYTES: usize = encoding::MAX_BYTES;
    /// The most games in a file.
    pub const MAX_GAMES: usize = 200_000;
    /// The most tags in a game.
    pub const MAX_TAGS: usize = 200;
    /// The most comments, glyphs and variations in a game.
    pub const MAX_NOTES: usize = 60_000;
    /// How deep variations nest.
    pub const MAX_DEPTH: usize = 32;

    /// A reader at the start of a text. It yields at least one entry: if there is no game,
    /// that entry's fault says so.
    ///
    /// # Errors
    ///
    /// If the text is too long.
    pub fn new(text: &str) -> Result<Reader, BadFile> {
        if text.len() > Reader::MAX_BYTES && text.chars().count() > Reader::MAX_BYTES {
            return Err(BadFile::TooLarge);
        }
        let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
        loop {
            // Most of a file needs no change, and is copied in long runs.
            let odd = rest.bytes().position(|byte| !matches!(byte, b' '..=b'~' | b'\n'));
            let (run, after) = rest.split_at(odd.unwrap_or(rest.len()));
            plain.push_str(run);
            let Some(c) = after.chars().next() else { break };
            rest = &after[c.len_utf8()..];
            match c {
                '\r' if rest.starts_with('\n') => {}
                '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
                _ if is_blank(c) => plain.push(' '),
                _ if is_invisible(c) => {}
                _ => plain.push(c),
            }
        }
        Ok(Reader { text: plain, next: Bookmark { offset: 0, line: 1, number: 1 } })
    }

    /// How much of the text has been read, in hundredths.
    pub fn percent(&self) -> u8 {
        (self.next.offset as u64 * 100).checked_div(self.text.len() as u64).unwrap_or(100) as u8
    }

    /// An entry that this reader has yielded before, so that a long list need not keep its games.
    /// `None` if the bookmark lies outside this text.
    pub fn entry_at(&self, bookmark: Bookmark) -> Option<Entry> {
        self.text.is_char_boundary(bookmark.offset).then(|| self.read(bookmark).0)
    }

    /// The entry at a bookmark, and the offset where it ends.
    fn read(&self, bookmark: Bookmark) -> (Entry, usize) {
        let Bookmark { offset, number, .. } = bookmark;
        let mut scanner = Scanner::new(&self.text, offset);
        let mut draft = Draft::default();
        let (record, mut problems) = if number > Reader::MAX_GAMES {
            scanner.at = self.text.len();
            (None, vec![(offset, Problem::TooManyGames)])
        } else {
            draft = Draft::take(&mut scanner);
            let (record, problems) = choose::read(&draft);
            (record, problems.0)
        };
        // The few problems are sorted by selection, because the standard sort would add to the
        // page's download.
        let mut faults = Vec::new();
        while let Some(first) = (0..problems.len()).min_by_key(|&index| problems[index].0) {
            let (at, problem) = problems.remove(first);
            let line = self.line(bookmark, at.max(offset));
            faults.push(Fault { line, problem, number: draft.number_at(at) });
        }
        (Entry { number, bookmark, record, faults }, scanner.at)
    }

    fn line(&self, from: Bookmark, offset: usize) -> usize {
        from.line + self.text[from.offset..offset].bytes().filter(|&byte| byte == b'\n').count()
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let here = self.next;
        if here.offset == self.text.len() && here.number > 1 {
            return None;
        }
        let (entry, offset) = self.read(here);
        self.next = Bookmark { offset, line: self.line(here, offset), number: here.number + 1 };
        Some(entry)
    }
}
