boot-language = Français
boot-game = oware
boot-description = Joue à l’Awalé, au Mancala, au Bao et plus, entre amis ou contre l’ordinateur. Marche hors ligne.
boot-no-script = Mancala a besoin de JavaScript. Active-le pour cette page, puis recharge-la.
boot-loading = Chargement de Mancala…
boot-unsupported = Mancala ne marche pas dans ce navigateur. Il faut Chrome 117, Firefox 121, Safari 16.4 ou plus récent.
boot-not-loaded = Impossible de charger Mancala. Vérifie la connexion, puis recharge la page.
