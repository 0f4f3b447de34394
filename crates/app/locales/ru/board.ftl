board-label = Доска
board-again = { $change } и ещё ход
board-reserve = в запасе
board-debt = долг { $count }
