# Drawn on and around the board.

board-label = Board
