//! The move clock, which costs a player the turn that they do not begin in time.

use mancala_rules::{MoveKind, Setting};

use super::{Attention, Play};
use crate::context::Context;
use crate::input::PlayInput;
use crate::view::Countdown;

/// The time for beginning one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveClock {
    /// How many moves come before that one.
    after: usize,
    /// The milliseconds that were left when it last started or stopped.
    pub(super) left: u32,
    /// Its timer, and the steady time at which that was set.
    running: Option<(u32, u64)>,
}

impl Play {
    /// The milliseconds allowed for this move. There is no limit for a player who lost their last
    /// turn, since they may have left the table.
    fn move_time(&self) -> Option<u32> {
        let seconds = self.table.game().rules().number(Setting::MoveClock)?;
        let plies = self.table.game().plies();
        let last_own = plies.iter().rfind(|ply| Some(ply.mover()) == self.mover());
        let is_due = self.is_open()
            && self.is_at_latest()
            && self.set_up.is_none()
            && !self.table.is_asking()
            && last_own.is_none_or(|ply| MoveKind::of(ply.token()) != MoveKind::Pass);
        is_due.then_some(u32::from(seconds) * 1000)
    }

    /// Sets the clock for the move that is due, with this much time left.
    pub(super) fn set_move_clock(&mut self, left: u32) {
        self.move_clock = Some(MoveClock { after: self.cursor(), left, running: None });
    }

    /// Starts or stops the clock. It goes on from where it was stopped.
    pub(super) fn run_move_clock(&mut self, cx: &mut Context) {
        let time = self.move_time();
        let now = cx.now().steady;
        if let Some(time) = time
            && self.move_clock.is_none_or(|clock| clock.after != self.cursor())
        {
            self.set_move_clock(time);
        }
        let Some(clock) = &mut self.move_clock else { return };
        match (clock.running, time.is_some() && self.attention == Attention::Full) {
            (None, true) => clock.running = Some((cx.timer(clock.left, PlayInput::Wake), now)),
            (Some((_, since)), false) => {
                clock.left = u64::from(clock.left).saturating_sub(now - since) as u32;
                clock.running = None;
            }
            (None, false) | (Some(_), true) => {}
        }
    }

    /// Takes the turn away, if the timer that has run out is the clock's.
    pub(super) fn wake_move_clock(&mut self, id: u32, cx: &mut Context) {
        let is_own = |clock: &mut MoveClock| clock.running.is_some_and(|running| running.0 == id);
        if self.move_clock.take_if(is_own).is_some() && self.move_time().is_some() {
            self.enter(MoveKind::PASS_TOKEN, cx);
        }
    }

    pub(super) fn countdown(&self) -> Option<Countdown> {
        let (clock, whole) = (self.move_clock?, self.move_time()?);
        Some(Countdown { timer: clock.running.map(|running| running.0), whole, left: clock.left })
    }
}
