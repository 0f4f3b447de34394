between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Você
    [computer] Computador
    [friend] Colega
    [opponent] Adversário
    [first] Jogador 1
    [second] Jogador 2
    [south] Sul
    [north] Norte
   *[named] { $name }
}
move = { $move ->
    [set-up] arrumação
    [swap] troca
    [pass] passe
   *[other] { $move }
}

pit = { $game ->
    [toguz] { Whose-pit }, { pieces }
    [bestemshe] { Whose-pit }, { pieces }
   *[other] { Whose-pit }, número { $number }, { pieces }
}
pit-across = { Whose-pit }, número { $number } do outro lado do tabuleiro, { pieces }
pit-front = { Whose-pit }, fileira da frente, { pieces }
pit-back = { Whose-pit }, fileira de trás, { pieces }
end-square = Casa de mandarim { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] casa de lixo
       *[other] fechada
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose-tuzdyk }
    .counted = { $count } ({ whose-tuzdyk })
mark-house = nyumba
    .counted = { $count } (nyumba)
mark-blocked = bloqueada
    .counted = { $count } (bloqueada)
count-conquered = { $person ->
    [you] { $count } (casa sua)
   *[other] { $count } (casa { of-who })
}
store = { Whose-store }, { pieces-and-mandarins }
store-reading = { Whose-store }, { pieces-and-mandarins }.
store-debt = devendo { $count }
debt = { Who } deve { pieces } para { rival }.
reserve = { Whose-reserve }, { pieces }
reserve-reading = { Whose-reserve }, { pieces }.
row-reading = { $person ->
    [you] Sua fileira, de { $from } até { $to }: { $counts }.
   *[other] Fileira { of-who }, de { $from } até { $to }: { $counts }.
}
score = Placar: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Sementes que sobram no tabuleiro
score-seeds = No tabuleiro: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Sentido horário
    .told = { Who } foi no sentido horário.
    .advice = Vá no sentido horário.
    .question = Para que lado? Toque na primeira casa a semear.
choice-anticlockwise = Sentido anti-horário
    .told = { Who } foi no sentido anti-horário.
    .advice = Vá no sentido anti-horário.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa esquerdo
    .told = { Who } entrou pelo kichwa esquerdo.
    .advice = Entre pelo kichwa esquerdo.
    .question = Toque na ponta por onde entram as sementes capturadas.
choice-right-kichwa = Kichwa direito
    .told = { Who } entrou pelo kichwa direito.
    .advice = Entre pelo kichwa direito.
    .question = { choice-left-kichwa.question }
choice-stop = Parar
    .told = { Who } parou na nyumba.
    .advice = Pare na nyumba.
    .question = Parar na nyumba, ou pegar tudo e sair em safári?
choice-safari = Safári
    .told = { Who } saiu em safári.
    .advice = Saia em safári.
    .question = { choice-stop.question }
choice-forward = Em frente
    .told = { Who } seguiu em frente.
    .advice = Siga em frente.
    .question = Semear para trás e capturar, ou seguir em frente?
choice-reverse = Para trás
    .told = { Who } foi para trás.
    .advice = Vá para trás.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } jogou { $pit } e terminou { landing }.
    [one] { Who } jogou { $pit }, com { $relays } revezamento, e terminou { landing }.
   *[other] { Who } jogou { $pit }, com { $relays } revezamentos, e terminou { landing }.
}
story-played = { Who } jogou { $pit }.
story-ended = { $relays ->
    [0] A jogada terminou { landing }.
    [one] Após { $relays } revezamento, a jogada terminou { landing }.
   *[other] Após { $relays } revezamentos, a jogada terminou { landing }.
}
story-sowed-on = { Who } continuou semeando e terminou { landing }.
story-paused = { $person ->
    [you] Sua mão espera no ar com { pieces }.
   *[other] A mão { of-who } espera no ar com { pieces }.
}
story-captured = { Who } capturou { pieces-and-mandarins } { captured-pits }.
story-cows = { $cows ->
    [one] { Who } pegou uma vaca: { pieces } { captured-pits }.
   *[other] { Who } pegou { $cows } vacas: { pieces } { captured-pits }.
}
story-gap = A casa seguinte, { $gap }, estava vazia.
story-halt = A seguinte era a casa de mandarim { $pit }, e isso encerra a vez.
story-loan = Para isso, { who } teve de pedir um empréstimo de { pieces } para { rival }.
story-tolls = O { whose-tuzdyk } pegou { pieces }.
story-secret = { Who } escolheu em segredo.
story-set-up = { Who } arrumou as sementes.
callout-capture = Capturou { $count }!
callout-mandarin = Um mandarim!
callout-loan = Empréstimo de { $count }
callout-cow = Uma vaca!
remark-extra-turn = { Who } joga de novo.
    .callout = { $person ->
        [you] Jogue de novo!
       *[other] Mais uma vez!
    }
