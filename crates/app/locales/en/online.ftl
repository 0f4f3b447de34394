# Playing a friend through relays. These texts are fetched with the protocol. The players’ word for
# a relay is “server”, since a relay is also a way of sowing. Phrases such as { Who } are explained
# in grammar.ftl.

## The invitation

online-invite-title = Play a friend online
online-invite = Invite
online-invites = { Who } invites you to play
online-seat-taken = This game has its two players. You can watch.
online-join = Join
# Each player has $minutes and $seconds, which always has two digits. $increment is the seconds that each turn adds.
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } each
   *[other] { $minutes }:{ $seconds } each, plus { $increment } s a turn
}
online-starts = { $person ->
    [you] You start
   *[other] { Who } starts
}
online-privacy = Moves travel in code through public servers, which can see your internet address and when you play, but no names or moves.
online-send-title = Send this link
online-send-about = The first to join plays you. Anyone else can watch.
online-link = Link to this game
online-joined = { Who } has joined.
online-too-late = Someone else joined first, so you are watching.

## The line under the board. It has room for about 80 letters, and one of the next group follows.

online-status-uninvited = Press Invite to get a link for your friend.
online-status-invited = Press Join to begin.
online-status-unjoined = Nobody has joined yet.
online-status-turn = { Whose } turn.
online-status-chosen = You have chosen. { Who } is next.
online-status-watching = You are watching. { Whose } turn.
online-status-gone = { Who } is out of time and seems to be gone.
online-status-lost = This device has no key to this game. Open its link, or restore a backup.

## What has become of the player's last turn

online-sending = Your move is on its way…
online-accepted = A server accepted your move.
online-cut-off = No server can be reached.
online-stuck-unreachable = Your turn is stuck: no server can be reached. You can send it as a link.
online-stuck-silent = Your turn is stuck: no server answers. You can send it as a link.
online-stuck-refused = Your turn is stuck: the servers refuse it. You can send it as a link.
online-stuck-too-large = Your turn is stuck: this game is too long for the servers. Send it as a link.
online-stuck-rate-limited = Your turn is stuck: the servers limit how fast you send. It will be tried again.
online-stuck-wrong-clock = Your turn is stuck: this device’s date or time seems wrong. Please check it.
online-by-link = Send as a link

## Asking the friend

online-asks-back = { $person ->
    [you] You ask to take your move back.
   *[other] { Who } asks to take a move back.
}
online-taken-back = The move has been taken back.
online-asks-rematch = { $person ->
    [you] You have asked for a rematch.
   *[other] { Who } wants a rematch.
}
online-declined = { Who } declines.
online-claim = Claim the win

## Reactions: all that players can say to each other

online-reactions = Say something
reaction-hello = 👋 Hello!
reaction-nice = 👍 Nice move!
reaction-oops = 🙈 Oops!
reaction-thinking = 🤔 Let me think…
reaction-thanks = 😊 Thanks!
reaction-good-game = 🤝 Good game!

## The panel

online-title = Online game
online-clock-trust = Each device times its own player, so the clocks rest on trust.
online-relays = Servers
online-relays-field = Servers to use, one on each line
online-relays-about = You and your friend need one server in common. Leave this empty for the usual ones.
online-use-relays = Use these servers
online-relay-connecting = Connecting…
online-relay-working = Working
online-relay-unreachable = Cannot be reached
online-relay-silent = Does not answer
online-relay-flooding = Sends too much
online-relay-refused = Refuses the game
online-relay-too-large = Finds the game too long
online-relay-rate-limited = Asks you to slow down
online-relay-wrong-clock = Finds your date wrong

## What is refused

online-damaged = That link or message is cut short or has been changed, so it was not used.
online-newer = That game needs a newer version of this page. Please update it.
online-illegal = Your friend’s device sent a move that the rules do not allow. Your game is unchanged.
online-rewritten = Your friend’s device tried to change an earlier move. Your game is unchanged.
online-overruled = You had already moved on another device, and the game goes on from that move.
online-nothing-new = That link has nothing new. Here is the game as it stands now.
online-own-invitation = That is your own invitation. Send it to your friend.
# $address is what was typed, or stood in a link.
online-bad-relay = “{ $address }” is not a server’s address. One begins with wss://
# $most is a number.
online-relays-count = A game needs from 1 to { $most } servers.
online-not-saved = This device could not save the game’s key. If you close the page, you cannot play on.
