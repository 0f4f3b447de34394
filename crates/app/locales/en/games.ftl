# The games, as the picker shows them. `.plays` says in a line how a game plays, and `.names` are
# its other names. Search finds those, the `.home`, and the `.countries`, which are not shown. Part
# the names in a list with commas.

game-mancala = Mancala
    .plays = End in your store to go again, or in an empty pit to capture.
    .home = The rules in the box
    .countries = Worldwide
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Like Mancala, but you keep the stones left on your side.
    .home = United States
    .countries = USA, America, Germany, Nordic countries, Denmark, Finland, Norway, Sweden
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Capture by making twos and threes on the other side.
    .home = Ghana and West Africa
    .countries = Ghana, Côte d’Ivoire, Ivory Coast, Benin, Nigeria, Cape Verde, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Like Oware, but you may never take all their seeds.
    .home = West Africa and the Caribbean
    .countries = Mali, Suriname, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Both start at once, and sow on until you land in an empty pit.
    .home = The Philippines
    .countries = Philippines, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Like Sungka, but it ends when one row is empty.
    .home = Malaysia, Singapore and Brunei
    .countries = Malaysia, Singapore, Brunei, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Capture even numbers, and win a pit for good.
    .home = Kyrgyzstan and Kazakhstan
    .countries = Kyrgyzstan, Kazakhstan, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Sow on and on, and capture every four.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Bring in seeds one by one, and guard your house.
    .home = Zanzibar and East Africa
    .countries = Tanzania, Zanzibar, Kenya, Malawi, Comoros, DR Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Bao made simpler, with every seed on the board.
    .home = East Africa
    .countries = { game-bao.countries }
    .names = Learners’ Bao
game-omweso = Omweso
    .plays = Lay out your own seeds, then capture whole columns.
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Sow either way, and jump a gap to catch the big stones.
    .home = Vietnam
    .countries = Vietnam, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Leave a stone behind, capture even numbers, and run out first.
    .home = Türkiye
    .countries = Türkiye, Turkey
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Capture even numbers, in a short game on five pits.
    .home = Kazakhstan
    .countries = Kazakhstan
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Sow on from the next pit, and capture beyond an empty one.
    .home = Tamil Nadu and Sri Lanka
    .countries = India, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Avalanche
    .plays = Land on stones, pick them up and keep going. No captures.
    .home = As in GamePigeon
    .countries = Worldwide
    .names = Avalanche Mancala

## The picker's groups

group-stores = Sow into your store
group-counting = Count and capture
group-relays = Keep on sowing
group-four-rows = Four rows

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
    [1] Is just learning.
    [2] Plays for fun.
    [3] Knows the tricks.
    [4] Plans ahead.
   *[5] Seldom slips.
}

## Well-known sets of house rules

set-avalanche = { game-avalanche }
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
set-five-sets = Five-set Mangala
    .about = The official match
set-rubbish-holes = Rubbish holes
    .about = Play in rounds
set-ali-guli-mane = Ali Guli Mane
    .about = The simple game, no cows
set-ten-pits = Race to ten pits
    .about = Play in rounds
set-no-takasia = Without takasia
    .about = No blocked pits
set-learners = For learners
    .about = Only forwards
set-fast = Fast play
    .about = Two seconds a move
set-young-mandarins = Young mandarins
    .about = No early captures
