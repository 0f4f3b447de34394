puzzles = Câu đố
puzzles-try = Thử giải đố
puzzle-daily = Câu đố hôm nay
puzzle-fitting = Câu đố cho bạn
puzzle-sets = Theo chủ đề hoặc độ khó
puzzle-number = { game }, câu đố { $number }
puzzle-next = Câu tiếp
puzzle-then = Đúng rồi! Đi tiếp nào.
puzzle-hint = Đi ô { $pit }.
puzzle-shown = Giải như vậy đó. Hôm khác hãy tự giải để được đánh dấu xong.
puzzle-refuting = Có cách đáp lại đấy. Xem nhé…
puzzle-miss = Chưa đúng.
puzzle-miss-unexplained = Chưa đúng. Có nước hay hơn.
puzzle-chance-gone = Sau nước đáp này, bạn hết cơ hội.
puzzle-ended = Chưa đúng. Nước đó kết thúc ván, mà bạn có nước hay hơn.
puzzle-unknown = Không có câu đố “{ $id }”. Có thể nó thuộc phiên bản khác của trang.

daily-streak = Vậy là { $count } ngày liền.
    .short = { $count } ngày liền
daily-total = Đã giải { $count } ngày
daily-share = Chia sẻ
daily-result = Câu đố { game } ngày { $date }
daily-tries = { $count ->
    [1] Giải được ngay lần đầu.
   *[other] Giải được sau { $count } lần thử.
}

mistakes = Lỗi của tôi
mistakes-due = { $count } câu cần thử lại
mistakes-about = Hãy xem lại một ván, các lỗi của bạn sẽ thành câu đố ở đây.
mistakes-later = { $count ->
    [1] Ngày mai bạn sẽ gặp lại các lỗi của mình.
   *[other] { $count } ngày nữa bạn sẽ gặp lại các lỗi của mình.
}
mistakes-none = Hôm nay không có lỗi nào cần ôn.
mistake-title = Từ ván của bạn
mistake-ask = Ở đây bạn đã đi { $move }. Hãy tìm nước hay hơn.
mistake-done = Đúng, hay hơn rồi!
mistake-returns = { $count ->
    [1] Ngày mai câu này sẽ trở lại.
   *[other] { $count } ngày nữa câu này sẽ trở lại.
}
mistake-learnt = Bạn nắm được rồi, nên câu này không trở lại nữa.

homework = Bài tập
homework-no-move = Bài tập cần một thế cờ còn rải được.
homework-begin = Hãy đi lời giải trên bàn cờ, như học trò cần đi.
homework-reply = Đi nước đáp, hoặc chạm Xong nếu lời giải đã hết.
homework-go-on = Đi nước tiếp của học trò, hoặc chạm Xong.
homework-complete = Lời giải không thể dài hơn. Hãy chạm Xong.
homework-finish = Xong
homework-question = Câu hỏi của bạn, tối đa { $limit } ký tự
homework-about = Liên kết mở thế cờ kèm câu hỏi của bạn, và chấm lời giải.
homework-try = Làm thử
homework-usual-question = Hãy tìm nước hay nhất.
homework-miss = Đó không phải lời giải của câu này.
homework-no-hint = Bài tập không có gợi ý.
homework-done = Giải được rồi! Đúng là lời giải đó.
homework-again = Làm lại
homework-damaged = Bài tập trong đó bị thiếu hoặc bị sửa. Hãy xin lại liên kết.
homework-unknown = Phiên bản trang này không mở được bài tập trong đó.

grade-easy = Dễ
grade-medium = Vừa
grade-hard = Khó
theme-finish = Dứt điểm
    .ask = Từ đây bạn thắng được, nhưng chỉ có một cách. Tìm xem!
    .done = Giải được rồi! Vậy là thắng ván.
theme-chain = Thêm lượt
    .ask = Thêm lượt đúng thứ tự sẽ được rất nhiều quân. Bắt đầu từ đâu?
    .done = Giải được rồi! Nước trước mở đường cho nước sau.
