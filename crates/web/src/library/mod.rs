//! The browser's part in keeping games and passing them on.

pub(crate) mod database;
pub(crate) mod files;
pub(crate) mod share;

use js_sys::Date;

/// The local day of a time, as records write it: `2026.03.01`.
pub(crate) fn day(ms: f64) -> String {
    let date = Date::new(&ms.into());
    format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub(crate) fn today() -> String {
    day(Date::now())
}
