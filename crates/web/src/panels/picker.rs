//! Every game, with its board, its home and its other names.

use mancala_app::input::NewGameInput;
use mancala_app::picker::{difficulty, search};
use mancala_app::prefs::Finish;
use mancala_app::t;
use mancala_app::words::game_name;
use mancala_rules::{GameId, Rules};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::Thumbnail;
use crate::widgets::Sender;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) chosen: Rules,
    pub(super) finish: Finish,
    pub(super) send: Sender,
}

#[component]
pub(super) fn Picker(props: &Props) -> Html {
    let query = use_state(String::new);
    let oninput = {
        let query = query.setter();
        move |event: InputEvent| {
            query.set(event.target_unchecked_into::<HtmlInputElement>().value());
        }
    };
    let games = search(&query);
    html! {
        <>
            <input type="search" aria-label={t!("picker-search.label")} placeholder={t!("picker-search")} {oninput} />
            <ul class="games">{ games.iter().map(|&game| entry(game, props)).collect::<Html>() }</ul>
            <p class="hint" role="status">{ games.is_empty().then(|| t!("picker-none")) }</p>
        </>
    }
}

fn entry(game: GameId, Props { chosen, finish, send }: &Props) -> Html {
    let grade = difficulty(game);
    let pips = (1..=3).map(|pip| html!(<i class={(pip <= grade).then_some("full")} />));
    html! {
        <li key={game.name()}>
            <button
                type="button"
                aria-current={(game == chosen.game()).then_some("true")}
                onclick={send.on(Some(NewGameInput::Pick(game).into()))}
            >
                <span class="picture"><Thumbnail {game} finish={*finish} /></span>
                <span class="words">
                    <b>{ game_name(game) }</b>
                    <span>{ t!(format!("game-{game}.home")) }</span>
                    <span>{ t!("picker-also", names = t!(format!("game-{game}.names"))) }</span>
                    <span class="grade">{ pips.collect::<Html>() }{ t!("difficulty", grade = grade) }</span>
                </span>
            </button>
        </li>
    }
}
