library = Мои партии
library-part = Показать
library-games = Партии
library-record = Итоги
library-files = Импорт и копия
library-search = Найти партию или игрока
library-reading = Читаем твои партии…
library-empty = Партий пока нет. Здесь хранится каждая твоя партия, даже недоигранная.
library-count = { $count ->
    [one] { $count } партия.
    [few] { $count } партии.
   *[other] { $count } партий.
}
library-found = Партий: { $count } из { $total }.
library-more = Показать ещё
library-moves = { $count ->
    [one] { $count }{"\u00A0"}ход
    [few] { $count }{"\u00A0"}хода
   *[other] { $count }{"\u00A0"}ходов
}
library-computer = Компьютер, уровень { $level }
library-by-link = По ссылке
library-turn = { Whose-turn }
library-invited = Приглашение, ответа пока нет
library-fork = Другая версия, последний ход { move }
library-unfinished = Не окончена
library-drawn = Ничья
library-won = Победа: { player }
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Действия: { $title }
library-title = Название партии
library-review = Разбор
library-explore = Изучить дебюты
library-export = Экспорт
library-export-found = Экспорт найденных ({ $count })
library-exporting = Экспорт…
library-delete = Удалить
library-deleted = Удалено: { $title }
library-game = Игра
library-opponent = Соперник
library-wins = Победы
library-draws = Ничьи
library-losses = Поражения
record-unaided = Партии без помощи
record-apart = С помощью или с расставленной позиции
library-no-record = Доиграй партию с компьютером или другом, и здесь появятся твои итоги.
library-unavailable = Хранилище браузера закрыто или заполнено, поэтому здесь нельзя ни прочитать, ни сохранить твои партии.
library-forked = В «Моих партиях» есть другая версия этой партии, возможно, из другой вкладки. Сохранены обе.
library-damaged = Одну сохранённую партию не удалось прочитать, она отложена. Остальные целы.
library-gone = Этой партии здесь больше нет. Возможно, её удалили в другой вкладке.
library-deleted-elsewhere = Партию, которая была здесь, удалили в другой вкладке.
library-set-aside = Отложено повреждённых партий: { $count }.
library-newer = { $count ->
    [one] Для { $count } партии нужна более новая версия страницы.
   *[other] Для { $count } партий нужна более новая версия страницы.
}

import = Импорт
import-about = Оваре в OGN, тогызкумалак с PlayOK или простой записью, запись бао или файл из этой игры. Файл можно и перетащить на страницу.
import-pick = Открыть файл
import-paste = Вставь запись или ссылку
import-open-pasted = Открыть текст
import-pasted = Вставленный текст
import-reading = Читаем…
import-add = В «Мои партии»
import-adding = Добавляем в «Мои партии»…
import-added = Все уже в «Моих партиях».
import-only-faults = Ошибки
import-all = Все
import-close = Закрыть файл
import-row = { $number }. { $title }
import-unreadable = Не читается
import-refused = Не удаётся открыть «{ $name }».
import-faulty = Партия { $number }.
import-kept = { $more ->
    [0] Всё, что по правилам, сохранено.
    [one] Всё, что по правилам, сохранено. Ошибки есть ещё в { $more } партии.
   *[other] Всё, что по правилам, сохранено. Ошибки есть ещё в { $more } партиях.
}
collections = Сборники
collection-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
collection-name = Название сборника
collection-remove = Удалить
collection-removed = Удалено: { $name }
collection-gone = Этого сборника здесь больше нет. Возможно, его удалили в другой вкладке.
collection-not-kept = Не удалось сохранить сборник на этом устройстве.
collections-full = Сборников может быть не больше { $count }, всего до { $megabytes } МБ. Удали один и попробуй ещё раз.
collections-newer = Для сборников нужна более новая версия страницы.
files-busy = Сейчас загружается другой файл. Попробуй ещё раз, когда он загрузится.
files-skipped = { $count ->
    [1] Открыт только первый файл. Перетащи второй отдельно.
   *[other] Открыт только первый файл. Остальные ({ $count }) перетаскивай по одному.
}
file-too-large = Файл слишком большой. Предел — { $records } МБ для записей и { $backup } МБ для резервной копии.
file-not-text = Это не текстовый файл, записи партии в нём нет.
file-empty = Открывать нечего: файл или текст пуст.
file-unreadable = Браузер не смог прочитать этот файл.
record-clock = Осталось времени: { $time }.
fault = Строка { $line }: { $problem }
fault-unrecognised = Здесь нет партии в знакомом формате: OGN, PlayOK, запись тогызкумалака, запись бао или MGN.
fault-newer = Для этой записи нужна более новая версия страницы.
fault-variation = Ход { $number } в варианте, «{ $token }», не по правилам.
fault-mismatch = Ход { $number } записан как «{ $written }», но из этой лунки получается «{ $played }».
fault-numbering = Вместо номера { $expected } стоит { $found }: ходы пропущены или повторены.
fault-unclosed = «{ $text }» нигде не закрывается.
fault-stray = «{ $text }» стоит не на месте.
fault-result = Указан результат «{ $written }», но партия кончается так: «{ $played }».
fault-side-by-side = Две партии стоят рядом. Помести одну под другой и попробуй ещё раз.
fault-diagram = Пропущена диаграмма, в которой может быть ход или другое начало. Сверь партию с ней.
fault-arrows = При захвате в намуа «<» и «>» можно понять двояко, и по результату не видно как. Мы сочли, что это кичва, через которую входят семена.
fault-too-long = Предел для партии: ходов — { $moves }, тегов — { $tags }, комментариев — { $notes }.
fault-too-deep = Глубина вложенных вариантов — не больше { $depth }.
fault-too-many-games = Партий в файле может быть не больше { $games }. Остальные не читаются.
backup = Резервная копия
backup-about = Один файл со всеми твоими партиями, сборниками, настройками, правилами и успехами. Восстановление добавляет к тому, что есть, и ничего не удаляет. Никому его не давай: с ним можно ходить за тебя в твоих онлайн-партиях.
backup-write = Создать копию
backup-restore = Восстановить
backup-writing = Создаём копию…
backup-written = Твоя копия называется { $name }.
backup-restoring = Восстанавливаем…
backup-partial = Браузер не прочитал «Мои партии», поэтому в копии их нет. В ней только партии, которые не удалось сохранить.
backup-restored = Восстановлено. Партий в копии: { $games }. Новых для этого устройства: { $added }.
backup-collections = Сборников в копии: { $count }.
backup-lacks-collections = Не все сборники удалось прочитать, поэтому некоторых в копии нет.
backup-lacks-settings = Браузер не прочитал твои настройки, правила и успехи, поэтому в копии их нет.
backup-unreadable = Эта копия не читается: она обрезана или её переписала другая программа. Ничего не изменилось.
backup-newer = Для этой копии нужна более новая версия страницы. Ничего не изменилось.
backup-damaged = Не прочитано и пропущено записей из копии: { $count }. Остальное восстановлено.
backup-left-out = Пропущено записей из копии: { $count }. Для них нужна более новая версия страницы.
one-file = Скачать игру одним файлом

