between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Tú
    [computer] Máquina
    [friend] Rival
    [opponent] Rival
    [first] Jugador 1
    [second] Jugador 2
    [south] Sur
    [north] Norte
   *[named] { $name }
}
move = { $move ->
    [set-up] colocación
    [swap] cambio
    [pass] pase
   *[other] { $move }
}

pit = { $game ->
    [oanquan] { Whose-square }, número { $number }, { pieces }
    [toguz] { Whose-pit }, { pieces }
    [bestemshe] { Whose-pit }, { pieces }
   *[other] { Whose-pit }, número { $number }, { pieces }
}
pit-across = { Whose-pit }, número { $number } al otro lado del tablero, { pieces }
pit-front = { Whose-pit }, fila delantera, { pieces }
pit-back = { Whose-pit }, fila trasera, { pieces }
end-square = Casilla de mandarín { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] hoyo de basura
       *[other] cerrado
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose-tuzdyk }
    .counted = { $count } ({ whose-tuzdyk })
mark-house = casa
    .counted = { $count } (casa)
mark-blocked = bloqueado
    .counted = { $count } (bloqueado)
count-conquered = { $person ->
    [you] { $count } (hoyo tuyo)
   *[other] { $count } (hoyo { of-who })
}
store = { Whose-store }, { pieces-and-mandarins }
store-reading = { Whose-store }, { pieces-and-mandarins }.
store-debt = deuda de { $count }
debt = { $person ->
    [you] Le debes { pieces } { to-rival }.
   *[other] { $rival ->
        [you] { Who } te debe { pieces }.
       *[other] { Who } le debe { pieces } { to-rival }.
    }
}
reserve = { Whose-reserve }, { pieces }
reserve-reading = { Whose-reserve }, { pieces }.
row-reading = { $person ->
    [you] Tu fila, de { $from } a { $to }: { $counts }.
   *[other] Fila { of-who }, de { $from } a { $to }: { $counts }.
}
score = Marcador: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Semillas que quedan en el tablero
score-seeds = En el tablero: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Sentido horario
    .told = { Who-sowed } en sentido horario.
    .advice = Siembra en sentido horario.
    .question = ¿Hacia dónde? Toca el primer hoyo donde sembrar.
choice-anticlockwise = Sentido antihorario
    .told = { Who-sowed } en sentido antihorario.
    .advice = Siembra en sentido antihorario.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa izquierdo
    .told = { Who-entered } por el kichwa izquierdo.
    .advice = Entra por el kichwa izquierdo.
    .question = Toca el extremo por donde entran las semillas capturadas.
choice-right-kichwa = Kichwa derecho
    .told = { Who-entered } por el kichwa derecho.
    .advice = Entra por el kichwa derecho.
    .question = { choice-left-kichwa.question }
choice-stop = Parar
    .told = { Who-chose } parar en la casa.
    .advice = Para en la casa.
    .question = ¿Paras en la casa, o la recoges y sales de safari?
choice-safari = Safari
    .told = { Who-chose } salir de safari.
    .advice = Sal de safari.
    .question = { choice-stop.question }
choice-forward = Adelante
    .told = { Who-sowed } hacia delante.
    .advice = Siembra hacia delante.
    .question = ¿Siembras hacia atrás para capturar, o sigues adelante?
choice-reverse = Atrás
    .told = { Who-sowed } hacia atrás.
    .advice = Siembra hacia atrás.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who-played } { $pit }, hasta { landing }.
    [one] { Who-played } { $pit }, con { $relays } relevo, hasta { landing }.
   *[other] { Who-played } { $pit }, con { $relays } relevos, hasta { landing }.
}
story-played = { Who-played } { $pit }.
story-ended = { $relays ->
    [0] La jugada terminó en { landing }.
    [one] Tras { $relays } relevo, la jugada terminó en { landing }.
   *[other] Tras { $relays } relevos, la jugada terminó en { landing }.
}
story-sowed-on = { $person ->
    [you] Seguiste sembrando hasta { landing }.
   *[other] { Who } siguió sembrando hasta { landing }.
}
story-paused = { $person ->
    [you] Tu mano espera en el aire con { pieces }.
   *[other] La mano { of-who } espera en el aire con { pieces }.
}
story-captured = { Who-captured } { pieces-and-mandarins } { captured-pits }.
story-cows = { $cows ->
    [one] { Who-took } una vaca: { pieces } { captured-pits }.
   *[other] { Who-took } { $cows } vacas: { pieces } { captured-pits }.
}
story-gap = { $game ->
    [oanquan] La casilla siguiente, { $gap }, estaba vacía.
   *[other] El hoyo siguiente, { $gap }, estaba vacío.
}
story-halt = Seguía la casilla de mandarín { $pit }, y eso termina el turno.
story-loan = { $person ->
    [you] Para eso tuviste que pedirle { pieces } en préstamo { to-rival }.
   *[other] { $rival ->
        [you] Para eso, { who } tuvo que pedirte { pieces } en préstamo.
       *[other] Para eso, { who } tuvo que pedirle { pieces } en préstamo { to-rival }.
    }
}
story-tolls = { $person ->
    [you] Tu tuzdyk se llevó { pieces }.
   *[other] El tuzdyk { of-who } se llevó { pieces }.
}
story-secret = { Who-chose } en secreto.
story-set-up = { $person ->
    [you] Colocaste tus semillas.
   *[other] { Who } colocó sus semillas.
}
callout-capture = ¡Captura de { $count }!
callout-mandarin = ¡Un mandarín!
callout-loan = Préstamo de { $count }
callout-cow = ¡Una vaca!
remark-extra-turn = { $person ->
        [you] Juegas otra vez.
       *[other] { Who } juega otra vez.
    }
    .callout = { $person ->
        [you] ¡Juega otra vez!
       *[other] ¡Turno extra!
    }
