house-rules-title = { game }: үй ережелері
house-rules-sets = Дайын жиыннан бастау
house-rules-usual = Әдеттегі ереже
house-rules-usual-answer = әдеттегі
house-rules-conflict = Таңдауға болмайды: бірнеше раундтық матчта соңында қалған тастар біреуге өтуі керек.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Сақтау не жіберу
house-rules-keep = Сақтау
house-rules-forget = Өшіру
house-rules-name = Ережеге ат қой
    .example = Әжемнің ережесі
house-rules-share = Сілтемемен бөлісу
house-rules-kept = «{ $name }» осы құрылғыда сақталды.
house-rules-unnamed = Алдымен ереженің атын жаз.
house-rules-name-too-long = Атауда ең көбі { $limit } таңба болады.
house-rules-name-taken = «{ $name }» деген атпен басқа ереже сақталған. Басқа ат таңда не алдымен соны өшір.
house-rules-full = { $limit } ереже жиыны сақталып тұр. Орын босату үшін біреуін өшір.
house-rules-of-game = { $name } ({ game })

picture-legend = Суреттерде сенің жағыңда жасыл сызық бар, сен жасыл отаудан жүресің. Жүріс өзгерткен жерлер жарық болып тұр.
picture-before = Бұрын: сенің отауларың { $near }; қарсыластікі { $far }.
picture-after = Кейін: сенің отауларың { $near }; қарсыластікі { $far }.
picture-stores = Қазандар: сенде { $near }, қарсыласта { $far }.
picture-right-end = { $mandarins ->
    [0] Оң жағыңда: { stones }.
   *[other] Оң жағыңда: уәзір мен { stones }.
}
picture-left-end = { $mandarins ->
    [0] Сол жағыңда: { stones }.
   *[other] Сол жағыңда: уәзір мен { stones }.
}
picture-your-turn = Сенің кезегің
picture-their-turn = Қарсылас кезегі
picture-both = Екеуің таңдайсыңдар
picture-next-round = { $mover ->
   *[you] Келесі { round-word }: сен бастайсың
    [they] Келесі { round-word }: қарсылас бастайды
}
picture-you-win = Сен жеңдің
picture-they-win = Қарсылас жеңді
picture-draw = Тең ойын
picture-akawumbi = Акавумбимен жеңдің
picture-refused = Болмайды

ask-stones = Басында әр отауда неше { piece-word } болады?
    .number = { $number }
ask-capture = Ұтып алғанда не алынады?
    .is-both = Қарсыдағы тастар мен өз тасым
    .is-opposite_only = Тек қарсыдағы тастар, менікі қалады
    .is-none = Ештеңе: біз ұтып алмаймыз
ask-empty_capture = Қарсы отау бос болса ше?
    .is-false = Мен салған { piece-word } орнында қалады
    .is-true = Мен салған { piece-word } бәрібір қазаныма түседі
ask-leftovers = Соңында қалған тастарды кім алады?
    .is-owner = Сол қатардың иесі
    .is-finisher = Тасы бірінші біткен ойыншы
    .is-nobody = Ешкім
ask-relay = Соңғы тасым тасы бар отауға түссе ше?
    .is-false = Кезегім бітеді
    .is-true = Бәрін алып, әрі қарай таратамын
ask-pie = Бірінші кезектен кейін екінші ойыншы жақ ауыстыра ала ма?
    .picture = Мұнда сен алғашқы кезегіңді ойнадың, қарсылас ауысқысы келеді.
    .is-false = Жоқ
    .is-true = Иә, бәліш ережесі
ask-rounds = Бірнеше раунд ойнайсыңдар ма?
    .is-false = Жоқ, бір раунд шешеді
    .is-true = { $game ->
        [namnam] Иә, жеңімпаз келесі раундқа отау алады
        [sungka] Иә, толмай қалған отаулар өртенеді
        [congkak] Иә, толмай қалған отаулар өртенеді
        [pallanguzhi] Иә, толмай қалған отаулар қоқыс отауы болады
       *[other] Иә, толмай қалған отаулар жабылады
    }
ask-round_limit = Ең көбі неше раунд?
    .picture = Соңғы раундтың жеңімпазы матчта жеңеді. Мұнда жүріс 2-раундты аяқтайды.
    .is-none = Шексіз
    .number = { $number }
ask-random_start = Басында { piece-word }тар қалай салынады?
    .is-false = Тең
    .is-true = Кездейсоқ, екеумізге бірдей
ask-sets = Матчта неше сет бар?
    .picture = Ресми ережеде — бесеу. Мұнда осы жүріспен бірінші сетте жеңесің.
    .number = { $number }
ask-fours = Сиырды, яғни төртке толған отауды кім алады?
    .is-owner = Отаудың иесі
    .is-sower = Таратып жатқан ойыншы
    .is-none = Ешкім: сиырсыз ойнаймыз
