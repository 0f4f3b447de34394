between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Сен
    [computer] Компьютер
    [friend] Дос
    [opponent] Атаандаш
    [first] 1-оюнчу
    [second] 2-оюнчу
    [south] Ак тарап
    [north] Кара тарап
   *[named] { $name }
}
move = { $move ->
    [set-up] тизүү
    [swap] алмашуу
    [pass] өткөрүү
   *[other] { $move }
}

pit = { $game ->
    [oanquan] { Whose } { $pit } чакмагы{ ng }, номери { $number }, { pieces }
    [toguz] { Whose } { $pit }-үйү{ ng }, { pieces }
    [bestemshe] { Whose } { $pit }-үйү{ ng }, { pieces }
   *[other] { Whose } { $pit } үйү{ ng }, номери { $number }, { pieces }
}
pit-across = { Whose } { $pit } үйү{ ng }, аркы тараптагы номери { $number }, { pieces }
pit-front = { Whose } { $pit } үйү{ ng }, алдыңкы катар, { pieces }
pit-back = { Whose } { $pit } үйү{ ng }, арткы катар, { pieces }
end-square = Увазир чакмагы { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] таштанды үй
       *[other] жабык
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose } тузу{ ng }
    .counted = { $count } ({ whose } тузу{ ng })
mark-house = ордо
    .counted = { $count } (ордо)
mark-blocked = бөгөттөлгөн
    .counted = { $count } (бөгөттөлгөн)
count-conquered = { $count } ({ whose } үйү{ ng })
store = { Whose } казаны{ ng }, { pieces-and-mandarins }
store-reading = { Whose } казаны{ ng }, { pieces-and-mandarins }.
store-debt = карызы { $count }
debt = { Who } { to-rival } { pieces } { $person ->
    [you] карызсың.
   *[other] карыз.
}
reserve = { Whose } кору{ ng }, { pieces }
reserve-reading = { Whose } кору{ ng }, { pieces }.
row-reading = { Whose } катары{ ng }, «{ $from }» үйүнөн «{ $to }» үйүнө чейин: { $counts }.
score = Эсеп: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Тактада калган коргоол
score-seeds = Тактада: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Саат боюнча
    .told = { Who } саат жебеси боюнча жүрдү{ ng }.
    .advice = Саат жебеси боюнча жүр.
    .question = Кайсы жакка? Биринчи сала турган үйдү бас.
choice-anticlockwise = Саатка каршы
    .told = { Who } саат жебесине каршы жүрдү{ ng }.
    .advice = Саат жебесине каршы жүр.
    .question = { choice-clockwise.question }
choice-left-kichwa = Сол кичва
    .told = { Who } сол кичвадан кирди{ ng }.
    .advice = Сол кичвадан кир.
    .question = Утуп алган коргоолдор кире турган четти бас.
choice-right-kichwa = Оң кичва
    .told = { Who } оң кичвадан кирди{ ng }.
    .advice = Оң кичвадан кир.
    .question = { choice-left-kichwa.question }
choice-stop = Токтоо
    .told = { Who } ордодо токтоду{ ng }.
    .advice = Ордодо токто.
    .question = Ордодо токтойсуңбу же аны таратып, сафариге чыгасыңбы?
choice-safari = Сафари
    .told = { Who } сафариге чыкты{ ng }.
    .advice = Сафариге чык.
    .question = { choice-stop.question }
choice-forward = Алга
    .told = { Who } алга жүрдү{ ng }.
    .advice = Алга жүр.
    .question = Тескери таратып утуп аласыңбы же алга жүрө бересиңби?
choice-reverse = Тескери
    .told = { Who } тескери жүрдү{ ng }.
    .advice = Тескери жүр.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Who } «{ $pit }» үйүнөн жүрүп, { landing } токтоду{ ng }.
   *[other] { Who } «{ $pit }» үйүнөн жүрүп, { $relays } жолу улап, { landing } токтоду{ ng }.
}
story-played = { Who } «{ $pit }» үйүнөн жүрдү{ ng }.
story-ended = { $relays ->
    [0] Жүрүш { landing } бүттү.
   *[other] Жүрүш { $relays } жолу уланып, { landing } бүттү.
}
story-sowed-on = { Who } андан ары таратып, { landing } токтоду{ ng }.
story-paused = { Whose } колу{ ng } { pieces } кармап, күтүп турат.
story-captured = { Who } { captured-pits } { pieces-and-mandarins } утуп алды{ ng }.
story-cows = { Who } { $cows } уй алды{ ng }: { captured-pits } { pieces }.
story-gap = { $game ->
    [oanquan] Кийинки { $gap } чакмагы бош эле.
   *[other] Кийинки { $gap } үйү бош эле.
}
story-halt = Кийинкиси — увазир чакмагы { $pit }, ошондуктан кезек бүттү.
story-loan = Ал үчүн { who } { from-rival } { pieces } карыз алды{ ng }.
story-tolls = { Whose } тузу{ n }а { pieces } түштү.
story-secret = { Who } жашыруун тандады{ ng }.
story-set-up = { Who } коргоолдорду тизди{ ng }.
callout-capture = Олжо: { $count }!
callout-mandarin = Увазир!
callout-loan = Карызга { $count }
callout-cow = Уй!
remark-extra-turn = { Who } дагы жүрө{ t-o }.
    .callout = { $person ->
        [you] Дагы жүр!
       *[other] Кошумча жүрүш!
    }
