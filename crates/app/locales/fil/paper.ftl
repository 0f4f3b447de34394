paper = Larawan o print
paper-subject = Ano ang gusto mo?
paper-position = Posisyon
    .about = Ang sungkahan ngayon. Sa papel, kasama ang mga tira.
paper-scoresheet = Talaan
    .about = Papel na susulatan ng laro.
paper-board = Sungkahan
    .about = Laruin gamit ang mga buto o butones. Sinasabi ng mga numero ang laman ng bawat bahay sa simula.
paper-rules = Tuntunin
    .about = Paano maglaro, may mga larawan.
paper-print = I-print
paper-png = I-save bilang PNG
paper-svg = I-save bilang SVG
paper-to-move = ang titira
paper-player = { $side ->
    [south] Unang manlalaro
   *[north] Pangalawang manlalaro
}
paper-event = Paligsahan
paper-date = Petsa
paper-result = Resulta
qr-code = QR code
qr-code-about = Itapat dito ang kamera ng ibang telepono para mabuksan ang link.
qr-code-too-long = Masyadong mahaba ang link para sa QR code, na hanggang 2,953 titik lang.
