//! Turning presses into moves.

use mancala_rules::{Pit, Place, Side, Turn};

use super::Play;
use crate::coach::Hint;
use crate::contest::Seat;
use crate::context::Context;
use crate::input::Effect;
use crate::{about, t, words};

impl Play {
    pub(super) fn press(&mut self, place: Place, cx: &mut Context) {
        if self.table.is_moving() {
            return;
        }
        let Some(side) = self.mover() else {
            return cx.remark(if self.table.is_round_over() {
                t!("status-round-over", game = self.table.names().game.name())
            } else {
                t!("illegal-game-over")
            });
        };
        if self.is_at_latest() && !self.is_here(side) && self.is_here(!side) {
            return cx.remark(about!(self.table.names(), side, "not-your-turn"));
        }
        if !self.is_open() {
            return cx.remark(self.status(cx));
        }
        let Place::Pit(pit) = place else { return cx.remark(t!("illegal-store")) };
        if self.set_up.is_some() {
            self.arrange(pit, cx);
        } else if self.is_secret_online() && self.mover() == Some(Side::North) {
            self.choose_for_north(pit, cx);
        } else if self.may_choose_early(pit) {
            self.early = Some(pit);
            cx.say(about!(self.table.names(), pit.side(), "story-secret"));
            cx.effect(Effect::FocusBoard);
        } else if let Some(token) = self.table.press(pit, cx) {
            self.enter(&token, cx);
            if let Some(token) = self.early.take().and_then(|pit| self.table.press(pit, cx)) {
                self.enter(&token, cx);
            }
        }
    }

    /// When two people here choose at once, either may tap first.
    pub(super) fn may_either_choose(&self) -> bool {
        self.table.turn() == Some(Turn::Both)
            && self.far_seat() == Seat::Here
            && self.early.is_none()
    }

    pub(super) fn may_choose_early(&self, pit: Pit) -> bool {
        self.may_either_choose()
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

    pub(super) fn next_layout(&mut self, cx: &mut Context) {
        if let Some(set_up) = &mut self.set_up {
            set_up.next_layout();
            cx.say(set_up.layout_name());
        }
    }
}
