character-chick = Civciv
    .about = En küçük kuyuları gagalar.
character-rabbit = Tavşan
    .about = Tahtada uzun koşulara bayılır.
character-hamster = Hamster
    .about = Bir kuyuyu tıka basa doldurur.
character-cat = Kedi
    .about = Alabileceği her şeye atılır.
character-tortoise = Kaplumbağa
    .about = Sana alacak pek taş bırakmaz.
character-penguin = Penguen
    .about = Küçük adımlarla ilerler.
character-monkey = Maymun
    .about = Tahtada uzaklara sıçrar.
character-bear = Ayı
    .about = Koca bir yığın biriktirir.
character-fox = Tilki
    .about = Her fırsatta baskın yapar.
character-elephant = Fil
    .about = Kuyularını korumayı hiç unutmaz.
character-lion = Aslan
    .about = En büyük avın peşindedir.
character-owl = Baykuş
    .about = Çok ileriyi görür, belli bir huyu yoktur.
character-dragon = Ejderha
    .about = Tam güçle oynar, hiç acımaz.

ladder = Rakibini seç
ladder-place = { $name }, { $place }/{ $total }
ladder-rated = { $name }, derecesi { $rating }
ladder-beaten = Yendin
ladder-even = Sana denk
ladder-claim = Adsız oyunlar { whose } sayılsın

rating-of = { Whose } derece{ si }
rating-graph = { $count } oyunda { $from } iken { $to } oldu.
rating-about = Yalnızca bu rakiplerle, ipucu ve geri alma olmadan oynanan oyunlar sayılır. Ölçek bize özgüdür, başka derecelerle karşılaştırılamaz.
rating-changed = Derece { $rating } ({ $change })
rating-helped = Yardım alınan oyun dereceye sayılmaz.

play-next = { $name } ile oyna
best-move-waiting = En iyi hamle aranıyor…
best-move = { $round ->
    [1] { Whose } en iyi hamle{ si }: { move }, { $turn }. tur
   *[other] { Whose } en iyi hamle{ si }: { move }, { $round }. set, { $turn }. tur
}
result-share = Paylaş
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Kalanları da sayarak tekrar oyna

welcome-games = Başka oyunlar
welcome-friends = Arkadaşlar
welcome-turn = Çevrimiçi hamlen
welcome-puzzle = Günün bulmacası
welcome-mistakes = { $count } hatayı düzelt
welcome-lesson = { $kind ->
    [strategy] Strateji { $number }
   *[rules] Ders { $number }
}
