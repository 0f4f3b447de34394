explorer = Ouvertures
explorer-source = Parties à compter
explorer-player = Joueur
explorer-side = Camp du joueur
explorer-either-side = Les deux camps
explorer-first = Joue en premier
explorer-second = Joue en second
explorer-reading = Lecture des parties…
explorer-indexing = Recherche des positions…
explorer-empty = Aucune de ces parties ne suit les règles du plateau. Joues-en, ou importe un fichier de parties.
explorer-count = { $count ->
    [0] Aucune partie n’arrive à cette position.
    [one] { $count } partie arrive à cette position.
   *[other] { $count } parties arrivent à cette position.
}
explorer-other-rules = { $count ->
    [one] { $count } partie avec d’autres règles maison n’est pas comptée.
   *[other] { $count } parties avec d’autres règles maison ne sont pas comptées.
}
explorer-column-move = Coup
explorer-column-games = Parties
explorer-results = { $mover ->
    [first] Résultats du 1er joueur
   *[second] Résultats du 2e joueur
}
explorer-column-value = Moteur
explorer-share = { $percent } %
explorer-move = { $count ->
    [0] { $move } : jamais joué.
    [one] { $move } : { $count } partie. Victoires : { $won }, nuls : { $drawn }, défaites : { $lost }.
   *[other] { $move } : { $count } parties. Victoires : { $won }, nuls : { $drawn }, défaites : { $lost }.
}
explorer-proved = Le moteur prouve : { $value }.
explorer-estimated = Le moteur estime : { $value }.
explorer-games = Parties avec cette position
