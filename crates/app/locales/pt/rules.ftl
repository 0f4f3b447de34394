rules-title = Como jogar { game }
rules-changed = Regra caseira
rules-differences = O que muda
rules-read = Ler as regras
rules-change = Mudar as regras
rule-random-start = { $random_start ->
    [true] No início, as { pieces-word } são distribuídas em quantidades diferentes por casa, mas do mesmo modo nos dois lados.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Se a disputa chegar à rodada { $round_limit }, quem ganhar essa rodada leva a disputa.
}

rules-kalah-aim = O objetivo
    .aim = Termine com mais pedras no seu depósito do que há no do adversário.
    .board = Cada um tem uma fileira de seis casas, com { $stones } pedras em cada, e um grande depósito na ponta.
    .deal = { rule-random-start }
rules-kalah-move = Sua vez
    .sow = Pegue todas as pedras de uma das suas casas. Semeie uma a uma, no sentido anti-horário: pela sua fileira, no seu depósito e depois pela outra fileira. Pule o depósito do adversário.
    .again = Se a última pedra cair no seu depósito, você joga de novo.
    .relay = { $relay ->
        [true] Se cair numa casa que já tem pedras, de qualquer lado, pegue todas e continue semeando.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Depois do primeiro turno da partida, o segundo jogador pode trocar de lado em vez de jogar. Então não comece bem demais!
       *[false] {""}
    }
rules-kalah-capture = Capturar
    .capture = { $capture ->
       *[both] Se a última pedra cair numa casa sua vazia, ela vai para o seu depósito com todas as pedras da casa oposta. Sua vez acaba.
        [opposite_only] Se a última pedra cair numa casa sua vazia, as pedras da casa oposta vão para o seu depósito. A sua pedra fica, e sua vez acaba.
        [none] Nunca se captura nada. Se a última pedra cair numa casa vazia, sua vez simplesmente acaba.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Mesmo que a casa oposta esteja vazia, sua pedra vai para o seu depósito.
           *[false] Se a casa oposta estiver vazia, nada é capturado e sua pedra fica.
        }
       *[other] {""}
    }
rules-kalah-end = O fim
    .end = O jogo para assim que uma das fileiras fica vazia. Ganha o depósito mais cheio.
    .leftovers = { $leftovers ->
       *[owner] As pedras que sobram na outra fileira vão para o dono dela.
        [finisher] As pedras que sobram na outra fileira vão para quem está com a fileira vazia.
        [nobody] As pedras que sobram na outra fileira não contam para ninguém.
    }
