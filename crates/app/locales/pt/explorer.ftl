explorer = Aberturas
explorer-source = Partidas a contar
explorer-player = Jogador
explorer-side = Lado do jogador
explorer-either-side = Qualquer lado
explorer-first = Como primeiro jogador
explorer-second = Como segundo jogador
explorer-reading = Lendo as partidas…
explorer-indexing = Buscando as posições…
explorer-empty = Nenhuma destas partidas usa as regras do tabuleiro. Jogue algumas ou importe um arquivo de partidas.
explorer-count = { $count ->
    [0] Nenhuma partida chega a esta posição.
    [one] { $count } partida chega a esta posição.
   *[other] { $count } partidas chegam a esta posição.
}
explorer-other-rules = { $count ->
    [one] { $count } partida com outras regras caseiras não conta.
   *[other] { $count } partidas com outras regras caseiras não contam.
}
explorer-column-move = Jogada
explorer-column-games = Partidas
explorer-results = { $mover ->
    [first] Resultados do 1º jogador
   *[second] Resultados do 2º jogador
}
explorer-column-value = Motor
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: nunca foi jogada.
    [one] { $move }: { $count } partida. Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
   *[other] { $move }: { $count } partidas. Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
}
explorer-proved = O motor prova: { $value }.
explorer-estimated = O motor estima: { $value }.
explorer-games = Partidas com esta posição
