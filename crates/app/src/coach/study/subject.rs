//! A game to study.

use mancala_records::{Opponent, Save};
use mancala_rules::{Game, Side};

use crate::contest::{Contest, without_secret};
use crate::context::Context;
use crate::ladder::{Bot, Standing};
use crate::new_game;
use crate::table::Table;
use crate::text::clean;
use crate::words::Names;

/// A game as anyone may see it, without a secret choice.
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
    pub(crate) fn of(contest: &Contest) -> Subject {
        let public = contest.public();
        let (game, save) = (public.game().clone(), public.save().clone());
        Subject { played: game.plies().len(), game, save, names: public.names() }
    }

    /// The game at a table, which was never stored.
    pub(crate) fn at_table(table: &Table, rules_name: Option<String>, near: Side) -> Subject {
        let game = without_secret(table.game());
        let names = table.names().clone();
        let mut save = Save::new(String::new(), &game, Opponent::Human, near, 0);
        save.rules_name = rules_name;
        Subject { played: game.plies().len(), game, save, names }
    }

    /// The same, beginning after so many moves.
    pub(crate) fn at(self, played: usize) -> Subject {
        Subject { played: played.min(self.game.plies().len()), ..self }
    }

    /// The side that is nearest, and whose advantage is up in the graph.
    pub(crate) fn near(&self) -> Side {
        self.save.side
    }

    /// Whether it was played here, by a beginner.
    pub(super) fn is_by_beginner(&self, cx: &Context) -> bool {
        let details = self.save.details();
        let player = details.names[self.near()].as_deref().unwrap_or_default();
        let standing = Standing::new(player, self.game.rules(), cx);
        !details.imported && standing.is_beginner(Bot::of(self.save.opponent))
    }

    pub(crate) fn title(&self) -> String {
        let usual = || new_game::title(self.game.rules(), self.save.rules_name.as_deref());
        self.save.title.as_deref().map_or_else(usual, clean)
    }
}
