between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Sen
    [computer] Bilgisayar
    [friend] Arkadaş
    [opponent] Rakip
    [first] 1. oyuncu
    [second] 2. oyuncu
    [south] Güney
    [north] Kuzey
   *[named] { $name }
}
move = { $move ->
    [set-up] diziliş
    [swap] değişim
    [pass] pas
   *[other] { $move }
}

pit = { $game ->
    [toguz] { Whose } { $pit } numaralı kuyu{ su }, { pieces }
    [bestemshe] { Whose } { $pit } numaralı kuyu{ su }, { pieces }
   *[other] { Whose } { $pit } kuyu{ su }, numara { $number }, { pieces }
}
pit-across = { Whose } { $pit } kuyu{ su }, karşı tarafta numara { $number }, { pieces }
pit-front = { Whose } { $pit } kuyu{ su }, ön sıra, { pieces }
pit-back = { Whose } { $pit } kuyu{ su }, arka sıra, { pieces }
end-square = Mandarin kuyusu { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] çöp kuyusu
       *[other] kapalı
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose } tuzdığı{ n }
    .counted = { $count } ({ whose } tuzdığı{ n })
mark-house = ev
    .counted = { $count } (ev)
mark-blocked = kilitli
    .counted = { $count } (kilitli)
count-conquered = { $count } ({ whose } kuyu{ su })
store = { Whose } hazine{ si }, { pieces-and-mandarins }
store-reading = { Whose } hazine{ si }, { pieces-and-mandarins }.
store-debt = borç { $count }
debt = { Who }, { to-rival } { pieces } borçlu{ sun }.
reserve = { Whose } stoku{ n }, { pieces }
reserve-reading = { Whose } stoku{ n }, { pieces }.
row-reading = { Whose } kuyuları{ n }, { $from } ile { $to } arası: { $counts }.
score = Skor: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Tahtada kalan taşlar
score-seeds = Tahtada: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Saat yönü
    .told = { Who } saat yönünde gitti{ n }.
    .advice = Saat yönünde git.
    .question = Hangi yöne? İlk taşın düşeceği kuyuya dokun.
choice-anticlockwise = Saatin tersi
    .told = { Who } saat yönünün tersine gitti{ n }.
    .advice = Saat yönünün tersine git.
    .question = { choice-clockwise.question }
choice-left-kichwa = Sol kichwa
    .told = { Who } sol kichwadan girdi{ n }.
    .advice = Sol kichwadan gir.
    .question = Alınan taşların gireceği uca dokun.
choice-right-kichwa = Sağ kichwa
    .told = { Who } sağ kichwadan girdi{ n }.
    .advice = Sağ kichwadan gir.
    .question = { choice-left-kichwa.question }
choice-stop = Dur
    .told = { Who } evde durdu{ n }.
    .advice = Evde dur.
    .question = Evde mi duracaksın, evi dağıtıp safariye mi çıkacaksın?
choice-safari = Safari
    .told = { Who } safariye çıktı{ n }.
    .advice = Safariye çık.
    .question = { choice-stop.question }
choice-forward = İleri
    .told = { Who } ileri gitti{ n }.
    .advice = İleri git.
    .question = Geriye dağıtıp taş mı alacaksın, ileri mi gideceksin?
choice-reverse = Geriye
    .told = { Who } geriye gitti{ n }.
    .advice = Geriye git.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } { $pit } kuyusunu oynadı{ n }, hamle { landing } bitti.
   *[other] { Who } { $pit } kuyusunu oynadı{ n }, hamle { $relays } aktarmayla { landing } bitti.
}
story-played = { Who } { $pit } kuyusunu oynadı{ n }.
story-ended = { $relays ->
    [0] Hamle { landing } bitti.
   *[other] Hamle { $relays } aktarmadan sonra { landing } bitti.
}
story-sowed-on = { Who } dağıtmayı sürdürdü{ n }, hamle { landing } bitti.
story-paused = { Whose } eli{ n } { pieces }la havada bekliyor.
story-captured = { Who } { captured-pits } { pieces-and-mandarins } aldı{ n }.
story-cows = { Who } { $cows } inek aldı{ n }: { captured-pits } { pieces }.
story-gap = Sonraki kuyu, { $gap }, boştu.
story-halt = Sonraki kuyu mandarin kuyusu { $pit } olduğu için tur bitti.
story-loan = Bunun için { who }, { to-rival } { pieces } borçlandı{ n }.
story-tolls = { Whose } tuzdığı{ n } { pieces } aldı.
story-secret = { Who } gizlice seçti{ n }.
story-set-up = { Who } taşları dizdi{ n }.
callout-capture = { $count } taş alındı!
callout-mandarin = Mandarin!
callout-loan = { $count } taş borç
callout-cow = İnek!
remark-extra-turn = { Who } tekrar oynuyor{ sun }.
    .callout = { $person ->
        [you] Tekrar oyna!
       *[other] Bir hak daha!
    }
