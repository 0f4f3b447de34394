# The analysis board and the review.

## The analysis board

analysis = Analysis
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
study-copy-turn = Copy
study-details = Details
study-engine = Engine
# How many moves ahead the computer has looked.
study-depth = Depth { $depth }
study-final = Final: every move is proved.
study-not-final = Not final
study-think-longer = Think longer
study-show-taps = Number the taps of the best turn
study-show-values = Show the value of each pit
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

## Comments and side lines

study-comment = Comment
study-comment-on = Comment on { $move }
study-comment-start = Comment on the start
study-comment-limit = Up to { $count } letters. It is saved with the game.
study-mark = Mark
glyph-none = No mark
glyph-brilliant = Brilliant move
glyph-good = Good move
glyph-interesting = Interesting move
glyph-dubious = Doubtful move
glyph-mistake = Mistake
glyph-blunder = Big mistake
# Spoken at a move that has side lines. $moves is a list.
study-variation = Other moves here: { $moves }.
# Spoken before a side line. One within another has level 2.
study-variation-level = Side line, level { $level }:
study-tree-help = Moves. The left and right arrows step through them, and up and down choose a side line.
study-promote = Promote
study-promoted = This side line now comes before the others.
study-make-main = Make main line
study-copied = This is now the main line of a copy in My games. The game as it was played has not changed.
study-delete = Delete
study-deleted = The side line was deleted from that move on.
study-keep = Keep
study-kept = This board is now in My games.
study-full = This game has no room for more comments or side lines.
study-info = Game info
study-player = { $side ->
   *[south] First player
    [north] Second player
}
study-event = Event
study-date = Date

## The review

review-no-moves = There are no moves to review yet.
review-progress = Reviewing the game… { $percent }%
review-done = { $count ->
    [0] The review found no clear mistake.
    [one] The review is done: { $count } key move.
   *[other] The review is done: { $count } key moves.
}
review-done-basic = The review found no mistake that is easy to see.
review-accuracy = Accuracy
review-percent = { $percent }%
review-accuracy-of = { Whose } accuracy was { $percent }%.
review-basic = Only mistakes that are easy to see
review-puzzles = { $count ->
    [one] One mistake will come back as a puzzle, under Learn.
   *[other] { $count } mistakes will come back as puzzles, under Learn.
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
review-decisive = Changed the result
review-costly = Cost the most
review-key-move = { $round ->
    [1] Turn { $turn }: { whose } { move }
   *[other] { Round-word } { $round }, turn { $turn }: { whose } { move }
}
review-finds = Well found
review-only-good = the only good move
review-praise = Well found! { Whose } { move } was the only good move.
review-ask = Find a better move.
review-found-best = Well found! { move } is the best move.
review-found-good = Well found! { move } is as good as the best.
review-tried-same = { move } is the move from the game.
review-tried-better = { move } is better, but not the best.
review-tried-worse = { move } is no better.
review-try-again = Try another move.
review-watch-played = Watch what { move } allows.
review-show = Show me
review-why = Why?
review-summary = Summary
review-better = Better: { $moves }.
review-retry = Retry
review-first = First mistake
review-next = Next mistake
badge-next = Next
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
harm-plain = { Whose } { move } cost { pieces } straight away.
    .caption = cost { pieces } straight away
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
