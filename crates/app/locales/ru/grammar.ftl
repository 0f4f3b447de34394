# Russian. The reader is "ты". Players act in the present tense, which shows no gender.
# pit лунка, store амбар (казан in toguz and bestemshe), row ряд, stone камень, seed семя,
# shell ракушка, ball кумалак, sow раскладывать (noun посев), relay эстафета,
# capture забирать (noun захват), turn and move ход, a game played партия, a kind of game игра,
# round раунд, set сет, draw ничья, the other player соперник, hint подсказка, undo Отменить,
# review разбор, analysis анализ, puzzle задача, lesson урок, link ссылка,
# house rules свои правила, My games Мои партии, backup резервная копия, reserve запас,
# tuzdyk туздык, Bao's house дом, mandarin мандарин, square клетка, column столбец.
# free move дополнительный ход, side line вариант, collection сборник, rating рейтинг,
# online relay сервер, engine движок, kroo кру, homework домашнее задание.
# A name is never declined: it follows a form of игрок.

## Verb endings that agree with $person: забира{ et }, ход{ it }, бер{ yot }.

et = { $person ->
    [you] ешь
   *[other] ет
}
it = { $person ->
    [you] ишь
   *[other] ит
}
yot = { $person ->
    [you] ёшь
   *[other] ёт
}

## Players

who = { $person ->
    [you] ты
    [computer] компьютер
    [friend] друг
    [opponent] соперник
    [first] игрок 1
    [second] игрок 2
    [south] Юг
    [north] Север
   *[named] { $name }
}
Who = { $person ->
    [you] Ты
    [computer] Компьютер
    [friend] Друг
    [opponent] Соперник
    [first] Игрок 1
    [second] Игрок 2
    [south] Юг
    [north] Север
   *[named] { $name }
}
rival = { $rival ->
    [you] ты
    [computer] компьютер
    [friend] друг
    [opponent] соперник
    [first] игрок 1
    [second] игрок 2
    [south] Юг
    [north] Север
   *[named] { $rival_name }
}
# Genitive: у { who-gen }. After a noun, "you" needs a form of твой instead.
who-gen = { $person ->
    [you] тебя
    [computer] компьютера
    [friend] друга
    [opponent] соперника
    [first] игрока 1
    [second] игрока 2
    [south] Юга
    [north] Севера
   *[named] игрока { $name }
}
rival-gen = { $rival ->
    [you] тебя
    [computer] компьютера
    [friend] друга
    [opponent] соперника
    [first] игрока 1
    [second] игрока 2
    [south] Юга
    [north] Севера
   *[named] игрока { $rival_name }
}
who-dat = { $person ->
    [you] тебе
    [computer] компьютеру
    [friend] другу
    [opponent] сопернику
    [first] игроку 1
    [second] игроку 2
    [south] Югу
    [north] Северу
   *[named] игроку { $name }
}
rival-dat = { $rival ->
    [you] тебе
    [computer] компьютеру
    [friend] другу
    [opponent] сопернику
    [first] игроку 1
    [second] игроку 2
    [south] Югу
    [north] Северу
   *[named] игроку { $rival_name }
}

## What a player has

Whose-turn = { $person ->
    [you] Твой ход
   *[other] Ходит { who }
}
whose-move-gen = { $person ->
    [you] твоего хода
   *[other] хода { who-gen }
}
# With the move's notation.
Whose-move = { $person ->
    [you] Твой ход { move }
   *[other] Ход { move } { who-gen }
}
whose-move = { $person ->
    [you] твой ход { move }
   *[other] ход { move } { who-gen }
}
Whose-pit = { $person ->
    [you] Твоя лунка { $pit }
   *[other] Лунка { $pit } { who-gen }
}
whose-tuzdyk = { $person ->
    [you] твой туздык
   *[other] туздык { who-gen }
}
Whose-store = { $person ->
    [you] Твой { $game ->
        [toguz] казан
        [bestemshe] казан
       *[other] амбар
    }
   *[other] { $game ->
        [toguz] Казан
        [bestemshe] Казан
       *[other] Амбар
    } { who-gen }
}
Whose-reserve = { $person ->
    [you] Твой запас
   *[other] Запас { who-gen }
}

