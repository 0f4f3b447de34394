board-label = Tabuleiro
board-again = { $change } e de novo
board-reserve = na reserva
board-debt = deve { $count }
