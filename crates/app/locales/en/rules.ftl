# The rules pages. A message is a section: its value is the heading, and each attribute a paragraph.
# Every option of the game is a variable of its own name, as is $game. An empty paragraph is left
# out, and one that a house rule has changed is marked.

rules-title = How to play { game }
rules-changed = House rule
rules-differences = What is different
rules-read = Read the rules
rules-change = Change the rules

rule-random-start = { $random_start ->
    [true] The { pieces-word } are dealt out unevenly at the start, but in the same way for both of you.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] If the match lasts that long, whoever wins round { $round_limit } wins it.
}

## Mancala and Kalah

rules-kalah-aim = The aim
    .aim = Finish with more stones in your store than the other player has in theirs.
    .board = You each have a row of six pits, with { $stones } stones in each, and a big store at the end of it.
    .deal = { rule-random-start }
rules-kalah-move = Your turn
    .sow = Pick up all the stones in one of your pits. Drop them one by one, going anticlockwise: along your row, into your store, then along the other row. Skip the other player’s store.
    .again = If the last stone lands in your store, you go again.
    .relay = { $relay ->
        [true] If it lands in a pit that already has stones, on either side, pick them all up and keep sowing.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] After the very first turn, the second player may swap sides instead of moving. So do not open too well!
       *[false] {""}
    }
rules-kalah-capture = Capturing
    .capture = { $capture ->
       *[both] If the last stone lands in an empty pit of your own, it goes to your store with all the stones in the pit opposite. Your turn ends.
        [opposite_only] If the last stone lands in an empty pit of your own, the stones in the pit opposite go to your store. Your own stone stays, and your turn ends.
        [none] Nothing is ever captured. A last stone in an empty pit just ends your turn.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Even if the pit opposite is empty, your stone goes to your store.
           *[false] If the pit opposite is empty, nothing is captured and your stone stays.
        }
       *[other] {""}
    }
rules-kalah-end = The end
    .end = Play stops as soon as either row is empty. The fuller store wins.
    .leftovers = { $leftovers ->
       *[owner] The stones left in the other row go to that row’s owner.
        [finisher] The stones left in the other row go to the player whose row is empty.
        [nobody] The stones left in the other row count for nobody.
    }
rules-kalah-rounds = Rounds
    .refill = { $rounds ->
        [true] After each round, refill your pits from your store, starting next to it. A pit you cannot fill is closed for that round, and you both skip it. The loser starts. If you cannot fill one pit, you lose the match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

## Mangala

rules-mangala-aim = The aim
    .aim = { rules-kalah-aim.aim }
    .board = You each have a row of six pits, with four stones in each, and a big store at the end of it. In Turkish a pit is a kuyu, a well, and the store is the hazine, the treasury.
rules-mangala-move = Your turn
    .sow = Pick up the stones in one of your pits, leaving one behind. Drop them one by one, going anticlockwise: along your row, into your store, then along the other row. Skip the other player’s store. A stone that is alone just moves on one step.
    .again = { rules-kalah-move.again }
rules-mangala-even = Capturing an even number
    .even = If your last stone makes an even number in the other player’s row, capture that pit.
rules-mangala-capture = Capturing from an empty pit
    .capture = If your last stone lands in an empty pit of your own, it goes to your store with all the stones in the pit opposite. If the pit opposite is empty, nothing is captured and your stone stays.
rules-mangala-end = The end
    .end = Play stops as soon as either row is empty. The player whose row is empty takes all the stones left in the other row, and the fuller store wins.
    .careful = So take care: if you capture their last stones, you hand them your whole row.
rules-mangala-sets = Sets
    .sets = { $sets ->
        [1] {""}
       *[other] A match has { $sets } sets. Each begins from the full board, and you take turns to start. A win scores 1 point, and a draw scores ½ each. The match stops once the player who is behind cannot catch up.
    }
rules-mangala-sources = What we chose
    .match = The official rules play five sets. We play one, unless you choose more in the house rules. Taking turns to start, and stopping a match once it is decided, are our choices too.
    .end = Some people stop at 25 stones, or let you keep your row when you capture the other player’s last stones. We follow the official rules, which do neither.
    .castle = Some people also build a castle, a kale, in the other row. We leave that out.

## Oware and Wari

rules-oware-aim = The aim
    .aim = Capture 25 of the 48 seeds.
    .board = You each have a row of six pits, with four seeds in each. Your store only keeps what you capture.
    .deal = { rule-random-start }
rules-oware-move = Your turn
    .sow = Pick up all the seeds in one of your pits. Drop them one by one, going anticlockwise round both rows. If they go all the way round, skip the pit they came from.
    .feed = If the other player has no seeds, you must give them some.
rules-oware-capture = Capturing
    .capture = If your last seed makes two or three in the other player’s row, capture that pit. Capture the one before it too if it holds two or three, and so on back along their row.
    .slam = { $grand_slam ->
       *[no_capture] A move that would capture all their seeds is a grand slam. You may play it, but it captures nothing.
        [forbidden] You may not play a move that would capture all their seeds.
    }
rules-oware-end = The end
    .win = The first to 25 wins, and 24 each is a draw.
    .stuck = If you have no move that is allowed, you take the seeds that are left and the game ends.
    .repeat = { $repetitions ->
        [none] Going round in circles does not end the game.
       *[2] When the same position comes up for the second time, you each take the seeds in your own row and the game ends.
        [3] When the same position comes up for the third time, you each take the seeds in your own row and the game ends.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] A repeat does not count while one row is empty.
       *[false] {""}
    }

