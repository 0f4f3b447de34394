window-title = { $title } · Jogue mancala
title-house-rules = { game }, regras caseiras
level = Nível { $level }
    .named = Nível { $level }, { level-name }
    .about = { level-about }
against-human = Dois jogadores
    .short = 2 jogadores
against-friend = Com amigos, por link
    .short = Por link
round = Rodada { $round }
round-of = Rodada { $round } de { $limit }
sets-short = Rodadas { $one }–{ $two }
series-short = Partidas { $one }–{ $two }
series = Partidas ganhas: { who } { $count }, { rival } { $rival_count }.

status-first = { Whose-turn }. Toque numa das suas casas.
status-turn = { Whose-turn }.
status-house-rules = Toque em Regras para ver as regras caseiras.
status-again = { Whose-turn } de novo.
status-paused = { Whose-turn } de novo. A outra mão espera com { pieces } e depois continua.
status-swap = { Whose-turn }. Jogue uma casa, ou troque de lado e fique com a abertura.
status-both = Cada um escolhe uma casa em segredo. Vocês semeiam juntos.
status-secret = { $person ->
    [you] Escolha uma casa. Vocês semeiam juntos.
   *[other] { player }: escolha uma casa em segredo.
}
status-waiting = { $person ->
    [computer] O computador está pensando…
    [character] { $name } está pensando…
   *[other] { Whose-turn }.
}
status-moving = Toque no tabuleiro para adiantar.
status-round-over = Esta rodada acabou.
status-engine-failed = O computador não achou uma jogada. Sua partida está a salvo.
status-set-up = Arrume o { $person ->
    [you] seu lado
   *[other] lado { of-who }
}: toque numa casa para pegar as sementes, ou deixe assim.
status-set-up-in-hand = { $count } na mão. Toque nas casas para soltar uma a uma.
not-your-turn = { $person ->
    [you] É a sua vez.
   *[other] É a vez { of-who }.
}
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Você tem de capturar: ponha uma semente numa casa diante de sementes.
       *[no] Sem captura: ponha uma semente numa casa da frente e semeie.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Você tem de capturar: termine em sementes diante de sementes.
   *[no] Sem captura: semeie um takasa.
}
set-up-refused = Toque numa casa sua com sementes para pegá-las.
set-up-pressed = { $label }. { $count } na mão.
set-up-done = Pronto
layout-own = Arrumação: a sua
layout-fours = Arrumação: de 4 em 4
layout-twos = Arrumação: de 2 em 2
layout-left-heap = Arrumação: à esquerda
game-opened = { $title }. { $subtitle }.
round-begins = Começa a rodada { $round }.
move-put-back = A jogada foi cancelada.
went-to-start = De volta ao início.
went-to-turn = { $round ->
    [1] Turno { $turn }, após { whose-move } ({ move }).
   *[other] Rodada { $round }, turno { $turn }, após { whose-move } ({ move }).
}
went-to-secret = { $round ->
    [1] Turno { $turn }, após { whose-choice }.
   *[other] Rodada { $round }, turno { $turn }, após { whose-choice }.
}

undo = Desfazer
redo = Refazer
swap = Trocar de lado
rematch = Revanche
next-round = Próxima rodada
try-again = Tentar de novo
new-game = Nova partida
mute = Desligar o som
unmute = Ligar o som
see-board = Ocultar o resultado
close = Fechar
back = Voltar
leave = Voltar à partida
dismiss = Dispensar
menu = Menu
toolbar = Esta partida
flip = Girar o tabuleiro
rules = Regras
learn = Aprender
learn-offer = Não conhece { game }? Toque em Aprender.
house-rules = Regras caseiras
homework-set = Passar tarefa
house-rules-count = { $count ->
    [0] Regras caseiras
   *[other] Regras caseiras ({ $count })
}
move-clock = { clock-seconds } para começar a jogada
log = O que aconteceu

