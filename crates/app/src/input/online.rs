//! What can happen in play through relays.

use mancala_online::Reaction;

/// Something for online play. The protocol has been loaded by the time that it is taken in.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineInput {
    /// Follow the device's online games.
    Start,
    /// The protocol [reports](mancala_online::Report) this, as JSON.
    Report(String),
    /// Open the invitation or the turn in this fragment.
    Open(String),
    /// Make an invitation to the game on the board.
    Invite,
    /// Accept the invitation on the board.
    Join,
    /// Pass the invitation on through the share sheet, or copy it.
    SendInvitation,
    /// Put the invitation aside, to see the board.
    PutAside,
    /// Send a reaction.
    React(Reaction),
    /// Try every relay again now.
    Retry,
    /// Type a list of relays.
    TypeRelays(String),
    /// Use that list, for the game on the board and for new invitations.
    UseRelays,
    /// Forget the keys of the game with this id, which has been deleted.
    Forget(String),
}
