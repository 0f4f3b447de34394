puzzles = Retos
puzzles-try = Prueba un reto
puzzle-daily = Reto del día
puzzle-fitting = Un reto para ti
puzzle-sets = Por tema o dificultad
puzzle-number = { game }: reto { $number }
puzzle-next = Siguiente reto
puzzle-then = ¡Eso es! Ahora sigue.
puzzle-hint = Juega { $pit }.
puzzle-shown = Así se hace. Resuélvelo sin ayuda otro día para ganar su marca.
puzzle-refuting = Eso tiene respuesta. Mira…
puzzle-miss = Esa no.
puzzle-miss-unexplained = Esa no. Hay una jugada mejor.
puzzle-chance-gone = Tras esta respuesta, pierdes tu oportunidad.
puzzle-ended = Esa no. Termina la partida, y tenías algo mejor.
puzzle-unknown = No hay ningún reto llamado «{ $id }». Quizá sea de otra versión de esta página.

daily-streak = { $count ->
    [one] Llevas { $count } día.
   *[other] Llevas { $count } días seguidos.
}
    .short = { $count ->
        [one] Racha de { $count } día
       *[other] { $count } días seguidos
    }
daily-total = { $count ->
    [one] Resuelto { $count } día
   *[other] Resuelto { $count } días
}
daily-share = Compartir
daily-result = Reto del día de { game }, { $date }
daily-tries = { $count ->
    [1] Resuelto al primer intento.
   *[other] Resuelto en { $count } intentos.
}

mistakes = Mis errores
mistakes-due = { $count } por reintentar
mistakes-about = Revisa una partida, y tus errores se volverán retos aquí.
mistakes-later = { $count ->
    [1] Tus errores vuelven mañana.
   *[other] Tus errores vuelven en { $count } días.
}
mistakes-none = Hoy no te espera ningún error.
mistake-title = De tu partida
mistake-ask = Aquí jugaste { $move }. Busca una jugada mejor.
mistake-done = ¡Sí, esa es mejor!
mistake-returns = { $count ->
    [1] Vuelve mañana.
   *[other] Vuelve en { $count } días.
}
mistake-learnt = Este ya te lo sabes, así que no volverá.

homework = Tarea
homework-no-move = Una tarea necesita una posición en la que alguien pueda sembrar.
homework-begin = Juega la solución en el tablero, como debe hacerlo tu estudiante.
homework-reply = Juega la respuesta, o toca Listo si la solución termina aquí.
homework-go-on = Haz la siguiente jugada de tu estudiante, o toca Listo.
homework-complete = La solución no puede seguir. Toca Listo.
homework-finish = Listo
homework-question = Tu pregunta, de hasta { $limit } caracteres
homework-about = El enlace abre la posición con tu pregunta y comprueba la solución.
homework-try = Probar
homework-usual-question = Busca la mejor jugada.
homework-miss = Esa no es la solución de esta pregunta.
homework-no-hint = Las tareas no tienen pistas.
homework-done = ¡Resuelto! Esa es la solución.
homework-again = Empezar de nuevo
homework-damaged = La tarea que lleva está cortada o cambiada. Pide el enlace otra vez.
homework-unknown = Esta versión de la página no puede abrir la tarea que lleva.

grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
theme-finish = El remate
    .ask = Puedes ganar desde aquí, pero solo de una forma. ¡Encuéntrala!
    .done = ¡Resuelto! Así ganas la partida.
theme-chain = Turno extra
    .ask = Aquí los turnos extra, en buen orden, te dan mucho. ¿Por dónde empiezas?
    .done = ¡Resuelto! Cada jugada hizo posible la siguiente.
theme-trap = Pon una trampa
    .ask = { $prize ->
       *[capture] La mejor jugada aún no captura nada. Busca la que prepara una captura.
        [store] La mejor jugada aún no guarda nada. Busca la que prepara un gran turno.
    }
    .done = ¡Resuelto! La máquina no tenía buena salida.
theme-sacrifice = Dar para recibir
    .ask = { $prize ->
       *[capture] Deja que la máquina capture un poco, y tú capturarás más. Busca la jugada.
        [store] Deja que la máquina guarde un poco, y tú guardarás más. Busca la jugada.
    }
    .done = ¡Resuelto! Recuperaste más de lo que diste.
theme-defence = Ponte a salvo
    .ask = Estás en peligro. Busca la única jugada que te mantiene en la partida.
    .why = { $prize ->
       *[capture] Con cualquier otra, la máquina pronto captura más.
        [store] Con cualquier otra, la máquina pronto guarda más.
    }
    .done = ¡Resuelto! Cualquier otra te habría salido cara.
theme-patience = Menos es más
    .ask = { $prize ->
       *[capture] Aquí la mayor captura no es la mejor jugada. ¿Cuál lo es?
        [store] Aquí la jugada que más guarda no es la mejor. ¿Cuál lo es?
    }
    .why = { $prize ->
       *[capture] La mayor captura dejaría contraatacar a la máquina.
        [store] Guardar lo máximo ahora dejaría contraatacar a la máquina.
    }
    .done = ¡Resuelto! Llevarte lo máximo te habría salido caro después.
theme-double = Uno, dos
    .ask = { $prize ->
       *[capture] Una captura puede llevar a otra. Busca la primera.
        [store] Un buen turno puede llevar a otro. Busca el primero.
    }
    .done = { $prize ->
       *[capture] ¡Resuelto! La primera captura preparó la segunda.
        [store] ¡Resuelto! El primer turno preparó el segundo.
    }
theme-lap = La vuelta al tablero
    .ask = Un hoyo lleno da toda la vuelta al tablero. Cuenta bien y busca la mejor jugada.
    .done = ¡Resuelto! Contaste toda la vuelta.
theme-relay = Sigue el relevo
    .ask = Una jugada llega lejos y gana mucho. ¿Puedes seguirla con la mente?
    .done = ¡Resuelto! Viste dónde iba a terminar.
theme-tuzdyk = Gana un tuzdyk
    .ask = Aquí puedes ganar un tuzdyk. Busca la mejor forma.
    .done = ¡Resuelto! Ese hoyo te dará puntos toda la partida.
theme-safari = Safari
    .ask = Es hora de dejar la casa. Busca la forma correcta de salir de safari.
    .done = ¡Resuelto! La casa valía más de viaje.
theme-takasia = Takasia
    .ask = Busca el takasa que bloquea un hoyo de la máquina.
    .why = Bloquea el hoyo que amenazas.
    .done = ¡Resuelto! Un hoyo bloqueado no puede huir.
theme-nyumba = Toma la casa
    .ask = La casa de la máquina está a tu alcance. Busca cómo capturarla.
    .done = ¡Resuelto! Se quedó sin casa.
theme-reverse = Hacia atrás
    .ask = Aquí la mejor jugada da media vuelta para capturar. Encuéntrala.
    .done = ¡Resuelto! Valió la pena ir hacia atrás.