remark-pass = { Who } teve de passar.
    .callout = { Who } passa
remark-spared = Não houve captura: { who } ficaria sem nada.
    .callout = Grand slam: sem captura
remark-tuzdyk = A casa { $pit } agora é o { whose-tuzdyk }.
    .callout = Tuzdyk!
remark-house-lost = { Who } perdeu a nyumba.
    .callout = Nyumba perdida
remark-blocked = { $person ->
        [you] Sua casa { $pit }
       *[other] A casa { $pit } { of-who }
    } fica bloqueada por uma jogada.
    .callout = Takasia!
remark-young-mandarin = O mandarim em { $pit } é jovem demais para ser capturado.
    .callout = Jovem demais
remark-refill = { Who } tinha todas as casas vazias, então pôs uma pedra em cada uma.
    .callout = Reposição
remark-swap = { Who } trocou de lado.
    .callout = Troca!
remark-annul = Essa jogada nunca terminaria.
    .callout = Jogada sem fim
preview = { $pit } termina { landing }.
preview-extra-turn = { $pit } termina { landing }: joga de novo.
preview-capture = { $pit } termina { landing } e captura { pieces-and-mandarins }.
preview-gift = { Who } recebe { pieces }.
preview-paused = { $pit } é semeada até o adversário ter de escolher de novo.
preview-endless = { $pit } nunca terminaria.

won-game = { Who } ganhou!
won-round = { Who } ganhou a rodada { $round }.
won-match = { Who } ganhou a disputa!
drawn-game = Deu empate.
drawn-round = A rodada { $round } empatou.
drawn-match = A disputa empatou.
ending-row-empty = { $game ->
    [toguz] Atsyrau: { who } ficou sem nada para mover.
    [bestemshe] Atsyrau: { who } ficou sem nada para mover.
   *[other] { $person ->
        [you] Todas as suas casas estão vazias.
       *[other] Todas as casas { of-who } estão vazias.
    }
}
ending-board-empty = Todas as casas estão vazias.
ending-majority = Há mais da metade { in-whose-store }.
ending-cannot-feed = { Who } não conseguiu chegar às casas vazias do outro lado.
ending-only-grand-slams = { Who } só podia capturar tudo, o que é proibido.
ending-repetition = A partida acabou por repetição: a mesma posição voltou.
ending-last-eight = { Who } levou as últimas oito.
ending-only-endless = { Who } só tinha jogadas sem fim.
ending-endless = Uma jogada nunca terminaria, então a partida é anulada.
ending-front-row-empty = { Who } ficou com a fileira da frente vazia.
ending-only-singles = { Who } só tinha sementes sozinhas, e não pôde jogar.
ending-emitwe-ebiri = Emitwe-ebiri: { who } capturou as duas colunas das pontas numa jogada.
ending-akawumbi = Akawumbi: { who } capturou as oito colunas numa jogada.
ending-akakyala = Akakyala: { who } capturou duas vezes antes de qualquer captura do outro lado.
ending-cannot-refill = { Who } não consegue encher nem uma casa para outra rodada.
ending-pits-won = { Who } ganhou casas suficientes para levar a disputa.
ending-mandarin-squares-empty = As duas casas de mandarim estão vazias.
ending-nothing-to-borrow = { Who } não conseguiu cinco pedras para repor, nem com empréstimo.
ending-round-limit = Essa foi a última rodada, e ela decide a disputa.
ending-sets = Essa rodada decide a disputa.
sets = Rodadas: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Cada jogador tem um mandarim, que vale { $points }.
mandarins-held = { Who } capturou { mandarins }, valendo { $points }.
leftovers-own = As sobras vão para o dono: { pieces } para { who }.
leftovers-each = As sobras vão para os donos: { pieces } para { who } e { $rival_count } para { rival }.
leftovers-taken = As sobras, { pieces }, foram para { who }.
leftovers-nobody = { $count ->
    [0] As sobras não contam para ninguém: ficam { pieces } no tabuleiro.
    [one] As sobras não contam para ninguém: fica { pieces } no tabuleiro.
   *[other] As sobras não contam para ninguém: ficam { pieces } no tabuleiro.
}
next-round-closed = { $game ->
    [sungka] { Who } só consegue encher { $open } de { $all } casas; o resto será queimado.
    [congkak] { Who } só consegue encher { $open } de { $all } casas; o resto será queimado.
    [pallanguzhi] { Who } só consegue encher { $open } de { $all } casas; as outras serão casas de lixo.
   *[other] { Who } só consegue encher { $open } de { $all } casas; o resto será fechado.
}
next-round-owned = { $count ->
    [one] Na próxima rodada, { who } terá { $count } casa, e { rival } terá { $rival_count }.
   *[other] Na próxima rodada, { who } terá { $count } casas, e { rival } terá { $rival_count }.
}
next-round-starter = { Who } começa.

