//! A record can have several readings. The one that plays the most moves is chosen, and among
//! those the one that gives the recorded result.

use mancala_rules::{Ending, Family, Game, Side};

use super::dialect::kiba::{self, Arrows};
use super::draft::Draft;
use super::fault::{Problem, Problems};
use super::recognise;
use super::replay::Replay;
use crate::marks::{ATSYRAU, ended_in_atsyrau};
use crate::spelling::half_points;
use crate::text::excerpt;
use crate::verdict::{points, stated_result};
use crate::{Conclusion, Reason, Record, Remark, Verdict};

/// How the end of a reading compares with the recorded result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    OtherWinner,
    Unknown,
    SameWinner,
    SameStores,
}

/// The legal part of a draft, if its game and start make sense, and what is wrong with it.
pub(super) fn read(draft: &Draft<'_>) -> (Option<Record>, Problems) {
    let mut problems = draft.problems.clone();
    let best = match (draft.layout.second_game, recognise::starts(draft)) {
        (Some(at), _) => Err((at, Problem::SideBySide)),
        (None, Err(problem)) => Err((draft.begins.unwrap_or(0), problem)),
        (None, Ok(starts)) => Ok(best_game(draft, starts)),
    };
    let best = match best {
        Ok(best) => best,
        Err((at, problem)) => {
            problems.stop(at, problem);
            return (None, problems);
        }
    };
    let fit = fit(draft, &best);
    let Replay { game, notes, mut problems, marked_winner, .. } = best;
    if let Some(outcome) = game.outcome().filter(|_| fit == Fit::OtherWinner) {
        let mut tags = ["Result", "winner"].into_iter().filter_map(|name| draft.tags.get(name));
        // Without such a tag, the result was given by the mark on the last move.
        let written = tags.find(|&text| text != "*").map_or_else(|| kiba::WIN.into(), excerpt);
        problems
            .note(draft.end(), Problem::Result { written, played: points(outcome.winner).into() });
    }
    let mut record = Record { game, tags: draft.tags.clone(), notes };
    if ended_in_atsyrau(&record.game) {
        record.notes.pop_if(|note| matches!(&note.1, Remark::Comment(text) if text == ATSYRAU));
    }
    record.tag_resignation();
    if marked_winner.is_some() && record.conclusion().is_none() {
        record.conclude(Conclusion::new(Verdict::new(marked_winner), Reason::Unstated));
    }
    (Some(record), problems)
}

/// The best reading from any of these starts, of which there is at least one.
fn best_game<'d, 'a>(draft: &'d Draft<'a>, starts: Vec<Game>) -> Replay<'d, 'a> {
    let mut readings = starts.into_iter().map(|start| match start.rules().family() {
        Family::Bao if kiba::is_used(draft) => best_arrows(draft, start),
        _ => best_rules(draft, &start),
    });
    let mut best = readings.next().expect("there is a start");
    while !best.whole
        && let Some(other) = readings.next()
    {
        best = better(draft, best, other);
    }
    best
}

/// People play on through a repetition in Oware, and sites differ on when one ends the game.
fn best_rules<'d, 'a>(draft: &'d Draft<'a>, start: &Game) -> Replay<'d, 'a> {
    let usual = Replay::run(draft, start.clone(), None);
    if usual.game.outcome().is_none_or(|end| end.ending != Ending::Repetition) {
        return usual;
    }
    let others = recognise::playing_on(draft, start).map(|game| Replay::run(draft, game, None));
    others.fold(usual, |best, other| better(draft, best, other))
}

/// KIBA's arrows can be read in two ways. If both fit equally well, a fault says so.
fn best_arrows<'d, 'a>(draft: &'d Draft<'a>, start: Game) -> Replay<'d, 'a> {
    let mut usual = Replay::run(draft, start.clone(), Some(Arrows::Kichwa));
    let other = Replay::run(draft, start, Some(Arrows::Sowing));
    if usual.whole && rank(draft, &usual) == rank(draft, &other) && usual.game != other.game {
        usual.problems.note(draft.begins.unwrap_or(0), Problem::Arrows);
    }
    better(draft, usual, other)
}

fn better<'d, 'a>(
    draft: &Draft<'_>,
    first: Replay<'d, 'a>,
    second: Replay<'d, 'a>,
) -> Replay<'d, 'a> {
    if rank(draft, &second) > rank(draft, &first) { second } else { first }
}

fn rank(draft: &Draft<'_>, replay: &Replay<'_, '_>) -> (usize, Fit) {
    (replay.game.plies().len(), fit(draft, replay))
}

fn fit(draft: &Draft<'_>, replay: &Replay<'_, '_>) -> Fit {
    let recorded: Option<Option<Side>> =
        stated_result(&draft.tags).map(Verdict::winner).or(replay.marked_winner.map(Some));
    let stores = replay.game.position().stores().map(|store| 2 * u32::from(store));
    match recorded.zip(replay.game.outcome()).filter(|_| replay.whole) {
        None => Fit::Unknown,
        Some((winner, outcome)) if winner != outcome.winner => Fit::OtherWinner,
        Some(_) if draft.tags.get("Result").and_then(half_points) == Some(stores) => {
            Fit::SameStores
        }
        Some(_) => Fit::SameWinner,
    }
}
