analysis = Análisis
study-place = { $round ->
    [1] turno { $turn } de { $total }
   *[other] ronda { $round }, turno { $turn } de { $total }
}
study-side-line = { $round ->
    [1] Variante del turno { $turn }
   *[other] Variante del turno { $turn }, ronda { $round }
}
study-back = Atrás
study-forward = Adelante
study-main-line = Principal
study-play-on = Jugar
study-edit = Editar
study-thinking = Pensando…
study-best = Lo mejor: { $moves }.
study-best-so-far = Pensando… Lo mejor por ahora: { $moves }.
study-taps = Todos los toques
study-copy-turn = Copiar
study-details = Detalles
study-engine = Motor
study-depth = Profundidad { $depth }
study-final = Definitivo: cada jugada está demostrada.
study-not-final = Provisional
study-think-longer = Pensar más
study-show-taps = Numerar los toques del mejor turno
study-show-values = Mostrar el valor de cada hoyo
study-engine-failed = La máquina no pudo analizar esto. Tu partida está a salvo.
brief-win = Gana
brief-draw = Empata
brief-loss = Pierde
value-proved = { $value }, demostrado
value-estimated = { $value }, estimado
value-best = mejor jugada
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Demostrado
estimated = Estimado
outlook-wins-by = Con juego perfecto, { who-wins } por { pieces }.
outlook-wins = Con juego perfecto, { who-wins }.
outlook-draw = Con juego perfecto, hay empate.
outlook-ahead-by = { $person ->
    [you] Parece que vas ganando por { pieces }, más o menos.
   *[other] Parece que { who } va ganando por { pieces }, más o menos.
}
outlook-ahead = { $person ->
    [you] Parece que vas ganando.
   *[other] Parece que { who } va ganando.
}
outlook-level = La partida parece igualada.

study-comment = Comentario
study-comment-on = Comentario sobre { $move }
study-comment-start = Comentario sobre el inicio
study-comment-limit = Hasta { $count } letras. Se guarda con la partida.
study-mark = Marca
glyph-none = Sin marca
glyph-brilliant = Jugada brillante
glyph-good = Buena jugada
glyph-interesting = Jugada interesante
glyph-dubious = Jugada dudosa
glyph-mistake = Error
glyph-blunder = Error grave
study-variation = Otras jugadas aquí: { $moves }.
study-variation-level = Variante, nivel { $level }:
study-tree-help = Jugadas. Con las flechas izquierda y derecha las recorres; con arriba y abajo eliges una variante.
study-promote = Subir
study-promoted = Esta variante va ahora antes que las demás.
study-make-main = Hacer principal
study-copied = Ahora es la línea principal de una copia en Mis partidas. La partida que se jugó sigue igual.
study-delete = Borrar
study-deleted = Se borró la variante desde esa jugada.
study-keep = Guardar
study-kept = Este tablero ya está en Mis partidas.
study-full = En esta partida no caben más comentarios ni variantes.
study-info = Datos de partida
study-player = { $side ->
   *[south] Primer jugador
    [north] Segundo jugador
}
study-event = Evento
study-date = Fecha

review-no-moves = Aún no hay jugadas que revisar.
review-progress = Revisando la partida… { $percent }%
review-done = { $count ->
    [0] La revisión no encontró errores claros.
    [one] Revisión lista: { $count } jugada clave.
   *[other] Revisión lista: { $count } jugadas clave.
}
review-done-basic = La revisión no encontró errores fáciles de ver.
review-accuracy = Precisión
review-percent = { $percent }%
review-accuracy-of = { $person ->
    [you] Tu precisión: { $percent }%.
   *[other] Precisión { of-who }: { $percent }%.
}
review-basic = Solo errores fáciles de ver
review-puzzles = { $count ->
    [one] Un error volverá como reto, en Aprender.
   *[other] { $count } errores volverán como retos, en Aprender.
}
review-done-losing = { $round ->
    [1] La derrota vino de { whose-named-move }, en el turno { $turn }.
   *[other] La derrota vino de { whose-named-move }, en el turno { $turn } de la ronda { $round }.
}
review-done-costliest = { $round ->
    [1] La más costosa fue { whose-named-move }, en el turno { $turn }.
   *[other] La más costosa fue { whose-named-move }, en el turno { $turn } de la ronda { $round }.
}
review-note-losing = La jugada perdedora.
review-losing = La jugada perdedora
review-decisive = Cambió el resultado
review-costly = La más costosa
review-key-move = { $round ->
    [1] Turno { $turn }: { whose-named-move }
   *[other] Ronda { $round }, turno { $turn }: { whose-named-move }
}
review-finds = Bien visto
review-only-good = la única jugada buena
review-praise = ¡Bien visto! { Whose-move } era la única buena.
review-ask = Busca una jugada mejor.
review-found-best = ¡Bien visto! { move } es la mejor jugada.
review-found-good = ¡Bien visto! { move } es tan buena como la mejor.
review-tried-same = { move } es la jugada de la partida.
review-tried-better = { move } es mejor, pero no la mejor.
review-tried-worse = { move } no es mejor.
review-try-again = Prueba otra jugada.
review-watch-played = Mira lo que permite { move }.
review-show = Mostrar
review-why = ¿Por qué?
review-summary = Resumen
review-better = Mejor: { $moves }.
review-retry = Reintentar
review-first = Primer error
review-next = Siguiente error
badge-next = Luego
badge-better = Mejor
badge-played = Se jugó
graph = La ventaja, jugada a jugada
graph-value = { $round ->
    [1] Turno { $turn } de { $total }.
   *[other] Ronda { $round }, turno { $turn } de { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose-move } costó { pieces }.
       *[no] { Whose-move } costó cerca de { pieces }.
    }
    .caption = { $proved ->
        [yes] costó { pieces }
       *[no] costó cerca de { pieces }
    }
harm-plain = { Whose-move } costó { pieces } al instante.
    .caption = costó { pieces } al instante
harm-ground = { Whose-move } parece ceder terreno.
    .caption = parece ceder terreno
harm-forced-loss = { Whose-move } pierde sin remedio.
    .caption = pierde sin remedio
harm-missed-win = { Whose-move } dejó escapar una victoria segura.
    .caption = dejó escapar una victoria segura
harm-win-to-loss = { $proved ->
        [yes] { Whose-move } convirtió una victoria en derrota.
       *[no] { Whose-move } parece dar la ventaja al otro lado.
    }
    .caption = { $proved ->
        [yes] pasó de ganar a perder
       *[no] parece dar la ventaja al otro lado
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose-move } convirtió una victoria en empate.
       *[no] { Whose-move } parece perder la ventaja.
    }
    .caption = { $proved ->
        [yes] pasó de ganar a empatar
       *[no] parece perder la ventaja
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose-move } convirtió un empate en derrota.
       *[no] { Whose-move } parece perder una partida igualada.
    }
    .caption = { $proved ->
        [yes] pasó de empatar a perder
       *[no] parece perder una partida igualada
    }
