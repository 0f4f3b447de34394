//! The panels that open over the board, one at a time, in a modal dialog.

mod annotate;
mod editor_game;
mod homework;
mod house_rules;
mod keys;
mod ladder;
mod language;
mod learn;
mod library;
mod menu;
pub(crate) mod names;
mod new_game;
pub(crate) mod online;
pub(crate) mod paper;
mod picker;
mod picture;
mod rules;
mod settings;
mod share;

use mancala_app::input::StackInput;
use mancala_app::view::{Question, Screen, Sheet};
use mancala_app::{Panel, t};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::focus::focus;
use crate::icons::Icon;
use crate::screen::{Moves, notice};
use crate::widgets::{Sender, buttons, labelled};
use picker::Picker;

/// The dialog, with whichever panel is open.
pub(crate) fn sheet(screen: &Screen, send: &Sender) -> Html {
    let content = screen.sheet.as_ref().map(|&(panel, ref sheet)| {
        let (title, body) = title_and_body(sheet, screen, send);
        let back = panel
            .parent()
            .map(|parent| labelled("round", Icon::BACK, t!("back"), Some(parent.into()), send));
        html! {
            <>
                <div class="sheet-head">
                    { back.unwrap_or_default() }
                    <h2 id="sheet-title" tabindex="-1">{ title }</h2>
                    { labelled("round", Icon::CLOSE, t!("close"), Some(StackInput::ClosePanels.into()), send) }
                </div>
                { notice(screen.notice.as_ref(), send) }
                // The key gives each panel a body of its own, scrolled to the top.
                { vec![html!(<div key={panel as u8} class="sheet-body">{ body }</div>)] }
            </>
        }
    });
    let panel = screen.sheet.as_ref().map(|&(panel, _)| panel);
    html!(<Dialog {panel} content={content.unwrap_or_default()} send={send.clone()} />)
}

#[inline(never)]
fn title_and_body(sheet: &Sheet, screen: &Screen, send: &Sender) -> (String, Html) {
    let prefs = screen.prefs;
    match sheet {
        Sheet::Menu(contents) => (t!("menu"), menu::menu(contents, send)),
        Sheet::NewGame(form) => (t!("new-game"), new_game::new_game(form, prefs, send)),
        Sheet::Picker(rules) => (
            t!("picker"),
            html!(<Picker chosen={*rules} finish={prefs.finish} send={send.clone()} />),
        ),
        Sheet::HouseRules(form) => house_rules::house_rules(form, send),
        Sheet::EditorGame(form) => (t!("editor-game"), editor_game::editor_game(form, send)),
        Sheet::Rules { rules, changeable } => rules::rules(rules, *changeable, send),
        Sheet::Moves => {
            (t!("moves"), html!(<Moves list={screen.view.moves.clone()} send={send.clone()} />))
        }
        Sheet::Games(view) => (t!("library"), library::library(view, send)),
        Sheet::Share(form) => (t!("share"), share::share(form, send)),
        Sheet::Paper(form) => (t!("paper"), paper::panel(form, send)),
        Sheet::Learn(contents) => (contents.title.clone(), learn::learn(contents, send)),
        Sheet::Homework(form) => (t!("homework"), homework::homework(form, send)),
        Sheet::Names(fields) => (t!("names"), names::panel(fields, send)),
        Sheet::Comment(form) => (form.title.clone(), annotate::comment(form, send)),
        Sheet::GameInfo(fields) => (t!("study-info"), annotate::info(fields, send)),
        Sheet::Online(None) => (t!("against-online"), html!(<p>{ t!("online-loading") }</p>)),
        Sheet::Online(Some(form)) => {
            let card = screen.online.as_ref().and_then(|online| online.invitation.as_ref());
            (t!("online-title"), online::online(form, card.is_some(), send))
        }
        Sheet::Question(asked) => (asked.title.clone(), question(asked, send)),
        Sheet::Settings => (t!("settings"), settings::settings(prefs, send)),
        Sheet::Language => (t!("language"), language::panel(send)),
        Sheet::Keys => (t!("keys"), keys::keys(prefs, send)),
    }
}

fn question(Question { text, actions, .. }: &Question, send: &Sender) -> Html {
    html!(<><p>{ text }</p><div class="actions">{ buttons(actions, send) }</div></>)
}

/// Tells the app's own closing of the dialog from the browser's, on a phone's back gesture.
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
        click.target_dyn_into::<HtmlDialogElement>().map(|_| StackInput::ClosePanels.into())
    });
    // The event comes late, when another panel may have been opened already.
    let onclose = send.with_some(|event: Event| {
        let dialog = event.target_unchecked_into::<HtmlDialogElement>();
        (!dialog.open() && dialog.return_value() != CLOSED_BY_APP).then(|| StackInput::Back.into())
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
