//! Counts how many of level 6's moves are proved and how many are optimal, in a game that the
//! solver serves: `cargo run --release --example perfect_play -- mangala 200`.
//!
//! Level 6 has the page's memory, 800 ms of CPU time a move and no time to ponder. Every tenth
//! game begins with empty tables. A second engine, with no limit of time, judges each move.

use anyhow::{Result, bail, ensure};
use cpu_time::ThreadTime;
use mancala_engine::{Answer, Engine, Level, Limit, Line, STONE, Task};
use mancala_rules::{Game, Rules, Side};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// `None` plays at random.
const OPPONENTS: [Option<Level>; 4] =
    [None, Some(Level::ALL[2]), Some(Level::ALL[3]), Some(Level::ALL[4])];

#[derive(Default)]
struct Tally {
    /// By level 6's side: its wins, draws and losses.
    results: [[u32; 3]; 2],
    proved: usize,
    optimal: usize,
    /// The CPU time of each move, in milliseconds.
    times: Vec<f64>,
}

fn cpu_ms() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1000.0
}

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u32) -> Line {
    match engine.run(Task::Move { game: game.into(), level, seed }, cpu_ms) {
        Answer::Move(line) => line,
        other => panic!("a move was asked for, not {other:?}"),
    }
}

/// The final margin for `side` under best play, in the engine's units.
fn value(judge: &mut Engine, game: &Game, side: Side) -> i32 {
    let [south, north] = game.board().stores().map(i32::from);
    let (value, owner) = match game.turn() {
        Some(turn) => (choose(judge, game, Level::TOP, 0).score, turn.mover()),
        None => ((south - north) * STONE, Side::South),
    };
    if owner == side { value } else { -value }
}

fn play(
    rules: Rules,
    seed: u32,
    player: &mut Engine,
    judge: &mut Engine,
    tally: &mut Tally,
) -> Result<()> {
    let (mut game, mut random) = (Game::opening(rules), Pcg32::seed_from_u64(seed.into()));
    let (seat, opponent) = (seed as usize % 2, OPPONENTS[seed as usize / 2 % OPPONENTS.len()]);
    let side = Side::ALL[seat];
    while let Some(turn) = game.turn() {
        if turn.mover() != side {
            let legal = game.legal();
            let token = match opponent {
                Some(level) => choose(judge, &game, level, seed).token().to_owned(),
                None => legal[random.next_u32() as usize % legal.len()].clone(),
            };
            game.play(&token)?;
            continue;
        }
        let began = cpu_ms();
        let line = choose(player, &game, Level::TOP, seed);
        tally.times.push(cpu_ms() - began);
        let before = value(judge, &game, side);
        game.play(line.token())?;
        let is_optimal = value(judge, &game, side) == before;
        ensure!(!line.proved || (is_optimal && line.score == before), "game {seed}: a false proof");
        tally.proved += usize::from(line.proved);
        tally.optimal += usize::from(is_optimal);
    }
    tally.results[seat][(1 - value(judge, &game, side).signum()) as usize] += 1;
    Ok(())
}

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [game, games] = &args[..] else { bail!("give a game and how many to play") };
    let (rules, games) = (Rules::new(game.parse()?), games.parse::<u32>()?);
    ensure!(Engine::has_solver(&Game::opening(rules)), "{game} has no solver");
    ensure!(games > 0, "there must be at least one game");
    let (mut judge, mut tally) = (Engine::new(1 << 30), Tally::default());
    judge.set_move_limit(Limit::default());
    for first in (0..games).step_by(10) {
        let mut player = Engine::new(Engine::DEFAULT_MEMORY);
        for seed in first..games.min(first + 10) {
            play(rules, seed, &mut player, &mut judge, &mut tally)?;
        }
    }
    let Tally { results: [first, second], proved, optimal, mut times } = tally;
    times.sort_by(f64::total_cmp);
    let moves = times.len();
    println!("won, drawn and lost: {first:?} moving first, {second:?} moving second");
    println!("of {moves} moves, {optimal} were optimal and {proved} proved");
    println!("time: 95% {:.0} ms, worst {:.0} ms", times[moves * 95 / 100], times[moves - 1]);
    Ok(())
}
