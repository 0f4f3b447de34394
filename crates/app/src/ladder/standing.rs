//! Where one player stands on one ladder.

use mancala_engine::ladder::Ladder;
use mancala_rules::Rules;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Bot;
use super::results::Outcome;
use crate::contest::Contest;
use crate::context::Context;
use crate::storage::root_id;

/// A new player is taken to be about as good as the first rung, with Glicko's largest deviation.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 450.0, deviation: 350.0, volatility: 0.06 };
/// The deviation of an opponent's rating.
const OPPONENTS_DEVIATION: f64 = 50.0;
/// No run of defeats takes a rating below this.
const LOWEST: f64 = 100.0;

pub(crate) struct Standing<'a> {
    pub(super) ladder: Ladder,
    /// Each game, and the rating that it led to.
    games: Vec<(&'a Outcome, u32)>,
}

impl<'a> Standing<'a> {
    /// The standing of the player with this name, which is empty for someone who has given none.
    /// Each game is a rating period of its own, so time away changes nothing.
    pub(crate) fn new(player: &'a str, rules: &Rules, cx: &'a Context) -> Standing<'a> {
        let outcomes = cx.storage.documents().results.of(player);
        let mut own = NEWCOMER;
        let rated = outcomes.filter(|it| it.ladder == Ladder::name(rules)).map(|outcome| {
            let rating = outcome.rating.into();
            let other = Glicko2Rating { rating, deviation: OPPONENTS_DEVIATION, ..NEWCOMER };
            let result = match outcome.points {
                0 => Outcomes::LOSS,
                1 => Outcomes::DRAW,
                _ => Outcomes::WIN,
            };
            own = glicko2(&own, &other, &result, &Glicko2Config::new()).0;
            own.rating = own.rating.max(LOWEST);
            (outcome, own.rating.round() as u32)
        });
        Standing { ladder: Ladder::of(rules), games: rated.collect() }
    }

    /// The standing of whoever plays the near side of a contest.
    pub(crate) fn of(contest: &'a Contest, cx: &'a Context) -> Standing<'a> {
        let player = contest.details().names[contest.near()].as_deref();
        Standing::new(player.unwrap_or_default(), contest.game().rules(), cx)
    }

    /// The rating at the start, and after each game.
    pub(super) fn history(&self) -> impl Iterator<Item = u32> {
        [NEWCOMER.rating as u32].into_iter().chain(self.games.iter().map(|game| game.1))
    }

    /// The rating, once a game has counted.
    pub(crate) fn rating(&self) -> Option<u32> {
        self.games.last().map(|game| game.1)
    }

    /// The rating before a game and after it, if it has counted.
    pub(crate) fn change(&self, game_id: &str) -> Option<[u32; 2]> {
        let at = self.games.iter().position(|game| game.0.id == root_id(game_id))?;
        Some([self.history().nth(at)?, self.games[at].1])
    }

    pub(super) fn has_beaten(&self, bot: Bot) -> bool {
        let name = bot.opponent().to_string();
        self.games.iter().any(|(outcome, _)| outcome.points == 2 && outcome.opponent == name)
    }

    /// The opponent whose rating is nearest, or for a newcomer the first.
    pub(crate) fn even_opponent(&self) -> Bot {
        let distance = |bot: &Bot| {
            let rating = bot.rating(&self.ladder).unwrap_or_default();
            self.rating().map(|own| own.abs_diff(rating.into()))
        };
        Bot::on(&self.ladder).min_by_key(distance).unwrap_or(Bot::FIRST)
    }

    /// Whether their rating is below the middle opponent's. Until they have one, that of the
    /// opponent whom they `chose` stands in for it.
    pub(crate) fn is_beginner(&self, chose: Option<Bot>) -> bool {
        let rating_of = |bot: Bot| bot.rating(&self.ladder).map(u32::from);
        let middle = Bot::on(&self.ladder).nth(Bot::on(&self.ladder).count() / 2);
        self.rating().or_else(|| rating_of(chose?)) < middle.and_then(rating_of)
    }

    /// Whom to play after a game against `last`. A win leads up the ladder. Otherwise it is `last`
    /// again, unless an even game is to be had lower down.
    pub(crate) fn next_opponent(&self, last: Bot, has_won: bool) -> Bot {
        let even = self.even_opponent();
        let above = Bot::on(&self.ladder).find(|&bot| bot > last).unwrap_or(last);
        match (last.character(), has_won) {
            (None, _) => even,
            (Some(_), true) => above.max(even),
            (Some(_), false) => last.min(even),
        }
    }
}
