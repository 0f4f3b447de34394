//! Every game, with its board, how it plays, its home and its other names.

use mancala_app::input::NewGameInput;
use mancala_app::picker::{Section, difficulty, sections};
use mancala_app::prefs::Finish;
use mancala_app::{Variant, t};
use mancala_rules::Rules;
use yew::prelude::*;

use crate::board::Thumbnail;
use crate::widgets::{Sender, value_of};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) chosen: Rules,
    pub(super) finish: Finish,
    pub(super) send: Sender,
}

#[component]
#[inline(never)]
pub(super) fn Picker(props: &Props) -> Html {
    let query = use_state(String::new);
    let oninput = {
        let query = query.setter();
        move |event: InputEvent| query.set(value_of(&event))
    };
    let sections = sections(&query);
    html! {
        <>
            <input type="search" aria-label={t!("picker-search.label")} placeholder={t!("picker-search")} {oninput} />
            { sections.iter().map(|each| section(each, props)).collect::<Html>() }
            <p class="hint" role="status">{ sections.is_empty().then(|| t!("picker-none")) }</p>
        </>
    }
}

fn section(Section { heading, variants }: &Section, props: &Props) -> Html {
    html! {
        <div class="shelf">
            { heading.as_ref().map(|heading| html!(<h3>{ heading }</h3>)) }
            <ul class="games">{ variants.iter().map(|&it| entry(it, props)).collect::<Html>() }</ul>
        </div>
    }
}

fn entry(variant: Variant, Props { chosen, finish, send }: &Props) -> Html {
    let (game, id) = (variant.game(), variant.id());
    let grade = difficulty(game);
    let pips = (1..=3).map(|pip| html!(<i class={(pip <= grade).then_some("full")} />));
    html! {
        <li key={id}>
            <button
                type="button"
                aria-current={(variant == Variant::of(chosen)).then_some("true")}
                onclick={send.on(Some(NewGameInput::Pick(variant).into()))}
            >
                <span class="picture"><Thumbnail {game} finish={*finish} /></span>
                <span class="words">
                    <b>{ variant.name() }</b>
                    <span>{ t!(format!("game-{id}.home")) }</span>
                    <span class="grade">{ pips.collect::<Html>() }{ t!("difficulty", grade = grade) }</span>
                </span>
                <span class="words about">
                    <span class="plays">{ t!(format!("game-{id}.plays")) }</span>
                    <span>{ t!("picker-also", names = t!(format!("game-{id}.names"))) }</span>
                </span>
            </button>
        </li>
    }
}