ask-take_facing = Ұтып алғанда қарсы отау да алына ма?
    .is-false = Жоқ, тек бос отаудан кейінгісі
    .is-true = Иә, екеуі де
ask-grand_slam = Жүріс қарсыластың бар құмалағын алатын болса ше?
    .is-no_capture = Ештеңе алынбайды
    .is-forbidden = Олай жүруге болмайды
ask-repetitions = Позиция қайталана берсе, ойын қашан бітеді?
    .picture = Мұнда жүрістен кейін бір позиция екінші рет келеді.
    .is-2 = Позиция екінші рет келгенде
    .is-3 = Үшінші рет келгенде
    .is-none = Ешқашан: келісіп тоқтаймыз
ask-repeat_needs_both_rows = Бір қатар бос кезде қайталау санала ма?
    .picture = Мұнда жүріс бұрынғы позицияны қайталайды.
    .is-false = Иә, саналады
    .is-true = Жоқ, ойнай береміз
ask-start = Ойын қалай басталады?
    .is-simultaneous = Екеуміз бірге таратамыз
    .is-alternate = Біреуміз бірінші жүреміз
ask-lap_before_capture = Ұтып алу үшін алдымен қазанымнан өтуім керек пе?
    .is-false = Жоқ
    .is-true = Иә, сол жүрісте
ask-round_end = Бір қатар босап қалса ше?
    .is-board_empty = Сол ойыншы кезегін өткізеді
    .is-row_empty = Раунд бітеді
ask-next_starter = Келесі раундты кім бастайды?
    .is-winner = Жеңген ойыншы
    .is-loser = Жеңілген ойыншы
ask-last_eight = Соңғы құмалақтарды кім алады?
    .is-capturer = Соңғы болып ұтып алған ойыншы
    .is-sower = Таратып жатқан ойыншы
    .is-starter = Соңғы сегізді бастаған ойыншы алады
ask-no_stones = Кезегі келген ойыншыда құмалақ болмаса ше?
    .is-pass = Кезегін өткізеді, оған құмалақ беру керек
    .is-round_ends = Қалғанын қарсыласы алады
ask-pits_to_win = Матчта жеңу үшін неше отау керек?
    .picture = Мұнда раунд саған он отау әкеледі.
    .number = { $number }
ask-takasia = Қауіп бір ғана отауға төнсе, ол бұғаттала ма?
    .is-true = Иә, такасия
    .is-false = Жоқ
ask-singles_with_small_house = Үйімде алтыдан аз болса, намуада такасаны жалғыз құмалақтан бастауға бола ма?
    .is-true = Иә
    .is-false = Алдыңғы отаулардың ешбірінде одан көп болмаса ғана
ask-house_stops_mtaji = Мтаджиде үй такасаны тоқтата ма?
    .is-false = Жоқ, ол әрі қарай таратылады
    .is-true = Иә, онда алты не одан көп болса
ask-endless = Жүріс ешқашан бітпейтін болса ше?
    .is-illegal = Олай жүруге болмайды
    .is-draw = Ешкім жеңбейді
ask-setup = Екінші ойыншы біріншінің қалай орналастырғанын көре ме?
    .is-open = Иә
    .is-hidden = Жоқ, жасырын орналастырамыз
ask-first_move_capture = Бірінші жүрісте ұтып алуға бола ма?
    .is-true = Иә
    .is-false = Жоқ, тарату жалғасады
ask-reverse_capture = Ұтып алу үшін кері таратуға бола ма?
    .is-true = Иә, сол шеттегі төрт отауымнан
    .is-false = Жоқ
ask-reverse_after_forward = Алға жүріп ұтқан құмалақты кері таратуға бола ма?
    .is-false = Жоқ
    .is-true = Иә, ұтып алатын болса
ask-emitwe_ebiri = Бір жүрісте екі шеткі бағанды ұтып алу — жеңіс пе?
    .is-true = Иә, эмитве-эбири
    .is-false = Жоқ
ask-akawumbi = Сегіз бағанды түгел ұтып алу — ерекше жеңіс пе?
    .is-true = Иә, акавумби
    .is-false = Жоқ, жай жеңіс
ask-akakyala = Қарсылас ештеңе алмай тұрып екі рет ұтып алу — жеңіс пе?
    .picture = Мұнда сен бір рет ұтып алғансың.
    .is-false = Жоқ
    .is-true = Иә, акакьяла
ask-move_clock = Жүрісті бастауға неше секунд беріледі?
    .picture = Мұнда уақытың бітеді.
    .is-none = Шексіз
    .number = { $number }
ask-mandarin_value = Уәзір неше тасқа тең?
    .picture = Қазандарда уәзірлерді қоса санағандағы есеп тұр.
    .is-10 = Он
    .is-5 = Бес
ask-quan_non = Қасында бестен аз тасы бар уәзірді ұтып алуға бола ма?
    .is-false = Иә
    .is-true = Жоқ, ол әлі жас: куан нон
