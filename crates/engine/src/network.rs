//! A small network in whole numbers, and its file.
//!
//! Each input picks one row of weights by its value. The rows are summed, each sum is clamped
//! and squared, and the output is a weighted total of those.
//!
//! A weight file is the byte [`VERSION`], the output's weights as little-endian `i16`, and the
//! rows as `i8`, by input and then by value.

use std::sync::OnceLock;

use crate::DataFile;
use crate::activation::weighted_total;
use crate::profile::Profile;

pub(crate) const VERSION: u8 = 1;
/// The length of a row.
pub(crate) const WIDTH: usize = 64;
/// Where sums are clamped. With output weights up to 255, each product fits an `i16`.
pub(crate) const ONE: i16 = 127;
/// The output is divided by two to this power.
pub(crate) const OUTPUT_SHIFT: u32 = 12;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

pub(crate) struct Network {
    rows: Vec<Row>,
    output: Row,
}

impl Network {
    /// Reads a weight file, unless it is of another version or for another shape of network.
    pub(crate) fn read(file: &[u8], profile: &Profile) -> Option<Network> {
        let (output, rows) = file.strip_prefix(&[VERSION])?.split_at_checked(2 * WIDTH)?;
        let output =
            Row(std::array::from_fn(|at| i16::from_le_bytes([output[2 * at], output[2 * at + 1]])));
        let widen = |row: &[u8]| Row(std::array::from_fn(|at| (row[at] as i8).into()));
        (rows.len() == profile.inputs * profile.levels * WIDTH)
            .then(|| Network { rows: rows.chunks(WIDTH).map(widen).collect(), output })
    }

    /// What the mover can expect beyond the count of stones, in a position that is described by
    /// the first of these values. It is inlined so that the profile's numbers are constants.
    #[inline(always)]
    pub(crate) fn output(&self, profile: &Profile, values: &[u8]) -> i32 {
        let Profile { inputs, levels, .. } = *profile;
        let mut sums = [0i16; WIDTH];
        for (input, &value) in values[..inputs].iter().enumerate() {
            let Row(row) = &self.rows[input * levels + usize::from(value).min(levels - 1)];
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
        }
        weighted_total(&sums, &self.output.0) >> OUTPUT_SHIFT
    }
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
