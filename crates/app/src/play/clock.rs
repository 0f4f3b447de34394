//! The move clock, which costs a player the turn that they do not begin in time.

use mancala_rules::Setting;

use super::Play;
use crate::context::Context;

/// The move of a player whose time has run out.
const PASS: &str = "pass";

impl Play {
    /// The time allowed for beginning this move. It waits for a player who has left the table.
    pub(super) fn clock_seconds(&self) -> Option<u8> {
        let last_own = self.game().plies().iter().rfind(|ply| Some(ply.mover()) == self.mover());
        let running = self.is_open()
            && self.set_up.is_none()
            && !self.table.is_asking()
            && self.save.undone().is_empty()
            && last_own.is_none_or(|ply| ply.token() != PASS);
        self.game().rules().number(Setting::MoveClock).filter(|_| running)
    }

    /// Starts the clock, if it should run and is not running.
    pub(super) fn wind_clock(&mut self, cx: &mut Context) {
        if self.clock.is_none() {
            self.clock = self.clock_seconds().map(|seconds| cx.wake_in(u32::from(seconds) * 1000));
        }
    }

    /// Takes the turn away, if the timer that has run out is the clock's.
    pub(super) fn wake_clock(&mut self, id: u32, cx: &mut Context) {
        if self.clock.take_if(|clock| *clock == id).is_some() && self.clock_seconds().is_some() {
            self.play(PASS, cx);
        }
    }
}
