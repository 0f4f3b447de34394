//! The stones as they are seen: at rest, or part of the way through a motion.

use std::rc::Rc;

use mancala_art::{Point, ease};
use mancala_rules::{Board, Event, Game, GameId, Pit, Place, Rules, Side};

use super::mandarin::Mandarin;
use super::stones::{Berth, Stones};
use super::timeline::{Hover, Timeline};
use super::{Layout, Piles, Sound, Sprite};
use crate::prefs::Pace;
use crate::view::scene::{Callout, Motion};

/// Something that happens as a motion runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// There is something to hear.
    Sound(Sound),
    /// There is something to read.
    Callout(Callout),
    /// A pit's mark or the debt has changed, or [`Animator::struck`] has.
    Marks,
}

/// A motion under way.
struct Run {
    motion: Rc<Motion>,
    /// The board it leads to.
    to: Board,
    timeline: Timeline,
    /// The first event that has not yet taken effect.
    next: usize,
    now: f32,
}

/// What the board shows now.
pub struct Animator {
    board: Board,
    stones: Stones,
    mandarins: [Mandarin; 2],
    run: Option<Run>,
    /// Where each hand was last.
    hands: [Option<Hover>; 2],
    struck: Option<Pit>,
}

impl Animator {
    /// A board at rest.
    pub fn new(board: &Board) -> Animator {
        Animator {
            board: *board,
            stones: Stones::new(board),
            mandarins: Mandarin::both(),
            run: None,
            hands: [None; 2],
            struck: None,
        }
    }

    /// A game about to begin. Where players lay out the seeds themselves, they are dealt evenly.
    pub fn opening(game: GameId) -> Animator {
        let mut board = Game::opening(Rules::new(game)).board();
        for side in Side::ALL {
            if board.half(side).iter().all(|&count| count == 0) {
                let each = board.stores()[side] / board.shape().pits_per_side() as u8;
                board.shape().half(side).for_each(|pit| board.set_count(Place::Pit(pit), each));
                board.set_count(Place::Store(side), 0);
            }
        }
        Animator::new(&board)
    }

    /// Jumps to a board, and abandons any motion.
    pub fn show(&mut self, board: &Board) {
        if board.shape() != self.board.shape() {
            *self = Animator::new(board);
        }
        self.stones.settle();
        self.mandarins = Mandarin::both();
        self.stones.arrange(board, None);
        self.board = *board;
        self.run = None;
        self.struck = None;
    }

    /// Begins a motion that leads to a board.
    pub fn start(&mut self, motion: Rc<Motion>, to: &Board, pace: Pace) {
        self.show(&motion.from);
        let mut timeline = Timeline::new(&motion.events, pace);
        for side in Side::ALL {
            let holding = motion.from.count(Place::Hand(side)) > 0;
            let held = self.hands[side].filter(|_| holding);
            timeline.hands[side].splice(..0, held.map(|hover| (0.0, hover)));
        }
        if motion.events.is_empty() && motion.from != *to {
            self.stones.arrange(to, Some(timeline.glide()));
            self.board = *to;
        }
        self.run = Some(Run { motion, to: *to, timeline, next: 0, now: -1.0 });
    }

    /// Whether a motion is under way.
    pub fn is_moving(&self) -> bool {
        self.run.is_some()
    }

    /// Moves on to a time in milliseconds from the start of the motion; infinity finishes it.
    pub fn advance(&mut self, now: f32) -> Vec<Cue> {
        let mut cues = Vec::new();
        let Some(mut run) = self.run.take() else { return cues };
        self.hear_landings(run.now, now, &mut cues);
        while let Some(step) = run.timeline.steps.get(run.next).filter(|step| step.at <= now) {
            let event = run.motion.events[run.next];
            self.board.apply(event);
            if let Some((from, to, count)) = event.transfer() {
                self.stones.transfer(from, to, count, step.timing);
            }
            match event {
                Event::Annul => self.stones.arrange(&run.to, Some(step.timing)),
                Event::Swap => self.stones.arrange(&self.board, Some(step.timing)),
                Event::Tuzdyk(_) | Event::HouseLost(_) | Event::Blocked(_) => cues.push(Cue::Marks),
                Event::Loan { .. } => cues.push(Cue::Marks),
                Event::Mandarin { pit, .. } => {
                    self.mandarins[pit.side()].flight = Some(step.timing);
                    self.struck = Some(pit);
                    cues.push(Cue::Marks);
                }
                Event::Capture { pit, .. } => {
                    self.struck = Some(pit);
                    cues.push(Cue::Marks);
                }
                _ => {}
            }
            cues.extend(Sound::of(event).map(Cue::Sound));
            let callouts = run.motion.callouts.iter().filter(|callout| callout.event == run.next);
            cues.extend(callouts.cloned().map(Cue::Callout));
            run.next += 1;
        }
        run.now = now;
        if now < run.timeline.end {
            self.run = Some(run);
        } else {
            for side in Side::ALL {
                self.hands[side] = run.timeline.hands[side].last().map(|&(_, hover)| hover);
            }
            self.show(&run.to);
        }
        cues
    }

