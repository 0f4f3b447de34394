analysis = Phân tích
study-place = { $round ->
    [1] lượt { $turn }/{ $total }
   *[other] hiệp { $round }, lượt { $turn }/{ $total }
}
study-side-line = { $round ->
    [1] Nhánh phụ từ lượt { $turn }
   *[other] Nhánh phụ từ hiệp { $round }, lượt { $turn }
}
study-back = Lùi
study-forward = Tiến
study-main-line = Nhánh chính
study-play-on = Chơi tiếp
study-edit = Sửa
study-thinking = Đang nghĩ…
study-best = Hay nhất: { $moves }.
study-best-so-far = Vẫn đang nghĩ. Tạm hay nhất: { $moves }.
study-taps = Mọi lần chạm
study-copy-turn = Chép
study-details = Chi tiết
study-engine = Máy
study-depth = Độ sâu { $depth }
study-final = Đã xong: mọi nước đều tính chắc.
study-not-final = Chưa tính hết
study-think-longer = Nghĩ thêm
study-show-taps = Đánh số các lần chạm của lượt hay nhất
study-show-values = Hiện giá trị từng ô
study-engine-failed = Máy không phân tích được. Ván của bạn vẫn còn nguyên.
brief-win = Thắng
brief-draw = Hòa
brief-loss = Thua
value-proved = { $value }, chắc chắn
value-estimated = { $value }, ước tính
value-best = nước hay nhất
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Chắc chắn
estimated = Ước tính
outlook-wins-by = Nếu hai bên đi hay nhất, { who } thắng cách biệt { pieces }.
outlook-wins = Nếu hai bên đi hay nhất, { who } thắng.
outlook-draw = Nếu hai bên đi hay nhất thì hòa.
outlook-ahead-by = Có vẻ { who } đang dẫn khoảng { pieces }.
outlook-ahead = Có vẻ { who } đang dẫn.
outlook-level = Có vẻ hai bên ngang nhau.

study-comment = Lời bình
study-comment-on = Lời bình cho { $move }
study-comment-start = Lời bình đầu ván
study-comment-limit = Tối đa { $count } ký tự. Lời bình được lưu cùng ván.
study-mark = Dấu
glyph-none = Không đánh dấu
glyph-brilliant = Nước tuyệt hay
glyph-good = Nước hay
glyph-interesting = Nước thú vị
glyph-dubious = Nước đáng ngờ
glyph-mistake = Lỗi
glyph-blunder = Lỗi nặng
study-variation = Các nước khác ở đây: { $moves }.
study-variation-level = Nhánh phụ, bậc { $level }:
study-tree-help = Các nước đi. Mũi tên trái và phải để lùi và tiến, lên và xuống để chọn nhánh phụ.
study-promote = Đưa lên
study-promoted = Nhánh phụ này giờ đứng trước các nhánh khác.
study-make-main = Làm nhánh chính
study-copied = Đây giờ là nhánh chính của một bản sao trong Ván của tôi. Ván đã chơi vẫn giữ nguyên.
study-delete = Xóa
study-deleted = Đã xóa nhánh phụ từ nước đó trở đi.
study-keep = Lưu
study-kept = Bàn này đã có trong Ván của tôi.
study-full = Ván này hết chỗ để thêm lời bình hay nhánh phụ.
study-info = Thông tin ván
study-player = { $side ->
   *[south] Người chơi 1
    [north] Người chơi 2
}
study-event = Giải đấu
study-date = Ngày

