library = Mes parties
library-part = Afficher
library-games = Parties
library-record = Bilan
library-files = Import et sauvegarde
library-search = Chercher une partie, un joueur
library-reading = Lecture de tes parties…
library-empty = Pas encore de partie. Chaque partie que tu joues est gardée ici, finie ou non.
library-count = { collection-games }.
library-found = Parties : { $count } sur { $total }.
library-more = Voir plus
library-moves = { $count ->
    [one] { $count }{"\u00A0"}coup
   *[other] { $count }{"\u00A0"}coups
}
library-computer = Ordinateur, niveau { $level }
library-by-link = Par lien
library-turn = { To-who } de jouer
library-invited = Invitation, encore sans réponse
library-fork = Autre version, finie par { move }
library-unfinished = En cours
library-drawn = Match nul
library-won = Victoire : { player }
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Options pour { $title }
library-title = Titre de cette partie
library-review = Revoir
library-explore = Explorer les ouvertures
library-export = Exporter
library-export-found = Exporter la liste ({ $count })
library-exporting = Export en cours…
library-delete = Supprimer
library-deleted = Partie supprimée : { $title }
library-game = Jeu
library-opponent = Contre
library-wins = Gagné
library-draws = Nul
library-losses = Perdu
record-unaided = Parties sans aide
record-apart = Avec aide, ou depuis une position créée
library-no-record = Finis une partie contre l’ordinateur ou entre amis, et ton bilan sera ici.
library-unavailable = Le stockage de ce navigateur est bloqué ou plein : impossible d’y lire ou d’y garder tes parties.
library-forked = Mes parties contient une autre version de cette partie, peut-être d’un autre onglet. Les deux sont gardées.
library-damaged = Une partie enregistrée est illisible et a été mise de côté. Les autres sont intactes.
library-gone = Cette partie n’est plus là. Un autre onglet l’a peut-être supprimée.
library-deleted-elsewhere = La partie qui était ici a été supprimée dans un autre onglet.
library-set-aside = { $count ->
    [one] { $count } partie abîmée est mise de côté.
   *[other] { $count } parties abîmées sont mises de côté.
}
library-newer = { $count ->
    [one] { $count } partie demande une version plus récente de cette page.
   *[other] { $count } parties demandent une version plus récente de cette page.
}

import = Importer
import-about = OGN d’Awalé, PlayOK ou simple notation de Toguz, relevé de Bao, ou fichier de ce jeu. Tu peux aussi déposer un fichier sur la page.
import-pick = Ouvrir un fichier
import-paste = Colle une notation ou un lien
import-open-pasted = Ouvrir le texte
import-pasted = Texte collé
import-reading = Lecture…
import-add = Ajouter à Mes parties
import-adding = Ajout à Mes parties…
import-added = Tout est dans Mes parties.
import-only-faults = Erreurs
import-all = Toutes
import-close = Fermer ce fichier
import-row = { $number }. { $title }
import-unreadable = Illisible
import-refused = Impossible d’ouvrir « { $name } ».
import-faulty = Partie { $number }.
import-kept = { $more ->
    [0] Ce qui suit les règles est gardé.
    [one] Ce qui suit les règles est gardé. { $more } autre partie a une erreur.
   *[other] Ce qui suit les règles est gardé. { $more } autres parties ont des erreurs.
}
collections = Collections
collection-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
collection-name = Nom de cette collection
collection-remove = Retirer
collection-removed = Collection retirée : { $name }
collection-gone = Cette collection n’est plus là. Un autre onglet l’a peut-être retirée.
collection-not-kept = Impossible de garder la collection sur cet appareil.
collections-full = Il y a de la place pour { $count } collections, et { $megabytes } Mo en tout. Retires-en une, puis réessaie.
collections-newer = Les collections demandent une version plus récente de cette page.
files-busy = Un autre fichier est en cours d’import. Réessaie quand ce sera fini.
files-skipped = { $count ->
    [one] Seul le premier fichier a été ouvert. Dépose l’autre à part.
   *[other] Seul le premier fichier a été ouvert. Dépose les { $count } autres un par un.
}
file-too-large = Ce fichier est trop gros. La limite est de { $records } Mo pour des notations, et de { $backup } Mo pour une sauvegarde.
file-not-text = Ce n’est pas un fichier texte : il ne contient aucune partie.
file-empty = Rien à ouvrir : le fichier ou le texte est vide.
file-unreadable = Le navigateur n’a pas pu lire ce fichier.
record-clock = Temps restant : { $time }.
fault = Ligne { $line } : { $problem }
fault-unrecognised = Il n’y a aucune partie dans un format connu : OGN, PlayOK, notation de Toguz, relevé de Bao ou MGN.
fault-newer = Cette notation demande une version plus récente de cette page.
fault-variation = Le coup { $number } d’une variante, « { $token } », est interdit.
fault-mismatch = Le coup { $number } est noté « { $written } », mais jouer ce trou donne « { $played } ».
fault-numbering = Le numéro { $found } est à la place de { $expected } : des coups manquent ou sont en double.
fault-unclosed = « { $text } » n’est jamais refermé.
fault-stray = « { $text } » n’est pas à sa place.
fault-result = Le résultat noté est « { $written } », mais la partie finit sur « { $played } ».
fault-side-by-side = Deux parties sont côte à côte. Mets-les l’une sous l’autre, puis réessaie.
fault-diagram = Un diagramme a été sauté. Il cache peut-être un coup ou montre un autre départ : compare-le à la partie.
fault-arrows = Dans une capture en namua, « < » et « > » se lisent de deux façons, et le résultat ne dit pas laquelle. Ils ont été lus comme le kichwa par où entrent les graines.
fault-too-long = Une partie a au plus { $moves } coups, { $tags } étiquettes et { $notes } commentaires.
fault-too-deep = Les variantes s’emboîtent sur { $depth } niveaux au plus.
fault-too-many-games = Un fichier contient { $games } parties au plus. Les autres ne sont pas lues.
backup = Sauvegarde
backup-about = Un seul fichier avec tes parties, collections, réglages, règles maison et progrès. Restaurer ajoute à ce qui est ici, sans rien enlever. Garde-le pour toi : quiconque l’a peut jouer à ta place dans tes parties en ligne.
backup-write = Sauvegarder
backup-restore = Restaurer
backup-writing = Sauvegarde en cours…
backup-written = Ta sauvegarde s’appelle { $name }.
backup-restoring = Restauration…
backup-partial = Ce navigateur n’a pas voulu lire Mes parties : elles manquent dans la sauvegarde. Elle n’a que les parties qui n’ont pas pu être enregistrées.
backup-restored = C’est restauré. Parties dans la sauvegarde : { $games }. Nouvelles sur cet appareil : { $added }.
backup-collections = Collections dans la sauvegarde : { $count }.
backup-lacks-collections = Certaines collections sont illisibles et manquent dans la sauvegarde.
backup-lacks-settings = Ce navigateur n’a pas voulu lire tes réglages, règles maison et progrès. Ils manquent dans la sauvegarde.
backup-unreadable = Cette sauvegarde est illisible : elle est coupée, ou un autre programme l’a réécrite. Rien n’a été changé.
backup-newer = Cette sauvegarde demande une version plus récente de cette page. Rien n’a été changé.
backup-damaged = { $count ->
    [one] { $count } élément de la sauvegarde est illisible et a été ignoré. Le reste est restauré.
   *[other] { $count } éléments de la sauvegarde sont illisibles et ont été ignorés. Le reste est restauré.
}
backup-left-out = { $count ->
    [one] { $count } élément de la sauvegarde demande une version plus récente de cette page et a été ignoré.
   *[other] { $count } éléments de la sauvegarde demandent une version plus récente de cette page et ont été ignorés.
}
one-file = Télécharger le jeu en un fichier

