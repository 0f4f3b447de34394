house-rules-title = { game }: özel kurallar
house-rules-sets = Hazır kurallardan başla
house-rules-usual = Olağan kurallar
house-rules-usual-answer = olağan
house-rules-conflict = Seçilemez: setlerle oynanan maçta sonda kalan taşlar birine gitmeli.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Sakla ya da gönder
house-rules-keep = Sakla
house-rules-forget = Sil
house-rules-name = Bu kurallara ad ver
    .example = Ninemin kuralları
house-rules-share = Bağlantıyla paylaş
house-rules-kept = “{ $name }” bu cihazda saklandı.
house-rules-unnamed = Önce bu kurallara bir ad yaz.
house-rules-name-too-long = Ad en çok { $limit } karakter olabilir.
house-rules-name-taken = “{ $name }” adıyla başka kuralların var. Başka bir ad seç ya da önce onları sil.
house-rules-full = Zaten { $limit } kural takımı saklı. Yer açmak için birini sil.
house-rules-of-game = { $name } ({ game })

picture-legend = Resimlerde yeşil çizgili bölge senin, oynadığın kuyu da yeşil. Hamlenin değiştirdiği yerler parlıyor.
picture-before = Önce: senin kuyuların { $near }; rakibinkiler { $far }.
picture-after = Sonra: senin kuyuların { $near }; rakibinkiler { $far }.
picture-stores = Hazineler: sen { $near }, rakip { $far }.
picture-right-end = { $mandarins ->
    [0] Sağında: { pieces }.
   *[other] Sağında: bir mandarin ve { pieces }.
}
picture-left-end = { $mandarins ->
    [0] Solunda: { pieces }.
   *[other] Solunda: bir mandarin ve { pieces }.
}
picture-your-turn = Sıra sende
picture-their-turn = Sıra rakipte
picture-both = İkiniz de seçin
picture-next-round = { $mover ->
   *[you] Sonraki set: sen başlarsın
    [they] Sonraki set: rakip başlar
}
picture-you-win = Kazandın
picture-they-win = Rakip kazandı
picture-draw = Berabere
picture-akawumbi = Akawumbi ile kazandın
picture-refused = Yasak

ask-stones = Başta her kuyuda kaç taş olur?
    .number = { $number }
ask-capture = Hangi taşlar alınır?
    .is-both = Karşıdaki taşlar ve benimki
    .is-opposite_only = Yalnızca karşıdakiler; benimki kalır
    .is-none = Hiçbiri: biz taş almayız
ask-empty_capture = Karşıdaki kuyu boşsa ne olur?
    .is-false = Taşım yerinde kalır
    .is-true = Taşım yine de hazineme gider
ask-leftovers = Sonda kalan taşları kim alır?
    .is-owner = O bölgenin sahibi
    .is-finisher = Taşı önce biten
    .is-nobody = Hiç kimse
ask-relay = Son taşım dolu bir kuyuya düşerse ne olur?
    .is-false = Sıram biter
    .is-true = Hepsini elime alıp devam ederim
ask-pie = İkinci oyuncu ilk turdan sonra taraf değiştirebilir mi?
    .picture = Burada ilk turunu oynadın, rakip taraf değiştirmek istiyor.
    .is-false = Hayır
    .is-true = Evet, değişim kuralı
ask-rounds = Birkaç set oynar mısınız?
    .is-false = Hayır, tek set yeter
    .is-true = { $game ->
        [namnam] Evet, kazanan sonraki set için kuyu alır
        [sungka] Evet, doldurulamayan kuyular yanar
        [congkak] Evet, doldurulamayan kuyular yanar
        [pallanguzhi] Evet, doldurulamayanlar çöp kuyusu olur
       *[other] Evet, doldurulamayan kuyular kapanır
    }
ask-round_limit = En çok kaç set?
    .picture = Son seti kazanan maçı alır. Burada hamle 2. seti bitiriyor.
    .is-none = Sınırsız
    .number = { $number }
ask-random_start = Taşlar nasıl dizilir?
    .is-false = Eşit olarak
    .is-true = Rastgele, ikimize de aynı
ask-sets = Bir maç kaç set sürer?
    .picture = Resmî kurallarda beş set oynanır. Burada hamle sana ilk seti kazandırıyor.
    .number = { $number }
ask-fours = İneği, yani dört taşa ulaşan kuyuyu kim alır?
    .is-owner = Kuyunun sahibi
    .is-sower = Dağıtan oyuncu
    .is-none = Hiç kimse: ineksiz oynarız
