//! The first move of each player: spreading 32 seeds as they please.

use super::{Omweso, SHARE};
use crate::position::Lifecycle;
use crate::{Event, Illegal, Observer, Place, Position, Side, Turn};

/// Seeds by pit index: the front row, then the back row, each from the owner's left.
pub(super) type Layout = [u8; 16];

impl Omweso {
    /// Set-ups to offer, each with its id. The first is the customary one.
    pub const LAYOUTS: &[(&str, [u8; 16])] = &[
        ("fours", [0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4]),
        ("twos", [2; 16]),
        ("left-heap", [0, 0, 0, 0, 3, 3, 3, 3, 10, 10, 0, 0, 0, 0, 0, 0]),
    ];

    /// The token of a set-up, from its counts by pit index. It is legal if they add up to 32.
    pub fn set_up_token(layout: &[u8; 16]) -> String {
        format!("={}", layout.map(|count| count.to_string()).join(","))
    }

    /// Whether the move that is due is a set-up. There are too many of those to list.
    #[inline]
    pub fn is_set_up_due(&self) -> bool {
        self.table.stores != [0, 0]
    }

    pub(super) fn parse_set_up(&self, token: &str) -> Result<Layout, Illegal> {
        let counts = token.strip_prefix('=').ok_or(Illegal::Notation)?;
        let counts: Option<Vec<u8>> = counts.split(',').map(|count| count.parse().ok()).collect();
        let is_share =
            |layout: &Layout| layout.map(u32::from).iter().sum::<u32>() == u32::from(SHARE);
        (counts.and_then(|counts| counts.try_into().ok()))
            .filter(|layout| self.is_set_up_due() && is_share(layout))
            .ok_or(Illegal::SetUp)
    }

    pub(super) fn set_up(&mut self, layout: Layout, observer: &mut impl Observer) {
        if self.turn() == Some(Turn::Both) {
            self.table.halves[Side::South] = layout;
            self.secret = true;
        } else if std::mem::take(&mut self.secret) {
            let secret = self.table.halves[Side::South];
            self.spread(&[(Side::South, secret), (Side::North, layout)], observer);
        } else {
            self.spread(&[(self.mover, layout)], observer);
        }
        self.mover = !self.mover;
        self.settle(observer);
    }

    /// Lays out one set-up, or two at once.
    fn spread(&mut self, layouts: &[(Side, Layout)], observer: &mut impl Observer) {
        let mut left = [[0; 16]; 2];
        for &(by, layout) in layouts {
            self.table.halves[by] = layout;
            self.table.stores[by] = 0;
            left[by] = layout;
            observer.see(Event::Lift { by, from: Place::Store(by), count: SHARE });
        }
        for _ in 0..SHARE {
            if layouts.len() > 1 {
                observer.see(Event::Tick);
            }
            for by in Side::ALL {
                if let Some(pit) = Self::SHAPE.half(by).find(|pit| left[by][pit.index()] > 0) {
                    left[by][pit.index()] -= 1;
                    observer.see(Event::Drop { by, into: Place::Pit(pit) });
                }
            }
        }
    }
}
