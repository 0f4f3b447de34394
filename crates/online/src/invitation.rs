//! What an invitation holds, and the names and keys that follow from it.

use mancala_records::Link;

use crate::Fault;
use crate::crypto::{self, Bytes32};

/// The version of invitations and messages.
pub(crate) const VERSION: u8 = 1;

const SECRET_BYTES: usize = 16;
const CHECK_BYTES: usize = 4;

/// Room for the terms of a game that begins after some hundred moves.
const MOST_CHARACTERS: usize = 8_000;

/// A secret, the host's public key, and the terms of the first game.
#[derive(Clone)]
pub(crate) struct Invitation {
    /// As it stands in a link.
    pub(crate) text: String,
    pub(crate) host: Bytes32,
    /// Its `side` is the host's.
    pub(crate) terms: Link,
    /// The `d` tag of its events.
    pub(crate) tag: String,
    /// What its messages are encrypted with.
    pub(crate) key: Bytes32,
}

impl Invitation {
    pub(crate) fn new(terms: &str, host: &Bytes32, random: &Bytes32) -> Result<Invitation, Fault> {
        let body = [&[VERSION], &random[..SECRET_BYTES], host, terms.as_bytes()].concat();
        let check = crypto::digest(&body);
        Invitation::read(&crypto::to_base64(&[&body, &check[..CHECK_BYTES]].concat()))
    }

    pub(crate) fn read(text: &str) -> Result<Invitation, Fault> {
        let bytes = (text.len() <= MOST_CHARACTERS).then(|| crypto::from_base64::<Vec<u8>>(text));
        let bytes = bytes.flatten().ok_or(Fault::Damaged)?;
        let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>().ok_or(Fault::Damaged)?;
        if !crypto::digest(body).starts_with(check) {
            return Err(Fault::Damaged);
        }
        let rest = body.strip_prefix(&[VERSION]).ok_or(Fault::Newer)?;
        let (secret, rest) = rest.split_at_checked(SECRET_BYTES).ok_or(Fault::Damaged)?;
        let (host, terms) = rest.split_first_chunk().ok_or(Fault::Damaged)?;
        // The check shows that the terms are as they were written, so only a later release knows them.
        let terms =
            str::from_utf8(terms).ok().and_then(|it| it.parse().ok()).ok_or(Fault::Newer)?;
        Ok(Invitation {
            text: text.to_owned(),
            host: *host,
            terms,
            tag: crypto::to_hex(&crypto::derive(secret, rest, "mancala 1 tag")),
            key: crypto::derive(secret, rest, "mancala 1 content"),
        })
    }

    /// What the room is called on the device. It gives nothing away.
    pub(crate) fn id(&self) -> &str {
        &self.tag[..20]
    }
}
