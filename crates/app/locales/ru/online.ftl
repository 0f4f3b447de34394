online-invite-title = Игра с другом онлайн
online-invite = Пригласить
online-invites = { Who } приглашает тебя сыграть
online-seat-taken = В этой партии уже два игрока. Ты можешь смотреть.
online-join = Играть
online-clock = { $increment ->
    [0] По { $minutes }:{ $seconds } каждому
   *[other] По { $minutes }:{ $seconds } каждому, плюс { $increment } с за ход
}
online-starts = Начина{ et } { who }
online-privacy = Ходы идут в зашифрованном виде через открытые серверы. Те видят твой адрес в интернете и когда ты играешь, но не имена и не ходы.
online-send-title = Отправь эту ссылку
online-send-about = Кто войдёт первым, тот и играет с тобой. Остальные могут смотреть.
online-link = Ссылка на эту партию
online-joined = { Who } в игре.
online-too-late = Кто-то вошёл раньше, поэтому ты смотришь.

online-status-uninvited = Нажми «Пригласить», чтобы получить ссылку для друга.
online-status-invited = Нажми «Играть», чтобы начать.
online-status-unjoined = Пока никто не вошёл.
online-status-turn = { Whose-turn }.
online-status-chosen = Твой выбор сделан. Теперь { who }.
online-status-watching = Ты смотришь. { Whose-turn }.
online-status-gone = У { who-gen } вышло время, и, похоже, ответа не будет.
online-status-lost = На устройстве нет ключа к партии. Открой её ссылку или восстанови копию.

online-sending = Твой ход в пути…
online-accepted = Сервер принял твой ход.
online-cut-off = Нет связи с серверами.
online-stuck-unreachable = Твой ход застрял: нет связи с серверами. Можно отправить его ссылкой.
online-stuck-silent = Твой ход застрял: серверы молчат. Можно отправить его ссылкой.
online-stuck-refused = Твой ход застрял: серверы его не берут. Можно отправить его ссылкой.
online-stuck-too-large = Твой ход застрял: партия слишком длинная для серверов. Отправь его ссылкой.
online-stuck-rate-limited = Твой ход застрял: серверы не дают отправлять так часто. Попробуем ещё раз.
online-stuck-wrong-clock = Твой ход застрял: похоже, на устройстве неверная дата или время. Проверь их.
online-by-link = Отправить ссылкой

online-asks-back = { $person ->
    [you] Ты просишь отменить свой ход.
   *[other] { Who } просит отменить ход.
}
online-taken-back = Ход отменён.
online-asks-rematch = { Who } предлага{ et } реванш.
online-declined = { Who } отказыва{ et }ся.
online-claim = Засчитать победу

online-reactions = Сказать
reaction-hello = 👋 Привет!
reaction-nice = 👍 Хороший ход!
reaction-oops = 🙈 Ой!
reaction-thinking = 🤔 Дай подумать…
reaction-thanks = 😊 Спасибо!
reaction-good-game = 🤝 Хорошая игра!

online-title = Онлайн-партия
online-clock-trust = Каждое устройство само считает время своего игрока, так что часы держатся на доверии.
online-relays = Серверы
online-relays-field = Серверы, по одному в строке
online-relays-about = Вам с другом нужен один общий сервер. Оставь поле пустым, чтобы взять обычные.
online-use-relays = Выбрать эти серверы
online-relay-connecting = Соединение…
online-relay-working = Работает
online-relay-unreachable = Нет связи
online-relay-silent = Не отвечает
online-relay-flooding = Шлёт слишком много
online-relay-refused = Не принимает партию
online-relay-too-large = Партия ему велика
online-relay-rate-limited = Просит не спешить
online-relay-wrong-clock = Считает твою дату неверной

online-damaged = Ссылка или сообщение обрезаны либо изменены, поэтому не приняты.
online-newer = Для этой партии нужна более новая версия страницы. Обнови её.
online-illegal = Устройство друга прислало ход не по правилам. Твоя партия не изменилась.
online-rewritten = Устройство друга попыталось изменить прошлый ход. Твоя партия не изменилась.
online-overruled = Твой ход уже сделан на другом устройстве, и партия продолжается с него.
online-nothing-new = В этой ссылке нет ничего нового. Вот партия, как она есть сейчас.
online-own-invitation = Это твоё приглашение. Отправь его другу.
online-bad-relay = «{ $address }» — не адрес сервера. Адрес начинается с wss://
online-relays-count = Серверов для партии нужно от 1 до { $most }.
online-not-saved = Устройство не смогло сохранить ключ партии. Если закроешь страницу, продолжить не получится.
