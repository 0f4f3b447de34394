//! Fitting a network by self-play, starting from nothing.
//!
//! The network plays itself with a shallow search, and learns to expect at once what the searches
//! from there to the end of the game went on to find. Only arithmetic that IEEE 754 defines
//! exactly is used, so a run can be repeated anywhere.

mod model;
mod self_play;

use mancala_rules::{Game, Rules};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::Unit;
use crate::endings::{Endings, Probe};
use crate::family::{Node, with_node};
use crate::network::Network;
use model::Model;
use self_play::Samples;

/// New positions between two spells of learning.
const BATCH: usize = 8_192;
/// How many of the latest positions are learned from.
const REMEMBERED: usize = 1 << 19;
/// How often a position is learned from, on average.
const REVISITS: usize = 5;
/// The first learning rate of a network 64 wide. A wider one takes smaller steps.
const FIRST_RATE: f32 = 0.004;

/// Plays `positions` positions with searches of `depth` moves, and returns a weight file.
///
/// `progress` is told now and then how many have been played, and the recent mean loss.
pub fn train(
    rules: &Rules,
    positions: u32,
    depth: u8,
    progress: &mut dyn FnMut(u32, f32),
) -> Vec<u8> {
    with_node!(rules.game(), N => fit::<N>(rules, positions, depth, progress))
}

fn fit<N: Node>(
    rules: &Rules,
    positions: u32,
    depth: u8,
    progress: &mut dyn FnMut(u32, f32),
) -> Vec<u8> {
    let mut random = Pcg32::seed_from_u64(0);
    let unit = Unit::of(rules.family());
    let mut model = Model::new(&N::PROFILE, unit, &mut random);
    let mut samples = Samples::new(N::PROFILE.inputs, REMEMBERED);
    let endings = all_endings::<N>(rules);
    while samples.seen() < positions as usize {
        let network = Network::read(&model.file(), &N::PROFILE).expect("it was just written");
        let goal = samples.seen() + BATCH;
        let done = samples.seen() as f32 / positions as f32;
        // A young network has much to learn from shallower searches, which cost far less.
        let depth = if done < 0.3 { depth.div_ceil(2) } else { depth };
        while samples.seen() < goal {
            self_play::play::<N>(
                rules,
                &network,
                endings.as_ref(),
                depth,
                &mut random,
                &mut samples,
            );
        }
        let rate = FIRST_RATE * (64.0 / N::PROFILE.width as f32) * (1.01 - done);
        let lessons = BATCH * REVISITS;
        let loss: f32 =
            (0..lessons).map(|_| model.learn(samples.get(random.next_u32() as usize), rate)).sum();
        progress(positions.min(samples.seen() as u32), loss / lessons as f32);
    }
    model.file()
}

/// The game's endgame tables, if it has any.
fn all_endings<N: Node>(rules: &Rules) -> Option<Probe> {
    let (game, mut endings) = (Game::opening(*rules), Endings::new(usize::MAX));
    let build = endings.of(&game)?;
    while !build.has_reached(usize::MAX) {
        build.step();
    }
    Some(Probe::new::<N>(build.tables(), &game))
}
