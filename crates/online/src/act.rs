//! One thing that a player has done, and its spelling.

use std::fmt;

use mancala_records::Proposal;

use crate::crypto::{self, Bytes32, SeatKey};
use crate::{Deed, Reaction, Wish};

const LONGEST_NAME: usize = 40;

/// A secret choice is padded to this many bytes, so that its length tells nothing.
const CHOICE_BYTES: usize = 48;

/// The acts that are a word alone.
const WORDS: [(&str, Act); 11] = [
    ("seen", Act::Seen),
    ("draw", Act::Deed(Deed::Ask(Wish::End(Proposal::Draw)))),
    ("count", Act::Deed(Deed::Ask(Wish::End(Proposal::Count)))),
    ("back", Act::Deed(Deed::Ask(Wish::TakeBack))),
    ("rematch", Act::Deed(Deed::Ask(Wish::Rematch))),
    ("accept", Act::Deed(Deed::Accept)),
    ("decline", Act::Deed(Deed::Decline)),
    ("resign", Act::Deed(Deed::Resign)),
    ("flag", Act::Deed(Deed::Flag)),
    ("claim", Act::Deed(Deed::Claim)),
    ("end", Act::Deed(Deed::EndEarly)),
];

/// A line of a player's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// How many of the other player's entries were known when it was made.
    pub(crate) seen: usize,
    /// The milliseconds on the player's clock after a move.
    pub(crate) left: Option<u32>,
    pub(crate) act: Act,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Deed(Deed),
    Commit(Commitment),
    /// The key that opens the player's commitment.
    Reveal(Bytes32),
    /// No act. The entry only says how much of the other player's log has been seen.
    Seen,
}

/// An encrypted choice, after a digest of its key.
///
/// The key comes from the seat's, so any device that has the seat can reveal the choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Commitment(Vec<u8>);

impl Commitment {
    pub(crate) fn new(token: &str, seat: &SeatKey, random: &Bytes32) -> Commitment {
        let key = Commitment::key_for(seat, &random[..crypto::NONCE_BYTES]);
        let sealed = crypto::encrypt(&key, random, format!("{token:CHOICE_BYTES$}").as_bytes());
        Commitment([&crypto::digest([seat.public(), key].concat())[..], &sealed].concat())
    }

    fn key_for(seat: &SeatKey, nonce: &[u8]) -> Bytes32 {
        crypto::derive(&seat.secret(), nonce, "mancala 1 choice")
    }

    pub(crate) fn key(&self, seat: &SeatKey) -> Bytes32 {
        Commitment::key_for(seat, self.0.get(32..32 + crypto::NONCE_BYTES).unwrap_or_default())
    }

    /// The choice. The digest takes in its `owner`, so nobody can copy another's commitment.
    pub(crate) fn open(&self, owner: &Bytes32, key: &Bytes32) -> Option<String> {
        let sealed = self.0.strip_prefix(&crypto::digest([*owner, *key].concat()))?;
        Some(String::from_utf8(crypto::decrypt(key, sealed)?).ok()?.trim_end().to_owned())
    }
}

impl Act {
    fn read(text: &str) -> Option<Act> {
        let Some(word) = text.strip_prefix('!') else {
            return Some(Act::Deed(Deed::Move(text.to_owned())));
        };
        Some(match word.split_once('=') {
            None => WORDS.into_iter().find(|(own, _)| *own == word)?.1,
            Some(("commit", value)) => Act::Commit(Commitment(crypto::from_base64(value)?)),
            Some(("reveal", value)) => Act::Reveal(crypto::from_base64(value)?),
            Some(("name", _)) => {
                let name = crate::link_value(word, "name")?;
                (name.chars().count() <= LONGEST_NAME).then_some(Act::Deed(Deed::Name(name)))?
            }
            Some(("say", value)) => {
                Act::Deed(Deed::React(Reaction::ALL.into_iter().find(|it| it.name() == value)?))
            }
            Some(_) => return None,
        })
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Deed(Deed::Move(token)) => f.write_str(token),
            Act::Commit(Commitment(bytes)) => write!(f, "!commit={}", crypto::to_base64(bytes)),
            Act::Reveal(key) => write!(f, "!reveal={}", crypto::to_base64(key)),
            Act::Deed(Deed::Name(name)) => {
                write!(
                    f,
                    "!name={}",
                    String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()))
                )
            }
            Act::Deed(Deed::React(reaction)) => write!(f, "!say={}", reaction.name()),
            word => write!(f, "!{}", WORDS.iter().find(|it| it.1 == *word).map_or("", |it| it.0)),
        }
    }
}

impl Entry {
    /// Reads `seen:act` or `seen/left:act`.
    pub(crate) fn read(text: &str) -> Option<Entry> {
        let (numbers, act) = text.split_once(':')?;
        let (seen, left) = match numbers.split_once('/') {
            Some((seen, left)) => (seen, Some(left.parse().ok()?)),
            None => (numbers, None),
        };
        Some(Entry { seen: seen.parse().ok()?, left, act: Act::read(act)? })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.left {
            Some(left) => write!(f, "{}/{left}:{}", self.seen, self.act),
            None => write!(f, "{}:{}", self.seen, self.act),
        }
    }
}
