//! Sending changes to the stored games, the game on the board among them.

use mancala_records::Save;

use super::Context;
use crate::input::Effect;
use crate::saved_games::{self, Change, Kind, Request};

/// This tab's dealings with the stored games.
#[derive(Debug, Default)]
pub(crate) struct Keeper {
    /// The game on the board as it was last sent, and the id it would take after a clash.
    pub(crate) kept: Option<(Save, String)>,
    /// The changes that have not been answered yet.
    pub(crate) pending: usize,
}

impl Context {
    /// Adds the game on the board to the device's games, once there is anything to it.
    pub(crate) fn keep(&mut self, save: &Save) {
        let (before, spare) = match self.keeper.kept.take().filter(|(kept, _)| kept.id == save.id) {
            Some((before, spare)) => (Some(Box::new(before)), spare),
            None => (None, self.game_id()),
        };
        self.keeper.kept = Some((save.clone(), spare.clone()));
        if saved_games::line(save).next().is_some()
            || save.sheet().start.is_some()
            || !save.tags.is_empty()
        {
            self.change(&save.id, Kind::Keep { save: Box::new(save.clone()), before, spare });
        }
    }

    pub(crate) fn change(&mut self, id: &str, kind: Kind) {
        self.request(Request::Change(vec![Change::new(id, kind)]));
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.keeper.pending += usize::from(matches!(request, Request::Change(_)));
        self.effects.push(Effect::Library(request));
    }
}
