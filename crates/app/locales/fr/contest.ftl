names = Noms
name-field = { $person ->
    [you] Ton nom
   *[other] Nom { of-who }
}
name-optional = facultatif
names-about = Les noms sont gardés sur cet appareil. Ils figurent dans les liens et les fichiers que tu partages.
names-done = Terminé

clock = Temps par joueur
clock-none = Sans limite
clock-preset = { $minutes } min
clock-own = Autre
clock-minutes = Minutes
clock-increment = Secondes en plus par tour
clock-about = { $increment ->
    [0] Qui n’a plus de temps perd.
    [one] Chaque tour ajoute { $increment } seconde. Qui n’a plus de temps perd.
   *[other] Chaque tour ajoute { $increment } secondes. Qui n’a plus de temps perd.
}
clock-limits = Tape des nombres entiers : de 1 à { $minutes } minutes, et jusqu’à { $seconds } secondes.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { Whose-clock } : { clock-seconds }.
    [one] { Whose-clock } : { $minutes } minute, { clock-seconds }.
   *[other] { Whose-clock } : { $minutes } minutes, { clock-seconds }.
}
clock-low = { Who } n’{ has } plus que { clock-seconds }.
status-lost-turn = { Who } { has } perdu un tour, faute de temps.

serious = Partie sérieuse : sans indice ni annulation
    .short = Sérieuse
serious-no-help = Dans une partie sérieuse, pas d’indice, d’annulation ni d’analyse avant la fin.

status-looking-back = C’est une position précédente.
    .open = Cette partie est finie. Jouer d’ici en commence une nouvelle.
go-to-latest = Dernier coup
finished-game-stays = C’est une nouvelle partie. Celle qui est finie reste dans Mes parties.

resign = Abandonner
resign-question = Abandonner la partie ?
resign-warning = { Who } la gagnera{ tu-s }.
resign-who = Qui abandonne perd la partie.
resigns = { Who } abandonne{ tu-s }
keep-playing = Continuer
offer-draw = Proposer match nul
    .made = { Who } propose{ tu-s } match nul.
offer-count = Arrêter et compter
    .made = { Who } propose{ tu-s } d’arrêter et de compter.
offer-accept = Accepter
offer-decline = Refuser
offer-declined = { $person ->
    [you] Tu continues à jouer.
   *[other] { Who } refuse et continue à jouer.
}
status-decided = { $person ->
    [you] On ne peut plus te rattraper.
   *[other] On ne peut plus rattraper { who }.
}
end-early = Finir la partie ici

concluded-resignation = { Who } { has } abandonné.
concluded-time = { Who } n’{ has } plus de temps.
concluded-agreement = { $result ->
    [draw] Les joueurs ont accepté le match nul.
   *[win] La partie a été arrêtée plus tôt : le résultat était sûr.
}
concluded-count = Les joueurs ont décidé d’arrêter et de compter. Chacun prend sa rangée.
concluded-move_limit = La partie a atteint sa limite de { $limit } coups.
concluded-unstated = Le jeu s’est arrêté ici, et la notation donne ce résultat.

discard-question = Quitter ce plateau ?
discard-warning = La position que tu as créée sera perdue.
discard-stay = Rester
discard-leave = Quitter
editor-displaced = La position que tu as créée a été fermée.
editor-reopen = La rouvrir

new-game-online = Entre amis, en ligne
    .about = Envoie un seul lien, puis joue en direct ou un coup par jour. Pas besoin de compte.
against-online = En ligne
online-loading = Préparation du jeu en ligne…
online-left-out = Cette copie du jeu ne permet pas de jouer en ligne.
online-no-help = Dans une partie en ligne, pas d’indice ni d’analyse avant la fin.
window-title-your-turn = À toi de jouer · { $title }