share = Partager
share-subject = Que doit ouvrir le lien ?
share-turn = Ton coup
    .about = Ton ami(e) voit ton coup, y répond et te renvoie un lien.
share-game = Partie
    .about = Toute la partie jusqu’ici, coup par coup.
share-puzzle = Défi
    .about = Ce défi depuis le début, pour quelqu’un d’autre.
share-position = Position
    .about = Le plateau tel qu’il est, pour continuer d’ici.
share-rules = Règles
    .about = Une nouvelle partie avec ces règles.
share-no-position = Le plateau ne peut pas être partagé tel quel.
share-link = Lien
share-send = Envoyer le lien
share-copy = Copier le lien
share-record = En notation
share-export = Enregistrer le fichier
share-copy-record = Copier le texte
share-without-notes = Un lien omet les commentaires et les variantes. Un fichier garde tout.
share-other-format = Un fichier .{ $ending } ne peut pas garder ces commentaires et variantes : voici donc un fichier .mgn. D’autres programmes risquent de ne pas le lire.
share-copied = Copié.
share-turn-copied = Lien copié. Colle-le dans un message à ton ami(e).
share-text-not-copied = Le navigateur a refusé de le copier.
share-not-copied = Le navigateur a refusé de le copier. Sélectionne le lien et copie-le toi-même.
share-from-file = Cette copie du jeu est un fichier : les autres ne peuvent pas cliquer sur le lien. Ils peuvent le coller dans leur propre copie.

new-game-friend = Ami(e) par lien
    .about = Joue ton tour, puis envoie le lien. Pas besoin de compte.
friend-send = Envoyer ton coup
friend-invite = Envoyer l’invitation
friend-send-offer = Envoyer ton offre
friend-send-result = Envoyer le résultat
friend-waiting = { To-who } de jouer. Envoie-lui le lien, puis ouvre celui que tu recevras.
friend-seen = Tu as déjà ouvert ce lien. Voici où en est la partie.
friend-offer-stands = Ce lien n’accepte pas ton offre : la partie continue.
friend-over-here = Cette partie a fini avant le dernier coup de ton ami(e). Envoie-lui le résultat.
friend-ending-refused = Ce lien termine la partie d’une façon que tu n’as pas acceptée : ici, elle continue.
friend-older = Ce lien est plus ancien que ta copie de la partie. Voici où elle en est.
friend-own-link = Tu as créé ce lien pour ton ami(e). Voici la partie de ton côté.
friend-played-for-you = Ce lien contient des coups de ton camp qui n’ont pas été joués sur cet appareil.
friend-contradicts = { $number ->
    [0] Ce lien contredit ta copie de la partie : les règles ou le départ diffèrent. Voici ta copie.
   *[other] Ce lien contredit ta copie de la partie au coup { $number }. Voici ta copie.
}
friend-follow = Continuer avec le lien, et garder cette copie
