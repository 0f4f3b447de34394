//! The main screen: the board, and the little that stands around it.

mod asides;
mod card;
mod coach;
mod explorer;
mod graph;
mod moves;
mod notices;
mod online;
mod pane;
mod welcome;

use mancala_app::input::{LearnInput, PageInput, StackInput, TableInput};
use mancala_app::prefs::Prefs;
use mancala_app::view::coach::Coach;
use mancala_app::view::{Countdown, Screen};
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::board::BoardView;
use crate::icons::Icon;
use crate::widgets::{Sender, buttons, labelled, pressable};
pub(crate) use moves::Moves;
pub(crate) use notices::{notice, update_offer};

/// The whole screen. `offer` is the notice that offers a new version.
pub(crate) fn main(screen: &Screen, offer: Option<Html>, send: &Sender) -> Html {
    let Screen { view, prefs, lesson_offer, .. } = screen;
    let clocks = view.scene.plates.iter().filter_map(|plate| plate.clock.as_ref());
    html! {
        <div class={classes!(coach::classes(view), screen.is_learning.then_some("learning"))}>
            { header(screen, send) }
            <main>
                <div class="stage">
                    <BoardView
                        scene={view.scene.clone()}
                        finish={prefs.finish}
                        sound={prefs.sound}
                        on_press={send.with(TableInput::Press)}
                        on_consider={send.with(TableInput::Consider)}
                        on_rest={send.with(TableInput::Rest)}
                    />
                </div>
                // For a screen reader on a touch screen. A keyboard has a key for it.
                <button type="button" class="spoken" tabindex="-1" onclick={send.on(Some(PageInput::ReadBoard.into()))}>
                    { t!("key-read-board") }
                </button>
                <div class={classes!("status", view.is_status_turned().then_some("turned"))}>
                    <p>
                        { &view.status }
                        { lesson_offer.as_ref().map(|offer| html!(<span class="offer">{ " " }{ offer }</span>)) }
                    </p>
                    if screen.welcome.replaces_status && lesson_offer.is_none() {
                        <div class="offers">{ welcome::offers("next", &screen.welcome.offers, send) }</div>
                    }
                    if let Some(left) = view.countdown {
                        { countdown(left) }
                    }
                </div>
                if let Some(card) = &view.card {
                    { card::card(card, send) }
                }
                if let Some(overlay) = &screen.online {
                    { online::overlay(overlay, send) }
                }
                if let Some(contents) = &view.coach {
                    { coach::coach(contents, view, send) }
                }
                { toolbar(screen, send) }
                { welcome::column(&screen.welcome, send) }
                if !matches!(view.coach, Some(Coach::Study(_))) {
                    <section class="beside" aria-label={t!("moves")}>
                        <Moves list={view.moves.clone()} send={send.clone()} />
                    </section>
                }
                <div class="notices">
                    // While a panel is open the screen is inert, and the panel shows the notice.
                    { notice(screen.notice.as_ref().filter(|_| screen.sheet.is_none()), send) }
                    <div role="status">{ offer }</div>
                </div>
                // The clocks on the board are for the eye alone.
                <div class="spoken">
                    { clocks.map(|clock| html!(<p role="timer">{ &clock.spoken }</p>)).collect::<Html>() }
                </div>
                <div class="spoken" role="log" aria-live="polite" aria-label={t!("log")} />
            </main>
        </div>
    }
}

fn header(screen: &Screen, send: &Sender) -> Html {
    let prefs = screen.prefs;
    let learn = if screen.lesson_offer.is_some() { "learn offered" } else { "learn" };
    let (icon, label) = if prefs.sound { (Icon::SOUND, "mute") } else { (Icon::MUTE, "unmute") };
    let toggled = PageInput::Prefs(Prefs { sound: !prefs.sound, ..prefs }).into();
    html! {
        <header>
            if let Some(label) = &screen.way_back {
                { labelled("round", Icon::LEAVE, label.clone(), Some(StackInput::Back.into()), send) }
            }
            <h1>{ title(screen, send) }</h1>
            if screen.is_unsaved {
                { pressable("unsaved", html!({ t!("unsaved") }), Some(PageInput::ExplainUnsaved.into()), send) }
            }
            if screen.way_back.is_none() {
                { labelled(learn, Icon::LEARN, t!("learn"), Some(LearnInput::Browse(None).into()), send) }
            }
            { labelled("round", icon, t!(label), Some(toggled), send) }
            { labelled("round", Icon::MENU, t!("menu"), Some(Panel::Menu.into()), send) }
        </header>
    }
}