remark-pass = { $person ->
        [you] Tuviste que pasar.
       *[other] { Who } tuvo que pasar.
    }
    .callout = { $person ->
        [you] Pasas
       *[other] { Who } pasa
    }
remark-spared = { $person ->
        [you] No hubo captura: te habrías quedado sin nada.
       *[other] No hubo captura: { who } se habría quedado sin nada.
    }
    .callout = Gran slam: sin captura
remark-tuzdyk = El hoyo { $pit } es ahora { whose-tuzdyk }.
    .callout = ¡Tuzdyk!
remark-house-lost = { Who-ran-out } sin casa.
    .callout = Casa perdida
remark-blocked = { $person ->
        [you] Tu hoyo { $pit }
       *[other] El hoyo { $pit } { of-who }
    } queda bloqueado por una jugada.
    .callout = ¡Takasia!
remark-young-mandarin = El mandarín de { $pit } es muy joven para capturarlo.
    .callout = Muy joven aún
remark-refill = { $person ->
        [you] Todas tus casillas estaban vacías, así que pusiste una piedra en cada una.
       *[other] { Who } tenía todas sus casillas vacías, así que puso una piedra en cada una.
    }
    .callout = A rellenar
remark-swap = { Who-chose } cambiar de lado.
    .callout = ¡Cambio!
remark-annul = Esa jugada no terminaría nunca.
    .callout = Jugada sin fin
preview = { $pit } termina en { landing }.
preview-extra-turn = { $pit } termina en { landing }: turno extra.
preview-capture = { $pit } termina en { landing } y captura { pieces-and-mandarins }.
preview-gift = { $person ->
    [you] Recibes { pieces }.
   *[other] { Who } recibe { pieces }.
}
preview-paused = { $pit } se siembra hasta que el otro jugador deba elegir de nuevo.
preview-endless = { $pit } no terminaría nunca.

won-game = ¡{ Who-wins }!
won-round = { Who-wins } la ronda { $round }.
won-match = ¡{ Who-wins } el encuentro!
drawn-game = Hay empate.
drawn-round = Empate en la ronda { $round }.
drawn-match = El encuentro termina en empate.
ending-row-empty = { $game ->
    [toguz] Atsyrau: { who-ran-out } sin nada que mover.
    [bestemshe] Atsyrau: { who-ran-out } sin nada que mover.
   *[other] { $person ->
        [you] Todos tus hoyos están vacíos.
       *[other] Todos los hoyos { of-who } están vacíos.
    }
}
ending-board-empty = Todos los hoyos están vacíos.
ending-majority = Hay más de la mitad en { whose-store }.
ending-cannot-feed = { Who-could-not } llegar a los hoyos vacíos del otro lado.
ending-only-grand-slams = { Who-only-had } jugadas que lo capturan todo, y eso está prohibido.
ending-repetition = La partida terminó por repetición: volvió la misma posición.
ending-last-eight = { Who-took } las últimas ocho.
ending-only-endless = { Who-only-had } jugadas sin fin.
ending-endless = Una jugada no terminaría nunca, así que se anula la partida.
ending-front-row-empty = { $person ->
    [you] Tu fila delantera está vacía.
   *[other] La fila delantera { of-who } está vacía.
}
ending-only-singles = { Who-only-had } semillas sueltas, sin jugada posible.
ending-emitwe-ebiri = Emitwe-ebiri: { who-captured } las dos columnas de los extremos en una jugada.
ending-akawumbi = Akawumbi: { who-captured } las ocho columnas en una jugada.
ending-akakyala = Akakyala: { who-captured } dos veces antes de que el otro lado capturara nada.
ending-cannot-refill = { Who-could-not } llenar ni un hoyo para otra ronda.
ending-pits-won = { Who-took } hoyos suficientes para ganar el encuentro.
ending-mandarin-squares-empty = Las dos casillas de mandarín están vacías.
ending-nothing-to-borrow = { Who-could-not } reunir cinco piedras para rellenar, ni con un préstamo.
ending-round-limit = Era la última ronda, y decide el encuentro.
ending-sets = Esa ronda decide el encuentro.
sets = Rondas: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Cada jugador tiene un mandarín, que vale { $points }.
mandarins-held = { Who-captured } { mandarins }: { $points } puntos.
leftovers-own = Lo que sobra es de su dueño: { pieces } { for-who }.
leftovers-each = Lo que sobra es de sus dueños: { pieces } { for-who } y { $rival_count } { for-rival }.
leftovers-taken = Lo que sobró, { pieces }, fue { for-who }.
leftovers-nobody = { $count ->
    [one] Lo que sobra no es de nadie: queda { pieces } en el tablero.
   *[other] Lo que sobra no es de nadie: quedan { pieces } en el tablero.
}
next-round-closed = { $game ->
    [sungka] { Who-only-can } rellenar { $open } de { $all } hoyos; el resto se quemará.
    [congkak] { Who-only-can } rellenar { $open } de { $all } hoyos; el resto se quemará.
    [pallanguzhi] { Who-only-can } rellenar { $open } de { $all } hoyos; los demás serán hoyos de basura.
   *[other] { Who-only-can } rellenar { $open } de { $all } hoyos; el resto se cerrará.
}
next-round-owned = { $count ->
    [one] En la próxima ronda { who-will-have } { $count } hoyo, y { rival }, { $rival_count }.
   *[other] En la próxima ronda { who-will-have } { $count } hoyos, y { rival }, { $rival_count }.
}
next-round-starter = { $person ->
    [you] Empiezas tú.
   *[other] Empieza { who }.
}

