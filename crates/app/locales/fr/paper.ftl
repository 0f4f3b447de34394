paper = Image ou impression
paper-subject = Que veux-tu ?
paper-position = Position
    .about = Le plateau tel qu’il est. Sur papier, les coups y sont aussi.
paper-scoresheet = Feuille de partie
    .about = Une feuille pour noter une partie.
paper-board = Plateau
    .about = Joue dessus avec des haricots ou des boutons. Les nombres disent combien en mettre par trou au départ.
paper-rules = Règles
    .about = Comment jouer, en images.
paper-print = Imprimer
paper-png = Enregistrer en PNG
paper-svg = Enregistrer en SVG
paper-to-move = au trait
paper-player = { $side ->
    [south] Premier joueur
   *[north] Second joueur
}
paper-event = Tournoi
paper-date = Date
paper-result = Résultat
qr-code = Code QR
qr-code-about = Vise ce code avec la caméra d’un autre téléphone pour ouvrir le lien.
qr-code-too-long = Ce lien est trop long pour un code QR, qui contient 2 953 lettres.
