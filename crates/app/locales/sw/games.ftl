game-mancala = Mankala
    .plays = Ishia ghalani kwako ucheze tena, au shimo tupu upate kula.
    .home = Sheria za kwenye boksi
    .countries = Duniani kote
    .names = Mancala, Mankala, Manqala
game-kalah = Kalah
    .plays = Kama Mankala, lakini kete zinazobaki kwako ni zako.
    .home = Marekani
    .countries = Marekani, Amerika, Ujerumani, nchi za Nordiki, Denmaki, Ufini, Norwe, Uswidi
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Kula kwa kufikisha mbili au tatu upande wa mpinzani.
    .home = Ghana na Afrika Magharibi
    .countries = Ghana, Côte d’Ivoire, Kodivaa, Benini, Nigeria, Kepuvede, Cabo Verde, Togo, Senegali
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Kama Oware, lakini huruhusiwi kula kete zake zote.
    .home = Afrika Magharibi na Karibi
    .countries = Mali, Surinamu, Antigua, Babadosi
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Mnaanza pamoja, na kutia hadi mfike shimo tupu.
    .home = Ufilipino
    .countries = Ufilipino, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Kama Sungka, lakini huisha mstari mmoja ukiwa mtupu.
    .home = Malesia, Singapuri na Brunei
    .countries = Malesia, Malaysia, Singapuri, Brunei, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Kula idadi shufwa, na ujipatie shimo la kudumu.
    .home = Kirgizia na Kazakistani
    .countries = Kirgizia, Kirigizistani, Kazakistani, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Endelea kutia, na ule kila zinapofika nne.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Ingiza kete moja moja, na ulinde nyumba yako.
    .home = Zanzibar na Afrika Mashariki
    .countries = Tanzania, Zanzibar, Unguja, Pemba, Kenya, Malawi, Komoro, Kongo
    .names = Bao la Kiswahili, Bawo, Bao la Kete
game-bao-kujifunza = Bao la Kujifunza
    .plays = Bao rahisi, kete zote zikiwa ubaoni.
    .home = Afrika Mashariki
    .countries = { game-bao.countries }
    .names = Learners’ Bao, Bao la wanafunzi
game-omweso = Omweso
    .plays = Panga kete zako mwenyewe, kisha ule safu nzima.
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Tia upande wowote, na uruke pengo ule kete kubwa.
    .home = Vietnamu
    .countries = Vietnamu, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Acha kete moja, ule idadi shufwa, na uishiwe kwanza.
    .home = Uturuki
    .countries = Uturuki, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Kula idadi shufwa, katika mchezo mfupi wa mashimo matano.
    .home = Kazakistani
    .countries = Kazakistani
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Endelea na shimo linalofuata, na ule baada ya shimo tupu.
    .home = Tamil Nadu na Sri Lanka
    .countries = India, Uhindi, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Poromoko
    .plays = Ukiishia penye kete, zichote uendelee. Hakuna kula.
    .home = Kama katika GamePigeon
    .countries = Duniani kote
    .names = Avalanche, Avalanche Mancala

group-stores = Tia ghalani kwako
group-counting = Hesabu na ule
group-relays = Endelea kutia
group-four-rows = Mistari minne
difficulty = { $grade ->
    [1] Rahisi kujifunza
    [2] Mgumu kidogo
   *[3] Mgumu
}
level-name = { $level ->
    [1] Kijiwe
    [2] Mche
    [3] Mpanzi
    [4] Mchuuzi
    [5] Mzee
   *[6] Bingwa
}
level-about = { $level ->
    [1] Bado anajifunza.
    [2] Anacheza kujifurahisha.
    [3] Anajua ujanja.
    [4] Anapanga mapema.
   *[5] Hukosea mara chache.
}

set-avalanche = { game-avalanche }
    .about = Endelea kutia, bila kula
set-seven-stone-relay = Mwendelezo wa kete saba
    .about = Kete zaidi, endelea kutia
set-death-holes = Mashimo yaliyokufa
    .about = Cheza kwa raundi
set-fair-start = Mwanzo wa haki
    .about = Badilishana baada ya zamu moja
set-burnt-houses = Nyumba zilizoungua
    .about = Cheza kwa raundi
set-taking-turns = Kwa zamu
    .about = Mmoja anaanza
set-five-sets = Mangala ya seti tano
    .about = Mechi rasmi
set-rubbish-holes = Mashimo ya taka
    .about = Cheza kwa raundi
set-ali-guli-mane = Ali Guli Mane
    .about = Rahisi, bila ng’ombe
set-ten-pits = Wahi mashimo kumi
    .about = Cheza kwa raundi
set-no-takasia = Bila takasia
    .about = Hakuna shimo kuzuiwa
set-learners = Kwa wanafunzi
    .about = Mbele tu
set-fast = Mchezo wa kasi
    .about = Sekunde mbili kila hatua
set-young-mandarins = Machifu wachanga
    .about = Hakuna kula mapema