## Sungka and Congkak

rules-sungka-aim = The aim
    .aim = Finish with more shells in your store than the other player has in theirs.
    .board = You each have a row of seven pits, with seven shells in each, and a big store at the end of it.
    .deal = { rule-random-start }
rules-sungka-move = Your turn
    .sow = Pick up all the shells in one of your pits. Drop them one by one, going clockwise: along your row, into your store, then along the other row. Skip the other player’s store.
    .relay = If the last shell lands in a pit that already has shells, on either side, pick them all up and keep sowing. If it lands in an empty pit, your turn ends.
    .again = If it lands in your store, you go again.
rules-sungka-capture = Capturing
    .capture = If the last shell lands in an empty pit of your own, it goes to your store with all the shells in the pit opposite.
    .empty = { $empty_capture ->
        [true] Even if the pit opposite is empty, your shell goes to your store.
       *[false] If the pit opposite is empty, nothing is captured and your shell stays.
    }
    .lap = { $lap_before_capture ->
        [true] A move can only capture once it has dropped a shell in your store.
       *[false] {""}
    }
rules-sungka-start = The start
    .start = { $start ->
       *[simultaneous] You both choose your first pit in secret, then sow at the same time and at the same speed. Whoever lands in their store chooses again while the other waits. Whoever stops first takes the next turn.
        [alternate] One player starts, and you take turns from the very first move.
    }
    .meet = { $start ->
       *[simultaneous] If you both land in one pit, its owner picks it up and the other stops. If you would capture each other’s last shell, you each store your own.
        [alternate] {""}
    }
rules-sungka-end = The end
    .end = { $round_end ->
       *[board_empty] With no shells in your row, you pass until you have some. Play stops when every pit is empty, and the fuller store wins.
        [row_empty] Play stops as soon as either row is empty. The shells in the other row go to its owner, and the fuller store wins.
    }
