online-invite-title = Jogar online com amigos
online-invite = Convidar
online-invites = { Who } convida você para jogar
online-seat-taken = Esta partida já tem dois jogadores. Você pode assistir.
online-join = Entrar
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } para cada
   *[other] { $minutes }:{ $seconds } para cada, mais { $increment } s por turno
}
online-starts = { Who } começa
online-privacy = As jogadas viajam em código por servidores públicos. Eles podem ver seu endereço de internet e quando você joga, mas não os nomes nem as jogadas.
online-send-title = Envie este link
online-send-about = Quem entrar primeiro joga com você. Os outros podem assistir.
online-link = Link desta partida
online-joined = { Who } entrou.
online-too-late = Alguém entrou antes, então você está assistindo.

online-status-uninvited = Toque em Convidar para ter um link para enviar.
online-status-invited = Toque em Entrar para começar.
online-status-unjoined = Ninguém entrou ainda.
online-status-turn = { Whose-turn }.
online-status-chosen = Você já escolheu. Falta { who }.
online-status-watching = Você está assistindo. { Whose-turn }.
online-status-gone = { Who } ficou sem tempo e parece ter saído.
online-status-lost = Falta a chave da partida neste aparelho. Abra o link ou restaure um backup.

online-sending = Enviando sua jogada…
online-accepted = Um servidor aceitou sua jogada.
online-cut-off = Sem conexão com os servidores.
online-stuck-unreachable = Jogada não enviada: sem conexão com os servidores. Você pode enviá-la por link.
online-stuck-silent = Jogada não enviada: nenhum servidor responde. Você pode enviá-la por link.
online-stuck-refused = Jogada não enviada: os servidores a recusam. Você pode enviá-la por link.
online-stuck-too-large = Jogada não enviada: partida longa demais para os servidores. Envie por link.
online-stuck-rate-limited = Jogada não enviada: os servidores limitam os envios. Haverá nova tentativa.
online-stuck-wrong-clock = Jogada não enviada: a data ou a hora deste aparelho parece errada. Verifique.
online-by-link = Enviar por link

online-asks-back = { $person ->
    [you] Você pede para desfazer sua jogada.
   *[other] { Who } pede para desfazer uma jogada.
}
online-taken-back = A jogada foi desfeita.
online-asks-rematch = { $person ->
    [you] Você pediu uma revanche.
   *[other] { Who } quer uma revanche.
}
online-declined = { Who } recusa.
online-claim = Declarar vitória

online-reactions = Diga algo
reaction-hello = 👋 Olá!
reaction-nice = 👍 Boa jogada!
reaction-oops = 🙈 Ops!
reaction-thinking = 🤔 Vou pensar…
reaction-thanks = 😊 Agradeço!
reaction-good-game = 🤝 Bom jogo!

online-title = Partida online
online-clock-trust = Cada aparelho marca o tempo do seu jogador, então os relógios dependem da confiança.
online-relays = Servidores
online-relays-field = Servidores a usar, um por linha
online-relays-about = Você e a outra pessoa precisam de um servidor em comum. Deixe em branco para usar os de sempre.
online-use-relays = Usar estes servidores
online-relay-connecting = Conectando…
online-relay-working = Funcionando
online-relay-unreachable = Sem conexão
online-relay-silent = Não responde
online-relay-flooding = Envia dados demais
online-relay-refused = Recusa a partida
online-relay-too-large = Acha a partida longa demais
online-relay-rate-limited = Pede para ir mais devagar
online-relay-wrong-clock = Acha sua data errada

online-damaged = Esse link ou mensagem veio pela metade ou sofreu alterações, por isso não foi usado.
online-newer = Essa partida precisa de uma versão mais nova desta página. Atualize a página.
online-illegal = O aparelho da outra pessoa enviou uma jogada que as regras não permitem. Sua partida não mudou.
online-rewritten = O aparelho da outra pessoa tentou mudar uma jogada anterior. Sua partida não mudou.
online-overruled = Você já tinha jogado em outro aparelho, e a partida continua daquela jogada.
online-nothing-new = Esse link não traz nada de novo. A partida está assim agora.
online-own-invitation = Esse convite é o seu. Envie para quem vai jogar com você.
online-bad-relay = “{ $address }” não é um endereço de servidor. Ele deve começar com wss://
online-relays-count = Uma partida precisa de 1 a { $most } servidores.
online-not-saved = Este aparelho não conseguiu salvar a chave da partida. Se fechar a página, você não poderá continuar.
