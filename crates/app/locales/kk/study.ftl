analysis = Сараптау
study-place = { $round ->
    [1] { $turn }/{ $total } кезек
   *[other] { $round }-{ round-word }, { $turn }/{ $total } кезек
}
study-side-line = { $round ->
    [1] { $turn }-кезектен басталатын нұсқа
   *[other] { $round }-{ round-word }, { $turn }-кезектен басталатын нұсқа
}
study-back = Артқа
study-forward = Алға
study-main-line = Негізгі жол
study-play-on = Ойнау
study-edit = Өзгерту
study-thinking = Ойланып жатыр…
study-best = Ең жақсысы: { $moves }.
study-best-so-far = Әлі ойлануда. Әзірге ең жақсысы: { $moves }.
study-taps = Басу реті
study-copy-turn = Көшіру
study-details = Толығырақ
study-engine = Компьютер
study-depth = Тереңдік: { $depth }
study-final = Түпкілікті: әр жүріс дәлелденді.
study-not-final = Түпкілікті емес
study-think-longer = Ұзағырақ ойлау
study-show-taps = Ең жақсы жүрістің басу ретін нөмірлеу
study-show-values = Әр отаудың бағасын көрсету
study-engine-failed = Компьютер мұны сараптай алмады. Ойының сақтаулы.
brief-win = Жеңіс
brief-draw = Тең
brief-loss = Жеңіліс
value-proved = { $value }, дәлелденген
value-estimated = { $value }, болжам
value-best = ең жақсы жүріс
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Дәлелденді
estimated = Болжам
outlook-wins-by = Қатесіз ойында { who } { pieces } артық жинап жеңе{ di }.
outlook-wins = Қатесіз ойында { who } жеңе{ di }.
outlook-draw = Қатесіз ойын тең аяқталады.
outlook-ahead-by = { $person ->
    [you] Сен шамамен { pieces }қа алда сияқтысың.
   *[other] { Who } шамамен { pieces }қа алда сияқты.
}
outlook-ahead = { $person ->
    [you] Сен алда сияқтысың.
   *[other] { Who } алда сияқты.
}
outlook-level = Екі жақ тең сияқты.

study-comment = Түсініктеме
study-comment-on = «{ $move }» жүрісіне түсініктеме
study-comment-start = Ойын басына түсініктеме
study-comment-limit = Ең көбі { $count } әріп. Ойынмен бірге сақталады.
study-mark = Белгі
glyph-none = Белгісі жоқ
glyph-brilliant = Тамаша жүріс
glyph-good = Жақсы жүріс
glyph-interesting = Қызық жүріс
glyph-dubious = Күмәнді жүріс
glyph-mistake = Қате
glyph-blunder = Өрескел қате
study-variation = Мұндағы басқа жүрістер: { $moves }.
study-variation-level = Нұсқа, { $level }-деңгей:
study-tree-help = Жүрістер. Сол және оң бағыт пернелері жүрістен жүріске өткізеді, жоғары және төмен пернелері нұсқа таңдайды.
study-promote = Көтеру
study-promoted = Бұл нұсқа енді басқаларының алдында тұр.
study-make-main = Негізгі жол ету
study-copied = Бұл енді «Ойындарым» бөліміндегі көшірменің негізгі жолы. Ойналған ойынның өзі өзгермеді.
study-delete = Жою
study-deleted = Нұсқа сол жүрістен бастап жойылды.
study-keep = Сақтау
study-kept = Бұл тақта енді «Ойындарым» бөлімінде.
study-full = Бұл ойынға бұдан көп түсініктеме не нұсқа сыймайды.
study-info = Ойын туралы
study-player = { $side ->
   *[south] Бастаушы
    [north] Қостаушы
}
study-event = Жарыс
study-date = Күні

