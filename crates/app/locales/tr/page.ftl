window-title = { $title } · Mankala oyna
title-house-rules = { game }, özel kurallar
level = Seviye { $level }
    .named = Seviye { $level }, { level-name }
    .about = { level-about }
against-human = İki oyuncu
    .short = 2 oyuncu
against-friend = Arkadaşla, bağlantıyla
    .short = Uzaktan
round = { $round }. set
round-of = Set { $round }/{ $limit }
sets-short = Setler { $one }–{ $two }
series-short = Oyunlar { $one }–{ $two }
series = Kazanılan oyunlar: { who } { $count }, { rival } { $rival_count }.

status-first = Sıra { at-whom }. Kuyularından birine dokun.
status-turn = Sıra { at-whom }.
status-house-rules = Özel kurallar için Kurallar’a dokun.
status-again = Sıra yine { at-whom }.
status-paused = Sıra yine { at-whom }. Öbür el { pieces }la bekler, sonra devam eder.
status-swap = Sıra { at-whom }. Oyna ya da taraf değiştirip açılışı al.
status-both = İkiniz de gizlice bir kuyu seçin. Aynı anda dağıtacaksınız.
status-secret = { $person ->
    [you] Bir kuyu seç. Aynı anda dağıtacaksınız.
   *[other] { Who }: gizlice bir kuyu seç.
}
status-waiting = { $person ->
    [computer] Bilgisayar düşünüyor…
    [character] { $name } düşünüyor…
   *[other] Sıra { at-whom }.
}
status-moving = Atlamak için tahtaya dokun.
status-round-over = Bu set bitti.
status-engine-failed = Bilgisayar hamle bulamadı. Oyunun güvende.
status-set-up = { Who } diziyor{ sun }: bir kuyuya dokunup taşları kaldır ya da böyle bırak.
status-set-up-in-hand = Elde { $count } taş. Birer birer bırakmak için kuyulara dokun.
not-your-turn = Şimdi sıra { at-whom }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Taş almalısın: karşısı dolu bir kuyuya taş ekle.
       *[no] Alacak taş yok: bir ön kuyuya taş ekleyip dağıt.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Taş almalısın: karşısı da dolu olan dolu bir kuyuda bitir.
   *[no] Alacak taş yok, takasa oyna.
}
set-up-refused = Taşları kaldırmak için dolu bir kuyuna dokun.
set-up-pressed = { $label }. Elde { $count } taş.
set-up-done = Tamam
layout-own = Diziliş: Seninki
layout-fours = Diziliş: Dörder
layout-twos = Diziliş: İkişer
layout-left-heap = Diziliş: Sol yığın
game-opened = { $title }. { $subtitle }.
round-begins = { $round }. set başlıyor.
move-put-back = Hamleden vazgeçildi.
went-to-start = Başa dönüldü.
went-to-turn = { $round ->
    [1] { $turn }. tur. Son oynayan { who }: { move }.
   *[other] { $round }. set, { $turn }. tur. Son oynayan { who }: { move }.
}
went-to-secret = { $round ->
    [1] { $turn }. tur, { who } gizlice seçtikten sonra.
   *[other] { $round }. set, { $turn }. tur, { who } gizlice seçtikten sonra.
}

undo = Geri al
redo = İleri al
swap = Taraf değiştir
rematch = Rövanş
next-round = Sonraki set
try-again = Tekrar dene
new-game = Yeni oyun
mute = Sesi kapat
unmute = Sesi aç
see-board = Sonucu gizle
close = Kapat
back = Geri
leave = Oyuna dön
dismiss = Kapat
menu = Menü
toolbar = Bu oyun
flip = Tahtayı çevir
rules = Kurallar
learn = Öğren
learn-offer = İlk kez mi { game }? Öğren’e dokun.
house-rules = Özel kurallar
homework-set = Ödev ver
house-rules-count = { $count ->
    [0] Özel kurallar
   *[other] Özel kurallar ({ $count })
}
move-clock = Hamleye başlamak için { $seconds } saniye
log = Neler oldu

moves = Hamleler
moves-none = Henüz hamle yok.
move-number = Tur
move-secret = …
moves-help = Hamleler. Ok tuşlarıyla oyunda geri ve ileri gidebilirsin.
new-game-change = Oyunu değiştir
new-game-opponent = Rakibin kim?
new-game-computer = Bilgisayar
new-game-human = İki oyuncu
new-game-starter = Kim başlasın?
new-game-seating = Nasıl oturuyorsunuz?
new-game-start = Oyna
seating-beside = Yan yana
seating-opposite = Karşılıklı
picker = Oyun seç
picker-search = Bir ad: Göçürme, Dakon…
    .label = Ada ya da yere göre oyun ara
