//! Sharing work among threads. They are started for one step and joined at its end, so between
//! steps the solver has its tables to itself, and nothing runs while the engine is not stepped.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::knowledge::Knowledge;
use super::pits::Pits;
use super::proof::{Proof, Verdict};

/// After so many nodes, a thread looks at what the others have settled.
const NODES_BETWEEN_LOOKS: u64 = 250;

/// Calls `work` on each worker at once: the first on this thread, the others on new ones. A
/// worker is skipped if the system refuses its thread.
pub(super) fn in_parallel<T: Send>(workers: &mut [T], work: impl Fn(&mut T) + Sync) {
    let (first, others) = workers.split_first_mut().expect("there is always one worker");
    if others.is_empty() || cfg!(target_family = "wasm") {
        return work(first);
    }
    thread::scope(|scope| {
        for worker in others {
            let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
        }
        work(first);
    });
}

/// Has a thread for each proof work on the same question, until one of them has the answer or
/// has searched so many `nodes`. They divide the work by their [`Claims`].
pub(super) fn prove(
    proofs: &mut [Proof],
    pits: Pits,
    target: i32,
    known: &Knowledge,
    nodes: u64,
) -> Option<Verdict> {
    let (verdict, is_over) = (OnceLock::new(), AtomicBool::new(false));
    in_parallel(proofs, |proof| {
        let until = proof.nodes + nodes;
        while !is_over.load(Relaxed) && verdict.get().is_none() {
            proof.skip_settled(known);
            if let Some(found) = proof.run(pits, target, known, proof.nodes + NODES_BETWEEN_LOOKS) {
                verdict.get_or_init(|| found);
            } else if proof.nodes >= until {
                is_over.store(true, Relaxed);
            }
        }
    });
    verdict.into_inner()
}

/// The ranks of positions that some thread is searching, and that the others should leave until
/// last. This is the deferral of ABDADA. A lost or stale claim costs time, but changes no value.
pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    /// A prime, so that ranks spread evenly.
    const SLOTS: u64 = 4_093;

    pub(super) fn new() -> Claims {
        Claims((0..Claims::SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, rank: u64) -> &AtomicU64 {
        &self.0[(rank % Claims::SLOTS) as usize]
    }

    pub(super) fn has(&self, rank: u64) -> bool {
        self.slot(rank).load(Relaxed) == rank
    }

    pub(super) fn add(&self, rank: u64) {
        self.slot(rank).store(rank, Relaxed);
    }

    pub(super) fn remove(&self, rank: u64) {
        let _ = self.slot(rank).compare_exchange(rank, 0, Relaxed, Relaxed);
    }
}
