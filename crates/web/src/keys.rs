//! Single-key commands. The arrows and Enter belong to the board.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use mancala_app::input::{EditorInput, PageInput, StackInput, TableInput};
use mancala_app::view::Screen;
use mancala_app::view::coach::Coach;
use mancala_app::{Input, Panel};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

/// Each key, the message that describes it, and what it does.
pub(crate) const COMMANDS: &[(&str, &str, Input)] = &[
    ("b", "key-read-board", Input::Page(PageInput::ReadBoard)),
    ("u", "key-undo", Input::Table(TableInput::Undo)),
    ("y", "key-redo", Input::Table(TableInput::Redo)),
    ("h", "key-hint", Input::Table(TableInput::Hint)),
    ("a", "key-analyse", Input::Stack(StackInput::Analyse)),
    ("v", "key-review", Input::Stack(StackInput::Review)),
    ("f", "flip", Input::Stack(StackInput::Flip)),
    ("m", "key-moves", Input::Stack(StackInput::Show(Panel::Moves))),
    ("r", "rules", Input::Stack(StackInput::Show(Panel::Rules))),
    ("n", "new-game", Input::Stack(StackInput::Show(Panel::NewGame))),
    ("?", "key-keys", Input::Stack(StackInput::Show(Panel::Keys))),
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
    pub(crate) fn new(screen: &Screen) -> Keymap {
        let mode = match &screen.view.coach {
            _ if screen.sheet.is_some() => Mode::Panel,
            None => Mode::Board,
            Some(Coach::Study(_)) => Mode::Study,
            Some(Coach::Editor(pad)) if pad.keys.is_empty() => Mode::Editor,
            Some(Coach::Editor(_)) => Mode::Keypad,
        };
        Keymap { mode, shortcuts: screen.prefs.shortcuts }
    }

    /// The command that a key stands for, if any.
    pub(crate) fn command(self, event: &KeyboardEvent) -> Option<Input> {
        let key = latin_key(event).to_ascii_lowercase();
        Some(match (self.mode, key.as_bytes()) {
            (Mode::Panel, b"escape") => Input::Stack(StackInput::ClosePanels),
            (Mode::Panel, _) => return None,
            _ if event.alt_key() => return None,
            (_, key) if event.ctrl_key() || event.meta_key() => match key {
                b"z" if event.shift_key() => Input::Table(TableInput::Redo),
                b"z" => Input::Table(TableInput::Undo),
                b"y" => Input::Table(TableInput::Redo),
                _ => return None,
            },
            (_, b"escape") => Input::Table(TableInput::Cancel),
            (Mode::Editor | Mode::Keypad, [digit @ b'0'..=b'9']) => {
                Input::Editor(EditorInput::Typed(digit - b'0'))
            }
            (Mode::Keypad, b"backspace") => Input::Editor(EditorInput::Erase),
            (Mode::Keypad, b" " | b",") => Input::Editor(EditorInput::Next),
            (Mode::Study, b"arrowleft") => Input::Table(TableInput::Undo),
            (Mode::Study, b"arrowright") => Input::Table(TableInput::Redo),
            _ => COMMANDS.iter().find(|command| self.shortcuts && command.0 == key)?.2.clone(),
        })
    }
}

/// The name of a key. A letter of another script stands for the Latin one on the same key.
fn latin_key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).map_or(key, str::to_owned)
}

/// Reports each key that the control with the focus has no use for. The app may hear of it only
/// once the event is over, so the browser's default action is prevented here, by the keymap of the
/// screen as it was last drawn.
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
            if matches!(input, Input::Editor(EditorInput::Typed(_))) {
                screen.set(Keymap { mode: Mode::Keypad, ..screen.get() });
            }
        }
        report.emit(key.clone());
    })
}

fn is_taken(key: &KeyboardEvent) -> bool {
    let in_input = || document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
    let fields = "textarea, select, [type=text], [type=search]";
    let in_field = || document().active_element().is_some_and(|it| it.matches(fields) == Ok(true));
    key.default_prevented()
        || key.is_composing()
        || key.key().starts_with("Arrow") && in_input()
        || key.key() != "Escape" && in_field()
}
