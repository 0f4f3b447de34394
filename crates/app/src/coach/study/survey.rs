//! Having a whole game analysed within a fixed time, and picking out its key moves.

use std::rc::Rc;

use mancala_engine::review::{Mistake, PlainLoss, Review, Scale};
use mancala_engine::{Answer, Limit, Reply, Task};
use mancala_rules::{Scoresheet, Side};

use super::Subject;
use super::runs::Runs;
use super::workers::{Worker, Workers};
use crate::context::Context;
use crate::families::GameData;
use crate::view::coach::Point;

/// The time for a game that is solved quickly, and for any other. Both leave room within the
/// promised 10 and 30 seconds for a slow device to start the engine and to draw. Two workers
/// spend it twice as fast.
const SHORT_BUDGET_MS: u32 = 7_500;
const LONG_BUDGET_MS: u32 = 20_000;
/// A short game is not worth the whole budget.
const MOST_MS_A_POSITION: u32 = 500;
/// But even the shortest must leave the engine time to set up its tables.
const LEAST_MS: u32 = 5_000;
/// How often the findings are brought up to date in the course of a long review.
const UPDATES: usize = 40;
/// The least time between two drawings of them. Drawing takes a core from a worker.
const DRAWING_GAP_MS: u64 = 1_000;
/// How many suspect moves are looked at again, in the last quarter of the time.
const SECOND_LOOKS: usize = 6;
/// How many moves of each kind are picked out.
const FEW: usize = 3;
/// A request that took this much longer than it was given was held up by a sleeping device.
const LONGEST_DELAY_MS: u32 = 1_000;

#[derive(Debug)]
struct Asked {
    id: u32,
    worker: Worker,
    position: usize,
    at: u64,
    ms: u32,
}

/// A review in the making.
#[derive(Debug)]
pub(super) struct Survey {
    pub(super) review: Review,
    sheet: Scoresheet,
    scale: Scale,
    near: Side,
    /// For South and North, whether their mistakes are picked out. The computer's are not.
    pupils: [bool; 2],
    /// The positions of this pass that no worker has in hand.
    due: Runs,
    second_pass: bool,
    /// One at most for each worker.
    asked: Vec<Asked>,
    budget: u32,
    /// The milliseconds spent so far, by all workers together.
    spent: u32,
    /// When the findings were last drawn, if they have been.
    drawn_at: Option<u64>,
    /// How many positions the first pass has.
    positions: usize,
    /// In the order they were played.
    pub(super) key_moves: Vec<Mistake>,
    /// Only the mistakes that a beginner could have seen are picked out.
    pub(super) is_basic: bool,
    /// The indices of the best finds.
    pub(super) finds: Vec<usize>,
    /// How many of the mistakes have become puzzles.
    pub(super) puzzles: usize,
    /// The index of the key move that lost the game.
    pub(super) losing_move: Option<usize>,
    /// The game is not a match, whose rounds each have their own result.
    is_single: bool,
    pub(super) points: Rc<[Option<Point>]>,
}

/// Keeps the `count` candidates that rank highest, in their order. Each is a rank and an index.
fn keep_highest<T: Copy + Ord>(candidates: &mut Vec<(T, usize)>, count: usize) {
    while candidates.len() > count {
        let lowest = (0..candidates.len()).min_by_key(|&at| candidates[at]);
        candidates.remove(lowest.unwrap_or(0));
    }
}

impl Survey {
    pub(super) fn new(subject @ Subject { game, names, .. }: &Subject, is_basic: bool) -> Survey {
        let review = Review::new(game.clone());
        let due: Vec<usize> =
            (0..=game.plies().len()).filter(|&at| review.chooser(at).is_some()).collect();
        let is_quick = GameData::of(game.rules().game()).is_solved_quickly;
        let budget = if is_quick { SHORT_BUDGET_MS } else { LONG_BUDGET_MS };
        let mut survey = Survey {
            review,
            sheet: game.into(),
            scale: Scale::of(game),
            near: subject.near(),
            pupils: names.players.each_ref().map(|who| !who.is_computer()),
            budget: (MOST_MS_A_POSITION * due.len() as u32).clamp(LEAST_MS, budget),
            positions: due.len(),
            due: Runs::new(due),
            second_pass: false,
            asked: Vec::new(),
            spent: 0,
            drawn_at: None,
            key_moves: Vec::new(),
            is_basic,
            finds: Vec::new(),
            puzzles: 0,
            losing_move: None,
            is_single: game.round() == 1,
            points: Rc::from([]),
        };
        survey.update_findings();
        survey
    }

    /// How many positions of this pass are still without an answer.
    fn remaining(&self) -> usize {
        self.due.len() + self.asked.len()
    }

