boot-language = Bahasa Indonesia
boot-game = congkak
boot-description = Main Congklak, Mancala, Oware, Bao, dan lainnya melawan teman atau komputer. Bisa tanpa internet.
boot-no-script = Mancala perlu JavaScript. Nyalakan untuk halaman ini, lalu muat ulang.
boot-loading = Memuat Mancala…
boot-unsupported = Browser ini tidak bisa menjalankan Mancala. Perlu Chrome 117, Firefox 121, Safari 16.4, atau yang lebih baru.
boot-not-loaded = Mancala gagal dimuat. Periksa koneksi, lalu muat ulang halaman.
