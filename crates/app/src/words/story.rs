//! What a move did or would do, told from its events.

use mancala_rules::{Choice, Event, Pit, Place, Side};

use super::{Names, pieces};
use crate::scene::Callout;
use crate::t;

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
    pub(super) captured_from: Vec<Pit>,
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
                Event::Relay { by, .. } if by == side => sowing.relays += 1,
                Event::Drop { by, into } if by == side => sowing.landing = Some(into),
                Event::Capture { by, pit, count, .. } if by == side => {
                    sowing.captured += u32::from(count);
                    if !sowing.captured_from.contains(&pit) {
                        sowing.captured_from.push(pit);
                    }
                }
                Event::Toll { to, .. } if to == side => sowing.tolls += 1,
                _ => {}
            }
        }
        sowing
    }

    fn landing(&self, names: &Names) -> Option<String> {
        Some(match self.landing? {
            Place::Pit(pit) => names.pit(pit),
            Place::Store(side) | Place::Hand(side) => names.phrase(side, "place-store", &[]),
        })
    }

    fn sown(&self, names: &Names, side: Side) -> Option<String> {
        let Some(&origin) = self.origins.first() else {
            // A hand can come to rest in a move that the other player's choice began.
            let place = self.landing(names)?;
            return Some(names.about(side, "story-sowed-on", &[("place", &place)]));
        };
        let mut parts = vec![names.about(side, "story-played", &[("pit", &names.pit(origin))])];
        parts.extend(self.choices.iter().map(|&choice| t!(choice_id(choice, ".told"))));
        parts.extend((self.relays > 0).then(|| t!("story-relays", count = self.relays)));
        parts.extend(self.landing(names).map(|place| t!("story-landing", place = place)));
        Some(t!("sentence", words = parts.join(", ")))
    }

    fn won(&self, names: &Names, side: Side) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.captured > 0 {
            let from = pit_list(names, &self.captured_from);
            let details = [("pieces", &*pieces(names.game, self.captured)), ("pits", &from)];
            sentences.push(names.about(side, "story-captured", &details));
        }
        if self.tolls > 0 {
            let details = [("pieces", &*pieces(names.game, self.tolls))];
            sentences.push(names.about(side, "story-tolls", &details));
        }
        sentences
    }
}

/// Captured pits, by name or by number.
pub(super) fn pit_list(names: &Names, pits: &[Pit]) -> String {
    match pits {
        many if many.len() > PITS_NAMED => t!("story-many-pits", count = many.len()),
        few => few.iter().map(|&pit| names.pit(pit)).collect::<Vec<_>>().join(", "),
    }
}

fn choice_id(choice: Choice, attribute: &str) -> String {
    let name = match choice {
        Choice::Clockwise => "clockwise",
        Choice::Anticlockwise => "anticlockwise",
        Choice::LeftKichwa => "left-kichwa",
        Choice::RightKichwa => "right-kichwa",
        Choice::Stop => "stop",
        Choice::Safari => "safari",
        Choice::Reverse => "reverse",
        _ => "forward",
    };
    format!("choice-{name}{attribute}")
}

/// A choice's word or, with `.question`, the question it answers.
pub(crate) fn choice_name(choice: Choice, attribute: &str) -> String {
    t!(choice_id(choice, attribute))
}

/// An event that needs no other to be told: whom it concerns, its message, and its pit.
fn remark(event: Event, mover: Side) -> Option<(Side, &'static str, Option<Pit>)> {
    Some(match event {
        Event::ExtraTurn(side) => (side, "remark-extra-turn", None),
        Event::Pass(side) => (side, "remark-pass", None),
        Event::Spared(side) => (side, "remark-spared", None),
        Event::Tuzdyk(pit) => (!pit.side(), "remark-tuzdyk", Some(pit)),
        Event::HouseLost(pit) => (pit.side(), "remark-house-lost", Some(pit)),
        Event::Blocked(Some(pit)) => (pit.side(), "remark-blocked", Some(pit)),
        Event::Swap => (mover, "remark-swap", None),
        Event::Annul => (mover, "remark-annul", None),
        _ => return None,
    })
}

/// A move in a few sentences: the pit, the landing, the captures and what follows from them.
pub(crate) fn story(names: &Names, mover: Side, events: &[Event]) -> String {
    let sowings = [mover, !mover].map(|side| (side, Sowing::of(side, events)));
    let mut sentences = Vec::new();
    sentences.extend(sowings.iter().filter_map(|(side, sowing)| sowing.sown(names, *side)));
    sentences.extend(sowings.iter().flat_map(|(side, sowing)| sowing.won(names, *side)));
    for (side, id, pit) in events.iter().filter_map(|&event| remark(event, mover)) {
        let pit = pit.map(|pit| names.pit(pit)).unwrap_or_default();
        sentences.push(names.about(side, id, &[("pit", &pit)]));
    }
    sentences.join(" ")
}

/// Where a move would end and what it would win, in a line.
pub(crate) fn preview(names: &Names, mover: Side, events: &[Event]) -> Option<String> {
    let sowing = Sowing::of(mover, events);
    let (pit, place) = (names.pit(*sowing.origins.first()?), sowing.landing(names)?);
    let id = match sowing.captured {
        _ if events.contains(&Event::Annul) => "preview-endless",
        _ if events.contains(&Event::ExtraTurn(mover)) => "preview-extra-turn",
        0 => "preview",
        _ => "preview-capture",
    };
    Some(t!(id, pit = pit, place = place, pieces = pieces(names.game, sowing.captured)))
}

/// The words to flash beside the board as a move is shown.
pub(crate) fn callouts(names: &Names, mover: Side, events: &[Event]) -> Vec<Callout> {
    let mut callouts = Vec::new();
    let mut captured = 0;
    for (index, &event) in events.iter().enumerate() {
        if let Event::Capture { by, count, .. } = event {
            captured += u32::from(count);
            // A chain of captures is called out once, with its total.
            let next = events.get(index + 1);
            if !matches!(next, Some(&Event::Capture { by: again, .. }) if again == by) {
                let text = t!("callout-capture", count = std::mem::take(&mut captured));
                callouts.push(Callout { event: index, side: by, text });
            }
        } else if let Some((side, id, _)) = remark(event, mover) {
            let text = names.about(side, &format!("{id}.callout"), &[]);
            callouts.push(Callout { event: index, side, text });
        }
    }
    callouts
}
