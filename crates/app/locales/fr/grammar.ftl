# French. The reader is "tu". A no-break space stands before : ; ! ? and inside « ».
# pit trou (Ô ăn quan: case), store grenier, side camp, row rangée, board plateau, sow semer, capture capturer,
# stone caillou, seed graine, shell coquillage, ball bille, turn tour, move coup, free move coup gratuit, go again rejouer,
# gap trou vide, relay relais, feed nourrir, game partie, round and set manche, match match, draw match nul,
# house maison, house rules règles maison, hint indice, review revue (button: Revoir), analysis analyse, puzzle défi,
# homework devoir, link lien, game record notation, rating classement, backup sauvegarde, clock pendule, engine moteur.
# Side line variante, main line ligne principale, mistake erreur, to store engranger, online relay serveur.
# Toolbar: Annuler, Rétablir, Coups, Règles, Indice, Apprendre.
# Caillou and coquillage are masculine, graine and bille feminine: let nothing agree with { pieces }.

## Players. $person is one of these keys, or "character", which has a $name too.

# As the subject.
who = { $person ->
    [you] tu
    [computer] l’ordinateur
    [friend] ton ami(e)
    [opponent] ton adversaire
    [first] le joueur 1
    [second] le joueur 2
    [south] Sud
    [north] Nord
   *[named] { $name }
}
Who = { $person ->
    [you] Tu
    [computer] L’ordinateur
    [friend] Ton ami(e)
    [opponent] Ton adversaire
    [first] Le joueur 1
    [second] Le joueur 2
    [south] Sud
    [north] Nord
   *[named] { $name }
}
# On its own, or after "pour".
who-alone = { $person ->
    [you] toi
   *[other] { who }
}
rival = { $rival ->
    [you] toi
    [computer] l’ordinateur
    [friend] ton ami(e)
    [opponent] ton adversaire
    [first] le joueur 1
    [second] le joueur 2
    [south] Sud
    [north] Nord
   *[named] { $rival_name }
}
# After "de" and "à".
of-who = { $person ->
    [first] du joueur 1
    [second] du joueur 2
   *[other] de { who-alone }
}
to-who = { $person ->
    [first] au joueur 1
    [second] au joueur 2
   *[other] à { who-alone }
}
To-who = { $person ->
    [first] Au joueur 1
    [second] Au joueur 2
   *[other] À { who-alone }
}
to-rival = { $rival ->
    [first] au joueur 1
    [second] au joueur 2
   *[other] à { rival }
}
# Verbs: "avoir", "pouvoir", and the ending that "tu" adds, as in gagne{ tu-s }.
has = { $person ->
    [you] as
   *[other] a
}
can = { $person ->
    [you] peux
   *[other] peut
}
tu-s = { $person ->
    [you] s
   *[other] {""}
}
# What a player owns.
whose-store = { $person ->
    [you] ton grenier
   *[other] le grenier { of-who }
}
Whose-store = { $person ->
    [you] Ton grenier
   *[other] Grenier { of-who }
}
Whose-pit = { $person ->
    [you] Ton trou { $pit }
   *[other] Trou { $pit } { of-who }
}
Whose-square = { $person ->
    [you] Ta case { $pit }
   *[other] Case { $pit } { of-who }
}
whose-tuzdyk = { $person ->
    [you] ton tuzdyk
   *[other] le tuzdyk { of-who }
}
Whose-reserve = { $person ->
    [you] Ta réserve
   *[other] Réserve { of-who }
}
Whose-clock = { $person ->
    [you] Ta pendule
   *[other] Pendule { of-who }
}
whose-move = { $person ->
    [you] ton coup
   *[other] le coup { of-who }
}
Whose-move = { $person ->
    [you] Ton coup { move }
   *[other] Le coup { move } { of-who }
}
whose-named-move = { $person ->
    [you] ton coup { move }
   *[other] le coup { move } { of-who }
}
Whose-best = { $person ->
    [you] Ton meilleur coup
   *[other] Meilleur coup { of-who }
}
whose-choice = { $person ->
    [you] ton choix secret
   *[other] le choix secret { of-who }
}

## Games. $game is the id of one.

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
    [avalanche] { stones }
   *[other] { counters }
}
stones = { $count ->
    [one] { $count } caillou
   *[other] { $count } cailloux
}
seeds = { $count ->
    [one] { $count } graine
   *[other] { $count } graines
}
shells = { $count ->
    [one] { $count } coquillage
   *[other] { $count } coquillages
}
balls = { $count ->
    [one] { $count } bille
   *[other] { $count } billes
}
counters = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
# The same without a number.
piece-word = { $game ->
    [mancala] caillou
    [kalah] caillou
    [sungka] coquillage
    [congkak] coquillage
    [toguz] bille
    [oanquan] caillou
    [mangala] caillou
    [bestemshe] bille
    [avalanche] caillou
   *[other] graine
}
pieces-word = { $game ->
    [mancala] cailloux
    [kalah] cailloux
    [sungka] coquillages
    [congkak] coquillages
    [toguz] billes
    [oanquan] cailloux
    [mangala] cailloux
    [bestemshe] billes
    [avalanche] cailloux
   *[other] graines
}
# The name of a game with "le", "à" and "de".
the-game = { $game ->
    [oware] l’{ game }
    [omweso] l’{ game }
    [oanquan] l’{ game }
    [avalanche] l’{ game }
   *[other] le { game }
}
at-game = { $game ->
    [oware] à l’{ game }
    [omweso] à l’{ game }
    [oanquan] à l’{ game }
    [avalanche] à l’{ game }
   *[other] au { game }
}
of-game = { $game ->
    [oware] de l’{ game }
    [omweso] de l’{ game }
    [oanquan] de l’{ game }
    [avalanche] de l’{ game }
   *[other] du { game }
}
# $count pieces, and in Ô ăn quan any $mandarins that go with them.
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } et { pieces }
    }
}
mandarins = { $mandarins ->
    [1] un mandarin
   *[other] les deux mandarins
}

## Time

clock-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}

## Places

# Where a sowing ends, with its preposition.
landing = { $end ->
    [store] dans { whose-store }
    [other-store] dans l’autre grenier
   *[pit] en { $end_pit }
}
# Where a capture is made, with its preposition.
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] dans le trou { $pits }
        [bestemshe] dans le trou { $pits }
       *[other] en { $pits }
    }
    [no] { $pit_count ->
        [one] dans { $pit_count } trou
       *[other] dans { $pit_count } trous
    }
}
