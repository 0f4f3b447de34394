//! `mancala replay`

use std::process::ExitCode;

use anyhow::Result;
use mancala_rules::{
    AnyPosition, Diagram, Event, Family, Game, GameId, Outcome, Place, Scoresheet, Side, Turn,
};
use serde_json::{Value, json};

use crate::lines;

/// Give the position after each move of each game on standard input
///
/// Reads one game a line, such as {"game": "kalah", "options": {"stones": 5}, "moves": ["C"]},
/// and answers {"states": [...], "result": ...}. With rounds or sets, "result" is that of the last
/// move's round and "match" that of the whole match.
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Args) -> Result<ExitCode> {
    lines::answer(replay)
}

fn replay(sheet: &Scoresheet) -> Result<Value> {
    let game = sheet.replay()?;
    let states: Vec<_> =
        game.plies().iter().map(|ply| state(game.rules().game(), ply.after())).collect();
    let mut reply = json!({ "states": states, "result": result(round_outcome(&game)) });
    if game.rules().is_match() {
        reply["match"] = json!(result(game.outcome()));
    }
    Ok(reply)
}

fn round_outcome(game: &Game) -> Option<Outcome> {
    match (game.plies().last(), game.start_events().last()) {
        (Some(ply), _) => ply.after().outcome(),
        (None, Some(&Event::End(outcome))) => Some(outcome),
        (None, _) => None,
    }
}

fn result(outcome: Option<Outcome>) -> Option<&'static str> {
    outcome.map(|outcome| outcome.winner.map_or("draw", Side::name))
}

fn state(game: GameId, position: &AnyPosition) -> Value {
    // A diagram leaves out the marks that are not on the board; a state has all of its game's.
    let unmarked = match game.family() {
        Family::Toguz if game == GameId::Toguz => json!({ "tuzdyk": [null, null] }),
        Family::Bao => json!({ "houses": [false, false], "blocked": null }),
        _ => json!({}),
    };
    let board = position.board();
    let mut state = json!(Diagram::from(&board));
    let hands = Side::ALL.map(|side| board.count(Place::Hand(side)));
    if hands != [0, 0] {
        state["hands"] = json!(hands);
    }
    for (key, value) in unmarked.as_object().into_iter().flatten() {
        if state.get(key).is_none() {
            state[key] = value.clone();
        }
    }
    state["turn"] = json!(position.turn().map(Turn::mover));
    state["legal"] = position.legal().into_iter().map(|(token, _)| token).collect();
    state
}
