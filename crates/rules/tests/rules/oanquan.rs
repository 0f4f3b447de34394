use mancala_rules::{
    BadPosition, Board, Diagram, Ending, Event, Game, GameId, Illegal, Pit, Side, Start,
};

use crate::support::{check, choices, ending, last_events, played, refused, rules};

const F: Pit = Pit::new(Side::South, 5);

#[test]
fn an_opening_move() {
    check("oanquan", "", "AR", "0 0 6 6 6 1Q / 0 6 6 6 6 1Q / 6, 0 / north");
}

#[test]
fn the_direction_is_chosen_by_pointing_at_a_neighbour() {
    let game = played("oanquan", "", "");
    assert_eq!(choices(&game, "AR"), "Pit A, Anticlockwise B");
    assert_eq!(choices(&game, "AL"), "Pit A, Clockwise f");
    assert_eq!(choices(&played("oanquan", "", "AR"), "eR"), "Pit e, Anticlockwise f");
}

#[test]
fn a_move_needs_a_field_of_your_own_and_a_direction() {
    let game = played("oanquan", "", "");
    for (token, why) in [
        ("C", Illegal::Direction),
        ("FR", Illegal::MandarinSquare),
        ("fL", Illegal::MandarinSquare),
        ("cL", Illegal::NotYours),
        ("CX", Illegal::Notation),
        ("GR", Illegal::Notation),
    ] {
        assert_eq!(refused(&game, token), Some(why), "{token}");
    }
}

#[test]
fn sowing_stops_before_a_mandarin_square() {
    let before = "0 0 0 1 0 3Q / 1 2 0 0 0 3Q / 20, 20 / south";
    let game = check("oanquan", before, "DR", "0 0 0 0 1 3Q / 1 2 0 0 0 3Q / 20, 20 / north");
    assert_eq!(last_events(&game).last(), Some(&Event::Halt(F)));
}

const CHAIN: &str = "1 0 0 2 0 3Q / 0 4 1 0 0 2Q / 19, 18 / south";

#[test]
fn captures_go_on_across_each_gap() {
    let game = check("oanquan", CHAIN, "AR", "0 1 0 0 0 0 / 0 0 1 0 0 2Q / 28Q, 18 / north");
    assert!(last_events(&game).contains(&Event::Mandarin { by: Side::South, pit: F }));
    assert_eq!(game.position().scores(), [38, 18]);
    assert_eq!(played("oanquan mandarin_value=5", CHAIN, "AR").position().scores(), [33, 18]);
}

#[test]
fn a_young_mandarin_stops_the_chain() {
    let after = "0 1 0 0 0 3Q / 0 4 1 0 0 2Q / 21, 18 / north";
    let game = check("oanquan quan_non=true", CHAIN, "AR", after);
    assert_eq!(last_events(&game).last(), Some(&Event::YoungMandarin(F)));
}

#[test]
fn an_empty_mandarin_square_is_a_gap() {
    let before = "2 0 0 1 0 0 / 4 1 0 0 0 2Q / 20Q, 20 / south";
    check("oanquan", before, "DR", "2 0 0 0 1 0 / 0 1 0 0 0 2Q / 24Q, 20 / north");
    let before = "0 1 0 2 0 1Q / 0 3 0 0 5 0 / 18, 20Q / south";
    check("oanquan", before, "BL", "1 0 0 2 0 1Q / 0 3 0 0 0 0 / 23, 20Q / north");
}

#[test]
fn a_refill_borrows_what_the_store_lacks() {
    let before = "1 0 0 0 4 8Q / 0 0 0 0 0 7Q / 28, 2 / south";
    let game = check("oanquan", before, "AR", "0 1 0 0 4 8Q / 1 1 1 1 1 7Q / 25, 0 / north");
    assert!(last_events(&game).contains(&Event::Loan { to: Side::North, count: 3 }));
    assert_eq!((game.board().debt(), game.position().scores()), (-3, [28, -3]));
}

#[test]
fn the_game_ends_when_both_mandarin_squares_are_empty() {
    let before = "2 0 1 0 0 3Q / 0 0 1 0 0 0 / 15, 28Q / south";
    let game = check("oanquan", before, "CR", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 21Q, 29Q / north wins");
    assert_eq!(ending(&game), Some(Ending::MandarinSquaresEmpty));
    assert_eq!(game.position().scores(), [31, 39]);
}

#[test]
fn a_stone_in_a_mandarin_square_keeps_the_game_going() {
    let before = "2 0 1 0 0 3Q / 0 0 1 0 0 1 / 15, 27Q / south";
    check("oanquan", before, "CR", "2 0 0 1 0 0 / 0 0 1 0 0 1 / 18Q, 27Q / north");
}

#[test]
fn the_game_ends_when_too_few_stones_are_left_to_refill() {
    let before = "1 0 0 0 4 22Q / 0 0 0 0 0 20Q / 2, 1 / south";
    let game = check("oanquan", before, "AR", "0 0 0 0 0 22Q / 0 0 0 0 0 20Q / 7, 1 / south wins");
    assert_eq!(ending(&game), Some(Ending::NothingToBorrow(Side::North)));
    assert_eq!(game.position().scores(), [7, 1]);
}

#[test]
fn the_score_decides_and_not_the_store() {
    let mut board = played("oanquan", "2 0 1 0 0 3Q / 0 0 1 0 0 0 / 15, 28Q / south", "").board();
    for (debt, winner) in [(-3, Some(Side::North)), (-4, None), (-5, Some(Side::South))] {
        board.set_debt(debt);
        let mut game = Game::new(rules("oanquan"), Start::Board(board)).unwrap();
        game.play("CR").unwrap();
        assert_eq!((game.outcome().unwrap().winner, game.board().debt()), (winner, debt));
    }
}

#[test]
fn the_third_occurrence_ends_the_game() {
    let (shuffle, circuit) = ("0 1 0 0 0 4Q / 0 1 0 0 0 4Q / 20, 20 / south", "BL bL AR aR ");
    check("oanquan", shuffle, circuit, shuffle);
    let after = "0 0 0 0 0 4Q / 0 0 0 0 0 4Q / 21, 21 / draw";
    let game = check("oanquan", shuffle, &circuit.repeat(2), after);
    assert_eq!(ending(&game), Some(Ending::Repetition));
}

#[test]
fn a_position_can_repeat_across_refills_and_loans() {
    let (start, circuit) = ("1 1 1 1 1 0 / 1 0 0 0 0 40Q / 0Q, 4 / south", "BL aR DL bL ");
    let once = check("oanquan", start, circuit, start);
    assert_eq!(once.board().debt(), 3);
    assert_eq!(ending(&played("oanquan", start, &circuit.repeat(2))), Some(Ending::Repetition));
}

#[test]
fn a_diagram_without_mandarins_has_them_on_the_board() {
    let json = r#"{"south": [5,5,5,5,5,0], "north": [5,5,5,5,5,0], "turn": "south"}"#;
    let board = serde_json::from_str::<Diagram>(json).unwrap().board(GameId::Oanquan.shape());
    assert_eq!(board, Ok(played("oanquan", "", "").board()));
}

#[test]
fn other_games_have_no_mandarins_or_loans() {
    let edits: [fn(&mut Board); 2] =
        [|board| board.set_debt(1), |board| board.set_captor(Side::South, Some(Side::North))];
    for edit in edits {
        let mut board = played("kalah", "", "").board();
        edit(&mut board);
        assert_eq!(Game::new(rules("kalah"), Start::Board(board)), Err(BadPosition::NoMandarins));
    }
}
