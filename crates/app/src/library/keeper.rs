//! Sending changes to the stored games, the game on the board among them.

use mancala_records::Save;

use super::Request;
use super::store::{self, Change, Kind};
use crate::context::Context;
use crate::input::Effect;

/// This tab's dealings with the stored games.
#[derive(Debug, Default)]
pub(crate) struct Keeper {
    /// The game on the board as it was last sent, and the id it would take after a clash.
    pub(super) kept: Option<(Save, String)>,
    /// The changes that have not been answered yet.
    pub(super) pending: usize,
}

impl Context {
    /// Adds the game on the board to the device's games, once there is anything to it.
    pub(crate) fn keep(&mut self, save: &Save) {
        let (before, spare) = match self.keeper.kept.take().filter(|(kept, _)| kept.id == save.id) {
            Some((before, spare)) => (Some(Box::new(before)), spare),
            None => (None, self.game_id()),
        };
        self.keeper.kept = Some((save.clone(), spare.clone()));
        if store::line(save).next().is_some()
            || save.sheet().start.is_some()
            || !save.tags.is_empty()
        {
            self.change(&save.id, Kind::Keep { save: Box::new(save.clone()), before, spare });
        }
    }

    pub(super) fn change(&mut self, id: &str, kind: Kind) {
        self.request(Request::Change(vec![Change::new(id, kind)]));
    }

    pub(super) fn request(&mut self, request: Request) {
        self.keeper.pending += usize::from(matches!(request, Request::Change(_)));
        self.effects.push(Effect::Library(request));
    }
}
