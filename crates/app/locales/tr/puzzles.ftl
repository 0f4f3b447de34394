puzzles = Bulmacalar
puzzles-try = Bulmaca dene
puzzle-daily = Günün bulmacası
puzzle-fitting = Sana göre bulmaca
puzzle-sets = Konuya ya da zorluğa göre
puzzle-number = { game }, bulmaca { $number }
puzzle-next = Sonraki bulmaca
puzzle-then = İşte bu! Devam et.
puzzle-hint = Şu kuyuyu oyna: { $pit }.
puzzle-shown = Yolu bu. Onay işaretini kazanmak için başka bir gün kendin çöz.
puzzle-refuting = Bunun bir karşılığı var. İzle…
puzzle-miss = O değil.
puzzle-miss-unexplained = O değil. Daha iyi bir hamle var.
puzzle-chance-gone = Bu karşılıktan sonra fırsat kaçtı.
puzzle-ended = O değil. Oyunu bitiriyor, oysa daha iyisi vardı.
puzzle-unknown = “{ $id }” adlı bir bulmaca yok. Sayfanın başka bir sürümünden olabilir.

daily-streak = Üst üste { $count } gün oldu.
    .short = Üst üste { $count } gün
daily-total = { $count } gün çözüldü
daily-share = Paylaş
daily-result = Günün { game } bulmacası, { $date }
daily-tries = { $count ->
    [1] İlk denemede çözüldü.
   *[other] { $count } denemede çözüldü.
}

mistakes = Hatalarım
mistakes-due = Tekrar denenecek: { $count }
mistakes-about = Bir oyununu incele, hataların burada bulmaca olsun.
mistakes-later = { $count ->
    [1] Hataların yarın yine sorulacak.
   *[other] Hataların { $count } gün sonra yine sorulacak.
}
mistakes-none = Bugün bekleyen hatan yok.
mistake-title = Kendi oyunundan
mistake-ask = Burada { $move } oynamıştın. Daha iyi bir hamle bul.
mistake-done = Evet, bu daha iyi!
mistake-returns = { $count ->
    [1] Yarın yine sorulacak.
   *[other] { $count } gün sonra yine sorulacak.
}
mistake-learnt = Bunu öğrendin, artık sorulmayacak.

homework = Ödev
homework-no-move = Ödev için taş dağıtılabilen bir konum gerekir.
homework-begin = Cevabı tahtada, öğrencinin oynaması gerektiği gibi oyna.
homework-reply = Karşılığı oyna ya da cevap bittiyse Tamam’a dokun.
homework-go-on = Öğrencinin sonraki hamlesini oyna ya da Tamam’a dokun.
homework-complete = Cevap daha fazla uzayamaz. Tamam’a dokun.
homework-finish = Tamam
homework-question = Soru, en çok { $limit } karakter
homework-about = Bağlantı, konumu yazdığın soruyla açar ve cevabı kontrol eder.
homework-try = Dene
homework-usual-question = En iyi hamleyi bul.
homework-miss = Bu sorunun cevabı o değil.
homework-no-hint = Ödevde ipucu yok.
homework-done = Çözdün! Cevap bu.
homework-again = Baştan başla
homework-damaged = İçindeki ödev eksik ya da değiştirilmiş. Bağlantıyı yeniden iste.
homework-unknown = Sayfanın bu sürümü içindeki ödevi oynatamıyor.

grade-easy = Kolay
grade-medium = Orta
grade-hard = Zor
theme-finish = İşi bitir
    .ask = Buradan kazanabilirsin, ama tek bir yolu var. Bul onu!
    .done = Çözdün! Bu, oyunu kazandırır.
theme-chain = Tekrar oyna
    .ask = Doğru sırayla tekrar tekrar oynarsan çok kazanırsın. Nereden başlamalı?
    .done = Çözdün! Her hamle sonrakinin yolunu açtı.
theme-trap = Tuzak kur
    .ask = { $prize ->
       *[capture] En iyi hamle henüz taş almıyor. Taş almayı hazırlayan hamleyi bul.
        [store] En iyi hamle henüz hazineye taş koymuyor. Büyük bir tur hazırlayan hamleyi bul.
    }
    .done = Çözdün! Bilgisayarın iyi bir çıkışı yoktu.
theme-sacrifice = Ver ki alasın
    .ask = { $prize ->
       *[capture] Bırak bilgisayar biraz alsın, sen daha çok alırsın. Hamleyi bul.
        [store] Bırak bilgisayar biraz toplasın, sen daha çok toplarsın. Hamleyi bul.
    }
    .done = Çözdün! Verdiğinden fazlasını aldın.
theme-defence = Kendini koru
    .ask = Tehlikedesin. Seni oyunda tutan tek hamleyi bul.
    .why = { $prize ->
       *[capture] Öbür hamlelerin hepsinde bilgisayar birazdan daha çok taş alır.
        [store] Öbür hamlelerin hepsinde bilgisayar birazdan daha çok taş toplar.
    }
    .done = Çözdün! Başka her hamle pahalıya patlardı.
theme-patience = Az olsun, öz olsun
    .ask = { $prize ->
       *[capture] Burada en çok taş alan hamle en iyisi değil. Peki hangisi?
        [store] Burada en çok taş toplayan hamle en iyisi değil. Peki hangisi?
    }
    .why = { $prize ->
       *[capture] En çok taşı alırsan bilgisayar karşılık verir.
        [store] Şimdi en çok taşı toplarsan bilgisayar karşılık verir.
    }
    .done = Çözdün! En çoğunu kapsan sonra zararlı çıkardın.
theme-double = Bir, iki
    .ask = { $prize ->
       *[capture] Taş alan bir hamle ikincisini getirebilir. İlkini bul.
        [store] İyi bir tur ikincisini getirebilir. İlkini bul.
    }
    .done = { $prize ->
       *[capture] Çözdün! Taş alan ilk hamle ikincisini hazırladı.
        [store] Çözdün! İlk tur ikincisini hazırladı.
    }
theme-lap = Tahtayı dolan
    .ask = Çok taşlı bir kuyu bütün tahtayı dolanır. Dikkatle say, en iyi hamleyi bul.
    .done = Çözdün! Sonuna kadar doğru saydın.
theme-relay = Aktarmayı izle
    .ask = Bir hamle uzağa gidip çok kazandırıyor. Aklından izleyebilir misin?
    .done = Çözdün! Nerede biteceğini gördün.
theme-tuzdyk = Tuzdık kazan
    .ask = Burada tuzdık kazanabilirsin. En iyi yolu bul.
    .done = Çözdün! O kuyu oyun boyunca sana kazandıracak.
theme-safari = Safari
    .ask = Evden çıkma zamanı. Safariye çıkmanın doğru yolunu bul.
    .done = Çözdün! Ev, yola çıkınca daha çok kazandırdı.
theme-takasia = Takasia
    .ask = Bilgisayarın bir kuyusunu kilitleyen takasayı bul.
    .why = Tehdit ettiğin kuyuyu kilitler.
    .done = Çözdün! Kilitli kuyu kaçamaz.
theme-nyumba = Evi al
    .ask = Bilgisayarın evine yetişebilirsin. Onu almanın yolunu bul.
    .done = Çözdün! Rakibin evi gitti.
theme-reverse = Geriye doğru
    .ask = Buradaki en iyi hamle geri dönüp taş alıyor. Bul onu.
    .done = Çözdün! Geriye gitmek işe yaradı.
