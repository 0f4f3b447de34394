# Kyrgyz. The reader is "сен"; buttons are verbal nouns (Жабуу, Сактоо).
# pit үй, store казан, row катар, board такта, stone таш, seed and ball коргоол, shell кабыкча,
# sow таратуу, relay улоо, capture утуп алуу, win жеңүү, turn кезек, move жүрүш, game оюн,
# round раунд, set сет, match матч, draw тең чыгуу, the other player атаандаш, position абал,
# hint кеңеш, undo Кайтаруу, review талдоо, analysis анализ, puzzle маселе, lesson сабак,
# link шилтеме, My games Оюндарым, backup камдык көчүрмө, reserve кор, tuzdyk туз,
# atsyrau ат сыроо, mandarin увазир, square чакмак, column мамыча, variation вариант.
# free move кошумча жүрүш, side line вариант, collection жыйнак, online relay сервер.
# As үй is a pit, house rules are өзгөчө эрежелер and Bao's house is ордо.
# No ending ever goes on a variable: a fixed noun takes it ({ $pit } үйүнөн).
# A pit that can be named by a digit takes a hyphen, and a move takes «», or they read as counts.

## Endings that agree with $person

# Past tense, and a thing owned: алды{ ng }, казаны{ ng }.
ng = { $person ->
    [you] ң
   *[other] {""}
}
# A thing owned, before a case ending: казаны{ n }да, тузу{ n }а.
n = { $person ->
    [you] ң
   *[other] н
}
# Present tense, by the verb's last vowel: ала{ t-a }, жеңе{ t-e }, жүрө{ t-o }.
t-a = { $person ->
    [you] сың
   *[other] т
}
t-e = { $person ->
    [you] сиң
   *[other] т
}
t-o = { $person ->
    [you] сүң
   *[other] т
}

## Players

who = { $person ->
    [you] сен
    [computer] компьютер
    [friend] досуң
    [opponent] атаандаш
    [first] 1-оюнчу
    [second] 2-оюнчу
    [south] ак тарап
    [north] кара тарап
   *[named] { $name }
}
Who = { $person ->
    [you] Сен
    [computer] Компьютер
    [friend] Досуң
    [opponent] Атаандаш
    [first] 1-оюнчу
    [second] 2-оюнчу
    [south] Ак тарап
    [north] Кара тарап
   *[named] { $name }
}
# Genitive. A name takes the fixed noun оюнчу.
whose = { $person ->
    [you] сенин
    [computer] компьютердин
    [friend] досуңдун
    [opponent] атаандаштын
    [first] 1-оюнчунун
    [second] 2-оюнчунун
    [south] ак тараптын
    [north] кара тараптын
   *[named] { $name } деген оюнчунун
}
Whose = { $person ->
    [you] Сенин
    [computer] Компьютердин
    [friend] Досуңдун
    [opponent] Атаандаштын
    [first] 1-оюнчунун
    [second] 2-оюнчунун
    [south] Ак тараптын
    [north] Кара тараптын
   *[named] { $name } деген оюнчунун
}
# "Your turn", kept short for a name.
Turn = { $person ->
    [you] Сенин кезегиң
   *[other] Кезек: { who }
}
rival = { $rival ->
    [you] сен
    [computer] компьютер
    [friend] досуң
    [opponent] атаандаш
    [first] 1-оюнчу
    [second] 2-оюнчу
    [south] ак тарап
    [north] кара тарап
   *[named] { $rival_name }
}
# Dative.
to-who = { $person ->
    [you] сага
    [computer] компьютерге
    [friend] досуңа
    [opponent] атаандашка
    [first] 1-оюнчуга
    [second] 2-оюнчуга
    [south] ак тарапка
    [north] кара тарапка
   *[named] { $name } деген оюнчуга
}
to-rival = { $rival ->
    [you] сага
    [computer] компьютерге
    [friend] досуңа
    [opponent] атаандашка
    [first] 1-оюнчуга
    [second] 2-оюнчуга
    [south] ак тарапка
    [north] кара тарапка
   *[named] { $rival_name } деген оюнчуга
}
# Ablative.
from-rival = { $rival ->
    [you] сенден
    [computer] компьютерден
    [friend] досуңдан
    [opponent] атаандаштан
    [first] 1-оюнчудан
    [second] 2-оюнчудан
    [south] ак тараптан
    [north] кара тараптан
   *[named] { $rival_name } деген оюнчудан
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
    [mancala] таш
    [kalah] таш
    [oanquan] таш
    [mangala] таш
    [avalanche] таш
    [sungka] кабыкча
    [congkak] кабыкча
   *[other] коргоол
}
pieces-word = { $game ->
    [mancala] таштар
    [kalah] таштар
    [oanquan] таштар
    [mangala] таштар
    [avalanche] таштар
    [sungka] кабыкчалар
    [congkak] кабыкчалар
   *[other] коргоолдор
}
pieces = { $count } { piece-word }
stones = { $count } таш
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } жана { pieces }
    }
}
mandarins = { $mandarins ->
    [1] бир увазир
   *[other] эки увазир
}

clock-seconds = { $seconds } секунд

round-word = { $game ->
    [mangala] сет
   *[other] раунд
}

## Places

# Locative: where a sowing ends. A pit that may be a letter or a number is quoted,
# as 3 үйүндө would mean "in three pits".
landing = { $end ->
   *[pit] «{ $end_pit }» үйүндө
    [store] { whose } казаны{ n }да
    [other-store] аркы казанда
}
# Ablative: "from the pits…".
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] { $pits }-үйдөн
        [bestemshe] { $pits }-үйдөн
       *[other] { $pit_count ->
            [one] { $pits }-үйүнөн
           *[other] { $pits }-үйлөрүнөн
        }
    }
    [no] { $pit_count } үйдөн
}
