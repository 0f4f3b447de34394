window-title = { $title } · Манкала ойна
title-house-rules = { game }, үй ережелері
level = { $level }-деңгей
    .named = { $level }-деңгей, { level-name }
    .about = { level-about }
against-human = Екі ойыншы
    .short = 2 ойыншы
against-friend = Доспен, сілтеме арқылы
    .short = Сілтемемен
round = { $round }-{ round-word }
round-of = { $round }/{ $limit } { round-word }
sets-short = Сет { $one }–{ $two }
series-short = Ойын { $one }–{ $two }
series = Жеңіс саны: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] { Whose } кезегі{ ng }. Өз шаршыңның бірін бас.
   *[other] { Whose } кезегі{ ng }. Өз отауыңның бірін бас.
}
status-turn = { Whose } кезегі{ ng }.
status-house-rules = Үй ережелерін көру үшін «Ереже» батырмасын бас.
status-again = Тағы { whose } кезегі{ ng }.
status-paused = Тағы { whose } кезегі{ ng }. Екінші қол { pieces } ұстап күтеді, сосын таратады.
status-swap = { Whose } кезегі{ ng }. Жүр не жақ ауыстырып, алғашқы жүрісті өзіңе ал.
status-both = Әрқайсың жасырын отау таңдаңдар. Бірге таратасыңдар.
status-secret = { $person ->
    [you] Отау таңда. Екеуің бірге таратасыңдар.
   *[other] { Who }, жасырын отау таңда.
}
status-waiting = { $person ->
    [computer] Компьютер ойланып жатыр…
    [character] { $name } ойланып жатыр…
   *[other] { Whose } кезегі{ ng }.
}
status-moving = Өткізіп жіберу үшін тақтаны бас.
status-round-over = Бұл { round-word } аяқталды.
status-engine-failed = Компьютер жүріс таба алмады. Ойының сақтаулы.
status-set-up = { Whose } жағы{ ng }: құмалақ алу үшін отауды бас не осылай қалдыр.
status-set-up-in-hand = Қолда: { $count }. Бір-бірлеп салу үшін отауларды бас.
not-your-turn = Қазір { whose } кезегі{ ng }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Ұтып алу міндет: қарсысында құмалағы бар отауға құмалақ қос.
       *[no] Ұтып алу жоқ: алдыңғы отауға құмалақ қосып, тарат.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Ұтып алу міндет: өзі де, қарсысы да бос емес отауда аяқта.
   *[no] Ұтып алу жоқ, такаса жүр.
}
set-up-refused = Құмалақ алу үшін өзіңнің бос емес отауыңды бас.
set-up-pressed = { $label }. Қолда: { $count }.
set-up-done = Дайын
layout-own = Реті: өзіңше
layout-fours = Реті: төрттен
layout-twos = Реті: екіден
layout-left-heap = Реті: солға үю
game-opened = { $title }. { $subtitle }.
round-begins = { $round }-{ round-word } басталды.
move-put-back = Жүріс қайтарылды.
went-to-start = Ойынның басы.
went-to-turn = { $round ->
    [1] { $turn }-кезек, { whose } { move } жүрісі{ ng }нен кейін.
   *[other] { $round }-{ round-word }, { $turn }-кезек, { whose } { move } жүрісі{ ng }нен кейін.
}
went-to-secret = { $round ->
    [1] { $turn }-кезек, { who } жасырын таңдаған соң.
   *[other] { $round }-{ round-word }, { $turn }-кезек, { who } жасырын таңдаған соң.
}

undo = Қайтару
redo = Қайталау
swap = Жақ ауыстыру
rematch = Қарымта ойын
next-round = Келесі { round-word }
try-again = Қайта көру
new-game = Жаңа ойын
mute = Дыбысты өшіру
unmute = Дыбысты қосу
see-board = Нәтижені жасыру
close = Жабу
back = Артқа
leave = Ойынға оралу
dismiss = Жабу
menu = Мәзір
toolbar = Осы ойын
flip = Тақтаны бұру
rules = Ереже
learn = Үйрену
learn-offer = { game } бейтаныс па? «Үйренуді» бас.
house-rules = Үй ережелері
homework-set = Үй тапсырмасын беру
house-rules-count = { $count ->
    [0] Үй ережелері
   *[other] Үй ережелері ({ $count })
}
move-clock = Жүрісті бастауға { $seconds } секунд
log = Ойын барысы

moves = Жүрістер
moves-none = Әзірге жүріс жоқ.
move-number = Кезек
move-secret = …
moves-help = Жүрістер. Бағыт пернелері ойынды артқа және алға жылжытады.
new-game-change = Ойынды ауыстыру
new-game-opponent = Кіммен ойнайсың?
new-game-computer = Компьютер
new-game-human = Екі ойыншы
new-game-starter = Кім бастайды?
new-game-seating = Қалай отырасыңдар?
new-game-start = Ойнау
seating-beside = Қатар
seating-opposite = Бетпе-бет
picker = Ойын таңда
picker-search = Кез келген атау: Авале, Дакон…
    .label = Ойынды атауы не елі бойынша табу
