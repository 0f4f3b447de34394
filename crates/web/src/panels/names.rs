//! The names of the people at this device.

use mancala_app::input::{PlayInput, StackInput};
use mancala_app::players::{LONGEST_NAME, NameField};
use mancala_app::view::Action;
use mancala_app::{Input, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::{Sender, button, value_of};

/// The panel that names the players of the game on the board.
pub(super) fn panel(names: &[NameField], send: &Sender) -> Html {
    html! {
        <>
            { fields(names, |place, name| PlayInput::Name(place, name).into(), send) }
            <p class="hint">{ t!("names-about") }</p>
            <div class="sheet-foot">
                { button(&Action::primary(t!("names-done"), StackInput::ClosePanels), send) }
            </div>
        </>
    }
}

/// A field for each name, with the other people who have played here to pick from.
pub(crate) fn fields(
    names: &[NameField],
    input: fn(usize, String) -> Input,
    send: &Sender,
) -> Html {
    let field = |&NameField { place, ref label, ref name, ref others }: &NameField| {
        let node = NodeRef::default();
        let other = |name: &String| {
            let (node, picked) = (node.clone(), name.clone());
            let onclick = send.with_some(move |_: MouseEvent| {
                node.cast::<HtmlInputElement>()?.set_value(&picked);
                Some(input(place, picked.clone()))
            });
            html!(<button type="button" class="button" {onclick}><bdi>{ name }</bdi></button>)
        };
        // A render can lag behind typing, so it must not set the text.
        let oninput = send.with_some(move |event: InputEvent| Some(input(place, value_of(&event))));
        html! {
            <div>
                <label>
                    <span>{ label }</span>
                    <input
                        ref={node.clone()}
                        type="text"
                        maxlength={LONGEST_NAME.to_string()}
                        autocomplete="off"
                        autocapitalize="words"
                        spellcheck="false"
                        placeholder={t!("name-optional")}
                        ~defaultValue={name.clone()}
                        {oninput}
                    />
                </label>
                <div class="known">{ others.iter().map(other).collect::<Html>() }</div>
            </div>
        }
    };
    html!(<div class="fields">{ names.iter().map(field).collect::<Html>() }</div>)
}
