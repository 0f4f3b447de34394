rules-title = { game } nasıl oynanır
rules-changed = Özel kural
rules-differences = Neler farklı
rules-read = Kuralları oku
rules-change = Kuralları değiştir
rule-random-start = { $random_start ->
    [true] Başta taşlar kuyulara eşit konmaz, ama diziliş ikiniz için de aynıdır.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Maç o kadar sürerse, { $round_limit }. seti kazanan maçı da kazanır.
}

rules-kalah-aim = Amaç
    .aim = Oyunu, hazinende rakibinkinden daha çok taşla bitir.
    .board = Her oyuncunun bölgesinde her biri { $stones } taşlı altı kuyu, bölgenin sonunda da büyük bir hazine vardır.
    .deal = { rule-random-start }
rules-kalah-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al. Saat yönünün tersine birer birer dağıt: kendi bölgene, hazinene, sonra karşı bölgeye. Rakibin hazinesini atla.
    .again = Son taş hazinene düşerse tekrar oynarsın.
    .relay = { $relay ->
        [true] Hangi bölgede olursa olsun dolu bir kuyuya düşerse, hepsini eline alıp dağıtmaya devam et.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Oyunun ilk turundan sonra ikinci oyuncu, oynamak yerine taraf değiştirebilir. Yani fazla iyi bir açılış yapma!
       *[false] {""}
    }
rules-kalah-capture = Taş alma
    .capture = { $capture ->
       *[both] Son taş kendi boş kuyuna düşerse, karşı kuyudaki bütün taşlarla birlikte hazinene gider. Sıran biter.
        [opposite_only] Son taş kendi boş kuyuna düşerse, karşı kuyudaki taşlar hazinene gider. Senin taşın yerinde kalır ve sıran biter.
        [none] Hiç taş alınmaz. Son taş boş kuyuya düşerse yalnızca sıran biter.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Karşı kuyu boş olsa bile taşın hazinene gider.
           *[false] Karşı kuyu boşsa hiçbir şey alınmaz, taşın yerinde kalır.
        }
       *[other] {""}
    }
rules-kalah-end = Oyunun sonu
    .end = Bölgelerden biri boşalır boşalmaz oyun durur. Hazinesi daha dolu olan kazanır.
    .leftovers = { $leftovers ->
       *[owner] Öbür bölgede kalan taşlar o bölgenin sahibine gider.
        [finisher] Öbür bölgede kalan taşlar, bölgesi boşalan oyuncuya gider.
        [nobody] Öbür bölgede kalan taşlar kimseye sayılmaz.
    }
