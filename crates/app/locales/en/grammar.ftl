# Phrases that this language's sentences share. The program never asks for them, so a translation
# keeps, drops or adds whatever its grammar needs: a form for each case, say. A phrase sees the
# variables of the message that uses it, and any message can select on those itself.

## Players. Every message about a player has $person, which is one of the keys below, and $name,
## which is a named person's own name. An opponent on the ladder has a $name too, and its $person is
## "character". $rival and $rival_name are the same for the other player.

who = { $person ->
    [you] you
    [computer] the computer
    [friend] your friend
    [opponent] your opponent
    [first] Player 1
    [second] Player 2
    [south] South
    [north] North
   *[named] { $name }
}
Who = { $person ->
    [you] You
    [computer] The computer
    [friend] Your friend
    [opponent] Your opponent
    [first] Player 1
    [second] Player 2
    [south] South
    [north] North
   *[named] { $name }
}
whose = { $person ->
    [you] your
    [computer] the computer’s
    [friend] your friend’s
    [opponent] your opponent’s
    [first] Player 1’s
    [second] Player 2’s
    [south] South’s
    [north] North’s
   *[named] { $name }’s
}
Whose = { $person ->
    [you] Your
    [computer] The computer’s
    [friend] Your friend’s
    [opponent] Your opponent’s
    [first] Player 1’s
    [second] Player 2’s
    [south] South’s
    [north] North’s
   *[named] { $name }’s
}
rival = { $rival ->
    [you] you
    [computer] the computer
    [friend] your friend
    [opponent] your opponent
    [first] Player 1
    [second] Player 2
    [south] South
    [north] North
   *[named] { $rival_name }
}

## Games. $game is the id of one. Every message about a player has it.

game = { $game ->
    [mancala] { game-mancala }
    [kalah] { game-kalah }
    [oware] { game-oware }
    [wari] { game-wari }
    [sungka] { game-sungka }
    [congkak] { game-congkak }
    [toguz] { game-toguz }
    [namnam] { game-namnam }
    [bao] { game-bao }
    [bao-kujifunza] { game-bao-kujifunza }
    [omweso] { game-omweso }
    [oanquan] { game-oanquan }
    [mangala] { game-mangala }
    [bestemshe] { game-bestemshe }
    [pallanguzhi] { game-pallanguzhi }
    [avalanche] { game-avalanche }
   *[other] { $game }
}

# $count of the things that $game is played with.
pieces = { $game ->
    [mancala] { stones }
    [kalah] { stones }
    [oware] { seeds }
    [wari] { seeds }
    [sungka] { shells }
    [congkak] { shells }
    [toguz] { balls }
    [namnam] { seeds }
    [bao] { seeds }
    [bao-kujifunza] { seeds }
    [omweso] { seeds }
    [oanquan] { stones }
    [mangala] { stones }
    [bestemshe] { balls }
    [pallanguzhi] { seeds }
   *[other] { counters }
}
stones = { $count ->
    [one] { $count } stone
   *[other] { $count } stones
}
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
shells = { $count ->
    [one] { $count } shell
   *[other] { $count } shells
}
balls = { $count ->
    [one] { $count } ball
   *[other] { $count } balls
}
counters = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}

# $count pieces, and in Ô ăn quan any $mandarins that go with them.
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } and { pieces }
    }
}
mandarins = { $mandarins ->
    [1] a mandarin
   *[other] both mandarins
}

# The same without a number, for the rules that several games share.
piece-word = { $game ->
    [mancala] stone
    [kalah] stone
    [sungka] shell
    [congkak] shell
    [toguz] ball
    [oanquan] stone
    [mangala] stone
    [bestemshe] ball
   *[other] seed
}
pieces-word = { piece-word }s

## Time

clock-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}

## Matches

# What $game calls one game of a match.
round-word = { $game ->
    [mangala] set
   *[other] round
}
Round-word = { $game ->
    [mangala] Set
   *[other] Round
}

## Places

# Where a sowing ends. $end is the kind of place, and $end_pit the name of a pit.
landing = { $end ->
   *[pit] { $end_pit }
    [store] { whose } store
    [other-store] the other store
}

# The pits that are captured: $pits lists their names, and $pit_count counts them. $listed is "no"
# when there are too many to name.
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] pit { $pits }
        [bestemshe] pit { $pits }
       *[other] { $pits }
    }
    [no] { $pit_count ->
        [one] { $pit_count } pit
       *[other] { $pit_count } pits
    }
}
