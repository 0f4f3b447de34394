//! Importing files, and backups.

use mancala_app::input::LibraryInput;
use mancala_app::library::LibraryView;
use mancala_app::t;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::collections::collections;
use super::{command, status};
use crate::files;
use crate::widgets::Sender;

pub(super) fn file_tools(view: &LibraryView, send: &Sender) -> Html {
    let field = NodeRef::default();
    let pasted = field.clone();
    let onclick = send.with_some(move |_: MouseEvent| {
        let text = pasted.cast::<HtmlTextAreaElement>()?.value();
        Some(LibraryInput::Text { name: None, text }.into())
    });
    let heading = |id: &str| html!(<div><h3>{ t!(id) }</h3><p class="hint">{ t!(format!("{id}-about")) }</p></div>);
    html! {
        <>
            { heading("import") }
            <textarea ref={field} rows="2" spellcheck="false" aria-label={t!("import-paste")} placeholder={t!("import-paste")} />
            <div class="actions">
                { picker(t!("import-pick"), send) }
                <button type="button" class="button" {onclick}>{ t!("import-open-pasted") }</button>
            </div>
            { collections(&view.collections, send) }
            { heading("backup") }
            <div class="actions">
                { command("backup-write", LibraryInput::BackUp, send) }
                { picker(t!("backup-restore"), send) }
            </div>
            { status(&view.list) }
        </>
    }
}

/// A button that asks for a file. Its content tells what it is, so any file is welcome.
fn picker(label: String, send: &Sender) -> Html {
    let send = send.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|all| all.get(0)) {
            files::open(file, 0, &send);
        }
        // The same file can then be chosen again.
        input.set_value("");
    };
    html!(<label class="button picker">{ label }<input type="file" {onchange} /></label>)
}
