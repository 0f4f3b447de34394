puzzles = Teka-teki
puzzles-try = Coba teka-teki
puzzle-daily = Teka-teki hari ini
puzzle-fitting = Teka-teki untukmu
puzzle-sets = Menurut tema atau kesulitan
puzzle-number = Teka-teki { game } { $number }
puzzle-next = Berikutnya
puzzle-then = Benar! Ayo lanjutkan.
puzzle-hint = Mainkan { $pit }.
puzzle-shown = Begitu caranya. Pecahkan sendiri di hari lain untuk mendapat centang.
puzzle-refuting = Langkah itu ada balasannya. Lihat…
puzzle-miss = Bukan yang itu.
puzzle-miss-unexplained = Bukan yang itu. Ada langkah yang lebih baik.
puzzle-chance-gone = Setelah balasan ini, kesempatanmu hilang.
puzzle-ended = Bukan yang itu. Permainan jadi selesai, padahal ada yang lebih baik.
puzzle-unknown = Tidak ada teka-teki bernama “{ $id }”. Mungkin itu dari versi lain halaman ini.

daily-streak = Sudah { $count } hari berturut-turut.
    .short = { $count } hari beruntun
daily-total = Total { $count } hari berhasil
daily-share = Bagikan
daily-result = Teka-teki harian { game }, { $date }
daily-tries = { $count ->
    [1] Berhasil sekali coba.
   *[other] Berhasil dalam { $count } kali coba.
}

mistakes = Kesalahanku
mistakes-due = { $count } untuk dicoba lagi
mistakes-about = Ulas sebuah permainan, dan kesalahanmu akan jadi teka-teki di sini.
mistakes-later = { $count ->
    [1] Kesalahanmu muncul lagi besok.
   *[other] Kesalahanmu muncul lagi dalam { $count } hari.
}
mistakes-none = Tidak ada kesalahan yang menunggu hari ini.
mistake-title = Dari permainanmu
mistake-ask = Di sini kamu memainkan { $move }. Cari langkah yang lebih baik.
mistake-done = Ya, itu lebih baik!
mistake-returns = { $count ->
    [1] Ini muncul lagi besok.
   *[other] Ini muncul lagi dalam { $count } hari.
}
mistake-learnt = Kamu sudah paham, jadi ini tak akan muncul lagi.

homework = PR
homework-no-move = PR perlu posisi yang masih bisa dimainkan.
homework-begin = Mainkan jawabannya di papan, seperti yang harus dilakukan muridmu.
homework-reply = Mainkan balasannya, atau ketuk Selesai jika jawabannya sampai sini.
homework-go-on = Mainkan langkah muridmu berikutnya, atau ketuk Selesai.
homework-complete = Jawabannya tak bisa diteruskan lagi. Ketuk Selesai.
homework-finish = Selesai
homework-question = Pertanyaanmu, paling banyak { $limit } karakter
homework-about = Tautan membuka posisi beserta pertanyaanmu, dan memeriksa jawabannya.
homework-try = Coba
homework-usual-question = Cari langkah terbaik.
homework-miss = Itu bukan jawaban soal ini.
homework-no-hint = PR tidak punya petunjuk.
homework-done = Berhasil! Itulah jawabannya.
homework-again = Mulai lagi
homework-damaged = PR di dalamnya terpotong atau berubah. Mintalah tautannya lagi.
homework-unknown = Versi halaman ini tak bisa memainkan PR di dalamnya.

grade-easy = Mudah
grade-medium = Sedang
grade-hard = Sulit
theme-finish = Tuntaskan
    .ask = Kamu bisa menang dari sini, tetapi hanya dengan satu cara. Temukan!
    .done = Berhasil! Itu langkah kemenangan.
theme-chain = Main lagi
    .ask = Giliran tambahan dengan urutan tepat memberimu banyak biji. Mulai dari mana?
    .done = Berhasil! Tiap langkah membuka jalan untuk berikutnya.
theme-trap = Pasang jebakan
    .ask = { $prize ->
       *[capture] Langkah terbaik belum mengambil apa-apa. Cari yang menyiapkan ambilan.
        [store] Langkah terbaik belum mengisi lumbung. Cari yang menyiapkan giliran besar.
    }
    .done = Berhasil! Komputer tak punya jalan keluar yang bagus.
theme-sacrifice = Beri lalu dapat
    .ask = { $prize ->
       *[capture] Biarkan komputer mengambil sedikit, agar kamu mengambil lebih banyak. Cari langkahnya.
        [store] Biarkan komputer menyimpan sedikit, agar kamu menyimpan lebih banyak. Cari langkahnya.
    }
    .done = Berhasil! Kamu mendapat lebih dari yang kamu beri.
theme-defence = Tetap aman
    .ask = Kamu dalam bahaya. Cari satu-satunya langkah yang menyelamatkanmu.
    .why = { $prize ->
       *[capture] Dengan langkah lain, komputer segera mengambil lebih banyak.
        [store] Dengan langkah lain, komputer segera menyimpan lebih banyak.
    }
    .done = Berhasil! Langkah lain akan membuatmu rugi besar.
theme-patience = Jangan serakah
    .ask = { $prize ->
       *[capture] Ambilan terbesar bukan langkah terbaik di sini. Lalu yang mana?
        [store] Menyimpan paling banyak bukan langkah terbaik di sini. Lalu yang mana?
    }
    .why = { $prize ->
       *[capture] Ambilan terbesar membuat komputer bisa membalas.
        [store] Menyimpan paling banyak sekarang membuat komputer bisa membalas.
    }
    .done = Berhasil! Meraup yang terbanyak akan merugikanmu nanti.
theme-double = Satu, dua
    .ask = { $prize ->
       *[capture] Satu ambilan bisa membuka ambilan lain. Cari yang pertama.
        [store] Satu giliran bagus bisa membuka yang lain. Cari yang pertama.
    }
    .done = { $prize ->
       *[capture] Berhasil! Ambilan pertama menyiapkan yang kedua.
        [store] Berhasil! Giliran pertama menyiapkan yang kedua.
    }
theme-lap = Keliling papan
    .ask = Lubang yang penuh bisa mengelilingi papan. Hitung dengan teliti, dan cari langkah terbaik.
    .done = Berhasil! Kamu menghitungnya satu putaran penuh.
theme-relay = Ikuti estafet
    .ask = Ada langkah yang berjalan jauh dan mendapat banyak. Bisakah kamu membayangkannya?
    .done = Berhasil! Kamu tahu di mana akhirnya.
theme-tuzdyk = Rebut tuzdyk
    .ask = Kamu bisa merebut tuzdyk di sini. Cari cara terbaik.
    .done = Berhasil! Lubang itu memberimu biji sampai permainan selesai.
theme-safari = Safari
    .ask = Saatnya meninggalkan rumah. Cari cara bersafari yang tepat.
    .done = Berhasil! Isi rumah lebih berguna di perjalanan.
theme-takasia = Takasia
    .ask = Cari takasa yang mengunci salah satu lubang komputer.
    .why = Itu mengunci lubang yang kamu ancam.
    .done = Berhasil! Lubang terkunci tak bisa kabur.
theme-nyumba = Ambil rumahnya
    .ask = Rumah komputer bisa dijangkau. Cari cara mengambilnya.
    .done = Berhasil! Rumahnya hilang.
theme-reverse = Mundur
    .ask = Langkah terbaik di sini berbalik arah untuk mengambil. Temukan.
    .done = Berhasil! Mundur ternyata menguntungkan.
