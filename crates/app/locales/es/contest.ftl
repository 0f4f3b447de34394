names = Nombres
name-field = { $person ->
    [you] Tu nombre
   *[other] Nombre { of-who }
}
name-optional = opcional
names-about = Los nombres se guardan en este dispositivo, y van en los enlaces y archivos que compartes.
names-done = Listo

clock = Tiempo por jugador
clock-none = Sin reloj
clock-preset = { $minutes } min
clock-own = Otro
clock-minutes = Minutos
clock-increment = Segundos extra por turno
clock-about = { $increment ->
    [0] Pierde quien se queda sin tiempo.
    [one] Cada turno suma { $increment } segundo. Pierde quien se queda sin tiempo.
   *[other] Cada turno suma { $increment } segundos. Pierde quien se queda sin tiempo.
}
clock-limits = Escribe números enteros: de 1 a { $minutes } minutos, y hasta { $seconds } segundos.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose-clock }: { clock-seconds }.
    [one] { Whose-clock }: { $minutes } minuto, { clock-seconds }.
   *[other] { Whose-clock }: { $minutes } minutos, { clock-seconds }.
}
clock-low = { $person ->
    [you] Te queda poco tiempo: { clock-seconds }.
   *[other] { Who } tiene poco tiempo: { clock-seconds }.
}
status-lost-turn = { $person ->
    [you] Perdiste un turno por tiempo.
   *[other] { Who } perdió un turno por tiempo.
}

serious = Partida seria: sin pistas ni deshacer
    .short = Seria
serious-no-help = En una partida seria no hay pistas, deshacer ni análisis hasta el final.

status-looking-back = Esta es una posición anterior.
    .open = Esta partida terminó. Si juegas desde aquí, empieza otra.
go-to-latest = Última jugada
finished-game-stays = Sigue como partida nueva. La terminada queda en Mis partidas.

resign = Rendirse
resign-question = ¿Te rindes?
resign-warning = { Who-wins } la partida.
resign-who = Quien se rinde pierde la partida.
resigns = { $person ->
    [you] Te rindes
   *[other] { Who } se rinde
}
keep-playing = Seguir jugando
offer-draw = Ofrecer empate
    .made = { Who-offers } un empate.
offer-count = Parar y contar
    .made = { Who-offers } parar y contar.
offer-accept = Aceptar
offer-decline = Rechazar
offer-declined = { $person ->
    [you] Sigues jugando.
   *[other] { Who } no acepta y sigue jugando.
}
status-decided = { $person ->
    [you] Ya no te pueden alcanzar.
   *[other] { Who } ya es inalcanzable.
}
end-early = Terminar aquí

concluded-resignation = { $person ->
    [you] Te rendiste.
   *[other] { Who } se rindió.
}
concluded-time = { Who-ran-out } sin tiempo.
concluded-agreement = { $result ->
    [draw] Los jugadores acordaron un empate.
   *[win] La partida terminó antes, con el resultado ya decidido.
}
concluded-count = Los jugadores acordaron parar y contar. Cada cual se lleva su fila.
concluded-move_limit = La partida llegó a su límite de { $limit } jugadas.
concluded-unstated = El juego se detuvo aquí, y el registro da este resultado.

discard-question = ¿Salir de este tablero?
discard-warning = Se perderá la posición que creaste.
discard-stay = Quedarme
discard-leave = Salir
editor-displaced = Se cerró la posición que creaste.
editor-reopen = Recuperarla

new-game-online = Con amigos, en línea
    .about = Envía un solo enlace y juega en directo o a una jugada por día. No hace falta cuenta.
against-online = En línea
online-loading = Preparando el juego en línea…
online-left-out = Esta copia del juego no permite jugar en línea.
online-no-help = En una partida en línea no hay pistas ni análisis hasta el final.
window-title-your-turn = Tu turno · { $title }
