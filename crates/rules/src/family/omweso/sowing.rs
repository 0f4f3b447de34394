//! The course of a move: its laps, relays and captures, and the choices to reverse.

use super::Omweso;
use crate::family::four_rows::{COLUMNS, Cell, Direction, GLIMPSE, MOST_SOWN};
use crate::{Choice, Event, Observer};

const FORWARD: Direction = Direction::Anticlockwise;
const REVERSE: Direction = Direction::Clockwise;
/// The two leftmost pits of each row, as a set of cells.
const REVERSE_PITS: u16 = 0b1100_0000_0000_0011;

/// A pit, and every choice made in sowing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) cell: Cell,
    /// The numbers, from 1, of the chances to reverse that are taken, followed by zeros. There may
    /// be any number of chances, but each one taken empties a column, so eight places are enough.
    reversals: [u16; COLUMNS],
    /// For a never-ending move, the seeds to sow before giving up.
    pub(super) cut: Option<u16>,
}

impl Line {
    #[inline]
    pub(super) fn forward(cell: Cell) -> Line {
        Line { cell, reversals: [0; COLUMNS], cut: None }
    }

    fn reversing_at(mut self, chance: u16) -> Line {
        let unused = self.reversals.iter_mut().find(|taken| **taken == 0);
        *unused.expect("a column was left to capture") = chance;
        self
    }

    /// An `r` or `f` for each chance, up to the last `r`.
    pub(super) fn letters(&self) -> String {
        let last = self.reversals.into_iter().max().unwrap_or(0);
        (1..=last).map(|chance| if self.reversals.contains(&chance) { 'r' } else { 'f' }).collect()
    }
}

/// A move under way.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    origin: Cell,
    held: u8,
    /// Whether the way the seeds came into the hand lets them go in reverse.
    reversible: bool,
    /// The set of front cells at which it has captured.
    pub(super) columns: u8,
    /// The set of cells at which it can still capture.
    targets: u16,
    /// How many chances to reverse it has had.
    chances: u16,
    sown: u16,
    /// What `sown` was at the last choice or capture.
    eventful_at: u16,
    /// The mover's half and the origin when, since the last capture, the origin first stood
    /// empty. From then on each lap can be undone in only one way, so any cycle comes back here.
    landmark: Option<(u128, Cell)>,
}

/// Why sowing has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Halt {
    Over,
    /// The seeds in hand may go either way.
    Chance,
    Endless,
}

impl Omweso {
    /// The set of the mover's cells in which a lap captures, if it finds them occupied.
    #[inline]
    pub(super) fn targets(&self) -> u16 {
        let by = self.mover;
        let backed = self.table.holding(!by, 1) >> COLUMNS;
        if self.barred[by] { 0 } else { self.table.faced(by) & backed }
    }

    #[inline]
    pub(super) fn begin(
        &mut self,
        origin: Cell,
        targets: u16,
        observer: &mut impl Observer,
    ) -> Sowing {
        let (by, held) = (self.mover, self.table[(self.mover, origin)]);
        observer.see(Event::Choose { by, choice: Choice::Pit, pit: origin.pit(by) });
        self.table.lift(by, origin, held, observer);
        Sowing {
            origin,
            held,
            reversible: true,
            columns: 0,
            targets,
            chances: 0,
            sown: 0,
            eventful_at: 0,
            landmark: Some((self.table.half(by), origin)),
        }
    }

    /// Sows one line, giving up once more than `limit` seeds are sown.
    #[inline]
    pub(super) fn follow(
        &mut self,
        line: Line,
        limit: u16,
        observer: &mut impl Observer,
    ) -> Sowing {
        let by = self.mover;
        let mut sowing = self.begin(line.cell, self.targets(), observer);
        let mut halt = self.first_halt(&mut sowing, limit, observer);
        while halt == Halt::Chance {
            let (choice, direction) = if line.reversals.contains(&sowing.chances) {
                (Choice::Reverse, REVERSE)
            } else {
                (Choice::Forward, FORWARD)
            };
            let pit = sowing.origin.step(direction, 1).pit(by);
            observer.see(Event::Choose { by, choice, pit });
            halt = self.sow(&mut sowing, direction, limit, observer);
        }
        sowing
    }

