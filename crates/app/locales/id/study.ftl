analysis = Analisis
study-place = { $round ->
    [1] giliran { $turn } dari { $total }
   *[other] { round-word } { $round }, giliran { $turn } dari { $total }
}
study-side-line = { $round ->
    [1] Variasi dari giliran { $turn }
   *[other] Variasi dari { round-word } { $round }, giliran { $turn }
}
study-back = Mundur
study-forward = Maju
study-main-line = Jalur utama
study-play-on = Lanjutkan
study-edit = Ubah
study-thinking = Berpikir…
study-best = Terbaik: { $moves }.
study-best-so-far = Masih berpikir. Terbaik sejauh ini: { $moves }.
study-taps = Semua ketukan
study-copy-turn = Salin
study-details = Rincian
study-engine = Mesin
study-depth = Kedalaman { $depth }
study-final = Sudah pasti: semua langkah terbukti.
study-not-final = Belum pasti
study-think-longer = Pikir lebih lama
study-show-taps = Nomori ketukan pada giliran terbaik
study-show-values = Tampilkan nilai tiap lubang
study-engine-failed = Komputer tak bisa menganalisis ini. Permainanmu aman.
brief-win = Menang
brief-draw = Seri
brief-loss = Kalah
value-proved = { $value }, terbukti
value-estimated = { $value }, perkiraan
value-best = langkah terbaik
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Terbukti
estimated = Perkiraan
outlook-wins-by = Dengan langkah terbaik, { who } menang dengan selisih { pieces }.
outlook-wins = Dengan langkah terbaik, { who } menang.
outlook-draw = Dengan langkah terbaik, hasilnya seri.
outlook-ahead-by = { Who } tampaknya unggul sekitar { pieces }.
outlook-ahead = { Who } tampaknya unggul.
outlook-level = Permainan tampaknya seimbang.

study-comment = Komentar
study-comment-on = Komentar untuk { $move }
study-comment-start = Komentar untuk posisi awal
study-comment-limit = Paling banyak { $count } huruf. Disimpan bersama permainan.
study-mark = Tanda
glyph-none = Tanpa tanda
glyph-brilliant = Langkah cemerlang
glyph-good = Langkah bagus
glyph-interesting = Langkah menarik
glyph-dubious = Langkah meragukan
glyph-mistake = Kesalahan
glyph-blunder = Kesalahan besar
study-variation = Langkah lain di sini: { $moves }.
study-variation-level = Variasi, tingkat { $level }:
study-tree-help = Langkah. Panah kiri dan kanan untuk mundur dan maju, atas dan bawah untuk memilih variasi.
study-promote = Naikkan
study-promoted = Variasi ini kini di urutan pertama.
study-make-main = Jadikan utama
study-copied = Ini kini jalur utama pada salinan di Permainanku. Permainan aslinya tidak berubah.
study-delete = Hapus
study-deleted = Variasi dihapus mulai dari langkah itu.
study-keep = Simpan
study-kept = Papan ini kini ada di Permainanku.
study-full = Permainan ini tak bisa memuat komentar atau variasi lagi.
study-info = Info permainan
study-player = { $side ->
   *[south] Pemain pertama
    [north] Pemain kedua
}
study-event = Acara
study-date = Tanggal

