house-rules-title = { game }: luật riêng
house-rules-sets = Chọn bộ luật có sẵn
house-rules-usual = Luật thường
house-rules-usual-answer = thường
house-rules-conflict = Không chọn được: khi chơi nhiều hiệp, quân còn lại phải thuộc về một bên.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Lưu hoặc gửi
house-rules-keep = Lưu
house-rules-forget = Xóa
house-rules-name = Đặt tên bộ luật
    .example = Luật của bà
house-rules-share = Chia sẻ liên kết
house-rules-kept = Đã lưu “{ $name }” trên thiết bị này.
house-rules-unnamed = Hãy đặt tên cho bộ luật trước.
house-rules-name-too-long = Tên có tối đa { $limit } ký tự.
house-rules-name-taken = Đã có bộ luật khác tên “{ $name }”. Hãy chọn tên khác, hoặc xóa bộ đó trước.
house-rules-full = Đã lưu đủ { $limit } bộ luật. Hãy xóa bớt một bộ.
house-rules-of-game = { $name } ({ game })

picture-legend = Trong hình, bên bạn có vạch xanh lá, và bạn đi ô xanh lá. Chỗ nào thay đổi sẽ sáng lên.
picture-before = Trước: các ô của bạn { $near }; của đối thủ { $far }.
picture-after = Sau: các ô của bạn { $near }; của đối thủ { $far }.
picture-stores = Kho: bạn { $near }, đối thủ { $far }.
picture-right-end = { $mandarins ->
    [0] Bên phải bạn: { $count } dân.
   *[other] Bên phải bạn: một quan và { $count } dân.
}
picture-left-end = { $mandarins ->
    [0] Bên trái bạn: { $count } dân.
   *[other] Bên trái bạn: một quan và { $count } dân.
}
picture-your-turn = Lượt bạn
picture-their-turn = Lượt đối thủ
picture-both = Cả hai chọn
picture-next-round = { $mover ->
   *[you] Hiệp sau: bạn đi trước
    [they] Hiệp sau: đối thủ đi trước
}
picture-you-win = Bạn thắng
picture-they-win = Đối thủ thắng
picture-draw = Hòa
picture-akawumbi = Bạn thắng akawumbi
picture-refused = Không được phép

ask-stones = Lúc đầu mỗi ô có mấy { piece-word }?
    .number = { $number }
ask-capture = Khi ăn thì lấy những gì?
    .is-both = Quân ô đối diện và quân của tôi
    .is-opposite_only = Chỉ quân ô đối diện; quân của tôi ở lại
    .is-none = Không lấy gì: chơi không ăn quân
ask-empty_capture = Nếu ô đối diện trống thì sao?
    .is-false = Quân của tôi nằm yên
    .is-true = Quân của tôi vẫn vào kho
ask-leftovers = Cuối ván, quân còn lại về tay ai?
    .is-owner = Chủ của hàng đó
    .is-finisher = Người hết quân trước
    .is-nobody = Không ai cả
ask-relay = Nếu quân cuối rơi vào ô có quân thì sao?
    .is-false = Tôi hết lượt
    .is-true = Tôi bốc lên rải tiếp
ask-pie = Người đi sau có được đổi bên sau lượt đầu không?
    .picture = Ở đây bạn đã đi lượt đầu, và đối thủ xin đổi bên.
    .is-false = Không
    .is-true = Có, luật đổi bên
ask-rounds = Có chơi nhiều hiệp không?
    .is-false = Không, một hiệp là xong
    .is-true = { $game ->
        [namnam] Có, người thắng chiếm thêm ô cho hiệp sau
        [sungka] Có, ô không xếp đầy được sẽ bị cháy
        [congkak] Có, ô không xếp đầy được sẽ bị cháy
        [pallanguzhi] Có, ô không xếp đầy được thành ô rác
       *[other] Có, ô không xếp đầy được sẽ bị đóng
    }
ask-round_limit = Tối đa mấy hiệp?
    .picture = Ai thắng hiệp cuối thì thắng trận. Ở đây nước đi kết thúc hiệp 2.
    .is-none = Tùy ý
    .number = { $number }
ask-random_start = Quân được chia thế nào?
    .is-false = Chia đều
    .is-true = Ngẫu nhiên, hai bên như nhau
ask-sets = Một trận có mấy hiệp?
    .picture = Luật chính thức chơi năm hiệp. Ở đây nước đi giúp bạn thắng hiệp đầu.
    .number = { $number }
ask-fours = Ai lấy con bò, tức ô vừa đủ bốn quân?
    .is-owner = Chủ của ô đó
    .is-sower = Người đang rải
    .is-none = Không ai cả: chơi không có bò
