//! What players, games and moves are called.

use std::rc::Rc;

use mancala_records::Tags;
use mancala_rules::{GameId, MoveKind, Pit, Side};
use serde::{Deserialize, Serialize};

use crate::families::GameData;
use crate::ladder::{Bot, Character};
use crate::t;
use crate::text::{Value, clean, message};

/// A name is cut to this many characters, to fit a plate and a sentence.
const LONGEST_SHOWN: usize = 24;

/// Someone at the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    /// The only person at this device.
    You,
    /// The engine.
    Computer,
    /// The engine, as an opponent on the ladder.
    Character(Character),
    /// A person at the other end of a link.
    Friend,
    /// Whoever is across a board that has been copied.
    Opponent,
    /// The nearer of two people at this device.
    PlayerOne,
    /// The other.
    PlayerTwo,
    /// Whoever plays this side, in a game that is being studied.
    Side(Side),
    /// A person, by their own name. See [`Who::named`].
    Named(Rc<str>),
}

impl Who {
    /// Everyone who has no name of their own.
    pub const UNNAMED: [Who; 8] = [
        Who::You,
        Who::Computer,
        Who::Friend,
        Who::Opponent,
        Who::PlayerOne,
        Who::PlayerTwo,
        Who::Side(Side::South),
        Who::Side(Side::North),
    ];

    /// The person with this name, which is cleaned, trimmed and cut to fit.
    pub fn named(name: &str) -> Who {
        let name = clean(name);
        let name = name.trim();
        Who::Named(match name.char_indices().nth(LONGEST_SHOWN) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()).into(),
            None => name.into(),
        })
    }

    /// South's player and North's, if a record tells them apart. Of "Surname, Name" the first part
    /// is enough. A record's "You" may be anyone, so it is no name.
    pub(crate) fn of_record(tags: &Tags) -> Option<[Who; 2]> {
        let player = |side| {
            let name = tags.player(side)?.split(',').next()?.trim();
            let who = Who::of_tag(name).unwrap_or_else(|| Who::named(name));
            (who != Who::You && who != Who::named("")).then_some(who)
        };
        Some([player(Side::South)?, player(Side::North)?]).filter(|[south, north]| south != north)
    }

    /// What stands for them in a record's tags. It is the same in every language and release.
    pub(crate) fn tag(&self) -> &str {
        match self {
            Who::You => "You",
            Who::Computer | Who::Character(_) => "Computer",
            Who::Friend => "Friend",
            Who::Opponent => "Opponent",
            Who::PlayerOne => "Player 1",
            Who::PlayerTwo => "Player 2",
            Who::Side(Side::South) => "South",
            Who::Side(Side::North) => "North",
            Who::Named(name) => name,
        }
    }

    fn of_tag(tag: &str) -> Option<Who> {
        Who::UNNAMED.into_iter().find(|who| who.tag() == tag)
    }

    /// Their name on its own, as on a name plate.
    pub fn name(&self) -> String {
        self.about("player")
    }

    /// A message about them alone, which has `$person` and `$name`.
    pub fn about(&self, id: &str) -> String {
        t!(id, person = self.id(), name = self.own_name())
    }

    /// What messages select on.
    fn id(&self) -> &'static str {
        match self {
            Who::You => "you",
            Who::Computer => "computer",
            Who::Character(_) => "character",
            Who::Friend => "friend",
            Who::Opponent => "opponent",
            Who::PlayerOne => "first",
            Who::PlayerTwo => "second",
            Who::Side(side) => side.name(),
            Who::Named(_) => "named",
        }
    }

    fn own_name(&self) -> String {
        match self {
            Who::Named(name) => name.to_string(),
            _ => self.character().map(Character::name).unwrap_or_default(),
        }
    }

    /// Who they are on the ladder, if they are on it.
    pub fn character(&self) -> Option<Character> {
        if let Who::Character(character) = *self { Some(character) } else { None }
    }

    pub(crate) fn is_computer(&self) -> bool {
        matches!(self, Who::Computer | Who::Character(_))
    }
}

/// What stands in a record's tags for one of the computer's players.
pub(crate) fn bot_tag(bot: Bot) -> String {
    match bot {
        Bot::Rung(_) => format!("Computer, {}", bot.character().map_or("", Character::id)),
        Bot::Level(level) => format!("Computer, level {level}"),
    }
}

/// A record's tag for a player, as it is shown.
pub(crate) fn tagged_player(tag: &str) -> String {
    match Bot::all().find(|&bot| tag.starts_with("Computer") && bot_tag(bot) == tag) {
        Some(Bot::Level(level)) => t!("library-computer", level = level.number()),
        Some(bot) => bot.name(),
        None => Who::of_tag(tag).map_or_else(|| clean(tag), |who| who.name()),
    }
}

/// One game and its two players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// The game.
    pub game: GameId,
    /// South's player and North's.
    pub players: [Who; 2],
    /// The side that sentences call "you", though its plate may have a name.
    reader: Option<Side>,
}

impl Names {
    /// For South's player and North's.
    pub fn new(game: GameId, players: [Who; 2]) -> Names {
        Names { game, players, reader: None }
    }

    /// The same, with the player of `reader` spoken to as "you".
    pub(crate) fn read_by(self, reader: Option<Side>) -> Names {
        Names { reader, ..self }
    }

    /// For the player of `side` and the other.
    pub fn seen_from(game: GameId, side: Side, [near, far]: [Who; 2]) -> Names {
        Names::new(game, if side == Side::South { [near, far] } else { [far, near] })
    }

    /// A player's name on its own.
    pub fn name(&self, side: Side) -> String {
        self.players[side].name()
    }

    /// A pit's name, for people to read. It is no move token.
    pub fn pit(&self, pit: Pit) -> String {
        GameData::of(self.game).look.pit_name(self.game.shape(), pit)
    }

    /// A message about a player. Besides `more` it has `$game`, `$person` and `$name`, and for the
    /// other player `$rival` and `$rival_name`. Use [`about!`](crate::about) to give it `more`.
    pub fn about(&self, side: Side, id: &str, more: &[(&str, Value<'_>)]) -> String {
        let who = |side| if self.reader == Some(side) { &Who::You } else { &self.players[side] };
        let (player, rival) = (who(side), who(!side));
        let shared = [
            ("game", self.game.name().into()),
            ("person", player.id().into()),
            ("name", player.own_name().into()),
            ("rival", rival.id().into()),
            ("rival_name", rival.own_name().into()),
        ];
        message(id, &[&shared, more].concat())
    }
}

/// A message about a player: `about!(names, side, "story-tolls", count = 3)`. See [`Names::about`].
#[macro_export]
macro_rules! about {
    ($names:expr, $side:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $names.about($side, &$id, &[$((stringify!($name), $value.into())),*])
    };
}

/// A game's name on its own. In a sentence, `$game` is its id.
pub fn game_name(game: GameId) -> String {
    t!(format!("game-{game}"))
}

/// A move as `$move`: its notation, or an identifier for one that is known by a word.
pub(crate) fn move_value(notation: &str) -> &str {
    if MoveKind::of(notation) == MoveKind::SetUp { "set-up" } else { notation }
}

/// A move on its own, as in a list.
pub(crate) fn move_name(notation: &str) -> String {
    match MoveKind::of(notation) {
        MoveKind::Sow => notation.to_owned(),
        _ => t!("move", move = move_value(notation)),
    }
}
