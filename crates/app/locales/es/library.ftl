library = Mis partidas
library-part = Mostrar
library-games = Partidas
library-record = Balance
library-files = Importar y respaldar
library-search = Busca partida o jugador
library-reading = Leyendo tus partidas…
library-empty = Aún no hay partidas. Aquí se guarda cada una que juegas, terminada o no.
library-count = { collection-games }.
library-found = { $count } de { $total } partidas.
library-more = Ver más
library-moves = { $count ->
    [one] { $count }{"\u00A0"}jugada
   *[other] { $count }{"\u00A0"}jugadas
}
library-computer = Máquina, nivel { $level }
library-by-link = Por enlace
library-turn = { Whose-turn }
library-invited = Invitación, aún sin respuesta
library-fork = Otra versión, que termina en { move }
library-unfinished = Sin terminar
library-drawn = Empate
library-won = { $person ->
    [you] Ganaste
   *[other] Ganó { who }
}
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Opciones de { $title }
library-title = Título de esta partida
library-review = Revisar
library-explore = Explorar aperturas
library-export = Exportar
library-export-found = Exportar la lista ({ $count })
library-exporting = Exportando…
library-delete = Borrar
library-deleted = Se borró: { $title }
library-game = Juego
library-opponent = Contra
library-wins = Ganadas
library-draws = Empates
library-losses = Perdidas
record-unaided = Partidas sin ayuda
record-apart = Con ayuda, o desde una posición creada
library-no-record = Termina una partida contra la máquina o con amigos, y aquí verás tu balance.
library-unavailable = El almacenamiento de este navegador está bloqueado o lleno: aquí no se pueden leer ni guardar tus partidas.
library-forked = En Mis partidas hay otra versión de esta partida, quizá de otra pestaña. Se guardan las dos.
library-damaged = No se pudo leer una partida guardada, y se apartó. Las demás están bien.
library-gone = Esa partida ya no está. Quizá la borró otra pestaña.
library-deleted-elsewhere = La partida que estaba aquí se borró en otra pestaña.
library-set-aside = { $count ->
    [one] Hay { $count } partida dañada apartada.
   *[other] Hay { $count } partidas dañadas apartadas.
}
library-newer = { $count ->
    [one] { $count } partida necesita una versión más nueva de esta página.
   *[other] { $count } partidas necesitan una versión más nueva de esta página.
}

import = Importar
import-about = OGN de Oware, PlayOK o notación simple de Toguz, una transcripción de Bao o un archivo de este juego. También puedes soltar un archivo en la página.
import-pick = Abrir un archivo
import-paste = Pega un registro o un enlace
import-open-pasted = Abrir el texto
import-pasted = Texto pegado
import-reading = Leyendo…
import-add = Añadir a Mis partidas
import-adding = Añadiendo a Mis partidas…
import-added = Todas están en Mis partidas.
import-only-faults = Errores
import-all = Todas
import-close = Cerrar este archivo
import-row = { $number }. { $title }
import-unreadable = No se puede leer
import-refused = No se puede abrir «{ $name }».
import-faulty = Partida { $number }.
import-kept = { $more ->
    [0] Se guarda lo que es válido.
    [one] Se guarda lo que es válido. Hay { $more } partida más con un error.
   *[other] Se guarda lo que es válido. Hay { $more } partidas más con errores.
}
collections = Colecciones
collection-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
collection-name = Nombre de esta colección
collection-remove = Quitar
collection-removed = Se quitó: { $name }
collection-gone = Esa colección ya no está. Quizá la quitó otra pestaña.
collection-not-kept = No se pudo guardar la colección en este dispositivo.
collections-full = Caben { $count } colecciones, y { $megabytes } MB en total. Quita una e inténtalo de nuevo.
collections-newer = Las colecciones necesitan una versión más nueva de esta página.
files-busy = Se está importando otro archivo. Inténtalo cuando termine.
files-skipped = { $count ->
    [one] Solo se abrió el primer archivo. Suelta el otro por separado.
   *[other] Solo se abrió el primer archivo. Suelta los otros { $count } de uno en uno.
}
file-too-large = Ese archivo es demasiado grande. El límite es de { $records } MB para registros y { $backup } MB para una copia de seguridad.
file-not-text = No es un archivo de texto, así que no contiene ninguna partida.
file-empty = No hay nada que abrir: el archivo o el texto está vacío.
file-unreadable = El navegador no pudo leer ese archivo.
record-clock = Tiempo restante: { $time }.
fault = Línea { $line }: { $problem }
fault-unrecognised = No tiene ninguna partida en un formato conocido: OGN, PlayOK, notación de Toguz, transcripción de Bao o MGN.
fault-newer = Este registro necesita una versión más nueva de esta página.
fault-variation = La jugada { $number } de una variante, «{ $token }», no es válida.
fault-mismatch = La jugada { $number } está escrita «{ $written }», pero jugar ese hoyo da «{ $played }».
fault-numbering = Aparece el número { $found } donde va el { $expected }: faltan jugadas o están repetidas.
fault-unclosed = «{ $text }» nunca se cierra.
fault-stray = «{ $text }» está fuera de lugar.
fault-result = El resultado anotado es «{ $written }», pero la partida termina «{ $played }».
fault-side-by-side = Hay dos partidas lado a lado. Pon una debajo de la otra e inténtalo de nuevo.
fault-diagram = Se omitió un diagrama que puede ocultar una jugada o mostrar otro inicio. Compáralo con la partida.
fault-arrows = En una captura de namua, «<» y «>» se pueden leer de dos formas, y el resultado no aclara cuál. Se tomaron como el kichwa por donde entran las semillas.
fault-too-long = En una partida caben como máximo { $moves } jugadas, { $tags } etiquetas y { $notes } comentarios.
fault-too-deep = Puede haber hasta { $depth } niveles de variantes, unas dentro de otras.
fault-too-many-games = En un archivo caben { $games } partidas como máximo. Las demás no se leen.
backup = Copia de seguridad
backup-about = Un archivo con todas tus partidas, colecciones, ajustes, reglas caseras y progreso. Restaurar añade a lo que hay aquí y no quita nada. No lo compartas: quien lo tenga puede jugar por ti en tus partidas en línea.
backup-write = Crear copia
backup-restore = Restaurar
backup-writing = Creando la copia…
backup-written = Tu copia se llama { $name }.
backup-restoring = Restaurando…
backup-partial = Este navegador no quiso leer Mis partidas, así que faltan en la copia. Solo tiene las partidas que no se pudieron guardar.
backup-restored = Copia restaurada. Partidas en la copia: { $games }. Nuevas en este dispositivo: { $added }.
backup-collections = Colecciones en la copia: { $count }.
backup-lacks-collections = No se pudieron leer todas las colecciones, así que faltan algunas en la copia.
backup-lacks-settings = Este navegador no quiso leer tus ajustes, reglas caseras y progreso, así que faltan en la copia.
backup-unreadable = No se pudo leer esta copia: está cortada, o la reescribió otro programa. No se cambió nada.
backup-newer = Esta copia necesita una versión más nueva de esta página. No se cambió nada.
backup-damaged = { $count ->
    [one] No se pudo leer { $count } elemento de la copia, y se omitió. El resto se restauró.
   *[other] No se pudieron leer { $count } elementos de la copia, y se omitieron. El resto se restauró.
}
backup-left-out = { $count ->
    [one] { $count } elemento de la copia necesita una versión más nueva de esta página, y se omitió.
   *[other] { $count } elementos de la copia necesitan una versión más nueva de esta página, y se omitieron.
}
one-file = Descargar el juego en un archivo