ask-take_facing = Taş alırken karşıdaki kuyu da alınır mı?
    .is-false = Hayır, yalnızca boş kuyunun ötesindeki
    .is-true = Evet, iki kuyu da
ask-grand_slam = Bir hamle rakibin bütün taşlarını alacaksa ne olur?
    .is-no_capture = Hiç taş almaz
    .is-forbidden = O hamle oynanamaz
ask-repetitions = Dönüp durmak oyunu ne zaman bitirir?
    .picture = Burada hamle aynı konumu ikinci kez oluşturuyor.
    .is-2 = Aynı konum ikinci kez oluşunca
    .is-3 = Üçüncü kez oluşunca
    .is-none = Hiçbir zaman: anlaşınca dururuz
ask-repeat_needs_both_rows = Bir bölge boşken konumun tekrarı sayılır mı?
    .picture = Burada hamle önceki bir konumu geri getiriyor.
    .is-false = Evet, sayılır
    .is-true = Hayır, devam ederiz
ask-start = Oyun nasıl başlar?
    .is-simultaneous = İkimiz aynı anda dağıtırız
    .is-alternate = Birimiz önce başlar
ask-lap_before_capture = Taş almadan önce hazinemden geçmeli miyim?
    .is-false = Hayır
    .is-true = Evet, aynı hamlede
ask-round_end = Bir bölge boşalırsa ne olur?
    .is-board_empty = O oyuncu pas geçer
    .is-row_empty = Set biter
ask-next_starter = Sonraki sete kim başlar?
    .is-winner = Kazanan
    .is-loser = Kaybeden
ask-last_eight = Son taşları kim alır?
    .is-capturer = En son taş alan
    .is-sower = Dağıtan oyuncu
    .is-starter = Son sekizi oyuna başlayan alır
ask-no_stones = Sırası gelenin taşı yoksa ne olur?
    .is-pass = Pas geçer, beslenmesi gerekir
    .is-round_ends = Kalanları öbür oyuncu alır
ask-pits_to_win = Maçı kazanmak için kaç kuyu gerekir?
    .picture = Burada set sana on kuyu kazandırıyor.
    .number = { $number }
ask-takasia = Tehdit altındaki tek kuyu kilitlenir mi?
    .is-true = Evet, takasia
    .is-false = Hayır
ask-singles_with_small_house = Evimde altıdan az taş varken namuada takasa tek taştan başlayabilir mi?
    .is-true = Evet
    .is-false = Ancak daha dolu bir ön kuyu yoksa
ask-house_stops_mtaji = Mtajide ev takasayı durdurur mu?
    .is-false = Hayır, ev de dağıtılır
    .is-true = Evet, içinde en az altı taş varsa
ask-endless = Bir hamle hiç bitmeyecekse ne olur?
    .is-illegal = O hamle oynanamaz
    .is-draw = Kimse kazanmaz
ask-setup = İkinci oyuncu birincinin dizilişini görür mü?
    .is-open = Evet
    .is-hidden = Hayır, gizlice dizeriz
ask-first_move_capture = İlk hamlemde taş alabilir miyim?
    .is-true = Evet
    .is-false = Hayır, dağıtma sürer
ask-reverse_capture = Taş almak için geriye dağıtabilir miyim?
    .is-true = Evet, en soldaki dört kuyumdan
    .is-false = Hayır
ask-reverse_after_forward = İleri giderken alınan taşlar geriye dağıtılabilir mi?
    .is-false = Hayır
    .is-true = Evet, böylece taş alınıyorsa
ask-emitwe_ebiri = Tek hamlede iki uç sütunu da almak kazandırır mı?
    .is-true = Evet, emitwe-ebiri
    .is-false = Hayır
ask-akawumbi = Sekiz sütunu da almak özel bir galibiyet mi?
    .is-true = Evet, akawumbi
    .is-false = Hayır, sıradan bir galibiyet
ask-akakyala = Rakip hiç almadan iki kez taş almak kazandırır mı?
    .picture = Burada zaten bir kez taş aldın.
    .is-false = Hayır
    .is-true = Evet, akakyala
ask-move_clock = Hamleye başlamak için kaç saniye var?
    .picture = Burada süren doluyor.
    .is-none = Sınırsız
    .number = { $number }
ask-mandarin_value = Bir mandarin kaç taş değerinde?
    .picture = Hazineler, mandarinler de sayılmış olarak skoru gösterir.
    .is-10 = On
    .is-5 = Beş
ask-quan_non = Yanında beşten az taş olan mandarin alınabilir mi?
    .is-false = Evet
    .is-true = Hayır, çok genç: quan non
