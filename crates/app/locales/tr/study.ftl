analysis = Analiz
study-place = { $round ->
    [1] tur { $turn }/{ $total }
   *[other] { $round }. set, tur { $turn }/{ $total }
}
study-side-line = { $round ->
    [1] { $turn }. turdan varyant
   *[other] { $round }. set, { $turn }. turdan varyant
}
study-back = Geri
study-forward = İleri
study-main-line = Ana yol
study-play-on = Devam et
study-edit = Düzenle
study-thinking = Düşünüyor…
study-best = En iyisi: { $moves }.
study-best-so-far = Hâlâ düşünüyor. Şimdilik en iyisi: { $moves }.
study-taps = Tüm dokunuşlar
study-copy-turn = Kopyala
study-details = Ayrıntılar
study-engine = Motor
study-depth = Derinlik { $depth }
study-final = Kesin: her hamle kanıtlandı.
study-not-final = Kesin değil
study-think-longer = Daha çok düşün
study-show-taps = En iyi turun dokunuşlarını numarala
study-show-values = Her kuyunun değerini göster
study-engine-failed = Bilgisayar bunu analiz edemedi. Oyunun güvende.
brief-win = Kazanç
brief-draw = Berabere
brief-loss = Kayıp
value-proved = { $value }, kesin
value-estimated = { $value }, tahmini
value-best = en iyi hamle
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Kesin
estimated = Tahmin
outlook-wins-by = En iyi oyunla { who } { pieces } farkla kazanıyor{ sun }.
outlook-wins = En iyi oyunla { who } kazanıyor{ sun }.
outlook-draw = En iyi oyunla berabere biter.
outlook-ahead-by = { Who } yaklaşık { pieces } önde görünüyor{ sun }.
outlook-ahead = { Who } önde görünüyor{ sun }.
outlook-level = Oyun başa baş görünüyor.

study-comment = Yorum
study-comment-on = { $move } için yorum
study-comment-start = Başlangıç için yorum
study-comment-limit = En çok { $count } karakter. Oyunla birlikte kaydedilir.
study-mark = İşaret
glyph-none = İşaret yok
glyph-brilliant = Harika hamle
glyph-good = İyi hamle
glyph-interesting = İlginç hamle
glyph-dubious = Şüpheli hamle
glyph-mistake = Hata
glyph-blunder = Büyük hata
study-variation = Buradaki öbür hamleler: { $moves }.
study-variation-level = Varyant, düzey { $level }:
study-tree-help = Hamleler. Sol ve sağ oklarla hamlelerde gez, yukarı ve aşağı oklarla varyant seç.
study-promote = Öne al
study-promoted = Bu varyant artık öbürlerinden önce geliyor.
study-make-main = Ana yol yap
study-copied = Bu artık Oyunlarım’daki bir kopyanın ana yolu. Oynanan asıl oyun değişmedi.
study-delete = Sil
study-deleted = Varyant o hamleden itibaren silindi.
study-keep = Sakla
study-kept = Bu tahta artık Oyunlarım’da.
study-full = Bu oyunda başka yoruma ya da varyanta yer kalmadı.
study-info = Oyun bilgisi
study-player = { $side ->
   *[south] Birinci oyuncu
    [north] İkinci oyuncu
}
study-event = Etkinlik
study-date = Tarih

review-no-moves = Henüz incelenecek hamle yok.
review-progress = Oyun inceleniyor… %{ $percent }
review-done = { $count ->
    [0] İncelemede açık bir hata çıkmadı.
   *[other] İnceleme bitti: { $count } önemli hamle.
}
review-done-basic = İncelemede kolay görülen bir hata çıkmadı.
review-accuracy = Doğruluk
review-percent = %{ $percent }
review-accuracy-of = { Whose } doğruluk oranı{ n } %{ $percent }.
review-basic = Yalnızca kolay görülen hatalar
review-puzzles = { $count } hata, Öğren bölümünde bulmaca olarak yine sorulacak.
review-done-losing = { $round ->
    [1] Oyunu kaybettiren, { $turn }. turda { whose-move } oldu.
   *[other] Oyunu kaybettiren, { $round }. set, { $turn }. turda { whose-move } oldu.
}
review-done-costliest = { $round ->
    [1] En çok kaybettiren, { $turn }. turda { whose-move } oldu.
   *[other] En çok kaybettiren, { $round }. set, { $turn }. turda { whose-move } oldu.
}
review-note-losing = Oyunu kaybettiren hamle.
review-losing = Oyunu kaybettiren hamle
review-decisive = Sonucu değiştirdi
review-costly = En çok kaybettiren
review-key-move = { $round ->
    [1] { $turn }. tur: { whose-move }
   *[other] { $round }. set, { $turn }. tur: { whose-move }
}
review-finds = İyi buluşlar
review-only-good = tek iyi hamle
review-praise = Aferin! { Whose-move } tek iyi hamleydi.
review-ask = Daha iyi bir hamle bul.
review-found-best = İyi buldun! En iyi hamle { move }.
review-found-good = İyi buldun! { move } hamlesi de en iyisi kadar iyi.
review-tried-same = Oyunda da { move } oynanmıştı.
review-tried-better = { move } daha iyi, ama en iyisi değil.
review-tried-worse = { move } daha iyi değil.
review-try-again = Başka bir hamle dene.
review-watch-played = Bak, { move } neye yol açıyor.
review-show = Göster
review-why = Neden?
review-summary = Özet
review-better = Daha iyisi: { $moves }.
review-retry = Tekrar dene
review-first = İlk hata
review-next = Sonraki hata
badge-next = Sonraki
badge-better = Daha iyi
badge-played = Oynanan
graph = Hamle hamle üstünlük
graph-value = { $round ->
    [1] { $total } turdan { $turn }. tur.
   *[other] { $round }. set, { $total } turdan { $turn }. tur.
}
harm-cost = { $proved ->
        [yes] { Whose-move } { pieces } kaybettirdi.
       *[no] { Whose-move } yaklaşık { pieces } kaybettirdi.
    }
    .caption = { $proved ->
        [yes] { pieces } kaybettirdi
       *[no] yaklaşık { pieces } kaybettirdi
    }
harm-plain = { Whose-move } hemen { pieces } kaybettirdi.
    .caption = hemen { pieces } kaybettirdi
harm-ground = { Whose-move } konumu zayıflatıyor gibi.
    .caption = konumu zayıflatıyor gibi
harm-forced-loss = { Whose-move } kesin yenilgiye götürüyor.
    .caption = kesin yenilgiye götürüyor
harm-missed-win = { Whose-move } kesin bir kazancı kaçırdı.
    .caption = kesin kazancı kaçırdı
harm-win-to-loss = { $proved ->
        [yes] { Whose-move } kazancı yenilgiye çevirdi.
       *[no] { Whose-move } üstünlüğü karşıya veriyor gibi.
    }
    .caption = { $proved ->
        [yes] kazancı yenilgiye çevirdi
       *[no] üstünlüğü karşıya veriyor gibi
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose-move } kazancı beraberliğe çevirdi.
       *[no] { Whose-move } üstünlüğü kaybettiriyor gibi.
    }
    .caption = { $proved ->
        [yes] kazancı beraberliğe çevirdi
       *[no] üstünlüğü kaybettiriyor gibi
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose-move } beraberliği yenilgiye çevirdi.
       *[no] { Whose-move } başa baş oyunu kaybettiriyor gibi.
    }
    .caption = { $proved ->
        [yes] beraberliği yenilgiye çevirdi
       *[no] başa baş oyunu kaybettiriyor gibi
    }
