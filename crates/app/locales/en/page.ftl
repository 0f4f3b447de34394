# Everything around the board.

window-title = { $title } · Play mancala
title-house-rules = { game }, house rules
level = Level { $level }
    .named = Level { $level }, { level-name }
    .about = { level-about }
against-human = Two players
    .short = 2 players
against-friend = With a friend, by link
    .short = By link
round = { Round-word } { $round }
round-of = { Round-word } { $round } of { $limit }
sets-short = Sets { $one }–{ $two }
series-short = Games { $one }–{ $two }
series = Games won: { who } { $count }, { rival } { $rival_count }.

## What to do now

status-first = { $game ->
    [oanquan] { Whose } turn. Tap one of your squares.
   *[other] { Whose } turn. Tap one of your pits.
}
status-turn = { Whose } turn.
status-house-rules = Tap Rules to see the house rules.
status-again = { Whose } turn again.
status-paused = { Whose } turn again. The other hand waits with { pieces }, then sows on.
status-swap = { Whose } turn. Play a pit, or swap sides and take the opening.
status-both = Each of you: choose a pit in secret. You both sow at once.
status-secret = { $person ->
    [you] Choose a pit. You both sow at once.
   *[other] { Who }: choose a pit in secret.
}
status-waiting = { $person ->
    [computer] The computer is thinking…
    [character] { $name } is thinking…
   *[other] { Whose } turn.
}
status-moving = Tap the board to skip ahead.
status-round-over = This { round-word } is over.
status-engine-failed = The computer could not find a move. Your game is safe.
status-set-up = Set up { whose } side: tap a pit to pick it up, or keep this layout.
status-set-up-in-hand = { $count } in hand. Tap pits to drop them one by one.
not-your-turn = It is { whose } turn.

# After "Your turn". $capture is whether any move captures, and $store what the mover's store holds.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] You must capture: add a seed to a pit that faces seeds.
       *[no] No capture: add a seed to a front pit and sow it.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] You must capture: end on seeds that face seeds.
   *[no] No capture, so sow a takasa.
}

set-up-refused = Tap one of your own pits that has seeds, to pick them up.
# $label says whose the pit is, and what it holds.
set-up-pressed = { $label }. { $count } in hand.
set-up-done = Done
layout-own = Layout: Your own
layout-fours = Layout: Fours
layout-twos = Layout: Twos
layout-left-heap = Layout: Left heap

game-opened = { $title }. { $subtitle }.
round-begins = { Round-word } { $round } begins.
move-put-back = The move was put back.
went-to-start = Back at the start.
# $turn is the number that the list of moves gives to the turn now being played.
went-to-turn = { $round ->
    [1] Turn { $turn }, after { whose } { move }.
   *[other] { Round-word } { $round }, turn { $turn }, after { whose } { move }.
}
went-to-secret = { $round ->
    [1] Turn { $turn }, after { whose } secret choice.
   *[other] { Round-word } { $round }, turn { $turn }, after { whose } secret choice.
}

## Buttons

undo = Undo
redo = Redo
swap = Swap sides
rematch = Rematch
next-round = Next { round-word }
try-again = Try again
new-game = New game
mute = Turn sound off
unmute = Turn sound on
see-board = Put the result aside
close = Close
back = Back
leave = Back to the game
dismiss = Dismiss
menu = Menu
toolbar = This game
flip = Flip the board
rules = Rules
learn = Learn
learn-offer = New to { game }? Tap Learn.
house-rules = House rules
homework-set = Set homework
house-rules-count = { $count ->
    [0] House rules
   *[other] House rules ({ $count })
}
move-clock = { $seconds ->
    [one] { $seconds } second to begin the move
   *[other] { $seconds } seconds to begin the move
}
log = What has happened

## Panels

moves = Moves
moves-none = No moves yet.
move-number = Turn
move-secret = …
moves-help = Moves. The arrow keys go back and forward in the game.

new-game-change = Change game
new-game-opponent = Who do you play?
new-game-computer = Computer
new-game-human = Two players
new-game-starter = Who starts?
new-game-seating = How do you sit?
new-game-start = Play
seating-beside = Side by side
seating-opposite = Face to face

picker = Choose a game
picker-search = Any name: Awalé, Dakon…
    .label = Find a game by name or place
picker-none = No game goes by that name. Try the place it comes from.
picker-also = Also: { $names }

settings = Settings
settings-finish = Board
finish-traditional = Traditional
finish-maple = Maple
finish-walnut = Walnut
finish-ebony = Ebony
finish-contrast = High contrast
settings-pace = Speed
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
settings-pit-names = Show the pits’ names
pit-names-auto = When useful
pit-names-always = Always
pit-names-never = Never
settings-previews = Show where a move will end
settings-face-to-face = Two players sit face to face
settings-shortcuts = Single-key commands

language = Language
language-note = The translations were made by a language model, and no native speaker has checked them yet.

# A day on its own. $month is from 1 to 12.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }

keys = Keyboard
key-arrows = Move between pits
    .key = Arrows
key-play = Play the pit
    .key = Enter
key-cancel = Put back a move, or close a panel
    .key = Esc
key-read-board = Read the whole board
key-undo = Undo
key-redo = Redo
key-moves = List the moves
key-keys = List these keys

install = Install on this device
offline-ready = Ready to play offline.
    .by-hand = Ready to play offline. To install it, tap the browser’s Share, then Add to Home Screen. The installed game starts empty: take your games along with a backup.

## Notices

update-ready = A new version is ready. Your game will be kept.
update = Update
update-later = Later
cannot-save = This browser cannot save your game: its storage is blocked or full. You can play on, and it will keep trying.
unsaved = Not saved
cannot-save-change = This browser cannot save your settings or progress: its storage is blocked or full.
loading = Loading…
not-loaded = A part of Mancala could not be loaded. Check the connection, then try again.
download-failed = The file could not be downloaded. Try again when you are online.
# $key is what was stored.
stored-newer = { $key ->
    [game] A newer version of this page stored your last game.
    [settings] A newer version of this page stored your settings.
    [house-rules] A newer version of this page stored your house rules.
    [progress] A newer version of this page stored your progress in lessons and puzzles.
    [ladder] A newer version of this page stored your ratings.
    [desk] A newer version of this page stored your analysis.
   *[other] A newer version of this page stored your data.
} That is left as it is, so changes made here will not be saved over it.
stored-damaged = { $key ->
    [game] Your stored last game could not be read.
    [settings] Your stored settings could not be read.
    [house-rules] Your stored house rules could not be read.
    [progress] Your stored progress in lessons and puzzles could not be read.
    [ladder] Your stored ratings could not be read.
    [desk] Your stored analysis could not be read.
   *[other] Your stored data could not be read.
} The damaged copy has been set aside.
stored-unreadable = Some stored data could not be read. There is no room to set it aside, so it is left as it is.
link-refused = This link cannot be opened.
link-empty = It names no game.
link-cut = { $count ->
    [one] Its end is missing: it should have { $count } move. Ask for the whole link.
   *[other] Its end is missing: it should have { $count } moves. Ask for the whole link.
}
link-too-long = It is too long: a game holds { $moves } moves at most.
link-bad-value = “{ $name }” cannot be “{ $value }”.
link-bad-move = Move { $number }, “{ $token }”, is illegal.
link-open-legal = Open up to that move
crashed = Something went wrong in the page. Reload it to carry on with your game.
crashed-reload = Reload
