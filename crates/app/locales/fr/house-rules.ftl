house-rules-title = { game } : règles maison
house-rules-sets = Partir d’une variante
house-rules-usual = Règles habituelles
house-rules-usual-answer = habituel
house-rules-conflict = Choix impossible : dans un match en manches, les cailloux qui restent à la fin doivent aller à quelqu’un.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Garder ou envoyer
house-rules-keep = Garder
house-rules-forget = Oublier
house-rules-name = Nomme ces règles
    .example = Les règles de mamie
house-rules-share = Partager par lien
house-rules-kept = « { $name } » est gardé sur cet appareil.
house-rules-unnamed = Donne d’abord un nom à ces règles.
house-rules-name-too-long = Un nom a { $limit } caractères au plus.
house-rules-name-taken = D’autres règles s’appellent déjà « { $name } ». Choisis un autre nom, ou oublie-les d’abord.
house-rules-full = Tu gardes déjà { $limit } variantes. Oublies-en une pour faire de la place.
house-rules-of-game = { $name } ({ game })

picture-legend = Sur les images, ton camp a la ligne verte et tu joues le trou vert. Ce que le coup change est éclairé.
picture-before = Avant : tes trous { $near } ; ses trous { $far }.
picture-after = Après : tes trous { $near } ; ses trous { $far }.
picture-stores = Greniers : toi { $near }, l’autre { $far }.
picture-right-end = { $mandarins ->
    [0] À ta droite : { stones }.
   *[other] À ta droite : un mandarin et { stones }.
}
picture-left-end = { $mandarins ->
    [0] À ta gauche : { stones }.
   *[other] À ta gauche : un mandarin et { stones }.
}
picture-your-turn = À toi
picture-their-turn = À l’autre
picture-both = Chacun choisit
picture-next-round = { $mover ->
   *[you] Manche suivante : à toi
    [they] Manche suivante : à l’autre
}
picture-you-win = Tu gagnes
picture-they-win = L’autre gagne
picture-draw = Match nul
picture-akawumbi = Tu gagnes par akawumbi
picture-refused = Interdit

ask-stones = Combien de { pieces-word } par trou au départ ?
    .number = { $number }
ask-capture = Que prend une capture ?
    .is-both = Les cailloux d’en face, et le mien
    .is-opposite_only = Seulement ceux d’en face ; le mien reste
    .is-none = Rien : on ne capture pas
ask-empty_capture = Et si le trou d’en face est vide ?
    .is-false = Mon { piece-word } reste où il est
    .is-true = Mon { piece-word } va quand même dans mon grenier
ask-leftovers = À qui vont les cailloux qui restent à la fin ?
    .is-owner = Au propriétaire de leur rangée
    .is-finisher = À qui a vidé son camp en premier
    .is-nobody = À personne
ask-relay = Et si mon dernier caillou tombe sur d’autres ?
    .is-false = Mon tour s’arrête
    .is-true = Je les ramasse et je continue
ask-pie = Le second joueur peut-il changer de camp après le premier tour ?
    .picture = Ici, tu as joué ton premier tour, et l’autre demande l’échange.
    .is-false = Non
    .is-true = Oui, c’est la règle du gâteau
ask-rounds = Joue-t-on plusieurs manches ?
    .is-false = Non, une seule décide
    .is-true = { $game ->
        [namnam] Oui, et le vainqueur prend des trous pour la suivante
        [sungka] Oui, et les trous qu’on ne peut pas remplir sont brûlés
        [congkak] Oui, et les trous qu’on ne peut pas remplir sont brûlés
        [pallanguzhi] Oui, et les trous qu’on ne peut pas remplir sont des trous poubelles
       *[other] Oui, et les trous qu’on ne peut pas remplir sont fermés
    }
ask-round_limit = Combien de manches au plus ?
    .picture = Qui gagne la dernière manche gagne le match. Ici, le coup termine la manche 2.
    .is-none = Sans limite
    .number = { $number }
ask-random_start = Comment répartir les { pieces-word } ?
    .is-false = À parts égales
    .is-true = Au hasard, pareil pour nous deux
ask-sets = Combien de manches dans un match ?
    .picture = Les règles officielles en comptent cinq. Ici, le coup te fait gagner la première.
    .number = { $number }
ask-fours = Qui prend une vache, un trou qui arrive à quatre ?
    .is-owner = Le propriétaire du trou
    .is-sower = La personne qui sème
    .is-none = Personne : on joue sans vaches
