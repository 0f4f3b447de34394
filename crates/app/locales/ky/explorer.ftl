explorer = Дебюттар
explorer-source = Саналчу оюндар
explorer-player = Оюнчу
explorer-side = Оюнчунун тарабы
explorer-either-side = Эки тарап тең
explorer-first = Биринчи оюнчу болуп
explorer-second = Экинчи оюнчу болуп
explorer-reading = Оюндар окулууда…
explorer-indexing = Абалдар изделүүдө…
explorer-empty = Бул оюндардын бири да тактадагы эреже менен ойнолгон эмес. Өзүң ойно же оюндардын файлын кош.
explorer-count = { $count ->
    [0] Бул абал эч бир оюнда болгон эмес.
   *[other] Бул абал { $count } оюнда болгон.
}
explorer-other-rules = Башка өзгөчө эрежелүү { $count } оюн саналган жок.
explorer-column-move = Жүрүш
explorer-column-games = Оюндар
explorer-results = { $mover ->
    [first] 1-оюнчунун жыйынтыгы
   *[second] 2-оюнчунун жыйынтыгы
}
explorer-column-value = Баа
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: эч жүрүлгөн эмес.
   *[other] { $move }: { $count } оюн. { $won } жеңиш, { $drawn } тең чыгуу, { $lost } жеңилүү.
}
explorer-proved = Компьютердин далилдегени: { $value }.
explorer-estimated = Компьютердин болжолу: { $value }.
explorer-games = Ушул абал болгон оюндар
