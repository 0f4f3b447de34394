character-chick = Sisiw
    .about = Tinutuka ang pinakamaliliit na bahay.
character-rabbit = Kuneho
    .about = Mahilig tumakbo nang malayo sa sungkahan.
character-hamster = Hamster
    .about = Pinupuno nang husto ang isang bahay.
character-cat = Pusa
    .about = Sinusunggaban ang kahit anong makukuha.
character-tortoise = Pagong
    .about = Kaunti lang ang iniiwang makukuha mo.
character-penguin = Penguin
    .about = Maliliit ang hakbang, pero nakararating.
character-monkey = Matsing
    .about = Malayo kung maglambitin sa sungkahan.
character-bear = Oso
    .about = Nag-iipon ng isang malaking tumpok.
character-fox = Soro
    .about = Sumasalakay tuwing may pagkakataon.
character-elephant = Elepante
    .about = Hindi nakakalimot magbantay ng bahay.
character-lion = Leon
    .about = Pinakamalaking premyo ang habol.
character-owl = Kuwago
    .about = Malayo ang tanaw, at mahirap hulaan.
character-dragon = Dragon
    .about = Todo kung maglaro, at hindi nagbibigay.

ladder = Pumili ng kalaban
ladder-place = { $name }, { $place } sa { $total }
ladder-rated = { $name }, rating na { $rating }
ladder-beaten = Tinalo na
ladder-even = Patas ang laban
ladder-claim = Ibilang { sa } ang mga larong walang pangalan

rating-of = Rating { ng }
rating-graph = Mula { $from }, naging { $to } sa { count-na } laro.
rating-about = Mga laro lang laban sa mga kalabang ito ang binibilang, kung walang pahiwatig o bawian. Sarili namin ang sukatan, kaya hindi ito maihahambing sa ibang rating.
rating-changed = Rating: { $rating } ({ $change })
rating-helped = Walang rating ang larong may tulong.

play-next = Labanan si { $name }
best-move-waiting = Hinahanap ang pinakamagandang tira…
best-move = { $round ->
    [1] Pinakamagandang tira { ng }: { move }, sa turno { $turn }
   *[other] Pinakamagandang tira { ng }: { move }, sa turno { $turn } ng { round-word } { $round }
}
result-share = Ibahagi
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Isa pa, at bilangin ang maiiwan

welcome-games = Iba pang laro
welcome-friends = Kaibigan
welcome-turn = Tira mo online
welcome-puzzle = Palaisipan ngayon
welcome-mistakes = Itama ang { count-na } mali
welcome-lesson = { $kind ->
    [strategy] Diskarte { $number }
   *[rules] Aralin { $number }
}
