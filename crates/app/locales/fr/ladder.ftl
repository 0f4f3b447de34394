character-chick = Poussin
    .about = Picore les plus petits trous.
character-rabbit = Lapin
    .about = Adore courir autour du plateau.
character-hamster = Hamster
    .about = Bourre un trou autant qu’il peut.
character-cat = Chat
    .about = Bondit sur tout ce qu’il peut prendre.
character-tortoise = Tortue
    .about = Te laisse peu à prendre.
character-penguin = Pingouin
    .about = Avance à petits pas.
character-monkey = Singe
    .about = Fait de grands bonds autour du plateau.
character-bear = Grizzli
    .about = Amasse un seul gros tas.
character-fox = Renard
    .about = Te chipe tout ce qu’il peut.
character-elephant = Jumbo
    .about = Cet éléphant n’oublie jamais de garder ses trous.
character-lion = Lion
    .about = Vise la plus grosse prise.
character-owl = Hibou
    .about = Voit loin, et n’a aucune manie.
character-dragon = Dragon
    .about = Joue à pleine force, sans faire de cadeau.

ladder = Choisis ton adversaire
ladder-place = { $name }, { $place } sur { $total }
ladder-rated = { $name }, classement { $rating }
ladder-beaten = Battu
ladder-even = À ton niveau
ladder-claim = Compter les parties sans nom pour { who-alone }

rating-of = { $person ->
    [you] Ton classement
   *[other] Classement { of-who }
}
rating-graph = { $count ->
    [one] Il est passé de { $from } à { $to } en { $count } partie.
   *[other] Il est passé de { $from } à { $to } en { $count } parties.
}
rating-about = Seules comptent les parties contre ces adversaires, sans indice ni annulation. L’échelle est la nôtre : elle ne se compare pas aux autres classements.
rating-changed = Classement { $rating } ({ $change })
rating-helped = Une partie avec aide n’est pas classée.

play-next = Défier { $name }
best-move-waiting = Recherche du meilleur coup…
best-move = { $round ->
    [1] { Whose-best } : { move }, au tour { $turn }
   *[other] { Whose-best } : { move }, au tour { $turn } de la manche { $round }
}
result-share = Partager
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Rejouer en comptant le reste

welcome-games = Autres jeux
welcome-friends = Amis
welcome-turn = À toi, en ligne
welcome-puzzle = Défi du jour
welcome-mistakes = { $count ->
    [one] Corriger { $count } erreur
   *[other] Corriger { $count } erreurs
}
welcome-lesson = { $kind ->
    [strategy] Stratégie { $number }
   *[rules] Leçon { $number }
}
