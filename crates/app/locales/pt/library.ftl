library = Minhas partidas
library-part = Mostrar
library-games = Partidas
library-record = Balanço
library-files = Importação e backup
library-search = Procure partida ou jogador
library-reading = Lendo suas partidas…
library-empty = Ainda não há partidas. Cada uma que você joga fica aqui, terminada ou não.
library-count = { collection-games }.
library-found = { $count } de { $total } partidas.
library-more = Ver mais
library-moves = { $count ->
    [0] { $count }{"\u00A0"}jogadas
    [one] { $count }{"\u00A0"}jogada
   *[other] { $count }{"\u00A0"}jogadas
}
library-computer = Computador, nível { $level }
library-by-link = Por link
library-turn = { Whose-turn }
library-invited = Convite, ainda sem resposta
library-fork = Outra versão, terminando em { move }
library-unfinished = Por terminar
library-drawn = Empate
library-won = { player } ganhou
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Opções de { $title }
library-title = Título desta partida
library-review = Revisar
library-explore = Explorar aberturas
library-export = Exportar
library-export-found = Exportar a lista ({ $count })
library-exporting = Exportando…
library-delete = Apagar
library-deleted = Partida apagada: { $title }
library-game = Jogo
library-opponent = Contra
library-wins = Vitórias
library-draws = Empates
library-losses = Derrotas
record-unaided = Partidas sem ajuda
record-apart = Com ajuda, ou de uma posição montada
library-no-record = Termine uma partida contra o computador ou com amigos, e seu balanço aparece aqui.
library-unavailable = O armazenamento deste navegador está bloqueado ou cheio, então não dá para ler nem guardar suas partidas aqui.
library-forked = Há outra versão desta partida em Minhas partidas, talvez de outra aba. As duas ficam guardadas.
library-damaged = Não foi possível ler uma partida guardada, e ela foi posta de lado. As outras estão intactas.
library-gone = Essa partida não está mais aqui. Talvez outra aba a tenha apagado.
library-deleted-elsewhere = A partida que estava aqui foi apagada em outra aba.
library-set-aside = { $count ->
    [one] { $count } partida danificada foi posta de lado.
   *[other] { $count } partidas danificadas foram postas de lado.
}
library-newer = { $count ->
    [one] { $count } partida precisa de uma versão mais nova desta página.
   *[other] { $count } partidas precisam de uma versão mais nova desta página.
}

import = Importar
import-about = OGN de Oware, PlayOK ou notação simples de Toguz, uma transcrição de Bao ou um arquivo deste jogo. Você também pode soltar um arquivo na página.
import-pick = Abrir um arquivo
import-paste = Cole um registro ou um link
import-open-pasted = Abrir o texto
import-pasted = Texto colado
import-reading = Lendo…
import-add = Pôr em Minhas partidas
import-adding = Pondo em Minhas partidas…
import-added = Todas estão em Minhas partidas.
import-only-faults = Erros
import-all = Todas
import-close = Fechar este arquivo
import-row = { $number }. { $title }
import-unreadable = Ilegível
import-refused = Não é possível abrir “{ $name }”.
import-faulty = Partida { $number }.
import-kept = { $more ->
    [0] O que é válido fica guardado.
    [one] O que é válido fica guardado. Mais { $more } partida tem erro.
   *[other] O que é válido fica guardado. Mais { $more } partidas têm erros.
}
collections = Coleções
collection-games = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
collection-name = Nome desta coleção
collection-remove = Remover
collection-removed = Coleção removida: { $name }
collection-gone = Essa coleção não está mais aqui. Talvez outra aba a tenha removido.
collection-not-kept = Não foi possível guardar a coleção neste aparelho.
collections-full = Há espaço para { $count } coleções, e { $megabytes } MB ao todo. Remova uma e tente de novo.
collections-newer = As coleções precisam de uma versão mais nova desta página.
files-busy = Outro arquivo está sendo importado. Tente de novo quando terminar.
files-skipped = { $count ->
    [one] Só o primeiro arquivo foi aberto. Solte o outro separado.
   *[other] Só o primeiro arquivo foi aberto. Solte os outros { $count }, um de cada vez.
}
file-too-large = Esse arquivo é grande demais. O limite é { $records } MB para registros e { $backup } MB para um backup.
file-not-text = Não é um arquivo de texto, então não tem registro de partida.
file-empty = Não há nada para abrir: o arquivo ou texto está vazio.
file-unreadable = O navegador não conseguiu ler esse arquivo.
record-clock = Tempo restante: { $time }.
fault = Linha { $line }: { $problem }
fault-unrecognised = Não há nenhuma partida num formato conhecido: OGN, PlayOK, notação de Toguz, transcrição de Bao ou MGN.
fault-newer = Este registro precisa de uma versão mais nova desta página.
fault-variation = A jogada { $number } de uma variante, “{ $token }”, não é válida.
fault-mismatch = A jogada { $number } está escrita “{ $written }”, mas jogar essa casa dá “{ $played }”.
fault-numbering = O número { $found } está no lugar do { $expected }, então há jogadas faltando ou repetidas.
fault-unclosed = “{ $text }” nunca é fechado.
fault-stray = “{ $text }” está fora do lugar.
fault-result = O resultado anotado é “{ $written }”, mas a partida termina “{ $played }”.
fault-side-by-side = Há duas partidas lado a lado. Ponha uma embaixo da outra e tente de novo.
fault-diagram = Foi ignorado um diagrama que pode esconder uma jogada ou mostrar outro início. Compare-o com a partida.
fault-arrows = Numa captura do namua, “<” e “>” podem ser lidos de duas maneiras, e o resultado não diz qual. Foram lidos como o kichwa por onde as sementes entram.
fault-too-long = Numa partida cabem no máximo { $moves } jogadas, { $tags } etiquetas e { $notes } comentários.
fault-too-deep = Pode haver no máximo { $depth } níveis de variantes, umas dentro das outras.
fault-too-many-games = Num arquivo cabem no máximo { $games } partidas. As outras não são lidas.
backup = Backup
backup-about = Um arquivo com todas as suas partidas, coleções, ajustes, regras caseiras e progresso. Restaurar soma ao que já está aqui, sem tirar nada. Não o compartilhe: quem o tiver pode jogar por você nas suas partidas online.
backup-write = Fazer backup
backup-restore = Restaurar
backup-writing = Fazendo o backup…
backup-written = Seu backup se chama { $name }.
backup-restoring = Restaurando…
backup-partial = Este navegador não quis ler Minhas partidas, então elas faltam no backup. Ele só tem as partidas que não puderam ser salvas.
backup-restored = Restaurado. Partidas no backup: { $games }. Novas neste aparelho: { $added }.
backup-collections = Coleções no backup: { $count }.
backup-lacks-collections = Não foi possível ler todas as coleções, então faltam algumas no backup.
backup-lacks-settings = Este navegador não quis ler seus ajustes, regras caseiras e progresso, então eles faltam no backup.
backup-unreadable = Não foi possível ler este backup: está cortado, ou outro programa o reescreveu. Nada foi alterado.
backup-newer = Este backup precisa de uma versão mais nova desta página. Nada foi alterado.
backup-damaged = { $count ->
    [one] { $count } item do backup não pôde ser lido e ficou de fora. O resto foi restaurado.
   *[other] { $count } itens do backup não puderam ser lidos e ficaram de fora. O resto foi restaurado.
}
backup-left-out = { $count ->
    [one] { $count } item do backup precisa de uma versão mais nova desta página e ficou de fora.
   *[other] { $count } itens do backup precisam de uma versão mais nova desta página e ficaram de fora.
}
one-file = Baixar o jogo num só arquivo

