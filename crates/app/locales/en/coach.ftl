# Hints, review, the analysis board and the position editor.

## Why a move is good or bad. A deed follows "can" or "to".

deed-win = win
    .reason = It wins.
deed-tuzdyk = make a tuzdyk of { $pit }
    .reason = It makes a tuzdyk of { $pit }.
deed-capture = capture { $pieces } from { $pits }
    .reason = It captures { $pieces } from { $pits }.
deed-store = store { $pieces }
    .reason = It stores { $pieces }.

reason-only-move = It is the only move.
reason-secret = Both sow at once, and this pit promises most.
reason-swap = The opening was a good one, so take it.
reason-again = Pit { $move } ends in { $whose } store, so { $who } { $person ->
    [you] go
   *[other] goes
} again.
reason-again-and = { $who } { $person ->
    [you] go
   *[other] goes
} again, and can { $deed }.
reason-otherwise = Otherwise { $who } can { $deed }.
reason-unlike = After { $move }, { $who } could { $deed }.
reason-prepares = It prepares to { $deed } next turn.
reason-quiet = It captures nothing, but leaves { $who } best placed.
punishment = { $who } can then { $deed }.

## Hints

hint = Hint
key-hint = Ask for a hint
hint-waiting = Looking for a good move…
hint-play = Play { $moves }. { $reason }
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
study-place = { $title } · move { $played } of { $total }
study-side-line = { $played ->
    [0] Side line from the start
   *[other] Side line after move { $played }
}
study-back = Back
study-forward = Forward
study-main-line = Main line
study-play-on = Play on
study-edit = Edit
study-thinking = Thinking…
study-best = Best: { $moves }. { $reason }
study-best-line = Best line: { $moves }
study-show-taps = Number the taps of the best turn
study-show-values = Show the value of each pit
study-went-to = Now after move { $played }, { $whose } { $move }. { $score }
study-comment = Comment
study-variation = (Or: { $moves }.)
study-engine-failed = The computer could not analyse this. Your game is safe.
study-bad-save = That game cannot be opened: its save is damaged.

brief-win = Win
brief-draw = Draw
brief-loss = Loss
value-proved = { $value }, proved
value-estimated = { $value }, estimated
value-best = best move, { $value }
proved = Proved
estimated = Estimate

outlook-wins-by = With best play { $who } { $person ->
    [you] win
   *[other] wins
} by { $pieces }.
outlook-wins = With best play { $who } { $person ->
    [you] win
   *[other] wins
}.
outlook-draw = With best play it is a draw.
outlook-ahead-by = { $who } { $person ->
    [you] seem
   *[other] seems
} about { $pieces } ahead.
outlook-ahead = { $who } { $person ->
    [you] seem
   *[other] seems
} to be ahead.
outlook-level = The game seems level.

## The review

review = Review
key-review = Review the game
review-no-moves = There are no moves to review yet.
review-progress = Reviewing the game… { $percent }%
review-done = { $count ->
    [0] The review found no clear mistake.
    [one] The review is done: 1 key move.
   *[other] The review is done: { $count } key moves.
}
review-done-losing = { $done } The losing move: { $name }.
review-note-losing = The losing move. { $blame }
review-losing = The losing move
review-key-moves = Key moves
review-decisive = Changed the result
review-costly = Cost the most
review-turn = Turn { $turn }
review-turn-of-round = Round { $round }, turn { $turn }
review-key-move = { $turn }: { $whose } { $move }
review-blame = { $whose } { $move } { $harm }.
review-better = { $blame } Better: { $moves }. { $reason }
review-retry = Retry
review-first = First mistake
review-next = Next mistake
badge-better = Better
badge-played = Played
graph = Advantage, move by move
graph-value = Move { $played } of { $total }. { $outlook }

harm-cost =
    .proved = cost { $pieces }
    .estimated = cost about { $pieces }
harm-ground = seems to lose ground
harm-forced-loss = loses by force
harm-missed-win = missed a forced win
harm-win-to-loss =
    .proved = turned a win into a loss
    .estimated = seems to hand over the lead
harm-win-to-draw =
    .proved = turned a win into a draw
    .estimated = seems to give up the lead
harm-draw-to-loss =
    .proved = turned a draw into a loss
    .estimated = seems to lose a close game

## The position editor

editor = Set up a position
editor-title = Set up · { $total }
editor-game = Which game is it?
editor-game-choice = Game
editor-game-rules = Rules
editor-game-done = Set up this game
stored-desk = analysis
editor-total = { $count } of { $pieces }
editor-begin = Tap a pit to give its count, or the title to change the game.
editor-ready = The total is right. Check whose turn it is, then ask for advice.
editor-unusual-total = That makes { $count }, where a game usually has { $usual }. Is one miscounted?
editor-over = The game would be over. { $why }
editor-refused = No advice yet. { $why }
editor-selected = { $place }. How many?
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
editor-your-turn = Your turn
editor-their-turn = Their turn
editor-both-turn = Both
editor-clear = Clear
editor-reset = Opening
editor-advise = Advice
editor-typing = Or type the counts, with a space after each. To copy an upright board, go down your own column and then up the other.
