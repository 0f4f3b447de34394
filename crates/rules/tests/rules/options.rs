use mancala_rules::{BadRules, Game, GameId, Rules, Setting, Side, Start};

use crate::support::rules;

#[test]
fn rounds_give_the_leftovers_to_their_owner() {
    assert_eq!(rules("mancala rounds=true").value(Setting::Leftovers), "owner");
    let conflict = BadRules::Conflict { setting: Setting::Leftovers, other: Setting::Rounds };
    let asked = [("rounds", "true"), ("leftovers", "nobody")];
    assert_eq!(Rules::with(GameId::Mancala, asked), Err(conflict));
}

#[test]
fn an_option_without_effect_is_dropped() {
    assert_eq!(rules("kalah capture=none empty_capture=true"), rules("kalah capture=none"));
    assert_eq!(rules("namnam pits_to_win=10"), rules("namnam"));
    let endless = "oware repetitions=none";
    assert_eq!(rules(&format!("{endless} repeat_needs_both_rows=true")), rules(endless));
}

#[test]
fn unknown_and_repeated_options_are_refused() {
    let with = |options: &[_]| Rules::with(GameId::Oware, options.iter().copied()).unwrap_err();
    assert_eq!(with(&[("stones", "5")]), BadRules::Option("stones".to_owned()));
    assert_eq!(with(&[("repetitions", "3"); 2]), BadRules::Twice(Setting::Repetitions));
    let message = with(&[("repetitions", "4")]).to_string();
    assert_eq!(message, r#"repetitions must be one of 2, 3, none, not "4""#);
}

/// Links and saves hold only the seed, so these rows must never change.
#[test]
fn a_seed_always_deals_the_same_mirrored_board() {
    let dealt = |named: &str, deal| {
        let rules = rules(&format!("{named} random_start=true"));
        let board = Game::new(rules, Start::Opening { deal }).unwrap().board();
        assert_eq!(board.half(Side::South), board.half(Side::North));
        board.half(Side::South).to_vec()
    };
    assert_eq!(dealt("kalah", 0), [4, 5, 6, 3, 2, 4]);
    assert_eq!(dealt("oware", 1), [4, 5, 6, 2, 5, 2]);
    assert_eq!(dealt("sungka", 7), [9, 4, 12, 10, 2, 6, 6]);
    assert_eq!(dealt("toguz", u32::MAX), [10, 8, 8, 11, 9, 10, 6, 9, 10]);
}

#[test]
fn a_setting_that_the_game_lacks_is_off() {
    assert!(!Rules::new(GameId::Kalah).is_on(Setting::Takasia));
    assert!(Rules::new(GameId::Bao).is_on(Setting::Takasia));
    assert_eq!(Rules::new(GameId::Toguz).number(Setting::Stones), None);
}
