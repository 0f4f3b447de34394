//! The house rules of the next game: sets to start from, a question for each rule, and a name.

use gloo_utils::document;
use mancala_app::house_rules::{Answer, Question, Set, link, questions, shown_name};
use mancala_app::new_game::Draft;
use mancala_app::share::{Command, Subject};
use mancala_app::view::Action;
use mancala_app::{App, Input, Panel, t};
use mancala_records::Link;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::picture::{legend, picture};
use crate::focus::focus;
use crate::library::share::has_sheet;
use crate::storage::address_with;
use crate::widgets::{Choice, Sender, button, choices};

/// The title and the panel.
pub(super) fn house_rules(app: &App, send: &Sender) -> (String, Html) {
    let (draft, sets) = (app.draft(), app.rule_sets());
    let asked =
        questions(&draft.rules).into_iter().map(|asked| question(asked, draft, &sets, send));
    let read = Input::Show(Some(Panel::DraftRules));
    let panel = html! {
        <>
            { starting_points(draft, &sets, send) }
            { legend() }
            <div class="questions">{ asked.collect::<Html>() }</div>
            <div class="keeping">
                { naming(draft, &sets, send) }
                { sharing(app, send) }
            </div>
            { button(&Action { label: t!("rules-read"), input: Some(read), primary: false }, send) }
            <div class="sheet-foot">
                <button type="button" class="button" onclick={|_| go_to_keeping()}>
                    { t!("house-rules-to-keeping") }
                </button>
                { button(&Action { label: t!("new-game-start"), input: Some(Input::Start), primary: true }, send) }
            </div>
        </>
    };
    (t!("house-rules-title", game = draft.rules.game().name()), panel)
}

/// The name and the link come after several screens of questions.
fn go_to_keeping() {
    if let Ok(Some(keeping)) = document().query_selector(".keeping") {
        keeping.scroll_into_view();
    }
    focus("#rules-name");
}

fn starting_points(draft: &Draft, sets: &[Set], send: &Sender) -> Html {
    let current = Set::current(sets, draft);
    let choice = |set: &Set| Choice {
        content: html!(<>{ &set.label }{ " " }<small>{ &set.about }</small></>),
        label: None,
        chosen: Some(set) == current,
        input: Some(Input::Draft(set.applied_to(draft))),
    };
    choices("chips", t!("house-rules-sets"), sets.iter().map(choice).collect(), send)
}

fn question(asked: Question, draft: &Draft, sets: &[Set], send: &Sender) -> Html {
    let shown = |answer: &Answer| answer.picture.as_ref().map(|example| picture(example, false));
    let choice = |answer: &Answer| Choice {
        content: html! {
            <>
                <b>{ &answer.text }</b>
                if !asked.numeric {
                    { " " }
                    <small>{ &answer.note }</small>
                    { " " }
                    { shown(answer) }
                }
            </>
        },
        label: None,
        chosen: answer.chosen,
        input: answer.rules.map(|rules| Input::Draft(Set::changed(sets, draft, rules))),
    };
    let class = if asked.numeric { "segments" } else { "answers" };
    // A row of numbers has room for one picture, that of the number chosen.
    let lone = asked.answers.iter().find(|answer| asked.numeric && answer.chosen);
    html! {
        <div key={asked.setting.name()}>
            { choices(class, asked.text.clone(), asked.answers.iter().map(choice).collect(), send) }
            { lone.and_then(shown) }
            { asked.note.as_ref().map(|note| html!(<p class="hint">{ note }</p>)) }
        </div>
    }
}

fn naming(draft: &Draft, sets: &[Set], send: &Sender) -> Html {
    let name = shown_name(&draft.rules, draft.rules_name.as_deref().unwrap_or_default());
    let is_kept =
        Set::current(sets, draft).is_some_and(|set| set.kept && set.name == draft.rules_name);
    let (label, input) = match is_kept {
        true => (t!("house-rules-forget"), Input::ForgetRules),
        false => (t!("house-rules-keep"), Input::KeepRules),
    };
    let unnamed = draft.clone();
    let oninput = send.with_some(move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        let rules_name = (!name.trim().is_empty()).then_some(name);
        Some(Input::Draft(Draft { rules_name, ..unnamed.clone() }))
    });
    let onkeydown = send.with_some(|key: KeyboardEvent| {
        (key.key() == "Enter" && !key.is_composing()).then_some(Input::KeepRules)
    });
    // A render can lag behind the keys, so it must not set the text. Other rules get a new field.
    let key = link(&Draft { rules_name: None, ..draft.clone() }).to_string();
    let field = html! {
        <input
            {key}
            id="rules-name"
            type="text"
            ~defaultValue={name.clone()}
            maxlength={Link::MAX_NAME.to_string()}
            placeholder={t!("house-rules-name.example")}
            autocomplete="off"
            {oninput}
            {onkeydown}
        />
    };
    html! {
        <div class="field">
            <label for="rules-name">{ t!("house-rules-name") }</label>
            { vec![field] }
            { button(&Action { label, input: Some(input), primary: false }, send) }
            <p class="hint" role="status">{ is_kept.then(|| t!("house-rules-kept", name = name)) }</p>
        </div>
    }
}

fn sharing(app: &App, send: &Sender) -> Html {
    let label = t!(if has_sheet() { "share-send" } else { "share-copy" });
    let input = Some(Input::Share(Command::Send(Subject::Rules)));
    let address = address_with(&link(app.draft()).to_string());
    html! {
        <div class="field">
            <label for="rules-link">{ t!("house-rules-share") }</label>
            <input id="rules-link" type="text" readonly=true value={address} />
            { button(&Action { label, input, primary: false }, send) }
            <p class="hint" role="status">{ app.share_offer().report }</p>
        </div>
    }
}
