# House rules. Each option is a question, whose attributes are its answers: `.is-VALUE`, or else
# `.number` for any other. `.picture` explains the example. Messages can select on $game.

house-rules-title = { game }: house rules
house-rules-sets = Start from a set
house-rules-usual = Usual rules
house-rules-usual-answer = usual
house-rules-conflict = Cannot be chosen: in a match of rounds, the stones left at the end must go to somebody.
# One of the questions below, and its answer.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Keep or send
house-rules-keep = Keep
house-rules-forget = Forget
house-rules-name = Name these rules
    .example = Grandma’s rules
house-rules-share = Share as a link
house-rules-kept = “{ $name }” is kept on this device.
house-rules-unnamed = Type a name for these rules first.
house-rules-name-too-long = A name can have { $limit } characters at most.
house-rules-name-taken = You already keep other rules as “{ $name }”. Choose another name, or forget those first.
house-rules-full = { $limit } sets of rules are kept already. Forget one to make room.
house-rules-of-game = { $name } ({ game })

## What an example comes to

picture-legend = In the pictures your side has the green line, and you play the green pit. What the move changes is lit up.
# $near and $far list what the pits hold.
picture-before = Before: your pits { $near }; their pits { $far }.
picture-after = After: your pits { $near }; their pits { $far }.
picture-stores = Stores: you { $near }, they { $far }.
picture-right-end = { $mandarins ->
    [0] On your right: { stones }.
   *[other] On your right: a mandarin and { stones }.
}
picture-left-end = { $mandarins ->
    [0] On your left: { stones }.
   *[other] On your left: a mandarin and { stones }.
}
picture-your-turn = Your turn
picture-their-turn = Their turn
picture-both = Both choose
picture-next-round = { $mover ->
   *[you] Next { round-word }: you start
    [they] Next { round-word }: they start
}
picture-you-win = You win
picture-they-win = They win
picture-draw = A draw
picture-akawumbi = You win by akawumbi
picture-refused = Not allowed

## The questions

ask-stones = How many { pieces-word } start in each pit?
    .number = { $number }
ask-capture = What does a capture take?
    .is-both = The stones opposite, and my own
    .is-opposite_only = Only the stones opposite; mine stays
    .is-none = Nothing: we do not capture
ask-empty_capture = What if the pit opposite is empty?
    .is-false = My { piece-word } stays where it is
    .is-true = My { piece-word } still goes to my store
ask-leftovers = Who gets the stones left at the end?
    .is-owner = The owner of their row
    .is-finisher = Whoever ran out first
    .is-nobody = Nobody
ask-relay = What if my last stone lands on others?
    .is-false = My turn ends
    .is-true = I pick them up and keep going
ask-pie = May the second player swap sides after the first turn?
    .picture = Here you have had your first turn, and they ask to swap.
    .is-false = No
    .is-true = Yes, the pie rule
ask-rounds = Do you play several rounds?
    .is-false = No, one round decides
    .is-true = { $game ->
        [namnam] Yes, and the winner takes pits for the next
        [sungka] Yes, and pits you cannot refill are burnt
        [congkak] Yes, and pits you cannot refill are burnt
        [pallanguzhi] Yes, and pits you cannot refill are rubbish holes
       *[other] Yes, and pits you cannot refill are closed
    }
ask-round_limit = How many rounds at most?
    .picture = The last round’s winner takes the match. Here the move ends round 2.
    .is-none = Any
    .number = { $number }
ask-random_start = How are the { pieces-word } laid out?
    .is-false = Evenly
    .is-true = At random, alike for both of us

ask-sets = How many sets make a match?
    .picture = The official rules play five. Here the move wins you the first set.
    .number = { $number }

ask-fours = Who takes a cow, a pit that grows to four?
    .is-owner = The owner of the pit
    .is-sower = Whoever is sowing
    .is-none = Nobody: we play without cows
ask-take_facing = Does a capture also take the pit opposite?
    .is-false = No, only the pit beyond the empty one
    .is-true = Yes, both pits

ask-grand_slam = What if a move would capture all their seeds?
    .is-no_capture = It captures nothing
    .is-forbidden = It may not be played
ask-repetitions = When does going round in circles end the game?
    .picture = Here the move brings a position up for the second time.
    .is-2 = The second time a position comes up
    .is-3 = The third time
    .is-none = Never: we stop when we agree to
ask-repeat_needs_both_rows = Does a repeat count while one row is empty?
    .picture = Here the move brings back an earlier position.
    .is-false = Yes, it counts
    .is-true = No, we play on

ask-start = How does the game start?
    .is-simultaneous = We both sow at once
    .is-alternate = One of us goes first
ask-lap_before_capture = Must I pass my store before I can capture?
    .is-false = No
    .is-true = Yes, in the same move
ask-round_end = What if one row is empty?
    .is-board_empty = That player passes
    .is-row_empty = The round ends
ask-next_starter = Who starts the next round?
    .is-winner = The winner
    .is-loser = The loser

ask-last_eight = Who takes the last seeds?
    .is-capturer = Whoever made the last capture
    .is-sower = Whoever is sowing
    .is-starter = Whoever started takes the last eight
ask-no_stones = What if a player has no seeds on their turn?
    .is-pass = They pass, and must be fed
    .is-round_ends = The other player takes the rest
ask-pits_to_win = How many pits win the match?
    .picture = Here the round wins you ten pits.
    .number = { $number }

ask-takasia = Is a pit blocked when it is the only one threatened?
    .is-true = Yes, takasia
    .is-false = No
ask-singles_with_small_house = With under six in my house, may a namua takasa start from a single seed?
    .is-true = Yes
    .is-false = Only if no front pit has more
ask-house_stops_mtaji = Does the house stop a takasa in mtaji?
    .is-false = No, it is sown on
    .is-true = Yes, if it holds six or more
ask-endless = What if a move would never end?
    .is-illegal = It may not be played
    .is-draw = Nobody wins

ask-setup = Does the second player see the first one’s set-up?
    .is-open = Yes
    .is-hidden = No, we set up in secret
ask-first_move_capture = May my first move capture?
    .is-true = Yes
    .is-false = No, it sows on instead
ask-reverse_capture = May I sow backwards to capture?
    .is-true = Yes, from my four leftmost pits
    .is-false = No
ask-reverse_after_forward = May seeds won going forwards be sown backwards?
    .is-false = No
    .is-true = Yes, if that captures
ask-emitwe_ebiri = Does capturing both end columns in one move win?
    .is-true = Yes, emitwe-ebiri
    .is-false = No
ask-akawumbi = Is capturing all eight columns a special win?
    .is-true = Yes, akawumbi
    .is-false = No, a win like any other
ask-akakyala = Do two captures win if they have made none?
    .picture = Here you have captured once already.
    .is-false = No
    .is-true = Yes, akakyala
ask-move_clock = How many seconds to begin a move?
    .picture = Here your time runs out.
    .is-none = Any
    .number = { $number }

ask-mandarin_value = How many stones is a mandarin worth?
    .picture = The stores show the score, with the mandarins counted in.
    .is-10 = Ten
    .is-5 = Five
ask-quan_non = May a mandarin with fewer than five stones beside it be captured?
    .is-false = Yes
    .is-true = No, it is too young: quan non
