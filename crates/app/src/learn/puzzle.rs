//! The puzzles of `data/puzzles/`, as `mancala puzzles` writes them.

use std::sync::OnceLock;

use mancala_rules::Game;

use super::progress::{List, Progress};
use super::{game_by, records};
use crate::families::Variant;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A prime, so that stepping by it visits every puzzle before any comes round again.
const DAILY_STRIDE: u64 = 37;

static FILES: OnceLock<String> = OnceLock::new();

/// Gives the app its puzzles: every file of `data/puzzles/`, each after an empty line and a line
/// `= GAME`.
pub fn install_puzzles(files: String) {
    FILES.get_or_init(|| files);
}

fn file_of(variant: Variant) -> &'static str {
    #[cfg(not(target_family = "wasm"))]
    FILES.get_or_init(files_from_source);
    let files = FILES.get().and_then(|files| files.split_once(&format!("\n= {}\n", variant.id())));
    files.and_then(|(_, rest)| rest.split("\n= ").next()).unwrap_or_default()
}

/// Native code has no page to fetch the puzzles, and only ever runs in the checkout.
#[cfg(not(target_family = "wasm"))]
fn files_from_source() -> String {
    let file = |id| {
        let path = format!("{}/data/puzzles/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        format!("\n= {id}\n{}", std::fs::read_to_string(&path).expect(&path))
    };
    Variant::all().map(Variant::id).map(file).collect()
}

/// A position in which South has one best move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Puzzle {
    pub(super) variant: Variant,
    /// Its place among the game's, which run from easy to hard.
    pub(super) index: usize,
    pub(super) grade: &'static str,
    pub(super) theme: &'static str,
    board: &'static str,
    pub(super) moves: &'static str,
}

impl Puzzle {
    pub(super) fn all(variant: Variant) -> Vec<Puzzle> {
        let read = |(index, line): (usize, &'static str)| {
            let mut fields = line.splitn(4, ' ');
            let [grade, theme, board, moves] = [(); 4].map(|()| fields.next().unwrap_or(""));
            Puzzle { variant, index, grade, theme, board, moves }
        };
        records(file_of(variant)).enumerate().map(read).collect()
    }

    /// The puzzle with this [`id`](Puzzle::id).
    pub(super) fn named(id: &str) -> Option<Puzzle> {
        // A link at the end of a sentence takes the full stop with it.
        let id = id.trim_end_matches('.');
        let variant = Variant::named(id.rsplit_once('-')?.0)?;
        Puzzle::all(variant).into_iter().find(|puzzle| puzzle.id() == id)
    }

    /// The one of `puzzles` that everybody gets on the day (in UTC) of the time `now`.
    pub(super) fn of_the_day(puzzles: &[Puzzle], now: u64) -> Option<&Puzzle> {
        puzzles.get((now / DAY_MS * DAILY_STRIDE).checked_rem(puzzles.len() as u64)? as usize)
    }

    /// The game and a hash (FNV-1a) of the board, so that mining again renames nothing.
    pub(super) fn id(&self) -> String {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{}-{:08x}", self.variant.id(), self.board.bytes().fold(0x811c_9dc5, mix))
    }

    pub(super) fn start(&self) -> Game {
        game_by(self.variant, &format!("start={}", self.board))
    }

    pub(super) fn is_done(&self, progress: &Progress) -> bool {
        progress.has(List::Puzzles, &self.id())
    }

    /// The next that is unsolved or, when all are solved, simply the next.
    pub(super) fn next(&self, progress: &Progress) -> usize {
        let mut all = Puzzle::all(self.variant);
        all.rotate_left(self.index + 1);
        let others = &all[..all.len() - 1];
        others.iter().find(|puzzle| !puzzle.is_done(progress)).unwrap_or(&all[0]).index
    }
}
