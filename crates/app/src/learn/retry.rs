//! Making puzzles of the mistakes that a review finds, and trying one again at the board.

use mancala_engine::review::{self, Review};
use mancala_records::{Link, Save, notation};
use mancala_rules::{Game, Side};

use super::mistakes::{Mistake, mistakes_due};
use super::problem::{Outcome, Problem, ProblemBookmark, without_history};
use super::progress::Progress;
use crate::contest::Seat;
use crate::context::Context;
use crate::families::Variant;
use crate::input::PuzzleInput;
use crate::line::rewind;
use crate::players::Players;
use crate::text::sentences;
use crate::view::Action;
use crate::{Time, links, new_game, t, words};

/// A game gives a player no more puzzles than this.
const MOST_A_GAME: usize = 3;

/// A position that takes more characters than this, deep in a match, is not worth the room.
const LONGEST_LINK: usize = 2_000;

/// The name under which a side's mistakes are kept, if it was played here. A second player needs
/// a name, or their mistakes would be offered to the first.
fn player_here(save: &Save, side: Side) -> Option<&str> {
    let name = save.details().names[side].as_deref();
    name.or((side == save.side).then_some("")).filter(|_| Seat::of(save, side) == Seat::Here)
}

/// Keeps the worst of the mistakes that the people at this device made in a game, and tells how many.
pub(crate) fn keep_mistakes(
    save: &Save,
    game: &Game,
    review: &Review,
    found: &[review::Mistake],
    cx: &mut Context,
) -> usize {
    if save.id.is_empty() || save.details().imported || links::is_linked(save) {
        return 0;
    }
    let today = cx.now().day();
    let puzzle = |index: usize, player: &str| {
        let mut before = game.clone();
        rewind(&mut before, index);
        Mistake {
            position: Link::new(without_history(&before)).to_string(),
            player: player.to_owned(),
            played: game.plies()[index].token().to_owned(),
            good: review.good_moves(index).map(str::to_owned).collect(),
            day: today,
            due: today,
            ..Mistake::default()
        }
    };
    let mut puzzles = Vec::new();
    for side in Side::ALL {
        let Some(player) = player_here(save, side) else { continue };
        let mut own: Vec<_> = found.iter().filter(|mistake| mistake.mover == side).collect();
        own.sort_by_key(|mistake| -mistake.weight);
        let own = own.iter().map(|mistake| puzzle(mistake.index, player));
        puzzles.extend(own.filter(|it| it.position.len() <= LONGEST_LINK).take(MOST_A_GAME));
    }
    let made = Time { wall: save.created, ..cx.now() }.day();
    for puzzle in &puzzles {
        Progress::change(cx, &mut |progress| progress.mistakes.add(puzzle.clone(), made));
    }
    puzzles.len()
}

/// One of the player's mistakes, on the board again.
#[derive(Debug)]
pub(super) struct Retry {
    mistake: Mistake,
    start: Game,
    /// The move that was played, as the list of moves has it.
    played: String,
}

impl Retry {
    /// `None` if this release cannot play it.
    pub(super) fn of(mistake: &Mistake) -> Option<Retry> {
        let start = mistake.position.parse::<Link>().ok()?.game;
        let legal = start.legal();
        let good = &mistake.good;
        let is_sound = !good.is_empty() && good.iter().all(|token| legal.contains(token));
        let mut after = start.clone();
        if !is_sound || after.play(&mistake.played).is_err() {
            return None;
        }
        let played = words::move_name(&notation(&after, start.plies().len()));
        Some(Retry { mistake: mistake.clone(), start, played })
    }

    /// The one that has been due longest, if any is on offer.
    pub(super) fn next(cx: &Context) -> Option<Retry> {
        let player = Players::near_name(cx);
        let due = cx.progress().mistakes.due(&player, cx.now().day()).filter_map(Retry::of);
        due.min_by_key(|retry| retry.mistake.due).filter(|_| mistakes_due(cx) > 0)
    }
}

impl Problem for Retry {
    fn start(&self) -> Game {
        self.start.clone()
    }

    fn script(&self) -> Vec<String> {
        vec![self.mistake.good.join("/")]
    }

    fn heading(&self) -> (String, String) {
        (t!("mistake-title"), new_game::title(self.start.rules(), None))
    }

    fn task(&self, _step: usize) -> String {
        t!("mistake-ask", move = &self.played)
    }

    fn praise(&self, cx: &Context) -> String {
        let fate = match cx.progress().mistakes.get(&self.mistake) {
            Some(mistake) if mistake.is_learnt() => t!("mistake-learnt"),
            Some(mistake) => {
                t!("mistake-returns", count = mistake.due.saturating_sub(cx.now().day()).max(1))
            }
            None => String::new(),
        };
        sentences([t!("mistake-done"), fate])
    }

    fn onward(&self, cx: &Context) -> Vec<Action> {
        vec![match mistakes_due(cx) {
            0 => {
                let variant = Variant::of(self.start.rules());
                Action::primary(t!("puzzles-try"), PuzzleInput::Next(variant, None))
            }
            _ => Action::primary(t!("puzzle-next"), PuzzleInput::Mistake),
        }]
    }

    fn note(&self, outcome: Outcome, cx: &mut Context) {
        let is_right = outcome == Outcome::Solved;
        let today = cx.now().day();
        Progress::change(cx, &mut |it| it.mistakes.note(&self.mistake, is_right, today));
    }

    fn bookmark(&self) -> ProblemBookmark {
        ProblemBookmark::Mistake(self.mistake.clone())
    }
}
