//! A game in the fragment of the page's address.

use std::fmt;
use std::str::FromStr;

use mancala_rules::{
    BadPosition, BadRules, Game, GameId, Illegal, Options, Rules, Setting, Side, Start,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use thiserror::Error;

use crate::text::excerpt;
use crate::{Clock, Conclusion, Details, Offer, Opponent, Proposal, Reason, Verdict, fen};

/// Messengers end a link at `>` and drop a final `*`, so a move's marks are escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',');

/// The keys that are not a game's options.
#[rustfmt::skip]
const KEYS: [&str; 20] = [
    "game", "opponent", "side", "deal", "start", "moves", "count", "name", "id", "puzzle", "view",
    "south", "north", "clock", "increment", "left", "serious", "offer", "end", "homework",
];

/// Whether a key leaves the game as it is, so that a reader that has no use for it can pass it
/// over. Later releases begin such keys with `x-`. Other sites add `utm_`, `fbclid` and `gclid`.
fn is_ignorable(key: &str) -> bool {
    let has_prefix = key.starts_with("x-") || key.starts_with("utm_");
    has_prefix || matches!(key, "lang" | "relays" | "fbclid" | "gclid")
}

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
    /// The id of a game that is played by link: letters, digits, `-` and `_`.
    pub id: Option<String>,
    /// The puzzle to open.
    pub puzzle: Option<String>,
    /// The page's own code for a position, a question and its answer, to open as a puzzle.
    pub homework: Option<String>,
    /// How to show the game, if not for play.
    pub view: Option<View>,
    /// The names, the clocks, an offer and an ending off the board.
    pub details: Details,
    /// It says how many moves it has, so that one that a messenger has cut short is noticed.
    pub counted: bool,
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
    /// `legal` is the link with the moves that are there.
    #[error("the link is cut short: it should have {expected} moves")]
    Cut { expected: usize, legal: Box<Link> },
}

impl Link {
    /// The longest fragment that is read.
    pub const MAX_BYTES: usize = 500_000;

    /// The most characters in a [`name`](Link::name), [`id`](Link::id),
    /// [`puzzle`](Link::puzzle) or player's name.
    pub const MAX_NAME: usize = 200;

