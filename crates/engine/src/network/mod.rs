//! A small network in whole numbers, and its file.
//!
//! Each input picks one row of weights by its value. The rows are summed, each sum is clamped
//! and squared, and the output is a weighted total of those.
//!
//! A weight file is the byte [`VERSION`], the output's weights as little-endian `i16`, and the
//! rows as `i8`, by input and then by value.

mod activation;
mod estimate;

use std::sync::OnceLock;

use crate::DataFile;
use crate::tuning::Profile;
use activation::weighted_total;
pub(crate) use estimate::estimate;

pub(crate) const VERSION: u8 = 1;
/// Rows are summed so many weights at a time, which is as many as the vector registers hold.
const BLOCK: usize = 64;
/// No network has more inputs.
const MOST_INPUTS: usize = 64;
/// Where sums are clamped. With output weights up to 255, each product fits an `i16`.
pub(crate) const ONE: i16 = 127;
/// The output is divided by two to this power.
pub(crate) const OUTPUT_SHIFT: u32 = 12;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([i16; BLOCK]);

pub(crate) struct Network {
    /// The blocks of each row in turn.
    rows: Vec<Block>,
    output: Vec<Block>,
}

impl Network {
    /// Reads a weight file, unless it is of another version or for another shape of network.
    pub(crate) fn read(file: &[u8], profile: &Profile) -> Option<Network> {
        let Profile { inputs, levels, width, .. } = *profile;
        let (output, rows) = file.strip_prefix(&[VERSION])?.split_at_checked(2 * width)?;
        if rows.len() != inputs * levels * width {
            return None;
        }
        let of_words = |bytes: &[u8]| {
            Block(std::array::from_fn(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]])))
        };
        let of_bytes = |bytes: &[u8]| Block(std::array::from_fn(|at| (bytes[at] as i8).into()));
        Some(Network {
            rows: rows.chunks(BLOCK).map(of_bytes).collect(),
            output: output.chunks(2 * BLOCK).map(of_words).collect(),
        })
    }

    /// What the mover can expect beyond the count of stones, in a position that is described by
    /// the first of these values. It is inlined so that the profile's numbers are constants.
    #[inline(always)]
    pub(crate) fn output(&self, profile: &Profile, values: &[u8]) -> i32 {
        let Profile { inputs, levels, width, .. } = *profile;
        let blocks = width / BLOCK;
        let mut picked = [0; MOST_INPUTS];
        for (input, &value) in values[..inputs].iter().enumerate() {
            picked[input] = ((input * levels + usize::from(value).min(levels - 1)) * blocks) as u16;
        }
        let (rows, picked) = (&self.rows[..inputs * levels * blocks], &picked[..inputs]);
        let total = if blocks == 1 {
            block_total(rows, picked, &self.output[0])
        } else {
            let part =
                |block: usize| block_total_apart(&rows[block..], picked, &self.output[block]);
            (0..blocks).map(part).fold(0, i32::wrapping_add)
        };
        total >> OUTPUT_SHIFT
    }
}

/// What one block of the picked rows adds to the output.
#[inline(always)]
fn block_total(rows: &[Block], picked: &[u16], Block(output): &Block) -> i32 {
    let mut sums = [0i16; BLOCK];
    for &row in picked {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(row)].0) {
            *sum = sum.wrapping_add(*weight);
        }
    }
    weighted_total(&sums, output)
}

/// With several blocks in one function, the compiler keeps the sums in memory and takes twice as long.
#[inline(never)]
fn block_total_apart(rows: &[Block], picked: &[u16], output: &Block) -> i32 {
    block_total(rows, picked, output)
}

/// A weight file that is read when first needed.
pub(crate) struct Weights {
    pub(crate) file: DataFile,
    pub(crate) network: OnceLock<Option<Network>>,
}

impl Weights {
    pub(crate) fn network(&self, profile: &Profile) -> Option<&Network> {
        self.network.get_or_init(|| Network::read(self.file.bytes(), profile)).as_ref()
    }
}

/// The [`Weights`] in the file of this name.
macro_rules! weights {
    ($name:literal) => {{
        static WEIGHTS: Weights = Weights {
            file: $crate::data::data_file!("weights/", $name, ".bin"),
            network: std::sync::OnceLock::new(),
        };
        &WEIGHTS
    }};
}
pub(crate) use weights;
