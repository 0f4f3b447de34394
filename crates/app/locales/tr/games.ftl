game-mancala = Mankala
    .plays = Hazinende bitir, tekrar oyna; boş kuyuda bitir, taş al.
    .home = Kutudan çıkan kurallar
    .countries = Bütün dünya
    .names = Mancala, Manqala
game-kalah = Kalah
    .plays = Mankala gibi, ama bölgende kalan taşlar senin olur.
    .home = ABD
    .countries = ABD, Amerika, Almanya, İskandinavya, Iskandinavya, Danimarka, Finlandiya, Norveç, Norvec, İsveç, Isvec
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Karşı bölgede iki ya da üç yaparak taş al.
    .home = Gana ve Batı Afrika
    .countries = Gana, Fildişi Sahili, Benin, Nijerya, Yeşil Burun Adaları, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Oware gibi, ama rakibin bütün taşlarını alamazsın.
    .home = Batı Afrika ve Karayipler
    .countries = Mali, Surinam, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Aynı anda başlayın, boş kuyuda bitene kadar dağıtın.
    .home = Filipinler
    .countries = Filipinler, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Sungka gibi, ama bir bölge boşalınca biter.
    .home = Malezya, Singapur ve Brunei
    .countries = Malezya, Singapur, Brunei, Endonezya
    .names = Congklak, Chongkak, Dakon
game-toguz = Dokuz Kumalak
    .plays = Çift yapıp al, bir kuyuyu da temelli kazan.
    .home = Kırgızistan ve Kazakistan
    .countries = Kırgızistan, Kirgizistan, Kazakistan, Moğolistan, Mogolistan
    .names = Toguz Korgool, Dokuz Korgol, Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Durmadan dağıt, her dörtlüyü al.
    .home = Gana
    .countries = Gana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Taşları birer birer oyuna sok, evini koru.
    .home = Zanzibar ve Doğu Afrika
    .countries = Tanzanya, Zanzibar, Kenya, Malavi, Komorlar, Demokratik Kongo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Daha kolay Bao: bütün taşlar tahtada.
    .home = Doğu Afrika
    .countries = { game-bao.countries }
    .names = Başlangıç Baosu
game-omweso = Omweso
    .plays = Taşlarını kendin diz, sonra sütun sütun al.
    .home = Uganda
    .countries = Uganda, Ruanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = İki yöne de dağıt, boşluğu atlayıp büyük taşları al.
    .home = Vietnam
    .countries = Vietnam, Việt Nam
    .names = Ô quan, Ô làng, O an quan
game-mangala = Mangala
    .plays = Bir taş bırak, çift yapıp al, taşlarını önce sen bitir.
    .home = Türkiye
    .countries = Türkiye, Turkiye
    .names = Türk Mangalası, Göçürme, Köçürme, Gocurme
game-bestemshe = Bestemşe
    .plays = Beş kuyulu kısa bir oyun: çift yapıp al.
    .home = Kazakistan
    .countries = Kazakistan
    .names = Bestemshe, Bestemse, Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Sonraki kuyudan devam et, boş kuyunun ötesini al.
    .home = Tamil Nadu ve Sri Lanka
    .countries = Hindistan, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Çığ
    .plays = Dolu kuyuda bitince dağıtmayı sürdür. Taş alma yok.
    .home = GamePigeon’daki gibi
    .countries = Bütün dünya
    .names = Avalanche, Avalanche Mancala, Cig

group-stores = Hazinene dağıt
group-counting = Say ve al
group-relays = Dağıtmaya devam
group-four-rows = Dört sıralı
difficulty = { $grade ->
    [1] Öğrenmesi kolay
    [2] Biraz daha zor
   *[3] Zorlu
}
level-name = { $level ->
    [1] Çakıl
    [2] Palamut
    [3] Çiftçi
    [4] Tüccar
    [5] Bilge
   *[6] Usta
}
level-about = { $level ->
    [1] Yeni öğreniyor.
    [2] Keyfine oynar.
    [3] Püf noktaları bilir.
    [4] İleriyi düşünür.
   *[5] Nadiren yanılır.
}

set-avalanche = { game-avalanche }
    .about = Aktarmalı, taş alma yok
set-seven-stone-relay = Yedi taşlı aktarma
    .about = Daha çok taş, aktarmalı
set-death-holes = Ölü kuyular
    .about = Setlerle oynanır
set-fair-start = Adil başlangıç
    .about = İlk turdan sonra taraf değişimi
set-burnt-houses = Yanık evler
    .about = Setlerle oynanır
set-taking-turns = Sırayla
    .about = Biri önce başlar
set-five-sets = Beş setlik Mangala
    .about = Resmî maç
set-rubbish-holes = Çöp kuyuları
    .about = Setlerle oynanır
set-ali-guli-mane = Ali Guli Mane
    .about = Sade oyun, inek yok
set-ten-pits = On kuyu yarışı
    .about = Setlerle oynanır
set-no-takasia = Takasia olmadan
    .about = Kilitli kuyu yok
set-learners = Yeni başlayanlara
    .about = Yalnız ileri
set-fast = Hızlı oyun
    .about = Hamleye iki saniye
set-young-mandarins = Genç mandarinler
    .about = Erken alınamazlar
