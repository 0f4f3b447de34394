explorer = Chunguza
explorer-source = Michezo ya kuhesabu
explorer-player = Mchezaji
explorer-side = Upande wa mchezaji
explorer-either-side = Upande wowote
explorer-first = Akiwa wa kwanza
explorer-second = Akiwa wa pili
explorer-reading = Inasoma michezo…
explorer-indexing = Inatafuta hali zake…
explorer-empty = Hakuna mchezo hapa unaofuata sheria za ubao huu. Cheza michache, au leta faili ya michezo.
explorer-count = { $count ->
    [0] Hakuna mchezo unaofikia hali hii.
    [one] Mchezo { $count } unafikia hali hii.
   *[other] Michezo { $count } inafikia hali hii.
}
explorer-other-rules = { $count ->
    [one] Mchezo { $count } wenye sheria maalum tofauti haujahesabiwa.
   *[other] Michezo { $count } yenye sheria maalum tofauti haijahesabiwa.
}
explorer-column-move = Hatua
explorer-column-games = Michezo
explorer-results = { $mover ->
    [first] Matokeo ya wa kwanza
   *[second] Matokeo ya wa pili
}
explorer-column-value = Injini
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: haijawahi kuchezwa.
   *[other] { $move }: { games-counted }. Kushinda { $won }, sare { $drawn }, kushindwa { $lost }.
}
explorer-proved = Injini inathibitisha { $value }.
explorer-estimated = Injini inakadiria { $value }.
explorer-games = Michezo yenye hali hii
