# Hints, review, the analysis board and the position editor.

## Why a move is good or bad. $kind is what a turn achieves: a win, a tuzdyk of $pit, a capture or
## pieces stored.

reason-only-move = It is the only move.
reason-secret = Both sow at once, and this pit promises most.
reason-swap = The opening was a good one, so take it.
reason-gains = { $kind ->
    [win] It wins.
    [tuzdyk] It makes a tuzdyk of { $pit }.
    [capture] It captures { pieces-and-mandarins } from { captured-pits }.
   *[store] It stores { pieces }.
}
reason-again = { $person ->
    [you] Pit { $pit } ends in your store, so you go again.
   *[other] Pit { $pit } ends in { whose } store, so { who } goes again.
}
reason-again-and = { $kind ->
    [win] { Who } can go again and win.
    [tuzdyk] { Who } can go again and make a tuzdyk of { $pit }.
    [capture] { Who } can go again and capture { pieces-and-mandarins } from { captured-pits }.
   *[store] { Who } can go again and store { pieces }.
}
reason-otherwise = { $kind ->
    [win] Otherwise { who } can win.
    [tuzdyk] Otherwise { who } can make a tuzdyk of { $pit }.
    [capture] Otherwise { who } can capture { pieces-and-mandarins } from { captured-pits }.
   *[store] Otherwise { who } can store { pieces }.
}
reason-unlike = { $kind ->
    [win] After { $moves }, { who } could win.
    [tuzdyk] After { $moves }, { who } could make a tuzdyk of { $pit }.
    [capture] After { $moves }, { who } could capture { pieces-and-mandarins } from { captured-pits }.
   *[store] After { $moves }, { who } could store { pieces }.
}
reason-prepares = { $kind ->
    [win] It prepares to win next turn.
    [tuzdyk] It prepares to make a tuzdyk of { $pit } next turn.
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
    [tuzdyk] { Who } can then make a tuzdyk of { $pit }.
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

## The analysis board

analyse = Analyse
analysis = Analysis
key-analyse = Analyse this position
key-step = Step through a review
    .key = ← →
# $turn is the number in the list of moves, and $total that of the round's last turn.
study-place = { $round ->
    [1] turn { $turn } of { $total }
   *[other] { round-word } { $round }, turn { $turn } of { $total }
}
study-side-line = { $round ->
    [1] Side line from turn { $turn }
   *[other] Side line from { round-word } { $round }, turn { $turn }
}
study-back = Back
study-forward = Forward
study-main-line = Main line
study-play-on = Play on
study-edit = Edit
study-thinking = Thinking…
study-best = Best: { $moves }.
study-best-so-far = Still thinking. Best so far: { $moves }.
study-taps = All taps
study-taps-so-far = Still thinking, so these may change.
study-taps-go-on = The turn goes on after these. Play them here to see the rest.
study-best-line = Best line: { $moves }
study-show-taps = Number the taps of the best turn
study-show-values = Show the value of each pit
study-comment = Comment
study-variation = (Or: { $moves }.)
study-engine-failed = The computer could not analyse this. Your game is safe.

brief-win = Win
brief-draw = Draw
brief-loss = Loss
value-proved = { $value }, proved
value-estimated = { $value }, estimated
value-best = best move
# A value such as +3.6.
value-tenths = { $sign }{ $whole }.{ $tenths }
proved = Proved
estimated = Estimate

outlook-wins-by = { $person ->
    [you] With best play you win by { pieces }.
   *[other] With best play { who } wins by { pieces }.
}
outlook-wins = { $person ->
    [you] With best play you win.
   *[other] With best play { who } wins.
}
outlook-draw = With best play it is a draw.
outlook-ahead-by = { $person ->
    [you] You seem about { pieces } ahead.
   *[other] { Who } seems about { pieces } ahead.
}
outlook-ahead = { $person ->
    [you] You seem to be ahead.
   *[other] { Who } seems to be ahead.
}
outlook-level = The game seems level.

## The review

review = Review
key-review = Review the game
review-no-moves = There are no moves to review yet.
review-progress = Reviewing the game… { $percent }%
review-done = { $count ->
    [0] The review found no clear mistake.
    [one] The review is done: { $count } key move.
   *[other] The review is done: { $count } key moves.
}
review-done-losing = { $round ->
    [1] The losing move was { whose } { move }, in turn { $turn }.
   *[other] The losing move was { whose } { move }, in { round-word } { $round }, turn { $turn }.
}
review-done-costliest = { $round ->
    [1] The costliest was { whose } { move }, in turn { $turn }.
   *[other] The costliest was { whose } { move }, in { round-word } { $round }, turn { $turn }.
}
review-note-losing = The losing move.
review-losing = The losing move
review-key-moves = Key moves
review-decisive = Changed the result
review-costly = Cost the most
review-key-move = { $round ->
    [1] Turn { $turn }: { whose } { move }
   *[other] { Round-word } { $round }, turn { $turn }: { whose } { move }
}
review-better = Better: { $moves }.
review-retry = Retry
review-first = First mistake
review-next = Next mistake
badge-better = Better
badge-played = Played
graph = Advantage, move by move
graph-value = { $round ->
    [1] Turn { $turn } of { $total }.
   *[other] { Round-word } { $round }, turn { $turn } of { $total }.
}

# What a mistake did. `.caption` stands under its name in the list of key moves. $proved is "no"
# for an estimate.
harm-cost = { $proved ->
        [yes] { Whose } { move } cost { pieces }.
       *[no] { Whose } { move } cost about { pieces }.
    }
    .caption = { $proved ->
        [yes] cost { pieces }
       *[no] cost about { pieces }
    }
harm-ground = { Whose } { move } seems to lose ground.
    .caption = seems to lose ground
harm-forced-loss = { Whose } { move } loses by force.
    .caption = loses by force
harm-missed-win = { Whose } { move } missed a forced win.
    .caption = missed a forced win
harm-win-to-loss = { $proved ->
        [yes] { Whose } { move } turned a win into a loss.
       *[no] { Whose } { move } seems to hand over the lead.
    }
    .caption = { $proved ->
        [yes] turned a win into a loss
       *[no] seems to hand over the lead
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose } { move } turned a win into a draw.
       *[no] { Whose } { move } seems to give up the lead.
    }
    .caption = { $proved ->
        [yes] turned a win into a draw
       *[no] seems to give up the lead
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose } { move } turned a draw into a loss.
       *[no] { Whose } { move } seems to lose a close game.
    }
    .caption = { $proved ->
        [yes] turned a draw into a loss
       *[no] seems to lose a close game
    }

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
