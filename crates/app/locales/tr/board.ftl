board-label = Tahta
board-again = { $change } ve tekrar
board-reserve = stokta
board-debt = borç { $count }
