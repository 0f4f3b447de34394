//! Setting up a position, most often by copying another board a pit at a time.

mod mandarins;
mod show;

use mancala_records::Link;
use mancala_rules::family::Omweso;
use mancala_rules::{Board, Diagram, Game, Mark, Pit, Place, Rules, Side, Start, StoreUse, Turn};
use serde::{Deserialize, Serialize};

use crate::activity::Activity;
use crate::context::Context;
use crate::input::{EditorInput, TableInput};
use crate::t;
use crate::table::Table;
use crate::text::sentences;
use crate::view::View;
use crate::words::{self, Announcement, Names, Who};

/// The position editor.
#[derive(Debug)]
pub(crate) struct Editor {
    board: Board,
    rules_name: Option<String>,
    /// The last position that could be played from.
    table: Table,
    /// Why the board is not that position.
    fault: Option<String>,
    /// The board that it was opened on.
    first_board: Board,
    opening: Board,
    near: Side,
    selected: Option<Place>,
    /// The digits given for the selected place so far, as a number.
    entry: u8,
    /// How many more digits the keypad waits for before the last.
    longer: u8,
    /// The digits give what the selected store's owner owes, and not what it holds.
    owing: bool,
    history: Vec<(Board, Option<Place>)>,
}

/// What a reload keeps of the editor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EditorBookmark {
    /// A link to the opening, with the rules' name and the nearer side.
    rules: String,
    board: Diagram,
}

/// A board that waits for no set-up and hides no secret choice.
fn playable(mut board: Board, rules: &Rules, near: Side) -> Board {
    if board.turn() == Some(Turn::Blind) {
        board.set_turn(Some(Turn::Both));
    }
    for side in Side::ALL {
        if rules.game().store_use() == StoreUse::SetUp && board.stores()[side] > 0 {
            board.set_turn(Some(Turn::Open(near)));
            board.set_count(Place::Store(side), 0);
            for (pit, count) in board.shape().half(side).zip(Omweso::LAYOUTS[0].1) {
                board.set_count(Place::Pit(pit), count);
            }
        }
    }
    board
}

impl Editor {
    /// Begins from the position of `game`, the same way up, or if that is over from the opening.
    pub(crate) fn open(game: &Game, rules_name: Option<String>, near: Side) -> Editor {
        let rules = *game.rules();
        let opening = Game::opening(rules);
        let names = Names::seen_from(rules.game(), near, [Who::You, Who::Opponent]);
        let from = if game.turn().is_some() { game } else { &opening };
        let board = playable(from.board(), &rules, near);
        let mut editor = Editor {
            board,
            first_board: board,
            opening: playable(opening.board(), &rules, near),
            table: Table::new(opening, names),
            rules_name,
            fault: None,
            near,
            selected: None,
            entry: 0,
            longer: 0,
            owing: false,
            history: Vec::new(),
        };
        editor.check();
        editor
    }

    #[inline(never)]
    pub(crate) fn reopen(bookmark: &EditorBookmark) -> Option<Editor> {
        let link: Link = bookmark.rules.parse().ok()?;
        let mut editor = Editor::open(&link.game, link.name, link.side);
        editor.board = bookmark.board.board(editor.board.shape()).ok()?;
        editor.check();
        Some(editor)
    }

    /// Whether it holds a board that would have to be keyed in again.
    pub(crate) fn is_keyed_in(&self) -> bool {
        self.board != self.first_board && self.board != self.opening && self.board.total() > 0
    }

    pub(crate) fn bookmark(&self) -> EditorBookmark {
        let mut link = Link::new(Game::opening(self.rules()));
        link.name = self.rules_name.clone();
        link.side = self.near;
        EditorBookmark { rules: link.to_string(), board: Diagram::from(&self.board) }
    }

