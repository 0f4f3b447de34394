between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { Who }
move = { $move ->
    [set-up] xếp quân
    [swap] đổi bên
    [pass] bỏ lượt
   *[other] { $move }
}

pit = { $game ->
    [toguz] Ô { $pit } { whose }, { pieces }
    [bestemshe] Ô { $pit } { whose }, { pieces }
   *[other] Ô { $pit } { whose }, số { $number }, { pieces }
}
pit-across = Ô { $pit } { whose }, số { $number } ở bên kia bàn, { pieces }
pit-front = Ô { $pit } { whose }, hàng trước, { pieces }
pit-back = Ô { $pit } { whose }, hàng sau, { pieces }
end-square = Ô quan { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] ô rác
       *[other] đã đóng
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = tuzdyk { whose }
    .counted = { $count } (tuzdyk { whose })
mark-house = nhà
    .counted = { $count } (nhà)
mark-blocked = bị khóa
    .counted = { $count } (bị khóa)
count-conquered = { $count } (ô { whose })
store = Kho { whose }, { pieces-and-mandarins }
store-reading = Kho { whose }, { pieces-and-mandarins }.
store-debt = đang nợ { $count }
debt = { Who } nợ { rival } { pieces }.
reserve = Dự trữ { whose }, { pieces }
reserve-reading = Dự trữ { whose }, { pieces }.
row-reading = Hàng { whose }, từ { $from } đến { $to }: { $counts }.
score = Điểm: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Quân còn trên bàn
score-seeds = Trên bàn: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Chiều đồng hồ
    .told = { Who } rải theo chiều kim đồng hồ.
    .advice = Rải theo chiều kim đồng hồ.
    .question = Chiều nào? Chạm ô sẽ rải vào đầu tiên.
choice-anticlockwise = Ngược đồng hồ
    .told = { Who } rải ngược chiều kim đồng hồ.
    .advice = Rải ngược chiều kim đồng hồ.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa trái
    .told = { Who } vào từ kichwa trái.
    .advice = Vào từ kichwa trái.
    .question = Chạm đầu hàng mà quân vừa ăn sẽ vào.
choice-right-kichwa = Kichwa phải
    .told = { Who } vào từ kichwa phải.
    .advice = Vào từ kichwa phải.
    .question = { choice-left-kichwa.question }
choice-stop = Dừng
    .told = { Who } dừng ở nhà.
    .advice = Dừng ở nhà.
    .question = Dừng ở nhà, hay bốc lên đi safari?
choice-safari = Safari
    .told = { Who } đi safari.
    .advice = Đi safari.
    .question = { choice-stop.question }
choice-forward = Rải xuôi
    .told = { Who } rải xuôi.
    .advice = Hãy rải xuôi.
    .question = Rải ngược để ăn, hay cứ rải xuôi?
choice-reverse = Rải ngược
    .told = { Who } rải ngược.
    .advice = Hãy rải ngược.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } đi ô { $pit }, dừng ở { landing }.
   *[other] { Who } đi ô { $pit }, rải tiếp { $relays } lần, dừng ở { landing }.
}
story-played = { Who } đi ô { $pit }.
story-ended = { $relays ->
    [0] Nước đi dừng ở { landing }.
   *[other] Sau { $relays } lần rải tiếp, nước đi dừng ở { landing }.
}
story-sowed-on = { Who } rải tiếp đến { landing }.
story-paused = { Who } cầm { pieces } trên tay và chờ.
story-captured = { Who } ăn { pieces-and-mandarins } ở { captured-pits }.
story-cows = { Who } lấy { $cows } con bò: { pieces } ở { captured-pits }.
story-gap = Ô kế tiếp, { $gap }, là ô trống.
story-halt = Kế tiếp là ô quan { $pit }, nên hết lượt.
story-loan = Để làm vậy, { who } phải vay { rival } { pieces }.
story-tolls = Tuzdyk { whose } thu { pieces }.
story-secret = { Who } đã bí mật chọn ô.
story-set-up = { Who } đã xếp quân.
callout-capture = Ăn { $count }!
callout-mandarin = Ăn quan!
callout-loan = Vay { $count }
callout-cow = Có bò!
remark-extra-turn = { Who } được thêm lượt.
    .callout = { $person ->
        [you] Đi tiếp nào!
       *[other] Thêm lượt!
    }
