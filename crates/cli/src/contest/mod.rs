//! `mancala match`

pub(crate) mod ladder;
mod openings;
mod outside;
mod player;
mod tally;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use mancala_engine::Limit;
use mancala_rules::{Game, Scoresheet, Side};
use serde_json::json;

use crate::rules_args::RulesArgs;
use crate::thinking::{LimitArgs, progress_bar};
use openings::Openings;
use player::{Entrant, Player};
use tally::Tally;

/// Some games have no rule against going on for ever. They count as draws after so many moves.
const LONGEST_GAME: usize = 5_000;
const USUAL_MS: u32 = 100;

/// Play two players against each other, and give the first one's score with an error bar
///
/// A player is a level from 1 to 6; an opponent on the ladder, from `rung1` up; `random`; `stones`,
/// which is level 6 valuing positions by a count of stones; `uci:COMMAND`, an Oware engine; or
/// `json:COMMAND`, a program that answers as `mancala best` does. Each opening is played twice,
/// with the sides exchanged. Every move is refereed, and an illegal one loses the game. A move
/// takes 100 ms unless a limit is given.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The player whose score is given
    first: Entrant,
    /// The other player
    second: Entrant,
    /// How many games, rounded up to a whole pair
    #[arg(long, value_name = "N", default_value = "200", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[command(flatten)]
    limit: LimitArgs,
    /// The built-in players count CPU time, so that a busy machine does not weaken them
    #[arg(long)]
    cpu_time: bool,
    /// How many random moves make an opening; a few more are added where they even it out
    #[arg(long, value_name = "N", default_value = "4")]
    opening_moves: u8,
    /// Varies the openings and the play
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u32,
    /// Write each game to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let rules = args.rules.rules(&[])?;
    let limit = args.limit.limit().unwrap_or(Limit::ms(USUAL_MS));
    let entrants = [&args.first, &args.second];
    let [first, second] = entrants.map(|entrant| entrant.player(&rules, limit, args.cpu_time));
    let mut players = [first?, second?];
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut record = args.record.as_ref().map(create).transpose()?;
    let mut openings = Openings::new(rules, args.opening_moves, args.seed);
    let (pairs, mut tally) = (args.games.div_ceil(2), Tally::default());
    let bar = progress_bar(2 * pairs);
    for _ in 0..pairs {
        let opening = openings.next()?;
        for first_plays in Side::ALL {
            let mut game = opening.clone();
            let winner = play(&mut game, &mut players, first_plays, openings.seed(), &mut tally)?;
            tally.add(winner.map(|winner| winner == first_plays));
            if let Some(file) = &mut record {
                let mut line = json!(Scoresheet::from(&game));
                line["players"] =
                    json!(Side::ALL.map(|side| entrants[seat(side, first_plays)].to_string()));
                line["result"] = json!(winner.map_or("draw", Side::name));
                writeln!(file, "{line}").context("cannot write the record")?;
            }
            bar.inc(1);
        }
        bar.set_message(tally.score());
    }
    bar.finish_and_clear();
    tally.makeshift_openings = openings.makeshifts;
    write!(io::stdout(), "{}", tally.report(rules.game(), entrants.map(Entrant::to_string)))?;
    Ok(ExitCode::SUCCESS)
}

/// Which of the two players has a side.
fn seat(side: Side, first_plays: Side) -> usize {
    usize::from(side != first_plays)
}

/// Plays a game to its end, and returns the winner.
fn play(
    game: &mut Game,
    players: &mut [Player; 2],
    first_plays: Side,
    seed: u32,
    tally: &mut Tally,
) -> Result<Option<Side>> {
    for side in Side::ALL {
        players[seat(side, first_plays)].begin(side)?;
    }
    while let Some(turn) = game.turn() {
        if game.plies().len() >= LONGEST_GAME {
            tally.unfinished += 1;
            return Ok(None);
        }
        let (seat, began) = (seat(turn.mover(), first_plays), Instant::now());
        let token = players[seat].choose(game, seed)?;
        tally.conduct[seat].times.push(began.elapsed());
        if game.play(&token).is_err() {
            tally.conduct[seat].illegal_moves += 1;
            return Ok(Some(!turn.mover()));
        }
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner))
}
