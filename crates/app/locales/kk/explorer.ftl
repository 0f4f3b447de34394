explorer = Шолу
explorer-source = Саналатын ойындар
explorer-player = Ойыншы
explorer-side = Ойыншының жағы
explorer-either-side = Екі жақ та
explorer-first = Бастаушы болып
explorer-second = Қостаушы болып
explorer-reading = Ойындар оқылып жатыр…
explorer-indexing = Позициялары ізделіп жатыр…
explorer-empty = Бұл ойындардың ешқайсысы тақтадағы ережемен ойналмаған. Бірнешеуін ойна не ойындар файлын импортта.
explorer-count = { $count ->
    [0] Бұл позиция ешбір ойында кездеспейді.
   *[other] Бұл позиция { $count } ойында кездеседі.
}
explorer-other-rules = Үй ережелері басқа { $count } ойын саналмады.
explorer-column-move = Жүріс
explorer-column-games = Ойын
explorer-results = { $mover ->
    [first] Бастаушы нәтижесі
   *[second] Қостаушы нәтижесі
}
explorer-column-value = Баға
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: ешқашан жүрілмеген.
   *[other] { $move }: { $count } ойын. Жеңіс { $won }, тең { $drawn }, жеңіліс { $lost }.
}
explorer-proved = Компьютер дәлелдеген баға: { $value }.
explorer-estimated = Компьютердің болжамы: { $value }.
explorer-games = Осы позиция кездескен ойындар
