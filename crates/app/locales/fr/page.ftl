window-title = { $title } · Jeux de mancala
title-house-rules = { game }, règles maison
level = Niveau { $level }
    .named = Niveau { $level }, { level-name }
    .about = { level-about }
against-human = Deux joueurs
    .short = 2 joueurs
against-friend = Entre amis, par lien
    .short = Par lien
round = Manche { $round }
round-of = Manche { $round } sur { $limit }
sets-short = Manches { $one }–{ $two }
series-short = Parties { $one }–{ $two }
series = Parties gagnées : { who-alone } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] { To-who } de jouer. Touche une de tes cases.
   *[other] { To-who } de jouer. Touche un de tes trous.
}
status-turn = { To-who } de jouer.
status-house-rules = Touche Règles pour voir les règles maison.
status-again = { To-who } de rejouer.
status-paused = { To-who } de rejouer. L’autre main attend avec { pieces }, puis repart.
status-swap = { To-who } de jouer. Joue un trou, ou change de camp pour prendre l’ouverture.
status-both = Chacun choisit un trou en secret. Vous semez en même temps.
status-secret = { $person ->
    [you] Choisis un trou. Vous semez en même temps.
   *[other] { To-who } de choisir un trou en secret.
}
status-waiting = { $person ->
    [computer] L’ordinateur réfléchit…
    [character] { $name } réfléchit…
   *[other] { To-who } de jouer.
}
status-moving = Touche le plateau pour abréger.
status-round-over = Cette manche est finie.
status-engine-failed = L’ordinateur n’a pas trouvé de coup. Ta partie est intacte.
status-set-up = { To-who } de placer : touche un trou pour le ramasser, ou garde ce placement.
status-set-up-in-hand = { $count } en main. Touche des trous pour les poser une à une.
not-your-turn = C’est { to-who } de jouer.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Tu dois capturer : ajoute une graine à un trou face à des graines.
       *[no] Pas de capture : ajoute une graine à un trou de devant et sème-le.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Tu dois capturer : finis sur des graines face à des graines.
   *[no] Pas de capture : sème un takasa.
}
set-up-refused = Touche un de tes trous qui a des graines, pour les ramasser.
set-up-pressed = { $label }. { $count } en main.
set-up-done = Terminé
layout-own = Placement : le tien
layout-fours = Placement : par 4
layout-twos = Placement : par 2
layout-left-heap = Placement : tas à gauche
game-opened = { $title }. { $subtitle }.
round-begins = La manche { $round } commence.
move-put-back = Le coup a été repris.
went-to-start = Retour au début.
went-to-turn = { $round ->
    [1] Tour { $turn }, après { whose-move } ({ move }).
   *[other] Manche { $round }, tour { $turn }, après { whose-move } ({ move }).
}
went-to-secret = { $round ->
    [1] Tour { $turn }, après { whose-choice }.
   *[other] Manche { $round }, tour { $turn }, après { whose-choice }.
}

undo = Annuler
redo = Rétablir
swap = Changer de camp
rematch = Revanche
next-round = Manche suivante
try-again = Réessayer
new-game = Nouvelle partie
mute = Couper le son
unmute = Mettre le son
see-board = Masquer le résultat
close = Fermer
back = Retour
leave = Retour à la partie
dismiss = Masquer
menu = Menu
toolbar = Cette partie
flip = Tourner le plateau
rules = Règles
learn = Apprendre
learn-offer = Tu débutes { at-game } ? Touche Apprendre.
house-rules = Règles maison
homework-set = Donner un devoir
house-rules-count = { $count ->
    [0] Règles maison
   *[other] Règles maison ({ $count })
}
move-clock = { clock-seconds } pour commencer le coup
log = Ce qui s’est passé

moves = Coups
moves-none = Pas encore de coup.
move-number = Tour
move-secret = …
moves-help = Coups. Les flèches font reculer et avancer dans la partie.
new-game-change = Changer de jeu
new-game-opponent = Contre qui joues-tu ?
new-game-computer = Ordinateur
new-game-human = Deux joueurs
new-game-starter = Qui commence ?
new-game-seating = Comment vous placez-vous ?
new-game-start = Jouer
seating-beside = Côte à côte
seating-opposite = Face à face
picker = Choisis un jeu
picker-search = Un nom : Awalé, Dakon…
    .label = Chercher un jeu par nom ou par lieu
