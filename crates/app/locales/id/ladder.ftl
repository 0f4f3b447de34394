character-chick = Anak Ayam
    .about = Mematuk lubang yang paling sedikit isinya.
character-rabbit = Kelinci
    .about = Suka lari jauh keliling papan.
character-hamster = Hamster
    .about = Menjejali satu lubang sampai penuh.
character-cat = Kucing
    .about = Menerkam apa saja yang bisa diambil.
character-tortoise = Kura-kura
    .about = Hanya menyisakan sedikit untukmu.
character-penguin = Penguin
    .about = Maju dengan langkah-langkah pendek.
character-monkey = Monyet
    .about = Berayun jauh keliling papan.
character-bear = Beruang
    .about = Menimbun satu tumpukan besar.
character-fox = Rubah
    .about = Menyerbu setiap ada kesempatan.
character-elephant = Gajah
    .about = Tak pernah lupa menjaga lubangnya.
character-lion = Singa
    .about = Mengincar mangsa terbesar.
character-owl = Burung Hantu
    .about = Melihat jauh ke depan, dan sulit ditebak.
character-dragon = Naga
    .about = Main sekuat tenaga, tanpa mengalah.

ladder = Pilih lawanmu
ladder-place = { $name }, { $place } dari { $total }
ladder-rated = { $name }, rating { $rating }
ladder-beaten = Kamu menang
ladder-even = Seimbang
ladder-claim = Hitung permainan tanpa nama sebagai milik{ mu }

rating-of = Rating{ mu }
rating-graph = Berubah dari { $from } menjadi { $to } dalam { $count } permainan.
rating-about = Yang dihitung hanya permainan dengan lawan-lawan ini, tanpa petunjuk atau urungkan. Skalanya buatan kami, jadi tak bisa dibandingkan dengan rating lain.
rating-changed = Rating { $rating } ({ $change })
rating-helped = Permainan dengan bantuan tidak dinilai.

play-next = Lawan { $name }
best-move-waiting = Mencari langkah terbaik…
best-move = { $round ->
    [1] Langkah terbaik{ mu }: { move }, pada giliran { $turn }
   *[other] Langkah terbaik{ mu }: { move }, pada giliran { $turn } di { round-word } { $round }
}
result-share = Bagikan
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Main lagi, dan hitung sisa biji

welcome-games = Permainan lain
welcome-friends = Teman
welcome-turn = Daring: giliranmu
welcome-puzzle = Teka-teki harian
welcome-mistakes = Ulangi { $count } kesalahan
welcome-lesson = { $kind ->
    [strategy] Strategi { $number }
   *[rules] Pelajaran { $number }
}
