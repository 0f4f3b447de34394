# Players, places, moves and results. A message about a player has $who and $whose, and $person
# to select on; its first letter is made a capital where it begins a sentence.

who-you = you
    .name = You
    .whose = your
who-computer = the computer
    .name = Computer
    .whose = the computer’s
who-friend = your friend
    .name = Friend
    .whose = your friend’s
who-opponent = your opponent
    .name = Opponent
    .whose = your opponent’s
who-one = Player 1
    .name = Player 1
    .whose = Player 1’s
who-two = Player 2
    .name = Player 2
    .whose = Player 2’s
who-south = South
    .name = South
    .whose = South’s
who-north = North
    .name = North
    .whose = North’s
whose-named = { $name }’s

sentence = { $words }.

## Places

pit = { $whose } pit { $pit }, number { $number }, { $pieces }
pit-across = { $whose } pit { $pit }, number { $number } across the board, { $pieces }
pit-front = { $whose } pit { $pit }, front row, { $pieces }
pit-back = { $whose } pit { $pit }, back row, { $pieces }
pit-with-note = { $pit }, { $note }
pit-offer = { $choice }: { $pit }
count-with-note = { $count } ({ $note })
mark-closed = closed
mark-tuzdyk = { $whose } tuzdyk
mark-house = house
mark-blocked = blocked
mark-conquered = { $whose } pit
store = { $whose } store, { $pieces }
store-reserve = { $whose } reserve, { $pieces }
place-store = { $whose } store
row-reading = { $whose } row, { $from } to { $to }: { $counts }.
score = Score: { $first }, { $second }.
score-seeds = On the board: { $first }, { $second }.
score-of = { $who } { $count }

## Choices within a move

choice-clockwise = Clockwise
    .told = clockwise
    .question = Which way? Tap the pit to sow into first.
choice-anticlockwise = Anticlockwise
    .told = anticlockwise
    .question = { choice-clockwise.question }
choice-left-kichwa = Left kichwa
    .told = in at the left kichwa
    .question = Tap the end where the captured seeds come in.
choice-right-kichwa = Right kichwa
    .told = in at the right kichwa
    .question = { choice-left-kichwa.question }
choice-stop = Stop
    .told = stopping in the house
    .question = Stop in the house, or lift it and go on safari?
choice-safari = Safari
    .told = going on safari
    .question = { choice-stop.question }
choice-forward = Forward
    .told = forward
    .question = Sow backwards to capture, or carry on forward?
choice-reverse = Reverse
    .told = in reverse
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

## A move, told

story-played = { $who } played { $pit }
story-relays = { $count ->
    [one] with 1 relay
   *[other] with { $count } relays
}
story-landing = ending in { $place }
story-sowed-on = { $who } sowed on to { $place }.
story-captured = { $who } captured { $pieces } from { $pits }.
story-many-pits = { $count } pits
story-tolls = { $whose } tuzdyk took { $pieces }.
story-secret = { $who } chose in secret.
story-set-up = { $who } set up.

callout-capture = Captured { $count }!
remark-extra-turn = { $person ->
        [you] You go again.
       *[other] { $who } goes again.
    }
    .callout = { $person ->
        [you] Go again!
       *[other] Another turn!
    }
remark-pass = { $who } had to pass.
    .callout = { $person ->
        [you] You pass
       *[other] { $who } passes
    }
remark-spared = Nothing was captured: it would have left { $who } with nothing.
    .callout = Grand slam: no capture
remark-tuzdyk = Pit { $pit } is now { $whose } tuzdyk.
    .callout = Tuzdyk!
remark-house-lost = { $whose } house is gone.
    .callout = House lost
remark-blocked = { $whose } pit { $pit } is blocked for one move.
    .callout = Takasia!
remark-swap = { $who } swapped sides.
    .callout = Swap!
remark-annul = That move would never end.
    .callout = Endless move

preview = { $pit } ends in { $place }.
preview-extra-turn = { $pit } ends in { $place }: another turn.
preview-capture = { $pit } ends in { $place } and captures { $pieces }.
preview-endless = { $pit } would never end.

## Results

