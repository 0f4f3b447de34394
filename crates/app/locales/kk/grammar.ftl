# Kazakh. The reader is "сен"; buttons are verbal nouns (Жабу, Сақтау).
# pit отау, store қазан, row қатар, board тақта, stone тас, seed and ball құмалақ, shell бақалшақ,
# sow тарату, relay жалғау, capture ұтып алу, win жеңу, turn кезек, move жүріс, game ойын,
# round раунд, set сет, match матч, draw тең ойын, the other player қарсылас, position позиция,
# hint кеңес, undo Қайтару, review талдау, analysis сараптау, puzzle есеп, lesson сабақ,
# link сілтеме, house rules үй ережелері, My games Ойындарым, backup сақтық көшірме, reserve қор,
# tuzdyk тұздық, Bao's house үй, mandarin уәзір, square шаршы, column баған, variation нұсқа.
# No ending ever goes on a variable: a fixed noun takes it ({ $pit } отауынан).
# A pit that can be named by a digit takes a hyphen, and a move takes «», or they read as counts.

## Endings that agree with $person

# Past tense, and a thing owned: алды{ ng }, қазаны{ ng }.
ng = { $person ->
    [you] ң
   *[other] {""}
}
# A thing owned, before a case ending: қазаны{ n }да, қазаны{ n }а.
n = { $person ->
    [you] ң
   *[other] н
}
# Present tense, after back and front vowels: ала{ dy }, жүре{ di }.
dy = { $person ->
    [you] сың
   *[other] ды
}
di = { $person ->
    [you] сің
   *[other] ді
}

## Players

who = { $person ->
    [you] сен
    [computer] компьютер
    [friend] досың
    [opponent] қарсылас
    [first] 1-ойыншы
    [second] 2-ойыншы
    [south] бастаушы
    [north] қостаушы
   *[named] { $name }
}
Who = { $person ->
    [you] Сен
    [computer] Компьютер
    [friend] Досың
    [opponent] Қарсылас
    [first] 1-ойыншы
    [second] 2-ойыншы
    [south] Бастаушы
    [north] Қостаушы
   *[named] { $name }
}
# Genitive. A name stands bare, as in "Асан қазаны".
whose = { $person ->
    [you] сенің
    [computer] компьютердің
    [friend] досыңның
    [opponent] қарсыластың
    [first] 1-ойыншының
    [second] 2-ойыншының
    [south] бастаушының
    [north] қостаушының
   *[named] { $name }
}
Whose = { $person ->
    [you] Сенің
    [computer] Компьютердің
    [friend] Досыңның
    [opponent] Қарсыластың
    [first] 1-ойыншының
    [second] 2-ойыншының
    [south] Бастаушының
    [north] Қостаушының
   *[named] { $name }
}
rival = { $rival ->
    [you] сен
    [computer] компьютер
    [friend] досың
    [opponent] қарсылас
    [first] 1-ойыншы
    [second] 2-ойыншы
    [south] бастаушы
    [north] қостаушы
   *[named] { $rival_name }
}
# Dative.
to-who = { $person ->
    [you] саған
    [computer] компьютерге
    [friend] досыңа
    [opponent] қарсыласқа
    [first] 1-ойыншыға
    [second] 2-ойыншыға
    [south] бастаушыға
    [north] қостаушыға
   *[named] { $name } деген ойыншыға
}
to-rival = { $rival ->
    [you] саған
    [computer] компьютерге
    [friend] досыңа
    [opponent] қарсыласқа
    [first] 1-ойыншыға
    [second] 2-ойыншыға
    [south] бастаушыға
    [north] қостаушыға
   *[named] { $rival_name } деген ойыншыға
}
# Ablative.
from-rival = { $rival ->
    [you] сенен
    [computer] компьютерден
    [friend] досыңнан
    [opponent] қарсыластан
    [first] 1-ойыншыдан
    [second] 2-ойыншыдан
    [south] бастаушыдан
    [north] қостаушыдан
   *[named] { $rival_name } деген ойыншыдан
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

# All three words take -тар, -ты, -қа, -пен.
piece-word = { $game ->
    [mancala] тас
    [kalah] тас
    [oanquan] тас
    [mangala] тас
    [avalanche] тас
    [sungka] бақалшақ
    [congkak] бақалшақ
   *[other] құмалақ
}
pieces = { $count } { piece-word }
stones = { $count } тас
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } мен { pieces }
    }
}
mandarins = { $mandarins ->
    [1] бір уәзір
   *[other] екі уәзір
}

clock-seconds = { $seconds } секунд

round-word = { $game ->
    [mangala] сет
   *[other] раунд
}

## Places

# Locative: where a sowing ends.
landing = { $end ->
   *[pit] { $end_pit } отауында
    [store] { whose } қазаны{ n }да
    [other-store] қарсы қазанда
}
# Ablative: "from the pits…".
captured-pits = { $listed ->
   *[yes] { $pit_count ->
        [one] { $pits }-отауынан
       *[other] { $pits }-отауларынан
    }
    [no] { $pit_count } отаудан
}
