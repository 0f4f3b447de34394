//! The exact solver, as the engine's tasks show it.

use mancala_engine::{Analysis, Answer, Engine, Level, Limit, Line, Request, STONE, Task};
use mancala_rules::{Game, Scoresheet, Side};

const MEMORY: usize = 32 << 20;

/// South is to move, with 24 stones in play.
const MIDDLE: &str = r#""start": {"south": [1, 0, 3, 5, 2, 1], "north": [0, 4, 2, 0, 5, 1],
    "stores": [13, 11], "turn": "south"}"#;

fn game(json: &str) -> Game {
    serde_json::from_str::<Scoresheet>(json).unwrap().replay().unwrap()
}

fn best(engine: &mut Engine, game: &Game) -> Line {
    match engine.run(Task::Move { game: game.into(), level: Level::TOP, seed: 3 }, || 0.0) {
        Answer::Move(line) => line,
        other => panic!("{other:?}"),
    }
}

fn analyse(engine: &mut Engine, game: &Game, limit: Limit) -> Analysis {
    match engine.run(Task::Analyse { game: game.into(), limit }, || 0.0) {
        Answer::Analysis(analysis) => analysis,
        other => panic!("{other:?}"),
    }
}

/// Each move's proved value, in the order of the tokens.
fn values(engine: &mut Engine, game: &Game) -> Vec<i32> {
    let mut lines = analyse(engine, game, Limit::nodes(1_000_000)).lines;
    assert!(lines.iter().all(|line| line.proved), "{lines:?}");
    lines.sort_by_key(|line| line.token().to_owned());
    lines.iter().map(|line| line.score / STONE).collect()
}

/// The values for `kalah` are those that CMancala finds.
#[test]
fn the_books_give_the_value_of_each_first_move() {
    let mut engine = Engine::new(MEMORY);
    assert_eq!(values(&mut engine, &game(r#"{"game": "kalah"}"#)), [-14, -10, 8, -2, -8, 4]);
    assert_eq!(values(&mut engine, &game(r#"{"game": "mancala"}"#)), [-12, -7, 9, -2, -6, 5]);
    assert_eq!(values(&mut engine, &game(r#"{"game": "mangala"}"#)), [-8, -8, -8, -2, 0, -2]);
}

#[test]
fn without_its_book_and_time_the_engine_plays_on_and_claims_no_proof() {
    let (mut engine, opening) = (Engine::new(MEMORY), game(r#"{"game": "kalah"}"#));
    engine.set_move_limit(Limit::nodes(20_000));
    assert!(best(&mut engine, &opening).proved);
    engine.set_book(false);
    let line = best(&mut engine, &opening);
    assert!(!line.proved && opening.legal().contains(&line.moves[0]));
    let lines = analyse(&mut engine, &opening, Limit::nodes(20_000)).lines;
    assert!(lines.len() == 6 && lines.iter().all(|line| !line.proved));
}

#[test]
fn best_play_ends_with_the_margin_that_was_promised() {
    let mut engine = Engine::new(MEMORY);
    let options = ["", r#""leftovers": "finisher""#, r#""capture": "opposite_only""#];
    let kalahs = ["mancala", "kalah"].into_iter().flat_map(|id| options.map(|o| (id, o)));
    for (id, options) in kalahs.chain([("mangala", "")]) {
        let mut game = game(&format!(r#"{{"game": "{id}", "options": {{{options}}}, {MIDDLE}}}"#));
        let promised = values(&mut engine, &game).into_iter().max().unwrap();
        while let Some(turn) = game.turn() {
            let line = best(&mut engine, &game);
            let sign = if turn.mover() == Side::South { 1 } else { -1 };
            assert_eq!((line.score, line.proved), (sign * promised * STONE, true));
            let mut ahead = game.clone();
            line.moves.iter().for_each(|token| ahead.play(token).unwrap());
            game.play(line.token()).unwrap();
        }
        let [south, north] = game.board().stores().map(i32::from);
        assert_eq!(south - north, promised);
    }
}

#[test]
fn under_the_pie_rule_north_takes_the_better_side() {
    let mut engine = Engine::new(MEMORY);
    let pie = |moves| game(&format!(r#"{{"game": "kalah", "options": {{"pie": true}}, {moves}}}"#));
    let line = best(&mut engine, &pie(r#""moves": ["F"]"#));
    assert_eq!((line.token(), line.score, line.proved), ("swap", 4 * STONE, true));
    let line = best(&mut engine, &pie(r#""moves": ["A"]"#));
    assert!(line.token() != "swap" && line.score == 14 * STONE);

    let after_c = values(&mut engine, &game(r#"{"game": "kalah", "moves": ["C"]}"#));
    let fairest = after_c.iter().map(|value| -value.abs()).max().unwrap();
    assert_eq!(values(&mut engine, &pie(r#""moves": []"#)), [-14, -10, fairest, -2, -8, -4]);
}

#[test]
fn in_a_match_of_mangala_each_set_is_solved_by_itself() {
    let mut engine = Engine::new(MEMORY);
    let single = values(&mut engine, &game(&format!(r#"{{"game": "mangala", {MIDDLE}}}"#)));
    let mut game = game(&format!(r#"{{"game": "mangala", "options": {{"sets": 3}}, {MIDDLE}}}"#));
    assert_eq!(values(&mut engine, &game), single);
    while game.round() == 1 {
        let lines = analyse(&mut engine, &game, Limit::default()).lines;
        assert!(lines.iter().all(|line| line.proved), "{lines:?}");
        game.play(lines[0].token()).unwrap();
    }
    let [south, north] = game.plies().last().unwrap().after().board().stores().map(i32::from);
    assert_eq!(Some(south - north), single.into_iter().max());

    // North opens the second set, from the book.
    engine.set_move_limit(Limit::nodes(0));
    let line = best(&mut engine, &game);
    assert_eq!((line.token(), line.score, line.proved), ("e", 0, true));
}

#[test]
fn pondering_solves_the_replies_in_advance() {
    let (mut engine, game) =
        (Engine::new(MEMORY), game(&format!(r#"{{"game": "kalah", {MIDDLE}}}"#)));
    assert_eq!(engine.run(Task::Ponder { game: (&game).into() }, || 0.0), Answer::Idle);
    engine.set_move_limit(Limit::nodes(0));
    let mut replied = game.clone();
    replied.play("D").unwrap();
    assert!(best(&mut engine, &replied).proved);
}

#[test]
fn a_search_that_is_cut_off_spoils_no_later_one() {
    let small = game(&format!(r#"{{"game": "kalah", {MIDDLE}}}"#));
    let (mut engine, expected) = (Engine::new(MEMORY), values(&mut Engine::new(0), &small));
    for rules in [r#""game": "mancala""#, r#""game": "kalah""#] {
        let game = Scoresheet::from(&game(&format!(r#"{{{rules}, "options": {{"stones": 7}}}}"#)));
        engine.submit(Request { id: 1, task: Task::Analyse { game, limit: Limit::default() } });
        engine.step(|| 0.0);
        assert!(engine.is_busy());
        assert_eq!(values(&mut engine, &small), expected);
    }
}