remark-pass = { Who } phải bỏ lượt.
    .callout = { Who } bỏ lượt
remark-spared = Không ăn được gì, vì ăn thì { who } sẽ hết sạch quân.
    .callout = Vét sạch: không được ăn
remark-tuzdyk = Ô { $pit } giờ là tuzdyk { whose }.
    .callout = Tuzdyk!
remark-house-lost = { Who } đã mất nhà.
    .callout = Mất nhà
remark-blocked = Ô { $pit } { whose } bị khóa một nước.
    .callout = Takasia!
remark-young-mandarin = Quan ở ô { $pit } còn non, chưa ăn được.
    .callout = Quan non
remark-refill = Các ô { whose } đều trống, nên { who } đặt vào mỗi ô một dân.
    .callout = Rải lại dân
remark-swap = { Who } đã đổi bên.
    .callout = Đổi bên!
remark-annul = Nước đó sẽ không bao giờ dừng.
    .callout = Nước vô tận
preview = Ô { $pit } dừng ở { landing }.
preview-extra-turn = Ô { $pit } dừng ở { landing }: thêm lượt.
preview-capture = Ô { $pit } dừng ở { landing } và ăn { pieces-and-mandarins }.
preview-gift = { Who } được { pieces }.
preview-paused = Ô { $pit } được rải đến khi đối thủ phải chọn lại.
preview-endless = Ô { $pit } sẽ rải mãi không dừng.

won-game = { Who } thắng!
won-round = { Who } thắng hiệp { $round }.
won-match = { Who } thắng cả trận!
drawn-game = Ván này hòa.
drawn-round = Hiệp { $round } hòa.
drawn-match = Trận này hòa.
ending-row-empty = { $game ->
    [toguz] Atsyrau: { who } không còn quân để đi.
    [bestemshe] Atsyrau: { who } không còn quân để đi.
   *[other] Các ô { whose } đều trống.
}
ending-board-empty = Mọi ô đều trống.
ending-majority = Kho { whose } có hơn nửa số quân.
ending-cannot-feed = { Who } không rải tới được các ô trống bên kia.
ending-only-grand-slams = { Who } chỉ còn nước ăn hết quân, mà nước đó bị cấm.
ending-repetition = Ván kết thúc vì thế cờ cũ lặp lại.
ending-last-eight = { Who } lấy tám quân cuối.
ending-only-endless = { Who } chỉ còn những nước vô tận.
ending-endless = Có một nước không bao giờ dừng, nên ván bị hủy.
ending-front-row-empty = Hàng trước { whose } đã trống.
ending-only-singles = { Who } chỉ còn các ô một quân, không đi được.
ending-emitwe-ebiri = Emitwe-ebiri: { who } ăn cả hai cột ngoài cùng trong một nước.
ending-akawumbi = Akawumbi: { who } ăn cả tám cột trong một nước.
ending-akakyala = Akakyala: { who } ăn hai lần khi bên kia chưa ăn lần nào.
ending-cannot-refill = { Who } không đủ quân xếp đầy một ô cho hiệp sau.
ending-pits-won = { Who } giành đủ số ô để thắng trận.
ending-mandarin-squares-empty = Cả hai ô quan đều trống.
ending-nothing-to-borrow = Dù có vay, { who } cũng không đủ năm dân để rải lại.
ending-round-limit = Đó là hiệp cuối, hiệp quyết định cả trận.
ending-sets = Hiệp đó đã định đoạt cả trận.
sets = Tỉ số hiệp: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Mỗi bên có một quan, được { $points } điểm.
mandarins-held = { Who } ăn { mandarins }, được { $points } điểm.
leftovers-own = Quân còn lại về với chủ: { who } được { pieces }.
leftovers-each = Bên nào thu về bên nấy: { who } được { pieces }, { rival } được { $rival_count }.
leftovers-taken = { pieces } còn lại thuộc về { who }.
leftovers-nobody = Quân còn lại không tính cho ai: { pieces } ở lại trên bàn.
next-round-closed = { Who } chỉ xếp đầy được { $open } trong { $all } ô; các ô còn lại sẽ { $game ->
    [sungka] bị cháy.
    [congkak] bị cháy.
    [pallanguzhi] thành ô rác.
   *[other] bị đóng.
}
next-round-owned = Hiệp sau { who } có { $count } ô, còn { rival } có { $rival_count }.
next-round-starter = { Who } đi trước.

