//! Why something cannot be done, in words.

use mancala_records::BadLink;
use mancala_rules::{BadPosition, BadRules, Game, Illegal};

use crate::t;
use crate::text::{list, sentences};

/// Why a move cannot be played.
pub(crate) fn illegal(why: Illegal) -> String {
    t!(format!("illegal-{}", why.name()))
}

/// Why a board cannot be played from.
pub(crate) fn bad_position(why: &BadPosition) -> String {
    match why {
        &BadPosition::Pits { expected, found } => {
            t!("position-pits", expected = expected, found = found)
        }
        &BadPosition::Total { expected, found } => {
            t!("position-total", expected = expected, found = found)
        }
        &BadPosition::TooMany { limit, found } => {
            t!("position-too-many", limit = limit, found = found)
        }
        BadPosition::NoSuchPit(name) => t!("position-no-such-pit", pit = name),
        BadPosition::NoTurn => t!("position-no-turn"),
        BadPosition::NotSimultaneous => t!("position-not-simultaneous"),
        BadPosition::NotEmpty(name) => t!("position-not-empty", pit = name),
        BadPosition::Mark(name) => t!("position-mark", pit = name),
        BadPosition::Stores => t!("position-stores"),
        &BadPosition::Hands { most } => t!("position-hands", most = most),
        BadPosition::NoPits => t!("position-no-pits"),
        BadPosition::NoMandarins => t!("position-no-mandarins"),
        BadPosition::BothClosed => t!("position-both-closed"),
        other => other.to_string(),
    }
}

/// Why a set of rules is refused.
pub(crate) fn bad_rules(why: &BadRules) -> String {
    match why {
        BadRules::Game(name) => t!("rules-no-such-game", name = name),
        BadRules::Option(name) => t!("rules-no-such-option", name = name),
        BadRules::Value { setting, value } => {
            let values = list(setting.values().iter().map(|&value| value.to_owned()));
            t!("rules-bad-value", name = setting.name(), value = value, values = values)
        }
        BadRules::Twice(setting) => t!("rules-twice", name = setting.name()),
        BadRules::Conflict { setting, other } => {
            t!("rules-conflict", name = setting.name(), other = other.name())
        }
        other => other.to_string(),
    }
}

/// Why a link cannot be opened.
pub(crate) fn bad_link(why: &BadLink) -> String {
    let cause = match why {
        BadLink::Empty => t!("link-empty"),
        &BadLink::Cut { expected, .. } => t!("link-cut", count = expected),
        BadLink::TooLong => t!("link-too-long", moves = Game::MAX_MOVES),
        &BadLink::Twice(key) => t!("rules-twice", name = key),
        BadLink::Value { key, value } => t!("link-bad-value", name = *key, value = value),
        BadLink::Rules(why) => bad_rules(why),
        BadLink::Idle { setting, because } => {
            t!("rules-conflict", name = setting.name(), other = because.name())
        }
        BadLink::Start(why) => bad_position(why),
        BadLink::Move { number, token, why, .. } => {
            sentences([t!("link-bad-move", number = *number, token = token), illegal(*why)])
        }
        other => other.to_string(),
    };
    sentences([t!("link-refused"), cause])
}
