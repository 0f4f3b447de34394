names = Nama
name-field = Nama{ mu }
name-optional = boleh kosong
names-about = Nama disimpan di perangkat ini, dan ikut masuk ke tautan dan berkas yang kamu bagikan.
names-done = Selesai

clock = Waktu tiap pemain
clock-none = Tanpa jam
clock-preset = { $minutes } mnt
clock-own = Lainnya
clock-minutes = Menit
clock-increment = Tambahan detik per giliran
clock-about = { $increment ->
    [0] Yang kehabisan waktu kalah.
   *[other] Tiap giliran menambah { $increment } detik. Yang kehabisan waktu kalah.
}
clock-limits = Ketik bilangan bulat: 1 sampai { $minutes } menit, dan paling banyak { $seconds } detik.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] Waktu{ mu }: { clock-seconds }.
   *[other] Waktu{ mu }: { $minutes } menit, { clock-seconds }.
}
clock-low = Waktu{ mu } hampir habis: tinggal { clock-seconds }.
status-lost-turn = { Who } kehilangan giliran karena waktu habis.

serious = Main serius: tanpa petunjuk atau urungkan
    .short = Serius
serious-no-help = Saat main serius, tidak ada petunjuk, urungkan, atau analisis sampai selesai.

status-looking-back = Ini posisi sebelumnya.
    .open = Permainan ini sudah selesai. Melangkah dari sini memulai yang baru.
go-to-latest = Langkah terakhir
finished-game-stays = Ini berlanjut sebagai permainan baru. Yang sudah selesai tetap ada di Permainanku.

resign = Menyerah
resign-question = Mau menyerah?
resign-warning = { Who } akan menang.
resign-who = Yang menyerah kalah.
resigns = { Who } menyerah
keep-playing = Lanjut main
offer-draw = Tawarkan seri
    .made = { Who } menawarkan seri.
offer-count = Berhenti dan hitung
    .made = { Who } mengajak berhenti dan menghitung.
offer-accept = Terima
offer-decline = Tolak
offer-declined = { $person ->
    [you] Kamu lanjut main.
   *[other] { Who } menolak, dan lanjut main.
}
status-decided = { Who } tak bisa dikejar lagi.
end-early = Akhiri di sini

concluded-resignation = { Who } menyerah.
concluded-time = { Who } kehabisan waktu.
concluded-agreement = { $result ->
    [draw] Kedua pemain sepakat seri.
   *[win] Permainan diakhiri lebih awal karena hasilnya sudah pasti.
}
concluded-count = Kedua pemain sepakat berhenti dan menghitung, masing-masing mengambil barisnya sendiri.
concluded-move_limit = Permainan mencapai batas { $limit } langkah.
concluded-unstated = Permainan berhenti di sini, dan inilah hasil menurut catatannya.

discard-question = Tinggalkan papan ini?
discard-warning = Posisi yang kamu susun akan hilang.
discard-stay = Tetap
discard-leave = Tinggalkan
editor-displaced = Posisi yang kamu susun sudah ditutup.
editor-reopen = Buka lagi

new-game-online = Teman daring
    .about = Kirim satu tautan, lalu main langsung atau selangkah sehari. Tak perlu akun.
against-online = Daring
online-loading = Menyiapkan permainan daring…
online-left-out = Salinan permainan ini tidak bisa dimainkan daring.
online-no-help = Saat main daring, tidak ada petunjuk atau analisis sampai selesai.
window-title-your-turn = Giliranmu · { $title }
