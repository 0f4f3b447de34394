//! The engine's tasks, answered exactly. The general search runs alongside on a small share of
//! the time, and its answer stands wherever the solver has not finished.

use mancala_rules::{Game, Pit, Side};
use rand_core::RngCore;

use super::goal::{Goal, Horizon};
use super::order::Order;
use super::pits::Variant;
use super::{Narrowing, Settings, Solver, book, scout};
use crate::moves::random_for_move;
use crate::think::Purpose;
use crate::{Analysis, Answer, DataFile, Limit, Line, STONE};

/// Most positions are solved within so many steps, before the general search has begun.
const HEAD_START: u64 = 60;
/// After that the general search gets every other step for a while, and then one in so many.
const EVEN_SHARE_UNTIL: u64 = 300;
const LATER_SHARE: u64 = 8;
/// A request that runs for so many steps is meant to be solved, so the general search gets fewer still.
const LAST_SHARE_AFTER: u64 = 4_000;
const LAST_SHARE: u64 = 128;

/// A proved score is preferred to an estimate that is better by less than this.
const CLOSE: i32 = 2 * STONE;

/// Whether the solver knows the rules in force in this game.
pub(crate) fn serves(game: &Game) -> bool {
    Variant::in_force(game).is_some()
}

/// The files that the solver reads for this game.
pub(crate) fn files(game: &Game) -> Vec<&'static DataFile> {
    let Some(variant) = Variant::in_force(game) else { return Vec::new() };
    let network = scout::weights(variant).map(|weights| &weights.file);
    [network, book::file(variant), Some(Order::file(variant))].into_iter().flatten().collect()
}

/// A task for the solver.
pub(crate) struct Solve {
    game: Game,
    side: Side,
    variant: Variant,
    purpose: Purpose,
    limit: Limit,
    goals: Vec<Goal>,
    /// The general search's latest answer.
    estimate: Option<Answer>,
    steps: u64,
}

impl Solve {
    /// `None` if the solver does not serve the game, or if the limit is a depth, which it cannot
    /// keep to.
    pub(crate) fn new(game: &Game, purpose: Purpose, limit: Limit) -> Option<Solve> {
        let variant = Variant::in_force(game).filter(|_| limit.depth.is_none())?;
        let mut game = game.clone();
        let turn = game.turn()?;
        let horizon = match purpose {
            Purpose::Play { .. } => Horizon::Here,
            Purpose::Analyse => Horizon::Move,
            Purpose::Ponder => Horizon::Turn,
        };
        let (side, goals) = (turn.mover(), Goal::all(&mut game, horizon));
        Some(Solve { game, side, variant, purpose, limit, goals, estimate: None, steps: 0 })
    }

    /// A solver for this task's rules.
    pub(crate) fn new_solver(&self, Settings { bytes, with_book, threads }: Settings) -> Solver {
        Solver::with_threads(self.variant, bytes, with_book, threads)
    }

    fn nodes(&self) -> u64 {
        self.goals.iter().map(|goal| goal.narrowing.nodes).sum()
    }

    fn token(&self, side: Side, pit: usize) -> String {
        self.game.rules().shape().name(Pit::new(side, pit))
    }

    /// The line through a goal whose value is certain, for as long as best play is known.
    fn line(&self, goal: &Goal, solver: &Solver) -> Line {
        let (mut moves, mut mover, mut pits) =
            (goal.moves.clone(), goal.mover, goal.narrowing.pits);
        let mut next = match self.purpose {
            Purpose::Play { seed } if moves.is_empty() => {
                let mut random = random_for_move(&self.game, seed);
                solver.moves_reaching(&goal.narrowing).max_by_key(|_| random.next_u32())
            }
            _ => solver.best_move(pits).filter(|_| !goal.swappable),
        };
        while let Some(pit) = next {
            moves.push(self.token(mover, pit));
            let sown = self.variant.sow(pits, pit);
            pits = sown.pits;
            mover = if sown.again { mover } else { !mover };
            next = solver.best_move(pits);
        }
        Line { moves, score: goal.bounds(self.side).0 * STONE, proved: true }
    }

