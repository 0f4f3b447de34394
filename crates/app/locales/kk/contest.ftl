names = Есімдер
name-field = { $person ->
    [you] Есімің
   *[other] { Whose } есімі
}
name-optional = міндетті емес
names-about = Есімдер осы құрылғыда сақталады және сен бөліскен сілтемелер мен файлдарға жазылады.
names-done = Дайын

clock = Әр ойыншының уақыты
clock-none = Сағатсыз
clock-preset = { $minutes } мин
clock-own = Басқа
clock-minutes = Минут
clock-increment = Әр кезекте қосылатын секунд
clock-about = { $increment ->
    [0] Уақыты біткен ойыншы жеңіледі.
   *[other] Әр кезекте { $increment } секунд қосылады. Уақыты біткен жеңіледі.
}
clock-limits = Бүтін сан жаз: 1–{ $minutes } минут және ең көбі { $seconds } секунд.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose } уақыты{ ng }: { clock-seconds }.
   *[other] { Whose } уақыты{ ng }: { $minutes } минут { clock-seconds }.
}
clock-low = { Whose } уақыты{ ng } аз: { clock-seconds } қалды.
status-lost-turn = Уақыт бітіп, { who } кезектен айырылды{ ng }.

serious = Жарыс ойыны: кеңес те, қайтару да жоқ
    .short = Жарыс
serious-no-help = Жарыс ойыны біткенше кеңес, қайтару және сараптау болмайды.

status-looking-back = Бұл — бұрынғы позиция.
    .open = Бұл ойын біткен. Осы жерден жүрсең, жаңа ойын басталады.
go-to-latest = Соңғы жүріс
finished-game-stays = Бұл жаңа ойын болып жалғасады. Біткені «Ойындарым» бөлімінде қалады.

resign = Берілу
resign-question = Осы ойында берілесің бе?
resign-warning = Онда { who } жеңе{ di }.
resign-who = Берілген ойыншы жеңіледі.
resigns = { Who } беріле{ di }
keep-playing = Ойнай беру
offer-draw = Тең ойын ұсыну
    .made = { Who } тең ойын ұсынды{ ng }.
offer-count = Тоқтап, санау
    .made = { Who } тоқтап, санауды ұсынды{ ng }.
offer-accept = Келісу
offer-decline = Бас тарту
offer-declined = { $person ->
    [you] Ойынды жалғастырасың.
   *[other] { Who } келіспеді, ойын жалғасады.
}
status-decided = { Who } енді жеткізбей{ di }.
end-early = Ойынды осымен аяқтау

concluded-resignation = { Who } берілді{ ng }.
concluded-time = { Whose } уақыты{ ng } бітті.
concluded-agreement = { $result ->
    [draw] Ойыншылар тең ойынға келісті.
   *[win] Нәтижесі белгілі болғандықтан, ойын ерте аяқталды.
}
concluded-count = Ойыншылар тоқтап, санауға келісті: әркім өз қатарындағыны алды.
concluded-move_limit = Ойын { $limit } жүрістік шегіне жетті.
concluded-unstated = Ойын осы жерде тоқтаған, жазбада осы нәтиже тұр.

discard-question = Осы тақтадан шығасың ба?
discard-warning = Сен құрған позиция жоғалады.
discard-stay = Қалу
discard-leave = Шығу
editor-displaced = Сен құрған позиция жабылды.
editor-reopen = Қайта ашу

new-game-online = Доспен онлайн
    .about = Бір сілтеме жібер де, бірден не күніне бір жүрістен ойна. Тіркелудің керегі жоқ.
against-online = Онлайн
online-loading = Онлайн ойын дайындалып жатыр…
online-left-out = Ойынның бұл данасында онлайн ойнау жоқ.
online-no-help = Онлайн ойын біткенше кеңес те, сараптау да болмайды.
window-title-your-turn = Сенің кезегің · { $title }
