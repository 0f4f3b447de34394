//! Games of a network against itself, and the samples that they leave.

use std::ops::ControlFlow;

use mancala_rules::{Game, Rules, Side, Turn};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::model::expectation;
use crate::Unit;
use crate::endings::Probe;
use crate::family::Node;
use crate::moves::choices;
use crate::network::{Network, estimate};
use crate::score::{INFINITE, seen_by};

/// A game is broken off after so many moves.
const LONGEST_GAME: usize = 300;
/// Up to so many moves at the start are random.
const RANDOM_OPENING: u32 = 8;
/// After those, one move in so many is.
const SLIP_EVERY: u32 = 16;
/// One game in so many goes on into the endgame tables, for the levels that play without them.
const PLAY_OUT_EVERY: u32 = 6;
/// How much of a position's target comes from later searches, and not from its own.
const HINDSIGHT: f32 = 0.7;

/// A position and what it turned out to be worth, both as its mover sees them.
pub(super) struct Sample<'a> {
    pub(super) inputs: &'a [u8],
    pub(super) lead: f32,
    pub(super) target: f32,
}

/// The latest samples.
pub(super) struct Samples {
    width: usize,
    inputs: Vec<u8>,
    leads_and_targets: Vec<(f32, f32)>,
    seen: usize,
}

impl Samples {
    pub(super) fn new(width: usize, room: usize) -> Samples {
        let (inputs, leads_and_targets) = (vec![0; width * room], vec![(0.0, 0.0); room]);
        Samples { width, inputs, leads_and_targets, seen: 0 }
    }

    pub(super) fn seen(&self) -> usize {
        self.seen
    }

    /// The sample that a random number falls on. Early in a run the network changes fast, so only
    /// the newer half is drawn from.
    pub(super) fn get(&self, draw: usize) -> Sample<'_> {
        let room = self.leads_and_targets.len();
        let at = (self.seen - 1 - draw % room.min(self.seen.div_ceil(2))) % room;
        let (lead, target) = self.leads_and_targets[at];
        Sample { inputs: &self.inputs[at * self.width..][..self.width], lead, target }
    }

    fn push<N: Node>(&mut self, node: &N, target: f32) {
        let (at, side) = (self.seen % self.leads_and_targets.len(), node.mover());
        let mut next = at * self.width;
        node.describe(|value| {
            self.inputs[next] = value;
            next += 1;
        });
        self.leads_and_targets[at] = (seen_by(side, node.lead()) as f32, seen_by(side, target));
        self.seen += 1;
    }
}

/// Plays one game and adds its positions to `samples`.
pub(super) fn play<N: Node>(
    rules: &Rules,
    network: &Network,
    endings: Option<&Probe>,
    depth: u8,
    random: &mut Pcg32,
    samples: &mut Samples,
) {
    let mut game = Game::opening(*rules);
    while game.turn().is_some_and(|turn| !matches!(turn, Turn::Open(_)) || game.legal().is_empty())
    {
        let tokens = choices(&game, random);
        game.play(&tokens[random.next_u32() as usize % tokens.len()]).expect("it is legal");
    }
    let mut node = N::of(game.position(), rules).played_out();
    let mut search = Shallow { network, endings, stack: Vec::new() };
    let stops_at = endings.filter(|_| !random.next_u32().is_multiple_of(PLAY_OUT_EVERY));
    let opening = (random.next_u32() % (RANDOM_OPENING + 1)) as usize;
    // Each position, South's score by its search, and whether the best move was then played.
    let mut steps: Vec<(N, i32, bool)> = Vec::new();
    let ending = loop {
        let repeats =
            |(earlier, ..): &(N, i32, bool)| earlier.repetition_key() == node.repetition_key();
        let mut recent = steps.iter().rev().take_while(|step| step.0.progress() == node.progress());
        if let Some(score) = node.result() {
            break score;
        } else if let Some(value) = stops_at.and_then(|endings| endings.value(&node)) {
            break value.score;
        } else if node.repetition_limit().is_some() && recent.any(repeats) {
            break node.result_by_repetition();
        } else if steps.len() == LONGEST_GAME {
            break estimate(&node, Some(network));
        }
        let (score, best) = search.best(&node, depth, -INFINITE, INFINITE);
        let slips = steps.len() < opening || random.next_u32().is_multiple_of(SLIP_EVERY);
        steps.push((node, seen_by(node.mover(), score), !slips));
        node = if slips { search.any_child(&node, random) } else { best };
    };

    let worth = |score: i32| expectation(score as f32, Unit::of(rules.family()));
    let mut target = worth(ending);
    for (node, score, followed) in steps.iter().rev() {
        let hindsight = if *followed { HINDSIGHT } else { 0.0 };
        target = hindsight * target + (1.0 - hindsight) * worth(*score);
        samples.push(node, target);
    }
}

/// Alpha-beta, with futility pruning for a wide network. At these depths a table would cost more than it saves.
struct Shallow<'a, N> {
    network: &'a Network,
    endings: Option<&'a Probe>,
    stack: Vec<(i32, N)>,
}

impl<N: Node> Shallow<'_, N> {
    fn any_child(&mut self, node: &N, random: &mut Pcg32) -> N {
        let mut children = Vec::new();
        node.for_each_child(|child| {
            children.push(*child);
            ControlFlow::Continue(())
        });
        children[random.next_u32() as usize % children.len()]
    }

    fn evaluate(&self, node: &N, side: Side) -> i32 {
        let known = node.result().or_else(|| Some(self.endings?.value(node)?.score));
        seen_by(side, known.unwrap_or_else(|| estimate(node, Some(self.network))))
    }

    /// The mover's score and the best child.
    fn best(&mut self, node: &N, depth: u8, alpha: i32, beta: i32) -> (i32, N) {
        let (side, first) = (node.mover(), self.stack.len());
        node.for_each_child(|child| {
            let static_eval = self.evaluate(child, side);
            self.stack.push((static_eval, *child));
            if depth == 1 && static_eval >= beta {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        self.stack[first..].sort_by_key(|&(static_eval, _)| -static_eval);
        let mut best = if depth == 1 { self.stack[first] } else { (-INFINITE, *node) };
        let margin = if N::PROFILE.is_wide() {
            N::PROFILE.swing * i32::from(depth - 1)
        } else {
            2 * INFINITE
        };
        for at in first..self.stack.len() {
            if depth == 1 || best.0 >= beta {
                break;
            }
            let ((static_eval, child), alpha) = (self.stack[at], alpha.max(best.0));
            let score = match child.result() {
                Some(_) => static_eval,
                None if static_eval + margin < alpha || static_eval - margin > beta => static_eval,
                None if child.mover() == side => self.best(&child, depth - 1, alpha, beta).0,
                None => -self.best(&child, depth - 1, -beta, -alpha).0,
            };
            if score > best.0 {
                best = (score, child);
            }
        }
        self.stack.truncate(first);
        best
    }
}
