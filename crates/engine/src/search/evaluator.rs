//! The static evaluation of positions, and the moves that a weak level overlooks.

use mancala_rules::{Game, Side};

use super::eval_cache::EvalCache;
use crate::endings::Probe;
use crate::family::Node;
use crate::network::{Network, estimate};
use crate::score::{Value, earlier, seen_by};

/// How positions at the end of a search are valued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation {
    /// By a network fitted to the game.
    #[default]
    Network,
    /// By counting stones. This is the baseline that the networks are measured against.
    Stones,
}

/// How well a search sees.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub(crate) evaluation: Evaluation,
    /// The percentage of moves that it overlooks.
    pub(crate) oversight: u8,
    /// Decides which.
    pub(crate) seed: u64,
}

impl Sight {
    pub(crate) fn clear(evaluation: Evaluation) -> Sight {
        Sight { evaluation, oversight: 0, seed: 0 }
    }
}

pub(super) struct Evaluator {
    pub(super) sight: Sight,
    network: Option<&'static Network>,
    cache: Option<EvalCache>,
    pub(super) endings: Option<Probe>,
    /// Keeps apart the table's entries for different rules and evaluations.
    salt: u64,
}

impl Evaluator {
    pub(super) fn new<N: Node>(game: &Game, sight: Sight) -> Evaluator {
        let rules = game.rules();
        let weights = N::weights(game.position(), rules);
        let network = (weights.filter(|_| sight.evaluation == Evaluation::Network))
            .and_then(|weights| weights.network(&N::PROFILE));
        let values = rules.game().settings().iter().map(|&setting| rules.value(setting));
        let bytes = values.chain([rules.game().name()]).flat_map(|text| text.bytes().chain([0]));
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        let salt = bytes.fold(1 + u64::from(network.is_some()), fnv);
        let cache = (network.is_some() && N::PROFILE.is_wide()).then(EvalCache::new);
        Evaluator { sight, network, cache, endings: None, salt }
    }

    #[inline]
    pub(super) fn key(&self, node: &impl Node) -> u64 {
        node.key() ^ self.salt
    }

    /// A node's value to `side`, `ply` moves from the game's position. It is proved if the game
    /// is over there, or the endgame tables decide it.
    #[inline]
    pub(super) fn evaluate(&self, node: &impl Node, side: Side, ply: i32) -> Value {
        let known = node.result().map(Value::proved);
        match known.or_else(|| self.endings.as_ref()?.value(node)) {
            Some(value) => seen_by(side, Value { score: earlier(value.score, ply), ..value }),
            None => Value::estimate(seen_by(side, self.estimate(node))),
        }
    }

    #[inline]
    fn estimate<N: Node>(&self, node: &N) -> i32 {
        match self.cache.as_ref().filter(|_| N::PROFILE.is_wide()) {
            Some(cache) => cache.get_or(node.key(), || estimate(node, self.network)),
            None => estimate(node, self.network),
        }
    }

    /// Whether the move to this node goes unseen, as it then does throughout the search.
    #[inline]
    pub(super) fn overlooks(&self, node: &impl Node) -> bool {
        let Sight { oversight, seed, .. } = self.sight;
        (node.key() ^ seed) % 100 < oversight.into()
    }
}
