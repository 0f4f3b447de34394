//! The values of early positions that are slow to solve.
//!
//! A book is a tree from the opening, written depth first. Each position takes two bytes, low
//! byte first: from the top, its value plus 64 in seven bits, a best pit in three, and a bit for
//! each pit that leads to another position of the book.

use mancala_rules::{GameId, Rules};

use super::pits::{PITS, Pits, Variant};
use crate::data::{DataFile, data_file};

/// A solved position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Page {
    pub(super) pits: Pits,
    pub(super) value: i32,
    pub(super) pit: usize,
}

impl Page {
    #[cfg(feature = "train")]
    pub(super) fn write(&self, continued: u16) -> [u8; 2] {
        (((self.value + 64) as u16) << 9 | (self.pit as u16) << PITS | continued).to_le_bytes()
    }
}

/// The file of the book for these rules, if they are those of `mancala`, `kalah` or `mangala`.
pub(super) fn file(variant: Variant) -> Option<&'static DataFile> {
    static MANCALA: DataFile = data_file!("books/mancala.bin");
    static KALAH: DataFile = data_file!("books/kalah.bin");
    static MANGALA: DataFile = data_file!("books/mangala.bin");
    let books = [(GameId::Mancala, &MANCALA), (GameId::Kalah, &KALAH), (GameId::Mangala, &MANGALA)];
    let found =
        books.into_iter().find(|&(game, _)| Variant::of(&Rules::new(game)) == Some(variant));
    found.map(|(_, file)| file)
}

/// The book for these rules, which is empty if they have none.
pub(super) fn shipped(variant: Variant) -> &'static [u8] {
    file(variant).map_or(&[], DataFile::bytes)
}

/// Every position of a book.
pub(super) fn read(book: &[u8], variant: Variant) -> impl Iterator<Item = Page> {
    let mut due = vec![Pits::OPENING];
    book.as_chunks().0.iter().map_while(move |&bytes| {
        let (pits, word) = (due.pop()?, u16::from_le_bytes(bytes));
        let continued = (0..PITS).rev().filter(|pit| word >> pit & 1 == 1);
        due.extend(continued.map(|pit| variant.sow(pits, pit).pits));
        Some(Page { pits, value: i32::from(word >> 9) - 64, pit: usize::from(word >> PITS & 7) })
    })
}
