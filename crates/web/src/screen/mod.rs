//! The main screen: the board, and the little that stands around it.

mod card;
mod desk;
mod graph;
mod moves;
mod notices;

use mancala_app::desk::Desk;
use mancala_app::learn::Learn;
use mancala_app::prefs::Prefs;
use mancala_app::view::View;
use mancala_app::{App, Input, Panel, t};
use yew::prelude::*;

use crate::board::BoardView;
use crate::icons::Icon;
use crate::widgets::{Sender, button, labelled, pressable};
pub(crate) use moves::Moves;
pub(crate) use notices::{notice, update_offer};

/// The whole screen. `offer` is that of a new version.
pub(crate) fn main(app: &App, view: &View, offer: Option<Html>, send: &Sender) -> Html {
    let prefs = app.prefs();
    let lessons = app.lesson_offer();
    let log = app.log().map(|(number, line)| html! { <p key={*number}>{ line }</p> });
    html! {
        <div class={classes!(desk::classes(view), app.is_learning().then_some("learning"))}>
            { header(app, view, send) }
            <main>
                <div class="stage">
                    <BoardView
                        scene={view.scene.clone()}
                        finish={prefs.finish}
                        sound={prefs.sound}
                        on_press={send.with(Input::Press)}
                        on_consider={send.with(Input::Consider)}
                        on_rest={send.with(Input::Rest)}
                    />
                </div>
                // For a screen reader on a touch screen. A keyboard has a key for it.
                <button type="button" class="spoken" tabindex="-1" onclick={send.on(Some(Input::ReadBoard))}>
                    { t!("key-read-board") }
                </button>
                <div class={classes!("status", view.is_status_turned().then_some("turned"))}>
                    <p>
                        { &view.status }
                        { lessons.map(|offer| html!(<span class="offer">{ " " }{ offer }</span>)) }
                    </p>
                    if let Some((id, seconds)) = view.clock {
                        { clock(id, seconds) }
                    }
                </div>
                if let Some(card) = &view.card {
                    { card::card(card, send) }
                }
                if let Some(desk) = &view.desk {
                    { desk::desk(desk, send) }
                }
                { toolbar(app, view, send) }
                <section class="beside" aria-label={t!("moves")}>
                    <Moves list={view.moves.clone()} send={send.clone()} />
                </section>
                <div class="notices">
                    // While a panel is open the screen is inert, and the panel shows the notice.
                    { notice(app.notice().filter(|_| app.panel().is_none()), send) }
                    <div role="status">{ offer }</div>
                </div>
                <div class="spoken" role="log" aria-live="polite" aria-label={t!("log")}>
                    { log.collect::<Html>() }
                </div>
            </main>
        </div>
    }
}

fn header(app: &App, view: &View, send: &Sender) -> Html {
    let prefs = app.prefs();
    let learn = if app.lesson_offer().is_some() { "learn offered" } else { "learn" };
    let browse = Input::Learn(Learn::Browse(None));
    let (opens, open) = if app.is_learning() {
        ("learn", browse.clone())
    } else if let Some(Desk::Editor(_)) = view.desk {
        ("editor-game", Input::Show(Some(Panel::EditorGame)))
    } else {
        ("new-game", Input::Show(Some(Panel::NewGame)))
    };
    let title = html! {
        <>
            <span class="name" style={format!("--letters:{}", view.title.chars().count())}>
                <span>{ &view.title }</span>{ Icon::MORE.html() }
            </span>
            <span class="detail">{ &view.subtitle }</span>
            <span class="spoken">{ t!(opens) }</span>
        </>
    };
    let (icon, label) = if prefs.sound { (Icon::SOUND, "mute") } else { (Icon::MUTE, "unmute") };
    let toggled = Input::Prefs(Prefs { sound: !prefs.sound, ..prefs });
    html! {
        <header>
            if app.can_leave() {
                { labelled("round", Icon::LEAVE, t!("leave"), Some(Input::Leave), send) }
            }
            <h1>{ pressable("title", title, Some(open), send) }</h1>
            if !app.can_leave() {
                { labelled(learn, Icon::LEARN, t!("learn"), Some(browse), send) }
            }
            { labelled("round", icon, t!(label), Some(toggled), send) }
            { labelled("round", Icon::MENU, t!("menu"), Some(Input::Show(Some(Panel::Menu))), send) }
        </header>
    }
}

fn clock(id: u32, seconds: u8) -> Html {
    // The key makes a new element for each turn, which starts the animation again.
    let bar =
        html! { <i key={id} class="clock" style={format!("animation-duration:{seconds}s")} /> };
    html! { <div role="timer" aria-label={t!("move-clock", seconds = seconds)}>{ vec![bar] }</div> }
}

fn toolbar(app: &App, view: &View, send: &Sender) -> Html {
    let show = |panel| Some(Input::Show(Some(panel)));
    // In a lesson, a button that has led on is replaced, which sends the focus back to the board.
    let leads_on = app.is_learning() && view.actions.iter().any(|action| action.primary);
    html! {
        <div class="toolbar" role="group" aria-label={t!("toolbar")}>
            if let Some(Desk::Study(study)) = &view.desk {
                { desk::tools(study, view, send) }
            } else {
                { labelled("tool", Icon::UNDO, t!("undo"), view.can_undo.then_some(Input::Undo), send) }
            }
            if view.actions.is_empty() {
                { labelled("tool", Icon::REDO, t!("redo"), view.can_redo.then_some(Input::Redo), send) }
                { labelled("tool narrow-only", Icon::MOVES, t!("moves"), show(Panel::Moves), send) }
                if !app.can_leave() {
                    { labelled("tool", Icon::RULES, t!("rules-short"), show(Panel::Rules), send) }
                    { labelled("tool", Icon::HINT, t!("hint"), Some(Input::Hint), send) }
                }
            } else {
                <div class="actions" key={u8::from(leads_on)}>
                    { view.actions.iter().map(|action| button(action, send)).collect::<Html>() }
                </div>
            }
        </div>
    }
}
