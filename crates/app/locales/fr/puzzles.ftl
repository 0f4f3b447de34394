puzzles = Défis
puzzles-try = Essayer un défi
puzzle-daily = Défi du jour
puzzle-fitting = Un défi pour toi
puzzle-sets = Par thème ou difficulté
puzzle-number = { game } : défi { $number }
puzzle-next = Défi suivant
puzzle-then = C’est ça ! Continue.
puzzle-hint = Joue { $pit }.
puzzle-shown = Voilà comment faire. Réussis-le sans aide un autre jour pour le cocher.
puzzle-refuting = Il y a une réponse à ça. Regarde…
puzzle-miss = Pas celui-là.
puzzle-miss-unexplained = Pas celui-là. Il y a un meilleur coup.
puzzle-chance-gone = Après cette réponse, ta chance est passée.
puzzle-ended = Pas celui-là. Il termine la partie, et tu avais mieux.
puzzle-unknown = Aucun défi ne s’appelle « { $id } ». Il vient peut-être d’une autre version de cette page.

daily-streak = { $count ->
    [one] Ça fait { $count } jour de suite.
   *[other] Ça fait { $count } jours de suite.
}
    .short = { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
daily-total = { $count ->
    [one] Réussi { $count } jour
   *[other] Réussi { $count } jours
}
daily-share = Partager
daily-result = { game } : défi du jour, { $date }
daily-tries = { $count ->
    [1] Réussi du premier coup.
   *[other] Réussi en { $count } essais.
}

mistakes = Mes erreurs
mistakes-due = { $count } à retenter
mistakes-about = Revois une partie, et tes erreurs deviendront des défis ici.
mistakes-later = { $count ->
    [1] Tes erreurs reviennent demain.
   *[other] Tes erreurs reviennent dans { $count } jours.
}
mistakes-none = Aucune erreur ne t’attend aujourd’hui.
mistake-title = Tiré de ta partie
mistake-ask = Ici, tu as joué { $move }. Trouve un meilleur coup.
mistake-done = Oui, c’est mieux !
mistake-returns = { $count ->
    [1] Ce défi revient demain.
   *[other] Ce défi revient dans { $count } jours.
}
mistake-learnt = Tu connais ce défi maintenant : il ne reviendra plus.

homework = Devoir
homework-no-move = Pour un devoir, il faut une position où quelqu’un peut semer.
homework-begin = Joue la solution sur le plateau, comme ton élève devra le faire.
homework-reply = Joue la réponse, ou touche Terminé si la solution s’arrête là.
homework-go-on = Joue le coup suivant de ton élève, ou touche Terminé.
homework-complete = La solution ne peut pas aller plus loin. Touche Terminé.
homework-finish = Terminé
homework-question = Ta question, en { $limit } caractères au plus
homework-about = Le lien ouvre la position avec ta question, et vérifie la solution.
homework-try = Essayer
homework-usual-question = Trouve le meilleur coup.
homework-miss = Ce n’est pas la solution de cette question.
homework-no-hint = Pas d’indice dans un devoir.
homework-done = Réussi ! C’est la solution.
homework-again = Recommencer
homework-damaged = Le devoir qu’il contient a été coupé ou modifié. Redemande le lien.
homework-unknown = Cette version de la page ne peut pas jouer le devoir qu’il contient.

grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
theme-finish = Le coup final
    .ask = Tu peux gagner, mais d’une seule façon. Trouve-la !
    .done = Réussi ! La partie est gagnée.
theme-chain = Rejouer
    .ask = Rejouer dans le bon ordre rapporte gros ici. Par où commencer ?
    .done = Réussi ! Chaque coup a permis le suivant.
theme-trap = Tends un piège
    .ask = { $prize ->
       *[capture] Le meilleur coup ne capture rien encore. Trouve celui qui prépare une capture.
        [store] Le meilleur coup ne marque rien encore. Trouve celui qui prépare un gros tour.
    }
    .done = Réussi ! L’ordinateur n’avait aucune bonne issue.
theme-sacrifice = Donner pour gagner
    .ask = { $prize ->
       *[capture] Laisse l’ordinateur capturer un peu, et tu captureras plus. Trouve le coup.
        [store] Laisse l’ordinateur marquer un peu, et tu marqueras plus. Trouve le coup.
    }
    .done = Réussi ! Tu as repris plus que tu n’as donné.
theme-defence = À l’abri
    .ask = Tu es en danger. Trouve le seul coup qui te garde dans la partie.
    .why = { $prize ->
       *[capture] Tout autre coup laisse vite l’ordinateur capturer plus.
        [store] Tout autre coup laisse vite l’ordinateur marquer plus.
    }
    .done = Réussi ! Tout autre coup t’aurait coûté cher.
theme-patience = Moins, c’est mieux
    .ask = { $prize ->
       *[capture] Ici, la plus grosse capture n’est pas le meilleur coup. Alors, lequel ?
        [store] Ici, le coup qui marque le plus n’est pas le meilleur. Alors, lequel ?
    }
    .why = { $prize ->
       *[capture] La plus grosse capture laisserait l’ordinateur riposter.
        [store] Marquer le plus maintenant laisserait l’ordinateur riposter.
    }
    .done = Réussi ! Prendre le plus t’aurait coûté cher ensuite.
theme-double = Une, deux
    .ask = { $prize ->
       *[capture] Une capture peut en amener une autre. Trouve la première.
        [store] Un bon tour peut en amener un autre. Trouve le premier.
    }
    .done = { $prize ->
       *[capture] Réussi ! La première capture a préparé la seconde.
        [store] Réussi ! Le premier tour a préparé le second.
    }
theme-lap = Le tour du plateau
    .ask = Un trou bien plein fait tout le tour du plateau. Compte bien, et trouve le meilleur coup.
    .done = Réussi ! Tu as compté jusqu’au bout.
theme-relay = Suis le relais
    .ask = Un coup va loin et rapporte gros. Peux-tu le suivre dans ta tête ?
    .done = Réussi ! Tu as vu où il finirait.
theme-tuzdyk = Gagne un tuzdyk
    .ask = Ici, tu peux gagner un tuzdyk. Trouve la meilleure façon.
    .done = Réussi ! Ce trou te rapportera jusqu’à la fin de la partie.
theme-safari = Safari
    .ask = Il est temps de quitter la maison. Trouve le bon départ en safari.
    .done = Réussi ! La maison valait plus en voyage.
theme-takasia = Takasia
    .ask = Trouve le takasa qui bloque un trou de l’ordinateur.
    .why = Il bloque le trou que tu menaces.
    .done = Réussi ! Un trou bloqué ne peut pas fuir.
theme-nyumba = Prends la maison
    .ask = La maison de l’ordinateur est à ta portée. Trouve comment la capturer.
    .done = Réussi ! Sa maison est perdue.
theme-reverse = En arrière
    .ask = Ici, le meilleur coup fait demi-tour pour capturer. Trouve-le.
    .done = Réussi ! Semer en arrière a payé.
