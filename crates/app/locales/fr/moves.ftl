between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Toi
    [computer] Ordinateur
    [friend] Ami(e)
    [opponent] Adversaire
    [first] Joueur 1
    [second] Joueur 2
    [south] Sud
    [north] Nord
   *[named] { $name }
}
move = { $move ->
    [set-up] placement
    [swap] échange
    [pass] passe
   *[other] { $move }
}

pit = { $game ->
    [oanquan] { Whose-square }, numéro { $number }, { pieces }
    [toguz] { Whose-pit }, { pieces }
    [bestemshe] { Whose-pit }, { pieces }
   *[other] { Whose-pit }, numéro { $number }, { pieces }
}
pit-across = { Whose-pit }, numéro { $number } de l’autre côté du plateau, { pieces }
pit-front = { Whose-pit }, rangée avant, { pieces }
pit-back = { Whose-pit }, rangée arrière, { pieces }
end-square = Case mandarin { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice } : { $label }
mark-closed = { $game ->
        [pallanguzhi] trou poubelle
       *[other] fermé
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose-tuzdyk }
    .counted = { $count } ({ whose-tuzdyk })
mark-house = maison
    .counted = { $count } (maison)
mark-blocked = bloqué
    .counted = { $count } (bloqué)
count-conquered = { $count } (trou { to-who })
store = { Whose-store }, { pieces-and-mandarins }
store-reading = { Whose-store }, { pieces-and-mandarins }.
store-debt = dette de { $count }
debt = { $person ->
    [you] Tu dois { pieces } { to-rival }.
   *[other] { $rival ->
        [you] { Who } te doit { pieces }.
       *[other] { Who } doit { pieces } { to-rival }.
    }
}
reserve = { Whose-reserve }, { pieces }
reserve-reading = { Whose-reserve }, { pieces }.
row-reading = { $person ->
    [you] Ta rangée, de { $from } à { $to } : { $counts }.
   *[other] Rangée { of-who }, de { $from } à { $to } : { $counts }.
}
score = Score : { who-alone } { $count }, { rival } { $rival_count }.
tally-seeds = Graines restées sur le plateau
score-seeds = Sur le plateau : { who-alone } { $count }, { rival } { $rival_count }.

choice-clockwise = Sens horaire
    .told = { Who } { has } semé dans le sens horaire.
    .advice = Sème dans le sens horaire.
    .question = Dans quel sens ? Touche le premier trou où semer.
choice-anticlockwise = Sens antihoraire
    .told = { Who } { has } semé dans le sens antihoraire.
    .advice = Sème dans le sens antihoraire.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa gauche
    .told = { Who } { has } fait entrer les graines par le kichwa gauche.
    .advice = Entre par le kichwa gauche.
    .question = Touche le bout par où entrent les graines capturées.
choice-right-kichwa = Kichwa droit
    .told = { Who } { has } fait entrer les graines par le kichwa droit.
    .advice = Entre par le kichwa droit.
    .question = { choice-left-kichwa.question }
choice-stop = Arrêter
    .told = { Who } { has } choisi l’arrêt dans la maison.
    .advice = Arrête-toi dans la maison.
    .question = T’arrêter dans la maison, ou la vider et partir en safari ?
choice-safari = Safari
    .told = { Who } { has } choisi le safari.
    .advice = Pars en safari.
    .question = { choice-stop.question }
choice-forward = En avant
    .told = { Who } { has } semé en avant.
    .advice = Sème en avant.
    .question = Semer en arrière pour capturer, ou continuer en avant ?
choice-reverse = En arrière
    .told = { Who } { has } semé en arrière.
    .advice = Sème en arrière.
    .question = { choice-forward.question }
choice-at = { $choice } : { $pit }.

