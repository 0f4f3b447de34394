# Drawn on and around the board.

board-label = Board
# On a store, when the move being considered earns another. $change is like "+1".
board-again = { $change } and again
# After the number on a name plate, where that is no score.
board-reserve = in reserve
# After the score on a name plate, which has the debt taken off already.
board-debt = owes { $count }
