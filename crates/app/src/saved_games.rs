//! The games on the device: a table of texts by id, which other tabs write to as well.
//!
//! The page runs each [`Change`] inside a transaction, so a decision is always made on what is
//! stored at that moment.

use mancala_records::{BadSave, Link, Save};

/// Put before the id of an entry that cannot be read.
pub(crate) const SET_ASIDE: &str = "damaged.";

/// Keys and their texts.
pub type Entries = Vec<(String, String)>;

/// Something for the page to do with the stored games.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Apply these in one transaction.
    Change(Vec<Change>),
    /// Read every entry, the highest ids first, and report them with this number.
    ReadAll(u32),
}

/// Something to do with the entry under one id.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The entry's key.
    pub id: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// Store the game on the board. `before` is this tab's previous version of it. Rather than
    /// lose moves that another tab made, it goes under the id `spare`.
    Keep {
        save: Box<Save>,
        before: Option<Box<Save>>,
        spare: String,
    },
    /// Add a game from outside, losing neither it nor what is stored.
    Merge(String),
    Rename(Option<String>),
    Delete,
    Read(Purpose),
    /// Move the entry out of the way, if it is damaged.
    Check,
}

/// What an entry is read for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Resume,
    Review,
    Export,
    /// To compare with a friend's link.
    Compare(Box<Link>),
}

/// What came of a [`Change`], to hand back to the app.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome(pub(crate) Done);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Done {
    Nothing,
    Forked {
        from: String,
        to: String,
    },
    Added,
    /// The stored game took another course, so this one needs an id of its own.
    Clash(Change),
    Deleted {
        id: String,
        text: String,
    },
    Found {
        id: String,
        purpose: Purpose,
        save: Option<Box<Save>>,
    },
    SetAside,
}

/// A text to put under a key, or none to delete it.
pub type Write = (String, Option<String>);

impl Change {
    pub(crate) fn new(id: &str, kind: Kind) -> Change {
        Change { id: id.to_owned(), kind }
    }

    /// Decides what to write, given the text that is stored under [`id`](Change::id).
    pub fn apply(self, stored: Option<String>, writes: &mut Vec<Write>) -> Outcome {
        let Change { id, kind } = self;
        let mut read = stored.as_deref().map(|text| read(&id, text));
        if matches!(kind, Kind::Read(_) | Kind::Check) {
            read = read.map(|save| save.and_then(|save| save.replay().map(|_| save)));
        }
        let newer = matches!(read, Some(Err(BadSave::Newer(_))));
        let damaged = !newer && matches!(read, Some(Err(_)));
        if let Some(text) = stored.as_ref().filter(|_| damaged) {
            writes.push((format!("{SET_ASIDE}{id}.{:x}", digest(text)), stored.clone()));
            writes.push((id.clone(), None));
        }
        let old = read.and_then(Result::ok);
        let mut put = |save: &Save| writes.push((save.id.clone(), Some(save.to_json())));
        let done = match (kind, old) {
            (Kind::Keep { mut save, before, spare }, old) => {
                let seen =
                    |old: &Save| follows(&save, old) || before.is_some_and(|b| follows(&b, old));
                match old {
                    None if !newer => put(&save),
                    Some(old) if seen(&old) => {
                        save.title.clone_from(&old.title);
                        (*save != old).then(|| put(&save));
                    }
                    Some(old) if follows(&old, &save) => {}
                    _ => {
                        save.id.clone_from(&spare);
                        put(&save);
                        return Outcome(Done::Forked { from: id, to: spare });
                    }
                }
                Done::Nothing
            }
            (Kind::Merge(text), old) => match (self::read(&id, &text), old) {
                _ if stored.as_ref() == Some(&text) => Done::Nothing,
                (Ok(new), Some(old)) if follows(&old, &new) => Done::Nothing,
                (Ok(mut new), Some(old)) if follows(&new, &old) => {
                    new.title = old.title.or(new.title);
                    put(&new);
                    Done::Added
                }
                (_, None) if !newer => {
                    writes.push((id, Some(text)));
                    Done::Added
                }
                _ => Done::Clash(Change::new(
                    &format!("{id}-{:x}", digest(&text)),
                    Kind::Merge(text),
                )),
            },
            (Kind::Rename(title), Some(mut save)) => {
                save.title = title;
                put(&save);
                Done::Nothing
            }
            (Kind::Delete, Some(save)) => {
                writes.push((id.clone(), None));
                Done::Deleted { id, text: save.to_json() }
            }
            (Kind::Read(purpose), save) if !damaged || matches!(purpose, Purpose::Compare(_)) => {
                Done::Found { id, purpose, save: save.map(Box::new) }
            }
            _ => Done::Nothing,
        };
        Outcome(if damaged && done == Done::Nothing { Done::SetAside } else { done })
    }
}

/// The save under a key. The key is its id, whatever the text says.
pub(crate) fn read(id: &str, text: &str) -> Result<Save, BadSave> {
    let mut save = Save::from_json(text)?;
    id.clone_into(&mut save.id);
    Ok(save)
}

/// The moves that were played, then those that can be redone.
pub(crate) fn line(save: &Save) -> impl Iterator<Item = &String> {
    save.sheet().moves.iter().chain(save.undone().iter().rev())
}

/// Whether two games have the same rules and start.
pub(crate) fn begin_alike(one: &Save, other: &Save) -> bool {
    let (one, other) = (one.sheet(), other.sheet());
    (&one.game, &one.options, one.deal, &one.start)
        == (&other.game, &other.options, other.deal, &other.start)
}

/// Whether `later` holds every move of `earlier`.
pub(crate) fn follows(later: &Save, earlier: &Save) -> bool {
    let mut moves = line(later);
    begin_alike(later, earlier) && line(earlier).all(|token| moves.next() == Some(token))
}

/// FNV-1a. It names things by their content, so that adding one twice adds it once.
pub(crate) fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
