rules-title = Cómo se juega { game }
rules-changed = Regla casera
rules-differences = Qué cambia
rules-read = Leer las reglas
rules-change = Cambiar las reglas
rule-random-start = { $random_start ->
    [true] Al inicio, las { pieces-word } se reparten de forma desigual, pero igual en los dos lados.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Si el encuentro dura tanto, lo gana quien gane la ronda { $round_limit }.
}

rules-kalah-aim = El objetivo
    .aim = Termina con más piedras en tu almacén que tu rival en el suyo.
    .board = Cada cual tiene una fila de seis hoyos, con { $stones } piedras en cada uno, y un gran almacén al final.
    .deal = { rule-random-start }
rules-kalah-move = Tu turno
    .sow = Recoge todas las piedras de uno de tus hoyos. Siémbralas una a una, al revés que las agujas del reloj: por tu fila, en tu almacén y luego por la otra fila. Sáltate el almacén de tu rival.
    .again = Si la última piedra cae en tu almacén, juegas otra vez.
    .relay = { $relay ->
        [true] Si cae en un hoyo que ya tiene piedras, de cualquier lado, recógelas todas y sigue sembrando.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Tras el primer turno de la partida, el segundo jugador puede cambiar de lado en vez de jugar. ¡Así que no empieces demasiado bien!
       *[false] {""}
    }
rules-kalah-capture = Capturar
    .capture = { $capture ->
       *[both] Si la última piedra cae en un hoyo tuyo vacío, va a tu almacén con todas las piedras del hoyo de enfrente. Tu turno termina.
        [opposite_only] Si la última piedra cae en un hoyo tuyo vacío, las piedras del hoyo de enfrente van a tu almacén. La tuya se queda, y tu turno termina.
        [none] Nunca se captura nada. Si la última piedra cae en un hoyo vacío, tu turno termina sin más.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Aunque el hoyo de enfrente esté vacío, tu piedra va a tu almacén.
           *[false] Si el hoyo de enfrente está vacío, no se captura nada y tu piedra se queda.
        }
       *[other] {""}
    }
rules-kalah-end = El final
    .end = El juego se detiene en cuanto una de las filas queda vacía. Gana el almacén más lleno.
    .leftovers = { $leftovers ->
       *[owner] Las piedras que quedan en la otra fila son para el dueño de esa fila.
        [finisher] Las piedras que quedan en la otra fila son para quien tiene la fila vacía.
        [nobody] Las piedras que quedan en la otra fila no cuentan para nadie.
    }
