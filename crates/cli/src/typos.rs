//! Unknown keys are ignored, so that a game can carry notes. One that was plainly meant to count
//! is refused instead, since ignoring it would answer a different question.

use anyhow::{Result, bail};
use mancala_rules::GameId;
use serde_json::{Map, Value};

const GAME_KEYS: &[&str] = &["game", "options", "deal", "start", "moves"];
const START_KEYS: &[&str] =
    &["south", "north", "stores", "turn", "tuzdyk", "closed", "south_owns", "houses", "blocked"];

/// Refuses a misspelt or misplaced key in a game or its start.
pub(crate) fn check(game: &Map<String, Value>) -> Result<()> {
    check_spelling(game, GAME_KEYS)?;
    for key in game.keys().filter(|key| !GAME_KEYS.contains(&key.as_str())) {
        if START_KEYS.contains(&key.as_str()) {
            bail!(r#"{key:?} belongs inside "start""#);
        }
        if GameId::ALL.iter().flat_map(|id| id.settings()).any(|setting| setting.name() == key) {
            bail!(r#"{key:?} belongs inside "options""#);
        }
    }
    match game.get("start") {
        Some(Value::Object(start)) => check_spelling(start, START_KEYS),
        _ => Ok(()),
    }
}

fn check_spelling(object: &Map<String, Value>, known: &[&str]) -> Result<()> {
    for key in object.keys().filter(|key| !known.contains(&key.as_str())) {
        let small = key.to_lowercase();
        // The first letter must agree, or "name" would be taken for "game".
        let meant = known.iter().find(|known| {
            small.starts_with(&known[..1]) && strsim::osa_distance(&small, known) <= 1
        });
        if let Some(meant) = meant {
            bail!("unknown key {key:?}; did you mean {meant:?}?");
        }
    }
    Ok(())
}
