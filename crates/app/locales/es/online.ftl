online-invite-title = Juega en línea con amigos
online-invite = Invitar
online-invites = { Who } te invita a jugar
online-seat-taken = Esta partida ya tiene sus dos jugadores. Puedes mirar.
online-join = Unirme
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } por jugador
   *[other] { $minutes }:{ $seconds } por jugador, más { $increment } s por turno
}
online-starts = { $person ->
    [you] Empiezas tú
   *[other] Empieza { who }
}
online-privacy = Las jugadas viajan en clave por servidores de uso público llamados repetidores, que pueden ver tu dirección de internet y cuándo juegas, pero no los nombres ni las jugadas.
online-send-title = Envía este enlace
online-send-about = Quien se una primero juega contigo. Los demás pueden mirar.
online-link = Enlace a esta partida
online-joined = { $person ->
    [you] Te uniste.
   *[other] { Who } se unió.
}
online-too-late = Otra persona se unió antes, así que estás mirando.

online-status-uninvited = Toca Invitar y tendrás un enlace para enviar.
online-status-invited = Toca Unirme para empezar.
online-status-unjoined = Aún no se ha unido nadie.
online-status-turn = { Whose-turn }.
online-status-chosen = Ya elegiste. Ahora va { who }.
online-status-watching = Estás mirando. { Whose-turn }.
online-status-gone = { Who } se quedó sin tiempo y parece que se fue.
online-status-lost = Falta la clave de esta partida. Abre su enlace o restaura una copia de seguridad.

online-sending = Tu jugada va en camino…
online-accepted = Un repetidor aceptó tu jugada.
online-cut-off = Sin conexión con los repetidores.
online-stuck-unreachable = Tu jugada no sale: sin conexión con los repetidores. Puedes enviarla por enlace.
online-stuck-silent = Tu jugada no sale: ningún repetidor responde. Puedes enviarla por enlace.
online-stuck-refused = Tu jugada no sale: los repetidores la rechazan. Puedes enviarla por enlace.
online-stuck-too-large = Tu jugada no sale: partida demasiado larga para los repetidores. Envíala por enlace.
online-stuck-rate-limited = Tu jugada no sale: los repetidores frenan tus envíos. Se volverá a intentar.
online-stuck-wrong-clock = Tu jugada no sale: revisa la fecha y la hora de este dispositivo.
online-by-link = Enviar por enlace

online-asks-back = { $person ->
    [you] Pides deshacer tu jugada.
   *[other] { Who } pide deshacer una jugada.
}
online-taken-back = Se deshizo la jugada.
online-asks-rematch = { $person ->
    [you] Pediste la revancha.
   *[other] { Who } quiere la revancha.
}
online-declined = { $person ->
    [you] No aceptas.
   *[other] { Who } no acepta.
}
online-claim = Reclamar victoria

online-reactions = Decir algo
reaction-hello = 👋 ¡Hola!
reaction-nice = 👍 ¡Buena jugada!
reaction-oops = 🙈 ¡Uy!
reaction-thinking = 🤔 Déjame pensar…
reaction-thanks = 😊 ¡Gracias!
reaction-good-game = 🤝 ¡Buena partida!

online-title = Partida en línea
online-clock-trust = Cada dispositivo mide el tiempo de su jugador, así que los relojes se basan en la confianza.
online-relays = Repetidores
online-relays-field = Repetidores que usar, uno por línea
online-relays-about = Necesitas un repetidor en común con tu rival. Déjalo vacío para usar los de siempre.
online-use-relays = Usar estos repetidores
online-relay-connecting = Conectando…
online-relay-working = Funciona
online-relay-unreachable = Sin conexión
online-relay-silent = No responde
online-relay-flooding = Envía demasiado
online-relay-refused = Rechaza la partida
online-relay-too-large = Ve la partida demasiado larga
online-relay-rate-limited = Pide ir más despacio
online-relay-wrong-clock = Dice que tu fecha está mal

online-damaged = Ese enlace o mensaje está cortado o cambiado, así que no se usó.
online-newer = Esa partida necesita una versión más nueva de la página. Actualiza la página.
online-illegal = El dispositivo de tu rival envió una jugada que las reglas no permiten. Tu partida sigue igual.
online-rewritten = El dispositivo de tu rival intentó cambiar una jugada anterior. Tu partida sigue igual.
online-overruled = Ya habías jugado en otro dispositivo, y la partida sigue desde esa jugada.
online-nothing-new = Ese enlace no trae nada nuevo. Así va la partida ahora.
online-own-invitation = Esa es tu propia invitación. Envíasela a tu rival.
online-bad-relay = «{ $address }» no es la dirección de un repetidor. Debe empezar por wss://
online-relays-count = Una partida necesita de 1 a { $most } repetidores.
online-not-saved = Este dispositivo no pudo guardar la clave de la partida. Si cierras la página, no podrás seguir jugando.
