//! What every part of the app shares: storage, time, chance, and ways to speak and to ask.

use mancala_engine::{Request, Task};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::input::{Effect, Input};
use crate::learn::Progress;
use crate::messages::{Messages, Topic};
use crate::prefs::{Pace, Prefs};
use crate::storage::Storage;
use crate::{Boot, Time};

/// What a part needs to take in an input, and where it leaves its effects.
pub(crate) struct Context {
    pub(crate) storage: Storage,
    pub(crate) messages: Messages,
    /// See [`Boot::relays`].
    pub(crate) site_relays: Option<String>,
    now: Time,
    day_of: fn(u64) -> String,
    needs_drawing: bool,
    effects: Vec<Effect>,
    random: Pcg32,
    serial: u32,
}

impl Context {
    pub(crate) fn new(boot: Boot) -> Context {
        Context {
            storage: Storage::open(boot.device, boot.tab),
            messages: Messages::default(),
            site_relays: boot.relays,
            now: boot.now,
            day_of: boot.day_of,
            needs_drawing: true,
            effects: Vec::new(),
            random: Pcg32::seed_from_u64(boot.seed),
            serial: 0,
        }
    }

    /// Makes ready for the next input.
    pub(crate) fn begin(&mut self, now: Time) {
        self.now = now;
        self.needs_drawing = true;
    }

    /// What the page should do about the last input.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.storage.take_effects();
        effects.append(&mut self.effects);
        effects
    }

    pub(crate) fn now(&self) -> Time {
        self.now
    }

    /// The local day of a time, as records write it.
    pub(crate) fn day_of(&self, time: u64) -> String {
        (self.day_of)(time)
    }

    pub(crate) fn prefs(&self) -> Prefs {
        self.storage.documents().prefs
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.storage.documents().progress
    }

    pub(crate) fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    /// Says whether this input has changed anything that is worth drawing.
    pub(crate) fn set_needs_drawing(&mut self, needed: bool) {
        self.needs_drawing = needed;
    }

    /// A number that has not been used for any request, motion or timer.
    pub(crate) fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub(crate) fn random(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// An id that no other game has. Later games have higher ones.
    pub(crate) fn game_id(&mut self) -> String {
        format!("{:011x}{:010x}", self.now.wall, self.random.next_u64() >> 24)
    }

    /// Adds a line to the live region, which screen readers speak.
    pub(crate) fn say(&mut self, text: String) {
        self.messages.say(text);
    }

    /// Says why a press did nothing, and shows that in place of the status.
    pub(crate) fn remark(&mut self, text: String) {
        self.messages.remark(text);
    }

    /// Raises a notice about what the player has just tried.
    pub(crate) fn notify(&mut self, text: String) {
        self.messages.notify(Topic::Attempt, text, None);
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Gives the engine a task in place of whatever it is doing. Replies bear the returned id.
    pub(crate) fn ask(&mut self, task: Task) -> u32 {
        let id = self.serial();
        self.effect(Effect::Ask(Request { id, task }));
        id
    }

    /// Sets a timer, and returns the id that its input will bear.
    pub(crate) fn timer<T: Into<Input>>(&mut self, ms: u32, input: fn(u32) -> T) -> u32 {
        let id = self.serial();
        self.effect(Effect::Later { input: input(id).into(), ms });
        id
    }

    /// Starts the short pause that sets a move apart from the one before, if the pace has one.
    pub(crate) fn pause_between_moves<T: Into<Input>>(
        &mut self,
        input: fn(u32) -> T,
    ) -> Option<u32> {
        let ms = match self.prefs().pace {
            Pace::Slow => 900,
            Pace::Normal => 450,
            Pace::Fast => 200,
            Pace::Instant => return None,
        };
        Some(self.timer(ms, input))
    }
}
