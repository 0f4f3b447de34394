house-rules-title = { game }: reglas caseras
house-rules-sets = Parte de una variante
house-rules-usual = Reglas normales
house-rules-usual-answer = normal
house-rules-conflict = No se puede elegir: al jugar por rondas, las piedras que sobran al final deben ser de alguien.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Guardar o enviar
house-rules-keep = Guardar
house-rules-forget = Olvidar
house-rules-name = Nombre de estas reglas
    .example = Las reglas de la abuela
house-rules-share = Compartir enlace
house-rules-kept = «{ $name }» se guardó en este dispositivo.
house-rules-unnamed = Primero ponles un nombre a estas reglas.
house-rules-name-too-long = Un nombre puede tener hasta { $limit } caracteres.
house-rules-name-taken = Ya tienes otras reglas llamadas «{ $name }». Elige otro nombre, u olvida esas primero.
house-rules-full = Ya hay { $limit } variantes guardadas. Olvida una para hacer espacio.
house-rules-of-game = { $name } ({ game })

picture-legend = En los dibujos, tu lado tiene la línea verde y juegas el hoyo verde. Se ilumina lo que cambia la jugada.
picture-before = Antes: tus hoyos { $near }; sus hoyos { $far }.
picture-after = Después: tus hoyos { $near }; sus hoyos { $far }.
picture-stores = Almacenes: tú { $near }, tu rival { $far }.
picture-right-end = { $mandarins ->
    [0] A tu derecha: { stones }.
   *[other] A tu derecha: un mandarín y { stones }.
}
picture-left-end = { $mandarins ->
    [0] A tu izquierda: { stones }.
   *[other] A tu izquierda: un mandarín y { stones }.
}
picture-your-turn = Tu turno
picture-their-turn = Su turno
picture-both = Eligen ambos
picture-next-round = { $mover ->
   *[you] Otra ronda: empiezas tú
    [they] Otra ronda: empieza tu rival
}
picture-you-win = Ganas
picture-they-win = Gana tu rival
picture-draw = Empate
picture-akawumbi = Ganas por akawumbi
picture-refused = No se permite

ask-stones = ¿Con cuántas { pieces-word } empieza cada hoyo?
    .number = { $number }
ask-capture = ¿Qué se lleva una captura?
    .is-both = Las piedras de enfrente y la mía
    .is-opposite_only = Solo las de enfrente; la mía se queda
    .is-none = Nada: no capturamos
ask-empty_capture = ¿Y si el hoyo de enfrente está vacío?
    .is-false = Mi { piece-word } se queda donde está
    .is-true = Mi { piece-word } va igual a mi almacén
ask-leftovers = ¿Quién se lleva las piedras que sobran al final?
    .is-owner = El dueño de su fila
    .is-finisher = Quien vació su lado primero
    .is-nobody = Nadie
ask-relay = ¿Y si mi última piedra cae sobre otras?
    .is-false = Termina mi turno
    .is-true = Las recojo y sigo
ask-pie = ¿Puede el segundo jugador cambiar de lado tras el primer turno?
    .picture = Aquí ya jugaste tu primer turno, y tu rival pide el cambio.
    .is-false = No
    .is-true = Sí, la regla del pastel
ask-rounds = ¿Se juegan varias rondas?
    .is-false = No, decide una sola
    .is-true = { $game ->
        [namnam] Sí, y quien gana se lleva hoyos para la siguiente
        [sungka] Sí, y los hoyos que no puedes rellenar se queman
        [congkak] Sí, y los hoyos que no puedes rellenar se queman
        [pallanguzhi] Sí, y los hoyos que no puedes rellenar son hoyos de basura
       *[other] Sí, y los hoyos que no puedes rellenar se cierran
    }
ask-round_limit = ¿Cuántas rondas como máximo?
    .picture = Quien gana la última ronda gana el encuentro. Aquí la jugada termina la ronda 2.
    .is-none = Sin límite
    .number = { $number }
ask-random_start = ¿Cómo se reparten las { pieces-word }?
    .is-false = Por igual
    .is-true = Al azar, igual para ambos
ask-sets = ¿Cuántas rondas tiene un encuentro?
    .picture = En las reglas oficiales son cinco. Aquí la jugada te da la primera.
    .number = { $number }
ask-fours = ¿Quién se lleva una vaca, un hoyo que llega a cuatro?
    .is-owner = El dueño del hoyo
    .is-sower = Quien está sembrando
    .is-none = Nadie: jugamos sin vacas
