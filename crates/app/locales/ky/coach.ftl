reason-only-move = Башка жүрүш жок.
reason-secret = Экөөң чогуу таратасыңар, эң үмүттүү үй ушул.
reason-swap = Алгачкы жүрүш жакшы болду, аны өзүңө ал.
reason-gains = { $kind ->
    [win] Бул жүрүш жеңиш берет.
    [tuzdyk] Бул жүрүш { $pit }-үйдөн туз алат.
    [capture] Бул жүрүш { captured-pits } { pieces-and-mandarins } утуп алат.
   *[store] Бул жүрүш казанга { pieces } салат.
}
reason-again = «{ $pit }» жүрүшү { whose } казаны{ n }да бүтөт, демек { who } дагы жүрө{ t-o }.
reason-again-and = { $kind ->
    [win] { Who } дагы жүрүп, жеңе ала{ t-a }.
    [tuzdyk] { Who } дагы жүрүп, { $pit }-үйдөн туз ала ала{ t-a }.
    [capture] { Who } дагы жүрүп, { captured-pits } { pieces-and-mandarins } утуп ала ала{ t-a }.
   *[store] { Who } дагы жүрүп, казанга { pieces } сала ала{ t-a }.
}
reason-otherwise = { $kind ->
    [win] Болбосо { who } жеңе ала{ t-a }.
    [tuzdyk] Болбосо { who } { $pit }-үйдөн туз ала ала{ t-a }.
    [capture] Болбосо { who } { captured-pits } { pieces-and-mandarins } утуп ала ала{ t-a }.
   *[store] Болбосо { who } казанга { pieces } сала ала{ t-a }.
}
reason-unlike = { $kind ->
    [win] { $moves } жүрүлсө, { who } жеңиши{ ng } мүмкүн эле.
    [tuzdyk] { $moves } жүрүлсө, { who } { $pit }-үйдөн туз алышы{ ng } мүмкүн эле.
    [capture] { $moves } жүрүлсө, { who } { captured-pits } { pieces-and-mandarins } утуп алышы{ ng } мүмкүн эле.
   *[store] { $moves } жүрүлсө, { who } казанга { pieces } салышы{ ng } мүмкүн эле.
}
reason-prepares = { $kind ->
    [win] Кийинки кезекте жеңүүгө жол ачат.
    [tuzdyk] Кийинки кезекте { $pit }-үйдөн туз алууга жол ачат.
    [capture] Кийинки кезекте { captured-pits } { pieces-and-mandarins } утуп алууга жол ачат.
   *[store] Кийинки кезекте казанга { pieces } салууга жол ачат.
}
reason-quiet = { $prize ->
   *[capture] Эч нерсе утуп албайт, бирок { to-who } эң ыңгайлуу абал түзөт.
    [store] Азыр казанга аз салат, бирок { to-who } эң ыңгайлуу абал түзөт.
}
punishment = { $kind ->
    [win] Анда { who } жеңе ала{ t-a }.
    [tuzdyk] Анда { who } { $pit }-үйдөн туз ала ала{ t-a }.
    [capture] Анда { who } { captured-pits } { pieces-and-mandarins } утуп ала ала{ t-a }.
   *[store] Анда { who } казанга { pieces } сала ала{ t-a }.
}

hint = Кеңеш
key-hint = Кеңеш суроо
hint-waiting = Жакшы жүрүш изделүүдө…
hint-play = Мындай жүр: { $moves }.
hint-over = Жүрө турган жүрүш жок.
hint-set-up = Мындай тизип көр.
hint-failed = Компьютер кеңеш таба алган жок. Кайра аракет кыл.
and-more = жана башкалар
badge-tap = Бас
tap-numbers = басуу: { $steps }

analyse = Анализ
key-analyse = Ушул абалды анализдөө
key-step = Талдоону кадамдап көрүү
    .key = ← →
review = Талдоо
key-review = Оюнду талдоо

editor = Абал түзүү
editor-title = Түзүү · { $found } / { pieces }
editor-game = Бул кайсы оюн?
editor-game-choice = Оюн
editor-game-rules = Эреже
editor-game-done = Ушул оюнду тизүү
editor-total = { $found } / { pieces }.
editor-begin = Санын жазуу үчүн үйдү, оюнду алмаштыруу үчүн жогорку жазууну бас.
editor-ready = Жалпы саны туура. Кезек кимде экенин текшерип, кеңеш сура.
editor-unusual-total = Баары { $count } болду, адатта { $usual } болот. Жаңылыш саналган жокпу?
editor-over = Мында оюн бүтүп калмак.
editor-refused = Азырынча кеңеш жок.
editor-selected = { $label }. Канча?
editor-too-many = Сан эң көп { $limit } боло алат.
editor-keypad = Тандалган үйдөгү сан
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Өткөрүү
editor-done = Даяр
editor-tuzdyk = Туз
editor-closed = Жабык
editor-owner = Ээси
editor-house = Ордо
editor-blocked = Такасия
editor-mandarin = Чоң таш
editor-captured = { $pit } чакмагынын увазири { whose } казаны{ n }да. { $pit } чакмагында канча таш бар?
editor-debt = Карыз
editor-owed = { $person ->
    [you] Канча таш карызсың?
   *[other] { Who } канча таш карыз?
}
editor-your-turn = Сен жүрөсүң
editor-their-turn = Ал жүрөт
editor-both-turn = Чогуу
editor-clear = Тазалоо
editor-reset = Башталыш
editor-advise = Кеңеш
editor-typing = Же сандарды терип, ар биринен кийин боштук кой. Backspace бир цифраны өчүрөт. Тик турган тактаны көчүрсөң, өз мамычаң менен ылдый, анан аркысы менен өйдө жүр.
