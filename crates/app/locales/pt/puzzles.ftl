puzzles = Desafios
puzzles-try = Tente um desafio
puzzle-daily = Desafio do dia
puzzle-fitting = Um desafio para você
puzzle-sets = Por tema ou dificuldade
puzzle-number = { game }: desafio { $number }
puzzle-next = Próximo desafio
puzzle-then = É isso! Agora continue.
puzzle-hint = Jogue { $pit }.
puzzle-shown = É assim. Resolva sem ajuda em outro dia para ganhar a marca.
puzzle-refuting = Isso tem resposta. Veja…
puzzle-miss = Essa não.
puzzle-miss-unexplained = Essa não. Há uma jogada melhor.
puzzle-chance-gone = Depois desta resposta, sua chance se foi.
puzzle-ended = Essa não. Ela acaba a partida, e você tinha algo melhor.
puzzle-unknown = Não há desafio chamado “{ $id }”. Talvez seja de outra versão desta página.

daily-streak = { $count ->
    [one] Sua sequência é de { $count } dia.
   *[other] Já são { $count } dias seguidos.
}
    .short = { $count ->
        [one] Sequência: { $count } dia
       *[other] { $count } dias seguidos
    }
daily-total = { $count ->
    [0] Resolvido em { $count } dias
    [one] Resolvido em { $count } dia
   *[other] Resolvido em { $count } dias
}
daily-share = Compartilhar
daily-result = Desafio do dia de { game }, { $date }
daily-tries = { $count ->
    [1] Resolvido de primeira.
   *[other] Resolvido em { $count } tentativas.
}

mistakes = Meus erros
mistakes-due = { $count } para refazer
mistakes-about = Revise uma partida, e seus erros viram desafios aqui.
mistakes-later = { $count ->
    [1] Seus erros voltam amanhã.
   *[other] Seus erros voltam em { $count } dias.
}
mistakes-none = Nenhum erro espera por você hoje.
mistake-title = Da sua partida
mistake-ask = Aqui você jogou { $move }. Ache uma jogada melhor.
mistake-done = Sim, essa é melhor!
mistake-returns = { $count ->
    [1] Ele volta amanhã.
   *[other] Ele volta em { $count } dias.
}
mistake-learnt = Este você já sabe, então não volta mais.

homework = Tarefa
homework-no-move = Uma tarefa precisa de uma posição em que alguém possa semear.
homework-begin = Jogue a solução no tabuleiro, como quem fizer a tarefa deve jogar.
homework-reply = Jogue a resposta, ou toque em Pronto se a solução acaba aqui.
homework-go-on = Faça a próxima jogada de quem resolve, ou toque em Pronto.
homework-complete = A solução não pode ir além. Toque em Pronto.
homework-finish = Pronto
homework-question = Sua pergunta, com até { $limit } caracteres
homework-about = O link abre a posição com a sua pergunta e confere a solução.
homework-try = Testar
homework-usual-question = Ache a melhor jogada.
homework-miss = Essa não é a solução desta pergunta.
homework-no-hint = Tarefa não tem dicas.
homework-done = Resolvido! Essa é a solução.
homework-again = Recomeçar
homework-damaged = A tarefa do link foi cortada ou alterada. Peça o link de novo.
homework-unknown = Esta versão da página não consegue abrir a tarefa do link.

grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
theme-finish = Golpe final
    .ask = Você pode ganhar daqui, mas só de uma maneira. Descubra qual!
    .done = Resolvido! Isso ganha a partida.
theme-chain = Jogue de novo
    .ask = Aqui, jogar de novo na ordem certa rende muito. Por onde você começa?
    .done = Resolvido! Cada jogada permitiu a seguinte.
theme-trap = Monte a armadilha
    .ask = { $prize ->
       *[capture] A melhor jogada ainda não captura nada. Ache a que prepara uma captura.
        [store] A melhor jogada ainda não guarda nada. Ache a que prepara um grande turno.
    }
    .done = Resolvido! O computador não tinha boa saída.
theme-sacrifice = Dar para receber
    .ask = { $prize ->
       *[capture] Deixe o computador capturar um pouco, e você captura mais. Ache a jogada.
        [store] Deixe o computador guardar um pouco, e você guarda mais. Ache a jogada.
    }
    .done = Resolvido! Você recebeu mais do que deu.
theme-defence = Proteja-se
    .ask = Você está em perigo. Ache a única jogada que mantém você na partida.
    .why = { $prize ->
       *[capture] Qualquer outra logo deixa o computador capturar mais.
        [store] Qualquer outra logo deixa o computador guardar mais.
    }
    .done = Resolvido! Qualquer outra sairia caro.
theme-patience = Menos é mais
    .ask = { $prize ->
       *[capture] Aqui a maior captura não é a melhor jogada. Qual é?
        [store] Aqui a jogada que mais guarda não é a melhor. Qual é?
    }
    .why = { $prize ->
       *[capture] A maior captura deixaria o computador revidar.
        [store] Guardar o máximo agora deixaria o computador revidar.
    }
    .done = Resolvido! Pegar o máximo sairia caro depois.
theme-double = Um, dois
    .ask = { $prize ->
       *[capture] Uma captura pode levar a outra. Ache a primeira.
        [store] Um bom turno pode levar a outro. Ache o primeiro.
    }
    .done = { $prize ->
       *[capture] Resolvido! A primeira captura preparou a segunda.
        [store] Resolvido! O primeiro turno preparou o segundo.
    }
theme-lap = Volta ao tabuleiro
    .ask = Uma casa cheia dá a volta toda no tabuleiro. Conte bem e ache a melhor jogada.
    .done = Resolvido! Você contou a volta inteira.
theme-relay = Siga o revezamento
    .ask = Uma jogada vai longe e rende muito. Consegue segui-la de cabeça?
    .done = Resolvido! Você viu onde ela ia terminar.
theme-tuzdyk = Ganhe um tuzdyk
    .ask = Aqui você pode ganhar um tuzdyk. Ache a melhor maneira.
    .done = Resolvido! Essa casa vai render até o fim da partida.
theme-safari = Safári
    .ask = É hora de deixar a nyumba. Ache a maneira certa de sair em safári.
    .done = Resolvido! A nyumba valia mais na estrada.
theme-takasia = Takasia
    .ask = Ache o takasa que bloqueia uma casa do computador.
    .why = Ele bloqueia a casa que você ameaça.
    .done = Resolvido! Casa bloqueada não foge.
theme-nyumba = Tome a nyumba
    .ask = A nyumba do computador está ao seu alcance. Descubra como capturá-la.
    .done = Resolvido! Lá se foi a nyumba dele.
theme-reverse = Para trás
    .ask = Aqui a melhor jogada dá meia-volta para capturar. Descubra qual é.
    .done = Resolvido! Ir para trás valeu a pena.
