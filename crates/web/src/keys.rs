//! Single-key commands. The arrows and Enter belong to the board.

use mancala_app::{App, Input, Panel};
use web_sys::KeyboardEvent;

/// Each key, the message that describes it, and what it does.
pub(crate) const COMMANDS: &[(&str, &str, Input)] = &[
    ("b", "key-read-board", Input::ReadBoard),
    ("u", "key-undo", Input::Undo),
    ("y", "key-redo", Input::Redo),
    ("f", "key-flip", Input::Flip),
    ("m", "key-moves", Input::Show(Some(Panel::Moves))),
    ("n", "key-new-game", Input::Show(Some(Panel::NewGame))),
    ("?", "key-keys", Input::Show(Some(Panel::Keys))),
];

/// The command that a key stands for, if any. The browser then does not act on it too.
pub(crate) fn command(event: &KeyboardEvent, app: &App) -> Option<Input> {
    if app.panel().is_some() || event.alt_key() {
        return None;
    }
    let key = event.key().to_ascii_lowercase();
    let input = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
        (true, "z") if event.shift_key() => Input::Redo,
        (true, "z") => Input::Undo,
        (true, "y") => Input::Redo,
        (false, "escape") => Input::Cancel,
        (false, _) if app.prefs().shortcuts => {
            COMMANDS.iter().find(|command| command.0 == key)?.2.clone()
        }
        _ => return None,
    };
    event.prevent_default();
    Some(input)
}
