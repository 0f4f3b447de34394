window-title = { $title } · Main mancala
title-house-rules = { game }, aturan khusus
level = Tingkat { $level }
    .named = Tingkat { $level }, { level-name }
    .about = { level-about }
against-human = Dua pemain
    .short = 2 pemain
against-friend = Dengan teman, lewat tautan
    .short = Via tautan
round = { Round-word } { $round }
round-of = { Round-word } { $round } dari { $limit }
sets-short = Set { $one }–{ $two }
series-short = Menang { $one }–{ $two }
series = Jumlah menang: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] Giliran{ mu }. Ketuk salah satu petakmu.
   *[other] Giliran{ mu }. Ketuk salah satu lubangmu.
}
status-turn = Giliran{ mu }.
status-house-rules = Ketuk Aturan untuk melihat aturan khusus.
status-again = Giliran{ mu } lagi.
status-paused = Giliran{ mu } lagi. Tangan satunya menunggu dengan { pieces }, lalu lanjut.
status-swap = Giliran{ mu }. Mainkan lubang, atau tukar sisi dan pakai pembukaan lawan.
status-both = Masing-masing pilih lubang diam-diam. Kalian menyebar bersamaan.
status-secret = { $person ->
    [you] Pilih lubang. Kalian menyebar bersamaan.
   *[other] { Who }: pilih lubang diam-diam.
}
status-waiting = { $person ->
    [computer] Komputer sedang berpikir…
    [character] { $name } sedang berpikir…
   *[other] Giliran{ mu }.
}
status-moving = Ketuk papan untuk mempercepat.
status-round-over = { Round-word } ini selesai.
status-engine-failed = Komputer tidak menemukan langkah. Permainanmu aman.
status-set-up = Susun sisi{ mu }: ketuk lubang untuk mengangkat isinya, atau pakai susunan ini.
status-set-up-in-hand = { $count } di tangan. Ketuk lubang untuk menaruhnya satu-satu.
not-your-turn = Sekarang giliran{ mu }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Wajib mengambil: tambah biji ke lubang yang menghadap biji.
       *[no] Tak bisa mengambil: tambah biji ke lubang depan, lalu sebar.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Wajib mengambil: berakhirlah di biji yang menghadap biji.
   *[no] Tak bisa mengambil, jadi mainkan takasa.
}
set-up-refused = Ketuk lubangmu yang berisi untuk mengangkat bijinya.
set-up-pressed = { $label }. { $count } di tangan.
set-up-done = Selesai
layout-own = Susunan: Buatanmu
layout-fours = Susunan: Empat-empat
layout-twos = Susunan: Dua-dua
layout-left-heap = Susunan: Tumpuk kiri
game-opened = { $title }. { $subtitle }.
round-begins = { Round-word } { $round } dimulai.
move-put-back = Langkah dibatalkan.
went-to-start = Kembali ke awal.
went-to-turn = { $round ->
    [1] Giliran { $turn }, setelah langkah{ mu }: { move }.
   *[other] { Round-word } { $round }, giliran { $turn }, setelah langkah{ mu }: { move }.
}
went-to-secret = { $round ->
    [1] Giliran { $turn }, setelah pilihan rahasia{ mu }.
   *[other] { Round-word } { $round }, giliran { $turn }, setelah pilihan rahasia{ mu }.
}

undo = Urungkan
redo = Ulangi
swap = Tukar sisi
rematch = Tanding ulang
next-round = { Round-word } berikutnya
try-again = Coba lagi
new-game = Main baru
mute = Matikan suara
unmute = Nyalakan suara
see-board = Sembunyikan hasil
close = Tutup
back = Kembali
leave = Kembali bermain
dismiss = Tutup
menu = Menu
toolbar = Permainan ini
flip = Putar papan
rules = Aturan
learn = Belajar
learn-offer = Baru kenal { game }? Ketuk Belajar.
house-rules = Aturan khusus
homework-set = Buat PR
house-rules-count = { $count ->
    [0] Aturan khusus
   *[other] Aturan khusus ({ $count })
}
move-clock = { $seconds } detik untuk mulai melangkah
log = Yang sudah terjadi

