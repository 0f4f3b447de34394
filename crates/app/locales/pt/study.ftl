analysis = Análise
study-place = { $round ->
    [1] turno { $turn } de { $total }
   *[other] rodada { $round }, turno { $turn } de { $total }
}
study-side-line = { $round ->
    [1] Variante do turno { $turn }
   *[other] Variante da rodada { $round }, turno { $turn }
}
study-back = Voltar
study-forward = Avançar
study-main-line = Principal
study-play-on = Continuar
study-edit = Editar
study-thinking = Pensando…
study-best = Melhor: { $moves }.
study-best-so-far = Ainda pensando. Melhor até agora: { $moves }.
study-taps = Todos os toques
study-copy-turn = Copiar
study-details = Detalhes
study-engine = Motor
study-depth = Profundidade { $depth }
study-final = Definitivo: todas as jogadas provadas.
study-not-final = Provisório
study-think-longer = Pensar mais
study-show-taps = Numerar os toques do melhor turno
study-show-values = Mostrar o valor de cada casa
study-engine-failed = O computador não conseguiu analisar isto. Sua partida está a salvo.
brief-win = Ganha
brief-draw = Empata
brief-loss = Perde
value-proved = { $value }, provado
value-estimated = { $value }, estimado
value-best = melhor jogada
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Provado
estimated = Estimado
outlook-wins-by = Com as melhores jogadas, { who } ganha por { pieces }.
outlook-wins = Com as melhores jogadas, { who } ganha.
outlook-draw = Com as melhores jogadas, dá empate.
outlook-ahead-by = { Who } parece ter cerca de { pieces } de vantagem.
outlook-ahead = { Who } parece estar na frente.
outlook-level = A partida parece equilibrada.

study-comment = Comentário
study-comment-on = Comentário sobre { $move }
study-comment-start = Comentário sobre o início
study-comment-limit = Até { $count } letras. Fica salvo com a partida.
study-mark = Marca
glyph-none = Sem marca
glyph-brilliant = Jogada brilhante
glyph-good = Boa jogada
glyph-interesting = Jogada interessante
glyph-dubious = Jogada duvidosa
glyph-mistake = Erro
glyph-blunder = Erro grave
study-variation = Outras jogadas aqui: { $moves }.
study-variation-level = Variante, nível { $level }:
study-tree-help = Jogadas. As setas para a esquerda e a direita voltam e avançam; para cima e para baixo, escolhem uma variante.
study-promote = Promover
study-promoted = Agora esta variante vem antes das outras.
study-make-main = Tornar principal
study-copied = Agora esta é a linha principal de uma cópia em Minhas partidas. A partida original não mudou.
study-delete = Apagar
study-deleted = A variante foi apagada a partir dessa jogada.
study-keep = Guardar
study-kept = Este tabuleiro agora está em Minhas partidas.
study-full = Não cabem mais comentários nem variantes nesta partida.
study-info = Dados da partida
study-player = { $side ->
   *[south] Primeiro jogador
    [north] Segundo jogador
}
study-event = Evento
study-date = Data

review-no-moves = Ainda não há jogadas para revisar.
review-progress = Revisando a partida… { $percent }%
review-done = { $count ->
    [0] A revisão não achou nenhum erro claro.
    [one] Revisão pronta: { $count } jogada-chave.
   *[other] Revisão pronta: { $count } jogadas-chave.
}
review-done-basic = A revisão não achou nenhum erro fácil de ver.
review-accuracy = Precisão
review-percent = { $percent }%
review-accuracy-of = { $person ->
    [you] Sua precisão foi de { $percent }%.
   *[other] A precisão { of-who } foi de { $percent }%.
}
review-basic = Só os erros fáceis de ver
review-puzzles = { $count ->
    [one] { $count } erro vai voltar como desafio, em Aprender.
   *[other] { $count } erros vão voltar como desafios, em Aprender.
}
review-done-losing = { $round ->
    [1] O erro fatal foi { whose-named-move }, no turno { $turn }.
   *[other] O erro fatal foi { whose-named-move }, na rodada { $round }, turno { $turn }.
}
review-done-costliest = { $round ->
    [1] A que mais custou foi { whose-named-move }, no turno { $turn }.
   *[other] A que mais custou foi { whose-named-move }, na rodada { $round }, turno { $turn }.
}
review-note-losing = O erro fatal.
review-losing = O erro fatal
review-decisive = Mudou o resultado
review-costly = Custou mais
review-key-move = { $round ->
    [1] Turno { $turn }: { whose-named-move }
   *[other] Rodada { $round }, turno { $turn }: { whose-named-move }
}
review-finds = Bons achados
review-only-good = a única boa jogada
review-praise = Muito bem! { Whose-named-move } era a única boa.
review-ask = Ache uma jogada melhor.
review-found-best = Muito bem! { move } é a melhor jogada.
review-found-good = Muito bem! { move } é tão boa quanto a melhor.
review-tried-same = { move } é a jogada feita na partida.
review-tried-better = { move } é melhor, mas há outra ainda melhor.
review-tried-worse = { move } não é melhor.
review-try-again = Tente outra jogada.
review-watch-played = Veja o que { move } permite.
review-show = Mostrar
review-why = Por quê?
review-summary = Resumo
review-better = Melhor: { $moves }.
review-retry = Corrigir
review-first = Primeiro erro
review-next = Próximo erro
badge-next = A seguir
badge-better = Melhor
badge-played = Feita
graph = Vantagem, jogada a jogada
graph-value = { $round ->
    [1] Turno { $turn } de { $total }.
   *[other] Rodada { $round }, turno { $turn } de { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose-named-move } custou { pieces }.
       *[no] { Whose-named-move } custou cerca de { pieces }.
    }
    .caption = { $proved ->
        [yes] custou { pieces }
       *[no] custou cerca de { pieces }
    }
harm-plain = { Whose-named-move } custou { pieces } na hora.
    .caption = custou { pieces } na hora
harm-ground = { Whose-named-move } parece perder terreno.
    .caption = parece perder terreno
harm-forced-loss = { Whose-named-move } leva a uma derrota forçada.
    .caption = leva a uma derrota forçada
harm-missed-win = { Whose-named-move } deixou escapar uma vitória certa.
    .caption = deixou escapar uma vitória certa
harm-win-to-loss = { $proved ->
        [yes] { Whose-named-move } transformou vitória em derrota.
       *[no] { Whose-named-move } parece passar a vantagem ao outro lado.
    }
    .caption = { $proved ->
        [yes] transformou vitória em derrota
       *[no] parece entregar a vantagem
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose-named-move } transformou vitória em empate.
       *[no] { Whose-named-move } parece perder a vantagem.
    }
    .caption = { $proved ->
        [yes] transformou vitória em empate
       *[no] parece perder a vantagem
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose-named-move } transformou empate em derrota.
       *[no] { Whose-named-move } parece perder uma partida equilibrada.
    }
    .caption = { $proved ->
        [yes] transformou empate em derrota
       *[no] parece perder uma partida equilibrada
    }