remark-pass = { Who } pas geçmek zorunda kaldı{ n }.
    .callout = { Who } pas geçti{ n }
remark-spared = Taş alınmadı: yoksa { whose } hiç taşı{ n } kalmazdı.
    .callout = Süpürme: taş alınmaz
remark-tuzdyk = { $pit } numaralı kuyu artık { whose } tuzdığı{ n }.
    .callout = Tuzdık!
remark-house-lost = { Whose } evi{ n } gitti.
    .callout = Ev gitti
remark-blocked = { Whose } { $pit } kuyu{ su } bir hamle kilitli.
    .callout = Takasia!
remark-young-mandarin = { $pit } kuyusundaki mandarin çok genç, alınamaz.
    .callout = Çok genç, alınmaz
remark-refill = { Whose } bütün kuyuları{ n } boştu, { who } her birine bir taş koydu{ n }.
    .callout = Doldurma
remark-swap = { Who } taraf değiştirdi{ n }.
    .callout = Değişim!
remark-annul = O hamle hiç bitmezdi.
    .callout = Sonsuz hamle
preview = { $pit } hamlesi { landing } biter.
preview-extra-turn = { $pit } hamlesi { landing } biter: bir hak daha.
preview-capture = { $pit } hamlesi { landing } biter ve { pieces-and-mandarins } alır.
preview-gift = { $person ->
    [you] Sen { pieces } alırsın.
   *[other] { Who } { pieces } alır.
}
preview-paused = { $pit } kuyusu, rakip yeniden seçmek zorunda kalana kadar dağıtılır.
preview-endless = { $pit } hamlesi hiç bitmez.

won-game = { $person ->
    [you] Kazandın!
   *[other] { Who } kazandı!
}
won-round = { $round }. seti { who } kazandı{ n }.
won-match = Maçı { who } kazandı{ n }!
drawn-game = Berabere.
drawn-round = { $round }. set berabere.
drawn-match = Maç berabere.
ending-row-empty = { $game ->
    [toguz] Atsırau: { whose } oynayacak taşı{ n } kalmadı.
    [bestemshe] Atsırau: { whose } oynayacak taşı{ n } kalmadı.
   *[other] { Whose } bütün kuyuları{ n } boş.
}
ending-board-empty = Bütün kuyular boş.
ending-majority = { Who } taşların yarısından fazlasını topladı{ n }.
ending-cannot-feed = { Who } karşıdaki boş kuyulara ulaşamadı{ n }.
ending-only-grand-slams = { Whose } her hamle{ si } bütün taşları alıyordu, bu da yasak.
ending-repetition = Aynı konum tekrarlandığı için oyun bitti.
ending-last-eight = Son sekiz taşı { who } aldı{ n }.
ending-only-endless = { Whose } yalnızca sonsuz hamleleri{ n } kalmıştı.
ending-endless = Bir hamle hiç bitmeyeceği için oyun iptal edildi.
ending-front-row-empty = { Whose } ön sıra{ sii } boş.
ending-only-singles = { Who } yalnızca tek taşlarla kaldı{ n } ve oynayamadı{ n }.
ending-emitwe-ebiri = Emitwe-ebiri: { who } tek hamlede iki uç sütunu da aldı{ n }.
ending-akawumbi = Akawumbi: { who } tek hamlede sekiz sütunu da aldı{ n }.
ending-akakyala = Akakyala: öbür oyuncu hiç taş almadan { who } iki kez aldı{ n }.
ending-cannot-refill = { Who } yeni set için tek bir kuyu bile dolduramıyor{ sun }.
ending-pits-won = { Who } maçı almaya yetecek kadar kuyu kazandı{ n }.
ending-mandarin-squares-empty = İki mandarin kuyusu da boş.
ending-nothing-to-borrow = { Who } kuyuları doldurmak için borçla bile beş taş bulamadı{ n }.
ending-round-limit = Bu son setti, maçı o belirler.
ending-sets = Bu set maçın sonucunu belirledi.
sets = Setler: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = İki oyuncuda da { $points } puanlık bir mandarin var.
mandarins-held = { Who } { mandarins } aldı{ n }: { $points } puan.
leftovers-own = Kalanlar sahibine gider: { who } { pieces } aldı{ n }.
leftovers-each = Kalanlar sahiplerine gider: { who } { pieces }, { rival } { $rival_count } taş.
leftovers-taken = Kalan { pieces }ı { who } aldı{ n }.
leftovers-nobody = Kalanlar kimseye sayılmaz: { pieces } tahtada kalır.
next-round-closed = { Who } { $all } kuyudan yalnızca { $open } tanesini doldurabiliyor{ sun }; gerisi { $game ->
    [sungka] yanacak.
    [congkak] yanacak.
    [pallanguzhi] çöp kuyusu olacak.
   *[other] kapanacak.
}
next-round-owned = Sonraki sette kuyu sayısı: { who } { $count }, { rival } { $rival_count }.
next-round-starter = { Who } başlıyor{ sun }.

