reason-only-move = Это единственный ход.
reason-secret = Оба раскладывают одновременно, а эта лунка обещает больше всех.
reason-swap = Первый ход был хорош, возьми его себе.
reason-gains = { $kind ->
    [win] Этот ход побеждает.
    [tuzdyk] Этот ход делает лунку { $pit } туздыком.
    [capture] Этот ход забирает { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] Этот ход приносит в амбар { pieces-acc }.
}
reason-again = { $person ->
    [you] Ход { $pit } кончается в твоём амбаре, и ты ходишь ещё раз.
   *[other] Ход { $pit } кончается в амбаре { who-gen }, и { who } ходит ещё раз.
}
reason-again-and = { $kind ->
    [win] { Who } мож{ et } пойти ещё раз и победить.
    [tuzdyk] { Who } мож{ et } пойти ещё раз и сделать лунку { $pit } туздыком.
    [capture] { Who } мож{ et } пойти ещё раз и забрать { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] { Who } мож{ et } пойти ещё раз и положить в амбар { pieces-acc }.
}
reason-otherwise = { $kind ->
    [win] Иначе { who } мож{ et } победить.
    [tuzdyk] Иначе { who } мож{ et } сделать лунку { $pit } туздыком.
    [capture] Иначе { who } мож{ et } забрать { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] Иначе { who } мож{ et } положить в амбар { pieces-acc }.
}
reason-unlike = { $kind ->
    [win] А если пойти { $moves }, { who } смож{ et } победить.
    [tuzdyk] А если пойти { $moves }, { who } смож{ et } сделать лунку { $pit } туздыком.
    [capture] А если пойти { $moves }, { who } смож{ et } забрать { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] А если пойти { $moves }, { who } смож{ et } положить в амбар { pieces-acc }.
}
reason-prepares = { $kind ->
    [win] Этот ход готовит победу следующим ходом.
    [tuzdyk] Тогда следующим ходом можно сделать лунку { $pit } туздыком.
    [capture] Тогда следующим ходом можно забрать { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] Тогда следующим ходом можно положить в амбар { pieces-acc }.
}
reason-quiet = { $prize ->
   *[capture] Этот ход ничего не забирает, но даёт { who-dat } лучшую позицию.
    [store] Сейчас этот ход приносит мало, но даёт { who-dat } лучшую позицию.
}
punishment = { $kind ->
    [win] Тогда { who } мож{ et } победить.
    [tuzdyk] Тогда { who } мож{ et } сделать лунку { $pit } туздыком.
    [capture] Тогда { who } мож{ et } забрать { pieces-and-mandarins-acc } из { captured-pits }.
   *[store] Тогда { who } мож{ et } положить в амбар { pieces-acc }.
}

hint = Подсказка
key-hint = Попросить подсказку
hint-waiting = Ищем хороший ход…
hint-play = Ходи { $moves }.
hint-over = Ходов нет.
hint-set-up = Попробуй такой расклад.
hint-failed = Компьютер не нашёл подсказки. Попробуй ещё раз.
and-more = и далее
badge-tap = Жми
tap-numbers = нажатие { $steps }

analyse = Анализ
key-analyse = Анализ этой позиции
key-step = Листать разбор
    .key = ← →
review = Разбор
key-review = Разобрать партию

editor = Расставить позицию
editor-title = Позиция · { $found } из { $count }
editor-game = Что это за игра?
editor-game-choice = Игра
editor-game-rules = Правила
editor-game-done = Расставить
editor-total = Всего { pieces-word-gen }: { $found } из { $count }.
editor-begin = Нажми на лунку, чтобы ввести число, или на заголовок, чтобы сменить игру.
editor-ready = Сумма сходится. Проверь, чей ход, и нажми «Совет».
editor-unusual-total = Выходит { $count }, а обычно в игре { $usual }. Нет ли ошибки в счёте?
editor-over = Партия была бы окончена.
editor-refused = Совета пока нет.
editor-selected = { $label }. Сколько?
editor-too-many = Число должно быть не больше { $limit }.
editor-keypad = Число в выбранной лунке
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Дальше
editor-done = Готово
editor-tuzdyk = Туздык
editor-closed = Закрыта
editor-owner = Хозяин
editor-house = Дом
editor-blocked = Такасия
editor-mandarin = Мандарин
editor-captured = Мандарин из { $pit } лежит в амбаре у { who-gen }. Сколько камней в { $pit }?
editor-debt = Долг
editor-owed = Какой у { who-gen } долг в камнях?
editor-your-turn = Твой ход
editor-their-turn = Чужой ход
editor-both-turn = Оба
editor-clear = Очистить
editor-reset = Начало
editor-advise = Совет
editor-typing = Или набери числа, ставя пробел после каждого. Backspace стирает цифру. Если доска стоит вертикально, иди вниз по своему столбцу, а потом вверх по другому.
