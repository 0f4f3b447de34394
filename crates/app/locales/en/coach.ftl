# Hints and the position editor.

## Why a move is good or bad. $kind is what a turn achieves: a win, a tuzdyk of $pit, a capture or
## pieces stored.

reason-only-move = It is the only move.
reason-secret = Both sow at once, and this pit promises most.
reason-swap = The opening was a good one, so take it.
reason-gains = { $kind ->
    [win] It wins.
    [tuzdyk] It makes a tuzdyk of pit { $pit }.
    [capture] It captures { pieces-and-mandarins } from { captured-pits }.
   *[store] It stores { pieces }.
}
reason-again = { $person ->
    [you] Pit { $pit } ends in your store, so you go again.
   *[other] Pit { $pit } ends in { whose } store, so { who } goes again.
}
reason-again-and = { $kind ->
    [win] { Who } can go again and win.
    [tuzdyk] { Who } can go again and make a tuzdyk of pit { $pit }.
    [capture] { Who } can go again and capture { pieces-and-mandarins } from { captured-pits }.
   *[store] { Who } can go again and store { pieces }.
}
reason-otherwise = { $kind ->
    [win] Otherwise { who } can win.
    [tuzdyk] Otherwise { who } can make a tuzdyk of pit { $pit }.
    [capture] Otherwise { who } can capture { pieces-and-mandarins } from { captured-pits }.
   *[store] Otherwise { who } can store { pieces }.
}
reason-unlike = { $kind ->
    [win] After { $moves }, { who } could win.
    [tuzdyk] After { $moves }, { who } could make a tuzdyk of pit { $pit }.
    [capture] After { $moves }, { who } could capture { pieces-and-mandarins } from { captured-pits }.
   *[store] After { $moves }, { who } could store { pieces }.
}
reason-prepares = { $kind ->
    [win] It prepares to win next turn.
    [tuzdyk] It prepares to make a tuzdyk of pit { $pit } next turn.
    [capture] It prepares to capture { pieces-and-mandarins } from { captured-pits } next turn.
   *[store] It prepares to store { pieces } next turn.
}
# $prize is "store" under rules without captures, such as Avalanche's.
reason-quiet = { $prize ->
   *[capture] It captures nothing, but leaves { who } best placed.
    [store] It stores little now, but leaves { who } best placed.
}
punishment = { $kind ->
    [win] { Who } can then win.
    [tuzdyk] { Who } can then make a tuzdyk of pit { $pit }.
    [capture] { Who } can then capture { pieces-and-mandarins } from { captured-pits }.
   *[store] { Who } can then store { pieces }.
}

## Hints. $moves and $steps are lists.

hint = Hint
key-hint = Ask for a hint
hint-waiting = Looking for a good move…
hint-play = Play { $moves }.
hint-over = There is no move to make.
hint-set-up = Try this layout.
hint-failed = The computer could not find a hint. Try again.
and-more = and more
badge-tap = Tap
tap-numbers = tap { $steps }

## The ways into the analysis board and the review, whose own texts are in study.ftl

analyse = Analyse
key-analyse = Analyse this position
key-step = Step through a review
    .key = ← →
review = Review
key-review = Review the game

## The position editor

editor = Set up a position
# $found pieces are on the board, and a game has $count.
editor-title = Set up · { $found } of { pieces }
editor-game = Which game is it?
editor-game-choice = Game
editor-game-rules = Rules
editor-game-done = Set up this game
editor-total = { $found } of { pieces }.
editor-begin = Tap a pit to give its count, or the title to change the game.
editor-ready = The total is right. Check whose turn it is, then ask for advice.
editor-unusual-total = That makes { $count }, where a game usually has { $usual }. Is one miscounted?
editor-over = The game would be over.
editor-refused = No advice yet.
# $label says whose the pit or store is, and what it holds.
editor-selected = { $label }. How many?
editor-too-many = A count can be { $limit } at most.
editor-keypad = The count of the selected pit
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Skip
editor-done = Done
editor-tuzdyk = Tuzdyk
editor-closed = Closed
editor-owner = Owner
editor-house = House
editor-blocked = Takasia
editor-mandarin = Big stone
editor-captured = The mandarin from { $pit } is in { whose } store. How many stones are in { $pit }?
editor-debt = Debt
editor-owed = { $person ->
    [you] How many stones do you owe?
   *[other] How many stones does { who } owe?
}
editor-your-turn = Your turn
editor-their-turn = Their turn
editor-both-turn = Both
editor-clear = Clear
editor-reset = Opening
editor-advise = Advice
editor-typing = Or type the counts, with a space after each. Backspace takes a digit back. To copy an upright board, go down your own column and then up the other.