review-no-moves = Belum ada langkah untuk diulas.
review-progress = Mengulas permainan… { $percent }%
review-done = { $count ->
    [0] Ulasan tidak menemukan kesalahan yang jelas.
   *[other] Ulasan selesai: { $count } langkah penting.
}
review-done-basic = Ulasan tidak menemukan kesalahan yang mudah dilihat.
review-accuracy = Ketepatan
review-percent = { $percent }%
review-accuracy-of = Ketepatan{ mu } { $percent }%.
review-basic = Hanya kesalahan yang mudah dilihat
review-puzzles = { $count } kesalahan akan muncul lagi sebagai teka-teki, di Belajar.
review-done-losing = { $round ->
    [1] Penyebab kalah: langkah{ mu } ({ move }), pada giliran { $turn }.
   *[other] Penyebab kalah: langkah{ mu } ({ move }), pada { round-word } { $round }, giliran { $turn }.
}
review-done-costliest = { $round ->
    [1] Paling merugikan: langkah{ mu } ({ move }), pada giliran { $turn }.
   *[other] Paling merugikan: langkah{ mu } ({ move }), pada { round-word } { $round }, giliran { $turn }.
}
review-note-losing = Langkah penyebab kalah.
review-losing = Penyebab kalah
review-decisive = Mengubah hasil
review-costly = Paling merugikan
review-key-move = { $round ->
    [1] Giliran { $turn }: langkah{ mu } ({ move })
   *[other] { Round-word } { $round }, giliran { $turn }: langkah{ mu } ({ move })
}
review-finds = Langkah jeli
review-only-good = satu-satunya langkah bagus
review-praise = Jeli sekali! Langkah{ mu } ({ move }) satu-satunya yang bagus.
review-ask = Cari langkah yang lebih baik.
review-found-best = Jeli sekali! { move } langkah terbaik.
review-found-good = Jeli sekali! { move } sebagus langkah terbaik.
review-tried-same = { move } adalah langkah yang tadi dimainkan.
review-tried-better = { move } lebih baik, tetapi bukan yang terbaik.
review-tried-worse = { move } tidak lebih baik.
review-try-again = Coba langkah lain.
review-watch-played = Lihat akibat { move }.
review-show = Tunjukkan
review-why = Kenapa?
review-summary = Ringkasan
review-better = Lebih baik: { $moves }.
review-retry = Coba lagi
review-first = Kesalahan ke-1
review-next = Kesalahan lain
badge-next = Lanjut
badge-better = Lebih baik
badge-played = Dimainkan
graph = Keunggulan, langkah demi langkah
graph-value = { $round ->
    [1] Giliran { $turn } dari { $total }.
   *[other] { Round-word } { $round }, giliran { $turn } dari { $total }.
}
harm-cost = { $proved ->
        [yes] Langkah{ mu } ({ move }) membuat rugi { pieces }.
       *[no] Langkah{ mu } ({ move }) membuat rugi sekitar { pieces }.
    }
    .caption = { $proved ->
        [yes] rugi { pieces }
       *[no] rugi sekitar { pieces }
    }
harm-plain = Langkah{ mu } ({ move }) langsung membuat rugi { pieces }.
    .caption = langsung rugi { pieces }
harm-ground = Langkah{ mu } ({ move }) tampaknya melemahkan posisi.
    .caption = tampaknya melemahkan posisi
harm-forced-loss = Langkah{ mu } ({ move }) pasti kalah jika dibalas dengan tepat.
    .caption = kalah jika dibalas tepat
harm-missed-win = Langkah{ mu } ({ move }) melewatkan kemenangan pasti.
    .caption = melewatkan kemenangan pasti
harm-win-to-loss = { $proved ->
        [yes] Langkah{ mu } ({ move }) mengubah menang jadi kalah.
       *[no] Langkah{ mu } ({ move }) tampaknya membuat lawan berbalik unggul.
    }
    .caption = { $proved ->
        [yes] mengubah menang jadi kalah
       *[no] tampaknya lawan berbalik unggul
    }
harm-win-to-draw = { $proved ->
        [yes] Langkah{ mu } ({ move }) mengubah menang jadi seri.
       *[no] Langkah{ mu } ({ move }) tampaknya melepas keunggulan.
    }
    .caption = { $proved ->
        [yes] mengubah menang jadi seri
       *[no] tampaknya melepas keunggulan
    }
harm-draw-to-loss = { $proved ->
        [yes] Langkah{ mu } ({ move }) mengubah seri jadi kalah.
       *[no] Langkah{ mu } ({ move }) tampaknya membuat kalah saat posisi seimbang.
    }
    .caption = { $proved ->
        [yes] mengubah seri jadi kalah
       *[no] tampaknya kalah dari posisi seimbang
    }
