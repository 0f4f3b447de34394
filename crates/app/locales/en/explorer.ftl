# The opening explorer: what was played from a position in other games.

# Its tab on the analysis board. Keep it short.
explorer = Explorer
explorer-source = Games to count
explorer-player = Player
explorer-side = The player’s side
explorer-either-side = Either side
explorer-first = As first player
explorer-second = As second player

explorer-reading = Reading the games…
explorer-indexing = Finding their positions…
explorer-empty = None of these games is played by the rules on the board. Play some, or import a file of games.
explorer-count = { $count ->
    [0] No game reaches this position.
    [one] { $count } game reaches this position.
   *[other] { $count } games reach this position.
}
explorer-other-rules = { $count ->
    [one] { $count } game with other house rules is not counted.
   *[other] { $count } games with other house rules are not counted.
}

# The heads of the columns. The third is over bars that show wins, draws and losses in that order.
explorer-column-move = Move
explorer-column-games = Games
explorer-results = { $mover ->
    [first] First player’s results
   *[second] Second player’s results
}
explorer-column-value = Engine
explorer-share = { $percent }%

# A row in words. The results are those of whoever plays the move.
explorer-move = { $count ->
    [0] { $move }: never played.
    [one] { $move }: { $count } game. Won { $won }, drawn { $drawn }, lost { $lost }.
   *[other] { $move }: { $count } games. Won { $won }, drawn { $drawn }, lost { $lost }.
}
explorer-proved = The engine proves { $value }.
explorer-estimated = The engine estimates { $value }.

explorer-games = Games with this position
