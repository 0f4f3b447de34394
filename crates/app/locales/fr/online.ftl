online-invite-title = Jouer en ligne entre amis
online-invite = Inviter
online-invites = { Who } t’invite à jouer
online-seat-taken = Cette partie a déjà ses deux joueurs. Tu peux regarder.
online-join = Rejoindre
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } par joueur
   *[other] { $minutes }:{ $seconds } par joueur, plus { $increment } s par tour
}
online-starts = { Who } commence{ tu-s }
online-privacy = Les coups voyagent codés par des serveurs publics. Ceux-ci peuvent voir ton adresse internet et quand tu joues, mais ni les noms ni les coups.
online-send-title = Envoie ce lien
online-send-about = La première personne à rejoindre la partie joue contre toi. Les autres peuvent regarder.
online-link = Lien de cette partie
online-joined = { Who } { has } rejoint la partie.
online-too-late = Quelqu’un a pris la place avant toi : tu regardes.

online-status-uninvited = Touche Inviter pour avoir un lien à envoyer.
online-status-invited = Touche Rejoindre pour commencer.
online-status-unjoined = Personne n’est encore là.
online-status-turn = { To-who } de jouer.
online-status-chosen = Tu as choisi. { To-who } de jouer.
online-status-watching = Tu regardes. { To-who } de jouer.
online-status-gone = { Who } n’{ has } plus de temps et semble{ tu-s } ne plus être là.
online-status-lost = Pas de clé de cette partie ici. Ouvre son lien, ou restaure une sauvegarde.

online-sending = Ton coup est en route…
online-accepted = Un serveur a accepté ton coup.
online-cut-off = Aucun serveur n’est joignable.
online-stuck-unreachable = Ton coup est bloqué : aucun serveur joignable. Tu peux l’envoyer par lien.
online-stuck-silent = Ton coup est bloqué : aucun serveur ne répond. Tu peux l’envoyer par lien.
online-stuck-refused = Ton coup est bloqué : les serveurs le refusent. Tu peux l’envoyer par lien.
online-stuck-too-large = Ton coup est bloqué : partie trop longue pour les serveurs. Envoie-le par lien.
online-stuck-rate-limited = Ton coup est bloqué : les serveurs freinent tes envois. Il sera renvoyé.
online-stuck-wrong-clock = Ton coup est bloqué : vérifie la date et l’heure de cet appareil.
online-by-link = Envoyer par lien

online-asks-back = { $person ->
    [you] Tu demandes à annuler ton coup.
   *[other] { Who } demande à annuler un coup.
}
online-taken-back = Le coup a été annulé.
online-asks-rematch = { $person ->
    [you] Tu as demandé une revanche.
   *[other] { Who } veut une revanche.
}
online-declined = { Who } refuse{ tu-s }.
online-claim = Réclamer la victoire

online-reactions = Dire un mot
reaction-hello = 👋 Salut !
reaction-nice = 👍 Joli coup !
reaction-oops = 🙈 Oups !
reaction-thinking = 🤔 Je réfléchis…
reaction-thanks = 😊 Merci !
reaction-good-game = 🤝 Belle partie !

online-title = Partie en ligne
online-clock-trust = Chaque appareil chronomètre son joueur : les pendules reposent sur la confiance.
online-relays = Serveurs
online-relays-field = Serveurs à utiliser, un par ligne
online-relays-about = Ton ami(e) et toi devez avoir un serveur en commun. Laisse vide pour utiliser les serveurs habituels.
online-use-relays = Utiliser ces serveurs
online-relay-connecting = Connexion…
online-relay-working = Fonctionne
online-relay-unreachable = Injoignable
online-relay-silent = Ne répond pas
online-relay-flooding = Envoie trop
online-relay-refused = Refuse la partie
online-relay-too-large = Juge la partie trop longue
online-relay-rate-limited = Demande de ralentir
online-relay-wrong-clock = Juge ta date fausse

online-damaged = Ce lien ou ce message est coupé ou modifié : il n’a pas été utilisé.
online-newer = Cette partie demande une version plus récente de la page. Mets la page à jour.
online-illegal = L’appareil de ton ami(e) a envoyé un coup interdit. Ta partie n’a pas changé.
online-rewritten = L’appareil de ton ami(e) a essayé de modifier un coup déjà joué. Ta partie n’a pas changé.
online-overruled = Tu avais déjà joué sur un autre appareil : la partie reprend à ce coup-là.
online-nothing-new = Ce lien n’apporte rien de nouveau. Voici où en est la partie.
online-own-invitation = C’est ta propre invitation. Envoie-la à ton ami(e).
online-bad-relay = « { $address } » n’est pas une adresse de serveur. Elle doit commencer par wss://
online-relays-count = Une partie a besoin de 1 à { $most } serveurs.
online-not-saved = Cet appareil n’a pas pu enregistrer la clé de la partie. Si tu fermes la page, tu ne pourras plus continuer.
