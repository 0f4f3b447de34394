//! Stopping before the rules end the game.

use mancala_rules::{Game, Side};

use crate::support::played;

#[test]
fn oware_is_counted_out_by_rows() {
    let circling = "0 0 0 0 0 1 / 0 0 0 2 0 1 / 23, 21 / south";
    for named in ["oware", "wari", "oware repetitions=none"] {
        assert_eq!(played(named, circling, "").count_out(), Some([24, 24]));
        assert_eq!(played(named, circling, "F").count_out(), Some([23, 25]));
    }
    let over = played("oware", "0 0 0 0 0 1 / 3 0 0 0 0 0 / 23, 21 / south", "F");
    assert_eq!(over.count_out(), None);
    for named in ["kalah", "sungka", "toguz", "namnam", "bao", "omweso"] {
        assert_eq!(played(named, "", "").count_out(), None);
    }
}

#[test]
fn a_store_past_half_decides_a_game_that_plays_on() {
    let ahead = "1 1 1 1 1 1 / 1 1 1 1 1 1 / 11, 25 / south";
    for named in ["mancala", "kalah", "namnam"] {
        assert_eq!(played(named, ahead, "").decided(), Some(Side::North));
        assert_eq!(played(named, &ahead.replace("11, 25", "12, 24"), "").decided(), None);
        assert_eq!(played(&format!("{named} rounds=true"), ahead, "").decided(), None);
    }
    let sungka = "1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 / 50, 34 / south";
    assert_eq!(played("sungka", sungka, "").decided(), Some(Side::South));
}

#[test]
fn nothing_is_decided_while_the_pie_can_be_swapped() {
    /// Plays a first turn that stores more than half and leaves the game going.
    fn sweep(game: &mut Game) -> bool {
        match game.turn().map(|turn| turn.mover()) {
            Some(Side::South) => game.legal().iter().any(|token| {
                game.play(token).unwrap();
                sweep(game) || game.undo().is_none()
            }),
            Some(Side::North) => game.position().stores()[0] > 24,
            None => false,
        }
    }
    let mut game = played("kalah relay=true capture=none pie=true", "", "");
    assert!(sweep(&mut game));
    assert_eq!(game.decided(), None);
    game.play("swap").unwrap();
    assert_eq!(game.decided(), Some(Side::North));
}