rules-kalah-rounds = Rodadas
    .refill = { $rounds ->
        [true] Após cada rodada, encha suas casas com o seu depósito, começando ao lado dele. A casa que você não conseguir encher fica fechada nessa rodada, e os dois a pulam. Quem perdeu começa. Se não conseguir encher nem uma casa, você perde a disputa.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = O objetivo
    .aim = { rules-kalah-aim.aim }
    .board = Cada um tem uma fileira de seis casas, com quatro pedras em cada, e um grande depósito na ponta. Em turco, a casa é um kuyu, um poço, e o depósito é o hazine, o tesouro.
rules-mangala-move = Sua vez
    .sow = Pegue as pedras de uma das suas casas, deixando uma nela. Semeie uma a uma, no sentido anti-horário: pela sua fileira, no seu depósito e depois pela outra fileira. Pule o depósito do adversário. Uma pedra sozinha só anda um passo.
    .again = { rules-kalah-move.again }
rules-mangala-even = Capturar um número par
    .even = Se a sua última pedra formar um número par na fileira adversária, capture essa casa.
rules-mangala-capture = Capturar de uma casa vazia
    .capture = Se a sua última pedra cair numa casa sua vazia, ela vai para o seu depósito com todas as pedras da casa oposta. Se a casa oposta estiver vazia, nada é capturado e sua pedra fica.
rules-mangala-end = O fim
    .end = O jogo para assim que uma das fileiras fica vazia. Quem está com a fileira vazia leva todas as pedras que sobram na outra, e ganha o depósito mais cheio.
    .careful = Então cuidado: se capturar as últimas pedras do adversário, você entrega a sua fileira inteira.
rules-mangala-sets = Rodadas
    .sets = { $sets ->
        [1] {""}
       *[other] Uma disputa tem { $sets } rodadas. Cada uma parte do tabuleiro cheio, e vocês se alternam para começar. A vitória vale 1 ponto, e o empate, ½ para cada um. A disputa para quando quem está atrás não pode mais alcançar o outro.
    }
rules-mangala-sources = O que escolhemos
    .match = Nas regras oficiais são cinco rodadas. Jogamos uma, a não ser que você escolha mais nas regras caseiras. Alternar quem começa e parar uma disputa já decidida também são escolhas nossas.
    .end = Há quem pare nas 25 pedras, ou deixe você ficar com a sua fileira ao capturar as últimas pedras do adversário. Seguimos as regras oficiais, que não fazem nem uma coisa nem outra.
    .castle = Há quem também construa um castelo, um kale, na outra fileira. Deixamos isso de fora.

rules-oware-aim = O objetivo
    .aim = Capture 25 das 48 sementes.
    .board = Cada um tem uma fileira de seis casas, com quatro sementes em cada. Seu depósito só guarda o que você captura.
    .deal = { rule-random-start }
rules-oware-move = Sua vez
    .sow = Pegue todas as sementes de uma das suas casas. Semeie uma a uma pelas duas fileiras, no sentido anti-horário. Se derem a volta toda, pule a casa de onde saíram.
    .feed = Se o adversário não tiver sementes, você tem de lhe dar alguma.
rules-oware-capture = Capturar
    .capture = Se a sua última semente formar duas ou três na fileira adversária, capture essa casa. Capture também a anterior se tiver duas ou três, e assim por diante, voltando por essa fileira.
    .slam = { $grand_slam ->
       *[no_capture] Uma jogada que capturaria todas as sementes adversárias é um grand slam. Você pode fazê-la, mas ela não captura nada.
        [forbidden] Você não pode fazer uma jogada que capturaria todas as sementes adversárias.
    }
rules-oware-end = O fim
    .win = Ganha quem chegar primeiro a 25, e 24 a 24 é empate.
    .stuck = Se você não tiver nenhuma jogada permitida, leva as sementes que sobram e a partida acaba.
    .repeat = { $repetitions ->
        [none] Andar em círculos não acaba a partida.
       *[2] Quando a mesma posição aparece pela segunda vez, cada um leva as sementes da sua fileira e a partida acaba.
        [3] Quando a mesma posição aparece pela terceira vez, cada um leva as sementes da sua fileira e a partida acaba.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] A repetição não conta enquanto uma fileira estiver vazia.
       *[false] {""}
    }

rules-sungka-aim = O objetivo
    .aim = Termine com mais conchas no seu depósito do que há no do adversário.
    .board = Cada um tem uma fileira de sete casas, com sete conchas em cada, e um grande depósito na ponta.
    .deal = { rule-random-start }
rules-sungka-move = Sua vez
    .sow = Pegue todas as conchas de uma das suas casas. Semeie uma a uma, no sentido horário: pela sua fileira, no seu depósito e depois pela outra fileira. Pule o depósito do adversário.
    .relay = Se a última concha cair numa casa que já tem conchas, de qualquer lado, pegue todas e continue semeando. Se cair numa casa vazia, sua vez acaba.
    .again = Se cair no seu depósito, você joga de novo.
rules-sungka-capture = Capturar
    .capture = Se a última concha cair numa casa sua vazia, ela vai para o seu depósito com todas as conchas da casa oposta.
    .empty = { $empty_capture ->
        [true] Mesmo que a casa oposta esteja vazia, sua concha vai para o seu depósito.
       *[false] Se a casa oposta estiver vazia, nada é capturado e sua concha fica.
    }
    .lap = { $lap_before_capture ->
        [true] Uma jogada só pode capturar depois de deixar uma concha no seu depósito.
       *[false] {""}
    }
rules-sungka-start = O início
    .start = { $start ->
       *[simultaneous] Os dois escolhem a primeira casa em segredo e semeiam ao mesmo tempo, na mesma velocidade. Quem cai no próprio depósito escolhe de novo enquanto o outro espera. Quem parar primeiro joga o turno seguinte.
        [alternate] Um jogador começa, e vocês se alternam desde a primeira jogada.
    }
    .meet = { $start ->
       *[simultaneous] Se os dois caírem na mesma casa, o dono dela pega as conchas e o outro para. Se cada um fosse capturar a última concha do outro, cada um guarda a sua no próprio depósito.
        [alternate] {""}
    }
