//! Holds the catalogue and the code together: every message that the code can ask for exists, gets
//! the variables it needs, and no other message is there.

mod computed;
mod messages;
mod source;
mod translations;

use std::collections::BTreeSet;

use mancala_app::ladder::Character;
use mancala_app::words::{Names, Who, game_name};
use mancala_app::{about, t};
use mancala_engine::Level;
use mancala_rules::{GameId, Side};
use messages::Catalogue;
use source::{Call, Source};

/// The file of phrases that only other messages use.
const GRAMMAR: &str = "grammar.ftl";
/// Strings that look like ids, such as CSS classes.
const NOT_IDS: &[&str] = &["key-move", "set-up"];

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = BTreeSet::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

/// Whether a call shows that it can ask for this id.
fn asks_for(call: &Call, id: &String) -> bool {
    call.ids.contains(id) || call.patterns.iter().any(|pattern| source::fits(pattern, id))
}

/// The computed ids, and every string of the source that is an id.
fn known_ids(catalogue: &Catalogue, source: &Source) -> Vec<String> {
    let strings = source.strings.iter().map(|(_, text)| text.clone());
    let strings = strings.filter(|text| catalogue.file_of(text).is_some_and(|it| it != GRAMMAR));
    computed::required().into_iter().chain(computed::optional(catalogue)).chain(strings).collect()
}

#[test]
fn every_message_that_the_code_can_ask_for_exists() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    assert!(source.calls.len() > 200, "only {} calls were found", source.calls.len());
    let written = source.calls.iter().flat_map(|call| call.ids.clone());
    // An id that is handed on is known by its look: it begins as others do.
    let handed_on = source.strings.iter().filter(|(file, text)| {
        source.open_calls().any(|call| call.file == *file)
            && catalogue.has_relatives(text)
            && !NOT_IDS.contains(&&**text)
    });
    let all = written.chain(handed_on.map(|(_, id)| id.clone())).chain(computed::required());
    assert_none(all.filter(|id| !catalogue.has(id)).map(|id| format!("{id} is missing")));
}

#[test]
fn every_computed_id_is_listed() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    let known = known_ids(&catalogue, source);
    let patterns = source.calls.iter().flat_map(|call| &call.patterns);
    let unlisted = patterns.filter(|pattern| !known.iter().any(|id| source::fits(pattern, id)));
    assert_none(unlisted.map(|pattern| format!("list the ids of {pattern} in computed.rs")));
}

#[test]
fn every_message_gets_the_variables_it_needs() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    let mut faults = Vec::new();
    for call in &source.calls {
        for id in call.ids.iter().filter(|id| !call.gives(&catalogue.variables(id))) {
            faults.push(format!("{}: {id} needs {:?}", call.file, catalogue.variables(id)));
        }
    }
    // Any other id must suit one of the calls that it can reach.
    let known = known_ids(&catalogue, source);
    for id in &known {
        let files = source.strings.iter().filter(|(_, text)| text == id).map(|(file, _)| file);
        let asking = source.calls.iter().filter(|call| asks_for(call, id));
        let mut calls = asking.chain(files.flat_map(|file| source.handing_on_nearby(file)));
        let needed = catalogue.variables(id);
        let given = computed::variables(id);
        if !needed.is_subset(&given) && !calls.any(|call| call.gives(&needed)) {
            faults.push(format!("no call gives {id} its {needed:?}"));
        }
    }
    assert_none(faults);
}

#[test]
fn no_variable_is_given_in_vain() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    let mut faults = Vec::new();
    for call in source.calls.iter().filter(|call| !call.ids.is_empty() && call.patterns.is_empty())
    {
        let used: BTreeSet<_> = call.ids.iter().flat_map(|id| catalogue.variables(id)).collect();
        for unused in call.variables.difference(&used) {
            faults.push(format!("{}: {:?} has no use for ${unused}", call.file, call.ids));
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_and_attribute_is_used() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    let asked = known_ids(&catalogue, source);
    let used: BTreeSet<_> = asked.iter().flat_map(|id| catalogue.reached_from(id)).collect();
    // The build writes the `boot-` messages into the page.
    let unused = catalogue.ids().filter(|id| !used.contains(*id) && !id.starts_with("boot-"));
    assert_none(unused.map(|id| format!("{id} is never used")));
}

#[test]
fn the_code_never_asks_for_a_phrase_of_the_grammar() {
    let (catalogue, source) = (Catalogue::english(), Source::read());
    let asked = source.calls.iter().flat_map(|call| &call.ids);
    let phrases = asked.filter(|id| catalogue.file_of(id) == Some(GRAMMAR));
    assert_none(phrases.map(|id| format!("a translation need not have {id}")));
}

#[test]
fn sentences_name_every_game_its_pieces_and_every_player() {
    for &game in GameId::ALL {
        let name = game_name(game);
        assert_eq!(t!("rules-title", game = game.name()), format!("How to play {name}"));
        let names = Names::new(game, [Who::You, Who::Computer]);
        let label = about!(names, Side::South, "store", count = 2, mandarins = 0);
        assert!(!label.ends_with("pieces"), "grammar.ftl has no word for the pieces of {game}");
    }
    for who in Who::UNNAMED {
        let names = Names::new(GameId::Oware, [who.clone(), who.clone()]);
        let word = who.name().to_lowercase();
        let score = about!(names, Side::South, "score", count = 0, rival_count = 0);
        assert_eq!(score.to_lowercase().matches(&word).count(), 2, "{score}");
        for id in ["status-turn", "not-your-turn", "remark-pass"] {
            let told = names.about(Side::South, id, &[]);
            assert!(!word.is_empty() && told.to_lowercase().contains(&word), "{told}");
        }
    }
}

#[test]
fn every_opponent_has_its_own_name_and_description() {
    let levels = Level::ALL[..5].iter().map(|level| level.number());
    let levels =
        levels.map(|level| [t!("level.named", level = level), t!("level.about", level = level)]);
    let texts = Character::ALL.map(|it| [it.name(), it.about()]).into_iter().chain(levels);
    let texts: Vec<_> = texts.flatten().collect();
    let names = texts.iter().filter_map(|text| text.rsplit(", ").next());
    assert_eq!(BTreeSet::from_iter(names).len(), texts.len(), "{texts:?}");
}

/// These enums carry texts, so they have no list. Their variants are read from their source.
#[test]
fn every_refusal_fault_and_event_is_put_into_words() {
    let words = source::text_of("app/src");
    let enums = [
        ("rules/src", &["BadPosition", "BadRules", "Event"][..]),
        ("records/src", &["BadFile", "BadLink", "Problem"]),
    ];
    let mut faults = Vec::new();
    for (folder, names) in enums {
        let declared = source::text_of(folder);
        for name in names {
            // The board names every event in order to move the stones.
            let words = if *name == "Event" { &source::text_of("app/src/words") } else { &words };
            let variants = source::variants(&declared, name);
            assert!(variants.len() > 1, "{name} was not found");
            let paths = variants.iter().map(|variant| format!("{name}::{variant}"));
            faults.extend(paths.filter(|path| !words.contains(path)));
        }
    }
    assert_none(faults.into_iter().map(|path| format!("{path} has no words")));
}
