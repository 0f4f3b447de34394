game-mancala = Манкала
    .plays = Казаныңа түшсөң, дагы жүрөсүң, бош үйгө түшсөң, утуп аласың.
    .home = Кутудагы эреже
    .countries = Бүт дүйнө
    .names = Mancala, Mankala, Manqala
game-kalah = Калах
    .plays = Манкаладай эле, бирок өз тарабыңда калган таштар сеники.
    .home = АКШ
    .countries = АКШ, Америка, Германия, Түндүк Европа, Дания, Финляндия, Норвегия, Швеция
    .names = Kalah, Kalaha, Bantumi, Калаха
game-oware = Оваре
    .plays = Аркы тарапта эки же үч кылып, утуп ал.
    .home = Гана жана Батыш Африка
    .countries = Гана, Кот-д’Ивуар, Пил Сөөк Жээги, Бенин, Нигерия, Кабо-Верде, Того, Сенегал
    .names = Oware, Awalé, Awele, Ayo, Abapa, Ouril, Awari, Авале
game-wari = Вари
    .plays = Овареге окшош, бирок атаандаштын бүт коргоолун алууга болбойт.
    .home = Батыш Африка жана Кариб аралдары
    .countries = Мали, Суринам, Антигуа, Барбадос
    .names = Wari, Warri, Wali
game-sungka = Сунгка
    .plays = Чогуу баштап, бош үйгө түшкөнчө тарата бергиле.
    .home = Филиппин
    .countries = Филиппин, Pilipinas
    .names = Sungka, Sunka, Chongka
game-congkak = Чонгкак
    .plays = Сунгкадай эле, бирок бир катар бошогондо бүтөт.
    .home = Малайзия, Сингапур жана Бруней
    .countries = Малайзия, Сингапур, Бруней, Индонезия
    .names = Congkak, Congklak, Chongkak, Dakon, Дакон
game-toguz = Тогуз коргоол
    .plays = Жуп кылып утуп ал, туз ал.
    .home = Кыргызстан жана Казакстан
    .countries = Кыргызстан, Казакстан, Монголия
    .names = Toguz Korgool, Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргол, Тогуз кумалак, Тоғызқұмалақ
game-namnam = Нам-нам
    .plays = Тарата берип, ар бир төрттү утуп ал.
    .home = Гана
    .countries = Гана
    .names = Nam-nam, Anan-anan, Namnam
game-bao = Бао
    .plays = Коргоолдорду бирден киргизип, ордоңду кайтар.
    .home = Занзибар жана Чыгыш Африка
    .countries = Танзания, Занзибар, Кения, Малави, Комор аралдары, Конго ДР
    .names = Bao, Bao la Kiswahili, Bawo
game-bao-kujifunza = Бао ла кужифунза
    .plays = Баонун жеңил түрү: коргоолдун баары тактада.
    .home = Чыгыш Африка
    .countries = { game-bao.countries }
    .names = Bao la Kujifunza, Learners’ Bao, Үйрөнчүктөр баосу
game-omweso = Омвесо
    .plays = Коргоолдоруңду өзүң тизип, бүтүн мамычаны утуп ал.
    .home = Уганда
    .countries = Уганда, Руанда
    .names = Omweso, Mweso, Coro
game-oanquan = О ан куан
    .plays = Каалаган жакка тарат, бош чакмакты аттап, чоң ташты ал.
    .home = Вьетнам
    .countries = Вьетнам, Việt Nam
    .names = Ô ăn quan, O an quan, Ô quan, Ô làng
game-mangala = Мангала
    .plays = Бир ташты калтыр, жупту утуп ал, катарыңды биринчи бошот.
    .home = Түркия
    .countries = Түркия, Туркия, Türkiye
    .names = Mangala, Türk Mangalası, Göçürme
game-bestemshe = Бестемше
    .plays = Беш үйлүү кыска оюнда жуп кылып утуп ал.
    .home = Казакстан
    .countries = Казакстан
    .names = Bestemshe
game-pallanguzhi = Паллангужи
    .plays = Кийинки үйдөн улап тарат, бош үйдүн аркысын утуп ал.
    .home = Тамилнад жана Шри-Ланка
    .countries = Индия, Тамилнад, Шри-Ланка
    .names = Pallanguzhi, Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Көчкү
    .plays = Ташы бар үйгө түшсөң, баарын алып, улай бер. Утуп алуу жок.
    .home = GamePigeon үлгүсүндө
    .countries = Бүт дүйнө
    .names = Avalanche, Avalanche Mancala, Кочку

group-stores = Казаныңа сал
group-counting = Санап, утуп ал
group-relays = Тарата бер
group-four-rows = Төрт катар
difficulty = { $grade ->
    [1] Үйрөнүү оңой
    [2] Бир аз кыйыныраак
   *[3] Татаал
}
level-name = { $level ->
    [1] Майда таш
    [2] Жаңгак
    [3] Дыйкан
    [4] Соодагер
    [5] Аксакал
   *[6] Чебер
}
level-about = { $level ->
    [1] Жаңы үйрөнүп жүрөт.
    [2] Эрмек үчүн ойнойт.
    [3] Амалын билет.
    [4] Алдын ала ойлойт.
   *[5] Чанда жаңылат.
}

set-avalanche = { game-avalanche }
    .about = Улоо бар, утуп алуу жок
set-seven-stone-relay = Жети таш менен улоо
    .about = Таш көп, улоо бар
set-death-holes = Өлүк үйлөр
    .about = Бир нече раунд
set-fair-start = Адилет баштоо
    .about = Бир кезектен соң алмашуу
set-burnt-houses = Күйгөн үйлөр
    .about = Бир нече раунд
set-taking-turns = Кезек менен
    .about = Бирөө баштайт
set-five-sets = Беш сеттик мангала
    .about = Расмий матч
set-rubbish-holes = Таштанды үйлөр
    .about = Бир нече раунд
set-ali-guli-mane = Али гули мане
    .about = Уйсуз жөнөкөй оюн
set-ten-pits = Он үйгө чейин
    .about = Бир нече раунд
set-no-takasia = Такасиясыз
    .about = Үйлөр бөгөттөлбөйт
set-learners = Үйрөнчүктөргө
    .about = Алга гана
set-fast = Ылдам оюн
    .about = Жүрүшкө эки секунд
set-young-mandarins = Жаш увазирлер
    .about = Эрте утуп алуу жок
