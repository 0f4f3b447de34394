boot-language = Kiswahili
boot-game = bao
boot-description = Cheza Bao, Mankala, Oware na michezo mingine na rafiki au kompyuta. Hata bila intaneti.
boot-no-script = Mankala inahitaji JavaScript. Iwashe kwa ukurasa huu, kisha pakia upya.
boot-loading = Mankala inapakiwa…
boot-unsupported = Kivinjari hiki hakiwezi kuendesha Mankala. Unahitaji Chrome 117, Firefox 121, Safari 16.4 au toleo jipya zaidi.
boot-not-loaded = Mankala haikuweza kupakiwa. Angalia mtandao, kisha pakia ukurasa upya.
