//! Making the book of set-ups, each by hill climbing against a field of random ones.

use mancala_rules::family::Omweso;
use mancala_rules::{Game, GameId, Rules, Side};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use super::{Layout, below, random_layout};
use crate::score::seen_by;
use crate::{Answer, Engine, Level, Limit, STONE, Task};

/// How many set-ups are made for each side. North depends on the book only when they are hidden.
const CLIMBS: [(Side, usize); 2] = [(Side::South, 12), (Side::North, 6)];
/// How many opposing set-ups a candidate meets.
const FIELD: usize = 150;
/// The search that judges one pair of set-ups.
const JUDGING_NODES: u32 = 4_000;
const JUDGES_MEMORY: usize = 4 << 20;
/// A score beyond this counts as a whole win or loss.
const DECISIVE: i32 = 60 * STONE;
/// A candidate is dropped once it is this far behind the best, which is two wins turned to losses.
const HOPELESS: i32 = 4 * DECISIVE;

/// Makes Omweso's book of set-ups, by searches that are allowed about `nodes` positions in all.
///
/// `progress` is told how many of those are spent, and how many set-ups have been kept.
pub fn set_up_book(nodes: u64, progress: &mut dyn FnMut(u64, usize)) -> String {
    let sides: Vec<_> = CLIMBS.into_iter().flat_map(|(side, count)| vec![side; count]).collect();
    let share = nodes / sides.len() as u64;
    let mut book = String::new();
    for (number, &side) in (0..).zip(&sides) {
        let layout = Climb::new(side, number).run(share);
        book += &format!("{side} {}\n", Omweso::set_up_token(&layout));
        progress((number + 1) * share, number as usize + 1);
    }
    book
}

struct Climb {
    side: Side,
    random: Pcg32,
    field: Vec<Layout>,
    judge: Engine,
    /// The nodes that the judge has been allowed so far.
    spent: u64,
}

impl Climb {
    fn new(side: Side, seed: u64) -> Climb {
        let mut random = Pcg32::seed_from_u64(seed);
        let field = (0..FIELD).map(|_| random_layout(&mut random)).collect();
        let mut judge = Engine::new(JUDGES_MEMORY);
        judge.set_move_limit(Limit::nodes(JUDGING_NODES));
        Climb { side, random, field, judge, spent: 0 }
    }

    /// Tries random set-ups for a third of the nodes, and then changes to the best so far.
    fn run(&mut self, nodes: u64) -> Layout {
        let (mut best, mut totals) = (random_layout(&mut self.random), Vec::new());
        while self.spent < nodes {
            let is_early = self.spent < nodes / 3;
            let candidate =
                if is_early { random_layout(&mut self.random) } else { self.vary(best) };
            if let Some(better) = self.race(&candidate, &totals) {
                best = candidate;
                totals = better;
            }
        }
        best
    }

    /// Moves some seeds from one pit to another.
    fn vary(&mut self, mut layout: Layout) -> Layout {
        loop {
            let from = below(&mut self.random, layout.len());
            let to = below(&mut self.random, layout.len());
            if from != to && layout[from] > 0 {
                let moved = 1 + below(&mut self.random, layout[from].min(3).into()) as u8;
                layout[from] -= moved;
                layout[to] += moved;
                return layout;
            }
        }
    }

    /// A candidate's running total of scores through the field, if it beats that of the best.
    fn race(&mut self, candidate: &Layout, best: &[i32]) -> Option<Vec<i32>> {
        let (mut totals, mut total) = (Vec::new(), 0);
        for at in 0..FIELD {
            total += self.score(*candidate, self.field[at]).clamp(-DECISIVE, DECISIVE);
            if best.get(at).is_some_and(|best| best - total >= HOPELESS) {
                return None;
            }
            totals.push(total);
        }
        (totals.last() > best.last()).then_some(totals)
    }

    fn score(&mut self, own: Layout, other: Layout) -> i32 {
        let mut game = Game::opening(Rules::new(GameId::Omweso));
        for layout in if self.side == Side::South { [own, other] } else { [other, own] } {
            game.play(&Omweso::set_up_token(&layout)).expect("it has all the seeds");
        }
        self.spent += u64::from(JUDGING_NODES);
        let task = Task::Move { game: (&game).into(), level: Level::TOP, seed: 0 };
        match self.judge.run(task, || 0.0) {
            Answer::Move(line) => seen_by(self.side, line.score),
            other => unreachable!("South has a move after any set-up, not {other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strong_set_up_wins_a_race_and_a_weak_one_is_dropped_early() {
        let (strong, twos) = ([0, 0, 0, 0, 1, 0, 0, 0, 1, 19, 2, 3, 2, 3, 0, 1], [2; 16]);
        let mut climb = Climb::new(Side::North, 0);
        let weak = climb.race(&twos, &[]).unwrap();
        let totals = climb.race(&strong, &weak).unwrap();
        let before = climb.spent;
        assert_eq!(climb.race(&twos, &totals), None);
        assert!(climb.spent - before < before / 4);
    }
}
