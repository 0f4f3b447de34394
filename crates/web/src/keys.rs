//! Single-key commands. The arrows and Enter belong to the board.

use gloo_utils::document;
use mancala_app::desk::Desk;
use mancala_app::{App, Edit, Input, Panel};
use web_sys::KeyboardEvent;

/// Each key, the message that describes it, and what it does.
pub(crate) const COMMANDS: &[(&str, &str, Input)] = &[
    ("b", "key-read-board", Input::ReadBoard),
    ("u", "key-undo", Input::Undo),
    ("y", "key-redo", Input::Redo),
    ("h", "key-hint", Input::Hint),
    ("a", "key-analyse", Input::Analyse),
    ("f", "key-flip", Input::Flip),
    ("m", "key-moves", Input::Show(Some(Panel::Moves))),
    ("r", "rules", Input::Show(Some(Panel::Rules))),
    ("n", "key-new-game", Input::Show(Some(Panel::NewGame))),
    ("?", "key-keys", Input::Show(Some(Panel::Keys))),
];

/// Whether a key is the page's to read, and not that of the control that has the focus. It is
/// asked as the key goes down: on a slow device [`command`] comes too late to stop the browser.
pub(crate) fn claim(event: &KeyboardEvent) -> bool {
    let finds = |selector| document().query_selector(selector).is_ok_and(|found| found.is_some());
    let key = event.key();
    if event.default_prevented() || key.starts_with("Arrow") && finds("input:focus") {
        return false;
    }
    if key == " " && finds(".keypad") && !finds("dialog[open]") {
        event.prevent_default();
    }
    true
}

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
        (false, key) if let Some(input) = at_desk(key, app) => input,
        (false, _) if app.prefs().shortcuts => {
            COMMANDS.iter().find(|command| command.0 == key)?.2.clone()
        }
        _ => return None,
    };
    event.prevent_default();
    Some(input)
}

/// The keys that belong to the editor, and to a game under study while the focus is off the board.
fn at_desk(key: &str, app: &App) -> Option<Input> {
    Some(match (app.can_leave().then(|| app.view().desk)??, key.as_bytes()) {
        (Desk::Editor(_), [digit @ b'0'..=b'9']) => Input::Edit(Edit::Typed(digit - b'0')),
        (Desk::Editor(pad), b" " | b",") if !pad.keys.is_empty() => Input::Edit(Edit::Next),
        (Desk::Study(_), b"arrowleft") => Input::Undo,
        (Desk::Study(_), b"arrowright") => Input::Redo,
        _ => return None,
    })
}
