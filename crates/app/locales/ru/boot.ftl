boot-language = Русский
boot-game = kalah
boot-description = Играй в калах, манкалу, оваре, бао и другие игры с другом или компьютером. Работает без интернета.
boot-no-script = Манкале нужен JavaScript. Включи его для этой страницы и обнови её.
boot-loading = Манкала загружается…
boot-unsupported = В этом браузере Манкала не работает. Нужен Chrome 117, Firefox 121, Safari 16.4 или новее.
boot-not-loaded = Манкала не загрузилась. Проверь связь и обнови страницу.
