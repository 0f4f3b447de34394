game-mancala = Mancala
    .plays = Dừng ở kho thì thêm lượt, dừng ở ô trống thì ăn quân.
    .home = Luật in trong hộp
    .countries = Khắp thế giới
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Giống Mancala, nhưng bạn được giữ quân còn lại bên mình.
    .home = Hoa Kỳ
    .countries = Hoa Kỳ, Mỹ, Đức, Duc, Bắc Âu, Đan Mạch, Dan Mach, Phần Lan, Na Uy, Thụy Điển, Thuy Dien
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Tạo ô hai hoặc ba quân ở bên kia để ăn.
    .home = Ghana và Tây Phi
    .countries = Ghana, Côte d’Ivoire, Bờ Biển Ngà, Bo Bien Nga, Benin, Nigeria, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = Wari
    .plays = Giống Oware, nhưng không được ăn hết quân đối thủ.
    .home = Tây Phi và vùng Caribe
    .countries = Mali, Suriname, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Cả hai cùng bắt đầu, rải mãi tới khi dừng ở ô trống.
    .home = Philippines
    .countries = Philippines, Pilipinas, Phi-líp-pin
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Giống Sungka, nhưng hết ván khi một hàng trống.
    .home = Malaysia, Singapore và Brunei
    .countries = Malaysia, Mã Lai, Singapore, Brunei, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Ăn ô số chẵn, và chiếm hẳn một ô.
    .home = Kyrgyzstan và Kazakhstan
    .countries = Kyrgyzstan, Kazakhstan, Mông Cổ, Mong Co
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Cứ rải tiếp, ô nào đủ bốn thì ăn.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Đưa từng quân vào bàn, và giữ nhà của mình.
    .home = Zanzibar và Đông Phi
    .countries = Tanzania, Zanzibar, Kenya, Malawi, Comoros, CHDC Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Bao đơn giản hơn, mọi quân đều có sẵn trên bàn.
    .home = Đông Phi
    .countries = { game-bao.countries }
    .names = Bao nhập môn
game-omweso = Omweso
    .plays = Tự xếp quân, rồi ăn cả cột.
    .home = Uganda
    .countries = Uganda, Rwanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Rải chiều nào cũng được, cách một ô trống để ăn quan.
    .home = Việt Nam
    .countries = Việt Nam, Viet Nam, Vietnam
    .names = Ô quan, Ô làng, O an quan
game-mangala = Mangala
    .plays = Để lại một quân, ăn ô số chẵn, và hết quân trước.
    .home = Thổ Nhĩ Kỳ
    .countries = Thổ Nhĩ Kỳ, Tho Nhi Ky, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Ăn ô số chẵn, trong ván ngắn với năm ô.
    .home = Kazakhstan
    .countries = Kazakhstan
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Bốc ô kế tiếp mà rải, cách một ô trống thì ăn.
    .home = Tamil Nadu và Sri Lanka
    .countries = Ấn Độ, An Do, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Tuyết lở
    .plays = Dừng ở ô có quân thì bốc lên rải tiếp. Không ăn quân.
    .home = Như trong GamePigeon
    .countries = Khắp thế giới
    .names = Avalanche, Avalanche Mancala, Tuyet lo

group-stores = Rải vào kho
group-counting = Đếm và ăn
group-relays = Rải nối tiếp
group-four-rows = Bốn hàng
difficulty = { $grade ->
    [1] Dễ học
    [2] Khó hơn chút
   *[3] Khó
}
level-name = { $level ->
    [1] Hòn sỏi
    [2] Hạt dẻ
    [3] Nhà nông
    [4] Lái buôn
    [5] Già làng
   *[6] Cao thủ
}
level-about = { $level ->
    [1] Mới tập chơi.
    [2] Chơi cho vui.
    [3] Biết nhiều mẹo.
    [4] Biết tính trước.
   *[5] Ít khi sai.
}

set-avalanche = { game-avalanche }
    .about = Rải tiếp, không ăn
set-seven-stone-relay = Bảy quân rải tiếp
    .about = Thêm quân, rải tiếp
set-death-holes = Ô chết
    .about = Chơi nhiều hiệp
set-fair-start = Mở đầu công bằng
    .about = Đổi bên sau một lượt
set-burnt-houses = Nhà cháy
    .about = Chơi nhiều hiệp
set-taking-turns = Lần lượt
    .about = Một người đi trước
set-five-sets = Mangala năm hiệp
    .about = Trận chính thức
set-rubbish-holes = Ô rác
    .about = Chơi nhiều hiệp
set-ali-guli-mane = Ali Guli Mane
    .about = Đơn giản, không có bò
set-ten-pits = Đua tới mười ô
    .about = Chơi nhiều hiệp
set-no-takasia = Không takasia
    .about = Không khóa ô
set-learners = Cho người mới
    .about = Chỉ rải xuôi
set-fast = Chơi nhanh
    .about = Hai giây một nước
set-young-mandarins = Quan non
    .about = Không ăn quan sớm