share = Compartilhar
share-subject = O que o link deve abrir?
share-turn = Sua jogada
    .about = A outra pessoa vê sua jogada, responde e manda um link de volta.
share-game = Partida
    .about = A partida toda até aqui, jogada por jogada.
share-puzzle = Desafio
    .about = Este desafio desde o início, para outra pessoa resolver.
share-position = Posição
    .about = O tabuleiro como está, para continuar daqui.
share-rules = Regras
    .about = Uma nova partida com estas regras.
share-no-position = Não dá para compartilhar o tabuleiro como está.
share-link = Link
share-send = Enviar link
share-copy = Copiar link
share-record = Como registro
share-export = Salvar arquivo
share-copy-record = Copiar como texto
share-without-notes = O link não leva comentários nem variantes. O arquivo leva tudo.
share-other-format = Um arquivo .{ $ending } não guarda estes comentários e variantes, por isso este é um .mgn. Outros programas talvez não o leiam.
share-copied = Copiado.
share-turn-copied = Link copiado. Cole numa mensagem para a outra pessoa.
share-text-not-copied = O navegador não quis copiar.
share-not-copied = O navegador não quis copiar. Selecione o link e copie você.
share-from-file = Esta cópia do jogo é um arquivo, então os outros não podem clicar no link. Eles podem colá-lo na própria cópia.

new-game-friend = Amigos por link
    .about = Jogue a sua vez e envie o link. Não precisa de conta.
friend-send = Enviar sua jogada
friend-invite = Enviar o convite
friend-send-offer = Enviar sua proposta
friend-send-result = Enviar o resultado
friend-waiting = { Whose-turn }. Envie o link e abra o que vier de volta.
friend-seen = Você já abriu esse link. A partida agora está assim.
friend-offer-stands = Esse link não aceita sua proposta, então a partida continua.
friend-over-here = Esta partida acabou antes da última jogada da outra pessoa. Envie o resultado a ela.
friend-ending-refused = Esse link termina a partida de uma forma que você não aceitou, então aqui ela continua.
friend-older = Esse link é mais antigo que a sua cópia da partida. Ela agora está assim.
friend-own-link = Você fez esse link para a outra pessoa. Este é o seu lado da partida.
friend-played-for-you = Este link tem jogadas do seu lado que não foram feitas neste aparelho.
friend-contradicts = { $number ->
    [0] Esse link contradiz a sua cópia da partida: as regras ou o início são outros. Esta é a sua cópia.
   *[other] Esse link contradiz a sua cópia da partida na jogada { $number }. Esta é a sua cópia.
}
friend-follow = Continuar pelo link e guardar esta cópia
