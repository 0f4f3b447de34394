analysis = Анализ
study-place = { $round ->
    [1] ход { $turn } из { $total }
   *[other] { round-word } { $round }, ход { $turn } из { $total }
}
study-side-line = { $round ->
    [1] Вариант с хода { $turn }
   *[other] Вариант: { round-word } { $round }, с хода { $turn }
}
study-back = Назад
study-forward = Вперёд
study-main-line = Гл. линия
study-play-on = Доиграть
study-edit = Изменить
study-thinking = Думаем…
study-best = Лучше всего: { $moves }.
study-best-so-far = Ещё думаем. Пока лучше всего: { $moves }.
study-taps = Все нажатия
study-copy-turn = Копировать
study-details = Подробнее
study-engine = Движок
study-depth = Глубина { $depth }
study-final = Окончательно: все ходы доказаны.
study-not-final = Не окончательно
study-think-longer = Думать дольше
study-show-taps = Нумеровать нажатия лучшего хода
study-show-values = Показывать оценку каждой лунки
study-engine-failed = Компьютер не справился с анализом. Твоя партия цела.
brief-win = Победа
brief-draw = Ничья
brief-loss = Проигрыш
value-proved = { $value }, доказано
value-estimated = { $value }, примерно
value-best = лучший ход
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Доказано
estimated = Примерно
outlook-wins-by = При лучшей игре { who } побежда{ et } с перевесом в { pieces-acc }.
outlook-wins = При лучшей игре { who } побежда{ et }.
outlook-draw = При лучшей игре будет ничья.
outlook-ahead-by = Похоже, { who } впереди примерно на { pieces-acc }.
outlook-ahead = Похоже, { who } впереди.
outlook-level = Похоже, игра равная.

study-comment = Комментарий
study-comment-on = Комментарий к ходу { $move }
study-comment-start = Комментарий к началу
study-comment-limit = Знаков — до { $count }. Он сохранится вместе с партией.
study-mark = Пометка
glyph-none = Без пометки
glyph-brilliant = Блестящий ход
glyph-good = Хороший ход
glyph-interesting = Интересный ход
glyph-dubious = Сомнительный ход
glyph-mistake = Ошибка
glyph-blunder = Грубая ошибка
study-variation = Другие ходы здесь: { $moves }.
study-variation-level = Вариант, уровень { $level }:
study-tree-help = Ходы. Стрелки влево и вправо листают их, а вверх и вниз выбирают вариант.
study-promote = Поднять
study-promoted = Теперь этот вариант идёт раньше других.
study-make-main = Сделать главной линией
study-copied = Теперь это главная линия копии в «Моих партиях». Сыгранная партия не изменилась.
study-delete = Удалить
study-deleted = Вариант удалён начиная с этого хода.
study-keep = Сохранить
study-kept = Теперь эта доска в «Моих партиях».
study-full = В этой партии больше нет места для комментариев и вариантов.
study-info = О партии
study-player = { $side ->
   *[south] Первый игрок
    [north] Второй игрок
}
study-event = Турнир
study-date = Дата

review-no-moves = Ходов для разбора пока нет.
review-progress = Разбираем партию… { $percent }%
review-done = { $count ->
    [0] Разбор не нашёл явных ошибок.
    [one] Разбор готов: { $count } важный ход.
    [few] Разбор готов: { $count } важных хода.
   *[other] Разбор готов: { $count } важных ходов.
}
review-done-basic = Разбор не нашёл ошибок, которые легко заметить.
review-accuracy = Точность
review-percent = { $percent }%
review-accuracy-of = { $person ->
    [you] Твоя точность
   *[other] Точность { who-gen }
}: { $percent }%.
review-basic = Только ошибки, которые легко заметить
review-puzzles = { $count ->
    [one] { $count } ошибка вернётся как задача в разделе «Учиться».
    [few] { $count } ошибки вернутся как задачи в разделе «Учиться».
   *[other] { $count } ошибок вернутся как задачи в разделе «Учиться».
}
review-done-losing = { $round ->
    [1] К поражению привёл { whose-move } (ход { $turn }).
   *[other] К поражению привёл { whose-move } ({ round-word } { $round }, ход { $turn }).
}
review-done-costliest = { $round ->
    [1] Дороже всего обошёлся { whose-move } (ход { $turn }).
   *[other] Дороже всего обошёлся { whose-move } ({ round-word } { $round }, ход { $turn }).
}
review-note-losing = Этот ход проиграл партию.
review-losing = Роковой ход
review-decisive = Изменили исход
review-costly = Главные потери
review-key-move = { $round ->
    [1] Ход { $turn }, { who }: { move }
   *[other] { Round-word } { $round }, ход { $turn }, { who }: { move }
}
review-finds = Находки
review-only-good = единственный хороший ход
review-praise = Отлично! { Whose-move } — единственный хороший.
review-ask = Найди ход получше.
review-found-best = Отлично! Лучший ход — { move }.
review-found-good = Отлично! Ход { move } не хуже лучшего.
review-tried-same = Ход { move } и был в партии.
review-tried-better = Ход { move } лучше, но не самый лучший.
review-tried-worse = Ход { move } не лучше.
review-try-again = Попробуй другой ход.
review-watch-played = Смотри, к чему ведёт ход { move }.
review-show = Покажи
review-why = Почему?
review-summary = Итоги
review-better = Лучше: { $moves }.
review-retry = Ещё раз
review-first = Первая ошибка
review-next = След. ошибка
badge-next = Дальше
badge-better = Лучше
badge-played = Было
graph = Перевес, ход за ходом
graph-value = { $round ->
    [1] Ход { $turn } из { $total }.
   *[other] { Round-word } { $round }, ход { $turn } из { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose-move } теряет { pieces-acc }.
       *[no] { Whose-move } теряет примерно { pieces-acc }.
    }
    .caption = { $proved ->
        [yes] теряет { pieces-acc }
       *[no] теряет примерно { pieces-acc }
    }
harm-plain = { Whose-move } сразу теряет { pieces-acc }.
    .caption = сразу теряет { pieces-acc }
harm-ground = { Whose-move }, похоже, ухудшает позицию.
    .caption = похоже, ухудшает позицию
harm-forced-loss = { Whose-move } неизбежно проигрывает.
    .caption = неизбежно проигрывает
harm-missed-win = { Whose-move } упускает верную победу.
    .caption = упускает верную победу
harm-win-to-loss = { $proved ->
        [yes] { Whose-move } превращает победу в поражение.
       *[no] { Whose-move }, похоже, отдаёт перевес другой стороне.
    }
    .caption = { $proved ->
        [yes] поражение вместо победы
       *[no] похоже, отдаёт перевес
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose-move } превращает победу в ничью.
       *[no] { Whose-move }, похоже, упускает перевес.
    }
    .caption = { $proved ->
        [yes] ничья вместо победы
       *[no] похоже, упускает перевес
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose-move } превращает ничью в поражение.
       *[no] { Whose-move }, похоже, проигрывает равную партию.
    }
    .caption = { $proved ->
        [yes] поражение вместо ничьей
       *[no] похоже, проигрывает равную партию
    }
