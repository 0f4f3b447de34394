//! Telling whether a file holds a backup, a link or records, and passing it to what reads that.

use std::rc::Rc;

use mancala_records::{BadFile, Reader};

use super::{Import, Library, faults};
use crate::context::Context;
use crate::input::Tab;
use crate::stack::Stack;
use crate::storage::backup::{self, Restore, is_backup};
use crate::{links, t};

/// The most bytes that a file which begins with these may have.
pub fn size_limit(start: &[u8]) -> usize {
    if is_backup(start) { backup::MAX_BYTES } else { Reader::MAX_BYTES }
}

/// The label of a file's encoding.
///
/// # Errors
///
/// If it is too large, or is not text.
pub fn encoding_of(bytes: &[u8]) -> Result<&'static str, BadFile> {
    // A backup can be larger than any file of records.
    mancala_records::encoding_of(bytes)
        .or_else(|why| if is_backup(bytes) { Ok("utf-8") } else { Err(why) })
}

impl Library {
    /// Whether a file is waiting for storage. No other may be opened then, as it would get that
    /// answer.
    pub(super) fn is_busy(&self) -> bool {
        self.restore.is_some() || self.import.as_ref().is_some_and(Import::is_with_storage)
    }

    /// Takes in a backup, a link or records, whichever the text is.
    pub(super) fn take_text(
        &mut self,
        name: Option<String>,
        text: String,
        stack: &mut Stack,
        cx: &mut Context,
    ) {
        if text.trim().is_empty() {
            return cx.notify(t!("file-empty"));
        }
        let is_backup = is_backup(text.as_bytes());
        if !is_backup && let Some(fragment) = links::find_in(&text) {
            links::open_fragment(fragment, stack, cx);
            return;
        }
        if self.is_busy() {
            return cx.notify(t!("files-busy"));
        }
        self.report.clear();
        if is_backup {
            let Some(restore) = Restore::new(text) else { return cx.notify(t!("backup-newer")) };
            self.restore = Some(restore);
            self.import = None;
            self.is_file_shown = false;
            self.continue_restore(0, stack, cx);
        } else {
            match Import::begin(name, Rc::new(text), cx) {
                Ok(import) => {
                    self.import = Some(import);
                    self.is_file_shown = true;
                }
                Err(why) => return cx.notify(faults::bad_file(Some(why))),
            }
        }
        self.show_tab(Tab::Files, stack, cx);
    }
}
