//! The games that a game may lead to: a rematch, or the next opponent.

use mancala_records::Verdict;
use mancala_rules::{Place, Setting, Side};

use super::Play;
use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::families::Variant;
use crate::ladder::{Bot, Standing};
use crate::new_game::{Against, Draft};

impl Play {
    /// The next game of the series. The players take turns to start, unless the rules give the
    /// start to the winner.
    pub(super) fn rematch(&self, mut draft: Draft, cx: &mut Context) -> Contest {
        let winner = self.contest.result().and_then(Verdict::winner);
        let winner = winner.filter(|_| self.contest.game().rules().winner_starts_rematch());
        draft.opponent_starts = winner.unwrap_or(Side::North) != self.contest.near();
        let mut next = draft.begin(self.own_names(), cx);
        next.relabel(|save| save.score = self.contest.series());
        next
    }

    pub(super) fn challenge(&self, bot: Bot, cx: &mut Context) -> Contest {
        let mut draft = Draft::of(&self.contest);
        draft.bot = bot;
        draft.opponent_starts = false;
        draft.begin(self.own_names(), cx)
    }

    /// The game that is ready on another day, in place of this finished one: one like it against
    /// the next opponent. A friend elsewhere gives way to the computer.
    pub(crate) fn next_game(&self, cx: &mut Context) -> Contest {
        let mut draft = Draft::of(&self.contest);
        if self.far_seat() == Seat::Remote || self.contest.details().imported {
            let even = Standing::of(&self.contest, cx).even_opponent();
            draft.against = Against::Computer;
            draft.bot = even;
            draft.clock = None;
        }
        draft.bot = self.next_on_ladder(cx).unwrap_or(draft.bot);
        draft.opponent_starts = false;
        draft.begin_for_seated(cx)
    }

    /// Whom to play after a finished game against the computer.
    pub(super) fn next_opponent(&self, cx: &Context) -> Option<Bot> {
        let last = self.far_seat().bot()?;
        let result = self.contest.result()?;
        let has_won = result.winner() == Some(self.contest.near());
        Some(Standing::of(&self.contest, cx).next_opponent(last, has_won))
    }

    /// The next opponent, if this game was against the ladder. Someone who plays a level stays on
    /// it.
    pub(crate) fn next_on_ladder(&self, cx: &Context) -> Option<Bot> {
        self.far_seat().bot()?.character()?;
        self.next_opponent(cx)
    }

    /// This game's choices with the leftovers going to their owner, if it has ended with some that
    /// count for nobody. A friend elsewhere would have to agree, so none is offered there.
    pub(super) fn with_leftovers_counted(&self) -> Option<Draft> {
        let (game, mut draft) = (self.contest.game(), Draft::of(&self.contest));
        let (rules, board) = (game.rules(), game.board());
        let are_lost = rules.game().settings().contains(&Setting::Leftovers)
            && rules.value(Setting::Leftovers) == "nobody"
            && game.outcome().is_some()
            && board.shape().pits().any(|pit| board.count(Place::Pit(pit)) > 0);
        draft.answer(Setting::Leftovers, "owner");
        // A name that someone has given their rules does not go with other rules.
        if Variant::of(rules).rules_name().is_none() {
            draft.rules_name = None;
        }
        (are_lost && self.far_seat() != Seat::Remote).then_some(draft)
    }
}
