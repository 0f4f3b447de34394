paper = Imagen o impresión
paper-subject = ¿Qué quieres?
paper-position = Posición
    .about = El tablero tal como está. En papel, lleva también las jugadas.
paper-scoresheet = Planilla
    .about = Una hoja para anotar una partida.
paper-board = Tablero
    .about = Juega en él con garbanzos o botones. Los números dicen con cuántos empieza cada hoyo.
paper-rules = Reglas
    .about = Cómo se juega, con dibujos.
paper-print = Imprimir
paper-png = Guardar como PNG
paper-svg = Guardar como SVG
paper-to-move = en turno
paper-player = { $side ->
    [south] Primer jugador
   *[north] Segundo jugador
}
paper-event = Evento
paper-date = Fecha
paper-result = Resultado
qr-code = Código QR
qr-code-about = Apunta a este código con la cámara de otro teléfono para abrir el enlace.
qr-code-too-long = Este enlace es demasiado largo para un código QR, donde caben 2953 letras.
