//! What online play adds to the screen: the invitation, reactions and its panel.

use mancala_online::{Health, Reaction, Role, Standing, Trouble};

use super::Online;
use super::exchange::next_relays;
use crate::contest::Contest;
use crate::context::Context;
use crate::input::{Content, OnlineInput, Panel, ShareInput};
use crate::players::NameField;
use crate::stack::Stack;
use crate::text::{facts, sentences};
use crate::view::Action;
use crate::{about, new_game, t};

/// What an online game adds to the screen around the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    /// The invitation, until the game has two players.
    pub invitation: Option<Invitation>,
    /// The latest reaction, with a number of its own.
    pub reaction: Option<(u32, String)>,
    /// No relay is carrying the game.
    pub is_troubled: bool,
}

/// An invitation that is to be made, sent or accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// Who invites.
    pub headline: String,
    /// The game, its clock and who starts.
    pub terms: Option<String>,
    /// Where the player can give their name.
    pub names: Vec<NameField>,
    /// What relays can see, or what to do with the link.
    pub about: String,
    /// The fragment of its link, once it has one. It can then be put aside.
    pub fragment: Option<String>,
    /// Its buttons.
    pub actions: Vec<Action>,
}

/// What the panel shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// A button for each reaction.
    pub reactions: Vec<Action>,
    /// The panel was opened for the relays: they are failing, or there is no game yet.
    pub is_about_relays: bool,
    /// What has become of the last turn, and what the clocks rest on.
    pub status: String,
    /// The ways to get a turn to the friend.
    pub remedies: Vec<Action>,
    /// The fragment of the invitation, with which others can watch.
    pub invitation: Option<String>,
    /// Nobody has joined yet.
    pub has_free_seat: bool,
    /// Each relay's address, and how it is doing.
    pub relays: Vec<(String, String)>,
    /// The relays as a text to edit.
    pub typed_relays: String,
    /// The button that takes that text.
    pub use_relays: Option<Action>,
}

/// The game, its clock and who starts.
fn terms(contest: &Contest) -> String {
    let (details, game) = (contest.details(), contest.game());
    let clock = details.clock.map_or_else(
        || t!("clock-none"),
        |clock| {
            let (minutes, seconds) = (clock.seconds / 60, format!("{:02}", clock.seconds % 60));
            t!("online-clock", minutes = minutes, seconds = seconds, increment = clock.increment)
        },
    );
    let turn = game.turn().filter(|turn| matches!(turn, mancala_rules::Turn::Open(_)));
    let starter = turn
        .filter(|_| game.plies().is_empty())
        .map(|turn| about!(contest.names(), turn.mover(), "online-starts"));
    let title = new_game::title(game.rules(), contest.save().rules_name.as_deref());
    facts(
        [title, clock]
            .into_iter()
            .chain(details.serious.then(|| t!("serious.short")))
            .chain(starter),
    )
}

fn health(health: Health) -> String {
    match health {
        Health::Connecting => t!("online-relay-connecting"),
        Health::Working => t!("online-relay-working"),
        Health::Failing(Trouble::Unreachable) => t!("online-relay-unreachable"),
        Health::Failing(Trouble::Silent) => t!("online-relay-silent"),
        Health::Failing(Trouble::Flooding) => t!("online-relay-flooding"),
        Health::Failing(Trouble::Refused) => t!("online-relay-refused"),
        Health::Failing(Trouble::TooLarge) => t!("online-relay-too-large"),
        Health::Failing(Trouble::RateLimited) => t!("online-relay-rate-limited"),
        Health::Failing(Trouble::WrongClock) => t!("online-relay-wrong-clock"),
    }
}

fn reactions(standing: &Standing) -> Vec<Action> {
    let button = |reaction: Reaction| {
        let label = t!(format!("reaction-{}", reaction.name()));
        Action::new(label, OnlineInput::React(reaction)).enabled_if(standing.may_react)
    };
    let has_friend = standing.role == Role::Player && standing.has_guest;
    Reaction::ALL.into_iter().filter(|_| has_friend).map(button).collect()
}

impl Online {
    #[inline(never)]
    pub(super) fn show(&self, stack: &Stack, cx: &Context) -> Overlay {
        let play = stack.play();
        Overlay {
            invitation: self.invitation(stack, cx),
            reaction: play.reaction(),
            is_troubled: play.is_troubled(),
        }
    }

    fn invitation(&self, stack: &Stack, cx: &Context) -> Option<Invitation> {
        let (play, contest) = (stack.play(), stack.play().contest());
        let unsent = |headline, go_on| Invitation {
            headline,
            terms: Some(terms(contest)),
            names: play.name_fields(cx),
            about: t!("online-privacy"),
            fragment: None,
            actions: vec![Action::new(t!("online-relays"), Panel::Online), go_on],
        };
        let join = Action::primary(t!("online-join"), OnlineInput::Join);
        match play.standing().map(|standing| (standing, standing.role, standing.has_guest)) {
            None if contest.details().online.is_none() => Some(unsent(
                t!("online-invite-title"),
                Action::primary(t!("online-invite"), OnlineInput::Invite),
            )),
            Some((_, Role::Invited, false)) => {
                Some(unsent(about!(contest.names(), !contest.near(), "online-invites"), join))
            }
            Some((_, Role::Invited, true)) => {
                Some(Invitation { names: Vec::new(), ..unsent(t!("online-seat-taken"), join) })
            }
            Some((standing, Role::Player, false))
                if self.put_aside.as_ref() != Some(&standing.id)
                    && standing.turn.is_some()
                    && play.is_untouched() =>
            {
                Some(Invitation {
                    headline: t!("online-send-title"),
                    terms: None,
                    names: Vec::new(),
                    about: t!("online-send-about"),
                    fragment: Some(standing.invitation.clone()),
                    actions: vec![Action::primary(
                        t!("friend-invite"),
                        OnlineInput::SendInvitation,
                    )],
                })
            }
            Some(_) | None => None,
        }
    }

    pub(crate) fn form(&self, stack: &Stack, cx: &Context) -> Option<Form> {
        let play = stack.play();
        if !play.is_online_loaded() {
            return None;
        }
        let mut form = Form { typed_relays: next_relays(cx).replace(',', "\n"), ..Form::default() };
        if let Some(standing) = play.standing() {
            let addresses = standing.relays.iter().map(|(address, _)| address.as_str());
            form.typed_relays = Vec::from_iter(addresses).join("\n");
        }
        if let Some(standing) = play.standing().filter(|standing| standing.role != Role::Invited) {
            let trust = play.contest().details().clock.map(|_| t!("online-clock-trust"));
            form.reactions = reactions(standing);
            form.status = sentences(play.delivery().into_iter().chain(trust));
            form.remedies = vec![Action::new(t!("try-again"), OnlineInput::Retry)];
            if standing.role == Role::Player {
                form.remedies
                    .push(Action::new(t!("online-by-link"), ShareInput::Send(Content::Turn)));
            }
            form.invitation = Some(standing.invitation.clone());
            form.relays = standing
                .relays
                .iter()
                .map(|(address, it)| (address.clone(), health(*it)))
                .collect();
            form.has_free_seat = !standing.has_guest;
        }
        form.is_about_relays = form.invitation.is_none() || play.is_troubled();
        if let Some(typed) = &self.typed_relays {
            form.typed_relays.clone_from(typed);
            form.use_relays =
                Some(Action::primary(t!("online-use-relays"), OnlineInput::UseRelays));
        }
        Some(form)
    }
}
