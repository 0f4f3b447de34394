//! Plays the board's sounds, and buzzes a phone with them.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_utils::window;
use mancala_app::board::Sound;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode};

use crate::schedule;

/// The least time between two clatters, in seconds. Any closer and they would be a buzz.
const SPACING: f64 = 0.035;

/// Makes the sounds. It is silent until [`Speaker::wake`] has been called.
#[derive(Default)]
pub(super) struct Speaker {
    context: Rc<OnceCell<AudioContext>>,
    is_due_to_open: bool,
    made: Vec<(Sound, AudioBuffer)>,
    last_clatter: f64,
}

impl Speaker {
    /// Call on a click or a key: browsers allow sound only then, and take it away after a call.
    pub(super) fn wake(&mut self) {
        match self.context.get() {
            Some(context) => resume(context),
            None => self.is_due_to_open = true,
        }
    }

    /// Call after each render. Opening the sound device can stall the page, so it waits until the
    /// press has been shown. On a slow device Yew renders that some frames after the click.
    pub(super) fn open_if_due(&mut self) {
        if !std::mem::take(&mut self.is_due_to_open) {
            return;
        }
        let slot = Rc::downgrade(&self.context);
        let open = Box::new(move || {
            if let Some(slot) = slot.upgrade().filter(|slot| slot.get().is_none())
                && let Ok(context) = AudioContext::new()
            {
                resume(slot.get_or_init(|| context));
            }
        });
        // The first frame shows the press, and the second has the stones on their way.
        schedule::after_paint(Box::new(|| schedule::after_paint(open)));
    }

    /// Returns `None` if the sound was not played.
    pub(super) fn play(&mut self, sound: Sound) -> Option<()> {
        // A suspended context would save sounds up, and play them all together later.
        let context = self.context.get().filter(|it| it.state() == AudioContextState::Running)?;
        if !sound.is_tuned() {
            if context.current_time() < self.last_clatter + SPACING {
                return None;
            }
            self.last_clatter = context.current_time();
        }
        if !self.made.iter().any(|(made, _)| *made == sound) {
            let samples = sound.samples();
            let buffer = context.create_buffer(1, samples.len() as u32, Sound::RATE).ok()?;
            buffer.copy_to_channel(&samples, 0).ok()?;
            self.made.push((sound, buffer));
        }
        let source = context.create_buffer_source().ok()?;
        source.set_buffer(
            self.made.iter().find(|(made, _)| *made == sound).map(|(_, buffer)| buffer),
        );
        if !sound.is_tuned() {
            source.playback_rate().set_value(0.88 + 0.24 * js_sys::Math::random() as f32);
        }
        source.connect_with_audio_node(&context.destination()).ok()?;
        AudioScheduledSourceNode::start(&source).ok()?;

        let navigator = window().navigator();
        if sound.buzz() > 0 && js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
            navigator.vibrate_with_duration(sound.buzz());
        }
        Some(())
    }
}

fn resume(context: &AudioContext) {
    if context.state() != AudioContextState::Running {
        let _ = context.resume();
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(context) = self.context.get() {
            let _ = context.close();
        }
    }
}
