//! Turning presses into moves, and making them.

use mancala_records::Opponent;
use mancala_rules::{Pit, Place, Side, Turn};

use super::Play;
use crate::coach::Hint;
use crate::context::Context;
use crate::{t, words};

impl Play {
    pub(super) fn press(&mut self, place: Place, cx: &mut Context) {
        if self.table.is_moving() {
            return;
        }
        let pit = match place {
            _ if self.table.is_round_over() => return cx.remark(t!("status-round-over")),
            _ if self.looking_back => return cx.remark(self.status(cx)),
            _ if self.mover().is_some() && !self.is_open() => {
                return cx.remark(self.table.names().about(!self.save.side, "not-your-turn", &[]));
            }
            Place::Pit(pit) => pit,
            _ => return cx.remark(t!("illegal-store")),
        };
        if self.set_up.is_some() {
            self.arrange(pit, cx);
        } else if self.may_choose_early(pit) {
            self.early = Some(pit);
            cx.say(self.table.names().about(pit.side(), "story-secret", &[]));
        } else if let Some(token) = self.table.press(pit, cx) {
            let early = self.early.take();
            self.play(&token, cx);
            if let Some(token) = early.and_then(|pit| self.table.press(pit, cx)) {
                self.play(&token, cx);
            }
        }
    }

    /// When two people here choose at once, either may tap first.
    pub(super) fn may_choose_early(&self, pit: Pit) -> bool {
        self.table.turn() == Some(Turn::Both)
            && self.save.opponent == Opponent::Human
            && self.early.is_none()
            && pit.side() == Side::North
            && self.table.board().count(Place::Pit(pit)) > 0
    }

    fn arrange(&mut self, pit: Pit, cx: &mut Context) {
        let Some(set_up) = self.set_up.as_mut().filter(|set_up| set_up.can_press(pit)) else {
            return cx.remark(t!("set-up-refused"));
        };
        set_up.press(pit);
        self.hint = Hint::default();
        let label = words::pit_label(self.table.names(), &set_up.lay_on(self.table.board()), pit);
        cx.say(t!("set-up-pressed", label = label, count = set_up.in_hand()));
    }

    pub(super) fn play(&mut self, token: &str, cx: &mut Context) {
        let arranged = self.set_up.is_some() && self.table.turn() != Some(Turn::Blind);
        if let Err(why) = self.table.play(token, self.save.side, cx) {
            return cx.remark(words::illegal(why));
        }
        if arranged {
            // The player has just put those seeds down; there is no need to watch it again.
            self.table.jump(|_| {});
        }
        // Playing the move that was taken back keeps the rest for redo.
        let mut undone = self.save.undone().to_vec();
        if undone.pop().is_none_or(|next| next != token) {
            undone.clear();
        }
        self.changed(undone, cx);
        self.hint.follow(&self.table, cx);
    }
}
