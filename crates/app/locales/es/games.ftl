game-mancala = Mancala
    .plays = Termina en tu almacén para jugar otra vez, o en un hoyo vacío para capturar.
    .home = Las reglas de la caja
    .countries = Todo el mundo
    .names = Mankala, Manqala
game-kalah = Kalah
    .plays = Como Mancala, pero las piedras que quedan en tu lado son tuyas.
    .home = Estados Unidos
    .countries = Estados Unidos, EE. UU., América, Alemania, países nórdicos, Dinamarca, Finlandia, Noruega, Suecia
    .names = Kalaha, Bantumi
game-oware = Oware
    .plays = Captura formando 2 y 3 en el otro lado.
    .home = Ghana y África occidental
    .countries = Ghana, Costa de Marfil, Côte d’Ivoire, Benín, Nigeria, Cabo Verde, Togo, Senegal
    .names = Awalé, Awele, Ayo, Abapa, Ouril, Awari, Aualé
game-wari = Wari
    .plays = Como Oware, pero nunca puedes llevarte todas las semillas de tu rival.
    .home = África occidental y el Caribe
    .countries = Malí, Surinam, Antigua, Barbados
    .names = Warri, Wali
game-sungka = Sungka
    .plays = Se empieza a la vez, y se siembra hasta caer en un hoyo vacío.
    .home = Filipinas
    .countries = Filipinas, Pilipinas
    .names = Sunka, Chongka
game-congkak = Congkak
    .plays = Como Sungka, pero termina cuando una fila queda vacía.
    .home = Malasia, Singapur y Brunéi
    .countries = Malasia, Singapur, Brunéi, Indonesia
    .names = Congklak, Chongkak, Dakon
game-toguz = Toguz Korgool
    .plays = Captura números pares y gana un hoyo para siempre.
    .home = Kirguistán y Kazajistán
    .countries = Kirguistán, Kazajistán, Mongolia
    .names = Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = Nam-nam
    .plays = Siembra sin parar y captura cada cuatro.
    .home = Ghana
    .countries = Ghana
    .names = Anan-anan, Namnam
game-bao = Bao
    .plays = Mete tus semillas una a una y cuida tu casa.
    .home = Zanzíbar y África oriental
    .countries = Tanzania, Zanzíbar, Kenia, Malaui, Comoras, RD del Congo
    .names = Bao la Kiswahili, Bawo
game-bao-kujifunza = Bao la Kujifunza
    .plays = Un Bao más sencillo, con todas las semillas en el tablero.
    .home = África oriental
    .countries = { game-bao.countries }
    .names = Bao para principiantes, Learners’ Bao
game-omweso = Omweso
    .plays = Coloca tus semillas y captura columnas enteras.
    .home = Uganda
    .countries = Uganda, Ruanda
    .names = Mweso, Coro
game-oanquan = Ô ăn quan
    .plays = Siembra hacia cualquier lado y salta un hueco para atrapar las piedras grandes.
    .home = Vietnam
    .countries = Vietnam, Việt Nam
    .names = Ô quan, Ô làng
game-mangala = Mangala
    .plays = Deja una piedra, captura números pares y vacía tu lado primero.
    .home = Turquía
    .countries = Turquía, Türkiye
    .names = Türk Mangalası, Göçürme
game-bestemshe = Bestemshe
    .plays = Captura números pares en una partida corta de cinco hoyos.
    .home = Kazajistán
    .countries = Kazajistán
    .names = Бестемше
game-pallanguzhi = Pallanguzhi
    .plays = Sigue desde el hoyo siguiente y captura tras uno vacío.
    .home = Tamil Nadu y Sri Lanka
    .countries = India, Tamil Nadu, Sri Lanka
    .names = Pallankuzhi, Pandi, பல்லாங்குழி
game-avalanche = Avalancha
    .plays = Cae sobre piedras, recógelas y sigue. Sin capturas.
    .home = Como en GamePigeon
    .countries = Todo el mundo
    .names = Avalanche, Avalanche Mancala

group-stores = Siembra en tu almacén
group-counting = Cuenta y captura
group-relays = Sigue sembrando
group-four-rows = Cuatro filas
difficulty = { $grade ->
    [1] Fácil de aprender
    [2] Algo más difícil
   *[3] Exigente
}
level-name = { $level ->
    [1] Piedrita
    [2] Bellota
    [3] Sembrador
    [4] Mercader
    [5] Sabio
   *[6] Maestro
}
level-about = { $level ->
    [1] Está aprendiendo.
    [2] Juega por diversión.
    [3] Sabe los trucos.
    [4] Hace planes.
   *[5] Casi nunca falla.
}

set-avalanche = { game-avalanche }
    .about = Relevos, sin capturas
set-seven-stone-relay = Relevo de siete piedras
    .about = Más piedras, con relevos
set-death-holes = Hoyos muertos
    .about = Por rondas
set-fair-start = Inicio justo
    .about = Cambio tras un turno
set-burnt-houses = Casas quemadas
    .about = Por rondas
set-taking-turns = Por turnos
    .about = Alguien sale primero
set-five-sets = Mangala a 5 rondas
    .about = El encuentro oficial
set-rubbish-holes = Hoyos de basura
    .about = Por rondas
set-ali-guli-mane = Ali Guli Mane
    .about = Sencillo, sin vacas
set-ten-pits = Carrera a diez hoyos
    .about = Por rondas
set-no-takasia = Sin takasia
    .about = Sin hoyos bloqueados
set-learners = Para aprender
    .about = Solo hacia delante
set-fast = Juego rápido
    .about = Dos segundos por jugada
set-young-mandarins = Mandarines jóvenes
    .about = Sin capturas tempranas
