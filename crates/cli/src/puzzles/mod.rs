//! `mancala puzzles`

mod solution;
mod theme;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use mancala_engine::{Engine, Level};
use mancala_records::Link;
use mancala_rules::{Board, Game, Place, Rules, Side, Start, Turn};

use crate::rules_args::RulesArgs;
use crate::thinking::{choose, clock, progress_bar};
use solution::{Solution, Step};
use theme::Theme;

const GRADES: [&str; 3] = ["easy", "medium", "hard"];
const MEMORY: usize = 64 << 20;
/// The nodes for telling whether a position deserves a closer look, and for that closer look.
const GLANCE: u32 = 1_000;
const LOOK: u32 = 8_000;
/// With fewer moves to choose from, guessing would do.
const FEWEST_MOVES: usize = 3;
/// Two puzzles from one game lie this many moves apart, or they would be the same puzzle.
const APART: usize = 12;
/// A game is given up after so many moves.
const LONGEST_GAME: usize = 300;
/// The search is given up after so many games for each puzzle wanted.
const GAMES_FOR_A_PUZZLE: u32 = 300;

/// Mine puzzles from self-play
///
/// Writes one a line, from easy to hard: grade, theme, board and solution. South is to move and has
/// one best move at each step. The same arguments always give the same puzzles.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// Positions to search to confirm each move of a solution
    #[arg(long, value_name = "N", default_value_t = 150_000, value_parser = clap::value_parser!(u32).range(i64::from(LOOK)..))]
    nodes: u32,
    /// Another seed gives other games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
}

struct Puzzle {
    board: String,
    moves: Vec<String>,
    theme: Theme,
    effort: usize,
}

struct Miner<'a> {
    args: &'a Args,
    engine: Engine,
    puzzles: Vec<Puzzle>,
    /// How many may share a theme.
    quota: usize,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let (rules, wanted) = (args.rules.rules(&[])?, args.count as usize);
    let mut miner = Miner { args, engine: Engine::new(MEMORY), puzzles: Vec::new(), quota: 0 };
    let bar = progress_bar(args.count);
    for played in 0..args.count * GAMES_FOR_A_PUZZLE {
        // The quota rises with the games played, since some rules give only a few themes.
        miner.quota = wanted.div_ceil(5) + played as usize / 25;
        miner.play(rules, (args.seed << 20).wrapping_add(played))?;
        bar.set_position(miner.puzzles.len() as u64);
        if miner.puzzles.len() >= wanted {
            break;
        }
    }
    bar.finish_and_clear();
    let mut puzzles = miner.puzzles;
    ensure!(puzzles.len() >= wanted, "these rules gave only {} puzzles", puzzles.len());
    puzzles.truncate(wanted);
    for (grade, Puzzle { board, moves, theme, .. }) in graded(puzzles) {
        writeln!(io::stdout(), "{} {} {board} {}", GRADES[grade], theme.name(), moves.join(" "))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Gives each grade an equal share. Within a grade the themes take turns, each from its easiest.
fn graded(mut puzzles: Vec<Puzzle>) -> impl Iterator<Item = (usize, Puzzle)> {
    puzzles.sort_by_key(|puzzle| puzzle.effort);
    let count = puzzles.len();
    // Each puzzle with its grade, and with how many of that grade and its theme come before it.
    let mut placed: Vec<(usize, usize, Puzzle)> = Vec::new();
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        let grade = index * GRADES.len() / count;
        let turn = placed.iter().filter(|it| it.0 == grade && it.2.theme == puzzle.theme).count();
        placed.push((grade, turn, puzzle));
    }
    placed.sort_by_key(|&(grade, turn, _)| (grade, turn));
    placed.into_iter().map(|(grade, _, puzzle)| (grade, puzzle))
}

impl Miner<'_> {
    /// Plays a game between two middling levels, and keeps the puzzles that arise.
    fn play(&mut self, rules: Rules, seed: u32) -> Result<()> {
        let (mut game, mut next_look) = (Game::new(rules, Start::Opening { deal: seed })?, 6);
        while game.turn().is_some() && game.round() == 1 && game.plies().len() < LONGEST_GAME {
            let played = game.plies().len();
            if played >= next_look
                && let Some(Turn::Open(side)) = game.turn()
                && let Ok(start) = Game::new(rules, Start::Board(as_south(&game.board(), side)))
                && let Some(puzzle) = self.examine(&start)?
            {
                self.puzzles.push(puzzle);
                next_look = played + APART;
            }
            // The weakest level opens, so that no two games are alike.
            let level = Level::ALL[if played < 4 { 0 } else { 2 }];
            let line = choose(&mut self.engine, (&game).into(), level, seed, clock())?;
            game.play(line.token())?;
        }
        Ok(())
    }

    fn examine(&mut self, game: &Game) -> Result<Option<Puzzle>> {
        let engine = &mut self.engine;
        if game.legal().len() < FEWEST_MOVES {
            return Ok(None);
        }
        let Some(start) = &solution::candidate(engine, game, GLANCE) else { return Ok(None) };
        let Some(solution) = Solution::find(engine, start, LOOK) else { return Ok(None) };
        let Some(theme) = Theme::of(start, &solution) else { return Ok(None) };
        let board = board_text(start);
        let alike = self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count();
        if alike >= self.quota
            || self.puzzles.iter().any(|puzzle| puzzle.board == board)
            || !solution.is_confirmed(engine, start, self.args.nodes)
        {
            return Ok(None);
        }
        let effort = effort(engine, start, &solution)?;
        Ok(Some(Puzzle { board, moves: solution.moves(), theme, effort }))
    }
}

/// How hard a puzzle is: its length, its choice of first moves, how often the computer's lower
/// levels miss the right one, and whether there is a prize to aim for.
fn effort(engine: &mut Engine, start: &Game, solution: &Solution) -> Result<usize> {
    let (moves, mut misses) = (solution.moves(), 0);
    for &level in &Level::ALL[..4] {
        for seed in 0..3 {
            misses += usize::from(
                choose(engine, start.into(), level, seed, clock())?.token() != moves[0],
            );
        }
    }
    let aimless = usize::from(!solution.steps.iter().any(Step::pays));
    Ok(3 * moves.len() + start.legal().len() + 2 * misses + 8 * aimless)
}

/// The board turned, if need be, so that `side` is South.
fn as_south(board: &Board, side: Side) -> Board {
    let mut turned = Board::empty(board.shape());
    let seat = |other: Side| if other == side { Side::South } else { Side::North };
    for pit in board.shape().pits() {
        let new = if side == Side::South { pit } else { pit.twin() };
        turned.set_count(Place::Pit(new), board.count(Place::Pit(pit)));
        turned.set_mark(new, board.mark(pit));
        turned.set_owner(new, seat(board.owner(pit)));
    }
    for each in Side::ALL {
        turned.set_count(Place::Store(seat(each)), board.stores()[each]);
        turned.set_captor(seat(each), board.captor(each).map(seat));
    }
    turned.set_debt(if side == Side::South { board.debt() } else { board.debt().saturating_neg() });
    turned
}

/// The start as a link writes it.
fn board_text(start: &Game) -> String {
    let link = Link::new(start.clone()).to_string();
    link.rsplit_once("start=").map_or("", |(_, board)| board).to_owned()
}
