game-mancala = Mancala
    .plays = Magtapos sa ulo para tumira ulit, o sa bakanteng bahay para makakuha.
    .home = Ang tuntunin sa kahon
    .countries = Buong mundo
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Parang Mancala, pero sa iyo ang mga batong maiiwan sa panig mo.
    .home = Estados Unidos
    .countries = Estados Unidos, USA, Amerika, Alemanya, mga bansang Nordiko, Denmark, Finland, Norway, Sweden
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Bumuo ng dalawa o tatlo sa kabila para makakuha.
    .home = Ghana at Kanlurang Aprika
    .countries = Ghana, Côte d’Ivoire, Ivory Coast, Benin, Nigeria, Cape Verde, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Parang Oware, pero bawal ubusin ang mga buto ng kalaban.
    .home = Kanlurang Aprika at Caribbean
    .countries = Mali, Suriname, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Sabay magsimula, at maghulog hanggang tumama sa bakanteng bahay.
    .home = Pilipinas
    .countries = Pilipinas, Philippines
    .names = Sunka, Chongka, Kunggit, Sungkaan
game-congkak = Congkak
    .plays = Parang Sungka, pero tapos na kapag ubos ang isang hanay.
    .home = Malaysia, Singapore at Brunei
    .countries = Malaysia, Singapore, Brunei, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Kunin ang mga bilang na pares, at mag-angkin ng isang bahay.
    .home = Kyrgyzstan at Kazakhstan
    .countries = Kyrgyzstan, Kazakhstan, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Maghulog nang maghulog, at kunin ang bawat apat.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Isa-isang ipasok ang mga buto, at bantayan ang nyumba mo.
    .home = Zanzibar at Silangang Aprika
    .countries = Tanzania, Zanzibar, Kenya, Malawi, Comoros, DR Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Pinadaling Bao, nasa sungkahan na ang lahat ng buto.
    .home = Silangang Aprika
    .countries = { game-bao.countries }
    .names = Learners’ Bao, Bao ng baguhan
game-omweso = Omweso
    .plays = Ayusin ang mga buto mo, saka kumuha ng buong kolum.
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Maghulog pakaliwa o pakanan, at lumaktaw para makuha ang malalaking bato.
    .home = Vietnam
    .countries = Vietnam, Biyetnam, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Mag-iwan ng isang bato, kunin ang pares, at maunang maubusan.
    .home = Turkiya
    .countries = Turkiya, Türkiye, Turkey
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Kunin ang mga bilang na pares, sa maikling larong may limang bahay.
    .home = Kazakhstan
    .countries = Kazakhstan
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Tumuloy mula sa kasunod na bahay, at kunin ang lampas sa bakante.
    .home = Tamil Nadu at Sri Lanka
    .countries = India, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Avalanche
    .plays = Pagtama sa mga bato, damputin at tumuloy. Walang kuhanan.
    .home = Gaya sa GamePigeon
    .countries = Buong mundo
    .names = Avalanche Mancala

group-stores = Maghulog sa ulo
group-counting = Magbilang at kumuha
group-relays = Tuloy-tuloy na hulog
group-four-rows = Apat na hanay
difficulty = { $grade ->
    [1] Madaling matutuhan
    [2] Medyo mahirap
   *[3] Mahirap
}
level-name = { $level ->
    [1] Munting Bato
    [2] Binhi
    [3] Magsasaka
    [4] Negosyante
    [5] Nakatatanda
   *[6] Dalubhasa
}
level-about = { $level ->
    [1] Nag-aaral pa lang.
    [2] Naglilibang lang.
    [3] Alam ang diskarte.
    [4] Marunong magplano.
   *[5] Bihirang magkamali.
}

set-avalanche = { game-avalanche }
    .about = Tuloy ang hulog, walang kuhanan
set-seven-stone-relay = Dugtungang pitong bato
    .about = Mas maraming bato, tuloy ang hulog
set-death-holes = Patay na bahay
    .about = May mga round
set-fair-start = Patas na simula
    .about = Palit matapos ang isang turno
set-burnt-houses = Sunog na bahay
    .about = May mga round
set-taking-turns = Salitan
    .about = May mauuna
set-five-sets = Limang set na Mangala
    .about = Ang opisyal na laban
set-rubbish-holes = Mga basurahan
    .about = May mga round
set-ali-guli-mane = Ali Guli Mane
    .about = Simpleng laro, walang baka
set-ten-pits = Unahan sa sampung bahay
    .about = May mga round
set-no-takasia = Walang takasia
    .about = Walang hinaharang na bahay
set-learners = Para sa baguhan
    .about = Pasulong lang
set-fast = Mabilisan
    .about = Dalawang segundo kada tira
set-young-mandarins = Batang mandarin
    .about = Bawal kunin nang maaga
