//! Comparing two copies of a game, and making one of them without losing a move.

use mancala_records::Save;

/// Comes between a game's id and the suffix that a fork of it has.
const FORK: &str = "_fork";

/// The moves that were played, then any that the first release kept for redoing.
fn line(save: &Save) -> impl Iterator<Item = &String> {
    save.sheet().moves.iter().chain(save.undone().iter().rev())
}

/// How many moves two games share. `None` if they differ in their rules or start.
pub(crate) fn shared_moves(one: &Save, other: &Save) -> Option<usize> {
    let (a, b) = (one.sheet(), other.sheet());
    let alike = (&a.game, &a.options, a.deal, &a.start) == (&b.game, &b.options, b.deal, &b.start);
    alike.then(|| line(one).zip(line(other)).take_while(|(own, theirs)| own == theirs).count())
}

/// Whether `later` begins with every move of `earlier`, and has its ending if it has one.
pub(crate) fn holds(later: &Save, earlier: &Save) -> bool {
    let length = line(earlier).count();
    let conclusion = earlier.details().conclusion;
    let ends_alike = || later.details().conclusion == conclusion && line(later).count() == length;
    shared_moves(later, earlier) == Some(length) && (conclusion.is_none() || ends_alike())
}

/// What to store when `new` meets `stored`. `None` if they part ways, and both must be kept.
///
/// `base` is the version that `new` was made from, if nobody else has played on from that. Its
/// moves may have been taken back.
pub(super) fn merge(stored: &Save, new: &Save, base: Option<&Save>) -> Option<Save> {
    let (is_ahead, is_behind) = (holds(new, stored), holds(stored, new));
    let takes_back =
        base.is_some_and(|base| holds(base, stored)) && stored.summary().result.is_none();
    let age = |save: &Save| save.details().online.map(|online| (online.revision, save.updated));
    let (mut merged, other) = match (is_ahead, is_behind) {
        // The protocol decides an online game, so its latest revision is always right.
        _ if age(stored).is_some() && age(new) >= age(stored) => (new.clone(), stored),
        _ if age(new).is_some() && age(stored) > age(new) => (stored.clone(), new),
        _ if (stored.opponent, stored.side) != (new.opponent, new.side) => return None,
        (true, true) if new.updated > stored.updated => (new.clone(), stored),
        (_, true) => (stored.clone(), new),
        (true, false) => (new.clone(), stored),
        (false, false) if takes_back => (new.clone(), stored),
        (false, false) => return None,
    };
    // A tab's game is renamed in the store itself, so its own title may be out of date.
    merged.title = stored.title.clone().or(new.title.clone().filter(|_| base.is_none()));
    merged.inherit_unknown_keys(other);
    merged.add_edits(other.edits());
    if age(stored).is_some() {
        merged.created = stored.created;
    }
    let mut details = merged.details().clone();
    details.helped |= other.details().helped;
    // What an online friend's clock showed here was a guess, which a later revision corrects.
    let revision = |save: &Save| age(save).map(|(revision, _)| revision);
    let is_level = is_ahead && is_behind && revision(stored) == revision(new);
    if is_level
        && let Some(clock) = &mut details.clock
        && let Some(other) = other.details().clock
    {
        clock.left = [0, 1].map(|side| clock.left[side].min(other.left[side]));
    }
    merged.set_details(details);
    Some(merged)
}

/// A tab's copy with the stored title and edits. If the two have the same moves, it also gets the
/// later names and offer, and the lower clocks.
pub(crate) fn with_stored_details(own: &Save, stored: &Save) -> Save {
    let is_level = holds(own, stored) && holds(stored, own);
    merge(stored, own, Some(own)).filter(|_| is_level).unwrap_or_else(|| {
        let mut titled = own.clone();
        titled.title.clone_from(&stored.title);
        titled.add_edits(stored.edits());
        titled
    })
}

/// Gives a copy of a game the names that a later copy has. True if that changed them.
pub(crate) fn take_later_names(own: &mut Save, other: &Save) -> bool {
    let mut details = own.details().clone();
    let is_news = other.updated > own.updated && details.names != other.details().names;
    if is_news {
        details.names.clone_from(&other.details().names);
        own.set_details(details);
    }
    own.updated = own.updated.max(other.updated);
    is_news
}

/// The id for a copy that cannot share its own with what is stored. It comes from the content, so
/// that forking the same copy twice keeps it once.
pub(super) fn fork_id(id: &str, content: &str) -> String {
    format!("{}{FORK}{:x}", root_id(id), digest(&format!("{id} {content}")))
}

/// The id that a game shares with its forks.
pub(crate) fn root_id(id: &str) -> &str {
    id.split(FORK).next().unwrap_or(id)
}

/// The moves and the ending, which are what a fork differs in.
pub(super) fn moves_and_ending(save: &Save) -> String {
    let reason = save.details().conclusion.map(|conclusion| conclusion.reason.name());
    Vec::from_iter(line(save).map(String::as_str).chain(reason)).join(" ")
}

pub(crate) fn is_fork(id: &str) -> bool {
    id.contains(FORK)
}

/// FNV-1a. It names things by their content, so that adding one twice adds it once.
pub(crate) fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