    /// Changes the game. Counts that have been given stay if it is played on the same board.
    pub(crate) fn switch(&mut self, rules: Rules, rules_name: Option<String>) {
        let mut next = Editor::open(&Game::opening(rules), rules_name, self.near);
        let board_of = |it: &Editor| (it.rules().family(), it.board.shape(), it.has_stores());
        if board_of(self) == board_of(&next) && self.board != self.opening {
            next.change(self.board);
        }
        *self = next;
    }

    fn rules(&self) -> Rules {
        *self.table.game().rules()
    }

    fn check(&mut self) {
        let game = Game::new(self.rules(), Start::Board(self.board));
        self.fault = match game.and_then(|game| game.check_start().map(|()| game)) {
            Err(why) => Some(words::bad_position(&why)),
            Ok(game) if game.turn().is_none() || game.round() > 1 => {
                let verdict = Announcement::of(self.table.names(), &game, self.near);
                let why = verdict.and_then(|verdict| verdict.reasons.into_iter().next());
                Some(sentences([t!("editor-over")].into_iter().chain(why)))
            }
            Ok(game) => {
                self.table.jump(|old| *old = game);
                None
            }
        };
    }

    fn has_stores(&self) -> bool {
        matches!(self.rules().game().store_use(), StoreUse::Score | StoreUse::Reserve)
    }

