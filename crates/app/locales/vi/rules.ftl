rules-title = Cách chơi { game }
rules-changed = Luật riêng
rules-differences = Có gì khác
rules-read = Đọc luật
rules-change = Đổi luật
rule-random-start = { $random_start ->
    [true] Lúc đầu quân được chia không đều vào các ô, nhưng hai bên giống nhau.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Nếu trận kéo dài đến hiệp { $round_limit }, ai thắng hiệp đó thì thắng trận.
}

rules-kalah-aim = Mục tiêu
    .aim = Cuối ván, kho của bạn có nhiều quân hơn kho đối thủ.
    .board = Mỗi người có một hàng sáu ô, mỗi ô { $stones } quân, và một kho lớn ở cuối hàng.
    .deal = { rule-random-start }
rules-kalah-move = Lượt của bạn
    .sow = Bốc hết quân trong một ô của bạn. Rải từng quân ngược chiều kim đồng hồ: dọc hàng mình, vào kho mình, rồi dọc hàng bên kia. Bỏ qua kho đối thủ.
    .again = Nếu quân cuối rơi vào kho của bạn, bạn được thêm lượt.
    .relay = { $relay ->
        [true] Nếu nó rơi vào ô đã có quân, dù ở bên nào, hãy bốc hết lên rải tiếp.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Sau lượt đầu tiên của ván, người đi sau có thể đổi bên thay vì đi. Vậy nên đừng mở đầu hay quá!
       *[false] {""}
    }
rules-kalah-capture = Ăn quân
    .capture = { $capture ->
       *[both] Nếu quân cuối rơi vào ô trống của bạn, nó vào kho của bạn cùng mọi quân ở ô đối diện. Bạn hết lượt.
        [opposite_only] Nếu quân cuối rơi vào ô trống của bạn, quân ở ô đối diện vào kho của bạn. Quân của bạn ở lại, và bạn hết lượt.
        [none] Không bao giờ ăn quân. Quân cuối rơi vào ô trống thì bạn chỉ hết lượt.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Dù ô đối diện trống, quân của bạn vẫn vào kho của bạn.
           *[false] Nếu ô đối diện trống, bạn không ăn gì và quân của bạn ở lại.
        }
       *[other] {""}
    }
rules-kalah-end = Kết thúc
    .end = Ván dừng ngay khi một trong hai hàng trống. Kho ai nhiều quân hơn thì thắng.
    .leftovers = { $leftovers ->
       *[owner] Quân còn ở hàng kia thuộc về chủ hàng đó.
        [finisher] Quân còn ở hàng kia thuộc về người có hàng trống.
        [nobody] Quân còn ở hàng kia không tính cho ai.
    }
