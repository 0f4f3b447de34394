//! The panels that open over the board, one at a time, in a modal dialog.

mod editor_game;
mod house_rules;
mod learn;
mod library;
mod menu;
mod new_game;
mod picker;
mod picture;
mod rules;
mod settings;
mod share;

use mancala_app::view::View;
use mancala_app::{App, Input, Panel, t};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::focus::focus;
use crate::icons::Icon;
use crate::screen::{Moves, notice};
use crate::widgets::{Sender, labelled};
use picker::Picker;

/// The dialog, with whichever panel is open.
pub(crate) fn sheet(app: &App, view: &View, send: &Sender) -> Html {
    let content = app.panel().map(|panel| {
        let (title, body) = match panel {
            Panel::Menu => (t!("menu"), menu::menu(send)),
            Panel::NewGame => (t!("new-game"), new_game::new_game(app, send)),
            Panel::Picker => {
                let (draft, finish) = (app.draft().clone(), app.prefs().finish);
                (t!("picker"), html!(<Picker {draft} {finish} send={send.clone()} />))
            }
            Panel::HouseRules => house_rules::house_rules(app, send),
            Panel::DraftRules => rules::rules(&app.draft().rules, true, send),
            Panel::Rules => rules::rules(app.rules(), !app.can_leave(), send),
            Panel::EditorGame => (t!("editor-game"), editor_game::editor_game(app, send)),
            Panel::Moves => {
                (t!("moves"), html!(<Moves list={view.moves.clone()} send={send.clone()} />))
            }
            Panel::Games => (t!("library"), library::library(app, send)),
            Panel::Share => (t!("share"), share::share(app.share_offer(), send)),
            Panel::Learn => {
                let contents = app.contents();
                (contents.title.clone(), learn::learn(&contents, send))
            }
            Panel::Settings => (t!("settings"), settings::settings(app.prefs(), send)),
            Panel::Keys => (t!("keys"), menu::keys()),
        };
        let back = (panel.edits_draft() && panel != Panel::NewGame).then(|| {
            labelled("round", Icon::BACK, t!("back"), Some(Input::Show(Some(Panel::NewGame))), send)
        });
        html! {
            <>
                <div class="sheet-head">
                    { back.unwrap_or_default() }
                    <h2 id="sheet-title" tabindex="-1">{ title }</h2>
                    { labelled("round", Icon::CLOSE, t!("close"), Some(Input::Show(None)), send) }
                </div>
                { notice(app.notice(), send) }
                // The key gives each panel a body of its own, scrolled to the top.
                { vec![html!(<div key={panel as u8} class="sheet-body">{ body }</div>)] }
            </>
        }
    });
    html!(<Dialog panel={app.panel()} content={content.unwrap_or_default()} send={send.clone()} />)
}

/// Tells the app's own closing of the dialog from the browser's, on Escape or a back gesture.
const CLOSED_BY_APP: &str = "app";

#[derive(Properties, PartialEq)]
struct Props {
    panel: Option<Panel>,
    content: Html,
    send: Sender,
}

#[component]
fn Dialog(Props { panel, content, send }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((*panel, node.clone()), |(panel, node)| {
        let Some(dialog) = node.cast::<HtmlDialogElement>() else { return };
        dialog.set_return_value(if panel.is_none() { CLOSED_BY_APP } else { "" });
        if panel.is_none() {
            dialog.close();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            focus("#sheet-title");
        }
    });
    // A click on the dialog itself is on its backdrop: its children fill it.
    let onclick = send.with_some(|click: MouseEvent| {
        click.target_dyn_into::<HtmlDialogElement>().map(|_| Input::Show(None))
    });
    // The event comes late, when another panel may have been opened already.
    let onclose = send.with_some(|event: Event| {
        let dialog = event.target_unchecked_into::<HtmlDialogElement>();
        (!dialog.open() && dialog.return_value() != CLOSED_BY_APP).then_some(Input::Show(None))
    });
    let class = classes!(
        "sheet",
        matches!(panel, Some(Panel::Picker | Panel::HouseRules)).then_some("wide")
    );
    html! {
        <dialog ref={node} {class} aria-labelledby={panel.map(|_| "sheet-title")} {onclick} {onclose}>
            { content.clone() }
        </dialog>
    }
}
