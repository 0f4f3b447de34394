//! What the app knows of each game beyond its rules, as plain data, in one file a family.

mod bao;
mod bestemshe;
mod kalah;
pub(crate) mod look;
mod mangala;
mod namnam;
mod oanquan;
mod omweso;
mod oware;
mod pallanguzhi;
mod sungka;
#[cfg(test)]
mod tests;
mod toguz;
mod variant;

use look::Look;
use mancala_rules::{GameId, Rules, Setting};
pub use variant::Variant;

/// One for each of [`GameId::ALL`], in that order.
static GAMES: &[GameData] = &[
    kalah::MANCALA,
    kalah::KALAH,
    oware::OWARE,
    oware::WARI,
    sungka::SUNGKA,
    sungka::CONGKAK,
    toguz::TOGUZ,
    namnam::NAMNAM,
    bao::BAO,
    bao::KUJIFUNZA,
    omweso::OMWESO,
    mangala::MANGALA,
    bestemshe::BESTEMSHE,
    pallanguzhi::PALLANGUZHI,
    oanquan::OANQUAN,
];

/// Games that play alike, and stand together in the picker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// The stores are sown.
    Stores,
    /// A move is one lap, and captures by the count that it makes.
    Counting,
    /// A move sows on, lap after lap, and the stores only keep captures.
    Relays,
    /// Each player sows round two rows of their own.
    FourRows,
}

/// One game's table.
pub(crate) struct GameData {
    game: GameId,
    /// The names of the game and its close kin that search finds, whatever the page's language.
    pub(crate) aliases: &'static [&'static str],
    pub(crate) group: Group,
    /// How hard it is to learn, from 1 to 3.
    pub(crate) difficulty: u8,
    pub(crate) look: Look,
    /// The engine has a solver for its usual rules, so a review is given less time.
    pub(crate) is_solved_quickly: bool,
    /// The rules page: each section's message, less `rules-`, and its picture. The aim is first.
    pub(crate) sections: &'static [(&'static str, Option<Example>)],
    /// One example for each setting, in several lists so that relatives can share one.
    examples: &'static [Examples],
    /// Well-known house rules: each set's message, the name that saves and links know it by in
    /// every language and release, and its options as in a link.
    sets: &'static [(&'static str, &'static str, &'static str)],
    /// Its family's lessons, each of which names the games that it is for.
    pub(crate) lessons: &'static str,
}

/// A position, as the pairs of a link, then a space and the move to show in it. A move alone is
/// played in the opening. South is "you".
pub(crate) type Example = &'static str;

type Examples = &'static [(Setting, Example)];

/// The first move of a random start.
const DEALT: Example = "deal=7 A";

impl GameData {
    pub(crate) fn of(game: GameId) -> &'static GameData {
        let found = GAMES.iter().find(|data| data.game == game);
        found.unwrap_or_else(|| panic!("{game} has no table in families/"))
    }

    /// A move that shows what a setting's values do differently.
    pub(crate) fn example(&self, setting: Setting) -> Option<Example> {
        let mut all = self.examples.iter().copied().flatten();
        all.find(|(shown, _)| *shown == setting).map(|&(_, example)| example)
    }

    /// Each well-known set's message, stored name and rules.
    pub(crate) fn well_known(&self) -> impl Iterator<Item = (&'static str, &'static str, Rules)> {
        self.sets.iter().filter_map(|&(message, name, options)| {
            let options = options.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            Some((message, name, Rules::with(self.game, options).ok()?))
        })
    }
}
