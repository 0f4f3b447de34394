//! When each event of a move is shown. Times are milliseconds from the start of the motion.

use mancala_rules::{Event, Place, Side};

use super::stones::Timing;
use crate::prefs::Pace;

/// When an event is shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// When it takes effect. This never falls from one step to the next.
    pub(super) at: f32,
    /// When its stones move.
    pub(super) timing: Timing,
}

/// Where a hand is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hover {
    /// Right above a place, to take its stones.
    Over(Place),
    /// At its edge, so that the stone can be seen to fall in.
    Beside(Place),
}

/// A step for each event, and the way the hands go.
pub(super) struct Timeline {
    pub(super) steps: Vec<Step>,
    /// For each player, when their hand is where.
    pub(super) hands: [Vec<(f32, Hover)>; 2],
    /// How long a stone rolls after it lands.
    pub(super) roll: f32,
    pub(super) end: f32,
}

/// How an event spends its time, in beats.
#[derive(Clone, Copy, Default)]
struct Rhythm {
    /// It waits for the stones in the air to land.
    waits: bool,
    /// From taking effect until its stones leave.
    pause: f32,
    flight: f32,
    stagger: f32,
    /// From its stones leaving until the next event.
    rest: f32,
}

fn rhythm(event: Event) -> Rhythm {
    let timed = |pause, flight, stagger, rest| Rhythm { waits: true, pause, flight, stagger, rest };
    let stagger = |count: u8| (0.3 * f32::from(count)).min(2.0);
    match event {
        Event::Drop { .. } => Rhythm { flight: 1.0, rest: 1.0, ..Rhythm::default() },
        Event::Lift { .. } => timed(0.0, 1.3, 0.0, 2.3),
        Event::Relay { .. } => timed(0.6, 1.1, 0.0, 2.0),
        Event::Capture { into: Place::Hand(_), .. } => timed(1.6, 1.4, 0.0, 3.4),
        Event::Capture { count, .. } => timed(1.5, 2.6, stagger(count), 1.0),
        Event::Mandarin { .. } => timed(1.5, 4.0, 0.0, 0.0),
        Event::Loan { count, .. } => timed(2.0, 3.4, stagger(count), 5.0),
        Event::Refill(_) => Rhythm { waits: false, ..timed(0.0, 2.0, 0.0, 1.0) },
        Event::YoungMandarin(_) => timed(0.0, 0.0, 0.0, 2.5),
        Event::Toll { .. } => timed(0.2, 2.4, 0.0, 0.4),
        Event::Collect { count, .. } => {
            Rhythm { waits: false, ..timed(0.0, 2.8, stagger(count), 1.3) }
        }
        // A short pause, to see that the next pit is empty.
        Event::Gap(_) => timed(0.0, 0.0, 0.0, 1.0),
        Event::Swap | Event::Annul => timed(2.0, 4.0, 0.0, 4.0),
        Event::Tuzdyk(_) | Event::Spared(_) | Event::Pass(_) => timed(0.0, 0.0, 0.0, 2.5),
        Event::ExtraTurn(_) | Event::End(_) | Event::Blocked(_) => timed(0.0, 0.0, 0.0, 0.0),
        _ => Rhythm::default(),
    }
}

/// The hand that an event needs, and where.
fn handling(event: Event) -> Option<(Side, Place)> {
    match event.transfer()? {
        (Place::Hand(side), place, _) | (place, Place::Hand(side), _) => Some((side, place)),
        _ => None,
    }
}

impl Timeline {
    pub(super) fn new(events: &[Event], pace: Pace) -> Timeline {
        // The time from drop to drop, and how many drops keep to it.
        let (full_beat, steady) = match pace {
            Pace::Slow => (400.0, 30.0),
            Pace::Normal => (160.0, 14.0),
            Pace::Fast => (80.0, 10.0),
            Pace::Instant => (0.0, 1.0),
        };
        let mut steps: Vec<Step> = Vec::with_capacity(events.len());
        let mut hands = [Vec::new(), Vec::new()];
        let (mut clock, mut landed, mut drops) = (0.0_f32, 0.0_f32, 0.0_f32);
        let together = events.contains(&Event::Tick);
        // The last thing a hand did in this tick, which the other hand may do at the same time.
        let mut partner: Option<(Side, bool, f32)> = None;
        let mut counting = false;
        for &event in events {
            // The beat shortens as a turn goes on, so its length grows only as a logarithm.
            let beat = full_beat * (steady / drops.max(steady));
            let Rhythm { waits, pause, flight, stagger, rest } = rhythm(event);
            let mut at = if waits { clock.max(landed) } else { clock };
            if matches!(event, Event::Collect { .. }) && !counting {
                // The final count begins after a pause and at the full beat, however fast the move
                // had become.
                counting = true;
                drops = 0.0;
                at = clock.max(landed) + 3.0 * full_beat;
            }
            if matches!(event, Event::Refill(pit) if pit.index() == 0) {
                // A refill is no part of the move before it.
                drops = 0.0;
                at = clock.max(landed) + 2.0 * full_beat;
            }
            let hand = handling(event);
            let falls = matches!(event, Event::Drop { .. });
            match (hand, partner) {
                (Some((side, _)), Some((other, fell, then))) if side != other && fell == falls => {
                    at = then;
                    partner = None;
                }
                (Some((side, _)), _) if together => partner = Some((side, falls, at)),
                _ if matches!(event, Event::Choose { .. }) => {}
                _ => partner = None,
            }
            at = at.max(steps.last().map_or(0.0, |step| step.at));

            let leaves = at + pause * beat;
            let timing = Timing { leaves, lands: leaves + flight * beat, stagger: stagger * beat };
            match hand {
                Some((side, place)) if falls => hands[side].push((leaves, Hover::Beside(place))),
                Some((side, place)) => {
                    hands[side]
                        .extend([leaves, timing.lands].map(|time| (time, Hover::Over(place))));
                }
                None => {}
            }
            if falls {
                drops += 1.0;
            }
            landed = landed.max(timing.lands + timing.stagger);
            clock = clock.max(leaves + rest * beat);
            steps.push(Step { at, timing });
        }
        let roll = full_beat.min(160.0);
        let end = (landed + roll).max(steps.last().map_or(0.0, |step| step.at));
        Timeline { steps, hands, roll, end }
    }

    /// Makes time for stones that go straight to their places, one after another.
    pub(super) fn glide(&mut self) -> Timing {
        let timing = Timing { leaves: 0.0, lands: 3.0 * self.roll, stagger: 7.0 * self.roll };
        self.end = timing.lands + timing.stagger + self.roll;
        timing
    }
}
