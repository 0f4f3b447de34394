names = Tên
name-field = Tên { whose }
name-optional = không bắt buộc
names-about = Tên được nhớ trên thiết bị này, và có trong các liên kết, tệp mà bạn chia sẻ.
names-done = Xong

clock = Thời gian mỗi người
clock-none = Không tính
clock-preset = { $minutes } phút
clock-own = Khác
clock-minutes = Số phút
clock-increment = Giây cộng mỗi lượt
clock-about = { $increment ->
    [0] Ai hết giờ thì thua.
   *[other] Mỗi lượt cộng { $increment } giây. Ai hết giờ thì thua.
}
clock-limits = Nhập số nguyên: từ 1 đến { $minutes } phút, và tối đa { $seconds } giây.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] Đồng hồ { whose }: { clock-seconds }.
   *[other] Đồng hồ { whose }: { $minutes } phút { clock-seconds }.
}
clock-low = { Who } sắp hết giờ: còn { clock-seconds }.
status-lost-turn = { Who } mất lượt vì hết giờ.

serious = Đấu thật: không gợi ý, không lùi
    .short = Đấu thật
serious-no-help = Khi đấu thật, hết ván mới được gợi ý, lùi hay phân tích.

status-looking-back = Đây là một thế cờ trước đó.
    .open = Ván này đã xong. Đi từ đây sẽ mở ván mới.
go-to-latest = Nước mới nhất
finished-game-stays = Đây sẽ là ván mới. Ván đã xong vẫn nằm trong Ván của tôi.

resign = Xin thua
resign-question = Xin thua ván này?
resign-warning = { Who } sẽ thắng.
resign-who = Ai xin thua thì thua ván này.
resigns = { Who } xin thua
keep-playing = Chơi tiếp
offer-draw = Xin hòa
    .made = { Who } xin hòa.
offer-count = Dừng và đếm
    .made = { Who } đề nghị dừng và đếm.
offer-accept = Đồng ý
offer-decline = Từ chối
offer-declined = { $person ->
    [you] Bạn chơi tiếp.
   *[other] { Who } từ chối và chơi tiếp.
}
status-decided = Không thể đuổi kịp { who } nữa.
end-early = Kết thúc tại đây

concluded-resignation = { Who } đã xin thua.
concluded-time = { Who } đã hết giờ.
concluded-agreement = { $result ->
    [draw] Hai bên đồng ý hòa.
   *[win] Ván kết thúc sớm vì đã rõ thắng thua.
}
concluded-count = Hai bên đồng ý dừng và đếm, ai lấy quân hàng nấy.
concluded-move_limit = Ván đã tới giới hạn { $limit } nước.
concluded-unstated = Ván dừng ở đây, và biên bản ghi kết quả này.

discard-question = Rời bàn cờ này?
discard-warning = Thế cờ bạn đã xếp sẽ mất.
discard-stay = Ở lại
discard-leave = Rời đi
editor-displaced = Thế cờ bạn xếp đã được đóng.
editor-reopen = Mở lại

new-game-online = Bạn qua mạng
    .about = Gửi một liên kết, rồi chơi ngay hoặc mỗi ngày một nước. Không cần tài khoản.
against-online = Qua mạng
online-loading = Đang chuẩn bị chơi qua mạng…
online-left-out = Bản trò chơi này không chơi qua mạng được.
online-no-help = Khi chơi qua mạng, hết ván mới được gợi ý hay phân tích.
window-title-your-turn = Lượt của bạn · { $title }
