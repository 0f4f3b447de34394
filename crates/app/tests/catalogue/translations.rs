//! Holds every translation against the English.

use std::collections::BTreeSet;

use mancala_app::text::{self, Value};
use mancala_rules::GameId;

use crate::messages::Catalogue;
use crate::{GRAMMAR, assert_none, source};

const COUNTS: [u8; 6] = [0, 1, 2, 5, 11, 21];
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn languages() -> BTreeSet<String> {
    let files = source::files("app/locales", "ftl");
    let tags = files.iter().filter_map(|path| path.parent()?.file_name()?.to_str());
    let tags: BTreeSet<_> = tags.filter(|tag| *tag != text::ENGLISH).map(String::from).collect();
    assert!(tags.contains("kk"), "the translations were not found");
    tags
}

/// The ids that the code can ask for. Each language has its own grammar.
fn asked(catalogue: &Catalogue) -> BTreeSet<&String> {
    catalogue.ids().filter(|id| catalogue.file_of(id) != Some(GRAMMAR)).collect()
}

/// Gathers the faults that `check` finds with each text in each language, given the English.
fn assert_each(check: fn(&str, &Catalogue, &Catalogue) -> Option<String>) {
    let (english, mut faults) = (Catalogue::english(), Vec::new());
    for tag in languages() {
        let own = Catalogue::of(&tag);
        for id in asked(&english).union(&asked(&own)) {
            faults.extend(check(id, &own, &english).map(|fault| format!("{tag}: {id} {fault}")));
        }
    }
    assert_none(faults);
}

#[test]
fn every_language_has_every_message_in_the_same_file() {
    assert_each(|id, own, english| {
        let (found, due) = (own.file_of(id), english.file_of(id));
        (found != due).then(|| format!("is in {found:?}, and in English in {due:?}"))
    });
}

#[test]
fn every_translation_shows_the_same_variables_and_selects_on_no_other() {
    assert_each(|id, own, english| {
        let is_same = own.shown(id) == english.shown(id)
            && own.variables(id).is_subset(&english.variables(id));
        let (found, due) = (own.variables(id), english.variables(id));
        (!is_same).then(|| format!("has {found:?}, and in English {due:?}"))
    });
}

#[test]
fn every_rule_has_the_same_cases_in_every_language() {
    assert_each(|id, own, english| {
        // Players, games and numbers call for other forms in each language. An option does not.
        let cases = |catalogue: &Catalogue| {
            let mut keys = catalogue.keys(id);
            keys.retain(|(variable, key)| {
                let is_grammar = ["person", "rival", "game"].contains(&&**variable);
                !is_grammar && !PLURAL_CATEGORIES.contains(&&**key)
            });
            keys
        };
        let (found, due) = (cases(own), cases(english));
        let is_rule = id.starts_with("rule") || id.starts_with("ask-");
        (is_rule && found != due).then(|| format!("has {found:?}, and in English {due:?}"))
    });
}

#[test]
fn every_phrase_that_names_a_game_knows_them_all() {
    let mut faults = Vec::new();
    for tag in languages() {
        let own = Catalogue::of(&tag);
        // Such a phrase shows the id of a game for which it has no case.
        let phrases = own.ids().filter(|id| own.file_of(id) == Some(GRAMMAR));
        let naming: Vec<_> = phrases.filter(|id| own.shown(id).contains("game")).collect();
        assert!(!naming.is_empty(), "{tag} has no phrase that names a game");
        for id in naming {
            let cases = own.keys(id);
            let is_missing = |game: &&GameId| !cases.contains(&("game".into(), game.name().into()));
            let missing = GameId::ALL.iter().filter(is_missing);
            faults.extend(missing.map(|game| format!("{tag}: {id} has no case for {game}")));
        }
    }
    assert_none(faults);
}

#[test]
fn no_sentence_is_left_in_english() {
    assert_each(|id, own, english| {
        let is_sentence =
            english.words(id).split_whitespace().count() > 3 && !id.starts_with("game-");
        let has_letters = english.words(id).contains(char::is_lowercase);
        (is_sentence && has_letters && own.words(id) == english.words(id))
            .then(|| "is the same as in English".to_owned())
    });
}

#[test]
fn every_message_formats_with_any_count() {
    let (english, mut faults) = (Catalogue::english(), Vec::new());
    for tag in languages() {
        for path in source::files(&format!("app/locales/{tag}"), "ftl") {
            text::install(&tag, std::fs::read_to_string(path).unwrap());
        }
        text::choose(&tag);
        assert!(mancala_app::t!("boot-game").parse::<GameId>().is_ok(), "{tag}");
        for id in asked(&english) {
            let names = english.variables(id);
            let counts = if names.is_empty() { &COUNTS[..1] } else { &COUNTS };
            for &count in counts {
                let values: Vec<_> =
                    names.iter().map(|name| (&**name, Value::from(count))).collect();
                let Some(formatted) = text::translation(id, &values) else {
                    faults.push(format!("{tag}: {id} fails with {count}"));
                    continue;
                };
                // The number that English spells out must not be fixed in a plural form.
                let digits = count.to_string();
                text::choose(text::ENGLISH);
                let is_due = count > 2 && text::message(id, &values).contains(&digits);
                text::choose(&tag);
                if is_due && !names.is_empty() && !formatted.contains(&digits) {
                    faults.push(format!("{tag}: {id} loses the number {count}: {formatted}"));
                }
            }
        }
    }
    assert_none(faults);
}
