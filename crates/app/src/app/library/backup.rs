//! One file with everything on the device: a heading, then a line for each entry, so that a
//! damaged line costs only itself.

use mancala_records::{BadFile, BadSave, Reader};

use super::{Entries, Library, Request};
use crate::context::Context;
use crate::context::Progress;
use crate::house_rules::Kept;
use crate::input::Effect;
use crate::play::GAME_KEY;
use crate::prefs::Prefs;
use crate::saved_games::{self, Change, Kind, SET_ASIDE};
use crate::stored::Stored;
use crate::{App, t};

/// The first line, up to the version.
const HEADING: &str = r#"{"backup":"mancala","version":"#;
const VERSION: u32 = 1;

/// Room for some hundred thousand games.
pub(super) const MAX_BYTES: usize = 200 << 20;

/// The bytes of one step.
const STEP: usize = 200_000;

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

pub(super) fn is_backup(bytes: &[u8]) -> bool {
    without_mark(bytes).starts_with(HEADING.as_bytes())
}

/// The most bytes that a file which begins with these may have.
pub fn size_limit(start: &[u8]) -> usize {
    if is_backup(start) { MAX_BYTES } else { Reader::MAX_BYTES }
}

/// The label of a file's encoding.
///
/// # Errors
///
/// If it is too large, or is not text.
pub fn encoding_of(bytes: &[u8]) -> Result<&'static str, BadFile> {
    if is_backup(bytes) { Ok("utf-8") } else { mancala_records::encoding_of(bytes) }
}

impl Library {
    pub(super) fn begin_backup(&mut self, cx: &mut Context) {
        let (reading, name) = (cx.serial(), cx.file_name("mancala-backup", cx.now, "jsonl"));
        self.backup = Some((reading, name, format!("{HEADING}{VERSION}}}\n")));
        self.report = t!("backup-writing");
        cx.request(Request::ReadAll(reading));
    }

    pub(super) fn add_to_backup(&mut self, reading: u32, kind: &str, entries: &Entries) {
        let Some((.., file)) = self.backup.as_mut().filter(|own| own.0 == reading) else { return };
        for (key, text) in entries {
            *file += &serde_json::to_string(&[kind, key, text]).expect("they are strings");
            file.push('\n');
        }
    }

    pub(super) fn finish_backup(&mut self, reading: u32, mut documents: Entries, cx: &mut Context) {
        // The last game played is among the games already.
        documents.retain(|(key, _)| key != GAME_KEY);
        self.add_to_backup(reading, "document", &documents);
        if let Some((_, name, text)) = self.backup.take_if(|own| own.0 == reading) {
            self.report = t!("backup-written", name = &name);
            cx.effects.push(Effect::Download { name, text });
        }
    }
}

/// A backup that is being merged into the device.
#[derive(Debug)]
pub(super) struct Restore {
    text: String,
    /// Where the next line begins.
    next: usize,
    /// What the device had.
    documents: Entries,
    games: usize,
    pub(super) added: usize,
    damaged: usize,
}

impl Restore {
    /// `None` if the file is in a later version of the format.
    pub(super) fn new(text: String, documents: Entries) -> Option<Restore> {
        let heading = text.split_inclusive('\n').next()?;
        let version = heading.split_once(HEADING)?.1.split(['}', ',']).next()?;
        let (next, readable) = (heading.len(), version.parse::<u32>().ok()? <= VERSION);
        readable.then_some(Restore { text, next, documents, games: 0, added: 0, damaged: 0 })
    }

    pub(super) fn percent(&self) -> u8 {
        (self.next as u64 * 100 / self.text.len() as u64) as u8
    }

    /// The games and documents of the next lines.
    fn read_some(&mut self) -> (Vec<Change>, Entries) {
        let (mut changes, mut documents, start) = (Vec::new(), Entries::new(), self.next);
        for line in self.text[start..].split_inclusive('\n') {
            self.next += line.len();
            match serde_json::from_str::<Vec<String>>(line).as_deref() {
                Ok([kind, key, text]) if kind == "document" => {
                    documents.push((key.clone(), text.clone()));
                }
                Ok([kind, id, text]) if kind == "game" => match saved_games::read(id, text) {
                    _ if id.starts_with(SET_ASIDE) => {}
                    Ok(_) | Err(BadSave::Newer(_)) => {
                        changes.push(Change::new(id, Kind::Merge(text.clone())));
                    }
                    Err(_) => self.damaged += 1,
                },
                _ => self.damaged += usize::from(!line.trim().is_empty()),
            }
            if self.next - start > STEP {
                break;
            }
        }
        self.games += changes.len();
        (changes, documents)
    }
}

impl App {
    /// Merges one document, and tells whether it could be read. `None` if its kind is unknown.
    fn restore_document(&mut self, key: &str, text: &str) -> Option<bool> {
        let cx = &mut self.cx;
        Some(match key {
            Prefs::KEY => {
                let mut prefs = cx.prefs;
                // Settings that were chosen on this device stay.
                let read = cx.restore(&mut prefs, text, |own, other| {
                    *own = if *own == Prefs::default() { other } else { *own };
                });
                cx.prefs = prefs;
                read
            }
            Kept::KEY => cx.restore(&mut self.kept_rules, text, Kept::merge),
            Progress::KEY => cx.restore_progress(text),
            _ => return None,
        })
    }

    /// The store's answer to one step brings the next.
    pub(super) fn restore_step(&mut self) {
        let Some(mut restore) = self.library.restore.take() else { return };
        if restore.next == restore.text.len() {
            self.library.report =
                t!("backup-restored", games = restore.games, added = restore.added);
            if restore.damaged > 0 {
                self.cx.notify(t!("backup-damaged", count = restore.damaged));
            }
            return;
        }
        let (changes, documents) = restore.read_some();
        for (key, text) in documents.into_iter().filter(|(key, _)| key != GAME_KEY) {
            let absent = restore.documents.iter().all(|own| own.0 != key);
            match self.restore_document(&key, &text) {
                Some(merged) => restore.damaged += usize::from(!merged),
                None if absent => self.cx.effects.push(Effect::Store { key, text }),
                None => {}
            }
        }
        self.library.restore = Some(restore);
        self.cx.request(Request::Change(changes));
    }
}
