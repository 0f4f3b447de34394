//! The engine's tasks, answered exactly. The general search runs alongside on a small share of
//! the time, and its answer stands wherever the solver has not finished.

use mancala_rules::{AnyPosition, Family, Game, Mark, Pit, Setting, Side, Start};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::pits::{Pits, Row, Variant};
use super::{Narrowing, Solver};
use crate::job::{Job, Memory};
use crate::score::seen_by;
use crate::{Analysis, Answer, Limit, Line, STONE};

/// Most positions are solved within so many steps, before the general search has begun.
const HEAD_START: u64 = 40;
/// After that it gets every other step for a while, and then one in so many.
const EVEN_SHARE_UNTIL: u64 = 200;
const LATER_SHARE: u64 = 8;

/// The most positions to think about on the opponent's time.
const MOST_PONDERED: usize = 64;

/// Whether the solver knows this game's rules: Kalah without relays or closed pits.
pub(crate) fn serves(game: &Game) -> bool {
    variant(game).is_some()
}

fn variant(game: &Game) -> Option<Variant> {
    let open = game.board().marked(Mark::Closed).next().is_none();
    (game.rules().family() == Family::Kalah && open).then(|| Variant::of(game.rules())).flatten()
}

/// Whether North may swap, now or once South's turn is over.
fn pie_is_uncut(game: &Game) -> bool {
    game.rules().is_on(Setting::Pie)
        && matches!(game.start(), Start::Opening { .. })
        && game.round() == 1
        && game.plies().iter().all(|ply| ply.mover() == Side::South)
}

/// A position being solved, and how its value counts for the side that chooses.
struct Goal {
    narrowing: Narrowing,
    /// The position's mover leads by so many stones in store.
    lead: i32,
    /// Whether that mover is the side that chooses.
    ours: bool,
    /// Whether the opponent may take either side of it.
    swappable: bool,
}

impl Goal {
    fn new(position: &AnyPosition, chooser: Side, swappable: bool) -> Goal {
        let (board, mover) = (position.board(), position.turn().map_or(chooser, |t| t.mover()));
        let pits = Pits { own: Row::new(board.half(mover)), other: Row::new(board.half(!mover)) };
        let [south, north] = board.stores().map(i32::from);
        let lead = seen_by(mover, south - north);
        // Whether the mover wins is the question that matters most, so it comes first.
        Goal { narrowing: Narrowing::new(pits, 1 - lead), lead, ours: mover == chooser, swappable }
    }

    /// The least and the most that the chooser can end ahead by.
    fn bounds(&self) -> (i32, i32) {
        let (lower, upper) = (self.lead + self.narrowing.lower, self.lead + self.narrowing.upper);
        match (self.swappable, self.ours) {
            (true, _) => (lower.min(-upper), upper.min(-lower).min(0)),
            (false, true) => (lower, upper),
            (false, false) => (-upper, -lower),
        }
    }
}

/// Plays each legal move, and each further one while `go_on` says so. Returns the moves of each
/// such line, with the position that it ends in.
fn lines(game: &mut Game, go_on: &impl Fn(&Game) -> bool) -> Vec<(Vec<String>, AnyPosition)> {
    let mut found = Vec::new();
    for token in game.legal() {
        game.play(&token).expect("the move is legal");
        let after = *game.plies().last().expect("it was just played").after();
        let further = after.turn().is_some() && found.len() < MOST_PONDERED && go_on(game);
        for (mut moves, end) in if further { lines(game, go_on) } else { vec![(vec![], after)] } {
            moves.insert(0, token.clone());
            found.push((moves, end));
        }
        game.undo();
    }
    found
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The seed chooses among moves that are known to be equally good.
    Play(u32),
    Analyse,
    Ponder,
}

/// A task for the solver.
pub(crate) struct Solve {
    game: Game,
    side: Side,
    variant: Variant,
    purpose: Purpose,
    limit: Limit,
    /// Each with the moves that lead to it. To play, the position itself is all that is needed.
    goals: Vec<(Vec<String>, Goal)>,
    general: Box<dyn Job>,
    /// The general search's latest analysis.
    estimate: Option<Analysis>,
    steps: u64,
    nodes: u64,
}

