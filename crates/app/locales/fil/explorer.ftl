explorer = Tuklasin
explorer-source = Mga larong bibilangin
explorer-player = Manlalaro
explorer-side = Panig ng manlalaro
explorer-either-side = Kahit alin
explorer-first = Bilang una
explorer-second = Bilang pangalawa
explorer-reading = Binabasa ang mga laro…
explorer-indexing = Hinahanap ang mga posisyon…
explorer-empty = Walang laro rito na kapareho ng tuntunin sa sungkahan. Maglaro muna, o magpasok ng file ng mga laro.
explorer-count = { $count ->
    [0] Walang larong umabot sa posisyong ito.
   *[other] { count-na } laro ang umabot sa posisyong ito.
}
explorer-other-rules = Hindi binilang ang { count-na } larong iba ang sariling tuntunin.
explorer-column-move = Tira
explorer-column-games = Laro
explorer-results = { $mover ->
    [first] Resulta ng una
   *[second] Resulta ng pangalawa
}
explorer-column-value = Makina
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: hindi pa naitira.
   *[other] { $move }: { count-na } laro. Panalo { $won }, tabla { $drawn }, talo { $lost }.
}
explorer-proved = Napatunayan ng makina: { $value }.
explorer-estimated = Tantiya ng makina: { $value }.
explorer-games = Mga larong may ganitong posisyon
