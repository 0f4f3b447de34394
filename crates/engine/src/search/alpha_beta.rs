//! Principal variation search. It keeps its own stack in place of recursion, so that it can stop
//! at any node and go on later as if it never had.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Game, Rules, Side};

use super::evaluator::Evaluator;
use super::frame::{Attempt, Child, Frame};
use super::table::{Bound, Entry, Table};
use super::table_line::table_line;
use super::{Search, Sight, Window, pruning};
use crate::endings::{Probe, Tables};
use crate::family::{MoveIndex, Node};
use crate::score::{INFINITE, LIKELY, Value, earlier, seen_by};
use crate::tuning::PLY;

pub(super) struct AlphaBeta<N> {
    rules: Rules,
    /// The [progress](Node::progress) of the game's position.
    progress: [u8; 2],
    evaluator: Evaluator,
    /// The repetition keys of the game's positions that could recur, sorted, then the frames'.
    path: Vec<u64>,
    /// How many of them are the game's.
    past: usize,
    frames: Vec<Frame>,
    children: Vec<Child<N>>,
    /// The best line from each height of the stack.
    lines: Vec<Vec<MoveIndex>>,
    /// South's value, once known.
    answer: Option<Value>,
    nodes: u64,
}

impl<N: Node> AlphaBeta<N> {
    pub(super) fn new(game: &Game, sight: Sight) -> AlphaBeta<N> {
        let (rules, evaluator) = (*game.rules(), Evaluator::new::<N>(game, sight));
        let past = game.repeatable().chain([game.position()]);
        let mut path: Vec<_> =
            past.map(|position| N::of(position, &rules).repetition_key()).collect();
        path.sort_unstable();
        AlphaBeta {
            rules,
            progress: N::of(game.position(), &rules).progress(),
            past: path.len(),
            path,
            evaluator,
            frames: Vec::new(),
            children: Vec::new(),
            lines: vec![Vec::new()],
            answer: None,
            nodes: 0,
        }
    }

    /// How many moves from the game's position the next frame would be.
    #[inline]
    fn ply(&self) -> i32 {
        self.frames.len() as i32 + 1
    }

    /// Begins on a node that is not over. Returns its mover's value if that needs no frame.
    #[inline]
    fn enter(&mut self, table: &Table, node: &N, depth: i32, window: Window) -> Option<Value> {
        let (side, progress, key) = (node.mover(), node.progress(), self.evaluator.key(node));
        let since = self.repeatable_since(progress);
        let repetition_key = node.repetition_key();
        if let Some(score) = self.repetition(node, repetition_key, since) {
            return Some(Value::estimate(seen_by(side, score)));
        }
        if depth <= PLY && !window.is_open() && self.evaluator.sight.oversight == 0 {
            return Some(self.last_move(node, window.beta));
        }

        let entry = table.get(key, depth);
        if let Some(entry) = entry.filter(|_| !window.is_open()) {
            // An older proof knew nothing of the positions that the game has been through since.
            let is_stale =
                || since == 0 && entry.age != table.age() && node.repetition_limit().is_some();
            let value = entry.value(self.ply());
            let is_usable =
                if value.is_certain() { !is_stale() } else { i32::from(entry.depth) >= depth };
            if is_usable && entry.bound.decides(value.score, window) {
                return Some(value);
            }
        }

        let first = self.children.len();
        let ranked = !self.expand(node, entry.map(|entry| entry.best.into()));
        if ranked {
            self.rank(first, side, self.ply() + 1);
        }
        self.path.push(repetition_key);
        self.frames.push(Frame {
            key,
            side,
            progress,
            depth,
            asked: window,
            window,
            first,
            waiting: first..self.children.len(),
            ranked,
            attempt: Attempt::Full,
            best: Value::proved(-INFINITE),
            best_index: 0,
            since,
            earliest_repeated: usize::MAX,
        });
        if self.lines.len() == self.frames.len() {
            self.lines.push(Vec::new());
        }
        None
    }

    /// Where on the path the positions begin that a child of the top frame could repeat, given its
    /// progress.
    #[inline]
    fn repeatable_since(&self, progress: [u8; 2]) -> usize {
        match self.frames.last() {
            Some(parent) if parent.progress == progress => parent.since,
            None if self.progress == progress => 0,
            _ => self.path.len(),
        }
    }