ask-take_facing = Khi ăn có lấy cả ô đối diện không?
    .is-false = Không, chỉ ô nằm sau ô trống
    .is-true = Có, cả hai ô
ask-grand_slam = Nếu một nước ăn hết quân đối thủ thì sao?
    .is-no_capture = Vẫn đi được, nhưng không ăn gì
    .is-forbidden = Không được đi nước đó
ask-repetitions = Cứ đi lòng vòng thì khi nào hết ván?
    .picture = Ở đây nước đi làm một thế cờ xuất hiện lần thứ hai.
    .is-2 = Khi một thế cờ xuất hiện lần thứ hai
    .is-3 = Lần thứ ba
    .is-none = Không bao giờ: cả hai đồng ý mới dừng
ask-repeat_needs_both_rows = Khi một hàng trống, lặp thế cờ có tính không?
    .picture = Ở đây nước đi lặp lại một thế cờ cũ.
    .is-false = Có tính
    .is-true = Không, cứ chơi tiếp
ask-start = Ván bắt đầu thế nào?
    .is-simultaneous = Cả hai rải cùng lúc
    .is-alternate = Một người đi trước
ask-lap_before_capture = Có phải đi qua kho mình rồi mới được ăn không?
    .is-false = Không
    .is-true = Có, trong cùng nước đi
ask-round_end = Nếu một hàng trống thì sao?
    .is-board_empty = Người đó bỏ lượt
    .is-row_empty = Hết hiệp
ask-next_starter = Hiệp sau ai đi trước?
    .is-winner = Người thắng
    .is-loser = Người thua
ask-last_eight = Ai lấy những quân cuối cùng?
    .is-capturer = Người ăn lần cuối
    .is-sower = Người đang rải
    .is-starter = Người đi trước lấy tám quân cuối
ask-no_stones = Nếu đến lượt mà hết quân thì sao?
    .is-pass = Bỏ lượt, và phải được tiếp quân
    .is-round_ends = Người kia lấy hết số còn lại
ask-pits_to_win = Có bao nhiêu ô thì thắng trận?
    .picture = Ở đây hiệp này đem lại cho bạn mười ô.
    .number = { $number }
ask-takasia = Ô duy nhất bị dọa ăn có bị khóa không?
    .is-true = Có, takasia
    .is-false = Không
ask-singles_with_small_house = Khi nhà có dưới sáu quân, takasa trong namua có được đi từ ô một quân không?
    .is-true = Có
    .is-false = Chỉ khi hàng trước không có ô nhiều hơn
ask-house_stops_mtaji = Trong mtaji, nhà có làm takasa dừng lại không?
    .is-false = Không, bốc lên rải tiếp
    .is-true = Có, nếu có từ sáu quân trở lên
ask-endless = Nếu một nước không bao giờ dừng thì sao?
    .is-illegal = Không được đi nước đó
    .is-draw = Không ai thắng
ask-setup = Người đi sau có thấy người đi trước xếp quân không?
    .is-open = Có
    .is-hidden = Không, xếp bí mật
ask-first_move_capture = Nước đầu của tôi có được ăn không?
    .is-true = Có
    .is-false = Không, chỉ rải tiếp
ask-reverse_capture = Có được rải ngược để ăn không?
    .is-true = Có, từ bốn ô ngoài cùng bên trái của tôi
    .is-false = Không
ask-reverse_after_forward = Quân ăn được khi rải xuôi có được rải ngược không?
    .is-false = Không
    .is-true = Có, nếu nhờ đó ăn được
ask-emitwe_ebiri = Ăn cả hai cột ngoài cùng trong một nước có thắng không?
    .is-true = Có, emitwe-ebiri
    .is-false = Không
ask-akawumbi = Ăn cả tám cột có phải là thắng đặc biệt không?
    .is-true = Có, akawumbi
    .is-false = Không, chỉ là thắng thường
ask-akakyala = Ăn hai lần khi đối thủ chưa ăn có thắng không?
    .picture = Ở đây bạn đã ăn một lần rồi.
    .is-false = Không
    .is-true = Có, akakyala
ask-move_clock = Có mấy giây để bắt đầu đi?
    .picture = Ở đây bạn bị hết giờ.
    .is-none = Tùy ý
    .number = { $number }
ask-mandarin_value = Một quan bằng mấy dân?
    .picture = Số trong kho là điểm, đã tính cả quan.
    .is-10 = Mười
    .is-5 = Năm
ask-quan_non = Quan có dưới năm dân bên cạnh thì có ăn được không?
    .is-false = Có
    .is-true = Không, đó là quan non
