between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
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
move = { $move ->
    [set-up] расстановка
    [swap] обмен
    [pass] пропуск
   *[other] { $move }
}

pit = { $game ->
    [oanquan] { $person ->
        [you] Твоя клетка { $pit }
       *[other] Клетка { $pit } { who-gen }
    }, номер { $number }, { pieces }
    [toguz] { Whose-pit }, { pieces }
    [bestemshe] { Whose-pit }, { pieces }
   *[other] { Whose-pit }, номер { $number }, { pieces }
}
pit-across = { Whose-pit }, номер { $number } на другой стороне, { pieces }
pit-front = { Whose-pit }, передний ряд, { pieces }
pit-back = { Whose-pit }, задний ряд, { pieces }
end-square = Клетка мандарина { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] мусорная лунка
       *[other] закрыта
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose-tuzdyk }
    .counted = { $count } ({ whose-tuzdyk })
mark-house = дом
    .counted = { $count } (дом)
mark-blocked = заперта
    .counted = { $count } (заперта)
count-conquered = { $person ->
    [you] { $count } (твоя лунка)
   *[other] { $count } (лунка { who-gen })
}
store = { Whose-store }, { pieces-and-mandarins }
store-reading = { Whose-store }, { pieces-and-mandarins }.
store-debt = долг { $count }
debt = У { who-gen } долг { rival-dat }: { pieces }.
reserve = { Whose-reserve }, { pieces }
reserve-reading = { Whose-reserve }, { pieces }.
row-reading = { $person ->
    [you] Твой ряд
   *[other] Ряд { who-gen }
}, от { $from } до { $to }: { $counts }.
score = Счёт: { who } — { $count }, { rival } — { $rival_count }.
tally-seeds = Осталось семян на доске
score-seeds = На доске: { who } — { $count }, { rival } — { $rival_count }.

choice-clockwise = По часовой
    .told = { Who } ид{ yot } по часовой стрелке.
    .advice = Иди по часовой стрелке.
    .question = В какую сторону? Нажми на лунку, куда класть сначала.
choice-anticlockwise = Против часовой
    .told = { Who } ид{ yot } против часовой стрелки.
    .advice = Иди против часовой стрелки.
    .question = { choice-clockwise.question }
choice-left-kichwa = Левая кичва
    .told = { Who } вход{ it } через левую кичву.
    .advice = Войди через левую кичву.
    .question = Нажми на край, с которого войдут захваченные семена.
choice-right-kichwa = Правая кичва
    .told = { Who } вход{ it } через правую кичву.
    .advice = Войди через правую кичву.
    .question = { choice-left-kichwa.question }
choice-stop = Стоп
    .told = { Who } останавлива{ et }ся в доме.
    .advice = Остановись в доме.
    .question = Остановиться в доме или разложить его и пойти на сафари?
choice-safari = Сафари
    .told = { Who } ид{ yot } на сафари.
    .advice = Иди на сафари.
    .question = { choice-stop.question }
choice-forward = Вперёд
    .told = { Who } ид{ yot } вперёд.
    .advice = Иди вперёд.
    .question = Пойти обратно ради захвата или дальше вперёд?
choice-reverse = Обратно
    .told = { Who } ид{ yot } в обратную сторону.
    .advice = Иди в обратную сторону.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } ход{ it } из { $pit }, ход кончается { landing }.
    [one] { Who } ход{ it } из { $pit }, после { $relays } эстафеты ход кончается { landing }.
   *[other] { Who } ход{ it } из { $pit }, после { $relays } эстафет ход кончается { landing }.
}
story-played = { Who } ход{ it } из { $pit }.
story-ended = { $relays ->
    [0] Ход кончается { landing }.
    [one] После { $relays } эстафеты ход кончается { landing }.
   *[other] После { $relays } эстафет ход кончается { landing }.
}
story-sowed-on = { Who } раскладыва{ et } дальше, посев кончается { landing }.
story-paused = { Who } жд{ yot }, держа в руке { pieces-acc }.
story-captured = { Who } забира{ et } { pieces-and-mandarins-acc } из { captured-pits }.
story-cows = { $cows ->
    [1] { Who } забира{ et } корову: { pieces-acc } из { captured-pits }.
    [one] { Who } забира{ et } { $cows } корову: { pieces-acc } из { captured-pits }.
    [few] { Who } забира{ et } { $cows } коровы: { pieces-acc } из { captured-pits }.
   *[other] { Who } забира{ et } { $cows } коров: { pieces-acc } из { captured-pits }.
}
story-gap = { $game ->
    [oanquan] Следующая клетка, { $gap }, пуста.
   *[other] Следующая лунка, { $gap }, пуста.
}
story-halt = Дальше идёт клетка мандарина { $pit }, и ход окончен.
story-loan = Для этого { who } занима{ et } { pieces-acc } у { rival-gen }.
story-tolls = { $person ->
    [you] Твой туздык
   *[other] Туздык { who-gen }
} забирает { pieces-acc }.
story-secret = { Who } выбира{ et } тайно.
story-set-up = { Who } расставля{ et } семена.
callout-capture = Захват: { $count }!
callout-mandarin = Мандарин!
callout-loan = В долг: { $count }
callout-cow = Корова!
remark-extra-turn = { Who } ход{ it } ещё раз.
    .callout = { $person ->
        [you] Ходи ещё!
       *[other] Ещё ход!
    }
