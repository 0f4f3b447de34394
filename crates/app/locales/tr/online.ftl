online-invite-title = Arkadaşınla çevrimiçi oyna
online-invite = Davet et
online-invites = { Who } seni oyuna çağırıyor
online-seat-taken = Bu oyunun iki oyuncusu da belli. İzleyebilirsin.
online-join = Katıl
online-clock = { $increment ->
    [0] Kişi başı { $minutes }:{ $seconds }
   *[other] Kişi başı { $minutes }:{ $seconds }, her tur { $increment } sn ek
}
online-starts = { Who } başlıyor{ sun }
online-privacy = Hamleler, aracı denen herkese açık sunuculardan şifreli geçer. Aracılar internet adresini ve ne zaman oynadığını görebilir, adları ve hamleleri göremez.
online-send-title = Bu bağlantıyı gönder
online-send-about = İlk katılan seninle oynar. Ötekiler izleyebilir.
online-link = Bu oyunun bağlantısı
online-joined = { Who } katıldı{ n }.
online-too-late = Başkası önce katıldı, sen izliyorsun.

online-status-uninvited = Arkadaşına göndereceğin bağlantı için Davet et’e dokun.
online-status-invited = Başlamak için Katıl’a dokun.
online-status-unjoined = Henüz katılan yok.
online-status-turn = Sıra { at-whom }.
online-status-chosen = Seçtin. Sıra { at-whom }.
online-status-watching = İzliyorsun. Sıra { at-whom }.
online-status-gone = { Whose } süre{ si } bitti, gitmiş gibi görünüyor.
online-status-lost = Bu cihazda oyunun anahtarı yok. Bağlantısını aç ya da bir yedeği geri yükle.

online-sending = Hamlen yolda…
online-accepted = Bir aracı hamleni kabul etti.
online-cut-off = Hiçbir aracıya ulaşılamıyor.
online-stuck-unreachable = Hamlen takıldı: aracılara ulaşılamıyor. Bağlantıyla gönderebilirsin.
online-stuck-silent = Hamlen takıldı: aracılar yanıt vermiyor. Bağlantıyla gönderebilirsin.
online-stuck-refused = Hamlen takıldı: aracılar reddediyor. Bağlantıyla gönderebilirsin.
online-stuck-too-large = Hamlen takıldı: oyun aracılar için çok uzun. Bağlantıyla gönder.
online-stuck-rate-limited = Hamlen takıldı: aracılar gönderme hızını sınırlıyor. Tekrar denenecek.
online-stuck-wrong-clock = Hamlen takıldı: cihazın tarihi ya da saati yanlış gibi. Kontrol et.
online-by-link = Bağlantıyla gönder

online-asks-back = { $person ->
    [you] Hamleni geri almak istiyorsun.
   *[other] { Who } bir hamleyi geri almak istiyor.
}
online-taken-back = Hamle geri alındı.
online-asks-rematch = { $person ->
    [you] Rövanş istedin.
   *[other] { Who } rövanş istiyor.
}
online-declined = { Who } reddetti{ n }.
online-claim = Galibiyeti al

online-reactions = Bir şey söyle
reaction-hello = 👋 Merhaba!
reaction-nice = 👍 Güzel hamle!
reaction-oops = 🙈 Eyvah!
reaction-thinking = 🤔 Bir düşüneyim…
reaction-thanks = 😊 Teşekkürler!
reaction-good-game = 🤝 İyi oyundu!

online-title = Çevrimiçi oyun
online-clock-trust = Her cihaz kendi oyuncusunun süresini tutar, yani saatler güvene dayanır.
online-relays = Aracılar
online-relays-field = Kullanılacak aracılar, her satıra bir tane
online-relays-about = Arkadaşınla ortak bir aracı sunucu kullanmalısın. Olağan aracılar için boş bırak.
online-use-relays = Bu aracıları kullan
online-relay-connecting = Bağlanıyor…
online-relay-working = Çalışıyor
online-relay-unreachable = Ulaşılamıyor
online-relay-silent = Yanıt vermiyor
online-relay-flooding = Çok fazla gönderiyor
online-relay-refused = Oyunu reddediyor
online-relay-too-large = Oyunu çok uzun buluyor
online-relay-rate-limited = Yavaşlamanı istiyor
online-relay-wrong-clock = Tarihini yanlış buluyor

online-damaged = O bağlantı ya da mesaj eksik veya değiştirilmiş, bu yüzden kullanılmadı.
online-newer = O oyun için sayfanın daha yeni bir sürümü gerekli. Sayfayı güncelle.
online-illegal = Arkadaşının cihazı kurala aykırı bir hamle gönderdi. Oyunun değişmedi.
online-rewritten = Arkadaşının cihazı önceki bir hamleyi değiştirmeye çalıştı. Oyunun değişmedi.
online-overruled = Başka bir cihazda zaten oynamıştın, oyun o hamleden sürüyor.
online-nothing-new = O bağlantıda yeni bir şey yok. İşte oyunun son durumu.
online-own-invitation = Bu senin kendi davetin. Arkadaşına gönder.
online-bad-relay = “{ $address }” bir aracı adresi değil. Adres wss:// ile başlar.
online-relays-count = Bir oyuna 1 ile { $most } arası aracı gerekir.
online-not-saved = Bu cihaz oyunun anahtarını kaydedemedi. Sayfayı kapatırsan devam edemezsin.
