//! The words after `position` and `go`. The fuzzer includes this file, so it uses no other.

use anyhow::{Context, Result, bail};
use mancala_engine::Limit;
use mancala_rules::{Game, GameId, Scoresheet, Side};
use serde_json::json;

/// A clock is shared out as if there were so many moves to go, unless it says how many.
const MOVES_TO_GO: u32 = 30;

/// The time for a move when `go` gives no limit.
pub(crate) const USUAL_MS: u32 = 1_000;

pub(crate) fn position(words: &[&str]) -> Result<Game> {
    let (start, moves) = words.split_at(words.iter().take_while(|&&word| word != "moves").count());
    let start = match start {
        ["startpos"] => None,
        ["fen", fen] => Some(diagram(fen).context("a fen is 14 counts and S or N, joined by -")?),
        _ => bail!("expected startpos or fen, then moves"),
    };
    let moves: Vec<_> = moves.iter().skip(1).flat_map(|word| word.chars()).collect();
    let sheet = json!({ "game": GameId::Oware.name(), "start": start, "moves": moves });
    Ok(serde_json::from_value::<Scoresheet>(sheet)?.replay()?)
}

fn diagram(fen: &str) -> Option<serde_json::Value> {
    let (counts, turn) = fen.rsplit_once('-')?;
    let counts: Vec<u8> =
        counts.split('-').map(|count| count.parse().ok()).collect::<Option<_>>()?;
    let turn = match turn {
        "S" => Side::South,
        "N" => Side::North,
        _ => return None,
    };
    (counts.len() == 14).then(|| {
        json!({ "south": counts[..6], "north": counts[6..12], "stores": counts[12..], "turn": turn })
    })
}

pub(crate) fn limit(words: &[&str], side: Side) -> Result<Limit> {
    let number = |name: &str| {
        let at = words.iter().position(|&word| word == name);
        // A clock that has run out is sent as a negative time.
        let read = |at: usize| {
            let number = words.get(at + 1)?.parse::<i64>().ok()?;
            Some(u32::try_from(number.max(0)).unwrap_or(u32::MAX))
        };
        at.map(|at| read(at).with_context(|| format!("{name} needs a number"))).transpose()
    };
    let (left, gain) = (number(["wtime", "btime"][side])?, number(["winc", "binc"][side])?);
    let moves = number("movestogo")?.unwrap_or(MOVES_TO_GO).max(1);
    let share = left.map(|left| (left / moves).saturating_add(gain.unwrap_or(0)).min(left / 2));
    let mut limit = Limit::default();
    limit.ms = number("movetime")?.or(share);
    limit.nodes = number("nodes")?;
    limit.depth = number("depth")?.map(|depth| depth.try_into().unwrap_or(u8::MAX));
    Ok(if limit == Limit::default() { Limit::ms(USUAL_MS) } else { limit })
}
