character-chick = Жөжө
    .about = Эң кичине үйлөрдү чокуйт.
character-rabbit = Коён
    .about = Тактаны айланып чуркаганды жактырат.
character-hamster = Хомяк
    .about = Бир үйдү шыкай толтурат.
character-cat = Мышык
    .about = Алчу нерсе көрсө, баса калат.
character-tortoise = Ташбака
    .about = Сага алчу нерсени аз калтырат.
character-penguin = Пингвин
    .about = Майда кадам менен жетет.
character-monkey = Маймыл
    .about = Тактаны айланып, алыска секирет.
character-bear = Аюу
    .about = Бир чоң үймөк жыйнайт.
character-fox = Түлкү
    .about = Эби келсе эле, уурдап кетет.
character-elephant = Пил
    .about = Үйлөрүн кайтарганды эч унутпайт.
character-lion = Арстан
    .about = Эң чоң олжону көздөйт.
character-owl = Үкү
    .about = Алысты көрөт, көнгөн адаты жок.
character-dragon = Ажыдаар
    .about = Аябай, бүт күчүн салып ойнойт.

ladder = Атаандаш танда
ladder-place = { $name }, { $place }/{ $total }
ladder-rated = { $name }, рейтинги { $rating }
ladder-beaten = Жеңгенсиң
ladder-even = Күчүңөр тең
ladder-claim = Аты жок оюндарды { to-who } жазуу

rating-of = { Whose } рейтинги{ ng }
rating-graph = { $count } оюнда өзгөрдү: { $from } эле, { $to } болду.
rating-about = Ушул атаандаштар менен кеңешсиз жана кайтаруусуз ойногон оюндар гана эсептелет. Шкала өзүбүздүкү, башка рейтингдерге салыштырууга болбойт.
rating-changed = Рейтинг: { $rating } ({ $change })
rating-helped = Жардам алган оюн рейтингге кирбейт.

play-next = { $name } менен ойноо
best-move-waiting = Эң мыкты жүрүш изделүүдө…
best-move = { $round ->
    [1] { Whose } эң мыкты жүрүшү{ ng }: { move }, { $turn }-кезек
   *[other] { Whose } эң мыкты жүрүшү{ ng }: { move }, { $round }-{ round-word }, { $turn }-кезек
}
result-share = Бөлүшүү
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Калганын да санап, кайра ойноо

welcome-games = Башка оюндар
welcome-friends = Достор
welcome-turn = Онлайн кезегиң
welcome-puzzle = Күн маселеси
welcome-mistakes = { $count } катаны оңдоо
welcome-lesson = { $kind ->
    [strategy] { $number }-амал
   *[rules] { $number }-сабак
}
