window-title = { $title } · Играй в манкалу
title-house-rules = { game }, свои правила
level = Уровень { $level }
    .named = Уровень { $level }, { level-name }
    .about = { level-about }
against-human = Два игрока
    .short = 2 игрока
against-friend = С другом по ссылке
    .short = По ссылке
round = { Round-word } { $round }
round-of = { Round-word } { $round } из { $limit }
sets-short = Сеты { $one }–{ $two }
series-short = Партии { $one }–{ $two }
series = Победы: { who } — { $count }, { rival } — { $rival_count }.

status-first = { $game ->
    [oanquan] { Whose-turn }. Нажми на свою клетку.
   *[other] { Whose-turn }. Нажми на свою лунку.
}
status-turn = { Whose-turn }.
status-house-rules = Нажми «Правила», чтобы узнать, что изменено.
status-again = { Who } ход{ it } ещё раз.
status-paused = { Who } ход{ it } ещё раз. Другая рука держит { pieces-acc } и потом продолжит.
status-swap = { Whose-turn }. Ходи или поменяйся сторонами и возьми первый ход себе.
status-both = Каждый тайно выбирает лунку. Раскладывать будете одновременно.
status-secret = { $person ->
    [you] Выбери лунку. Раскладывать будете одновременно.
   *[other] { Who }, тайно выбери лунку.
}
status-waiting = { $person ->
    [computer] Компьютер думает…
    [character] { $name } думает…
   *[other] { Whose-turn }.
}
status-moving = Нажми на доску, чтобы не ждать.
status-round-over = Этот { round-word } окончен.
status-engine-failed = Компьютер не нашёл хода. Твоя партия цела.
status-set-up = { Who } расставля{ et } семена: нажми на лунку, чтобы взять их, или оставь так.
status-set-up-in-hand = В руке { $count }. Нажимай на лунки и клади по одному.
not-your-turn = Сейчас ход{ it } { who }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Захват обязателен: добавь семя в лунку, напротив которой есть семена.
       *[no] Захвата нет: добавь семя в переднюю лунку и разложи её.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Захват обязателен: закончи на семенах, напротив которых есть семена.
   *[no] Захвата нет, играй такасу.
}
set-up-refused = Нажми на свою лунку с семенами, чтобы взять их.
set-up-pressed = { $label }. В руке { $count }.
set-up-done = Готово
layout-own = Расклад: свой
layout-fours = Расклад: по 4
layout-twos = Расклад: по 2
layout-left-heap = Расклад: куча слева
game-opened = { $title }. { $subtitle }.
round-begins = Начинается { round-word } { $round }.
move-put-back = Ход отменён.
went-to-start = Начало партии.
went-to-turn = { $round ->
    [1] Ход { $turn }, после { whose-move-gen }: { move }.
   *[other] { Round-word } { $round }, ход { $turn }, после { whose-move-gen }: { move }.
}
went-to-secret = { $round ->
    [1] Ход { $turn }, после { whose-move-gen }, выбранного тайно.
   *[other] { Round-word } { $round }, ход { $turn }, после { whose-move-gen }, выбранного тайно.
}

undo = Отменить
redo = Вернуть
swap = Поменяться
rematch = Реванш
next-round = Следующий { round-word }
try-again = Ещё раз
new-game = Новая партия
mute = Выключить звук
unmute = Включить звук
see-board = Убрать результат
close = Закрыть
back = Назад
leave = Назад к игре
dismiss = Скрыть
menu = Меню
toolbar = Эта партия
flip = Повернуть доску
rules = Правила
learn = Учиться
learn-offer = { game } в новинку? Нажми «Учиться».
house-rules = Свои правила
homework-set = Задать на дом
house-rules-count = { $count ->
    [0] Свои правила
   *[other] Свои правила ({ $count })
}
move-clock = { clock-seconds }, чтобы начать ход
log = Что произошло

moves = Ходы
moves-none = Ходов пока нет.
move-number = Ход
move-secret = …
moves-help = Ходы. Стрелки листают партию назад и вперёд.
new-game-change = Другая игра
new-game-opponent = С кем играешь?
new-game-computer = Компьютер
new-game-human = Два игрока
new-game-starter = Кто начинает?
new-game-seating = Как вы сидите?
new-game-start = Играть
seating-beside = Рядом
seating-opposite = Напротив
picker = Выбери игру
picker-search = Любое название: авале, дакон…
    .label = Найти игру по названию или стране
