//! The puzzles of `data/puzzles/`, as `mancala puzzles` writes them.

use std::sync::OnceLock;

use mancala_rules::Game;

use super::progress::{List, Progress};
use super::{game_by, records};
use crate::families::Variant;

pub(super) const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// A prime that is greater than any file's count, so that stepping by it visits every puzzle before
/// any comes round again.
const DAILY_STRIDE: u64 = 10_007;

static FILES: OnceLock<Vec<File>> = OnceLock::new();

/// One game's puzzles, which are read when they are first asked for.
struct File {
    game: &'static str,
    text: &'static str,
    puzzles: OnceLock<Vec<Puzzle>>,
}

/// Gives the app its puzzles: every file of `data/puzzles/`, each after an empty line and a line
/// `= GAME`.
pub fn install_puzzles(files: String) {
    FILES.get_or_init(|| split(files));
}

/// Whether they have been given.
pub fn has_puzzles() -> bool {
    FILES.get().is_some()
}

fn split(files: String) -> Vec<File> {
    let files: &'static str = files.leak();
    let named = files.split("\n= ").filter_map(|file| file.split_once('\n'));
    named.map(|(game, text)| File { game, text, puzzles: OnceLock::new() }).collect()
}

/// Native code has no page to fetch the puzzles, and only ever runs in the checkout.
#[cfg(not(target_family = "wasm"))]
fn files_from_source() -> Vec<File> {
    let file = |id| {
        let path = format!("{}/data/puzzles/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        format!("\n= {id}\n{}", std::fs::read_to_string(&path).expect(&path))
    };
    split(Variant::all().map(Variant::id).map(file).collect())
}

/// A position in which South has one best move.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    /// The game and a hash (FNV-1a) of the board, so that mining again renames nothing.
    pub(super) id: String,
    pub(super) variant: Variant,
    /// Its place in the game's file.
    pub(super) index: usize,
    pub(super) grade: &'static str,
    pub(super) theme: &'static str,
    board: &'static str,
    pub(super) moves: &'static str,
}

impl Puzzle {
    pub(super) fn all(variant: Variant) -> &'static [Puzzle] {
        #[cfg(not(target_family = "wasm"))]
        FILES.get_or_init(files_from_source);
        let file = FILES.get().into_iter().flatten().find(|file| file.game == variant.id());
        let Some(file) = file else { return &[] };
        let read = |(index, line)| Puzzle::read(variant, index, line);
        file.puzzles.get_or_init(|| records(file.text).enumerate().map(read).collect())
    }

    fn read(variant: Variant, index: usize, line: &'static str) -> Puzzle {
        // A puzzle whose board has been mended keeps the id of its first board.
        let (line, first_board) = line.split_once(" was ").unwrap_or((line, ""));
        let mut fields = line.splitn(4, ' ');
        let [grade, theme, board, moves] = [(); 4].map(|()| fields.next().unwrap_or(""));
        let hashed = if first_board.is_empty() { board } else { first_board };
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let id = format!("{}-{:08x}", variant.id(), hashed.bytes().fold(0x811c_9dc5, mix));
        Puzzle { id, variant, index, grade, theme, board, moves }
    }

    /// The puzzle with this [`id`](Puzzle::id).
    pub(super) fn named(id: &str) -> Option<&'static Puzzle> {
        // A link at the end of a sentence takes the full stop with it.
        let id = id.trim_end_matches('.');
        let variant = Variant::named(id.rsplit_once('-')?.0)?;
        Puzzle::all(variant).iter().find(|puzzle| puzzle.id == id)
    }

    /// The one of `puzzles` that everybody gets on this [day](crate::Time::day).
    pub(super) fn of_the_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        puzzles.get((u64::from(day) * DAILY_STRIDE).checked_rem(puzzles.len() as u64)? as usize)
    }

    pub(super) fn start(&self) -> Game {
        game_by(self.variant, &format!("start={}", self.board))
    }

    /// The index of its grade in [`GRADES`].
    pub(super) fn rank(&self) -> usize {
        GRADES.iter().position(|&grade| grade == self.grade).unwrap_or(0)
    }

    /// Whether `set` is its theme or its grade.
    pub(super) fn is_in(&self, set: &str) -> bool {
        self.theme == set || self.grade == set
    }

    pub(super) fn is_done(&self, progress: &Progress) -> bool {
        progress.has(List::Puzzles, &self.id)
    }
}
