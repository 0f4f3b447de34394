reason-only-move = Ito lang ang puwedeng tira.
reason-secret = Sabay ang paghuhulog, at ito ang bahay na may pinakamagandang tsansa.
reason-swap = Maganda ang unang tira, kaya angkinin ito.
reason-gains = { $kind ->
    [win] Panalo ito.
    [tuzdyk] Ginagawa nitong tuzdyk ang bahay { $pit }.
    [capture] Kukuha ito ng { pieces-and-mandarins } mula sa { captured-pits }.
   *[store] Mag-iipon ito ng { pieces } sa ulo.
}
reason-again = Magtatapos ang bahay { $pit } sa ulo { ng }, kaya { titira-ulit }.
reason-again-and = { $kind ->
    [win] { Makakatira-ulit } at mananalo.
    [tuzdyk] { Makakatira-ulit } at magagawang tuzdyk ang bahay { $pit }.
    [capture] { Makakatira-ulit } at makakakuha ng { pieces-and-mandarins } mula sa { captured-pits }.
   *[store] { Makakatira-ulit } at makakaipon ng { pieces }.
}
reason-otherwise = { $kind ->
    [win] Kung hindi, { puwedeng-manalo }.
    [tuzdyk] Kung hindi, magagawa { ng-linked } tuzdyk ang bahay { $pit }.
    [capture] Kung hindi, makakakuha { ang } ng { pieces-and-mandarins } mula sa { captured-pits }.
   *[store] Kung hindi, makakaipon { ang } ng { pieces }.
}
reason-unlike = { $kind ->
    [win] Kung { $moves } ang itira, { puwedeng-manalo }.
    [tuzdyk] Kung { $moves } ang itira, magagawa { ng-linked } tuzdyk ang bahay { $pit }.
    [capture] Kung { $moves } ang itira, makakakuha { ang } ng { pieces-and-mandarins } mula sa { captured-pits }.
   *[store] Kung { $moves } ang itira, makakaipon { ang } ng { pieces }.
}
reason-prepares = { $kind ->
    [win] Paghahanda ito para manalo sa susunod na turno.
    [tuzdyk] Paghahanda ito para gawing tuzdyk ang bahay { $pit } sa susunod na turno.
    [capture] Paghahanda ito para kumuha ng { pieces-and-mandarins } mula sa { captured-pits } sa susunod na turno.
   *[store] Paghahanda ito para makaipon ng { pieces } sa susunod na turno.
}
reason-quiet = { $prize ->
   *[capture] Wala itong makukuha, pero ito ang pinakamainam para { sa }.
    [store] Kaunti ang maiipon ngayon, pero ito ang pinakamainam para { sa }.
}
punishment = { $kind ->
    [win] Pagkatapos, { puwedeng-manalo }.
    [tuzdyk] Pagkatapos, magagawa { ng-linked } tuzdyk ang bahay { $pit }.
    [capture] Pagkatapos, makakakuha { ang } ng { pieces-and-mandarins } mula sa { captured-pits }.
   *[store] Pagkatapos, makakaipon { ang } ng { pieces }.
}

hint = Pahiwatig
key-hint = Humingi ng pahiwatig
hint-waiting = Naghahanap ng magandang tira…
hint-play = Itira ang { $moves }.
hint-over = Walang maititira.
hint-set-up = Subukan ang ayos na ito.
hint-failed = Walang mahanap na pahiwatig ang computer. Subukan ulit.
and-more = at iba pa
badge-tap = Pindutin
tap-numbers = pindot { $steps }

analyse = Suriin
key-analyse = Suriin ang posisyong ito
key-step = Isa-isahin ang binabalikang laro
    .key = ← →
review = Balikan
key-review = Balikan ang laro

editor = Mag-ayos ng posisyon
editor-title = Ayusin · { $found } sa { pieces }
editor-game = Anong laro ito?
editor-game-choice = Laro
editor-game-rules = Tuntunin
editor-game-done = Ayusin ang larong ito
editor-total = { $found } sa { pieces }.
editor-begin = Pindutin ang bahay para ilagay ang bilang, o ang pamagat para palitan ang laro.
editor-ready = Tama ang kabuuan. Tingnan kung kaninong turno, saka humingi ng payo.
editor-unusual-total = { $count } lahat iyan, pero karaniwang { $usual } sa isang laro. May mali ba sa bilang?
editor-over = Tapos na ang laro kung ganito.
editor-refused = Wala pang payo.
editor-selected = { $label }. Ilan?
editor-too-many = Hanggang { $limit } lang ang bilang.
editor-keypad = Bilang ng laman ng piniling bahay
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Laktaw
editor-done = Tapos
editor-tuzdyk = Tuzdyk
editor-closed = Sarado
editor-owner = May-ari
editor-house = Nyumba
editor-blocked = Takasia
editor-mandarin = Mandarin
editor-captured = Nasa ulo { ng } ang mandarin mula sa { $pit }. Ilang bato ang nasa { $pit }?
editor-debt = Utang
editor-owed = Ilang bato ang utang { ng }?
editor-your-turn = Ikaw na
editor-their-turn = Siya na
editor-both-turn = Sabay
editor-clear = Burahin
editor-reset = Simula
editor-advise = Payo
editor-typing = O i-type ang mga bilang, na may espasyo pagkatapos ng bawat isa. Binubura ng Backspace ang isang digit. Para kopyahin ang patayong sungkahan, pababa sa kolum mo, saka paakyat sa kabila.
