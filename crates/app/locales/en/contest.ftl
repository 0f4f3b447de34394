# Players' names, clocks, and the ways to end a game off the board. Phrases such as { Who } are
# explained in grammar.ftl.

## Names

names = Names
# Labels the field in which this player's name is typed.
name-field = { $person ->
    [you] Your name
   *[other] { Whose } name
}
name-optional = optional
names-about = Names are remembered on this device, and go into the links and files that you share.
names-done = Done

## Clocks

clock = Time for each player
clock-none = No clock
clock-preset = { $minutes } min
clock-own = Other
clock-minutes = Minutes
clock-increment = Seconds added a turn
clock-about = { $increment ->
    [0] Whoever runs out of time loses.
    [one] Each turn adds { $increment } second. Whoever runs out loses.
   *[other] Each turn adds { $increment } seconds. Whoever runs out loses.
}
# $minutes and $seconds are the most that can be typed.
clock-limits = Type whole numbers: from 1 to { $minutes } minutes, and up to { $seconds } seconds.
# $seconds always has two digits.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose } clock: { clock-seconds }.
    [one] { Whose } clock: { $minutes } minute, { clock-seconds }.
   *[other] { Whose } clock: { $minutes } minutes, { clock-seconds }.
}
clock-low = { Whose } time is low: { clock-seconds } left.
status-lost-turn = { Who } lost a turn on time.

## A serious game

serious = Serious game: no hints or undo
    .short = Serious
serious-no-help = A serious game has no hints, undo or analysis until it is over.

## Looking back

status-looking-back = This is an earlier position.
    .open = This game is over. A move from here begins a new one.
go-to-latest = Latest move
finished-game-stays = This goes on as a new game. The finished one stays in My games.

## Resigning, and offers

resign = Resign
resign-question = Resign this game?
# The player is the one who would win.
resign-warning = { $person ->
    [you] You will win it.
   *[other] { Who } will win it.
}
resign-who = Whoever resigns loses it.
# A button, one for each of two players at this device.
resigns = { Who } resigns
keep-playing = Keep playing

offer-draw = Offer a draw
    .made = { $person ->
        [you] You offer a draw.
       *[other] { Who } offers a draw.
    }
offer-count = Stop and count
    .made = { $person ->
        [you] You offer to stop and count.
       *[other] { Who } offers to stop and count.
    }
offer-accept = Accept
offer-decline = Decline
offer-declined = { $person ->
    [you] You play on.
   *[other] { Who } declines, and plays on.
}

status-decided = { Who } can no longer be caught.
end-early = End the game here

## Why a game ended off the board. The player is the loser, and $result is "win" or "draw".

concluded-resignation = { Who } resigned.
concluded-time = { Who } ran out of time.
concluded-agreement = { $result ->
    [draw] The players agreed to a draw.
   *[win] The game was ended early, with its result settled.
}
concluded-count = The players agreed to stop and count, each taking their own row.
concluded-move_limit = The game reached its limit of { $limit } moves.
concluded-unstated = Play stopped here, and the record gives this result.

## A board that was keyed in

discard-question = Leave this board?
discard-warning = The position that you set up will be lost.
discard-stay = Stay
discard-leave = Leave
editor-displaced = The position that you set up has been closed.
editor-reopen = Bring it back

## Online play, before its own texts have been fetched

new-game-online = Friend online
    .about = Send one link, then play live or a move a day. No account is needed.
against-online = Online
online-loading = Getting online play ready…
online-left-out = This copy of the game has no online play.
online-no-help = An online game has no hints or analysis until it is over.
# The browser tab’s title while an online game waits for the player. $title is the game on the board.
window-title-your-turn = Your turn · { $title }
