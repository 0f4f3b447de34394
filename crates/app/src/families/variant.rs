//! What has a card in the picker and a course in Learn.

use mancala_rules::{GameId, Rules};

use super::{GameData, kalah};
use crate::t;

static SPINOFFS: &[Spinoff] = &[kalah::AVALANCHE];

/// One of a game's well-known sets of house rules, which people know as a game in its own right.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Spinoff {
    /// Stands where a game's id would: in messages, lessons, progress and the ids of puzzles.
    pub(super) id: &'static str,
    pub(super) game: GameId,
    /// The set's stored name.
    pub(super) set: &'static str,
    pub(super) aliases: &'static [&'static str],
}

/// A game by its usual rules, or by house rules that are a game in their own right, as Avalanche is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    game: GameId,
    spinoff: Option<&'static Spinoff>,
}

impl From<GameId> for Variant {
    fn from(game: GameId) -> Variant {
        Variant { game, spinoff: None }
    }
}

impl Variant {
    /// Every game, each followed by its spin-offs.
    pub fn all() -> impl Iterator<Item = Variant> {
        GameId::ALL.iter().flat_map(|&game| {
            let spinoffs = SPINOFFS.iter().filter(move |spinoff| spinoff.game == game).map(Some);
            [None].into_iter().chain(spinoffs).map(move |spinoff| Variant { game, spinoff })
        })
    }

    /// The one with exactly these rules, or else their game.
    pub fn of(rules: &Rules) -> Variant {
        let mut relatives = Variant::all().filter(|variant| variant.game == rules.game());
        relatives.find(|variant| variant.rules() == *rules).unwrap_or(rules.game().into())
    }

    /// The one with this [`id`](Variant::id).
    pub(crate) fn named(id: &str) -> Option<Variant> {
        Variant::all().find(|variant| variant.id() == id)
    }

    /// The game's id, or the spin-off's own. It never changes.
    pub fn id(self) -> &'static str {
        self.spinoff.map_or(self.game.name(), |spinoff| spinoff.id)
    }

    /// Its name on its own. In a sentence, `$game` is its id.
    pub fn name(self) -> String {
        t!(format!("game-{}", self.id()))
    }

    /// The game whose board it is played on.
    pub fn game(self) -> GameId {
        self.game
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let mut sets = GameData::of(self.game).well_known();
        let set = self.rules_name().and_then(|own| sets.find(|&(_, name, _)| name == own));
        set.map_or(Rules::new(self.game), |(.., rules)| rules)
    }

    /// The name that a game by its rules is stored with, unless they are the usual ones.
    pub(crate) fn rules_name(self) -> Option<&'static str> {
        self.spinoff.map(|spinoff| spinoff.set)
    }

    pub(crate) fn aliases(self) -> &'static [&'static str] {
        self.spinoff.map_or(GameData::of(self.game).aliases, |spinoff| spinoff.aliases)
    }
}