picker-none = Aucun jeu ne porte ce nom. Essaie son pays d’origine.
picker-also = Aussi : { $names }
settings = Réglages
settings-finish = Plateau
finish-traditional = Traditionnel
finish-maple = Érable
finish-walnut = Noyer
finish-ebony = Ébène
finish-contrast = Contrasté
settings-pace = Vitesse
pace-slow = Lente
pace-normal = Normale
pace-fast = Rapide
pace-instant = Éclair
settings-pit-names = Montrer le nom des trous
pit-names-auto = Si besoin
pit-names-always = Toujours
pit-names-never = Jamais
settings-previews = Montrer où finit un coup
settings-face-to-face = Deux joueurs face à face
settings-shortcuts = Raccourcis à une touche
language = Langue
language-note = Les traductions ont été faites par un modèle de langage. Aucun locuteur natif ne les a encore vérifiées.
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
keys = Clavier
key-arrows = Aller d’un trou à l’autre
    .key = Flèches
key-play = Jouer le trou
    .key = Entrée
key-cancel = Reprendre un coup, ou fermer un panneau
    .key = Échap
key-read-board = Lire tout le plateau
key-undo = Annuler
key-redo = Rétablir
key-moves = Liste des coups
key-keys = Liste de ces touches
install = Installer sur cet appareil
offline-ready = Tu peux jouer hors ligne.
    .by-hand = Tu peux jouer hors ligne. Pour installer le jeu, touche Partager dans le navigateur, puis Sur l’écran d’accueil. Le jeu installé démarre vide : emporte tes parties avec une sauvegarde.

update-ready = Une nouvelle version est prête. Ta partie sera gardée.
update = Mettre à jour
update-later = Plus tard
cannot-save = Ce navigateur ne peut pas enregistrer ta partie : son stockage est bloqué ou plein. Tu peux continuer, il réessaiera.
unsaved = Non enregistré
cannot-save-change = Ce navigateur ne peut pas enregistrer tes réglages ni tes progrès : son stockage est bloqué ou plein.
loading = Chargement…
not-loaded = Un morceau de Mancala n’a pas pu être chargé. Vérifie la connexion, puis réessaie.
download-failed = Impossible de télécharger le fichier. Réessaie quand tu seras en ligne.
stored-newer = Une version plus récente de cette page a enregistré { $key ->
    [game] ta dernière partie
    [settings] tes réglages
    [house-rules] tes règles maison
    [progress] tes progrès dans les leçons et les défis
    [ladder] tes classements
    [desk] ton analyse
   *[other] tes données
}. On n’y touche pas : les changements faits ici ne seront pas enregistrés par-dessus.
stored-damaged = Impossible de relire { $key ->
    [game] ta dernière partie
    [settings] tes réglages
    [house-rules] tes règles maison
    [progress] tes progrès dans les leçons et les défis
    [ladder] tes classements
    [desk] ton analyse
   *[other] tes données
}. La copie abîmée a été mise de côté.
stored-unreadable = Des données enregistrées sont illisibles. Il n’y a pas de place pour les mettre de côté : elles restent telles quelles.
link-refused = Impossible d’ouvrir ce lien.
link-empty = Il n’indique aucun jeu.
link-cut = { $count ->
    [one] Il manque la fin : il devrait avoir { $count } coup. Demande le lien entier.
   *[other] Il manque la fin : il devrait avoir { $count } coups. Demande le lien entier.
}
link-too-long = Il est trop long : une partie a { $moves } coups au plus.
link-bad-value = « { $name } » ne peut pas valoir « { $value } ».
link-bad-move = Le coup { $number }, « { $token } », est interdit.
link-open-legal = Ouvrir jusqu’à ce coup
crashed = La page a eu un problème. Recharge-la pour continuer ta partie.
crashed-reload = Recharger
