//! What the app knows of each game beyond its rules, as plain data, in one file a family.

mod bao;
mod kalah;
pub(crate) mod look;
mod namnam;
mod omweso;
mod oware;
mod sungka;
#[cfg(test)]
mod tests;
mod toguz;

use look::Look;
use mancala_rules::{GameId, Rules, Setting};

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
];

/// One game's table.
pub(crate) struct GameData {
    game: GameId,
    /// The names of the game and its close kin that search finds, whatever the page's language.
    pub(crate) aliases: &'static [&'static str],
    /// How hard it is to learn, from 1 to 3.
    pub(crate) difficulty: u8,
    pub(crate) look: Look,
    /// The engine has a solver for its usual rules, so a review is given less time.
    pub(crate) is_solved_quickly: bool,
    /// The rules page: each section's message, less `rules-`, and its picture. The aim is first.
    pub(crate) sections: &'static [(&'static str, Option<Example>)],
    /// One example for each setting, in several lists so that relatives can share one.
    examples: &'static [Examples],
    sets: &'static [WellKnown],
    /// Its family's lessons, each of which names the games that it is for.
    pub(crate) lessons: &'static str,
    pub(crate) puzzles: &'static str,
}

/// A position, as the pairs of a link, and the move to show in it. South is "you".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Example(pub(crate) &'static str, pub(crate) &'static str);

type Examples = &'static [(Setting, Example)];

/// The first move of a random start.
const DEALT: Example = Example("deal=7", "A");

/// A set of house rules that many people play.
pub(crate) struct WellKnown {
    pub(crate) message: &'static str,
    /// What saves and links know it by, in every language and release.
    pub(crate) name: &'static str,
    options: &'static [(&'static str, &'static str)],
}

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

    /// Each well-known set with its rules.
    pub(crate) fn well_known(&self) -> impl Iterator<Item = (&WellKnown, Rules)> {
        let rules = |set: &WellKnown| Rules::with(self.game, set.options.iter().copied()).ok();
        self.sets.iter().filter_map(move |set| Some((set, rules(set)?)))
    }
}
