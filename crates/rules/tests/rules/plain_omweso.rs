//! A second Omweso, seed by seed and with a full memory of each move. It checks what the real
//! one does by shortcuts: sowing by addition, and finding a cycle from a single landmark.

use std::collections::{BTreeMap, HashSet};

use mancala_rules::{Board, Event, Game, Setting, Side};

/// Pit indices in forward order.
const RING: [usize; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 7, 6, 5, 4, 3, 2, 1, 0];

/// The mover's half and the opponent's.
type Halves = [[u8; 16]; 2];

#[derive(Clone)]
struct Move {
    halves: Halves,
    origin: usize,
    held: u8,
    sown: u32,
    token: String,
    seen: HashSet<(Halves, usize, u8)>,
}

/// Asserts that both versions give South the same moves, with the same results.
pub(crate) fn check(game: &Game) {
    let plain = moves(&game.board(), game.rules().is_on(Setting::ReverseAfterForward));
    let mut legal = game.legal();
    legal.sort();
    assert!(legal.iter().eq(plain.keys()), "{legal:?} against {:?}", plain.keys());
    for (token, halves) in plain {
        let mut after = game.clone();
        after.play(&token).unwrap();
        let annulled = after.events(0).contains(&Event::Annul);
        match halves {
            Some(halves) => assert!(!annulled && halves == halves_of(&after.board()), "{token}"),
            None => assert!(after.outcome().is_some(), "{token}"),
        }
    }
}

fn halves_of(board: &Board) -> Halves {
    Side::ALL.map(|side| board.half(side).try_into().unwrap())
}

/// Every token of South's, with the halves it leaves, or `None` if it never ends.
fn moves(board: &Board, reverse_after_forward: bool) -> BTreeMap<String, Option<Halves>> {
    let start = halves_of(board);
    let mut found = BTreeMap::new();
    for pit in board.shape().half(Side::South).filter(|pit| start[0][pit.index()] > 1) {
        let (mut halves, origin, token) = (start, pit.index(), board.shape().name(pit));
        let held = std::mem::take(&mut halves[0][origin]);
        let begun = Move { halves, origin, held, sown: 0, token, seen: HashSet::new() };
        let mut open = vec![(begun, true)];
        while let Some((mut now, reversible)) = open.pop() {
            let mut record = |now: &Move, halves| {
                found.insert(now.token.trim_end_matches('f').to_owned(), halves);
            };
            if !now.seen.insert((now.halves, now.origin, now.held)) {
                record(&now, None);
                continue;
            }
            let mut laps = vec![(now.clone(), false)];
            if reversible && [0, 1, 8, 9].contains(&now.origin) && now.clone().lap(true) == Captured
            {
                laps[0].0.token.push('f');
                now.token.push('r');
                laps.push((now, true));
            }
            for (mut next, reverse) in laps {
                match next.lap(reverse) {
                    _ if next.sown > 10_000 => record(&next, None),
                    Stopped => record(&next, Some(next.halves)),
                    Captured => open.push((next, reverse || reverse_after_forward)),
                    Relayed => open.push((next, true)),
                }
            }
        }
    }
    found
}

#[derive(PartialEq)]
enum Landing {
    Stopped,
    Captured,
    Relayed,
}
use Landing::{Captured, Relayed, Stopped};

impl Move {
    fn lap(&mut self, reverse: bool) -> Landing {
        let [own, theirs] = &mut self.halves;
        let mut at = RING.iter().position(|&pit| pit == self.origin).unwrap();
        for _ in 0..self.held {
            at = (at + if reverse { 15 } else { 1 }) % 16;
            own[RING[at]] += 1;
            self.sown += 1;
        }
        let last = RING[at];
        if own[last] == 1 {
            Stopped
        } else if last < 8 && theirs[7 - last] > 0 && theirs[15 - last] > 0 {
            self.held = theirs[7 - last] + theirs[15 - last];
            (theirs[7 - last], theirs[15 - last]) = (0, 0);
            Captured
        } else {
            (self.origin, self.held) = (last, std::mem::take(&mut own[last]));
            Relayed
        }
    }
}
