//! The player's own mistakes, and when each comes back.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::players::Players;

/// The days until a mistake comes back, by how often in a row it has been put right. After the last
/// wait, putting it right once more makes it learnt.
const WAITS: [u32; 4] = [1, 3, 7, 21];

/// The most mistakes that are kept.
const MOST: usize = 100;

/// No more are offered in a day, so that no pile waits for whoever has stayed away.
const MOST_A_DAY: usize = 10;

/// How many of the near player's mistakes are still on offer today.
pub(crate) fn mistakes_due(cx: &Context) -> usize {
    cx.progress().mistakes.due_count(&Players::near_name(cx), cx.now().day())
}

/// A position in which the player went wrong.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Mistake {
    /// The fragment of a link to it. It tells one of a player's mistakes from another.
    pub(super) position: String,
    /// The name of whoever made it. If they had none, it is offered to everyone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) player: String,
    pub(super) played: String,
    /// The moves that will do, the best first.
    pub(super) good: Vec<String>,
    /// How often in a row it has been put right.
    pub(super) right: u32,
    /// The day on which it was found or last tried, and the day on which it comes back.
    pub(super) day: u32,
    pub(super) due: u32,
    /// How often it has changed. Unlike a date, that tells the later of two copies by any clock.
    pub(super) changes: u32,
}

impl Mistake {
    fn is_for(&self, player: &str) -> bool {
        self.player.is_empty() || self.player == player
    }

    pub(super) fn is_learnt(&self) -> bool {
        self.right as usize >= WAITS.len()
    }

    fn is_due(&self, today: u32) -> bool {
        // Travel can take the date back by one day. More than that, and the clock was wrong.
        let was_clock_ahead = self.day > today + 1;
        !self.is_learnt() && (self.due <= today || was_clock_ahead)
    }
}

/// In the order they were found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub(super) fn of(&self, player: &str) -> impl Iterator<Item = &Mistake> {
        self.0.iter().filter(move |mistake| mistake.is_for(player))
    }

    /// A mistake as it is stored now.
    pub(super) fn get(&self, mistake: &Mistake) -> Option<&Mistake> {
        self.find(mistake).map(|at| &self.0[at])
    }

    fn find(&self, mistake: &Mistake) -> Option<usize> {
        self.0.iter().position(|it| it.position == mistake.position && it.is_for(&mistake.player))
    }

    pub(super) fn due(&self, player: &str, today: u32) -> impl Iterator<Item = &Mistake> {
        self.of(player).filter(move |mistake| mistake.is_due(today))
    }

    /// How many are still on offer to a player today.
    pub(super) fn due_count(&self, player: &str, today: u32) -> usize {
        let tried = self.of(player).filter(|it| it.day == today && it.due > today).count();
        self.due(player, today).count().min(MOST_A_DAY.saturating_sub(tried))
    }

    /// Adds a mistake from a game that began on the day `made`. One that is known stays as it is,
    /// unless it has been made again since it was last tried.
    pub(super) fn add(&mut self, mistake: Mistake, made: u32) {
        match self.find(&mistake) {
            Some(at) if made > self.0[at].day => {
                self.0[at] = Mistake { changes: self.0[at].changes.saturating_add(1), ..mistake };
            }
            Some(_) => {}
            None => self.push(mistake),
        }
    }

    /// Takes in a try. Only the first one counts, on a day when the mistake is due.
    pub(super) fn note(&mut self, tried: &Mistake, is_right: bool, today: u32) {
        let Some(at) = self.find(tried).filter(|&at| self.0[at].is_due(today)) else { return };
        let mistake = &mut self.0[at];
        mistake.right = if is_right { mistake.right + 1 } else { 0 };
        mistake.day = today;
        mistake.due = today + WAITS[(mistake.right as usize).min(WAITS.len() - 1)];
        mistake.changes = mistake.changes.saturating_add(1);
    }

    pub(super) fn merge(&mut self, other: Mistakes) {
        let age = |mistake: &Mistake| (mistake.changes, mistake.day);
        for mistake in other.0 {
            match self.find(&mistake) {
                Some(at) if age(&mistake) > age(&self.0[at]) => self.0[at] = mistake,
                Some(_) => {}
                None => self.push(mistake),
            }
        }
    }

    /// Adds a mistake. If that makes too many, a learnt one is dropped, or else the one left alone
    /// longest.
    fn push(&mut self, mistake: Mistake) {
        self.0.push(mistake);
        if self.0.len() > MOST {
            let worth = |&at: &usize| (!self.0[at].is_learnt(), self.0[at].day);
            self.0.remove((0..self.0.len()).min_by_key(worth).unwrap_or(0));
        }
    }
}
