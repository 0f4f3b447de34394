# The games, as the picker shows them. `.names` are a game's other names. Search finds those, the
# `.home`, and the `.countries`, which are not shown. Part the names in a list with commas.

game-mancala = Mancala
    .home = The rules in the box
    .countries = Worldwide
    .names = Mankala, Manqala
game-kalah = Kalah
    .home = United States
    .countries = USA, America, Germany, Nordic countries, Denmark, Finland, Norway, Sweden
    .names = Kalaha, Bantumi
game-oware = Oware
    .home = Ghana and West Africa
    .countries = Ghana, Côte d’Ivoire, Ivory Coast, Benin, Nigeria, Cape Verde, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .home = West Africa and the Caribbean
    .countries = Mali, Suriname, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .home = The Philippines
    .countries = Philippines, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .home = Malaysia, Singapore and Brunei
    .countries = Malaysia, Singapore, Brunei, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .home = Kyrgyzstan and Kazakhstan
    .countries = Kyrgyzstan, Kazakhstan, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .home = Zanzibar and East Africa
    .countries = Tanzania, Zanzibar, Kenya, Malawi, Comoros, DR Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .home = East Africa
    .countries = { game-bao.countries }
    .names = Learners’ Bao
game-omweso = Omweso
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro

difficulty = { $grade ->
    [1] Easy to learn
    [2] A little harder
   *[3] Demanding
}

# The computer at each level, and how it plays.
level-name = { $level ->
    [1] Pebble
    [2] Acorn
    [3] Sower
    [4] Trader
    [5] Elder
   *[6] Master
}
level-about = { $level ->
    [1] Just learning
    [2] Plays for fun
    [3] Knows the tricks
    [4] Plans ahead
    [5] Seldom slips
   *[6] Full strength
}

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