    pub(super) fn is_done(&self) -> bool {
        self.remaining() == 0
    }

    /// How far it has come, in hundredths.
    pub(super) fn progress(&self) -> usize {
        if self.second_pass {
            100 - 25 * self.remaining() / SECOND_LOOKS
        } else {
            75 - 75 * self.remaining() / self.positions.max(1)
        }
    }

    /// Gives a worker its next position, unless it has one. Each position gets an even part of the
    /// time that is left.
    pub(super) fn proceed(&mut self, worker: Worker, workers: &mut Workers, cx: &mut Context) {
        for dropped in self.asked.extract_if(.., |asked| !workers.is_running(asked.id)) {
            self.due.put_back(dropped.worker, dropped.position);
        }
        if self.asked.iter().any(|asked| asked.worker == worker) {
            return;
        }
        let remaining = self.remaining() as u32;
        let Some(position) = self.due.next(worker) else { return };
        let until = if self.second_pass { self.budget } else { self.budget * 3 / 4 };
        let ms = until.saturating_sub(self.spent) / remaining;
        let mut game = self.sheet.clone();
        game.moves.truncate(position);
        let id = workers.ask(worker, Task::Analyse { game, limit: Limit::ms(ms) }, cx);
        self.asked.push(Asked { id, worker, position, at: cx.now().steady, ms });
    }

    pub(super) fn awaits(&self, id: u32) -> bool {
        self.asked.iter().any(|asked| asked.id == id)
    }

    /// Takes in a reply. True if that completes the review.
    pub(super) fn hear(&mut self, reply: Reply, cx: &mut Context) -> bool {
        let index = self.asked.iter().position(|asked| asked.id == reply.id);
        let Some(index) = index.filter(|_| reply.answer.is_final()) else { return false };
        let Asked { position, at, ms, .. } = self.asked.remove(index);
        self.spent += cx.now().steady.saturating_sub(at).min((ms + LONGEST_DELAY_MS).into()) as u32;
        if let Answer::Analysis(analysis) = reply.answer {
            self.review.record(position, analysis);
        }
        // A second look that is shorter than the first would only blur it.
        let left = self.budget.saturating_sub(self.spent) as usize;
        if self.is_done() && !std::mem::replace(&mut self.second_pass, true) {
            let worthwhile = left * self.positions / (self.spent as usize + 1);
            self.due = Runs::new(self.suspects(SECOND_LOOKS.min(worthwhile)));
        }
        if self.second_pass || self.remaining().is_multiple_of(self.positions / UPDATES + 1) {
            self.update_findings();
            let now = cx.now().steady;
            if self.is_done() || self.drawn_at.is_none_or(|at| now >= at + DRAWING_GAP_MS) {
                self.drawn_at = Some(now);
                cx.set_needs_drawing(true);
            }
        }
        self.is_done()
    }

    fn is_pupils(&self, index: usize) -> bool {
        self.review.chooser(index).is_some_and(|side| self.pupils[side])
    }

    fn suspects(&self, count: usize) -> Vec<usize> {
        let doubts =
            self.pupils_moves().filter_map(|index| Some((self.review.doubt(index)?, index)));
        let mut suspects = doubts.filter(|&(doubt, _)| doubt > 0).collect();
        keep_highest(&mut suspects, count);
        suspects.into_iter().map(|(_, index)| index).collect()
    }

    /// The loser's worst mistake between the last time that they stood no worse and when they were
    /// clearly lost. Estimates can slide from a lead to a loss with no one move that changes the
    /// result, so that move may be only estimated. It is then not blamed if another of the loser's
    /// mistakes cost over twice as much.
    fn find_losing_move(&self) -> Option<usize> {
        let review = &self.review;
        let moves = self.sheet.moves.len();
        let has_lost = |&side: &Side| {
            review.worth(moves, side).is_some_and(|end| self.scale.standing(end) < 0)
        };
        let loser = Side::ALL.into_iter().find(has_lost)?;
        let was_level = |&at: &usize| {
            review.chooser(at) == Some(loser)
                && review.worth(at, loser).is_some_and(|it| it.score >= 0)
        };
        let since = (0..moves).rfind(was_level).unwrap_or(0);
        let mistakes = self.key_moves.iter().filter(|mistake| {
            mistake.mover == loser
                && mistake.index >= since
                && self.scale.standing(mistake.best) >= 0
        });
        let worst = mistakes.max_by_key(|it| (it.changed_result, it.weight))?;
        let dwarfs = |other: &Mistake| {
            let costs = other.stones.zip(worst.stones);
            other.mover == loser && costs.is_some_and(|(other, own)| other > 2 * own)
        };
        let is_certain = worst.changed_result && worst.is_proved();
        (is_certain || !self.key_moves.iter().any(dwarfs)).then_some(worst.index)
    }

