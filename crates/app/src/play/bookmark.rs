//! What a reload keeps of the game besides the game itself.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Play, ResultCard, SetUp};

/// Where a tab is in its game, and what has been begun there.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayBookmark {
    /// The id of the game, and how many moves it had.
    game: (String, usize),
    cursor: usize,
    round_end: bool,
    catching_up: bool,
    card_put_aside: bool,
    set_up: Option<SetUp>,
    /// The index of the pit that North has chosen before South.
    early: Option<usize>,
    /// The milliseconds on the move clock.
    move_clock: Option<u32>,
}

impl Play {
    fn identity(&self) -> (String, usize) {
        (self.contest.save().id.clone(), self.contest.game().plies().len())
    }

    pub(crate) fn bookmark(&self) -> PlayBookmark {
        PlayBookmark {
            game: self.identity(),
            cursor: self.cursor(),
            round_end: self.table.is_round_over(),
            catching_up: self.is_catching_up,
            card_put_aside: self.card == ResultCard::PutAside,
            set_up: self.set_up.clone(),
            early: self.early.map(|pit| pit.index()),
            move_clock: self.countdown().map(|countdown| countdown.left),
        }
    }

    /// Returns to a bookmark, if it is of this game as it stands.
    pub(crate) fn return_to(&mut self, bookmark: PlayBookmark) {
        if bookmark.game != self.identity() {
            return;
        }
        self.look_at(bookmark.cursor, bookmark.round_end);
        self.is_catching_up = bookmark.catching_up;
        if bookmark.card_put_aside && self.announcement().is_some() {
            self.card = ResultCard::PutAside;
        }
        if let (Some(set_up), Some(stored)) = (&mut self.set_up, bookmark.set_up)
            && set_up.admits(&stored)
        {
            *set_up = stored;
        }
        let mut north = self.table.board().shape().half(Side::North);
        let early = bookmark.early.and_then(|index| north.nth(index));
        self.early = early.filter(|&pit| self.may_choose_early(pit));
        if let Some(left) = bookmark.move_clock {
            self.set_move_clock(left);
        }
    }
}
