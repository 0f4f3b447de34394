//! What the first screen offers around the board. A laptop has it all in the side column; a phone
//! has the ways to another game in the toolbar, and the offers in place of the status.

use mancala_app::input::{NewGameInput, StackInput};
use mancala_app::new_game::Against;
use mancala_app::view::{Offer, OfferKind, Profile, Welcome};
use mancala_app::{Input, Panel, t};
use yew::prelude::*;

use crate::emblem::emblem;
use crate::icons::Icon;
use crate::widgets::{Sender, labelled};

const WAYS: [(Icon, &str, Input); 3] = [
    (Icon::BOARDS, "welcome-games", Input::Stack(StackInput::Show(Panel::Picker))),
    (Icon::PERSON, "welcome-friends", Input::NewGame(NewGameInput::Open(Against::Human))),
    (Icon::NEW, "new-game", Input::Stack(StackInput::Show(Panel::NewGame))),
];

/// The buttons that lead to other games, to friends and to a new game.
pub(super) fn ways(class: &'static str, send: &Sender) -> Html {
    let way =
        |(icon, id, input): (Icon, &str, Input)| labelled(class, icon, t!(id), Some(input), send);
    WAYS.into_iter().map(way).collect()
}

/// A button for each thing that is next.
pub(super) fn offers(class: &'static str, offers: &[Offer], send: &Sender) -> Html {
    let offer = |Offer { kind, label, input }: &Offer| {
        let icon = match kind {
            OfferKind::Turn => Icon::PERSON,
            OfferKind::Puzzle => Icon::SUN,
            OfferKind::Mistakes => Icon::FLAG,
            OfferKind::Lesson => Icon::LEARN,
        };
        labelled(class, icon, label.clone(), Some(input.clone()), send)
    };
    offers.iter().map(offer).collect()
}

/// The top of the side column.
pub(super) fn column(welcome: &Welcome, send: &Sender) -> Html {
    html! {
        <div class="welcome">
            if let Some(Profile { character, heading, about }) = &welcome.opponent {
                <div class="profile">{ emblem(*character) }<p><b>{ heading }</b>{ about }</p></div>
            }
            if !welcome.offers.is_empty() {
                <div class="rows">{ offers("row", &welcome.offers, send) }</div>
            }
            if welcome.is_before_game {
                <div class="tiles">{ ways("tile", send) }</div>
            }
        </div>
    }
}