story-sowed = { $relays ->
    [0] { Who } { has } joué { $pit } et fini { landing }.
   *[other] { Who } { has } joué { $pit }, avec { $relays } relais, et fini { landing }.
}
story-played = { Who } { has } joué { $pit }.
story-ended = { $relays ->
    [0] Le coup a fini { landing }.
   *[other] Après { $relays } relais, le coup a fini { landing }.
}
story-sowed-on = { Who } { has } continué à semer et fini { landing }.
story-paused = { $person ->
    [you] Ta main attend en l’air avec { pieces }.
   *[other] La main { of-who } attend en l’air avec { pieces }.
}
story-captured = { Who } { has } capturé { pieces-and-mandarins } { captured-pits }.
story-cows = { $cows ->
    [one] { Who } { has } pris une vache : { pieces } { captured-pits }.
   *[other] { Who } { has } pris { $cows } vaches : { pieces } { captured-pits }.
}
story-gap = { $game ->
    [oanquan] La case suivante, { $gap }, était vide.
   *[other] Le trou suivant, { $gap }, était vide.
}
story-halt = La case mandarin { $pit } venait ensuite : le tour s’arrête.
story-loan = { $rival ->
    [you] Pour cela, { who } a dû t’emprunter { pieces }.
   *[other] Pour cela, { who } { has } dû emprunter { pieces } { to-rival }.
}
story-tolls = { $person ->
    [you] Ton tuzdyk a pris { pieces }.
   *[other] Le tuzdyk { of-who } a pris { pieces }.
}
story-secret = { Who } { has } choisi en secret.
story-set-up = { Who } { has } placé les graines.
callout-capture = Capture : { $count } !
callout-mandarin = Un mandarin !
callout-loan = Emprunt : { $count }
callout-cow = Une vache !
remark-extra-turn = { Who } rejoue{ tu-s }.
    .callout = { $person ->
        [you] Rejoue !
       *[other] Encore un tour !
    }
remark-pass = { Who } { has } dû passer.
    .callout = { Who } passe{ tu-s }
remark-spared = Pas de capture : { who } { $person ->
        [you] n’aurais
       *[other] n’aurait
    } plus rien.
    .callout = Grand chelem : pas de capture
remark-tuzdyk = Le trou { $pit } devient { whose-tuzdyk }.
    .callout = Tuzdyk !
remark-house-lost = { Who } n’{ has } plus de maison.
    .callout = Maison perdue
remark-blocked = { $person ->
        [you] Ton trou { $pit }
       *[other] Le trou { $pit } { of-who }
    } est bloqué pour un coup.
    .callout = Takasia !
remark-young-mandarin = Le mandarin en { $pit } est trop jeune pour être capturé.
    .callout = Trop jeune
remark-refill = { $person ->
        [you] Tes cases étaient toutes vides : tu as mis un caillou dans chacune.
       *[other] Ses cases étant toutes vides, { who } a mis un caillou dans chacune.
    }
    .callout = On remplit
remark-swap = { Who } { has } changé de camp.
    .callout = Échange !
remark-annul = Ce coup ne finirait jamais.
    .callout = Coup sans fin
preview = { $pit } finit { landing }.
preview-extra-turn = { $pit } finit { landing } : on rejoue.
preview-capture = { $pit } finit { landing } et capture { pieces-and-mandarins }.
preview-gift = { Who } gagne{ tu-s } { pieces }.
preview-paused = On sème { $pit } jusqu’à ce que l’autre doive choisir à nouveau.
preview-endless = { $pit } ne finirait jamais.

won-game = { Who } gagne{ tu-s } !
won-round = { Who } gagne{ tu-s } la manche { $round }.
won-match = { Who } gagne{ tu-s } le match !
drawn-game = Match nul.
drawn-round = La manche { $round } est nulle.
drawn-match = Le match finit à égalité.
ending-row-empty = { $game ->
    [toguz] Atsyrau : { who } n’{ has } plus rien à jouer.
    [bestemshe] Atsyrau : { who } n’{ has } plus rien à jouer.
   *[other] { $person ->
        [you] Tes trous sont tous vides.
       *[other] Les trous { of-who } sont tous vides.
    }
}
ending-board-empty = Tous les trous sont vides.
ending-majority = Il y a plus de la moitié dans { whose-store }.
ending-cannot-feed = { Who } n’{ has } pas pu atteindre les trous vides de l’autre camp.
ending-only-grand-slams = { Who } ne { can } que tout capturer, et c’est interdit.
ending-repetition = Partie finie par répétition : la même position est revenue.
ending-last-eight = { Who } { has } pris les huit dernières.
ending-only-endless = { Who } n’{ has } plus que des coups sans fin.
ending-endless = Un coup ne finirait jamais : la partie est annulée.
ending-front-row-empty = { $person ->
    [you] Ta rangée avant est vide.
   *[other] La rangée avant { of-who } est vide.
}
ending-only-singles = { Who } n’{ has } plus que des graines seules, et ne { can } pas jouer.
ending-emitwe-ebiri = Emitwe-ebiri : { who } { has } capturé les deux colonnes des bouts en un coup.
ending-akawumbi = Akawumbi : { who } { has } capturé les huit colonnes en un coup.
ending-akakyala = Akakyala : { who } { has } capturé deux fois avant toute capture de l’autre camp.
ending-cannot-refill = { Who } ne { can } remplir aucun trou pour une autre manche.
ending-pits-won = { Who } { has } gagné assez de trous pour remporter le match.
ending-mandarin-squares-empty = Les deux cases mandarin sont vides.
ending-nothing-to-borrow = { Who } n’{ has } pas trouvé cinq cailloux pour remplir les cases, même en empruntant.
ending-round-limit = C’était la dernière manche : elle décide du match.
ending-sets = Cette manche décide du match.
sets = Manches : { who-alone } { $points }, { rival } { $rival_points }.
mandarins-shared = Chacun a un mandarin, qui vaut { $points }.
mandarins-held = { Who } { has } capturé { mandarins }, soit { $points } points.
leftovers-own = Le reste va à son propriétaire : { pieces } pour { who-alone }.
leftovers-each = Chacun garde son reste : { pieces } pour { who-alone }, et { $rival_count } pour { rival }.
leftovers-taken = Le reste, { pieces }, est pour { who-alone }.
leftovers-nobody = Le reste ne compte pour personne : on laisse { pieces } sur le plateau.
next-round-closed = { $game ->
    [sungka] { Who } ne { can } remplir que { $open } des { $all } trous ; le reste sera brûlé.
    [congkak] { Who } ne { can } remplir que { $open } des { $all } trous ; le reste sera brûlé.
    [pallanguzhi] { Who } ne { can } remplir que { $open } des { $all } trous ; les autres seront des trous poubelles.
   *[other] { Who } ne { can } remplir que { $open } des { $all } trous ; le reste sera fermé.
}
next-round-owned = { $count ->
    [one] À la manche suivante, { who } aura{ tu-s } { $count } trou, et { rival } { $rival_count }.
   *[other] À la manche suivante, { who } aura{ tu-s } { $count } trous, et { rival } { $rival_count }.
}
next-round-starter = { Who } commence{ tu-s }.

