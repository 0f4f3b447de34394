window-title = { $title } · Манкала ойно
title-house-rules = { game }, өзгөчө эрежелер
level = { $level }-деңгээл
    .named = { $level }-деңгээл, { level-name }
    .about = { level-about }
against-human = Эки оюнчу
    .short = 2 оюнчу
against-friend = Дос менен, шилтеме аркылуу
    .short = Шилтеме
round = { $round }-{ round-word }
round-of = { $round }/{ $limit } { round-word }
sets-short = Сет { $one }–{ $two }
series-short = Оюн { $one }–{ $two }
series = Жеңиштер: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] { Turn }. Чакмактарыңдын бирин бас.
   *[other] { Turn }. Үйлөрүңдүн бирин бас.
}
status-turn = { Turn }.
status-house-rules = Өзгөчө эрежелерди көрүү үчүн «Эреже» баскычын бас.
status-again = { Who } дагы жүрө{ t-o }.
status-paused = { Who } дагы жүрө{ t-o }. Берки кол { pieces } кармап күтөт, анан таратат.
status-swap = { Turn }. Жүр же тарап алмашып, алгачкы жүрүштү өзүңө ал.
status-both = Ар бириң жашыруун үй тандагыла. Чогуу таратасыңар.
status-secret = { $person ->
    [you] Үй танда. Экөөң чогуу таратасыңар.
   *[other] { Who }, жашыруун үй танда.
}
status-waiting = { $person ->
    [computer] Компьютер ойлонуп жатат…
    [character] { $name } ойлонуп жатат…
   *[other] { Turn }.
}
status-moving = Өткөрүп жиберүү үчүн тактаны бас.
status-round-over = Бул { round-word } бүттү.
status-engine-failed = Компьютер жүрүш таба алган жок. Оюнуң сакталып турат.
status-set-up = { Who }, коргоол тиз: алуу үчүн үйдү бас же ушул бойдон калтыр.
status-set-up-in-hand = Колдо: { $count }. Бирден салуу үчүн үйлөрдү бас.
not-your-turn = Азыр { who } жүрө{ t-o }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Утуп алышың керек: тушунда коргоолу бар үйгө коргоол кош.
       *[no] Утуп алуу жок: алдыңкы үйгө коргоол кошуп, тарат.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Утуп алышың керек: өзү да, тушу да бош эмес үйдө бүтүр.
   *[no] Утуп алуу жок, такаса жүр.
}
set-up-refused = Коргоол алуу үчүн өзүңдүн бош эмес үйүңдү бас.
set-up-pressed = { $label }. Колдо: { $count }.
set-up-done = Даяр
layout-own = Тизүү: өзүңчө
layout-fours = Тизүү: төрттөн
layout-twos = Тизүү: экиден
layout-left-heap = Тизүү: солго үйүп
game-opened = { $title }. { $subtitle }.
round-begins = { $round }-{ round-word } башталды.
move-put-back = Жүрүш кайтарылды.
went-to-start = Оюндун башы.
went-to-turn = { $round ->
    [1] { $turn }-кезек, { whose } { move } жүрүшү{ $person ->
        [you] ңдөн
       *[other] нөн
    } кийин.
   *[other] { $round }-{ round-word }, { $turn }-кезек, { whose } { move } жүрүшү{ $person ->
        [you] ңдөн
       *[other] нөн
    } кийин.
}
went-to-secret = { $round ->
    [1] { $turn }-кезек, { who } жашыруун тандагандан кийин.
   *[other] { $round }-{ round-word }, { $turn }-кезек, { who } жашыруун тандагандан кийин.
}

undo = Кайтаруу
redo = Кайталоо
swap = Тарап алмашуу
rematch = Дагы бир оюн
next-round = Кийинки { round-word }
try-again = Кайра аракет
new-game = Жаңы оюн
mute = Үндү өчүрүү
unmute = Үндү күйгүзүү
see-board = Жыйынтыкты жашыруу
close = Жабуу
back = Артка
leave = Оюнга кайтуу
dismiss = Жабуу
menu = Меню
toolbar = Ушул оюн
flip = Тактаны буруу
rules = Эреже
learn = Үйрөнүү
learn-offer = { game } бейтаанышпы? «Үйрөнүүнү» бас.
house-rules = Өзгөчө эрежелер
homework-set = Үй тапшырма берүү
house-rules-count = { $count ->
    [0] Өзгөчө эрежелер
   *[other] Өзгөчө эрежелер ({ $count })
}
move-clock = Жүрүштү баштоого { $seconds } секунд
log = Оюнда эмне болду

moves = Жүрүштөр
moves-none = Азырынча жүрүш жок.
move-number = Кезек
move-secret = …
moves-help = Жүрүштөр. Жебе баскычтары оюнду артка жана алга жылдырат.
new-game-change = Оюнду алмаштыруу
new-game-opponent = Ким менен ойнойсуң?
new-game-computer = Компьютер
new-game-human = Эки оюнчу
new-game-starter = Ким баштайт?
new-game-seating = Кантип отурасыңар?
new-game-start = Ойноо
seating-beside = Жанаша
seating-opposite = Бетме-бет
picker = Оюн танда
picker-search = Каалаган аты: Авале, Дакон…
    .label = Оюнду аты же өлкөсү боюнча табуу
