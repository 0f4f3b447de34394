//! Pictures and printed pages: the panel that chooses one, and the page itself.

use mancala_app::input::{PaperInput, PictureFile};
use mancala_app::paper::{Body, Form, Paper, Preview};

use mancala_app::t;
use mancala_app::view::Action;
use mancala_app::view::move_list::{Entry, Line, MoveList};
use yew::prelude::*;

use super::rules::sections;
use crate::widgets::{Choice, Sender, button, choices, drawing};

/// The turns of a scoresheet, which fill a page in two columns.
const TURNS: u32 = 60;

pub(super) fn panel(form: &Form, send: &Sender) -> Html {
    let choice = |(own, name): &(_, String)| {
        Choice::new(name.clone(), *own == form.printout, PaperInput::Choose(*own))
    };
    let save = |id: &str, file| button(&Action::new(t!(id), PaperInput::SavePicture(file)), send);
    html! {
        <>
            <div>
                { choices("segments", t!("paper-subject"), form.printouts.iter().map(choice).collect(), send) }
                <p class="hint">{ &form.about }</p>
            </div>
            if let Preview::Picture(svg) = &form.preview {
                <div class="preview" aria-hidden="true">{ drawing(svg) }</div>
                <div class="actions">
                    { save("paper-png", PictureFile::Png) }
                    { save("paper-svg", PictureFile::Svg) }
                </div>
            } else if let Preview::Page(paper) = &form.preview {
                <div class="preview page" aria-hidden="true">{ page(paper) }</div>
            }
            { button(&Action::primary(t!("paper-print"), PaperInput::Print), send) }
        </>
    }
}

/// A page as it is printed.
#[inline(never)]
pub(crate) fn page(Paper { title, house_rules, body }: &Paper) -> Html {
    let (class, body) = match body {
        Body::Position(svg, moves) => ("position", html!(<>{ drawing(svg) }{ played(moves) }</>)),
        Body::Scoresheet(players) => ("scoresheet", scoresheet(players)),
        Body::Board(svg) => ("blank-board", drawing(svg)),
        Body::Rules(rules) => ("rulebook", sections(rules)),
    };
    html! {
        <article class="paper">
            <h2>{ title }</h2>
            <p class="changes">{ house_rules.join(" ") }</p>
            <div {class}>{ body }</div>
        </article>
    }
}

fn played(moves: &MoveList) -> Html {
    let turn = |entries: &Vec<Entry>| {
        entries.iter().map(|entry| &*entry.text).collect::<Vec<_>>().join(" ")
    };
    let line = |Line { heading, number, turns, .. }: &Line| {
        let heading = heading.as_ref().map(|heading| html!(<h3>{ heading }</h3>));
        html!(<>{ heading }{ row(&number.to_string(), &turns.each_ref().map(turn)) }</>)
    };
    html!(<div class="turns">{ moves.lines.iter().map(line).collect::<Html>() }</div>)
}

fn scoresheet(players: &[String; 2]) -> Html {
    let [south, north] = players.clone();
    let fields = [t!("paper-event"), t!("paper-date"), south, north];
    let field = |label: String| html!(<p class="blank">{ label }</p>);
    let column = |first: u32| {
        let empty = |number: u32| row(&number.to_string(), &Default::default());
        html!(<div>{ row("", players) }{ (first..first + TURNS / 2).map(empty).collect::<Html>() }</div>)
    };
    html! {
        <>
            { fields.into_iter().map(field).collect::<Html>() }
            { column(1) }
            { column(1 + TURNS / 2) }
            { field(t!("paper-result")) }
        </>
    }
}

fn row(number: &str, [south, north]: &[String; 2]) -> Html {
    html!(<p class="turn"><b>{ number }</b><span>{ south }</span><span>{ north }</span></p>)
}
