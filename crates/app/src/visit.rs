//! The first screen: a board ready to play, and for someone who has come back, what is next.

use mancala_engine::ladder::Ladder;
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::contest::{Contest, Seat};
use crate::context::Context;
use crate::families::Variant;
use crate::input::{Input, LibraryInput, PuzzleInput, TableInput};
use crate::learn::{NextLesson, mistakes_due};
use crate::stack::Stack;
use crate::t;
use crate::view::{Offer, OfferKind, Profile, View, Welcome};

/// What is known of this visit to the page. It is in the bookmark, so it outlasts a reload.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Visit {
    /// The day on which the player last did something in this tab, or 0.
    day: u32,
    /// They have played before, and have yet to touch the board this time.
    is_return: bool,
}

impl Visit {
    /// Notes that the player has opened the page or come back to its tab. On a later day, a
    /// finished game makes way for the next.
    pub(crate) fn arrive(&mut self, stack: &mut Stack, cx: &mut Context) {
        let contest = stack.play().contest();
        let now = cx.now();
        if self.day < now.day() {
            self.is_return =
                contest.is_worth_listing() || !cx.storage.documents().results.is_empty();
            let ended = Time { wall: contest.save().updated, ..now }.day();
            if contest.is_over() && ended < now.day() && stack.depth() == 0 {
                let next = stack.play().next_game(cx);
                stack.open_game(next, cx);
            }
        }
        self.day = now.day();
    }

    /// Notes what the player is doing.
    pub(crate) fn note_input(&mut self, input: &Input, stack: &Stack, cx: &Context) {
        if !input.is_background() {
            self.day = cx.now().day();
        }
        let is_move = matches!(input, Input::Table(TableInput::Press(_) | TableInput::Move(_)));
        if is_move && stack.layer().is_none() {
            self.is_return = false;
        }
    }

    /// The opponent's profile and the offers, given the game's `view`. `turn` leads to an online
    /// game that waits for this player.
    pub(crate) fn welcome(
        &self,
        view: &View,
        turn: Option<LibraryInput>,
        stack: &Stack,
        cx: &Context,
    ) -> Welcome {
        let (play, contest) = (stack.play(), stack.play().contest());
        if stack.layer().is_some() || view.card.is_some() {
            return Welcome::default();
        }
        // A game with a friend elsewhere begins with its own buttons.
        let is_before_game = contest.game().plies().is_empty()
            && !contest.is_over()
            && !view.can_undo
            && contest.seat(!contest.near()) != Seat::Remote;
        let has_offers = is_before_game || self.is_return;
        let turn = turn.filter(|_| contest.seat(!contest.near()) != Seat::Remote);
        // A friend who waits is told of at any time, since a phone shows no tab's title.
        let is_pressing = self.is_return || turn.is_some();
        let turn = turn.map(|it| Offer {
            kind: OfferKind::Turn,
            label: t!("welcome-turn"),
            input: it.into(),
        });
        let mut offers = Vec::from_iter(turn);
        if has_offers {
            offers.extend(things_to_learn(Variant::of(stack.rules()), cx));
        }
        Welcome {
            opponent: profile(contest),
            is_before_game,
            replaces_status: is_pressing && !offers.is_empty() && play.is_plain_turn(&view.status),
            offers,
        }
    }
}

fn profile(contest: &Contest) -> Option<Profile> {
    let bot = contest.seat(!contest.near()).bot()?;
    let character = bot.character()?;
    let heading = bot.heading(&Ladder::of(contest.game().rules()));
    Some(Profile { character, heading, about: bot.about() })
}

fn things_to_learn(variant: Variant, cx: &Context) -> Vec<Offer> {
    let progress = cx.progress();
    let today = cx.now().day();
    let mut offers = Vec::new();
    let mut offer = |kind, label, input| offers.push(Offer { kind, label, input });
    if !progress.is_daily_solved(today) {
        offer(OfferKind::Puzzle, t!("welcome-puzzle"), PuzzleInput::Daily(variant).into());
    }
    let count = mistakes_due(cx);
    if count > 0 {
        offer(
            OfferKind::Mistakes,
            t!("welcome-mistakes", count = count),
            PuzzleInput::Mistake.into(),
        );
    }
    if let Some(lesson) = NextLesson::of(variant, progress) {
        let kind = if lesson.is_strategy { "strategy" } else { "rules" };
        let label = t!("welcome-lesson", kind = kind, number = lesson.number);
        offer(OfferKind::Lesson, label, lesson.input);
    }
    offers
}
