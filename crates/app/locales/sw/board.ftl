board-label = Ubao
board-again = { $change } na tena
board-reserve = za akiba
board-debt = deni { $count }
