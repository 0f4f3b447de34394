board-label = Такта
board-again = { $change }, дагы жүрүш
board-reserve = кордо
board-debt = карызы { $count }
