names = Имена
name-field = { $person ->
    [you] Твоё имя
   *[other] Имя { who-gen }
}
name-optional = необязательно
names-about = Имена хранятся на этом устройстве и попадают в ссылки и файлы, которыми ты делишься.
names-done = Готово

clock = Время каждого игрока
clock-none = Без часов
clock-preset = { $minutes } мин
clock-own = Другое
clock-minutes = Минуты
clock-increment = Добавка за ход, секунд
clock-about = { $increment ->
    [0] У кого кончится время, тот проиграл.
    [one] Каждый ход добавляет { $increment } секунду. У кого кончится время, тот проиграл.
    [few] Каждый ход добавляет { $increment } секунды. У кого кончится время, тот проиграл.
   *[other] Каждый ход добавляет { $increment } секунд. У кого кончится время, тот проиграл.
}
clock-limits = Введи целые числа: минуты от 1 до { $minutes }, секунды до { $seconds }.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] На часах у { who-gen }: { clock-seconds }.
    [one] На часах у { who-gen }: { $minutes } минута { clock-seconds }.
    [few] На часах у { who-gen }: { $minutes } минуты { clock-seconds }.
   *[other] На часах у { who-gen }: { $minutes } минут { clock-seconds }.
}
clock-low = У { who-gen } мало времени: { clock-seconds }.
status-lost-turn = Время вышло: { who } теря{ et } ход.

serious = Всерьёз: без подсказок и отмены
    .short = Всерьёз
serious-no-help = Когда играют всерьёз, до конца партии нет подсказок, отмены и анализа.

status-looking-back = Это одна из прошлых позиций.
    .open = Эта партия окончена. Ход отсюда начнёт новую.
go-to-latest = Последний ход
finished-game-stays = Дальше идёт новая партия. Оконченная останется в «Моих партиях».

resign = Сдаться
resign-question = Сдаться в этой партии?
resign-warning = Тогда выигра{ et } { who }.
resign-who = Кто сдаётся, тот проигрывает.
resigns = { Who } сда{ yot }ся
keep-playing = Играть дальше
offer-draw = Предложить ничью
    .made = { Who } предлага{ et } ничью.
offer-count = Закончить и посчитать
    .made = { Who } предлага{ et } закончить и посчитать.
offer-accept = Принять
offer-decline = Отказаться
offer-declined = { $person ->
    [you] Ты играешь дальше.
   *[other] { Who } отказывается и играет дальше.
}
status-decided = { $person ->
    [you] Тебя
   *[other] Теперь { who-gen }
} уже не догнать.
end-early = Закончить партию

concluded-resignation = { Who } сда{ yot }ся.
concluded-time = У { who-gen } кончилось время.
concluded-agreement = { $result ->
    [draw] Игроки согласились на ничью.
   *[win] Партию закончили досрочно: исход уже ясен.
}
concluded-count = Игроки решили закончить и посчитать: каждый забирает свой ряд.
concluded-move_limit = Партия дошла до предельного числа ходов: { $limit }.
concluded-unstated = Здесь игра остановилась, а в записи стоит такой результат.

discard-question = Уйти с этой доски?
discard-warning = Расставленная тобой позиция пропадёт.
discard-stay = Остаться
discard-leave = Уйти
editor-displaced = Расставленная тобой позиция закрыта.
editor-reopen = Вернуть её

new-game-online = Друг онлайн
    .about = Отправь одну ссылку и играй сразу или по ходу в день. Регистрация не нужна.
against-online = Онлайн
online-loading = Готовим игру онлайн…
online-left-out = В этой копии нельзя играть онлайн.
online-no-help = В онлайн-партии нет подсказок и анализа, пока она не кончится.
window-title-your-turn = Твой ход · { $title }
