boot-language = Español
boot-game = mancala
boot-description = Juega Mancala, Oware, Bao y más, con amigos o contra la máquina. Funciona sin conexión.
boot-no-script = Mancala necesita JavaScript. Actívalo para esta página y vuelve a cargarla.
boot-loading = Cargando Mancala…
boot-unsupported = Mancala no funciona en este navegador. Necesita Chrome 117, Firefox 121, Safari 16.4 o algo más nuevo.
boot-not-loaded = No se pudo cargar Mancala. Revisa la conexión y vuelve a cargar la página.
