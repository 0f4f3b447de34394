rules-title = Cara bermain { game }
rules-changed = Aturan khusus
rules-differences = Apa bedanya
rules-read = Baca aturan
rules-change = Ubah aturan
rule-random-start = { $random_start ->
    [true] Di awal, biji dibagikan tidak rata, tetapi susunannya sama untuk kalian berdua.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Jika pertandingan sampai ronde { $round_limit }, pemenang ronde itu memenangi pertandingan.
}

rules-kalah-aim = Tujuan
    .aim = Akhiri permainan dengan lebih banyak biji di lumbungmu daripada di lumbung lawan.
    .board = Tiap pemain punya sebaris enam lubang, masing-masing berisi { $stones } biji, dan satu lumbung besar di ujungnya.
    .deal = { rule-random-start }
rules-kalah-move = Giliranmu
    .sow = Angkat semua biji dari salah satu lubangmu. Jatuhkan satu per satu melawan arah jarum jam: sepanjang barismu, ke lumbungmu, lalu sepanjang baris lawan. Lewati lumbung lawan.
    .again = Jika biji terakhir jatuh di lumbungmu, kamu main lagi.
    .relay = { $relay ->
        [true] Jika jatuh di lubang yang sudah berisi, di sisi mana pun, angkat semuanya dan terus sebar.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Setelah giliran paling pertama, pemain kedua boleh bertukar sisi sebagai ganti melangkah. Jadi, jangan membuka terlalu bagus!
       *[false] {""}
    }
rules-kalah-capture = Menembak
    .capture = { $capture ->
       *[both] Jika biji terakhir jatuh di lubang kosong milikmu, biji itu masuk lumbungmu bersama semua biji di lubang seberangnya. Giliranmu selesai.
        [opposite_only] Jika biji terakhir jatuh di lubang kosong milikmu, biji di lubang seberangnya masuk lumbungmu. Bijimu tetap di tempat, dan giliranmu selesai.
        [none] Tidak ada biji yang diambil. Biji terakhir di lubang kosong hanya mengakhiri giliranmu.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Walau lubang seberang kosong, bijimu tetap masuk lumbungmu.
           *[false] Jika lubang seberang kosong, tak ada yang diambil dan bijimu tetap di tempat.
        }
       *[other] {""}
    }
rules-kalah-end = Akhir permainan
    .end = Permainan berhenti begitu salah satu baris kosong. Lumbung dengan biji terbanyak menang.
    .leftovers = { $leftovers ->
       *[owner] Sisa biji di baris satunya menjadi milik pemilik baris itu.
        [finisher] Sisa biji di baris satunya menjadi milik pemain yang barisnya kosong.
        [nobody] Sisa biji di baris satunya tidak dihitung untuk siapa pun.
    }
