//! Searching a list of games by their names, players, rules and opponents.

use mancala_rules::GameId;

use super::brief::{Brief, opponent_name};
use crate::contest::Seat;
use crate::ladder::Bot;
use crate::spelling::plain;
use crate::text::facts;
use crate::{picker, t};

/// A word of a search, with the games and opponents that go by it.
struct Term {
    word: String,
    games: Vec<GameId>,
    seats: Vec<Seat>,
}

/// The words of a search.
pub(super) struct Query(Vec<Term>);

impl Query {
    pub(super) fn new(text: &str) -> Query {
        let term = |typed: &str| {
            let word = plain(typed);
            let seats = Bot::all().map(Seat::Engine).chain([Seat::Here, Seat::Remote]);
            Term {
                // One or two letters are in the name of nearly every game.
                games: if word.len() > 2 { picker::called(typed) } else { Vec::new() },
                seats: seats
                    .filter(|&seat| opponent_words(seat).split(' ').any(|it| it.starts_with(&word)))
                    .collect(),
                word,
            }
        };
        Query(text.split_whitespace().map(term).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn finds(&self, brief: &Brief) -> bool {
        self.0.iter().all(|Term { word, games, seats }| {
            games.contains(&brief.rules.game())
                || brief.recorded.is_none() && seats.contains(&brief.far_seat)
                || brief.words.contains(word)
                || brief.title.as_ref().is_some_and(|title| plain(title).contains(word))
        })
    }
}

/// Everything that an opponent is called.
fn opponent_words(seat: Seat) -> String {
    let more = match seat {
        Seat::Engine(Bot::Level(level)) => {
            facts([t!("new-game-computer"), t!("level.named", level = level.number())])
        }
        Seat::Engine(Bot::Rung(_)) => t!("new-game-computer"),
        Seat::Remote => facts([t!("new-game-friend"), t!("against-online")]),
        Seat::Here => String::new(),
    };
    plain(&facts([opponent_name(seat), more]))
}
