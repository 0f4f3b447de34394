//! The end of a game or a round: its card, its sound, and the ways on from it.

use mancala_records::{Verdict, notation};
use mancala_rules::Side;

use super::best_move::BestMove;
use super::{Attention, Play, ResultCard};
use crate::board::Sound;
use crate::context::Context;
use crate::input::{Panel, PaperInput, PlayInput, StackInput, TableInput};
use crate::ladder::Standing;
use crate::text::sentences;
use crate::view::move_list::TurnNumber;
use crate::view::{Action, Card, Finale};
use crate::words::{self, Announcement};
use crate::{about, t};

impl Play {
    /// The result of the game or round, once the board shows its end.
    pub(super) fn announcement(&self) -> Option<Announcement> {
        let (names, game, near) = (self.table.names(), self.table.game(), self.contest.near());
        match self.contest.details().conclusion {
            _ if self.table.turn().is_some() || self.table.is_moving() => None,
            Some(conclusion) if self.is_at_latest() => {
                Some(Announcement::of_conclusion(names, game, conclusion, near))
            }
            Some(_) | None => Announcement::of(names, game, near),
        }
    }

    /// Tells the result once the last stones have come to rest.
    pub(super) fn announce_result(&mut self, cx: &mut Context) {
        if self.card == ResultCard::Unannounced
            && let Some(result) = self.announcement()
        {
            self.card = ResultCard::Shown;
            let rating = self.rating_note(cx).filter(|_| !self.shows_round_end());
            cx.say(sentences([result.spoken()].into_iter().chain(rating)));
            if std::mem::take(&mut self.has_just_ended) && self.winner_here().is_some() {
                self.chime = Some((cx.serial(), Sound::Win));
            }
        }
    }

    /// The side that has won the contest, if someone here played it.
    fn winner_here(&self) -> Option<Side> {
        let winner = self.contest.result().and_then(Verdict::winner);
        winner.filter(|&side| self.is_here(side) && !self.contest.details().imported)
    }

    /// Has the engine look for the winner's best move. It begins while the last stones fall.
    pub(super) fn seek_best_move(&mut self, cx: &mut Context) {
        let Some(winner) = self.winner_here() else {
            self.best_move = None;
            return;
        };
        let game = self.contest.game();
        let search = self.best_move.get_or_insert_with(|| BestMove::new(game, winner));
        if self.attention != Attention::Hidden {
            search.proceed(game, cx);
        }
    }

    /// A button that shows the best move on the board. It is disabled during the search.
    fn best_move_action(&self) -> Option<Action> {
        let search = self.best_move.as_ref()?;
        let game = self.contest.game();
        if search.is_searching() {
            return Some(Action::disabled(t!("best-move-waiting")));
        }
        let index = search.found()?;
        let TurnNumber { round, turn } = TurnNumber::at(game, index);
        let written = notation(game, index);
        let names = self.table.names();
        let mover = game.plies()[index].mover();
        let label = about!(names, mover, "best-move", move = written, round = round, turn = turn);
        Some(Action::new(label, TableInput::GoTo(index + 1)))
    }

    /// What a finished game against the ladder has done to the player's rating.
    fn rating_note(&self, cx: &Context) -> Option<String> {
        self.far_seat().bot()?.character()?;
        match Standing::of(&self.contest, cx).change(&self.contest.save().id) {
            Some([before, after]) => {
                let sign = if after < before { "−" } else { "+" };
                let change = format!("{sign}{}", after.abs_diff(before));
                Some(t!("rating-changed", rating = after, change = change))
            }
            None => self.contest.details().helped.then(|| t!("rating-helped")),
        }
    }

    /// The result on the board is a round's, and not that of a match which ended there.
    fn shows_round_end(&self) -> bool {
        self.table.is_round_over() && !(self.is_at_latest() && self.contest.is_over())
    }

    /// What can follow a result, the natural step first.
    pub(super) fn ways_on(&self, cx: &Context) -> Vec<Action> {
        if self.shows_round_end() {
            let label = t!("next-round", game = self.table.names().game.name());
            return vec![Action::primary(label, PlayInput::NextRound)];
        }
        let rematch = Action::new(t!("rematch"), PlayInput::Rematch);
        let review = Action::new(t!("review"), StackInput::Review);
        if let Some(send) = self.send_action() {
            return vec![send, rematch, review];
        }
        let next = self.next_opponent(cx).filter(|&next| Some(next) != self.far_seat().bot());
        let next = next
            .map(|bot| Action::new(t!("play-next", name = bot.name()), PlayInput::Challenge(bot)));
        let mut ways = match next {
            Some(next) if self.winner_here().is_some() => vec![next, rematch, review],
            Some(next) => vec![rematch, review, next],
            None => vec![rematch, review, Action::new(t!("new-game"), Panel::NewGame)],
        };
        ways[0].primary = true;
        ways
    }

    pub(super) fn card(&self, result: Announcement, cx: &Context) -> Card {
        let (names, near) = (self.table.names(), self.contest.near());
        let mut lines: Vec<_> =
            [sentences(result.reasons)].into_iter().chain(result.outlook).collect();
        let [one, two] = self.contest.series();
        if one.saturating_add(two) > 1 && !self.shows_round_end() {
            lines.push(about!(names, near, "series", count = one, rival_count = two));
        }
        let finale = (!self.shows_round_end()).then(|| self.finale(cx));
        let share = Action::new(t!("result-share"), PaperInput::SendResult);
        let share = finale.as_ref().is_some_and(|it| it.is_win).then_some(share);
        Card {
            headline: result.headline,
            cheerful: result.winner.is_some_and(|side| self.is_here(side)),
            score: [near, !near].map(|side| (names.name(side), result.tallies[side])).into(),
            score_label: words::tally_label(names.game),
            lines: lines.into_iter().chain(self.comments()).collect(),
            actions: self.ways_on(cx).into_iter().chain(share).collect(),
            finale,
        }
    }

    fn finale(&self, cx: &Context) -> Finale {
        let count_leftovers = self
            .with_leftovers_counted()
            .map(|_| Action::new(t!("count-leftovers"), PlayInput::CountLeftovers));
        Finale {
            is_win: self.winner_here().is_some(),
            opponent: self.table.names().players[!self.contest.near()].character(),
            rating: self.rating_note(cx),
            extras: count_leftovers.into_iter().chain(self.best_move_action()).collect(),
        }
    }
}
