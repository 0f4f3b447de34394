# Words: pit (and square) ô, store kho, seed/stone/shell/ball quân (dân in Ô ăn quan), mandarin quan,
# mandarin square ô quan, pick up bốc, sow rải, capture ăn, relay rải tiếp, play (a pit) đi, tap chạm,
# turn lượt, extra turn thêm lượt, move nước (đi), game (one) ván, game (kind) trò, round and set hiệp,
# match trận, draw hòa, board bàn cờ, row hàng, position thế cờ, reserve dự trữ, house nhà, cow bò,
# feed tiếp quân, house rules luật riêng, level cấp, hint gợi ý, review xem lại, analysis phân tích,
# puzzle câu đố, lesson bài học, homework bài tập, link liên kết, file tệp, record biên bản, backup sao lưu.
# Free move nước thêm lượt, strategy chiến thuật, rating hệ số, relay server trạm,
# collection bộ sưu tập, engine máy, comment lời bình, side line nhánh phụ.
# The reader is bạn; the other player is đối thủ. Tone marks as in hòa, xóa.

## Players

who = { $person ->
    [you] bạn
    [computer] máy
    [friend] người bạn
    [opponent] đối thủ
    [first] Người chơi 1
    [second] Người chơi 2
    [south] bên Nam
    [north] bên Bắc
   *[named] { $name }
}
Who = { $person ->
    [you] Bạn
    [computer] Máy
    [friend] Người bạn
    [opponent] Đối thủ
    [first] Người chơi 1
    [second] Người chơi 2
    [south] Bên Nam
    [north] Bên Bắc
   *[named] { $name }
}
# Follows its noun.
whose = của { who }
rival = { $rival ->
    [you] bạn
    [computer] máy
    [friend] người bạn
    [opponent] đối thủ
    [first] Người chơi 1
    [second] Người chơi 2
    [south] bên Nam
    [north] bên Bắc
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

piece-word = { $game ->
    [oanquan] dân
   *[other] quân
}
pieces = { $count } { piece-word }
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } và { pieces }
    }
}
mandarins = { $mandarins ->
    [1] một quan
   *[other] cả hai quan
}

## Time and matches

clock-seconds = { $seconds } giây
round-word = hiệp
Round-word = Hiệp

## Places

landing = { $end ->
   *[pit] ô { $end_pit }
    [store] kho { whose }
    [other-store] kho bên kia
}
captured-pits = { $listed ->
   *[yes] ô { $pits }
    [no] { $pit_count } ô
}
