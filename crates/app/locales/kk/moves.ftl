between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Сен
    [computer] Компьютер
    [friend] Дос
    [opponent] Қарсылас
    [first] 1-ойыншы
    [second] 2-ойыншы
    [south] Бастаушы
    [north] Қостаушы
   *[named] { $name }
}
move = { $move ->
    [set-up] орналастыру
    [swap] ауысу
    [pass] өткізу
   *[other] { $move }
}

pit = { $game ->
    [oanquan] { Whose } { $pit } шаршысы{ ng }, нөмірі { $number }, { pieces }
    [toguz] { Whose } { $pit }-отауы{ ng }, { pieces }
    [bestemshe] { Whose } { $pit }-отауы{ ng }, { pieces }
   *[other] { Whose } { $pit } отауы{ ng }, нөмірі { $number }, { pieces }
}
pit-across = { Whose } { $pit } отауы{ ng }, арғы беттегі нөмірі { $number }, { pieces }
pit-front = { Whose } { $pit } отауы{ ng }, алдыңғы қатар, { pieces }
pit-back = { Whose } { $pit } отауы{ ng }, артқы қатар, { pieces }
end-square = Уәзір шаршысы { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] қоқыс отауы
       *[other] жабық
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose } тұздығы{ ng }
    .counted = { $count } ({ whose } тұздығы{ ng })
mark-house = үй
    .counted = { $count } (үй)
mark-blocked = бұғатталған
    .counted = { $count } (бұғатталған)
count-conquered = { $count } ({ whose } отауы{ ng })
store = { Whose } қазаны{ ng }, { pieces-and-mandarins }
store-reading = { Whose } қазаны{ ng }, { pieces-and-mandarins }.
store-debt = қарызы { $count }
debt = { Who } { to-rival } { pieces } { $person ->
    [you] қарызсың.
   *[other] қарыз.
}
reserve = { Whose } қоры{ ng }, { pieces }
reserve-reading = { Whose } қоры{ ng }, { pieces }.
row-reading = { Whose } қатары{ ng }, { $from } отауынан { $to } отауына дейін: { $counts }.
score = Есеп: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Тақтада қалған құмалақ
score-seeds = Тақтада: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Сағат тілімен
    .told = { Who } сағат тілімен жүрді{ ng }.
    .advice = Сағат тілімен жүр.
    .question = Қай жаққа? Бірінші салатын отауды бас.
choice-anticlockwise = Сағат тіліне қарсы
    .told = { Who } сағат тіліне қарсы жүрді{ ng }.
    .advice = Сағат тіліне қарсы жүр.
    .question = { choice-clockwise.question }
choice-left-kichwa = Сол кичва
    .told = { Who } сол жақ кичвадан кірді{ ng }.
    .advice = Сол жақ кичвадан кір.
    .question = Ұтып алған құмалақтар кіретін шетті бас.
choice-right-kichwa = Оң кичва
    .told = { Who } оң жақ кичвадан кірді{ ng }.
    .advice = Оң жақ кичвадан кір.
    .question = { choice-left-kichwa.question }
choice-stop = Тоқтау
    .told = { Who } үйде тоқтады{ ng }.
    .advice = Үйде тоқта.
    .question = Үйде тоқтайсың ба, әлде оны таратып, сафариге шығасың ба?
choice-safari = Сафари
    .told = { Who } сафариге шықты{ ng }.
    .advice = Сафариге шық.
    .question = { choice-stop.question }
choice-forward = Алға
    .told = { Who } алға жүрді{ ng }.
    .advice = Алға жүр.
    .question = Кері таратып ұтып аласың ба, әлде алға жүресің бе?
choice-reverse = Кері
    .told = { Who } кері жүрді{ ng }.
    .advice = Кері жүр.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } { $pit }-отауынан жүріп, { landing } тоқтады{ ng }.
   *[other] { Who } { $pit }-отауынан жүріп, { $relays } рет жалғап, { landing } тоқтады{ ng }.
}
story-played = { Who } { $pit }-отауынан жүрді{ ng }.
story-ended = { $relays ->
    [0] Жүріс { landing } аяқталды.
   *[other] Жүріс { $relays } рет жалғасып, { landing } аяқталды.
}
story-sowed-on = { Who } әрі қарай таратып, { landing } тоқтады{ ng }.
story-paused = { Whose } қолы{ ng } { pieces } ұстап, күтіп тұр.
story-captured = { Who } { captured-pits } { pieces-and-mandarins } ұтып алды{ ng }.
story-cows = { Who } { $cows } сиыр алды{ ng }: { captured-pits } { pieces }.
story-gap = { $game ->
    [oanquan] Келесі { $gap } шаршысы бос болды.
   *[other] Келесі { $gap } отауы бос болды.
}
story-halt = Келесісі — уәзір шаршысы { $pit }, сондықтан кезек бітті.
story-loan = Ол үшін { who } { from-rival } { pieces } қарыз алды{ ng }.
story-tolls = { Whose } тұздығы{ n }а { pieces } түсті.
story-secret = { Who } жасырын таңдады{ ng }.
story-set-up = { Who } құмалақтарды орналастырды{ ng }.
callout-capture = Олжа: { $count }!
callout-mandarin = Уәзір!
callout-loan = Қарызға { $count }
callout-cow = Сиыр!
remark-extra-turn = { Who } тағы жүре{ di }.
    .callout = { $person ->
        [you] Тағы жүр!
       *[other] Қосымша жүріс!
    }
