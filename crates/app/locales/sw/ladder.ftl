character-chick = Kifaranga
    .about = Hudonoa mashimo yenye kete chache.
character-rabbit = Sungura
    .about = Hupenda mbio ndefu kuzunguka ubao.
character-hamster = Buku
    .about = Hujaza shimo moja pomoni.
character-cat = Paka
    .about = Hurukia chochote anachoweza kula.
character-tortoise = Kobe
    .about = Hukuachia kidogo cha kula.
character-penguin = Pengwini
    .about = Hufika kwa hatua fupifupi.
character-monkey = Tumbili
    .about = Huruka mbali kuzunguka ubao.
character-bear = Dubu
    .about = Hukusanya rundo moja kubwa.
character-fox = Mbweha
    .about = Hukuvamia kila apatapo nafasi.
character-elephant = Tembo
    .about = Hasahau kulinda mashimo yake.
character-lion = Simba
    .about = Huwinda windo kubwa zaidi.
character-owl = Bundi
    .about = Huona mbali, na hatabiriki.
character-dragon = Joka
    .about = Hucheza kwa nguvu zote, bila huruma.

ladder = Chagua mpinzani wako
ladder-place = { $name }, { $place } kati ya { $total }
ladder-rated = { $name }, alama { $rating }
ladder-beaten = Umemshinda
ladder-even = Mnalingana
ladder-claim = Hesabu michezo isiyo na jina kuwa { ya }

rating-of = Alama { za }
rating-graph = Zimetoka { $from } hadi { $to } katika { games-counted }.
rating-about = Huhesabiwa michezo dhidi ya wapinzani hawa tu, bila madokezo wala kutengua. Kipimo ni chetu, kwa hiyo hakiwezi kulinganishwa na vipimo vingine.
rating-changed = Alama { $rating } ({ $change })
rating-helped = Mchezo wenye msaada haupewi alama.

play-next = Cheza na { $name }
best-move-waiting = Inatafuta hatua bora…
best-move = { $round ->
    [1] Hatua bora { ya }: { move }, zamu ya { $turn }
   *[other] Hatua bora { ya }: { move }, zamu ya { $turn } katika { round-word } ya { $round }
}
result-share = Shiriki
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Cheza tena, ukihesabu zilizobaki

welcome-games = Michezo zaidi
welcome-friends = Marafiki
welcome-turn = Zamu yako mtandaoni
welcome-puzzle = Fumbo la leo
welcome-mistakes = { $count ->
    [one] Sahihisha kosa { $count }
   *[other] Sahihisha makosa { $count }
}
welcome-lesson = { $kind ->
    [strategy] Mbinu ya { $number }
   *[rules] Somo la { $number }
}