remark-pass = { Who } айласыз кезекти өткөрдү{ ng }.
    .callout = { Who } өткөрө{ t-o }
remark-spared = Эч нерсе алынган жок: антпесе { to-who } эч нерсе калмак эмес.
    .callout = Чоң шлем: алынбайт
remark-tuzdyk = { $pit }-үй эми { whose } тузу{ ng }.
    .callout = Туз!
remark-house-lost = { Whose } { $person ->
        [you] ордоң
       *[other] ордосу
    } бузулду.
    .callout = Ордо бузулду
remark-blocked = { Whose } { $pit } үйү{ ng } бир жүрүшкө бөгөттөлдү.
    .callout = Такасия!
remark-young-mandarin = { $pit } чакмагындагы увазир али жаш, утуп алууга болбойт.
    .callout = Али жаш
remark-refill = { Whose } чакмактары{ ng } бүт бошоп, { who } ар бирине бирден таш салды{ ng }.
    .callout = Толтуруу
remark-swap = { Who } тарап алмашты{ ng }.
    .callout = Алмашуу!
remark-annul = Бул жүрүш эч качан бүтпөйт.
    .callout = Бүтпөс жүрүш
preview = «{ $pit }» жүрүшү { landing } бүтөт.
preview-extra-turn = «{ $pit }» жүрүшү { landing } бүтөт: кошумча жүрүш.
preview-capture = «{ $pit }» жүрүшү { landing } бүтүп, { pieces-and-mandarins } утуп алат.
preview-gift = { Who } { pieces } ала{ t-a }.
preview-paused = { $pit } үйү атаандаш кайра тандай турган учурга чейин таратылат.
preview-endless = { $pit } жүрүшү эч качан бүтпөйт.

won-game = { Who } жеңди{ ng }!
won-round = { $round }-{ round-word }: { who } жеңди{ ng }.
won-match = { Who } матчта жеңди{ ng }!
drawn-game = Оюн тең бүттү.
drawn-round = { $round }-{ round-word } тең бүттү.
drawn-match = Матч тең бүттү.
ending-row-empty = { $game ->
    [toguz] Ат сыроо: { whose } жүрөргө коргоолу{ ng } калган жок.
    [bestemshe] Ат сыроо: { whose } жүрөргө коргоолу{ ng } калган жок.
   *[other] { Whose } үйлөрү{ ng } бүт бош.
}
ending-board-empty = Бардык үйлөр бош.
ending-majority = { Whose } казаны{ n }да жарымынан көбү бар.
ending-cannot-feed = { Who } аркы тараптын бош үйлөрүнө жете албады{ ng }.
ending-only-grand-slams = { Whose } баарын утуп алуудан башка жүрүшү{ ng } калган жок, антүүгө болбойт.
ending-repetition = Оюн кайталануу менен бүттү: бир эле абал кайра келди.
ending-last-eight = { Who } акыркы сегизди алды{ ng }.
ending-only-endless = { Whose } бүтпөс жүрүштөрү{ ng } гана калды.
ending-endless = Жүрүш эч качан бүтпөгөндүктөн, оюн эсепке алынбайт.
ending-front-row-empty = { Whose } алдыңкы катары{ ng } бош.
ending-only-singles = Жалгыз коргоолдор гана калып, { who } жүрө албады{ ng }.
ending-emitwe-ebiri = Эмитве-эбири: { who } бир жүрүштө эки четки мамычаны тең утуп алды{ ng }.
ending-akawumbi = Акавумби: { who } бир жүрүштө сегиз мамычаны бүт утуп алды{ ng }.
ending-akakyala = Акакьяла: аркы тарап эч нерсе ала электе { who } эки жолу утуп алды{ ng }.
ending-cannot-refill = { Who } кийинки раундга бир да үйдү толтура албай{ t-a }.
ending-pits-won = { Who } матчта жеңүүгө жетерлик үй утуп алды{ ng }.
ending-mandarin-squares-empty = Эки увазир чакмагы тең бош.
ending-nothing-to-borrow = { Who } катарды толтурууга беш ташты карызга да таба албады{ ng }.
ending-round-limit = Бул акыркы раунд эле, матчты ушул чечет.
ending-sets = Ушул сет матчты чечти.
sets = Сеттер: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Ар бир оюнчуда бирден увазир бар, баасы — { $points }.
mandarins-held = { Who } { mandarins } утуп алды{ ng }, баасы — { $points }.
leftovers-own = Калганы ээсине өтөт: { to-who } { pieces }.
leftovers-each = Калганы ээлерине өтөт: { to-who } { pieces }, { to-rival } { $rival_count }.
leftovers-taken = Калган { pieces } { to-who } өттү.
leftovers-nobody = Калганы эч кимге эсептелбейт: тактада { pieces } калат.
next-round-closed = { $game ->
    [sungka] { Who } { $all } үйдүн ичинен { $open } үйдү гана толтура ала{ t-a }, калганы күйөт.
    [congkak] { Who } { $all } үйдүн ичинен { $open } үйдү гана толтура ала{ t-a }, калганы күйөт.
    [pallanguzhi] { Who } { $all } үйдүн ичинен { $open } үйдү гана толтура ала{ t-a }, калганы таштанды үй болот.
   *[other] { Who } { $all } үйдүн ичинен { $open } үйдү гана толтура ала{ t-a }, калганы жабылат.
}
next-round-owned = Кийинки раундда { to-who } { $count } үй, { to-rival } { $rival_count } үй тиет.
next-round-starter = { Who } баштай{ t-a }.

