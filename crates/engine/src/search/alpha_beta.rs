//! Principal variation search. It keeps its own stack in place of recursion, so that it can stop
//! at any node and go on later as if it never had.

use std::hash::{Hash, Hasher};

use mancala_rules::{AnyPosition, Game, Side};

use super::frame::{Attempt, Child, Frame};
use super::table::{Bound, Entry, Table};
use super::{Search, Window};
use crate::node::Node;
use crate::score::{INFINITE, LIKELY, Value, earlier, seen_by};

pub(super) struct AlphaBeta<N> {
    /// Keeps apart the table's entries for different rules.
    salt: u64,
    /// The keys of the game's positions that could recur, then those of the frames.
    path: Vec<u64>,
    game_stores: [u8; 2],
    frames: Vec<Frame>,
    children: Vec<Child<N>>,
    /// The best line from each height of the stack.
    lines: Vec<Vec<u8>>,
    /// South's value, once known.
    answer: Option<Value>,
    nodes: u64,
}

/// FNV-1a, over single bytes so that it is the same on every platform.
struct Salt(u64);

impl Hasher for Salt {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl<N: Node> AlphaBeta<N> {
    pub(super) fn new(game: &Game) -> AlphaBeta<N> {
        let mut salt = Salt(0xCBF2_9CE4_8422_2325);
        game.rules().game().name().hash(&mut salt);
        game.rules().changes().for_each(|(setting, value)| (setting.name(), value).hash(&mut salt));
        let salt = salt.finish();
        let past = game.repeatable().chain([game.position()]);
        AlphaBeta {
            salt,
            path: past.map(|position| N::of(position).key() ^ salt).collect(),
            game_stores: game.position().stores(),
            frames: Vec::new(),
            children: Vec::new(),
            lines: vec![Vec::new(); usize::from(u8::MAX) + 2],
            answer: None,
            nodes: 0,
        }
    }

    /// A node's value to `side` without search, so many moves from the game's position.
    #[inline]
    fn glance(&self, node: &N, side: Side, ply: i32) -> Value {
        match node.result() {
            Some(score) => Value::proved(earlier(seen_by(side, score), ply)),
            None => Value::estimate(seen_by(side, node.estimate())),
        }
    }

    /// Begins on a node that is not over. Returns its mover's value if that needs no frame.
    #[inline]
    fn enter(&mut self, table: &Table, node: &N, depth: i32, window: Window) -> Option<Value> {
        let (side, stores, key) = (node.mover(), node.stores(), node.key() ^ self.salt);
        let ply = self.frames.len() as i32 + 1;
        let (parent_stores, since) = (self.frames.last())
            .map_or((self.game_stores, 0), |parent| (parent.stores, parent.since));
        let since = if stores == parent_stores { since } else { self.path.len() };
        if let Some(score) = self.repetition(node, key, since) {
            return Some(Value::estimate(seen_by(side, score)));
        }

        let entry = table.get(key);
        if let Some(entry) = entry.filter(|_| !window.is_open()) {
            let value = Value { score: earlier(entry.score.into(), ply), proved: entry.proved };
            let decides = match entry.bound {
                Bound::None => false,
                Bound::Lower => value.score >= window.beta,
                Bound::Upper => value.score <= window.alpha,
                Bound::Exact => true,
            };
            // An older proof knew nothing of the positions that the game has been through since.
            let stale =
                || since == 0 && entry.age != table.age() && node.repetition_limit().is_some();
            let holds = if value.is_certain() { !stale() } else { i32::from(entry.depth) >= depth };
            if decides && holds {
                return Some(value);
            }
        }

        let first = self.children.len();
        self.expand(node, entry.map(|entry| entry.best));
        self.path.push(key);
        self.frames.push(Frame {
            key,
            side,
            stores,
            depth,
            asked: window,
            window,
            first,
            waiting: first..self.children.len(),
            attempt: Attempt::Full,
            best: Value::proved(-INFINITE),
            best_place: 0,
            since,
            leans_on: usize::MAX,
        });
        None
    }

    /// South's score, if coming to this node ends the game by repetition.
    #[inline]
    fn repetition(&mut self, node: &N, key: u64, since: usize) -> Option<i32> {
        let limit = usize::from(node.repetition_limit()?);
        let mut earlier = (since..self.path.len()).rev().filter(|&at| self.path[at] == key);
        let at = earlier.nth(limit - 2)?;
        if let Some(parent) = self.frames.last_mut() {
            parent.leans_on = parent.leans_on.min(at);
        }
        Some(node.result_by_repetition().clamp(-LIKELY, LIKELY))
    }

