house-rules-title = { game }: regras caseiras
house-rules-sets = Comece de regras prontas
house-rules-usual = Regras normais
house-rules-usual-answer = normal
house-rules-conflict = Não dá para escolher: numa disputa em rodadas, as pedras que sobram no fim têm de ir para alguém.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Guardar ou enviar
house-rules-keep = Guardar
house-rules-forget = Esquecer
house-rules-name = Nome destas regras
    .example = Regras da vovó
house-rules-share = Compartilhar link
house-rules-kept = “{ $name }” ficou guardado neste aparelho.
house-rules-unnamed = Primeiro dê um nome a estas regras.
house-rules-name-too-long = Um nome pode ter até { $limit } caracteres.
house-rules-name-taken = Você já tem outras regras chamadas “{ $name }”. Escolha outro nome, ou esqueça essas primeiro.
house-rules-full = Já há { $limit } conjuntos de regras guardados. Esqueça um para abrir espaço.
house-rules-of-game = { $name } ({ game })

picture-legend = Nas figuras, seu lado tem a linha verde e você joga a casa verde. O que a jogada muda fica iluminado.
picture-before = Antes: suas casas { $near }; casas adversárias { $far }.
picture-after = Depois: suas casas { $near }; casas adversárias { $far }.
picture-stores = Depósitos: você { $near }, adversário { $far }.
picture-right-end = { $mandarins ->
    [0] À sua direita: { stones }.
   *[other] À sua direita: um mandarim e { stones }.
}
picture-left-end = { $mandarins ->
    [0] À sua esquerda: { stones }.
   *[other] À sua esquerda: um mandarim e { stones }.
}
picture-your-turn = Sua vez
picture-their-turn = Vez do outro
picture-both = Os dois escolhem
picture-next-round = { $mover ->
   *[you] Nova rodada: você começa
    [they] Nova rodada: o outro começa
}
picture-you-win = Você ganha
picture-they-win = O outro ganha
picture-draw = Empate
picture-akawumbi = Você ganha por akawumbi
picture-refused = Não vale

ask-stones = Quantas { pieces-word } por casa no início?
    .number = { $number }
ask-capture = O que uma captura leva?
    .is-both = As pedras da casa oposta e a minha
    .is-opposite_only = Só as da casa oposta; a minha fica
    .is-none = Nada: não capturamos
ask-empty_capture = E se a casa oposta estiver vazia?
    .is-false = Minha { piece-word } fica onde está
    .is-true = Minha { piece-word } vai para o meu depósito mesmo assim
ask-leftovers = Quem fica com as pedras que sobram no fim?
    .is-owner = O dono da fileira delas
    .is-finisher = Quem esvaziou seu lado primeiro
    .is-nobody = Ninguém
ask-relay = E se a minha última pedra cair sobre outras?
    .is-false = Minha vez acaba
    .is-true = Pego todas e continuo
ask-pie = O segundo jogador pode trocar de lado após o primeiro turno?
    .picture = Aqui você já jogou o primeiro turno, e o adversário pede a troca.
    .is-false = Não
    .is-true = Sim, a regra da torta
ask-rounds = Vocês jogam várias rodadas?
    .is-false = Não, uma só decide
    .is-true = { $game ->
        [namnam] Sim, e quem ganha leva casas para a próxima
        [sungka] Sim, e as casas que não dá para encher são queimadas
        [congkak] Sim, e as casas que não dá para encher são queimadas
        [pallanguzhi] Sim, e as casas que não dá para encher viram casas de lixo
       *[other] Sim, e as casas que não dá para encher são fechadas
    }
ask-round_limit = Quantas rodadas no máximo?
    .picture = Quem ganha a última rodada leva a disputa. Aqui a jogada termina a rodada 2.
    .is-none = Sem limite
    .number = { $number }
ask-random_start = Como as { pieces-word } são distribuídas?
    .is-false = Por igual
    .is-true = Ao acaso, igual para os dois
ask-sets = Quantas rodadas tem uma disputa?
    .picture = Nas regras oficiais são cinco. Aqui a jogada dá a primeira a você.
    .number = { $number }
ask-fours = Quem pega uma vaca, a casa que chega a quatro?
    .is-owner = O dono da casa
    .is-sower = Quem está semeando
    .is-none = Ninguém: jogamos sem vacas
