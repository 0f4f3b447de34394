paper = Картинка или печать
paper-subject = Что тебе нужно?
paper-position = Позиция
    .about = Доска, как она есть. На бумаге будут и ходы.
paper-scoresheet = Бланк
    .about = Лист для записи партии.
paper-board = Доска
    .about = Играй на ней фасолью или пуговицами. Числа показывают, сколько класть в лунки в начале.
paper-rules = Правила
    .about = Как играть, с картинками.
paper-print = Печать
paper-png = Сохранить PNG
paper-svg = Сохранить SVG
paper-to-move = на ходу
paper-player = { $side ->
    [south] Первый игрок
   *[north] Второй игрок
}
paper-event = Турнир
paper-date = Дата
paper-result = Результат
qr-code = QR-код
qr-code-about = Наведи на код камеру другого телефона, чтобы открыть ссылку.
qr-code-too-long = Ссылка слишком длинная для QR-кода: в него входит 2953 знака.