impl Solve {
    /// Each of these returns `general`, the same task for the general search, if the solver
    /// does not serve the game.
    pub(crate) fn play(game: Game, seed: u32, limit: Limit, general: Box<dyn Job>) -> Box<dyn Job> {
        Solve::boxed(game, Purpose::Play(seed), limit, general)
    }

    pub(crate) fn analyse(game: Game, limit: Limit, general: Box<dyn Job>) -> Box<dyn Job> {
        Solve::boxed(game, Purpose::Analyse, limit, general)
    }

    pub(crate) fn ponder(game: Game, limit: Limit, general: Box<dyn Job>) -> Box<dyn Job> {
        Solve::boxed(game, Purpose::Ponder, limit, general)
    }

    fn boxed(
        mut game: Game,
        purpose: Purpose,
        limit: Limit,
        general: Box<dyn Job>,
    ) -> Box<dyn Job> {
        // The solver always looks to the end, so it cannot keep to a depth.
        let (Some(variant), Some(turn), None) = (variant(&game), game.turn(), limit.depth) else {
            return general;
        };
        let (side, pie) = (turn.mover(), pie_is_uncut(&game));
        let swappable = pie && side == Side::South;
        let whole_turns = swappable || purpose == Purpose::Ponder;
        let ends = match purpose {
            Purpose::Play(_) if !pie => vec![(vec![], *game.position())],
            _ => lines(&mut game, &|game| whole_turns && game.turn() == Some(turn)),
        };
        let goal = |end: &AnyPosition| Goal::new(end, side, swappable && end.turn().is_some());
        let goals = ends.into_iter().map(|(moves, end)| (moves, goal(&end))).collect();
        let (estimate, steps, nodes) = (None, 0, 0);
        Box::new(Solve {
            game,
            side,
            variant,
            purpose,
            limit,
            goals,
            general,
            estimate,
            steps,
            nodes,
        })
    }

    fn token(&self, side: Side, pit: usize) -> String {
        self.game.rules().shape().name(Pit::new(side, pit))
    }

    /// A proved line: these moves, then best play for as long as it is known.
    fn line(&self, mut moves: Vec<String>, goal: &Goal, solver: &Solver) -> Line {
        let mut mover = if goal.ours { self.side } else { !self.side };
        let mut pits = goal.narrowing.pits;
        let mut next = match moves.is_empty() {
            true => self.choose(&goal.narrowing, solver),
            false => solver.best_move(pits).filter(|_| !goal.swappable),
        };
        while let Some(pit) = next.filter(|_| !pits.is_over()) {
            moves.push(self.token(mover, pit));
            let sown = self.variant.sow(pits, pit);
            (pits, mover) = (sown.pits, if sown.again { mover } else { !mover });
            next = solver.best_move(pits);
        }
        Line { moves, score: goal.bounds().0 * STONE, proved: true }
    }

    /// One of the moves that reach the lower bound.
    fn choose(&self, narrowing: &Narrowing, solver: &Solver) -> Option<usize> {
        let Purpose::Play(seed) = self.purpose else { return None };
        let plies = self.game.plies().len() as u64;
        let mut random = Pcg32::seed_from_u64(u64::from(seed) << 32 | plies);
        solver.moves_reaching(narrowing).max_by_key(|_| random.next_u32())
    }

    /// The goals that lie behind a move.
    fn behind(&self, token: &str) -> impl Iterator<Item = &(Vec<String>, Goal)> {
        self.goals.iter().filter(move |(moves, _)| moves.first().is_none_or(|first| first == token))
    }

    /// A move's proved line, or else its `estimate` within the bounds that are proved.
    fn improve(&self, estimate: Line, solver: &Solver) -> Line {
        let goals = || self.behind(estimate.token());
        let (moves, surest) = goals().max_by_key(|(_, goal)| goal.bounds().0).expect("it is legal");
        let lower = surest.bounds().0;
        let upper = goals().map(|(_, goal)| goal.bounds().1).fold(lower, i32::max);
        if lower == upper {
            return self.line(moves.clone(), surest, solver);
        }
        Line { score: estimate.score.clamp(lower * STONE, upper * STONE), ..estimate }
    }

