//! The root of the page.

use yew::prelude::*;

use crate::update::{self, Update};

/// Everything the player sees.
#[component]
pub fn Page() -> Html {
    let waiting = use_state(|| None::<Update>);
    use_effect_with((), {
        let waiting = waiting.setter();
        move |()| update::watch(move |update| waiting.set(Some(update)))
    });
    html! {
        <main>
            <h1>{ "Mancala" }</h1>
            if let Some(update) = (*waiting).clone() {
                <button onclick={move |_| update.apply()}>{ "Update" }</button>
            }
        </main>
    }
}
