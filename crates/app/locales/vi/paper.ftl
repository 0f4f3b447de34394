paper = Lưu ảnh hoặc in
paper-subject = Bạn cần gì?
paper-position = Thế cờ
    .about = Bàn cờ lúc này. Bản in có kèm các nước đi.
paper-scoresheet = Biên bản
    .about = Tờ giấy để ghi lại một ván.
paper-board = Bàn cờ
    .about = Chơi bằng hạt đậu hoặc cúc áo. Con số cho biết lúc đầu mỗi ô có mấy quân.
paper-rules = Luật
    .about = Cách chơi, có hình.
paper-print = In
paper-png = Lưu dạng PNG
paper-svg = Lưu dạng SVG
paper-to-move = đến lượt
paper-player = { $side ->
    [south] Người đi trước
   *[north] Người đi sau
}
paper-event = Giải đấu
paper-date = Ngày
paper-result = Kết quả
qr-code = Mã QR
qr-code-about = Dùng điện thoại khác quét mã này để mở liên kết.
qr-code-too-long = Liên kết này quá dài: mã QR chỉ chứa được 2.953 ký tự.
