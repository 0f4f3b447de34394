//! How the editor appears.

use std::rc::Rc;

use mancala_rules::{Place, Side, Turn};

use super::Editor;
use crate::context::Context;
use crate::input::{EditorInput, StackInput, TableInput};
use crate::view::coach::{Coach, Keypad};
use crate::view::{Action, View};
use crate::{new_game, t, words};

impl Editor {
    pub(super) fn show(&self, cx: &Context) -> View {
        let names = self.table.names();
        let turn = self.board.turn();
        let mut scene = self.table.scene(self.near, false, cx);
        scene.board = self.board;
        scene.selected = self.selected;
        for spot in &mut scene.spots {
            spot.label = self.label(Place::Pit(spot.pit));
            spot.enabled = true;
        }
        scene.turn = "both";
        for side in Side::ALL {
            let seat = &mut scene.plates[side];
            seat.store_label = words::store_label(names, &self.board, side);
            seat.active = turn != Some(Turn::Open(!side));
            seat.store_enabled = self.has_stores();
            if turn == Some(Turn::Open(side)) {
                scene.turn = side.name();
            }
        }
        let clear = t!(if self.board.total() == 0 { "editor-reset" } else { "editor-clear" });
        View {
            title: new_game::title(&self.rules(), self.rules_name.as_deref()),
            subtitle: self.total("editor-title"),
            scene: Rc::new(scene),
            // A board that is half keyed in is bound to be wrong.
            status: self.selected.map_or_else(|| self.status(), |place| self.question(place)),
            actions: vec![
                Action::new(clear, EditorInput::Clear),
                Action::new(self.turn(), EditorInput::Turn),
                Action::primary(t!("editor-advise"), StackInput::Analyse),
            ],
            card: None,
            moves: Rc::default(),
            can_undo: !self.history.is_empty(),
            can_redo: false,
            countdown: None,
            coach: Some(Coach::Editor(self.keypad())),
        }
    }

    pub(super) fn label(&self, place: Place) -> String {
        match place {
            Place::Pit(pit) => words::pit_label(self.table.names(), &self.board, pit),
            Place::Store(side) | Place::Hand(side) => {
                words::store_label(self.table.names(), &self.board, side)
            }
        }
    }

    pub(super) fn question(&self, place: Place) -> String {
        let count = || t!("editor-selected", label = self.label(place));
        self.mandarin_question(place).unwrap_or_else(count)
    }

    /// A message about the pieces on the board, and how many a game has.
    pub(super) fn total(&self, id: &str) -> String {
        let (found, count) = (self.board.total(), self.opening.total());
        t!(id, game = self.rules().game().name(), found = found, count = count)
    }

    pub(super) fn turn(&self) -> String {
        t!(match self.board.turn() {
            Some(Turn::Open(side)) if side == self.near => "editor-your-turn",
            Some(Turn::Open(_)) => "editor-their-turn",
            _ => "editor-both-turn",
        })
    }

    pub(super) fn status(&self) -> String {
        let (count, usual) = (self.board.total(), self.opening.total());
        self.fault.clone().unwrap_or_else(|| match count == usual {
            true if self.history.is_empty() => t!("editor-begin"),
            true => t!("editor-ready"),
            false => t!("editor-unusual-total", count = count, usual = usual),
        })
    }

    fn keypad(&self) -> Keypad {
        let Some(place) = self.selected else { return Keypad { keys: Vec::new() } };
        let key = |label, edit| Action::new(label, edit);
        let mut keys: Vec<Action> =
            (0..10).map(|it| key(it.to_string(), EditorInput::Digit(it))).collect();
        let longer = t!(if self.longer > 1 { "editor-hundreds" } else { "editor-tens" });
        keys.push(Action { primary: self.longer > 0, ..key(longer, EditorInput::Longer) });
        keys.push(key(t!("editor-skip"), EditorInput::Next));
        if let Place::Pit(pit) = place {
            keys.extend(self.mark_for(pit).map(|(label, _)| key(t!(label), EditorInput::Mark)));
        }
        keys.extend(self.mandarin_key(place));
        keys.push(Action::primary(t!("editor-done"), TableInput::Cancel));
        Keypad { keys }
    }
}
