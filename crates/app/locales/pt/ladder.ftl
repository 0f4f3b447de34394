character-chick = Pintinho
    .about = Bica as casas menores.
character-rabbit = Coelho
    .about = Adora dar longas voltas no tabuleiro.
character-hamster = Hamster
    .about = Enche uma casa o mais que pode.
character-cat = Gato
    .about = Dá o bote em tudo o que pode.
character-tortoise = Tartaruga
    .about = Deixa pouco para você pegar.
character-penguin = Pinguim
    .about = Chega lá em passinhos curtos.
character-monkey = Macaco
    .about = Dá grandes saltos pelo tabuleiro.
character-bear = Urso
    .about = Junta um monte bem grande.
character-fox = Raposa
    .about = Ataca você sempre que pode.
character-elephant = Elefante
    .about = Nunca se esquece de proteger as casas.
character-lion = Leão
    .about = Vai atrás da maior presa.
character-owl = Coruja
    .about = Enxerga longe e não tem manias.
character-dragon = Dragão
    .about = Joga com força total, sem dó.

ladder = Escolha quem enfrentar
ladder-place = { $name }, { $place } de { $total }
ladder-rated = { $name }, pontuação { $rating }
ladder-beaten = Você venceu
ladder-even = No seu nível
ladder-claim = Contar as partidas sem nome como { $person ->
    [you] suas
   *[other] { of-who }
}

rating-of = { $person ->
    [you] Sua pontuação
   *[other] Pontuação { of-who }
}
rating-graph = { $count ->
    [one] Foi de { $from } para { $to } em { $count } partida.
   *[other] Foi de { $from } para { $to } em { $count } partidas.
}
rating-about = Só contam as partidas contra estes adversários, sem dicas nem desfazer. A escala é nossa, então não dá para comparar com outras pontuações.
rating-changed = Pontuação { $rating } ({ $change })
rating-helped = Partida com ajuda não pontua.

play-next = Enfrentar { $name }
best-move-waiting = Procurando a melhor jogada…
best-move = { $round ->
    [1] { Whose-best }: { move }, no turno { $turn }
   *[other] { Whose-best }: { move }, no turno { $turn } da rodada { $round }
}
result-share = Compartilhar
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Jogar outra, contando as sobras

welcome-games = Mais jogos
welcome-friends = Amigos
welcome-turn = Sua vez online
welcome-puzzle = Desafio do dia
welcome-mistakes = { $count ->
    [one] Corrigir { $count } erro
   *[other] Corrigir { $count } erros
}
welcome-lesson = { $kind ->
    [strategy] Estratégia { $number }
   *[rules] Lição { $number }
}