    fn improve_all(&self, estimates: Vec<Line>, solver: &Solver) -> Vec<Line> {
        let mut lines: Vec<_> = estimates.into_iter().map(|e| self.improve(e, solver)).collect();
        lines.sort_by_key(|line| (-line.score, !line.proved));
        lines
    }

    fn analysis(&self, estimates: Vec<Line>, done: bool, solver: &Solver) -> Answer {
        let lines = self.improve_all(estimates, solver);
        let (depth, nodes) = self.estimate.as_ref().map_or((0, 0), |e| (e.depth, e.nodes));
        let longest = lines.iter().map(|line| line.moves.len()).fold(0, usize::max);
        let depth = depth.max(longest.try_into().unwrap_or(u8::MAX));
        let nodes = (self.nodes + u64::from(nodes)).try_into().unwrap_or(u32::MAX);
        Answer::Analysis(Analysis { lines, depth, nodes, done })
    }

    /// The answer once every goal is exact.
    fn conclude(&self, solver: &Solver) -> Answer {
        let blank = |token| Line { moves: vec![token], score: 0, proved: false };
        let mut blanks = self.game.legal().into_iter().map(blank);
        match self.purpose {
            Purpose::Play(_) if self.goals[0].0.is_empty() => {
                Answer::Move(self.improve(blanks.next().expect("there is a move"), solver))
            }
            Purpose::Play(_) => {
                Answer::Move(self.improve_all(blanks.collect(), solver).swap_remove(0))
            }
            Purpose::Analyse => self.analysis(blanks.collect(), true, solver),
            Purpose::Ponder => Answer::Idle,
        }
    }

    /// The general search's move, unless the solver has shown it to be worse than another, or
    /// has a win in hand.
    fn settle_for(&self, estimate: Line, solver: &Solver) -> Line {
        let mut line = self.improve(estimate, solver);
        let [(moves, goal)] = &self.goals[..] else { return line };
        let Narrowing { pits, lower, .. } = goal.narrowing;
        let chosen = pits.own.occupied().find(|&pit| self.token(self.side, pit) == line.token());
        if let (Some(chosen), Some(surest), []) = (chosen, goal.narrowing.pit, &moves[..]) {
            let (least, most) = solver.bounds_of_move(pits, chosen);
            let doubtful = most < lower || (least < lower && goal.bounds().0 > 0);
            if doubtful && chosen != surest && !line.proved {
                line.moves = vec![self.token(self.side, surest)];
            }
        }
        line
    }

    fn is_generals_turn(&self, elapsed: f64) -> bool {
        let share = if self.steps < EVEN_SHARE_UNTIL { 2 } else { LATER_SHARE };
        // The first step of all is the solver's, since the answer may be at hand.
        let late = self.limit.ms.is_some_and(|ms| elapsed >= ms.into())
            || self.limit.nodes.is_some_and(|nodes| self.nodes >= nodes.into());
        let wanted = self.purpose != Purpose::Ponder && self.steps > HEAD_START;
        (late && self.steps > 1) || (wanted && self.steps.is_multiple_of(share))
    }
}

impl Job for Solve {
    fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer> {
        self.steps += 1;
        if self.is_generals_turn(elapsed) {
            let answer = self.general.work(memory, elapsed)?;
            let solver = memory.solver.for_variant(self.variant);
            return Some(match answer {
                Answer::Move(line) => Answer::Move(self.settle_for(line, solver)),
                Answer::Analysis(estimate) => {
                    let Analysis { lines, done, .. } = self.estimate.insert(estimate).clone();
                    self.analysis(lines, done, solver)
                }
                other => other,
            });
        }
        let solver = memory.solver.for_variant(self.variant);
        if self.purpose == Purpose::Ponder && solver.build(u64::MAX) {
            return None;
        }
        self.goals.iter_mut().for_each(|(_, goal)| goal.narrowing.look_up(&solver.known));
        let mut open = self.goals.iter_mut().map(|(_, goal)| &mut goal.narrowing);
        let Some(goal) = open.rfind(|goal| !goal.is_exact()) else {
            return Some(self.conclude(solver));
        };
        let before = solver.proof.nodes;
        solver.narrow(goal);
        self.nodes += solver.proof.nodes - before;
        let news = self.estimate.as_ref().filter(|_| goal.is_exact())?;
        Some(self.analysis(news.lines.clone(), false, solver))
    }
}
