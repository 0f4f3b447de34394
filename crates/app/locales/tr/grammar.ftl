# Words: pit (and square) kuyu, store hazine, seed/stone/shell/ball taş, mandarin mandarin, pick up eline almak,
# sow dağıtmak, capture almak, relay aktarma, tap dokunmak, whose turn sıra, a numbered turn tur,
# go again tekrar oynamak, move hamle, game oyun, round and set set, match maç, draw berabere, board tahta,
# a player's row or side bölge, front / back row ön / arka sıra, position konum, reserve stok, house ev,
# cow inek, feed beslemek, tuzdyk tuzdık, house rules özel kurallar, level seviye, hint ipucu,
# review inceleme, analysis analiz, puzzle bulmaca, lesson ders, homework ödev, link bağlantı,
# record kayıt, backup yedek.
# Free move bedava hamle, rating derece, relay server aracı, collection koleksiyon, engine motor,
# comment yorum, side line varyant, main line ana yol, advice öneri.
# The reader is sen. No suffix ever goes on a variable.

## Players

who = { $person ->
    [you] sen
    [computer] bilgisayar
    [friend] arkadaşın
    [opponent] rakibin
    [first] 1. oyuncu
    [second] 2. oyuncu
    [south] Güney
    [north] Kuzey
   *[named] { $name }
}
Who = { $person ->
    [you] Sen
    [computer] Bilgisayar
    [friend] Arkadaşın
    [opponent] Rakibin
    [first] 1. oyuncu
    [second] 2. oyuncu
    [south] Güney
    [north] Kuzey
   *[named] { $name }
}
whose = { $person ->
    [you] senin
    [computer] bilgisayarın
    [friend] arkadaşının
    [opponent] rakibinin
    [first] 1. oyuncunun
    [second] 2. oyuncunun
    [south] Güney’in
    [north] Kuzey’in
   *[named] { $name } adlı oyuncunun
}
Whose = { $person ->
    [you] Senin
    [computer] Bilgisayarın
    [friend] Arkadaşının
    [opponent] Rakibinin
    [first] 1. oyuncunun
    [second] 2. oyuncunun
    [south] Güney’in
    [north] Kuzey’in
   *[named] { $name } adlı oyuncunun
}
rival = { $rival ->
    [you] sen
    [computer] bilgisayar
    [friend] arkadaşın
    [opponent] rakibin
    [first] 1. oyuncu
    [second] 2. oyuncu
    [south] Güney
    [north] Kuzey
   *[named] { $rival_name }
}
# Dative.
to-rival = { $rival ->
    [you] sana
    [computer] bilgisayara
    [friend] arkadaşına
    [opponent] rakibine
    [first] 1. oyuncuya
    [second] 2. oyuncuya
    [south] Güney’e
    [north] Kuzey’e
   *[named] { $rival_name } adlı oyuncuya
}
# Follows "Sıra": whose turn it is.
at-whom = { $person ->
    [you] sende
    [computer] bilgisayarda
    [friend] arkadaşında
    [opponent] rakibinde
    [first] 1. oyuncuda
    [second] 2. oyuncuda
    [south] Güney’de
    [north] Kuzey’de
   *[named] { $name } adlı oyuncuda
}

## Endings that agree with the player

# Past tense: aldı{ n }.
n = { $person ->
    [you] n
   *[other] {""}
}
# Present tense, and "borçlu": ediyor{ sun }.
sun = { $person ->
    [you] sun
   *[other] {""}
}
# After "-abilir": alabilir{ sin }.
sin = { $person ->
    [you] sin
   *[other] {""}
}
# Possessives after a vowel: hazine{ si }, sıra{ sii }, kuyu{ su }.
si = { $person ->
    [you] n
   *[other] si
}
sii = { $person ->
    [you] n
   *[other] sı
}
su = { $person ->
    [you] n
   *[other] su
}

# "Your move C".
whose-move = { whose } { move } hamle{ si }
Whose-move = { Whose } { move } hamle{ si }

## Games

game = { $game ->
    [mancala] { game-mancala }
    [kalah] { game-kalah }
    [oware] { game-oware }
    [wari] { game-wari }
    [sungka] { game-sungka }
    [congkak] { game-congkak }
    [toguz] { game-toguz }
    [namnam] { game-namnam }
    [bao] { game-bao }
    [bao-kujifunza] { game-bao-kujifunza }
    [omweso] { game-omweso }
    [oanquan] { game-oanquan }
    [mangala] { game-mangala }
    [bestemshe] { game-bestemshe }
    [pallanguzhi] { game-pallanguzhi }
    [avalanche] { game-avalanche }
   *[other] { $game }
}

pieces = { $count } taş
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } ve { pieces }
    }
}
mandarins = { $mandarins ->
    [1] bir mandarin
   *[other] iki mandarin
}

## Time and matches

clock-seconds = { $seconds } saniye
round-word = set
Round-word = Set

## Places

# Locative: "in ...".
landing = { $end ->
   *[pit] { $end_pit } kuyusunda
    [store] { whose } hazine{ $person ->
        [you] nde
       *[other] sinde
    }
    [other-store] öbür hazinede
}
# Ablative: "from ...".
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] { $pits } numaralı kuyudan
        [bestemshe] { $pits } numaralı kuyudan
       *[other] { $pits } { $pit_count ->
            [one] kuyusundan
           *[other] kuyularından
        }
    }
    [no] { $pit_count } kuyudan
}