review-no-moves = Талдайтын жүріс әлі жоқ.
review-progress = Ойын талданып жатыр… { $percent }%
review-done = { $count ->
    [0] Талдау анық қате таппады.
   *[other] Талдау бітті: { $count } маңызды жүріс.
}
review-done-basic = Талдау оңай байқалатын қате таппады.
review-accuracy = Дәлдік
review-percent = { $percent }%
review-accuracy-of = { Whose } ойын дәлдігі{ ng }: { $percent }%.
review-basic = Тек оңай байқалатын қателер
review-puzzles = { $count } қате «Үйрену» бөлімінде есеп болып қайта беріледі.
review-done-losing = { $round ->
    [1] Жеңіліске әкелгені — { whose } «{ move }» жүрісі{ ng }, { $turn }-кезек.
   *[other] Жеңіліске әкелгені — { whose } «{ move }» жүрісі{ ng }, { $round }-{ round-word }, { $turn }-кезек.
}
review-done-costliest = { $round ->
    [1] Ең қымбатқа түскені — { whose } «{ move }» жүрісі{ ng }, { $turn }-кезек.
   *[other] Ең қымбатқа түскені — { whose } «{ move }» жүрісі{ ng }, { $round }-{ round-word }, { $turn }-кезек.
}
review-note-losing = Жеңіліске әкелген жүріс.
review-losing = Жеңіліске әкелді
review-decisive = Нәтижені өзгертті
review-costly = Ең үлкен шығын
review-key-move = { $round ->
    [1] { $turn }-кезек: { who }, { move }
   *[other] { $round }-{ round-word }, { $turn }-кезек: { who }, { move }
}
review-finds = Тапқыр жүрістер
review-only-good = жалғыз жақсы жүріс
review-praise = Жарайсың! { Whose } «{ move }» жүрісі{ ng } жалғыз жақсы жүріс еді.
review-ask = Жақсырақ жүріс тап.
review-found-best = Жарайсың! { move } — ең жақсы жүріс.
review-found-good = Жарайсың! { move } ең жақсы жүрістен кем емес.
review-tried-same = { move } — ойында жасалған жүріс.
review-tried-better = { move } жақсырақ, бірақ ең жақсысы емес.
review-tried-worse = { move } одан жақсы емес.
review-try-again = Басқаша жүріп көр.
review-watch-played = «{ move }» жүрісі қандай жауапқа жол беретінін қара.
review-show = Көрсет
review-why = Неге?
review-summary = Қорытынды
review-better = Жақсырағы: { $moves }.
review-retry = Түзету
review-first = Бірінші қате
review-next = Келесі қате
badge-next = Келесі
badge-better = Дұрысы
badge-played = Жүрілді
graph = Әр жүрістегі басымдық
graph-value = { $round ->
    [1] { $turn }-кезек, барлығы { $total }.
   *[other] { $round }-{ round-word }, { $turn }-кезек, барлығы { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose } «{ move }» жүрісі{ ng } { pieces }тан айырды.
       *[no] { Whose } «{ move }» жүрісі{ ng } шамамен { pieces }тан айырды.
    }
    .caption = { $proved ->
        [yes] шығын: { pieces }
       *[no] шығын: шамамен { pieces }
    }
harm-plain = { Whose } «{ move }» жүрісі{ ng } бірден { pieces }тан айырды.
    .caption = бірден { pieces }тан айырды
harm-ground = { Whose } «{ move }» жүрісі{ ng } позицияны әлсіреткен сияқты.
    .caption = әлсіреткен сияқты
harm-forced-loss = { Whose } «{ move }» жүрісі{ ng } сөзсіз жеңіліске әкеледі.
    .caption = сөзсіз жеңіліске әкеледі
harm-missed-win = { Whose } «{ move }» жүрісі{ ng } анық жеңістен айырды.
    .caption = анық жеңістен айырды
harm-win-to-loss = { $proved ->
        [yes] { Whose } «{ move }» жүрісі{ ng } жеңісті жеңіліске айналдырды.
       *[no] { Whose } «{ move }» жүрісі{ ng } басымдықты қарсы жаққа берген сияқты.
    }
    .caption = { $proved ->
        [yes] жеңісті жеңіліске айналдырды
       *[no] басымдықты беріп қойған сияқты
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose } «{ move }» жүрісі{ ng } жеңісті тең ойынға айналдырды.
       *[no] { Whose } «{ move }» жүрісі{ ng } басымдықтан айырған сияқты.
    }
    .caption = { $proved ->
        [yes] жеңісті тең ойынға айналдырды
       *[no] басымдықтан айырған сияқты
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose } «{ move }» жүрісі{ ng } тең ойынды жеңіліске айналдырды.
       *[no] { Whose } «{ move }» жүрісі{ ng } тартысты ойында жеңіліске әкелетін сияқты.
    }
    .caption = { $proved ->
        [yes] тең ойынды жеңіліске айналдырды
       *[no] тартысты ойында ұтылатын сияқты
    }
