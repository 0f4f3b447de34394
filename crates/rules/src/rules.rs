//! A named game together with its house rules.

use crate::error::excerpt;
use crate::{BadRules, Family, GameId, Setting, Shape};

/// A game and a value for each of its options.
///
/// ```
/// use mancala_rules::{GameId, Rules, Setting};
///
/// let avalanche = Rules::with(GameId::Kalah, [("relay", "true"), ("capture", "none")])?;
/// assert!(avalanche.is_on(Setting::Relay));
/// assert_eq!(avalanche.value(Setting::Stones), "4");
/// # Ok::<(), mancala_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    game: GameId,
    /// For each setting, an index into its values.
    chosen: [u8; Setting::COUNT],
}

/// In each row, the first setting has no effect unless the second has one of these values.
const NEEDS: &[(Setting, Setting, &[&str])] = &[
    (Setting::EmptyCapture, Setting::Capture, &["both"]),
    (Setting::RepeatNeedsBothRows, Setting::Repetitions, &["2", "3"]),
    (Setting::RoundLimit, Setting::Rounds, &["true"]),
    (Setting::NextStarter, Setting::Rounds, &["true"]),
    (Setting::PitsToWin, Setting::Rounds, &["true"]),
    (Setting::ReverseAfterForward, Setting::ReverseCapture, &["true"]),
];

impl Rules {
    /// A game by its usual rules.
    pub fn new(game: GameId) -> Rules {
        let mut rules = Rules { game, chosen: [0; Setting::COUNT] };
        for &(setting, value) in game.preset() {
            rules.choose(setting, value).expect("presets use listed values");
        }
        rules
    }

    /// A game with some options changed, each given by name and value.
    ///
    /// An option that the others make [idle](Rules::idle_because) keeps the game's usual value.
    /// Rounds need the leftovers to count, so they go to their owner unless an option says
    /// otherwise.
    ///
    /// # Errors
    ///
    /// If a name or value is unknown, an option is given twice, or two contradict each other.
    pub fn with<'a>(
        game: GameId,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Rules, BadRules> {
        let usual = Rules::new(game);
        let mut rules = usual;
        let mut given = [false; Setting::COUNT];
        for (name, value) in options {
            let setting = *(game.settings().iter())
                .find(|setting| setting.name() == name)
                .ok_or_else(|| BadRules::Option(excerpt(name)))?;
            if given[setting as usize] {
                return Err(BadRules::Twice(setting));
            }
            given[setting as usize] = true;
            rules.choose(setting, value)?;
        }
        if rules.is_on(Setting::Rounds) && rules.value(Setting::Leftovers) == "nobody" {
            if given[Setting::Leftovers as usize] {
                let (setting, other) = (Setting::Leftovers, Setting::Rounds);
                return Err(BadRules::Conflict { setting, other });
            }
            rules.choose(Setting::Leftovers, "owner")?;
        }
        for &setting in game.settings() {
            if rules.idle_because(setting).is_some() {
                rules.chosen[setting as usize] = usual.chosen[setting as usize];
            }
        }
        Ok(rules)
    }

    fn choose(&mut self, setting: Setting, value: &str) -> Result<(), BadRules> {
        let index = setting.values().iter().position(|&listed| listed == value);
        let index = index.ok_or_else(|| BadRules::Value { setting, value: excerpt(value) })?;
        self.chosen[setting as usize] = index as u8;
        Ok(())
    }

    /// The named game these rules start from.
    pub const fn game(&self) -> GameId {
        self.game
    }

    /// Its family.
    pub const fn family(&self) -> Family {
        self.game.family()
    }

    /// Its board.
    pub const fn shape(&self) -> Shape {
        self.game.shape()
    }

    /// Whether a game is a match of several rounds or sets.
    pub fn is_match(&self) -> bool {
        self.is_on(Setting::Rounds) || self.sets().is_some()
    }

    /// The length of a match of sets, if it is one.
    pub(crate) fn sets(&self) -> Option<u8> {
        self.number(Setting::Sets).filter(|&sets| sets > 1)
    }

    /// The value of a setting, one of [`Setting::values`]. It means nothing for a setting that is
    /// not among the game's [settings](GameId::settings).
    pub const fn value(&self, setting: Setting) -> &'static str {
        setting.values()[self.chosen[setting as usize] as usize]
    }

    fn has(&self, setting: Setting) -> bool {
        self.game.settings().contains(&setting)
    }

    /// Whether the game has this yes-or-no setting, and it is `true`.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.has(setting) && self.value(setting) == "true"
    }

    /// The value of a setting, if the game has it and it is a number.
    pub fn number(&self, setting: Setting) -> Option<u8> {
        self.value(setting).parse().ok().filter(|_| self.has(setting))
    }

    /// The other setting, if any, whose value leaves this one without effect.
    pub fn idle_because(&self, setting: Setting) -> Option<Setting> {
        let &(_, other, needed) = NEEDS.iter().find(|&&(idle, ..)| idle == setting)?;
        (!needed.contains(&self.value(other))).then_some(other)
    }

    /// The settings that differ from the game's usual rules, with their values.
    pub fn changes(&self) -> impl Iterator<Item = (Setting, &'static str)> + use<> {
        let (rules, usual) = (*self, Rules::new(self.game));
        (self.game.settings().iter())
            .map(move |&setting| (setting, rules.value(setting)))
            .filter(move |&(setting, value)| value != usual.value(setting))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(GameId::default())
    }
}