review-no-moves = Chưa có nước nào để xem lại.
review-progress = Đang xem lại ván… { $percent }%
review-done = { $count ->
    [0] Xem lại không thấy lỗi nào rõ ràng.
   *[other] Đã xem lại xong: { $count } nước then chốt.
}
review-done-basic = Xem lại không phát hiện lỗi nào dễ thấy.
review-accuracy = Độ chính xác
review-percent = { $percent }%
review-accuracy-of = Độ chính xác { whose } là { $percent }%.
review-basic = Chỉ các lỗi dễ thấy
review-puzzles = { $count } lỗi sẽ trở lại thành câu đố, trong mục Học.
review-done-losing = { $round ->
    [1] Nước thua là { move } { whose }, ở lượt { $turn }.
   *[other] Nước thua là { move } { whose }, ở hiệp { $round }, lượt { $turn }.
}
review-done-costliest = { $round ->
    [1] Thiệt nhất là nước { move } { whose }, ở lượt { $turn }.
   *[other] Thiệt nhất là nước { move } { whose }, ở hiệp { $round }, lượt { $turn }.
}
review-note-losing = Nước làm thua ván.
review-losing = Nước làm thua ván
review-decisive = Làm đổi kết quả
review-costly = Thiệt nhiều nhất
review-key-move = { $round ->
    [1] Lượt { $turn }: nước { move } { whose }
   *[other] Hiệp { $round }, lượt { $turn }: nước { move } { whose }
}
review-finds = Tìm giỏi lắm
review-only-good = nước hay duy nhất
review-praise = Giỏi lắm! Nước { move } { whose } là nước hay duy nhất.
review-ask = Hãy tìm nước hay hơn.
review-found-best = Giỏi lắm! Nước { move } là hay nhất.
review-found-good = Giỏi lắm! Nước { move } không kém nước hay nhất.
review-tried-same = Nước { move } chính là nước đã đi trong ván.
review-tried-better = Nước { move } hay hơn, nhưng chưa hay nhất.
review-tried-worse = Nước { move } không hay hơn.
review-try-again = Hãy thử nước khác.
review-watch-played = Xem nước { move } để hở điều gì nhé.
review-show = Cho xem
review-why = Vì sao?
review-summary = Tóm tắt
review-better = Hay hơn: { $moves }.
review-retry = Thử lại
review-first = Lỗi đầu tiên
review-next = Lỗi tiếp
badge-next = Tiếp
badge-better = Hay hơn
badge-played = Đã đi
graph = Ưu thế qua từng nước
graph-value = { $round ->
    [1] Lượt { $turn } trong { $total }.
   *[other] Hiệp { $round }, lượt { $turn } trong { $total }.
}
harm-cost = { $proved ->
        [yes] Nước { move } { whose } làm thiệt { pieces }.
       *[no] Nước { move } { whose } làm thiệt khoảng { pieces }.
    }
    .caption = { $proved ->
        [yes] thiệt { pieces }
       *[no] thiệt khoảng { pieces }
    }
harm-plain = Nước { move } { whose } làm thiệt ngay { pieces }.
    .caption = thiệt ngay { pieces }
harm-ground = Nước { move } { whose } có vẻ làm yếu thế.
    .caption = có vẻ làm yếu thế
harm-forced-loss = Nước { move } { whose } dẫn tới thua chắc.
    .caption = dẫn tới thua chắc
harm-missed-win = Nước { move } { whose } bỏ lỡ thế thắng chắc.
    .caption = bỏ lỡ thế thắng chắc
harm-win-to-loss = { $proved ->
        [yes] Nước { move } { whose } biến thắng thành thua.
       *[no] Nước { move } { whose } có vẻ trao ưu thế cho bên kia.
    }
    .caption = { $proved ->
        [yes] biến thắng thành thua
       *[no] có vẻ trao ưu thế cho bên kia
    }
harm-win-to-draw = { $proved ->
        [yes] Nước { move } { whose } biến thắng thành hòa.
       *[no] Nước { move } { whose } có vẻ làm mất ưu thế.
    }
    .caption = { $proved ->
        [yes] biến thắng thành hòa
       *[no] có vẻ làm mất ưu thế
    }
harm-draw-to-loss = { $proved ->
        [yes] Nước { move } { whose } biến hòa thành thua.
       *[no] Nước { move } { whose } có vẻ làm thua một ván ngang ngửa.
    }
    .caption = { $proved ->
        [yes] biến hòa thành thua
       *[no] có vẻ làm thua ván ngang ngửa
    }
