//! Saves.

use mancala_records::{BadSave, Opponent, Save, Summary};

const VERSION_1: &str = include_str!("fixtures/save-1.json");

#[test]
fn version_1_opens_and_is_written_back_unchanged() {
    let save = Save::from_json(VERSION_1).unwrap();
    assert_eq!((save.opponent, save.score), (Opponent::Level(3), [2, 1]));
    assert_eq!(Summary::from(&save.replay().unwrap()), save.summary());
    assert_eq!(save.to_json(), VERSION_1.trim_end());
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let newer = VERSION_1.replace(r#""version":1"#, r#""version":2"#);
    assert_eq!(Save::from_json(&newer), Err(BadSave::Newer(2)));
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