picker-none = Ондай ойын жоқ. Шыққан елін жазып көр.
picker-also = Басқа атаулары: { $names }
settings = Баптаулар
settings-finish = Тақта
finish-traditional = Дәстүрлі
finish-maple = Үйеңкі
finish-walnut = Жаңғақ
finish-ebony = Қара ағаш
finish-contrast = Айқын түсті
settings-pace = Жылдамдық
pace-slow = Баяу
pace-normal = Орташа
pace-fast = Жылдам
pace-instant = Лезде
settings-pit-names = Отау атауларын көрсету
pit-names-auto = Керек кезде
pit-names-always = Әрқашан
pit-names-never = Ешқашан
settings-previews = Жүрістің қайда бітетінін көрсету
settings-face-to-face = Екі ойыншы бетпе-бет отырады
settings-shortcuts = Бір пернелі пәрмендер
language = Тіл
language-note = Аудармаларды тілдік модель жасады, оларды сол тілде сөйлейтін адам әлі тексерген жоқ.
date = { $day } { $month ->
    [1] қаң.
    [2] ақп.
    [3] нау.
    [4] сәу.
    [5] мам.
    [6] мау.
    [7] шіл.
    [8] там.
    [9] қыр.
    [10] қаз.
    [11] қар.
   *[12] жел.
} { $year }
keys = Пернетақта
key-arrows = Отаудан отауға өту
    .key = Бағыт пернелері
key-play = Осы отаудан жүру
    .key = Enter
key-cancel = Жүрістен бас тарту не терезені жабу
    .key = Esc
key-read-board = Бүкіл тақтаны оқу
key-undo = Қайтару
key-redo = Қайталау
key-moves = Жүрістер тізімі
key-keys = Пернелер тізімі
install = Осы құрылғыға орнату
offline-ready = Интернетсіз ойнауға дайын.
    .by-hand = Интернетсіз ойнауға дайын. Орнату үшін браузерде «Бөлісу», сосын «Басты экранға қосу» тармағын бас. Орнатылған ойын бос ашылады: ойындарыңды сақтық көшірмемен көшіріп ал.

update-ready = Жаңа нұсқа дайын. Ойының сақталады.
update = Жаңарту
update-later = Кейін
cannot-save = Браузер ойыныңды сақтай алмайды: жады бұғатталған не толы. Ойнай бер, ол сақтауға тырыса береді.
unsaved = Сақталмады
cannot-save-change = Браузер баптауларың мен жетістіктеріңді сақтай алмайды: жады бұғатталған не толы.
loading = Жүктеліп жатыр…
not-loaded = Манкаланың бір бөлігі жүктелмеді. Байланысты тексеріп, қайта көр.
download-failed = Файл жүктеп алынбады. Интернет барда қайта көр.
stored-newer = { $key ->
    [game] Соңғы ойыныңды осы беттің жаңарақ нұсқасы сақтаған.
    [settings] Баптауларыңды осы беттің жаңарақ нұсқасы сақтаған.
    [house-rules] Үй ережелеріңді осы беттің жаңарақ нұсқасы сақтаған.
    [progress] Сабақтар мен есептердегі жетістіктеріңді осы беттің жаңарақ нұсқасы сақтаған.
    [ladder] Рейтингтеріңді осы беттің жаңарақ нұсқасы сақтаған.
    [desk] Сараптауыңды осы беттің жаңарақ нұсқасы сақтаған.
   *[other] Деректеріңді осы беттің жаңарақ нұсқасы сақтаған.
} Ол сол күйі қалады, сондықтан мұндағы өзгерістер оның үстіне жазылмайды.
stored-damaged = { $key ->
    [game] Сақталған соңғы ойының оқылмады.
    [settings] Сақталған баптауларың оқылмады.
    [house-rules] Сақталған үй ережелерің оқылмады.
    [progress] Сабақтар мен есептердегі сақталған жетістіктерің оқылмады.
    [ladder] Сақталған рейтингтерің оқылмады.
    [desk] Сақталған сараптауың оқылмады.
   *[other] Сақталған деректерің оқылмады.
} Бүлінген көшірме бөлек қойылды.
stored-unreadable = Сақталған кейбір деректер оқылмады. Бөлек қоюға орын жоқ, сондықтан сол күйі қалды.
link-refused = Бұл сілтеме ашылмайды.
link-empty = Онда ойын көрсетілмеген.
link-cut = Соңы кесілген: онда { $count } жүріс болуы керек. Толық сілтемені сұра.
link-too-long = Ол тым ұзын: ойында ең көбі { $moves } жүріс болады.
link-bad-value = «{ $name }» мәні «{ $value }» бола алмайды.
link-bad-move = { $number }-жүріс, «{ $token }», ережеге қайшы.
link-open-legal = Сол жүріске дейін ашу
crashed = Бетте ақау шықты. Ойынды жалғастыру үшін бетті жаңарт.
crashed-reload = Бетті жаңарту
