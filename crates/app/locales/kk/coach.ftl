reason-only-move = Бұдан басқа жүріс жоқ.
reason-secret = Екеуің бірге таратасыңдар, ең тиімдісі осы отау сияқты.
reason-swap = Алғашқы жүріс жақсы болды, оны өзіңе ал.
reason-gains = { $kind ->
    [win] Бұл жеңіс әкеледі.
    [tuzdyk] Бұл { $pit }-отауынан тұздық алады.
    [capture] Бұл { captured-pits } { pieces-and-mandarins } ұтып алады.
   *[store] Бұл қазанға { pieces } салады.
}
reason-again = { $pit } жүрісі { whose } қазаны{ n }да бітеді, сондықтан { who } тағы жүре{ di }.
reason-again-and = { $kind ->
    [win] { Who } тағы жүріп, жеңе ала{ dy }.
    [tuzdyk] { Who } тағы жүріп, { $pit }-отауынан тұздық ала ала{ dy }.
    [capture] { Who } тағы жүріп, { captured-pits } { pieces-and-mandarins } ұта ала{ dy }.
   *[store] { Who } тағы жүріп, қазанға { pieces } сала ала{ dy }.
}
reason-otherwise = { $kind ->
    [win] Әйтпесе { who } жеңе ала{ dy }.
    [tuzdyk] Әйтпесе { who } { $pit }-отауынан тұздық ала ала{ dy }.
    [capture] Әйтпесе { who } { captured-pits } { pieces-and-mandarins } ұта ала{ dy }.
   *[store] Әйтпесе { who } қазанға { pieces } сала ала{ dy }.
}
reason-unlike = { $kind ->
    [win] «{ $moves }» жүрісінен кейін { who } жеңе алар еді{ ng }.
    [tuzdyk] «{ $moves }» жүрісінен кейін { who } { $pit }-отауынан тұздық ала алар еді{ ng }.
    [capture] «{ $moves }» жүрісінен кейін { who } { captured-pits } { pieces-and-mandarins } ұта алар еді{ ng }.
   *[store] «{ $moves }» жүрісінен кейін { who } қазанға { pieces } сала алар еді{ ng }.
}
reason-prepares = { $kind ->
    [win] Бұл келесі кезекте жеңуге жол ашады.
    [tuzdyk] Бұл келесі кезекте { $pit }-отауынан тұздық алуға жол ашады.
    [capture] Бұл келесі кезекте { captured-pits } { pieces-and-mandarins } ұтуға жол ашады.
   *[store] Бұл келесі кезекте қазанға { pieces } салуға жол ашады.
}
reason-quiet = { $prize ->
   *[capture] Бұл ештеңе ұтпайды, бірақ { to-who } ең тиімді позиция береді.
    [store] Бұл қазір аз жинайды, бірақ { to-who } ең тиімді позиция береді.
}
punishment = { $kind ->
    [win] Сонда { who } жеңе ала{ dy }.
    [tuzdyk] Сонда { who } { $pit }-отауынан тұздық ала ала{ dy }.
    [capture] Сонда { who } { captured-pits } { pieces-and-mandarins } ұта ала{ dy }.
   *[store] Сонда { who } қазанға { pieces } сала ала{ dy }.
}

hint = Кеңес
key-hint = Кеңес сұрау
hint-waiting = Жақсы жүріс ізделіп жатыр…
hint-play = Былай жүр: { $moves }.
hint-over = Жүретін жүріс жоқ.
hint-set-up = Осылай орналастырып көр.
hint-failed = Компьютер кеңес таба алмады. Қайта көр.
and-more = әрі қарай
badge-tap = Бас
tap-numbers = басу реті: { $steps }

analyse = Сараптау
key-analyse = Осы позицияны сараптау
key-step = Талдауда қадамдап жылжу
    .key = ← →
review = Талдау
key-review = Ойынды талдау

editor = Позиция құру
editor-title = Құру · { $found } / { pieces }
editor-game = Бұл қай ойын?
editor-game-choice = Ойын
editor-game-rules = Ереже
editor-game-done = Осы ойынды құру
editor-total = { $found } / { pieces }.
editor-begin = Санын енгізу үшін отауды, ойынды ауыстыру үшін тақырыпты бас.
editor-ready = Жалпы саны дұрыс. Кімнің кезегі екенін тексеріп, кеңес сұра.
editor-unusual-total = Барлығы { $count }, ал ойында әдетте { $usual } болады. Бірі қате саналмады ма?
editor-over = Бұлай болса, ойын біткен.
editor-refused = Әзірге кеңес жоқ.
editor-selected = { $label }. Нешеу?
editor-too-many = Саны ең көбі { $limit } бола алады.
editor-keypad = Таңдалған отаудағы сан
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Өткізу
editor-done = Дайын
editor-tuzdyk = Тұздық
editor-closed = Жабық
editor-owner = Иесі
editor-house = Үй
editor-blocked = Такасия
editor-mandarin = Үлкен тас
editor-captured = { $pit } шаршысының уәзірі { whose } қазаны{ n }да. { $pit } шаршысында неше тас бар?
editor-debt = Қарыз
editor-owed = { $person ->
    [you] Сен неше тас қарызсың?
   *[other] { Who } неше тас қарыз?
}
editor-your-turn = Кезек сенде
editor-their-turn = Кезек онда
editor-both-turn = Екеуі
editor-clear = Тазалау
editor-reset = Бастапқы
editor-advise = Кеңес
editor-typing = Немесе сандарды бос орынмен бөліп тер. Backspace бір цифрды өшіреді. Тік тұрған тақтаны көшіру үшін өз бағаныңмен төмен, сосын екіншісімен жоғары жүр.
