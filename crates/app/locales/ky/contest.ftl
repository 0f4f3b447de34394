names = Аттар
name-field = { $person ->
    [you] Атың
   *[other] { Whose } аты
}
name-optional = милдеттүү эмес
names-about = Аттар ушул түзмөктө сакталат жана сен бөлүшкөн шилтемелер менен файлдарга жазылат.
names-done = Даяр

clock = Ар бир оюнчунун убактысы
clock-none = Саатсыз
clock-preset = { $minutes } мүн
clock-own = Башка
clock-minutes = Мүнөт
clock-increment = Ар кезекте кошулчу секунд
clock-about = { $increment ->
    [0] Убактысы түгөнгөн оюнчу жеңилет.
   *[other] Ар кезекте { $increment } секунд кошулат. Убактысы түгөнгөн жеңилет.
}
clock-limits = Бүтүн сан жаз: 1–{ $minutes } мүнөт жана эң көп { $seconds } секунд.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose } сааты{ ng }: { clock-seconds }.
   *[other] { Whose } сааты{ ng }: { $minutes } мүнөт { clock-seconds }.
}
clock-low = { Whose } сааты{ n }да убакыт аз: { clock-seconds } калды.
status-lost-turn = Убакыт түгөнүп, { who } кезекти алдырды{ ng }.

serious = Мелдеш оюну: кеңеш да, кайтаруу да жок
    .short = Мелдеш
serious-no-help = Мелдеш оюну бүтмөйүнчө кеңеш, кайтаруу жана анализ болбойт.

status-looking-back = Бул — мурунку абал.
    .open = Бул оюн бүткөн. Ушул жерден жүрсөң, жаңы оюн башталат.
go-to-latest = Акыркы жүрүш
finished-game-stays = Бул жаңы оюн болуп уланат. Бүткөнү «Оюндарым» бөлүмүндө калат.

resign = Багынуу
resign-question = Бул оюнда багынасыңбы?
resign-warning = Анда { who } жеңе{ t-e }.
resign-who = Багынган оюнчу жеңилет.
resigns = { Who } багына{ t-a }
keep-playing = Ойной берүү
offer-draw = Тең чыгууну сунуштоо
    .made = { Who } тең чыгууну сунуш кылды{ ng }.
offer-count = Токтоп, саноо
    .made = { Who } токтоп, саноону сунуш кылды{ ng }.
offer-accept = Макул
offer-decline = Баш тартуу
offer-declined = { $person ->
    [you] Оюнду улантасың.
   *[other] { Who } макул болгон жок, оюн уланат.
}
status-decided = { Who } эми жеткирбей{ t-e }.
end-early = Оюнду ушул жерден бүтүрүү

concluded-resignation = { Who } багынды{ ng }.
concluded-time = { Whose } сааты{ n }да убакыт түгөндү.
concluded-agreement = { $result ->
    [draw] Оюнчулар тең чыгууга макулдашты.
   *[win] Жыйынтыгы белгилүү болгондуктан, оюн эрте бүттү.
}
concluded-count = Оюнчулар токтоп, саноого макулдашты: ар ким өз катарындагыны алды.
concluded-move_limit = Оюн { $limit } жүрүштүк чегине жетти.
concluded-unstated = Оюн ушул жерден токтогон, жазууда ушул жыйынтык турат.

discard-question = Бул тактадан чыгасыңбы?
discard-warning = Сен түзгөн абал жоголот.
discard-stay = Калуу
discard-leave = Чыгуу
editor-displaced = Сен түзгөн абал жабылды.
editor-reopen = Кайра ачуу

new-game-online = Дос менен онлайн
    .about = Бир шилтеме жөнөтүп, дароо же күнүнө бир жүрүштөн ойно. Катталуунун кереги жок.
against-online = Онлайн
online-loading = Онлайн оюн даярдалууда…
online-left-out = Оюндун бул көчүрмөсүндө онлайн жок.
online-no-help = Онлайн оюн бүтмөйүнчө кеңеш да, анализ да болбойт.
window-title-your-turn = Сенин кезегиң · { $title }