illegal-game-over = La partie est finie.
illegal-notation = Ce coup n’existe pas dans ce jeu.
illegal-not-yours = Ce trou est à l’autre joueur.
illegal-empty = Ce trou est vide.
illegal-closed = Ce trou est fermé pour cette manche.
illegal-tuzdyk = Ce trou est un tuzdyk : on ne peut pas le jouer.
illegal-must-feed = L’autre camp est vide : joue un coup qui le nourrit.
illegal-grand-slam = Ce coup capturerait tout l’autre camp, et c’est interdit.
illegal-endless = Ce coup ne finirait jamais : il est interdit.
illegal-single = Ici, un coup ne peut pas partir d’une graine seule.
illegal-must-capture = Une capture est possible : il faut la faire.
illegal-front-row = Ce coup doit partir de la rangée avant.
illegal-house = On ne joue la maison que si le reste de la rangée avant est vide.
illegal-blocked = Ce trou est bloqué par takasia pour ce coup.
illegal-manner = Ce trou ne peut pas se jouer ainsi.
illegal-direction = Ce trou peut se jouer dans un sens ou l’autre : le coup a besoin d’un L ou d’un R.
illegal-swap = L’échange n’est possible qu’avec la règle du gâteau, juste après le premier tour.
illegal-set-up-due = Il faut d’abord placer les graines.
illegal-set-up = Un placement répartit exactement 32 graines dans 16 trous, avant le premier coup.
illegal-mandarin-square = Un coup ne part jamais d’une case mandarin.
illegal-store = On ne joue pas un grenier. Choisis un trou.
position-pits = Il faut { $expected } trous par camp, pas { $found }.
position-total = Nombre de pions : { $found }, mais ce jeu en a { $expected }.
position-too-many = Il y a { $found } pions, et ce jeu en accepte { $limit } au plus.
position-no-such-pit = Aucun trou ne s’appelle « { $pit } ».
position-no-turn = Ce n’est le tour de personne.
position-not-simultaneous = Dans cette position, les joueurs ne choisissent pas en même temps.
position-not-empty = Le trou { $pit } est fermé ou c’est un tuzdyk : il doit être vide.
position-mark = Dans cette position, le trou { $pit } ne peut pas avoir cette marque ou ce propriétaire.
position-stores = Les greniers ne peuvent pas contenir ces nombres.
position-hands = Il faut { $most } graines en main au plus. Qui doit jouer en a autant que l’autre, ou une de plus.
position-no-pits = Chaque joueur doit avoir au moins un trou ouvert.
position-no-mandarins = Ce jeu n’a ni mandarins ni emprunts.
position-both-closed = Un seul joueur peut avoir des trous fermés.
rules-no-such-game = Aucun jeu ne s’appelle « { $name } ».
rules-no-such-option = Ce jeu n’a pas d’option « { $name } ».
rules-bad-value = « { $name } » ne peut pas valoir « { $value } ». Valeurs possibles : { $values }.
rules-twice = « { $name } » est donné deux fois.
rules-conflict = Ce choix de « { $name } » ne va pas avec celui de « { $other } ».
