board-label = Bàn cờ
board-again = { $change }, thêm lượt
board-reserve = dự trữ
board-debt = nợ { $count }
