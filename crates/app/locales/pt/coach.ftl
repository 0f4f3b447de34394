reason-only-move = É a única jogada.
reason-secret = Os dois semeiam juntos, e esta casa é a que mais promete.
reason-swap = A abertura foi boa, então fique com ela.
reason-gains = { $kind ->
    [win] Ganha a partida.
    [tuzdyk] Faz um tuzdyk na casa { $pit }.
    [capture] Captura { pieces-and-mandarins } { captured-pits }.
   *[store] Guarda { pieces }.
}
reason-again = A casa { $pit } termina { in-whose-store }, então { who } joga de novo.
reason-again-and = { $kind ->
    [win] { Who } pode jogar de novo e ganhar.
    [tuzdyk] { Who } pode jogar de novo e fazer um tuzdyk na casa { $pit }.
    [capture] { Who } pode jogar de novo e capturar { pieces-and-mandarins } { captured-pits }.
   *[store] { Who } pode jogar de novo e guardar { pieces }.
}
reason-otherwise = { $kind ->
    [win] Senão, { who } pode ganhar.
    [tuzdyk] Senão, { who } pode fazer um tuzdyk na casa { $pit }.
    [capture] Senão, { who } pode capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Senão, { who } pode guardar { pieces }.
}
reason-unlike = { $kind ->
    [win] Após { $moves }, { who } poderia ganhar.
    [tuzdyk] Após { $moves }, { who } poderia fazer um tuzdyk na casa { $pit }.
    [capture] Após { $moves }, { who } poderia capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Após { $moves }, { who } poderia guardar { pieces }.
}
reason-prepares = { $kind ->
    [win] Prepara a vitória no próximo turno.
    [tuzdyk] Prepara um tuzdyk na casa { $pit } no próximo turno.
    [capture] Prepara a captura de { pieces-and-mandarins } { captured-pits } no próximo turno.
   *[store] Abre caminho para guardar { pieces } no próximo turno.
}
reason-quiet = { $prize ->
   *[capture] Não captura nada, mas deixa { who } na melhor posição.
    [store] Guarda pouco agora, mas deixa { who } na melhor posição.
}
punishment = { $kind ->
    [win] Depois, { who } pode ganhar.
    [tuzdyk] Depois, { who } pode fazer um tuzdyk na casa { $pit }.
    [capture] Depois, { who } pode capturar { pieces-and-mandarins } { captured-pits }.
   *[store] Depois, { who } pode guardar { pieces }.
}

hint = Dica
key-hint = Pedir uma dica
hint-waiting = Procurando uma boa jogada…
hint-play = Jogue { $moves }.
hint-over = Não há jogada a fazer.
hint-set-up = Tente esta arrumação.
hint-failed = O computador não achou uma dica. Tente de novo.
and-more = e mais
badge-tap = Toque
tap-numbers = toque em { $steps }

analyse = Analisar
key-analyse = Analisar esta posição
key-step = Voltar e avançar na revisão
    .key = ← →
review = Revisar
key-review = Revisar a partida

editor = Montar uma posição
editor-title = Montar · { $found } de { pieces }
editor-game = Qual é o jogo?
editor-game-choice = Jogo
editor-game-rules = Regras
editor-game-done = Montar este jogo
editor-total = { $found } de { pieces }.
editor-begin = Toque numa casa para dizer quantas tem, ou no título para mudar de jogo.
editor-ready = O total está certo. Veja de quem é a vez e peça um conselho.
editor-unusual-total = Isso dá { $count }, mas o jogo costuma ter { $usual }. Errou alguma conta?
editor-over = A partida já teria acabado.
editor-refused = Ainda sem conselho.
editor-selected = { $label }. Quantas?
editor-too-many = O máximo é { $limit }.
editor-keypad = Quantidade na casa escolhida
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Pular
editor-done = Pronto
editor-tuzdyk = Tuzdyk
editor-closed = Fechada
editor-owner = Dono
editor-house = Nyumba
editor-blocked = Takasia
editor-mandarin = Mandarim
editor-captured = O mandarim de { $pit } está { in-whose-store }. Quantas pedras há em { $pit }?
editor-debt = Dívida
editor-owed = Quantas pedras { who } deve?
editor-your-turn = Sua vez
editor-their-turn = Vez do outro
editor-both-turn = Ambos
editor-clear = Limpar
editor-reset = Início
editor-advise = Conselho
editor-typing = Ou digite as quantidades, com um espaço após cada uma. Backspace apaga um dígito. Para copiar um tabuleiro na vertical, desça pela sua coluna e suba pela outra.
