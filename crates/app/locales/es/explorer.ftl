explorer = Aperturas
explorer-source = Partidas que cuentan
explorer-player = Jugador
explorer-side = Lado del jugador
explorer-either-side = Cualquier lado
explorer-first = Como primer jugador
explorer-second = Como segundo jugador
explorer-reading = Leyendo las partidas…
explorer-indexing = Buscando sus posiciones…
explorer-empty = Ninguna de estas partidas usa las reglas del tablero. Juega alguna o importa un archivo de partidas.
explorer-count = { $count ->
    [0] Ninguna partida llega a esta posición.
    [one] { $count } partida llega a esta posición.
   *[other] { $count } partidas llegan a esta posición.
}
explorer-other-rules = { $count ->
    [one] No se cuenta { $count } partida con otras reglas caseras.
   *[other] No se cuentan { $count } partidas con otras reglas caseras.
}
explorer-column-move = Jugada
explorer-column-games = Partidas
explorer-results = { $mover ->
    [first] Resultados del primero
   *[second] Resultados del segundo
}
explorer-column-value = Motor
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: nunca se jugó.
    [one] { $move }: { $count } partida. Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }.
   *[other] { $move }: { $count } partidas. Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }.
}
explorer-proved = El motor demuestra: { $value }.
explorer-estimated = El motor estima: { $value }.
explorer-games = Partidas con esta posición
