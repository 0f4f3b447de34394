paper = Сүрөт же басып чыгаруу
paper-subject = Эмне керек?
paper-position = Абал
    .about = Тактанын азыркы абалы. Кагазга жүрүштөр да чыгат.
paper-scoresheet = Протокол
    .about = Оюнду жазып турууга барак.
paper-board = Такта
    .about = Буурчак же топчу менен ойно. Сандар ар бир үйгө башында канча салынарын көрсөтөт.
paper-rules = Эреже
    .about = Кантип ойнолору, сүрөттөрү менен.
paper-print = Басып чыгаруу
paper-png = PNG кылып сактоо
paper-svg = SVG кылып сактоо
paper-to-move = жүрөт
paper-player = { $side ->
    [south] Биринчи оюнчу
   *[north] Экинчи оюнчу
}
paper-event = Мелдеш
paper-date = Күнү
paper-result = Жыйынтык
qr-code = QR-код
qr-code-about = Шилтемени ачуу үчүн башка телефондун камерасын ушул кодго багытта.
qr-code-too-long = Шилтеме QR-код үчүн өтө узун: ага 2 953 белги батат.
