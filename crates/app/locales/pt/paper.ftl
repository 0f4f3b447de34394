paper = Imagem ou impressão
paper-subject = O que você quer?
paper-position = Posição
    .about = O tabuleiro como está. No papel, as jogadas vão junto.
paper-scoresheet = Planilha
    .about = Uma folha para anotar uma partida.
paper-board = Tabuleiro
    .about = Jogue nele com feijões ou botões. Os números dizem com quantos cada casa começa.
paper-rules = Regras
    .about = Como jogar, com figuras.
paper-print = Imprimir
paper-png = Salvar como PNG
paper-svg = Salvar como SVG
paper-to-move = joga
paper-player = { $side ->
    [south] Primeiro jogador
   *[north] Segundo jogador
}
paper-event = Evento
paper-date = Data
paper-result = Resultado
qr-code = Código QR
qr-code-about = Aponte a câmera de outro telefone para este código para abrir o link.
qr-code-too-long = Este link é longo demais para um código QR, onde cabem 2.953 letras.