won-game = { $person ->
    [you] You win!
   *[other] { $who } wins!
}
won-round = { $person ->
    [you] You win round { $round }.
   *[other] { $who } wins round { $round }.
}
won-match = { $person ->
    [you] You win the match!
   *[other] { $who } wins the match!
}
drawn-game = It’s a draw.
drawn-round = Round { $round } is drawn.
drawn-match = The match is drawn.

ending-row-empty = { $whose } pits are all empty.
ending-row-empty-toguz = Atsyrau: { $who } had nothing left to move.
ending-board-empty = Every pit is empty.
ending-majority = { $whose } store holds more than half.
ending-cannot-feed = { $who } could not reach the other player’s empty pits.
ending-only-grand-slams = { $who } had no move but to capture everything, which is forbidden.
ending-repetition = The game ended by repetition: the same position came round again.
ending-last-eight = { $who } took the last eight.
ending-only-endless = { $who } had only moves that never end.
ending-endless = A move would never end, so the game is annulled.
ending-front-row-empty = { $whose } front row is empty.
ending-only-singles = { $who } had only single seeds left, and could not move.
ending-emitwe-ebiri = Emitwe-ebiri: { $who } captured both end columns in one move.
ending-akawumbi = Akawumbi: { $who } captured all eight columns in one move.
ending-akakyala = Akakyala: { $who } captured twice before the other player captured at all.
ending-cannot-refill = { $who } cannot fill a single pit for another round.
ending-pits-won = { $who } won enough pits to take the match.
ending-round-limit = That was the last round, and it decides the match.

leftovers-own = Leftovers go to their owner: { $pieces } to { $who }.
leftovers-taken = The leftovers, { $pieces }, went to { $who }.
leftovers-nobody = Leftovers count for nobody: { $pieces } { $count ->
    [one] stays
   *[other] stay
} on the board.

next-round-closed = { $who } can refill only { $open } of { $all } pits; the rest will be { $game ->
    [sungka] burnt
    [congkak] burnt
   *[other] closed
}.
next-round-owned = { $who } will keep only { $open } of { $all } pits.
next-round-starter = { $person ->
    [you] You start.
   *[other] { $who } starts.
}

## Refusals

illegal-game-over = The game is over.
illegal-notation = That is not a move in this game.
illegal-not-yours = That pit belongs to the other player.
illegal-empty = That pit is empty.
illegal-closed = That pit is closed for this round.
illegal-tuzdyk = That pit is a tuzdyk, so it cannot be played.
illegal-must-feed = The other side is empty: play a move that gives it something.
illegal-grand-slam = That would capture everything on the other side, which is forbidden.
illegal-endless = That move would never end, so it is not allowed.
illegal-single = A single seed cannot start a move here.
illegal-must-capture = A capture is possible, and must be made.
illegal-front-row = This move must start in the front row.
illegal-house = The house is only played when the rest of the front row is empty.
illegal-blocked = That pit is blocked by takasia for this move.
illegal-manner = That pit cannot be played in that way.
illegal-direction = That pit can be played to either side, so the move needs an L or an R.
illegal-swap = A swap is only possible under the pie rule, right after the first turn.
illegal-set-up-due = The seeds must be set up first.
illegal-set-up = A set-up spreads exactly 32 seeds over 16 pits, before the first move.
illegal-store = A store cannot be played. Choose a pit.

position-pits = Each side needs { $expected } pits, not { $found }.
position-total = There are { $found } pieces, but this game has { $expected }.
position-too-many = There are { $found } pieces, and this game can hold { $limit } at most.
position-no-such-pit = There is no pit called “{ $pit }”.
position-no-turn = Nobody is to move.
position-not-simultaneous = The players do not choose at once in this position.
position-not-empty = Pit { $pit } is closed or a tuzdyk, so it must be empty.
position-mark = Pit { $pit } cannot be marked or owned that way in this position.
position-stores = The stores cannot hold those numbers.

rules-no-such-game = There is no game called “{ $name }”.
rules-no-such-option = This game has no option called “{ $name }”.
rules-bad-value = “{ $name }” cannot be “{ $value }”. It is one of: { $values }.
rules-twice = “{ $name }” is given twice.
rules-conflict = That choice of “{ $name }” makes no sense with that of “{ $other }”.