picker-none = Bu adda bir oyun yok. Geldiği yeri yazmayı dene.
picker-also = Diğer adları: { $names }
settings = Ayarlar
settings-finish = Tahta
finish-traditional = Geleneksel
finish-maple = Akçaağaç
finish-walnut = Ceviz
finish-ebony = Abanoz
finish-contrast = Yüksek karşıtlık
settings-pace = Hız
pace-slow = Yavaş
pace-normal = Orta
pace-fast = Hızlı
pace-instant = Anında
settings-pit-names = Kuyu adlarını göster
pit-names-auto = Gerekince
pit-names-always = Hep
pit-names-never = Hiç
settings-previews = Hamlenin biteceği yeri göster
settings-face-to-face = İki oyuncu karşılıklı oturur
settings-shortcuts = Tek tuşlu komutlar
language = Dil
language-note = Çevirileri bir dil modeli yaptı; ana dili bu diller olan biri henüz kontrol etmedi.
date = { $day } { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
} { $year }
keys = Klavye
key-arrows = Kuyular arasında gez
    .key = Oklar
key-play = Kuyuyu oyna
    .key = Enter
key-cancel = Hamleden vazgeç ya da paneli kapat
    .key = Esc
key-read-board = Bütün tahtayı oku
key-undo = Geri al
key-redo = İleri al
key-moves = Hamleleri listele
key-keys = Bu tuşları listele
install = Bu cihaza yükle
offline-ready = İnternetsiz oynamaya hazır.
    .by-hand = İnternetsiz oynamaya hazır. Yüklemek için tarayıcıda Paylaş’a, sonra Ana Ekrana Ekle’ye dokun. Yüklenen oyun boş başlar: oyunlarını bir yedekle taşı.

update-ready = Yeni sürüm hazır. Oyunun korunacak.
update = Güncelle
update-later = Sonra
cannot-save = Bu tarayıcı oyununu kaydedemiyor: depolama engelli ya da dolu. Oynamaya devam edebilirsin, kaydetmeyi deneyecek.
unsaved = Kaydedilmedi
cannot-save-change = Bu tarayıcı ayarlarını ya da ilerlemeni kaydedemiyor: depolama engelli ya da dolu.
loading = Yükleniyor…
not-loaded = Mankala’nın bir bölümü yüklenemedi. İnterneti kontrol edip tekrar dene.
download-failed = Dosya indirilemedi. İnternete bağlanınca tekrar dene.
stored-newer = { $key ->
    [game] Son oyununu
    [settings] Ayarlarını
    [house-rules] Özel kurallarını
    [progress] Ders ve bulmacalardaki ilerlemeni
    [ladder] Derecelerini
    [desk] Analizini
   *[other] Verilerini
} bu sayfanın daha yeni bir sürümü kaydetmiş. O kayıt olduğu gibi kalacak, buradaki değişiklikler üzerine yazılmayacak.
stored-damaged = { $key ->
    [game] Kayıtlı son oyunun
    [settings] Kayıtlı ayarların
    [house-rules] Kayıtlı özel kuralların
    [progress] Ders ve bulmacalardaki kayıtlı ilerlemen
    [ladder] Kayıtlı derecelerin
    [desk] Kayıtlı analizin
   *[other] Kayıtlı verilerin
} okunamadı. Bozuk kopya bir kenara ayrıldı.
stored-unreadable = Bazı kayıtlı veriler okunamadı. Kenara ayıracak yer olmadığından öylece bırakıldı.
link-refused = Bu bağlantı açılamıyor.
link-empty = İçinde oyun adı yok.
link-cut = Sonu eksik: { $count } hamle olmalıydı. Bağlantının tamamını iste.
link-too-long = Çok uzun: bir oyunda en çok { $moves } hamle olabilir.
link-bad-value = “{ $name }”, “{ $value }” olamaz.
link-bad-move = { $number }. hamle, “{ $token }”, kurala aykırı.
link-open-legal = O hamleye kadar aç
crashed = Sayfada bir sorun çıktı. Oyununa devam etmek için sayfayı yenile.
crashed-reload = Yenile
