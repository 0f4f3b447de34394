//! A game with all its variations and comments: its record's notes, and then the player's edits.

use mancala_records::{Change, Edit, Note, Reader, Remark, Save, Variation};
use mancala_rules::Game;

/// The position before the first move.
pub(crate) const ROOT: usize = 0;

/// How deep variations nest in a save's notes.
const DEEPEST_STORED: usize = 16;

/// A move, and what is said of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(crate) token: String,
    pub(crate) parent: usize,
    /// The moves that can follow. The first goes on with the line, and the others are variations.
    pub(crate) children: Vec<usize>,
    deleted: Vec<usize>,
    pub(crate) glyphs: Vec<String>,
    /// The comments that open a variation, before its first move.
    pub(crate) lead: Vec<String>,
    pub(crate) comments: Vec<String>,
}

/// The moves of a game and of its variations. A node's id is its index.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// The root, and then each move of the game as it was played. Each is its parent's first child.
    main: Vec<usize>,
}

fn add_once(texts: &mut Vec<String>, text: &str) {
    if !text.is_empty() && texts.iter().all(|own| own != text) {
        texts.push(text.to_owned());
    }
}

/// Turns the variations that lie deepest in a record's notes into edits. A save is JSON, and what
/// nests as deep as a record may could not be read back.
pub(crate) fn flatten_notes(save: &mut Save) {
    let mut notes = std::mem::take(&mut save.notes);
    let mut edits = Vec::new();
    if !notes.is_empty() {
        lift_deep_notes(&save.sheet().moves, 0, &mut notes, 0, &mut edits);
    }
    save.notes = notes;
    save.add_edits(&edits);
}

/// `notes` are those of the variation that follows the first `start` moves of `line`.
fn lift_deep_notes(
    line: &[String],
    start: usize,
    notes: &mut Vec<Note>,
    depth: usize,
    edits: &mut Vec<Edit>,
) {
    notes.retain_mut(|Note(after, remark)| {
        let end = start + *after;
        let Remark::Variation(variation) = remark else { return true };
        if end == 0 {
            return true;
        }
        if depth < DEEPEST_STORED {
            if !variation.notes.is_empty() {
                let own = [&line[..end - 1], &variation.moves].concat();
                lift_deep_notes(&own, end - 1, &mut variation.notes, depth + 1, edits);
            }
            return true;
        }
        let text = serde_json::to_string(&[Note(end, remark.clone())]).expect("it is plain data");
        // The times keep them in order, before any edit of the player's.
        edits.push(Edit::new(edits.len() as u64, Change::Notes, &line[..end], text));
        false
    });
}

impl Tree {
    #[inline(never)]
    pub(crate) fn of(save: &Save) -> Tree {
        let mut tree = Tree { nodes: vec![Node::default()], main: Vec::new() };
        let moves = &save.sheet().moves;
        tree.graft(ROOT, moves, &save.notes, false);
        save.edits().iter().for_each(|edit| tree.apply(edit));
        // No edit can remove a move that was played, or put another before it.
        tree.main = tree.add(ROOT, moves);
        for step in 1..tree.main.len() {
            tree.promote(tree.main[step]);
        }
        tree
    }

    pub(crate) fn node(&self, id: usize) -> &Node {
        &self.nodes[id]
    }

    pub(crate) fn main(&self) -> &[usize] {
        &self.main
    }

    fn child(&self, parent: usize, token: &str) -> Option<usize> {
        self.nodes[parent].children.iter().copied().find(|&id| self.nodes[id].token == token)
    }

    /// Where these moves lead.
    pub(crate) fn find(&self, line: &[String]) -> Option<usize> {
        line.iter().try_fold(ROOT, |id, token| self.child(id, token))
    }

    /// The moves that lead to a node; `None` if there is no such node.
    pub(crate) fn path(&self, mut id: usize) -> Option<Vec<String>> {
        let mut path = Vec::new();
        while id != ROOT {
            path.push(self.nodes.get(id)?.token.clone());
            id = self.nodes[id].parent;
        }
        path.reverse();
        Some(path)
    }

