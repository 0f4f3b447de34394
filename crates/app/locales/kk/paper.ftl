paper = Сурет не басып шығару
paper-subject = Не керек?
paper-position = Позиция
    .about = Тақтаның қазіргі күйі. Қағазға жүрістер де шығады.
paper-scoresheet = Хаттама
    .about = Ойынды жазуға арналған парақ.
paper-board = Тақта
    .about = Бұршақпен не түймемен ойна. Сандар әр отауға басында нешеу салынатынын көрсетеді.
paper-rules = Ереже
    .about = Қалай ойнайды, суреттерімен.
paper-print = Басып шығару
paper-png = PNG етіп сақтау
paper-svg = SVG етіп сақтау
paper-to-move = жүреді
paper-player = { $side ->
    [south] Бастаушы
   *[north] Қостаушы
}
paper-event = Жарыс
paper-date = Күні
paper-result = Нәтиже
qr-code = QR-код
qr-code-about = Сілтемені ашу үшін басқа телефонның камерасын осы кодқа бағытта.
qr-code-too-long = Сілтеме QR-код үшін тым ұзын: оған 2 953 таңба сыяды.
