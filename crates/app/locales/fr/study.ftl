analysis = Analyse
study-place = { $round ->
    [1] tour { $turn } sur { $total }
   *[other] manche { $round }, tour { $turn } sur { $total }
}
study-side-line = { $round ->
    [1] Variante du tour { $turn }
   *[other] Variante du tour { $turn }, manche { $round }
}
study-back = Reculer
study-forward = Avancer
study-main-line = Principale
study-play-on = Jouer
study-edit = Modifier
study-thinking = Réflexion…
study-best = Le meilleur : { $moves }.
study-best-so-far = Réflexion… Le meilleur jusqu’ici : { $moves }.
study-taps = Tout le tour
study-copy-turn = Copier
study-details = Détails
study-engine = Moteur
study-depth = Profondeur { $depth }
study-final = Définitif : chaque coup est prouvé.
study-not-final = Provisoire
study-think-longer = Réfléchir plus
study-show-taps = Numéroter les étapes du meilleur tour
study-show-values = Montrer la valeur de chaque trou
study-engine-failed = L’ordinateur n’a pas pu faire l’analyse. Ta partie est intacte.
brief-win = Gagne
brief-draw = Nul
brief-loss = Perd
value-proved = { $value }, prouvé
value-estimated = { $value }, estimé
value-best = meilleur coup
value-tenths = { $sign }{ $whole },{ $tenths }
proved = Prouvé
estimated = Estimé
outlook-wins-by = En jouant au mieux, { who } gagne{ tu-s } avec { pieces } d’avance.
outlook-wins = En jouant au mieux, { who } gagne{ tu-s }.
outlook-draw = En jouant au mieux, c’est match nul.
outlook-ahead-by = { Who } semble{ tu-s } avoir environ { pieces } d’avance.
outlook-ahead = { Who } semble{ tu-s } mener.
outlook-level = La partie semble égale.

study-comment = Commentaire
study-comment-on = Commentaire sur { $move }
study-comment-start = Commentaire sur le début
study-comment-limit = Jusqu’à { $count } lettres. Il est enregistré avec la partie.
study-mark = Signe
glyph-none = Aucun signe
glyph-brilliant = Coup brillant
glyph-good = Bon coup
glyph-interesting = Coup intéressant
glyph-dubious = Coup douteux
glyph-mistake = Erreur
glyph-blunder = Grosse erreur
study-variation = Autres coups ici : { $moves }.
study-variation-level = Variante, niveau { $level } :
study-tree-help = Coups. Les flèches gauche et droite les parcourent ; haut et bas choisissent une variante.
study-promote = Remonter
study-promoted = Cette variante passe maintenant avant les autres.
study-make-main = Rendre principale
study-copied = C’est maintenant la ligne principale d’une copie, dans Mes parties. La partie jouée n’a pas changé.
study-delete = Effacer
study-deleted = La variante a été effacée à partir de ce coup.
study-keep = Garder
study-kept = Ce plateau est maintenant dans Mes parties.
study-full = Cette partie n’a plus de place pour des commentaires ou des variantes.
study-info = Infos de partie
study-player = { $side ->
   *[south] Premier joueur
    [north] Second joueur
}
study-event = Tournoi
study-date = Date

review-no-moves = Pas encore de coup à revoir.
review-progress = Revue de la partie… { $percent } %
review-done = { $count ->
    [0] La revue n’a trouvé aucune erreur nette.
    [one] Revue terminée : { $count } coup clé.
   *[other] Revue terminée : { $count } coups clés.
}
review-done-basic = La revue n’a trouvé aucune erreur facile à voir.
review-accuracy = Précision
review-percent = { $percent } %
review-accuracy-of = { $person ->
    [you] Ta précision : { $percent } %.
   *[other] Précision { of-who } : { $percent } %.
}
review-basic = Seulement les erreurs faciles à voir
review-puzzles = { $count ->
    [one] Une erreur reviendra en défi, dans Apprendre.
   *[other] { $count } erreurs reviendront en défis, dans Apprendre.
}
review-done-losing = { $round ->
    [1] { Whose-move }, au tour { $turn }, a fait perdre la partie.
   *[other] { Whose-move }, au tour { $turn } de la manche { $round }, a fait perdre la partie.
}
review-done-costliest = { $round ->
    [1] Le plus coûteux : { whose-named-move }, au tour { $turn }.
   *[other] Le plus coûteux : { whose-named-move }, au tour { $turn } de la manche { $round }.
}
review-note-losing = Le coup perdant.
review-losing = Le coup perdant
review-decisive = A changé le résultat
review-costly = Le plus coûteux
review-key-move = { $round ->
    [1] Tour { $turn } : { whose-named-move }
   *[other] Manche { $round }, tour { $turn } : { whose-named-move }
}
review-finds = Bien vu
review-only-good = le seul bon coup
review-praise = Bien vu ! { Whose-move } était le seul bon.
review-ask = Trouve un meilleur coup.
review-found-best = Bien vu ! { move } est le meilleur coup.
review-found-good = Bien vu ! { move } vaut le meilleur coup.
review-tried-same = { move } est le coup de la partie.
review-tried-better = { move }, c’est mieux, mais pas le meilleur.
review-tried-worse = { move }, ce n’est pas mieux.
review-try-again = Essaie un autre coup.
review-watch-played = Regarde ce que { move } permet.
review-show = Montrer
review-why = Pourquoi ?
review-summary = Bilan
review-better = Mieux : { $moves }.
review-retry = Réessayer
review-first = 1re erreur
review-next = Erreur suivante
badge-next = Ensuite
badge-better = Mieux
badge-played = Joué
graph = L’avantage, coup par coup
graph-value = { $round ->
    [1] Tour { $turn } sur { $total }.
   *[other] Manche { $round }, tour { $turn } sur { $total }.
}
harm-cost = { $proved ->
        [yes] { Whose-move } a coûté { pieces }.
       *[no] { Whose-move } a coûté environ { pieces }.
    }
    .caption = { $proved ->
        [yes] a coûté { pieces }
       *[no] a coûté environ { pieces }
    }
harm-plain = { Whose-move } a coûté { pieces } tout de suite.
    .caption = a coûté { pieces } tout de suite
harm-ground = { Whose-move } semble céder du terrain.
    .caption = semble céder du terrain
harm-forced-loss = { Whose-move } mène à une défaite forcée.
    .caption = mène à une défaite forcée
harm-missed-win = { Whose-move } a raté une victoire forcée.
    .caption = a raté une victoire forcée
harm-win-to-loss = { $proved ->
        [yes] { Whose-move } a changé une victoire en défaite.
       *[no] { Whose-move } semble donner l’avantage à l’autre.
    }
    .caption = { $proved ->
        [yes] a changé une victoire en défaite
       *[no] semble donner l’avantage à l’autre
    }
harm-win-to-draw = { $proved ->
        [yes] { Whose-move } a changé une victoire en match nul.
       *[no] { Whose-move } semble perdre l’avantage.
    }
    .caption = { $proved ->
        [yes] a changé une victoire en nul
       *[no] semble perdre l’avantage
    }
harm-draw-to-loss = { $proved ->
        [yes] { Whose-move } a changé un match nul en défaite.
       *[no] { Whose-move } semble perdre une partie serrée.
    }
    .caption = { $proved ->
        [yes] a changé un nul en défaite
       *[no] semble perdre une partie serrée
    }
