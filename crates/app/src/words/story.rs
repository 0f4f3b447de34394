//! What a move did or would do, told from its events.

use mancala_rules::{Board, Choice, Event, Pit, Place, Side};

use super::Names;
use crate::text::{Value, list, sentences};
use crate::view::scene::Callout;
use crate::{about, t};

/// More captured pits than this are counted, not named.
const PITS_NAMED: usize = 4;

/// What one player's hand did in a move.
#[derive(Default)]
pub(super) struct Sowing {
    origins: Vec<Pit>,
    choices: Vec<Choice>,
    relays: u32,
    landing: Option<Place>,
    pub(super) captured: u32,
    pub(super) mandarins: u32,
    pub(super) captured_from: Vec<Pit>,
    /// The mandarin square that stopped it.
    halt: Option<Pit>,
    tolls: u32,
}

impl Sowing {
    pub(super) fn of(side: Side, events: &[Event]) -> Sowing {
        let mut sowing = Sowing::default();
        for &event in events {
            match event {
                Event::Choose { by, choice: Choice::Pit, pit } if by == side => {
                    sowing.origins.push(pit);
                }
                Event::Choose { by, choice, .. } if by == side => sowing.choices.push(choice),
                // The first of two secret choices is made in one move, and lifted in the next.
                Event::Lift { by, from: Place::Pit(pit), .. }
                    if by == side && sowing.origins.is_empty() =>
                {
                    sowing.origins.push(pit);
                }
                Event::Relay { by, .. } if by == side => sowing.relays += 1,
                Event::Drop { by, into } if by == side => sowing.landing = Some(into),
                Event::Capture { by, pit, count, .. } if by == side => {
                    sowing.captured += u32::from(count);
                    if !sowing.captured_from.contains(&pit) {
                        sowing.captured_from.push(pit);
                    }
                }
                Event::Mandarin { by, pit } if by == side => {
                    sowing.mandarins += 1;
                    sowing.captured_from.push(pit);
                }
                Event::Halt(pit) if sowing.landing.is_some() => sowing.halt = Some(pit),
                Event::Toll { to, .. } if to == side => sowing.tolls += 1,
                _ => {}
            }
        }
        sowing
    }

    /// `$end` and `$end_pit`: the kind of place where the last stone fell, and its name if a pit.
    fn landing(&self, names: &Names, side: Side) -> (&'static str, String) {
        match self.landing {
            Some(Place::Pit(pit)) => ("pit", names.pit(pit)),
            Some(Place::Store(owner)) if owner == side => ("store", String::new()),
            Some(Place::Store(_)) => ("other-store", String::new()),
            Some(Place::Hand(_)) | None => ("none", String::new()),
        }
    }

    pub(super) fn has_captured(&self) -> bool {
        !self.captured_from.is_empty()
    }

    /// The variables of a capture: how many pieces and mandarins, and from which pits.
    pub(super) fn capture(&self, names: &Names) -> [(&'static str, Value<'static>); 5] {
        let pits = &self.captured_from;
        [
            ("count", self.captured.into()),
            ("mandarins", self.mandarins.into()),
            ("pits", list(pits.iter().map(|&pit| names.pit(pit))).into()),
            ("pit_count", pits.len().into()),
            ("listed", if pits.len() > PITS_NAMED { "no" } else { "yes" }.into()),
        ]
    }

    fn sown(&self, names: &Names, side: Side, after: &Board) -> Vec<String> {
        let pit = self.origins.first().map(|&origin| names.pit(origin)).unwrap_or_default();
        let (end, end_pit) = self.landing(names, side);
        let relays = self.relays;
        let tell = |id: &str| {
            about!(names, side, id, pit = &pit, end = end, end_pit = &end_pit, relays = relays)
        };
        let ending = |id| self.landing.map(|_| tell(id));
        let held = after.count(Place::Hand(side));
        if held > 0 {
            let played = self.origins.first().map(|_| tell("story-played"));
            return played
                .into_iter()
                .chain([about!(names, side, "story-paused", count = held)])
                .collect();
        }
        if self.origins.is_empty() {
            // A hand can come to rest in a move that the other player's choice began.
            return ending("story-sowed-on").into_iter().collect();
        }
        if let Some(whole) = ending("story-sowed").filter(|_| self.choices.is_empty()) {
            return vec![whole];
        }
        let choices = self.choices.iter().map(|&choice| tell(&choice_id(choice, ".told")));
        [tell("story-played")].into_iter().chain(choices).chain(ending("story-ended")).collect()
    }

    fn won(&self, names: &Names, side: Side) -> Vec<String> {
        let mut told = Vec::new();
        told.extend(self.halt.map(|pit| t!("story-halt", pit = names.pit(pit))));
        if self.has_captured() {
            told.push(names.about(side, "story-captured", &self.capture(names)));
        }
        if self.tolls > 0 {
            told.push(about!(names, side, "story-tolls", count = self.tolls));
        }
        told
    }
}

fn choice_id(choice: Choice, attribute: &str) -> String {
    format!("choice-{}{attribute}", choice.name())
}

/// A choice's word, or the `.question` it answers, or the `.advice` to make it.
pub(crate) fn choice_name(choice: Choice, attribute: &str) -> String {
    t!(choice_id(choice, attribute))
}

