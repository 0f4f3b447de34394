//! Choosing the next game: which, against whom, on what clock, and who starts.

mod draft;

use mancala_records::{Clock, Link, Opponent};
use mancala_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::contest::Seat;
use crate::context::Context;
use crate::families::Variant;
use crate::house_rules::{self, OwnSets, Set};
use crate::input::{NewGameInput, Panel};
use crate::ladder::{Bot, LadderForm, Results, Standing};
use crate::players::{NameField, Players};
use crate::stack::Stack;
use crate::t;
use crate::words::Who;
pub use draft::{Against, Draft, title};

/// The clocks on offer, from blitz to tournament, in minutes and seconds of increment.
const PRESETS: [(u32, u32); 4] = [(3, 2), (7, 0), (20, 0), (60, 30)];

/// The state of the panels that choose the next game.
#[derive(Debug, Default)]
pub(crate) struct NewGame {
    draft: Draft,
    /// The id of the game that the draft was begun from.
    begun_from: Option<String>,
    /// The minutes and the increment as they were typed, while the clock is not a preset.
    own_clock: Option<[String; 2]>,
}

/// What the new-game panel shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// The choices so far.
    pub draft: Draft,
    /// The computer's players.
    pub ladder: LadderForm,
    /// A field for each person at this device.
    pub names: Vec<NameField>,
    /// What the near player and the far one are called.
    pub players: [String; 2],
    /// Each preset and its label, no clock being the first.
    pub clocks: Vec<(Option<Clock>, String)>,
    /// The minutes and the increment, if they are being typed.
    pub own_clock: Option<[String; 2]>,
    /// What the clock comes to, or why it cannot be used.
    pub clock_note: String,
    /// The choices make a game.
    pub can_start: bool,
    /// This copy of the game has online play.
    pub has_online: bool,
}

/// What the panels that choose house rules show.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesForm {
    /// The rules so far.
    pub rules: Rules,
    /// What they are called.
    pub name: Option<String>,
    /// The sets to start from.
    pub sets: Vec<Set>,
    /// The one of them that these rules are.
    pub current: Option<Set>,
    /// The fragment of a link to them.
    pub fragment: String,
    /// What came of the last try at sending that.
    pub report: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DraftBookmark {
    begun_from: String,
    link: String,
    /// The computer's player. Bookmarks from before the ladder lack it, and have a `level`.
    bot: Option<Opponent>,
    #[serde(skip_serializing)]
    level: Option<u8>,
    own_clock: Option<[String; 2]>,
}

fn presets() -> impl Iterator<Item = Option<Clock>> {
    [None]
        .into_iter()
        .chain(PRESETS.map(|(minutes, increment)| Clock::new(minutes * 60, increment)))
}

fn typed_clock([minutes, increment]: &[String; 2]) -> Option<Clock> {
    let increment = if increment.trim().is_empty() { 0 } else { increment.trim().parse().ok()? };
    Clock::new(minutes.trim().parse::<u32>().ok()?.checked_mul(60)?, increment)
}

/// A clock as it would be typed.
fn as_typed(clock: Clock) -> [String; 2] {
    [clock.seconds.div_ceil(60), clock.increment].map(|number| number.to_string())
}

impl NewGame {
    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Makes the draft ready for a panel that is about to open. It starts afresh from the game on
    /// the board if that is a new one, or if another game was picked and none of its rules changed.
    /// Otherwise the choices are kept, in case the panel was closed by a slip.
    pub(crate) fn prepare(&mut self, panel: Panel, stack: &Stack, cx: &Context) {
        let contest = stack.play().contest();
        let is_other_game = self.draft.rules.game() != contest.game().rules().game();
        let is_stale = self.begun_from.as_ref() != Some(&contest.save().id)
            || is_other_game && self.draft.rules.changes().next().is_none();
        if panel == Panel::EditorGame {
            self.draft.set_rules(*stack.rules(), stack.activity().link().name);
            self.begun_from = None;
        } else if panel.edits_draft() && is_stale && !stack.panel().is_some_and(Panel::edits_draft)
        {
            self.draft = Draft::of(contest);
            match contest.seat(!contest.near()).bot() {
                Some(bot) => self.draft.bot = stack.play().next_on_ladder(cx).unwrap_or(bot),
                None => self.choose_even_opponent(cx),
            }
            self.begun_from = Some(contest.save().id.clone());
            let is_preset = presets().any(|preset| preset == self.draft.clock);
            self.own_clock = self.draft.clock.filter(|_| !is_preset).map(as_typed);
        }
    }

    fn choose_even_opponent(&mut self, cx: &Context) {
        self.draft.bot =
            Standing::new(&Players::near_name(cx), &self.draft.rules, cx).even_opponent();
    }

    /// Opens the panel on a game of this kind, against the opponent that suits the player.
    pub(crate) fn suggest(&mut self, variant: Variant, stack: &mut Stack, cx: &Context) {
        self.prepare(Panel::NewGame, stack, cx);
        self.draft.choose(variant);
        self.choose_even_opponent(cx);
        stack.show(Panel::NewGame);
    }

