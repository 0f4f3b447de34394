//! The tables, held against the rules and the catalogue.

use mancala_rules::{GameId, Rules, StoreUse};

use super::look::Stores;
use super::{GAMES, Variant};
use crate::text;

#[test]
fn every_game_has_one_table() {
    assert_eq!(Vec::from_iter(GAMES.iter().map(|data| data.game)), GameId::ALL);
}

#[test]
fn every_setting_has_one_example() {
    for data in GAMES {
        let mut shown: Vec<_> = data.examples.concat().iter().map(|example| example.0).collect();
        let mut settings = data.game.settings().to_vec();
        shown.sort();
        settings.sort();
        assert_eq!(shown, settings, "{}", data.game);
    }
}

#[test]
fn every_section_and_set_has_its_words_and_every_set_changes_the_rules() {
    for data in GAMES {
        assert!(data.sections[0].0.ends_with("-aim"), "{}", data.game);
        for (id, _) in data.sections {
            assert!(text::has(&format!("rules-{id}")), "{id}");
        }
        assert_eq!(data.well_known().count(), data.sets.len(), "{}", data.game);
        for (message, _, rules) in data.well_known() {
            assert!(text::has(message) && rules != Rules::new(data.game), "{message}");
        }
    }
}

#[test]
fn a_board_has_the_stores_that_its_rules_use() {
    for data in GAMES {
        let (stores, game) = (data.look.stores, data.game);
        assert_eq!(stores == Stores::None, game.store_use() == StoreUse::Unused, "{game}");
        assert_eq!(matches!(stores, Stores::None | Stores::Trays), !game.stores_keep_score());
    }
}

/// A table may begin as a copy of a relative's, but must not stay one.
#[test]
fn no_game_has_the_board_or_names_of_another() {
    for (index, data) in GAMES.iter().enumerate() {
        assert!((1..=3).contains(&data.difficulty), "{}", data.game);
        for other in &GAMES[..index] {
            let pair = (data.game, other.game);
            assert!(data.look != other.look, "{pair:?}");
            assert!(!data.aliases.iter().any(|name| other.aliases.contains(name)), "{pair:?}");
        }
    }
}

#[test]
fn every_variant_is_known_by_its_id_and_by_its_rules() {
    for variant in Variant::all() {
        assert_eq!(Variant::named(variant.id()), Some(variant));
        assert_eq!(Variant::of(&variant.rules()), variant);
    }
}
