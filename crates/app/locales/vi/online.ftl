online-invite-title = Chơi với bạn bè qua mạng
online-invite = Mời
online-invites = { Who } mời bạn chơi
online-seat-taken = Ván này đã đủ hai người. Bạn có thể xem.
online-join = Tham gia
online-clock = { $increment ->
    [0] Mỗi người { $minutes }:{ $seconds }
   *[other] Mỗi người { $minutes }:{ $seconds }, cộng { $increment } giây mỗi lượt
}
online-starts = { Who } đi trước
online-privacy = Nước đi được mã hóa và gửi qua các máy chủ công cộng gọi là trạm. Trạm thấy địa chỉ mạng và lúc bạn chơi, nhưng không thấy tên hay nước đi.
online-send-title = Gửi liên kết này
online-send-about = Ai vào trước sẽ chơi với bạn. Những người khác có thể xem.
online-link = Liên kết tới ván này
online-joined = { Who } đã vào.
online-too-late = Có người vào trước rồi, nên bạn đang xem.

online-status-uninvited = Chạm Mời để lấy liên kết gửi cho bạn bè.
online-status-invited = Chạm Tham gia để bắt đầu.
online-status-unjoined = Chưa có ai vào.
online-status-turn = Lượt { whose }.
online-status-chosen = Bạn chọn xong rồi. Đến lượt { who }.
online-status-watching = Bạn đang xem. Lượt { whose }.
online-status-gone = { Who } đã hết giờ và có vẻ đã rời đi.
online-status-lost = Thiết bị này không có khóa của ván. Hãy mở liên kết ván, hoặc khôi phục bản sao lưu.

online-sending = Đang gửi nước của bạn…
online-accepted = Một trạm đã nhận nước của bạn.
online-cut-off = Không nối được trạm nào.
online-stuck-unreachable = Nước đi bị kẹt: không nối được trạm nào. Bạn có thể gửi bằng liên kết.
online-stuck-silent = Nước đi bị kẹt: không trạm nào trả lời. Bạn có thể gửi bằng liên kết.
online-stuck-refused = Nước đi bị kẹt: các trạm từ chối. Bạn có thể gửi bằng liên kết.
online-stuck-too-large = Nước đi bị kẹt: ván quá dài với các trạm. Hãy gửi bằng liên kết.
online-stuck-rate-limited = Nước đi bị kẹt: các trạm giới hạn tốc độ gửi. Trang sẽ thử lại.
online-stuck-wrong-clock = Nước đi bị kẹt: ngày giờ trên thiết bị có vẻ sai. Hãy kiểm tra.
online-by-link = Gửi bằng liên kết

online-asks-back = { Who } xin đi lại một nước.
online-taken-back = Nước đi đã được rút lại.
online-asks-rematch = { $person ->
    [you] Bạn đã rủ đấu lại.
   *[other] { Who } muốn đấu lại.
}
online-declined = { Who } từ chối.
online-claim = Nhận phần thắng

online-reactions = Nói gì đó
reaction-hello = 👋 Xin chào!
reaction-nice = 👍 Nước hay!
reaction-oops = 🙈 Ối!
reaction-thinking = 🤔 Để mình nghĩ…
reaction-thanks = 😊 Cảm ơn!
reaction-good-game = 🤝 Ván hay lắm!

online-title = Ván qua mạng
online-clock-trust = Thiết bị của ai tính giờ người nấy, nên đồng hồ dựa vào lòng tin.
online-relays = Các trạm
online-relays-field = Các trạm sẽ dùng, mỗi dòng một trạm
online-relays-about = Hai bạn cần có chung một trạm. Để trống nếu dùng các trạm thường lệ.
online-use-relays = Dùng các trạm này
online-relay-connecting = Đang nối…
online-relay-working = Đang chạy
online-relay-unreachable = Không nối được
online-relay-silent = Không trả lời
online-relay-flooding = Gửi quá nhiều
online-relay-refused = Từ chối ván này
online-relay-too-large = Báo ván quá dài
online-relay-rate-limited = Bảo bạn chậm lại
online-relay-wrong-clock = Báo ngày của bạn sai

online-damaged = Liên kết hay tin đó bị thiếu hoặc bị sửa, nên đã bị bỏ qua.
online-newer = Ván đó cần phiên bản mới hơn của trang. Hãy cập nhật.
online-illegal = Thiết bị của người bạn gửi một nước sai luật. Ván của bạn không đổi.
online-rewritten = Thiết bị của người bạn định sửa một nước trước đó. Ván của bạn không đổi.
online-overruled = Bạn đã đi trên thiết bị khác, và ván tiếp tục từ nước đó.
online-nothing-new = Liên kết đó không có gì mới. Đây là ván hiện tại.
online-own-invitation = Đó là lời mời của chính bạn. Hãy gửi cho bạn bè.
online-bad-relay = “{ $address }” không phải địa chỉ trạm. Địa chỉ trạm bắt đầu bằng wss://
online-relays-count = Một ván cần từ 1 đến { $most } trạm.
online-not-saved = Thiết bị này không lưu được khóa của ván. Nếu đóng trang, bạn không chơi tiếp được.
