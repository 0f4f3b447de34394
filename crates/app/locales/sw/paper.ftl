paper = Picha au chapa
paper-subject = Unataka nini?
paper-position = Hali ya ubao
    .about = Ubao ulivyo sasa. Kwenye karatasi, hatua huandikwa pia.
paper-scoresheet = Fomu ya mchezo
    .about = Karatasi ya kuandikia mchezo.
paper-board = Ubao
    .about = Uchezee kwa maharagwe au vifungo. Namba zinaonyesha kila shimo linaanza na ngapi.
paper-rules = Sheria
    .about = Jinsi ya kucheza, kwa picha.
paper-print = Chapisha
paper-png = Hifadhi kama PNG
paper-svg = Hifadhi kama SVG
paper-to-move = ndiye wa kucheza
paper-player = { $side ->
    [south] Mchezaji wa kwanza
   *[north] Mchezaji wa pili
}
paper-event = Tukio
paper-date = Tarehe
paper-result = Matokeo
qr-code = Msimbo wa QR
qr-code-about = Elekeza kamera ya simu nyingine kwenye msimbo huu ili kufungua kiungo.
qr-code-too-long = Kiungo hiki ni kirefu mno kwa msimbo wa QR, unaobeba herufi 2,953.