    /// The key move that cost most stones, if there are several to choose from.
    pub(super) fn costliest(&self) -> Option<&Mistake> {
        let counted = self.key_moves.iter().filter(|it| it.stones.is_some());
        counted.max_by_key(|it| it.stones).filter(|_| self.key_moves.len() > 1 && !self.is_basic)
    }

    pub(super) fn set_basic(&mut self, is_basic: bool) {
        self.is_basic = is_basic;
        self.update_findings();
    }

    /// What a move visibly lost, if the review is a beginner's.
    pub(super) fn plain_loss(&self, index: usize) -> Option<PlainLoss> {
        if self.is_basic { self.review.plain_loss(index) } else { None }
    }

    /// The move with this index, if it was a mistake that the review speaks of.
    pub(super) fn mistake(&self, index: usize) -> Option<Mistake> {
        self.review.mistake(index).filter(|_| !self.is_basic || self.plain_loss(index).is_some())
    }

    fn pupils_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.sheet.moves.len()).filter(|&index| self.is_pupils(index))
    }

    /// The indices of the few moves of the pupils' that rank highest.
    fn pick<T: Copy + Ord>(&self, rank: impl Fn(usize) -> Option<T>) -> Vec<usize> {
        let mut ranked = self.pupils_moves().filter_map(|at| Some((rank(at)?, at))).collect();
        keep_highest(&mut ranked, FEW);
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    /// Keeps the mistakes that decided the game or cost the most.
    fn pick_gravest(&mut self) {
        self.key_moves = self.pupils_moves().filter_map(|it| self.review.mistake(it)).collect();
        self.losing_move = self.find_losing_move().filter(|_| self.is_done() && self.is_single);
        let [mut costly, mut decisive] = [Vec::new(), Vec::new()];
        for mistake in self.key_moves.iter().filter(|it| Some(it.index) != self.losing_move) {
            match mistake.stones {
                _ if mistake.changed_result => decisive.push((mistake.weight, mistake.index)),
                Some(stones) => costly.push((stones as i32, mistake.index)),
                None => costly.push((mistake.weight, mistake.index)),
            }
        }
        // However little it cost, the last change of result is where the game was decided.
        if let Some((rank, _)) = decisive.last_mut() {
            *rank = i32::MAX;
        }
        keep_highest(&mut costly, FEW);
        keep_highest(&mut decisive, FEW);
        costly.append(&mut decisive);
        costly.extend(self.losing_move.map(|index| (0, index)));
        self.key_moves.retain(|mistake| costly.iter().any(|kept| kept.1 == mistake.index));
    }

    /// Brings the key moves and the graph up to date.
    fn update_findings(&mut self) {
        if self.is_basic {
            let plainest = self.pick(|index| self.plain_loss(index)).into_iter();
            self.key_moves = plainest.filter_map(|index| self.review.mistake(index)).collect();
            self.losing_move = None;
        } else {
            self.pick_gravest();
        }
        self.finds = self.pick(|index| self.review.find(index));

        let review = &self.review;
        let moves = self.sheet.moves.len();
        let point = |position| {
            let worth = review.worth(position, self.near)?;
            let changed_result = self.key_move(position).map(|mistake| self.is_decisive(mistake));
            Some(Point { share: self.scale.share(worth), proved: worth.proved, changed_result })
        };
        self.points = (0..=moves).map(point).collect();
    }

    /// Whether a mistake is shown as one that changed the result.
    pub(super) fn is_decisive(&self, mistake: &Mistake) -> bool {
        mistake.changed_result
            && !matches!(self.plain_loss(mistake.index), Some(PlainLoss::Pieces(_)))
    }

    /// The mark of the move with this index, or nothing.
    pub(super) fn glyph(&self, index: usize) -> &'static str {
        match self.key_move(index) {
            Some(mistake) if self.is_decisive(mistake) => "??",
            Some(_) => "?",
            None if self.finds.contains(&index) => "!",
            None => "",
        }
    }

    pub(super) fn key_move(&self, index: usize) -> Option<&Mistake> {
        self.key_moves.iter().find(|mistake| mistake.index == index)
    }

    /// Where a touch on the graph leads: to a key move, if one is within a fingertip of it.
    pub(super) fn snap(&self, touched: usize) -> usize {
        let reach = self.points.len() / 25;
        let indices = self.key_moves.iter().map(|mistake| mistake.index);
        let nearest = indices.min_by_key(|index| index.abs_diff(touched));
        nearest.filter(|index| index.abs_diff(touched) <= reach).unwrap_or(touched)
    }
}
