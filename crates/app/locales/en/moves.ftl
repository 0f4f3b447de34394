# Players, places, moves and results. The variables of a message about a player, and phrases such
# as { Who } and { pieces }, are explained in grammar.ftl. $pit is the name of a pit.

# What separates whole sentences, the items of a list, and short labels in a line.
between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}

# A player's name on its own, as on a name plate.
player = { $person ->
    [you] You
    [computer] Computer
    [friend] Friend
    [opponent] Opponent
    [first] Player 1
    [second] Player 2
    [south] South
    [north] North
   *[named] { $name }
}

# A move on its own. $move is its notation, unless it is one of these.
move = { $move ->
    [set-up] set-up
    [swap] swap
    [pass] pass
   *[other] { $move }
}

## Places, for screen readers. $count is what the place holds.

pit = { $game ->
    [oanquan] { Whose } square { $pit }, number { $number }, { pieces }
    [toguz] { Whose } pit { $pit }, { pieces }
    [bestemshe] { Whose } pit { $pit }, { pieces }
   *[other] { Whose } pit { $pit }, number { $number }, { pieces }
}
pit-across = { Whose } pit { $pit }, number { $number } across the board, { pieces }
pit-front = { Whose } pit { $pit }, front row, { pieces }
pit-back = { Whose } pit { $pit }, back row, { pieces }
end-square = Mandarin square { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
# $label is one of the five above, and $choice the name of the choice that the pit stands for.
pit-offer = { $choice }: { $label }
# Each follows a pit's label. `.counted` stands for the pit when a row is read out.
mark-closed = { $game ->
        [pallanguzhi] rubbish hole
       *[other] closed
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose } tuzdyk
    .counted = { $count } ({ whose } tuzdyk)
mark-house = house
    .counted = { $count } (house)
mark-blocked = blocked
    .counted = { $count } (blocked)
count-conquered = { $count } ({ whose } pit)
store = { Whose } store, { pieces-and-mandarins }
store-reading = { Whose } store, { pieces-and-mandarins }.
# Follows the label of a store.
store-debt = owing { $count }
debt = { $person ->
    [you] You owe { pieces } to { rival }.
   *[other] { Who } owes { pieces } to { rival }.
}
reserve = { Whose } reserve, { pieces }
reserve-reading = { Whose } reserve, { pieces }.
# $from and $to are pits, and $counts lists what each holds.
row-reading = { Whose } row, { $from } to { $to }: { $counts }.
score = Score: { who } { $count }, { rival } { $rival_count }.
# With the two numbers of a result, where they are no score.
tally-seeds = Seeds left on the board
score-seeds = On the board: { who } { $count }, { rival } { $rival_count }.

## Choices within a move. The value labels a pit. `.told` says that a player made the choice, and
## `.advice` is a hint to make it.

choice-clockwise = Clockwise
    .told = { Who } went clockwise.
    .advice = Go clockwise.
    .question = Which way? Tap where to sow first.
choice-anticlockwise = Anticlockwise
    .told = { Who } went anticlockwise.
    .advice = Go anticlockwise.
    .question = { choice-clockwise.question }
choice-left-kichwa = Left kichwa
    .told = { Who } came in at the left kichwa.
    .advice = Come in at the left kichwa.
    .question = Tap the end where the captured seeds come in.
choice-right-kichwa = Right kichwa
    .told = { Who } came in at the right kichwa.
    .advice = Come in at the right kichwa.
    .question = { choice-left-kichwa.question }
choice-stop = Stop
    .told = { Who } stopped in the house.
    .advice = Stop in the house.
    .question = Stop in the house, or lift it and go on safari?
choice-safari = Safari
    .told = { Who } went on safari.
    .advice = Go on safari.
    .question = { choice-stop.question }
choice-forward = Forward
    .told = { Who } went forward.
    .advice = Go forward.
    .question = Sow backwards to capture, or carry on forward?
choice-reverse = Reverse
    .told = { Who } went in reverse.
    .advice = Go in reverse.
    .question = { choice-forward.question }
# $choice is one of the labels above.
choice-at = { $choice }: { $pit }.

## A move, told. $relays is how often the player picked up a pit and sowed on.

story-sowed = { $relays ->
    [0] { Who } played { $pit }, ending in { landing }.
    [one] { Who } played { $pit }, with { $relays } relay, ending in { landing }.
   *[other] { Who } played { $pit }, with { $relays } relays, ending in { landing }.
}
# A move with choices is told by these two, with each choice between them.
story-played = { Who } played { $pit }.
story-ended = { $relays ->
    [0] The move ended in { landing }.
    [one] After { $relays } relay, the move ended in { landing }.
   *[other] After { $relays } relays, the move ended in { landing }.
}
story-sowed-on = { Who } sowed on to { landing }.
# When both sow at once, one hand waits while the other player chooses a pit.
story-paused = { Whose } hand waits in the air with { pieces }.
story-captured = { Who } captured { pieces-and-mandarins } from { captured-pits }.
# In Pallanguzhi, $cows pits grew to four as the seeds were sown, and the pit after the last was $gap.
story-cows = { $cows ->
    [one] { Who } took a cow: { pieces } from { captured-pits }.
   *[other] { Who } took { $cows } cows: { pieces } from { captured-pits }.
}
story-gap = { $game ->
    [oanquan] The next square, { $gap }, was empty.
   *[other] The next pit, { $gap }, was empty.
}
story-halt = Mandarin square { $pit } came next, which ends the turn.
story-loan = { Who } had to borrow { pieces } from { rival } to do so.
story-tolls = { Whose } tuzdyk took { pieces }.
story-secret = { Who } chose in secret.
story-set-up = { Who } set up.

callout-capture = Captured { $count }!
callout-mandarin = A mandarin!
callout-loan = Borrowed { $count }
callout-cow = A cow!
remark-extra-turn = { $person ->
        [you] You go again.
       *[other] { Who } goes again.
    }
    .callout = { $person ->
        [you] Go again!
       *[other] Another turn!
    }
remark-pass = { Who } had to pass.
    .callout = { $person ->
        [you] You pass
       *[other] { Who } passes
    }
remark-spared = Nothing was captured: it would have left { who } with nothing.
    .callout = Grand slam: no capture
remark-tuzdyk = Pit { $pit } is now { whose } tuzdyk.
    .callout = Tuzdyk!
remark-house-lost = { Whose } house is gone.
    .callout = House lost
remark-blocked = { Whose } pit { $pit } is blocked for one move.
    .callout = Takasia!
remark-young-mandarin = The mandarin on { $pit } is too young to be captured.
    .callout = Too young to take
remark-refill = { Whose } squares were all empty, so { who } put one stone in each.
    .callout = Refill
remark-swap = { Who } swapped sides.
    .callout = Swap!
remark-annul = That move would never end.
    .callout = Endless move

preview = { $pit } ends in { landing }.
preview-extra-turn = { $pit } ends in { landing }: another turn.
preview-capture = { $pit } ends in { landing } and captures { pieces-and-mandarins }.
# Follows one of those, and is about the other player.
preview-gift = { $person ->
    [you] You get { pieces }.
   *[other] { Who } gets { pieces }.
}
preview-paused = { $pit } is sown until the other player has to choose again.
preview-endless = { $pit } would never end.

## Results

won-game = { $person ->
    [you] You win!
   *[other] { Who } wins!
}
won-round = { $person ->
    [you] You win { round-word } { $round }.
   *[other] { Who } wins { round-word } { $round }.
}
won-match = { $person ->
    [you] You win the match!
   *[other] { Who } wins the match!
}
drawn-game = It’s a draw.
drawn-round = { Round-word } { $round } is drawn.
drawn-match = The match is drawn.

ending-row-empty = { $game ->
    [toguz] Atsyrau: { who } had nothing left to move.
    [bestemshe] Atsyrau: { who } had nothing left to move.
   *[other] { Whose } pits are all empty.
}
ending-board-empty = Every pit is empty.
ending-majority = { Whose } store holds more than half.
ending-cannot-feed = { Who } could not reach the other player’s empty pits.
ending-only-grand-slams = { Who } had no move but to capture everything, which is forbidden.
ending-repetition = The game ended by repetition: the same position came round again.
ending-last-eight = { Who } took the last eight.
ending-only-endless = { Who } had only moves that never end.
ending-endless = A move would never end, so the game is annulled.
ending-front-row-empty = { Whose } front row is empty.
ending-only-singles = { Who } had only single seeds left, and could not move.
ending-emitwe-ebiri = Emitwe-ebiri: { who } captured both end columns in one move.
ending-akawumbi = Akawumbi: { who } captured all eight columns in one move.
ending-akakyala = Akakyala: { who } captured twice before the other player captured at all.
ending-cannot-refill = { Who } cannot fill a single pit for another round.
ending-pits-won = { Who } won enough pits to take the match.
ending-mandarin-squares-empty = Both mandarin squares are empty.
ending-nothing-to-borrow = { Who } could not find five stones to refill with, even by borrowing.
ending-round-limit = That was the last round, and it decides the match.
ending-sets = That set settles the match.

# $points and $rival_points are such as 2 or 1½.
sets = Sets: { who } { $points }, { rival } { $rival_points }.

# What the mandarins add to the score.
mandarins-shared = Each player has a mandarin, worth { $points }.
mandarins-held = { Who } captured { mandarins }, worth { $points }.

leftovers-own = Leftovers go to their owner: { pieces } to { who }.
leftovers-each = Leftovers go to their owners: { pieces } to { who }, and { $rival_count } to { rival }.
leftovers-taken = The leftovers, { pieces }, went to { who }.
leftovers-nobody = { $count ->
    [one] Leftovers count for nobody: { pieces } stays on the board.
   *[other] Leftovers count for nobody: { pieces } stay on the board.
}

# $open is how many pits the player will have, and $all how many a row has.
next-round-closed = { $game ->
    [sungka] { Who } can refill only { $open } of { $all } pits; the rest will be burnt.
    [congkak] { Who } can refill only { $open } of { $all } pits; the rest will be burnt.
    [pallanguzhi] { Who } can refill only { $open } of { $all } pits; the rest will be rubbish holes.
   *[other] { Who } can refill only { $open } of { $all } pits; the rest will be closed.
}
next-round-owned = { $count ->
    [one] Next round { who } will own { $count } pit, and { rival } will own { $rival_count }.
   *[other] Next round { who } will own { $count } pits, and { rival } will own { $rival_count }.
}
next-round-starter = { $person ->
    [you] You start.
   *[other] { Who } starts.
}

## Refusals

illegal-game-over = The game is over.
illegal-notation = That is not a move in this game.
illegal-not-yours = That one belongs to the other player.
illegal-empty = That one is empty.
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
illegal-mandarin-square = A move never starts from a mandarin square.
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
position-hands = The seeds in hand must be { $most } or fewer. The player to move has as many as the other, or one more.
position-no-pits = Each player needs at least one open pit of their own.
position-no-mandarins = This game has no mandarins and no loans.
position-both-closed = Only one player can have closed pits.

rules-no-such-game = There is no game called “{ $name }”.
rules-no-such-option = This game has no option called “{ $name }”.
rules-bad-value = “{ $name }” cannot be “{ $value }”. It is one of: { $values }.
rules-twice = “{ $name }” is given twice.
rules-conflict = That choice of “{ $name }” makes no sense with that of “{ $other }”.
