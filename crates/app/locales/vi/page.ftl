window-title = { $title } · Chơi mancala
title-house-rules = { game }, luật riêng
level = Cấp { $level }
    .named = Cấp { $level }, { level-name }
    .about = { level-about }
against-human = Hai người chơi
    .short = 2 người
against-friend = Với bạn bè, qua liên kết
    .short = Từ xa
round = Hiệp { $round }
round-of = Hiệp { $round }/{ $limit }
sets-short = Hiệp { $one }–{ $two }
series-short = Ván { $one }–{ $two }
series = Số ván thắng: { who } { $count }, { rival } { $rival_count }.

status-first = Lượt { whose }. Chạm một ô bên mình.
status-turn = Lượt { whose }.
status-house-rules = Chạm Luật để xem luật riêng.
status-again = Lại đến lượt { who }.
status-paused = Lại đến lượt { who }. Tay kia cầm { pieces } chờ, rồi rải tiếp.
status-swap = Lượt { whose }. Đi một ô, hoặc đổi bên để lấy nước mở đầu.
status-both = Mỗi người bí mật chọn một ô. Cả hai rải cùng lúc.
status-secret = { $person ->
    [you] Chọn một ô. Cả hai rải cùng lúc.
   *[other] { Who }: hãy bí mật chọn một ô.
}
status-waiting = { $person ->
    [computer] Máy đang nghĩ…
    [character] { $name } đang nghĩ…
   *[other] Lượt { whose }.
}
status-moving = Chạm bàn cờ để tua nhanh.
status-round-over = Hết hiệp.
status-engine-failed = Máy không tìm được nước đi. Ván của bạn vẫn còn nguyên.
status-set-up = Xếp quân cho { who }: chạm một ô để bốc, hoặc giữ cách xếp này.
status-set-up-in-hand = Đang cầm { $count }. Chạm các ô để thả từng quân.
not-your-turn = Đang là lượt { whose }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Phải ăn: thêm một quân vào ô mà đối diện có quân.
       *[no] Không ăn được: thêm một quân vào ô hàng trước rồi rải.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Phải ăn: dừng ở ô có quân mà đối diện cũng có quân.
   *[no] Không ăn được, hãy đi takasa.
}
set-up-refused = Chạm một ô có quân của bạn để bốc lên.
set-up-pressed = { $label }. Đang cầm { $count }.
set-up-done = Xong
layout-own = Xếp: Tự chọn
layout-fours = Xếp: Ô bốn
layout-twos = Xếp: Ô hai
layout-left-heap = Xếp: Dồn trái
game-opened = { $title }. { $subtitle }.
round-begins = Hiệp { $round } bắt đầu.
move-put-back = Đã hủy nước đi.
went-to-start = Đã về đầu ván.
went-to-turn = { $round ->
    [1] Lượt { $turn }, sau nước { move } { whose }.
   *[other] Hiệp { $round }, lượt { $turn }, sau nước { move } { whose }.
}
went-to-secret = { $round ->
    [1] Lượt { $turn }, sau khi { who } bí mật chọn ô.
   *[other] Hiệp { $round }, lượt { $turn }, sau khi { who } bí mật chọn ô.
}

undo = Lùi
redo = Tiến
swap = Đổi bên
rematch = Đấu lại
next-round = Hiệp sau
try-again = Thử lại
new-game = Ván mới
mute = Tắt tiếng
unmute = Bật tiếng
see-board = Ẩn kết quả
close = Đóng
back = Quay lại
leave = Về ván chơi
dismiss = Bỏ qua
menu = Trình đơn
toolbar = Ván này
flip = Xoay bàn cờ
rules = Luật
learn = Học
learn-offer = Mới chơi { game }? Chạm Học.
house-rules = Luật riêng
homework-set = Giao bài tập
house-rules-count = { $count ->
    [0] Luật riêng
   *[other] Luật riêng ({ $count })
}
move-clock = { $seconds } giây để bắt đầu đi
log = Diễn biến

moves = Nước đi
moves-none = Chưa có nước nào.
move-number = Lượt
move-secret = …
moves-help = Các nước đi. Dùng phím mũi tên để lùi và tiến trong ván.
new-game-change = Đổi trò
new-game-opponent = Chơi với ai?
new-game-computer = Máy
new-game-human = Hai người
new-game-starter = Ai đi trước?
new-game-seating = Ngồi thế nào?
new-game-start = Chơi
seating-beside = Cạnh nhau
seating-opposite = Đối diện
picker = Chọn trò chơi
picker-search = Gõ tên: Ô quan, Dakon…
    .label = Tìm trò chơi theo tên hoặc nơi chốn
