//! Play through relays, as far as every start of the page needs it: when to load the protocol.
//!
//! The protocol is [`mancala_online`], which has a wasm file of its own. It is the judge of an
//! online game, of which a contest is a copy.

mod exchange;
mod show;

use mancala_online::link_value;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::input::{Effect, LibraryInput, OnlineInput, Tab};
use crate::stack::Stack;
use crate::storage::{Document, Documents, LibraryNews, TabNote};
use crate::t;
pub(crate) use exchange::{contest, request};
pub use show::{Form, Invitation, Overlay};

/// The relays that the player has chosen, joined by commas. It is empty for the site's.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OwnRelays(String);

impl Document for OwnRelays {
    const KEY: &'static str = "relays";

    fn merge(&mut self, other: OwnRelays) {
        if self.0.is_empty() {
            *self = other;
        }
    }

    fn among(documents: &mut Documents) -> &mut OwnRelays {
        &mut documents.own_relays
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Protocol {
    #[default]
    Unneeded,
    Loading,
    Loaded,
}

#[derive(Debug, Default)]
pub(crate) struct Online {
    protocol: Protocol,
    /// The id of the online game that the protocol takes to be on the board.
    shown: Option<String>,
    /// The ids of the games that wait for this player.
    turns: Vec<String>,
    /// The id of the game whose invitation has been put aside.
    put_aside: Option<String>,
    /// The list of relays as it is being typed.
    typed_relays: Option<String>,
}

/// Sends an input that the page holds back until the protocol is here.
fn when_loaded(input: OnlineInput, cx: &mut Context) {
    cx.effect(Effect::Later { input: input.into(), ms: 0 });
}

/// Takes the invitation or the relays of a link. True if it is an invitation, which needs no more
/// opening.
pub(crate) fn take_link(fragment: &str, cx: &mut Context) -> bool {
    let is_invitation = link_value(fragment, "online").is_some();
    if is_invitation && cx.site_relays.is_none() {
        cx.notify(t!("online-left-out"));
    } else if is_invitation {
        cx.storage.set_tab_note(TabNote::Invitation, Some(fragment));
        when_loaded(OnlineInput::Open(fragment.to_owned()), cx);
    } else if let Some(relays) = link_value(fragment, "relays") {
        cx.storage.set_tab_note(TabNote::Relays, Some(&relays));
    }
    is_invitation
}

impl Online {
    /// Opens again the invitation that a reload has interrupted.
    pub(crate) fn return_to_invitation(cx: &mut Context) {
        if let Some(fragment) = cx.storage.tab_note(TabNote::Invitation) {
            take_link(&fragment, cx);
        }
    }

    /// Has the protocol loaded once it is needed, and from then on tells it what is on the board.
    pub(crate) fn proceed(&mut self, stack: &mut Stack, cx: &mut Context) {
        let is_needed = || stack.play().contest().is_online() || cx.storage.has_open_room();
        if self.protocol == Protocol::Loaded {
            self.follow_board(stack, cx);
        } else if self.protocol == Protocol::Unneeded && cx.site_relays.is_some() && is_needed() {
            self.protocol = Protocol::Loading;
            when_loaded(OnlineInput::Start, cx);
        }
    }

    /// Has the protocol forget a game's keys when the game is deleted, and recall them if it is
    /// brought back.
    pub(crate) fn follow_library(&self, input: &LibraryInput, cx: &mut Context) {
        match input {
            LibraryInput::Delete(id) if cx.site_relays.is_some() && cx.storage.has_room(id) => {
                when_loaded(OnlineInput::Forget(id.clone()), cx);
            }
            LibraryInput::Undelete(id) if self.protocol == Protocol::Loaded => {
                Online::recall(id, cx);
            }
            _ => {}
        }
    }

    /// Has the protocol read its rooms again, since a restored backup may have added some.
    pub(crate) fn follow_restore(&self, news: &LibraryNews, cx: &mut Context) {
        if self.protocol == Protocol::Loaded && matches!(news, LibraryNews::Added(_)) {
            when_loaded(OnlineInput::Start, cx);
        }
    }

    pub(crate) fn reset_panel(&mut self) {
        self.typed_relays = None;
    }

    pub(crate) fn is_your_turn(&self) -> bool {
        !self.turns.is_empty()
    }

    /// What opens the game that waits for this player, or the list if several do.
    pub(crate) fn way_to_turn(&self) -> Option<LibraryInput> {
        match &self.turns[..] {
            [] => None,
            [id] => Some(LibraryInput::Resume(id.clone())),
            _ => Some(LibraryInput::Tab(Tab::Games)),
        }
    }

    pub(crate) fn overlay(&self, stack: &Stack, cx: &Context) -> Option<Overlay> {
        (stack.layer().is_none() && stack.play().is_online_loaded()).then(|| self.show(stack, cx))
    }
}
