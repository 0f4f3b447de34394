house-rules-title = { game }: aturan khusus
house-rules-sets = Mulai dari paket aturan
house-rules-usual = Aturan biasa
house-rules-usual-answer = biasa
house-rules-conflict = Tidak bisa dipilih: jika main beberapa ronde, sisa biji di akhir harus jadi milik seseorang.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Simpan atau kirim
house-rules-keep = Simpan
house-rules-forget = Lupakan
house-rules-name = Namai aturan ini
    .example = Aturan Nenek
house-rules-share = Bagikan tautannya
house-rules-kept = “{ $name }” tersimpan di perangkat ini.
house-rules-unnamed = Ketik dulu nama untuk aturan ini.
house-rules-name-too-long = Nama paling banyak { $limit } karakter.
house-rules-name-taken = Sudah ada aturan lain bernama “{ $name }”. Pilih nama lain, atau lupakan dulu yang itu.
house-rules-full = Sudah ada { $limit } paket aturan tersimpan. Lupakan satu agar ada tempat.
house-rules-of-game = { $name } ({ game })

picture-legend = Di gambar, sisimu bergaris hijau, dan kamu memainkan lubang hijau. Yang berubah tampak menyala.
picture-before = Sebelum: lubangmu { $near }; lubang lawan { $far }.
picture-after = Sesudah: lubangmu { $near }; lubang lawan { $far }.
picture-stores = Lumbung: kamu { $near }, lawan { $far }.
picture-right-end = { $mandarins ->
    [0] Di kananmu: { pieces }.
   *[other] Di kananmu: satu mandarin dan { pieces }.
}
picture-left-end = { $mandarins ->
    [0] Di kirimu: { pieces }.
   *[other] Di kirimu: satu mandarin dan { pieces }.
}
picture-your-turn = Giliranmu
picture-their-turn = Giliran lawan
picture-both = Keduanya memilih
picture-next-round = { $mover ->
   *[you] { Round-word } berikutnya: kamu duluan
    [they] { Round-word } berikutnya: lawan duluan
}
picture-you-win = Kamu menang
picture-they-win = Lawan menang
picture-draw = Seri
picture-akawumbi = Kamu menang akawumbi
picture-refused = Tidak boleh

ask-stones = Berapa biji di tiap lubang pada awalnya?
    .number = { $number }
ask-capture = Apa yang diambil saat menembak?
    .is-both = Biji di seberang, dan bijiku
    .is-opposite_only = Hanya biji di seberang; bijiku ditinggal
    .is-none = Tidak ada: kami tidak menembak
ask-empty_capture = Bagaimana jika lubang seberang kosong?
    .is-false = Bijiku tetap di tempatnya
    .is-true = Bijiku tetap masuk lumbungku
ask-leftovers = Siapa yang mendapat sisa biji di akhir?
    .is-owner = Pemilik barisnya
    .is-finisher = Yang habis duluan
    .is-nobody = Tidak ada
ask-relay = Bagaimana jika biji terakhirku jatuh di lubang berisi?
    .is-false = Giliranku selesai
    .is-true = Kuangkat semua dan lanjut
ask-pie = Bolehkah pemain kedua bertukar sisi setelah giliran pertama?
    .picture = Di sini giliran pertamamu sudah selesai, dan lawan minta bertukar.
    .is-false = Tidak
    .is-true = Ya, aturan bagi kue
ask-rounds = Main beberapa ronde?
    .is-false = Tidak, satu ronde saja
    .is-true = { $game ->
        [namnam] Ya, dan pemenang merebut lubang untuk ronde berikutnya
        [sungka] Ya, dan lubang yang tak terisi penuh terbakar
        [congkak] Ya, dan lubang yang tak terisi penuh terbakar
        [pallanguzhi] Ya, dan lubang yang tak terisi penuh jadi lubang sampah
       *[other] Ya, dan lubang yang tak terisi penuh ditutup
    }
ask-round_limit = Paling banyak berapa ronde?
    .picture = Pemenang ronde terakhir memenangi pertandingan. Di sini langkahnya mengakhiri ronde 2.
    .is-none = Bebas
    .number = { $number }
ask-random_start = Bagaimana biji dibagikan?
    .is-false = Sama rata
    .is-true = Acak, sama untuk kami berdua
ask-sets = Berapa set dalam satu pertandingan?
    .picture = Aturan resminya lima set. Di sini langkahmu memenangi set pertama.
    .number = { $number }
ask-fours = Siapa yang mengambil sapi, lubang yang menjadi empat?
    .is-owner = Pemilik lubang
    .is-sower = Yang sedang menyebar
    .is-none = Tidak ada: kami main tanpa sapi