rules-kalah-rounds = Ronde
    .refill = { $rounds ->
        [true] Setelah tiap ronde, isi lagi lubangmu dari lumbungmu, mulai dari yang terdekat. Lubang yang tak bisa kamu isi penuh ditutup selama ronde itu, dan kalian berdua melewatinya. Yang kalah main duluan. Jika satu lubang pun tak bisa kamu isi penuh, kamu kalah dalam pertandingan.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Tujuan
    .aim = { rules-kalah-aim.aim }
    .board = Tiap pemain punya sebaris enam lubang, masing-masing berisi empat biji, dan satu lumbung besar di ujungnya. Dalam bahasa Turki, lubang disebut kuyu, artinya sumur, dan lumbung disebut hazine, artinya tempat harta.
rules-mangala-move = Giliranmu
    .sow = Angkat biji dari salah satu lubangmu, dan tinggalkan satu. Jatuhkan satu per satu melawan arah jarum jam: sepanjang barismu, ke lumbungmu, lalu sepanjang baris lawan. Lewati lumbung lawan. Biji tunggal cukup maju satu tempat.
    .again = { rules-kalah-move.again }
rules-mangala-even = Mengambil jumlah genap
    .even = Jika biji terakhirmu membuat jumlah genap di baris lawan, ambil isi lubang itu.
rules-mangala-capture = Menembak dari lubang kosong
    .capture = Jika biji terakhirmu jatuh di lubang kosong milikmu, biji itu masuk lumbungmu bersama semua biji di lubang seberangnya. Jika lubang seberang kosong, tak ada yang diambil dan bijimu tetap di tempat.
rules-mangala-end = Akhir permainan
    .end = Permainan berhenti begitu salah satu baris kosong. Pemain yang barisnya kosong mengambil semua sisa biji di baris satunya, dan lumbung dengan biji terbanyak menang.
    .careful = Jadi hati-hati: jika kamu mengambil biji-biji terakhir lawan, seluruh isi barismu jadi miliknya.
rules-mangala-sets = Set
    .sets = { $sets ->
        [1] {""}
       *[other] Satu pertandingan terdiri atas { $sets } set. Tiap set dimulai dengan papan penuh, dan kalian bergantian main duluan. Menang bernilai 1 poin, dan seri masing-masing ½. Pertandingan berhenti begitu yang tertinggal tak bisa mengejar lagi.
    }
rules-mangala-sources = Pilihan kami
    .match = Aturan resminya lima set. Kami main satu, kecuali kamu memilih lebih di aturan khusus. Bergantian main duluan, dan berhenti begitu pemenangnya pasti, juga pilihan kami.
    .end = Ada yang berhenti di 25 biji, atau membiarkan isi barismu tetap milikmu saat kamu mengambil biji-biji terakhir lawan. Kami mengikuti aturan resmi, yang tidak memakai keduanya.
    .castle = Ada juga yang membangun benteng, atau kale, di baris lawan. Kami tidak memakainya.

rules-oware-aim = Tujuan
    .aim = Ambil 25 dari 48 biji.
    .board = Tiap pemain punya sebaris enam lubang, masing-masing berisi empat biji. Lumbungmu hanya menyimpan biji yang kamu ambil.
    .deal = { rule-random-start }
rules-oware-move = Giliranmu
    .sow = Angkat semua biji dari salah satu lubangmu. Jatuhkan satu per satu keliling kedua baris, melawan arah jarum jam. Jika sampai satu putaran penuh, lewati lubang asalnya.
    .feed = Jika lawan tak punya biji, kamu wajib memberinya.
rules-oware-capture = Mengambil
    .capture = Jika biji terakhirmu membuat dua atau tiga di baris lawan, ambil isi lubang itu. Ambil juga lubang sebelumnya jika berisi dua atau tiga, dan seterusnya mundur sepanjang baris lawan.
    .slam = { $grand_slam ->
       *[no_capture] Langkah yang akan mengambil semua biji lawan disebut sapu bersih. Boleh dimainkan, tetapi tidak mengambil apa-apa.
        [forbidden] Kamu tak boleh memainkan langkah yang akan mengambil semua biji lawan.
    }
rules-oware-end = Akhir permainan
    .win = Yang pertama mencapai 25 menang, dan sama-sama 24 berarti seri.
    .stuck = Jika tak ada langkah yang boleh kamu mainkan, kamu mengambil sisa biji dan permainan selesai.
    .repeat = { $repetitions ->
        [none] Berputar-putar tidak mengakhiri permainan.
       *[2] Saat posisi yang sama muncul kedua kali, masing-masing mengambil biji di barisnya sendiri dan permainan selesai.
        [3] Saat posisi yang sama muncul ketiga kali, masing-masing mengambil biji di barisnya sendiri dan permainan selesai.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Pengulangan tidak dihitung selama satu baris kosong.
       *[false] {""}
    }

rules-sungka-aim = Tujuan
    .aim = { rules-kalah-aim.aim }
    .board = Tiap pemain punya sebaris tujuh lubang, masing-masing berisi tujuh biji, dan satu lumbung besar di ujungnya.
    .deal = { rule-random-start }
rules-sungka-move = Giliranmu
    .sow = Angkat semua biji dari salah satu lubangmu. Jatuhkan satu per satu searah jarum jam: sepanjang barismu, ke lumbungmu, lalu sepanjang baris lawan. Lewati lumbung lawan.
    .relay = Jika biji terakhir jatuh di lubang yang sudah berisi, di sisi mana pun, angkat semuanya dan terus sebar. Jika jatuh di lubang kosong, kamu mati: giliranmu selesai.
    .again = Jika jatuh di lumbungmu, kamu main lagi.
rules-sungka-capture = Menembak
    .capture = Jika biji terakhir jatuh di lubang kosong milikmu, biji itu masuk lumbungmu bersama semua biji di lubang seberangnya.
    .empty = { $empty_capture ->
        [true] Walau lubang seberang kosong, bijimu tetap masuk lumbungmu.
       *[false] Jika lubang seberang kosong, tak ada yang diambil dan bijimu tetap di tempat.
    }
    .lap = { $lap_before_capture ->
        [true] Sebuah langkah hanya bisa menembak setelah menjatuhkan biji di lumbungmu.
       *[false] {""}
    }
rules-sungka-start = Awal permainan
    .start = { $start ->
       *[simultaneous] Kalian memilih lubang pertama diam-diam, lalu menyebar bersamaan dan sama cepat. Yang berakhir di lumbungnya memilih lagi sementara yang lain menunggu. Yang berhenti duluan mendapat giliran berikutnya.
        [alternate] Satu pemain mulai duluan, dan kalian bergiliran sejak langkah pertama.
    }
    .meet = { $start ->
       *[simultaneous] Jika kalian berakhir di lubang yang sama, pemiliknya mengangkat isinya dan yang lain berhenti. Jika kalian akan saling menembak biji terakhir, masing-masing menyimpan bijinya sendiri di lumbung.
        [alternate] {""}
    }
rules-sungka-end = Akhir permainan
    .end = { $round_end ->
       *[board_empty] Jika barismu tak berisi biji, kamu dilewati sampai punya lagi. Permainan berhenti saat semua lubang kosong, dan lumbung dengan biji terbanyak menang.
        [row_empty] Permainan berhenti begitu salah satu baris kosong. Biji di baris satunya menjadi milik pemilik baris itu, dan lumbung dengan biji terbanyak menang.
    }
rules-sungka-rounds = Ronde
    .refill = { $rounds ->
        [true] Setelah tiap ronde, isi lagi lubangmu dari lumbungmu, mulai dari yang terdekat. Lubang yang tak bisa kamu isi penuh terbakar selama ronde itu, dan kalian berdua melewatinya. { $next_starter ->
           *[winner] Yang menang main duluan.
            [loser] Yang kalah main duluan.
        } Jika bijimu kurang dari tujuh, kamu kalah dalam pertandingan.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Tujuan
    .aim = Ambil 82 dari 162 biji.
    .board = Tiap pemain punya sebaris sembilan lubang, masing-masing berisi sembilan biji. Lumbungmu, atau kazan, hanya menyimpan biji yang kamu ambil.
    .deal = { rule-random-start }
rules-toguz-move = Giliranmu
    .sow = Angkat biji dari salah satu lubangmu, dan tinggalkan satu. Jatuhkan satu per satu keliling kedua baris, melawan arah jarum jam. Biji tunggal cukup pindah ke lubang berikutnya.
    .capture = { rules-mangala-even.even }
rules-toguz-tuzdyk = Tuzdyk
    .make = Jika biji terakhirmu membuat tepat tiga di baris lawan, kamu mengambil ketiganya dan lubang itu menjadi tuzdyk milikmu. Sejak itu, tiap biji yang jatuh di sana jadi milikmu.
    .limits = Kamu hanya boleh punya satu. Tidak boleh lubang kesembilan lawan, dan tidak boleh bernomor sama dengan tuzdyk lawan.
rules-toguz-end = Akhir permainan
    .win = Yang pertama mencapai 82 menang, dan sama-sama 81 berarti seri.
    .atsyrau = Jika kamu tak punya biji saat giliranmu, itulah atsyrau: lawan mengambil semua sisanya, dan lumbung dengan biji terbanyak menang.
    .repeat = Saat posisi yang sama muncul ketiga kali, masing-masing mengambil biji di barisnya sendiri dan permainan selesai.

rules-bestemshe-aim = Tujuan
    .aim = Ambil 26 dari 50 biji.
    .board = Tiap pemain punya sebaris lima lubang, masing-masing berisi lima biji. Lumbungmu, atau kazan, hanya menyimpan biji yang kamu ambil.
rules-bestemshe-move = Giliranmu
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Mengambil
    .capture = { rules-toguz-move.capture }
    .three = Membuat tiga tidak berpengaruh: tidak seperti Toguz Korgool, permainan ini tak punya tuzdyk.
rules-bestemshe-end = Akhir permainan
    .win = Yang pertama mencapai 26 menang, dan sama-sama 25 berarti seri.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Pilihan kami
    .sure = Kami tidak menemukan buku aturan resmi. Aturan ini mengikuti dua program lain, yang sama dalam cara menyebar, mengambil, dan menang.
    .ours = Mengakhiri permainan saat posisi muncul ketiga kali adalah pilihan kami. Tanpa itu, beberapa biji bisa berputar selamanya.

rules-pallanguzhi-aim = Tujuan
    .aim = Ambil lebih banyak biji daripada lawan.
    .board = Tiap pemain punya sebaris tujuh lubang, masing-masing berisi { $stones } biji. Lumbungmu hanya menyimpan biji yang kamu ambil.
rules-pallanguzhi-move = Giliranmu
    .sow = Angkat semua biji dari salah satu lubangmu. Jatuhkan satu per satu keliling kedua baris, melawan arah jarum jam.
    .relay = Saat tanganmu kosong, lihat lubang berikutnya, di sisi mana pun. Jika berisi, angkat semuanya dan terus sebar.
rules-pallanguzhi-capture = Mengambil
    .gap = Jika lubang berikutnya kosong, ambil isi lubang tepat sesudahnya, di sisi mana pun, dan giliranmu selesai. Jika lubang itu juga kosong, kamu tak mendapat apa-apa.
    .facing = { $take_facing ->
        [true] Saat mengambil dengan cara ini, kamu juga mendapat biji di lubang seberangnya.
       *[false] {""}
    }
rules-pallanguzhi-cows = Sapi
    .cows = { $fours ->
       *[owner] Jika biji mana pun membuat isi lubang tepat empat, itu disebut sapi, atau pasu. Pemilik lubang langsung mengambilnya, siapa pun yang menyebar, dan langkah berlanjut.
        [sower] Jika biji mana pun membuat isi lubang tepat empat, itu disebut sapi, atau pasu. Pemain yang sedang menyebar langsung mengambilnya, di sisi mana pun, dan langkah berlanjut.
        [none] Tidak ada sapi: empat biji di lubang tetap di tempatnya.
    }
rules-pallanguzhi-end = Akhir permainan
    .end = Permainan berhenti jika kamu tak bisa melangkah saat giliranmu, atau jika posisi yang sama terulang. Masing-masing mengambil biji di barisnya sendiri, dan lumbung dengan biji terbanyak menang.
    .endless = Langkah yang tak akan pernah berakhir tidak dibolehkan.
rules-pallanguzhi-rounds = Ronde
    .refill = { $rounds ->
        [true] Setelah tiap ronde, isi lagi lubangmu dari lumbungmu, mulai dari kirimu. Lubang yang tak bisa kamu isi penuh menjadi lubang sampah selama ronde itu, dan kalian berdua melewatinya. Kalian bergantian main duluan. Jika satu lubang pun tak bisa kamu isi penuh, kamu kalah dalam pertandingan.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Pilihan kami
    .homes = Cara main tiap keluarga sedikit berbeda, dan kami tidak menemukan aturan resmi. Kami memilih lima biji per lubang, sapi untuk pemilik lubang, dan satu ronde. Ketiganya bisa kamu ubah di aturan khusus.
    .others = Kami juga memilih bahwa sapi langsung diambil, mengambil di balik lubang kosong mengakhiri giliranmu, dan baris kosong hanya mengakhiri permainan saat giliran pemiliknya.
    .ours = Aturan untuk langkah tanpa akhir, dan untuk posisi yang terulang, adalah buatan kami.

rules-namnam-aim = Tujuan
    .aim = Ambil lebih banyak biji daripada lawan, empat demi empat.
    .board = Tiap pemain mulai dengan sebaris enam lubang, masing-masing berisi empat biji. Lumbungmu hanya menyimpan biji yang kamu ambil.
    .deal = { rule-random-start }
rules-namnam-move = Giliranmu
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Jika biji terakhir jatuh di lubang kosong, giliranmu selesai. Jika jatuh di lubang berisi dan tidak menjadi empat, angkat semuanya dan terus sebar. Langkah yang tak akan pernah berakhir tidak dibolehkan.
    .feed = Jika lawan tak punya biji, langkahmu harus meninggalkan biji untuknya. Jika tak ada langkah yang bisa, kamu mengambil semua sisa biji.
    .pass = { $no_stones ->
       *[pass] Jika tak punya biji saat giliranmu, kamu dilewati.
        [round_ends] Jika kamu tak punya biji saat giliranmu, lawan mengambil semua sisanya.
    }
rules-namnam-capture = Mengambil
    .last = Jika biji terakhirmu membuat empat, di lubang mana pun, kamu mengambilnya dan giliranmu selesai.
    .passing = Jika biji lain yang membuat empat, pemilik lubang itu yang mengambilnya, siapa pun yang menyebar.
rules-namnam-end = Akhir permainan
    .eight = { $last_eight ->
       *[capturer] Jika sebuah ambilan hanya menyisakan empat biji, yang mengambil mendapat keempatnya juga.
        [sower] Jika sebuah ambilan hanya menyisakan empat biji, pemain yang sedang menyebar mendapatkannya.
        [starter] Saat tinggal delapan biji, pemain yang main duluan mengambil semuanya.
    } Lumbung dengan biji terbanyak menang.
    .repeat = Jika posisi yang sama terulang, atau kamu hanya punya langkah tanpa akhir, masing-masing mengambil biji di lubangnya sendiri.
rules-namnam-rounds = Ronde
    .pits = { $rounds ->
        [true] Di ronde berikutnya, pemenang memiliki satu lubang untuk tiap empat biji yang diambilnya, termasuk lubang di baris seberang. Kalian bergantian main duluan. Miliki { $pits_to_win } lubang untuk memenangi pertandingan.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Kosongkan baris depan lawan, atau buat dia tak bisa melangkah.
rule-bao-laps = Kamu hanya menyebar di dua barismu sendiri, satu biji per lubang, ke arah mana saja. Jika biji terakhir jatuh di lubang berisi, angkat semuanya dan terus sebar. Jika jatuh di lubang kosong, giliranmu selesai.
rule-bao-mtaji = Angkat lubang berisi dua biji atau lebih, dan sebar ke arah mana saja. Kamu mengambil jika biji terakhir jatuh di lubang depan berisi yang menghadap lubang berisi. Lubang berisi 16 atau lebih tak bisa memulai ambilan.
rule-bao-takasa = Jika bisa mengambil, kamu wajib mengambil. Jika tidak, langkahmu disebut takasa: tidak mengambil apa pun, di mana pun nanti jatuhnya.
rule-bao-front = Takasa dimulai di baris depan selama masih bisa. Jika di baris itu hanya satu lubang ujung yang berisi, sebar menyusuri baris itu.
rule-bao-endless = { $endless ->
   *[illegal] Langkah yang akan berputar selamanya tidak dibolehkan.
    [draw] Langkah yang akan berputar selamanya mengakhiri permainan dengan seri.
}
rules-bao-aim = Tujuan
    .aim = { rule-bao-aim }
    .board = Tiap pemain punya dua baris, masing-masing delapan lubang, dan mulai dengan sepuluh biji di papan serta 22 cadangan. Biji yang diambil pindah sisi dan tetap dimainkan.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: selama punya cadangan
    .capture = Untuk mengambil, tambahkan satu biji cadangan ke lubang depan berisi yang menghadap lubang berisi.
    .takasa = Untuk takasa, tambahkan ke lubang depan yang berisi, lalu sebar lubang itu ke arah mana saja.
    .singles = { $singles_with_small_house ->
       *[true] Setelah rumahmu hilang, kamu hanya boleh memilih biji tunggal jika tak ada lubang depan yang isinya lebih banyak.
        [false] Setelah rumahmu hilang atau isinya kurang dari enam, kamu hanya boleh memilih biji tunggal jika tak ada lubang depan yang isinya lebih banyak.
    }
rules-bao-capture = Mengambil
    .take = Ambil biji di lubang depan lawan yang berhadapan. Sebar ke baris depanmu sendiri, mulai dari lubang ujung, yaitu kichwa.
    .end = Jika mengambil di dua lubang terdekat dengan suatu ujung, kamu harus mulai dari ujung itu. Di tempat lain, arahmu tetap sama, atau kamu memilih jika belum punya arah.
    .again = Jika biji terakhir jatuh di lubang depan berisi yang menghadap lubang berisi, ambil lagi.
rules-bao-house = Rumah
    .house = Lubang persegi adalah rumahmu, atau nyumba. Rumah hilang selamanya saat dikosongkan, atau pada ambilan pertama permainan dalam mtaji.
    .stop = Dalam namua, rumah berisi enam atau lebih menghentikan takasa yang berakhir di sana. Langkah yang mengambil juga boleh berhenti di sana, atau menyebar isi rumah dan bersafari.
    .tax = Rumah seperti itu hanya memulai takasa jika lubang depanmu yang lain kosong, dan saat itu hanya melepas dua biji.
    .mtaji = { $house_stops_mtaji ->
        [true] Rumah itu juga menghentikan takasa dalam mtaji.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: setelah cadanganmu habis
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Jika takasamu mengancam tepat satu lubang dan lawan tak bisa mengambil, lubang itu terkunci: takasia. Selama satu giliran lawan tak boleh mulai dari sana, dan sebarannya berhenti jika berakhir di sana. Rumah, satu-satunya lubang depannya yang berisi, dan satu-satunya lubang depannya yang berisi dua atau lebih tak pernah terkunci.
        [false] Tidak ada takasia: lubang tak pernah terkunci.
    }
rules-bao-end = Akhir permainan
    .lose = { $game ->
       *[bao] Kamu kalah jika baris depanmu kosong, atau jika cadanganmu habis dan kamu hanya punya biji tunggal.
        [bao-kujifunza] Kamu kalah jika baris depanmu kosong, atau jika kamu hanya punya biji tunggal.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Tujuan
    .aim = { rule-bao-aim }
    .board = Tiap pemain punya dua baris, masing-masing delapan lubang, dengan dua biji per lubang. Biji yang diambil pindah sisi dan tetap dimainkan.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Giliranmu
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Tujuan
    .aim = Buat lawan hanya punya biji tunggal.
    .board = Tiap pemain punya 32 biji dan dua baris, masing-masing delapan lubang. Biji yang diambil pindah sisi dan tetap dimainkan.
    .set-up = Mula-mula, susun biji di lubang-lubangmu sesuka hati. { $setup ->
       *[open] Pemain kedua menyusun setelah melihat susunan pemain pertama.
        [hidden] Kalian tak bisa saling melihat susunan sampai keduanya selesai.
    }
rules-omweso-move = Giliranmu
    .sow = Angkat lubang berisi dua biji atau lebih. Jatuhkan satu per satu keliling dua barismu sendiri, melawan arah jarum jam.
    .relay = Jika biji terakhir jatuh di lubang kosong, giliranmu selesai. Jika jatuh di lubang berisi dan tidak mengambil, angkat semuanya dan terus sebar.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Mulailah melangkah dalam { $move_clock } detik, atau giliranmu hilang.
    }
rules-omweso-capture = Mengambil
    .capture = Jika biji terakhir jatuh di lubang berisi di baris depanmu, dan kedua lubang lawan di kolom itu berisi, ambil keduanya. Sebar biji itu dari lubang yang terakhir kamu angkat.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Langkah pertamamu dalam permainan tak bisa mengambil.
    }
rules-omweso-reverse = Ambilan mundur
    .reverse = { $reverse_capture ->
       *[true] Setiap kali mengangkat salah satu dari empat lubangmu yang paling kiri, kamu boleh menyebar mundur asal langsung mengambil. Biji yang didapat dengan cara itu boleh mundur lagi, dengan syarat yang sama.
        [false] Kamu selalu menyebar maju.
    }
    .forward = { $reverse_after_forward ->
        [true] Begitu juga biji yang didapat dengan menyebar maju dari lubang-lubang itu.
       *[false] {""}
    }
rules-omweso-end = Menang
    .win = Kamu menang jika lawan tak punya lubang berisi dua atau lebih saat gilirannya.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Kamu juga menang dengan mengambil kedua kolom ujung dalam satu langkah: emitwe-ebiri.
        [false] Mengambil kedua kolom ujung saja belum berarti menang.
    }
    .akawumbi = { $akawumbi ->
       *[true] Mengambil kedelapan kolom dalam satu langkah adalah kemenangan terhebat, akawumbi.
        [false] Mengambil kedelapan kolom adalah kemenangan biasa.
    }
    .akakyala = { $akakyala ->
        [true] Mengambil dalam dua langkah sebelum lawan pernah mengambil juga berarti menang: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Langkah yang akan berputar selamanya mengakhiri permainan tanpa pemenang, kecuali langkah itu sudah menang.
        [illegal] Langkah yang akan berputar selamanya tidak dibolehkan, kecuali langkah itu sudah menang.
    }
rules-omweso-sources = Seberapa pasti aturan ini?
    .sure = Cara menyebar, mengambil, dan ambilan mundur sesuai dengan beberapa sumber tertulis. Hal lain sumbernya lemah, jadi mainlah dengan caramu jika kamu lebih tahu.
    .wins = Syarat akawumbi dan akakyala tak bisa dicocokkan dengan tulisan mana pun. Kemenangan istimewa lain, okukoneeza, tidak ada di sini karena syaratnya tak diketahui.
    .ours = Menuntaskan langkah sebelum kemenangan istimewa dihitung, dan cara mengenali langkah tanpa akhir, adalah keputusan kami. Pilihan untuk susunan rahasia, langkah pertama, dan mundur setelah ambilan maju berasal dari program lain dan permainan serumpun.

rules-oanquan-aim = Tujuan
    .aim = Ambil kedua biji besar, yaitu mandarin, dan biji kecil sebanyak mungkin.
    .board = Tiap pemain punya sebaris lima petak, masing-masing berisi lima biji. Di tiap ujung ada setengah lingkaran berisi satu mandarin. Petak mandarin ini bukan milik siapa pun. Hasil ambilanmu masuk lumbung di samping barismu.
    .worth = Biji kecil bernilai 1, dan mandarin bernilai { $mandarin_value }. Angka di samping namamu adalah seluruh skormu, begitu juga angka di lumbungmu pada gambar-gambar ini.
rules-oanquan-move = Giliranmu
    .sow = Angkat semua biji dari salah satu petakmu, dan pilih arah. Jatuhkan satu per satu keliling papan ke arah itu. Petak mandarin juga diberi biji.
    .relay = Saat tanganmu kosong, lihat petak berikutnya. Jika itu petak kecil yang berisi, di sisi mana pun, angkat bijinya dan terus sebar.
    .halt = Jika itu petak mandarin yang ada isinya, giliranmu selesai.
    .written = Di daftar langkah, CR berarti petak C disebar melawan arah jarum jam, ke kanan pemiliknya. CL berarti arah sebaliknya.
rules-oanquan-capture = Mengambil
    .capture = Jika petak berikutnya kosong, lompati dan ambil semua isi petak sesudahnya, di sisi mana pun. Jika itu juga kosong, kamu tak mendapat apa-apa.
    .chain = Jika berikutnya ada petak kosong lagi, dan petak sesudahnya berisi, ambil itu juga, dan seterusnya. Lalu giliranmu selesai.
    .young = { $quan_non ->
        [true] Mandarin dengan kurang dari lima biji di sampingnya masih terlalu muda untuk diambil: quan non. Giliranmu selesai di situ.
       *[false] Mandarin diambil dengan cara yang sama, bersama semua biji di sampingnya.
    }
rules-oanquan-refill = Baris kosong
    .refill = Jika kelima petakmu kosong saat giliranmu tiba, tiap petak diisi satu biji dari lumbungmu.
    .loan = Jika bijimu kurang dari lima, kekurangannya kamu pinjam dari lawan. Utangmu dikurangkan dari skormu dan ditambahkan ke skor lawan.
rules-oanquan-end = Akhir permainan
    .end = Permainan selesai saat kedua petak mandarin benar-benar kosong. Masing-masing mengambil sisa biji di barisnya sendiri, dan skor tertinggi menang.
rules-oanquan-sources = Mana yang pilihan kami?
    .differ = Cara orang bermain berbeda-beda, dan kami mengikuti cara yang umum di Vietnam. Menurut cara itu, petak mandarin yang kosong boleh dilompati, dan biji kecil di petak mandarin membuat permainan berlanjut walau kedua mandarin sudah diambil. Sebagian pemain mengakhiri giliran, atau permainan, di situ.
    .chain = Kami memutuskan bahwa semua ambilan dalam satu rantai wajib dilakukan.
    .ours = Kami juga memutuskan bahwa permainan selesai jika biji untuk dipinjam tidak cukup, atau jika posisi yang sama muncul tiga kali. Saat itu, sisa isi petak mandarin tidak dihitung untuk siapa pun.
