boot-language = Filipino
boot-game = sungka
boot-description = Maglaro ng Sungka, Mancala, Oware, Bao at iba pa laban sa kaibigan o sa computer. Kahit walang internet.
boot-no-script = Kailangan ng Mancala ang JavaScript. Buksan ito para sa pahinang ito, saka i-reload.
boot-loading = Binubuksan ang Mancala…
boot-unsupported = Hindi gagana ang Mancala sa browser na ito. Kailangan ng Chrome 117, Firefox 121, Safari 16.4 o mas bago.
boot-not-loaded = Hindi mabuksan ang Mancala. Tingnan ang koneksiyon, saka i-reload ang pahina.
