//! A contest as a record for others to read.

use std::borrow::Cow;

use mancala_records::{Change, Details, Edit, Format, Record, Save, Tags};
use mancala_rules::{Game, Side};

use super::{Contest, Seat, Tree, details_of, players};
use crate::line::follow;
use crate::storage::digest;
use crate::t;
use crate::words::bot_tag;

/// The tags that follow from the moves or from the format, and so tell no two games apart.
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
    apply_edits(&mut tags, save);
    tags
}

fn apply_edits(tags: &mut Tags, save: &Save) {
    for Edit { change, text, .. } in save.edits() {
        let name = match change {
            Change::Event => "Event",
            Change::Date => "Date",
            _ => continue,
        };
        tags.set(name, if text.is_empty() { "?" } else { text });
    }
}

/// The tags that a game came with, and any names, event and date that were typed for it since.
pub(crate) fn edited_tags(save: &Save) -> Tags {
    let mut tags = save.tags.clone();
    apply_edits(&mut tags, save);
    for (tag, name) in ["South", "North"].into_iter().zip(&save.details().names) {
        if let Some(name) = name {
            tags.set(tag, name);
        }
    }
    tags
}

/// The tags of the record of a game that began on this day.
pub(crate) fn tags_with_players(save: &Save, day: &str) -> Tags {
    let details = save.details();
    let rules = save.sheet().rules().unwrap_or_default();
    let mut record = Record::new(Game::opening(rules));
    record.tags = tags(save, details, day);
    for side in Side::ALL {
        if let Some(name) = player_tag(save, details, side) {
            record.set_player(side, &name);
        }
    }
    record.tags
}

/// The save with its whole tree as its notes.
fn annotated(save: &Save) -> Cow<'_, Save> {
    if save.edits().is_empty() {
        return Cow::Borrowed(save);
    }
    let (mut save, written) = (save.clone(), Tree::of(save).written());
    if save.sheet().moves.is_empty()
        && let Ok(mut game) = save.replay()
    {
        follow(&mut game, written.moves.iter().map(String::as_str));
        save.set_game(&game, Vec::new(), save.updated);
    }
    save.notes = written.notes;
    Cow::Owned(save)
}

fn whole_record(contest: &Contest, day: &str) -> Record {
    let mut save = annotated(contest.public().save()).into_owned();
    save.tags = tags_with_players(&save, day);
    let mut record = Record::try_from(&save).expect("a contest's moves are legal");
    // A last comment that ends in "resigns" would be read as the game's result, but for this tag.
    if !contest.is_over() && record.conclusion().is_some() {
        record.tags.set("Termination", "?");
    }
    record
}

/// The record of a game that began on this day.
pub(crate) fn record(contest: &Contest, day: &str) -> (Format, String) {
    whole_record(contest, day).export()
}

/// Says that a game's notes do not fit its players' own format, if they do not.
pub(crate) fn format_warning(contest: &Contest) -> Option<String> {
    let mut record = whole_record(contest, "?");
    let format = record.export().0;
    record.notes.clear();
    let usual = record.export().0;
    (format != usual).then(|| t!("share-other-format", ending = usual.extension()))
}

/// A number that a game shares with its export once that is imported again, and with no other.
pub(crate) fn fingerprint(save: &Save, day: &str) -> u64 {
    let save = &*annotated(save);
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
