paper = Gambar atau cetak
paper-subject = Mau yang mana?
paper-position = Posisi
    .about = Papan saat ini. Di kertas, langkahnya ikut dicetak.
paper-scoresheet = Lembar catatan
    .about = Lembar untuk mencatat permainan.
paper-board = Papan
    .about = Mainkan dengan kacang atau kancing. Angkanya menunjukkan isi awal tiap lubang.
paper-rules = Aturan
    .about = Cara bermain, dengan gambar.
paper-print = Cetak
paper-png = Simpan PNG
paper-svg = Simpan SVG
paper-to-move = melangkah
paper-player = { $side ->
    [south] Pemain pertama
   *[north] Pemain kedua
}
paper-event = Acara
paper-date = Tanggal
paper-result = Hasil
qr-code = Kode QR
qr-code-about = Arahkan kamera ponsel lain ke kode ini untuk membuka tautan.
qr-code-too-long = Tautan ini terlalu panjang untuk kode QR, yang hanya memuat 2.953 huruf.