remark-pass = Ходить нечем: { who } пропуска{ et } ход.
    .callout = { Who } пропуска{ et }
remark-spared = Захвата нет: иначе у { who-gen } ничего бы не осталось.
    .callout = Большой шлем: захвата нет
remark-tuzdyk = Лунка { $pit } теперь { whose-tuzdyk }.
    .callout = Туздык!
remark-house-lost = У { who-gen } больше нет дома.
    .callout = Дом потерян
remark-blocked = { Whose-pit } заперта на один ход.
    .callout = Такасия!
remark-young-mandarin = Мандарин в клетке { $pit } ещё слишком юн, его забрать нельзя.
    .callout = Ещё слишком юн
remark-refill = Ряд опустел, и { who } клад{ yot } в каждую свою клетку по камню.
    .callout = Пополнение
remark-swap = { Who } выбира{ et } обмен сторонами.
    .callout = Обмен!
remark-annul = Этот ход никогда бы не кончился.
    .callout = Бесконечный ход
preview = Ход { $pit } кончится { landing }.
preview-extra-turn = Ход { $pit } кончится { landing }: ещё один ход.
preview-capture = Ход { $pit } кончится { landing } и заберёт { pieces-and-mandarins-acc }.
preview-gift = { Who } получ{ it } { pieces-acc }.
preview-paused = Посев из { $pit } идёт, пока сопернику не придётся выбирать снова.
preview-endless = Ход { $pit } никогда не кончится.

won-game = { $person ->
    [you] Твоя победа!
   *[other] Побеждает { who }!
}
won-round = { Who } выигрыва{ et } { round-word } { $round }.
won-match = { Who } выигрыва{ et } матч!
drawn-game = Ничья.
drawn-round = { Round-word } { $round }: ничья.
drawn-match = Матч окончен вничью.
ending-row-empty = { $game ->
    [toguz] Атсырау: { who-dat } нечем ходить.
    [bestemshe] Атсырау: { who-dat } нечем ходить.
   *[other] У { who-gen } все лунки пусты.
}
ending-board-empty = Все лунки пусты.
ending-majority = У { who-gen } собрано больше половины.
ending-cannot-feed = { Who } не доста{ yot } до пустых лунок другой стороны.
ending-only-grand-slams = У { who-gen } остались только ходы, которые забирают всё, а это запрещено.
ending-repetition = Партия окончена: позиция повторилась.
ending-last-eight = { Who } забира{ et } последние восемь.
ending-only-endless = У { who-gen } остались только бесконечные ходы.
ending-endless = Ход никогда бы не кончился, поэтому партия не засчитана.
ending-front-row-empty = У { who-gen } пуст передний ряд.
ending-only-singles = У { who-gen } остались только одиночные семена, ходить нечем.
ending-emitwe-ebiri = Эмитве-эбири: { who } забира{ et } оба крайних столбца за один ход.
ending-akawumbi = Акавумби: { who } забира{ et } все восемь столбцов за один ход.
ending-akakyala = Акакьяла: { who } дела{ et } два захвата, пока у другой стороны нет ни одного.
ending-cannot-refill = { Who } не мож{ et } заполнить ни одной лунки для нового раунда.
ending-pits-won = У { who-gen } достаточно лунок для победы в матче.
ending-mandarin-squares-empty = Обе клетки мандаринов пусты.
ending-nothing-to-borrow = { Who } не мож{ et } найти пять камней для своего ряда, даже в долг.
ending-round-limit = Это был последний раунд, он и решает матч.
ending-sets = Этот сет решил исход матча.
sets = Сеты: { who } — { $points }, { rival } — { $rival_points }.
mandarins-shared = У каждого по мандарину, очков за него: { $points }.
mandarins-held = У { who-gen } { mandarins }, очков за это: { $points }.
leftovers-own = Остаток идёт хозяину: { pieces } — { who-dat }.
leftovers-each = Остатки идут хозяевам: { pieces } — { who-dat }, { $rival_count } — { rival-dat }.
leftovers-taken = Остаток, { pieces }, достаётся { who-dat }.
leftovers-nobody = Остаток никому не засчитывается: на доске остаётся { pieces }.
next-round-closed = { $game ->
    [sungka] { Who } мож{ et } заполнить только { open-pits }, остальные сгорят.
    [congkak] { Who } мож{ et } заполнить только { open-pits }, остальные сгорят.
    [pallanguzhi] { Who } мож{ et } заполнить только { open-pits }, остальные станут мусорными.
   *[other] { Who } мож{ et } заполнить только { open-pits }, остальные закроются.
}
next-round-owned = { $count ->
    [one] В следующем раунде у { who-gen } будет { $count } лунка, а у { rival-gen } — { $rival_count }.
    [few] В следующем раунде у { who-gen } будет { $count } лунки, а у { rival-gen } — { $rival_count }.
   *[other] В следующем раунде у { who-gen } будет { $count } лунок, а у { rival-gen } — { $rival_count }.
}
next-round-starter = Начина{ et } { who }.

