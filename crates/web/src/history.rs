//! The address, and the browser's Back button.
//!
//! The page keeps an entry in the history for each thing that Back can close, with its number as
//! the entry's state. Closing something by its own button leaves the entry for the next to use,
//! since going back by script is slow and would race with whatever the player does next. The entry
//! that the browser makes for a link to this page is numbered and used likewise.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::window;
use wasm_bindgen::JsValue;
use yew::Callback;

/// What the player did with the browser's own controls.
pub enum Navigation {
    /// The address was given this fragment.
    Link(String),
    /// Back was pressed.
    Back,
}

#[derive(Default)]
pub(crate) struct History {
    /// The number of the present entry; 0 is the one that the page was opened in.
    entry: Cell<usize>,
    /// The fragment that the app wants in the address.
    fragment: RefCell<String>,
}

/// The fragment of the address.
pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address with another fragment, or none.
pub(crate) fn address_with(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}

/// The number of the present entry, unless the browser has just made it for a link.
fn stored_entry() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

fn mark_entry(number: usize, address: Option<&str>) -> Result<(), JsValue> {
    window().history()?.replace_state_with_url(&(number as f64).into(), "", address)
}

impl History {
    pub(crate) fn listen(self: &Rc<History>, report: Callback<Navigation>) -> EventListener {
        self.arrive_at(stored_entry().unwrap_or(0));
        let history = self.clone();
        EventListener::new(&window(), "popstate", move |_| {
            let before = history.entry.get();
            let Some(entry) = stored_entry() else {
                history.arrive_at(before + 1);
                return report.emit(Navigation::Link(fragment()));
            };
            history.arrive_at(entry);
            // An earlier entry's address may hold the game as it was then.
            history.write_address();
            if entry < before {
                report.emit(Navigation::Back);
            }
        })
    }

    fn arrive_at(&self, entry: usize) {
        self.entry.set(entry);
        let _ = mark_entry(entry, None);
    }

    pub(crate) fn set_fragment(&self, fragment: String) {
        self.fragment.replace(fragment);
        self.write_address();
    }

    fn write_address(&self) {
        let wanted = address_with(&self.fragment.borrow());
        if window().location().href().is_ok_and(|address| address != wanted) {
            // Safari refuses more than 100 changes in 30 seconds; the next move tries again.
            let _ = mark_entry(self.entry.get(), Some(&wanted));
        }
    }

    /// Adds entries until Back can be pressed `depth` times without leaving the page.
    pub(crate) fn provide_for(&self, depth: usize) {
        let push = |number: usize| window().history()?.push_state(&(number as f64).into(), "");
        while self.entry.get() < depth && push(self.entry.get() + 1).is_ok() {
            self.entry.set(self.entry.get() + 1);
        }
    }

    /// Goes on to wherever Back would have led without our entries.
    pub(crate) fn leave(&self) {
        let steps = self.entry.get() as i32 + 1;
        let _ = window().history().and_then(|history| history.go_with_delta(-steps));
    }
}
