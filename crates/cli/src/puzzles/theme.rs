//! What a puzzle is about. A position without a theme is too plain, or too obscure, to be one.

use mancala_engine::Line;
use mancala_rules::{Choice, Event, Game, Mark, Side};

use super::solution::{Solution, Step};

/// How many moves of a line a player can be expected to see.
const SIGHT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    /// The first move blocks a pit.
    Takasia,
    /// The first move lifts the house.
    Safari,
    /// The house is captured.
    Nyumba,
    /// A tuzdyk is made.
    Tuzdyk,
    /// The game is won.
    Finish,
    /// The first move sows backwards.
    Reverse,
    /// Extra turns lead to a capture.
    Chain,
    /// A quiet move lets North capture, for a greater capture in return.
    Sacrifice,
    /// A quiet move leads to a capture.
    Trap,
    /// A greater capture is passed over, because it is punished or better is to come.
    Patience,
    /// One capture leads to another.
    Double,
    /// A capture from right round the board.
    Lap,
    /// A capture at the end of several relays.
    Relay,
    /// A quiet move, where every other loses stones.
    Defence,
}

impl Theme {
    /// The first theme that fits.
    pub(super) fn of(start: &Game, solution: &Solution) -> Option<Theme> {
        let steps = &solution.steps;
        let (first, last) = (steps.first()?, steps.last()?);
        let does = |test: &dyn Fn(&Event) -> bool| first.events.iter().any(test);
        let chooses =
            |it| does(&|event| matches!(*event, Event::Choose { choice, .. } if choice == it));
        let own = || steps.iter().filter(|step| step.side == Side::South);
        let own_events = || own().flat_map(|step| &step.events);

        let [won, lost] = Side::ALL.map(|side| captured(steps, side));
        let at_once = first.captured(Side::South);
        let (best, rivals) = solution.lines.split_first()?;
        let grab = |line: &Line| captured(&within_sight(start, line)[..1], Side::South);
        let greediest = rivals.iter().max_by_key(|line| grab(line))?;
        let greedy = grab(greediest);
        let loss = |line| captured(&within_sight(start, line), Side::North);
        let is_punished = |line| loss(line) >= loss(best) + 2;
        let relays = first.events.iter().filter(|e| matches!(e, Event::Relay { .. })).count();
        let shape = start.rules().shape();
        let ring = 2 * (shape.columns() + usize::from(shape.has_ends()));
        let laps = does(&|e| matches!(*e, Event::Lift { count, .. } if usize::from(count) >= ring));
        let (long, gains) = (own().count() > 1, won >= lost + 3);
        let takes_house = own_events().any(|event| {
            matches!(*event, Event::Capture { pit, .. } if start.board().mark(pit) == Some(Mark::House))
        });
        let themes = [
            (Theme::Takasia, does(&|event| matches!(event, Event::Blocked(Some(_))))),
            (Theme::Safari, chooses(Choice::Safari)),
            (Theme::Nyumba, takes_house && (long || relays > 0)),
            (
                Theme::Tuzdyk,
                (long || greedy > at_once) && own_events().any(|e| matches!(e, Event::Tuzdyk(_))),
            ),
            (Theme::Finish, last.wins() && (long || relays > 1)),
            (Theme::Reverse, chooses(Choice::Reverse)),
            (Theme::Chain, long && gains && steps[1].side == Side::South),
            (Theme::Sacrifice, long && at_once == 0 && lost > 1 && won > lost + 1),
            (Theme::Trap, long && at_once == 0 && gains),
            (
                Theme::Patience,
                greedy > 2 && greedy > at_once + 1 && (long || is_punished(greediest)),
            ),
            (Theme::Double, long && gains && at_once > 1),
            (Theme::Lap, laps && gains),
            (Theme::Relay, relays > 1 && gains),
            (Theme::Defence, !long && won == 0 && rivals.iter().all(is_punished)),
        ];
        themes.into_iter().find(|&(_, fits)| fits).map(|(theme, _)| theme)
    }

    /// Its name in a puzzle's line.
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

fn captured(steps: &[Step], side: Side) -> u32 {
    steps.iter().map(|step| step.captured(side)).sum()
}

/// The start of a line: as much of it as a player can be expected to see.
fn within_sight(start: &Game, line: &Line) -> Vec<Step> {
    let mut game = start.clone();
    line.moves.iter().take(SIGHT).map_while(|token| Step::play(&mut game, token)).collect()
}