ask-take_facing = Apakah lubang seberang ikut diambil?
    .is-false = Tidak, hanya yang di balik lubang kosong
    .is-true = Ya, kedua lubang
ask-grand_slam = Bagaimana jika satu langkah akan mengambil semua biji lawan?
    .is-no_capture = Tidak ada yang diambil
    .is-forbidden = Tidak boleh dimainkan
ask-repetitions = Kapan berputar-putar mengakhiri permainan?
    .picture = Di sini langkahnya memunculkan posisi yang sama untuk kedua kali.
    .is-2 = Saat posisi muncul kedua kali
    .is-3 = Saat ketiga kali
    .is-none = Tidak pernah: kami berhenti jika sepakat
ask-repeat_needs_both_rows = Apakah pengulangan dihitung saat satu baris kosong?
    .picture = Di sini langkahnya mengulang posisi sebelumnya.
    .is-false = Ya, dihitung
    .is-true = Tidak, kami lanjut
ask-start = Bagaimana permainan dimulai?
    .is-simultaneous = Kami menyebar bersamaan
    .is-alternate = Salah satu duluan
ask-lap_before_capture = Haruskah aku melalui lumbungku sebelum menembak?
    .is-false = Tidak
    .is-true = Ya, dalam langkah yang sama
ask-round_end = Bagaimana jika satu baris kosong?
    .is-board_empty = Pemain itu dilewati
    .is-row_empty = Ronde selesai
ask-next_starter = Siapa yang memulai ronde berikutnya?
    .is-winner = Yang menang
    .is-loser = Yang kalah
ask-last_eight = Siapa yang mendapat biji-biji terakhir?
    .is-capturer = Yang terakhir mengambil
    .is-sower = Yang sedang menyebar
    .is-starter = Yang main duluan mendapat delapan terakhir
ask-no_stones = Bagaimana jika pemain tak punya biji saat gilirannya?
    .is-pass = Dia dilewati, dan harus diberi biji
    .is-round_ends = Lawannya mengambil sisanya
ask-pits_to_win = Berapa lubang untuk memenangi pertandingan?
    .picture = Di sini rondenya memberimu sepuluh lubang.
    .number = { $number }
ask-takasia = Apakah lubang terkunci jika hanya itu yang terancam?
    .is-true = Ya, takasia
    .is-false = Tidak
ask-singles_with_small_house = Jika isi rumahku kurang dari enam, bolehkah takasa namua dimulai dari biji tunggal?
    .is-true = Ya
    .is-false = Hanya jika tak ada lubang depan yang lebih banyak
ask-house_stops_mtaji = Apakah rumah menghentikan takasa dalam mtaji?
    .is-false = Tidak, terus disebar
    .is-true = Ya, jika isinya enam atau lebih
ask-endless = Bagaimana jika langkah tak akan pernah berakhir?
    .is-illegal = Tidak boleh dimainkan
    .is-draw = Tidak ada yang menang
ask-setup = Apakah pemain kedua melihat susunan pemain pertama?
    .is-open = Ya
    .is-hidden = Tidak, kami menyusun diam-diam
ask-first_move_capture = Bolehkah langkah pertamaku mengambil?
    .is-true = Ya
    .is-false = Tidak, hanya terus menyebar
ask-reverse_capture = Bolehkah aku menyebar mundur untuk mengambil?
    .is-true = Ya, dari empat lubangku yang paling kiri
    .is-false = Tidak
ask-reverse_after_forward = Bolehkah biji yang didapat saat maju disebar mundur?
    .is-false = Tidak
    .is-true = Ya, jika bisa mengambil
ask-emitwe_ebiri = Apakah mengambil kedua kolom ujung dalam satu langkah berarti menang?
    .is-true = Ya, emitwe-ebiri
    .is-false = Tidak
ask-akawumbi = Apakah mengambil kedelapan kolom itu kemenangan istimewa?
    .is-true = Ya, akawumbi
    .is-false = Tidak, menang biasa
ask-akakyala = Apakah dua kali mengambil berarti menang jika lawan belum pernah mengambil?
    .picture = Di sini kamu sudah sekali mengambil.
    .is-false = Tidak
    .is-true = Ya, akakyala
ask-move_clock = Berapa detik untuk mulai melangkah?
    .picture = Di sini waktumu habis.
    .is-none = Bebas
    .number = { $number }
ask-mandarin_value = Satu mandarin bernilai berapa biji?
    .picture = Lumbung menunjukkan skor, sudah termasuk mandarin.
    .is-10 = Sepuluh
    .is-5 = Lima
ask-quan_non = Bolehkah mandarin diambil jika biji di sampingnya kurang dari lima?
    .is-false = Ya
    .is-true = Tidak, masih terlalu muda: quan non
