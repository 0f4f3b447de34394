board-label = Sungkahan
board-again = { $change } at isa pa
board-reserve = reserba
board-debt = utang { $count }
