## Pictures and printing

paper = Picture or print
paper-subject = What do you want?
paper-position = Position
    .about = The board as it stands. On paper, the moves go with it.
paper-scoresheet = Scoresheet
    .about = A sheet to write a game on.
paper-board = Board
    .about = Play on it with beans or buttons. The numbers say how many each pit starts with.
paper-rules = Rules
    .about = How to play, with pictures.
paper-print = Print
paper-png = Save as PNG
paper-svg = Save as SVG
# It follows a player's name.
paper-to-move = to move
paper-player = { $side ->
    [south] First player
   *[north] Second player
}
paper-event = Event
paper-date = Date
paper-result = Result

qr-code = QR code
qr-code-about = Point another phone’s camera at this code to open the link.
qr-code-too-long = This link is too long for a QR code, which holds 2,953 letters.