picker-none = Андай оюн жок. Чыккан өлкөсүн жазып көр.
picker-also = Башка аттары: { $names }
settings = Жөндөөлөр
settings-finish = Такта
finish-traditional = Салттуу
finish-maple = Ак чечек
finish-walnut = Жаңгак
finish-ebony = Кара жыгач
finish-contrast = Даана түстүү
settings-pace = Ылдамдык
pace-slow = Жай
pace-normal = Орточо
pace-fast = Ылдам
pace-instant = Заматта
settings-pit-names = Үйлөрдүн атын көрсөтүү
pit-names-auto = Керек болсо
pit-names-always = Дайыма
pit-names-never = Эч качан
settings-previews = Жүрүш кайда бүтөрүн көрсөтүү
settings-face-to-face = Эки оюнчу бетме-бет отурат
settings-shortcuts = Бир баскычтуу буйруктар
language = Тил
language-note = Котормолорду тил модели жасаган, аларды эне тилинде сүйлөгөн адам текшере элек.
date = { $day }-{ $month ->
    [1] янв.
    [2] фев.
    [3] март
    [4] апр.
    [5] май
    [6] июнь
    [7] июль
    [8] авг.
    [9] сен.
    [10] окт.
    [11] ноя.
   *[12] дек.
} { $year }
keys = Баскычтоп
key-arrows = Үйдөн үйгө өтүү
    .key = Жебелер
key-play = Ушул үйдөн жүрүү
    .key = Enter
key-cancel = Жүрүштөн айнуу же терезени жабуу
    .key = Esc
key-read-board = Бүт тактаны окуу
key-undo = Кайтаруу
key-redo = Кайталоо
key-moves = Жүрүштөрдүн тизмеси
key-keys = Баскычтардын тизмеси
install = Ушул түзмөккө орнотуу
offline-ready = Интернетсиз ойноого даяр.
    .by-hand = Интернетсиз ойноого даяр. Орнотуу үчүн браузерден «Бөлүшүү», анан «Башкы экранга кошуу» дегенди бас. Орнотулган оюн бош ачылат: оюндарыңды камдык көчүрмө менен алып өт.

update-ready = Жаңы версия даяр. Оюнуң сакталат.
update = Жаңыртуу
update-later = Кийин
cannot-save = Браузер оюнуңду сактай албайт: сактагычы бөгөттөлгөн же толуп калган. Ойной бер, ал сактоого аракет кыла берет.
unsaved = Сакталган жок
cannot-save-change = Браузер жөндөөлөрүңдү жана ийгиликтериңди сактай албайт: сактагычы бөгөттөлгөн же толуп калган.
loading = Жүктөлүүдө…
not-loaded = Манкаланын бир бөлүгү жүктөлгөн жок. Байланышты текшерип, кайра аракет кыл.
download-failed = Файл жүктөлүп алынган жок. Интернет барда кайра аракет кыл.
stored-newer = { $key ->
    [game] Акыркы оюнуңду ушул барактын жаңыраак версиясы сактаган.
    [settings] Жөндөөлөрүңдү ушул барактын жаңыраак версиясы сактаган.
    [house-rules] Өзгөчө эрежелериңди ушул барактын жаңыраак версиясы сактаган.
    [progress] Сабактар менен маселелердеги ийгиликтериңди ушул барактын жаңыраак версиясы сактаган.
    [ladder] Рейтингдериңди ушул барактын жаңыраак версиясы сактаган.
    [desk] Анализиңди ушул барактын жаңыраак версиясы сактаган.
   *[other] Маалыматыңды ушул барактын жаңыраак версиясы сактаган.
} Ал ошол бойдон калат, андыктан бул жердеги өзгөртүүлөр анын үстүнө жазылбайт.
stored-damaged = { $key ->
    [game] Сакталган акыркы оюнуң окулбай койду.
    [settings] Сакталган жөндөөлөрүң окулбай койду.
    [house-rules] Сакталган өзгөчө эрежелериң окулбай койду.
    [progress] Сабактар менен маселелердеги сакталган ийгиликтериң окулбай койду.
    [ladder] Сакталган рейтингдериң окулбай койду.
    [desk] Сакталган анализиң окулбай койду.
   *[other] Сакталган маалыматың окулбай койду.
} Бузулган көчүрмө өзүнчө алынып коюлду.
stored-unreadable = Сакталган айрым маалымат окулбай койду. Өзүнчө коюуга орун жок, ошол бойдон калды.
link-refused = Бул шилтеме ачылбайт.
link-empty = Анда оюн көрсөтүлгөн эмес.
link-cut = Аягы кесилип калган: анда { $count } жүрүш болушу керек. Толук шилтемени сура.
link-too-long = Ал өтө узун: оюнга эң көп { $moves } жүрүш батат.
link-bad-value = «{ $name }» мааниси «{ $value }» боло албайт.
link-bad-move = { $number }-жүрүш, «{ $token }», эрежеге туура келбейт.
link-open-legal = Ошол жүрүшкө чейин ачуу
crashed = Баракта ката кетти. Оюнду улантуу үчүн баракты жаңырт.
crashed-reload = Баракты жаңыртуу
