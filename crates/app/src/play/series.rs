//! The series of rematches that a game may lead to.

use mancala_engine::Level;
use mancala_records::Verdict;
use mancala_rules::Side;

use super::Play;
use crate::contest::Contest;
use crate::context::Context;
use crate::new_game::Draft;

/// A lead of this many games in a series suggests another level.
const STREAK: u32 = 3;

impl Play {
    /// The near player's name and the far one's.
    pub(crate) fn own_names(&self) -> [Option<String>; 2] {
        let near = self.contest.near();
        [near, !near].map(|side| self.contest.details().names[side].clone())
    }

    /// The next game of the series. The players take turns to start, unless the rules give the
    /// start to the winner.
    pub(super) fn rematch(&self, cx: &mut Context) -> Contest {
        let winner = self.contest.result().and_then(Verdict::winner);
        let winner = winner.filter(|_| self.contest.game().rules().winner_starts_rematch());
        let mut draft = Draft::of(&self.contest);
        draft.opponent_starts = winner.unwrap_or(Side::North) != self.contest.near();
        let mut next = draft.begin(self.own_names(), cx);
        next.relabel(|save| save.score = self.contest.series());
        next
    }

    pub(super) fn against_level(&self, level: u8, cx: &mut Context) -> Contest {
        let mut draft = Draft::of(&self.contest);
        (draft.level, draft.opponent_starts) = (level, false);
        draft.begin(self.own_names(), cx)
    }

    pub(super) fn suggested_level(&self) -> Option<Level> {
        let ([won, lost], level) = (self.contest.series(), self.far_seat().level()?.number());
        let next = if won > lost { level + 1 } else { level - 1 };
        Level::new(next).filter(|_| won.abs_diff(lost) >= STREAK)
    }
}