illegal-game-over = A partida acabou.
illegal-notation = Essa jogada não existe neste jogo.
illegal-not-yours = Essa casa é do adversário.
illegal-empty = Essa casa está vazia.
illegal-closed = Essa casa está fechada nesta rodada.
illegal-tuzdyk = Essa casa é um tuzdyk e não pode ser jogada.
illegal-must-feed = O outro lado está vazio: faça uma jogada que lhe dê algo.
illegal-grand-slam = Isso capturaria tudo do outro lado, o que é proibido.
illegal-endless = Essa jogada nunca terminaria, por isso não vale.
illegal-single = Aqui uma jogada não pode sair de uma semente sozinha.
illegal-must-capture = Há uma captura possível, e ela é obrigatória.
illegal-front-row = Esta jogada tem de sair da fileira da frente.
illegal-house = Só se joga a nyumba quando o resto da fileira da frente está vazio.
illegal-blocked = Essa casa está bloqueada por takasia nesta jogada.
illegal-manner = Essa casa não pode ser jogada assim.
illegal-direction = Essa casa pode ser jogada para os dois lados, então a jogada precisa de um L ou um R.
illegal-swap = A troca só vale com a regra da torta, logo após o primeiro turno.
illegal-set-up-due = Primeiro é preciso arrumar as sementes.
illegal-set-up = A arrumação distribui exatamente 32 sementes em 16 casas, antes da primeira jogada.
illegal-mandarin-square = Uma jogada nunca sai de uma casa de mandarim.
illegal-store = Não se joga um depósito. Escolha uma casa.
position-pits = Cada lado precisa de { $expected } casas, não { $found }.
position-total = O total de peças é { $found }, mas este jogo tem { $expected }.
position-too-many = Há { $found } peças, e neste jogo cabem no máximo { $limit }.
position-no-such-pit = Não há casa chamada “{ $pit }”.
position-no-turn = Não é a vez de ninguém.
position-not-simultaneous = Nesta posição os jogadores não escolhem ao mesmo tempo.
position-not-empty = A casa { $pit } está fechada ou é um tuzdyk, então tem de estar vazia.
position-mark = Nesta posição, a casa { $pit } não pode ter essa marca ou esse dono.
position-stores = Os depósitos não podem ter esses números.
position-hands = Deve haver { $most } sementes na mão ou menos. Quem vai jogar tem tantas quanto o outro, ou uma a mais.
position-no-pits = Cada jogador precisa ter pelo menos uma casa aberta.
position-no-mandarins = Este jogo não tem mandarins nem empréstimos.
position-both-closed = Só um jogador pode ter casas fechadas.
rules-no-such-game = Não há jogo chamado “{ $name }”.
rules-no-such-option = Este jogo não tem a opção “{ $name }”.
rules-bad-value = “{ $name }” não pode ser “{ $value }”. Valores possíveis: { $values }.
rules-twice = “{ $name }” aparece duas vezes.
rules-conflict = Essa escolha de “{ $name }” não faz sentido com a de “{ $other }”.
