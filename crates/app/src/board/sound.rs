//! The sounds of play. Each is a few knocks: bursts of noise that ring a resonator.

use std::f32::consts::TAU;

use mancala_art::random;
use mancala_rules::{Event, Place};

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A stone falls on bare wood.
    Wood,
    /// A stone falls on others.
    Stones,
    /// A stone falls in a store.
    Store,
    /// A handful is picked up.
    Scoop,
    /// Stones are won.
    Capture,
    /// The player moves again.
    Again,
    /// The game is over.
    End,
    /// Someone here has won it.
    Win,
    /// A clock is nearly out.
    LowTime,
}

/// When it starts in milliseconds, its pitch in hertz, how long it rings in milliseconds, and
/// how loud it is.
type Knock = (f32, f32, f32, f32);

impl Sound {
    /// Samples a second.
    pub const RATE: f32 = 48_000.0;

    pub(super) fn of(event: Event) -> Option<Sound> {
        match event {
            Event::Lift { .. } | Event::Relay { .. } | Event::Swap | Event::Annul => {
                Some(Sound::Scoop)
            }
            Event::Capture { .. } | Event::Mandarin { .. } => Some(Sound::Capture),
            Event::ExtraTurn(_) => Some(Sound::Again),
            Event::End(_) => Some(Sound::End),
            _ => None,
        }
    }

    /// A stone coming down on `below` others.
    pub(super) fn landing(place: Place, below: usize) -> Option<Sound> {
        match place {
            Place::Hand(_) => None,
            Place::Store(_) => Some(Sound::Store),
            Place::Pit(_) if below < 2 => Some(Sound::Wood),
            Place::Pit(_) => Some(Sound::Stones),
        }
    }

    /// Whether it is a tune, which must keep its pitch, and not a clatter.
    pub fn is_tuned(self) -> bool {
        matches!(self, Sound::Capture | Sound::Again | Sound::End | Sound::Win | Sound::LowTime)
    }

    /// How long a phone should buzz with it, in milliseconds.
    pub fn buzz(self) -> u32 {
        match self {
            Sound::Scoop => 0,
            Sound::Wood | Sound::Stones => 5,
            Sound::Store => 10,
            Sound::Capture | Sound::Again | Sound::End | Sound::LowTime => 24,
            Sound::Win => 120,
        }
    }

    #[rustfmt::skip]
    fn knocks(self) -> &'static [Knock] {
        match self {
            Sound::Wood => &[(0., 620., 9., 0.3), (0., 1480., 4., 0.24), (0., 3100., 1., 0.1), (62., 1500., 3., 0.06)],
            Sound::Stones => &[(0., 700., 6., 0.16), (0., 3300., 3., 0.2), (2., 5100., 2., 0.12), (44., 4200., 2., 0.07)],
            Sound::Store => &[(0., 300., 18., 0.36), (0., 820., 7., 0.22), (1., 3500., 2., 0.12), (70., 3900., 2., 0.05)],
            Sound::Scoop => &[(0., 3000., 2., 0.06), (24., 4300., 2., 0.08), (41., 2500., 2., 0.05), (73., 3700., 2., 0.06)],
            Sound::Capture => &[(0., 392., 55., 0.16), (0., 1568., 14., 0.04), (85., 587., 75., 0.16)],
            Sound::Again => &[(0., 659., 50., 0.12), (95., 880., 85., 0.12)],
            Sound::LowTime => &[(0., 1175., 40., 0.16), (170., 1175., 40., 0.16), (340., 1175., 40., 0.16)],
            Sound::End => &[(0., 392., 110., 0.13), (150., 392., 150., 0.11)],
            Sound::Win => &[
                (320., 523., 80., 0.14), (430., 659., 80., 0.14), (540., 784., 80., 0.14), (650., 1047., 120., 0.15),
                (870., 784., 60., 0.12), (980., 1047., 260., 0.13), (980., 659., 260., 0.08), (980., 1319., 220., 0.07),
            ],
        }
    }

    /// The sound itself, at [`RATE`](Sound::RATE).
    pub fn samples(self) -> Vec<f32> {
        let count = |milliseconds: f32| (milliseconds * Sound::RATE / 1000.0) as usize;
        let mut samples = Vec::new();
        for &(start, pitch, ring, loudness) in self.knocks() {
            // A state-variable band-pass filter, damped to die away in the time given.
            let turn = TAU * pitch / Sound::RATE;
            let damping = 2000.0 / (TAU * pitch * ring);
            let (mut low, mut band, mut peak) = (0.0, 0.0, 0.0_f32);
            let mut knock = vec![0.0; count(6.0 * ring)];
            for (index, sample) in knock.iter_mut().enumerate() {
                let noise = random(index as u32, pitch as u32) - 0.5;
                let burst = if index < count(1.5) { noise } else { 0.0 };
                low += turn * band;
                band += turn * (burst - low - damping * band);
                *sample = band;
                peak = peak.max(band.abs());
            }
            samples.resize(samples.len().max(count(start) + knock.len()), 0.0);
            for (sample, part) in samples[count(start)..].iter_mut().zip(knock) {
                *sample += part * loudness / peak;
            }
        }
        samples
    }
}
