//! What a list keeps of a game. Its words are made only for the rows that are shown.

use mancala_records::{Opponent, Save, Summary, Tags};
use mancala_rules::{GameId, Rules, Side};

use crate::t;
use crate::text::{clean, facts};
use crate::words::{Who, tagged_player};
use crate::{new_game, picker};

#[derive(Debug)]
pub(super) struct Brief {
    pub(super) rules: Rules,
    rules_name: Option<String>,
    pub(super) title: Option<String>,
    /// From a record's tags: who played, on what occasion, and with what result.
    players: Option<[String; 2]>,
    occasion: Vec<String>,
    result: Option<String>,
    pub(super) opponent: Opponent,
    pub(super) side: Side,
    pub(super) summary: Summary,
    moves: usize,
    /// All its free text, in small letters.
    words: String,
}

/// A name or tag is cut to this many characters in a list, though not in the game.
const LONGEST: usize = 200;

pub(super) fn shorten(text: &str) -> String {
    clean(text).trim().chars().take(LONGEST).collect()
}

fn small(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

fn known(tags: &Tags, name: &str) -> Option<String> {
    tags.get(name).filter(|value| !value.starts_with(['?', '*']) && !value.is_empty()).map(shorten)
}

impl Brief {
    pub(super) fn new(save: &Save) -> Brief {
        let (tags, rules) = (&save.tags, save.sheet().rules().unwrap_or_default());
        let [south, north] = Side::ALL.map(|side| tags.player(side).map(shorten));
        let named = south.is_some() || north.is_some();
        let [south, north] = [south, north].map(|name| name.unwrap_or_else(|| "?".to_owned()));
        let texts = tags.iter().map(|(_, value)| value).chain(save.rules_name.as_deref());
        Brief {
            rules,
            rules_name: save.rules_name.clone(),
            title: save.title.clone(),
            players: named.then_some([south, north]),
            occasion: ["title", "Event", "Date"]
                .iter()
                .filter_map(|name| known(tags, name))
                .collect(),
            result: known(tags, "Result"),
            opponent: save.opponent,
            side: save.side,
            summary: save.summary(),
            moves: save.sheet().moves.len(),
            words: texts.flat_map(|text| small(text).chain([' '])).collect(),
        }
    }

    /// Its heading, and the line below.
    pub(super) fn lines(&self) -> (String, String) {
        let game = new_game::title(&self.rules, self.rules_name.as_deref());
        let players = self.players.iter().map(|[south, north]| {
            t!("library-players", south = tagged_player(south), north = tagged_player(north))
        });
        let mut parts: Vec<_> =
            self.title.as_deref().map(clean).into_iter().chain(players).collect();
        parts.push(game);
        parts.extend(self.occasion.iter().cloned());
        if self.opponent != Opponent::Human {
            parts.push(opponent_name(self.opponent));
        }
        parts.extend(self.result.clone().or_else(|| self.standing()));
        parts.push(t!("library-moves", count = self.moves));
        (parts.remove(0), facts(parts))
    }

    fn standing(&self) -> Option<String> {
        let [one, two] = Who::facing(self.opponent);
        let Some(result) = self.summary.result else {
            let waiting = self.opponent == Opponent::Friend && self.summary.turn != Some(self.side);
            return Some(t!(match self.opponent {
                _ if waiting => "library-waiting",
                Opponent::Human => "library-unfinished",
                _ => "library-your-turn",
            }));
        };
        let winner = result.winner().map(|side| if side == self.side { one } else { two });
        Some(winner.map_or_else(|| t!("library-drawn"), |who| who.about("library-won")))
    }
}

pub(super) fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Level(level) => t!("library-level", level = level),
        _ => t!("library-by-link"),
    }
}

/// The words of a search, each with the games that go by it.
pub(super) struct Query(Vec<(String, Vec<GameId>)>);

impl Query {
    pub(super) fn new(text: &str) -> Query {
        // One or two letters are in the name of nearly every game.
        let games = |word: &str| if word.len() > 2 { picker::called(word) } else { Vec::new() };
        Query(text.split_whitespace().map(|word| (small(word).collect(), games(word))).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn finds(&self, brief: &Brief) -> bool {
        self.0.iter().all(|(word, games)| {
            let in_title = |title: &String| small(title).collect::<String>().contains(word);
            games.contains(&brief.rules.game())
                || brief.words.contains(word)
                || brief.title.as_ref().is_some_and(in_title)
        })
    }
}
