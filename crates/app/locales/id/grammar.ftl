# Words: pit lubang; store lumbung; row baris; column kolom; board papan; every seed, stone, shell or ball biji;
# sow sebar; pick up angkat; capture ambil (tembak only across from an empty pit); relay estafet; turn giliran;
# move langkah; free move langkah gratis; game permainan; round ronde; match pertandingan; draw seri;
# position posisi; reserve cadangan; house rumah; square petak; cow sapi; hint petunjuk; undo urungkan;
# review ulas; analysis analisis; puzzle teka-teki; lesson pelajaran; link tautan; house rules aturan khusus;
# record catatan; backup salinan data; file berkas; tap ketuk. The reader is kamu, the other player lawan or dia.
# Go again main lagi; rematch tanding ulang; online daring; an online relay server; side line variasi; main line jalur utama.

## Players

who = { $person ->
    [you] kamu
    [computer] komputer
    [friend] temanmu
    [opponent] lawanmu
    [first] Pemain 1
    [second] Pemain 2
    [south] Selatan
    [north] Utara
   *[named] { $name }
}
Who = { $person ->
    [you] Kamu
    [computer] Komputer
    [friend] Temanmu
    [opponent] Lawanmu
    [first] Pemain 1
    [second] Pemain 2
    [south] Selatan
    [north] Utara
   *[named] { $name }
}
# The owner, joined to a noun with no space: lumbung{ mu } gives "lumbungmu" or "lumbung Sari".
mu = { $person ->
    [you] mu
   *[other] {" "}{ who }
}
rival = { $rival ->
    [you] kamu
    [computer] komputer
    [friend] temanmu
    [opponent] lawanmu
    [first] Pemain 1
    [second] Pemain 2
    [south] Selatan
    [north] Utara
   *[named] { $rival_name }
}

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

# Biji serves for every game.
pieces = { $count } biji
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } dan { pieces }
    }
}
mandarins = { $mandarins ->
    [1] satu mandarin
   *[other] kedua mandarin
}

clock-seconds = { $seconds } detik

round-word = { $game ->
    [mangala] set
   *[other] ronde
}
Round-word = { $game ->
    [mangala] Set
   *[other] Ronde
}

## Places

landing = { $end ->
   *[pit] { $end_pit }
    [store] lumbung{ mu }
    [other-store] lumbung seberang
}
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] lubang { $pits }
        [bestemshe] lubang { $pits }
       *[other] { $pits }
    }
    [no] { $pit_count } lubang
}
