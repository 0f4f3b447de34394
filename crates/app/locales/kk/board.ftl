board-label = Тақта
board-again = { $change }, тағы жүріс
board-reserve = қорда
board-debt = қарызы { $count }