rules-sungka-rounds = Rounds
    .refill = { $rounds ->
        [true] After each round, refill your pits from your store, starting next to it. A pit you cannot fill is burnt for that round, and you both skip it. { $next_starter ->
           *[winner] The winner starts.
            [loser] The loser starts.
        } With fewer than seven shells, you lose the match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

## Toguz Korgool

rules-toguz-aim = The aim
    .aim = Capture 82 of the 162 balls.
    .board = You each have a row of nine pits, with nine balls in each. Your store, the kazan, only keeps what you capture.
    .deal = { rule-random-start }
rules-toguz-move = Your turn
    .sow = Pick up the balls in one of your pits, leaving one behind. Drop them one by one, going anticlockwise round both rows. A ball that is alone just moves to the next pit.
    .capture = If your last ball makes an even number in the other player’s row, capture that pit.
rules-toguz-tuzdyk = The tuzdyk
    .make = If your last ball makes exactly three in their row, you capture the three and that pit becomes your tuzdyk. From then on, every ball that falls in it is yours.
    .limits = You can only have one. It cannot be their ninth pit, and it cannot have the same number as their tuzdyk.
rules-toguz-end = The end
    .win = The first to 82 wins, and 81 each is a draw.
    .atsyrau = If you have no balls on your turn, that is atsyrau: the other player takes all that are left, and the fuller store wins.
    .repeat = When the same position comes up for the third time, you each take the balls in your own row and the game ends.

## Bestemshe

rules-bestemshe-aim = The aim
    .aim = Capture 26 of the 50 balls.
    .board = You each have a row of five pits, with five balls in each. Your store, the kazan, only keeps what you capture.
rules-bestemshe-move = Your turn
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Capturing
    .capture = { rules-toguz-move.capture }
    .three = Making three does nothing: unlike Toguz Korgool, this game has no tuzdyk.
rules-bestemshe-end = The end
    .win = The first to 26 wins, and 25 each is a draw.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = What we chose
    .sure = We found no official rule book. These rules follow two other programs, which agree on how to sow, capture and win.
    .ours = Ending the game when a position comes up for the third time is our choice. Without it, a few balls could go round for ever.

## Pallanguzhi

rules-pallanguzhi-aim = The aim
    .aim = Capture more seeds than the other player.
    .board = You each have a row of seven pits, with { $stones } seeds in each. Your store only keeps what you capture.
rules-pallanguzhi-move = Your turn
    .sow = Pick up all the seeds in one of your pits. Drop them one by one, going anticlockwise round both rows.
    .relay = When your hand is empty, look at the next pit, on either side. If it has seeds, pick them all up and keep sowing.
rules-pallanguzhi-capture = Capturing
    .gap = If the next pit is empty, capture the pit just beyond it, on either side, and your turn ends. If that pit is empty too, you get nothing.
    .facing = { $take_facing ->
        [true] When you capture a pit like this, you also take the seeds in the pit opposite it.
       *[false] {""}
    }
rules-pallanguzhi-cows = Cows
    .cows = { $fours ->
       *[owner] When any seed makes exactly four in a pit, that is a cow, or pasu. The owner of the pit takes it at once, whoever is sowing, and the move goes on.
        [sower] When any seed makes exactly four in a pit, that is a cow, or pasu. The player who is sowing takes it at once, on either side, and the move goes on.
        [none] There are no cows: four seeds in a pit stay where they are.
    }
rules-pallanguzhi-end = The end
    .end = Play stops when it is your turn and you cannot move, or when the same position comes up again. You each take the seeds in your own row, and the fuller store wins.
    .endless = A move that would never end is not allowed.
rules-pallanguzhi-rounds = Rounds
    .refill = { $rounds ->
        [true] After each round, refill your pits from your store, starting on your left. A pit you cannot fill is a rubbish hole for that round, and you both skip it. You take turns to start. If you cannot fill one pit, you lose the match.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = What we chose
    .homes = Every family plays a little differently, and we found no official rules. We chose five seeds to a pit, cows for the pit’s owner and a single round. You can change all three in the house rules.
    .others = We also chose that a cow is taken at once, that a capture beyond an empty pit ends your turn, and that an empty row only ends the game on its owner’s turn.
    .ours = The rules for a move that never ends, and for a position that comes up again, are our own.

## Nam-nam

rules-namnam-aim = The aim
    .aim = Capture more seeds than the other player, four at a time.
    .board = You each begin with a row of six pits, with four seeds in each. Your store only keeps what you capture.
    .deal = { rule-random-start }
rules-namnam-move = Your turn
    .sow = Pick up all the seeds in one of your pits. Drop them one by one, going anticlockwise round both rows.
    .relay = If the last seed lands in an empty pit, your turn ends. If it lands among other seeds and does not make four, pick them all up and keep sowing. A move that would never end is not allowed.
    .feed = If the other player has no seeds, your move must leave them some. If none can, you take all the seeds that are left.
    .pass = { $no_stones ->
       *[pass] With no seeds on your turn, you pass.
        [round_ends] If you have no seeds on your turn, the other player takes all that are left.
    }
rules-namnam-capture = Capturing
    .last = If your last seed makes four, in any pit, you capture them and your turn ends.
    .passing = If any other seed makes four, the owner of that pit captures them, whoever is sowing.
rules-namnam-end = The end
    .eight = { $last_eight ->
       *[capturer] When a capture leaves only four seeds, whoever made it takes those too.
        [sower] When a capture leaves only four seeds, the player who is sowing takes those.
        [starter] When only eight seeds are left, the player who started takes them all.
    } The fuller store wins.
    .repeat = If the same position comes up again, or you have only endless moves, you each take the seeds in your own pits.
rules-namnam-rounds = Rounds
    .pits = { $rounds ->
        [true] In the next round, the winner owns one pit for every four seeds they captured, even pits in the other row. You take turns to start. Own { $pits_to_win } pits to win the match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

## Bao

rule-bao-aim = Empty the other player’s front row, or leave them unable to move.
rule-bao-laps = You sow only in your own two rows, one seed to a pit, either way round. If the last seed lands among others, pick them all up and keep sowing. If it lands in an empty pit, your turn ends.
rule-bao-mtaji = Pick up a pit of two or more seeds and sow it either way. It captures if the last seed lands in an occupied front pit that faces an occupied pit. A pit of 16 or more cannot start a capture.
rule-bao-takasa = If you can capture, you must. If you cannot, your move is a takasa: it captures nothing, wherever it lands later.
rule-bao-front = A takasa starts in the front row whenever it can. If all that row holds is one end pit, sow it along the row.
rule-bao-endless = { $endless ->
   *[illegal] A move that would go round for ever is not allowed.
    [draw] A move that would go round for ever ends the game in a draw.
}

rules-bao-aim = The aim
    .aim = { rule-bao-aim }
    .board = You each have two rows of eight pits, and begin with ten seeds on the board and 22 in reserve. Captured seeds change sides and stay in play.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: while you have a reserve
    .capture = To capture, add a reserve seed to an occupied front pit that faces an occupied pit.
    .takasa = For a takasa, add it to an occupied front pit, then sow that pit either way.
    .singles = { $singles_with_small_house ->
       *[true] Once your house is lost, you may only choose a single seed if no front pit has more.
        [false] Once your house is lost or holds under six, you may only choose a single seed if no front pit has more.
    }
rules-bao-capture = Capturing
    .take = Take the seeds in the front pit opposite. Sow them into your own front row, starting in an end pit, a kichwa.
    .end = Capture in the two pits nearest an end, and you must start at that end. Anywhere else you keep the direction you had, or choose if you have none yet.
    .again = If the last seed lands in an occupied front pit that faces an occupied pit, capture again.
rules-bao-house = The house
    .house = The square pit is your house, the nyumba. You lose it for good when it is emptied, or at the game’s first capture in mtaji.
    .stop = In namua, a house of six or more stops a takasa that ends in it. A capturing move may stop there too, or sow the house and go on safari.
    .tax = Such a house only starts a takasa when the rest of your front row is empty, and then gives up just two seeds.
    .mtaji = { $house_stops_mtaji ->
        [true] It stops a takasa in mtaji too.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: when your reserve is gone
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] If your takasa threatens exactly one pit and the other player cannot capture, that pit is blocked: takasia. For one turn they may not start from it, and their sowing stops if it ends there. A house, their only occupied front pit and their only front pit of two or more are never blocked.
        [false] There is no takasia: pits are never blocked.
    }
rules-bao-end = The end
    .lose = { $game ->
       *[bao] You lose if your front row is empty, or if you have no reserve and only single seeds.
        [bao-kujifunza] You lose if your front row is empty, or if you have only single seeds.
    }
    .endless = { rule-bao-endless }

rules-kujifunza-aim = The aim
    .aim = { rule-bao-aim }
    .board = You each have two rows of eight pits, with two seeds in each. Captured seeds change sides and stay in play.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Your turn
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

## Omweso

rules-omweso-aim = The aim
    .aim = Leave the other player with nothing but single seeds.
    .board = You each have two rows of eight pits and 32 seeds. Captured seeds change sides and stay in play.
    .set-up = First spread your seeds over your pits however you like. { $setup ->
       *[open] The second player does so after seeing the first.
        [hidden] Neither of you sees the other’s layout until both are done.
    }
rules-omweso-move = Your turn
    .sow = Pick up a pit of two or more seeds. Drop them one by one, going anticlockwise round your own two rows.
    .relay = If the last seed lands in an empty pit, your turn ends. If it lands among others and does not capture, pick them all up and keep sowing.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Begin your move within { $move_clock } seconds, or lose the turn.
    }
rules-omweso-capture = Capturing
    .capture = If the last seed lands in an occupied pit of your front row, and both their pits in that column have seeds, capture both. Sow those seeds from the pit you last picked up.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Your first move of the game cannot capture.
    }
