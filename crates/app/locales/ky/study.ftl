analysis = Анализ
study-place = { $round ->
    [1] { $turn }/{ $total } кезек
   *[other] { $round }-{ round-word }, { $turn }/{ $total } кезек
}
study-side-line = { $round ->
    [1] Вариант: { $turn }-кезектен
   *[other] Вариант: { $round }-{ round-word }, { $turn }-кезектен
}
study-back = Артка
study-forward = Алга
study-main-line = Негизги жол
study-play-on = Улантуу
study-edit = Өзгөртүү
study-thinking = Ойлонууда…
study-best = Эң мыктысы: { $moves }.
study-best-so-far = Дагы ойлонууда. Азырынча мыктысы: { $moves }.
study-taps = Бардык басуу
study-copy-turn = Көчүрүү
study-details = Кеңири
study-engine = Компьютер
study-depth = Тереңдик: { $depth }
study-final = Так: ар бир жүрүш далилденди.
study-not-final = Али так эмес
study-think-longer = Дагы ойлонуу
study-show-taps = Эң мыкты жүрүштүн басууларын номерлөө
study-show-values = Ар бир үйдүн баасын көрсөтүү
study-engine-failed = Компьютер муну анализдей алган жок. Оюнуң сакталып турат.
brief-win = Жеңиш
brief-draw = Тең
brief-loss = Жеңилүү
value-proved = { $value }, далилденген
value-estimated = { $value }, болжол
value-best = эң мыкты жүрүш
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Далилденген
estimated = Болжол
outlook-wins-by = Экөө тең катасыз ойносо, { who } { pieces } айырма менен жеңе{ t-e }.
outlook-wins = Экөө тең катасыз ойносо, { who } жеңе{ t-e }.
outlook-draw = Экөө тең катасыз ойносо, оюн тең бүтөт.
outlook-ahead-by = { Who } болжол менен { pieces } алдыда окшой{ $person ->
    [you] суң
   *[other] т
}.
outlook-ahead = { $person ->
    [you] Сен алдыда окшойсуң.
   *[other] { Who } алдыда окшойт.
}
outlook-level = Оюн тең окшойт.

study-comment = Түшүндүрмө
study-comment-on = Түшүндүрмө: { $move }
study-comment-start = Оюндун башына түшүндүрмө
study-comment-limit = Эң көп { $count } тамга. Оюн менен кошо сакталат.
study-mark = Белги
glyph-none = Белги жок
glyph-brilliant = Укмуш жүрүш
glyph-good = Жакшы жүрүш
glyph-interesting = Кызык жүрүш
glyph-dubious = Күмөндүү жүрүш
glyph-mistake = Ката
glyph-blunder = Одоно ката
study-variation = Бул жердеги башка жүрүштөр: { $moves }.
study-variation-level = Вариант, { $level }-деңгээл:
study-tree-help = Жүрүштөр. Сол жана оң жебелер жүрүштөн жүрүшкө өткөрөт, өйдө жана ылдый жебелер вариант тандайт.
study-promote = Көтөрүү
study-promoted = Бул вариант эми башкалардан мурун турат.
study-make-main = Негизги кылуу
study-copied = Бул эми «Оюндарым» бөлүмүндөгү көчүрмөнүн негизги жолу. Ойнолгон оюн өзгөргөн жок.
study-delete = Өчүрүү
study-deleted = Вариант ошол жүрүштөн тартып өчүрүлдү.
study-keep = Сактоо
study-kept = Бул такта эми «Оюндарым» бөлүмүндө.
study-full = Бул оюнга башка түшүндүрмө же вариант батпайт.
study-info = Оюн жөнүндө
study-player = { $side ->
   *[south] Биринчи оюнчу
    [north] Экинчи оюнчу
}
study-event = Мелдеш
study-date = Күнү

