explorer = Keşif
explorer-source = Sayılacak oyunlar
explorer-player = Oyuncu
explorer-side = Oyuncunun tarafı
explorer-either-side = İki taraf da
explorer-first = İlk oynayan
explorer-second = İkinci oynayan
explorer-reading = Oyunlar okunuyor…
explorer-indexing = Konumlar bulunuyor…
explorer-empty = Bu oyunların hiçbiri tahtadaki kurallarla oynanmamış. Birkaç oyun oyna ya da bir oyun dosyasını içe aktar.
explorer-count = { $count ->
    [0] Bu konuma gelen oyun yok.
   *[other] Bu konuma gelen { $count } oyun var.
}
explorer-other-rules = Özel kuralları farklı olan { $count } oyun sayılmadı.
explorer-column-move = Hamle
explorer-column-games = Oyun
explorer-results = { $mover ->
    [first] İlk oynayanın sonuçları
   *[second] İkinci oynayanın sonuçları
}
explorer-column-value = Motor
explorer-share = %{ $percent }
explorer-move = { $count ->
    [0] { $move }: hiç oynanmamış.
   *[other] { $move }: { $count } oyun. { $won } galibiyet, { $drawn } beraberlik, { $lost } yenilgi.
}
explorer-proved = Motorun kanıtladığı: { $value }.
explorer-estimated = Motorun tahmini: { $value }.
explorer-games = Bu konumun geçtiği oyunlar
