//! The house rules of the next game: sets to start from, a question for each rule, and a name.

use gloo_utils::document;
use mancala_app::house_rules::{Answer, Question, Set, questions, shown_name};
use mancala_app::input::{Content, NewGameInput, ShareInput};
use mancala_app::new_game::RulesForm;
use mancala_app::view::Action;
use mancala_app::{Panel, t};
use mancala_records::Link;
use mancala_rules::Game;
use yew::prelude::*;

use super::picture::{legend, picture};
use crate::focus::focus;
use crate::history::address_with;
use crate::share::has_sheet;
use crate::widgets::{Choice, Sender, button, choices, value_of};

/// The title and the panel.
pub(super) fn house_rules(form: &RulesForm, send: &Sender) -> (String, Html) {
    let asked = questions(&form.rules).into_iter().map(|asked| question(asked, send));
    let panel = html! {
        <>
            { starting_points(form, send) }
            { legend() }
            <div class="questions">{ asked.collect::<Html>() }</div>
            <div class="keeping">
                { naming(form, send) }
                { sharing(form, send) }
            </div>
            { button(&Action::new(t!("rules-read"), Panel::DraftRules), send) }
            <div class="sheet-foot">
                <button type="button" class="button" onclick={|_| go_to_keeping()}>
                    { t!("house-rules-to-keeping") }
                </button>
                { button(&Action::primary(t!("new-game-start"), NewGameInput::Start), send) }
            </div>
        </>
    };
    (t!("house-rules-title", game = form.rules.game().name()), panel)
}

/// The name and the link come after several screens of questions.
fn go_to_keeping() {
    if let Ok(Some(keeping)) = document().query_selector(".keeping") {
        keeping.scroll_into_view();
    }
    focus("#rules-name");
}

fn starting_points(form: &RulesForm, send: &Sender) -> Html {
    let choice = |set: &Set| Choice {
        content: html!(<>{ &set.label }{ " " }<small>{ &set.about }</small></>),
        label: None,
        chosen: Some(set) == form.current.as_ref(),
        input: Some(NewGameInput::Rules(set.rules, set.name.clone()).into()),
    };
    choices("chips", t!("house-rules-sets"), form.sets.iter().map(choice).collect(), send)
}

fn question(asked: Question, send: &Sender) -> Html {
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
        input: answer.input.clone(),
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

fn naming(form: &RulesForm, send: &Sender) -> Html {
    let name = shown_name(&form.rules, form.name.as_deref().unwrap_or_default());
    let is_kept = form.current.as_ref().is_some_and(|set| set.kept && set.name == form.name);
    let (label, input) = if is_kept {
        (t!("house-rules-forget"), NewGameInput::ForgetRules)
    } else {
        (t!("house-rules-keep"), NewGameInput::KeepRules)
    };
    let oninput = send.with(|event: InputEvent| NewGameInput::RulesName(value_of(&event)));
    let onkeydown = send.with_some(|key: KeyboardEvent| {
        (key.key() == "Enter" && !key.is_composing()).then(|| NewGameInput::KeepRules.into())
    });
    // A render can lag behind typing, so it must not set the text. Other rules get a new field.
    let key = Link::new(Game::opening(form.rules)).to_string();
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
            { button(&Action::new(label, input), send) }
            <p class="hint" role="status">{ is_kept.then(|| t!("house-rules-kept", name = name)) }</p>
        </div>
    }
}

fn sharing(form: &RulesForm, send: &Sender) -> Html {
    let label = t!(if has_sheet() { "share-send" } else { "share-copy" });
    let input = ShareInput::Send(Content::Rules);
    let address = address_with(&form.fragment);
    html! {
        <div class="field">
            <label for="rules-link">{ t!("house-rules-share") }</label>
            <input id="rules-link" type="text" readonly=true value={address} />
            { button(&Action::new(label, input), send) }
            <p class="hint" role="status">{ &form.report }</p>
        </div>
    }
}
