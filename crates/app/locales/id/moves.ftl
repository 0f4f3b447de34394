between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Kamu
    [computer] Komputer
    [friend] Teman
    [opponent] Lawan
    [first] Pemain 1
    [second] Pemain 2
    [south] Selatan
    [north] Utara
   *[named] { $name }
}
move = { $move ->
    [set-up] susun
    [swap] tukar
    [pass] lewat
   *[other] { $move }
}

pit = { $game ->
    [oanquan] Petak { $pit } milik{ mu }, nomor { $number }, { pieces }
    [toguz] Lubang { $pit } milik{ mu }, { pieces }
    [bestemshe] Lubang { $pit } milik{ mu }, { pieces }
   *[other] Lubang { $pit } milik{ mu }, nomor { $number }, { pieces }
}
pit-across = Lubang { $pit } milik{ mu }, nomor { $number } di seberang, { pieces }
pit-front = Lubang { $pit } milik{ mu }, baris depan, { pieces }
pit-back = Lubang { $pit } milik{ mu }, baris belakang, { pieces }
end-square = Petak mandarin { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] lubang sampah
       *[other] ditutup
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = tuzdyk milik{ mu }
    .counted = { $count } (tuzdyk milik{ mu })
mark-house = rumah
    .counted = { $count } (rumah)
mark-blocked = terkunci
    .counted = { $count } (terkunci)
count-conquered = { $count } (lubang{ mu })
store = Lumbung{ mu }, { pieces-and-mandarins }
store-reading = Lumbung{ mu }, { pieces-and-mandarins }.
store-debt = berutang { $count }
debt = { Who } berutang { pieces } kepada { rival }.
reserve = Cadangan{ mu }, { pieces }
reserve-reading = Cadangan{ mu }, { pieces }.
row-reading = Baris{ mu }, { $from } sampai { $to }: { $counts }.
score = Skor: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Sisa biji di papan
score-seeds = Di papan: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Searah jarum jam
    .told = { Who } bergerak searah jarum jam.
    .advice = Bergeraklah searah jarum jam.
    .question = Ke arah mana? Ketuk lubang yang diisi pertama.
choice-anticlockwise = Lawan jarum jam
    .told = { Who } bergerak melawan arah jarum jam.
    .advice = Bergeraklah melawan arah jarum jam.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa kiri
    .told = { Who } masuk dari kichwa kiri.
    .advice = Masuklah dari kichwa kiri.
    .question = Ketuk ujung tempat masuknya biji yang diambil.
choice-right-kichwa = Kichwa kanan
    .told = { Who } masuk dari kichwa kanan.
    .advice = Masuklah dari kichwa kanan.
    .question = { choice-left-kichwa.question }
choice-stop = Berhenti
    .told = { Who } berhenti di rumah.
    .advice = Berhentilah di rumah.
    .question = Berhenti di rumah, atau angkat isinya dan bersafari?
choice-safari = Safari
    .told = { Who } bersafari.
    .advice = Pergilah bersafari.
    .question = { choice-stop.question }
choice-forward = Maju
    .told = { Who } bergerak maju.
    .advice = Majulah.
    .question = Sebar mundur untuk mengambil, atau terus maju?
choice-reverse = Mundur
    .told = { Who } bergerak mundur.
    .advice = Mundurlah.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } memainkan { $pit }, berakhir di { landing }.
   *[other] { Who } memainkan { $pit }, dengan { $relays } estafet, berakhir di { landing }.
}
story-played = { Who } memainkan { $pit }.
story-ended = { $relays ->
    [0] Langkah berakhir di { landing }.
   *[other] Setelah { $relays } estafet, langkah berakhir di { landing }.
}
story-sowed-on = { Who } terus menyebar sampai { landing }.
story-paused = Tangan{ mu } menunggu sambil menggenggam { pieces }.
story-captured = { Who } mengambil { pieces-and-mandarins } dari { captured-pits }.
story-cows = { Who } mengambil { $cows } sapi: { pieces } dari { captured-pits }.
story-gap = { $game ->
    [oanquan] Petak berikutnya, { $gap }, kosong.
   *[other] Lubang berikutnya, { $gap }, kosong.
}
story-halt = Berikutnya petak mandarin { $pit }, jadi giliran selesai.
story-loan = Untuk itu, { who } harus meminjam { pieces } dari { rival }.
story-tolls = Tuzdyk milik{ mu } mendapat { pieces }.
story-secret = { Who } memilih diam-diam.
story-set-up = { Who } menyusun biji.
callout-capture = Dapat { $count }!
callout-mandarin = Mandarin!
callout-loan = Pinjam { $count }
callout-cow = Sapi!
remark-extra-turn = { Who } main lagi.
    .callout = { $person ->
        [you] Main lagi!
       *[other] Giliran lagi!
    }
