board-label = Tablero
board-again = { $change } y otra vez
board-reserve = en reserva
board-debt = debe { $count }
