//! A game in the fragment of the page's address.

use std::fmt;
use std::str::FromStr;

use mancala_rules::{
    BadPosition, BadRules, Game, GameId, Illegal, Options, Rules, Setting, Side, Start,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use thiserror::Error;

use crate::text::excerpt;
use crate::{Opponent, fen};

/// Messengers end a link at `>` and drop a final `*`, so a move's marks are escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',');

/// The keys that are not a game's options.
const KEYS: [&str; 10] =
    ["game", "opponent", "side", "deal", "start", "moves", "name", "id", "puzzle", "view"];

/// What a link opens. It is parsed with or without the `#`, and displayed without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The rules, the start and the moves so far.
    pub game: Game,
    /// Whom the visitor plays, if the link says.
    pub opponent: Option<Opponent>,
    /// The side the visitor plays.
    pub side: Side,
    /// The name of the set of house rules.
    pub name: Option<String>,
    /// Tells one game played by link from another: letters, digits, `-` and `_`.
    pub id: Option<String>,
    /// The puzzle to open.
    pub puzzle: Option<String>,
    /// How to show the game, if not for play.
    pub view: Option<View>,
}

/// A way to show a game other than for play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// On the analysis board.
    Analysis,
}

/// Why a link is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadLink {
    /// The fragment holds no `key=value`. It may be an ordinary anchor.
    #[error("the link names no game")]
    Empty,
    #[error("a link holds at most {} characters and {} moves", Link::MAX_BYTES, Game::MAX_MOVES)]
    TooLong,
    #[error("{0} is given twice")]
    Twice(&'static str),
    #[error("{key} cannot be {value:?}")]
    Value { key: &'static str, value: String },
    #[error(transparent)]
    Rules(#[from] BadRules),
    #[error("{} has no effect with that value of {}", setting.name(), because.name())]
    Idle { setting: Setting, because: Setting },
    #[error("impossible start: {0}")]
    Start(#[from] BadPosition),
    /// `legal` is the link up to that move, which is counted from 1.
    #[error("move {number} ({token:?}) is illegal: {why}")]
    Move { number: usize, token: String, why: Illegal, legal: Box<Link> },
}

impl Link {
    /// The longest fragment that is read.
    pub const MAX_BYTES: usize = 500_000;

    /// The most characters in a [`name`](Link::name), [`id`](Link::id) or
    /// [`puzzle`](Link::puzzle).
    pub const MAX_NAME: usize = 200;

    /// A link to a game, in which the visitor plays South.
    pub fn new(game: Game) -> Link {
        let side = Side::South;
        Link { game, opponent: None, side, name: None, id: None, puzzle: None, view: None }
    }
}

/// A fragment's pairs, sorted into [`KEYS`] and options.
#[derive(Default)]
struct Pairs {
    values: [Option<String>; KEYS.len()],
    options: Options,
}

impl Pairs {
    fn split(fragment: &str) -> Result<Pairs, BadLink> {
        let mut pairs = Pairs::default();
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
            // Sungka has an option called `start` too. Its values are words; a board is numbers.
            let option = key == "start" && !value.starts_with(|c: char| c.is_ascii_digit());
            match KEYS.iter().position(|&known| known == key).filter(|_| !option) {
                Some(index) if pairs.values[index].is_some() => {
                    return Err(BadLink::Twice(KEYS[index]));
                }
                Some(index) => pairs.values[index] = Some(value.into_owned()),
                None => pairs.options.push(&key, &value),
            }
        }
        Ok(pairs)
    }

    fn text(&self, key: &str) -> Option<&str> {
        let index = KEYS.iter().position(|&known| known == key)?;
        self.values[index].as_deref().filter(|value| !value.is_empty())
    }

    fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, BadLink> {
        let Some(value) = self.text(key) else { return Ok(None) };
        read(value).map(Some).ok_or_else(|| BadLink::Value { key, value: excerpt(value) })
    }

    fn rules(&self) -> Result<Rules, BadLink> {
        let game = self.text("game").map_or(Ok(GameId::default()), str::parse)?;
        let rules = Rules::with(game, self.options.iter())?;
        for &setting in game.settings() {
            let overruled = |(name, value)| name == setting.name() && value != rules.value(setting);
            if let Some(because) = rules.idle_because(setting)
                && self.options.iter().any(overruled)
            {
                return Err(BadLink::Idle { setting, because });
            }
        }
        Ok(rules)
    }
}

impl FromStr for Link {
    type Err = BadLink;

    fn from_str(fragment: &str) -> Result<Link, BadLink> {
        if fragment.len() > Link::MAX_BYTES {
            return Err(BadLink::TooLong);
        }
        if !fragment.contains('=') {
            return Err(BadLink::Empty);
        }
        let pairs = Pairs::split(fragment.strip_prefix('#').unwrap_or(fragment))?;
        let rules = pairs.rules()?;
        let deal = pairs.read("deal", |deal| deal.parse().ok())?.unwrap_or(0);
        let board = pairs.read("start", |board| fen::read(board, rules.shape()))?;
        let name = |name: &str| (name.chars().count() <= Link::MAX_NAME).then(|| name.to_owned());
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let mut link = Link {
            game: Game::new(rules, board.map_or(Start::Opening { deal }, Start::Board))?,
            opponent: pairs.read("opponent", Opponent::from_name)?,
            side: pairs.read("side", Side::from_name)?.unwrap_or(Side::South),
            name: pairs.read("name", name)?,
            id: pairs.read("id", |id| name(id).filter(|id| id.chars().all(plain)))?,
            puzzle: pairs.read("puzzle", name)?,
            view: pairs.read("view", |view| (view == "analysis").then_some(View::Analysis))?,
        };
        // A link at the end of a sentence takes the full stop with it.
        let tokens = pairs.text("moves").unwrap_or("").split('.').filter(|token| !token.is_empty());
        if tokens.clone().count() > Game::MAX_MOVES {
            return Err(BadLink::TooLong);
        }
        for (token, number) in tokens.zip(1..) {
            if let Err(why) = link.game.play(token) {
                let (token, legal) = (excerpt(token), Box::new(link));
                return Err(BadLink::Move { number, token, why, legal });
            }
        }
        Ok(link)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", self.game.rules().game())?;
        let mut pair = |key: &str, value: Option<&str>| match value {
            Some(value) => write!(f, "&{key}={}", utf8_percent_encode(value, ESCAPED)),
            None => Ok(()),
        };
        for (setting, value) in self.game.rules().changes() {
            pair(setting.name(), Some(value))?;
        }
        match self.game.start() {
            Start::Board(board) => pair("start", Some(&fen::write(board)))?,
            Start::Opening { deal: deal @ 1.. } => pair("deal", Some(&deal.to_string()))?,
            _ => {}
        }
        pair("name", self.name.as_deref())?;
        pair("puzzle", self.puzzle.as_deref())?;
        pair("view", self.view.map(|View::Analysis| "analysis"))?;
        pair("opponent", self.opponent.map(|opponent| opponent.to_string()).as_deref())?;
        pair("side", (self.side != Side::South).then(|| self.side.name()))?;
        pair("id", self.id.as_deref())?;
        for (index, ply) in self.game.plies().iter().enumerate() {
            let before = if index == 0 { "&moves=" } else { "." };
            write!(f, "{before}{}", utf8_percent_encode(ply.token(), ESCAPED))?;
        }
        Ok(())
    }
}
