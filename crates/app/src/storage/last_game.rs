//! The game on the board: the copies that a reload and a new tab open on, before the database has
//! answered.

use mancala_records::{BadSave, Link, Save};
use serde::{Deserialize, Serialize};

use super::documents::Unusable;
use super::transaction::read_checked;
use super::{Document, Documents, GameNews, News, Shelf, Storage, holds};

/// The key of both copies.
pub(super) const KEY: &str = "game";

/// The ids of the games that were deleted last, so that no tab's copy brings one back.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Deleted(Vec<String>);

impl Deleted {
    const MOST: usize = 200;

    pub(super) fn add(&mut self, id: &str) {
        self.0.insert(0, id.to_owned());
        self.0.truncate(Deleted::MOST);
    }
}

impl Document for Deleted {
    const KEY: &'static str = "deleted";

    /// Restoring a backup removes nothing.
    fn merge(&mut self, _: Deleted) {}

    fn among(documents: &mut Documents) -> &mut Deleted {
        &mut documents.deleted
    }
}

fn why_unusable(why: &BadSave) -> Unusable {
    if matches!(why, BadSave::Newer(_)) { Unusable::Newer } else { Unusable::Damaged }
}

impl Storage {
    /// This tab's game or else the device's last, unless it has been deleted since.
    pub(crate) fn last_game(&mut self) -> Option<Save> {
        let text = self.tab.get(KEY).or_else(|| self.device.get(KEY))?;
        match read_checked(&text) {
            Ok(save) => (!self.is_deleted(&save.id)).then_some(save),
            Err(why) => {
                self.make_way(KEY, &text, why_unusable(&why));
                None
            }
        }
    }

    /// Notes that another game has the board from now on.
    pub(crate) fn clear_board(&mut self) {
        self.outbox.clear_board();
    }

    /// Stores the game on the board. Only one that `is_worth_listing` goes to My games. If the tab
    /// can keep nothing, the address holds the game as `link`.
    pub(crate) fn keep(&mut self, save: &Save, is_worth_listing: bool, link: impl Fn() -> Link) {
        if is_worth_listing {
            self.undelete(&save.id);
            self.outbox.keep(save, &*self.device);
        }
        let text = save.to_json();
        // A copy that this release cannot read is not written over.
        let write = |shelf: &dyn Shelf| {
            let is_free = shelf.get(KEY).is_none_or(|old| Save::from_json(&old).is_ok());
            is_free && shelf.set(KEY, &text)
        };
        let is_in_tab = write(&*self.tab);
        write(&*self.device);
        self.address = Some(if is_in_tab { String::new() } else { link().to_string() });
    }

    /// Lets the game on the board overwrite this stored version, although it lacks some of its
    /// moves.
    pub(crate) fn allow_replacing(&mut self, stored: Save) {
        self.outbox.set_base(stored);
    }

    pub(super) fn is_deleted(&self, id: &str) -> bool {
        self.documents.deleted.0.iter().any(|deleted| deleted == id)
    }

    pub(super) fn undelete(&mut self, id: &str) {
        if self.is_deleted(id) {
            self.change(|deleted: &mut Deleted| deleted.0.retain(|other| other != id));
        }
    }

    /// Reacts at once if another tab has deleted the game on the board, or has moved in it while it
    /// has clocks. Other changes wait until this tab is looked at again.
    pub(super) fn follow_other_tabs(&mut self) {
        let Some((own, false)) = self.outbox.on_board() else { return };
        if self.is_deleted(&own.id) {
            self.news.push_back(News::OnBoard(GameNews::Deleted));
        } else if own.details().clock.is_some()
            && own.details().online.is_none()
            && let Some(Ok(theirs)) = self.device.get(KEY).map(|text| Save::from_json(&text))
            && theirs.id == own.id
            && holds(&theirs, own)
            && !holds(own, &theirs)
        {
            // The clock here would run out on a move that has been made there.
            self.news.push_back(News::OnBoard(GameNews::Overtaken(Box::new(theirs))));
        }
    }
}