rules-omweso-reverse = Reverse capture
    .reverse = { $reverse_capture ->
       *[true] Whenever you pick up one of your four leftmost pits, you may sow it backwards if that captures at once. Seeds won that way may go backwards again, on the same terms.
        [false] You always sow forwards.
    }
    .forward = { $reverse_after_forward ->
        [true] So may seeds won by sowing forwards from those pits.
       *[false] {""}
    }
rules-omweso-end = Winning
    .win = You win when it is the other player’s turn and they have no pit of two or more.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] You also win by capturing both end columns in one move: emitwe-ebiri.
        [false] Capturing both end columns does not win by itself.
    }
    .akawumbi = { $akawumbi ->
       *[true] Capturing all eight columns in one move is the grandest win, akawumbi.
        [false] Capturing all eight columns is a win like any other.
    }
    .akakyala = { $akakyala ->
        [true] Capturing in two moves before the other player has captured at all wins too: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] A move that would go round for ever ends the game with no winner, unless it has already won.
        [illegal] A move that would go round for ever is not allowed, unless it has already won.
    }
rules-omweso-sources = How sure are these rules?
    .sure = Sowing, capturing and reverse capture agree with several written accounts. Other points rest on weak sources, so play your own way if you know better.
    .wins = The terms of akawumbi and akakyala could not be checked against any text. Another special win, okukoneeza, is missing because its terms are unknown.
    .ours = Finishing the move before a special win counts, and the test for an endless move, are our own decisions. The options for a hidden set-up, for first moves and for reversing after a forward capture come from other programs and related games.