picker-none = Không có trò nào tên như vậy. Thử tìm theo quê hương của nó.
picker-also = Còn gọi: { $names }
settings = Cài đặt
settings-finish = Bàn cờ
finish-traditional = Cổ truyền
finish-maple = Gỗ phong
finish-walnut = Gỗ óc chó
finish-ebony = Gỗ mun
finish-contrast = Tương phản cao
settings-pace = Tốc độ
pace-slow = Chậm
pace-normal = Vừa
pace-fast = Nhanh
pace-instant = Tức thì
settings-pit-names = Hiện tên ô
pit-names-auto = Khi cần
pit-names-always = Luôn hiện
pit-names-never = Không
settings-previews = Hiện chỗ nước đi sẽ dừng
settings-face-to-face = Hai người ngồi đối diện
settings-shortcuts = Lệnh một phím
language = Ngôn ngữ
language-note = Các bản dịch do mô hình ngôn ngữ làm, chưa được người bản ngữ kiểm tra.
date = { $day } thg { $month ->
    [1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
   *[12] 12
}, { $year }
keys = Bàn phím
key-arrows = Chuyển giữa các ô
    .key = Mũi tên
key-play = Đi ô này
    .key = Enter
key-cancel = Hủy nước đi, hoặc đóng bảng
    .key = Esc
key-read-board = Đọc cả bàn cờ
key-undo = Lùi
key-redo = Tiến
key-moves = Xem các nước đi
key-keys = Xem các phím này
install = Cài vào thiết bị này
offline-ready = Đã chơi được khi không có mạng.
    .by-hand = Đã chơi được khi không có mạng. Để cài, chạm Chia sẻ của trình duyệt, rồi Thêm vào Màn hình chính. Bản cài sẽ chưa có ván nào: hãy sao lưu để mang các ván sang.

update-ready = Đã có phiên bản mới. Ván của bạn sẽ được giữ.
update = Cập nhật
update-later = Để sau
cannot-save = Trình duyệt không lưu được ván của bạn: bộ nhớ bị chặn hoặc đã đầy. Bạn cứ chơi tiếp, nó sẽ thử lưu lại.
unsaved = Chưa lưu
cannot-save-change = Trình duyệt không lưu được cài đặt hay tiến độ của bạn: bộ nhớ bị chặn hoặc đã đầy.
loading = Đang tải…
not-loaded = Không tải được một phần của Mancala. Hãy kiểm tra mạng rồi thử lại.
download-failed = Không tải được tệp. Hãy thử lại khi có mạng.
stored-newer = Một phiên bản mới hơn của trang này đã lưu { $key ->
    [game] ván gần nhất
    [settings] cài đặt
    [house-rules] luật riêng
    [progress] tiến độ bài học và câu đố
    [ladder] hệ số
    [desk] bản phân tích
   *[other] dữ liệu
} của bạn. Phần đó được giữ nguyên, nên thay đổi ở đây sẽ không được lưu đè lên.
stored-damaged = Không đọc được { $key ->
    [game] ván gần nhất
    [settings] cài đặt
    [house-rules] luật riêng
    [progress] tiến độ bài học và câu đố
    [ladder] hệ số
    [desk] bản phân tích
   *[other] dữ liệu
} đã lưu. Bản hỏng đã được để riêng.
stored-unreadable = Không đọc được một số dữ liệu đã lưu. Không còn chỗ để riêng, nên phần đó được giữ nguyên.
link-refused = Không mở được liên kết này.
link-empty = Nó không ghi trò chơi nào.
link-cut = Nó bị mất phần cuối: lẽ ra phải có { $count } nước. Hãy xin lại liên kết đầy đủ.
link-too-long = Nó quá dài: một ván có tối đa { $moves } nước.
link-bad-value = “{ $name }” không thể là “{ $value }”.
link-bad-move = Nước { $number }, “{ $token }”, sai luật.
link-open-legal = Mở đến nước đó
crashed = Trang gặp trục trặc. Hãy tải lại để chơi tiếp.
crashed-reload = Tải lại
