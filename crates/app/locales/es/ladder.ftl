character-chick = Pollito
    .about = Picotea los hoyos más pequeños.
character-rabbit = Conejo
    .about = Adora correr por todo el tablero.
character-hamster = Hámster
    .about = Llena un hoyo todo lo que puede.
character-cat = Gato
    .about = Salta sobre todo lo que puede atrapar.
character-tortoise = Tortuga
    .about = Te deja poco que capturar.
character-penguin = Pingüino
    .about = Llega a pasitos cortos.
character-monkey = Mono
    .about = Da grandes saltos por el tablero.
character-bear = Oso
    .about = Junta un solo montón enorme.
character-fox = Zorro
    .about = Te roba siempre que puede.
character-elephant = Elefante
    .about = Nunca olvida cuidar sus hoyos.
character-lion = León
    .about = Busca la presa más grande.
character-owl = Búho
    .about = Ve muy lejos y no tiene manías.
character-dragon = Dragón
    .about = Juega con toda su fuerza, sin guardarse nada.

ladder = Elige a tu rival
ladder-place = { $name }, { $place } de { $total }
ladder-rated = { $name }, puntuación { $rating }
ladder-beaten = Le ganaste
ladder-even = A tu nivel
ladder-claim = Contar las partidas sin nombre como { $person ->
    [you] tuyas
   *[other] { of-who }
}

rating-of = { $person ->
    [you] Tu puntuación
   *[other] Puntuación { of-who }
}
rating-graph = { $count ->
    [one] Pasó de { $from } a { $to } en { $count } partida.
   *[other] Pasó de { $from } a { $to } en { $count } partidas.
}
rating-about = Solo cuentan las partidas contra estos rivales, sin pistas ni deshacer. La escala es nuestra, así que no se compara con otras.
rating-changed = Puntuación { $rating } ({ $change })
rating-helped = Una partida con ayuda no puntúa.

play-next = Retar a { $name }
best-move-waiting = Buscando la mejor jugada…
best-move = { $round ->
    [1] { Whose-best }: { move }, en el turno { $turn }
   *[other] { Whose-best }: { move }, en el turno { $turn } de la ronda { $round }
}
result-share = Compartir
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Jugar otra, contando lo que sobra

welcome-games = Más juegos
welcome-friends = Amigos
welcome-turn = Tu turno en línea
welcome-puzzle = Reto del día
welcome-mistakes = { $count ->
    [one] Corregir { $count } error
   *[other] Corregir { $count } errores
}
welcome-lesson = { $kind ->
    [strategy] Estrategia { $number }
   *[rules] Lección { $number }
}
