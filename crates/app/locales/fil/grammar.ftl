# Words: pit bahay (so Bao's house stays nyumba); store ulo; row hanay; column kolum; board sungkahan;
# shell sigay; stone bato; seed buto; ball bola; sow ihulog; pick up damputin; capture kunin; relay dugtong;
# turn turno; move tira; free move libreng tira; empty bakante; game laro; match laban; draw tabla;
# position posisyon; reserve reserba; square kahon; cow baka; even pares; odd gansal; hint pahiwatig;
# undo bawiin; review balikan; analysis pagsusuri; puzzle palaisipan; lesson aralin; strategy diskarte;
# level antas; rules tuntunin; house rules sariling tuntunin; record tala; tap pindutin.
# Loans that children use: computer, link, file, round, set, rating, backup, browser.
# Side line sanga; main line pangunahing linya; an online relay server.

## Players

# With no marker, as in a score.
who = { $person ->
    [you] ikaw
    [computer] computer
    [friend] kaibigan mo
    [opponent] kalaban mo
    [first] Manlalaro 1
    [second] Manlalaro 2
    [south] Timog
    [north] Hilaga
   *[named] { $name }
}
rival = { $rival ->
    [you] ikaw
    [computer] computer
    [friend] kaibigan mo
    [opponent] kalaban mo
    [first] Manlalaro 1
    [second] Manlalaro 2
    [south] Timog
    [north] Hilaga
   *[named] { $rival_name }
}
# The ang form, straight after the verb: Nanalo { ang }. "Ka" and "mo" go before na, pa and ulit,
# and straight after hindi, so such sentences select on $person.
ang = { $person ->
    [you] ka
    [computer] ang computer
    [friend] ang kaibigan mo
    [opponent] ang kalaban mo
    [south] ang Timog
    [north] ang Hilaga
   *[other] si { who }
}
# The same at the start of a sentence.
Ang = { $person ->
    [you] Ikaw
    [computer] Ang computer
    [friend] Ang kaibigan mo
    [opponent] Ang kalaban mo
    [south] Ang Timog
    [north] Ang Hilaga
   *[other] Si { who }
}
# The ng form: the owner, or the doer of an object-focus verb.
ng = { $person ->
    [you] mo
    [computer] ng computer
    [friend] ng kaibigan mo
    [opponent] ng kalaban mo
    [south] ng Timog
    [north] ng Hilaga
   *[other] ni { who }
}
sa = { $person ->
    [you] sa iyo
    [computer] sa computer
    [friend] sa kaibigan mo
    [opponent] sa kalaban mo
    [south] sa Timog
    [north] sa Hilaga
   *[other] kay { who }
}
sa-rival = { $rival ->
    [you] sa iyo
    [computer] sa computer
    [friend] sa kaibigan mo
    [opponent] sa kalaban mo
    [south] sa Timog
    [north] sa Hilaga
   *[other] kay { rival }
}
Turn-of = { $person ->
    [you] Ikaw na
   *[other] Turno { ng }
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

# $count and its linker: the category "other" is the numbers that take "na" (4, 6, 9).
count-na = { $count ->
    [one] { $count }
   *[other] { $count } na
}
pieces = { count-na } { piece-word }
stones = { count-na } bato
piece-word = { $game ->
    [mancala] bato
    [kalah] bato
    [oware] buto
    [wari] buto
    [sungka] sigay
    [congkak] sigay
    [toguz] bola
    [namnam] buto
    [bao] buto
    [bao-kujifunza] buto
    [omweso] buto
    [oanquan] bato
    [mangala] bato
    [bestemshe] bola
    [pallanguzhi] buto
   *[other] pitsa
}
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } at { pieces }
    }
}
mandarins = { $mandarins ->
    [1] isang mandarin
   *[other] dalawang mandarin
}

clock-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } na segundo
}

round-word = { $game ->
    [mangala] set
   *[other] round
}
Round-word = { $game ->
    [mangala] Set
   *[other] Round
}

## Places. Both follow "sa".

landing = { $end ->
   *[pit] { $end_pit }
    [store] ulo { ng }
    [other-store] kabilang ulo
}
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] bahay { $pits }
        [bestemshe] bahay { $pits }
       *[other] { $pits }
    }
    [no] { $pit_count ->
        [one] { $pit_count } bahay
       *[other] { $pit_count } na bahay
    }
}

## Hints. "Ka" moves forward, and "mo" takes the linker.

titira-ulit = { $person ->
    [you] titira ka ulit
   *[other] titira ulit { ang }
}
Makakatira-ulit = { $person ->
    [you] Makakatira ka ulit
   *[other] Makakatira ulit { ang }
}
puwedeng-manalo = { $person ->
    [you] puwede kang manalo
   *[other] puwedeng manalo { ang }
}
ng-linked = { $person ->
    [you] mong
   *[other] { ng } na
}
