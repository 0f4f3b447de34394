//! How to play a game.

use mancala_app::input::PaperInput;
use mancala_app::rulebook::{self, Paragraph, Section};
use mancala_app::view::Action;
use mancala_app::{Panel, Variant, t};
use mancala_rules::Rules;
use yew::prelude::*;

use super::picture::{legend, picture};
use crate::widgets::{Sender, button};

/// The title and the page. It leads on to the house rules if they are `changeable`.
pub(super) fn rules(rules: &Rules, changeable: bool, send: &Sender) -> (String, Html) {
    let change = Action::new(t!("rules-change"), Panel::HouseRules);
    let title = t!("rules-title", game = Variant::of(rules).id());
    let page = html! {
        <>
            // With the focus here, the arrow keys scroll the page.
            <div class="rulebook" role="document" tabindex="0" aria-label={title.clone()}>
                { sections(rules) }
            </div>
            <div class="actions">
                { changeable.then(|| button(&change, send)) }
                { button(&Action::new(t!("paper-print"), PaperInput::Print), send) }
            </div>
        </>
    };
    (title, page)
}

pub(super) fn sections(rules: &Rules) -> Html {
    let parts = rulebook::page(rules);
    let first_pictured = parts.iter().find(|part| part.picture.is_some());
    parts.iter().map(|part| section(part, Some(part) == first_pictured)).collect()
}

fn section(section: &Section, with_legend: bool) -> Html {
    let paragraph = |Paragraph { text, house_rule }: &Paragraph| {
        let tag = house_rule.then(|| html!(<><b class="tag">{ t!("rules-changed") }</b>{ " " }</>));
        html!(<p>{ tag }{ text }</p>)
    };
    html! {
        <section>
            <h3>{ &section.heading }</h3>
            { section.paragraphs.iter().map(paragraph).collect::<Html>() }
            { section.picture.as_ref().map(|example| picture(example, true)) }
            { with_legend.then(legend) }
        </section>
    }
}
