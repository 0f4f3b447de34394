reason-only-move = Đây là nước duy nhất.
reason-secret = Cả hai rải cùng lúc, và ô này hứa hẹn nhất.
reason-swap = Nước mở đầu đó hay, hãy lấy nó.
reason-gains = { $kind ->
    [win] Nước này thắng.
    [tuzdyk] Nước này chiếm ô { $pit } làm tuzdyk.
    [capture] Nước này ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] Nước này đưa { pieces } vào kho.
}
reason-again = Rải ô { $pit } sẽ dừng ở kho { whose }, nên { who } được thêm lượt.
reason-again-and = { $kind ->
    [win] { Who } có thể đi tiếp và thắng.
    [tuzdyk] { Who } có thể đi tiếp và chiếm ô { $pit } làm tuzdyk.
    [capture] { Who } có thể đi tiếp và ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] { Who } có thể đi tiếp và đưa { pieces } vào kho.
}
reason-otherwise = { $kind ->
    [win] Nếu không, { who } có thể thắng.
    [tuzdyk] Nếu không, { who } có thể chiếm ô { $pit } làm tuzdyk.
    [capture] Nếu không, { who } có thể ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] Nếu không, { who } có thể đưa { pieces } vào kho.
}
reason-unlike = { $kind ->
    [win] Nếu đi { $moves }, { who } sẽ có thể thắng.
    [tuzdyk] Nếu đi { $moves }, { who } sẽ có thể chiếm ô { $pit } làm tuzdyk.
    [capture] Nếu đi { $moves }, { who } sẽ có thể ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] Nếu đi { $moves }, { who } sẽ có thể đưa { pieces } vào kho.
}
reason-prepares = { $kind ->
    [win] Nó dọn đường để lượt sau thắng.
    [tuzdyk] Nó dọn đường để lượt sau chiếm ô { $pit } làm tuzdyk.
    [capture] Nó dọn đường để lượt sau ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] Nó dọn đường để lượt sau đưa { pieces } vào kho.
}
reason-quiet = { $prize ->
   *[capture] Nước này không ăn gì, nhưng cho { who } thế tốt nhất.
    [store] Lúc này đưa vào kho được ít, nhưng { who } có thế tốt nhất.
}
punishment = { $kind ->
    [win] Khi đó { who } có thể thắng.
    [tuzdyk] Khi đó { who } có thể chiếm ô { $pit } làm tuzdyk.
    [capture] Khi đó { who } có thể ăn { pieces-and-mandarins } ở { captured-pits }.
   *[store] Khi đó { who } có thể đưa { pieces } vào kho.
}

hint = Gợi ý
key-hint = Xin gợi ý
hint-waiting = Đang tìm nước hay…
hint-play = Hãy đi { $moves }.
hint-over = Không còn nước nào để đi.
hint-set-up = Thử cách xếp này.
hint-failed = Máy không tìm được gợi ý. Hãy thử lại.
and-more = và nhiều nữa
badge-tap = Chạm
tap-numbers = chạm { $steps }

analyse = Phân tích
key-analyse = Phân tích thế cờ này
key-step = Lùi, tiến khi xem lại
    .key = ← →
review = Xem lại
key-review = Xem lại ván

editor = Xếp thế cờ
editor-title = Xếp · { $found }/{ pieces }
editor-game = Đây là trò nào?
editor-game-choice = Trò
editor-game-rules = Luật
editor-game-done = Xếp trò này
editor-total = Có { $found } trong { pieces }.
editor-begin = Chạm một ô để nhập số quân, hoặc chạm tiêu đề để đổi trò.
editor-ready = Tổng số đúng rồi. Kiểm tra xem đến lượt ai, rồi chạm Gợi ý.
editor-unusual-total = Tổng là { $count }, mà một ván thường có { $usual }. Có ô nào đếm nhầm không?
editor-over = Như vậy thì ván đã kết thúc.
editor-refused = Chưa gợi ý được.
editor-selected = { $label }. Bao nhiêu?
editor-too-many = Số quân tối đa là { $limit }.
editor-keypad = Số quân của ô đang chọn
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Bỏ qua
editor-done = Xong
editor-tuzdyk = Tuzdyk
editor-closed = Đóng ô
editor-owner = Chủ ô
editor-house = Nhà
editor-blocked = Takasia
editor-mandarin = Quan
editor-captured = Quan của ô { $pit } đang ở kho { whose }. Ô { $pit } có bao nhiêu dân?
editor-debt = Nợ
editor-owed = { Who } nợ bao nhiêu dân?
editor-your-turn = Lượt bạn
editor-their-turn = Lượt họ
editor-both-turn = Cả hai
editor-clear = Xóa hết
editor-reset = Đầu ván
editor-advise = Gợi ý
editor-typing = Hoặc gõ số quân, sau mỗi số gõ một dấu cách. Phím Backspace xóa một chữ số. Để chép bàn cờ đặt dọc, đi xuống theo cột của bạn rồi đi lên theo cột kia.
