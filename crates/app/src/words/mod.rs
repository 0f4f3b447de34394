//! Turning games into sentences, through the catalogue.

mod guidance;
mod names;
mod places;
mod position;
mod reasons;
mod refusals;
mod results;
mod story;

pub(crate) use guidance::guidance;
pub use names::{Names, Who, game_name};
pub(crate) use names::{bot_tag, move_name, move_value, tagged_player};
pub(crate) use places::{
    board_reading, counts, pit_label, score, store_label, tallies, tally_label,
};
pub use places::{owed, signed};
pub(crate) use position::{turn_of, whereabouts};
pub(crate) use reasons::prize;
pub use reasons::{punishment, reason};
pub(crate) use refusals::{bad_link, bad_position, bad_rules, illegal};
pub(crate) use results::{Announcement, set_points};
pub(crate) use story::{callouts, choice_name, preview, story};