rules-kalah-rounds = Rondas
    .refill = { $rounds ->
        [true] Tras cada ronda, rellena tus hoyos con lo que hay en tu almacén, empezando junto a él. El hoyo que no puedas llenar se cierra en esa ronda, y nadie siembra en él. Empieza quien perdió. Si no puedes llenar ni un hoyo, pierdes el encuentro.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = El objetivo
    .aim = { rules-kalah-aim.aim }
    .board = Cada cual tiene una fila de seis hoyos, con cuatro piedras en cada uno, y un gran almacén al final. En turco, un hoyo es un kuyu, un pozo, y el almacén es el hazine, el tesoro.
rules-mangala-move = Tu turno
    .sow = Recoge las piedras de uno de tus hoyos, pero deja una. Siémbralas una a una, al revés que las agujas del reloj: por tu fila, en tu almacén y luego por la otra fila. Sáltate el almacén de tu rival. Una piedra que está sola avanza solo un paso.
    .again = { rules-kalah-move.again }
rules-mangala-even = Capturar un número par
    .even = Si tu última piedra forma un número par en la fila de tu rival, captura ese hoyo.
rules-mangala-capture = Capturar desde un hoyo vacío
    .capture = Si tu última piedra cae en un hoyo tuyo vacío, va a tu almacén con todas las piedras del hoyo de enfrente. Si el de enfrente está vacío, no se captura nada y tu piedra se queda.
rules-mangala-end = El final
    .end = El juego se detiene en cuanto una de las filas queda vacía. Quien tiene la fila vacía se lleva todas las piedras de la otra, y gana el almacén más lleno.
    .careful = Así que cuidado: si capturas las últimas piedras de tu rival, le regalas toda tu fila.
rules-mangala-sets = Rondas
    .sets = { $sets ->
        [1] {""}
       *[other] Un encuentro tiene { $sets } rondas. Cada una parte del tablero lleno, y se empieza por turnos. Ganar da 1 punto, y empatar, ½ a cada cual. El encuentro se detiene cuando quien va detrás ya no puede alcanzar a su rival.
    }
rules-mangala-sources = Lo que elegimos
    .match = En las reglas oficiales son cinco rondas. Aquí se juega una, salvo que elijas más en las reglas caseras. También elegimos empezar por turnos y detener un encuentro ya decidido.
    .end = Hay quien para a las 25 piedras, o te deja conservar tu fila cuando capturas las últimas piedras de tu rival. Seguimos las reglas oficiales, que no hacen ninguna de las dos cosas.
    .castle = Hay quien también construye un castillo, un kale, en la otra fila. Aquí no.

rules-oware-aim = El objetivo
    .aim = Captura 25 de las 48 semillas.
    .board = Cada cual tiene una fila de seis hoyos, con cuatro semillas en cada uno. Tu almacén solo guarda lo que capturas.
    .deal = { rule-random-start }
rules-oware-move = Tu turno
    .sow = Recoge todas las semillas de uno de tus hoyos. Siémbralas una a una por las dos filas, al revés que las agujas del reloj. Si dan toda la vuelta, sáltate el hoyo del que salieron.
    .feed = Si tu rival no tiene semillas, debes darle alguna.
rules-oware-capture = Capturar
    .capture = Si tu última semilla forma dos o tres en la fila de tu rival, captura ese hoyo. Captura también el anterior si tiene dos o tres, y sigue así hacia atrás por su fila.
    .slam = { $grand_slam ->
       *[no_capture] Una jugada que capturaría todas las semillas de tu rival es un gran slam. Puedes hacerla, pero no captura nada.
        [forbidden] No puedes hacer una jugada que capturaría todas las semillas de tu rival.
    }
rules-oware-end = El final
    .win = Gana quien llega primero a 25, y 24 a 24 es empate.
    .stuck = Si no tienes ninguna jugada permitida, te llevas las semillas que quedan y la partida termina.
    .repeat = { $repetitions ->
        [none] Dar vueltas sin fin no termina la partida.
       *[2] Cuando la misma posición aparece por segunda vez, cada cual se lleva las semillas de su fila y la partida termina.
        [3] Cuando la misma posición aparece por tercera vez, cada cual se lleva las semillas de su fila y la partida termina.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Una repetición no cuenta mientras haya una fila vacía.
       *[false] {""}
    }

rules-sungka-aim = El objetivo
    .aim = Termina con más caracolas en tu almacén que tu rival en el suyo.
    .board = Cada cual tiene una fila de siete hoyos, con siete caracolas en cada uno, y un gran almacén al final.
    .deal = { rule-random-start }
rules-sungka-move = Tu turno
    .sow = Recoge todas las caracolas de uno de tus hoyos. Siémbralas una a una, en el sentido de las agujas del reloj: por tu fila, en tu almacén y luego por la otra fila. Sáltate el almacén de tu rival.
    .relay = Si la última cae en un hoyo que ya tiene caracolas, de cualquier lado, recógelas todas y sigue sembrando. Si cae en un hoyo vacío, tu turno termina.
    .again = Si cae en tu almacén, juegas otra vez.
rules-sungka-capture = Capturar
    .capture = Si la última caracola cae en un hoyo tuyo vacío, va a tu almacén con todas las del hoyo de enfrente.
    .empty = { $empty_capture ->
        [true] Aunque el hoyo de enfrente esté vacío, tu caracola va a tu almacén.
       *[false] Si el hoyo de enfrente está vacío, no se captura nada y tu caracola se queda.
    }
    .lap = { $lap_before_capture ->
        [true] Una jugada solo puede capturar después de dejar una caracola en tu almacén.
       *[false] {""}
    }
rules-sungka-start = El inicio
    .start = { $start ->
       *[simultaneous] Cada cual elige su primer hoyo en secreto, y se siembra a la vez y a la misma velocidad. Quien cae en su almacén elige de nuevo mientras su rival espera. Quien para primero juega el turno siguiente.
        [alternate] Empieza un jugador, y se juega por turnos desde la primera jugada.
    }
    .meet = { $start ->
       *[simultaneous] Si ambos caen en el mismo hoyo, su dueño lo recoge y el otro para. Si cada cual fuera a capturar la última caracola del otro, cada cual guarda la suya en su almacén.
        [alternate] {""}
    }
rules-sungka-end = El final
    .end = { $round_end ->
       *[board_empty] Sin caracolas en tu fila, pasas hasta tener alguna. El juego se detiene cuando todos los hoyos están vacíos, y gana el almacén más lleno.
        [row_empty] El juego se detiene en cuanto una de las filas queda vacía. Las caracolas de la otra fila son para su dueño, y gana el almacén más lleno.
    }
rules-sungka-rounds = Rondas
    .refill = { $rounds ->
        [true] Tras cada ronda, rellena tus hoyos con lo que hay en tu almacén, empezando junto a él. El hoyo que no puedas llenar queda quemado en esa ronda, y nadie siembra en él. { $next_starter ->
           *[winner] Empieza quien ganó.
            [loser] Empieza quien perdió.
        } Con menos de siete caracolas, pierdes el encuentro.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = El objetivo
    .aim = Captura 82 de las 162 bolitas.
    .board = Cada cual tiene una fila de nueve hoyos, con nueve bolitas en cada uno. Tu almacén, el kazan, solo guarda lo que capturas.
    .deal = { rule-random-start }
rules-toguz-move = Tu turno
    .sow = Recoge las bolitas de uno de tus hoyos, pero deja una. Siémbralas una a una por las dos filas, al revés que las agujas del reloj. Una bolita que está sola pasa al hoyo siguiente.
    .capture = Si tu última bolita forma un número par en la fila de tu rival, captura ese hoyo.
rules-toguz-tuzdyk = El tuzdyk
    .make = Si tu última bolita forma exactamente tres en la fila de tu rival, capturas las tres y ese hoyo pasa a ser tu tuzdyk. Desde entonces, cada bolita que cae en él es tuya.
    .limits = Solo puedes tener uno. No puede ser el noveno hoyo de tu rival, ni tener el mismo número que su tuzdyk.
rules-toguz-end = El final
    .win = Gana quien llega primero a 82, y 81 a 81 es empate.
    .atsyrau = Si no tienes bolitas en tu turno, es atsyrau: tu rival se lleva todas las que quedan, y gana el almacén más lleno.
    .repeat = Cuando la misma posición aparece por tercera vez, cada cual se lleva las bolitas de su fila y la partida termina.

rules-bestemshe-aim = El objetivo
    .aim = Captura 26 de las 50 bolitas.
    .board = Cada cual tiene una fila de cinco hoyos, con cinco bolitas en cada uno. Tu almacén, el kazan, solo guarda lo que capturas.
rules-bestemshe-move = Tu turno
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Capturar
    .capture = { rules-toguz-move.capture }
    .three = Formar tres no hace nada: a diferencia de Toguz Korgool, este juego no tiene tuzdyk.
rules-bestemshe-end = El final
    .win = Gana quien llega primero a 26, y 25 a 25 es empate.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Lo que elegimos
    .sure = No encontramos un reglamento oficial. Estas reglas siguen a otros dos programas, que coinciden en cómo sembrar, capturar y ganar.
    .ours = Terminar la partida cuando una posición aparece por tercera vez es decisión nuestra. Sin eso, unas pocas bolitas podrían dar vueltas para siempre.

rules-pallanguzhi-aim = El objetivo
    .aim = Captura más semillas que tu rival.
    .board = Cada cual tiene una fila de siete hoyos, con { $stones } semillas en cada uno. Tu almacén solo guarda lo que capturas.
rules-pallanguzhi-move = Tu turno
    .sow = Recoge todas las semillas de uno de tus hoyos. Siémbralas una a una por las dos filas, al revés que las agujas del reloj.
    .relay = Cuando se vacíe tu mano, mira el hoyo siguiente, sea del lado que sea. Si tiene semillas, recógelas todas y sigue sembrando.
rules-pallanguzhi-capture = Capturar
    .gap = Si el hoyo siguiente está vacío, captura el que viene justo después, sea del lado que sea, y tu turno termina. Si ese también está vacío, no te llevas nada.
    .facing = { $take_facing ->
        [true] Al capturar un hoyo así, te llevas también las semillas del hoyo que tiene enfrente.
       *[false] {""}
    }
rules-pallanguzhi-cows = Las vacas
    .cows = { $fours ->
       *[owner] Cuando cualquier semilla forma exactamente cuatro en un hoyo, es una vaca, o pasu. El dueño del hoyo se la lleva al instante, siembre quien siembre, y la jugada sigue.
        [sower] Cuando cualquier semilla forma exactamente cuatro en un hoyo, es una vaca, o pasu. Quien siembra se la lleva al instante, de cualquier lado, y la jugada sigue.
        [none] No hay vacas: cuatro semillas en un hoyo se quedan donde están.
    }
rules-pallanguzhi-end = El final
    .end = El juego se detiene cuando es tu turno y no puedes jugar, o cuando se repite la misma posición. Cada cual se lleva las semillas de su fila, y gana el almacén más lleno.
    .endless = No se permite una jugada que no terminaría nunca.
rules-pallanguzhi-rounds = Rondas
    .refill = { $rounds ->
        [true] Tras cada ronda, rellena tus hoyos con lo que hay en tu almacén, empezando por tu izquierda. El hoyo que no puedas llenar es un hoyo de basura en esa ronda, y nadie siembra en él. Se empieza por turnos. Si no puedes llenar ni un hoyo, pierdes el encuentro.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Lo que elegimos
    .homes = Cada familia juega un poco distinto, y no encontramos reglas oficiales. Elegimos cinco semillas por hoyo, las vacas para el dueño del hoyo y una sola ronda. Puedes cambiar las tres cosas en las reglas caseras.
    .others = También elegimos que una vaca se recoge al instante, que capturar tras un hoyo vacío termina tu turno y que una fila vacía solo termina la partida en el turno de su dueño.
    .ours = Las reglas de la jugada sin fin y de la posición repetida son nuestras.

rules-namnam-aim = El objetivo
    .aim = Captura más semillas que tu rival, de cuatro en cuatro.
    .board = Cada cual empieza con una fila de seis hoyos, con cuatro semillas en cada uno. Tu almacén solo guarda lo que capturas.
    .deal = { rule-random-start }
rules-namnam-move = Tu turno
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Si la última semilla cae en un hoyo vacío, tu turno termina. Si cae sobre otras y no forma cuatro, recógelas todas y sigue sembrando. No se permite una jugada que no terminaría nunca.
    .feed = Si tu rival no tiene semillas, tu jugada debe dejarle alguna. Si ninguna jugada puede, te llevas todas las semillas que quedan.
    .pass = { $no_stones ->
       *[pass] Si no tienes semillas en tu turno, pasas.
        [round_ends] Si no tienes semillas en tu turno, tu rival se lleva todas las que quedan.
    }
rules-namnam-capture = Capturar
    .last = Si tu última semilla forma cuatro, en cualquier hoyo, las capturas y tu turno termina.
    .passing = Si cualquier otra semilla forma cuatro, las captura el dueño de ese hoyo, siembre quien siembre.
rules-namnam-end = El final
    .eight = { $last_eight ->
       *[capturer] Cuando una captura deja solo cuatro semillas, quien la hizo se las lleva también.
        [sower] Cuando una captura deja solo cuatro semillas, se las lleva quien está sembrando.
        [starter] Cuando solo quedan ocho semillas, se las lleva todas quien empezó.
    } Gana el almacén más lleno.
    .repeat = Si se repite la misma posición, o solo tienes jugadas sin fin, cada cual se lleva las semillas de sus hoyos.
rules-namnam-rounds = Rondas
    .pits = { $rounds ->
        [true] En la ronda siguiente, quien ganó tiene un hoyo por cada cuatro semillas que capturó, incluso de la otra fila. Se empieza por turnos. Consigue { $pits_to_win } hoyos para ganar el encuentro.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Vacía la fila delantera de tu rival, o haz que no pueda jugar.
rule-bao-laps = Solo siembras en tus dos filas, una semilla por hoyo, en cualquier sentido. Si la última cae sobre otras, recógelas todas y sigue sembrando. Si cae en un hoyo vacío, tu turno termina.
rule-bao-mtaji = Recoge un hoyo de dos semillas o más y siémbralo en cualquier sentido. Hay captura si la última cae en un hoyo delantero ocupado que tiene enfrente otro ocupado. Un hoyo de 16 o más no puede iniciar una captura.
rule-bao-takasa = Si puedes capturar, debes hacerlo. Si no, tu jugada es un takasa: no captura nada, caiga donde caiga después.
rule-bao-front = Un takasa sale de la fila delantera siempre que se pueda. Si esa fila solo tiene semillas en un hoyo del extremo, siémbralo a lo largo de la fila.
rule-bao-endless = { $endless ->
   *[illegal] No se permite una jugada que daría vueltas para siempre.
    [draw] Una jugada que daría vueltas para siempre termina la partida en empate.
}
rules-bao-aim = El objetivo
    .aim = { rule-bao-aim }
    .board = Cada cual tiene dos filas de ocho hoyos, y empieza con diez semillas en el tablero y 22 en reserva. Las semillas capturadas cambian de lado y siguen en juego.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: mientras tienes reserva
    .capture = Para capturar, añade una semilla de la reserva a un hoyo delantero ocupado que tenga enfrente otro ocupado.
    .takasa = Para un takasa, añádela a un hoyo delantero ocupado y siembra ese hoyo en cualquier sentido.
    .singles = { $singles_with_small_house ->
       *[true] Cuando has perdido tu casa, solo puedes elegir una semilla suelta si ningún hoyo delantero tiene más.
        [false] Cuando has perdido tu casa, o tiene menos de seis, solo puedes elegir una semilla suelta si ningún hoyo delantero tiene más.
    }
rules-bao-capture = Capturar
    .take = Toma las semillas del hoyo delantero de enfrente. Siémbralas en tu fila delantera, empezando en un hoyo del extremo, un kichwa.
    .end = Si capturas en los dos hoyos más cercanos a un extremo, debes empezar por ese extremo. En los demás sigues en el sentido que llevabas, o eliges si aún no tenías uno.
    .again = Si la última semilla cae en un hoyo delantero ocupado que tiene enfrente otro ocupado, captura otra vez.
rules-bao-house = La casa
    .house = El hoyo cuadrado es tu casa, la nyumba. La pierdes para siempre cuando se vacía, o con la primera captura de la partida en mtaji.
    .stop = En namua, una casa de seis o más detiene el takasa que termina en ella. Una jugada de captura también puede parar ahí, o sembrar la casa y salir de safari.
    .tax = Una casa así solo inicia un takasa si el resto de tu fila delantera está vacío, y entonces entrega solo dos semillas.
    .mtaji = { $house_stops_mtaji ->
        [true] También detiene un takasa en mtaji.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: cuando se acaba tu reserva
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Si tu takasa amenaza un solo hoyo y tu rival no puede capturar, ese hoyo queda bloqueado: takasia. Durante un turno, tu rival no puede empezar su jugada en él, y su siembra se detiene si termina ahí. Nunca se bloquea una casa, ni su único hoyo delantero ocupado, ni su único hoyo delantero de dos o más.
        [false] No hay takasia: los hoyos nunca se bloquean.
    }
rules-bao-end = El final
    .lose = { $game ->
       *[bao] Pierdes si tu fila delantera está vacía, o si no tienes reserva y solo te quedan semillas sueltas.
        [bao-kujifunza] Pierdes si tu fila delantera está vacía, o si solo te quedan semillas sueltas.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = El objetivo
    .aim = { rule-bao-aim }
    .board = Cada cual tiene dos filas de ocho hoyos, con dos semillas en cada uno. Las semillas capturadas cambian de lado y siguen en juego.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Tu turno
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = El objetivo
    .aim = Deja a tu rival solo con semillas sueltas.
    .board = Cada cual tiene dos filas de ocho hoyos y 32 semillas. Las semillas capturadas cambian de lado y siguen en juego.
    .set-up = Primero reparte tus semillas en tus hoyos como quieras. { $setup ->
       *[open] El segundo jugador lo hace después de ver al primero.
        [hidden] Nadie ve el reparto del otro hasta que ambos terminan.
    }
rules-omweso-move = Tu turno
    .sow = Recoge un hoyo de dos semillas o más. Siémbralas una a una por tus dos filas, al revés que las agujas del reloj.
    .relay = Si la última semilla cae en un hoyo vacío, tu turno termina. Si cae sobre otras y no captura, recógelas todas y sigue sembrando.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Tienes { $move_clock } segundos para empezar tu jugada, o pierdes el turno.
    }
rules-omweso-capture = Capturar
    .capture = Si la última semilla cae en un hoyo ocupado de tu fila delantera, y los dos hoyos de tu rival en esa columna tienen semillas, captura los dos. Siembra esas semillas desde el último hoyo que recogiste.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Tu primera jugada de la partida no puede capturar.
    }
rules-omweso-reverse = Captura hacia atrás
    .reverse = { $reverse_capture ->
       *[true] Siempre que recojas uno de tus cuatro hoyos más a la izquierda, puedes sembrarlo hacia atrás si así capturas de inmediato. Las semillas ganadas así pueden ir hacia atrás otra vez, con la misma condición.
        [false] Siempre siembras hacia delante.
    }
    .forward = { $reverse_after_forward ->
        [true] Lo mismo vale para las semillas ganadas al sembrar hacia delante desde esos hoyos.
       *[false] {""}
    }
rules-omweso-end = Ganar
    .win = Ganas cuando es el turno de tu rival y no tiene ningún hoyo de dos o más.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] También ganas si capturas las dos columnas de los extremos en una jugada: emitwe-ebiri.
        [false] Capturar las dos columnas de los extremos no basta para ganar.
    }
    .akawumbi = { $akawumbi ->
       *[true] Capturar las ocho columnas en una jugada es la mayor victoria: akawumbi.
        [false] Capturar las ocho columnas es una victoria como cualquier otra.
    }
    .akakyala = { $akakyala ->
        [true] También ganas si capturas en dos jugadas antes de que tu rival capture nada: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Una jugada que daría vueltas para siempre termina la partida sin ganador, salvo que ya haya ganado.
        [illegal] No se permite una jugada que daría vueltas para siempre, salvo que ya haya ganado.
    }
rules-omweso-sources = ¿Son seguras estas reglas?
    .sure = La siembra, la captura y la captura hacia atrás coinciden con varios textos. Otros puntos vienen de fuentes débiles, así que juega a tu manera si sabes más.
    .wins = Las condiciones de akawumbi y akakyala no se pudieron comprobar en ningún texto. Falta otra victoria especial, okukoneeza, porque no se conocen sus condiciones.
    .ours = Terminar la jugada antes de que cuente una victoria especial, y cómo detectar una jugada sin fin, son decisiones nuestras. Las opciones de colocación oculta, de primeras jugadas y de ir hacia atrás tras capturar hacia delante vienen de otros programas y de juegos parecidos.

rules-oanquan-aim = El objetivo
    .aim = Captura las dos piedras grandes, los mandarines, y todas las pequeñas que puedas.
    .board = Cada cual tiene una fila de cinco casillas, con cinco piedras en cada una. En cada extremo hay un semicírculo con un mandarín. Esas casillas de mandarín no son de nadie. Lo que capturas va al almacén que está junto a tu fila.
    .worth = Una piedra pequeña vale 1, y un mandarín vale { $mandarin_value }. El número junto a tu nombre es tu total de puntos, igual que el de tu almacén en estos dibujos.
rules-oanquan-move = Tu turno
    .sow = Recoge todas las piedras de una de tus casillas y elige un sentido. Siémbralas una a una por el tablero, en ese sentido. Las casillas de mandarín también reciben una piedra.
    .relay = Cuando se vacíe tu mano, mira la casilla siguiente. Si es una casilla pequeña con piedras, de cualquier lado, recógelas y sigue sembrando.
    .halt = Si es una casilla de mandarín con algo dentro, tu turno termina.
    .written = En la lista de jugadas, CR es la casilla C sembrada en sentido antihorario, hacia la derecha de su dueño. CL es el otro sentido.
rules-oanquan-capture = Capturar
    .capture = Si la casilla siguiente está vacía, sáltala y captura todo lo de la que viene después, sea del lado que sea. Si esa también está vacía, no te llevas nada.
    .chain = Si sigue otra casilla vacía, con algo detrás, captúralo también, y así sucesivamente. Luego tu turno termina.
    .young = { $quan_non ->
        [true] Un mandarín con menos de cinco piedras a su lado es muy joven para capturarlo: quan non. Tu turno termina ahí.
       *[false] Un mandarín se captura igual, con todas las piedras que tiene al lado.
    }
rules-oanquan-refill = Una fila vacía
    .refill = Si tus cinco casillas están vacías cuando llega tu turno, va una piedra de tu almacén a cada una.
    .loan = Si tienes menos de cinco, tu rival te presta el resto. Lo que debes se resta de tus puntos y se suma a los suyos.
rules-oanquan-end = El final
    .end = La partida termina cuando las dos casillas de mandarín están del todo vacías. Cada cual se lleva las piedras que quedan en su fila, y gana quien tenga más puntos.
rules-oanquan-sources = ¿Qué decidimos nosotros?
    .differ = Se juega de varias formas, y seguimos la versión vietnamita habitual. En ella puedes saltar una casilla de mandarín vacía, y las piedras pequeñas de una casilla de mandarín hacen que la partida siga aunque ya no quede ningún mandarín. Hay quien termina ahí el turno, o la partida.
    .chain = Decidimos que debes hacer todas las capturas de una cadena.
    .ours = También decidimos que la partida termina si no hay piedras suficientes para el préstamo, o si la misma posición aparece tres veces. Lo que quede entonces en una casilla de mandarín no cuenta para nadie.
