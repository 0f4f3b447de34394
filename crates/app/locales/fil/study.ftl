analysis = Pagsusuri
study-place = { $round ->
    [1] turno { $turn } sa { $total }
   *[other] { round-word } { $round }, turno { $turn } sa { $total }
}
study-side-line = { $round ->
    [1] Sanga mula sa turno { $turn }
   *[other] Sanga mula sa { round-word } { $round }, turno { $turn }
}
study-back = Atras
study-forward = Abante
study-main-line = Pangunahin
study-play-on = Ituloy
study-edit = Baguhin
study-thinking = Nag-iisip…
study-best = Pinakamaganda: { $moves }.
study-best-so-far = Nag-iisip pa. Pinakamaganda sa ngayon: { $moves }.
study-taps = Lahat ng pindot
study-copy-turn = Kopyahin
study-details = Detalye
study-engine = Makina
study-depth = Lalim { $depth }
study-final = Pinal: tiyak na ang bawat tira.
study-not-final = Hindi pa pinal
study-think-longer = Mag-isip pa
study-show-taps = Lagyan ng numero ang mga pindot ng pinakamagandang turno
study-show-values = Ipakita ang halaga ng bawat bahay
study-engine-failed = Hindi ito masuri ng computer. Ligtas ang laro mo.
brief-win = Panalo
brief-draw = Tabla
brief-loss = Talo
value-proved = { $value }, tiyak
value-estimated = { $value }, tantiya
value-best = pinakamagandang tira
value-tenths = { $sign }{ $whole }.{ $tenths }
proved = Tiyak
estimated = Tantiya
outlook-wins-by = Kung walang magkakamali, panalo { ang } nang { pieces }.
outlook-wins = Kung walang magkakamali, panalo { ang }.
outlook-draw = Kung walang magkakamali, tabla ito.
outlook-ahead-by = Mukhang lamang { ang } nang mga { pieces }.
outlook-ahead = Mukhang lamang { ang }.
outlook-level = Mukhang patas ang laban.

study-comment = Komento
study-comment-on = Komento sa { $move }
study-comment-start = Komento sa simula
study-comment-limit = Hanggang { count-na } titik. Mase-save ito kasama ng laro.
study-mark = Marka
glyph-none = Walang marka
glyph-brilliant = Napakahusay na tira
glyph-good = Magandang tira
glyph-interesting = Interesanteng tira
glyph-dubious = Alanganing tira
glyph-mistake = Mali
glyph-blunder = Malaking mali
study-variation = Iba pang tira rito: { $moves }.
study-variation-level = Sanga, antas { $level }:
study-tree-help = Mga tira. Isa-isahin gamit ang kaliwa at kanang arrow, at pumili ng sanga gamit ang pataas at pababa.
study-promote = Iuna
study-promoted = Nauuna na sa iba ang sangang ito.
study-make-main = Gawing pangunahin
study-copied = Ito na ang pangunahing linya ng isang kopya sa Mga laro ko. Hindi nagbago ang mismong nilaro.
study-delete = Burahin
study-deleted = Binura ang sanga mula sa tirang iyon.
study-keep = Itabi
study-kept = Nasa Mga laro ko na ang sungkahang ito.
study-full = Wala nang lugar sa larong ito para sa dagdag na komento o sanga.
study-info = Tungkol sa laro
study-player = { $side ->
   *[south] Unang manlalaro
    [north] Pangalawang manlalaro
}
study-event = Paligsahan
study-date = Petsa