illegal-game-over = La partida terminó.
illegal-notation = Esa jugada no existe en este juego.
illegal-not-yours = Ese hoyo es del otro jugador.
illegal-empty = Ese hoyo está vacío.
illegal-closed = Ese hoyo está cerrado en esta ronda.
illegal-tuzdyk = Ese hoyo es un tuzdyk y no se puede jugar.
illegal-must-feed = El otro lado está vacío: haz una jugada que le dé algo.
illegal-grand-slam = Eso capturaría todo el otro lado, y está prohibido.
illegal-endless = Esa jugada no terminaría nunca, así que no se permite.
illegal-single = Aquí una jugada no puede salir de una semilla suelta.
illegal-must-capture = Hay una captura posible, y es obligatoria.
illegal-front-row = Esta jugada debe salir de la fila delantera.
illegal-house = La casa solo se juega si el resto de la fila delantera está vacío.
illegal-blocked = Ese hoyo está bloqueado por takasia en esta jugada.
illegal-manner = Ese hoyo no se puede jugar así.
illegal-direction = Ese hoyo se puede jugar hacia los dos lados: la jugada necesita una L o una R.
illegal-swap = Solo se cambia de lado con la regla del pastel, justo tras el primer turno.
illegal-set-up-due = Primero hay que colocar las semillas.
illegal-set-up = Se colocan exactamente 32 semillas en 16 hoyos, antes de la primera jugada.
illegal-mandarin-square = Una jugada nunca sale de una casilla de mandarín.
illegal-store = Un almacén no se puede jugar. Elige un hoyo.
position-pits = Cada lado necesita { $expected } hoyos, no { $found }.
position-total = El total de fichas es { $found }, pero este juego tiene { $expected }.
position-too-many = Hay { $found } fichas, y en este juego caben { $limit } como máximo.
position-no-such-pit = No hay ningún hoyo llamado «{ $pit }».
position-no-turn = No es el turno de nadie.
position-not-simultaneous = En esta posición los jugadores no eligen a la vez.
position-not-empty = El hoyo { $pit } está cerrado o es un tuzdyk, así que debe estar vacío.
position-mark = En esta posición, el hoyo { $pit } no puede tener esa marca o ese dueño.
position-stores = Los almacenes no pueden tener esas cantidades.
position-hands = Debe haber { $most } semillas en mano o menos. Quien juega tiene tantas como su rival, o una más.
position-no-pits = Cada jugador necesita al menos un hoyo propio abierto.
position-no-mandarins = Este juego no tiene mandarines ni préstamos.
position-both-closed = Solo un jugador puede tener hoyos cerrados.
rules-no-such-game = No hay ningún juego llamado «{ $name }».
rules-no-such-option = Este juego no tiene la opción «{ $name }».
rules-bad-value = «{ $name }» no puede ser «{ $value }». Valores posibles: { $values }.
rules-twice = «{ $name }» aparece dos veces.
rules-conflict = Ese valor de «{ $name }» no tiene sentido con el de «{ $other }».
