reason-only-move = Tek hamle bu.
reason-secret = İki taraf aynı anda dağıtıyor; en umut veren kuyu bu.
reason-swap = Açılış iyiydi, onu sen al.
reason-gains = { $kind ->
    [win] Bu hamle kazandırır.
    [tuzdyk] Bu hamle { $pit } numaralı kuyuyu tuzdık yapar.
    [capture] Bu hamle { captured-pits } { pieces-and-mandarins } alır.
   *[store] Bu hamle hazineye { pieces } koyar.
}
reason-again = { $person ->
    [you] { $pit } hamlesi hazinende biter, tekrar oynarsın.
   *[other] { $pit } hamlesi { whose } hazinesinde biter, { who } tekrar oynar.
}
reason-again-and = { $kind ->
    [win] { Who } tekrar oynayıp kazanabilir{ sin }.
    [tuzdyk] { Who } tekrar oynayıp { $pit } numaralı kuyuyu tuzdık yapabilir{ sin }.
    [capture] { Who } tekrar oynayıp { captured-pits } { pieces-and-mandarins } alabilir{ sin }.
   *[store] { Who } tekrar oynayıp hazineye { pieces } koyabilir{ sin }.
}
reason-otherwise = { $kind ->
    [win] Yoksa { who } kazanabilir{ sin }.
    [tuzdyk] Yoksa { who } { $pit } numaralı kuyuyu tuzdık yapabilir{ sin }.
    [capture] Yoksa { who } { captured-pits } { pieces-and-mandarins } alabilir{ sin }.
   *[store] Yoksa { who } hazineye { pieces } koyabilir{ sin }.
}
reason-unlike = { $kind ->
    [win] { $moves } oynansa { who } kazanabilirdi{ n }.
    [tuzdyk] { $moves } oynansa { who } { $pit } numaralı kuyuyu tuzdık yapabilirdi{ n }.
    [capture] { $moves } oynansa { who } { captured-pits } { pieces-and-mandarins } alabilirdi{ n }.
   *[store] { $moves } oynansa { who } hazineye { pieces } koyabilirdi{ n }.
}
reason-prepares = { $kind ->
    [win] Sonraki turda kazanmanın yolunu açar.
    [tuzdyk] Sonraki turda { $pit } numaralı kuyuyu tuzdık yapmanın yolunu açar.
    [capture] Sonraki turda { captured-pits } { pieces-and-mandarins } almanın yolunu açar.
   *[store] Sonraki turda hazineye { pieces } koymanın yolunu açar.
}
reason-quiet = { $prize ->
   *[capture] Bu hamle taş almıyor, ama { who } en iyi konuma geçiyor{ sun }.
    [store] Şimdilik az taş topluyor, ama { who } en iyi konuma geçiyor{ sun }.
}
punishment = { $kind ->
    [win] O zaman { who } kazanabilir{ sin }.
    [tuzdyk] O zaman { who } { $pit } numaralı kuyuyu tuzdık yapabilir{ sin }.
    [capture] O zaman { who } { captured-pits } { pieces-and-mandarins } alabilir{ sin }.
   *[store] O zaman { who } hazineye { pieces } koyabilir{ sin }.
}

hint = İpucu
key-hint = İpucu iste
hint-waiting = İyi bir hamle aranıyor…
hint-play = { $moves } oyna.
hint-over = Yapılacak hamle yok.
hint-set-up = Bu dizilişi dene.
hint-failed = Bilgisayar ipucu bulamadı. Tekrar dene.
and-more = ve devamı
badge-tap = Dokun
tap-numbers = dokunuş { $steps }

analyse = Analiz
key-analyse = Bu konumu analiz et
key-step = İncelemede adım adım gez
    .key = ← →
review = İncele
key-review = Oyunu incele

editor = Konum kur
editor-title = Kur · { $found }/{ pieces }
editor-game = Hangi oyun?
editor-game-choice = Oyun
editor-game-rules = Kurallar
editor-game-done = Bu oyunu kur
editor-total = { pieces }tan { $found } tanesi.
editor-begin = Taş sayısını girmek için kuyuya, oyunu değiştirmek için başlığa dokun.
editor-ready = Toplam doğru. Sıranın kimde olduğuna bak, sonra Öneri’ye dokun.
editor-unusual-total = Toplam { $count } etti, oysa oyunda genelde { $usual } olur. Biri yanlış mı sayıldı?
editor-over = Bu konumda oyun bitmiş olur.
editor-refused = Henüz öneri yok.
editor-selected = { $label }. Kaç tane?
editor-too-many = Sayı en çok { $limit } olabilir.
editor-keypad = Seçili kuyunun taş sayısı
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Atla
editor-done = Tamam
editor-tuzdyk = Tuzdık
editor-closed = Kapalı
editor-owner = Sahibi
editor-house = Ev
editor-blocked = Takasia
editor-mandarin = Büyük taş
editor-captured = { $pit } kuyusunun mandarini { whose } hazine{ si }{ $person ->
    [you] de
   *[other] nde
}. { $pit } kuyusunda kaç taş var?
editor-debt = Borç
editor-owed = { Who } kaç taş borçlu{ sun }?
editor-your-turn = Sıra sende
editor-their-turn = Sıra onda
editor-both-turn = İkisi de
editor-clear = Temizle
editor-reset = Açılış
editor-advise = Öneri
editor-typing = Ya da sayıları, her birinden sonra boşluk bırakarak yaz. Geri silme tuşu bir rakamı siler. Dik duran bir tahtayı kopyalamak için kendi sütunundan aşağı in, sonra öbüründen yukarı çık.
