names = Nomes
name-field = { $person ->
    [you] Seu nome
   *[other] Nome { of-who }
}
name-optional = opcional
names-about = Os nomes ficam guardados neste aparelho, e vão nos links e arquivos que você compartilha.
names-done = Pronto

clock = Tempo por jogador
clock-none = Sem relógio
clock-preset = { $minutes } min
clock-own = Outro
clock-minutes = Minutos
clock-increment = Segundos extras por turno
clock-about = { $increment ->
    [0] Quem fica sem tempo perde.
    [one] Cada turno soma { $increment } segundo. Quem fica sem tempo perde.
   *[other] Cada turno soma { $increment } segundos. Quem fica sem tempo perde.
}
clock-limits = Digite números inteiros: de 1 a { $minutes } minutos, e até { $seconds } segundos.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose-clock }: { clock-seconds }.
    [one] { Whose-clock }: { $minutes } minuto, { clock-seconds }.
   *[other] { Whose-clock }: { $minutes } minutos, { clock-seconds }.
}
clock-low = { Who } tem pouco tempo: { clock-seconds }.
status-lost-turn = { Who } perdeu a vez por tempo.

serious = Partida séria: sem dicas nem desfazer
    .short = Séria
serious-no-help = Numa partida séria não há dicas, desfazer nem análise até o fim.

status-looking-back = Esta é uma posição anterior.
    .open = Esta partida acabou. Jogar daqui começa outra.
go-to-latest = Última jogada
finished-game-stays = Agora é uma nova partida. A terminada fica em Minhas partidas.

resign = Desistir
resign-question = Desistir da partida?
resign-warning = { Who } vai ganhar.
resign-who = Quem desiste perde a partida.
resigns = { Who } desiste
keep-playing = Continuar
offer-draw = Propor empate
    .made = { Who } propõe empate.
offer-count = Parar e contar
    .made = { Who } propõe parar e contar.
offer-accept = Aceitar
offer-decline = Recusar
offer-declined = { $person ->
    [you] Você continua jogando.
   *[other] { Who } recusa e continua jogando.
}
status-decided = Não dá mais para alcançar { who }.
end-early = Terminar aqui

concluded-resignation = { Who } desistiu.
concluded-time = { Who } ficou sem tempo.
concluded-agreement = { $result ->
    [draw] Os jogadores combinaram um empate.
   *[win] A partida terminou mais cedo, com o resultado já decidido.
}
concluded-count = Os jogadores combinaram parar e contar. Cada um fica com a sua fileira.
concluded-move_limit = A partida chegou ao limite de { $limit } jogadas.
concluded-unstated = O jogo parou aqui, e o registro dá este resultado.

discard-question = Sair deste tabuleiro?
discard-warning = A posição que você montou será perdida.
discard-stay = Ficar
discard-leave = Sair
editor-displaced = A posição que você montou foi fechada.
editor-reopen = Reabrir

new-game-online = Amigos online
    .about = Envie um link e jogue ao vivo ou uma jogada por dia. Não precisa de conta.
against-online = Online
online-loading = Preparando o jogo online…
online-left-out = Nesta cópia do jogo não dá para jogar online.
online-no-help = Numa partida online não há dicas nem análise até o fim.
window-title-your-turn = Sua vez · { $title }
