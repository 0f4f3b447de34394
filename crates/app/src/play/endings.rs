//! Ending a game off the board: resigning, and offers.

use mancala_records::{Conclusion, Offer, Proposal, Reason, Verdict};
use mancala_rules::Side;

use super::Play;
use crate::board::Sound;
use crate::context::Context;
use crate::input::{Panel, PlayInput, StackInput};
use crate::text::sentences;
use crate::view::{Action, Question};
use crate::{about, t, words};

impl Play {
    /// The player here for whom the menu acts: of two, the one to move.
    fn actor(&self) -> Side {
        self.contest.mover().filter(|&side| self.is_here(side)).unwrap_or(self.contest.near())
    }

    /// The menu's ways to end the game.
    pub(crate) fn endings(&self) -> Vec<Action> {
        if self.contest.is_online() && !self.connection.is_playing() {
            return Vec::new();
        }
        let offers = Proposal::ALL.iter().filter(|&&it| self.contest.terms(it).is_some());
        let offers = offers.map(|&proposal| {
            Action::new(t!(format!("offer-{}", proposal.name())), PlayInput::Offer(proposal))
        });
        let resign = self.contest.mover().map(|_| Action::new(t!("resign"), Panel::Resign));
        resign.into_iter().chain(offers).collect()
    }

    /// What is asked before someone resigns.
    pub(crate) fn resignation(&self) -> Question {
        let names = self.table.names();
        let actor = self.actor();
        let resign = |side, id: &str| Action::new(about!(names, side, id), PlayInput::Resign(side));
        let (text, mut actions) = if self.is_here(!actor) {
            (t!("resign-who"), Vec::from([actor, !actor].map(|it| resign(it, "resigns"))))
        } else {
            (about!(names, !actor, "resign-warning"), vec![resign(actor, "resign")])
        };
        actions.insert(0, Action::primary(t!("keep-playing"), StackInput::ClosePanels));
        Question { title: t!("resign-question"), text, actions }
    }

    pub(super) fn resign(&mut self, side: Side, cx: &mut Context) {
        if self.is_here(side) {
            self.forfeit(side, Reason::Resignation, cx);
        }
    }

    pub(super) fn forfeit(&mut self, side: Side, reason: Reason, cx: &mut Context) {
        self.end(Some(Conclusion::new(Verdict::new(Some(!side)), reason)), cx);
    }

    /// Ends the game if there is a conclusion, and shows that.
    pub(super) fn end(&mut self, conclusion: Option<Conclusion>, cx: &mut Context) {
        let Some(conclusion) = conclusion.filter(|_| !self.contest.is_over()) else { return };
        self.contest.conclude(conclusion);
        self.has_just_ended = true;
        self.commit(cx);
        self.interrupt(cx);
        self.look_at(usize::MAX, false);
        self.chime = Some((cx.serial(), Sound::End));
    }

    pub(super) fn offer(&mut self, proposal: Proposal, cx: &mut Context) {
        let by = self.actor();
        if self.contest.terms(proposal).is_some() {
            self.contest.change(|details| details.offer = Some(Offer { by, proposal }));
            self.commit(cx);
            self.interrupt(cx);
            if !self.is_at_latest() {
                self.look_at(usize::MAX, true);
            }
            cx.say(self.offer_status().unwrap_or_default());
        }
    }

    /// The offer that stands, if it is for someone here to answer.
    pub(super) fn offer_to_answer(&self) -> Option<Offer> {
        self.contest.offer().map(|(offer, _)| offer).filter(|offer| self.is_here(!offer.by))
    }

    /// An offer stands that is the computer's to answer.
    pub(super) fn is_computer_asked(&self) -> bool {
        let to_computer = |offer: Offer| self.contest.seat(!offer.by).bot().is_some();
        self.contest.offer().is_some_and(|(offer, _)| to_computer(offer))
    }

    pub(super) fn answer(&mut self, accepts: bool, cx: &mut Context) {
        if self.offer_to_answer().is_some() {
            self.settle_offer(accepts, cx);
        }
    }

    pub(super) fn settle_offer(&mut self, accepts: bool, cx: &mut Context) {
        let Some((offer, terms)) = self.contest.offer() else { return };
        if accepts {
            return self.end(Some(terms), cx);
        }
        self.contest.change(|details| details.offer = None);
        self.commit(cx);
        cx.remark(about!(self.table.names(), !offer.by, "offer-declined"));
    }

    /// What is on offer, and what it would come to.
    pub(super) fn offer_status(&self) -> Option<String> {
        let names = self.table.names();
        let (offer, terms) = self.contest.offer()?;
        let counted = self.contest.game().count_out().filter(|_| terms.reason == Reason::Count);
        Some(sentences([
            about!(names, offer.by, format!("offer-{}.made", offer.proposal.name())),
            counted.map_or_else(String::new, |it| {
                words::counts(names, it.map(i32::from), self.contest.near())
            }),
        ]))
    }
}
