explorer = Tra cứu
explorer-source = Tính các ván
explorer-player = Người chơi
explorer-side = Bên của người chơi
explorer-either-side = Bên nào cũng được
explorer-first = Khi đi trước
explorer-second = Khi đi sau
explorer-reading = Đang đọc các ván…
explorer-indexing = Đang tìm các thế cờ…
explorer-empty = Không ván nào ở đây chơi theo luật trên bàn cờ. Hãy chơi vài ván, hoặc nhập một tệp ván.
explorer-count = { $count ->
    [0] Không ván nào có thế cờ này.
   *[other] { $count } ván có thế cờ này.
}
explorer-other-rules = Không tính { $count } ván theo luật riêng khác.
explorer-column-move = Nước
explorer-column-games = Số ván
explorer-results = { $mover ->
    [first] Kết quả bên đi trước
   *[second] Kết quả bên đi sau
}
explorer-column-value = Máy
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: chưa ai đi.
   *[other] { $move }: { $count } ván. Thắng { $won }, hòa { $drawn }, thua { $lost }.
}
explorer-proved = Máy đã tính chắc: { $value }.
explorer-estimated = Máy ước tính: { $value }.
explorer-games = Các ván có thế cờ này
