names = Adlar
name-field = { $person ->
    [you] Adın
   *[other] { Whose } adı
}
name-optional = isteğe bağlı
names-about = Adlar bu cihazda saklanır, paylaştığın bağlantı ve dosyalara da yazılır.
names-done = Tamam

clock = Oyuncu başına süre
clock-none = Süresiz
clock-preset = { $minutes } dk
clock-own = Başka
clock-minutes = Dakika
clock-increment = Tur başına ek saniye
clock-about = { $increment ->
    [0] Süresi biten kaybeder.
   *[other] Her tur { $increment } saniye ekler. Süresi biten kaybeder.
}
clock-limits = Tam sayı yaz: 1 ile { $minutes } arası dakika, en çok { $seconds } saniye.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose } süre{ si }: { clock-seconds }.
   *[other] { Whose } süre{ si }: { $minutes } dakika { clock-seconds }.
}
clock-low = { Whose } süre{ si } azaldı: { clock-seconds } kaldı.
status-lost-turn = Süre doldu, { who } bir tur kaybetti{ n }.

serious = Ciddi oyun: ipucu ve geri alma yok
    .short = Ciddi
serious-no-help = Ciddi oyun bitene kadar ipucu, geri alma ve analiz yok.

status-looking-back = Bu, önceki bir konum.
    .open = Bu oyun bitti. Buradan oynarsan yeni bir oyun başlar.
go-to-latest = Son hamle
finished-game-stays = Bu, yeni bir oyun olarak sürüyor. Biten oyun Oyunlarım’da kalır.

resign = Pes et
resign-question = Pes ediyor musun?
resign-warning = { $person ->
    [you] Oyunu sen kazanırsın.
   *[other] Oyunu { who } kazanır.
}
resign-who = Pes eden oyunu kaybeder.
resigns = { Who } pes ediyor{ sun }
keep-playing = Devam et
offer-draw = Beraberlik öner
    .made = { Who } beraberlik öneriyor{ sun }.
offer-count = Dur ve say
    .made = { Who } durup saymayı öneriyor{ sun }.
offer-accept = Kabul et
offer-decline = Reddet
offer-declined = { $person ->
    [you] Oyuna devam ediyorsun.
   *[other] { Who } reddetti, oyuna devam ediyor.
}
status-decided = { Who } artık yetişilemeyecek kadar öne geçti{ n }.
end-early = Oyunu burada bitir

concluded-resignation = { Who } pes etti{ n }.
concluded-time = { Whose } süre{ si } bitti.
concluded-agreement = { $result ->
    [draw] Oyuncular beraberlikte anlaştı.
   *[win] Sonuç belli olduğu için oyun erken bitirildi.
}
concluded-count = Oyuncular durup saymakta anlaştı; herkes kendi bölgesini aldı.
concluded-move_limit = Oyun { $limit } hamle sınırına ulaştı.
concluded-unstated = Oyun burada durmuş, kayıtta bu sonuç yazıyor.

discard-question = Bu tahtadan çıkılsın mı?
discard-warning = Dizdiğin konum silinecek.
discard-stay = Kal
discard-leave = Çık
editor-displaced = Dizdiğin konum kapatıldı.
editor-reopen = Geri getir

new-game-online = Çevrimiçi arkadaş
    .about = Tek bağlantı gönder, sonra canlı ya da günde bir hamle oyna. Hesap gerekmez.
against-online = Çevrimiçi
online-loading = Çevrimiçi oyun hazırlanıyor…
online-left-out = Oyunun bu kopyası çevrimiçi oynanmaz.
online-no-help = Çevrimiçi oyun bitene kadar ipucu ve analiz yok.
window-title-your-turn = Sıra sende · { $title }
