# Words: pit (and square) குழி, store சேமிப்பு, seed/stone/ball காய், shell சோழி, mandarin மந்திரி,
# pick up அள்ளு, sow போடு, capture எடு, relay தொடர், play ஆடு, tap தொடு, turn முறை, move நகர்வு,
# game ஆட்டம், round சுற்று, set செட், match போட்டி, draw சமநிலை, board பலகை, row வரிசை,
# column நெடுவரிசை, position நிலை, reserve கையிருப்பு, house வீடு, cow பசு, tuzdyk துஸ்திக்,
# house rules சொந்த விதிகள், level படி, hint குறிப்பு, review அலசல், analysis ஆய்வு, puzzle புதிர்,
# lesson பாடம், homework வீட்டுப்பாடம், link இணைப்பு, file கோப்பு, record பதிவு, backup காப்புநகல்.
# Free move இலவச நகர்வு, strategy உத்தி, rating தரப்புள்ளி, relay server ரிலே, collection தொகுப்பு,
# engine கணினி, comment கருத்து, side line கிளை நகர்வு. Ladder names end in -ஆர், to suit the honorific.
# The reader is நீ. Other players take the honorific ending, which has no gender.

## Players

who = { $person ->
    [you] நீ
    [computer] கணினி
    [friend] நண்பர்
    [opponent] எதிராளி
    [first] ஆடுபவர் 1
    [second] ஆடுபவர் 2
    [south] தெற்கு
    [north] வடக்கு
   *[named] { $name }
}
# A bare name serves as a possessive.
whose = { $person ->
    [you] உன்
    [computer] கணினியின்
    [friend] நண்பரின்
    [opponent] எதிராளியின்
    [first] ஆடுபவர் 1-இன்
    [second] ஆடுபவர் 2-இன்
    [south] தெற்கின்
    [north] வடக்கின்
   *[named] { $name }
}
# Dative.
to-whom = { $person ->
    [you] உனக்கு
    [computer] கணினிக்கு
    [friend] நண்பருக்கு
    [opponent] எதிராளிக்கு
    [first] ஆடுபவர் 1-க்கு
    [second] ஆடுபவர் 2-க்கு
    [south] தெற்குக்கு
    [north] வடக்குக்கு
   *[named] { $name } என்பவருக்கு
}
rival = { $rival ->
    [you] நீ
    [computer] கணினி
    [friend] நண்பர்
    [opponent] எதிராளி
    [first] ஆடுபவர் 1
    [second] ஆடுபவர் 2
    [south] தெற்கு
    [north] வடக்கு
   *[named] { $rival_name }
}
to-rival = { $rival ->
    [you] உனக்கு
    [computer] கணினிக்கு
    [friend] நண்பருக்கு
    [opponent] எதிராளிக்கு
    [first] ஆடுபவர் 1-க்கு
    [second] ஆடுபவர் 2-க்கு
    [south] தெற்குக்கு
    [north] வடக்குக்கு
   *[named] { $rival_name } என்பவருக்கு
}

## Verb endings that agree with the player

# Past: எடுத்{ thaar }, செய்{ thaar }.
thaar = { $person ->
    [you] தாய்
    [computer] தது
    [south] தது
    [north] தது
   *[other] தார்
}
# Past: ஆடி{ naar }.
naar = { $person ->
    [you] னாய்
    [computer] யது
    [south] யது
    [north] யது
   *[other] னார்
}
# Past: வென்{ raar }, சென்{ raar }.
raar = { $person ->
    [you] றாய்
    [computer] றது
    [south] றது
    [north] றது
   *[other] றார்
}
# Present: ஆடு{ kiraar }.
kiraar = { $person ->
    [you] கிறாய்
    [computer] கிறது
    [south] கிறது
    [north] கிறது
   *[other] கிறார்
}

## Games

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

piece-word = { $game ->
    [sungka] சோழி
    [congkak] சோழி
   *[other] காய்
}
pieces-word = { piece-word }கள்
pieces = { $count ->
    [one] { $count } { piece-word }
   *[other] { $count } { pieces-word }
}
# For messages that have no $game.
stones = { $count ->
    [one] { $count } காய்
   *[other] { $count } காய்கள்
}
# Also serves as an object: an indefinite count needs no accusative.
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins }, { pieces }
    }
}
mandarins = { $mandarins ->
    [1] ஒரு மந்திரி
   *[other] இரு மந்திரிகள்
}

## Time and matches

clock-seconds = { $seconds } நொடி
round-word = { $game ->
    [mangala] செட்
   *[other] சுற்று
}

## Places

# Ordinal ending for numbered pits: "3 குழி" would mean three pits, "3-ஆம் குழி" is pit 3.
nth = { $game ->
    [toguz] -ஆம்
    [bestemshe] -ஆம்
   *[other] {""}
}

# Locative: "in ...".
landing = { $end ->
   *[pit] குழி { $end_pit }-இல்
    [store] { whose } சேமிப்பில்
    [other-store] மற்ற சேமிப்பில்
}
# Ablative: "from ...".
captured-pits = { $listed ->
   *[yes] { $pits }{ nth }
    [no] { $pit_count }
} { $pit_count ->
    [one] குழியிலிருந்து
   *[other] குழிகளிலிருந்து
}