picker-none = Такой игры нет. Попробуй ввести страну, откуда она.
picker-also = Она же: { $names }
settings = Настройки
settings-finish = Доска
finish-traditional = Традиционная
finish-maple = Клён
finish-walnut = Орех
finish-ebony = Чёрное дерево
finish-contrast = Контрастная
settings-pace = Скорость
pace-slow = Медленно
pace-normal = Обычно
pace-fast = Быстро
pace-instant = Сразу
settings-pit-names = Подписывать лунки
pit-names-auto = Когда нужно
pit-names-always = Всегда
pit-names-never = Никогда
settings-previews = Показывать, где кончится ход
settings-face-to-face = Игроки сидят друг напротив друга
settings-shortcuts = Команды одной клавишей
language = Язык
language-note = Переводы сделала языковая модель, и носители языка их пока не проверяли.
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
keys = Клавиатура
key-arrows = Выбрать лунку
    .key = Стрелки
key-play = Пойти из лунки
    .key = Enter
key-cancel = Отказаться от хода или закрыть окно
    .key = Esc
key-read-board = Прочитать всю доску
key-undo = Отменить
key-redo = Вернуть
key-moves = Список ходов
key-keys = Список клавиш
install = Установить на устройство
offline-ready = Можно играть без интернета.
    .by-hand = Можно играть без интернета. Чтобы установить игру, нажми в браузере «Поделиться», затем «На экран „Домой“». Установленная игра будет пустой: перенеси партии через резервную копию.

update-ready = Готова новая версия. Твоя партия сохранится.
update = Обновить
update-later = Позже
cannot-save = Браузер не может сохранить партию: его хранилище закрыто или заполнено. Играй дальше, он будет пробовать снова.
unsaved = Не сохранено
cannot-save-change = Браузер не может сохранить твои настройки и успехи: его хранилище закрыто или заполнено.
loading = Загрузка…
not-loaded = Часть Манкалы не загрузилась. Проверь связь и попробуй ещё раз.
download-failed = Файл не скачался. Попробуй ещё раз, когда будет интернет.
stored-newer = { $key ->
    [game] Твою последнюю партию сохранила более новая версия страницы.
    [settings] Твои настройки сохранила более новая версия страницы.
    [house-rules] Твои правила сохранила более новая версия страницы.
    [progress] Твои успехи в уроках и задачах сохранила более новая версия страницы.
    [ladder] Твои рейтинги сохранила более новая версия страницы.
    [desk] Твой анализ сохранила более новая версия страницы.
   *[other] Твои данные сохранила более новая версия страницы.
} Эта запись останется как есть: здешние изменения не сохранятся поверх неё.
stored-damaged = { $key ->
    [game] Не удалось прочитать твою последнюю партию.
    [settings] Не удалось прочитать твои настройки.
    [house-rules] Не удалось прочитать твои правила.
    [progress] Не удалось прочитать твои успехи в уроках и задачах.
    [ladder] Не удалось прочитать твои рейтинги.
    [desk] Не удалось прочитать твой анализ.
   *[other] Не удалось прочитать твои данные.
} Повреждённая копия отложена.
stored-unreadable = Часть сохранённых данных не читается. Отложить их некуда, поэтому они остались как есть.
link-refused = Эта ссылка не открывается.
link-empty = В ней не указана игра.
link-cut = { $count ->
    [one] У неё обрезан конец: должен быть { $count } ход. Попроси ссылку целиком.
    [few] У неё обрезан конец: должно быть { $count } хода. Попроси ссылку целиком.
   *[other] У неё обрезан конец: должно быть { $count } ходов. Попроси ссылку целиком.
}
link-too-long = Она слишком длинная: ходов в партии может быть не больше { $moves }.
link-bad-value = «{ $name }» не может быть «{ $value }».
link-bad-move = Ход { $number }, «{ $token }», не по правилам.
link-open-legal = Открыть до этого хода
crashed = На странице что-то сломалось. Обнови её, чтобы продолжить партию.
crashed-reload = Обновить
