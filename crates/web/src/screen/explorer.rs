//! The opening explorer, a tab of the study.

use mancala_app::explorer::{ExplorerView, GameRow, MoveRow};
use mancala_app::input::ExplorerInput;
use mancala_app::t;
use mancala_app::view::Action;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::widgets::{Sender, button, pressable, value_of};

/// A narrower part of a bar than this many hundredths has no room for its figure.
const NARROWEST: usize = 20;

pub(super) fn explorer(view: &ExplorerView, send: &Sender) -> Html {
    let oninput = send.with(|event: InputEvent| ExplorerInput::Player(value_of(&event)));
    // A render can lag behind typing, so it must not set the text.
    let field = html! {
        <input
            key={view.field_key} type="search" list="players" maxlength="200" autocomplete="off" spellcheck="false"
            aria-label={t!("explorer-player")} placeholder={t!("explorer-player")}
            ~defaultValue={view.player.clone()} {oninput}
        />
    };
    let suggestion = |name: &String| html!(<option value={name.clone()} />);
    html! {
        <>
            <div class="filters">
                { select(t!("explorer-source"), &view.sources, send) }
                { Html::from_iter([field]) }
                <datalist id="players">{ view.suggestions.iter().map(suggestion).collect::<Html>() }</datalist>
                if !view.sides.is_empty() {
                    { select(t!("explorer-side"), &view.sides, send) }
                }
            </div>
            if !view.moves.is_empty() {
                <div class="openings" data-repeats="">
                    <div class="opening heads" aria-hidden="true">
                        <span>{ t!("explorer-column-move") }</span>
                        <span>{ t!("explorer-column-games") }</span>
                        <span>{ &view.results_heading }</span>
                        <span>{ t!("explorer-column-value") }</span>
                    </div>
                    { view.moves.iter().map(|row| move_row(row, send)).collect::<Html>() }
                </div>
            }
            <p class="reach" role="status">{ &view.status }</p>
            if view.is_busy {
                <progress max="100" value={view.percent.map(|it| it.to_string())} aria-label={view.status.clone()} />
            }
            <ul class="reaching" aria-label={t!("explorer-games")}>
                { view.games.iter().map(|row| game_row(row, send)).collect::<Html>() }
            </ul>
            if let Some(action) = &view.action {
                { button(action, send) }
            }
            <p class="hint">{ &view.left_out }</p>
        </>
    }
}

/// A drop-down list, in which the `primary` action is chosen.
fn select(label: String, actions: &[Action], send: &Sender) -> Html {
    let inputs: Vec<_> = actions.iter().map(|action| action.input.clone()).collect();
    let onchange = send.with_some(move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        inputs.get(usize::try_from(chosen).ok()?)?.clone()
    });
    let option = |it: &Action| html!(<option selected={it.primary}>{ &it.label }</option>);
    // Once a person has chosen, an option's attribute no longer changes the choice.
    let chosen = actions.iter().position(|it| it.primary).map_or(-1, |index| index as i32);
    html!(<select aria-label={label} ~selectedIndex={chosen} {onchange}>{ actions.iter().map(option).collect::<Html>() }</select>)
}

fn move_row(row: &MoveRow, send: &Sender) -> Html {
    let finished: usize = row.results.iter().sum();
    let part = |(&count, class): (&usize, &'static str)| {
        let percent = (200 * count + finished) / (2 * finished);
        let figure = (percent >= NARROWEST).then(|| t!("explorer-share", percent = percent));
        html!(<span {class} style={format!("flex-grow:{count}")}>{ figure }</span>)
    };
    let parts = row.results.iter().zip(["won", "drawn", "lost"]).filter(|it| *it.0 > 0);
    html! {
        <button type="button" class="opening" onclick={send.on(Some(row.input.clone()))}>
            <b aria-hidden="true">{ &row.name }</b>
            <span aria-hidden="true">{ row.games }</span>
            <span class="results" title={row.spoken.clone()} aria-hidden="true">{ parts.map(part).collect::<Html>() }</span>
            if let Some((value, is_proved)) = &row.value {
                <span class={if *is_proved { "proved" } else { "estimated" }} aria-hidden="true">{ value }</span>
            }
            <span class="spoken">{ &row.spoken }</span>
        </button>
    }
}

fn game_row(row: &GameRow, send: &Sender) -> Html {
    let words = html!(<><b>{ &row.heading }</b><span>{ &row.detail }</span></>);
    html!(<li>{ pressable("words", words, Some(row.input.clone()), send) }</li>)
}
