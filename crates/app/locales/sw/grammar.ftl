# Words: pit shimo; store ghala (lako); row mstari; board ubao; every seed, stone, shell or ball kete;
# sow tia; pick up chota; capture kula; relay mwendelezo; turn zamu; move hatua; free move hatua ya bure;
# game mchezo; round raundi; match mechi; draw sare; position hali; reserve akiba; house nyumba;
# square chumba; mandarin chifu; cow ng’ombe; even shufwa; odd witiri; clockwise kisaa; hint dokezo;
# undo tengua; review pitia; analysis uchambuzi; puzzle fumbo; lesson somo; strategy mbinu; link kiungo;
# house rules sheria maalum; rating alama; points pointi; record rekodi; backup nakala; tap gusa.
# Side line tawi; main line njia kuu; an online relay seva.

## Players

who = { $person ->
    [you] wewe
    [computer] kompyuta
    [friend] rafiki yako
    [opponent] mpinzani wako
    [first] Mchezaji 1
    [second] Mchezaji 2
    [south] Kusini
    [north] Kaskazini
   *[named] { $name }
}
Who = { $person ->
    [you] Wewe
    [computer] Kompyuta
    [friend] Rafiki yako
    [opponent] Mpinzani wako
    [first] Mchezaji 1
    [second] Mchezaji 2
    [south] Kusini
    [north] Kaskazini
   *[named] { $name }
}
rival = { $rival ->
    [you] wewe
    [computer] kompyuta
    [friend] rafiki yako
    [opponent] mpinzani wako
    [first] Mchezaji 1
    [second] Mchezaji 2
    [south] Kusini
    [north] Kaskazini
   *[named] { $rival_name }
}

# The player and the verb's subject prefix. Join the verb on: { Subj }mecheza.
Subj = { $person ->
    [you] U
    [computer] Kompyuta i
   *[other] { Who } a
}
subj = { $person ->
    [you] u
    [computer] kompyuta i
   *[other] { who } a
}
# The negative: { Subj-not }wezi.
Subj-not = { $person ->
    [you] Hu
    [computer] Kompyuta hai
   *[other] { Who } ha
}
subj-not = { $person ->
    [you] hu
    [computer] kompyuta hai
   *[other] { who } ha
}
# The prefix alone, for a second verb.
sp = { $person ->
    [you] u
    [computer] i
   *[other] a
}

# Possessives, by noun class: shimo { la } gives "shimo lako" or "shimo la Juma".
of-stem = { $person ->
    [you] ako
   *[other] a { who }
}
la = l{ of-stem }
ya = y{ of-stem }
za = z{ of-stem }
wa = w{ of-stem }
cha = ch{ of-stem }
vya = vy{ of-stem }
kwa = kw{ of-stem }
kwa-rival = { $rival ->
    [you] kwako
   *[other] kwa { rival }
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

# Kete serves for every game, singular and plural.
pieces = kete { $count }
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } na { pieces }
    }
}
mandarins = { $mandarins ->
    [1] chifu mmoja
   *[other] machifu wote wawili
}
# $count games.
games-counted = { $count ->
    [one] mchezo { $count }
   *[other] michezo { $count }
}
Games-counted = { $count ->
    [one] Mchezo { $count }
   *[other] Michezo { $count }
}

clock-seconds = sekunde { $seconds }

round-word = { $game ->
    [mangala] seti
   *[other] raundi
}
Round-word = { $game ->
    [mangala] Seti
   *[other] Raundi
}

## Places

# Where a sowing ends. It follows "kuishia".
landing = { $end ->
   *[pit] { $end_pit }
    [store] kwenye ghala { la }
    [other-store] kwenye ghala jingine
}
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] shimo { $pits }
        [bestemshe] shimo { $pits }
       *[other] { $pits }
    }
    [no] { $pit_count ->
        [one] shimo { $pit_count }
       *[other] mashimo { $pit_count }
    }
}
