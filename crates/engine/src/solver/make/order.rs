//! Fits the move order.
//!
//! Each round pauses searches of random positions to collect the questions being asked, tries
//! every move on each question, and fits the weights so that the moves that answered it most
//! cheaply come first. The next round searches with the new order, and larger positions.

use std::collections::HashSet;

use mancala_rules::Rules;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::solver::order::{Features, Order, WEIGHTS, features};
use crate::solver::pits::{Pits, Variant};
use crate::solver::{Narrowing, Solver};

/// The most stones in each round's questions.
const ROUNDS: [usize; 4] = [21, 25, 29, 31];

/// Room for the endgames of 17 stones.
const MEMORY: usize = 88 << 20;

/// A move that takes more nodes than this counts as failing.
const MOST_NODES: u64 = 3_000;

/// Before any fitting, each stone stored adds this much to a move's promise.
const GREED: f32 = 0.2;
const EPOCHS: usize = 6;
const LEARNING_RATE: f32 = 0.02;
/// A weight of 1 is stored as this.
const SCALE: f32 = 40.0;

/// The moves open to a question: each one's features, and its share of the credit.
type Lesson = Vec<(Features, f32)>;

/// The weights of the solver's move order, fitted from nothing on so many questions, or `None`
/// if the solver does not serve these rules. `progress` hears how many have been tried.
pub fn solver_order(
    rules: &Rules,
    questions: u32,
    progress: &mut dyn FnMut(u32),
) -> Option<Vec<u8>> {
    let mut solver = Solver::new(super::variant(rules)?, MEMORY, false);
    while solver.build(u64::MAX) {}
    let (mut random, mut lessons, mut tried) = (Pcg32::seed_from_u64(0), Vec::new(), 0);
    solver.known.order = fit(&mut lessons, &mut random);
    for stones in ROUNDS {
        for (pits, target) in
            collect(&mut solver, questions as usize / ROUNDS.len(), stones, &mut random)
        {
            lessons.extend(try_moves(&mut solver, pits, target));
            tried += 1;
            progress(tried);
        }
        solver.known.order = fit(&mut lessons, &mut random);
    }
    Some(solver.known.order.0.to_vec())
}

fn pick<T: Copy>(from: impl Iterator<Item = T>, random: &mut Pcg32) -> Option<T> {
    from.max_by_key(|_| random.next_u32())
}

/// The first position of a random game that has at most so many stones.
fn random_position(variant: Variant, stones: usize, random: &mut Pcg32) -> Pits {
    let mut pits = Pits::OPENING;
    while pits.stones() > stones {
        let next = pick(pits.own.occupied(), random).map(|pit| variant.sow(pits, pit).pits);
        pits = next.filter(|pits| !pits.is_over()).unwrap_or(Pits::OPENING);
    }
    pits
}

/// Pausing after equal counts of nodes finds each question in proportion to what it costs.
fn collect(solver: &mut Solver, count: usize, most: usize, random: &mut Pcg32) -> Vec<(Pits, i32)> {
    const PAUSES: usize = 300;
    const BETWEEN_PAUSES: u64 = 100;
    let (mut questions, mut seen) = (Vec::new(), HashSet::new());
    while questions.len() < count {
        let stones = most + 6 + random.next_u32() as usize % 8;
        let mut goal = Narrowing::new(random_position(solver.known.variant, stones, random), 0);
        for _ in 0..PAUSES {
            solver.search(&mut goal, BETWEEN_PAUSES);
            let line = solver.proofs[0].line().filter(|(pits, _)| pits.stones() <= most);
            questions.extend(pick(line, random).filter(|&question| seen.insert(question)));
        }
    }
    questions.truncate(count);
    questions
}

/// `None` if the order of the moves makes no difference.
fn try_moves(solver: &mut Solver, pits: Pits, target: i32) -> Option<Lesson> {
    let (proof, known) = (&mut solver.proofs[0], &mut solver.known);
    let answer = proof.run(pits, target, known, proof.nodes + MOST_NODES)?;
    if answer.bound < target {
        return None;
    }
    let mut trials = Vec::new();
    for pit in pits.own.occupied() {
        let sown = known.variant.sow(pits, pit);
        // No move may profit from the search of another.
        known.forget();
        match known.tables().bounds_of_move(&sown, known.ranks.of(sown.pits)) {
            (lower, _) if lower >= target => return None,
            (_, upper) if upper < target => continue,
            _ => {}
        }
        let began = proof.nodes;
        let verdict = proof.run(sown.pits, sown.next_target(target), known, began + MOST_NODES);
        let reached = verdict.is_some_and(|verdict| sown.value(verdict.bound) >= target);
        trials.push((
            features(known.variant, pits, pit, &sown, target),
            reached,
            proof.nodes - began + 1,
        ));
    }
    let cheapest = trials.iter().filter(|trial| trial.1).map(|trial| trial.2).min()?;
    // After a move that fails, the next to be tried will not be the very best either.
    let credit =
        |reached, nodes| ((nodes + if reached { 0 } else { 2 * cheapest }) as f32).powi(-3);
    let total: f32 = trials.iter().map(|&(_, reached, nodes)| credit(reached, nodes)).sum();
    let share = |(features, reached, nodes)| (features, credit(reached, nodes) / total);
    (trials.len() > 1).then(|| trials.into_iter().map(share).collect())
}

/// Softmax regression by stochastic gradient descent.
fn fit(lessons: &mut [Lesson], random: &mut Pcg32) -> Order {
    let mut weights = [0.0_f32; WEIGHTS];
    for gain in 0..16 {
        let greed = GREED * (gain as f32 - 5.0);
        weights[gain] = greed;
        weights[WEIGHTS / 2 + gain] = greed + 1.0;
    }
    for epoch in 0..EPOCHS {
        let rate = LEARNING_RATE * (EPOCHS - epoch) as f32 / EPOCHS as f32;
        lessons.sort_by_cached_key(|_| random.next_u32());
        for lesson in &*lessons {
            let odds = |(features, _): &(Features, f32)| {
                features.iter().map(|&feature| weights[feature]).sum::<f32>().exp()
            };
            let odds: Vec<_> = lesson.iter().map(odds).collect();
            let total: f32 = odds.iter().sum();
            for ((features, credit), odds) in lesson.iter().zip(odds) {
                let step = rate * (credit - odds / total);
                features.iter().for_each(|&feature| weights[feature] += step);
            }
        }
    }
    Order(weights.map(|weight| (weight * SCALE).round() as i8 as u8))
}
