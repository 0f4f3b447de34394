//! The network in floating point, and its gradient descent.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::self_play::Sample;
use crate::network::{ONE, OUTPUT_SHIFT, VERSION};
use crate::tuning::Profile;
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
struct Row {
    weights: Vec<f32>,
    energy: f32,
}

impl Row {
    #[inline]
    fn step(&mut self, gradient: &[f32], energy: f32, rate: f32) {
        self.energy += (energy - self.energy) / 256.0;
        let stride = rate / (self.energy + 1e-9).sqrt();
        for (weight, slope) in self.weights.iter_mut().zip(gradient) {
            *weight = (*weight - stride * slope).clamp(-1.0, 1.0);
        }
    }
}

/// A sum in eight lanes, which the compiler may vectorise.
#[inline]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[inline]
fn mean_square(values: &[f32]) -> f32 {
    dot(values, values) / values.len() as f32
}

pub(super) struct Model {
    rows: Vec<Row>,
    output: Row,
    levels: usize,
    unit: Unit,
    /// Room for three rows of working, so that a step allocates nothing.
    scratch: [Vec<f32>; 3],
}

impl Model {
    pub(super) fn new(profile: &Profile, unit: Unit, random: &mut Pcg32) -> Model {
        let Profile { inputs, levels, width, .. } = *profile;
        let mut noise = |size: f32| (random.next_u32() as f32 / u32::MAX as f32 - 0.5) * size;
        let share = 1.0 / inputs as f32;
        let mut row = |mean: f32, size: f32| Row {
            weights: (0..width).map(|_| mean + noise(size)).collect(),
            energy: 0.1,
        };
        let rows = (0..inputs * levels).map(|_| row(0.3 * share, share.sqrt())).collect();
        let scratch = std::array::from_fn(|_| vec![0.0; width]);
        Model { rows, output: row(0.0, 0.1), levels, unit, scratch }
    }

    /// Takes one step towards a sample's target, and returns the squared error before it.
    pub(super) fn learn(&mut self, sample: Sample<'_>, rate: f32) -> f32 {
        let (levels, [sums, squares, gradient]) = (self.levels, &mut self.scratch);
        let picked = (sample.inputs.iter().enumerate())
            .map(|(input, &value)| input * levels + usize::from(value).min(levels - 1));
        sums.fill(0.0);
        for row in picked.clone() {
            sums.iter_mut().zip(&self.rows[row].weights).for_each(|(sum, weight)| *sum += weight);
        }
        for (square, sum) in squares.iter_mut().zip(&*sums) {
            *square = sum.clamp(0.0, 1.0) * sum.clamp(0.0, 1.0);
        }
        let score = sample.lead + FULL * dot(squares, &self.output.weights);
        let error = expectation(score, self.unit) - sample.target;
        let pull = error.clamp(-WORST_ERROR, WORST_ERROR);

        for ((slope, &sum), weight) in gradient.iter_mut().zip(&*sums).zip(&self.output.weights) {
            *slope = pull * weight * if sum < 1.0 { sum.max(0.0) } else { 0.0 };
        }
        let energy = mean_square(gradient);
        picked.for_each(|row| self.rows[row].step(gradient, energy, rate * 0.25));
        for (slope, square) in gradient.iter_mut().zip(&*squares) {
            *slope = pull * square;
        }
        self.output.step(gradient, mean_square(gradient), rate * 0.05);
        error * error
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let mut file = vec![VERSION];
        for weight in &self.output.weights {
            file.extend(((weight * 255.0).round() as i16).to_le_bytes());
        }
        for Row { weights, .. } in &self.rows {
            file.extend(weights.iter().map(|weight| (weight * f32::from(ONE)).round() as i8 as u8));
        }
        file
    }
}
