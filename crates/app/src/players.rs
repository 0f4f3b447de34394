//! The people who use this device.

use serde::{Deserialize, Serialize};

use crate::contest::Seat;
use crate::context::Context;
use crate::storage::{Document, Documents};
use crate::text::clean;
use crate::words::Who;

/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;

/// The most names that are remembered.
const MOST_KNOWN: usize = 8;

/// The names that have been typed here.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Players {
    /// Who plays the near side of the next game, and the far side if that is a person here.
    seated: [String; 2],
    /// The latest first.
    known: Vec<String>,
}

impl Document for Players {
    const KEY: &'static str = "players";

    fn merge(&mut self, other: Players) {
        if self.seated.iter().all(String::is_empty) {
            self.seated = other.seated;
        }
        let new: Vec<_> = other.known.into_iter().filter(|it| !self.known.contains(it)).collect();
        self.known.extend(new);
    }

    fn among(documents: &mut Documents) -> &mut Players {
        &mut documents.players
    }
}

/// A typed name as it is kept; `None` if it is blank.
pub(crate) fn tidy(name: &str) -> Option<String> {
    let name: String = clean(name).trim().chars().take(LONGEST_NAME).collect();
    Some(name).filter(|name| !name.is_empty())
}

impl Players {
    /// The near player's name and the far one's. Two people cannot go by one name.
    pub(crate) fn seated(&self) -> [Option<String>; 2] {
        let [near, far] = [0, 1].map(|place| tidy(&self.seated[place]));
        let far = far.filter(|far| Some(far) != near.as_ref());
        [near, far]
    }

    /// The name of whoever plays the near side of the next game, or an empty one.
    pub(crate) fn near_name(cx: &Context) -> String {
        let [near, _] = cx.storage.documents().players.seated();
        near.unwrap_or_default()
    }

    /// Puts someone in the near place (0) or the far one (1).
    pub(crate) fn seat(place: usize, name: &str, cx: &mut Context) {
        let name = tidy(name).unwrap_or_default();
        cx.storage.change(|players: &mut Players| players.seated[place] = name);
    }

    /// Adds those who are seated to the names on offer.
    pub(crate) fn remember(cx: &mut Context) {
        for name in cx.storage.documents().players.seated().into_iter().flatten().rev() {
            cx.storage.change(|players: &mut Players| {
                players.known.retain(|known| *known != name);
                players.known.insert(0, name);
                players.known.truncate(MOST_KNOWN);
            });
        }
    }

    /// A field for each person at this device, given who sits across and the names in use.
    pub(crate) fn fields(&self, far_seat: Seat, names: &[Option<String>; 2]) -> Vec<NameField> {
        let is_free = |known: &&String| names.iter().flatten().all(|name| name != *known);
        let field = |(place, who): (usize, Who)| NameField {
            place,
            label: who.about("name-field"),
            name: names[place].clone().unwrap_or_default(),
            others: self.known.iter().filter(is_free).map(|name| clean(name)).collect(),
        };
        let here = if far_seat == Seat::Here { 2 } else { 1 };
        far_seat.unnamed().into_iter().take(here).enumerate().map(field).collect()
    }
}

/// Where a player's name is typed or picked.
#[derive(Clone, Debug, PartialEq)]
pub struct NameField {
    /// 0 for the near player, 1 for the far one.
    pub place: usize,
    /// Whose name it is.
    pub label: String,
    /// The name so far.
    pub name: String,
    /// Other people who have played here.
    pub others: Vec<String>,
}
