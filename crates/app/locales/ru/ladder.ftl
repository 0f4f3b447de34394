character-chick = Цыплёнок
    .about = Клюёт самые маленькие кучки.
character-rabbit = Кролик
    .about = Любит долгие забеги по доске.
character-hamster = Хомяк
    .about = Набивает одну лунку до отказа.
character-cat = Кот
    .about = Бросается на любую добычу.
character-tortoise = Черепаха
    .about = Почти ничего не даёт забрать.
character-penguin = Пингвин
    .about = Идёт к цели мелкими шажками.
character-monkey = Обезьяна
    .about = Скачет далеко по доске.
character-bear = Медведь
    .about = Копит одну большую кучу.
character-fox = Лиса
    .about = Нападает при любом случае.
character-elephant = Слон
    .about = Никогда не забывает о защите лунок.
character-lion = Лев
    .about = Охотится за самой крупной добычей.
character-owl = Сова
    .about = Смотрит далеко вперёд, привычек нет.
character-dragon = Дракон
    .about = Играет в полную силу и не поддаётся.

ladder = Выбери соперника
ladder-place = { $name }, { $place } из { $total }
ladder-rated = { $name }, рейтинг { $rating }
ladder-beaten = Есть победа
ladder-even = Силы равны
ladder-claim = Засчитать партии без имени { who-dat }

rating-of = { $person ->
    [you] Твой рейтинг
   *[other] Рейтинг { who-gen }
}
rating-graph = { $count ->
    [one] Он изменился с { $from } до { $to } за { $count } партию.
    [few] Он изменился с { $from } до { $to } за { $count } партии.
   *[other] Он изменился с { $from } до { $to } за { $count } партий.
}
rating-about = Считаются только партии с этими соперниками, без подсказок и отмены ходов. Шкала у нас своя, с другими рейтингами её не сравнить.
rating-changed = Рейтинг { $rating } ({ $change })
rating-helped = Партия с помощью не идёт в рейтинг.

play-next = Дальше: { $name }
best-move-waiting = Ищем лучший ход…
best-move = { $person ->
    [you] Твой лучший ход
   *[other] Лучший ход { who-gen }
}: { move }, { $round ->
    [1] на ходу { $turn }
   *[other] { round-word } { $round }, на ходу { $turn }
}
result-share = Поделиться
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Сыграть ещё, считая остатки

welcome-games = Ещё игры
welcome-friends = Друзья
welcome-turn = Твой ход онлайн
welcome-puzzle = Задача дня
welcome-mistakes = { $count ->
    [one] Исправь { $count } ошибку
    [few] Исправь { $count } ошибки
   *[other] Исправь { $count } ошибок
}
welcome-lesson = { $kind ->
    [strategy] Стратегия { $number }
   *[rules] Урок { $number }
}
