game-mancala = Mancala
    .plays = Finis dans ton grenier pour rejouer, ou dans un trou vide pour capturer.
    .home = Les règles de la boîte
    .countries = Monde entier
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Comme le Mancala, mais tu gardes les cailloux restés dans ton camp.
    .home = États-Unis
    .countries = États-Unis, USA, Amérique, Allemagne, pays nordiques, Danemark, Finlande, Norvège, Suède
    .names = Kalaha, Bantumi
game-oware = Awalé
    .plays = Capture en faisant des 2 et des 3 dans l’autre camp.
    .home = Ghana et Afrique de l’Ouest
    .countries = Ghana, Côte d’Ivoire, Bénin, Nigeria, Cap-Vert, Cabo Verde, Togo, Sénégal
    .names = Oware, Awélé, Awele, Ayo, Abapa, Ouril, Awari, Adji
game-wari = Wari
    .plays = Comme l’Awalé, mais interdit de prendre toutes les graines adverses.
    .home = Afrique de l’Ouest et Caraïbes
    .countries = Mali, Suriname, Antigua, Barbade
    .names = Warri, Wali
game-sungka = Sungka
    .plays = On démarre ensemble, et on sème jusqu’à finir dans un trou vide.
    .home = Philippines
    .countries = Philippines, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Comme le Sungka, mais tout s’arrête quand une rangée est vide.
    .home = Malaisie, Singapour et Brunei
    .countries = Malaisie, Singapour, Brunei, Indonésie
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Capture les nombres pairs, et gagne un trou pour de bon.
    .home = Kirghizistan et Kazakhstan
    .countries = Kirghizistan, Kazakhstan, Mongolie
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Sème encore et encore, et capture tous les 4.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Fais entrer tes graines une à une, et garde ta maison.
    .home = Zanzibar et Afrique de l’Est
    .countries = Tanzanie, Zanzibar, Kenya, Malawi, Comores, RD Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Un Bao plus simple, avec toutes les graines sur le plateau.
    .home = Afrique de l’Est
    .countries = { game-bao.countries }
    .names = Bao des débutants, Learners’ Bao
game-omweso = Omweso
    .plays = Place tes graines, puis capture des colonnes entières.
    .home = Ouganda
    .countries = Ouganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Sème dans un sens ou l’autre, et saute un vide pour prendre les gros cailloux.
    .home = Vietnam
    .countries = Vietnam, Viêt Nam, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Laisse un caillou, capture les nombres pairs et vide ton camp en premier.
    .home = Turquie
    .countries = Turquie, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Capture les nombres pairs, dans une partie courte à cinq trous.
    .home = Kazakhstan
    .countries = Kazakhstan
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Repars du trou suivant, et capture derrière un trou vide.
    .home = Tamil Nadu et Sri Lanka
    .countries = Inde, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Avalanche
    .plays = Tombe sur des cailloux, ramasse-les et continue. Pas de capture.
    .home = Comme dans GamePigeon
    .countries = Monde entier
    .names = Avalanche Mancala

group-stores = Sème dans ton grenier
group-counting = Compte et capture
group-relays = Sème encore et encore
group-four-rows = Quatre rangées
difficulty = { $grade ->
    [1] Facile à apprendre
    [2] Un peu plus dur
   *[3] Exigeant
}
level-name = { $level ->
    [1] Galet
    [2] Noisette
    [3] Semeur
    [4] Marchand
    [5] Ancien
   *[6] Maître
}
level-about = { $level ->
    [1] Débute à peine.
    [2] Joue pour s’amuser.
    [3] Connaît les ruses.
    [4] Prévoit ses coups.
   *[5] Se trompe rarement.
}

set-avalanche = { game-avalanche }
    .about = Relais, sans capture
set-seven-stone-relay = Relais à sept cailloux
    .about = Plus de cailloux, relais
set-death-holes = Trous morts
    .about = En manches
set-fair-start = Départ équitable
    .about = Échange après un tour
set-burnt-houses = Maisons brûlées
    .about = En manches
set-taking-turns = Chacun son tour
    .about = Un seul commence
set-five-sets = Mangala en 5 manches
    .about = Le match officiel
set-rubbish-holes = Trous poubelles
    .about = En manches
set-ali-guli-mane = Ali Guli Mane
    .about = Jeu simple, sans vaches
set-ten-pits = Course aux dix trous
    .about = En manches
set-no-takasia = Sans takasia
    .about = Aucun trou bloqué
set-learners = Pour débuter
    .about = Toujours en avant
set-fast = Jeu rapide
    .about = Deux secondes par coup
set-young-mandarins = Jeunes mandarins
    .about = Pas de capture trop tôt
