online-invite-title = Доспен онлайн ойнау
online-invite = Шақыру
online-invites = { Who } сені ойынға шақырады
online-seat-taken = Бұл ойында екі ойыншы да бар. Тамашалауыңа болады.
online-join = Қосылу
online-clock = { $increment ->
    [0] Әрқайсысына { $minutes }:{ $seconds }
   *[other] Әрқайсысына { $minutes }:{ $seconds }, әр кезекке +{ $increment } с
}
online-starts = { Who } бастай{ dy }
online-privacy = Жүрістер шифрланып, ашық серверлер арқылы өтеді. Олар интернет мекенжайың мен қашан ойнайтыныңды көреді, бірақ есімдер мен жүрістерді көрмейді.
online-send-title = Осы сілтемені жібер
online-send-about = Бірінші қосылған адам сенімен ойнайды. Қалғандары тамашалай алады.
online-link = Осы ойынның сілтемесі
online-joined = { Who } қосылды{ ng }.
online-too-late = Басқа біреу бұрын қосылды, сондықтан сен көрерменсің.

online-status-uninvited = Досыңа сілтеме алу үшін «Шақыру» дегенді бас.
online-status-invited = Бастау үшін «Қосылу» дегенді бас.
online-status-unjoined = Әлі ешкім қосылған жоқ.
online-status-turn = { Whose } кезегі{ ng }.
online-status-chosen = Сен таңдадың. Енді { who } таңдай{ dy }.
online-status-watching = Сен көрерменсің. { Whose } кезегі{ ng }.
online-status-gone = { Whose } уақыты бітті, кетіп қалған сияқты.
online-status-lost = Бұл құрылғыда ойын кілті жоқ. Сілтемесін аш не көшірмеден қалпына келтір.

online-sending = Жүрісің жолда…
online-accepted = Сервер жүрісіңді қабылдады.
online-cut-off = Ешбір сервермен байланыс жоқ.
online-stuck-unreachable = Жүрісің кетпеді: серверлермен байланыс жоқ. Сілтемемен жібере аласың.
online-stuck-silent = Жүрісің кетпеді: серверлер жауап бермейді. Сілтемемен жібере аласың.
online-stuck-refused = Жүрісің кетпеді: серверлер қабылдамайды. Сілтемемен жібере аласың.
online-stuck-too-large = Жүрісің кетпеді: ойын серверлер үшін тым ұзын. Сілтемемен жібер.
online-stuck-rate-limited = Жүрісің кетпеді: серверлер жиі жіберуді шектейді. Ол қайта жіберіледі.
online-stuck-wrong-clock = Жүрісің кетпеді: құрылғының күні не уақыты қате сияқты. Тексеріп көр.
online-by-link = Сілтемемен жіберу

online-asks-back = { $person ->
    [you] Жүрісіңді қайтаруды сұрадың.
   *[other] { Who } жүрісті қайтаруды сұрайды.
}
online-taken-back = Жүріс қайтарылды.
online-asks-rematch = { $person ->
    [you] Қарымта ойын сұрадың.
   *[other] { Who } қарымта ойын сұрайды.
}
online-declined = { Who } келіспеді{ ng }.
online-claim = Жеңісті алу

online-reactions = Бірдеңе айту
reaction-hello = 👋 Сәлем!
reaction-nice = 👍 Жақсы жүріс!
reaction-oops = 🙈 Қап!
reaction-thinking = 🤔 Ойланайын…
reaction-thanks = 😊 Рақмет!
reaction-good-game = 🤝 Жақсы ойын болды!

online-title = Онлайн ойын
online-clock-trust = Әр құрылғы өз ойыншысының уақытын санайды, сондықтан сағат сенімге негізделген.
online-relays = Серверлер
online-relays-field = Қолданылатын серверлер, әр жолға біреуден
online-relays-about = Досың екеуіңе бір ортақ сервер керек. Әдеттегілерін қолдану үшін бос қалдыр.
online-use-relays = Осы серверлерді қолдану
online-relay-connecting = Қосылып жатыр…
online-relay-working = Істеп тұр
online-relay-unreachable = Байланыс жоқ
online-relay-silent = Жауап бермейді
online-relay-flooding = Тым көп жібереді
online-relay-refused = Ойынды қабылдамайды
online-relay-too-large = Ойын тым ұзын дейді
online-relay-rate-limited = Баяулауды сұрайды
online-relay-wrong-clock = Құрылғының күні қате дейді

online-damaged = Сілтеме не хабар кесілген не өзгертілген, сондықтан қолданылмады.
online-newer = Бұл ойынға осы беттің жаңарақ нұсқасы керек. Бетті жаңарт.
online-illegal = Досыңның құрылғысы ережеге қайшы жүріс жіберді. Ойының өзгермеді.
online-rewritten = Досыңның құрылғысы бұрынғы жүрісті өзгертпек болды. Ойының өзгермеді.
online-overruled = Басқа құрылғыда жүріп қойғансың, ойын сол жүрістен жалғасады.
online-nothing-new = Бұл сілтемеде жаңа ештеңе жоқ. Міне, ойынның қазіргі күйі.
online-own-invitation = Бұл — өзіңнің шақыруың. Оны досыңа жібер.
online-bad-relay = «{ $address }» — сервер мекенжайы емес. Мекенжай былай басталады: wss://
online-relays-count = Ойынға кемінде 1, ең көбі { $most } сервер керек.
online-not-saved = Бұл құрылғы ойын кілтін сақтай алмады. Бетті жапсаң, жалғастыра алмайсың.
