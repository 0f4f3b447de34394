//! A link to what is on the board, or its record.

use mancala_app::share::{Command, Offer, Subject};
use mancala_app::view::Action;
use mancala_app::{Input, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::edition::Edition;
use crate::library::share::has_sheet;
use crate::storage::address_with;
use crate::widgets::{Choice, Sender, button, choices};

fn message(subject: Subject) -> &'static str {
    match subject {
        Subject::Turn => "share-turn",
        Subject::Game => "share-game",
        Subject::Position => "share-position",
        Subject::Rules => "share-rules",
    }
}

pub(super) fn share(Offer { subjects, subject, fragment, report }: Offer, send: &Sender) -> Html {
    let choice =
        |own| Choice::new(t!(message(own)), own == subject, Input::Share(Command::Choose(own)));
    let command = |id: &str, command, primary| {
        button(&Action { label: t!(id), input: Some(Input::Share(command)), primary }, send)
    };
    let mut about = t!(format!("{}.about", message(subject)));
    if Edition::current() == Edition::OneFile {
        about = mancala_app::text::sentences([about, t!("share-from-file")]);
    }
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <div>
                { choices("segments", t!("share-subject"), subjects.into_iter().map(choice).collect(), send) }
                <p class="hint">{ about }</p>
            </div>
            <input type="text" readonly=true aria-label={t!("share-link")} value={address_with(&fragment)} {onfocus} />
            <div class="actions">
                { has_sheet().then(|| command("share-send", Command::Send(subject), true)) }
                { command("share-copy", Command::Copy(subject), !has_sheet()) }
            </div>
            <h3>{ t!("share-record") }</h3>
            <div class="actions">
                { command("share-export", Command::Export, false) }
                { command("share-copy-record", Command::CopyRecord, false) }
            </div>
            <p class="hint job" role="status">{ report }</p>
        </>
    }
}