review-no-moves = Wala pang tirang mababalikan.
review-progress = Binabalikan ang laro… { $percent }%
review-done = { $count ->
    [0] Walang nakitang malinaw na mali.
   *[other] Nabalikan na ang laro: { count-na } mahalagang tira.
}
review-done-basic = Walang nakitang maling madaling mapansin.
review-accuracy = Katumpakan
review-percent = { $percent }%
review-accuracy-of = { $percent }% ang katumpakan { ng }.
review-basic = Mga maling madaling mapansin lang
review-puzzles = Babalik ang { count-na } mali bilang palaisipan, sa Matuto.
review-done-losing = { $round ->
    [1] Ang nagpatalo ay ang { move } { ng }, sa turno { $turn }.
   *[other] Ang nagpatalo ay ang { move } { ng }, sa { round-word } { $round }, turno { $turn }.
}
review-done-costliest = { $round ->
    [1] Pinakamalaki ang lugi sa { move } { ng }, sa turno { $turn }.
   *[other] Pinakamalaki ang lugi sa { move } { ng }, sa { round-word } { $round }, turno { $turn }.
}
review-note-losing = Ang tirang nagpatalo.
review-losing = Ang tirang nagpatalo
review-decisive = Bumago sa resulta
review-costly = Pinakamalaking lugi
review-key-move = { $round ->
    [1] Turno { $turn }: { move } { ng }
   *[other] { Round-word } { $round }, turno { $turn }: { move } { ng }
}
review-finds = Mahusay
review-only-good = ang tanging magandang tira
review-praise = Mahusay! Ang { move } { ng } ang tanging magandang tira.
review-ask = Humanap ng mas magandang tira.
review-found-best = Mahusay! Ang { move } ang pinakamagandang tira.
review-found-good = Mahusay! Katumbas ng pinakamaganda ang { move }.
review-tried-same = Ang { move } ang itinira sa laro.
review-tried-better = Mas maganda ang { move }, pero may hihigit pa.
review-tried-worse = Hindi mas maganda ang { move }.
review-try-again = Sumubok ng ibang tira.
review-watch-played = Panoorin ang puwedeng mangyari dahil sa { move }.
review-show = Ipakita
review-why = Bakit?
review-summary = Buod
review-better = Mas maganda: { $moves }.
review-retry = Subok ulit
review-first = Unang mali
review-next = Susunod na mali
badge-next = Susunod
badge-better = Mas mainam
badge-played = Itinira
graph = Lamang, sa bawat tira
graph-value = { $round ->
    [1] Turno { $turn } sa { $total }.
   *[other] { Round-word } { $round }, turno { $turn } sa { $total }.
}
harm-cost = { $proved ->
        [yes] Nalugi { ang } ng { pieces } sa { move }.
       *[no] Nalugi { ang } ng mga { pieces } sa { move }.
    }
    .caption = { $proved ->
        [yes] lugi ng { pieces }
       *[no] lugi ng mga { pieces }
    }
harm-plain = Nalugi { ang } kaagad ng { pieces } sa { move }.
    .caption = lugi agad ng { pieces }
harm-ground = Mukhang humina ang posisyon { ng } dahil sa { move }.
    .caption = mukhang nagpahina
harm-forced-loss = Tiyak na talo ang dulot ng { move } { ng }.
    .caption = tiyak na talo
harm-missed-win = Napalampas ng { move } { ng } ang tiyak na panalo.
    .caption = napalampas ang tiyak na panalo
harm-win-to-loss = { $proved ->
        [yes] Naging talo ang panalo dahil sa { move } { ng }.
       *[no] Mukhang napunta sa kabila ang lamang dahil sa { move } { ng }.
    }
    .caption = { $proved ->
        [yes] naging talo ang panalo
       *[no] mukhang naibigay ang lamang
    }
harm-win-to-draw = { $proved ->
        [yes] Naging tabla ang panalo dahil sa { move } { ng }.
       *[no] Mukhang nawala ang lamang dahil sa { move } { ng }.
    }
    .caption = { $proved ->
        [yes] naging tabla ang panalo
       *[no] mukhang nawala ang lamang
    }
harm-draw-to-loss = { $proved ->
        [yes] Naging talo ang tabla dahil sa { move } { ng }.
       *[no] Mukhang matatalo sa dikit na laban dahil sa { move } { ng }.
    }
    .caption = { $proved ->
        [yes] naging talo ang tabla
       *[no] mukhang talo sa dikit na laban
    }