## Games

game = { $game ->
    [mancala] { game-mancala }
    [kalah] { game-kalah }
    [oware] { game-oware }
    [wari] { game-wari }
    [sungka] { game-sungka }
    [congkak] { game-congkak }
    [toguz] { game-toguz }
    [namnam] { game-namnam }
    [bao] { game-bao }
    [bao-kujifunza] { game-bao-kujifunza }
    [omweso] { game-omweso }
    [oanquan] { game-oanquan }
    [mangala] { game-mangala }
    [bestemshe] { game-bestemshe }
    [pallanguzhi] { game-pallanguzhi }
    [avalanche] { game-avalanche }
   *[other] { $game }
}

# $count pieces, in the nominative and the accusative.
pieces = { $game ->
    [sungka] { shells }
    [congkak] { shells }
   *[other] { pieces-acc }
}
pieces-acc = { $game ->
    [mancala] { stones }
    [kalah] { stones }
    [oanquan] { stones }
    [mangala] { stones }
    [avalanche] { stones }
    [sungka] { shells-acc }
    [congkak] { shells-acc }
    [toguz] { balls }
    [bestemshe] { balls }
   *[other] { seeds }
}
stones = { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[other] { $count } камней
}
seeds = { $count ->
    [one] { $count } семя
    [few] { $count } семени
   *[other] { $count } семян
}
shells = { $count ->
    [one] { $count } ракушка
    [few] { $count } ракушки
   *[other] { $count } ракушек
}
shells-acc = { $count ->
    [one] { $count } ракушку
   *[other] { shells }
}
balls = { $count ->
    [one] { $count } кумалак
    [few] { $count } кумалака
   *[other] { $count } кумалаков
}

pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } и { pieces }
    }
}
pieces-and-mandarins-acc = { $mandarins ->
    [0] { pieces-acc }
   *[other] { $count ->
        [0] { mandarins-acc }
       *[other] { mandarins-acc } и { pieces-acc }
    }
}
mandarins = { $mandarins ->
    [1] мандарин
   *[other] оба мандарина
}
mandarins-acc = { $mandarins ->
    [1] мандарина
   *[other] обоих мандаринов
}

# The same without a number.
My-piece = { $game ->
    [sungka] Моя ракушка
    [congkak] Моя ракушка
   *[other] Мой камень
}
pieces-word = { $game ->
    [mancala] камни
    [kalah] камни
    [oanquan] камни
    [mangala] камни
    [avalanche] камни
    [sungka] ракушки
    [congkak] ракушки
    [toguz] кумалаки
    [bestemshe] кумалаки
   *[other] семена
}
pieces-word-gen = { $game ->
    [mancala] камней
    [kalah] камней
    [oanquan] камней
    [mangala] камней
    [avalanche] камней
    [sungka] ракушек
    [congkak] ракушек
    [toguz] кумалаков
    [bestemshe] кумалаков
   *[other] семян
}

## Time

clock-seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
}

## Matches

round-word = { $game ->
    [mangala] сет
   *[other] раунд
}
Round-word = { $game ->
    [mangala] Сет
   *[other] Раунд
}

## Places

# Where a sowing ends, with its preposition.
landing = { $end ->
   *[pit] в { $end_pit }
    [store] { $person ->
        [you] в твоём амбаре
       *[other] в амбаре { who-gen }
    }
    [other-store] в чужом амбаре
}
# After "из".
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] лунки { $pits }
        [bestemshe] лунки { $pits }
       *[other] { $pits }
    }
    [no] { $pit_count ->
        [one] { $pit_count } лунки
       *[other] { $pit_count } лунок
    }
}
# "…only 3 pits of 7"
open-pits = { $open ->
    [one] { $open } лунку из { $all }
    [few] { $open } лунки из { $all }
   *[other] { $open } лунок из { $all }
}
