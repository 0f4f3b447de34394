//! A contest as a record for others to read.

use mancala_records::{Details, Format, Record, Save, Tags};
use mancala_rules::Side;

use super::{Contest, Seat, details_of, players};
use crate::storage::digest;
use crate::words::bot_tag;

/// The tags that only say what the game itself does, or how it is written.
const DERIVED: &str = "variant mgn options fen deal result winner termination opening";

/// The tags that name the players, whatever the format.
const PLAYERS: &str = "south north white black";

/// The name that a record gives a side's player, unless its own tags do.
fn player_tag(save: &Save, details: &Details, side: Side) -> Option<String> {
    match (Seat::of(save, side).bot(), &details.names[side]) {
        (Some(bot), _) => Some(bot_tag(bot)),
        (None, Some(name)) => Some(name.clone()),
        (None, None) if details.imported => None,
        (None, None) => Some(players(save, details)[side].tag().to_owned()),
    }
}

/// The save's tags, with its title and, if it was played here, its day.
fn tags(save: &Save, details: &Details, day: &str) -> Tags {
    let mut tags = save.tags.clone();
    if let Some(title) = &save.title {
        tags.set(if details.imported { "Title" } else { "Event" }, title);
    }
    if !details.imported {
        tags.set("Date", day);
    }
    if let Some(clock) = details.clock {
        tags.set("TimeControl", &format!("{}+{}", clock.seconds, clock.increment));
    }
    tags
}

/// The record of a game that began on this day.
pub(crate) fn record(contest: &Contest, day: &str) -> (Format, String) {
    let public = contest.public();
    let (save, details) = (public.save(), public.details());
    let mut dated = save.clone();
    dated.tags = tags(save, details, day);
    let mut record = Record::try_from(&dated).expect("a contest's moves are legal");
    for side in Side::ALL {
        if let Some(name) = player_tag(save, details, side) {
            record.set_player(side, &name);
        }
    }
    record.export()
}

/// A number that a game shares with its export once that is imported again, and with no other.
pub(crate) fn fingerprint(save: &Save, day: &str) -> u64 {
    let begun = save.sheet().begin();
    let details = begun.map_or_else(|_| save.details().clone(), |game| details_of(save, &game));
    let tags = tags(save, &details, day);
    let is_among = |list: &str, name: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    let is_known = |value: &str| value.contains(|letter| !matches!(letter, '?' | '.' | '*'));
    let others = tags.iter().filter(|&(name, value)| {
        !is_among(DERIVED, name) && !is_among(PLAYERS, name) && is_known(value)
    });
    // A sum does not depend on the order of the tags.
    let others = others.map(|(name, value)| digest(&format!("{} {value}", name.to_lowercase())));
    let players = Side::ALL.map(|side| {
        player_tag(save, &details, side).or_else(|| tags.player(side).map(str::to_owned))
    });
    let result = details.conclusion.map(|conclusion| conclusion.result);
    let content = serde_json::to_string(&(save.sheet(), players, result, &save.notes));
    others.fold(digest(&content.expect("it is plain data")), u64::wrapping_add)
}