    /// The places that have a count, going round from the nearer player's first pit.
    fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for side in [self.near, !self.near] {
            places.extend(self.board.shape().half(side).map(Place::Pit));
            places.extend(self.has_stores().then_some(Place::Store(side)));
        }
        places
    }

    fn after(&self, place: Place) -> Option<Place> {
        self.places().into_iter().skip_while(|&each| each != place).nth(1)
    }

    fn before(&self, place: Place) -> Option<Place> {
        self.places().into_iter().take_while(|&each| each != place).last()
    }

    fn select(&mut self, place: Option<Place>, cx: &mut Context) {
        self.selected = place;
        self.entry = 0;
        self.longer = 0;
        self.owing = false;
        cx.say(match place {
            Some(place) => self.question(place),
            None => sentences([self.total("editor-total"), self.status()]),
        });
    }

    fn change(&mut self, board: Board) {
        self.history.push((std::mem::replace(&mut self.board, board), self.selected));
        self.check();
    }

    /// Adds a digit to the count of the selected place. False if that makes it too large.
    fn enter(&mut self, place: Place, digit: u8, cx: &mut Context) -> bool {
        let longer = self.entry.checked_mul(10).and_then(|tens| tens.checked_add(digit));
        match longer {
            Some(count) => self.set_entry(place, count),
            None => cx.remark(t!("editor-too-many", limit = u8::MAX)),
        }
        longer.is_some()
    }

    fn erase(&mut self, place: Place, cx: &mut Context) {
        match self.debt_being_given().unwrap_or(self.board.count(place)) {
            0 => self.select(self.before(place).or(Some(place)), cx),
            count => {
                self.set_entry(place, count / 10);
                cx.say(self.label(place));
            }
        }
    }

    fn set_entry(&mut self, place: Place, count: u8) {
        let (mut board, under_way) = (self.board, self.entry > 0);
        self.entry = count;
        match place {
            Place::Store(side) if self.owing => mandarins::set_owed(&mut board, side, count),
            _ => board.set_count(place, count),
        }
        self.change(board);
        // A count is undone whole.
        if under_way {
            self.history.pop();
        }
    }

    /// The mark that this game can put on a pit, as a message. In Nam-nam it is the owner.
    fn mark_for(&self, pit: Pit) -> Option<(&'static str, Option<Mark>)> {
        if self.rules().pits_change_owner() {
            return Some(("editor-owner", None));
        }
        let mark = self.rules().possible_mark(pit)?;
        let label = match mark {
            Mark::Closed => "editor-closed",
            Mark::Tuzdyk => "editor-tuzdyk",
            Mark::House => "editor-house",
            Mark::Blocked => "editor-blocked",
            _ => return None,
        };
        Some((label, Some(mark)))
    }

    fn toggle_mark(&mut self, pit: Pit, cx: &mut Context) {
        let Some((_, mark)) = self.mark_for(pit) else { return };
        let mut board = self.board;
        let mark = match mark {
            Some(mark) => Some(mark).filter(|&mark| board.mark(pit) != Some(mark)),
            None => {
                board.set_owner(pit, !board.owner(pit));
                None
            }
        };
        board.set_mark(pit, mark);
        let emptied = matches!(mark, Some(Mark::Closed | Mark::Tuzdyk));
        if emptied {
            board.set_count(Place::Pit(pit), 0);
        }
        self.change(board);
        cx.say(self.label(Place::Pit(pit)));
        if emptied {
            self.select(self.after(Place::Pit(pit)), cx);
        }
    }

    #[inline(never)]
    pub(crate) fn take(&mut self, edit: EditorInput, cx: &mut Context) {
        let first = Place::Pit(Pit::new(self.near, 0));
        match (edit, self.selected) {
            (EditorInput::Digit(digit), Some(place)) => {
                let fits = self.enter(place, digit, cx);
                match self.longer.checked_sub(1) {
                    _ if !fits => {
                        self.entry = 0;
                        self.longer = 0;
                    }
                    Some(longer) => self.longer = longer,
                    None => self.take(EditorInput::Next, cx),
                }
            }
            (EditorInput::Longer, Some(_)) => {
                self.entry = 0;
                self.longer = (self.longer + 1) % 3;
            }
            (EditorInput::Typed(digit), place) => {
                let place = *self.selected.insert(place.unwrap_or(first));
                self.enter(place, digit, cx);
            }
            (EditorInput::Erase, Some(place)) => self.erase(place, cx),
            (EditorInput::Next, Some(place)) => {
                cx.say(self.label(place));
                self.select(self.after(place), cx);
            }
            (EditorInput::Mark, Some(place)) if self.mandarin_key(place).is_some() => {
                self.press_mandarin_key(place, cx);
            }
            (EditorInput::Mark, Some(Place::Pit(pit))) => self.toggle_mark(pit, cx),
            (EditorInput::Turn, _) => {
                let mut board = self.board;
                let at_once = self.opening.turn() == Some(Turn::Both);
                board.set_turn(Some(match board.turn() {
                    Some(Turn::Open(side)) if side == self.near => Turn::Open(!side),
                    Some(Turn::Open(_)) if at_once => Turn::Both,
                    _ => Turn::Open(self.near),
                }));
                self.change(board);
                cx.say(self.turn());
            }
            (EditorInput::Clear, _) if self.board.total() == 0 => {
                self.change(self.opening);
                self.select(None, cx);
            }
            (EditorInput::Clear, _) => {
                let mut board = Board::empty(self.board.shape());
                board.set_turn(Some(Turn::Open(self.near)));
                self.change(board);
                self.select(Some(first), cx);
            }
            // The rest need a place that is being filled.
            (
                EditorInput::Digit(_)
                | EditorInput::Longer
                | EditorInput::Next
                | EditorInput::Erase
                | EditorInput::Mark,
                _,
            ) => {}
        }
    }
}

impl Activity for Editor {
    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Press(Place::Store(_)) if !self.has_stores() => {}
            TableInput::Press(place) => self.select(Some(place), cx),
            TableInput::Cancel if self.selected.is_some() => self.select(None, cx),
            TableInput::Undo => {
                let Some((board, selected)) = self.history.pop() else { return };
                self.board = board;
                self.check();
                self.select(selected, cx);
            }
            // It has no moves, and asks nothing of the engine.
            TableInput::Cancel
            | TableInput::Consider(_)
            | TableInput::Rest(_)
            | TableInput::Move(_)
            | TableInput::Redo
            | TableInput::GoTo(_)
            | TableInput::Hint
            | TableInput::Reply(_)
            | TableInput::EngineFailed
            | TableInput::Retry => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        self.show(cx)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn link(&self) -> Link {
        let mut link = Link::new(self.table.game().clone());
        link.name.clone_from(&self.rules_name);
        link
    }
}
