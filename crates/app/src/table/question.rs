//! Narrowing the legal moves down to one, a choice at a time.

use std::rc::Rc;

use mancala_rules::{Board, Choice, Event, Game, Pit, Place};

use crate::t;
use crate::text::sentences;
use crate::view::scene::Offer;
use crate::words::{Names, choice_name};

#[derive(Debug)]
struct Candidate {
    token: String,
    events: Vec<Event>,
}

/// The legal moves that agree with the choices made so far. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Question {
    origin: Pit,
    candidates: Vec<Rc<Candidate>>,
    /// How many events they all begin with. The next event of each is the choice that sets it
    /// apart.
    shared: usize,
}

impl Question {
    /// The moves from a pit, if there are any.
    pub(super) fn begin(game: &Game, origin: Pit) -> Option<Question> {
        let legal = game.position().legal().into_iter().filter(|&(_, from)| from == Some(origin));
        let candidates = legal.filter_map(|(token, _)| {
            let events = game.preview(&token).ok()?;
            Some(Rc::new(Candidate { token, events }))
        });
        Question::among(origin, candidates.collect())
    }

    fn among(origin: Pit, candidates: Vec<Rc<Candidate>>) -> Option<Question> {
        let first = &candidates.first()?.events;
        let agreement = |other: &Rc<Candidate>| {
            first.iter().zip(&other.events).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let shared = candidates.iter().map(agreement).min()?;
        Some(Question { origin, candidates, shared })
    }

    /// What remains after pressing `pit`, if that is one of the answers.
    pub(super) fn answer(&self, pit: Pit) -> Option<Question> {
        let agrees =
            |candidate: &&Rc<Candidate>| self.choice(candidate).is_some_and(|c| c.1 == pit);
        Question::among(self.origin, self.candidates.iter().filter(agrees).cloned().collect())
    }

    /// The pits that answer this question and each after it so as to leave the move `token`.
    pub(super) fn answers_for(&self, token: &str) -> Vec<Pit> {
        let wanted = self.candidates.iter().find(|candidate| candidate.token == token);
        let Some((_, pit)) = wanted.and_then(|wanted| self.choice(wanted)) else {
            return Vec::new();
        };
        let later = self.answer(pit).map(|next| next.answers_for(token));
        [vec![pit], later.unwrap_or_default()].concat()
    }

    fn choice(&self, candidate: &Candidate) -> Option<(Choice, Pit)> {
        match *candidate.events.get(self.shared)? {
            Event::Choose { choice, pit, .. } => Some((choice, pit)),
            _ => None,
        }
    }

    pub(super) fn origin(&self) -> Pit {
        self.origin
    }

    /// The move, once only one is left.
    pub(super) fn settled(&self) -> Option<&str> {
        match &*self.candidates {
            [only] => Some(&only.token),
            _ => None,
        }
    }

    /// What happens whatever is chosen next.
    pub(super) fn events(&self) -> &[Event] {
        &self.candidates[0].events[..self.shared]
    }

    /// `before`, with the shared events played out.
    pub(super) fn board(&self, mut before: Board) -> Board {
        self.events().iter().for_each(|&event| before.apply(event));
        before
    }

    /// Stones have been sown beyond the first pit, so a stray press must not undo it all.
    pub(super) fn has_sown(&self) -> bool {
        self.drops().any(|pit| pit != self.origin)
    }

    fn drops(&self) -> impl DoubleEndedIterator<Item = Pit> {
        self.events().iter().filter_map(|event| match *event {
            Event::Drop { into: Place::Pit(pit), .. } => Some(pit),
            _ => None,
        })
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let from = self.drops().next_back().unwrap_or(self.origin);
        let mut offers: Vec<Offer> = Vec::new();
        for (choice, pit) in self.candidates.iter().filter_map(|candidate| self.choice(candidate)) {
            let heading = match choice {
                _ if from == pit => None,
                Choice::Clockwise | Choice::Anticlockwise => Some([from, pit]),
                // Captured seeds come in at that end, and run back along the row.
                Choice::LeftKichwa | Choice::RightKichwa => Some([pit, from]),
                _ => None,
            };
            if offers.iter().all(|offer| offer.pit != pit) {
                offers.push(Offer { pit, choice, heading, label: choice_name(choice, "") });
            }
        }
        offers
    }

    pub(super) fn prompt(&self) -> String {
        let first = self.choice(&self.candidates[0]);
        first.map(|(choice, _)| choice_name(choice, ".question")).unwrap_or_default()
    }

    /// The question, and the pit that gives each answer.
    pub(super) fn spoken(&self, names: &Names) -> String {
        let answers = (self.offers().into_iter())
            .map(|offer| t!("choice-at", choice = offer.label, pit = names.pit(offer.pit)));
        sentences([self.prompt()].into_iter().chain(answers))
    }
}