ask-take_facing = Une capture prend-elle aussi le trou d’en face ?
    .is-false = Non, seulement celui après le trou vide
    .is-true = Oui, les deux trous
ask-grand_slam = Et si un coup capturait toutes les graines adverses ?
    .is-no_capture = Il ne capture rien
    .is-forbidden = Il est interdit
ask-repetitions = Si on tourne en rond, quand la partie s’arrête-t-elle ?
    .picture = Ici, le coup amène une position pour la deuxième fois.
    .is-2 = La deuxième fois qu’on voit une position
    .is-3 = La troisième fois
    .is-none = Jamais : on arrête quand on est d’accord
ask-repeat_needs_both_rows = Une répétition compte-t-elle si une rangée est vide ?
    .picture = Ici, le coup ramène une position déjà vue.
    .is-false = Oui, elle compte
    .is-true = Non, on continue
ask-start = Comment commence la partie ?
    .is-simultaneous = On sème en même temps
    .is-alternate = L’un de nous commence
ask-lap_before_capture = Dois-je passer par mon grenier avant de capturer ?
    .is-false = Non
    .is-true = Oui, dans le même coup
ask-round_end = Et si une rangée est vide ?
    .is-board_empty = Ce joueur passe
    .is-row_empty = La manche s’arrête
ask-next_starter = Qui commence la manche suivante ?
    .is-winner = Qui a gagné
    .is-loser = Qui a perdu
ask-last_eight = Qui prend les dernières graines ?
    .is-capturer = Qui a fait la dernière capture
    .is-sower = La personne qui sème
    .is-starter = Qui a commencé prend les huit dernières
ask-no_stones = Et si un joueur n’a pas de graines à son tour ?
    .is-pass = Il passe, et il faut le nourrir
    .is-round_ends = L’autre prend le reste
ask-pits_to_win = Combien de trous pour gagner le match ?
    .picture = Ici, la manche te donne dix trous.
    .number = { $number }
ask-takasia = Un trou est-il bloqué quand il est le seul menacé ?
    .is-true = Oui, takasia
    .is-false = Non
ask-singles_with_small_house = Avec moins de six graines dans ma maison, un takasa en namua peut-il partir d’une graine seule ?
    .is-true = Oui
    .is-false = Seulement si aucun trou de devant n’en a davantage
ask-house_stops_mtaji = La maison arrête-t-elle un takasa en mtaji ?
    .is-false = Non, on la sème
    .is-true = Oui, si elle a six graines ou plus
ask-endless = Et si un coup ne finissait jamais ?
    .is-illegal = Il est interdit
    .is-draw = Personne ne gagne
ask-setup = Le second joueur voit-il le placement du premier ?
    .is-open = Oui
    .is-hidden = Non, on place en secret
ask-first_move_capture = Mon premier coup peut-il capturer ?
    .is-true = Oui
    .is-false = Non, il continue à semer
ask-reverse_capture = Puis-je semer en arrière pour capturer ?
    .is-true = Oui, depuis mes quatre trous les plus à gauche
    .is-false = Non
ask-reverse_after_forward = Peut-on semer en arrière des graines gagnées en avant ?
    .is-false = Non
    .is-true = Oui, si cela capture
ask-emitwe_ebiri = Gagne-t-on en capturant les deux colonnes des bouts en un seul coup ?
    .is-true = Oui, emitwe-ebiri
    .is-false = Non
ask-akawumbi = Capturer les huit colonnes, est-ce une victoire spéciale ?
    .is-true = Oui, akawumbi
    .is-false = Non, une victoire comme une autre
ask-akakyala = Gagne-t-on avec deux captures si l’autre n’en a aucune ?
    .picture = Ici, tu as déjà capturé une fois.
    .is-false = Non
    .is-true = Oui, akakyala
ask-move_clock = Combien de secondes pour commencer un coup ?
    .picture = Ici, ton temps est écoulé.
    .is-none = Sans limite
    .number = { $number }
ask-mandarin_value = Combien de cailloux vaut un mandarin ?
    .picture = Les greniers montrent le score, mandarins compris.
    .is-10 = Dix
    .is-5 = Cinq
ask-quan_non = Peut-on capturer un mandarin qui a moins de cinq cailloux avec lui ?
    .is-false = Oui
    .is-true = Non, il est trop jeune : quan non
