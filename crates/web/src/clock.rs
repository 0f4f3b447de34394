//! The browser's clocks and calendar, as the app takes them.

use gloo_utils::window;
use mancala_app::Time;

pub(crate) fn steady_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn now() -> Time {
    let date = js_sys::Date::new_0();
    Time {
        wall: date.get_time() as u64,
        steady: steady_ms() as u64,
        // JavaScript counts the minutes that the zone is behind.
        zone_minutes: -date.get_timezone_offset() as i32,
    }
}

pub(crate) fn day_of(ms: u64) -> String {
    let date = js_sys::Date::new(&(ms as f64).into());
    format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
