//! An online game at the board. The protocol judges it: what the player does is sent there, and the
//! contest follows what is reported. Only a move is shown before that.

mod follow;
mod show;

use mancala_online::{Role, Standing};
use mancala_rules::Turn;

use super::Play;
use crate::t;

/// What the protocol has said of the contest.
#[derive(Debug, Default)]
pub(super) struct Connection {
    /// The contest is online, and the protocol and its texts are here.
    is_loaded: bool,
    standing: Option<Box<Standing>>,
    /// The device lacks the game's keys.
    is_lost: bool,
    /// The player has typed a name that the friend has yet to be told.
    has_new_name: bool,
    reaction: Option<(u32, String)>,
    /// The player has been told that the relays are failing, and not yet that they work again.
    has_told_of_trouble: bool,
}

impl Connection {
    pub(super) fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// This device has a seat.
    pub(super) fn is_playing(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.role == Role::Player)
    }
}

impl Play {
    /// Notes that the protocol is here. True if the contest is online and this is news to it.
    pub(crate) fn note_protocol_loaded(&mut self) -> bool {
        let is_new = self.contest.is_online() && !self.connection.is_loaded;
        if is_new {
            self.connection.is_loaded = true;
        }
        is_new
    }

    pub(crate) fn is_online_loaded(&self) -> bool {
        self.connection.is_loaded
    }

    pub(crate) fn standing(&self) -> Option<&Standing> {
        self.connection.standing.as_deref()
    }

    /// The fragment of a link that carries the whole game to the friend without a relay.
    pub(crate) fn turn_link(&self) -> Option<String> {
        self.standing().filter(|_| self.connection.is_playing()).map(|it| it.turn_link.clone())
    }

    /// The move that is due is a secret choice, which stays off the board until both are revealed.
    pub(super) fn is_secret_online(&self) -> bool {
        self.connection.is_playing() && self.is_at_latest() && self.table.turn() == Some(Turn::Both)
    }

    /// What to say in place of the usual status.
    pub(super) fn online_status(&self) -> Option<String> {
        if self.connection.is_loaded {
            return self.status_from_protocol();
        }
        (self.contest.is_online() && !self.contest.is_over()).then(|| t!("online-loading"))
    }
}
