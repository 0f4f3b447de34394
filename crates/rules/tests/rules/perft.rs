use mancala_rules::Game;

use crate::support::rules;

#[test]
fn counts_agree_with_other_programs() {
    let lines = include_str!("perft.txt").lines().filter(|line| !line.starts_with('#'));
    let mut games = 0;
    for (named, counts) in lines.filter_map(|line| line.split_once(": ")) {
        let game = Game::opening(rules(named));
        for (count, depth) in counts.split(' ').zip(1..) {
            assert_eq!(game.position().perft(depth).to_string(), count, "{named}, depth {depth}");
        }
        games += 1;
    }
    assert_eq!(games, 8);
}
