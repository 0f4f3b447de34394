//! A game's rules in plain words, rewritten to match its house rules.

use mancala_rules::{Family, GameId, Rules, Setting};

use crate::examples::*;
use crate::house_rules::{answered, changes};
use crate::picture::{Example, Picture};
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
    let (chosen, usual) = (variables(rules), variables(&Rules::new(rules.game())));
    let section = |&(id, example): &(&str, Option<Example>)| {
        // Only the section on rounds goes on to lay out the next one.
        let one_round =
            answered(rules, Setting::Rounds, "false").filter(|_| !id.ends_with("rounds"));
        let id = format!("rules-{id}");
        let paragraphs: Vec<_> = (attributes(&id, &chosen).into_iter())
            .zip(attributes(&id, &usual))
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, usual)| Paragraph { house_rule: text != usual, text })
            .collect();
        (!paragraphs.is_empty()).then(|| Section {
            heading: message(&id, &[]),
            paragraphs,
            picture: example.and_then(|example| example.picture(&one_round.unwrap_or(*rules))),
        })
    };
    summary(rules).into_iter().chain(contents(rules.game()).iter().filter_map(section)).collect()
}

fn summary(rules: &Rules) -> Option<Section> {
    let paragraphs: Vec<_> =
        changes(rules).map(|text| Paragraph { text, house_rule: false }).collect();
    let section = Section { heading: t!("rules-differences"), paragraphs, picture: None };
    (!section.paragraphs.is_empty()).then_some(section)
}

/// What a game is played for, in a sentence.
pub(crate) fn aim(game: GameId) -> String {
    t!(format!("rules-{}.aim", contents(game)[0].0))
}

fn variables(rules: &Rules) -> Vec<(&'static str, Value<'static>)> {
    let options = rules.game().settings().iter().map(|&s| (s.name(), rules.value(s)));
    (options.chain([("game", rules.game().name())]))
        .map(|(name, value)| (name, Value::try_number(value)))
        .collect()
}

/// Each section's message, and its example.
fn contents(game: GameId) -> &'static [(&'static str, Option<Example>)] {
    match game.family() {
        Family::Oware => &[
            ("oware-aim", None),
            ("oware-move", Some(OWARE_MOVE)),
            ("oware-capture", Some(OWARE_CAPTURE)),
            ("oware-end", None),
        ],
        Family::Sungka => &[
            ("sungka-aim", None),
            ("sungka-move", Some(SUNGKA_MOVE)),
            ("sungka-capture", Some(SUNGKA_CAPTURE)),
            ("sungka-start", None),
            ("sungka-end", None),
            ("sungka-rounds", Some(SUNGKA_ROUNDS)),
        ],
        Family::Toguz => &[
            ("toguz-aim", None),
            ("toguz-move", Some(TOGUZ_MOVE)),
            ("toguz-tuzdyk", Some(TOGUZ_TUZDYK)),
            ("toguz-end", None),
        ],
        Family::Namnam => &[
            ("namnam-aim", None),
            ("namnam-move", Some(NAMNAM_MOVE)),
            ("namnam-capture", Some(NAMNAM_CAPTURE)),
            ("namnam-end", None),
            ("namnam-rounds", Some(NAMNAM_ROUNDS)),
        ],
        Family::Bao if game == GameId::BaoKujifunza => &[
            ("kujifunza-aim", None),
            ("kujifunza-move", None),
            ("bao-capture", Some(BAO_CAPTURE)),
            ("bao-end", None),
        ],
        Family::Bao => &[
            ("bao-aim", None),
            ("bao-namua", None),
            ("bao-capture", Some(BAO_NAMUA)),
            ("bao-house", Some(BAO_HOUSE)),
            ("bao-mtaji", Some(BAO_CAPTURE)),
            ("bao-end", None),
        ],
        Family::Omweso => &[
            ("omweso-aim", None),
            ("omweso-move", Some(OMWESO_MOVE)),
            ("omweso-capture", Some(OMWESO_CAPTURE)),
            ("omweso-reverse", Some(OMWESO_REVERSE)),
            ("omweso-end", None),
            ("omweso-sources", None),
        ],
        _ => &[
            ("kalah-aim", None),
            ("kalah-move", Some(KALAH_MOVE)),
            ("kalah-capture", Some(KALAH_CAPTURE)),
            ("kalah-end", Some(KALAH_END)),
            ("kalah-rounds", Some(KALAH_ROUNDS)),
        ],
    }
}
