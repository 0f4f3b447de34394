//! Choosing the next game: which, against whom, and who starts.

use mancala_records::Opponent;
use mancala_rules::{GameId, Rules};

use crate::house_rules::shown_name;
use crate::t;
use crate::words::{Who, game_name};

/// The game that the new-game panel would start.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The game and its house rules.
    pub rules: Rules,
    /// What that set of house rules is called.
    pub rules_name: Option<String>,
    /// Who plays the other side.
    pub opponent: Opponent,
    /// The opponent makes the first move.
    pub opponent_starts: bool,
}

impl Default for Draft {
    fn default() -> Draft {
        let (rules, opponent) = (Rules::default(), Opponent::Level(2));
        Draft { rules, rules_name: None, opponent, opponent_starts: false }
    }
}

impl Draft {
    /// Changes to another game, by its usual rules.
    pub(crate) fn pick(&mut self, game: GameId) {
        (self.rules, self.rules_name) = (Rules::new(game), None);
    }

    /// Player one and player two.
    pub fn players(&self) -> [Who; 2] {
        Who::facing(self.opponent)
    }
}

/// What a game is called, house rules and all.
pub fn title(rules: &Rules, rules_name: Option<&str>) -> String {
    match rules_name {
        Some(name) => shown_name(rules, name),
        None if rules.changes().next().is_none() => game_name(rules.game()),
        None => t!("title-house-rules", game = rules.game().name()),
    }
}
