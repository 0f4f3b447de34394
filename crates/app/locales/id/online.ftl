online-invite-title = Main daring dengan teman
online-invite = Undang
online-invites = { Who } mengajakmu bermain
online-seat-taken = Pemainnya sudah dua. Kamu boleh menonton.
online-join = Gabung
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } per pemain
   *[other] { $minutes }:{ $seconds } per pemain, tambah { $increment } detik per giliran
}
online-starts = { Who } duluan
online-privacy = Langkah dikirim dalam bentuk sandi lewat server umum. Server bisa melihat alamat internetmu dan kapan kamu bermain, tetapi tak bisa melihat nama atau langkah.
online-send-title = Kirim tautan ini
online-send-about = Yang pertama bergabung jadi lawanmu. Yang lain boleh menonton.
online-link = Tautan permainan ini
online-joined = { Who } sudah bergabung.
online-too-late = Orang lain bergabung lebih dulu, jadi kamu menonton.

online-status-uninvited = Ketuk Undang untuk membuat tautan bagi temanmu.
online-status-invited = Ketuk Gabung untuk mulai.
online-status-unjoined = Belum ada yang bergabung.
online-status-turn = Giliran{ mu }.
online-status-chosen = Kamu sudah memilih. Tinggal { who }.
online-status-watching = Kamu menonton. Giliran{ mu }.
online-status-gone = { Who } kehabisan waktu dan tampaknya pergi.
online-status-lost = Kunci permainan tak ada di sini. Buka tautannya, atau pulihkan salinan data.

online-sending = Langkahmu sedang dikirim…
online-accepted = Langkahmu diterima server.
online-cut-off = Tak ada server yang terhubung.
online-stuck-unreachable = Langkahmu tertahan: tak ada server yang terhubung. Bisa dikirim lewat tautan.
online-stuck-silent = Langkahmu tertahan: tak ada server yang menjawab. Bisa dikirim lewat tautan.
online-stuck-refused = Langkahmu tertahan: server menolaknya. Bisa dikirim lewat tautan.
online-stuck-too-large = Langkahmu tertahan: permainan terlalu panjang bagi server. Kirim lewat tautan.
online-stuck-rate-limited = Langkahmu tertahan: server membatasi laju kiriman. Nanti dicoba lagi.
online-stuck-wrong-clock = Langkahmu tertahan: tanggal atau jam perangkat ini tampaknya salah. Periksalah.
online-by-link = Kirim lewat tautan

online-asks-back = { $person ->
    [you] Kamu minta mengurungkan langkahmu.
   *[other] { Who } minta mengurungkan langkah.
}
online-taken-back = Langkah sudah diurungkan.
online-asks-rematch = { $person ->
    [you] Kamu sudah mengajak tanding ulang.
   *[other] { Who } mengajak tanding ulang.
}
online-declined = { Who } menolak.
online-claim = Klaim menang

online-reactions = Katakan sesuatu
reaction-hello = 👋 Halo!
reaction-nice = 👍 Langkah bagus!
reaction-oops = 🙈 Aduh!
reaction-thinking = 🤔 Pikir dulu…
reaction-thanks = 😊 Terima kasih!
reaction-good-game = 🤝 Seru mainnya!

online-title = Permainan daring
online-clock-trust = Tiap perangkat menghitung waktu pemainnya sendiri, jadi kalian harus saling percaya.
online-relays = Server
online-relays-field = Server yang dipakai, satu per baris
online-relays-about = Kamu dan temanmu perlu satu server yang sama. Kosongkan untuk memakai yang biasa.
online-use-relays = Pakai server ini
online-relay-connecting = Menghubungkan…
online-relay-working = Berfungsi
online-relay-unreachable = Tak bisa dihubungi
online-relay-silent = Tidak menjawab
online-relay-flooding = Terlalu banyak mengirim
online-relay-refused = Menolak permainan
online-relay-too-large = Permainan terlalu panjang
online-relay-rate-limited = Memintamu lebih pelan
online-relay-wrong-clock = Menganggap tanggalmu salah

online-damaged = Tautan atau pesan itu terpotong atau sudah diubah, jadi tidak dipakai.
online-newer = Permainan itu perlu versi halaman yang lebih baru. Perbarui dulu.
online-illegal = Perangkat temanmu mengirim langkah yang melanggar aturan. Permainanmu tidak berubah.
online-rewritten = Perangkat temanmu mencoba mengubah langkah sebelumnya. Permainanmu tidak berubah.
online-overruled = Kamu sudah melangkah di perangkat lain, dan permainan berlanjut dari langkah itu.
online-nothing-new = Tak ada yang baru di tautan itu. Beginilah permainannya sekarang.
online-own-invitation = Itu undanganmu sendiri. Kirimkan ke temanmu.
online-bad-relay = “{ $address }” bukan alamat server. Alamat server diawali wss://
online-relays-count = Permainan perlu 1 sampai { $most } server.
online-not-saved = Perangkat ini gagal menyimpan kunci permainan. Jika halaman ditutup, kamu tak bisa lanjut main.