share = Compartir
share-subject = ¿Qué debe abrir el enlace?
share-turn = Tu jugada
    .about = Tu rival ve tu jugada, responde y te devuelve un enlace.
share-game = Partida
    .about = Toda la partida hasta ahora, jugada a jugada.
share-puzzle = Reto
    .about = Este reto desde el inicio, para que lo resuelva otra persona.
share-position = Posición
    .about = El tablero tal como está, para seguir desde aquí.
share-rules = Reglas
    .about = Una partida nueva con estas reglas.
share-no-position = El tablero no se puede compartir tal como está.
share-link = Enlace
share-send = Enviar enlace
share-copy = Copiar enlace
share-record = Como registro
share-export = Guardar archivo
share-copy-record = Copiar como texto
share-without-notes = Un enlace no lleva comentarios ni variantes. Un archivo lo lleva todo.
share-other-format = Un archivo .{ $ending } no admite estos comentarios y variantes, así que este es un .mgn. Puede que otros programas no lo lean.
share-copied = Copiado.
share-turn-copied = Enlace copiado. Pégalo en un mensaje para tu rival.
share-text-not-copied = El navegador no quiso copiarlo.
share-not-copied = El navegador no quiso copiarlo. Selecciona el enlace y cópialo tú.
share-from-file = Esta copia del juego es un archivo, así que los demás no pueden hacer clic en el enlace. Pueden pegarlo en su propia copia.

new-game-friend = Amigos por enlace
    .about = Juega tu turno y envía el enlace. No hace falta una cuenta.
friend-send = Enviar tu jugada
friend-invite = Enviar la invitación
friend-send-offer = Enviar tu oferta
friend-send-result = Enviar el resultado
friend-waiting = { Whose-turn }. Envíale el enlace y abre el que te devuelva.
friend-seen = Ya habías abierto ese enlace. Así está ahora la partida.
friend-offer-stands = Ese enlace no acepta tu oferta, así que la partida sigue.
friend-over-here = Esta partida terminó antes de la última jugada de tu rival. Envíale el resultado.
friend-ending-refused = Ese enlace termina la partida de una forma que no aceptaste, así que aquí continúa.
friend-older = Ese enlace es anterior a tu copia de la partida. Así está ahora.
friend-own-link = Ese enlace lo creaste tú para tu rival. Este es tu lado de la partida.
friend-played-for-you = Este enlace incluye jugadas de tu lado que no se hicieron en este dispositivo.
friend-contradicts = { $number ->
    [0] Ese enlace contradice tu copia de la partida: cambian las reglas o el inicio. Esta es tu copia.
   *[other] Ese enlace contradice tu copia de la partida en la jugada { $number }. Esta es tu copia.
}
friend-follow = Seguir desde el enlace y guardar esta copia