    /// These moves, and those that go on with their line.
    pub(crate) fn continued(&self, line: &[String]) -> Vec<String> {
        let first_child = |&id: &usize| self.nodes[id].children.first().copied();
        let rest = std::iter::successors(self.find(line), first_child).skip(1);
        line.iter().cloned().chain(rest.map(|id| self.nodes[id].token.clone())).collect()
    }

    /// The moves after the main line's position with this number, other than the one played.
    pub(crate) fn alternatives(&self, position: usize) -> &[usize] {
        let was_played = position + 1 < self.main.len();
        &self.nodes[self.main[position]].children[usize::from(was_played)..]
    }

    /// How many moves of `line` lead to its last move that could be promoted over another
    /// variation.
    pub(crate) fn promotable(&self, line: &[String]) -> Option<usize> {
        let (mut parent, mut found) = (ROOT, None);
        for (position, token) in line.iter().enumerate() {
            let id = self.child(parent, token)?;
            let rivals = if self.main.get(position) == Some(&parent) {
                self.alternatives(position)
            } else {
                &self.nodes[parent].children
            };
            if rivals.iter().skip(1).any(|&rival| rival == id) {
                found = Some(position + 1);
            }
            parent = id;
        }
        found
    }

    /// Adds any of these moves that are missing. Returns `from`, and then the node of each.
    fn add(&mut self, from: usize, moves: &[String]) -> Vec<usize> {
        let (mut ids, mut parent) = (vec![from], from);
        for token in moves {
            parent = self.child(parent, token).unwrap_or_else(|| {
                let id = self.nodes.len();
                self.nodes.push(Node { token: token.clone(), parent, ..Node::default() });
                self.nodes[parent].children.push(id);
                id
            });
            ids.push(parent);
        }
        ids
    }

    fn graft(&mut self, from: usize, moves: &[String], notes: &[Note], is_variation: bool) {
        let ids = self.add(from, moves);
        for Note(after, remark) in notes {
            let is_lead = is_variation && *after == 0 && !moves.is_empty();
            let node = &mut self.nodes[ids[(*after + usize::from(is_lead)).min(moves.len())]];
            match remark {
                Remark::Comment(text) if is_lead => add_once(&mut node.lead, text),
                Remark::Comment(text) => add_once(&mut node.comments, text),
                Remark::Glyph(glyph) => add_once(&mut node.glyphs, glyph),
                Remark::Variation(line) => {
                    let parent = node.parent;
                    self.graft(parent, &line.moves, &line.notes, true);
                }
                _ => {}
            }
        }
    }

    fn promote(&mut self, id: usize) {
        let parent = self.nodes[id].parent;
        let rivals = &mut self.nodes[parent].children;
        if let Some(place) = rivals.iter().position(|&rival| rival == id) {
            rivals[..=place].rotate_right(1);
        }
    }

    fn delete(&mut self, id: usize) {
        let parent = self.nodes[id].parent;
        self.nodes[parent].children.retain(|&child| child != id);
        self.nodes[parent].deleted.push(id);
    }

    /// Brings back the last move of `line` as it was deleted, unless it has been played again.
    fn restore(&mut self, line: &[String]) -> Option<()> {
        let (token, before) = line.split_last()?;
        let parent = self.find(before).filter(|&parent| self.child(parent, token).is_none())?;
        let id = *self.nodes[parent].deleted.iter().rfind(|&&id| self.nodes[id].token == *token)?;
        self.nodes[parent].children.push(id);
        Some(())
    }

    /// The last move of `line`, which is added if need be.
    fn reach(&mut self, line: &[String]) -> &mut Node {
        let id = self.add(ROOT, line)[line.len()];
        &mut self.nodes[id]
    }