moves = Jogadas
moves-none = Ainda não há jogadas.
move-number = Turno
move-secret = …
moves-help = Jogadas. As setas voltam e avançam na partida.
new-game-change = Mudar de jogo
new-game-opponent = Contra quem você joga?
new-game-computer = Computador
new-game-human = Dois jogadores
new-game-starter = Quem começa?
new-game-seating = Como vocês se sentam?
new-game-start = Jogar
seating-beside = Lado a lado
seating-opposite = Frente a frente
picker = Escolha um jogo
picker-search = Um nome: Ouri, Dakon…
    .label = Procure um jogo por nome ou lugar
picker-none = Nenhum jogo tem esse nome. Tente o lugar de onde ele vem.
picker-also = Também: { $names }
settings = Ajustes
settings-finish = Tabuleiro
finish-traditional = Tradicional
finish-maple = Bordo
finish-walnut = Nogueira
finish-ebony = Ébano
finish-contrast = Alto contraste
settings-pace = Velocidade
pace-slow = Lenta
pace-normal = Normal
pace-fast = Rápida
pace-instant = Imediata
settings-pit-names = Mostrar os nomes das casas
pit-names-auto = Se ajudar
pit-names-always = Sempre
pit-names-never = Nunca
settings-previews = Mostrar onde a jogada termina
settings-face-to-face = Dois jogadores frente a frente
settings-shortcuts = Atalhos de uma tecla
language = Idioma
language-note = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou ainda.
date = { $day } { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} { $year }
keys = Teclado
key-arrows = Andar entre as casas
    .key = Setas
key-play = Jogar a casa
    .key = Enter
key-cancel = Cancelar uma jogada ou fechar um painel
    .key = Esc
key-read-board = Ler o tabuleiro todo
key-undo = Desfazer
key-redo = Refazer
key-moves = Listar as jogadas
key-keys = Listar estas teclas
install = Instalar neste aparelho
offline-ready = Já dá para jogar sem internet.
    .by-hand = Já dá para jogar sem internet. Para instalar, toque em Compartilhar no navegador e depois em Adicionar à Tela de Início. O jogo instalado começa vazio: leve suas partidas com um backup.

update-ready = Há uma versão nova. Sua partida será mantida.
update = Atualizar
update-later = Depois
cannot-save = Este navegador não consegue salvar sua partida: o armazenamento está bloqueado ou cheio. Você pode continuar, e ele vai seguir tentando.
unsaved = Não salvo
cannot-save-change = Este navegador não consegue salvar seus ajustes nem seu progresso: o armazenamento está bloqueado ou cheio.
loading = Carregando…
not-loaded = Não foi possível carregar uma parte de Mancala. Verifique a conexão e tente de novo.
download-failed = Não foi possível baixar o arquivo. Tente de novo quando tiver internet.
stored-newer = Uma versão mais nova desta página guardou { $key ->
    [game] sua última partida
    [settings] seus ajustes
    [house-rules] suas regras caseiras
    [progress] seu progresso nas lições e nos desafios
    [ladder] suas pontuações
    [desk] sua análise
   *[other] seus dados
}. Isso fica como está, então as mudanças feitas aqui não serão salvas por cima.
stored-damaged = Não foi possível ler { $key ->
    [game] sua última partida guardada
    [settings] seus ajustes guardados
    [house-rules] suas regras caseiras guardadas
    [progress] seu progresso guardado nas lições e nos desafios
    [ladder] suas pontuações guardadas
    [desk] sua análise guardada
   *[other] seus dados guardados
}. A cópia danificada foi posta de lado.
stored-unreadable = Não foi possível ler alguns dados guardados. Não há espaço para pô-los de lado, então ficam como estão.
link-refused = Não é possível abrir este link.
link-empty = Ele não indica nenhum jogo.
link-cut = { $count ->
    [one] Falta o final: ele deveria ter { $count } jogada. Peça o link inteiro.
   *[other] Falta o final: ele deveria ter { $count } jogadas. Peça o link inteiro.
}
link-too-long = É longo demais: numa partida cabem no máximo { $moves } jogadas.
link-bad-value = “{ $name }” não pode ser “{ $value }”.
link-bad-move = A jogada { $number }, “{ $token }”, não é válida.
link-open-legal = Abrir até essa jogada
crashed = Algo deu errado na página. Recarregue para continuar sua partida.
crashed-reload = Recarregar