theme-trap = Giăng bẫy
    .ask = { $prize ->
       *[capture] Nước hay nhất chưa ăn gì cả. Hãy tìm nước dọn đường để ăn.
        [store] Nước hay nhất chưa đưa gì vào kho. Hãy tìm nước dọn đường cho một lượt lớn.
    }
    .done = Giải được rồi! Máy không có lối thoát nào tốt.
theme-sacrifice = Thả con săn sắt
    .ask = { $prize ->
       *[capture] Cho máy ăn một ít, bạn sẽ ăn nhiều hơn. Hãy tìm nước đi.
        [store] Cho máy đưa một ít vào kho, bạn sẽ được nhiều hơn. Hãy tìm nước đi.
    }
    .done = Giải được rồi! Bạn nhận lại nhiều hơn đã cho.
theme-defence = Phòng thủ
    .ask = Bạn đang gặp nguy. Hãy tìm nước duy nhất giúp bạn trụ lại.
    .why = { $prize ->
       *[capture] Mọi nước khác đều sớm để máy ăn nhiều hơn.
        [store] Mọi nước khác đều sớm để máy đưa nhiều quân hơn vào kho.
    }
    .done = Giải được rồi! Đi nước khác là bạn thiệt to.
theme-patience = Tham thì thâm
    .ask = { $prize ->
       *[capture] Ở đây nước ăn nhiều nhất không phải nước hay nhất. Vậy là nước nào?
        [store] Ở đây nước vào kho nhiều nhất không phải nước hay nhất. Vậy là nước nào?
    }
    .why = { $prize ->
       *[capture] Nước ăn nhiều nhất sẽ để máy phản đòn.
        [store] Vào kho nhiều nhất lúc này sẽ để máy phản đòn.
    }
    .done = Giải được rồi! Tham nhiều thì sau đó sẽ thiệt.
theme-double = Một, hai
    .ask = { $prize ->
       *[capture] Nước ăn này có thể dẫn tới nước ăn khác. Hãy tìm nước đầu.
        [store] Lượt hay này có thể dẫn tới lượt hay khác. Hãy tìm lượt đầu.
    }
    .done = { $prize ->
       *[capture] Giải được rồi! Nước ăn đầu mở đường cho nước ăn sau.
        [store] Giải được rồi! Lượt đầu mở đường cho lượt sau.
    }
theme-lap = Trọn một vòng
    .ask = Ô nhiều quân đi trọn vòng bàn cờ. Hãy đếm kỹ và tìm nước hay nhất.
    .done = Giải được rồi! Bạn đã đếm trọn cả vòng.
theme-relay = Dõi theo rải tiếp
    .ask = Có một nước đi rất xa và được rất nhiều. Bạn nhẩm theo được không?
    .done = Giải được rồi! Bạn đã thấy trước chỗ dừng.
theme-tuzdyk = Chiếm tuzdyk
    .ask = Ở đây bạn chiếm được tuzdyk. Hãy tìm cách hay nhất.
    .done = Giải được rồi! Ô đó sẽ sinh lời đến hết ván.
theme-safari = Safari
    .ask = Đến lúc rời nhà rồi. Hãy tìm đúng cách đi safari.
    .done = Giải được rồi! Lên đường lợi hơn ở nhà.
theme-takasia = Takasia
    .ask = Hãy tìm nước takasa khóa một ô của máy.
    .why = Nó khóa ô mà bạn dọa ăn.
    .done = Giải được rồi! Ô bị khóa không chạy được.
theme-nyumba = Ăn nhà
    .ask = Nhà của máy đã trong tầm với. Hãy tìm cách ăn nó.
    .done = Giải được rồi! Máy mất nhà.
theme-reverse = Đi ngược
    .ask = Nước hay nhất ở đây quay ngược lại để ăn. Tìm xem.
    .done = Giải được rồi! Đi ngược thật đáng công.
