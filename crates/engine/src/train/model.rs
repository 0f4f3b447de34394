//! The network in floating point, and its gradient descent.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::self_play::Sample;
use crate::network::{ONE, OUTPUT_SHIFT, VERSION, WIDTH};
use crate::profile::Profile;
use crate::{STONE, Unit};

/// The score of a unit that is fully on and has an output weight of one.
const FULL: f32 = 255.0 * ONE as f32 * ONE as f32 / (1 << OUTPUT_SHIFT) as f32;

/// Errors beyond this many stones pull no harder, so that rare windfalls do not drown the rest.
const WORST_ERROR: f32 = 4.0;

/// Where only winning counts, a score of this much stands for about five wins in six.
const CLEAR_ADVANTAGE: f32 = 24.0 * STONE as f32;

/// A score as what is learned: stones, or the expected result from -1 to 1.
pub(super) fn expectation(score: f32, unit: Unit) -> f32 {
    match unit {
        Unit::Stones => score / STONE as f32,
        Unit::Advantage => score / (score * score + CLEAR_ADVANTAGE * CLEAR_ADVANTAGE).sqrt(),
    }
}

/// Weights, and the running mean square of their gradients, by which steps are scaled.
#[derive(Clone)]
struct Row {
    weights: [f32; WIDTH],
    energy: f32,
}

impl Row {
    #[inline]
    fn step(&mut self, gradient: &[f32; WIDTH], energy: f32, rate: f32) {
        self.energy += (energy - self.energy) / 256.0;
        let stride = rate / (self.energy + 1e-9).sqrt();
        for (weight, slope) in self.weights.iter_mut().zip(gradient) {
            *weight = (*weight - stride * slope).clamp(-1.0, 1.0);
        }
    }
}

/// A sum in eight lanes, which the compiler may vectorise.
#[inline]
fn dot(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

pub(super) struct Model {
    rows: Vec<Row>,
    output: Row,
    levels: usize,
    unit: Unit,
}

impl Model {
    pub(super) fn new(profile: &Profile, unit: Unit, random: &mut Pcg32) -> Model {
        let mut noise = |size: f32| (random.next_u32() as f32 / u32::MAX as f32 - 0.5) * size;
        let share = 1.0 / profile.inputs as f32;
        let mut row = |mean: f32, size: f32| Row {
            weights: std::array::from_fn(|_| mean + noise(size)),
            energy: 0.1,
        };
        let rows = (0..profile.inputs * profile.levels).map(|_| row(0.3 * share, share.sqrt()));
        Model { rows: rows.collect(), output: row(0.0, 0.1), levels: profile.levels, unit }
    }

    /// Takes one step towards a sample's target, and returns the squared error before it.
    pub(super) fn learn(&mut self, sample: Sample<'_>, rate: f32) -> f32 {
        let levels = self.levels;
        let picked = (sample.inputs.iter().enumerate())
            .map(|(input, &value)| input * levels + usize::from(value).min(levels - 1));
        let mut sums = [0.0; WIDTH];
        for row in picked.clone() {
            sums.iter_mut().zip(&self.rows[row].weights).for_each(|(sum, weight)| *sum += weight);
        }
        let squares = sums.map(|sum| sum.clamp(0.0, 1.0) * sum.clamp(0.0, 1.0));
        let score = sample.lead + FULL * dot(&squares, &self.output.weights);
        let error = expectation(score, self.unit) - sample.target;
        let pull = error.clamp(-WORST_ERROR, WORST_ERROR);

        let for_rows: [f32; WIDTH] = std::array::from_fn(|at| {
            let slope = if sums[at] < 1.0 { sums[at].max(0.0) } else { 0.0 };
            pull * self.output.weights[at] * slope
        });
        let energy = dot(&for_rows, &for_rows) / WIDTH as f32;
        picked.for_each(|row| self.rows[row].step(&for_rows, energy, rate * 0.25));
        let for_output = squares.map(|square| pull * square);
        self.output.step(&for_output, dot(&for_output, &for_output) / WIDTH as f32, rate * 0.05);
        error * error
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let output =
            self.output.weights.map(|weight| ((weight * 255.0).round() as i16).to_le_bytes());
        let rows = self.rows.iter().flat_map(|row| row.weights);
        let rows = rows.map(|weight| (weight * f32::from(ONE)).round() as i8 as u8);
        [VERSION].into_iter().chain(output.into_iter().flatten()).chain(rows).collect()
    }
}
