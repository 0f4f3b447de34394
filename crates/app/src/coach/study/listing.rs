//! The tree of a study as a list: the game's moves, with comments and variations between them.

use std::rc::Rc;

use mancala_records::Reader;
use mancala_rules::Game;

use super::annotate::{is_clock, symbol};
use super::{Study, follow};
use crate::coach::advice::written;
use crate::contest::{ROOT, Tree};
use crate::line::rewind;
use crate::text::clean;
use crate::view::move_list::{Aside, MoveList, Piece, TurnNumber};

/// Writes variations, on a board that it plays them out on.
struct Lister<'a> {
    tree: &'a Tree,
    game: Game,
    current: usize,
    asides: Vec<Aside>,
}

fn glyphs(tree: &Tree, id: usize) -> String {
    tree.node(id).glyphs.iter().map(|glyph| clean(symbol(glyph))).collect()
}

fn comments(texts: &[String]) -> impl Iterator<Item = Piece> {
    texts.iter().filter(|text| !is_clock(text)).map(|text| Piece::Comment(clean(text)))
}

impl Lister<'_> {
    fn begin(&mut self, depth: usize, opens: bool) {
        self.asides.push(Aside { depth, opens, pieces: Vec::new() });
    }

    /// Writes what is said of a move of the game.
    fn remark(&mut self, id: usize, name: impl FnOnce() -> Option<String>) {
        let node = self.tree.node(id);
        let mut pieces: Vec<_> = comments(&node.lead).chain(comments(&node.comments)).collect();
        if !pieces.is_empty() {
            pieces.splice(..0, name().map(Piece::Name));
            self.asides.push(Aside { depth: 0, opens: false, pieces });
        }
    }

    /// Plays a move and writes it. False if it is not legal, as in a damaged save.
    fn play(&mut self, id: usize) -> bool {
        let node = self.tree.node(id);
        let index = self.game.plies().len();
        let Some(aside) = self.asides.last_mut() else { return false };
        if self.game.play(&node.token).is_err() {
            return false;
        }
        let mover = self.game.plies()[index].mover();
        let number = TurnNumber::at(&self.game, index);
        let opens = aside.pieces.is_empty() || TurnNumber::at(&self.game, index - 1) != number;
        let prefix = if opens { number.prefix(mover) } else { String::new() };
        let text = prefix + &written(&self.game, index) + &glyphs(self.tree, id);
        aside.pieces.extend(comments(&node.lead));
        aside.pieces.push(Piece::Move { node: id, text, current: id == self.current });
        aside.pieces.extend(comments(&node.comments));
        true
    }

    /// Writes the variation that begins with this move, and leaves the board as it was.
    fn variation(&mut self, first: usize, depth: usize) {
        let start = self.game.plies().len();
        self.begin(depth, true);
        let mut last = self.play(first).then_some(first);
        while let Some((&next, others)) =
            last.and_then(|id| self.tree.node(id).children.split_first())
        {
            last = self.play(next).then_some(next);
            if last.is_some() && !others.is_empty() && depth <= Reader::MAX_DEPTH {
                self.game.undo();
                others.iter().for_each(|&other| self.variation(other, depth + 1));
                self.game.play(&self.tree.node(next).token).expect("it was legal before");
                self.begin(depth, false);
            }
        }
        self.asides.pop_if(|aside| aside.pieces.is_empty());
        rewind(&mut self.game, start);
    }

    /// Writes the variations that leave the main line, which has these moves, at this position.
    fn alternatives(&mut self, main: &[String], position: usize) {
        for &first in self.tree.alternatives(position) {
            follow(&mut self.game, &main[..position]);
            self.variation(first, 1);
        }
    }
}

impl Study {
    /// The move with this index in the line on the board, with its turn's number: "4… c".
    pub(super) fn numbered_move(&self, index: usize) -> String {
        numbered_move(self.table.game(), index)
    }

    pub(super) fn list_moves(&mut self) {
        let game = &self.subject.game;
        let tree = &self.tree;
        let main = self.main_line();
        let mut list = MoveList::new(game, self.fork(), self.table.names());
        list.is_tree = true;
        list.is_aside = !self.is_on_main_line();
        let mut lister =
            Lister { tree, game: game.clone(), current: self.node(), asides: Vec::new() };
        lister.remark(ROOT, || None);
        list.preface = std::mem::take(&mut lister.asides);
        for line in &mut list.lines {
            for entry in line.turns.iter_mut().flatten() {
                let id = tree.main()[entry.ply];
                let index = entry.ply - 1;
                let own = glyphs(tree, id);
                let reviewed = self.survey.as_ref().map_or("", |survey| survey.glyph(index));
                entry.text += if own.is_empty() { reviewed } else { &own };
                lister.remark(id, || Some(numbered_move(game, index)));
                lister.alternatives(main, index);
            }
            line.asides = std::mem::take(&mut lister.asides);
        }
        lister.alternatives(main, main.len());
        list.lines.last_mut().map_or(&mut list.preface, |it| &mut it.asides).extend(lister.asides);
        self.moves = Rc::new(list);
    }
}

fn numbered_move(game: &Game, index: usize) -> String {
    TurnNumber::at(game, index).prefix(game.plies()[index].mover()) + &written(game, index)
}
