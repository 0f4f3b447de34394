//! The facts about each game, held against what happens when it is played.

use mancala_rules::family::Omweso;
use mancala_rules::{
    Event, Game, GameId, Mark, MoveKind, Pit, Place, Rules, Side, Start, StoreUse,
};

use crate::support::rules;

/// A game of some length, with rounds if it can have them, in which `seed` picks the moves.
fn some_game(id: GameId, seed: usize) -> Game {
    let mut game = Game::opening(Rules::with(id, [("rounds", "true")]).unwrap_or(Rules::new(id)));
    let set_up = Omweso::set_up_token(&Omweso::LAYOUTS[0].1);
    while game.turn().is_some() && game.plies().len() < 200 {
        let legal = game.legal();
        let pick = (game.position().key() >> seed) as usize % legal.len().max(1);
        game.play(legal.get(pick).unwrap_or(&set_up)).unwrap();
    }
    game
}

#[test]
fn play_bears_out_the_facts() {
    for &id in GameId::ALL {
        let (mut scored, mut marked, mut conquered) = (false, false, false);
        let games: Vec<Game> = (0..8).map(|seed| some_game(id, seed)).collect();
        let rules = games[0].rules();
        for ply in games.iter().flat_map(Game::plies) {
            let (before, board) = (ply.before().stores(), ply.after().board());
            scored |= Side::ALL.into_iter().any(|side| board.stores()[side] > before[side]);
            for pit in id.shape().pits() {
                conquered |= board.owner(pit) != pit.side();
                let Some(mark) = board.mark(pit) else { continue };
                let possible = rules.possible_mark(pit);
                let lost_house = (mark, possible) == (Mark::Blocked, Some(Mark::House));
                assert!(possible == Some(mark) || lost_house, "{id}: {mark:?} on {pit:?}");
                marked = true;
            }
        }
        assert_eq!(scored, id.stores_keep_score(), "{id}");
        assert_eq!(marked, rules.possible_mark(Pit::new(Side::South, 0)).is_some(), "{id}");
        assert_eq!(conquered, rules.pits_change_owner(), "{id}");

        let opening = Game::opening(*rules);
        let stocked = matches!(id.store_use(), StoreUse::Reserve | StoreUse::SetUp);
        assert_eq!(opening.board().stores() != [0, 0], stocked, "{id}");
        assert_eq!(opening.legal().is_empty(), id.store_use() == StoreUse::SetUp, "{id}");
    }
}

#[test]
fn every_pit_but_the_ninth_can_be_a_tuzdyk() {
    let rules = rules("toguz");
    for pit in rules.shape().pits() {
        let mut board = Game::opening(rules).board();
        board.set_count(Place::Pit(pit), 0);
        board.set_count(Place::Store(Side::South), 9);
        board.set_mark(pit, Some(Mark::Tuzdyk));
        let accepted = Game::new(rules, Start::Board(board)).is_ok();
        assert_eq!(rules.possible_mark(pit).is_some(), accepted, "{pit:?}");
    }
}

#[test]
fn a_moves_kind_is_told_from_its_token() {
    let mut pie = Game::opening(rules("kalah pie=true"));
    pie.play("A").unwrap();
    for (token, origin) in pie.position().legal() {
        let swaps = pie.preview(&token).unwrap().contains(&Event::Swap);
        assert_eq!(MoveKind::of(&token) == MoveKind::Swap, swaps);
        assert_eq!(MoveKind::of(&token) == MoveKind::Sow, origin.is_some());
    }
    let mut timed = Game::opening(rules("omweso move_clock=2"));
    let set_up = Omweso::set_up_token(&Omweso::LAYOUTS[0].1);
    for token in [&set_up, &set_up, MoveKind::PASS_TOKEN] {
        timed.play(token).unwrap();
    }
    let kinds: Vec<_> = timed.plies().iter().map(|ply| MoveKind::of(ply.token())).collect();
    assert_eq!(kinds, [MoveKind::SetUp, MoveKind::SetUp, MoveKind::Pass]);
}

#[test]
fn only_oware_and_wari_give_the_next_start_to_the_winner() {
    let games = GameId::ALL.iter().filter(|&&id| Rules::new(id).winner_starts_rematch());
    assert!(games.eq(&[GameId::Oware, GameId::Wari]));
}