illegal-game-over = Ván đã kết thúc.
illegal-notation = Trò này không có nước đi đó.
illegal-not-yours = Ô đó của đối thủ.
illegal-empty = Ô đó trống.
illegal-closed = Ô đó bị đóng trong hiệp này.
illegal-tuzdyk = Ô đó là tuzdyk nên không đi được.
illegal-must-feed = Bên kia hết quân: hãy đi nước tiếp quân sang đó.
illegal-grand-slam = Nước đó ăn hết quân bên kia, nên bị cấm.
illegal-endless = Nước đó không bao giờ dừng, nên không được đi.
illegal-single = Ở đây không được đi từ ô một quân.
illegal-must-capture = Đang có nước ăn, nên phải ăn.
illegal-front-row = Nước này phải đi từ hàng trước.
illegal-house = Chỉ được đi ô nhà khi các ô khác ở hàng trước đều trống.
illegal-blocked = Ô đó bị takasia khóa trong nước này.
illegal-manner = Không thể đi ô đó theo cách ấy.
illegal-direction = Ô đó đi được cả hai chiều, nên nước đi cần có L hoặc R.
illegal-swap = Chỉ được đổi bên khi có luật đổi bên, ngay sau lượt đầu.
illegal-set-up-due = Phải xếp quân trước đã.
illegal-set-up = Phải xếp đúng 32 quân vào 16 ô, trước nước đầu tiên.
illegal-mandarin-square = Không bao giờ được đi từ ô quan.
illegal-store = Không đi từ kho được. Hãy chọn một ô.
position-pits = Mỗi bên cần { $expected } ô, không phải { $found }.
position-total = Đang có { $found } quân, nhưng trò này có { $expected }.
position-too-many = Đang có { $found } quân, mà trò này có tối đa { $limit }.
position-no-such-pit = Không có ô nào tên “{ $pit }”.
position-no-turn = Chưa có ai đến lượt.
position-not-simultaneous = Ở thế cờ này, hai bên không chọn cùng lúc.
position-not-empty = Ô { $pit } bị đóng hoặc là tuzdyk, nên phải trống.
position-mark = Ở thế cờ này, không thể đánh dấu hay đặt chủ cho ô { $pit } như vậy.
position-stores = Các kho không thể có số quân như vậy.
position-hands = Số quân trên tay không được quá { $most }. Người đến lượt có bằng người kia, hoặc hơn một quân.
position-no-pits = Mỗi người cần ít nhất một ô đang mở của mình.
position-no-mandarins = Trò này không có quan và không có vay.
position-both-closed = Chỉ một người được có ô đóng.
rules-no-such-game = Không có trò nào tên “{ $name }”.
rules-no-such-option = Trò này không có tùy chọn “{ $name }”.
rules-bad-value = “{ $name }” không thể là “{ $value }”. Phải là một trong: { $values }.
rules-twice = “{ $name }” được ghi hai lần.
rules-conflict = Lựa chọn cho “{ $name }” không hợp với lựa chọn cho “{ $other }”.