remark-pass = { Who } terpaksa dilewati.
    .callout = { Who } dilewati
remark-spared = Tidak ada yang diambil, karena { who } akan kehabisan biji.
    .callout = Sapu bersih: tak diambil
remark-tuzdyk = Lubang { $pit } kini tuzdyk milik{ mu }.
    .callout = Tuzdyk!
remark-house-lost = Rumah{ mu } hilang.
    .callout = Rumah hilang
remark-blocked = Lubang { $pit } milik{ mu } terkunci selama satu langkah.
    .callout = Takasia!
remark-young-mandarin = Mandarin di { $pit } masih terlalu muda untuk diambil.
    .callout = Masih terlalu muda
remark-refill = Semua petak{ mu } kosong, jadi diisi satu biji tiap petak.
    .callout = Isi ulang
remark-swap = { Who } bertukar sisi.
    .callout = Tukar!
remark-annul = Langkah itu tak akan pernah berakhir.
    .callout = Langkah tanpa akhir
preview = { $pit } berakhir di { landing }.
preview-extra-turn = { $pit } berakhir di { landing }: giliran lagi.
preview-capture = { $pit } berakhir di { landing } dan mengambil { pieces-and-mandarins }.
preview-gift = { Who } mendapat { pieces }.
preview-paused = { $pit } disebar sampai lawan harus memilih lagi.
preview-endless = { $pit } tak akan pernah berakhir.

won-game = { Who } menang!
won-round = { Who } menang di { round-word } { $round }.
won-match = { Who } memenangi pertandingan!
drawn-game = Hasilnya seri.
drawn-round = { Round-word } { $round } seri.
drawn-match = Pertandingan seri.
ending-row-empty = { $game ->
    [toguz] Atsyrau: { who } tak punya biji untuk dimainkan.
    [bestemshe] Atsyrau: { who } tak punya biji untuk dimainkan.
   *[other] Semua lubang{ mu } kosong.
}
ending-board-empty = Semua lubang kosong.
ending-majority = Lumbung{ mu } berisi lebih dari separuh.
ending-cannot-feed = { Who } tak bisa mencapai lubang-lubang kosong di seberang.
ending-only-grand-slams = { Who } tak punya langkah selain mengambil semuanya, dan itu dilarang.
ending-repetition = Permainan selesai karena posisi yang sama terulang.
ending-last-eight = { Who } mengambil delapan biji terakhir.
ending-only-endless = { Who } hanya punya langkah tanpa akhir.
ending-endless = Ada langkah yang tak akan berakhir, jadi permainan batal.
ending-front-row-empty = Baris depan{ mu } kosong.
ending-only-singles = { Who } hanya punya biji tunggal, dan tak bisa melangkah.
ending-emitwe-ebiri = Emitwe-ebiri: { who } mengambil kedua kolom ujung dalam satu langkah.
ending-akawumbi = Akawumbi: { who } mengambil kedelapan kolom dalam satu langkah.
ending-akakyala = Akakyala: { who } dua kali mengambil sebelum pemain lain sempat mengambil.
ending-cannot-refill = { Who } tak bisa mengisi penuh satu lubang pun untuk ronde berikutnya.
ending-pits-won = { Who } merebut cukup lubang untuk memenangi pertandingan.
ending-mandarin-squares-empty = Kedua petak mandarin kosong.
ending-nothing-to-borrow = { Who } tak punya lima biji untuk mengisi ulang, bahkan dengan meminjam.
ending-round-limit = Itu ronde terakhir, dan menjadi penentu pertandingan.
ending-sets = Set itu menentukan pertandingan.
sets = Set: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Tiap pemain punya satu mandarin, senilai { $points }.
mandarins-held = { Who } mengambil { mandarins }, senilai { $points }.
leftovers-own = Sisa biji untuk pemiliknya: { pieces } untuk { who }.
leftovers-each = Sisa biji untuk pemiliknya: { pieces } untuk { who }, dan { $rival_count } untuk { rival }.
leftovers-taken = Sisanya, { pieces }, menjadi milik{ mu }.
leftovers-nobody = Sisa biji tidak dihitung: { pieces } tetap di papan.
next-round-closed = { Who } hanya bisa mengisi penuh { $open } dari { $all } lubang; sisanya akan { $game ->
    [sungka] terbakar
    [congkak] terbakar
    [pallanguzhi] jadi lubang sampah
   *[other] ditutup
}.
next-round-owned = Di ronde berikutnya { who } punya { $count } lubang, dan { rival } punya { $rival_count }.
next-round-starter = { Who } duluan.

