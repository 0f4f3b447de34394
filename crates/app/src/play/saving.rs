//! Keeping the game in progress, on the device and as a link.

use mancala_records::{Link, Opponent, Save};

use super::Play;
use crate::context::Context;
use crate::input::Effect;

/// The storage key of the game in progress.
pub const GAME_KEY: &str = "game";

impl Play {
    /// Changes what is stored with the game, though not its moves.
    pub(crate) fn relabel(&mut self, change: impl FnOnce(&mut Save), cx: &mut Context) {
        change(&mut self.save);
        self.store(cx);
    }

    /// The game as a link that opens just as it is here.
    pub(super) fn link_here(&self) -> Link {
        let mut link = Link::new(self.game().clone());
        (link.opponent, link.side) = (Some(self.save.opponent), self.save.side);
        link.name = self.save.rules_name.clone();
        link
    }

    pub(super) fn store(&self, cx: &mut Context) {
        cx.keep(&self.save);
        if !cx.untouchable.contains(&GAME_KEY) {
            let mut link = self.link_here();
            link.id = (self.save.opponent == Opponent::Friend).then(|| self.save.id.clone());
            cx.effects.push(Effect::Save { json: self.save.to_json(), fragment: link.to_string() });
        }
    }
}