    /// Stacks a node's children, the most promising first.
    #[inline]
    fn expand(&mut self, node: &N, favourite: Option<u8>) {
        let (first, side, ply) = (self.children.len(), node.mover(), self.frames.len() as i32 + 2);
        node.for_each_child(|child| {
            let place = (self.children.len() - first) as u8;
            let glance = self.glance(child, side, ply);
            let promise = if favourite == Some(place) { INFINITE } else { glance.score };
            self.children.push(Child { node: *child, glance, promise, place });
        });
        self.nodes += (self.children.len() - first) as u64;
        self.children[first..].sort_by_key(|child| -child.promise);
    }

    /// Searches the child in hand. Returns its value to the top frame if that needs no new frame.
    #[inline]
    fn descend(&mut self, table: &Table) -> Option<Value> {
        let height = self.frames.len();
        let frame = &self.frames[height - 1];
        let child = self.children[frame.waiting.start];
        let (depth, window) = match frame.attempt {
            Attempt::Reduced(by) => (frame.depth - 1 - by, Window::above(frame.window.alpha)),
            Attempt::Scout => (frame.depth - 1, Window::above(frame.window.alpha)),
            Attempt::Full => (frame.depth - 1, frame.window),
        };
        self.lines[height].clear();
        if child.glance.proved || depth <= 0 {
            return Some(child.glance);
        }
        if child.node.mover() == frame.side {
            self.enter(table, &child.node, depth, window)
        } else {
            self.enter(table, &child.node, depth, -window).map(|value| -value)
        }
    }

    /// Takes the value of the child in hand into the top frame.
    #[inline]
    fn absorb(&mut self, value: Value) {
        let height = self.frames.len();
        let frame = &mut self.frames[height - 1];
        let improves = value.score > frame.window.alpha;
        let cuts = value.score >= frame.window.beta;
        match frame.attempt {
            Attempt::Reduced(_) if improves => return frame.attempt = Attempt::Scout,
            Attempt::Scout if improves && !cuts => return frame.attempt = Attempt::Full,
            _ => {}
        }
        let place = self.children[frame.waiting.start].place;
        if improves || frame.waiting.start == frame.first {
            frame.best_place = place;
        }
        frame.best.score = frame.best.score.max(value.score);
        frame.best.proved = value.proved && (cuts || frame.best.proved);
        frame.waiting.start = if cuts { frame.waiting.end } else { frame.waiting.start + 1 };
        let late = frame.waiting.start - frame.first >= 3 && frame.depth >= 4;
        frame.attempt = if late { Attempt::Reduced(1) } else { Attempt::Scout };
        if improves && !cuts {
            frame.window.alpha = value.score;
            self.lines.swap(height - 1, height);
            self.lines[height - 1].insert(0, place);
        }
    }

    /// Closes the top frame, and returns South's value of it.
    #[inline]
    fn leave(&mut self, table: &mut Table) -> Value {
        let frame = self.frames.pop().expect("a frame is open");
        self.path.pop();
        self.children.truncate(frame.first);
        let ply = self.frames.len() as i32 + 1;
        // A score that rests on the way here would be wrong for those who come another way.
        let bound = if frame.leans_on < self.path.len() { Bound::None } else { frame.bound() };
        table.put(Entry {
            key: frame.key,
            score: earlier(frame.best.score, -ply) as i16,
            age: table.age(),
            depth: frame.depth as u8,
            best: frame.best_place,
            bound,
            proved: frame.best.proved,
        });
        if let Some(parent) = self.frames.last_mut() {
            parent.leans_on = parent.leans_on.min(frame.leans_on);
        }
        seen_by(frame.side, frame.best)
    }
}

impl<N: Node> Search for AlphaBeta<N> {
    fn begin(&mut self, table: &Table, position: &AnyPosition, depth: i32, window: Window) {
        let node = N::of(position);
        let glance = self.glance(&node, Side::South, 1);
        self.nodes += 1;
        self.lines[0].clear();
        self.answer = if glance.proved || depth <= 0 {
            Some(glance)
        } else {
            let side = node.mover();
            self.enter(table, &node, depth, seen_by(side, window)).map(|value| seen_by(side, value))
        };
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

    fn line(&self) -> &[u8] {
        &self.lines[0]
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