    /// The proved line for the best of some goals, or else the bounds on its score.
    fn best_of<'a>(
        &self,
        goals: impl Iterator<Item = &'a Goal> + Clone,
        solver: &Solver,
    ) -> Result<Line, (i32, i32)> {
        let surest = goals.clone().max_by_key(|goal| goal.bounds(self.side).0);
        let surest = surest.expect("a goal lies behind each move");
        let lower = surest.bounds(self.side).0;
        match goals.map(|goal| goal.bounds(self.side).1).fold(lower, i32::max) {
            upper if upper == lower => Ok(self.line(surest, solver)),
            upper => Err((lower * STONE, upper * STONE)),
        }
    }

    /// Each move's proved line, or else its estimate, kept within the bounds that are proved.
    fn analysis(&self, estimates: Analysis, done: bool, solver: &Solver) -> Answer {
        let improve = |line: Line| {
            let behind = self.goals.iter().filter(|goal| goal.moves[0] == line.token());
            let best = self.best_of(behind, solver);
            best.unwrap_or_else(|(least, most)| Line {
                score: line.score.clamp(least, most),
                ..line
            })
        };
        let mut lines: Vec<_> = estimates.lines.into_iter().map(improve).collect();
        lines.sort_by_key(|line| (-line.score, !line.proved));
        let longest = lines.iter().map(|line| line.moves.len()).fold(0, usize::max);
        let depth = estimates.depth.max(longest.try_into().unwrap_or(u8::MAX));
        let nodes = estimates.nodes.saturating_add(self.nodes().try_into().unwrap_or(u32::MAX));
        Answer::Analysis(Analysis { lines, depth, nodes, done, ..Analysis::default() })
    }

    /// The general search's move, unless the solver is sure of one that comes close to its
    /// score, or that wins.
    fn settle_for(&self, mut line: Line, solver: &Solver) -> Line {
        let (least, most) = match self.best_of(self.goals.iter(), solver) {
            Ok(proved) => return proved,
            Err(bounds) => bounds,
        };
        let root = self.goals.first().filter(|goal| goal.moves.is_empty() && !line.proved);
        if let Some(Narrowing { pits, lower, pit: Some(surest), .. }) = root.map(|g| g.narrowing) {
            let chosen =
                pits.own.occupied().find(|&pit| self.token(self.side, pit) == line.token());
            let is_as_sure = |pit| pit == surest || solver.bounds_of_move(pits, pit).0 >= lower;
            if (least > 0 || least + CLOSE > line.score) && !chosen.is_some_and(is_as_sure) {
                line.moves = vec![self.token(self.side, surest)];
            }
        }
        Line { score: line.score.clamp(least, most), ..line }
    }

    /// What there is to say by now. It is final if `done`, which needs every goal exact or else
    /// an estimate.
    fn answer(&self, done: bool, solver: &Solver) -> Option<Answer> {
        let blank = |token| Line { moves: vec![token], score: 0, proved: false };
        match (self.purpose, self.estimate.clone()) {
            (_, Some(Answer::Analysis(estimates))) => Some(self.analysis(estimates, done, solver)),
            _ if !done => None,
            (_, Some(Answer::Move(line))) => Some(Answer::Move(self.settle_for(line, solver))),
            (Purpose::Play { .. }, _) => {
                self.best_of(self.goals.iter(), solver).ok().map(Answer::Move)
            }
            (Purpose::Analyse, _) => {
                let lines = self.game.legal().into_iter().map(blank).collect();
                Some(self.analysis(Analysis { lines, ..Analysis::default() }, done, solver))
            }
            (Purpose::Ponder, _) => Some(Answer::Idle),
        }
    }

    /// The last answer, in which the proved lines of an analysis are long enough to explain a move.
    fn final_answer(&self, solver: &mut Solver) -> Option<Answer> {
        let mut answer = self.answer(true, solver)?;
        if let Answer::Analysis(analysis) = &mut answer
            && self.goals.iter().all(|goal| !goal.swappable)
        {
            for line in analysis.lines.iter_mut().filter(|line| line.proved) {
                solver.lengthen(line, self.game.clone());
            }
        }
        Some(answer)
    }

    fn is_late(&self, elapsed: f64) -> bool {
        self.limit.ms.is_some_and(|ms| elapsed >= ms.into())
            || self.limit.nodes.is_some_and(|nodes| self.nodes() >= nodes.into())
    }

    fn is_general_search_due(&self) -> bool {
        let share = match self.steps {
            ..EVEN_SHARE_UNTIL => 2,
            EVEN_SHARE_UNTIL..LAST_SHARE_AFTER => LATER_SHARE,
            _ => LAST_SHARE,
        };
        self.purpose != Purpose::Ponder
            && self.steps > HEAD_START
            && self.steps.is_multiple_of(share)
    }

    /// Takes one short step, or has `general` take one of the same task by the general search.
    pub(crate) fn work(
        &mut self,
        solver: &mut Solver,
        elapsed: f64,
        general: impl FnOnce() -> Option<Answer>,
    ) -> Option<Answer> {
        self.steps += 1;
        solver.switch_to(self.variant);
        self.goals.iter_mut().for_each(|goal| goal.narrowing.look_up(&solver.known));
        let late = self.is_late(elapsed);
        if self.purpose == Purpose::Ponder && (late || solver.build(u64::MAX)) {
            return late.then_some(Answer::Idle);
        }
        let estimated = self.estimate.as_ref().is_some_and(Answer::is_final);
        // Moves near the store are the likeliest to be good, so they come first.
        let open = self.goals.iter().rposition(|goal| !goal.narrowing.is_exact());
        let Some(open) = open.filter(|_| !(late && estimated)) else {
            return self.final_answer(solver);
        };
        if late || (!estimated && self.is_general_search_due()) {
            self.estimate = Some(general()?);
            return self.answer(false, solver);
        }
        let goal = &mut self.goals[open].narrowing;
        solver.narrow(goal);
        if goal.is_exact() { self.answer(false, solver) } else { None }
    }
}
