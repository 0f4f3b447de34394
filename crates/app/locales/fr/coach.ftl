reason-only-move = C’est le seul coup.
reason-secret = Vous semez en même temps, et ce trou promet le plus.
reason-swap = L’ouverture était bonne : prends-la.
reason-gains = { $kind ->
    [win] Ce coup gagne.
    [tuzdyk] Ce coup fait du trou { $pit } un tuzdyk.
    [capture] Ce coup capture { pieces-and-mandarins } { captured-pits }.
   *[store] Ce coup engrange { pieces }.
}
reason-again = Le trou { $pit } finit dans { whose-store } : { who } rejoue{ tu-s }.
reason-again-and = { $kind ->
    [win] { Who } { can } rejouer et gagner.
    [tuzdyk] { Who } { can } rejouer et faire du trou { $pit } un tuzdyk.
    [capture] { Who } { can } rejouer et capturer { pieces-and-mandarins } { captured-pits }.
   *[store] { Who } { can } rejouer et engranger { pieces }.
}
reason-otherwise = { $kind ->
    [win] Sinon, { who } { can } gagner.
    [tuzdyk] Sinon, { who } { can } faire du trou { $pit } un tuzdyk.
    [capture] Sinon, { who } { can } capturer { pieces-and-mandarins } { captured-pits }.
   *[store] Sinon, { who } { can } engranger { pieces }.
}
reason-unlike = Après { $moves }, { who } { $person ->
    [you] pourrais
   *[other] pourrait
} { $kind ->
    [win] gagner.
    [tuzdyk] faire du trou { $pit } un tuzdyk.
    [capture] capturer { pieces-and-mandarins } { captured-pits }.
   *[store] engranger { pieces }.
}
reason-prepares = { $kind ->
    [win] Ce coup prépare la victoire au prochain tour.
    [tuzdyk] Ce coup prépare un tuzdyk dans le trou { $pit } au prochain tour.
    [capture] Le but : capturer { pieces-and-mandarins } { captured-pits } au prochain tour.
   *[store] Le but : engranger { pieces } au prochain tour.
}
reason-quiet = { $prize ->
   *[capture] Ce coup ne capture rien, mais c’est la meilleure position pour { who-alone }.
    [store] Ce coup engrange peu pour l’instant, mais c’est la meilleure position pour { who-alone }.
}
punishment = { $kind ->
    [win] { Who } { can } alors gagner.
    [tuzdyk] { Who } { can } alors faire du trou { $pit } un tuzdyk.
    [capture] { Who } { can } alors capturer { pieces-and-mandarins } { captured-pits }.
   *[store] { Who } { can } alors engranger { pieces }.
}

hint = Indice
key-hint = Demander un indice
hint-waiting = Recherche d’un bon coup…
hint-play = Joue { $moves }.
hint-over = Il n’y a aucun coup à jouer.
hint-set-up = Essaie ce placement.
hint-failed = L’ordinateur n’a pas trouvé d’indice. Réessaie.
and-more = et la suite
badge-tap = Touche
tap-numbers = touche { $steps }

analyse = Analyser
key-analyse = Analyser cette position
key-step = Parcourir une revue
    .key = ← →
review = Revoir
key-review = Revoir la partie

editor = Créer une position
editor-title = Créer · { $found } sur { pieces }
editor-game = De quel jeu s’agit-il ?
editor-game-choice = Jeu
editor-game-rules = Règles
editor-game-done = Préparer ce jeu
editor-total = { $found } sur { pieces }.
editor-begin = Touche un trou pour donner son nombre, ou le titre pour changer de jeu.
editor-ready = Le compte est bon. Vérifie à qui c’est le tour, puis demande conseil.
editor-unusual-total = Cela fait { $count }, au lieu de { $usual } d’habitude. Une erreur de compte ?
editor-over = La partie serait finie.
editor-refused = Pas encore de conseil.
editor-selected = { $label }. Combien ?
editor-too-many = Le maximum est { $limit }.
editor-keypad = Le nombre du trou choisi
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Passer
editor-done = Terminé
editor-tuzdyk = Tuzdyk
editor-closed = Fermé
editor-owner = À qui
editor-house = Maison
editor-blocked = Takasia
editor-mandarin = Mandarin
editor-captured = Le mandarin de { $pit } est dans { whose-store }. Combien de cailloux en { $pit } ?
editor-debt = Dette
editor-owed = { $person ->
    [you] Combien de cailloux dois-tu ?
   *[other] Combien de cailloux doit { who } ?
}
editor-your-turn = À toi
editor-their-turn = À l’autre
editor-both-turn = Les deux
editor-clear = Vider
editor-reset = Départ
editor-advise = Conseil
editor-typing = Ou tape les nombres, avec un espace après chacun. Retour arrière efface un chiffre. Pour copier un plateau vertical, descends ta colonne, puis remonte l’autre.
