//! What holds in every game, under any options, from any board.

use mancala_rules::{
    AnyPosition, Board, Choice, Diagram, Event, Game, GameId, Mark, Pit, Place, Position, Rules,
    Scoresheet, Setting, Side, Start, Turn, family::Omweso,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::plain_omweso;
use crate::support::rules;

struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(Pcg32::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn rules(&mut self, game: GameId) -> Rules {
        loop {
            let options = game.settings().iter().map(|s| (s.name(), self.pick(s.values())));
            if let Ok(rules) = Rules::with(game, options) {
                return rules;
            }
        }
    }

    /// Scatters stones over some of the places, so that heaps and bare rows are common.
    fn scatter(&mut self, board: &mut Board, places: &[Place], stones: u32) {
        let used: Vec<_> = (0..=self.below(2 * places.len())).map(|_| self.pick(places)).collect();
        for _ in 0..stones {
            let place = self.pick(&used);
            board.set_count(place, board.count(place).saturating_add(1));
        }
    }

    fn set_up(&mut self) -> String {
        let mut board = Board::empty(GameId::Omweso.shape());
        let pits: Vec<_> = board.shape().half(Side::South).map(Place::Pit).collect();
        self.scatter(&mut board, &pits, 32);
        Omweso::set_up_token(board.half(Side::South).try_into().unwrap())
    }
}

/// The trait's several ways of knowing the legal moves agree.
fn check_moves<P: Position>(position: &P) {
    let (moves, mut children) = (position.moves(), Vec::new());
    position.for_each_child(|chosen, child| children.push((chosen, *child)));
    assert!(moves.iter().eq(children.iter().map(|(chosen, _)| chosen)));
    for (chosen, child) in children {
        let mut played = *position;
        played.play(chosen, &mut Vec::new());
        assert_eq!(played, child);
        assert_eq!(child.turn().is_none(), child.outcome().is_some());
        assert_eq!(position.parse(&position.token(chosen)), Ok(chosen));
        assert!(child.key() != position.key() || child.outcome().is_some());
    }
    // Pits beyond the board are refused like any other.
    for pit in (0..16).flat_map(|index| Side::ALL.map(|side| Pit::new(side, index))) {
        let playable = moves.iter().any(|&chosen| position.origin(chosen) == Some(pit));
        assert_eq!(position.refusal(pit).is_none(), playable);
    }
}

/// Moves from pits open with that choice, and part at a choice in which they point elsewhere.
fn check_choices(game: &Game) {
    let from_pits = game.position().legal().into_iter().filter(|(_, pit)| pit.is_some());
    let mut stories: Vec<Vec<Event>> = Vec::new();
    for (token, origin) in from_pits {
        let (story, by) = (game.preview(&token).unwrap(), game.turn().unwrap().mover());
        assert_eq!(story[0], Event::Choose { by, choice: Choice::Pit, pit: origin.unwrap() });
        for other in &stories {
            match story.iter().zip(other).find(|(a, b)| a != b) {
                Some((Event::Choose { pit: a, .. }, Event::Choose { pit: b, .. })) if a != b => {}
                parting => panic!("{token} parts from another move at {parting:?}"),
            }
        }
        stories.push(story);
    }
}

/// The last move's events lead to its position, and no stone is lost or made on the way.
fn check_events(game: &Game) {
    let (ply, events) = (game.plies().last().unwrap(), game.events(game.plies().len() - 1));
    let before = ply.before().board();
    let mut board = before;
    for &event in &events {
        board.apply(event);
        assert_eq!(board.total(), before.total(), "{event:?}");
        if event == Event::Annul {
            board = before;
        }
    }
    board.set_turn(ply.after().turn());
    assert_eq!(board, ply.after().board());
    assert_eq!(board.scores(game.rules()), ply.after().scores());
    let ends = events.iter().position(|event| matches!(event, Event::End(_)));
    assert_eq!(ends, ply.after().outcome().map(|_| events.len() - 1));
    assert_eq!(ply.turn() == Turn::Both, ply.after().turn() == Some(Turn::Blind));
}

fn check_position(game: &Game) {
    match game.position() {
        AnyPosition::Kalah(position) => check_moves(position),
        AnyPosition::Oware(position) => check_moves(position),
        AnyPosition::Sungka(position) => check_moves(position),
        AnyPosition::Toguz(position) => check_moves(position),
        AnyPosition::Namnam(position) => check_moves(position),
        AnyPosition::Bao(position) => check_moves(position),
        AnyPosition::Omweso(position) => check_moves(position),
        AnyPosition::Bestemshe(position) => check_moves(position),
        AnyPosition::Pallanguzhi(position) => check_moves(position),
        AnyPosition::Oanquan(position) => check_moves(position),
        other => panic!("{other:?} is not tested"),
    }
    check_choices(game);
    let board = game.board();
    let in_hand = Side::ALL.iter().any(|&side| board.count(Place::Hand(side)) > 0);
    if matches!(game.turn(), Some(Turn::Open(_) | Turn::Both)) && !in_hand {
        let copy = Diagram::from(&board).board(board.shape()).unwrap();
        assert_eq!(copy, board);
        let restarted = Game::new(*game.rules(), Start::Board(copy)).unwrap();
        if game.check_start().is_ok() {
            assert_eq!(restarted.check_start(), Ok(()), "{board:?}");
        }
    }
}

/// Plays at random to the end, or through three rounds of a match.
fn play_out(mut game: Game, dice: &mut Dice) {
    let may_circle = game.rules().value(Setting::Repetitions) == "none";
    let stopped = |game: &Game| game.round() > 3 || (may_circle && game.plies().len() == 500);
    let mut decided = None;
    while game.outcome().is_none() && !stopped(&game) {
        assert!(decided.is_none() || game.decided() == decided, "a decided game stays so");
        decided = game.decided();
        assert!(game.plies().len() < 5000, "the game does not end");
        check_position(&game);
        let token = match game.position() {
            AnyPosition::Omweso(omweso) if omweso.is_set_up_due() => dice.set_up(),
            _ if game.rules().value(Setting::MoveClock) != "none" && dice.below(20) == 0 => {
                "pass".to_owned()
            }
            _ => dice.pick(&game.legal()),
        };
        game.play(&token).unwrap();
        check_events(&game);
    }
    if let Some(outcome) = game.outcome() {
        assert!(decided.is_none() || outcome.winner == decided, "{decided:?} was sure to win");
        assert_eq!((game.decided(), game.count_out()), (None, None));
    }
    assert_eq!(game.legal().is_empty(), game.outcome().is_some());
    let json = serde_json::to_string(&Scoresheet::from(&game)).unwrap();
    assert_eq!(serde_json::from_str::<Scoresheet>(&json).unwrap().replay(), Ok(game));
}

/// A board that is often playable and often wrong in one way or another.
fn wild_board(rules: &Rules, dice: &mut Dice) -> Board {
    let mut board = Board::empty(rules.shape());
    let pits: Vec<_> = rules.shape().pits().collect();
    let mut places: Vec<_> = pits.iter().copied().map(Place::Pit).collect();
    places.extend(Side::ALL.map(Place::Store).into_iter().filter(|_| dice.below(2) == 0));
    let right = Game::opening(*rules).board().total();
    let stones = dice.pick(&[right, right, right, right, right, right, 0, 120, 256 + right, 9000]);
    dice.scatter(&mut board, &places, stones);
    for _ in 0..dice.pick(&[0, 0, 0, 1, 2, 12]) {
        let pit = dice.pick(&pits);
        match dice.pick(&[Mark::Closed, Mark::Tuzdyk, Mark::House, Mark::Blocked]) {
            _ if rules.game() == GameId::Namnam => board.set_owner(pit, !pit.side()),
            mark => board.set_mark(pit, Some(mark)),
        }
    }
    if rules.shape().has_ends() || dice.below(20) == 0 {
        for home in Side::ALL {
            board.set_captor(home, dice.pick(&[None, None, Some(Side::South), Some(Side::North)]));
        }
        board.set_debt(dice.pick(&[0, 0, 3, -7, i16::MAX, i16::MIN]));
    }
    let [south, north] = Side::ALL.map(|side| Some(Turn::Open(side)));
    let odd = dice.pick(&[Some(Turn::Both), Some(Turn::Both), Some(Turn::Blind), None]);
    board.set_turn(dice.pick(&[south, south, north, north, odd]));
    board
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(700))]

    #[test]
    fn games_under_any_options(id in select(GameId::ALL), seed: u64, deal: u32) {
        let mut dice = Dice::new(seed);
        play_out(Game::new(dice.rules(id), Start::Opening { deal }).unwrap(), &mut dice);
    }

    #[test]
    fn any_board_is_refused_or_can_be_played(id in select(GameId::ALL), seed: u64) {
        let mut dice = Dice::new(seed);
        let rules = dice.rules(id);
        let mut games = (0..1000).map(|_| Game::new(rules, Start::Board(wild_board(&rules, &mut dice))));
        let playable = games.find_map(Result::ok).unwrap();
        play_out(playable, &mut dice);
    }

    #[test]
    fn any_token_is_refused_or_can_be_played(id in select(GameId::ALL), seed: u64) {
        let mut dice = Dice::new(seed);
        let mut game = Game::opening(dice.rules(id));
        let pieces = [
            "A", "B", "a", "b", "F", "z", "1", "5", "8", "9", "L", "R", "*", ">", "r", "f", "=",
            "255,", " ", "é", "swap", "pass", "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4",
        ];
        for _ in 0..300 {
            let token: String = (0..dice.below(4)).map(|_| dice.pick(&pieces)).collect();
            let (before, legal) = (game.clone(), game.legal());
            match game.play(&token) {
                Ok(()) => check_events(&game),
                Err(_) => prop_assert!(game == before && !legal.contains(&token)),
            }
        }
    }

    #[test]
    fn omweso_agrees_with_a_plain_version(seed: u64, own in 24..60_u32, after_forward: bool) {
        let rules = rules(&format!("omweso reverse_after_forward={after_forward}"));
        let (mut dice, mut board) = (Dice::new(seed), Board::empty(rules.shape()));
        for (side, seeds) in [(Side::South, own), (Side::North, 64 - own)] {
            let pits: Vec<_> = rules.shape().half(side).map(Place::Pit).collect();
            dice.scatter(&mut board, &pits, seeds);
        }
        plain_omweso::check(&Game::new(rules, Start::Board(board)).unwrap());
    }
}
