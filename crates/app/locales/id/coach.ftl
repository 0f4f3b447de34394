reason-only-move = Hanya ini langkah yang ada.
reason-secret = Keduanya menyebar bersamaan, dan lubang ini paling menjanjikan.
reason-swap = Pembukaannya bagus, jadi ambil alih saja.
reason-gains = { $kind ->
    [win] Langkah ini menang.
    [tuzdyk] Ini menjadikan lubang { $pit } tuzdyk.
    [capture] Ini mengambil { pieces-and-mandarins } dari { captured-pits }.
   *[store] Ini menyimpan { pieces }.
}
reason-again = Lubang { $pit } berakhir di lumbung{ mu }, jadi { who } main lagi.
reason-again-and = { $kind ->
    [win] { Who } bisa main lagi dan menang.
    [tuzdyk] { Who } bisa main lagi dan menjadikan lubang { $pit } tuzdyk.
    [capture] { Who } bisa main lagi dan mengambil { pieces-and-mandarins } dari { captured-pits }.
   *[store] { Who } bisa main lagi dan menyimpan { pieces }.
}
reason-otherwise = { $kind ->
    [win] Kalau tidak, { who } bisa menang.
    [tuzdyk] Kalau tidak, { who } bisa menjadikan lubang { $pit } tuzdyk.
    [capture] Kalau tidak, { who } bisa mengambil { pieces-and-mandarins } dari { captured-pits }.
   *[store] Kalau tidak, { who } bisa menyimpan { pieces }.
}
reason-unlike = { $kind ->
    [win] Andai { $moves } dimainkan, { who } bisa menang.
    [tuzdyk] Andai { $moves } dimainkan, { who } bisa menjadikan lubang { $pit } tuzdyk.
    [capture] Andai { $moves } dimainkan, { who } bisa mengambil { pieces-and-mandarins } dari { captured-pits }.
   *[store] Andai { $moves } dimainkan, { who } bisa menyimpan { pieces }.
}
reason-prepares = { $kind ->
    [win] Ini persiapan untuk menang di giliran berikutnya.
    [tuzdyk] Ini persiapan menjadikan lubang { $pit } tuzdyk di giliran berikutnya.
    [capture] Ini persiapan mengambil { pieces-and-mandarins } dari { captured-pits } di giliran berikutnya.
   *[store] Ini persiapan menyimpan { pieces } di giliran berikutnya.
}
reason-quiet = { $prize ->
   *[capture] Tak ada yang diambil, tetapi posisi{ mu } jadi paling baik.
    [store] Baru sedikit yang disimpan, tetapi posisi{ mu } jadi paling baik.
}
punishment = { $kind ->
    [win] Lalu { who } bisa menang.
    [tuzdyk] Lalu { who } bisa menjadikan lubang { $pit } tuzdyk.
    [capture] Lalu { who } bisa mengambil { pieces-and-mandarins } dari { captured-pits }.
   *[store] Lalu { who } bisa menyimpan { pieces }.
}

hint = Petunjuk
key-hint = Minta petunjuk
hint-waiting = Mencari langkah bagus…
hint-play = Mainkan { $moves }.
hint-over = Tidak ada langkah lagi.
hint-set-up = Coba susunan ini.
hint-failed = Komputer tidak menemukan petunjuk. Coba lagi.
and-more = dan seterusnya
badge-tap = Ketuk
tap-numbers = ketuk { $steps }

analyse = Analisis
key-analyse = Analisis posisi ini
key-step = Mundur dan maju dalam ulasan
    .key = ← →
review = Ulas
key-review = Ulas permainan

editor = Susun posisi
editor-title = Susun · { $found } dari { pieces }
editor-game = Permainan apa ini?
editor-game-choice = Permainan
editor-game-rules = Aturan
editor-game-done = Susun permainan ini
editor-total = { $found } dari { pieces }.
editor-begin = Ketuk lubang untuk mengisi jumlahnya, atau judul untuk ganti permainan.
editor-ready = Jumlahnya pas. Periksa giliran siapa, lalu minta saran.
editor-unusual-total = Jumlahnya { $count }, padahal biasanya { $usual }. Ada yang salah hitung?
editor-over = Di posisi ini permainan sudah selesai.
editor-refused = Belum ada saran.
editor-selected = { $label }. Berapa?
editor-too-many = Isinya paling banyak { $limit }.
editor-keypad = Isi lubang yang dipilih
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Lewati
editor-done = Selesai
editor-tuzdyk = Tuzdyk
editor-closed = Ditutup
editor-owner = Pemilik
editor-house = Rumah
editor-blocked = Takasia
editor-mandarin = Mandarin
editor-captured = Mandarin dari { $pit } ada di lumbung{ mu }. Ada berapa biji di { $pit }?
editor-debt = Utang
editor-owed = Berapa biji utang{ mu }?
editor-your-turn = Giliranmu
editor-their-turn = Giliran dia
editor-both-turn = Keduanya
editor-clear = Hapus
editor-reset = Awal
editor-advise = Saran
editor-typing = Atau ketik jumlahnya, masing-masing diikuti spasi. Backspace menghapus satu angka. Untuk menyalin papan tegak, turuni kolommu, lalu naiki kolom lawan.
