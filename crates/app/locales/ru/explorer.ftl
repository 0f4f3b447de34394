explorer = Дебюты
explorer-source = Какие партии считать
explorer-player = Игрок
explorer-side = Сторона игрока
explorer-either-side = Любая сторона
explorer-first = За первого игрока
explorer-second = За второго игрока
explorer-reading = Читаем партии…
explorer-indexing = Собираем их позиции…
explorer-empty = Среди этих партий нет ни одной по тем же правилам, что на доске. Сыграй несколько или импортируй файл с партиями.
explorer-count = { $count ->
    [0] Этой позиции нет ни в одной партии.
    [one] Эта позиция есть в { $count } партии.
   *[other] Эта позиция есть в { $count } партиях.
}
explorer-other-rules = Не учтено партий с другими правилами: { $count }.
explorer-column-move = Ход
explorer-column-games = Партии
explorer-results = { $mover ->
    [first] Итоги первого игрока
   *[second] Итоги второго игрока
}
explorer-column-value = Движок
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: так не ходили.
    [one] { $move }: { $count } партия. Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
    [few] { $move }: { $count } партии. Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
   *[other] { $move }: { $count } партий. Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
}
explorer-proved = Движок доказал: { $value }.
explorer-estimated = Оценка движка: { $value }.
explorer-games = Партии с этой позицией
