//! The ways in which the computer can play.

use mancala_engine::ladder::{Ladder, Rung};
use mancala_engine::{Level, Task};
use mancala_records::Opponent;
use mancala_rules::Game;

use super::Character;
use crate::t;

/// One of the computer's players. The ladder is its rungs and then the top level; the lower levels
/// are met only through links and older games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bot {
    /// An opponent on the ladder.
    Rung(Rung),
    /// A level.
    Level(Level),
}

impl Bot {
    /// The foot of every ladder.
    pub const FIRST: Bot = Bot::Rung(Rung::FIRST);

    /// The top of every ladder.
    pub const TOP: Bot = Bot::Level(Level::TOP);

    /// Every one of them.
    pub(crate) fn all() -> impl Iterator<Item = Bot> {
        Rung::all().map(Bot::Rung).chain(Level::ALL.map(Bot::Level))
    }

    /// Those on a ladder, weakest first.
    pub(crate) fn on(ladder: &Ladder) -> impl Iterator<Item = Bot> + use<> {
        ladder.rungs().map(Bot::Rung).chain([Bot::TOP])
    }

    /// The one that a link or a save names.
    pub fn of(opponent: Opponent) -> Option<Bot> {
        match opponent {
            Opponent::Rung(number) => Rung::new(number).map(Bot::Rung),
            Opponent::Level(number) => Some(Level::new(number).map_or(Bot::TOP, Bot::Level)),
            _ => None,
        }
    }

    /// How a link or a save names it.
    pub fn opponent(self) -> Opponent {
        match self {
            Bot::Rung(rung) => Opponent::Rung(rung.number()),
            Bot::Level(level) => Opponent::Level(level.number()),
        }
    }

    /// Who it is, if it is on the ladder.
    pub fn character(self) -> Option<Character> {
        match self {
            Bot::Rung(rung) => Some(Character::ALL[usize::from(rung.number()) - 1]),
            Bot::TOP => Some(Character::Dragon),
            Bot::Level(_) => None,
        }
    }

    /// Its rating, if it is on the ladder.
    pub(crate) fn rating(self, ladder: &Ladder) -> Option<u16> {
        match self {
            Bot::Rung(rung) => Some(ladder.rating(rung)),
            Bot::TOP => Some(ladder.top_rating()),
            Bot::Level(_) => None,
        }
    }

    /// Its character's name, or else its level.
    pub(crate) fn name(self) -> String {
        match self {
            Bot::Level(level) if self != Bot::TOP => t!("level", level = level.number()),
            _ => self.character().map(Character::name).unwrap_or_default(),
        }
    }

    /// Its name with its place on the ladder, or its level with that level's name.
    pub(crate) fn title(self, ladder: &Ladder) -> String {
        let total = Bot::on(ladder).count();
        let place = match self {
            Bot::Rung(rung) => rung.min(ladder.last()).number().into(),
            Bot::TOP => total,
            Bot::Level(level) => return t!("level.named", level = level.number()),
        };
        t!("ladder-place", name = self.name(), place = place, total = total)
    }

    /// Its name with its rating, if it has one.
    pub(crate) fn heading(self, ladder: &Ladder) -> String {
        match self.rating(ladder) {
            Some(rating) => t!("ladder-rated", name = self.name(), rating = rating),
            None => self.title(ladder),
        }
    }

    /// A sentence on how it plays.
    pub(crate) fn about(self) -> String {
        match self {
            Bot::Level(level) if self != Bot::TOP => t!("level.about", level = level.number()),
            _ => self.character().map(Character::about).unwrap_or_default(),
        }
    }

    /// The task that asks for its move.
    pub(crate) fn task(self, game: &Game, seed: u32) -> Task {
        match self {
            Bot::Rung(rung) => {
                let skill = Ladder::of(game.rules()).skill(rung);
                Task::StyledMove { game: game.into(), style: rung.style(), skill, seed }
            }
            Bot::Level(level) => Task::Move { game: game.into(), level, seed },
        }
    }
}
