game-mancala = Mancala
    .plays = Berakhir di lumbung untuk main lagi, atau di lubang kosong untuk menembak.
    .home = Aturan di kotak mainan
    .countries = Seluruh dunia
    .names = Mankala, Manqala
game-kalah = Kalaha
    .plays = Seperti Mancala, tetapi sisa biji di sisimu jadi milikmu.
    .home = Amerika Serikat
    .countries = AS, Amerika, Jerman, negara Nordik, Denmark, Finlandia, Norwegia, Swedia
    .names = Kalah, Bantumi
game-oware = Oware
    .plays = Ambil biji dengan membuat dua atau tiga di sisi lawan.
    .home = Ghana dan Afrika Barat
    .countries = Ghana, Côte d’Ivoire, Pantai Gading, Benin, Nigeria, Tanjung Verde, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Seperti Oware, tetapi biji lawan tak boleh diambil semua.
    .home = Afrika Barat dan Karibia
    .countries = Mali, Suriname, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Mulai bersamaan, dan terus sebar sampai jatuh di lubang kosong.
    .home = Filipina
    .countries = Filipina, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congklak
    .plays = Seperti Sungka, tetapi selesai saat satu baris kosong.
    .home = Indonesia, Malaysia, Singapura, Brunei
    .countries = Malaysia, Singapura, Brunei, Indonesia
    .names = Congkak, Chongkak, Dakon, Dhakon, Dentuman lamban, Mokaotan, Maggaleceng, Nogarata
game-toguz = Toguz Korgool
    .plays = Ambil jumlah genap, dan kuasai satu lubang seterusnya.
    .home = Kirgizstan dan Kazakhstan
    .countries = Kirgizstan, Kazakhstan, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Sebar terus, dan ambil setiap empat.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Masukkan biji satu per satu, dan jaga rumahmu.
    .home = Zanzibar dan Afrika Timur
    .countries = Tanzania, Zanzibar, Kenya, Malawi, Komoro, RD Kongo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Bao yang lebih mudah, semua biji sudah di papan.
    .home = Afrika Timur
    .countries = { game-bao.countries }
    .names = Learners’ Bao, Bao pemula
game-omweso = Omweso
    .plays = Susun bijimu sendiri, lalu ambil satu kolom sekaligus.
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Sebar ke kiri atau kanan, dan lompati petak kosong demi biji besar.
    .home = Vietnam
    .countries = Vietnam, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Tinggalkan satu biji, ambil yang genap, dan habiskan duluan.
    .home = Turki
    .countries = Turki, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Ambil jumlah genap, dalam permainan singkat lima lubang.
    .home = Kazakhstan
    .countries = Kazakhstan
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Lanjut dari lubang berikutnya, dan ambil di balik yang kosong.
    .home = Tamil Nadu dan Sri Lanka
    .countries = India, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Longsor
    .plays = Jatuh di lubang berisi, angkat, dan lanjutkan. Tanpa menembak.
    .home = Seperti di GamePigeon
    .countries = Seluruh dunia
    .names = Avalanche, Avalanche Mancala

group-stores = Sebar ke lumbung
group-counting = Hitung dan ambil
group-relays = Sebar terus
group-four-rows = Empat baris
difficulty = { $grade ->
    [1] Mudah dipelajari
    [2] Agak sulit
   *[3] Menantang
}
level-name = { $level ->
    [1] Kerikil
    [2] Tunas
    [3] Petani
    [4] Saudagar
    [5] Tetua
   *[6] Jawara
}
level-about = { $level ->
    [1] Baru belajar.
    [2] Main untuk senang-senang.
    [3] Tahu triknya.
    [4] Punya rencana.
   *[5] Jarang keliru.
}

set-avalanche = { game-avalanche }
    .about = Sebar terus, tanpa menembak
set-seven-stone-relay = Estafet tujuh biji
    .about = Lebih banyak biji, sebar terus
set-death-holes = Lubang mati
    .about = Main beberapa ronde
set-fair-start = Awal yang adil
    .about = Tukar setelah satu giliran
set-burnt-houses = Rumah terbakar
    .about = Main beberapa ronde
set-taking-turns = Bergiliran
    .about = Satu orang duluan
set-five-sets = Mangala lima set
    .about = Pertandingan resmi
set-rubbish-holes = Lubang sampah
    .about = Main beberapa ronde
set-ali-guli-mane = Ali Guli Mane
    .about = Sederhana, tanpa sapi
set-ten-pits = Rebut sepuluh lubang
    .about = Main beberapa ronde
set-no-takasia = Tanpa takasia
    .about = Tak ada lubang terkunci
set-learners = Untuk pemula
    .about = Hanya maju
set-fast = Main cepat
    .about = Dua detik per langkah
set-young-mandarins = Mandarin muda
    .about = Tak bisa diambil terlalu dini
