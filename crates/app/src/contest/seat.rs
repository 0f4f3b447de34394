//! Who plays each side.

use mancala_records::{Details, Opponent, Save};
use mancala_rules::Side;

use crate::ladder::Bot;
use crate::words::Who;

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// A person at this device.
    Here,
    Engine(Bot),
    /// A person at another device.
    Remote,
}

impl Seat {
    /// The seat across from the device's owner.
    pub(crate) fn facing(opponent: Opponent) -> Seat {
        match opponent {
            Opponent::Human => Seat::Here,
            Opponent::Level(_) | Opponent::Rung(_) => {
                Seat::Engine(Bot::of(opponent).unwrap_or(Bot::TOP))
            }
            Opponent::Friend | Opponent::Online => Seat::Remote,
            _ => unreachable!("links and saves refuse the opponents that have no seat here"),
        }
    }

    pub(crate) fn of(save: &Save, side: Side) -> Seat {
        if side == save.side && !is_watched(save.details()) {
            Seat::Here
        } else {
            Seat::facing(save.opponent)
        }
    }

    pub(crate) fn bot(self) -> Option<Bot> {
        match self {
            Seat::Engine(bot) => Some(bot),
            Seat::Here | Seat::Remote => None,
        }
    }

    /// What the device's owner and the player in this seat are called, if they have no names.
    pub(crate) fn unnamed(self) -> [Who; 2] {
        match self {
            Seat::Here => [Who::PlayerOne, Who::PlayerTwo],
            Seat::Engine(bot) => [Who::You, bot.character().map_or(Who::Computer, Who::Character)],
            Seat::Remote => [Who::You, Who::Friend],
        }
    }
}

/// It is an online game between two other people.
fn is_watched(details: &Details) -> bool {
    details.online.is_some_and(|online| online.watching)
}

/// What South's player and North's are called.
pub(crate) fn players(save: &Save, details: &Details) -> [Who; 2] {
    let recorded = (details.imported || is_watched(details))
        .then(|| Who::of_record(&save.tags).unwrap_or_else(|| Side::ALL.map(Who::Side)));
    Side::ALL.map(|side| {
        let is_person = Seat::of(save, side).bot().is_none();
        let name = details.names[side].as_deref().filter(|_| is_person).map(Who::named);
        match (name.filter(|name| *name != Who::named("")), &recorded) {
            (Some(name), _) => name,
            (None, Some(recorded)) => recorded[side].clone(),
            (None, None) => {
                Seat::facing(save.opponent).unnamed()[usize::from(side != save.side)].clone()
            }
        }
    })
}
