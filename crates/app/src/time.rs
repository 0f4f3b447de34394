//! The time, which the page passes in with every input.

/// A moment, by two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Milliseconds since 1970, by the device's calendar. It can jump either way.
    pub wall: u64,
    /// Milliseconds since any fixed moment. It never jumps, so it measures how long things take.
    pub steady: u64,
    /// How many minutes the device's time zone is ahead of UTC at this moment.
    pub zone_minutes: i32,
}

impl Time {
    const DAY_MS: u64 = 24 * 60 * 60 * 1000;

    /// The local date, in days since 1970.
    pub fn day(self) -> u32 {
        (self.wall.saturating_add_signed(self.zone_ms()) / Time::DAY_MS) as u32
    }

    /// The wall time of a [day](Time::day)'s noon in this time zone.
    pub(crate) fn noon_of(self, day: u32) -> u64 {
        (u64::from(day) * Time::DAY_MS + Time::DAY_MS / 2).saturating_add_signed(-self.zone_ms())
    }

    fn zone_ms(self) -> i64 {
        i64::from(self.zone_minutes) * 60_000
    }
}
