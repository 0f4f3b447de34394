# Needed before the page can run. The build writes these into index.html, so each is one line of
# plain text.

# What this language calls itself.
boot-language = English
# The id of the game that a first visit opens on.
boot-game = mancala

boot-description = Play Mancala, Oware, Bao and more against a friend or the computer. Works offline.
boot-no-script = Mancala needs JavaScript. Turn it on for this page, then reload.
boot-loading = Loading Mancala…
boot-unsupported = This browser cannot run Mancala. It needs Chrome 117, Firefox 121, Safari 16.4 or anything newer.
boot-not-loaded = Mancala could not be loaded. Check the connection, then reload the page.
