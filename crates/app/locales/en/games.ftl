# The games, as the picker shows them. `.pieces` counts what each is played with.

stones = { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
seeds = { $count ->
    [one] 1 seed
   *[other] { $count } seeds
}
shells = { $count ->
    [one] 1 shell
   *[other] { $count } shells
}
balls = { $count ->
    [one] 1 ball
   *[other] { $count } balls
}

game-mancala = Mancala
    .home = The rules in the box
    .names = Mankala, Manqala
    .pieces = { stones }
game-kalah = Kalah
    .home = United States
    .names = Kalaha, Bantumi
    .pieces = { stones }
game-oware = Oware
    .home = Ghana and West Africa
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
    .pieces = { seeds }
game-wari = Wari
    .home = West Africa and the Caribbean
    .names = Warri, Wali
    .pieces = { seeds }
game-sungka = Sungka
    .home = The Philippines
    .names = Sunka, Chongka
    .pieces = { shells }
game-congkak = Congkak
    .home = Malaysia, Singapore and Brunei
    .names = Congklak, Chongkak, Dakon
    .pieces = { shells }
game-toguz = Toguz Korgool
    .home = Kyrgyzstan and Kazakhstan
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
    .pieces = { balls }
game-namnam = Nam-nam
    .home = Ghana
    .names = Anan-anan, Namnam
    .pieces = { seeds }
game-bao = Bao
    .home = Zanzibar and East Africa
    .names = Bao la Kiswahili, Bawo
    .pieces = { seeds }
game-bao-kujifunza = Bao la Kujifunza
    .home = East Africa
    .names = Learners’ Bao
    .pieces = { seeds }
game-omweso = Omweso
    .home = Uganda
    .names = Mweso, Coro
    .pieces = { seeds }

difficulty = { $grade ->
    [1] Easy to learn
    [2] A little harder
   *[3] Demanding
}

level-1 = Pebble
    .about = Just learning
level-2 = Acorn
    .about = Plays for fun
level-3 = Sower
    .about = Knows the tricks
level-4 = Trader
    .about = Plans ahead
level-5 = Elder
    .about = Seldom slips
level-6 = Master
    .about = Full strength