review-no-moves = Азырынча талдай турган жүрүш жок.
review-progress = Оюн талданууда… { $percent }%
review-done = { $count ->
    [0] Талдоо ачык ката тапкан жок.
   *[other] Талдоо бүттү: { $count } маанилүү жүрүш.
}
review-done-basic = Талдоо көзгө урунган ката тапкан жок.
review-accuracy = Тактык
review-percent = { $percent }%
review-accuracy-of = { Whose } тактыгы{ ng }: { $percent }%.
review-basic = Көзгө урунган каталар гана
review-puzzles = { $count } ката «Үйрөнүү» бөлүмүндө маселе болуп кайра келет.
review-done-losing = { $round ->
    [1] Жеңилүүгө { $turn }-кезектеги { whose } «{ move }» жүрүшү{ ng } себеп болду.
   *[other] Жеңилүүгө { whose } «{ move }» жүрүшү{ ng } себеп болду: { $round }-{ round-word }, { $turn }-кезек.
}
review-done-costliest = { $round ->
    [1] Эң кымбатка турганы — { whose } «{ move }» жүрүшү{ ng }, { $turn }-кезек.
   *[other] Эң кымбатка турганы — { whose } «{ move }» жүрүшү{ ng }, { $round }-{ round-word }, { $turn }-кезек.
}
review-note-losing = Уттурган жүрүш.
review-losing = Уттурган жүрүш
review-decisive = Жыйынтыкты өзгөрттү
review-costly = Эң кымбатка турду
review-key-move = { $round ->
    [1] { $turn }-кезек: { who }, { move }
   *[other] { $round }-{ round-word }, { $turn }-кезек: { who }, { move }
}
review-finds = Мыкты табылга
review-only-good = жалгыз жакшы жүрүш
review-praise = Мыкты табылга! { Whose } «{ move }» жүрүшү{ ng } жалгыз жакшы жүрүш эле.
review-ask = Жакшыраак жүрүш тап.
review-found-best = Таптың! { move } — эң мыкты жүрүш.
review-found-good = Таптың! { move } эң мыкты жүрүштөн кем эмес.
review-tried-same = { move } — оюндагы жүрүштүн өзү.
review-tried-better = { move } жакшыраак, бирок эң мыктысы эмес.
review-tried-worse = { move } андан артык эмес.
review-try-again = Башка жүрүш жасап көр.
review-watch-played = { move } эмнеге жол берерин кара.
review-show = Көрсөт
review-why = Эмнеге?
review-summary = Корутунду
review-better = Жакшыраагы: { $moves }.
review-retry = Кайра
review-first = Биринчи ката
review-next = Кийинки ката
badge-next = Кийинки
badge-better = Жакшыраак
badge-played = Жүрүлгөн
graph = Ар жүрүштөгү артыкчылык
graph-value = { $round ->
    [1] { $turn }-кезек, бардыгы { $total }.
   *[other] { $round }-{ round-word }, { $turn }-кезек, бардыгы { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose } «{ move }» жүрүшү{ ng } { pieces } алдырды.
       *[no] { Whose } «{ move }» жүрүшү{ ng } болжол менен { pieces } алдырды.
    }
    .caption = { $proved ->
        [yes] { pieces } алдырды
       *[no] болжолу { pieces } алдырды
    }
harm-plain = { Whose } «{ move }» жүрүшү{ ng } дароо { pieces } алдырды.
    .caption = дароо { pieces } алдырды
harm-ground = { Whose } «{ move }» жүрүшү{ ng } абалды начарлатты окшойт.
    .caption = абалды начарлатты окшойт
harm-forced-loss = { Whose } «{ move }» жүрүшү{ ng } сөзсүз жеңилүүгө алып барат.
    .caption = сөзсүз уттурат
harm-missed-win = { Whose } «{ move }» жүрүшү{ ng } анык жеңишти колдон чыгарды.
    .caption = анык жеңишти колдон чыгарды
harm-win-to-loss = { $proved ->
        [yes] { Whose } «{ move }» жүрүшү{ ng } жеңишти жеңилүүгө айлантты.
       *[no] { Whose } «{ move }» жүрүшү{ ng } артыкчылыкты атаандашка берди окшойт.
    }
    .caption = { $proved ->
        [yes] жеңишти жеңилүүгө айлантты
       *[no] артыкчылыкты алдырды окшойт
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose } «{ move }» жүрүшү{ ng } жеңишти тең чыгууга айлантты.
       *[no] { Whose } «{ move }» жүрүшү{ ng } артыкчылыкты жоготту окшойт.
    }
    .caption = { $proved ->
        [yes] жеңишти тең чыгууга айлантты
       *[no] артыкчылыкты жоготту окшойт
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose } «{ move }» жүрүшү{ ng } тең чыгууну жеңилүүгө айлантты.
       *[no] { Whose } «{ move }» жүрүшү{ ng } тең оюнду уттурду окшойт.
    }
    .caption = { $proved ->
        [yes] тең чыгууну жеңилүүгө айлантты
       *[no] тең оюнду уттурду окшойт
    }
