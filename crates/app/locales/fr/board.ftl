board-label = Plateau
board-again = { $change } et rejoue
board-reserve = en réserve
board-debt = doit { $count }
