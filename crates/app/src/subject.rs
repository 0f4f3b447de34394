//! A game to study.

use mancala_records::{Opponent, Save};
use mancala_rules::{Game, Side};

use crate::new_game;
use crate::table::Table;
use crate::words::{Names, Who};

#[derive(Clone, Debug)]
pub(crate) struct Subject {
    /// The main line.
    pub(crate) game: Game,
    /// The same moves, with their title, tags and notes.
    pub(crate) save: Save,
    /// How many of them are on the board at first.
    pub(crate) played: usize,
    pub(crate) names: Names,
}

impl Subject {
    /// The game at a table, as it stands.
    pub(crate) fn at(table: &Table, rules_name: Option<String>, near: Side) -> Subject {
        let (game, names) = (table.game().clone(), table.names().clone());
        let mut save = Save::new(String::new(), &game, Opponent::Human, near, 0);
        save.rules_name = rules_name;
        Subject { played: game.plies().len(), game, save, names }
    }

    /// A stored game. `game` is the save's own, replayed with or without the moves taken back.
    pub(crate) fn saved(save: &Save, game: Game) -> Subject {
        // Only imported games have tags, and those were played by other people.
        let players = match save.tags.is_empty() {
            true => Who::facing(save.opponent),
            false => [save.side, !save.side].map(Who::Side),
        };
        let names = match Who::of_record(&save.tags) {
            Some(named) => Names::new(game.rules().game(), named),
            None => Names::seen_from(game.rules().game(), save.side, players),
        };
        let mut save = save.clone();
        save.set_game(&game, Vec::new(), save.updated);
        Subject { played: game.plies().len(), game, save, names }
    }

    /// The side that is nearest, and whose advantage is up in the graph.
    pub(crate) fn near(&self) -> Side {
        self.save.side
    }

    pub(crate) fn title(&self) -> String {
        let usual = || new_game::title(self.game.rules(), self.save.rules_name.as_deref());
        self.save.title.clone().unwrap_or_else(usual)
    }
}
