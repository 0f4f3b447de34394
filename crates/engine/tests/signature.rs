//! A fixed search of each game visits a known number of nodes. The count changes whenever the
//! search, the evaluation or the order of moves does, so a change meant only for speed keeps it.

use mancala_engine::{Answer, Engine, Level, Limit, Task};
use mancala_rules::{Game, GameId, Rules, Turn};

/// The fewest moves played before the search, which also waits for any secret choices to be over.
const OPENING_MOVES: usize = 12;
/// The search goes to the first depth that takes this many nodes.
const LEAST_NODES: u32 = 50_000;
/// An opening whose extra turns take all those nodes sooner says little of the evaluation.
const LEAST_DEPTH: u8 = 4;
const MEMORY: usize = 4 << 20;

/// A game a few moves old, unless it is over by then.
fn opening(id: GameId, seed: u32) -> Option<Game> {
    let mut game = Game::opening(Rules::new(id));
    while !matches!(game.turn()?, Turn::Open(_)) || game.plies().len() < OPENING_MOVES {
        let task = Task::Move { game: (&game).into(), level: Level::ALL[0], seed };
        let Answer::Move(line) = Engine::new(MEMORY).run(task, || 0.0) else { panic!("{id}") };
        game.play(line.token()).unwrap();
    }
    Some(game)
}

/// The first depth that takes enough nodes, and their number, unless the game is proved sooner.
fn search(game: &Game) -> Option<(u8, u32)> {
    (1..=64).find_map(|depth| {
        let task = Task::Analyse { game: game.into(), limit: Limit::depth(depth) };
        let Answer::Analysis(found) = Engine::new(MEMORY).run(task, || 0.0) else { panic!() };
        (found.nodes >= LEAST_NODES).then_some((depth, found.nodes))
    })
}

/// The game's line of `signatures.txt`.
fn signature(id: GameId) -> String {
    let mut searches = (1..=20).filter_map(|seed| search(&opening(id, seed)?));
    let found = searches.find(|&(depth, _)| depth >= LEAST_DEPTH);
    let (depth, nodes) = found.unwrap_or_else(|| panic!("no opening of {id} gives a signature"));
    format!("{id}: depth {depth}, {nodes} nodes")
}

#[test]
fn every_game_has_its_recorded_node_count() {
    let recorded = include_str!("signatures.txt");
    let found: String = GameId::ALL.iter().map(|&id| signature(id) + "\n").collect();
    assert!(
        found == recorded,
        "the node counts differ from\n\n{recorded}\nIf a game was added, or the engine was meant \
         to play differently, write these lines to crates/engine/tests/signatures.txt:\n\n{found}"
    );
}
