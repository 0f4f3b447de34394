//! The engine's networks and opening books. They are built in unless the `built-in` feature is
//! off, and then the program supplies each file when a task first needs it.

use std::sync::OnceLock;

use mancala_rules::{Game, Scoresheet};

use crate::family::{Node, with_node};
use crate::think::Habits;
use crate::{Evaluation, Level, Task, solver};

/// A file of this crate's `weights/` or `books/` folder.
#[derive(Debug)]
pub struct DataFile {
    path: &'static str,
    checksum: u64,
    built_in: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
}

/// Bytes that are not those of the file they were supplied for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is damaged, or belongs to another version")]
pub struct BadDataFile(&'static str);

impl DataFile {
    /// The files that must be [supplied](Self::supply) before a task can be done. With the
    /// `built-in` feature, which is on by default, there are never any.
    pub fn missing(task: &Task) -> Vec<&'static DataFile> {
        if cfg!(feature = "built-in") {
            return Vec::new();
        }
        let mut files = needed(task);
        files.retain(|file| file.supplied.get().is_none());
        files
    }

    /// Its path within the crate, such as `weights/oware.bin`.
    pub fn path(&self) -> &'static str {
        self.path
    }

    /// Gives its contents to every engine of the program.
    pub fn supply(&self, bytes: Vec<u8>) -> Result<(), BadDataFile> {
        if checksum(&bytes) != self.checksum {
            return Err(BadDataFile(self.path));
        }
        self.supplied.get_or_init(|| bytes);
        Ok(())
    }

    /// Without the feature, only the checksum of `bytes` is left in the program.
    pub(crate) const fn new(path: &'static str, bytes: &'static [u8]) -> DataFile {
        let built_in = if cfg!(feature = "built-in") { Some(bytes) } else { None };
        DataFile { path, checksum: checksum(bytes), built_in, supplied: OnceLock::new() }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        let bytes = self.built_in.or_else(|| self.supplied.get().map(Vec::as_slice));
        bytes.expect("the engine refuses a task whose files are missing")
    }
}

/// The [`DataFile`] at a path, which is given in pieces.
macro_rules! data_file {
    ($($piece:literal),+) => {
        $crate::data::DataFile::new(
            concat!($($piece),+),
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($piece),+)),
        )
    };
}
pub(crate) use data_file;

/// Every file that a task may read.
fn needed(task: &Task) -> Vec<&'static DataFile> {
    let Some(Ok(game)) = task.game().map(Scoresheet::replay) else { return Vec::new() };
    let rules = game.rules();
    if let Task::Move { level, .. } = *task
        && Habits::of(level, rules.game()).is_some_and(|it| it.evaluation == Evaluation::Stones)
    {
        return Vec::new();
    }
    let may_solve = match *task {
        Task::Move { level, .. } => level == Level::TOP,
        Task::TimedMove { .. } | Task::Analyse { .. } | Task::Ponder { .. } => true,
        Task::StyledMove { .. } | Task::AnalyseMoves { .. } | Task::Stop => false,
    };
    let network = |game: &Game| {
        with_node!(rules.game(), N => N::weights(game.position(), rules)).map(|it| &it.file)
    };
    // A position that no network suits can lead to one that the opening's network does.
    let mut files: Vec<_> = [&game, &Game::opening(*rules)].into_iter().flat_map(network).collect();
    if may_solve {
        files.extend(solver::files(&game));
    }
    files.sort_by_key(|file| file.path);
    files.dedup_by(|one, other| std::ptr::eq(*one, *other));
    files
}

/// FNV-1a.
const fn checksum(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xCBF2_9CE4_8422_2325_u64;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01B3);
        bytes = rest;
    }
    hash
}

#[cfg(test)]
mod tests {
    use mancala_rules::{GameId, Rules};

    use super::*;

    fn paths(game: GameId, level: Level) -> Vec<&'static str> {
        let game = (&Game::opening(Rules::new(game))).into();
        needed(&Task::Move { game, level, seed: 0 }).iter().map(|file| file.path()).collect()
    }

    #[test]
    fn a_move_needs_a_network_from_level_4_and_a_book_only_at_the_top() {
        assert_eq!(paths(GameId::Bao, Level::ALL[2]), [""; 0]);
        assert_eq!(paths(GameId::Bao, Level::ALL[3]), ["weights/bao.bin"]);
        assert_eq!(paths(GameId::Oware, Level::TOP), ["weights/oware.bin"]);
        assert_eq!(paths(GameId::Kalah, Level::ALL[4]), ["weights/kalah.bin"]);
        let for_solver = ["books/kalah.bin", "weights/kalah.bin", "weights/order-kalah.bin"];
        assert_eq!(paths(GameId::Kalah, Level::TOP), for_solver);
    }

    #[test]
    fn only_the_right_bytes_can_be_supplied() {
        let file = DataFile { built_in: None, ..DataFile::new("books/tiny.bin", b"right") };
        for wrong in [&b""[..], b"righ", b"rigth", b"<!doctype html>"] {
            let error = file.supply(wrong.to_vec()).unwrap_err().to_string();
            assert_eq!(error, "books/tiny.bin is damaged, or belongs to another version");
        }
        assert_eq!(file.supply(b"right".to_vec()), Ok(()));
        assert_eq!(file.bytes(), b"right");
    }
}
