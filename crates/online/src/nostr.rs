//! The part of Nostr that the protocol uses: NIP-01, with NIP-78's events and NIP-40's expiry.

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use crate::Trouble;
use crate::crypto::{self, Bytes32, SeatKey};

/// An application's data, of which a relay keeps the latest for each author and `d` tag.
const KIND: u32 = 30_078;

/// How long a relay is asked to keep an event: sixty days.
pub(crate) const KEPT_SECONDS: u64 = 60 * 86_400;

/// The longest frame that is read.
pub(crate) const MOST_FRAME_BYTES: usize = 500_000;

/// The most stored events that are asked for.
const MOST_STORED: u32 = 20;

/// Relays agree on no wording for these, so each is known by any of a few words.
const REFUSALS: [(Trouble, &[&str]); 3] = [
    (Trouble::RateLimited, &["rate-limited", "rate limit", "too fast", "slow down"]),
    (Trouble::TooLarge, &["too large", "too big", "too long"]),
    (
        Trouble::WrongClock,
        &["created_at", "creation date", "timestamp", "expired", "future", "too old"],
    ),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) id: String,
    pubkey: String,
    pub(crate) created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    pub(crate) content: String,
    sig: String,
}

/// What a relay says. A subscription is named by its room's id.
pub(crate) enum Frame {
    Event(String, Event),
    /// The answer to the event with this id.
    Ok(String, Result<(), Trouble>),
    /// That was all that it has stored for the subscription.
    CaughtUp(String),
    Closed(String, Trouble),
}

impl Event {
    pub(crate) fn new(
        tag: &str,
        content: String,
        created_at: u64,
        seat: &SeatKey,
        random: &Bytes32,
    ) -> Event {
        let expiry = created_at.saturating_add(KEPT_SECONDS).to_string();
        let mut event = Event {
            id: String::new(),
            pubkey: crypto::to_hex(&seat.public()),
            created_at,
            kind: KIND,
            tags: vec![vec!["d".into(), tag.into()], vec!["expiration".into(), expiry]],
            content,
            sig: String::new(),
        };
        let digest = event.digest();
        event.id = crypto::to_hex(&digest);
        event.sig = crypto::to_hex(&seat.sign(&digest, random));
        event
    }

    fn digest(&self) -> Bytes32 {
        let Event { pubkey, created_at, kind, tags, content, .. } = self;
        let json = serde_json::to_vec(&(0, pubkey, created_at, kind, tags, content));
        crypto::digest(json.expect("it is plain data"))
    }

    /// Who claims to have written it, if it has this tag and its id is its digest.
    pub(crate) fn author(&self, tag: &str) -> Option<Bytes32> {
        let is_ours = self.kind == KIND && self.tags.iter().any(|own| own[..] == ["d", tag]);
        if !is_ours || crypto::from_hex(&self.id) != Some(self.digest()) {
            return None;
        }
        crypto::from_hex(&self.pubkey)
    }

    pub(crate) fn is_signed_by(&self, author: &Bytes32) -> bool {
        let parts = crypto::from_hex(&self.id).zip(crypto::from_hex(&self.sig));
        parts.is_some_and(|(id, signature)| crypto::verify(author, &id, &signature))
    }

    pub(crate) fn frame(&self) -> String {
        serde_json::to_string(&("EVENT", self)).expect("it is plain data")
    }
}

/// Asks for the events with a tag, by these authors if they are known.
pub(crate) fn subscribe(name: &str, tag: &str, authors: Option<[Bytes32; 2]>) -> String {
    let mut filter = json!({ "kinds": [KIND], "#d": [tag], "limit": MOST_STORED });
    if let Some(authors) = authors {
        filter["authors"] = json!(authors.map(|key| crypto::to_hex(&key)));
    }
    json!(["REQ", name, filter]).to_string()
}

pub(crate) fn unsubscribe(name: &str) -> String {
    json!(["CLOSE", name]).to_string()
}

fn trouble(reason: &str) -> Trouble {
    let reason = reason.to_lowercase();
    let known = REFUSALS.iter().find(|(_, words)| words.iter().any(|word| reason.contains(word)));
    known.map_or(Trouble::Refused, |&(trouble, _)| trouble)
}

impl Frame {
    /// `None` for whatever is malformed or of no use here.
    pub(crate) fn read(text: &str) -> Option<Frame> {
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let string = |index: usize| serde_json::from_str::<String>(parts.get(index)?.get()).ok();
        let name = string(1)?;
        let reason = |index| string(index).unwrap_or_default();
        Some(match &*string(0)? {
            "EVENT" => Frame::Event(name, serde_json::from_str(parts.get(2)?.get()).ok()?),
            "OK" if parts.get(2)?.get() == "true" => Frame::Ok(name, Ok(())),
            "OK" => Frame::Ok(name, Err(trouble(&reason(3)))),
            "EOSE" => Frame::CaughtUp(name),
            "CLOSED" => Frame::Closed(name, trouble(&reason(2))),
            _ => return None,
        })
    }
}