illegal-game-over = Permainan sudah selesai.
illegal-notation = Itu bukan langkah dalam permainan ini.
illegal-not-yours = Lubang itu milik lawan.
illegal-empty = Lubang itu kosong.
illegal-closed = Lubang itu ditutup di ronde ini.
illegal-tuzdyk = Lubang itu tuzdyk, jadi tak bisa dimainkan.
illegal-must-feed = Sisi lawan kosong: pilih langkah yang memberinya biji.
illegal-grand-slam = Itu akan mengambil semua biji di sisi lawan, dan itu dilarang.
illegal-endless = Langkah itu tak akan pernah berakhir, jadi tidak boleh.
illegal-single = Di sini langkah tak bisa dimulai dari biji tunggal.
illegal-must-capture = Ada yang bisa diambil, jadi wajib mengambil.
illegal-front-row = Langkah ini harus dimulai di baris depan.
illegal-house = Rumah hanya dimainkan jika lubang depan lainnya kosong.
illegal-blocked = Lubang itu dikunci takasia untuk langkah ini.
illegal-manner = Lubang itu tak bisa dimainkan dengan cara itu.
illegal-direction = Lubang itu bisa dimainkan ke dua arah, jadi langkahnya perlu L atau R.
illegal-swap = Bertukar hanya bisa dengan aturan bagi kue, tepat setelah giliran pertama.
illegal-set-up-due = Biji harus disusun dulu.
illegal-set-up = Menyusun berarti menaruh tepat 32 biji di 16 lubang, sebelum langkah pertama.
illegal-mandarin-square = Langkah tak pernah dimulai dari petak mandarin.
illegal-store = Lumbung tak bisa dimainkan. Pilih lubang.
position-pits = Tiap sisi perlu { $expected } lubang, bukan { $found }.
position-total = Ada { $found } biji, padahal permainan ini memakai { $expected }.
position-too-many = Ada { $found } biji, padahal permainan ini paling banyak memuat { $limit }.
position-no-such-pit = Tidak ada lubang bernama “{ $pit }”.
position-no-turn = Tidak ada yang mendapat giliran.
position-not-simultaneous = Di posisi ini pemain tidak memilih bersamaan.
position-not-empty = Lubang { $pit } ditutup atau berupa tuzdyk, jadi harus kosong.
position-mark = Di posisi ini lubang { $pit } tak bisa ditandai atau dimiliki seperti itu.
position-stores = Lumbung tak bisa berisi jumlah itu.
position-hands = Biji di tangan paling banyak { $most }. Pemain yang mendapat giliran punya sama banyak dengan lawannya, atau lebih satu.
position-no-pits = Tiap pemain perlu setidaknya satu lubang sendiri yang terbuka.
position-no-mandarins = Permainan ini tidak punya mandarin atau pinjaman.
position-both-closed = Hanya satu pemain yang boleh punya lubang tertutup.
rules-no-such-game = Tidak ada permainan bernama “{ $name }”.
rules-no-such-option = Permainan ini tidak punya pilihan “{ $name }”.
rules-bad-value = “{ $name }” tidak bisa “{ $value }”. Pilihannya: { $values }.
rules-twice = “{ $name }” ditulis dua kali.
rules-conflict = Pilihan “{ $name }” itu tidak cocok dengan pilihan “{ $other }”.
