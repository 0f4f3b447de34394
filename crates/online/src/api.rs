//! What the app and the client say to each other. It is JSON between two wasm files of one build,
//! and is never stored or sent.

use mancala_records::Proposal;
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

/// How the keys of the rooms on the device's shelf begin.
pub const ROOM_PREFIX: &str = "online.";

/// The key that is on that shelf while some game is worth connecting for.
pub const ANY_OPEN_KEY: &str = "online-open";

/// The most relays that a game uses.
pub const MOST_RELAYS: usize = 8;

/// The value of a key in a link's fragment.
pub fn link_value(fragment: &str, key: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
    pairs.find(|(own, _)| own == key).map(|(_, value)| value.into_owned())
}

/// What the app asks for. A `game` is the id of a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum Request {
    /// This online game is on the board, or none is.
    Show(Option<String>),
    /// Invite someone to the game of the link `terms`, through these relays.
    Invite { terms: String, relays: String },
    /// Take in the fragment of an invitation, or of a turn that came by link.
    Open(String),
    /// Accept the invitation that was opened, under this name.
    Join(Option<String>),
    /// Do something in a game that is shown with so many `moves`, with so many milliseconds `left`.
    Act { game: String, moves: usize, deed: Deed, left: Option<u32> },
    /// Use these relays for the game on the board.
    UseRelays(String),
    /// Drop the keys of this game, unless a rematch has followed it.
    Forget(String),
    /// Bring them back, if they were dropped during this visit.
    Recall(String),
    /// Try every relay again now.
    Retry,
    /// The shelf has been changed by something else.
    Reload,
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Play this move. A secret choice is kept secret.
    Move(String),
    /// Ask for something. If the friend has asked for the same, that settles it.
    Ask(Wish),
    /// Grant the friend's wish.
    Accept,
    /// Refuse it.
    Decline,
    /// Give up.
    Resign,
    /// Own up to having run out of time.
    Flag,
    /// Win on time against a friend who is gone.
    Claim,
    /// End a game whose result can no longer change.
    EndEarly,
    /// Go by this name, or by none if it is empty.
    Name(String),
    /// Send a reaction.
    React(Reaction),
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// To end the game so.
    End(Proposal),
    /// To go back to before the asker's last move.
    TakeBack,
    /// To play again.
    Rematch,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "they are names")]
pub enum Reaction {
    Hello,
    Nice,
    Oops,
    Thinking,
    Thanks,
    GoodGame,
}

impl Reaction {
    /// Every reaction.
    pub const ALL: [Reaction; 6] =
        [Self::Hello, Self::Nice, Self::Oops, Self::Thinking, Self::Thanks, Self::GoodGame];

    /// Its name in the protocol and in the catalogue.
    pub const fn name(self) -> &'static str {
        ["hello", "nice", "oops", "thinking", "thanks", "good-game"][self as usize]
    }
}

/// What the client has to tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// A game stands so.
    Game(Box<Standing>),
    /// The same for a game that the player has just asked for.
    Opened(Box<Standing>),
    /// This device has no room for the game with this id.
    Unknown(String),
    /// Something was refused.
    Fault(Fault),
    /// It is this player's turn in the games with these ids.
    Turns(Vec<String>),
}

/// How a game stands for this device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The id of its save. The games of a series differ only after the last hyphen.
    pub id: String,
    /// The rules, moves, names, clocks and ending, as a link for the near side.
    pub link: String,
    /// The earlier games that the near player and the far one have won.
    pub score: [u32; 2],
    /// It grows with every change to the series.
    pub revision: u32,
    /// What this device is to the game.
    pub role: Role,
    /// Someone has accepted the invitation.
    pub has_guest: bool,
    /// Who is waited for. Of two who are, it is the near player.
    pub turn: Option<Side>,
    /// A move has been taken back.
    pub helped: bool,
    /// The wish that waits for an answer, and whose it is.
    pub wish: Option<(Side, Wish)>,
    /// South's latest remark and North's, each with a number that grows.
    pub remarks: [Option<(usize, Remark)>; 2],
    /// The player may ask to take a move back.
    pub may_take_back: bool,
    /// The player may send a reaction.
    pub may_react: bool,
    /// There is room for another game in the series.
    pub may_rematch: bool,
    /// What has become of the player's last turn.
    pub delivery: Delivery,
    /// No relay is passing on what the friend does.
    pub is_cut_off: bool,
    /// The friend's last turn came by link, and through no relay.
    pub came_by_link: bool,
    /// Each relay's address, and how it is doing.
    pub relays: Vec<(String, Health)>,
    /// The fragment of the invitation.
    pub invitation: String,
    /// The same with the whole game, for the friend.
    pub turn_link: String,
}

