game-mancala = Манкала
    .plays = Закончи в своём амбаре — ходи ещё, в пустой лунке — забирай камни.
    .home = Правила из коробки
    .countries = Весь мир
    .names = Mancala, Mankala, Manqala
game-kalah = Калах
    .plays = Как манкала, но камни, оставшиеся на твоей стороне, — твои.
    .home = США
    .countries = США, Америка, Германия, Северная Европа, Дания, Финляндия, Норвегия, Швеция
    .names = Kalah, Kalaha, Bantumi, Калаха, Бантуми
game-oware = Оваре
    .plays = Делай двойки и тройки на стороне соперника и забирай их.
    .home = Гана и Западная Африка
    .countries = Гана, Кот-д’Ивуар, Берег Слоновой Кости, Бенин, Нигерия, Кабо-Верде, Того, Сенегал
    .names = Oware, Awalé, Awele, Ayo, Abapa, Ouril, Awari, Авале, Овари
game-wari = Вари
    .plays = Как оваре, но забирать у соперника все семена нельзя.
    .home = Западная Африка и Карибы
    .countries = Мали, Суринам, Антигуа, Барбадос
    .names = Wari, Warri, Wali
game-sungka = Сунгка
    .plays = Начинайте вместе и раскладывайте, пока не попадёте в пустую лунку.
    .home = Филиппины
    .countries = Филиппины, Pilipinas
    .names = Sungka, Sunka, Chongka
game-congkak = Чонгкак
    .plays = Как сунгка, но игра кончается, когда пуст один ряд.
    .home = Малайзия, Сингапур и Бруней
    .countries = Малайзия, Сингапур, Бруней, Индонезия
    .names = Congkak, Congklak, Chongkak, Dakon, Дакон
game-toguz = Тогызкумалак
    .plays = Забирай чётные числа и выиграй лунку насовсем.
    .home = Кыргызстан и Казахстан
    .countries = Кыргызстан, Киргизия, Казахстан, Монголия
    .names = Тогуз коргоол, Тогуз кумалак, Тоғызқұмалақ, Toguz Korgool, Togyzkumalak, Toguz Xorgol, Toguz Kumalak
game-namnam = Нам-нам
    .plays = Раскладывай снова и снова и забирай каждую четвёрку.
    .home = Гана
    .countries = Гана
    .names = Nam-nam, Anan-anan, Namnam
game-bao = Бао
    .plays = Вводи семена по одному и береги свой дом.
    .home = Занзибар и Восточная Африка
    .countries = Танзания, Занзибар, Кения, Малави, Коморы, ДР Конго
    .names = Bao, Bao la Kiswahili, Bawo
game-bao-kujifunza = Бао ла куджифунза
    .plays = Бао попроще: все семена сразу на доске.
    .home = Восточная Африка
    .countries = { game-bao.countries }
    .names = Bao la Kujifunza, Learners’ Bao, Учебное бао
game-omweso = Омвесо
    .plays = Расставь семена по-своему и забирай целые столбцы.
    .home = Уганда
    .countries = Уганда, Руанда
    .names = Omweso, Mweso, Coro
game-oanquan = О ан куан
    .plays = Ходи в любую сторону и прыгай через пустую клетку за большими камнями.
    .home = Вьетнам
    .countries = Вьетнам, Việt Nam
    .names = Ô ăn quan, O an quan, Ô quan, Ô làng
game-mangala = Мангала
    .plays = Оставляй один камень, забирай чётные и опустоши свой ряд раньше соперника.
    .home = Турция
    .countries = Турция, Türkiye
    .names = Mangala, Türk Mangalası, Göçürme
game-bestemshe = Бестемше
    .plays = Забирай чётные числа в короткой игре на пяти лунках.
    .home = Казахстан
    .countries = Казахстан
    .names = Bestemshe
game-pallanguzhi = Паллангужи
    .plays = Продолжай со следующей лунки и забирай то, что за пустой.
    .home = Тамилнад и Шри-Ланка
    .countries = Индия, Тамилнад, Шри-Ланка
    .names = Pallanguzhi, Pallankuzhi, Pandi, பல்லாங்குழி, Паллангули
game-avalanche = Лавина
    .plays = Попадаешь на камни — бери их и продолжай. Без захватов.
    .home = Как в GamePigeon
    .countries = Весь мир
    .names = Avalanche, Avalanche Mancala

group-stores = Клади в свой амбар
group-counting = Считай и забирай
group-relays = Раскладывай дальше
group-four-rows = Четыре ряда
difficulty = { $grade ->
    [1] Легко научиться
    [2] Чуть сложнее
   *[3] Сложная
}
level-name = { $level ->
    [1] Камешек
    [2] Жёлудь
    [3] Сеятель
    [4] Купец
    [5] Мудрец
   *[6] Мастер
}
level-about = { $level ->
    [1] Только учится.
    [2] Играет для забавы.
    [3] Знает хитрости.
    [4] Думает наперёд.
   *[5] Редко ошибается.
}

set-avalanche = { game-avalanche }
    .about = Эстафета без захватов
set-seven-stone-relay = Эстафета по семь
    .about = Больше камней, эстафета
set-death-holes = Мёртвые лунки
    .about = Игра раундами
set-fair-start = Честное начало
    .about = Обмен после первого хода
set-burnt-houses = Сгоревшие дома
    .about = Игра раундами
set-taking-turns = По очереди
    .about = Начинает один
set-five-sets = Мангала из пяти сетов
    .about = Официальный матч
set-rubbish-holes = Мусорные лунки
    .about = Игра раундами
set-ali-guli-mane = Али гули мане
    .about = Простая игра без коров
set-ten-pits = До десяти лунок
    .about = Игра раундами
set-no-takasia = Без такасии
    .about = Лунки не запираются
set-learners = Для новичков
    .about = Только вперёд
set-fast = Быстрая игра
    .about = Две секунды на ход
set-young-mandarins = Юные мандарины
    .about = Без ранних захватов