/// For an event that makes a sentence by itself: whom it concerns, its message, and its pit.
fn remark(event: Event, mover: Side) -> Option<(Side, &'static str, Option<Pit>)> {
    Some(match event {
        Event::ExtraTurn(side) => (side, "remark-extra-turn", None),
        Event::Pass(side) => (side, "remark-pass", None),
        Event::Spared(side) => (side, "remark-spared", None),
        Event::Tuzdyk(pit) => (!pit.side(), "remark-tuzdyk", Some(pit)),
        Event::HouseLost(pit) => (pit.side(), "remark-house-lost", Some(pit)),
        Event::Blocked(Some(pit)) => (pit.side(), "remark-blocked", Some(pit)),
        Event::YoungMandarin(pit) => (mover, "remark-young-mandarin", Some(pit)),
        Event::Refill(pit) if pit.index() == 0 => (pit.side(), "remark-refill", None),
        Event::Swap => (mover, "remark-swap", None),
        Event::Annul => (mover, "remark-annul", None),
        // The sowing and the result tell the others, but for `Event::Tick`, which only paces a move.
        _ => return None,
    })
}

/// Where a sowing comes to an empty pit, in a game that captures beyond one. Whatever is captured
/// before that is a cow: a pit that has grown to four.
fn first_gap(events: &[Event]) -> Option<usize> {
    events.iter().position(|event| matches!(event, Event::Gap(_)))
}

fn cows_taken(names: &Names, side: Side, events: &[Event]) -> Option<String> {
    let is_cow = |event: &&Event| matches!(event, Event::Capture { by, .. } if *by == side);
    let cows = events.iter().filter(is_cow).count();
    let variables =
        [&Sowing::of(side, events).capture(names)[..], &[("cows", cows.into())]].concat();
    (cows > 0).then(|| names.about(side, "story-cows", &variables))
}

/// A move in a few sentences: the pit, the landing, the captures and what follows from them.
pub(crate) fn story(names: &Names, mover: Side, events: &[Event], after: &Board) -> String {
    let sowings = [mover, !mover].map(|side| (side, Sowing::of(side, events)));
    let mut told = Vec::new();
    told.extend(sowings.iter().flat_map(|(side, sowing)| sowing.sown(names, *side, after)));
    let (cows, rest) = events.split_at(first_gap(events).unwrap_or(0));
    told.extend([mover, !mover].into_iter().filter_map(|side| cows_taken(names, side, cows)));
    if let Some(&Event::Gap(pit)) = rest.first() {
        told.push(about!(names, mover, "story-gap", gap = names.pit(pit)));
    }
    told.extend(
        [mover, !mover].into_iter().flat_map(|side| Sowing::of(side, rest).won(names, side)),
    );
    for (side, id, pit) in events.iter().filter_map(|&event| remark(event, mover)) {
        let pit = pit.map(|pit| names.pit(pit)).unwrap_or_default();
        told.push(about!(names, side, id, pit = pit));
    }
    for &event in events {
        if let Event::Loan { to, count } = event {
            told.push(about!(names, to, "story-loan", count = count));
        }
    }
    sentences(told)
}

/// Where a move would end and what it would win, in a line.
pub(crate) fn preview(
    names: &Names,
    mover: Side,
    events: &[Event],
    after: &Board,
) -> Option<String> {
    let sowing = Sowing::of(mover, events);
    let pit = names.pit(*sowing.origins.first().filter(|_| sowing.landing.is_some())?);
    let (end, end_pit) = sowing.landing(names, mover);
    let count = sowing.captured;
    let id = if events.contains(&Event::Annul) {
        "preview-endless"
    } else if after.count(Place::Hand(mover)) > 0 {
        "preview-paused"
    } else if events.contains(&Event::ExtraTurn(mover)) {
        "preview-extra-turn"
    } else if sowing.has_captured() {
        "preview-capture"
    } else {
        "preview"
    };
    let mandarins = sowing.mandarins;
    let own = about!(
        names,
        mover,
        id,
        pit = pit,
        end = end,
        end_pit = end_pit,
        count = count,
        mandarins = mandarins
    );
    let given = Some(Sowing::of(!mover, events).captured).filter(|&count| count > 0);
    let gift = given.map(|count| about!(names, !mover, "preview-gift", count = count));
    Some(sentences([own].into_iter().chain(gift)))
}

/// The words to flash beside the board as a move is shown.
pub(crate) fn callouts(names: &Names, mover: Side, events: &[Event]) -> Vec<Callout> {
    let mut callouts = Vec::new();
    let mut captured = 0;
    let gap = first_gap(events).unwrap_or(0);
    for (index, &event) in events.iter().enumerate() {
        if let Event::Capture { by, .. } = event
            && index < gap
        {
            callouts.push(Callout { event: index, side: by, text: t!("callout-cow") });
        } else if let Event::Capture { by, count, .. } = event {
            captured += u32::from(count);
            // A chain of captures is called out once, with its total.
            let next = events[index + 1..].iter().find(|next| !matches!(next, Event::Gap(_)));
            if !matches!(next, Some(&Event::Capture { by: again, .. }) if again == by) {
                let text = t!("callout-capture", count = std::mem::take(&mut captured));
                callouts.push(Callout { event: index, side: by, text });
            }
        } else if let Event::Mandarin { by, .. } = event {
            callouts.push(Callout { event: index, side: by, text: t!("callout-mandarin") });
        } else if let Event::Loan { to, count } = event {
            callouts.push(Callout {
                event: index,
                side: to,
                text: t!("callout-loan", count = count),
            });
        } else if let Some((side, id, _)) = remark(event, mover) {
            let text = about!(names, side, format!("{id}.callout"));
            callouts.push(Callout { event: index, side, text });
        }
    }
    callouts
}