illegal-game-over = Oyun bitti.
illegal-notation = Bu oyunda öyle bir hamle yok.
illegal-not-yours = O kuyu öbür oyuncunun.
illegal-empty = O kuyu boş.
illegal-closed = O kuyu bu sette kapalı.
illegal-tuzdyk = O kuyu tuzdık, oynanamaz.
illegal-must-feed = Karşı bölge boş: oraya taş veren bir hamle yap.
illegal-grand-slam = O hamle karşı bölgedeki bütün taşları alır, bu da yasak.
illegal-endless = O hamle hiç bitmez, bu yüzden oynanamaz.
illegal-single = Burada tek taşla hamleye başlanamaz.
illegal-must-capture = Taş alabiliyorsun, almak zorundasın.
illegal-front-row = Bu hamle ön sıradan başlamalı.
illegal-house = Ev, ancak ön sıranın geri kalanı boşsa oynanır.
illegal-blocked = O kuyu bu hamlede takasia ile kilitli.
illegal-manner = O kuyu öyle oynanamaz.
illegal-direction = O kuyu iki yöne de oynanabilir; hamlede L ya da R olmalı.
illegal-swap = Taraf, yalnızca değişim kuralı varsa ve ilk turdan hemen sonra değiştirilir.
illegal-set-up-due = Önce taşlar dizilmeli.
illegal-set-up = İlk hamleden önce 16 kuyuya tam 32 taş dizilir.
illegal-mandarin-square = Hamle mandarin kuyusundan başlayamaz.
illegal-store = Hazine oynanamaz. Bir kuyu seç.
position-pits = Her bölgede { $found } değil, { $expected } kuyu olmalı.
position-total = { $found } taş var, ama bu oyunda { $expected } olmalı.
position-too-many = { $found } taş var, bu oyunda en çok { $limit } olabilir.
position-no-such-pit = “{ $pit }” adında bir kuyu yok.
position-no-turn = Sıra kimsede değil.
position-not-simultaneous = Bu konumda oyuncular aynı anda seçmez.
position-not-empty = { $pit } kuyusu kapalı ya da tuzdık, bu yüzden boş olmalı.
position-mark = Bu konumda { $pit } kuyusu öyle işaretlenemez ya da sahiplenilemez.
position-stores = Hazinelerde o sayılar olamaz.
position-hands = Elde en çok { $most } taş olabilir. Sırası gelende öbürü kadar ya da bir fazla taş olur.
position-no-pits = Her oyuncunun en az bir açık kuyusu olmalı.
position-no-mandarins = Bu oyunda mandarin de borç da yok.
position-both-closed = Yalnızca bir oyuncunun kapalı kuyusu olabilir.
rules-no-such-game = “{ $name }” adında bir oyun yok.
rules-no-such-option = Bu oyunda “{ $name }” adında bir seçenek yok.
rules-bad-value = “{ $name }”, “{ $value }” olamaz. Şunlardan biri olmalı: { $values }.
rules-twice = “{ $name }” iki kez verilmiş.
rules-conflict = “{ $name }” seçimi, “{ $other }” seçimiyle uyuşmuyor.
