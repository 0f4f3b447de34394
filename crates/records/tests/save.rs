//! Saves.

use mancala_records::{BadSave, Opponent, Save, Summary, Verdict};
use mancala_rules::{Game, GameId, Rules, Side};

const VERSION_1: &str = include_str!("fixtures/save-1.json");
const VERSION_2: &str = include_str!("fixtures/save-2.json");

#[test]
fn version_1_opens_and_is_written_back_unchanged() {
    let save = Save::from_json(VERSION_1).unwrap();
    assert_eq!((save.opponent, save.score), (Opponent::Level(3), [2, 1]));
    assert_eq!(Summary::from(&save.replay().unwrap()), save.summary());
    assert_eq!(save.to_json(), VERSION_1.trim_end());
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let newer = VERSION_1.replace(r#""version":1"#, r#""version":3"#);
    assert_eq!(Save::from_json(&newer), Err(BadSave::Newer(3)));
    assert_eq!(Save::from_json(r#"{"sheet":7,"version":9}"#), Err(BadSave::Newer(9)));
    for damaged in ["", "null", r#"{"version":1}"#, &VERSION_1[..90]] {
        assert!(matches!(Save::from_json(damaged), Err(BadSave::Damaged(_))), "{damaged}");
    }
}

#[test]
fn an_illegal_move_is_found_on_replay() {
    let save = Save::from_json(&VERSION_1.replace(r#""F""#, r#""B""#)).unwrap();
    assert!(matches!(save.replay(), Err(BadSave::Game(_))));
}

#[test]
fn notes_outlive_an_undo_but_not_another_move() {
    let mut save = Save::from_json(VERSION_1).unwrap();
    let mut game = save.replay().unwrap();
    let undone = [(); 2].map(|()| game.undo().unwrap().token().to_owned());
    save.set_game(&game, undone.into(), 0);
    assert_eq!(save.notes.len(), 3);
    game.play("C").unwrap();
    save.set_game(&game, Vec::new(), 0);
    assert_eq!(save.notes.len(), 1);
}

#[test]
fn version_2_opens_and_is_written_back_unchanged() {
    let save = Save::from_json(VERSION_2).unwrap();
    let details = save.details();
    assert_eq!(details.names, [Some("Ama".into()), None]);
    assert_eq!(details.clock.map(|clock| clock.left), Some([0, 415_250]));
    assert_eq!((save.summary().result, save.summary().turn), (Some(Verdict::North), None));
    assert_eq!(save.to_json(), VERSION_2.trim_end());
}

#[test]
fn only_what_version_1_cannot_hold_gets_a_later_version() {
    for &game in GameId::ALL {
        let opening = Game::opening(Rules::new(game));
        let mut save = Save::new("a".into(), &opening, Opponent::Human, Side::South, 0);
        assert_eq!(save.to_json().starts_with(r#"{"version":1,"#), game <= GameId::Omweso);
        save.set_details(Save::from_json(VERSION_2).unwrap().details().clone());
        assert!(save.to_json().starts_with(r#"{"version":2,"#));
    }
}

#[test]
fn an_opponent_that_version_1_does_not_know_gets_a_later_version() {
    let opening = Game::opening(Rules::default());
    for (opponent, version) in
        [(Opponent::Friend, 1), (Opponent::Rung(1), 2), (Opponent::Online, 2)]
    {
        let json = Save::new("a".into(), &opening, opponent, Side::South, 0).to_json();
        assert!(json.starts_with(&format!(r#"{{"version":{version},"#)), "{json}");
    }
}

/// A new option or value for one of these games needs a later version in `version_for`.
#[test]
fn the_games_of_version_1_have_the_options_that_its_readers_know() {
    let games = GameId::ALL.iter().filter(|&&game| game <= GameId::Omweso);
    let values = games.flat_map(|game| game.settings()).map(|setting| setting.values().len());
    assert_eq!(values.sum::<usize>(), 159);
}

#[test]
fn what_a_later_release_names_is_newer_and_not_damaged() {
    for (known, unknown) in [
        (r#""kalah""#, r#""sadeqa""#),
        (r#""stones":5"#, r#""moons":2"#),
        (r#""stones":5"#, r#""stones":12"#),
        (r#""opponent":"3""#, r#""opponent":"satellite""#),
        (r#""glyph""#, r#""arrow""#),
    ] {
        assert_eq!(Save::from_json(&VERSION_1.replace(known, unknown)), Err(BadSave::Newer(1)));
    }
    assert!(serde_json::from_str::<Save>(&VERSION_1.replacen(":1,", ":3,", 1)).is_err());
}

#[test]
fn unknown_keys_survive_a_rewrite() {
    let later = VERSION_1.replace(r#""moves":["B""#, r#""eval":[1],"moves":["B""#);
    let mut save = Save::from_json(&later.replace(r#""side""#, r#""stars":3,"side""#)).unwrap();
    let mut game = save.replay().unwrap();
    game.play("b").unwrap();
    save.set_game(&game, Vec::new(), 0);
    let text = save.to_json();
    assert!(text.contains(r#""stars":3"#) && text.contains(r#""eval":[1]"#), "{text}");
    assert_eq!(Save::from_json(&text).unwrap(), save);
}

#[test]
fn a_level_out_of_range_is_written_as_the_nearest() {
    let game = Game::opening(Rules::default());
    let save = Save::new("a".into(), &game, Opponent::Level(9), Side::South, 0);
    assert_eq!(Save::from_json(&save.to_json()).unwrap().opponent, Opponent::Level(6));
}