    /// Takes in a choice. True if that starts a game.
    #[inline(never)]
    pub(crate) fn update(
        &mut self,
        input: NewGameInput,
        stack: &mut Stack,
        cx: &mut Context,
    ) -> bool {
        let draft = &mut self.draft;
        match input {
            NewGameInput::Pick(variant) => {
                if variant != Variant::of(&draft.rules) {
                    draft.choose(variant);
                    // A place on one game's ladder says nothing of another's.
                    if draft.bot.character().is_some() {
                        self.choose_even_opponent(cx);
                    }
                }
                stack.show(Panel::NewGame);
            }
            NewGameInput::Rules(rules, name) => draft.set_rules(rules, name),
            NewGameInput::Answer(setting, value) => {
                let sets = cx.storage.documents().own_sets.sets(draft.rules.game());
                draft.answer(setting, value);
                draft.rules_name = Set::name_for(&sets, &draft.rules, draft.rules_name.take());
            }
            NewGameInput::RulesName(name) => {
                draft.rules_name = Some(name).filter(|name| !name.trim().is_empty());
            }
            NewGameInput::KeepRules => OwnSets::keep(&draft.rules, &mut draft.rules_name, cx),
            NewGameInput::ForgetRules => OwnSets::forget(&draft.rules, cx),
            NewGameInput::Against(against) => draft.against = against,
            NewGameInput::Open(against) => {
                Players::remember(cx);
                self.prepare(Panel::NewGame, stack, cx);
                self.draft.against = against;
                stack.show(Panel::NewGame);
            }
            NewGameInput::Bot(bot) => draft.bot = bot,
            NewGameInput::Claim => Results::claim(&Players::near_name(cx), cx),
            NewGameInput::OpponentStarts(starts) => draft.opponent_starts = starts,
            NewGameInput::Name(place, name) => Players::seat(place, &name, cx),
            NewGameInput::Clock(clock) => {
                draft.clock = clock;
                self.own_clock = None;
            }
            NewGameInput::OwnClock(field, text) => {
                let typed = self.own_clock.get_or_insert_default();
                typed[field] = text;
                draft.clock = typed_clock(typed);
            }
            NewGameInput::Serious(serious) => draft.serious = serious,
            NewGameInput::Edit => stack.edit_as(draft.rules, draft.rules_name.clone(), cx),
            NewGameInput::Start if self.own_clock.is_some() && draft.clock.is_none() => {
                stack.show(Panel::NewGame);
            }
            NewGameInput::Start => {
                Players::remember(cx);
                let contest = draft.begin_for_seated(cx);
                stack.begin_game(contest, cx);
                return true;
            }
        }
        false
    }

    pub(crate) fn form(&self, cx: &Context) -> Form {
        let players = &cx.storage.documents().players;
        let seat = Seat::facing(self.draft.opponent());
        let [near, far] = players.seated();
        let seated = [near, far.filter(|_| seat == Seat::Here)];
        let label = |clock: Option<Clock>| {
            clock.map_or_else(
                || t!("clock-none"),
                |it| t!("clock-preset", minutes = it.seconds / 60),
            )
        };
        let can_start = self.own_clock.is_none() || self.draft.clock.is_some();
        let (most_minutes, most_seconds) = (Clock::MAX_SECONDS / 60, Clock::MAX_INCREMENT);
        Form {
            draft: self.draft.clone(),
            ladder: LadderForm::new(&Players::near_name(cx), &self.draft.rules, self.draft.bot, cx),
            names: players.fields(seat, &seated),
            players: [0, 1].map(|place| match &seated[place] {
                Some(name) => Who::named(name).name(),
                None => seat.unnamed()[place].name(),
            }),
            clocks: presets().map(|clock| (clock, label(clock))).collect(),
            own_clock: self.own_clock.clone(),
            clock_note: match self.draft.clock {
                Some(clock) => t!("clock-about", increment = clock.increment),
                None if can_start => String::new(),
                None => t!("clock-limits", minutes = most_minutes, seconds = most_seconds),
            },
            can_start,
            has_online: cx.site_relays.is_some(),
        }
    }

    pub(crate) fn rules_form(&self, report: String, cx: &Context) -> RulesForm {
        let Draft { rules, rules_name: name, .. } = self.draft.clone();
        let sets = cx.storage.documents().own_sets.sets(rules.game());
        let current =
            sets.iter().filter(|set| set.rules == rules).max_by_key(|set| set.name == name);
        let fragment = house_rules::link(&rules, name.clone()).to_string();
        RulesForm { rules, name, current: current.cloned(), sets, fragment, report }
    }

    pub(crate) fn bookmark(&self) -> Option<DraftBookmark> {
        Some(DraftBookmark {
            begun_from: self.begun_from.clone().unwrap_or_default(),
            link: self.draft.link().to_string(),
            bot: Some(self.draft.bot.opponent()),
            level: None,
            own_clock: self.own_clock.clone(),
        })
    }

    pub(crate) fn return_to(&mut self, bookmark: Option<DraftBookmark>) {
        if let Some(DraftBookmark { begun_from, link, bot, level, own_clock }) = bookmark
            && let Ok(link) = link.parse::<Link>()
        {
            *self =
                NewGame { draft: Draft::of_link(&link), begun_from: Some(begun_from), own_clock };
            let bot = bot.or(level.map(Opponent::Level)).and_then(Bot::of);
            self.draft.bot = bot.unwrap_or(Bot::FIRST);
        }
    }
}