moves = Langkah
moves-none = Belum ada langkah.
move-number = Giliran
move-secret = …
moves-help = Langkah. Tombol panah untuk mundur dan maju dalam permainan.
new-game-change = Ganti permainan
new-game-opponent = Siapa lawanmu?
new-game-computer = Komputer
new-game-human = Dua pemain
new-game-starter = Siapa duluan?
new-game-seating = Bagaimana duduknya?
new-game-start = Main
seating-beside = Bersebelahan
seating-opposite = Berhadapan
picker = Pilih permainan
picker-search = Nama apa saja: Awalé, Dakon…
    .label = Cari permainan menurut nama atau tempat
picker-none = Tidak ada permainan bernama itu. Coba tempat asalnya.
picker-also = Nama lain: { $names }
settings = Setelan
settings-finish = Papan
finish-traditional = Tradisional
finish-maple = Mapel
finish-walnut = Kenari
finish-ebony = Eboni
finish-contrast = Kontras tinggi
settings-pace = Kecepatan
pace-slow = Lambat
pace-normal = Sedang
pace-fast = Cepat
pace-instant = Seketika
settings-pit-names = Tampilkan nama lubang
pit-names-auto = Jika perlu
pit-names-always = Selalu
pit-names-never = Jangan
settings-previews = Tunjukkan di mana langkah berakhir
settings-face-to-face = Dua pemain duduk berhadapan
settings-shortcuts = Perintah satu tombol
language = Bahasa
language-note = Terjemahan dibuat oleh model bahasa (AI), dan belum diperiksa penutur asli.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] Mei
    [6] Jun
    [7] Jul
    [8] Agu
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Des
} { $year }
keys = Papan ketik
key-arrows = Pindah antarlubang
    .key = Panah
key-play = Mainkan lubang
    .key = Enter
key-cancel = Batalkan langkah, atau tutup panel
    .key = Esc
key-read-board = Bacakan seluruh papan
key-undo = Urungkan
key-redo = Ulangi
key-moves = Daftar langkah
key-keys = Daftar tombol ini
install = Pasang di perangkat ini
offline-ready = Siap dimainkan tanpa internet.
    .by-hand = Siap dimainkan tanpa internet. Untuk memasangnya, ketuk Bagikan di browser, lalu Tambah ke Layar Utama. Setelah dipasang, isinya masih kosong: bawa permainanmu dengan salinan data.

update-ready = Versi baru sudah siap. Permainanmu tetap tersimpan.
update = Perbarui
update-later = Nanti
cannot-save = Browser ini tak bisa menyimpan permainanmu: penyimpanannya diblokir atau penuh. Kamu boleh lanjut, dan browser akan terus mencoba.
unsaved = Belum tersimpan
cannot-save-change = Browser ini tak bisa menyimpan setelan atau kemajuanmu: penyimpanannya diblokir atau penuh.
loading = Memuat…
not-loaded = Ada bagian Mancala yang gagal dimuat. Periksa koneksi, lalu coba lagi.
download-failed = Berkas gagal diunduh. Coba lagi saat ada internet.
stored-newer = { $key ->
    [game] Permainan terakhirmu
    [settings] Setelanmu
    [house-rules] Aturan khususmu
    [progress] Kemajuan pelajaran dan teka-tekimu
    [ladder] Ratingmu
    [desk] Analisismu
   *[other] Datamu
} disimpan oleh versi halaman yang lebih baru. Itu dibiarkan apa adanya, jadi perubahan di sini tidak akan menimpanya.
stored-damaged = { $key ->
    [game] Permainan terakhirmu
    [settings] Setelanmu
    [house-rules] Aturan khususmu
    [progress] Kemajuan pelajaran dan teka-tekimu
    [ladder] Ratingmu
    [desk] Analisismu
   *[other] Datamu
} yang tersimpan tidak bisa dibaca. Data yang rusak sudah disisihkan.
stored-unreadable = Sebagian data tersimpan tidak bisa dibaca. Tak ada tempat untuk menyisihkannya, jadi dibiarkan saja.
link-refused = Tautan ini tidak bisa dibuka.
link-empty = Tidak ada nama permainan di dalamnya.
link-cut = Ujungnya terpotong: seharusnya ada { $count } langkah. Mintalah tautan yang utuh.
link-too-long = Terlalu panjang: satu permainan paling banyak { $moves } langkah.
link-bad-value = “{ $name }” tidak bisa “{ $value }”.
link-bad-move = Langkah { $number }, “{ $token }”, tidak sah.
link-open-legal = Buka sampai langkah itu
crashed = Ada masalah di halaman ini. Muat ulang untuk melanjutkan permainanmu.
crashed-reload = Muat ulang