    /// Visits every line of a move that has just begun, with the position it leaves.
    #[inline]
    pub(super) fn explore(
        &mut self,
        line: Line,
        mut sowing: Sowing,
        visit: &mut impl FnMut(Line, &mut Omweso, &Sowing),
    ) {
        match self.first_halt(&mut sowing, MOST_SOWN, &mut ()) {
            // Most moves are this simple, and need no recursive call.
            Halt::Over => visit(line, self, &sowing),
            halt => self.branch(line, sowing, halt, visit),
        }
    }

    /// Follows both ways at each chance to reverse, and visits each line where it ends.
    fn branch(
        &mut self,
        mut line: Line,
        mut sowing: Sowing,
        mut halt: Halt,
        visit: &mut impl FnMut(Line, &mut Omweso, &Sowing),
    ) {
        while halt == Halt::Chance {
            let (mut other, mut reversed) = (*self, sowing);
            let halted = other.sow(&mut reversed, REVERSE, MOST_SOWN, &mut ());
            other.branch(line.reversing_at(sowing.chances), reversed, halted, visit);
            halt = self.sow(&mut sowing, FORWARD, MOST_SOWN, &mut ());
        }
        line.cut = (halt == Halt::Endless).then(|| (sowing.eventful_at + GLIMPSE).min(MOST_SOWN));
        visit(line, self, &sowing);
    }

    #[inline]
    fn first_halt(
        &mut self,
        sowing: &mut Sowing,
        limit: u16,
        observer: &mut impl Observer,
    ) -> Halt {
        self.chance(sowing).unwrap_or_else(|| self.sow(sowing, FORWARD, limit, observer))
    }

    /// Sows the seeds in hand in `direction`, and the laps that follow forward.
    #[inline]
    fn sow(
        &mut self,
        sowing: &mut Sowing,
        mut direction: Direction,
        limit: u16,
        observer: &mut impl Observer,
    ) -> Halt {
        let by = self.mover;
        loop {
            let last = self.table.sow(by, (sowing.origin, direction), sowing.held, observer);
            sowing.sown += u16::from(sowing.held);
            if sowing.sown > limit {
                return Halt::Endless;
            }
            if self.table[(by, last)] == 1 {
                return Halt::Over;
            }
            if sowing.targets & last.bit() != 0 {
                let [front, back] = last.opposite();
                sowing.held = self.table.capture(by, front, observer);
                sowing.held += self.table.capture(by, back, observer);
                sowing.reversible = direction == REVERSE || self.options.reverse_after_forward;
                sowing.columns |= last.bit() as u8;
                sowing.targets &= !last.bit();
                sowing.eventful_at = sowing.sown;
                sowing.landmark = None;
            } else {
                // The seeds stay in their pit when the move is given up here.
                if sowing.landmark == Some((self.table.half_without(by, last), last)) {
                    return Halt::Endless;
                }
                sowing.held = self.table.relay(by, last, observer);
                sowing.origin = last;
                sowing.reversible = true;
            }
            if sowing.landmark.is_none() && self.table[(by, sowing.origin)] == 0 {
                sowing.landmark = Some((self.table.half(by), sowing.origin));
            }
            if let Some(halt) = self.chance(sowing) {
                return halt;
            }
            direction = FORWARD;
        }
    }

    /// Counts the chance to reverse, if the seeds in hand have one.
    #[inline]
    fn chance(&self, sowing: &mut Sowing) -> Option<Halt> {
        let last = sowing.origin.step(REVERSE, sowing.held);
        // It starts from a reverse pit and ends on a target. The two bits are tested together,
        // because the processor cannot predict either alone.
        let is_aimed =
            (REVERSE_PITS >> sowing.origin.number()) & (sowing.targets >> last.number()) & 1 != 0;
        let offered = is_aimed
            && sowing.reversible
            && self.options.reverse_capture
            && (self.table[(self.mover, last)] > 0 || usize::from(sowing.held) > 2 * COLUMNS);
        if !offered {
            return None;
        }
        sowing.chances += 1;
        sowing.eventful_at = sowing.sown;
        Some(Halt::Chance)
    }
}
