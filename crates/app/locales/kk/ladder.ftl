character-chick = Балапан
    .about = Ең кішкентай отауларды шоқиды.
character-rabbit = Қоян
    .about = Тақтаны айнала ұзақ жүгіргенді ұнатады.
character-hamster = Хомяк
    .about = Бір отауды сыйғанынша толтырады.
character-cat = Мысық
    .about = Алуға болатынның бәріне бас салады.
character-tortoise = Тасбақа
    .about = Саған олжаны аз қалдырады.
character-penguin = Пингвин
    .about = Қысқа қадаммен діттегеніне жетеді.
character-monkey = Маймыл
    .about = Тақтаны айнала алысқа секіреді.
character-bear = Аю
    .about = Бір үлкен үйме жинайды.
character-fox = Түлкі
    .about = Реті келсе болды, шабуылдайды.
character-elephant = Піл
    .about = Отауларын қорғауды еш ұмытпайды.
character-lion = Арыстан
    .about = Ең үлкен олжаны көздейді.
character-owl = Үкі
    .about = Алысты болжайды, қалыпты әдеті жоқ.
character-dragon = Айдаһар
    .about = Аянбай, бар күшімен ойнайды.

ladder = Қарсылас таңда
ladder-place = { $name }, { $place }/{ $total }
ladder-rated = { $name }, рейтингі { $rating }
ladder-beaten = Жеңдің
ladder-even = Күш тең
ladder-claim = Атсыз ойындарды { whose } ойыны{ ng } деп санау

rating-of = { Whose } рейтингі{ ng }
rating-graph = { $count } ойын ішінде: басында { $from }, соңында { $to }.
rating-about = Тек осы қарсыластармен кеңессіз, жүріс қайтармай ойналған ойындар саналады. Шкала өзіміздікі, оны басқа рейтингтермен салыстыруға болмайды.
rating-changed = Рейтингің: { $rating } ({ $change })
rating-helped = Көмекпен ойналған ойын рейтингке кірмейді.

play-next = Келесі: { $name }
best-move-waiting = Ең жақсы жүріс ізделіп жатыр…
best-move = { $round ->
    [1] { Whose } үздік жүрісі{ ng }: { move }, { $turn }-кезек
   *[other] { Whose } үздік жүрісі{ ng }: { move }, { $round }-{ round-word }, { $turn }-кезек
}
result-share = Бөлісу
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Қалған тасты да санап, қайта ойнау

welcome-games = Басқа ойындар
welcome-friends = Достар
welcome-turn = Онлайн: кезегің
welcome-puzzle = Күн есебі
welcome-mistakes = { $count } қатені түзету
welcome-lesson = { $kind ->
    [strategy] { $number }-тәсіл
   *[rules] { $number }-сабақ
}
