//! A turn summed up in marks on the board: for the last turn, and for one being considered.

use mancala_rules::{Event, Pit, Place, Side};

/// Where a turn began, went and ended, and what came of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The pits that its moves were played from.
    pub origins: Vec<Pit>,
    /// Each step that a hand took from one place to the next, once.
    pub steps: Vec<(Place, Place)>,
    /// Where each player's last stone fell.
    pub landings: [Option<Place>; 2],
    /// The pits it captured.
    pub captures: Vec<Pit>,
    /// Who moves again.
    pub again: Option<Side>,
    /// How many mandarins South and North captured.
    pub mandarins: [u8; 2],
    transfers: Vec<(Place, Place, u8)>,
}

impl Trail {
    /// Sums up events.
    pub fn of(events: &[Event]) -> Trail {
        let mut trail = Trail::default();
        let mut hands: [Option<Place>; 2] = [None; 2];
        // A move may lift more than once: in Bao, first a seed from the store and then a pit.
        let mut begun = [false; 2];
        for &event in events {
            trail.transfers.extend(event.transfer());
            match event {
                Event::Lift { by, from, .. } => {
                    hands[by] = None;
                    if let Place::Pit(pit) = from {
                        hands[by] = Some(from);
                        trail.begin(pit, &mut begun[by]);
                    }
                }
                Event::Relay { by, pit, .. } => hands[by] = Some(Place::Pit(pit)),
                Event::Drop { by, into } => {
                    if let Place::Pit(pit) = into {
                        trail.begin(pit, &mut begun[by]);
                    }
                    let step = hands[by].replace(into).map(|from| (from, into));
                    let new = step.filter(|step| step.0 != into && !trail.steps.contains(step));
                    trail.steps.extend(new);
                    trail.landings[by] = Some(into);
                    trail.again = None;
                }
                Event::Capture { by, pit, into, .. } => {
                    trail.captures.push(pit);
                    if into == Place::Hand(by) {
                        hands[by] = None;
                    }
                }
                Event::Mandarin { by, pit } => {
                    trail.captures.push(pit);
                    trail.mandarins[by] += 1;
                }
                Event::ExtraTurn(side) => {
                    trail.again = Some(side);
                    begun[side] = false;
                }
                Event::Pass(side) => begun[!side] = false,
                Event::Annul => trail.transfers.clear(),
                _ => {}
            }
        }
        trail
    }

    fn begin(&mut self, pit: Pit, begun: &mut bool) {
        if !*begun {
            *begun = true;
            self.origins.push(pit);
        }
    }

    /// How many stones a place gains, or loses.
    pub fn change(&self, place: Place) -> i32 {
        let share = |&(from, to, count): &(Place, Place, u8)| {
            i32::from(count) * (i32::from(to == place) - i32::from(from == place))
        };
        self.transfers.iter().map(share).sum()
    }
}
