//! A game's rules in plain words, rewritten to match its house rules.

mod picture;

use mancala_rules::{GameId, Rules, Setting};
pub use picture::Picture;

use crate::families::{Example, GameData, Variant};
use crate::house_rules::{answered, changes, has_house_rules};
use crate::t;
use crate::text::{Value, attributes, message};

/// One subject of a rules page.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// What it is about.
    pub heading: String,
    /// At least one.
    pub paragraphs: Vec<Paragraph>,
    /// An example, played by these very rules.
    pub picture: Option<Picture>,
}

/// A sentence or three.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    /// The words.
    pub text: String,
    /// The game's usual rules would put it differently, or not at all.
    pub house_rule: bool,
}

/// The page for these rules. Someone who knows the game finds what differs at its top.
pub fn page(rules: &Rules) -> Vec<Section> {
    let chosen = variables(rules);
    let usual = variables(&Variant::of(rules).rules());
    let section = |&(id, example): &(&str, Option<Example>)| {
        // Only the section on rounds goes on to lay out the next one.
        let one_round = (answered(rules, Setting::Rounds, "false"))
            .or_else(|| answered(rules, Setting::Sets, "1"))
            .filter(|_| !id.ends_with("rounds"));
        let id = format!("rules-{id}");
        let paragraphs: Vec<_> = (attributes(&id, &chosen).into_iter())
            .zip(attributes(&id, &usual))
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, usual)| Paragraph { house_rule: text != usual, text })
            .collect();
        (!paragraphs.is_empty()).then(|| Section {
            heading: message(&id, &[]),
            paragraphs,
            picture: example.and_then(|example| Picture::of(example, &one_round.unwrap_or(*rules))),
        })
    };
    let sections = GameData::of(rules.game()).sections.iter().filter_map(section);
    summary(rules).into_iter().chain(sections).collect()
}

fn summary(rules: &Rules) -> Option<Section> {
    let paragraphs: Vec<_> =
        changes(rules).map(|text| Paragraph { text, house_rule: false }).collect();
    let section = Section { heading: t!("rules-differences"), paragraphs, picture: None };
    has_house_rules(rules).then_some(section)
}

/// What a game is played for, in a sentence.
pub(crate) fn aim(game: GameId) -> String {
    t!(format!("rules-{}.aim", GameData::of(game).sections[0].0))
}

fn variables(rules: &Rules) -> Vec<(&'static str, Value<'static>)> {
    let options = rules.game().settings().iter().map(|&s| (s.name(), rules.value(s)));
    (options.chain([("game", rules.game().name())]))
        .map(|(name, value)| (name, Value::try_number(value)))
        .collect()
}