rules-sungka-end = O fim
    .end = { $round_end ->
       *[board_empty] Sem conchas na sua fileira, você passa até ter alguma. O jogo para quando todas as casas estão vazias, e ganha o depósito mais cheio.
        [row_empty] O jogo para assim que uma das fileiras fica vazia. As conchas da outra fileira vão para o dono dela, e ganha o depósito mais cheio.
    }
rules-sungka-rounds = Rodadas
    .refill = { $rounds ->
        [true] Após cada rodada, encha suas casas com o seu depósito, começando ao lado dele. A casa que você não conseguir encher fica queimada nessa rodada, e os dois a pulam. { $next_starter ->
           *[winner] Quem ganhou começa.
            [loser] Quem perdeu começa.
        } Com menos de sete conchas, você perde a disputa.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = O objetivo
    .aim = Capture 82 das 162 bolinhas.
    .board = Cada um tem uma fileira de nove casas, com nove bolinhas em cada. Seu depósito, o kazan, só guarda o que você captura.
    .deal = { rule-random-start }
rules-toguz-move = Sua vez
    .sow = Pegue as bolinhas de uma das suas casas, deixando uma nela. Semeie uma a uma pelas duas fileiras, no sentido anti-horário. Uma bolinha sozinha só passa para a casa seguinte.
    .capture = Se a sua última bolinha formar um número par na fileira adversária, capture essa casa.
rules-toguz-tuzdyk = O tuzdyk
    .make = Se a sua última bolinha formar exatamente três na fileira adversária, você captura as três e essa casa vira o seu tuzdyk. Daí em diante, toda bolinha que cair nela é sua.
    .limits = Você só pode ter um. Ele não pode ser a nona casa adversária, nem ter o mesmo número que o tuzdyk do adversário.
rules-toguz-end = O fim
    .win = Ganha quem chegar primeiro a 82, e 81 a 81 é empate.
    .atsyrau = Se você não tiver bolinhas na sua vez, é atsyrau: o adversário leva todas as que sobram, e ganha o depósito mais cheio.
    .repeat = Quando a mesma posição aparece pela terceira vez, cada um leva as bolinhas da sua fileira e a partida acaba.

rules-bestemshe-aim = O objetivo
    .aim = Capture 26 das 50 bolinhas.
    .board = Cada um tem uma fileira de cinco casas, com cinco bolinhas em cada. Seu depósito, o kazan, só guarda o que você captura.
rules-bestemshe-move = Sua vez
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Capturar
    .capture = { rules-toguz-move.capture }
    .three = Formar três não faz nada: ao contrário do Toguz Korgool, este jogo não tem tuzdyk.
rules-bestemshe-end = O fim
    .win = Ganha quem chegar primeiro a 26, e 25 a 25 é empate.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = O que escolhemos
    .sure = Não achamos um regulamento oficial. Estas regras seguem outros dois programas, que concordam em como semear, capturar e ganhar.
    .ours = Acabar a partida quando uma posição aparece pela terceira vez é escolha nossa. Sem isso, umas poucas bolinhas poderiam girar para sempre.

rules-pallanguzhi-aim = O objetivo
    .aim = Capture mais sementes que o adversário.
    .board = Cada um tem uma fileira de sete casas, com { $stones } sementes em cada. Seu depósito só guarda o que você captura.
rules-pallanguzhi-move = Sua vez
    .sow = Pegue todas as sementes de uma das suas casas. Semeie uma a uma pelas duas fileiras, no sentido anti-horário.
    .relay = Quando sua mão esvaziar, olhe a casa seguinte, seja de que lado for. Se tiver sementes, pegue todas e continue semeando.
rules-pallanguzhi-capture = Capturar
    .gap = Se a casa seguinte estiver vazia, capture a que vem logo depois, seja de que lado for, e sua vez acaba. Se essa também estiver vazia, você não leva nada.
    .facing = { $take_facing ->
        [true] Ao capturar uma casa assim, você leva também as sementes da casa oposta a ela.
       *[false] {""}
    }
rules-pallanguzhi-cows = As vacas
    .cows = { $fours ->
       *[owner] Quando qualquer semente forma exatamente quatro numa casa, é uma vaca, ou pasu. O dono da casa a pega na hora, não importa quem semeia, e a jogada continua.
        [sower] Quando qualquer semente forma exatamente quatro numa casa, é uma vaca, ou pasu. Quem está semeando a pega na hora, de qualquer lado, e a jogada continua.
        [none] Não há vacas: quatro sementes numa casa ficam onde estão.
    }
rules-pallanguzhi-end = O fim
    .end = O jogo para quando é a sua vez e você não pode jogar, ou quando a mesma posição se repete. Cada um leva as sementes da sua fileira, e ganha o depósito mais cheio.
    .endless = Uma jogada que nunca terminaria é proibida.
rules-pallanguzhi-rounds = Rodadas
    .refill = { $rounds ->
        [true] Após cada rodada, encha suas casas com o seu depósito, começando pela sua esquerda. A casa que você não conseguir encher vira casa de lixo nessa rodada, e os dois a pulam. Vocês se alternam para começar. Se não conseguir encher nem uma casa, você perde a disputa.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = O que escolhemos
    .homes = Cada família joga um pouco diferente, e não achamos regras oficiais. Escolhemos cinco sementes por casa, vacas para o dono da casa e uma só rodada. Você pode mudar as três coisas nas regras caseiras.
    .others = Também escolhemos que a vaca é recolhida na hora, que capturar depois de uma casa vazia acaba a sua vez e que uma fileira vazia só acaba a partida na vez do dono dela.
    .ours = As regras da jogada sem fim e da posição repetida são nossas.

rules-namnam-aim = O objetivo
    .aim = Capture mais sementes que o adversário, de quatro em quatro.
    .board = Cada um começa com uma fileira de seis casas, com quatro sementes em cada. Seu depósito só guarda o que você captura.
    .deal = { rule-random-start }
rules-namnam-move = Sua vez
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Se a última semente cair numa casa vazia, sua vez acaba. Se cair sobre outras e não formar quatro, pegue todas e continue semeando. Uma jogada que nunca terminaria é proibida.
    .feed = Se o adversário não tiver sementes, sua jogada tem de lhe deixar alguma. Se nenhuma jogada puder, você leva todas as sementes que sobram.
    .pass = { $no_stones ->
       *[pass] Sem sementes na sua vez, você passa.
        [round_ends] Se você não tiver sementes na sua vez, o adversário leva todas as que sobram.
    }
rules-namnam-capture = Capturar
    .last = Se a sua última semente formar quatro, em qualquer casa, você as captura e sua vez acaba.
    .passing = Se qualquer outra semente formar quatro, o dono dessa casa as captura, não importa quem semeia.
rules-namnam-end = O fim
    .eight = { $last_eight ->
       *[capturer] Quando uma captura deixa só quatro sementes, quem a fez leva essas também.
        [sower] Quando uma captura deixa só quatro sementes, quem está semeando as leva.
        [starter] Quando sobram só oito sementes, quem começou leva todas.
    } Ganha o depósito mais cheio.
    .repeat = Se a mesma posição se repetir, ou você só tiver jogadas sem fim, cada um leva as sementes das suas casas.
rules-namnam-rounds = Rodadas
    .pits = { $rounds ->
        [true] Na rodada seguinte, quem ganhou tem uma casa para cada quatro sementes que capturou, até mesmo na outra fileira. Vocês se alternam para começar. Tenha { $pits_to_win } casas para ganhar a disputa.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Esvazie a fileira da frente do adversário, ou deixe o lado de lá sem jogada.
rule-bao-laps = Você só semeia nas suas duas fileiras, uma semente por casa, em qualquer sentido. Se a última cair sobre outras, pegue todas e continue semeando. Se cair numa casa vazia, sua vez acaba.
rule-bao-mtaji = Pegue uma casa de duas sementes ou mais e semeie em qualquer sentido. Há captura se a última cair numa casa da frente ocupada, diante de uma casa ocupada. Uma casa de 16 ou mais não pode iniciar uma captura.
rule-bao-takasa = Se puder capturar, você tem de capturar. Se não puder, sua jogada é um takasa: não captura nada, caia onde cair depois.
rule-bao-front = Um takasa sai da fileira da frente sempre que possível. Se essa fileira só tiver sementes numa casa da ponta, semeie ao longo da fileira.
rule-bao-endless = { $endless ->
   *[illegal] Uma jogada que giraria para sempre é proibida.
    [draw] Uma jogada que giraria para sempre acaba a partida em empate.
}
rules-bao-aim = O objetivo
    .aim = { rule-bao-aim }
    .board = Cada um tem duas fileiras de oito casas, e começa com dez sementes no tabuleiro e 22 na reserva. As sementes capturadas mudam de lado e continuam em jogo.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: enquanto você tem reserva
    .capture = Para capturar, ponha uma semente da reserva numa casa da frente ocupada, diante de uma casa ocupada.
    .takasa = Para um takasa, ponha-a numa casa da frente ocupada e semeie essa casa em qualquer sentido.
    .singles = { $singles_with_small_house ->
       *[true] Depois de perder a nyumba, você só pode escolher uma semente sozinha se nenhuma casa da frente tiver mais.
        [false] Depois de perder a nyumba, ou se ela tiver menos de seis, você só pode escolher uma semente sozinha se nenhuma casa da frente tiver mais.
    }
rules-bao-capture = Capturar
    .take = Pegue as sementes da casa oposta, na fileira da frente adversária. Semeie na sua fileira da frente, começando numa casa da ponta, um kichwa.
    .end = Se capturar nas duas casas mais próximas de uma ponta, você tem de começar por essa ponta. Nas outras, mantém o sentido em que ia, ou escolhe se ainda não tiver um.
    .again = Se a última semente cair numa casa da frente ocupada, diante de uma casa ocupada, capture de novo.
rules-bao-house = A nyumba
    .house = A casa quadrada é o seu lar, a nyumba. Você a perde para sempre quando ela é esvaziada, ou na primeira captura da partida no mtaji.
    .stop = No namua, uma nyumba de seis ou mais detém o takasa que termina nela. Uma jogada de captura também pode parar ali, ou semear a nyumba e sair em safári.
    .tax = Uma nyumba assim só inicia um takasa quando o resto da sua fileira da frente está vazio, e então entrega só duas sementes.
    .mtaji = { $house_stops_mtaji ->
        [true] Ela também detém um takasa no mtaji.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: quando sua reserva acaba
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Se o seu takasa ameaçar uma só casa e o adversário não puder capturar, essa casa fica bloqueada: takasia. Por um turno, o adversário não pode começar por ela, e tem de parar de semear se terminar ali. Nunca se bloqueia uma nyumba, nem a única casa da frente ocupada do adversário, nem a única casa da frente dele com duas ou mais.
        [false] Não há takasia: as casas nunca são bloqueadas.
    }
rules-bao-end = O fim
    .lose = { $game ->
       *[bao] Você perde se a sua fileira da frente estiver vazia, ou se não tiver reserva e só tiver sementes sozinhas.
        [bao-kujifunza] Você perde se a sua fileira da frente estiver vazia, ou se só tiver sementes sozinhas.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = O objetivo
    .aim = { rule-bao-aim }
    .board = Cada um tem duas fileiras de oito casas, com duas sementes em cada. As sementes capturadas mudam de lado e continuam em jogo.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Sua vez
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = O objetivo
    .aim = Deixe o adversário só com sementes sozinhas.
    .board = Cada um tem duas fileiras de oito casas e 32 sementes. As sementes capturadas mudam de lado e continuam em jogo.
    .set-up = Primeiro distribua suas sementes pelas suas casas como quiser. { $setup ->
       *[open] O segundo jogador faz isso depois de ver o primeiro.
        [hidden] Ninguém vê a arrumação do outro até os dois terminarem.
    }
rules-omweso-move = Sua vez
    .sow = Pegue uma casa de duas sementes ou mais. Semeie uma a uma pelas suas duas fileiras, no sentido anti-horário.
    .relay = Se a última semente cair numa casa vazia, sua vez acaba. Se cair sobre outras e não capturar, pegue todas e continue semeando.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Comece sua jogada em até { $move_clock } segundos, ou perde a vez.
    }
rules-omweso-capture = Capturar
    .capture = Se a última semente cair numa casa ocupada da sua fileira da frente, e as duas casas adversárias dessa coluna tiverem sementes, capture as duas. Semeie essas sementes a partir da última casa que você pegou.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Sua primeira jogada da partida não pode capturar.
    }
rules-omweso-reverse = Captura para trás
    .reverse = { $reverse_capture ->
       *[true] Sempre que pegar uma das suas quatro casas mais à esquerda, você pode semeá-la para trás, se isso capturar na hora. As sementes ganhas assim podem ir para trás de novo, com a mesma condição.
        [false] Você sempre semeia para a frente.
    }
    .forward = { $reverse_after_forward ->
        [true] O mesmo vale para sementes ganhas ao semear para a frente a partir dessas casas.
       *[false] {""}
    }
rules-omweso-end = Ganhar
    .win = Você ganha quando o adversário deve jogar e não tem nenhuma casa com duas ou mais.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Você também ganha se capturar as duas colunas das pontas numa jogada: emitwe-ebiri.
        [false] Capturar as duas colunas das pontas não basta para ganhar.
    }
    .akawumbi = { $akawumbi ->
       *[true] Capturar as oito colunas numa jogada é a maior vitória: akawumbi.
        [false] Capturar as oito colunas é uma vitória como qualquer outra.
    }
    .akakyala = { $akakyala ->
        [true] Capturar em duas jogadas antes de qualquer captura do adversário também ganha: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Uma jogada que giraria para sempre acaba a partida sem vencedor, a não ser que já tenha ganhado.
        [illegal] Uma jogada que giraria para sempre é proibida, a não ser que já tenha ganhado.
    }
rules-omweso-sources = Estas regras são confiáveis?
    .sure = Semear, capturar e capturar para trás estão de acordo com vários textos. Outros pontos vêm de fontes fracas, então jogue à sua maneira se souber mais.
    .wins = As condições de akawumbi e akakyala não puderam ser conferidas em nenhum texto. Falta outra vitória especial, okukoneeza, porque suas condições são desconhecidas.
    .ours = Terminar a jogada antes de valer uma vitória especial, e o teste de jogada sem fim, são decisões nossas. As opções de arrumação secreta, de primeiras jogadas e de ir para trás após capturar para a frente vêm de outros programas e de jogos parecidos.

rules-oanquan-aim = O objetivo
    .aim = Capture as duas pedras grandes, os mandarins, e o máximo de pedras pequenas.
    .board = Cada um tem uma fileira de cinco casas quadradas, com cinco pedras em cada. Em cada ponta há um semicírculo com um mandarim. Essas casas de mandarim não são de ninguém. O que você captura vai para o depósito ao lado da sua fileira.
    .worth = Uma pedra pequena vale 1, e um mandarim vale { $mandarin_value }. O número ao lado do seu nome é o seu total de pontos, assim como o do seu depósito nestas figuras.
rules-oanquan-move = Sua vez
    .sow = Pegue todas as pedras de uma das suas casas e escolha um sentido. Semeie uma a uma pelo tabuleiro, nesse sentido. As casas de mandarim também recebem uma pedra.
    .relay = Quando sua mão esvaziar, olhe a casa seguinte. Se for uma casa pequena com pedras, de qualquer lado, pegue-as e continue semeando.
    .halt = Se for uma casa de mandarim com algo dentro, sua vez acaba.
    .written = Na lista de jogadas, CR é a casa C semeada no sentido anti-horário, para a direita do dono dela. CL é o outro sentido.
rules-oanquan-capture = Capturar
    .capture = Se a casa seguinte estiver vazia, pule-a e capture tudo na que vem depois, seja de que lado for. Se essa também estiver vazia, você não leva nada.
    .chain = Se vier outra casa vazia, com algo logo depois, capture isso também, e assim por diante. Depois sua vez acaba.
    .young = { $quan_non ->
        [true] Um mandarim com menos de cinco pedras ao lado é jovem demais para ser capturado: quan non. Sua vez acaba ali.
       *[false] Um mandarim é capturado da mesma forma, com todas as pedras ao lado dele.
    }
rules-oanquan-refill = Uma fileira vazia
    .refill = Se as suas cinco casas estiverem vazias quando chegar a sua vez, vai uma pedra do seu depósito para cada uma.
    .loan = Se você tiver menos de cinco, o adversário empresta o resto. O que você deve sai dos seus pontos e entra nos do adversário.
rules-oanquan-end = O fim
    .end = A partida acaba quando as duas casas de mandarim estão totalmente vazias. Cada um leva as pedras que sobram na sua fileira, e ganha quem tiver mais pontos.
rules-oanquan-sources = O que é escolha nossa?
    .differ = Há várias maneiras de jogar, e seguimos a versão vietnamita mais comum. Nela, você pode pular uma casa de mandarim vazia, e pedras pequenas numa casa de mandarim fazem a partida continuar mesmo sem os dois mandarins. Há quem acabe ali a vez, ou a partida.
    .chain = Decidimos que você tem de fazer todas as capturas de uma cadeia.
    .ours = Também decidimos que a partida acaba se não houver pedras suficientes para o empréstimo, ou se a mesma posição aparecer três vezes. O que ainda estiver numa casa de mandarim não conta então para ninguém.
