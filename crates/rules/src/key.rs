//! Position hashes that agree between native code and WebAssembly.

/// A hash under construction.
#[derive(Clone, Copy)]
pub(crate) struct Key(u64);

impl Key {
    #[inline]
    pub(crate) const fn new() -> Key {
        Key(0x243F_6A88_85A3_08D3)
    }

    #[inline]
    pub(crate) const fn word(self, word: u64) -> Key {
        let mixed = (self.0 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Key(mixed ^ mixed >> 32)
    }

    #[inline]
    pub(crate) fn bytes(self, bytes: &[u8]) -> Key {
        bytes.chunks(8).fold(self, |key, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            key.word(u64::from_le_bytes(word))
        })
    }

    #[inline]
    pub(crate) const fn finish(self) -> u64 {
        self.word(0).0
    }
}