ask-take_facing = A captura leva também a casa oposta?
    .is-false = Não, só a casa depois da vazia
    .is-true = Sim, as duas casas
ask-grand_slam = E se uma jogada capturasse todas as sementes adversárias?
    .is-no_capture = Ela não captura nada
    .is-forbidden = Ela é proibida
ask-repetitions = Quando andar em círculos acaba a partida?
    .picture = Aqui a jogada faz uma posição aparecer pela segunda vez.
    .is-2 = Na segunda vez que uma posição aparece
    .is-3 = Na terceira vez
    .is-none = Nunca: paramos quando combinarmos
ask-repeat_needs_both_rows = A repetição conta com uma fileira vazia?
    .picture = Aqui a jogada repete uma posição anterior.
    .is-false = Sim, conta
    .is-true = Não, continuamos
ask-start = Como a partida começa?
    .is-simultaneous = Semeamos ao mesmo tempo
    .is-alternate = Um de nós começa
ask-lap_before_capture = Preciso passar pelo meu depósito antes de capturar?
    .is-false = Não
    .is-true = Sim, na mesma jogada
ask-round_end = E se uma fileira estiver vazia?
    .is-board_empty = Esse jogador passa
    .is-row_empty = A rodada acaba
ask-next_starter = Quem começa a próxima rodada?
    .is-winner = Quem ganhou
    .is-loser = Quem perdeu
ask-last_eight = Quem leva as últimas sementes?
    .is-capturer = Quem fez a última captura
    .is-sower = Quem está semeando
    .is-starter = Quem começou leva as últimas oito
ask-no_stones = E se alguém não tiver sementes na sua vez?
    .is-pass = Passa, e tem de receber sementes
    .is-round_ends = O adversário leva o resto
ask-pits_to_win = Com quantas casas se ganha a disputa?
    .picture = Aqui a rodada dá dez casas a você.
    .number = { $number }
ask-takasia = Uma casa fica bloqueada quando é a única ameaçada?
    .is-true = Sim, takasia
    .is-false = Não
ask-singles_with_small_house = Com menos de seis na minha nyumba, um takasa no namua pode sair de uma semente sozinha?
    .is-true = Sim
    .is-false = Só se nenhuma casa da frente tiver mais
ask-house_stops_mtaji = A nyumba detém um takasa no mtaji?
    .is-false = Não, ela é semeada
    .is-true = Sim, se tiver seis ou mais
ask-endless = E se uma jogada nunca terminasse?
    .is-illegal = Ela é proibida
    .is-draw = Ninguém ganha
ask-setup = O segundo jogador vê a arrumação do primeiro?
    .is-open = Sim
    .is-hidden = Não, arrumamos em segredo
ask-first_move_capture = Minha primeira jogada pode capturar?
    .is-true = Sim
    .is-false = Não, ela continua semeando
ask-reverse_capture = Posso semear para trás para capturar?
    .is-true = Sim, das minhas quatro casas mais à esquerda
    .is-false = Não
ask-reverse_after_forward = Sementes ganhas indo para a frente podem ser semeadas para trás?
    .is-false = Não
    .is-true = Sim, se isso capturar
ask-emitwe_ebiri = Capturar as duas colunas das pontas numa jogada ganha?
    .is-true = Sim, emitwe-ebiri
    .is-false = Não
ask-akawumbi = Capturar as oito colunas é uma vitória especial?
    .is-true = Sim, akawumbi
    .is-false = Não, é como qualquer outra
ask-akakyala = Duas capturas dão a vitória se o adversário não fez nenhuma?
    .picture = Aqui você já capturou uma vez.
    .is-false = Não
    .is-true = Sim, akakyala
ask-move_clock = Quantos segundos para começar uma jogada?
    .picture = Aqui o seu tempo acaba.
    .is-none = Sem limite
    .number = { $number }
ask-mandarin_value = Quantas pedras vale um mandarim?
    .picture = Os depósitos mostram os pontos, contando os mandarins.
    .is-10 = Dez
    .is-5 = Cinco
ask-quan_non = Um mandarim com menos de cinco pedras ao lado pode ser capturado?
    .is-false = Sim
    .is-true = Não, é jovem demais: quan non
