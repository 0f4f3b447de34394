rules-title = Comment jouer { at-game }
rules-changed = Règle maison
rules-differences = Ce qui change
rules-read = Lire les règles
rules-change = Changer les règles
rule-random-start = { $random_start ->
    [true] Au départ, on répartit les { pieces-word } de façon inégale, mais pareil pour vous deux.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Si le match dure jusque-là, qui gagne la manche { $round_limit } gagne le match.
}

rules-kalah-aim = Le but
    .aim = Finis avec plus de cailloux dans ton grenier que ton adversaire dans le sien.
    .board = Chacun a une rangée de six trous, avec { $stones } cailloux par trou, et un grand grenier au bout.
    .deal = { rule-random-start }
rules-kalah-move = Ton tour
    .sow = Ramasse tous les cailloux d’un de tes trous. Sème-les un par un, dans le sens inverse des aiguilles d’une montre : dans ta rangée, dans ton grenier, puis dans l’autre rangée. Saute le grenier adverse.
    .again = Si le dernier caillou tombe dans ton grenier, tu rejoues.
    .relay = { $relay ->
        [true] S’il tombe dans un trou qui a déjà des cailloux, dans un camp ou l’autre, ramasse-les tous et continue à semer.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Après le tout premier tour, le second joueur peut changer de camp au lieu de jouer. Alors, ne commence pas trop bien !
       *[false] {""}
    }
rules-kalah-capture = Capturer
    .capture = { $capture ->
       *[both] Si le dernier caillou tombe dans un trou vide de ton camp, il va dans ton grenier avec tous les cailloux du trou d’en face. Ton tour s’arrête.
        [opposite_only] Si le dernier caillou tombe dans un trou vide de ton camp, les cailloux du trou d’en face vont dans ton grenier. Ton caillou reste, et ton tour s’arrête.
        [none] On ne capture jamais rien. Si le dernier caillou tombe dans un trou vide, ton tour s’arrête, c’est tout.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Même si le trou d’en face est vide, ton caillou va dans ton grenier.
           *[false] Si le trou d’en face est vide, rien n’est capturé et ton caillou reste.
        }
       *[other] {""}
    }
rules-kalah-end = La fin
    .end = Le jeu s’arrête dès qu’une des rangées est vide. Le grenier le plus plein gagne.
    .leftovers = { $leftovers ->
       *[owner] Les cailloux restés dans l’autre rangée vont au propriétaire de cette rangée.
        [finisher] Les cailloux restés dans l’autre rangée vont au joueur dont la rangée est vide.
        [nobody] Les cailloux restés dans l’autre rangée ne comptent pour personne.
    }
