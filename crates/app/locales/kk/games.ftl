game-mancala = Манкала
    .plays = Қазаныңа түссең, тағы жүресің, бос отауға түссең, ұтып аласың.
    .home = Қораптағы ереже
    .countries = Бүкіл әлем
    .names = Mancala, Mankala, Manqala
game-kalah = Калах
    .plays = Манкала сияқты, бірақ өз жағыңда қалған тастар сенікі.
    .home = АҚШ
    .countries = АҚШ, Америка, Германия, Солтүстік Еуропа, Дания, Финляндия, Норвегия, Швеция
    .names = Kalah, Kalaha, Bantumi, Калаха
game-oware = Оваре
    .plays = Қарсы жақта екі не үш жасап, ұтып ал.
    .home = Гана және Батыс Африка
    .countries = Гана, Кот-д’Ивуар, Піл Сүйегі Жағалауы, Бенин, Нигерия, Кабо-Верде, Того, Сенегал
    .names = Oware, Awalé, Awele, Ayo, Abapa, Ouril, Awari, Авале
game-wari = Вари
    .plays = Оваре сияқты, бірақ қарсыластың бар құмалағын алуға болмайды.
    .home = Батыс Африка және Кариб аймағы
    .countries = Мали, Суринам, Антигуа, Барбадос
    .names = Wari, Warri, Wali
game-sungka = Сунгка
    .plays = Бірге бастап, бос отауға түскенше тарата беріңдер.
    .home = Филиппин
    .countries = Филиппин, Pilipinas
    .names = Sungka, Sunka, Chongka
game-congkak = Чонгкак
    .plays = Сунгка сияқты, бірақ бір қатар босағанда бітеді.
    .home = Малайзия, Сингапур және Бруней
    .countries = Малайзия, Сингапур, Бруней, Индонезия
    .names = Congkak, Congklak, Chongkak, Dakon, Дакон
game-toguz = Тоғызқұмалақ
    .plays = Жұп жасап ұтып ал, тұздық ал.
    .home = Қырғызстан және Қазақстан
    .countries = Қырғызстан, Қазақстан, Моңғолия, Кыргызстан, Казакстан
    .names = Toguz Korgool, Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғыз құмалақ, Тогызкумалак, Тогыз кумалак
game-namnam = Нам-нам
    .plays = Тарата бер де, әр төртті ұтып ал.
    .home = Гана
    .countries = Гана
    .names = Nam-nam, Anan-anan, Namnam
game-bao = Бао
    .plays = Құмалақты бір-бірлеп кіргізіп, үйіңді қорға.
    .home = Занзибар және Шығыс Африка
    .countries = Танзания, Занзибар, Кения, Малави, Комор аралдары, Конго ДР
    .names = Bao, Bao la Kiswahili, Bawo
game-bao-kujifunza = Бао ла куджифунза
    .plays = Баоның жеңіл түрі: бар құмалақ тақтада.
    .home = Шығыс Африка
    .countries = { game-bao.countries }
    .names = Bao la Kujifunza, Learners’ Bao, Үйренушілер баосы
game-omweso = Омвесо
    .plays = Құмалақтарыңды өзің орналастырып, тұтас бағанды ұтып ал.
    .home = Уганда
    .countries = Уганда, Руанда
    .names = Omweso, Mweso, Coro
game-oanquan = О ан куан
    .plays = Қалаған жаққа тарат, бос шаршыдан аттап, үлкен тасты ал.
    .home = Вьетнам
    .countries = Вьетнам, Việt Nam
    .names = Ô ăn quan, O an quan, Ô quan, Ô làng
game-mangala = Мангала
    .plays = Бір тасты қалдыр, жұпты ұтып ал, қатарыңды бірінші босат.
    .home = Түркия
    .countries = Түркия, Туркия, Türkiye
    .names = Mangala, Türk Mangalası, Göçürme
game-bestemshe = Бестемше
    .plays = Бес отаулы қысқа ойында жұп жасап ұтып ал.
    .home = Қазақстан
    .countries = Қазақстан, Казакстан
    .names = Bestemshe
game-pallanguzhi = Паллангужи
    .plays = Келесі отаудан жалғап тарат, бос отаудың арғысын ұтып ал.
    .home = Тамилнад және Шри-Ланка
    .countries = Үндістан, Тамилнад, Шри-Ланка
    .names = Pallanguzhi, Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Көшкін
    .plays = Тас бар жерге түссең, алып, әрі қарай тарат. Ұтып алу жоқ.
    .home = GamePigeon үлгісімен
    .countries = Бүкіл әлем
    .names = Avalanche, Avalanche Mancala, Кошкин

group-stores = Қазаныңа сал
group-counting = Сана да, ұтып ал
group-relays = Тарата бер
group-four-rows = Төрт қатар
difficulty = { $grade ->
    [1] Үйренуге оңай
    [2] Сәл қиындау
   *[3] Күрделі
}
level-name = { $level ->
    [1] Малтатас
    [2] Жаңғақ
    [3] Диқан
    [4] Саудагер
    [5] Ақсақал
   *[6] Шебер
}
level-about = { $level ->
    [1] Енді үйреніп жүр.
    [2] Ермекке ойнайды.
    [3] Айласын біледі.
    [4] Алдын болжайды.
   *[5] Сирек қателеседі.
}

set-avalanche = { game-avalanche }
    .about = Жалғау бар, ұтып алу жоқ
set-seven-stone-relay = Жеті таспен жалғау
    .about = Тас көп, жалғау бар
set-death-holes = Өлі отаулар
    .about = Бірнеше раунд
set-fair-start = Әділ бастау
    .about = Бір кезектен соң ауысу
set-burnt-houses = Өртенген отаулар
    .about = Бірнеше раунд
set-taking-turns = Кезекпен
    .about = Біреуі бастайды
set-five-sets = Бес сеттік мангала
    .about = Ресми матч
set-rubbish-holes = Қоқыс отаулары
    .about = Бірнеше раунд
set-ali-guli-mane = Али гули мане
    .about = Сиырсыз жеңіл ойын
set-ten-pits = Он отауға дейін
    .about = Бірнеше раунд
set-no-takasia = Такасиясыз
    .about = Отау бұғатталмайды
set-learners = Үйренушілерге
    .about = Тек алға
set-fast = Жылдам ойын
    .about = Жүріске екі секунд
set-young-mandarins = Жас уәзірлер
    .about = Ерте ұтып алу жоқ