/// What a device is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It has opened the invitation, and has not joined.
    Invited,
    /// It plays the near side.
    Player,
    /// Two others play.
    Watcher,
}

/// What a player has done that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// They sent this.
    Reaction(Reaction),
    /// They refused a wish.
    Declined,
    /// They let a move be taken back.
    TookBack,
}

/// How far a turn has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// No relay has answered yet.
    Sending,
    /// A relay has said that it holds it.
    Accepted,
    /// The friend has answered it.
    Seen,
    /// Every relay has failed. They are still being tried.
    Stuck(Trouble),
}

/// How a relay is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Health {
    /// It has yet to answer.
    Connecting,
    /// It passes the game on.
    Working,
    /// Its last try failed.
    Failing(Trouble),
}

/// Why a relay does not take a turn. Of several, the greatest is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Trouble {
    /// The socket does not open, or has closed.
    Unreachable,
    /// It does not answer.
    Silent,
    /// It sends more than any game could need.
    Flooding,
    /// It wants payment, proof of work or a login, or gives no reason.
    Refused,
    /// The message is too large for it.
    TooLarge,
    /// It asks for fewer messages.
    RateLimited,
    /// It finds the device's date wrong.
    WrongClock,
}

/// Why a link, a message or a request is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// It is cut short, changed or forged.
    Damaged,
    /// It is in a later version of the format.
    Newer,
    /// The friend has signed something that the rules do not allow.
    Illegal,
    /// The friend has signed something else in place of what is known here.
    Rewritten,
    /// What was done here has given way to what another of the player's devices did first.
    Overruled,
    /// The link has nothing that is not known here.
    NothingNew,
    /// The link is the player's own invitation.
    OwnInvitation,
    /// This is not a relay's address. It is empty if the list has no address, or too many.
    BadRelay(String),
    /// The device would not store the game's keys.
    NotSaved,
}

/// The addresses in a list that is parted by commas or white space.
///
/// # Errors
///
/// Unless there are from one to [`MOST_RELAYS`], each encrypted or on this machine.
pub fn read_relays(list: &str) -> Result<Vec<String>, Fault> {
    let mut relays = Vec::new();
    let words = list.split(|c: char| c == ',' || c.is_whitespace());
    for word in words.filter(|word| !word.is_empty()) {
        let address = word.trim_end_matches(['/', '.']).to_owned();
        if !is_relay(&address) {
            return Err(Fault::BadRelay(word.chars().take(60).collect()));
        } else if !relays.contains(&address) {
            relays.push(address);
        }
        if relays.len() > MOST_RELAYS {
            break;
        }
    }
    let fits = (1..=MOST_RELAYS).contains(&relays.len());
    fits.then_some(relays).ok_or(Fault::BadRelay(String::new()))
}

fn is_relay(address: &str) -> bool {
    let Some((scheme, rest)) = address.split_once("://") else { return false };
    let authority = rest.split('/').next().unwrap_or_default();
    let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
    rest.len() <= 100
        && rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._:/".contains(c))
        && port.parse::<u16>().is_ok()
        && (scheme == "wss" && !host.is_empty() || scheme == "ws" && host == "127.0.0.1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_encrypted_or_on_this_machine() {
        let read = read_relays("wss://a.example/, ws://127.0.0.1:7\nwss://a.example");
        assert_eq!(read.unwrap(), ["wss://a.example", "ws://127.0.0.1:7"]);
        let bad = "ws://a.example https://a.example wss:// ws://127.0.0.1:1@a.example \
                   ws://127.0.0.1.a.example wss://a.example:99999 wss://a.example?x=&y a.example";
        for address in bad.split(' ') {
            assert_eq!(read_relays(address), Err(Fault::BadRelay(address.into())));
        }
        let many: String = (0..9).map(|port| format!("ws://127.0.0.1:{port} ")).collect();
        for list in ["", " , ", &many] {
            assert_eq!(read_relays(list), Err(Fault::BadRelay(String::new())));
        }
    }
}
