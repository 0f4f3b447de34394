//! Running the players' clocks.
//!
//! They start with the first move. Time passes only while a move is awaited at this device and the
//! game is in sight, if only behind a panel. An online game goes on out of sight, and the friend's
//! clock is run here too, though only their own device can make them lose by it.

use mancala_records::{Clock, Reason};
use mancala_rules::Side;

use super::{Attention, Play};
use crate::board::Sound;
use crate::contest::Seat;
use crate::context::Context;
use crate::input::PlayInput;
use crate::view::scene::ClockFace;
use crate::{about, t};

/// Which clock is running.
#[derive(Debug, Default)]
pub(super) struct Timekeeper {
    /// Its side, and the steady time up to which that has been charged.
    running: Option<(Side, u64)>,
    /// The timer that wakes the game when the clock should show its next second.
    timer: Option<u32>,
    warned: [bool; 2],
    /// How many milliseconds have passed since an online friend's clock reached zero.
    pub(super) overdue: u32,
}

impl Timekeeper {
    pub(super) fn wake(&mut self, id: u32) {
        self.timer.take_if(|timer| *timer == id);
    }
}

/// The last eighth of the starting time is low, but never less than 10 seconds or more than 60.
fn is_low(clock: &Clock, side: Side) -> bool {
    clock.left[side] <= (clock.seconds / 8).clamp(10, 60) * 1000
}

impl Play {
    /// Takes the time that has passed off the running clock, which may lose the game.
    pub(super) fn charge_clock(&mut self, cx: &mut Context) {
        let now = cx.now().steady;
        let Some((side, since)) = self.timekeeper.running else { return };
        let Some(mut clock) = self.contest.details().clock else { return };
        let passed = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
        let overdue = passed.saturating_sub(clock.left[side]);
        clock.left[side] = clock.left[side].saturating_sub(passed);
        self.contest.change(|details| details.clock = Some(clock));
        self.timekeeper.running = Some((side, now));
        if clock.left[side] == 0 && self.connection.is_loaded() {
            return self.run_out_online(side, overdue, cx);
        } else if clock.left[side] == 0 {
            self.timekeeper = Timekeeper::default();
            return self.forfeit(side, Reason::Time, cx);
        }
        let was_low = self.timekeeper.warned[side];
        self.timekeeper.warned[side] = is_low(&clock, side);
        if is_low(&clock, side) && !was_low && self.is_here(side) {
            let seconds = clock.left[side].div_ceil(1000);
            cx.say(about!(self.table.names(), side, "clock-low", seconds = seconds));
            self.chime = Some((cx.serial(), Sound::LowTime));
        }
    }

    /// The side whose clock should be running.
    fn side_on_clock(&self) -> Option<Side> {
        let mut side = self.contest.mover()?;
        // After an undo, the clock runs for whoever is choosing another move. While the player
        // looks back on the computer's turn, it runs for the player.
        if self.is_undoing && self.is_open() {
            side = self.mover()?;
        } else if !self.is_at_latest() && self.contest.seat(side).bot().is_some() {
            side = self.contest.near();
        }
        let is_awaited = match self.contest.seat(side) {
            _ if self.contest.is_online() => {
                self.connection.is_loaded() && self.is_timed_online(side)
            }
            Seat::Here => self.arrived().is_none() && !self.is_computer_asked(),
            Seat::Engine(_) => self.computer.is_thinking(),
            Seat::Remote => false,
        };
        // The clock runs while a move waits for a choice, but not while stones are falling.
        let is_still = !self.table.is_moving() || self.table.is_asking();
        let is_in_sight = matches!(self.attention, Attention::Full | Attention::Covered)
            || self.contest.is_online();
        let has_begun = !self.contest.game().plies().is_empty();
        (is_awaited && is_still && is_in_sight && has_begun && !self.is_between_rounds())
            .then_some(side)
    }

    /// Starts or stops a clock, as the game now stands.
    pub(super) fn run_clock(&mut self, cx: &mut Context) {
        let Some(clock) = self.contest.details().clock else { return };
        let before = self.timekeeper.running.map(|it| it.0);
        let side = self.side_on_clock();
        if side != before {
            self.timekeeper.running = side.map(|side| (side, cx.now().steady));
            self.timekeeper.timer = None;
            // The page may be about to close, and a reload must not give time back.
            if before.is_some()
                && matches!(self.attention, Attention::Hidden | Attention::Elsewhere)
            {
                self.commit(cx);
            }
        }
        if let Some(side) = side
            && self.timekeeper.timer.is_none()
        {
            let to_next_second = clock.left[side].checked_sub(1).map_or(1000, |it| it % 1000 + 1);
            self.timekeeper.timer = Some(cx.timer(to_next_second, PlayInput::Wake));
        }
    }

    pub(super) fn clock_face(&self, side: Side) -> Option<ClockFace> {
        let clock = self.contest.details().clock?;
        let whole = clock.left[side].div_ceil(1000);
        let (minutes, seconds) = (whole / 60, whole % 60);
        Some(ClockFace {
            digits: t!("clock-digits", minutes = minutes, seconds = format!("{seconds:02}")),
            spoken: about!(
                self.table.names(),
                side,
                "clock-left",
                minutes = minutes,
                seconds = seconds
            ),
            running: self.timekeeper.running.is_some_and(|running| running.0 == side),
            low: is_low(&clock, side),
        })
    }
}
