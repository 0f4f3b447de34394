//! The positions of many games, and what was played in any one of them.
//!
//! Each game has the keys of its positions in a row, and a question reads through them all. That
//! takes milliseconds for millions of positions, and there is no table to sort or to grow, which
//! could not be done in slices.

use std::collections::HashMap;
use std::rc::Rc;

use mancala_records::Verdict;
use mancala_rules::{Rules, Side};

use crate::library::{Brief, Moves};
use crate::spelling::plain;
use crate::text::language;
use crate::words::tagged_player;

/// How many moves are indexed in one slice, and how many moves a game counts as besides its own.
const SLICE: usize = 6_000;
const GAME: usize = 5;

/// The games of one list that are played by one set of rules.
#[derive(Debug)]
pub(super) struct Index {
    rules: Rules,
    /// The language in which names such as "Computer" were indexed.
    language: String,
    /// How many games of the list have been looked at.
    pub(super) seen: usize,
    /// How many of those are the same game by other rules.
    pub(super) by_other_rules: usize,
    games: Vec<Indexed>,
    players: Vec<Player>,
    /// Each player's index in `players`, by their tag in a record.
    player_places: HashMap<String, usize>,
}

#[derive(Debug)]
struct Indexed {
    /// Its place in the list.
    place: usize,
    moves: Rc<Moves>,
    /// The places of South's player and North's.
    players: [Option<usize>; 2],
    result: Option<Verdict>,
}

#[derive(Debug)]
struct Player {
    name: String,
    /// The name, made [`plain`].
    plain: String,
    games: usize,
}

/// Whose games are counted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    /// A name, or words of it. Without one, everyone's games are.
    pub(super) player: String,
    /// The side that they played, if it matters.
    pub(super) side: Option<Side>,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ResultCounts {
    /// The unfinished ones included.
    pub(super) games: usize,
    /// South's and North's.
    pub(super) wins: [usize; 2],
    pub(super) draws: usize,
}

/// A game that reaches a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occurrence {
    /// Its place in the list.
    pub(super) place: usize,
    /// After how many moves it first does.
    pub(super) played: usize,
}

/// What the games say of a position.
#[derive(Debug, Default)]
pub(super) struct Statistics {
    /// The token of each move that was played there, the commonest first.
    pub(super) moves: Vec<(String, ResultCounts)>,
    pub(super) occurrences: Vec<Occurrence>,
}

impl ResultCounts {
    fn add(&mut self, result: Option<Verdict>) {
        self.games += 1;
        match result.map(Verdict::winner) {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

impl Index {
    pub(super) fn new(rules: Rules) -> Index {
        Index {
            rules,
            language: language(),
            seen: 0,
            by_other_rules: 0,
            games: Vec::new(),
            players: Vec::new(),
            player_places: HashMap::new(),
        }
    }

    pub(super) fn serves(&self, rules: &Rules) -> bool {
        self.rules == *rules && self.language == language()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Takes in the next games of a list of `total`, for a time short enough for the page to stay lively.
    pub(super) fn extend<'a>(&mut self, total: usize, brief: impl Fn(usize) -> Option<&'a Brief>) {
        let mut work = 0;
        while self.seen < total && work < SLICE {
            work += brief(self.seen).map_or(0, |brief| self.add(self.seen, brief));
            self.seen += 1;
        }
    }

    /// Returns the work that it took.
    fn add(&mut self, place: usize, brief: &Brief) -> usize {
        if brief.rules != self.rules {
            self.by_other_rules += usize::from(brief.rules.game() == self.rules.game());
            return 0;
        }
        let moves = brief.moves.clone();
        let work = if moves.has_keys() { 0 } else { moves.keys().len() };
        let players = brief.player_tags().map(|tag| tag.map(|tag| self.note_player(tag)));
        self.games.push(Indexed { place, moves, players, result: brief.result });
        GAME + work
    }

    fn note_player(&mut self, tag: &str) -> usize {
        let place = self.player_places.get(tag).copied().unwrap_or_else(|| {
            let name = tagged_player(tag);
            self.players.push(Player { plain: plain(&name), name, games: 0 });
            self.player_places.insert(tag.to_owned(), self.players.len() - 1);
            self.players.len() - 1
        });
        self.players[place].games += 1;
        place
    }

    /// For each player, whether their name has all the words of `typed`.
    fn players_like(&self, typed: &str) -> Vec<bool> {
        let typed = plain(typed);
        let words: Vec<_> = typed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        self.players.iter().map(|it| words.iter().all(|word| it.plain.contains(word))).collect()
    }

    /// The same, but a whole name means that player alone: Ama is not Amadou.
    fn players_meant(&self, typed: &str) -> Vec<bool> {
        let name = plain(typed.trim());
        let named: Vec<_> = self.players.iter().map(|it| it.plain == name).collect();
        if named.contains(&true) { named } else { self.players_like(typed) }
    }

    /// Up to `most` names that have the words of `typed`, those with the most games first.
    pub(super) fn suggestions(&self, typed: &str, most: usize) -> Vec<String> {
        let mut best: Vec<&Player> = Vec::new();
        for (player, _) in self.players.iter().zip(self.players_like(typed)).filter(|it| it.1) {
            best.insert(best.partition_point(|it| it.games >= player.games), player);
            best.truncate(most);
        }
        best.into_iter().map(|player| player.name.clone()).collect()
    }

    /// The games that reach the position with this key, by any moves. Each counts once.
    pub(super) fn look_up(&self, key: u64, filter: &Filter) -> Statistics {
        let meant = (!filter.player.trim().is_empty()).then(|| self.players_meant(&filter.player));
        let is_counted = |game: &&Indexed| {
            let Some(meant) = &meant else { return true };
            let plays = |side: Side| game.players[side].is_some_and(|player| meant[player]);
            filter.side.map_or_else(|| Side::ALL.into_iter().any(plays), plays)
        };
        let mut found = Statistics::default();
        let mut places = HashMap::<String, usize>::new();
        for game in self.games.iter().filter(is_counted) {
            let Some(played) = game.moves.first_visit(key) else { continue };
            found.occurrences.push(Occurrence { place: game.place, played });
            let Some(token) = game.moves.token(played) else { continue };
            let place = places.get(token).copied().unwrap_or_else(|| {
                found.moves.push((token.to_owned(), ResultCounts::default()));
                places.insert(token.to_owned(), found.moves.len() - 1);
                found.moves.len() - 1
            });
            found.moves[place].1.add(game.result);
        }
        found.moves.sort_unstable_by(|one, two| (two.1.games, &one.0).cmp(&(one.1.games, &two.0)));
        found
    }
}
