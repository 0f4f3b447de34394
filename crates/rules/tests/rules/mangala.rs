use mancala_rules::{BadPosition, Ending, Event, Game, Side, Turn};

use crate::support::{check, ending, last_events, played, rules, set_up};

#[test]
fn a_stone_stays_behind() {
    check("mangala", "", "C", "4 4 1 5 5 5 / 4 4 4 4 4 4 / 0, 0 / north");
}

#[test]
fn the_store_earns_another_move() {
    let game = check("mangala", "", "D", "4 4 4 1 5 5 / 4 4 4 4 4 4 / 1, 0 / south");
    assert_eq!(last_events(&game).last(), Some(&Event::ExtraTurn(Side::South)));
}

#[test]
fn an_even_pit_of_the_opponents_is_captured_alone() {
    let before = "0 0 2 0 0 4 / 1 3 0 2 0 0 / 18, 18 / south";
    check("mangala", before, "F", "0 0 2 0 0 1 / 2 0 0 2 0 0 / 23, 18 / north");
}

#[test]
fn a_stone_in_an_empty_pit_captures_only_if_it_faces_stones() {
    let before = "1 0 0 0 0 2 / 1 0 0 0 5 1 / 19, 19 / south";
    check("mangala", before, "A", "0 0 0 0 0 2 / 1 0 0 0 0 1 / 25, 19 / north");
    let before = "1 0 0 0 0 2 / 1 0 0 5 0 1 / 19, 19 / south";
    check("mangala", before, "A", "0 1 0 0 0 2 / 1 0 0 5 0 1 / 19, 19 / north");
}

#[test]
fn the_empty_row_takes_the_rest() {
    let before = "0 0 0 0 0 1 / 3 0 2 0 0 1 / 18, 23 / south";
    check("mangala", before, "F", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 25, 23 / south wins");
}

#[test]
fn capturing_the_last_stones_hands_over_your_row() {
    let before = "0 0 6 0 0 3 / 1 0 0 0 0 0 / 19, 19 / south";
    let game = check("mangala", before, "F", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 22, 26 / north wins");
    assert_eq!(ending(&game), Some(Ending::RowEmpty(Side::North)));
}

#[test]
fn no_pit_is_closed() {
    let refused = set_up("mangala", "- 4 4 4 4 4 / 4 4 4 4 4 4 / 4, 0 / south");
    assert_eq!(refused, Err(BadPosition::Mark("A".to_owned())));
}

#[test]
fn a_drawn_set_is_shared_and_the_other_player_starts_afresh() {
    let before = "0 0 0 0 0 1 / 1 0 0 0 0 0 / 22, 24 / south";
    let mut game = check("mangala sets=3", before, "F", "4 4 4 4 4 4 / 4 4 4 4 4 4 / 0, 0 / north");
    assert_eq!((game.round(), game.half_points()), (2, Some([1, 1])));
    game.undo();
    assert_eq!((game.round(), game.half_points()), (1, Some([0, 0])));
    assert_eq!(played("mangala", before, "F").half_points(), None);
}

#[test]
fn a_majority_decides_one_set_but_not_the_first_of_three() {
    let ahead = "0 0 2 0 0 1 / 2 0 0 2 0 0 / 25, 16 / south";
    assert_eq!(played("mangala", ahead, "").decided(), Some(Side::South));
    assert_eq!(played("mangala sets=3", ahead, "").decided(), None);
}

#[test]
fn a_match_stops_once_the_trailing_player_cannot_draw_level() {
    let mut seen = Vec::new();
    for (sets, style) in [3, 5].into_iter().flat_map(|sets| (1..150).map(move |n| (sets, n))) {
        let (mut game, mut points) =
            (Game::opening(rules(&format!("mangala sets={sets}"))), [0; 2]);
        for set in 1..=sets {
            let starter = if set % 2 == 1 { Side::South } else { Side::North };
            assert_eq!((game.round(), game.turn()), (set.into(), Some(Turn::Open(starter))));
            let winner = loop {
                let legal = game.legal();
                game.play(&legal[game.plies().len() * style / 7 % legal.len()]).unwrap();
                if let Some(outcome) = game.plies().last().unwrap().after().outcome() {
                    break outcome.winner;
                }
            };
            match winner {
                Some(side) => points[side] += 2,
                None => points = points.map(|points| points + 1),
            }
            assert_eq!(game.half_points(), Some(points));
            if u8::abs_diff(points[0], points[1]) > 2 * (sets - set) {
                break;
            }
        }
        let leader = Side::ALL.into_iter().find(|&side| points[side] > points[!side]);
        assert_eq!((ending(&game), game.outcome().unwrap().winner), (Some(Ending::Sets), leader));
        seen.push((sets, game.round(), leader));
    }
    for kind in [(3, 2, Some(Side::South)), (5, 3, Some(Side::North)), (3, 3, None)] {
        assert!(seen.contains(&kind), "{kind:?}");
    }
}
