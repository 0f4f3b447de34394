# The games, as the picker shows them. `.names` are its other names, which search finds too.

game-mancala = Mancala
    .home = The rules in the box
    .names = Mankala, Manqala
game-kalah = Kalah
    .home = United States
    .names = Kalaha, Bantumi
game-oware = Oware
    .home = Ghana and West Africa
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .home = West Africa and the Caribbean
    .names = Warri, Wali
game-sungka = Sungka
    .home = The Philippines
    .names = Sunka, Chongka
game-congkak = Congkak
    .home = Malaysia, Singapore and Brunei
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .home = Kyrgyzstan and Kazakhstan
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .home = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .home = Zanzibar and East Africa
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .home = East Africa
    .names = Learners’ Bao
game-omweso = Omweso
    .home = Uganda
    .names = Mweso, Coro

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

## Well-known sets of house rules

set-avalanche = Avalanche
    .about = Sow on, no captures
set-seven-stone-relay = Seven-stone relay
    .about = More stones, sow on
set-death-holes = Death holes
    .about = Play in rounds
set-fair-start = Fair start
    .about = Swap after one turn
set-burnt-houses = Burnt houses
    .about = Play in rounds
set-taking-turns = Taking turns
    .about = One goes first
set-ten-pits = Race to ten pits
    .about = Play in rounds
set-no-takasia = Without takasia
    .about = No blocked pits
set-learners = For learners
    .about = Only forwards
set-fast = Fast play
    .about = Two seconds a move
