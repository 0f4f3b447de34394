boot-language = Türkçe
boot-game = mangala
boot-description = Arkadaşınla ya da bilgisayarla Mangala, Mankala, Oware, Bao ve daha fazlasını oyna. İnternetsiz de çalışır.
boot-no-script = Mankala için JavaScript gerekli. Bu sayfa için açıp sayfayı yenile.
boot-loading = Mankala yükleniyor…
boot-unsupported = Bu tarayıcı Mankala’yı çalıştıramıyor. Chrome 117, Firefox 121, Safari 16.4 ya da daha yenisi gerekli.
boot-not-loaded = Mankala yüklenemedi. İnterneti kontrol edip sayfayı yenile.
