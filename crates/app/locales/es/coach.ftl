reason-only-move = Es la única jugada.
reason-secret = Se siembra a la vez, y este hoyo es el que más promete.
reason-swap = La apertura fue buena: quédate con ella.
reason-gains = { $kind ->
    [win] Gana la partida.
    [tuzdyk] Convierte el hoyo { $pit } en tuzdyk.
    [capture] Captura { pieces-and-mandarins } { captured-pits }.
   *[store] Guarda { pieces }.
}
reason-again = { $person ->
    [you] El hoyo { $pit } termina en tu almacén, así que juegas otra vez.
   *[other] El hoyo { $pit } termina en { whose-store }, que juega otra vez.
}
reason-again-and = { $kind ->
    [win] { Who-can } jugar otra vez y ganar.
    [tuzdyk] { Who-can } jugar otra vez y convertir el hoyo { $pit } en tuzdyk.
    [capture] { Who-can } jugar otra vez y capturar { pieces-and-mandarins } { captured-pits }.
   *[store] { Who-can } jugar otra vez y guardar { pieces }.
}
reason-otherwise = { $kind ->
    [win] Si no, { who-can } ganar.
    [tuzdyk] Si no, { who-can } convertir el hoyo { $pit } en tuzdyk.
    [capture] Si no, { who-can } capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Si no, { who-can } guardar { pieces }.
}
reason-unlike = { $kind ->
    [win] Tras { $moves }, { who-could } ganar.
    [tuzdyk] Tras { $moves }, { who-could } convertir el hoyo { $pit } en tuzdyk.
    [capture] Tras { $moves }, { who-could } capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Tras { $moves }, { who-could } guardar { pieces }.
}
reason-prepares = { $kind ->
    [win] La idea es ganar en el próximo turno.
    [tuzdyk] La idea es convertir el hoyo { $pit } en tuzdyk en el próximo turno.
    [capture] La idea es capturar { pieces-and-mandarins } { captured-pits } en el próximo turno.
   *[store] La idea es guardar { pieces } en el próximo turno.
}
reason-quiet = { $prize ->
   *[capture] No captura nada, pero deja la mejor posición { for-who }.
    [store] Guarda poco por ahora, pero deja la mejor posición { for-who }.
}
punishment = { $kind ->
    [win] Entonces { who-can } ganar.
    [tuzdyk] Entonces { who-can } convertir el hoyo { $pit } en tuzdyk.
    [capture] Entonces { who-can } capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Entonces { who-can } guardar { pieces }.
}

hint = Pista
key-hint = Pedir una pista
hint-waiting = Buscando una buena jugada…
hint-play = Juega { $moves }.
hint-over = No hay nada que jugar.
hint-set-up = Prueba este reparto.
hint-failed = La máquina no encontró una pista. Inténtalo de nuevo.
and-more = y más
badge-tap = Toca
tap-numbers = toca { $steps }

analyse = Analizar
key-analyse = Analizar esta posición
key-step = Recorrer una revisión
    .key = ← →
review = Revisar
key-review = Revisar la partida

editor = Crear una posición
editor-title = Crear · { $found } de { pieces }
editor-game = ¿Qué juego es?
editor-game-choice = Juego
editor-game-rules = Reglas
editor-game-done = Preparar este juego
editor-total = { $found } de { pieces }.
editor-begin = Toca un hoyo para poner su cantidad, o el título para cambiar de juego.
editor-ready = El total está bien. Mira de quién es el turno y pide consejo.
editor-unusual-total = Eso suma { $count }, y lo normal es { $usual }. ¿Hay algo mal contado?
editor-over = La partida habría terminado.
editor-refused = Aún no hay consejo.
editor-selected = { $label }. ¿Cuántas?
editor-too-many = El máximo es { $limit }.
editor-keypad = La cantidad del hoyo elegido
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Saltar
editor-done = Listo
editor-tuzdyk = Tuzdyk
editor-closed = Cerrado
editor-owner = Dueño
editor-house = Casa
editor-blocked = Takasia
editor-mandarin = Mandarín
editor-captured = El mandarín de { $pit } está en { whose-store }. ¿Cuántas piedras hay en { $pit }?
editor-debt = Deuda
editor-owed = { $person ->
    [you] ¿Cuántas piedras debes?
   *[other] ¿Cuántas piedras debe { who }?
}
editor-your-turn = Tu turno
editor-their-turn = Su turno
editor-both-turn = Ambos
editor-clear = Vaciar
editor-reset = Inicio
editor-advise = Consejo
editor-typing = O escribe las cantidades, con un espacio tras cada una. Retroceso borra una cifra. Para copiar un tablero vertical, baja por tu columna y luego sube por la otra.
