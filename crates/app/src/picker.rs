//! The games in their groups, and finding one by any of its names, or by where it is played.

use mancala_rules::GameId;

use crate::families::{GameData, Group, Variant};
use crate::spelling::{latin, plain};
use crate::t;

/// The shortest query in which a typing slip is forgiven. A shorter one would match anything.
const SHORTEST_WITH_SLIP: usize = 3;
/// The same, for a query that is only the beginning of a name.
const SHORTEST_BEGINNING_WITH_SLIP: usize = 6;

/// Each group and its heading, the likeliest first.
const GROUPS: [(Group, &str); 4] = [
    (Group::Stores, "group-stores"),
    (Group::Counting, "group-counting"),
    (Group::Relays, "group-relays"),
    (Group::FourRows, "group-four-rows"),
];

/// Some of the picker's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// What they have in common. What a search finds has no heading.
    pub heading: Option<String>,
    /// At least one.
    pub variants: Vec<Variant>,
}

/// How well a query fits a name, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is one or more whole words of the name.
    Whole,
    /// It is the beginning of some.
    Beginning,
    /// It would fit but for one letter that is wrong, missing, extra or out of order.
    Slip,
}

/// How hard a game is to learn, from 1 to 3.
pub fn difficulty(game: GameId) -> u8 {
    GameData::of(game).difficulty
}

/// Every game in its group or, once something is typed, what [`search`] finds.
pub fn sections(query: &str) -> Vec<Section> {
    if !words(query).is_empty() {
        let variants = search(query);
        if variants.is_empty() {
            return Vec::new();
        }
        return vec![Section { heading: None, variants }];
    }
    let section = |(group, id): (Group, &str)| Section {
        heading: Some(t!(id)),
        variants: Variant::all().filter(|it| GameData::of(it.game()).group == group).collect(),
    };
    GROUPS.map(section).into()
}

/// The games that go by a name or are played in a place, best first. Case, accents and spaces do
/// not matter, and a slip of one letter is forgiven unless the query is a name as it stands.
pub fn search(query: &str) -> Vec<Variant> {
    let mut found = fits(query, &["", ".names", ".home", ".countries"]);
    if found.iter().any(|&(fit, _)| fit == Fit::Whole) {
        found.retain(|&(fit, _)| fit != Fit::Slip);
    }
    let with = |wanted| found.iter().filter(move |found| found.0 == wanted).map(|found| found.1);
    [Fit::Whole, Fit::Beginning, Fit::Slip].into_iter().flat_map(with).collect()
}

/// The games that have a name beginning so. Places and slips are left out, for a search in which
/// the word may as well be a person's name: Ben is not Benin, and Mari is not Wari.
pub(crate) fn called(word: &str) -> Vec<GameId> {
    let found = fits(word, &["", ".names"]).into_iter();
    // A spin-off's name does not stand for every game on its board.
    let games = found.filter(|&(fit, variant)| fit != Fit::Slip && variant.rules_name().is_none());
    games.map(|(_, variant)| variant.game()).collect()
}

/// Each game that a query fits, by its aliases or these parts of its message.
fn fits(query: &str, parts: &[&str]) -> Vec<(Fit, Variant)> {
    let typed = words(query).concat();
    let spellings = [latin(&typed), typed];
    let best = |variant: Variant| {
        let game = variant.id();
        let mut texts: Vec<String> =
            parts.iter().map(|part| t!(format!("game-{game}{part}"))).collect();
        texts.extend(variant.aliases().iter().map(|&alias| alias.to_owned()));
        let names = texts.iter().flat_map(|text| text.split([',', '،']));
        let phrases = names.flat_map(phrases);
        let fits = phrases.flat_map(|phrase| spellings.each_ref().map(|query| fit(query, &phrase)));
        Some((fits.flatten().min()?, variant))
    };
    Variant::all().filter_map(best).collect()
}

fn fit(query: &str, phrase: &str) -> Option<Fit> {
    if let Some(rest) = phrase.strip_prefix(query) {
        return Some(if rest.is_empty() { Fit::Whole } else { Fit::Beginning });
    }
    let length = query.chars().count();
    if length > phrase.chars().count() + 1 {
        return None;
    }
    let is_near = |text: &str| strsim::osa_distance(query, text) <= 1;
    let mut beginnings = phrase.char_indices().map(|(end, _)| &phrase[..end]);
    let slipped = (length >= SHORTEST_WITH_SLIP && is_near(phrase))
        || (length >= SHORTEST_BEGINNING_WITH_SLIP && beginnings.any(is_near));
    slipped.then_some(Fit::Slip)
}

/// Every run of a name's words, without the spaces.
fn phrases(name: &str) -> Vec<String> {
    let words = words(name);
    (1..=words.len()).flat_map(|length| words.windows(length).map(<[String]>::concat)).collect()
}

fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’‘ʼ‐–".contains(c);
    plain(text).split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
