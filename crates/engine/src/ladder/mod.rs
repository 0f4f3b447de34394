//! A ladder of opponents for each game, each a little stronger than the one below.
//!
//! An opponent is a [`Style`] and a skill, which [`Task::StyledMove`](crate::Task::StyledMove)
//! takes. Above the last rung stands [`Level::TOP`](crate::Level::TOP).
//!
//! ```
//! use mancala_engine::ladder::{Ladder, Rung};
//! use mancala_rules::Rules;
//!
//! let ladder = Ladder::of(&Rules::default());
//! assert!(ladder.rating(Rung::FIRST) < ladder.rating(ladder.last()));
//! assert!(ladder.rating(ladder.last()) < ladder.top_rating());
//! ```

mod first_turn;
mod style;

use mancala_rules::{GameId, Rules, Setting};

pub(crate) use first_turn::modest_moves;
pub use style::Style;

/// The greatest skill. At 0 an opponent hardly looks at the board.
pub const MOST_SKILL: u8 = 100;

/// What `mancala ladder` wrote. A line has a ladder's name, `SKILL/RATING` for each rung, and
/// `top/RATING`.
const FITTED: &str = include_str!("../../ladders.txt");

/// The style of each rung, which is the same in every game.
const STYLES: [Style; 12] = [
    Style::Nibbler,
    Style::Sprinter,
    Style::Hoarder,
    Style::Raider,
    Style::Guard,
    Style::Nibbler,
    Style::Sprinter,
    Style::Hoarder,
    Style::Raider,
    Style::Guard,
    Style::Raider,
    Style::Steady,
];

/// A place on a ladder, counted from 1 at the foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// The lowest.
    pub const FIRST: Rung = Rung(1);

    /// The rung with this number, if the longest ladder has one.
    pub const fn new(number: u8) -> Option<Rung> {
        if number >= 1 && number as usize <= STYLES.len() { Some(Rung(number)) } else { None }
    }

    /// Every rung of the longest ladder, lowest first.
    pub fn all() -> impl Iterator<Item = Rung> + Clone {
        (1..=STYLES.len() as u8).map(Rung)
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// How its opponent likes to play.
    pub const fn style(self) -> Style {
        STYLES[self.0 as usize - 1]
    }
}

/// One game's opponents. A rung above its last stands for the last.
///
/// Ratings are on the Elo curve, with random play at 400. They come from matches between the
/// opponents, so they cannot be compared with those of another game or program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// The skill and the rating of each rung. Never empty.
    rungs: Vec<(u8, u16)>,
    top_rating: u16,
}

impl Ladder {
    /// The name of the ladder that serves these rules: `avalanche`, or their game's id.
    pub fn name(rules: &Rules) -> &'static str {
        let is_kalah = matches!(rules.game(), GameId::Mancala | GameId::Kalah);
        if is_kalah && rules.is_on(Setting::Relay) { "avalanche" } else { rules.game().name() }
    }

    /// The ladder that serves these rules. It was fitted to the usual ones.
    pub fn of(rules: &Rules) -> Ladder {
        let name = Ladder::name(rules);
        let mut lines = FITTED.lines().filter_map(|line| line.split_once(' '));
        let ladder = lines.find(|line| line.0 == name).and_then(|line| Ladder::parse(line.1));
        ladder.expect("every game has a ladder")
    }

    fn parse(text: &str) -> Option<Ladder> {
        let (rungs, top_rating) = text.split_once(" top/")?;
        let rung = |text: &str| {
            let (skill, rating) = text.split_once('/')?;
            Some((skill.parse().ok()?, rating.parse().ok()?))
        };
        let rungs = rungs.split(' ').map(rung).collect::<Option<_>>()?;
        Some(Ladder { rungs, top_rating: top_rating.parse().ok()? })
    }

    /// Its rungs, lowest first.
    pub fn rungs(&self) -> impl Iterator<Item = Rung> + use<> {
        Rung::all().take(self.rungs.len())
    }

    /// Its highest rung.
    pub fn last(&self) -> Rung {
        Rung(self.rungs.len() as u8)
    }

    /// The skill of a rung's opponent.
    pub fn skill(&self, rung: Rung) -> u8 {
        self.entry(rung).0
    }

    /// The rating of a rung's opponent.
    pub fn rating(&self, rung: Rung) -> u16 {
        self.entry(rung).1
    }

    /// The rating of the top level. It was given a short search, so this is a lower bound.
    pub fn top_rating(&self) -> u16 {
        self.top_rating
    }

    fn entry(&self, rung: Rung) -> (u8, u16) {
        self.rungs[usize::from(rung.min(self.last()).0) - 1]
    }
}
