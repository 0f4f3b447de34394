//! Both players' logs, which are the whole state of a series and the whole of a message.
//!
//! A log only grows, and only its owner can sign it. Two copies become one by taking the longer
//! log of each player, so the order in which messages come, and how often, makes no difference.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::act::Entry;
use crate::crypto::{self, Bytes32, SeatKey};
use crate::invitation::{Invitation, VERSION};

/// A player: the index of their log. The other is `1 - player`.
pub(crate) type Player = usize;
pub(crate) const HOST: Player = 0;
pub(crate) const GUEST: Player = 1;

/// The most bytes in a log: some ten thousand moves.
pub(crate) const MOST_BYTES: usize = 150_000;

/// What one player has done. An empty one has no signature.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub(crate) owner: Bytes32,
    pub(crate) entries: Vec<Entry>,
    signature: Option<[u8; 64]>,
}

/// The host's log and the guest's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Logs(pub(crate) [Log; 2]);

/// Logs as they are sent and stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct Message {
    version: u8,
    /// The guest's public key.
    guest: String,
    logs: [String; 2],
    signatures: [String; 2],
}

/// What two copies come to.
pub(crate) struct Union {
    pub(crate) logs: Logs,
    /// For each player whose two logs part ways, how many entries they share.
    pub(crate) forks: [Option<usize>; 2],
}

pub(crate) fn spell(entries: &[Entry]) -> String {
    let mut text = String::new();
    for entry in entries {
        let space = if text.is_empty() { "" } else { " " };
        write!(text, "{space}{entry}").expect("a string takes any text");
    }
    text
}

impl Log {
    /// How many of the other player's entries it builds on.
    pub(crate) fn seen(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.seen)
    }

    /// How many entries it has in common with another.
    pub(crate) fn shared(&self, other: &Log) -> usize {
        let pairs = self.entries.iter().zip(&other.entries);
        pairs.take_while(|(own, theirs)| self.owner == other.owner && own == theirs).count()
    }

    fn read(owner: Bytes32, text: &str, signature: &str) -> Option<Log> {
        let words = (text.len() <= MOST_BYTES).then(|| text.split_terminator(' '))?;
        let entries: Vec<Entry> = words.map(Entry::read).collect::<Option<_>>()?;
        let signature = crypto::from_base64(signature).filter(|_| !entries.is_empty());
        let is_sound = entries.is_sorted_by_key(|entry| entry.seen) && spell(&entries) == text;
        is_sound.then_some(Log { owner, entries, signature })
    }
}

impl Logs {
    pub(crate) fn new(invitation: &Invitation) -> Logs {
        Logs([Log { owner: invitation.host, ..Log::default() }, Log::default()])
    }

    /// Reads a message's logs. Their signatures are yet to be checked.
    pub(crate) fn read(message: &Message, invitation: &Invitation) -> Result<Logs, Fault> {
        let owners = [invitation.host, crypto::from_base64(&message.guest).unwrap_or_default()];
        let read = |it: Player| Log::read(owners[it], &message.logs[it], &message.signatures[it]);
        match (read(HOST), read(GUEST)) {
            (Some(host), Some(guest))
                if host.seen() <= guest.entries.len() && guest.seen() <= host.entries.len() =>
            {
                Ok(Logs([host, guest]))
            }
            _ => Err(Fault::Damaged),
        }
    }

    pub(crate) fn message(&self) -> Message {
        let signature =
            |log: &Log| log.signature.map_or(String::new(), |it| crypto::to_base64(&it));
        Message {
            version: VERSION,
            guest: self.guest().map_or(String::new(), |key| crypto::to_base64(key)),
            logs: self.0.each_ref().map(|log| spell(&log.entries)),
            signatures: self.0.each_ref().map(signature),
        }
    }

    /// The key of whoever has joined.
    pub(crate) fn guest(&self) -> Option<&Bytes32> {
        (!self.0[GUEST].entries.is_empty()).then_some(&self.0[GUEST].owner)
    }

    /// The host has built on the guest's log, which gives that guest the seat for good.
    pub(crate) fn is_seated(&self) -> bool {
        self.0[HOST].seen() > 0
    }

    /// What a player signs: their log, and as much of the other's as it builds on.
    fn digest(&self, player: Player, invitation: &Invitation) -> Bytes32 {
        let (own, other) = (&self.0[player], &self.0[1 - player]);
        let owner = if own.seen() > 0 { crypto::to_base64(&other.owner) } else { String::new() };
        let (entries, seen) = (spell(&own.entries), spell(&other.entries[..own.seen()]));
        crypto::digest(format!(
            "mancala 1 log\n{}\n{player}\n{entries}\n{owner}\n{seen}",
            invitation.tag
        ))
    }

    pub(crate) fn sign(
        &mut self,
        player: Player,
        invitation: &Invitation,
        seat: &SeatKey,
        random: &Bytes32,
    ) {
        self.0[player].signature = Some(seat.sign(&self.digest(player, invitation), random));
    }

    /// Whether every log that has an entry which is not `known` is signed by its owner.
    pub(crate) fn are_signed(&self, known: &Logs, invitation: &Invitation) -> bool {
        self.0.iter().enumerate().all(|(player, log)| {
            let is_own = |it| crypto::verify(&log.owner, &self.digest(player, invitation), &it);
            log.shared(&known.0[player]) == log.entries.len() || log.signature.is_some_and(is_own)
        })
    }

    /// Adds what is new in another copy. Where two logs of a player part ways, the one stands that
    /// the other player has built on, and until then this copy's.
    pub(crate) fn union(&self, other: &Logs) -> Union {
        let forks = [HOST, GUEST].map(|player| {
            let (own, theirs) = (&self.0[player], &other.0[player]);
            Some(own.shared(theirs)).filter(|&it| it < own.entries.len().min(theirs.entries.len()))
        });
        let builds_on_fork = |logs: &Logs, player: Player| {
            forks[player].is_some_and(|shared| logs.0[1 - player].seen() > shared)
        };
        let is_better = [HOST, GUEST].map(|player| match forks[player] {
            Some(_) => builds_on_fork(other, player) && !builds_on_fork(self, player),
            None => other.0[player].entries.len() > self.0[player].entries.len(),
        });
        let logs = [HOST, GUEST].map(|player| {
            let has_footing = is_better[1 - player] || !builds_on_fork(other, 1 - player);
            if is_better[player] && has_footing { &other.0[player] } else { &self.0[player] }
                .clone()
        });
        Union { logs: Logs(logs), forks }
    }

    /// The message, encrypted, as events and links carry it.
    pub(crate) fn encrypt(&self, invitation: &Invitation, random: &Bytes32) -> String {
        let json = serde_json::to_vec(&self.message()).expect("it is plain data");
        crypto::to_base64(&crypto::encrypt(&invitation.key, random, &json))
    }

    pub(crate) fn decrypt(content: &str, invitation: &Invitation) -> Result<Logs, Fault> {
        let bytes =
            (content.len() <= 3 * MOST_BYTES).then(|| crypto::from_base64::<Vec<u8>>(content));
        let json = bytes.flatten().and_then(|bytes| crypto::decrypt(&invitation.key, &bytes));
        Logs::read(&read_versioned(&json.ok_or(Fault::Damaged)?)?, invitation)
    }
}

/// Reads JSON that has a `version`, unless that is a later one.
pub(crate) fn read_versioned<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_slice(json) {
        Ok(Versioned { version }) if version > VERSION.into() => Err(Fault::Newer),
        _ => serde_json::from_slice(json).map_err(|_| Fault::Damaged),
    }
}
