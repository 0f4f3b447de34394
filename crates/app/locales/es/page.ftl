window-title = { $title } · Juega mancala
title-house-rules = { game }, reglas caseras
level = Nivel { $level }
    .named = Nivel { $level }, { level-name }
    .about = { level-about }
against-human = Dos jugadores
    .short = 2 jugadores
against-friend = Con amigos, por enlace
    .short = Por enlace
round = Ronda { $round }
round-of = Ronda { $round } de { $limit }
sets-short = Rondas { $one }–{ $two }
series-short = Partidas { $one }–{ $two }
series = Partidas ganadas: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] { Whose-turn }. Toca una de tus casillas.
   *[other] { Whose-turn }. Toca uno de tus hoyos.
}
status-turn = { Whose-turn }.
status-house-rules = Toca Reglas para ver las reglas caseras.
status-again = { Whose-turn } otra vez.
status-paused = { Whose-turn } otra vez. La otra mano espera con { pieces } y luego sigue.
status-swap = { Whose-turn }. Juega un hoyo, o cambia de lado y quédate con la apertura.
status-both = Cada cual elige un hoyo en secreto. Se siembra a la vez.
status-secret = { $person ->
    [you] Elige un hoyo. Se siembra a la vez.
   *[other] { player }: elige un hoyo en secreto.
}
status-waiting = { $person ->
    [computer] La máquina está pensando…
    [character] { $name } está pensando…
   *[other] { Whose-turn }.
}
status-moving = Toca el tablero para adelantar.
status-round-over = Esta ronda terminó.
status-engine-failed = La máquina no encontró jugada. Tu partida está a salvo.
status-set-up = Coloca { $person ->
    [you] tu lado
   *[other] el lado { of-who }
}: toca un hoyo para recogerlo, o déjalo así.
status-set-up-in-hand = { $count } en la mano. Toca hoyos para soltarlas una a una.
not-your-turn = { $person ->
    [you] Es tu turno.
   *[other] Es el turno { of-who }.
}
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Debes capturar: añade una semilla a un hoyo con semillas enfrente.
       *[no] Sin captura: añade una semilla a un hoyo delantero y siémbralo.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Debes capturar: termina en semillas con semillas enfrente.
   *[no] Sin captura: siembra un takasa.
}
set-up-refused = Toca un hoyo tuyo con semillas para recogerlas.
set-up-pressed = { $label }. { $count } en la mano.
set-up-done = Listo
layout-own = Reparto: el tuyo
layout-fours = Reparto: de 4 en 4
layout-twos = Reparto: de 2 en 2
layout-left-heap = Reparto: a la izquierda
game-opened = { $title }. { $subtitle }.
round-begins = Empieza la ronda { $round }.
move-put-back = Se canceló la jugada.
went-to-start = De vuelta al inicio.
went-to-turn = { $round ->
    [1] Turno { $turn }, tras { whose-move } ({ move }).
   *[other] Ronda { $round }, turno { $turn }, tras { whose-move } ({ move }).
}
went-to-secret = { $round ->
    [1] Turno { $turn }, tras { whose-choice }.
   *[other] Ronda { $round }, turno { $turn }, tras { whose-choice }.
}

undo = Deshacer
redo = Rehacer
swap = Cambiar de lado
rematch = Revancha
next-round = Siguiente ronda
try-again = Reintentar
new-game = Nueva partida
mute = Quitar el sonido
unmute = Activar el sonido
see-board = Ocultar el resultado
close = Cerrar
back = Volver
leave = Volver a la partida
dismiss = Descartar
menu = Menú
toolbar = Esta partida
flip = Girar el tablero
rules = Reglas
learn = Aprender
learn-offer = ¿No conoces { game }? Toca Aprender.
house-rules = Reglas caseras
homework-set = Poner una tarea
house-rules-count = { $count ->
    [0] Reglas caseras
   *[other] Reglas caseras ({ $count })
}
move-clock = { clock-seconds } para empezar la jugada
log = Lo que ha pasado