illegal-game-over = Оюн бүттү.
illegal-notation = Бул оюнда андай жүрүш жок.
illegal-not-yours = Бул — атаандаштын үйү.
illegal-empty = Бул үй бош.
illegal-closed = Бул үй ушул раундда жабык.
illegal-tuzdyk = Бул үй — туз, андан жүрүүгө болбойт.
illegal-must-feed = Аркы тарап бош: ага коргоол түшкөндөй жүр.
illegal-grand-slam = Бул жүрүш аркы тараптагынын баарын утуп алат, антүүгө болбойт.
illegal-endless = Бул жүрүш эч качан бүтпөйт, ошондуктан ага жол берилбейт.
illegal-single = Бул жерде жалгыз коргоолдон жүрүүгө болбойт.
illegal-must-capture = Утуп алууга болот, демек сөзсүз алуу керек.
illegal-front-row = Бул жүрүш алдыңкы катардан башталышы керек.
illegal-house = Ордодон алдыңкы катардын калганы бош болсо гана жүрүүгө болот.
illegal-blocked = Бул үйдү ушул жүрүшкө такасия бөгөттөгөн.
illegal-manner = Бул үйдөн антип жүрүүгө болбойт.
illegal-direction = Бул үйдөн эки жакка тең жүрсө болот, ошондуктан жүрүшкө L же R кошуу керек.
illegal-swap = Тарапты пирог эрежеси менен, биринчи кезектен кийин дароо гана алмашса болот.
illegal-set-up-due = Адегенде коргоолдорду тизүү керек.
illegal-set-up = Биринчи жүрүшкө чейин 16 үйгө туура 32 коргоол тизилет.
illegal-mandarin-square = Жүрүш увазир чакмагынан башталбайт.
illegal-store = Казандан жүрүүгө болбойт. Үй танда.
position-pits = Ар тарапта { $found } эмес, { $expected } үй болушу керек.
position-total = Мында { $found } коргоол бар, ал эми бул оюнда { $expected } болот.
position-too-many = Мында { $found } коргоол бар, ал эми бул оюнга эң көп { $limit } батат.
position-no-such-pit = «{ $pit }» деген үй жок.
position-no-turn = Ким жүрөрү көрсөтүлгөн эмес.
position-not-simultaneous = Бул абалда оюнчулар бир убакта тандабайт.
position-not-empty = «{ $pit }» үйү жабык же туз, ошондуктан бош болушу керек.
position-mark = Бул абалда «{ $pit }» үйүнүн белгиси же ээси андай боло албайт.
position-stores = Казандарда андай сандар боло албайт.
position-hands = Колдо эң көп { $most } коргоол болот. Жүрө турган оюнчуда атаандашындагыдай же бирге көп болушу керек.
position-no-pits = Ар бир оюнчунун жок дегенде бир ачык үйү болушу керек.
position-no-mandarins = Бул оюнда увазир да, карыз да жок.
position-both-closed = Жабык үйлөр бир гана оюнчуда боло алат.
rules-no-such-game = «{ $name }» деген оюн жок.
rules-no-such-option = Бул оюнда «{ $name }» деген жөндөө жок.
rules-bad-value = «{ $name }» мааниси «{ $value }» боло албайт. Булардын бири керек: { $values }.
rules-twice = «{ $name }» эки жолу берилген.
rules-conflict = «{ $name }» менен «{ $other }» үчүн тандалган маанилер бири-бирине туура келбейт.
