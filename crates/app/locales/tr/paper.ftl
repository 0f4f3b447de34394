paper = Resim ya da çıktı
paper-subject = Ne istersin?
paper-position = Konum
    .about = Tahtanın şimdiki hâli. Kâğıtta hamleler de yer alır.
paper-scoresheet = Hamle kâğıdı
    .about = Oyunu yazmak için bir kâğıt.
paper-board = Tahta
    .about = Üstünde fasulye ya da düğmeyle oyna. Sayılar her kuyunun kaç taşla başladığını gösterir.
paper-rules = Kurallar
    .about = Resimlerle, nasıl oynanır.
paper-print = Yazdır
paper-png = PNG kaydet
paper-svg = SVG kaydet
paper-to-move = oynayacak
paper-player = { $side ->
    [south] Birinci oyuncu
   *[north] İkinci oyuncu
}
paper-event = Etkinlik
paper-date = Tarih
paper-result = Sonuç
qr-code = Karekod
qr-code-about = Bağlantıyı açmak için başka bir telefonun kamerasını bu koda tut.
qr-code-too-long = Bu bağlantı çok uzun: karekoda en çok 2.953 harf sığar.