remark-pass = { Who } амалсыз кезекті өткізді{ ng }.
    .callout = { Who } өткізе{ di }
remark-spared = Ештеңе алынбады: әйтпесе { to-who } түк қалмас еді.
    .callout = Үлкен шлем: алынбайды
remark-tuzdyk = { $pit }-отауы енді { whose } тұздығы{ ng }.
    .callout = Тұздық!
remark-house-lost = { Whose } үйі{ ng } бұзылды.
    .callout = Үй бұзылды
remark-blocked = { Whose } { $pit } отауы{ ng } бір жүріске бұғатталды.
    .callout = Такасия!
remark-young-mandarin = { $pit } шаршысындағы уәзір әлі жас, ұтып алуға болмайды.
    .callout = Әлі жас
remark-refill = { Whose } шаршылары{ ng } түгел босап, { who } әрқайсысына бір тастан салды{ ng }.
    .callout = Толтыру
remark-swap = { Who } жақ ауыстырды{ ng }.
    .callout = Ауысу!
remark-annul = Бұл жүріс ешқашан бітпейді.
    .callout = Шексіз жүріс
preview = { $pit } жүрісі { landing } бітеді.
preview-extra-turn = { $pit } жүрісі { landing } бітеді: қосымша жүріс.
preview-capture = { $pit } жүрісі { landing } бітіп, { pieces-and-mandarins } ұтып алады.
preview-gift = { Who } { pieces } ала{ dy }.
preview-paused = { $pit } отауы қарсылас қайта таңдайтын кезге дейін таратылады.
preview-endless = { $pit } жүрісі ешқашан бітпейді.

won-game = { Who } жеңді{ ng }!
won-round = { $round }-{ round-word }: { who } жеңді{ ng }.
won-match = { Who } матчта жеңді{ ng }!
drawn-game = Тең ойын.
drawn-round = { $round }-{ round-word } тең аяқталды.
drawn-match = Матч тең аяқталды.
ending-row-empty = { $game ->
    [toguz] Атсырау: { whose } жүретін құмалағы{ ng } қалмады.
    [bestemshe] Атсырау: { whose } жүретін құмалағы{ ng } қалмады.
   *[other] { Whose } отаулары{ ng } түгел бос.
}
ending-board-empty = Барлық отау бос.
ending-majority = { Whose } қазаны{ n }да жартысынан көбі бар.
ending-cannot-feed = { Who } қарсы жақтың бос отауларына жете алмады{ ng }.
ending-only-grand-slams = { Whose } бәрін ұтып алудан басқа жүрісі{ ng } қалмады, ал оған болмайды.
ending-repetition = Ойын қайталаумен бітті: бір позиция қайта келді.
ending-last-eight = { Who } соңғы сегізді алды{ ng }.
ending-only-endless = { Whose } тек шексіз жүрістері{ ng } қалды.
ending-endless = Жүріс ешқашан бітпейтіндіктен, ойын есепке алынбайды.
ending-front-row-empty = { Whose } алдыңғы қатары{ ng } бос.
ending-only-singles = Тек жалғыз құмалақтар қалып, { who } жүре алмады{ ng }.
ending-emitwe-ebiri = Эмитве-эбири: { who } бір жүрісте екі шеткі бағанды да ұтып алды{ ng }.
ending-akawumbi = Акавумби: { who } бір жүрісте сегіз бағанды түгел ұтып алды{ ng }.
ending-akakyala = Акакьяла: қарсы жақ ештеңе алмай тұрып, { who } екі рет ұтып алды{ ng }.
ending-cannot-refill = { Who } келесі раундқа бір отауды да толтыра алмай{ dy }.
ending-pits-won = { Who } матчта жеңуге жетерлік отау ұтты{ ng }.
ending-mandarin-squares-empty = Екі уәзір шаршысы да бос.
ending-nothing-to-borrow = { Who } қатарды толтыруға бес тасты қарызға да таба алмады{ ng }.
ending-round-limit = Бұл соңғы раунд еді, матчты сол шешеді.
ending-sets = Осы сет матчты шешті.
sets = Сеттер: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Әр ойыншыда бір уәзірден бар, құны — { $points }.
mandarins-held = { Who } { mandarins } ұтып алды{ ng }, құны — { $points }.
leftovers-own = Қалғаны иесіне өтеді: { to-who } { pieces }.
leftovers-each = Қалғаны иелеріне өтеді: { to-who } { pieces }, { to-rival } { $rival_count }.
leftovers-taken = Қалған { pieces } { to-who } өтті.
leftovers-nobody = Қалғаны ешкімге саналмайды: тақтада { pieces } қалады.
next-round-closed = { $game ->
    [sungka] { Who } { $all } отаудың ішінен тек { $open } отауды толтыра ала{ dy }, қалғаны өртенеді.
    [congkak] { Who } { $all } отаудың ішінен тек { $open } отауды толтыра ала{ dy }, қалғаны өртенеді.
    [pallanguzhi] { Who } { $all } отаудың ішінен тек { $open } отауды толтыра ала{ dy }, қалғаны қоқыс отауы болады.
   *[other] { Who } { $all } отаудың ішінен тек { $open } отауды толтыра ала{ dy }, қалғаны жабылады.
}
next-round-owned = Келесі раундта { to-who } { $count } отау, { to-rival } { $rival_count } отау тиеді.
next-round-starter = { Who } бастай{ dy }.