ask-take_facing = ¿Una captura se lleva también el hoyo de enfrente?
    .is-false = No, solo el que sigue al vacío
    .is-true = Sí, los dos hoyos
ask-grand_slam = ¿Y si una jugada capturara todas las semillas de mi rival?
    .is-no_capture = No captura nada
    .is-forbidden = No se puede jugar
ask-repetitions = Si damos vueltas sin fin, ¿cuándo termina la partida?
    .picture = Aquí la jugada hace que una posición aparezca por segunda vez.
    .is-2 = La segunda vez que aparece una posición
    .is-3 = La tercera vez
    .is-none = Nunca: paramos de común acuerdo
ask-repeat_needs_both_rows = ¿Cuenta una repetición si hay una fila vacía?
    .picture = Aquí la jugada repite una posición anterior.
    .is-false = Sí, cuenta
    .is-true = No, seguimos jugando
ask-start = ¿Cómo empieza la partida?
    .is-simultaneous = Sembramos a la vez
    .is-alternate = Alguien sale primero
ask-lap_before_capture = ¿Debo pasar por mi almacén antes de capturar?
    .is-false = No
    .is-true = Sí, en la misma jugada
ask-round_end = ¿Y si una fila está vacía?
    .is-board_empty = Ese jugador pasa
    .is-row_empty = Termina la ronda
ask-next_starter = ¿Quién empieza la ronda siguiente?
    .is-winner = Quien ganó
    .is-loser = Quien perdió
ask-last_eight = ¿Quién se lleva las últimas semillas?
    .is-capturer = Quien hizo la última captura
    .is-sower = Quien está sembrando
    .is-starter = Quien empezó se lleva las últimas ocho
ask-no_stones = ¿Y si alguien no tiene semillas en su turno?
    .is-pass = Pasa, y hay que darle semillas
    .is-round_ends = Su rival se lleva el resto
ask-pits_to_win = ¿Con cuántos hoyos se gana el encuentro?
    .picture = Aquí la ronda te da diez hoyos.
    .number = { $number }
ask-takasia = ¿Se bloquea un hoyo si es el único amenazado?
    .is-true = Sí, takasia
    .is-false = No
ask-singles_with_small_house = Con menos de seis en mi casa, ¿puede un takasa de namua salir de una semilla suelta?
    .is-true = Sí
    .is-false = Solo si ningún hoyo delantero tiene más
ask-house_stops_mtaji = ¿La casa detiene un takasa en mtaji?
    .is-false = No, se sigue sembrando
    .is-true = Sí, si tiene seis o más
ask-endless = ¿Y si una jugada no terminara nunca?
    .is-illegal = No se puede jugar
    .is-draw = Nadie gana
ask-setup = ¿El segundo jugador ve la colocación del primero?
    .is-open = Sí
    .is-hidden = No, colocamos en secreto
ask-first_move_capture = ¿Puedo capturar en mi primera jugada?
    .is-true = Sí
    .is-false = No, sigo sembrando
ask-reverse_capture = ¿Puedo sembrar hacia atrás para capturar?
    .is-true = Sí, desde mis cuatro hoyos más a la izquierda
    .is-false = No
ask-reverse_after_forward = ¿Se pueden sembrar hacia atrás las semillas ganadas hacia delante?
    .is-false = No
    .is-true = Sí, si así se captura
ask-emitwe_ebiri = ¿Se gana al capturar las dos columnas de los extremos en una jugada?
    .is-true = Sí, emitwe-ebiri
    .is-false = No
ask-akawumbi = ¿Capturar las ocho columnas es una victoria especial?
    .is-true = Sí, akawumbi
    .is-false = No, es como cualquier otra
ask-akakyala = ¿Se gana con dos capturas si el rival no lleva ninguna?
    .picture = Aquí ya capturaste una vez.
    .is-false = No
    .is-true = Sí, akakyala
ask-move_clock = ¿Cuántos segundos hay para empezar una jugada?
    .picture = Aquí se te acaba el tiempo.
    .is-none = Sin límite
    .number = { $number }
ask-mandarin_value = ¿Cuántas piedras vale un mandarín?
    .picture = Los almacenes muestran los puntos, contando los mandarines.
    .is-10 = Diez
    .is-5 = Cinco
ask-quan_non = ¿Se puede capturar un mandarín con menos de cinco piedras a su lado?
    .is-false = Sí
    .is-true = No, es muy joven: quan non
