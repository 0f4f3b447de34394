# Spanish, for both sides of the Atlantic. The reader is "tú"; never "vosotros", "coger" or "concha".
# pit hoyo (Ô ăn quan: casilla), store almacén, side lado, row fila, board tablero, sow sembrar, capture capturar,
# stone piedra, seed semilla, shell caracola, ball bolita (all feminine), turn turno, move jugada, free move jugada gratis,
# extra turn turno extra, gap hueco, relay relevo, feed alimentar, game partida, round and set ronda, match encuentro,
# draw empate, computer la máquina, opponent and friend tu rival (no gender), house casa, house rules reglas caseras,
# hint pista, review revisión (button: Revisar), analysis análisis, puzzle reto, homework tarea, link enlace,
# game record registro, rating puntuación, backup copia de seguridad, clock reloj, engine motor.
# Side line variante, main line línea principal, mistake error, to store guardar, online relay repetidor.
# Toolbar: Deshacer, Rehacer, Jugadas, Reglas, Pista, Aprender.

## Players. $person is one of these keys, or "character", which has a $name too.

who = { $person ->
    [you] tú
    [computer] la máquina
    [friend] tu rival
    [opponent] tu rival
    [first] el jugador 1
    [second] el jugador 2
    [south] Sur
    [north] Norte
   *[named] { $name }
}
Who = { $person ->
    [you] Tú
    [computer] La máquina
    [friend] Tu rival
    [opponent] Tu rival
    [first] El jugador 1
    [second] El jugador 2
    [south] Sur
    [north] Norte
   *[named] { $name }
}
rival = { $rival ->
    [you] tú
    [computer] la máquina
    [friend] tu rival
    [opponent] tu rival
    [first] el jugador 1
    [second] el jugador 2
    [south] Sur
    [north] Norte
   *[named] { $rival_name }
}
# After "de", "a" and "para".
of-who = { $person ->
    [you] de ti
    [first] del jugador 1
    [second] del jugador 2
   *[other] de { who }
}
to-rival = { $rival ->
    [you] a ti
    [first] al jugador 1
    [second] al jugador 2
   *[other] a { rival }
}
for-who = { $person ->
    [you] para ti
   *[other] para { who }
}
for-rival = { $rival ->
    [you] para ti
   *[other] para { rival }
}
# A subject with its verb, because "tú" is left out.
Who-played = { $person ->
    [you] Jugaste
   *[other] { Who } jugó
}
Who-sowed = { $person ->
    [you] Sembraste
   *[other] { Who } sembró
}
Who-entered = { $person ->
    [you] Entraste
   *[other] { Who } entró
}
Who-chose = { $person ->
    [you] Elegiste
   *[other] { Who } eligió
}
Who-captured = { $person ->
    [you] Capturaste
   *[other] { Who } capturó
}
who-captured = { $person ->
    [you] capturaste
   *[other] { who } capturó
}
Who-took = { $person ->
    [you] Te llevaste
   *[other] { Who } se llevó
}
Who-wins = { $person ->
    [you] Ganas
   *[other] { Who } gana
}
Who-offers = { $person ->
    [you] Ofreces
   *[other] { Who } ofrece
}
Who-could-not = { $person ->
    [you] No pudiste
   *[other] { Who } no pudo
}
Who-only-had = { $person ->
    [you] Solo tenías
   *[other] { Who } solo tenía
}
Who-only-can = { $person ->
    [you] Solo puedes
   *[other] { Who } solo puede
}
who-ran-out = { $person ->
    [you] te quedaste
   *[other] { who } se quedó
}
Who-ran-out = { $person ->
    [you] Te quedaste
   *[other] { Who } se quedó
}
Who-can = { $person ->
    [you] Puedes
   *[other] { Who } puede
}
who-can = { $person ->
    [you] puedes
   *[other] { who } puede
}
who-could = { $person ->
    [you] podrías
   *[other] { who } podría
}
who-wins = { $person ->
    [you] ganas
   *[other] { who } gana
}
who-will-have = { $person ->
    [you] tendrás
   *[other] { who } tendrá
}
# What a player owns.
Whose-turn = { $person ->
    [you] Tu turno
   *[other] Turno { of-who }
}
whose-store = { $person ->
    [you] tu almacén
   *[other] el almacén { of-who }
}
Whose-store = { $person ->
    [you] Tu almacén
   *[other] Almacén { of-who }
}
Whose-pit = { $person ->
    [you] Tu hoyo { $pit }
   *[other] Hoyo { $pit } { of-who }
}
Whose-square = { $person ->
    [you] Tu casilla { $pit }
   *[other] Casilla { $pit } { of-who }
}
whose-tuzdyk = { $person ->
    [you] tu tuzdyk
   *[other] el tuzdyk { of-who }
}
Whose-reserve = { $person ->
    [you] Tu reserva
   *[other] Reserva { of-who }
}
Whose-clock = { $person ->
    [you] Tu reloj
   *[other] Reloj { of-who }
}
whose-move = { $person ->
    [you] tu jugada
   *[other] la jugada { of-who }
}
Whose-move = { $person ->
    [you] Tu jugada { move }
   *[other] La jugada { move } { of-who }
}
whose-named-move = { $person ->
    [you] tu jugada { move }
   *[other] la jugada { move } { of-who }
}
Whose-best = { $person ->
    [you] Tu mejor jugada
   *[other] Mejor jugada { of-who }
}
whose-choice = { $person ->
    [you] tu elección secreta
   *[other] la elección secreta { of-who }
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
    [one] { $count } piedra
   *[other] { $count } piedras
}
seeds = { $count ->
    [one] { $count } semilla
   *[other] { $count } semillas
}
shells = { $count ->
    [one] { $count } caracola
   *[other] { $count } caracolas
}
balls = { $count ->
    [one] { $count } bolita
   *[other] { $count } bolitas
}
counters = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
# The same without a number.
piece-word = { $game ->
    [mancala] piedra
    [kalah] piedra
    [sungka] caracola
    [congkak] caracola
    [toguz] bolita
    [oanquan] piedra
    [mangala] piedra
    [bestemshe] bolita
    [avalanche] piedra
   *[other] semilla
}
pieces-word = { $game ->
    [mancala] piedras
    [kalah] piedras
    [sungka] caracolas
    [congkak] caracolas
    [toguz] bolitas
    [oanquan] piedras
    [mangala] piedras
    [bestemshe] bolitas
    [avalanche] piedras
   *[other] semillas
}
# $count pieces, and in Ô ăn quan any $mandarins that go with them.
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } y { pieces }
    }
}
mandarins = { $mandarins ->
    [1] un mandarín
   *[other] los dos mandarines
}

## Time

clock-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}

## Places

# Where a sowing ends, after "en" or "hasta".
landing = { $end ->
    [store] { whose-store }
    [other-store] el otro almacén
   *[pit] { $end_pit }
}
# Where a capture is made, with its preposition.
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] del hoyo { $pits }
        [bestemshe] del hoyo { $pits }
       *[other] de { $pits }
    }
    [no] { $pit_count ->
        [one] de { $pit_count } hoyo
       *[other] de { $pit_count } hoyos
    }
}