    fn apply(&mut self, Edit { change, line, text, .. }: &Edit) {
        let line: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
        match (change, self.find(&line)) {
            (Change::Add, None) => {
                self.add(ROOT, &line);
            }
            (Change::Delete, Some(id)) if id != ROOT => self.delete(id),
            (Change::Restore, None) => {
                self.restore(&line);
            }
            (Change::Promote, Some(id)) => self.promote(id),
            (Change::Comment, _) => add_once(&mut self.reach(&line).comments, text),
            (Change::Uncomment, Some(id)) => {
                self.nodes[id].lead.retain(|own| own != text);
                self.nodes[id].comments.retain(|own| own != text);
            }
            (Change::Mark, _) => {
                let glyphs = &mut self.reach(&line).glyphs;
                glyphs.clear();
                add_once(glyphs, text);
            }
            (Change::Notes, _) => {
                let notes: Vec<Note> = serde_json::from_str(text).unwrap_or_default();
                self.graft(ROOT, &line, &notes, false);
            }
            _ => {}
        }
    }

    /// Whether a record can hold it all, and be read again.
    pub(crate) fn fits_a_record(&self) -> bool {
        let end = self.main[self.main.len() - 1];
        let mut moves = 0;
        let mut notes = 0;
        let mut due = vec![(ROOT, 0)];
        while let Some((id, depth)) = due.pop() {
            let Node { children, glyphs, lead, comments, .. } = &self.nodes[id];
            // What follows the game's last move is a variation too, which repeats that move.
            let depth = depth + usize::from(id == end && !children.is_empty());
            if depth > Reader::MAX_DEPTH {
                return false;
            }
            moves += 1;
            notes += glyphs.len() + lead.len() + comments.len() + children.len();
            // The first child goes on with the line, and each other opens a variation.
            for (place, &child) in children.iter().enumerate() {
                due.push((child, if place == 0 { depth } else { depth + 1 }));
            }
        }
        moves <= Game::MAX_MOVES && notes <= Reader::MAX_NOTES
    }

    /// The main line with its notes, as a record has them. A variation is an alternative to a move,
    /// so in a game without moves the first variation is written as the main line.
    pub(crate) fn written(&self) -> Variation {
        let mut written = Variation::default();
        self.write_remarks(ROOT, &mut written);
        let end = self.main[self.main.len() - 1];
        self.write_sequel(ROOT, Some(end).filter(|&end| end != ROOT), 0, &mut written);
        if end != ROOT && !self.nodes[end].children.is_empty() {
            let mut sequel = Variation::default();
            sequel.moves.push(self.nodes[end].token.clone());
            self.write_sequel(end, None, 1, &mut sequel);
            written.notes.push(Note(written.moves.len(), Remark::Variation(sequel)));
        }
        written
    }

    fn write_remarks(&self, id: usize, line: &mut Variation) {
        let Node { glyphs, comments, .. } = &self.nodes[id];
        let glyphs = glyphs.iter().cloned().map(Remark::Glyph);
        let remarks = glyphs.chain(comments.iter().cloned().map(Remark::Comment));
        line.notes.extend(remarks.map(|remark| Note(line.moves.len(), remark)));
    }

    fn write_move(&self, id: usize, line: &mut Variation) {
        let lead = self.nodes[id].lead.iter().cloned().map(Remark::Comment);
        // Within a line, a comment before a move would be read as one on the move before.
        let after = if line.moves.is_empty() { 0 } else { line.moves.len() + 1 };
        line.notes.extend(lead.map(|remark| Note(after, remark)));
        line.moves.push(self.nodes[id].token.clone());
        self.write_remarks(id, line);
    }

    /// Writes what follows the node `from`, as far as `end` or else the end of its line.
    fn write_sequel(
        &self,
        mut from: usize,
        end: Option<usize>,
        depth: usize,
        line: &mut Variation,
    ) {
        while let Some((&next, others)) = self.nodes[from].children.split_first()
            && Some(from) != end
        {
            self.write_move(next, line);
            let others = if depth < Reader::MAX_DEPTH { others } else { &[] };
            for &other in others {
                let mut variation = Variation::default();
                self.write_move(other, &mut variation);
                self.write_sequel(other, None, depth + 1, &mut variation);
                line.notes.push(Note(line.moves.len(), Remark::Variation(variation)));
            }
            from = next;
        }
    }
}