moves = Jugadas
moves-none = Aún no hay jugadas.
move-number = Turno
move-secret = …
moves-help = Jugadas. Con las flechas retrocedes y avanzas en la partida.
new-game-change = Cambiar de juego
new-game-opponent = ¿Contra quién juegas?
new-game-computer = Máquina
new-game-human = Dos jugadores
new-game-starter = ¿Quién empieza?
new-game-seating = ¿Cómo se sientan los jugadores?
new-game-start = Jugar
seating-beside = Lado a lado
seating-opposite = Frente a frente
picker = Elige un juego
picker-search = Un nombre: Awalé, Dakon…
    .label = Busca un juego por nombre o lugar
picker-none = Ningún juego se llama así. Prueba con su lugar de origen.
picker-also = También: { $names }
settings = Ajustes
settings-finish = Tablero
finish-traditional = Tradicional
finish-maple = Arce
finish-walnut = Nogal
finish-ebony = Ébano
finish-contrast = Alto contraste
settings-pace = Velocidad
pace-slow = Lenta
pace-normal = Normal
pace-fast = Rápida
pace-instant = Directa
settings-pit-names = Mostrar los nombres de los hoyos
pit-names-auto = Si ayuda
pit-names-always = Siempre
pit-names-never = Nunca
settings-previews = Mostrar dónde termina la jugada
settings-face-to-face = Dos jugadores frente a frente
settings-shortcuts = Atajos de una tecla
language = Idioma
language-note = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado todavía.
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
keys = Teclado
key-arrows = Moverse entre hoyos
    .key = Flechas
key-play = Jugar el hoyo
    .key = Intro
key-cancel = Cancelar una jugada o cerrar un panel
    .key = Esc
key-read-board = Leer todo el tablero
key-undo = Deshacer
key-redo = Rehacer
key-moves = Ver las jugadas
key-keys = Ver estas teclas
install = Instalar en este dispositivo
offline-ready = Ya puedes jugar sin conexión.
    .by-hand = Ya puedes jugar sin conexión. Para instalarlo, toca Compartir en el navegador y luego Añadir a pantalla de inicio. El juego instalado empieza vacío: lleva tus partidas con una copia de seguridad.

update-ready = Hay una versión nueva. Tu partida se conservará.
update = Actualizar
update-later = Más tarde
cannot-save = Este navegador no puede guardar tu partida: su almacenamiento está bloqueado o lleno. Puedes seguir jugando, y lo seguirá intentando.
unsaved = Sin guardar
cannot-save-change = Este navegador no puede guardar tus ajustes ni tu progreso: su almacenamiento está bloqueado o lleno.
loading = Cargando…
not-loaded = No se pudo cargar una parte de Mancala. Revisa la conexión e inténtalo de nuevo.
download-failed = No se pudo descargar el archivo. Inténtalo cuando tengas conexión.
stored-newer = Una versión más nueva de esta página guardó { $key ->
    [game] tu última partida
    [settings] tus ajustes
    [house-rules] tus reglas caseras
    [progress] tu progreso en lecciones y retos
    [ladder] tus puntuaciones
    [desk] tu análisis
   *[other] tus datos
}. Eso se deja como está, así que los cambios que hagas aquí no se guardarán encima.
stored-damaged = { $key ->
    [game] No se pudo leer tu última partida guardada.
    [settings] No se pudieron leer tus ajustes guardados.
    [house-rules] No se pudieron leer tus reglas caseras guardadas.
    [progress] No se pudo leer tu progreso guardado en lecciones y retos.
    [ladder] No se pudieron leer tus puntuaciones guardadas.
    [desk] No se pudo leer tu análisis guardado.
   *[other] No se pudieron leer tus datos guardados.
} La copia dañada se apartó.
stored-unreadable = No se pudieron leer algunos datos guardados. No hay espacio para apartarlos, así que quedan como están.
link-refused = No se puede abrir este enlace.
link-empty = No indica ningún juego.
link-cut = { $count ->
    [one] Le falta el final: debería tener { $count } jugada. Pide el enlace entero.
   *[other] Le falta el final: debería tener { $count } jugadas. Pide el enlace entero.
}
link-too-long = Es demasiado largo: en una partida caben { $moves } jugadas como máximo.
link-bad-value = «{ $name }» no puede ser «{ $value }».
link-bad-move = La jugada { $number }, «{ $token }», no es válida.
link-open-legal = Abrir hasta esa jugada
crashed = Algo falló en la página. Recárgala para seguir con tu partida.
crashed-reload = Recargar
