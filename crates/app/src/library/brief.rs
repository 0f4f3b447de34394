//! What a list keeps of a game. Its words are made only for the rows that are shown.

use std::cell::OnceCell;
use std::rc::Rc;

use mancala_records::{Conclusion, Save, Tags, Verdict};
use mancala_rules::{Game, Rules, Side};

use super::snapshot::LastPosition;
use super::{Moves, Snapshot};
use crate::contest::{Contest, Seat, details_of, edited_tags, players};
use crate::spelling::plain;
use crate::storage::is_fork;
use crate::text::{clean, facts};
use crate::words::{Names, Who, move_value, tagged_player};
use crate::{about, new_game, t};

/// A name or tag is cut to this many characters in a list, though not in the game.
const LONGEST: usize = 200;

#[derive(Debug)]
pub(crate) struct Brief {
    pub(crate) rules: Rules,
    rules_name: Option<String>,
    pub(super) title: Option<String>,
    pub(super) players: [Who; 2],
    /// The near side, and who sits across from it.
    pub(super) near: Side,
    pub(super) far_seat: Seat,
    pub(super) recorded: Option<Recorded>,
    pub(crate) result: Option<Verdict>,
    /// It was played without help, from the usual start.
    pub(super) is_unaided: bool,
    is_online: bool,
    /// It is an online game between two other people.
    pub(super) is_watched: bool,
    turn: Option<Side>,
    pub(crate) moves: Rc<Moves>,
    length: usize,
    conclusion: Option<Conclusion>,
    /// The last move of a copy that was split off from another game.
    fork: Option<String>,
    /// All its free text, made [`plain`].
    pub(super) words: String,
    /// Worked out when the game is first shown.
    last_position: OnceCell<Option<Box<LastPosition>>>,
}

/// What the tags of an imported game say: who played, and on what occasion.
#[derive(Debug)]
pub(super) struct Recorded {
    players: [Option<String>; 2],
    occasion: Vec<String>,
}

pub(super) fn shorten(text: &str) -> String {
    clean(text).trim().chars().take(LONGEST).collect()
}

fn known(tags: &Tags, name: &str) -> Option<String> {
    tags.get(name).filter(|value| !value.starts_with(['?', '*']) && !value.is_empty()).map(shorten)
}

impl Brief {
    pub(super) fn new(save: &Save) -> Brief {
        // Replaying is slow, but nothing else tells how a game stands if it has moves to redo.
        let whole = (!save.undone().is_empty()).then(|| Contest::open(save.clone()).ok()).flatten();
        let save = whole.as_ref().map_or(save, Contest::save);
        let tags = &edited_tags(save);
        let sheet = save.sheet();
        let rules = save.sheet().rules().unwrap_or_default();
        let details = details_of(save, &Game::opening(rules));
        let names = details.names.iter().flatten().chain(&save.rules_name).map(String::as_str);
        let texts = tags.iter().map(|(_, value)| value).chain(names);
        let occasion = ["Title", "Event", "Date"].iter().filter_map(|name| known(tags, name));
        Brief {
            rules,
            rules_name: save.rules_name.clone(),
            title: save.title.clone(),
            players: players(save, &details),
            near: save.side,
            far_seat: Seat::facing(save.opponent),
            recorded: details.imported.then(|| Recorded {
                players: Side::ALL.map(|side| tags.player(side).map(shorten)),
                occasion: occasion.collect(),
            }),
            result: save.summary().result.or(details.conclusion.map(|it| it.result)),
            is_unaided: !details.helped && sheet.start.is_none(),
            is_online: details.online.is_some(),
            is_watched: details.online.is_some_and(|online| online.watching),
            turn: save.summary().turn,
            moves: Rc::new(Moves::new(sheet)),
            length: sheet.moves.len(),
            conclusion: details.conclusion,
            fork: sheet.moves.last().filter(|_| is_fork(&save.id)).cloned(),
            words: texts.map(|text| plain(text) + " ").collect(),
            last_position: OnceCell::new(),
        }
    }

    /// Its heading, and the line below.
    pub(crate) fn lines(&self) -> (String, String) {
        let mut parts = Vec::from_iter(self.title.as_deref().map(clean));
        parts.extend(self.pairing());
        parts.push(new_game::title(&self.rules, self.rules_name.as_deref()));
        parts.extend(self.recorded.iter().flat_map(|recorded| recorded.occasion.clone()));
        parts.extend(match self.far_seat {
            Seat::Here => None,
            _ if self.is_online => Some(t!("against-online")),
            seat => Some(opponent_name(seat)),
        });
        parts.push(self.state());
        parts.push(t!("library-moves", count = self.length));
        parts.extend(self.fork.as_ref().map(|last| t!("library-fork", move = move_value(last))));
        (parts.remove(0), facts(parts))
    }

    /// Both players, if either has a name.
    fn pairing(&self) -> Option<String> {
        let [south, north] = match &self.recorded {
            Some(Recorded { players, .. }) if players.iter().any(Option::is_some) => {
                players.each_ref().map(|name| tagged_player(name.as_deref().unwrap_or("?")))
            }
            _ if self.players.iter().any(|who| matches!(who, Who::Named(_))) => {
                self.players.each_ref().map(Who::name)
            }
            _ => return None,
        };
        Some(t!("library-players", south = south, north = north))
    }

    /// Its board and score. The score follows the order of the players' names, if they are shown.
    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        let names = Names::new(self.rules.game(), self.players.clone());
        let work_out = || {
            let game = self.moves.replay()?;
            Some(Box::new(LastPosition::new(&game, self.conclusion, &names, self.near)))
        };
        let first = if self.pairing().is_some() { Side::South } else { self.near };
        Some(self.last_position.get_or_init(work_out).as_ref()?.snapshot(&names, first))
    }

    /// What stands in a record for South's player and North's, if they are known.
    pub(crate) fn player_tags(&self) -> [Option<&str>; 2] {
        Side::ALL.map(|side| match &self.recorded {
            Some(recorded) => recorded.players[side].as_deref(),
            None => Some(self.players[side].tag()),
        })
    }

    fn state(&self) -> String {
        match (self.result.map(Verdict::winner), self.turn) {
            (Some(Some(winner)), _) => self.players[winner].about("library-won"),
            (Some(None), _) => t!("library-drawn"),
            (None, _)
                if self.far_seat == Seat::Remote
                    && self.length == 0
                    && !self.is_online
                    && self.near == Side::North =>
            {
                t!("library-invited")
            }
            (None, Some(turn)) if self.far_seat != Seat::Here => {
                // The computer moves as soon as the game is opened.
                let side = if self.far_seat == Seat::Remote { turn } else { self.near };
                about!(Names::new(self.rules.game(), self.players.clone()), side, "library-turn")
            }
            (None, _) => t!("library-unfinished"),
        }
    }
}

pub(super) fn opponent_name(seat: Seat) -> String {
    match seat {
        Seat::Engine(bot) => bot.name(),
        Seat::Remote => t!("library-by-link"),
        Seat::Here => t!("against-human"),
    }
}
