//! What every part of the app shares: settings, time, chance, and ways to speak and to ask.

mod documents;
mod keeper;
mod progress;

use std::collections::VecDeque;

use mancala_engine::{Request, Task};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::input::Effect;
use crate::prefs::{Pace, Prefs};
use crate::view::Notice;
use keeper::Keeper;
pub(crate) use progress::{List, Progress};

/// Screen readers speak new lines as they come; old ones are kept only to be read again.
const LOG_LINES: usize = 40;

/// What an activity needs of the app to take in an input, and where it leaves its effects.
#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) prefs: Prefs,
    pub(crate) progress: Progress,
    /// Milliseconds since 1970.
    pub(crate) now: u64,
    /// The local day of such a time.
    pub(crate) day_of: fn(u64) -> String,
    /// The board is turned round.
    pub(crate) flipped: bool,
    /// The board is covered by a panel, or the page is out of sight.
    pub(crate) away: bool,
    /// Numbered lines for the live region.
    pub(crate) log: VecDeque<(u32, String)>,
    /// Why the last press did nothing. It stands in for the status until the next.
    pub(crate) remark: Option<String>,
    /// A refusal or a fault, shown until it is dismissed.
    pub(crate) notice: Option<Notice>,
    /// This input has changed nothing that is worth drawing.
    pub(crate) unchanged: bool,
    pub(crate) effects: Vec<Effect>,
    /// Keys that hold a newer version's data, which is never written over.
    pub(crate) untouchable: Vec<&'static str>,
    pub(crate) keeper: Keeper,
    random: Pcg32,
    serial: u32,
}

impl Context {
    pub(crate) fn new(seed: u64, now: u64, day_of: fn(u64) -> String) -> Context {
        Context {
            prefs: Prefs::default(),
            progress: Progress::default(),
            now,
            day_of,
            flipped: false,
            away: false,
            log: VecDeque::new(),
            remark: None,
            notice: None,
            unchanged: false,
            effects: Vec::new(),
            untouchable: Vec::new(),
            keeper: Keeper::default(),
            random: Pcg32::seed_from_u64(seed),
            serial: 0,
        }
    }

    /// A number that has not been used for any request, motion or timer.
    pub(crate) fn serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    pub(crate) fn random(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// A name for a game that no other has. Later games have higher ones.
    pub(crate) fn game_id(&mut self) -> String {
        format!("{:011x}{:010x}", self.now, self.random.next_u64() >> 24)
    }

    /// Tells the live region.
    pub(crate) fn say(&mut self, text: String) {
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        let number = self.serial();
        self.log.push_back((number, text));
    }

    /// Says, and shows, why a press did nothing.
    pub(crate) fn remark(&mut self, text: String) {
        self.remark = Some(text.clone());
        self.say(text);
    }

    /// Raises a notice, keeping one that has not been read yet.
    pub(crate) fn notify(&mut self, text: String) {
        match &mut self.notice {
            Some(notice) if notice.text.contains(&text) => {}
            Some(notice) => notice.text = crate::text::sentences([notice.text.clone(), text]),
            None => self.notice = Some(Notice { text, action: None }),
        }
    }

    /// Gives the engine a task in place of whatever it is doing. Replies bear the returned id.
    pub(crate) fn ask(&mut self, task: Task) -> u32 {
        let id = self.serial();
        self.effects.push(Effect::Ask(Request { id, task }));
        id
    }

    /// Starts the short pause that sets a move apart from the one before, if the pace has one.
    pub(crate) fn pause_between_moves(&mut self) -> Option<u32> {
        Some(self.wake_in(match self.prefs.pace {
            Pace::Slow => 900,
            Pace::Normal => 450,
            Pace::Fast => 200,
            Pace::Instant => return None,
        }))
    }

    /// Asks to be woken, with the returned id.
    pub(crate) fn wake_in(&mut self, ms: u32) -> u32 {
        let id = self.serial();
        self.effects.push(Effect::Wake { id, ms });
        id
    }
}
