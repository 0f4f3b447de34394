//! Starts that are refused where they come in, and still open where they were stored.

use mancala_rules::{BadPosition, Scoresheet};

use crate::support::set_up;

#[track_caller]
fn check(named: &str, board: &str) -> Result<(), BadPosition> {
    let game = set_up(named, board).unwrap();
    assert_eq!(Scoresheet::from(&game).replay().as_ref(), Ok(&game));
    game.check_start()
}

#[test]
fn the_hands_of_bao_empty_in_step() {
    let bao = |spare: u8, rest: &str| {
        let front = "0 0 0 0 6H 2 2 0";
        check("bao", &format!("{front} | {spare} / {front} / {rest}"))
    };
    for (spare, rest) in [(0, "22, 22 / north"), (1, "21, 22 / north"), (43, "1, 0 / south")] {
        assert_eq!(bao(spare, rest), Ok(()), "{rest}");
    }
    for (spare, rest) in [(0, "10, 34 / north"), (20, "22, 2 / south"), (1, "21, 22 / south")] {
        assert_eq!(bao(spare, rest), Err(BadPosition::Hands { most: 22 }), "{rest}");
    }
    assert_eq!(check("bao", "2 / 2 / 30, 30 / south"), Err(BadPosition::Hands { most: 22 }));
}

#[test]
fn a_house_or_a_blocked_pit_holds_seeds() {
    let marked = |name: &str| Err(BadPosition::Mark(name.into()));
    assert_eq!(check("bao", "10 0 0 0 0H / 10 / 22, 22 / south"), marked("A5"));
    assert_eq!(check("bao", "16 16 0! / 16 16 / 0, 0 / south"), marked("A3"));
}

#[test]
fn each_player_has_a_pit() {
    for (named, board) in [
        ("sungka", "- - - - - - - / 7 7 7 7 7 7 7 / 0, 49 / north"),
        ("kalah rounds=true", "4 4 4 4 4 4 / - - - - - - / 24, 0 / south"),
        ("namnam", "4 4 4 4 4 4 / 4' 4' 4' 4' 4' 4' / 0, 0 / south"),
    ] {
        assert_eq!(check(named, board), Err(BadPosition::NoPits), "{named}");
    }
}

#[test]
fn only_one_player_is_short_of_stones() {
    let both = "- 7 7 7 7 7 7 / - 7 7 7 7 7 7 / 7, 7 / south";
    assert_eq!(check("congkak", both), Err(BadPosition::BothClosed));
    assert_eq!(check("congkak", "- 7 7 7 7 7 7 / 7 7 7 7 7 7 7 / 0, 7 / south"), Ok(()));
    assert_eq!(check("kalah", "- 4 4 4 4 4 / - 4 4 4 4 4 / 0, 0 / south"), Ok(()));
}
