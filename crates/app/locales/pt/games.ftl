game-mancala = Mancala
    .plays = Termine no seu depósito para jogar de novo, ou numa casa vazia para capturar.
    .home = As regras da caixa
    .countries = Mundo todo
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Como Mancala, mas você fica com as pedras que sobram do seu lado.
    .home = Estados Unidos
    .countries = Estados Unidos, EUA, América, Alemanha, países nórdicos, Dinamarca, Finlândia, Noruega, Suécia
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Capture formando 2 e 3 do outro lado.
    .home = Gana e África Ocidental
    .countries = Gana, Costa do Marfim, Côte d’Ivoire, Benim, Benin, Nigéria, Cabo Verde, Togo, Senegal
    .names = Ouri, Ouril, Uril, Awalé, Awele, Ayo, Abapa, Awari
game-wari = Wari
    .plays = Como Oware, mas você nunca pode pegar todas as sementes do outro lado.
    .home = África Ocidental e Caribe
    .countries = Mali, Suriname, Antígua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Os dois começam juntos, e semeiam até cair numa casa vazia.
    .home = Filipinas
    .countries = Filipinas, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Como Sungka, mas acaba quando uma fileira fica vazia.
    .home = Malásia, Singapura e Brunei
    .countries = Malásia, Singapura, Brunei, Indonésia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Capture números pares e ganhe uma casa para sempre.
    .home = Quirguistão e Cazaquistão
    .countries = Quirguistão, Cazaquistão, Mongólia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Semeie sem parar e capture cada quatro.
    .home = Gana
    .countries = Gana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Ponha as sementes em jogo uma a uma e proteja sua nyumba.
    .home = Zanzibar e África Oriental
    .countries = Tanzânia, Zanzibar, Quênia, Quénia, Malawi, Comores, RD Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Um Bao mais simples, com todas as sementes no tabuleiro.
    .home = África Oriental
    .countries = { game-bao.countries }
    .names = Bao para iniciantes, Learners’ Bao
game-omweso = Omweso
    .plays = Arrume suas sementes e capture colunas inteiras.
    .home = Uganda
    .countries = Uganda, Ruanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Semeie para qualquer lado e pule uma casa vazia para pegar as pedras grandes.
    .home = Vietnã
    .countries = Vietnã, Vietname, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Deixe uma pedra, capture números pares e esvazie seu lado primeiro.
    .home = Turquia
    .countries = Turquia, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Capture números pares, numa partida curta de cinco casas.
    .home = Cazaquistão
    .countries = Cazaquistão
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Continue da casa seguinte e capture depois de uma vazia.
    .home = Tamil Nadu e Sri Lanka
    .countries = Índia, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Avalanche
    .plays = Caia sobre pedras, pegue todas e continue. Sem capturas.
    .home = Como no GamePigeon
    .countries = Mundo todo
    .names = Avalanche Mancala

group-stores = Semeie no seu depósito
group-counting = Conte e capture
group-relays = Continue semeando
group-four-rows = Quatro fileiras
difficulty = { $grade ->
    [1] Fácil de aprender
    [2] Um pouco mais difícil
   *[3] Exigente
}
level-name = { $level ->
    [1] Pedrinha
    [2] Pinhão
    [3] Semeador
    [4] Mercador
    [5] Ancião
   *[6] Mestre
}
level-about = { $level ->
    [1] Está aprendendo.
    [2] Joga por diversão.
    [3] Sabe os truques.
    [4] Pensa à frente.
   *[5] Quase nunca erra.
}

set-avalanche = { game-avalanche }
    .about = Siga semeando, sem capturas
set-seven-stone-relay = Revezamento de sete
    .about = Mais pedras, siga semeando
set-death-holes = Casas mortas
    .about = Em rodadas
set-fair-start = Início justo
    .about = Troca após um turno
set-burnt-houses = Casas queimadas
    .about = Em rodadas
set-taking-turns = Um de cada vez
    .about = Só um começa
set-five-sets = Mangala em 5 rodadas
    .about = A disputa oficial
set-rubbish-holes = Casas de lixo
    .about = Em rodadas
set-ali-guli-mane = Ali Guli Mane
    .about = Jogo simples, sem vacas
set-ten-pits = Corrida às dez casas
    .about = Em rodadas
set-no-takasia = Sem takasia
    .about = Sem casas bloqueadas
set-learners = Para iniciantes
    .about = Só para a frente
set-fast = Jogo rápido
    .about = Dois segundos por jogada
set-young-mandarins = Mandarins jovens
    .about = Sem capturas no início