rules-kalah-rounds = Setler
    .refill = { $rounds ->
        [true] Her setten sonra, hazinenin yanından başlayarak kuyularını hazinendeki taşlarla doldur. Dolduramadığın kuyu o set kapanır, ikiniz de onu atlarsınız. Kaybeden başlar. Tek bir kuyu bile dolduramazsan maçı kaybedersin.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Amaç
    .aim = { rules-kalah-aim.aim }
    .board = Her oyuncunun bölgesinde dörder taşlı altı çukur, bölgenin sonunda da büyük bir çukur vardır. Küçüklere kuyu, büyüğüne hazine denir.
rules-mangala-move = Sıra sende
    .sow = Kuyularından birindeki taşları, birini kuyuda bırakarak eline al. Saat yönünün tersine birer birer dağıt: kendi bölgene, hazinene, sonra karşı bölgeye. Rakibin hazinesini atla. Kuyuda tek taş varsa yalnızca bir adım ilerler.
    .again = { rules-kalah-move.again }
rules-mangala-even = Çift yaparak alma
    .even = Son taşın rakibin bölgesindeki bir kuyuyu çift yaparsa, o kuyudaki taşları alırsın.
rules-mangala-capture = Boş kuyuyla alma
    .capture = Son taşın kendi boş kuyuna düşerse, karşı kuyudaki bütün taşlarla birlikte hazinene gider. Karşı kuyu boşsa hiçbir şey alınmaz, taşın yerinde kalır.
rules-mangala-end = Oyunun sonu
    .end = Bölgelerden biri boşalır boşalmaz oyun durur. Bölgesi boşalan oyuncu öbür bölgede kalan bütün taşları alır. Hazinesi daha dolu olan kazanır.
    .careful = Bu yüzden dikkat et: rakibin son taşlarını alırsan, bölgendeki bütün taşları ona vermiş olursun.
rules-mangala-sets = Setler
    .sets = { $sets ->
        [1] {""}
       *[other] Bir maç { $sets } settir. Her set dolu tahtayla başlar, setlere sırayla başlarsınız. Galibiyet 1 puan, beraberlik iki tarafa da ½ puandır. Gerideki oyuncu artık yetişemiyorsa maç biter.
    }
rules-mangala-sources = Bizim seçimlerimiz
    .match = Resmî kurallarda beş set oynanır. Özel kurallardan artırmazsan biz tek set oynarız. Sırayla başlamak ve sonucu belli olan maçı bitirmek de bizim seçimimiz.
    .end = Kimileri 25 taşta durur, kimileri de rakibin son taşlarını aldığında bölgendekileri sana bırakır. Biz resmî kurallara uyuyoruz; onlarda ikisi de yok.
    .castle = Kimileri karşı bölgede kale de kurar. Biz buna yer vermedik.

rules-oware-aim = Amaç
    .aim = 48 taşın 25’ini al.
    .board = Her oyuncunun bölgesinde dörder taşlı altı kuyu vardır. Hazinende yalnızca aldığın taşlar durur.
    .deal = { rule-random-start }
rules-oware-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al. Saat yönünün tersine, iki bölgeyi de dolaşarak birer birer dağıt. Taşlar tahtayı tam dolanırsa, çıktıkları kuyuyu atla.
    .feed = Rakibin hiç taşı yoksa ona taş vermek zorundasın.
rules-oware-capture = Taş alma
    .capture = Son taşın rakibin bölgesindeki bir kuyuyu iki ya da üç yaparsa, o taşları alırsın. Önceki kuyuda da iki ya da üç taş varsa onları da alır, rakibin bölgesinde geriye doğru böyle devam edersin.
    .slam = { $grand_slam ->
       *[no_capture] Rakibin bütün taşlarını alacak hamleye süpürme denir. Oynayabilirsin, ama hiç taş almaz.
        [forbidden] Rakibin bütün taşlarını alacak bir hamleyi oynayamazsın.
    }
rules-oware-end = Oyunun sonu
    .win = 25’e ilk ulaşan kazanır, 24–24 beraberedir.
    .stuck = Kurala uygun hiç hamlen yoksa kalan taşları sen alırsın ve oyun biter.
    .repeat = { $repetitions ->
        [none] Dönüp durmak oyunu bitirmez.
       *[2] Aynı konum ikinci kez oluşunca herkes kendi bölgesindeki taşları alır ve oyun biter.
        [3] Aynı konum üçüncü kez oluşunca herkes kendi bölgesindeki taşları alır ve oyun biter.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Bölgelerden biri boşken konumun tekrarı sayılmaz.
       *[false] {""}
    }

rules-sungka-aim = Amaç
    .aim = Oyunu, hazinende rakibinkinden daha çok taşla bitir.
    .board = Taş olarak deniz kabuğu kullanılır. Her oyuncunun bölgesinde yedişer taşlı yedi kuyu, bölgenin sonunda da büyük bir hazine vardır.
    .deal = { rule-random-start }
rules-sungka-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al. Saat yönünde birer birer dağıt: kendi bölgene, hazinene, sonra karşı bölgeye. Rakibin hazinesini atla.
    .relay = Son taş, hangi bölgede olursa olsun dolu bir kuyuya düşerse, hepsini eline alıp dağıtmaya devam et. Boş kuyuya düşerse sıran biter.
    .again = Hazinene düşerse tekrar oynarsın.
rules-sungka-capture = Taş alma
    .capture = Son taş kendi boş kuyuna düşerse, karşı kuyudaki bütün taşlarla birlikte hazinene gider.
    .empty = { $empty_capture ->
        [true] Karşı kuyu boş olsa bile taşın hazinene gider.
       *[false] Karşı kuyu boşsa hiçbir şey alınmaz, taşın yerinde kalır.
    }
    .lap = { $lap_before_capture ->
        [true] Bir hamle, ancak hazinene taş bıraktıktan sonra taş alabilir.
       *[false] {""}
    }
rules-sungka-start = Başlangıç
    .start = { $start ->
       *[simultaneous] İlk kuyunuzu gizlice seçer, aynı anda ve aynı hızda dağıtırsınız. Kendi hazinesinde bitiren yeniden seçer, öbürü bekler. Sıra, önce duran oyuncuya geçer.
        [alternate] Bir oyuncu başlar, ilk hamleden itibaren sırayla oynarsınız.
    }
    .meet = { $start ->
       *[simultaneous] İkiniz de aynı kuyuda bitirirseniz taşları kuyunun sahibi eline alır, öbürü durur. Birbirinizin son taşını alacaksanız herkes kendi taşını hazinesine koyar.
        [alternate] {""}
    }
rules-sungka-end = Oyunun sonu
    .end = { $round_end ->
       *[board_empty] Bölgende taş yoksa, taşın olana kadar pas geçersin. Bütün kuyular boşalınca oyun durur. Hazinesi daha dolu olan kazanır.
        [row_empty] Bölgelerden biri boşalır boşalmaz oyun durur. Öbür bölgedeki taşlar sahibine gider. Hazinesi daha dolu olan kazanır.
    }
rules-sungka-rounds = Setler
    .refill = { $rounds ->
        [true] Her setten sonra, hazinenin yanından başlayarak kuyularını hazinendeki taşlarla doldur. Dolduramadığın kuyu o set yanar, ikiniz de onu atlarsınız. { $next_starter ->
           *[winner] Kazanan başlar.
            [loser] Kaybeden başlar.
        } Yediden az taşın varsa maçı kaybedersin.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Amaç
    .aim = 162 taşın 82’sini al.
    .board = Her oyuncunun bölgesinde dokuzar taşlı dokuz kuyu vardır. Kazan denen hazinende yalnızca aldığın taşlar durur.
    .deal = { rule-random-start }
rules-toguz-move = Sıra sende
    .sow = Kuyularından birindeki taşları, birini kuyuda bırakarak eline al. Saat yönünün tersine, iki bölgeyi de dolaşarak birer birer dağıt. Kuyuda tek taş varsa yalnızca sonraki kuyuya geçer.
    .capture = Son taşın rakibin bölgesindeki bir kuyuyu çift yaparsa, o kuyudaki taşları alırsın.
rules-toguz-tuzdyk = Tuzdık
    .make = Son taşın rakibin bölgesindeki bir kuyuyu tam üç yaparsa, üçünü de alırsın ve o kuyu senin tuzdığın olur. Bundan sonra oraya düşen her taş senindir.
    .limits = Yalnızca bir tuzdığın olabilir. Rakibin dokuzuncu kuyusu da, onun tuzdığıyla aynı numaralı kuyu da tuzdığın olamaz.
rules-toguz-end = Oyunun sonu
    .win = 82’ye ilk ulaşan kazanır, 81–81 beraberedir.
    .atsyrau = Sıran geldiğinde hiç taşın yoksa buna atsırau denir: kalan bütün taşları rakip alır. Hazinesi daha dolu olan kazanır.
    .repeat = Aynı konum üçüncü kez oluşunca herkes kendi bölgesindeki taşları alır ve oyun biter.

rules-bestemshe-aim = Amaç
    .aim = 50 taşın 26’sını al.
    .board = Her oyuncunun bölgesinde beşer taşlı beş kuyu vardır. Kazan denen hazinende yalnızca aldığın taşlar durur.
rules-bestemshe-move = Sıra sende
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Taş alma
    .capture = { rules-toguz-move.capture }
    .three = Üç yapmak bir işe yaramaz: Dokuz Kumalak’tan farklı olarak bu oyunda tuzdık yoktur.
rules-bestemshe-end = Oyunun sonu
    .win = 26’ya ilk ulaşan kazanır, 25–25 beraberedir.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Bizim seçimlerimiz
    .sure = Resmî bir kural kitabı bulamadık. Bu kurallar dağıtma, taş alma ve kazanma konusunda uyuşan iki başka programa dayanıyor.
    .ours = Aynı konum üçüncü kez oluşunca oyunu bitirmek bizim seçimimiz. Yoksa birkaç taş sonsuza dek dönebilirdi.

rules-pallanguzhi-aim = Amaç
    .aim = Rakibinden daha çok taş al.
    .board = Her oyuncunun bölgesinde her biri { $stones } taşlı yedi kuyu vardır. Hazinende yalnızca aldığın taşlar durur.
rules-pallanguzhi-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al. Saat yönünün tersine, iki bölgeyi de dolaşarak birer birer dağıt.
    .relay = Elin boşalınca, hangi bölgede olursa olsun sonraki kuyuya bak. İçinde taş varsa hepsini eline alıp dağıtmaya devam et.
rules-pallanguzhi-capture = Taş alma
    .gap = Sonraki kuyu boşsa, hangi bölgede olursa olsun hemen ötesindeki kuyunun taşlarını alırsın ve sıran biter. O da boşsa hiçbir şey alamazsın.
    .facing = { $take_facing ->
        [true] Bir kuyuyu böyle aldığında, karşısındaki kuyunun taşlarını da alırsın.
       *[false] {""}
    }
rules-pallanguzhi-cows = İnekler
    .cows = { $fours ->
       *[owner] Herhangi bir taş bir kuyuyu tam dört yaparsa buna inek, yani pasu denir. Kim dağıtırsa dağıtsın, kuyunun sahibi onu hemen alır ve hamle sürer.
        [sower] Herhangi bir taş bir kuyuyu tam dört yaparsa buna inek, yani pasu denir. Hangi bölgede olursa olsun, dağıtan oyuncu onu hemen alır ve hamle sürer.
        [none] İnek yoktur: bir kuyudaki dört taş yerinde kalır.
    }
rules-pallanguzhi-end = Oyunun sonu
    .end = Sıran geldiğinde oynayamıyorsan ya da aynı konum yeniden oluşursa oyun durur. Herkes kendi bölgesindeki taşları alır. Hazinesi daha dolu olan kazanır.
    .endless = Hiç bitmeyecek bir hamle oynanamaz.
rules-pallanguzhi-rounds = Setler
    .refill = { $rounds ->
        [true] Her setten sonra, solundan başlayarak kuyularını hazinendeki taşlarla doldur. Dolduramadığın kuyu o set çöp kuyusu olur, ikiniz de onu atlarsınız. Setlere sırayla başlarsınız. Tek bir kuyu bile dolduramazsan maçı kaybedersin.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Bizim seçimlerimiz
    .homes = Her aile biraz farklı oynar, resmî kural da bulamadık. Biz kuyu başına beş taşı, ineğin kuyu sahibine gitmesini ve tek seti seçtik. Üçünü de özel kurallardan değiştirebilirsin.
    .others = İneğin hemen alınmasını, boş kuyunun ötesini alınca sıranın bitmesini ve boş bölgenin oyunu ancak sıra sahibine gelince bitirmesini de biz seçtik.
    .ours = Hiç bitmeyen hamle ve yeniden oluşan konum kurallarını biz koyduk.

rules-namnam-aim = Amaç
    .aim = Dörder dörder, rakibinden daha çok taş al.
    .board = Başta her oyuncunun bölgesinde dörder taşlı altı kuyu vardır. Hazinende yalnızca aldığın taşlar durur.
    .deal = { rule-random-start }
rules-namnam-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al. Saat yönünün tersine, iki bölgeyi de dolaşarak birer birer dağıt.
    .relay = Son taş boş kuyuya düşerse sıran biter. Dolu bir kuyuya düşer de dört yapmazsa, hepsini eline alıp dağıtmaya devam et. Hiç bitmeyecek bir hamle oynanamaz.
    .feed = Rakibin hiç taşı yoksa hamlen ona taş bırakmalıdır. Böyle bir hamle yoksa kalan bütün taşları sen alırsın.
    .pass = { $no_stones ->
       *[pass] Sıran geldiğinde taşın yoksa pas geçersin.
        [round_ends] Sıran geldiğinde taşın yoksa kalan bütün taşları rakip alır.
    }
rules-namnam-capture = Taş alma
    .last = Son taşın herhangi bir kuyuyu dört yaparsa o taşları alırsın ve sıran biter.
    .passing = Başka bir taş dört yaparsa, kim dağıtırsa dağıtsın onları kuyunun sahibi alır.
rules-namnam-end = Oyunun sonu
    .eight = { $last_eight ->
       *[capturer] Taş alındıktan sonra yalnızca dört taş kalırsa, alan oyuncu onları da alır.
        [sower] Taş alındıktan sonra yalnızca dört taş kalırsa, onları dağıtan oyuncu alır.
        [starter] Yalnızca sekiz taş kalınca hepsini oyuna başlayan alır.
    } Hazinesi daha dolu olan kazanır.
    .repeat = Aynı konum yeniden oluşursa ya da yalnızca sonsuz hamlelerin varsa, herkes kendi kuyularındaki taşları alır.
rules-namnam-rounds = Setler
    .pits = { $rounds ->
        [true] Kazanan, aldığı her dört taş için sonraki sette bir kuyuya sahip olur; bunlar karşı bölgede de olabilir. Setlere sırayla başlarsınız. { $pits_to_win } kuyuya sahip olan maçı kazanır.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Rakibin ön sırasını boşalt ya da onu hamlesiz bırak.
rule-bao-laps = Yalnızca kendi iki sıranda, istediğin yönde, her kuyuya bir taş dağıtırsın. Son taş dolu bir kuyuya düşerse hepsini eline alıp dağıtmaya devam et. Boş kuyuya düşerse sıran biter.
rule-bao-mtaji = En az iki taşlı bir kuyuyu eline alıp istediğin yöne dağıt. Son taş, karşısı da dolu olan dolu bir ön kuyuya düşerse taş alırsın. 16 ya da daha çok taşlı kuyudan başlayan hamle taş alamaz.
rule-bao-takasa = Taş alabiliyorsan almak zorundasın. Alamıyorsan hamlen takasadır: sonradan nereye düşerse düşsün hiç taş almaz.
rule-bao-front = Takasa, mümkün olduğu sürece ön sıradan başlar. O sırada yalnızca bir uç kuyu doluysa, onu sıra boyunca dağıt.
rule-bao-endless = { $endless ->
   *[illegal] Sonsuza dek dönecek bir hamle oynanamaz.
    [draw] Sonsuza dek dönecek bir hamle oyunu berabere bitirir.
}
rules-bao-aim = Amaç
    .aim = { rule-bao-aim }
    .board = Her oyuncunun sekizer kuyulu iki sırası vardır; tahtada on, stokta 22 taşla başlar. Alınan taşlar taraf değiştirir ve oyunda kalır.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: stokun varken
    .capture = Taş almak için, karşısı da dolu olan dolu bir ön kuyuya stoktan bir taş ekle.
    .takasa = Takasa için taşı dolu bir ön kuyuya ekle, sonra o kuyuyu istediğin yöne dağıt.
    .singles = { $singles_with_small_house ->
       *[true] Evini kaybettiysen, tek taşlı bir kuyuyu ancak daha dolu bir ön kuyu yoksa seçebilirsin.
        [false] Evini kaybettiysen ya da evinde altıdan az taş varsa, tek taşlı bir kuyuyu ancak daha dolu bir ön kuyu yoksa seçebilirsin.
    }
rules-bao-capture = Taş alma
    .take = Karşıdaki ön kuyunun taşlarını al. Kichwa denen uç kuyulardan birinden başlayarak kendi ön sırana dağıt.
    .end = Bir uca en yakın iki kuyuda taş alırsan o uçtan başlamalısın. Başka yerde gittiğin yönü korursun; henüz yönün yoksa sen seçersin.
    .again = Son taş, karşısı da dolu olan dolu bir ön kuyuya düşerse yine taş alırsın.
rules-bao-house = Ev
    .house = Kare kuyu senin evin, yani nyumbadır. Boşaldığında ya da oyunda mtajide ilk kez taş alındığında onu temelli kaybedersin.
    .stop = Namuada en az altı taşlı ev, içinde biten takasayı durdurur. Taş alan bir hamle de orada durabilir ya da evi dağıtıp safariye çıkabilir.
    .tax = Böyle bir evden takasa, ancak ön sıranın geri kalanı boşsa başlar. O zaman evden yalnızca iki taş çıkar.
    .mtaji = { $house_stops_mtaji ->
        [true] Ev, mtajide de takasayı durdurur.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: stokun bitince
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Takasan tam bir kuyuyu tehdit ediyor ve rakip taş alamıyorsa o kuyu kilitlenir: buna takasia denir. Rakip bir tur oradan başlayamaz, dağıtması orada biterse de durur. Ev, rakibin dolu olan tek ön kuyusu ve en az iki taşlı tek ön kuyusu asla kilitlenmez.
        [false] Takasia yoktur: kuyular hiç kilitlenmez.
    }
rules-bao-end = Oyunun sonu
    .lose = { $game ->
       *[bao] Ön sıran boşalırsa ya da stokun bitmişken yalnızca tek taşlı kuyuların kalırsa kaybedersin.
        [bao-kujifunza] Ön sıran boşalırsa ya da yalnızca tek taşlı kuyuların kalırsa kaybedersin.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Amaç
    .aim = { rule-bao-aim }
    .board = Her oyuncunun sekizer kuyulu iki sırası, her kuyuda da iki taşı vardır. Alınan taşlar taraf değiştirir ve oyunda kalır.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Sıra sende
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Amaç
    .aim = Rakibe yalnızca tek taşlı kuyular bırak.
    .board = Her oyuncunun sekizer kuyulu iki sırası ve 32 taşı vardır. Alınan taşlar taraf değiştirir ve oyunda kalır.
    .set-up = Önce taşlarını kuyularına dilediğin gibi diz. { $setup ->
       *[open] İkinci oyuncu, birincininkini gördükten sonra dizer.
        [hidden] İkiniz de bitirene kadar birbirinizin dizilişini görmezsiniz.
    }
rules-omweso-move = Sıra sende
    .sow = En az iki taşlı bir kuyuyu eline al. Kendi iki sıranda, saat yönünün tersine birer birer dağıt.
    .relay = Son taş boş kuyuya düşerse sıran biter. Dolu bir kuyuya düşer de taş almazsa, hepsini eline alıp dağıtmaya devam et.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Hamlene { $move_clock } saniye içinde başla, yoksa sıranı kaybedersin.
    }
rules-omweso-capture = Taş alma
    .capture = Son taş ön sırandaki dolu bir kuyuya düşerse ve rakibin o sütundaki iki kuyusu da doluysa, ikisini de alırsın. Bu taşları, en son eline aldığın kuyudan dağıt.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Oyundaki ilk hamlende taş alamazsın.
    }
rules-omweso-reverse = Geriye doğru alma
    .reverse = { $reverse_capture ->
       *[true] En soldaki dört kuyundan birini eline her aldığında, hemen taş alacaksan geriye dağıtabilirsin. Böyle alınan taşlar da aynı koşulla yine geriye gidebilir.
        [false] Hep ileri dağıtırsın.
    }
    .forward = { $reverse_after_forward ->
        [true] O kuyulardan ileri dağıtarak alınan taşlar da geriye gidebilir.
       *[false] {""}
    }
rules-omweso-end = Kazanma
    .win = Sıra rakibe geldiğinde en az iki taşlı hiç kuyusu yoksa kazanırsın.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Tek hamlede iki uç sütunu da alırsan yine kazanırsın: emitwe-ebiri.
        [false] İki uç sütunu almak tek başına kazandırmaz.
    }
    .akawumbi = { $akawumbi ->
       *[true] Tek hamlede sekiz sütunu da almak en büyük galibiyettir: akawumbi.
        [false] Sekiz sütunu da almak sıradan bir galibiyettir.
    }
    .akakyala = { $akakyala ->
        [true] Rakip hiç taş almadan iki hamlede taş almak da kazandırır: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Sonsuza dek dönecek bir hamle, o ana kadar kazanmadıysa, oyunu kazanan olmadan bitirir.
        [illegal] Sonsuza dek dönecek bir hamle, o ana kadar kazanmadıysa, oynanamaz.
    }
rules-omweso-sources = Bu kurallar ne kadar kesin?
    .sure = Dağıtma, taş alma ve geriye doğru alma birkaç yazılı kaynakla uyuşuyor. Öbür noktaların kaynağı zayıf; doğrusunu biliyorsan bildiğin gibi oyna.
    .wins = Akawumbi ve akakyala koşulları hiçbir metinle doğrulanamadı. Bir başka özel galibiyet olan okukoneeza, koşulları bilinmediği için yok.
    .ours = Özel galibiyet sayılmadan önce hamlenin bitmesi ve sonsuz hamlenin nasıl anlaşıldığı bizim kararımız. Gizli diziliş, ilk hamle ve ileri doğru aldıktan sonra geriye dönme seçenekleri başka programlardan ve akraba oyunlardan geliyor.

rules-oanquan-aim = Amaç
    .aim = Mandarin denen iki büyük taşı ve olabildiğince çok küçük taşı al.
    .board = Her oyuncunun bölgesinde beşer taşlı beş kare kuyu vardır. İki uçta, içinde bir mandarin olan birer yarım daire bulunur. Bu mandarin kuyuları kimsenin değildir. Aldıkların, bölgenin yanındaki hazineye gider.
    .worth = Küçük taş 1, mandarin { $mandarin_value } puandır. Adının yanındaki sayı toplam puanındır; bu resimlerde hazinendeki sayı da öyle.
rules-oanquan-move = Sıra sende
    .sow = Kuyularından birindeki bütün taşları eline al ve yönünü seç. Tahtayı o yönde dolaşarak birer birer dağıt. Mandarin kuyularına da birer taş düşer.
    .relay = Elin boşalınca sonraki kuyuya bak. Hangi bölgede olursa olsun dolu bir küçük kuyuysa, taşları eline alıp dağıtmaya devam et.
    .halt = Boş olmayan bir mandarin kuyusuysa sıran biter.
    .written = Hamle listesinde CR, C kuyusunun saat yönünün tersine, yani sahibinin sağına dağıtılmasıdır. CL öbür yöndür.
rules-oanquan-capture = Taş alma
    .capture = Sonraki kuyu boşsa üstünden atla ve hangi bölgede olursa olsun ötesindeki kuyuda ne varsa al. O da boşsa hiçbir şey alamazsın.
    .chain = Ardından yine boş bir kuyu geliyorsa ve ötesi doluysa onu da alır, böyle devam edersin. Sonra sıran biter.
    .young = { $quan_non ->
        [true] Yanında beşten az taş olan mandarin çok gençtir, alınamaz: quan non. Sıran orada biter.
       *[false] Mandarin de aynı yolla, yanındaki bütün taşlarla birlikte alınır.
    }
rules-oanquan-refill = Boş bölge
    .refill = Sıran geldiğinde beş kuyun da boşsa her birine hazinenden bir taş konur.
    .loan = Beşten az taşın varsa eksiğini rakipten borç alırsın. Borcun senin puanından düşülür, onunkine eklenir.
rules-oanquan-end = Oyunun sonu
    .end = İki mandarin kuyusu da bomboş kalınca oyun biter. Herkes kendi bölgesinde kalan taşları alır, puanı yüksek olan kazanır.
rules-oanquan-sources = Hangileri bizim seçimimiz?
    .differ = Bu oyun farklı biçimlerde oynanır; biz Vietnam’daki yaygın anlatıma uyuyoruz. Buna göre boş bir mandarin kuyusunun üstünden atlayabilirsin. İki mandarin de alındıktan sonra, mandarin kuyusundaki küçük taşlar oyunu sürdürür. Kimileri bu durumlarda sırayı ya da oyunu bitirir.
    .chain = Bir zincirdeki bütün kuyuları almanın zorunlu olmasına biz karar verdik.
    .ours = Borç alacak kadar taş yoksa ya da aynı konum üç kez oluşursa oyunun bitmesine de biz karar verdik. O anda mandarin kuyusunda kalanlar kimseye sayılmaz.