illegal-game-over = Партия окончена.
illegal-notation = В этой игре нет такого хода.
illegal-not-yours = Это лунка соперника.
illegal-empty = Эта лунка пуста.
illegal-closed = Эта лунка закрыта на весь раунд.
illegal-tuzdyk = Эта лунка — туздык, из неё не ходят.
illegal-must-feed = У соперника пусто: пойди так, чтобы ему что-то досталось.
illegal-grand-slam = Этот ход забрал бы у соперника всё, а это запрещено.
illegal-endless = Этот ход никогда бы не кончился, так ходить нельзя.
illegal-single = Здесь нельзя начать ход с одиночного семени.
illegal-must-capture = Захват возможен, а значит, обязателен.
illegal-front-row = Этот ход надо начать в переднем ряду.
illegal-house = Из дома ходят, только когда остальной передний ряд пуст.
illegal-blocked = Эта лунка заперта такасией на этот ход.
illegal-manner = Из этой лунки так ходить нельзя.
illegal-direction = Из этой лунки можно пойти в обе стороны, поэтому в ходе нужна буква L или R.
illegal-swap = Поменяться можно только по правилу пирога, сразу после первого хода.
illegal-set-up-due = Сначала надо расставить семена.
illegal-set-up = Перед первым ходом расставляют ровно 32 семени по 16 лункам.
illegal-mandarin-square = Из клетки мандарина не ходят.
illegal-store = Отсюда ходить нельзя. Выбери лунку.
position-pits = Лунок на каждой стороне должно быть { $expected }, а не { $found }.
position-total = Фишек здесь { $found }, а в этой игре их { $expected }.
position-too-many = Фишек здесь { $found }, а в этой игре их не больше { $limit }.
position-no-such-pit = Лунки «{ $pit }» нет.
position-no-turn = Не указано, чей ход.
position-not-simultaneous = В этой позиции игроки не выбирают одновременно.
position-not-empty = Лунка { $pit } закрыта или стала туздыком, поэтому должна быть пустой.
position-mark = В этой позиции у лунки { $pit } не может быть такой метки или такого хозяина.
position-stores = В амбарах не может быть столько.
position-hands = Семян в руке должно быть не больше { $most }. У того, чей ход, их столько же, сколько у соперника, или на одно больше.
position-no-pits = Каждому игроку нужна хотя бы одна своя открытая лунка.
position-no-mandarins = В этой игре нет ни мандаринов, ни долгов.
position-both-closed = Закрытые лунки могут быть только у одного игрока.
rules-no-such-game = Игры «{ $name }» нет.
rules-no-such-option = В этой игре нет настройки «{ $name }».
rules-bad-value = «{ $name }» не может быть «{ $value }». Подходит одно из: { $values }.
rules-twice = «{ $name }» указано дважды.
rules-conflict = Такое значение «{ $name }» не сочетается с выбранным «{ $other }».