share = Поделиться
share-subject = Что откроет ссылка?
share-turn = Твой ход
    .about = Друг увидит твой ход, ответит и пришлёт ссылку обратно.
share-game = Партия
    .about = Вся партия до этого места, ход за ходом.
share-puzzle = Задача
    .about = Эта задача с начала, чтобы её решил кто-то ещё.
share-position = Позиция
    .about = Доска, как она есть, чтобы играть отсюда.
share-rules = Правила
    .about = Новая партия по этим правилам.
share-no-position = Доской в таком виде поделиться нельзя.
share-link = Ссылка
share-send = Отправить ссылку
share-copy = Копировать ссылку
share-record = Как запись
share-export = Сохранить в файл
share-copy-record = Копировать текст
share-without-notes = В ссылке нет комментариев и вариантов. В файле есть всё.
share-other-format = Файл .{ $ending } не вмещает эти комментарии и варианты, поэтому это файл .mgn. Другие программы могут его не прочитать.
share-copied = Скопировано.
share-turn-copied = Ссылка скопирована. Вставь её в сообщение другу.
share-text-not-copied = Браузер не дал скопировать.
share-not-copied = Браузер не дал скопировать. Выдели ссылку и скопируй вручную.
share-from-file = Эта копия игры — файл, поэтому другие не откроют ссылку нажатием. Они могут вставить её в свою копию.

new-game-friend = Друг по ссылке
    .about = Сделай ход и отправь ссылку. Регистрация не нужна.
friend-send = Отправить ход
friend-invite = Отправить приглашение
friend-send-offer = Отправить предложение
friend-send-result = Отправить результат
friend-waiting = { Whose-turn }. Отправь ссылку и открой ту, что придёт в ответ.
friend-seen = Эту ссылку здесь уже открывали. Вот партия, как она есть сейчас.
friend-offer-stands = В этой ссылке твоё предложение не принято, и партия продолжается.
friend-over-here = Партия кончилась ещё до последнего хода друга. Отправь ему результат.
friend-ending-refused = Эта ссылка заканчивает партию без твоего согласия, поэтому здесь игра продолжается.
friend-older = Эта ссылка старее твоей копии партии. Вот партия, как она есть сейчас.
friend-own-link = Это твоя ссылка для друга. Вот партия с твоей стороны.
friend-played-for-you = В этой ссылке есть ходы за твою сторону, сделанные не на этом устройстве.
friend-contradicts = { $number ->
    [0] Эта ссылка расходится с твоей копией партии: у неё другие правила или начало. Здесь твоя копия.
   *[other] Эта ссылка расходится с твоей копией партии на ходу { $number }. Здесь твоя копия.
}
friend-follow = Играть по ссылке и сохранить эту копию