/// The name of what is on the board, as a button that chooses another of its kind.
fn title(screen: &Screen, send: &Sender) -> Html {
    let view = &screen.view;
    let chooser: Option<(&str, Input)> = match view.coach {
        _ if screen.is_learning => Some(("learn", LearnInput::Browse(None).into())),
        Some(Coach::Editor(_)) => Some(("editor-game", Panel::EditorGame.into())),
        Some(Coach::Study(_)) => None,
        None => Some(("new-game", Panel::NewGame.into())),
    };
    let words = html! {
        <>
            <span class="name" style={format!("--letters:{}", view.title.chars().count())}>
                <span>{ &view.title }</span>{ chooser.is_some().then(|| Icon::MORE.html()) }
            </span>
            <span class="detail">{ &view.subtitle }</span>
        </>
    };
    let Some((id, input)) = chooser else { return html!(<span class="title">{ words }</span>) };
    let content = html!(<>{ words }<span class="spoken">{ t!(id) }</span></>);
    pressable("title", content, Some(input), send)
}

fn countdown(Countdown { timer, whole, left }: Countdown) -> Html {
    let state = if timer.is_some() { "running" } else { "paused" };
    let style = format!(
        "animation:run-out {whole}ms linear -{}ms forwards {state}",
        whole.saturating_sub(left)
    );
    // The key makes a new element whenever the clock starts, which starts the animation again.
    let bar = html!(<i key={timer.unwrap_or(0)} class="clock" {style} />);
    html!(<div role="timer" aria-label={t!("move-clock", seconds = whole / 1000)}>{ vec![bar] }</div>)
}

fn toolbar(screen: &Screen, send: &Sender) -> Html {
    let view = &screen.view;
    let is_playing = screen.way_back.is_none();
    let when = |enabled: bool, input: TableInput| enabled.then(|| input.into());
    // In a lesson, a button that has led on is replaced, which sends the focus back to the board.
    let leads_on = screen.is_learning && view.actions.iter().any(|action| action.primary);
    let has_ways = screen.welcome.is_before_game && view.actions.is_empty();
    let is_crowded = is_playing && !view.actions.is_empty();
    let class =
        classes!("toolbar", is_crowded.then_some("crowded"), has_ways.then_some("before-game"));
    html! {
        <div {class} role="group" aria-label={t!("toolbar")}>
            if let Some(Coach::Study(study)) = &view.coach {
                { coach::tools(study, view, send) }
            } else {
                <div class="steps" data-repeats="">
                    { labelled("tool", Icon::UNDO, t!("undo"), when(view.can_undo, TableInput::Undo), send) }
                    if is_playing {
                        { labelled("tool", Icon::REDO, t!("redo"), when(view.can_redo, TableInput::Redo), send) }
                    }
                </div>
            }
            if has_ways {
                { welcome::ways("tool narrow-only", send) }
            } else if is_playing {
                { labelled("tool narrow-only", Icon::MOVES, t!("moves"), Some(Panel::Moves.into()), send) }
            }
            if is_playing {
                { labelled("tool spare", Icon::RULES, t!("rules"), Some(Panel::Rules.into()), send) }
                if let Some(overlay) = &screen.online {
                    { online::tool(overlay, send) }
                } else {
                    { labelled("tool", Icon::HINT, t!("hint"), when(screen.may_hint, TableInput::Hint), send) }
                }
            }
            if !view.actions.is_empty() {
                <div class={classes!("actions", view.is_status_turned().then_some("turned"))} key={u8::from(leads_on)}>
                    { buttons(&view.actions, send) }
                </div>
            }
        </div>
    }
}
