//! Who can play in a match.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use mancala_engine::ladder::{Ladder, Rung, Style};
use mancala_engine::{Engine, Evaluation, Level, Limit, Task};
use mancala_rules::family::Omweso;
use mancala_rules::{Game, GameId, Rules, Side};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::outside::{JsonEngine, UciEngine};
use crate::thinking;

/// A player as named on the command line.
#[derive(Clone, PartialEq)]
pub(super) enum Entrant {
    Level(Level),
    Rung(Rung),
    /// A style and a skill that are being tried for a rung.
    Styled(Style, u8),
    Random,
    Stones,
    Uci(String),
    Json(String),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Entrant, &'static str> {
        if let Some(number) = text.strip_prefix("rung") {
            let rung = number.parse().ok().and_then(Rung::new);
            return rung.map(Entrant::Rung).ok_or("a rung is from rung1 to rung12");
        }
        Ok(match (text, text.split_once(':')) {
            ("random", _) => Entrant::Random,
            ("stones", _) => Entrant::Stones,
            (_, Some(("uci", command))) => Entrant::Uci(command.to_owned()),
            (_, Some(("json", command))) => Entrant::Json(command.to_owned()),
            _ => Entrant::Level(text.parse().map_err(
                |_| "expected a level from 1 to 6, rungN, random, stones, uci:COMMAND or json:COMMAND",
            )?),
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Level(level) => write!(f, "level {level}"),
            Entrant::Rung(rung) => write!(f, "rung {}", rung.number()),
            Entrant::Styled(style, skill) => write!(f, "{style:?} of skill {skill}"),
            Entrant::Random => f.write_str("random"),
            Entrant::Stones => f.write_str("stones"),
            Entrant::Uci(command) | Entrant::Json(command) => f.write_str(command),
        }
    }
}

impl Entrant {
    pub(super) fn player(&self, rules: &Rules, limit: Limit, cpu_time: bool) -> Result<Player> {
        let ours = |level, evaluation| {
            let mut engine = thinking::engine(Some(limit));
            engine.set_evaluation(evaluation);
            let clock: Box<dyn Fn() -> f64> =
                if cpu_time { Box::new(thinking::cpu_clock) } else { Box::new(thinking::clock()) };
            Player::Ours(Box::new(engine), level, clock)
        };
        let styled = |style, skill| Player::Styled(Box::new(thinking::engine(None)), style, skill);
        Ok(match self {
            &Entrant::Rung(rung) => {
                let ladder = Ladder::of(rules);
                let last = ladder.last().number();
                ensure!(rung <= ladder.last(), "this game's ladder ends at rung{last}");
                styled(rung.style(), ladder.skill(rung))
            }
            &Entrant::Styled(style, skill) => styled(style, skill),
            &Entrant::Level(level) => ours(level, Evaluation::Network),
            Entrant::Stones => ours(Level::TOP, Evaluation::Stones),
            Entrant::Random => Player::Random,
            Entrant::Json(command) => Player::Json(JsonEngine::start(command, limit)?),
            Entrant::Uci(command) => {
                ensure!(*rules == Rules::new(GameId::Oware), "UCI is for oware by its usual rules");
                let ms = limit.ms.context("a UCI engine needs --ms")?;
                Player::Uci(UciEngine::start(command, ms)?)
            }
        })
    }
}

pub(super) enum Player {
    Ours(Box<Engine>, Level, Box<dyn Fn() -> f64>),
    Styled(Box<Engine>, Style, u8),
    Random,
    Uci(UciEngine),
    Json(JsonEngine),
}

impl Player {
    /// Gets ready to play a side of a new game.
    pub(super) fn begin(&mut self, side: Side) -> Result<()> {
        if let Player::Uci(engine) = self { engine.begin(side) } else { Ok(()) }
    }

    /// A token, which may not be a legal one.
    pub(super) fn choose(&mut self, game: &Game, seed: u32) -> Result<String> {
        match self {
            Player::Ours(engine, level, clock) => {
                Ok(thinking::choose(engine, game.into(), *level, seed, &*clock)?.token().to_owned())
            }
            Player::Styled(engine, style, skill) => {
                let task =
                    Task::StyledMove { game: game.into(), style: *style, skill: *skill, seed };
                Ok(thinking::answer(engine, task, thinking::clock())?.token().to_owned())
            }
            Player::Random => {
                let state = (game.plies().len() as u64) << 32 | u64::from(seed);
                Ok(random_move(game, &mut Pcg32::seed_from_u64(state)))
            }
            Player::Uci(engine) => engine.choose(game),
            Player::Json(engine) => engine.choose(game),
        }
    }
}

/// Any legal move or, where a set-up is due, one of the customary ones.
pub(super) fn random_move(game: &Game, random: &mut Pcg32) -> String {
    let mut tokens = game.legal();
    if tokens.is_empty() {
        tokens.extend(Omweso::LAYOUTS.iter().map(|(_, layout)| Omweso::set_up_token(layout)));
    }
    tokens.swap_remove(random.next_u32() as usize % tokens.len())
}
