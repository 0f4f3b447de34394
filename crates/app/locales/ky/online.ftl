online-invite-title = Дос менен онлайн ойноо
online-invite = Чакыруу
online-invites = { Who } сени оюнга чакырат
online-seat-taken = Бул оюнда эки оюнчу тең бар. Көрүп турсаң болот.
online-join = Кошулуу
online-clock = { $increment ->
    [0] Ар кимге { $minutes }:{ $seconds }
   *[other] Ар кимге { $minutes }:{ $seconds }, ар кезекте +{ $increment } сек
}
online-starts = { Who } баштай{ t-a }
online-privacy = Жүрүштөр шифрленип, ачык ортомчу серверлер аркылуу өтөт. Алар интернет дарегиңди жана качан ойногонуңду көрөт, бирок аттарды да, жүрүштөрдү да көрбөйт.
online-send-title = Ушул шилтемени жөнөт
online-send-about = Биринчи кошулган сени менен ойнойт. Калгандар көрүп тура алат.
online-link = Ушул оюндун шилтемеси
online-joined = { Who } кошулду{ ng }.
online-too-late = Башка бирөө мурун кошулду, сен көрүп турасың.

online-status-uninvited = Досуңа шилтеме алуу үчүн «Чакыруу» баскычын бас.
online-status-invited = Баштоо үчүн «Кошулуу» баскычын бас.
online-status-unjoined = Азырынча эч ким кошула элек.
online-status-turn = { Turn }.
online-status-chosen = Сен тандадың. Эми { who } тандай{ t-a }.
online-status-watching = Сен көрүп турасың. { Turn }.
online-status-gone = { Whose } убактысы түгөндү, кетип калды окшойт.
online-status-lost = Түзмөктө бул оюндун ачкычы жок. Шилтемесин ач же камдык көчүрмөдөн ал.

online-sending = Жүрүшүң жолдо…
online-accepted = Сервер жүрүшүңдү алды.
online-cut-off = Бир да серверге байланыш жок.
online-stuck-unreachable = Жүрүшүң өтпөдү: серверлерге байланыш жок. Шилтеме менен жөнөтсөң болот.
online-stuck-silent = Жүрүшүң өтпөдү: серверлер жооп бербейт. Шилтеме менен жөнөтсөң болот.
online-stuck-refused = Жүрүшүң өтпөдү: серверлер албай жатат. Шилтеме менен жөнөтсөң болот.
online-stuck-too-large = Жүрүшүң өтпөдү: оюн серверлер үчүн өтө узун. Шилтеме менен жөнөт.
online-stuck-rate-limited = Жүрүшүң өтпөдү: серверлер бат-бат жөнөтүүнү чектейт. Кайра жөнөтүлөт.
online-stuck-wrong-clock = Жүрүшүң өтпөдү: түзмөктүн күнү же сааты ката окшойт. Текшерип көр.
online-by-link = Шилтеме менен жөнөтүү

online-asks-back = { $person ->
    [you] Жүрүшүңдү кайтарууну сурадың.
   *[other] { Who } жүрүштү кайтарууну сурап жатат.
}
online-taken-back = Жүрүш кайтарылды.
online-asks-rematch = { $person ->
    [you] Дагы бир оюн сунуштадың.
   *[other] { Who } дагы бир оюн сунуштайт.
}
online-declined = { Who } баш тартты{ ng }.
online-claim = Жеңишти алуу

online-reactions = Бир нерсе айтуу
reaction-hello = 👋 Салам!
reaction-nice = 👍 Жакшы жүрүш!
reaction-oops = 🙈 Аттиң!
reaction-thinking = 🤔 Ойлонуп алайын…
reaction-thanks = 😊 Рахмат!
reaction-good-game = 🤝 Жакшы оюн болду!

online-title = Онлайн оюн
online-clock-trust = Ар бир түзмөк өз оюнчусунун убактысын санайт, андыктан саат ишенимге негизделет.
online-relays = Серверлер
online-relays-field = Колдонулчу серверлер, ар сапка бирден
online-relays-about = Досуң экөөңдө бир жалпы сервер болушу керек. Кадимкилери үчүн бош калтыр.
online-use-relays = Ушуларды колдонуу
online-relay-connecting = Туташууда…
online-relay-working = Иштеп жатат
online-relay-unreachable = Байланыш жок
online-relay-silent = Жооп бербейт
online-relay-flooding = Өтө көп жөнөтөт
online-relay-refused = Оюнду албайт
online-relay-too-large = Оюн өтө узун дейт
online-relay-rate-limited = Жайыраак жөнөт дейт
online-relay-wrong-clock = Датаң ката дейт

online-damaged = Бул шилтеме же кабар кесилген же өзгөртүлгөн, ошондуктан колдонулган жок.
online-newer = Бул оюнга барактын жаңыраак версиясы керек. Аны жаңырт.
online-illegal = Досуңдун түзмөгү эрежеге туура келбеген жүрүш жөнөттү. Оюнуң өзгөргөн жок.
online-rewritten = Досуңдун түзмөгү мурунку жүрүштү өзгөртүүгө аракет кылды. Оюнуң өзгөргөн жок.
online-overruled = Сен башка түзмөктөн жүрүп койгонсуң, оюн ошол жүрүштөн уланат.
online-nothing-new = Бул шилтемеде жаңы эч нерсе жок. Оюндун азыркы абалы мына.
online-own-invitation = Бул — өзүңдүн чакырууң. Аны досуңа жөнөт.
online-bad-relay = «{ $address }» — сервердин дареги эмес. Дарек wss:// менен башталат.
online-relays-count = Оюнга 1–{ $most } сервер керек.
online-not-saved = Түзмөк оюндун ачкычын сактай алган жок. Баракты жапсаң, уланта албайсың.
