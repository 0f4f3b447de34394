//! The ladder as the new-game panel shows it.

use mancala_rules::Rules;

use super::{Bot, Character, Standing};
use crate::context::Context;
use crate::input::NewGameInput;
use crate::t;
use crate::text::{facts, sentences};
use crate::view::Action;
use crate::words::Who;

/// The graph shows so many of the latest games.
const GAMES_IN_GRAPH: usize = 100;

/// One game's ladder, as one player has climbed it.
#[derive(Clone, Debug, PartialEq)]
pub struct LadderForm {
    /// The opponents, weakest first.
    pub steps: Vec<Step>,
    /// The chosen opponent's name and rating.
    pub chosen: String,
    /// How it plays.
    pub about: String,
    /// The player's rating, once a game has counted.
    pub rating: Option<Rating>,
    /// For a new name, takes over the results that were reached without one.
    pub claim: Option<Action>,
}

/// An opponent to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// How it plays.
    pub bot: Bot,
    /// Who it is.
    pub character: Character,
    /// All that a screen reader says of it.
    pub label: String,
    /// The player has beaten it without help.
    pub is_beaten: bool,
    /// It gives the player the most even game.
    pub is_even: bool,
}

/// A player's rating in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Whose it is, and what.
    pub heading: String,
    /// What it was before the latest games, and after each of them.
    pub history: Vec<u32>,
    /// The same in a sentence.
    pub summary: String,
}

impl LadderForm {
    pub(crate) fn new(player: &str, rules: &Rules, chosen: Bot, cx: &Context) -> LadderForm {
        let standing = Standing::new(player, rules, cx);
        let results = &cx.storage.documents().results;
        let even = standing.rating().map(|_| standing.even_opponent());
        let heading = |bot: Bot| bot.heading(&standing.ladder);
        let step = |bot: Bot| {
            let is_beaten = standing.has_beaten(bot);
            let is_even = even == Some(bot);
            let marks = [(is_beaten, "ladder-beaten"), (is_even, "ladder-even")];
            let marks = marks.into_iter().filter(|mark| mark.0).map(|(_, id)| t!(id));
            let label = sentences([facts([heading(bot)].into_iter().chain(marks)), bot.about()]);
            Some(Step { bot, character: bot.character()?, label, is_beaten, is_even })
        };
        let may_claim = results.of(player).next().is_none() && results.of("").next().is_some();
        let who = if player.is_empty() { Who::You } else { Who::named(player) };
        LadderForm {
            steps: Bot::on(&standing.ladder).filter_map(step).collect(),
            chosen: heading(chosen),
            about: chosen.about(),
            rating: Rating::new(&who, &standing),
            claim: may_claim.then(|| Action::new(who.about("ladder-claim"), NewGameInput::Claim)),
        }
    }
}

impl Rating {
    fn new(who: &Who, standing: &Standing<'_>) -> Option<Rating> {
        let rating = standing.rating()?;
        let mut history = Vec::from_iter(standing.history());
        history.drain(..history.len().saturating_sub(GAMES_IN_GRAPH + 1));
        Some(Rating {
            heading: facts([who.about("rating-of"), rating.to_string()]),
            summary: t!("rating-graph", count = history.len() - 1, from = history[0], to = rating),
            history,
        })
    }
}