    fn hear_landings(&self, since: f32, now: f32, cues: &mut Vec<Cue>) {
        let flights = self.mandarins.iter().filter_map(|mandarin| mandarin.flight);
        let landed = flights.filter(|flight| since < flight.lands && flight.lands <= now);
        cues.extend(landed.map(|_| Cue::Sound(Sound::Store)));
        for (place, pile) in &self.stones.piles {
            for (slot, stone) in pile.iter().enumerate() {
                if stone.flight.is_some_and(|flight| since < flight.lands && flight.lands <= now) {
                    cues.extend(Sound::landing(*place, slot).map(Cue::Sound));
                }
            }
        }
    }

    /// The marks and owners to show. For counts, see [`counts`](Animator::counts).
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The pit that this motion last captured.
    pub fn struck(&self) -> Option<Pit> {
        self.struck
    }

    fn now(&self) -> f32 {
        self.run.as_ref().map_or(f32::INFINITY, |run| run.now)
    }

    /// How many stones are seen to lie in each place, and what else makes up the score. Those in
    /// the air lie nowhere.
    pub fn counts(&self) -> Board {
        let now = self.now();
        let mut counts = Board::empty(self.board.shape());
        counts.set_debt(self.board.debt());
        for mandarin in &self.mandarins {
            counts.set_captor(mandarin.home, mandarin.captor(&self.board, now));
        }
        for (home, pile) in &self.stones.piles {
            for stone in pile {
                let place = match stone.flight {
                    Some(flight) if now < flight.leaves => flight.from.place,
                    Some(flight) if now < flight.lands => continue,
                    _ => *home,
                };
                counts.set_count(place, counts.count(place).saturating_add(1));
            }
        }
        counts
    }

    /// The middle of a player's hand.
    pub fn hand(&self, side: Side, layout: &Layout) -> Point {
        self.hand_at(side, self.now(), layout)
    }

    fn hand_at(&self, side: Side, time: f32, layout: &Layout) -> Point {
        let over = |hover: Option<Hover>| {
            let point = hover.and_then(|hover| match hover {
                Hover::Over(place) => layout.cell(place).map(|cell| cell.bowl.centre),
                Hover::Beside(place) => layout.cell(place).map(|cell| cell.hover),
            });
            point.unwrap_or(layout.slab.centre)
        };
        let way = self.run.as_ref().map_or(&[][..], |run| &run.timeline.hands[side]);
        let next = way.partition_point(|&(reached, _)| reached <= time);
        match (way[..next].last(), way.get(next)) {
            (Some(&(left, from)), Some(&(reached, to))) => {
                // Half eased: the hand slows over each pit, but does not stop.
                let share = (time - left) / (reached - left);
                over(Some(from)).towards(over(Some(to)), 0.5 * (share + ease(share)))
            }
            (Some(&(_, only)), None) | (None, Some(&(_, only))) => over(Some(only)),
            (None, None) => over(self.hands[side]),
        }
    }

    /// Every stone, in the order to draw them.
    pub fn sprites(&self, layout: &Layout, piles: &mut Piles) -> Vec<Sprite> {
        let now = self.now();
        let roll = self.run.as_ref().map_or(0.0, |run| run.timeline.roll);
        let mut locate = |Berth { place, slot }, time| match place {
            Place::Hand(side) => (self.hand_at(side, time, layout) + piles.in_hand(slot), 1.0),
            _ => (piles.spot(place, slot).unwrap_or(layout.slab.centre), 0.0),
        };
        let (mut low, mut waiting, mut high) = (Vec::new(), Vec::new(), Vec::new());
        for &(place, ref pile) in &self.stones.piles {
            for (slot, stone) in pile.iter().enumerate() {
                let (mut at, mut height) = locate(Berth { place, slot }, now);
                let flight = stone.flight.filter(|flight| now < flight.lands + roll);
                if let Some(flight) = flight {
                    let (from, from_height) = locate(flight.from, now.min(flight.leaves));
                    // It comes down a little short, and rolls the rest of the way.
                    let short = if height > 0.0 { 0.0 } else { 0.6 * layout.stone };
                    let touch = at + (from - at).unit() * short;
                    if now < flight.lands {
                        let share =
                            ((now - flight.leaves) / (flight.lands - flight.leaves)).max(0.0);
                        let thrown = if from_height + height > 0.0 { 0.0 } else { 1.5 };
                        at = from.towards(touch, ease(share));
                        height = from_height + (height - from_height) * share * share;
                        height += thrown * arch(share);
                    } else if height == 0.0 {
                        let share = (now - flight.lands) / roll;
                        at = touch.towards(at, share * (2.0 - share));
                        height = 0.12 * arch((2.0 * share).min(1.0));
                    }
                }
                let sprite = Sprite { look: stone.look, at, height };
                match flight {
                    Some(flight) if now <= flight.leaves && height == 0.0 => waiting.push(sprite),
                    _ if height > 0.0 => high.push(sprite),
                    _ => low.push(sprite),
                }
            }
        }
        for sprite in self.mandarins.iter().filter_map(|it| it.sprite(&self.board, layout, now)) {
            if sprite.height > 0.0 { high.push(sprite) } else { waiting.push(sprite) }
        }
        // Stones leave from the top, so those still waiting to go are listed upside down.
        low.extend(waiting.into_iter().rev());
        low.append(&mut high);
        low
    }
}

/// From 0 up to 1 and back, as a thrown stone rises and falls.
pub(super) fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}
