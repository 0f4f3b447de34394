//! The few controls that every panel is made of.
//!
//! They are plain functions, not components, which keeps the page small.
//!
//! Yew matches children by their place, and `None` takes none: when an `Option` child comes or goes,
//! its siblings are made anew and lose the focus. An `if` or an empty `Html` keeps its place.

use mancala_app::view::Action;
use mancala_app::{Input, diagram, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::icons::Icon;

/// The way to the app.
#[derive(Clone, PartialEq)]
pub(crate) struct Sender(Callback<Input>);

impl Sender {
    pub(crate) fn new(callback: Callback<Input>) -> Sender {
        Sender(callback)
    }

    pub(crate) fn emit(&self, input: impl Into<Input>) {
        self.0.emit(input.into());
    }

    /// A handler that sends `input`, or does nothing without one.
    pub(crate) fn on<E: 'static>(&self, input: Option<Input>) -> Callback<E> {
        self.with_some(move |_| input.clone())
    }

    /// A handler that may make an input of its argument.
    pub(crate) fn with_some<T: 'static>(
        &self,
        input: impl Fn(T) -> Option<Input> + 'static,
    ) -> Callback<T> {
        let send = self.clone();
        Callback::from(move |event| {
            if let Some(input) = input(event) {
                send.emit(input);
            }
        })
    }

    /// A handler that makes an input of its argument.
    pub(crate) fn with<T: 'static, I: Into<Input> + 'static>(
        &self,
        input: fn(T) -> I,
    ) -> Callback<T> {
        self.0.reform(move |argument| input(argument).into())
    }
}

/// The text of the field that an event is about.
pub(crate) fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Selects all the text of a field that gets the focus, so that it is ready to be copied.
pub(crate) fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// A button of the given class. Without an input it is disabled, yet keeps the focus.
pub(crate) fn pressable(
    class: &'static str,
    content: Html,
    input: Option<Input>,
    send: &Sender,
) -> Html {
    let disabled = input.is_none().then_some("true");
    html! {
        <button type="button" {class} aria-disabled={disabled} onclick={send.on(input)}>
            { content }
        </button>
    }
}

/// A button with words on it.
pub(crate) fn button(action: &Action, send: &Sender) -> Html {
    let class = if action.primary { "button primary" } else { "button" };
    pressable(class, html!({ &action.label }), action.input.clone(), send)
}

/// A [`button`] for each action.
pub(crate) fn buttons(actions: &[Action], send: &Sender) -> Html {
    actions.iter().map(|action| button(action, send)).collect()
}

/// An icon with a label. The class sets them out: `tool` in the toolbar, `row` in a menu, and
/// `round` for the icon alone, whose label is only spoken.
pub(crate) fn labelled(
    class: &'static str,
    icon: Icon,
    label: String,
    input: Option<Input>,
    send: &Sender,
) -> Html {
    pressable(class, html! { <>{ icon.html() }<span>{ label }</span></> }, input, send)
}

/// An SVG document of [`mancala_app::diagram`], which escapes any text that it holds.
pub(crate) fn drawing(svg: &str) -> Html {
    Html::from_html_unchecked(svg.to_owned().into())
}

/// The QR code of an address, or why there is none.
#[inline(never)]
pub(crate) fn qr_code(address: &str) -> Html {
    match diagram::qr(address) {
        Some(svg) => html! {
            <div>
                <div class="qr-code" role="img" aria-label={t!("qr-code")}>{ drawing(&svg) }</div>
                <p class="hint">{ t!("qr-code-about") }</p>
            </div>
        },
        None => html!(<p class="hint faulty" role="status">{ t!("qr-code-too-long") }</p>),
    }
}

/// One answer in [`choices`].
pub(crate) struct Choice {
    pub(crate) content: Html,
    /// What a screen reader says, if the content does not say enough.
    pub(crate) label: Option<String>,
    pub(crate) chosen: bool,
    /// What choosing it sends; without one it cannot be chosen.
    pub(crate) input: Option<Input>,
}

impl Choice {
    pub(crate) fn new(text: String, chosen: bool, input: impl Into<Input>) -> Choice {
        Choice { content: html!({ text }), label: None, chosen, input: Some(input.into()) }
    }
}

/// A question and its answers, as radio buttons. The class `segments` sets them in a row.
pub(crate) fn choices(
    class: &'static str,
    question: String,
    answers: Vec<Choice>,
    send: &Sender,
) -> Html {
    let answer = |Choice { content, label, chosen, input }| {
        html! {
            <label>
                <input
                    type="radio"
                    name={question.clone()}
                    aria-label={label}
                    checked={chosen}
                    disabled={input.is_none()}
                    onchange={send.on(input)}
                />
                <span>{ content }</span>
            </label>
        }
    };
    let answers: Html = answers.into_iter().map(answer).collect();
    html! { <fieldset><legend>{ question }</legend><div {class}>{ answers }</div></fieldset> }
}

/// An on-off switch, which sends `toggled` when it is pressed.
pub(crate) fn switch(label: String, on: bool, toggled: impl Into<Input>, send: &Sender) -> Html {
    html! {
        <label class="switch">
            <span>{ label }</span>
            <input type="checkbox" role="switch" checked={on} onchange={send.on(Some(toggled.into()))} />
        </label>
    }
}
