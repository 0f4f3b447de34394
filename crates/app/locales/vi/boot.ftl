boot-language = Tiếng Việt
boot-game = oanquan
boot-description = Chơi Ô ăn quan, Mancala, Oware, Bao và nhiều trò khác với bạn bè hoặc với máy. Không cần mạng.
boot-no-script = Mancala cần JavaScript. Hãy bật nó cho trang này rồi tải lại.
boot-loading = Đang tải Mancala…
boot-unsupported = Trình duyệt này không chạy được Mancala. Cần Chrome 117, Firefox 121, Safari 16.4 hoặc mới hơn.
boot-not-loaded = Không tải được Mancala. Hãy kiểm tra mạng rồi tải lại trang.