rules-kalah-rounds = Các hiệp
    .refill = { $rounds ->
        [true] Sau mỗi hiệp, lấy quân trong kho xếp lại các ô của bạn, bắt đầu từ ô sát kho. Ô không xếp đầy được sẽ bị đóng trong hiệp đó, và cả hai đều bỏ qua nó. Người thua đi trước. Không xếp đầy nổi một ô thì bạn thua cả trận.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Mục tiêu
    .aim = { rules-kalah-aim.aim }
    .board = Mỗi người có một hàng sáu ô, mỗi ô bốn quân, và một kho lớn ở cuối hàng. Tiếng Thổ Nhĩ Kỳ gọi ô là kuyu, cái giếng, và gọi kho là hazine, kho báu.
rules-mangala-move = Lượt của bạn
    .sow = Bốc quân trong một ô của bạn, để lại một quân. Rải từng quân ngược chiều kim đồng hồ: dọc hàng mình, vào kho mình, rồi dọc hàng bên kia. Bỏ qua kho đối thủ. Ô chỉ có một quân thì quân đó tiến một bước.
    .again = { rules-kalah-move.again }
rules-mangala-even = Ăn số chẵn
    .even = Nếu quân cuối làm một ô ở hàng đối thủ thành số chẵn, bạn ăn ô đó.
rules-mangala-capture = Ăn từ ô trống
    .capture = Nếu quân cuối rơi vào ô trống của bạn, nó vào kho của bạn cùng mọi quân ở ô đối diện. Nếu ô đối diện trống, bạn không ăn gì và quân của bạn ở lại.
rules-mangala-end = Kết thúc
    .end = Ván dừng ngay khi một trong hai hàng trống. Người có hàng trống lấy hết quân còn ở hàng kia, và kho ai nhiều quân hơn thì thắng.
    .careful = Vậy hãy cẩn thận: ăn những quân cuối của đối thủ là bạn dâng cho họ cả hàng của mình.
rules-mangala-sets = Các hiệp
    .sets = { $sets ->
        [1] {""}
       *[other] Một trận có { $sets } hiệp. Hiệp nào cũng bắt đầu với bàn đầy đủ, hai bên thay nhau đi trước. Thắng được 1 điểm, hòa mỗi bên ½ điểm. Trận dừng khi người đang kém không thể đuổi kịp nữa.
    }
rules-mangala-sources = Lựa chọn của chúng tôi
    .match = Luật chính thức chơi năm hiệp. Ở đây chơi một hiệp, trừ khi bạn chọn thêm trong luật riêng. Việc thay nhau đi trước, và dừng trận khi đã rõ thắng thua, cũng do chúng tôi chọn.
    .end = Có người dừng ở 25 quân, hoặc cho bạn giữ hàng mình khi ăn những quân cuối của đối thủ. Chúng tôi theo luật chính thức, không có cả hai điều đó.
    .castle = Có người còn xây pháo đài, gọi là kale, ở hàng bên kia. Chúng tôi bỏ phần này.

rules-oware-aim = Mục tiêu
    .aim = Ăn 25 trong số 48 quân.
    .board = Mỗi người có một hàng sáu ô, mỗi ô bốn quân. Kho chỉ để giữ quân bạn ăn được.
    .deal = { rule-random-start }
rules-oware-move = Lượt của bạn
    .sow = Bốc hết quân trong một ô của bạn. Rải từng quân ngược chiều kim đồng hồ quanh cả hai hàng. Nếu rải trọn một vòng, bỏ qua ô vừa bốc.
    .feed = Nếu đối thủ hết quân, bạn phải tiếp quân cho họ.
rules-oware-capture = Ăn quân
    .capture = Nếu quân cuối làm một ô ở hàng đối thủ thành hai hoặc ba quân, bạn ăn ô đó. Ô liền trước có hai hoặc ba quân thì ăn luôn, cứ thế lùi dần trên hàng của họ.
    .slam = { $grand_slam ->
       *[no_capture] Nước có thể ăn hết quân đối thủ gọi là vét sạch. Bạn được đi nước đó, nhưng không ăn được gì.
        [forbidden] Bạn không được đi nước ăn hết quân đối thủ.
    }
rules-oware-end = Kết thúc
    .win = Ai được 25 trước thì thắng, mỗi bên 24 thì hòa.
    .stuck = Nếu không còn nước nào đúng luật, bạn lấy số quân còn lại và ván kết thúc.
    .repeat = { $repetitions ->
        [none] Đi lòng vòng không làm ván kết thúc.
       *[2] Khi một thế cờ xuất hiện lần thứ hai, ai lấy quân hàng nấy và ván kết thúc.
        [3] Khi một thế cờ xuất hiện lần thứ ba, ai lấy quân hàng nấy và ván kết thúc.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Khi một hàng đang trống, lặp thế cờ không tính.
       *[false] {""}
    }

rules-sungka-aim = Mục tiêu
    .aim = Cuối ván, kho của bạn có nhiều quân hơn kho đối thủ.
    .board = Mỗi người có một hàng bảy ô, mỗi ô bảy vỏ ốc làm quân, và một kho lớn ở cuối hàng.
    .deal = { rule-random-start }
rules-sungka-move = Lượt của bạn
    .sow = Bốc hết quân trong một ô của bạn. Rải từng quân theo chiều kim đồng hồ: dọc hàng mình, vào kho mình, rồi dọc hàng bên kia. Bỏ qua kho đối thủ.
    .relay = Nếu quân cuối rơi vào ô đã có quân, dù ở bên nào, hãy bốc hết lên rải tiếp. Nếu nó rơi vào ô trống, bạn hết lượt.
    .again = Nếu nó rơi vào kho của bạn, bạn được thêm lượt.
rules-sungka-capture = Ăn quân
    .capture = Nếu quân cuối rơi vào ô trống của bạn, nó vào kho của bạn cùng mọi quân ở ô đối diện.
    .empty = { $empty_capture ->
        [true] Dù ô đối diện trống, quân của bạn vẫn vào kho của bạn.
       *[false] Nếu ô đối diện trống, bạn không ăn gì và quân của bạn ở lại.
    }
    .lap = { $lap_before_capture ->
        [true] Một nước chỉ được ăn sau khi đã rải một quân vào kho của bạn.
       *[false] {""}
    }
rules-sungka-start = Bắt đầu
    .start = { $start ->
       *[simultaneous] Cả hai bí mật chọn ô đầu tiên, rồi rải cùng lúc, nhanh như nhau. Ai dừng ở kho mình thì chọn tiếp, người kia chờ. Ai dừng hẳn trước thì được đi lượt sau.
        [alternate] Một người đi trước, và hai bên thay phiên ngay từ nước đầu.
    }
    .meet = { $start ->
       *[simultaneous] Nếu cả hai dừng ở cùng một ô, chủ ô bốc lên, người kia dừng. Nếu hai bên sắp ăn quân cuối của nhau, ai cất quân nấy vào kho.
        [alternate] {""}
    }
rules-sungka-end = Kết thúc
    .end = { $round_end ->
       *[board_empty] Hàng bạn hết quân thì bạn bỏ lượt đến khi có lại. Ván dừng khi mọi ô đều trống, và kho ai nhiều quân hơn thì thắng.
        [row_empty] Ván dừng ngay khi một trong hai hàng trống. Quân ở hàng kia thuộc về chủ hàng đó, và kho ai nhiều quân hơn thì thắng.
    }
rules-sungka-rounds = Các hiệp
    .refill = { $rounds ->
        [true] Sau mỗi hiệp, lấy quân trong kho xếp lại các ô của bạn, bắt đầu từ ô sát kho. Ô không xếp đầy được sẽ bị cháy trong hiệp đó, và cả hai đều bỏ qua nó. { $next_starter ->
           *[winner] Người thắng đi trước.
            [loser] Người thua đi trước.
        } Còn dưới bảy quân thì bạn thua cả trận.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Mục tiêu
    .aim = Ăn 82 trong số 162 quân.
    .board = Mỗi người có một hàng chín ô, mỗi ô chín quân. Kho, gọi là kazan, chỉ để giữ quân bạn ăn được.
    .deal = { rule-random-start }
rules-toguz-move = Lượt của bạn
    .sow = Bốc quân trong một ô của bạn, để lại một quân. Rải từng quân ngược chiều kim đồng hồ quanh cả hai hàng. Ô chỉ có một quân thì quân đó sang ô kế tiếp.
    .capture = Nếu quân cuối làm một ô ở hàng đối thủ thành số chẵn, bạn ăn ô đó.
rules-toguz-tuzdyk = Tuzdyk
    .make = Nếu quân cuối làm một ô ở hàng đối thủ thành đúng ba quân, bạn ăn ba quân ấy và ô đó thành tuzdyk của bạn. Từ đó, quân nào rơi vào cũng là của bạn.
    .limits = Bạn chỉ được có một tuzdyk. Nó không được là ô thứ chín của đối thủ, và không được cùng số thứ tự với tuzdyk của họ.
rules-toguz-end = Kết thúc
    .win = Ai được 82 trước thì thắng, mỗi bên 81 thì hòa.
    .atsyrau = Đến lượt mà bạn hết quân thì đó là atsyrau: đối thủ lấy hết quân còn lại, và kho ai nhiều quân hơn thì thắng.
    .repeat = Khi một thế cờ xuất hiện lần thứ ba, ai lấy quân hàng nấy và ván kết thúc.

rules-bestemshe-aim = Mục tiêu
    .aim = Ăn 26 trong số 50 quân.
    .board = Mỗi người có một hàng năm ô, mỗi ô năm quân. Kho, gọi là kazan, chỉ để giữ quân bạn ăn được.
rules-bestemshe-move = Lượt của bạn
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Ăn quân
    .capture = { rules-toguz-move.capture }
    .three = Tạo ô ba quân thì không được gì: khác Toguz Korgool, trò này không có tuzdyk.
rules-bestemshe-end = Kết thúc
    .win = Ai được 26 trước thì thắng, mỗi bên 25 thì hòa.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Lựa chọn của chúng tôi
    .sure = Chúng tôi không tìm thấy sách luật chính thức. Luật này theo hai phần mềm khác, vốn giống nhau về cách rải, ăn và thắng.
    .ours = Kết thúc ván khi một thế cờ xuất hiện lần thứ ba là do chúng tôi chọn. Nếu không, vài quân có thể chạy vòng mãi.

rules-pallanguzhi-aim = Mục tiêu
    .aim = Ăn nhiều quân hơn đối thủ.
    .board = Mỗi người có một hàng bảy ô, mỗi ô { $stones } quân. Kho chỉ để giữ quân bạn ăn được.
rules-pallanguzhi-move = Lượt của bạn
    .sow = Bốc hết quân trong một ô của bạn. Rải từng quân ngược chiều kim đồng hồ quanh cả hai hàng.
    .relay = Rải hết thì nhìn ô kế tiếp, dù ở bên nào. Nếu ô đó có quân, hãy bốc hết lên rải tiếp.
rules-pallanguzhi-capture = Ăn quân
    .gap = Nếu ô kế tiếp trống, bạn ăn ô liền sau nó, dù ở bên nào, rồi hết lượt. Nếu ô đó cũng trống, bạn không được gì.
    .facing = { $take_facing ->
        [true] Khi ăn một ô như vậy, bạn lấy luôn quân ở ô đối diện với nó.
       *[false] {""}
    }
rules-pallanguzhi-cows = Con bò
    .cows = { $fours ->
       *[owner] Hễ quân nào làm một ô thành đúng bốn quân, đó là con bò, hay pasu. Dù ai đang rải, chủ ô lấy nó ngay, và nước đi vẫn tiếp tục.
        [sower] Hễ quân nào làm một ô thành đúng bốn quân, đó là con bò, hay pasu. Dù ở bên nào, người đang rải lấy nó ngay, và nước đi vẫn tiếp tục.
        [none] Không có bò: bốn quân trong ô vẫn nằm yên.
    }
rules-pallanguzhi-end = Kết thúc
    .end = Ván dừng khi đến lượt mà bạn không đi được, hoặc khi một thế cờ lặp lại. Ai lấy quân hàng nấy, và kho ai nhiều quân hơn thì thắng.
    .endless = Không được đi nước không bao giờ dừng.
rules-pallanguzhi-rounds = Các hiệp
    .refill = { $rounds ->
        [true] Sau mỗi hiệp, lấy quân trong kho xếp lại các ô của bạn, bắt đầu từ bên trái bạn. Ô không xếp đầy được là ô rác trong hiệp đó, và cả hai đều bỏ qua nó. Hai bên thay nhau đi trước. Không xếp đầy nổi một ô thì bạn thua cả trận.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Lựa chọn của chúng tôi
    .homes = Mỗi nhà chơi hơi khác, và chúng tôi không tìm thấy luật chính thức. Chúng tôi chọn mỗi ô năm quân, bò thuộc về chủ ô, và chơi một hiệp. Bạn đổi được cả ba trong luật riêng.
    .others = Chúng tôi cũng chọn: bò được lấy ngay, ăn cách ô trống xong là hết lượt, và hàng trống chỉ kết thúc ván khi đến lượt chủ hàng đó.
    .ours = Luật về nước vô tận và thế cờ lặp lại là do chúng tôi đặt.

rules-namnam-aim = Mục tiêu
    .aim = Ăn nhiều quân hơn đối thủ, mỗi lần bốn quân.
    .board = Lúc đầu mỗi người có một hàng sáu ô, mỗi ô bốn quân. Kho chỉ để giữ quân bạn ăn được.
    .deal = { rule-random-start }
rules-namnam-move = Lượt của bạn
    .sow = Bốc hết quân trong một ô của bạn. Rải từng quân ngược chiều kim đồng hồ quanh cả hai hàng.
    .relay = Nếu quân cuối rơi vào ô trống, bạn hết lượt. Nếu nó rơi vào ô có quân mà không thành bốn, hãy bốc hết lên rải tiếp. Không được đi nước không bao giờ dừng.
    .feed = Nếu đối thủ hết quân, nước của bạn phải để lại quân cho họ. Nếu không nước nào làm được, bạn lấy hết quân còn lại.
    .pass = { $no_stones ->
       *[pass] Đến lượt mà hết quân thì bạn bỏ lượt.
        [round_ends] Đến lượt mà bạn hết quân thì đối thủ lấy hết quân còn lại.
    }
rules-namnam-capture = Ăn quân
    .last = Nếu quân cuối làm bất kỳ ô nào thành bốn, bạn ăn bốn quân đó và hết lượt.
    .passing = Nếu một quân khác làm ô thành bốn, chủ ô đó được ăn, dù ai đang rải.
rules-namnam-end = Kết thúc
    .eight = { $last_eight ->
       *[capturer] Khi ăn xong chỉ còn bốn quân, người vừa ăn lấy luôn bốn quân đó.
        [sower] Khi ăn xong chỉ còn bốn quân, người đang rải lấy bốn quân đó.
        [starter] Khi chỉ còn tám quân, người đã đi trước lấy hết.
    } Kho ai nhiều quân hơn thì thắng.
    .repeat = Nếu một thế cờ lặp lại, hoặc bạn chỉ còn nước vô tận, mỗi người lấy quân trong các ô của mình.
rules-namnam-rounds = Các hiệp
    .pits = { $rounds ->
        [true] Ở hiệp sau, cứ bốn quân đã ăn thì người thắng làm chủ một ô, kể cả ô ở hàng bên kia. Hai bên thay nhau đi trước. Làm chủ { $pits_to_win } ô là thắng trận.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Làm trống hàng trước của đối thủ, hoặc khiến họ hết nước đi.
rule-bao-laps = Bạn chỉ rải trong hai hàng của mình, mỗi ô một quân, chiều nào cũng được. Nếu quân cuối rơi vào ô có quân, hãy bốc hết lên rải tiếp. Nếu nó rơi vào ô trống, bạn hết lượt.
rule-bao-mtaji = Bốc một ô có từ hai quân trở lên và rải theo chiều tùy ý. Bạn ăn được nếu quân cuối rơi vào ô hàng trước có quân, mà ô đối diện cũng có quân. Ô có từ 16 quân trở lên không thể mở đầu nước ăn.
rule-bao-takasa = Ăn được thì phải ăn. Nếu không ăn được, nước của bạn là takasa: sau đó dù dừng ở đâu cũng không ăn gì.
rule-bao-front = Hễ có thể, takasa phải đi từ hàng trước. Nếu hàng đó chỉ có quân ở một ô đầu hàng, phải rải dọc theo hàng đó.
rule-bao-endless = { $endless ->
   *[illegal] Không được đi nước chạy vòng mãi mãi.
    [draw] Nước chạy vòng mãi mãi làm ván kết thúc hòa.
}
rules-bao-aim = Mục tiêu
    .aim = { rule-bao-aim }
    .board = Mỗi người có hai hàng, mỗi hàng tám ô, lúc đầu có mười quân trên bàn và 22 quân dự trữ. Quân bị ăn sẽ đổi bên và vẫn ở trên bàn.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: khi còn dự trữ
    .capture = Để ăn, thêm một quân dự trữ vào ô hàng trước có quân, mà ô đối diện cũng có quân.
    .takasa = Để đi takasa, thêm nó vào một ô hàng trước có quân, rồi rải ô đó theo chiều tùy ý.
    .singles = { $singles_with_small_house ->
       *[true] Khi đã mất nhà, bạn chỉ được chọn ô một quân nếu hàng trước không có ô nào nhiều hơn.
        [false] Khi đã mất nhà hoặc nhà có dưới sáu quân, bạn chỉ được chọn ô một quân nếu hàng trước không có ô nào nhiều hơn.
    }
rules-bao-capture = Ăn quân
    .take = Lấy quân ở ô hàng trước đối diện. Rải chúng vào hàng trước của bạn, bắt đầu từ một ô đầu hàng, gọi là kichwa.
    .end = Ăn ở hai ô ngoài cùng của đầu nào thì phải bắt đầu từ đầu đó. Ăn ở chỗ khác thì giữ chiều đang rải, chưa có chiều thì được chọn.
    .again = Nếu quân cuối rơi vào ô hàng trước có quân, mà ô đối diện cũng có quân, bạn lại ăn tiếp.
rules-bao-house = Nhà
    .house = Ô vuông là nhà của bạn, gọi là nyumba. Bạn mất hẳn nhà khi nó bị lấy hết quân, hoặc ở lần ăn đầu tiên của ván trong mtaji.
    .stop = Trong namua, takasa rơi quân cuối vào nhà có từ sáu quân trở lên thì phải dừng. Nước ăn cũng có thể dừng ở đó, hoặc bốc nhà lên rải để đi safari.
    .tax = Chỉ được đi takasa từ nhà như vậy khi các ô khác ở hàng trước của bạn đều trống, và khi đó chỉ lấy ra hai quân.
    .mtaji = { $house_stops_mtaji ->
        [true] Trong mtaji, nhà cũng làm takasa dừng lại.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: khi hết dự trữ
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Nếu takasa của bạn dọa ăn đúng một ô và đối thủ không có nước ăn, ô đó bị khóa: takasia. Trong một lượt, họ không được đi từ ô đó, và nếu quân cuối rơi vào đó thì phải dừng. Không bao giờ khóa nhà, ô hàng trước duy nhất có quân của họ, hay ô hàng trước duy nhất có từ hai quân trở lên của họ.
        [false] Không có takasia: không ô nào bị khóa.
    }
rules-bao-end = Kết thúc
    .lose = { $game ->
       *[bao] Bạn thua nếu hàng trước của bạn trống, hoặc nếu hết dự trữ mà chỉ còn các ô một quân.
        [bao-kujifunza] Bạn thua nếu hàng trước của bạn trống, hoặc nếu chỉ còn các ô một quân.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Mục tiêu
    .aim = { rule-bao-aim }
    .board = Mỗi người có hai hàng, mỗi hàng tám ô, mỗi ô hai quân. Quân bị ăn sẽ đổi bên và vẫn ở trên bàn.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Lượt của bạn
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Mục tiêu
    .aim = Khiến đối thủ chỉ còn các ô một quân.
    .board = Mỗi người có 32 quân và hai hàng, mỗi hàng tám ô. Quân bị ăn sẽ đổi bên và vẫn ở trên bàn.
    .set-up = Trước tiên, xếp quân vào các ô của bạn tùy thích. { $setup ->
       *[open] Người đi sau xem người đi trước xếp rồi mới xếp.
        [hidden] Cả hai xếp xong mới thấy cách xếp của nhau.
    }
rules-omweso-move = Lượt của bạn
    .sow = Bốc một ô có từ hai quân trở lên. Rải từng quân ngược chiều kim đồng hồ quanh hai hàng của bạn.
    .relay = Nếu quân cuối rơi vào ô trống, bạn hết lượt. Nếu nó rơi vào ô có quân mà không ăn được, hãy bốc hết lên rải tiếp.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Hãy bắt đầu đi trong { $move_clock } giây, nếu không sẽ mất lượt.
    }
rules-omweso-capture = Ăn quân
    .capture = Nếu quân cuối rơi vào ô có quân ở hàng trước của bạn, và cả hai ô của đối thủ ở cột đó đều có quân, bạn ăn cả hai. Rải số quân ấy từ ô bạn bốc gần nhất.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Nước đầu tiên của bạn trong ván không được ăn.
    }
rules-omweso-reverse = Ăn ngược
    .reverse = { $reverse_capture ->
       *[true] Mỗi khi bốc một trong bốn ô ngoài cùng bên trái của mình, bạn được rải ngược nếu nhờ đó ăn được ngay. Quân ăn theo cách này lại được rải ngược, với cùng điều kiện.
        [false] Bạn luôn rải xuôi.
    }
    .forward = { $reverse_after_forward ->
        [true] Quân ăn được khi rải xuôi từ các ô đó cũng vậy.
       *[false] {""}
    }
rules-omweso-end = Thắng ván
    .win = Bạn thắng khi đến lượt đối thủ mà họ không có ô nào từ hai quân trở lên.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Bạn cũng thắng nếu ăn cả hai cột ngoài cùng trong một nước: emitwe-ebiri.
        [false] Chỉ ăn cả hai cột ngoài cùng thì chưa thắng.
    }
    .akawumbi = { $akawumbi ->
       *[true] Ăn cả tám cột trong một nước là chiến thắng lớn nhất, akawumbi.
        [false] Ăn cả tám cột cũng chỉ là thắng thường.
    }
    .akakyala = { $akakyala ->
        [true] Ăn ở hai nước khi đối thủ chưa ăn lần nào cũng thắng: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Nước chạy vòng mãi mãi làm ván kết thúc mà không ai thắng, trừ khi nước đó đã thắng rồi.
        [illegal] Không được đi nước chạy vòng mãi mãi, trừ khi nước đó đã thắng rồi.
    }
rules-omweso-sources = Luật này chắc đến đâu?
    .sure = Cách rải, ăn và ăn ngược khớp với nhiều tài liệu. Các điểm khác dựa trên nguồn chưa chắc, nên nếu biết rõ hơn, bạn cứ chơi theo cách của mình.
    .wins = Chưa đối chiếu được điều kiện của akawumbi và akakyala với tài liệu nào. Một kiểu thắng đặc biệt khác, okukoneeza, không có ở đây vì chưa rõ điều kiện.
    .ours = Đi xong nước rồi mới tính thắng đặc biệt, và cách nhận ra nước vô tận, là do chúng tôi quyết định. Các tùy chọn về xếp quân bí mật, nước đầu và rải ngược sau khi ăn xuôi lấy từ phần mềm khác và các trò cùng họ.

rules-oanquan-aim = Mục tiêu
    .aim = Ăn hai quân lớn, gọi là quan, và càng nhiều quân nhỏ, gọi là dân, càng tốt.
    .board = Mỗi người có một hàng năm ô vuông, mỗi ô năm dân. Mỗi đầu bàn là một ô bán nguyệt có một quan. Hai ô quan này không của ai cả. Quân bạn ăn được vào kho cạnh hàng của bạn.
    .worth = Mỗi dân được 1 điểm, mỗi quan được { $mandarin_value }. Số cạnh tên bạn là tổng điểm, số trong kho của bạn ở các hình này cũng vậy.
rules-oanquan-move = Lượt của bạn
    .sow = Bốc hết dân trong một ô của bạn và chọn chiều. Rải từng dân quanh bàn theo chiều đó. Ô quan cũng được rải một dân.
    .relay = Rải hết thì nhìn ô kế tiếp. Nếu đó là ô dân có quân, dù ở bên nào, hãy bốc lên rải tiếp.
    .halt = Nếu đó là ô quan còn quân, dù quan hay dân, bạn hết lượt.
    .written = Trong danh sách nước đi, CR là rải ô C ngược chiều kim đồng hồ, về bên phải của chủ ô. CL là chiều kia.
rules-oanquan-capture = Ăn quân
    .capture = Nếu ô kế tiếp trống, bạn ăn hết quân ở ô liền sau nó, dù ở bên nào. Nếu ô đó cũng trống, bạn không được gì.
    .chain = Nếu tiếp theo lại là một ô trống rồi đến ô có quân, bạn ăn luôn ô đó, cứ thế ăn liên tiếp. Sau đó bạn hết lượt.
    .young = { $quan_non ->
        [true] Quan có dưới năm dân bên cạnh là quan non, chưa ăn được. Bạn hết lượt ở đó.
       *[false] Quan cũng bị ăn theo cách đó, cùng mọi dân bên cạnh.
    }
rules-oanquan-refill = Hàng trống
    .refill = Nếu đến lượt mà cả năm ô của bạn đều trống, lấy dân trong kho đặt vào mỗi ô một dân.
    .loan = Nếu không đủ năm dân, bạn vay đối thủ phần thiếu. Số nợ bị trừ vào điểm của bạn và cộng cho họ.
rules-oanquan-end = Kết thúc
    .end = Ván kết thúc khi cả hai ô quan trống hẳn. Mỗi người thu dân còn lại ở hàng mình, ai nhiều điểm hơn thì thắng.
rules-oanquan-sources = Điểm nào do chúng tôi chọn?
    .differ = Mỗi nơi chơi một khác, và chúng tôi theo cách phổ biến ở Việt Nam. Theo đó, bạn được ăn cách qua ô quan trống, và khi đã hết cả hai quan mà ô quan còn dân thì ván vẫn tiếp tục. Có người cho hết lượt, hoặc hết ván, ở những lúc đó.
    .chain = Chúng tôi quy định đã ăn liên tiếp thì phải ăn cho hết.
    .ours = Chúng tôi cũng quy định ván kết thúc nếu không đủ dân để vay, hoặc một thế cờ xuất hiện ba lần. Khi đó quân còn trong ô quan không tính cho ai.