    /// South's score, if coming to this node ends the game by repetition.
    #[inline]
    fn repetition(&mut self, node: &N, key: u64, since: usize) -> Option<i32> {
        let limit = usize::from(node.repetition_limit()?);
        // A game can go thousands of moves without a capture, so its part is not scanned.
        let past = if since == 0 { &self.path[..self.past] } else { &[] };
        let first = past.partition_point(|&earlier| earlier < key);
        let in_game = (first..past.len()).take_while(|&at| past[at] == key);
        let frames = since.max(self.past)..self.path.len();
        let at = frames.rev().filter(|&at| self.path[at] == key).chain(in_game).nth(limit - 2)?;
        if let Some(parent) = self.frames.last_mut() {
            parent.earliest_repeated = parent.earliest_repeated.min(at);
        }
        Some(node.result_by_repetition().clamp(-LIKELY, LIKELY))
    }

    /// The mover's value of a node whose children are all leaves. Such nodes are the most
    /// common, and are cheaper to search than to look up.
    #[inline]
    fn last_move(&mut self, node: &N, beta: i32) -> Value {
        let (side, ply) = (node.mover(), self.ply() + 1);
        let mut best = Value::proved(-INFINITE);
        node.for_each_child(|child| {
            self.nodes += 1;
            let cuts = best.include(self.evaluator.evaluate(child, side, ply), beta);
            if cuts { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        best
    }

    /// Stacks a node's children. If the `favourite` is among them, evaluates it, puts it first
    /// and returns true.
    #[inline]
    fn expand(&mut self, node: &N, favourite: Option<MoveIndex>) -> bool {
        let (first, mut index) = (self.children.len(), 0);
        node.for_each_child(|child| {
            self.children.push(Child { node: *child, static_eval: Value::estimate(0), index });
            index += 1;
            ControlFlow::Continue(())
        });
        self.nodes += u64::from(index);
        if self.evaluator.sight.oversight > 0 {
            for at in (first..self.children.len()).rev() {
                if self.children.len() > first + 1
                    && self.evaluator.overlooks(&self.children[at].node)
                {
                    self.children.remove(at);
                }
            }
        }
        let (ply, children) = (self.ply() + 1, &mut self.children[first..]);
        let Some(at) = children.iter().position(|child| Some(child.index) == favourite) else {
            return false;
        };
        children.swap(0, at);
        children[0].static_eval = self.evaluator.evaluate(&children[0].node, node.mover(), ply);
        true
    }

    /// Evaluates the children from `first` on, and sorts them by what they seem worth to `side`.
    #[inline]
    fn rank(&mut self, first: usize, side: Side, ply: i32) {
        let children = &mut self.children[first..];
        for at in 0..children.len() {
            let static_eval = self.evaluator.evaluate(&children[at].node, side, ply);
            let (child, mut to) = (Child { static_eval, ..children[at] }, at);
            while to > 0 && children[to - 1].static_eval.score < static_eval.score {
                children[to] = children[to - 1];
                to -= 1;
            }
            children[to] = child;
        }
    }

    /// Searches the child in hand. Returns its value to the top frame if that needs no new frame.
    #[inline]
    fn descend(&mut self, table: &Table) -> Option<Value> {
        let height = self.frames.len();
        let frame = &mut self.frames[height - 1];
        let (side, at) = (frame.side, frame.waiting.start);
        if at > frame.first && !frame.ranked {
            frame.ranked = true;
            self.rank(at, side, self.ply());
        }
        let (frame, child) = (&mut self.frames[height - 1], self.children[at]);
        let mut depth =
            frame.depth - PLY + pruning::extension(&N::PROFILE, frame.waiting.end - frame.first);
        self.lines[height].clear();
        if child.static_eval.proved || depth <= 0 {
            frame.attempt = Attempt::Full;
            return Some(child.static_eval);
        }
        let (static_eval, closed) = (child.static_eval.score, Window::above(frame.window.alpha));
        let window = if frame.attempt == Attempt::Full { frame.window } else { closed };
        if frame.attempt == Attempt::Reduced {
            let (tried, deficit) = (at - frame.first, window.alpha - static_eval);
            match pruning::reduction(&N::PROFILE, depth, tried, deficit) {
                0 => frame.attempt = Attempt::Scout,
                reduction => depth -= reduction,
            }
        }
        if !window.is_open() && pruning::is_futile(&N::PROFILE, static_eval, depth, window) {
            return Some(child.static_eval);
        }
        if child.node.mover() == side {
            self.enter(table, &child.node, depth, window)
        } else {
            self.enter(table, &child.node, depth, -window).map(|value| -value)
        }
    }

    /// Takes the value of the child in hand into the top frame. A child that has done well is left
    /// in hand, for a more thorough attempt.
    #[inline]
    fn absorb(&mut self, value: Value) {
        let height = self.frames.len();
        let frame = &mut self.frames[height - 1];
        let improves = value.score > frame.window.alpha;
        let is_inside = improves && value.score < frame.window.beta;
        let retry = match frame.attempt {
            Attempt::Reduced if improves => Some(Attempt::Scout),
            Attempt::Scout if is_inside => Some(Attempt::Full),
            _ => None,
        };
        if let Some(attempt) = retry {
            frame.attempt = attempt;
            return;
        }
        frame.attempt = Attempt::Reduced;
        let index = self.children[frame.waiting.start].index;
        if improves || frame.waiting.start == frame.first {
            frame.best_index = index;
        }
        let cuts = frame.best.include(value, frame.window.beta);
        frame.waiting.start = if cuts { frame.waiting.end } else { frame.waiting.start + 1 };
        if is_inside {
            frame.window.alpha = value.score;
            self.lines.swap(height - 1, height);
            self.lines[height - 1].insert(0, index);
        }
    }

    /// Closes the top frame, and returns South's value of it.
    #[inline]
    fn leave(&mut self, table: &mut Table) -> Value {
        let frame = self.frames.pop().expect("a frame is open");
        self.path.pop();
        self.children.truncate(frame.first);
        // A score that depends on repeating a position above this one is wrong on any other path.
        let bound =
            if frame.earliest_repeated < self.path.len() { Bound::None } else { frame.bound() };
        let entry = Entry {
            key: frame.key,
            score: earlier(frame.best.score, -self.ply()) as i16,
            age: table.age(),
            depth: if frame.best.proved { Entry::PROVED } else { frame.depth as i16 },
            best: frame.best_index.try_into().unwrap_or(0),
            bound,
        };
        table.put(entry, frame.depth);
        if let Some(parent) = self.frames.last_mut() {
            parent.earliest_repeated = parent.earliest_repeated.min(frame.earliest_repeated);
        }
        seen_by(frame.side, frame.best)
    }
}

impl<N: Node> Search for AlphaBeta<N> {
    fn begin(&mut self, table: &Table, position: &AnyPosition, moves: u8, window: Window) {
        let node = N::of(position, &self.rules);
        let static_eval = self.evaluator.evaluate(&node, Side::South, 1);
        let depth = i32::from(moves - 1) * PLY;
        self.nodes += 1;
        self.lines[0].clear();
        self.answer = if static_eval.proved || depth == 0 {
            self.lines[0] = table_line(&self.evaluator, node);
            Some(static_eval)
        } else {
            let side = node.mover();
            self.enter(table, &node, depth, seen_by(side, window)).map(|value| seen_by(side, value))
        };
    }

    fn consult(&mut self, tables: &Tables, game: &Game) {
        self.evaluator.endings = Some(Probe::new::<N>(tables, game));
    }

    fn resume(&mut self, table: &mut Table, until: u64) -> Option<Value> {
        while let Some(frame) = self.frames.last() {
            if frame.waiting.is_empty() {
                let value = self.leave(table);
                match self.frames.last() {
                    Some(parent) => self.absorb(seen_by(parent.side, value)),
                    None => self.answer = Some(value),
                }
            } else if self.nodes >= until {
                return None;
            } else if let Some(value) = self.descend(table) {
                self.absorb(value);
            }
        }
        self.answer
    }

    fn line(&self) -> &[MoveIndex] {
        &self.lines[0]
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