rules-kalah-rounds = Les manches
    .refill = { $rounds ->
        [true] Après chaque manche, remplis tes trous en puisant dans ton grenier, en commençant à côté de lui. Un trou que tu ne peux pas remplir est fermé pour la manche, et vous le sautez tous les deux. Qui a perdu commence. Si tu ne peux remplir aucun trou, tu perds le match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Le but
    .aim = { rules-kalah-aim.aim }
    .board = Chacun a une rangée de six trous, avec quatre cailloux par trou, et un grand grenier au bout. En turc, un trou est un kuyu, un puits, et le grenier est le hazine, le trésor.
rules-mangala-move = Ton tour
    .sow = Ramasse les cailloux d’un de tes trous, mais laisses-en un. Sème-les un par un, dans le sens inverse des aiguilles d’une montre : dans ta rangée, dans ton grenier, puis dans l’autre rangée. Saute le grenier adverse. Un caillou seul avance juste d’un pas.
    .again = { rules-kalah-move.again }
rules-mangala-even = Capturer un nombre pair
    .even = Si ton dernier caillou fait un nombre pair dans la rangée adverse, capture ce trou.
rules-mangala-capture = Capturer depuis un trou vide
    .capture = Si ton dernier caillou tombe dans un trou vide de ton camp, il va dans ton grenier avec tous les cailloux du trou d’en face. Si le trou d’en face est vide, rien n’est capturé et ton caillou reste.
rules-mangala-end = La fin
    .end = Le jeu s’arrête dès qu’une des rangées est vide. Le joueur dont la rangée est vide prend tous les cailloux restés dans l’autre, et le grenier le plus plein gagne.
    .careful = Alors, attention : si tu captures les derniers cailloux de ton adversaire, tu lui offres toute ta rangée.
rules-mangala-sets = Les manches
    .sets = { $sets ->
        [1] {""}
       *[other] Un match a { $sets } manches. Chacune part du plateau plein, et vous commencez à tour de rôle. Une victoire vaut 1 point, un match nul ½ point chacun. Le match s’arrête dès que le joueur mené ne peut plus rattraper l’autre.
    }
rules-mangala-sources = Nos choix
    .match = Les règles officielles comptent cinq manches. Nous en jouons une, sauf si tu en choisis plus dans les règles maison. Commencer à tour de rôle et arrêter un match déjà décidé sont aussi nos choix.
    .end = Certains s’arrêtent à 25 cailloux, ou te laissent ta rangée quand tu captures les derniers cailloux adverses. Nous suivons les règles officielles, qui ne font ni l’un ni l’autre.
    .castle = Certains bâtissent aussi un château, un kale, dans l’autre rangée. Pas nous.

rules-oware-aim = Le but
    .aim = Capture 25 des 48 graines.
    .board = Chacun a une rangée de six trous, avec quatre graines par trou. Ton grenier ne garde que tes captures.
    .deal = { rule-random-start }
rules-oware-move = Ton tour
    .sow = Ramasse toutes les graines d’un de tes trous. Sème-les une par une dans les deux rangées, dans le sens inverse des aiguilles d’une montre. Si elles font tout le tour, saute le trou de départ.
    .feed = Si ton adversaire n’a plus de graines, tu dois lui en donner.
rules-oware-capture = Capturer
    .capture = Si ta dernière graine fait deux ou trois dans la rangée adverse, capture ce trou. Capture aussi le précédent s’il en a deux ou trois, et ainsi de suite en remontant sa rangée.
    .slam = { $grand_slam ->
       *[no_capture] Un coup qui capturerait toutes les graines adverses est un grand chelem. Tu peux le jouer, mais il ne capture rien.
        [forbidden] Tu n’as pas le droit de jouer un coup qui capturerait toutes les graines adverses.
    }
rules-oware-end = La fin
    .win = Qui arrive à 25 en premier gagne. À 24 partout, c’est match nul.
    .stuck = Si tu n’as aucun coup permis, tu prends les graines qui restent et la partie s’arrête.
    .repeat = { $repetitions ->
        [none] Tourner en rond n’arrête pas la partie.
       *[2] Quand la même position apparaît pour la deuxième fois, chacun prend les graines de sa rangée et la partie s’arrête.
        [3] Quand la même position apparaît pour la troisième fois, chacun prend les graines de sa rangée et la partie s’arrête.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Une répétition ne compte pas tant qu’une rangée est vide.
       *[false] {""}
    }

rules-sungka-aim = Le but
    .aim = Finis avec plus de coquillages dans ton grenier que ton adversaire dans le sien.
    .board = Chacun a une rangée de sept trous, avec sept coquillages par trou, et un grand grenier au bout.
    .deal = { rule-random-start }
rules-sungka-move = Ton tour
    .sow = Ramasse tous les coquillages d’un de tes trous. Sème-les un par un, dans le sens des aiguilles d’une montre : dans ta rangée, dans ton grenier, puis dans l’autre rangée. Saute le grenier adverse.
    .relay = Si le dernier tombe dans un trou qui a déjà des coquillages, dans un camp ou l’autre, ramasse-les tous et continue à semer. S’il tombe dans un trou vide, ton tour s’arrête.
    .again = S’il tombe dans ton grenier, tu rejoues.
rules-sungka-capture = Capturer
    .capture = Si le dernier coquillage tombe dans un trou vide de ton camp, il va dans ton grenier avec tous ceux du trou d’en face.
    .empty = { $empty_capture ->
        [true] Même si le trou d’en face est vide, ton coquillage va dans ton grenier.
       *[false] Si le trou d’en face est vide, rien n’est capturé et ton coquillage reste.
    }
    .lap = { $lap_before_capture ->
        [true] Un coup ne peut capturer qu’après avoir déposé un coquillage dans ton grenier.
       *[false] {""}
    }
rules-sungka-start = Le début
    .start = { $start ->
       *[simultaneous] Chacun choisit son premier trou en secret, puis vous semez en même temps et à la même vitesse. Qui finit dans son grenier choisit à nouveau pendant que l’autre attend. Qui s’arrête en premier joue le tour suivant.
        [alternate] Un joueur commence, et vous jouez chacun votre tour dès le premier coup.
    }
    .meet = { $start ->
       *[simultaneous] Si vous finissez dans le même trou, son propriétaire le ramasse et l’autre s’arrête. Si chacun devait capturer le dernier coquillage de l’autre, chacun met le sien dans son grenier.
        [alternate] {""}
    }
rules-sungka-end = La fin
    .end = { $round_end ->
       *[board_empty] Sans coquillage dans ta rangée, tu passes jusqu’à en avoir. Le jeu s’arrête quand tous les trous sont vides, et le grenier le plus plein gagne.
        [row_empty] Le jeu s’arrête dès qu’une des rangées est vide. Les coquillages de l’autre rangée vont à son propriétaire, et le grenier le plus plein gagne.
    }
rules-sungka-rounds = Les manches
    .refill = { $rounds ->
        [true] Après chaque manche, remplis tes trous en puisant dans ton grenier, en commençant à côté de lui. Un trou que tu ne peux pas remplir est brûlé pour la manche, et vous le sautez tous les deux. { $next_starter ->
           *[winner] Qui a gagné commence.
            [loser] Qui a perdu commence.
        } Avec moins de sept coquillages, tu perds le match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Le but
    .aim = Capture 82 des 162 billes.
    .board = Chacun a une rangée de neuf trous, avec neuf billes par trou. Ton grenier, le kazan, ne garde que tes captures.
    .deal = { rule-random-start }
rules-toguz-move = Ton tour
    .sow = Ramasse les billes d’un de tes trous, mais laisses-en une. Sème-les une par une dans les deux rangées, dans le sens inverse des aiguilles d’une montre. Une bille seule passe juste au trou suivant.
    .capture = Si ta dernière bille fait un nombre pair dans la rangée adverse, capture ce trou.
rules-toguz-tuzdyk = Le tuzdyk
    .make = Si ta dernière bille fait exactement trois dans la rangée adverse, tu captures les trois et ce trou devient ton tuzdyk. Dès lors, chaque bille qui y tombe est à toi.
    .limits = Tu ne peux en avoir qu’un. Ce ne peut pas être le neuvième trou adverse, et il ne peut pas avoir le même numéro que le tuzdyk adverse.
rules-toguz-end = La fin
    .win = Qui arrive à 82 en premier gagne. À 81 partout, c’est match nul.
    .atsyrau = Si tu n’as pas de billes à ton tour, c’est l’atsyrau : ton adversaire prend toutes celles qui restent, et le grenier le plus plein gagne.
    .repeat = Quand la même position apparaît pour la troisième fois, chacun prend les billes de sa rangée et la partie s’arrête.

rules-bestemshe-aim = Le but
    .aim = Capture 26 des 50 billes.
    .board = Chacun a une rangée de cinq trous, avec cinq billes par trou. Ton grenier, le kazan, ne garde que tes captures.
rules-bestemshe-move = Ton tour
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Capturer
    .capture = { rules-toguz-move.capture }
    .three = Faire trois ne donne rien : contrairement au Toguz Korgool, ce jeu n’a pas de tuzdyk.
rules-bestemshe-end = La fin
    .win = Qui arrive à 26 en premier gagne. À 25 partout, c’est match nul.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Nos choix
    .sure = Nous n’avons pas trouvé de règlement officiel. Ces règles suivent deux autres programmes, d’accord sur la façon de semer, de capturer et de gagner.
    .ours = Arrêter la partie quand une position apparaît pour la troisième fois est notre choix. Sinon, quelques billes pourraient tourner sans fin.

rules-pallanguzhi-aim = Le but
    .aim = Capture plus de graines que ton adversaire.
    .board = Chacun a une rangée de sept trous, avec { $stones } graines par trou. Ton grenier ne garde que tes captures.
rules-pallanguzhi-move = Ton tour
    .sow = Ramasse toutes les graines d’un de tes trous. Sème-les une par une dans les deux rangées, dans le sens inverse des aiguilles d’une montre.
    .relay = Quand ta main est vide, regarde le trou suivant, dans un camp ou l’autre. S’il a des graines, ramasse-les toutes et continue à semer.
rules-pallanguzhi-capture = Capturer
    .gap = Si le trou suivant est vide, capture celui juste après, dans un camp ou l’autre, et ton tour s’arrête. S’il est vide aussi, tu ne prends rien.
    .facing = { $take_facing ->
        [true] Quand tu captures un trou ainsi, tu prends aussi les graines du trou d’en face.
       *[false] {""}
    }
rules-pallanguzhi-cows = Les vaches
    .cows = { $fours ->
       *[owner] Quand une graine, n’importe laquelle, fait exactement quatre dans un trou, c’est une vache, ou pasu. Le propriétaire du trou la prend aussitôt, peu importe qui sème, et le coup continue.
        [sower] Quand une graine, n’importe laquelle, fait exactement quatre dans un trou, c’est une vache, ou pasu. Le joueur qui sème la prend aussitôt, dans un camp ou l’autre, et le coup continue.
        [none] Il n’y a pas de vaches : quatre graines dans un trou restent où elles sont.
    }
rules-pallanguzhi-end = La fin
    .end = Le jeu s’arrête quand c’est ton tour et que tu ne peux pas jouer, ou quand la même position revient. Chacun prend les graines de sa rangée, et le grenier le plus plein gagne.
    .endless = Un coup qui ne finirait jamais est interdit.
rules-pallanguzhi-rounds = Les manches
    .refill = { $rounds ->
        [true] Après chaque manche, remplis tes trous en puisant dans ton grenier, en commençant à ta gauche. Un trou que tu ne peux pas remplir est un trou poubelle pour la manche, et vous le sautez tous les deux. Vous commencez à tour de rôle. Si tu ne peux remplir aucun trou, tu perds le match.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Nos choix
    .homes = Chaque famille joue un peu à sa façon, et nous n’avons pas trouvé de règles officielles. Nous avons choisi cinq graines par trou, les vaches pour le propriétaire du trou et une seule manche. Tu peux changer les trois dans les règles maison.
    .others = Nous avons aussi choisi qu’une vache se prend aussitôt, qu’une capture après un trou vide arrête ton tour, et qu’une rangée vide n’arrête la partie qu’au tour de son propriétaire.
    .ours = Les règles du coup sans fin et de la position qui revient sont les nôtres.

rules-namnam-aim = Le but
    .aim = Capture plus de graines que ton adversaire, quatre par quatre.
    .board = Chacun commence avec une rangée de six trous, et quatre graines par trou. Ton grenier ne garde que tes captures.
    .deal = { rule-random-start }
rules-namnam-move = Ton tour
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Si la dernière graine tombe dans un trou vide, ton tour s’arrête. Si elle tombe sur d’autres sans faire quatre, ramasse-les toutes et continue à semer. Un coup qui ne finirait jamais est interdit.
    .feed = Si ton adversaire n’a plus de graines, ton coup doit lui en laisser. Si aucun coup ne le peut, tu prends toutes les graines qui restent.
    .pass = { $no_stones ->
       *[pass] Sans graines à ton tour, tu passes.
        [round_ends] Si tu n’as pas de graines à ton tour, ton adversaire prend toutes celles qui restent.
    }
rules-namnam-capture = Capturer
    .last = Si ta dernière graine fait quatre, dans n’importe quel trou, tu les captures et ton tour s’arrête.
    .passing = Si une autre graine fait quatre, le propriétaire de ce trou les capture, peu importe qui sème.
rules-namnam-end = La fin
    .eight = { $last_eight ->
       *[capturer] Quand une capture ne laisse que quatre graines, qui l’a faite les prend aussi.
        [sower] Quand une capture ne laisse que quatre graines, le joueur qui sème les prend.
        [starter] Quand il ne reste que huit graines, le joueur qui a commencé les prend toutes.
    } Le grenier le plus plein gagne.
    .repeat = Si la même position revient, ou si tu n’as que des coups sans fin, chacun prend les graines de ses trous.
rules-namnam-rounds = Les manches
    .pits = { $rounds ->
        [true] À la manche suivante, le vainqueur possède un trou par groupe de quatre graines capturées, même dans l’autre rangée. Vous commencez à tour de rôle. Il faut { $pits_to_win } trous pour gagner le match.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Vide la rangée avant de ton adversaire, ou laisse son camp sans coup à jouer.
rule-bao-laps = Tu ne sèmes que dans tes deux rangées, une graine par trou, dans un sens ou l’autre. Si la dernière graine tombe sur d’autres, ramasse-les toutes et continue à semer. Si elle tombe dans un trou vide, ton tour s’arrête.
rule-bao-mtaji = Ramasse un trou de deux graines ou plus, et sème-le dans un sens ou l’autre. Ce coup capture si la dernière graine tombe dans un trou de devant occupé, face à un trou occupé. Un trou de 16 ou plus ne peut pas commencer une capture.
rule-bao-takasa = Si tu peux capturer, tu dois le faire. Sinon, ton coup est un takasa : il ne capture rien, où qu’il tombe ensuite.
rule-bao-front = Un takasa part de la rangée avant chaque fois que c’est possible. Si cette rangée n’a de graines que dans un trou du bout, sème-le le long de la rangée.
rule-bao-endless = { $endless ->
   *[illegal] Un coup qui tournerait sans fin est interdit.
    [draw] Un coup qui tournerait sans fin termine la partie par un match nul.
}
rules-bao-aim = Le but
    .aim = { rule-bao-aim }
    .board = Chacun a deux rangées de huit trous, et commence avec dix graines sur le plateau et 22 en réserve. Les graines capturées changent de camp et restent en jeu.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua : tant que tu as une réserve
    .capture = Pour capturer, ajoute une graine de la réserve à un trou de devant occupé, face à un trou occupé.
    .takasa = Pour un takasa, ajoute-la à un trou de devant occupé, puis sème ce trou dans un sens ou l’autre.
    .singles = { $singles_with_small_house ->
       *[true] Une fois ta maison perdue, tu ne peux choisir une graine seule que si aucun trou de devant n’en a plus d’une.
        [false] Si ta maison est perdue ou a moins de six graines, tu ne peux choisir une graine seule que si aucun trou de devant n’en a plus d’une.
    }
rules-bao-capture = Capturer
    .take = Prends les graines du trou d’en face, dans la rangée avant adverse. Sème-les dans ta rangée avant, en commençant par un trou du bout, un kichwa.
    .end = Si tu captures dans les deux trous les plus proches d’un bout, tu dois commencer par ce bout. Ailleurs, tu gardes ton sens, ou tu le choisis si tu n’en as pas encore.
    .again = Si la dernière graine tombe dans un trou de devant occupé, face à un trou occupé, capture encore.
rules-bao-house = La maison
    .house = Le trou carré est ta maison, la nyumba. Tu la perds pour de bon quand elle est vidée, ou à la première capture de la partie en mtaji.
    .stop = En namua, une maison de six graines ou plus arrête un takasa qui y finit. Un coup qui capture peut aussi s’y arrêter, ou semer la maison et partir en safari.
    .tax = Une telle maison ne commence un takasa que si le reste de ta rangée avant est vide. Elle ne donne alors que deux graines.
    .mtaji = { $house_stops_mtaji ->
        [true] Elle arrête aussi un takasa en mtaji.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji : quand ta réserve est vide
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Si ton takasa menace un seul trou et que ton adversaire ne peut pas capturer, ce trou est bloqué : c’est le takasia. Pendant un tour, ton adversaire ne peut pas en partir, et son coup s’arrête s’il y finit. On ne bloque jamais une maison, ni son seul trou de devant occupé, ni son seul trou de devant de deux graines ou plus.
        [false] Il n’y a pas de takasia : les trous ne sont jamais bloqués.
    }
rules-bao-end = La fin
    .lose = { $game ->
       *[bao] Tu perds si ta rangée avant est vide, ou si tu n’as plus de réserve et seulement des graines seules.
        [bao-kujifunza] Tu perds si ta rangée avant est vide, ou si tu n’as que des graines seules.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Le but
    .aim = { rule-bao-aim }
    .board = Chacun a deux rangées de huit trous, avec deux graines par trou. Les graines capturées changent de camp et restent en jeu.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Ton tour
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Le but
    .aim = Ne laisse à ton adversaire que des graines seules.
    .board = Chacun a deux rangées de huit trous et 32 graines. Les graines capturées changent de camp et restent en jeu.
    .set-up = D’abord, répartis tes graines dans tes trous comme tu veux. { $setup ->
       *[open] Le second joueur le fait après avoir vu le premier.
        [hidden] Personne ne voit le placement de l’autre avant que les deux soient finis.
    }
rules-omweso-move = Ton tour
    .sow = Ramasse un trou de deux graines ou plus. Sème-les une par une dans tes deux rangées, dans le sens inverse des aiguilles d’une montre.
    .relay = Si la dernière graine tombe dans un trou vide, ton tour s’arrête. Si elle tombe sur d’autres sans capturer, ramasse-les toutes et continue à semer.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Tu as { $move_clock } secondes pour commencer ton coup, sinon tu perds ton tour.
    }
rules-omweso-capture = Capturer
    .capture = Si la dernière graine tombe dans un trou occupé de ta rangée avant, et que les deux trous adverses de cette colonne ont des graines, capture les deux. Sème ces graines en repartant du dernier trou que tu as ramassé.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Ton premier coup de la partie ne peut pas capturer.
    }
rules-omweso-reverse = Capturer en arrière
    .reverse = { $reverse_capture ->
       *[true] Chaque fois que tu ramasses un de tes quatre trous les plus à gauche, tu peux le semer en arrière si cela capture aussitôt. Les graines gagnées ainsi peuvent repartir en arrière, aux mêmes conditions.
        [false] Tu sèmes toujours en avant.
    }
    .forward = { $reverse_after_forward ->
        [true] Les graines gagnées en semant en avant depuis ces trous le peuvent aussi.
       *[false] {""}
    }
rules-omweso-end = Gagner
    .win = Tu gagnes quand ton adversaire doit jouer et n’a aucun trou de deux graines ou plus.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Tu gagnes aussi en capturant les deux colonnes des bouts en un coup : c’est l’emitwe-ebiri.
        [false] Capturer les deux colonnes des bouts ne suffit pas pour gagner.
    }
    .akawumbi = { $akawumbi ->
       *[true] Capturer les huit colonnes en un coup est la plus belle victoire : l’akawumbi.
        [false] Capturer les huit colonnes est une victoire comme une autre.
    }
    .akakyala = { $akakyala ->
        [true] Tu gagnes aussi si deux de tes coups capturent avant toute capture adverse : c’est l’akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Un coup qui tournerait sans fin termine la partie sans vainqueur, sauf s’il a déjà gagné.
        [illegal] Un coup qui tournerait sans fin est interdit, sauf s’il a déjà gagné.
    }
rules-omweso-sources = Ces règles sont-elles sûres ?
    .sure = Plusieurs textes confirment la façon de semer, de capturer et de capturer en arrière. Les autres points ont des sources fragiles : joue à ta façon si tu en sais plus.
    .wins = Les conditions de l’akawumbi et de l’akakyala n’ont pu être vérifiées dans aucun texte. Une autre victoire spéciale, l’okukoneeza, manque, car ses conditions sont inconnues.
    .ours = Finir le coup avant de compter une victoire spéciale, et la façon de repérer un coup sans fin, sont nos décisions. Les options du placement caché, du premier coup et du demi-tour après une capture en avant viennent d’autres programmes et de jeux voisins.

rules-oanquan-aim = Le but
    .aim = Capture les deux gros cailloux, les mandarins, et le plus possible de petits cailloux.
    .board = Chacun a une rangée de cinq cases, avec cinq cailloux par case. À chaque bout, un demi-cercle contient un mandarin. Ces cases mandarin ne sont à personne. Tes captures vont dans le grenier à côté de ta rangée.
    .worth = Un petit caillou vaut 1, et un mandarin vaut { $mandarin_value }. Le nombre près de ton nom est ton score total, comme celui de ton grenier sur ces images.
rules-oanquan-move = Ton tour
    .sow = Ramasse tous les cailloux d’une de tes cases, et choisis un sens. Sème-les un par un autour du plateau, dans ce sens. Les cases mandarin reçoivent aussi un caillou.
    .relay = Quand ta main est vide, regarde la case suivante. Si c’est une petite case avec des cailloux, dans un camp ou l’autre, ramasse-les et continue à semer.
    .halt = Si c’est une case mandarin qui n’est pas vide, ton tour s’arrête.
    .written = Dans la liste des coups, CR veut dire que la case C est semée dans le sens antihoraire, vers la droite de son propriétaire. CL, c’est l’autre sens.
rules-oanquan-capture = Capturer
    .capture = Si la case suivante est vide, saute-la et capture tout dans la case d’après, dans un camp ou l’autre. Si elle est vide aussi, tu ne prends rien.
    .chain = Si une autre case vide suit, avec quelque chose juste après, capture-le aussi, et ainsi de suite. Puis ton tour s’arrête.
    .young = { $quan_non ->
        [true] Un mandarin qui a moins de cinq cailloux avec lui est trop jeune pour être capturé : c’est le quan non. Ton tour s’arrête là.
       *[false] Un mandarin se capture de la même façon, avec tous les cailloux à côté de lui.
    }
rules-oanquan-refill = Une rangée vide
    .refill = Si tes cinq cases sont toutes vides quand vient ton tour, chacune reçoit un caillou de ton grenier.
    .loan = Si tu en as moins de cinq, tu empruntes le reste à ton adversaire. Ta dette est retirée de ton score et ajoutée au sien.
rules-oanquan-end = La fin
    .end = La partie s’arrête quand les deux cases mandarin sont tout à fait vides. Chacun prend les cailloux restés dans sa rangée, et le meilleur score gagne.
rules-oanquan-sources = Qu’avons-nous choisi ?
    .differ = On y joue de bien des façons, et nous suivons la description vietnamienne habituelle. On peut y sauter une case mandarin vide, et de petits cailloux dans une case mandarin font durer la partie après la capture des deux mandarins. Certains arrêtent là le tour, ou la partie.
    .chain = Nous avons décidé qu’il faut faire toutes les captures d’une chaîne.
    .ours = Nous avons aussi décidé que la partie s’arrête s’il y a trop peu de cailloux à emprunter, ou si la même position apparaît trois fois. Ce qui reste dans une case mandarin ne compte alors pour personne.
