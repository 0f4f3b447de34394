//! The choices that make a new game.

use mancala_records::{Clock, Link, Opponent};
use mancala_rules::{Game, Rules, Setting, Side, Start};
use serde::{Deserialize, Serialize};

use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::families::Variant;
use crate::house_rules::{self, has_house_rules, shown_name};
use crate::ladder::Bot;
use crate::t;

/// The kinds of opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// The engine.
    Computer,
    /// A second person at this device.
    Human,
    /// A person who gets each turn as a link.
    Friend,
    /// A person who gets one link, and plays through relays.
    Online,
}

/// The game that the new-game panel would start.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The game and its house rules.
    pub rules: Rules,
    /// What that set of house rules is called.
    pub rules_name: Option<String>,
    /// Who plays the other side.
    pub against: Against,
    /// The computer's player. It is remembered while another opponent is chosen.
    pub bot: Bot,
    /// The opponent makes the first move.
    pub opponent_starts: bool,
    /// Both clocks, full.
    pub clock: Option<Clock>,
    /// It is played without hints or undo.
    pub serious: bool,
    /// The house rules that nobody chose, but that follow from another.
    implied: Vec<Setting>,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            rules: Rules::default(),
            rules_name: None,
            against: Against::Computer,
            bot: Bot::FIRST,
            opponent_starts: false,
            clock: None,
            serious: false,
            implied: Vec::new(),
        }
    }
}

/// The rules that these options come to.
fn with(rules: &Rules, options: impl Iterator<Item = (Setting, &'static str)>) -> Option<Rules> {
    Rules::with(rules.game(), options.map(|(setting, value)| (setting.name(), value))).ok()
}

impl Draft {
    /// The game of a first visit.
    pub(crate) fn first() -> Draft {
        Draft { rules: crate::language::first_rules(), ..Draft::default() }
    }

    /// The choices that would start this game again.
    pub(crate) fn of(contest: &Contest) -> Draft {
        Draft::of_link(&contest.link_for(contest.near()))
    }

    pub(super) fn of_link(link: &Link) -> Draft {
        let seat = Seat::facing(link.opponent.unwrap_or(Opponent::Human));
        let mut draft = Draft {
            against: match seat {
                Seat::Here => Against::Human,
                Seat::Engine(_) => Against::Computer,
                Seat::Remote if link.opponent == Some(Opponent::Online) => Against::Online,
                Seat::Remote => Against::Friend,
            },
            bot: seat.bot().unwrap_or(Bot::FIRST),
            opponent_starts: link.side == Side::North,
            clock: link.details.clock.and_then(|clock| Clock::new(clock.seconds, clock.increment)),
            serious: link.details.serious,
            ..Draft::default()
        };
        draft.set_rules(*link.game.rules(), link.name.clone());
        draft
    }

    /// A link to the opening of this game. South always moves first, so the starter takes that side.
    pub(super) fn link(&self) -> Link {
        let mut link = house_rules::link(&self.rules, self.rules_name.clone());
        link.side = if self.opponent_starts { Side::North } else { Side::South };
        link.opponent = Some(self.opponent());
        link.details.clock = self.clock;
        link.details.serious = self.serious;
        link
    }

    pub(crate) fn opponent(&self) -> Opponent {
        match self.against {
            Against::Computer => self.bot.opponent(),
            Against::Human => Opponent::Human,
            Against::Friend => Opponent::Friend,
            Against::Online => Opponent::Online,
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules, name: Option<String>) {
        let is_implied =
            |&own: &Setting| with(&rules, rules.changes().filter(|it| it.0 != own)) == Some(rules);
        self.implied = rules.changes().map(|(setting, _)| setting).filter(is_implied).collect();
        self.rules = rules;
        self.rules_name = name;
    }

    pub(super) fn choose(&mut self, variant: Variant) {
        self.set_rules(variant.rules(), variant.rules_name().map(str::to_owned));
    }

    /// Changes one house rule, and with it whatever only followed from its old value.
    pub(crate) fn answer(&mut self, setting: Setting, value: &'static str) {
        let is_chosen = |own: Setting| own != setting && !self.implied.contains(&own);
        let mut options: Vec<_> = self.rules.changes().filter(|it| is_chosen(it.0)).collect();
        options.push((setting, value));
        if let Some(rules) = with(&self.rules, options.iter().copied()) {
            let implied = rules.changes().filter(|change| !options.contains(change));
            self.rules = rules;
            self.implied = implied.map(|(setting, _)| setting).collect();
        }
    }

    /// Starts the game, for the near player and the far one by these names.
    pub(crate) fn begin(&self, [near, far]: [Option<String>; 2], cx: &mut Context) -> Contest {
        let mut link = self.link();
        let game = Game::new(self.rules, Start::Opening { deal: cx.random() });
        link.game = game.expect("an opening is always playable");
        link.details.names[link.side] = near;
        link.details.names[!link.side] =
            far.filter(|_| matches!(self.against, Against::Human | Against::Friend));
        Contest::of_link(cx.game_id(), link, self.opponent(), cx.now().wall)
    }

    /// Starts the game for the people who are seated here.
    pub(crate) fn begin_for_seated(&self, cx: &mut Context) -> Contest {
        let [near, far] = cx.storage.documents().players.seated();
        self.begin([near, far.filter(|_| self.against == Against::Human)], cx)
    }
}

/// What a game is called, house rules and all.
pub fn title(rules: &Rules, rules_name: Option<&str>) -> String {
    match rules_name {
        Some(name) => shown_name(rules, name),
        None if !has_house_rules(rules) => Variant::of(rules).name(),
        None => t!("title-house-rules", game = rules.game().name()),
    }
}
