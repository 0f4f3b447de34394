# Drawn on and around the board.

board-label = Board
# On a store, when the move being considered earns another. $change is like "+1".
board-again = { $change } and again