## Ô ăn quan

rules-oanquan-aim = The aim
    .aim = Capture the two big stones, the mandarins, and as many small stones as you can.
    .board = You each have a row of five square pits, with five stones in each. At each end is a half circle with a mandarin in it. These mandarin squares belong to nobody. What you capture goes to the store beside your row.
    .worth = A small stone scores 1, and a mandarin scores { $mandarin_value }. The number by your name is your whole score, and so is the number in your store in these pictures.
rules-oanquan-move = Your turn
    .sow = Pick up all the stones in one of your squares, and choose which way to go. Drop them one by one, going round the board that way. The mandarin squares get a stone too.
    .relay = When your hand is empty, look at the next square. If it is a small square with stones, on either side, pick them up and keep sowing.
    .halt = If it is a mandarin square with anything in it, your turn ends.
    .written = In the list of moves, CR means square C sown anticlockwise, to its owner’s right. CL is the other way.
rules-oanquan-capture = Capturing
    .capture = If the next square is empty, jump over it and capture everything in the square beyond, on either side. If that one is empty too, you get nothing.
    .chain = If another empty square comes next, with something beyond it, capture that as well, and so on. Then your turn ends.
    .young = { $quan_non ->
        [true] A mandarin with fewer than five stones beside it is too young to be captured: quan non. Your turn ends there.
       *[false] A mandarin is captured in the same way, with all the stones beside it.
    }
rules-oanquan-refill = An empty row
    .refill = If your five squares are all empty when your turn comes, one stone from your store goes in each.
    .loan = If you have fewer than five, you borrow the rest from the other player. What you owe comes off your score and is added to theirs.
rules-oanquan-end = The end
    .end = The game ends when both mandarin squares are quite empty. You each take the stones left in your own row, and the higher score wins.
rules-oanquan-sources = Which points are our choice?
    .differ = People play in different ways, and we follow the usual Vietnamese account. In it, you can jump over an empty mandarin square, and small stones in a mandarin square keep the game going after both mandarins are gone. Some players end the turn, or the game, there.
    .chain = We decided that you must make every capture in a chain.
    .ours = We also decided that the game ends if there are too few stones to borrow, or if the same position comes up three times. Whatever is still in a mandarin square then counts for nobody.