illegal-game-over = Ойын аяқталды.
illegal-notation = Бұл ойында ондай жүріс жоқ.
illegal-not-yours = Бұл — қарсыластың отауы.
illegal-empty = Бұл отау бос.
illegal-closed = Бұл отау осы раундта жабық.
illegal-tuzdyk = Бұл отау — тұздық, одан жүруге болмайды.
illegal-must-feed = Қарсы жақ бос: оған құмалақ түсетіндей жүр.
illegal-grand-slam = Бұл жүріс қарсы жақтағының бәрін ұтып алады, оған болмайды.
illegal-endless = Бұл жүріс ешқашан бітпейді, сондықтан оған болмайды.
illegal-single = Мұнда жалғыз құмалақтан жүруге болмайды.
illegal-must-capture = Ұтып алуға болады, сондықтан алу міндет.
illegal-front-row = Бұл жүріс алдыңғы қатардан басталуы керек.
illegal-house = Үйден тек алдыңғы қатардың қалғаны бос болса ғана жүреді.
illegal-blocked = Бұл отауды осы жүріске такасия бұғаттаған.
illegal-manner = Бұл отаудан олай жүруге болмайды.
illegal-direction = Бұл отаудан екі жаққа да жүруге болады, сондықтан жүріске L не R қосу керек.
illegal-swap = Жақты тек бәліш ережесімен, бірінші кезектен кейін бірден ауыстыруға болады.
illegal-set-up-due = Алдымен құмалақтарды орналастыру керек.
illegal-set-up = Бірінші жүріске дейін 16 отауға дәл 32 құмалақ орналастырылады.
illegal-mandarin-square = Жүріс уәзір шаршысынан басталмайды.
illegal-store = Қазаннан жүруге болмайды. Отау таңда.
position-pits = Әр жақта { $found } емес, { $expected } отау болуы керек.
position-total = Мұнда { $found } құмалақ бар, ал бұл ойында { $expected } болады.
position-too-many = Мұнда { $found } құмалақ бар, ал бұл ойынға ең көбі { $limit } сыяды.
position-no-such-pit = «{ $pit }» деген отау жоқ.
position-no-turn = Кімнің жүретіні көрсетілмеген.
position-not-simultaneous = Бұл позицияда ойыншылар бір мезгілде таңдамайды.
position-not-empty = { $pit }-отауы жабық не тұздық, сондықтан бос болуы керек.
position-mark = Бұл позицияда { $pit }-отауының белгісі не иесі ондай бола алмайды.
position-stores = Қазандарда ондай сан бола алмайды.
position-hands = Қолда ең көбі { $most } құмалақ болады. Жүретін ойыншыда қарсыласындағыдай не біреуі артық болуы керек.
position-no-pits = Әр ойыншының кемінде бір ашық отауы болуы керек.
position-no-mandarins = Бұл ойында уәзір де, қарыз да жоқ.
position-both-closed = Жабық отау тек бір ойыншыда бола алады.
rules-no-such-game = «{ $name }» деген ойын жоқ.
rules-no-such-option = Бұл ойында «{ $name }» деген баптау жоқ.
rules-bad-value = «{ $name }» мәні «{ $value }» бола алмайды. Мыналардың бірі керек: { $values }.
rules-twice = «{ $name }» екі рет берілген.
rules-conflict = «{ $name }» және «{ $other }» үшін таңдалған мәндер бір-біріне қайшы.
