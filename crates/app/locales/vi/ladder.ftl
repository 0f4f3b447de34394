character-chick = Gà Con
    .about = Hay mổ những ô ít quân nhất.
character-rabbit = Thỏ
    .about = Thích chạy dài quanh bàn cờ.
character-hamster = Chuột Hamster
    .about = Nhồi một ô cho thật đầy.
character-cat = Mèo
    .about = Thấy gì ăn được là vồ.
character-tortoise = Rùa
    .about = Chẳng chừa mấy cho bạn ăn.
character-penguin = Cánh Cụt
    .about = Tới đích bằng những bước ngắn.
character-monkey = Khỉ
    .about = Đu thật xa quanh bàn cờ.
character-bear = Gấu
    .about = Gom quân thành một đống to.
character-fox = Cáo
    .about = Hễ có dịp là cướp quân.
character-elephant = Voi
    .about = Không bao giờ quên giữ ô.
character-lion = Sư Tử
    .about = Nhắm con mồi lớn nhất.
character-owl = Cú
    .about = Nhìn rất xa, không theo thói quen nào.
character-dragon = Rồng
    .about = Chơi hết sức, không hề nhường.

ladder = Chọn đối thủ
ladder-place = { $name }, { $place }/{ $total }
ladder-rated = { $name }, hệ số { $rating }
ladder-beaten = Đã thắng
ladder-even = Ngang sức
ladder-claim = Tính các ván không ghi tên là { whose }

rating-of = Hệ số { whose }
rating-graph = Từ { $from } thành { $to } sau { $count } ván.
rating-about = Chỉ tính các ván đấu với những đối thủ này mà không dùng Gợi ý hay Lùi. Đây là thang riêng, không so được với các hệ số khác.
rating-changed = Hệ số { $rating } ({ $change })
rating-helped = Ván có trợ giúp không tính hệ số.

play-next = Đấu với { $name }
best-move-waiting = Đang tìm nước hay nhất…
best-move = { $round ->
    [1] Nước hay nhất { whose }: { move }, lượt { $turn }
   *[other] Nước hay nhất { whose }: { move }, lượt { $turn }, hiệp { $round }
}
result-share = Chia sẻ
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Chơi lại, tính cả quân còn lại

welcome-games = Trò khác
welcome-friends = Bạn bè
welcome-turn = Qua mạng: lượt bạn
welcome-puzzle = Câu đố hôm nay
welcome-mistakes = Thử lại { $count } lỗi
welcome-lesson = { $kind ->
    [strategy] Chiến thuật { $number }
   *[rules] Bài { $number }
}
