board-label = Papan
board-again = { $change } dan lagi
board-reserve = cadangan
board-debt = utang { $count }
