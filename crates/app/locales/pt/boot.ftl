boot-language = Português
boot-game = mancala
boot-description = Jogue Mancala, Oware, Bao e mais, com amigos ou contra o computador. Funciona sem internet.
boot-no-script = Mancala precisa de JavaScript. Ative-o nesta página e recarregue.
boot-loading = Carregando Mancala…
boot-unsupported = Mancala não funciona neste navegador. É preciso Chrome 117, Firefox 121, Safari 16.4 ou mais novo.
boot-not-loaded = Não foi possível carregar Mancala. Verifique a conexão e recarregue a página.
