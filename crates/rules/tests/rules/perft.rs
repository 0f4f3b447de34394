use mancala_rules::{AnyPosition, Game, GameId};

use crate::support::rules;

/// The rules and the counts of each line of `perft.txt`.
fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("perft.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter(|line| !line.is_empty()).map(|line| line.split_once(": ").unwrap())
}

#[test]
fn counts_agree_with_those_recorded() {
    for (named, counts) in lines() {
        let mut game = Game::opening(rules(named));
        while matches!(game.position(), AnyPosition::Omweso(omweso) if omweso.is_set_up_due()) {
            game.play("=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4").unwrap();
        }
        let depths = (1..).take(counts.split(' ').count());
        let found: Vec<_> = depths.map(|depth| game.position().perft(depth).to_string()).collect();
        assert_eq!(found.join(" "), counts, "{named}");
    }
}

#[test]
fn every_game_has_counts() {
    for id in GameId::ALL {
        assert!(lines().any(|(named, _)| named.split(' ').next() == Some(id.name())), "{id}");
    }
}
