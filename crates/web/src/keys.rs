//! Single-key commands. The arrows and Enter belong to the board.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use mancala_app::desk::Desk;
use mancala_app::view::View;
use mancala_app::{App, Edit, Input, Panel};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

/// Each key, the message that describes it, and what it does.
pub(crate) const COMMANDS: &[(&str, &str, Input)] = &[
    ("b", "key-read-board", Input::ReadBoard),
    ("u", "key-undo", Input::Undo),
    ("y", "key-redo", Input::Redo),
    ("h", "key-hint", Input::Hint),
    ("a", "key-analyse", Input::Analyse),
    ("v", "key-review", Input::Review),
    ("f", "key-flip", Input::Flip),
    ("m", "key-moves", Input::Show(Some(Panel::Moves))),
    ("r", "rules", Input::Show(Some(Panel::Rules))),
    ("n", "key-new-game", Input::Show(Some(Panel::NewGame))),
    ("?", "key-keys", Input::Show(Some(Panel::Keys))),
];

/// Which keys are commands, given what is on the screen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Keymap {
    mode: Mode,
    shortcuts: bool,
}

#[derive(Clone, Copy, Default)]
enum Mode {
    /// A panel has the keyboard to itself.
    #[default]
    Panel,
    Board,
    Study,
    Editor,
    /// The editor, while a count is being given.
    Keypad,
}

impl Keymap {
    pub(crate) fn new(app: &App, view: &View) -> Keymap {
        let mode = match &view.desk {
            _ if app.panel().is_some() => Mode::Panel,
            None => Mode::Board,
            Some(Desk::Study(_)) => Mode::Study,
            Some(Desk::Editor(pad)) if pad.keys.is_empty() => Mode::Editor,
            Some(Desk::Editor(_)) => Mode::Keypad,
        };
        Keymap { mode, shortcuts: app.prefs().shortcuts }
    }

    /// The command that a key stands for, if any.
    pub(crate) fn command(self, event: &KeyboardEvent) -> Option<Input> {
        let key = event.key().to_ascii_lowercase();
        Some(match (self.mode, key.as_bytes()) {
            (Mode::Panel, _) => return None,
            _ if event.alt_key() => return None,
            (_, key) if event.ctrl_key() || event.meta_key() => match key {
                b"z" if event.shift_key() => Input::Redo,
                b"z" => Input::Undo,
                b"y" => Input::Redo,
                _ => return None,
            },
            (_, b"escape") => Input::Cancel,
            (Mode::Editor | Mode::Keypad, [digit @ b'0'..=b'9']) => {
                Input::Edit(Edit::Typed(digit - b'0'))
            }
            (Mode::Keypad, b"backspace") => Input::Edit(Edit::Erase),
            (Mode::Keypad, b" " | b",") => Input::Edit(Edit::Next),
            (Mode::Study, b"arrowleft") => Input::Undo,
            (Mode::Study, b"arrowright") => Input::Redo,
            _ => COMMANDS.iter().find(|command| self.shortcuts && command.0 == key)?.2.clone(),
        })
    }
}

/// Reports each key that the control with the focus has no use for. The app may hear of it only
/// once the event is over, so commands are kept from the browser here, by the keymap on `screen`.
pub(crate) fn listen(screen: Rc<Cell<Keymap>>, report: Callback<KeyboardEvent>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        // Autofill sends a plain `Event` under this name.
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !is_taken(key)) else {
            return;
        };
        if let Some(input) = screen.get().command(key) {
            key.prevent_default();
            // The space after a count can come before the keypad is drawn.
            if matches!(input, Input::Edit(Edit::Typed(_))) {
                screen.set(Keymap { mode: Mode::Keypad, ..screen.get() });
            }
        }
        report.emit(key.clone());
    })
}

fn is_taken(key: &KeyboardEvent) -> bool {
    let in_input = || document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
    key.default_prevented() || key.key().starts_with("Arrow") && in_input()
}