    /// A link to a game, in which the visitor plays South.
    pub fn new(game: Game) -> Link {
        Link {
            game,
            opponent: None,
            side: Side::South,
            name: None,
            id: None,
            puzzle: None,
            homework: None,
            view: None,
            details: Details::default(),
            counted: false,
        }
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
        let all = form_urlencoded::parse(fragment.as_bytes());
        // A link that was copied from a page's source or a mail has `&amp;` for each `&`.
        let all = all.map(|(key, value)| (key.trim_start_matches("amp;").to_owned(), value));
        let mut wanted = all.filter(|(key, _)| !is_ignorable(key)).peekable();
        if wanted.peek().is_none() {
            return Err(BadLink::Empty);
        }
        for (key, value) in wanted {
            // Sungka has an option called `start` too. Its values are words; a board is numbers.
            let is_option = key == "start" && !value.starts_with(|c: char| c.is_ascii_digit());
            match KEYS.iter().position(|&known| known == key).filter(|_| !is_option) {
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

    fn clock(&self) -> Result<Option<Clock>, BadLink> {
        let full = self.read("clock", |seconds| Clock::new(seconds.parse().ok()?, 0))?;
        let increment = |seconds: &str| Clock::new(full?.seconds, seconds.parse().ok()?);
        let full = self.read("increment", increment)?.or(full);
        let running = self.read("left", |left| {
            let (south, north) = left.split_once(',')?;
            Some(Clock { left: [south.parse().ok()?, north.parse().ok()?], ..full? })
        })?;
        Ok(running.or(full))
    }

    fn details(&self) -> Result<Details, BadLink> {
        let offer = |text: &str| {
            let (by, proposal) = text.split_once('-')?;
            let proposal = *Proposal::ALL.iter().find(|known| known.name() == proposal)?;
            Some(Offer { by: Side::from_name(by)?, proposal })
        };
        let conclusion = |text: &str| {
            let (result, reason) = text.split_once('-')?;
            let winner = if result == "draw" { None } else { Some(Side::from_name(result)?) };
            let reason = *Reason::ALL.iter().find(|known| known.name() == reason)?;
            Some(Conclusion::new(Verdict::new(winner), reason))
        };
        Ok(Details {
            names: [self.read("south", name)?, self.read("north", name)?],
            clock: self.clock()?,
            serious: self.read("serious", |serious| serious.parse().ok())?.unwrap_or(false),
            offer: self.read("offer", offer)?,
            conclusion: self.read("end", conclusion)?,
            ..Details::default()
        })
    }
}

fn name(text: &str) -> Option<String> {
    (text.chars().count() <= Link::MAX_NAME).then(|| text.to_owned())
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
        let count = pairs.read("count", |count| count.parse::<usize>().ok())?;
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let mut link = Link {
            game: Game::new(rules, board.map_or(Start::Opening { deal }, Start::Board))?,
            opponent: pairs.read("opponent", Opponent::from_name)?,
            side: pairs.read("side", Side::from_name)?.unwrap_or(Side::South),
            name: pairs.read("name", name)?,
            id: pairs.read("id", |id| name(id).filter(|id| id.chars().all(plain)))?,
            puzzle: pairs.read("puzzle", name)?,
            homework: pairs.text("homework").map(str::to_owned),
            view: pairs.read("view", |view| (view == "analysis").then_some(View::Analysis))?,
            details: pairs.details()?,
            counted: count.is_some(),
        };
        link.game.check_start()?;
        // A link at the end of a sentence takes the full stop with it.
        let tokens = pairs.text("moves").unwrap_or("").split('.').filter(|token| !token.is_empty());
        let found = tokens.clone().count();
        if found > Game::MAX_MOVES {
            return Err(BadLink::TooLong);
        }
        let mut moves = tokens.zip(1..);
        let illegal = moves.find_map(|(token, number)| {
            link.game.play(token).err().map(|why| (number, excerpt(token), why))
        });
        let missing = count.filter(|&count| count > found);
        if illegal.is_some() || missing.is_some() || link.game.outcome().is_some() {
            link.details.offer = None;
            link.details.conclusion = None;
        }
        match (missing, illegal) {
            (Some(expected), _) => Err(BadLink::Cut { expected, legal: Box::new(link) }),
            (None, Some((number, token, why))) => {
                Err(BadLink::Move { number, token, why, legal: Box::new(link) })
            }
            (None, None) => Ok(link),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", self.game.rules().game())?;
        let (count, details) = (self.game.plies().len(), &self.details);
        let mut pair = |key: &str, value: Option<&str>| match value {
            Some(value) => write!(f, "&{key}={}", utf8_percent_encode(value, ESCAPED)),
            None => Ok(()),
        };
        // The count comes first, so that a link that is cut short still has it.
        pair("count", (self.counted && count > 0).then(|| count.to_string()).as_deref())?;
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
        pair("homework", self.homework.as_deref())?;
        pair("view", self.view.map(|View::Analysis| "analysis"))?;
        pair("opponent", self.opponent.map(|opponent| opponent.to_string()).as_deref())?;
        pair("side", (self.side != Side::South).then(|| self.side.name()))?;
        for side in Side::ALL {
            pair(side.name(), details.names[side].as_deref())?;
        }
        if let Some(Clock { seconds, increment, left: left @ [south, north] }) = details.clock {
            pair("clock", Some(&seconds.to_string()))?;
            pair("increment", (increment > 0).then(|| increment.to_string()).as_deref())?;
            let is_full = left == [seconds.saturating_mul(1000); 2];
            pair("left", (!is_full).then(|| format!("{south},{north}")).as_deref())?;
        }
        pair("serious", details.serious.then_some("true"))?;
        if let Some(Offer { by, proposal }) = details.offer {
            pair("offer", Some(&format!("{by}-{}", proposal.name())))?;
        }
        if let Some(Conclusion { result, reason }) = details.conclusion {
            pair("end", Some(&format!("{}-{}", result.name(), reason.name())))?;
        }
        pair("id", self.id.as_deref())?;
        for (index, ply) in self.game.plies().iter().enumerate() {
            let before = if index == 0 { "&moves=" } else { "." };
            write!(f, "{before}{}", utf8_percent_encode(ply.token(), ESCAPED))?;
        }
        Ok(())
    }
}
