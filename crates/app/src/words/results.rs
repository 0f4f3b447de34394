//! How a game or round ended, in words.

use mancala_records::{Conclusion, Reason};
use mancala_rules::{Board, Ending, Event, Game, Mark, Outcome, Place, Rules, Setting, Side, Turn};

use super::places::debt;
use super::{Names, counts, tallies};
use crate::text::sentences;
use crate::{about, t};

/// A result as it is shown and spoken.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Announcement {
    /// Who won; `None` for a draw.
    pub(crate) winner: Option<Side>,
    /// The same in words.
    pub(crate) headline: String,
    /// How South and North stand at the end.
    pub(crate) tallies: [i32; 2],
    /// The same in words.
    pub(crate) score: String,
    /// Why it ended, and where the leftover stones went.
    pub(crate) reasons: Vec<String>,
    /// How a match of sets stands, and what it means for the next round if there is one.
    pub(crate) outlook: Option<String>,
}

impl Announcement {
    /// The result of the game or, if its last move ended a round of a match that goes on, of
    /// that round. `first` is named first in the score.
    pub(crate) fn of(names: &Names, game: &Game, first: Side) -> Option<Announcement> {
        let last = game.plies().last();
        let position = last.map_or(game.position(), |ply| ply.after());
        let (round, board) = (position.outcome()?, position.board());
        let events = match game.plies().len() {
            0 => game.start_events(),
            played => game.events(played - 1),
        };
        let mut reasons = vec![ending(names, round)];
        reasons.extend(leftovers(names, &board, &events, round));
        reasons.extend(mandarins(names, game.rules(), &board));
        reasons.extend(debt(names, &board));
        reasons.extend(game.outcome().filter(|&end| end != round).map(|end| ending(names, end)));
        let next = game.turn().and_then(|turn| next_round(names, game, turn));
        let outlook = sentences(set_score(names, game, first).into_iter().chain(next));
        let outlook = Some(outlook).filter(|outlook| !outlook.is_empty());

        let winner = game.outcome().unwrap_or(round).winner;
        let id = match game.outcome() {
            None => "round",
            Some(_) if game.rules().is_match() => "match",
            Some(_) => "game",
        };
        let number = last.map_or(1, |ply| ply.round());
        let headline = match winner {
            Some(side) => about!(names, side, format!("won-{id}"), round = number),
            None => t!(format!("drawn-{id}"), game = names.game.name(), round = number),
        };
        let tallies = tallies(game.rules(), &board);
        let score = counts(names, tallies, first);
        Some(Announcement { winner, headline, tallies, score, reasons, outlook })
    }

    /// The result of a game that ended off the board.
    pub(crate) fn of_conclusion(
        names: &Names,
        game: &Game,
        conclusion: Conclusion,
        first: Side,
    ) -> Announcement {
        let Conclusion { result, reason, .. } = conclusion;
        let id = if game.rules().is_match() { "match" } else { "game" };
        let headline = match result.winner() {
            Some(side) => about!(names, side, format!("won-{id}"), round = game.round()),
            None => t!(format!("drawn-{id}"), game = names.game.name(), round = game.round()),
        };
        let counted =
            game.count_out().filter(|_| matches!(reason, Reason::Count | Reason::MoveLimit));
        let standing = || tallies(game.rules(), &game.board());
        let tallies = counted.map_or_else(standing, |stores| stores.map(i32::from));
        let why = about!(
            names,
            result.winner().map_or(first, |winner| !winner),
            format!("concluded-{}", reason.name()),
            result = if result.winner().is_some() { "win" } else { "draw" },
            limit = Game::MAX_MOVES
        );
        let score = counts(names, tallies, first);
        let reasons = vec![why];
        let outlook = set_score(names, game, first);
        Announcement { winner: result.winner(), headline, tallies, score, reasons, outlook }
    }

    /// All of it, for the live region.
    pub(crate) fn spoken(&self) -> String {
        let parts = [&self.headline].into_iter().chain(&self.reasons).chain([&self.score]);
        sentences(parts.chain(&self.outlook).cloned())
    }
}

fn ending(names: &Names, outcome: Outcome) -> String {
    let side = outcome.ending.side().or(outcome.winner).unwrap_or(Side::South);
    about!(names, side, format!("ending-{}", outcome.ending.name()))
}

/// South's points and North's in a match of sets, as they are written: 2, ½, 1½.
pub(crate) fn set_points(game: &Game) -> Option<[String; 2]> {
    Some(game.half_points()?.map(|halves| match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }))
}

fn set_score(names: &Names, game: &Game, first: Side) -> Option<String> {
    let points = set_points(game)?;
    Some(about!(names, first, "sets", points = &points[first], rival_points = &points[!first]))
}

/// What the mandarins that were captured add to each score.
fn mandarins(names: &Names, rules: &Rules, board: &Board) -> Option<String> {
    let points = rules.number(Setting::MandarinValue)?;
    match Side::ALL.map(|home| board.captor(home)) {
        [None, None] => None,
        [Some(one), Some(other)] if one != other => Some(t!("mandarins-shared", points = points)),
        [Some(side), _] | [_, Some(side)] => {
            let held = board.mandarins(Place::Store(side));
            Some(about!(names, side, "mandarins-held", mandarins = held, points = held * points))
        }
    }
}

/// Who begins the next round with fewer pits, and who starts it.
fn next_round(names: &Names, game: &Game, turn: Turn) -> Option<String> {
    let (board, mut told) = (game.board(), Vec::new());
    let all = board.shape().pits_per_side();
    for side in Side::ALL {
        let owned = || board.shape().pits().filter(|&pit| board.owner(pit) == side);
        let open = owned().filter(|&pit| board.mark(pit) != Some(Mark::Closed)).count();
        if owned().count() < all {
            let rival_count = 2 * all - open;
            told.push(about!(
                names,
                side,
                "next-round-owned",
                count = open,
                rival_count = rival_count
            ));
        } else if open < owned().count() {
            told.push(about!(names, side, "next-round-closed", open = open, all = all));
        }
    }
    if let Turn::Open(starter) = turn {
        told.push(about!(names, starter, "next-round-starter"));
    }
    (!told.is_empty()).then(|| sentences(told))
}

fn leftovers(names: &Names, board: &Board, events: &[Event], outcome: Outcome) -> Vec<String> {
    let collected = Side::ALL.map(|side| {
        let (mut count, mut all_own) = (0, true);
        for &event in events {
            match event {
                Event::Collect { from, count: more, to } if to == side => {
                    count += more;
                    all_own &= matches!(from, Place::Pit(pit) if board.owner(pit) == side);
                }
                _ => {}
            }
        }
        (count, all_own)
    });
    let mut told = Vec::new();
    if let [(count @ 1.., true), (rival_count @ 1.., true)] = collected {
        told.push(about!(
            names,
            Side::South,
            "leftovers-each",
            count = count,
            rival_count = rival_count
        ));
    } else {
        for (side, (count, all_own)) in Side::ALL.into_iter().zip(collected) {
            if count > 0 {
                let id = if all_own { "leftovers-own" } else { "leftovers-taken" };
                told.push(about!(names, side, id, count = count));
            }
        }
    }
    let left: u8 = Side::ALL.into_iter().flat_map(|side| board.half(side)).sum();
    if left > 0
        && (board.shape().has_ends()
            || matches!(outcome.ending, Ending::RowEmpty(_) | Ending::Majority))
    {
        told.push(t!("leftovers-nobody", game = names.game.name(), count = left));
    }
    told
}
