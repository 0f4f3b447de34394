puzzles = Palaisipan
puzzles-try = Sumubok ng palaisipan
puzzle-daily = Palaisipan ngayong araw
puzzle-fitting = Palaisipang bagay sa iyo
puzzle-sets = Ayon sa paksa o hirap
puzzle-number = { game }: palaisipan { $number }
puzzle-next = Susunod
puzzle-then = Iyan nga! Ituloy mo.
puzzle-hint = Itira ang { $pit }.
puzzle-shown = Ganiyan nga. Lutasin ito nang mag-isa sa ibang araw para magkatsek.
puzzle-refuting = May sagot diyan. Panoorin…
puzzle-miss = Hindi iyan.
puzzle-miss-unexplained = Hindi iyan. May mas magandang tira.
puzzle-chance-gone = Sa sagot na ito, wala na ang pagkakataon mo.
puzzle-ended = Hindi iyan. Tinatapos niyan ang laro, at may mas maganda ka pa sana.
puzzle-unknown = Walang palaisipang “{ $id }”. Baka para ito sa ibang bersiyon ng pahina.

daily-streak = { count-na } araw nang sunod-sunod.
    .short = { count-na } araw na sunod-sunod
daily-total = Nakalutas sa { count-na } araw
daily-share = Ibahagi
daily-result = Palaisipan ng araw sa { game }, { $date }
daily-tries = { $count ->
    [1] Nalutas sa unang subok.
   *[other] Nalutas sa { count-na } subok.
}

mistakes = Mga mali ko
mistakes-due = { $count } ang uulitin
mistakes-about = Balikan ang isang laro, at magiging palaisipan dito ang mga mali mo.
mistakes-later = { $count ->
    [1] Babalik bukas ang mga mali mo.
   *[other] Babalik ang mga mali mo pagkaraan ng { count-na } araw.
}
mistakes-none = Wala kang maling uulitin ngayon.
mistake-title = Mula sa laro mo
mistake-ask = { $move } ang itinira mo rito. Humanap ng mas maganda.
mistake-done = Oo, mas maganda iyan!
mistake-returns = { $count ->
    [1] Babalik ito bukas.
   *[other] Babalik ito pagkaraan ng { count-na } araw.
}
mistake-learnt = Alam mo na ito, kaya hindi na ito babalik.

homework = Takdang-aralin
homework-no-move = Kailangan ng takda ng posisyong may makakatira.
homework-begin = Itira ang sagot sa sungkahan, gaya ng dapat gawin ng mag-aaral mo.
homework-reply = Itira ang ganti, o pindutin ang Tapos kung hanggang dito ang sagot.
homework-go-on = Itira ang susunod na tira ng mag-aaral, o pindutin ang Tapos.
homework-complete = Hanggang dito na lang ang sagot. Pindutin ang Tapos.
homework-finish = Tapos
homework-question = Ang tanong mo, hanggang { $limit } titik
homework-about = Bubuksan ng link ang posisyon at ang tanong mo, at titingnan kung tama ang sagot.
homework-try = Subukan
homework-usual-question = Hanapin ang pinakamagandang tira.
homework-miss = Hindi iyan ang sagot sa tanong na ito.
homework-no-hint = Walang pahiwatig sa takda.
homework-done = Nalutas! Iyan ang sagot.
homework-again = Magsimula ulit
homework-damaged = Naputol o nabago ang takda rito. Hingin ulit ang link.
homework-unknown = Hindi kayang buksan ng bersiyong ito ng pahina ang takda rito.

grade-easy = Madali
grade-medium = Katamtaman
grade-hard = Mahirap
theme-finish = Tapusin na
    .ask = Kaya mong manalo rito, pero iisa lang ang paraan. Hanapin ito!
    .done = Nalutas! Panalo na iyan.
theme-chain = Tira ulit
    .ask = Marami kang mapapala sa mga dagdag na turno kung tama ang pagkakasunod. Saan ka magsisimula?
    .done = Nalutas! Bawat tira ang nagbigay-daan sa kasunod.
theme-trap = Maglagay ng bitag
    .ask = { $prize ->
       *[capture] Wala pang makukuha ang pinakamagandang tira. Hanapin ang maghahanda ng kuha.
        [store] Wala pang maiipon ang pinakamagandang tira. Hanapin ang maghahanda ng malaking turno.
    }
    .done = Nalutas! Walang magandang lusot doon ang computer.
theme-sacrifice = Magbigay muna
    .ask = { $prize ->
       *[capture] Hayaang kumuha nang kaunti ang computer, at mas marami ang makukuha mo. Hanapin ang tira.
        [store] Hayaang mag-ipon nang kaunti ang computer, at mas marami ang maiipon mo. Hanapin ang tira.
    }
    .done = Nalutas! Higit sa ibinigay mo ang bumalik.
theme-defence = Mag-ingat
    .ask = Nanganganib ka. Hanapin ang nag-iisang tirang magliligtas sa iyo.
    .why = { $prize ->
       *[capture] Sa ibang tira, mas marami agad ang makukuha ng computer.
        [store] Sa ibang tira, mas marami agad ang maiipon ng computer.
    }
    .done = Nalutas! Malaki ang mawawala sa iyo sa ibang tira.
theme-patience = Huwag sakim
    .ask = { $prize ->
       *[capture] Hindi ang pinakamalaking kuha ang pinakamagandang tira rito. Alin kaya?
        [store] Hindi ang pinakamalaking ipon ang pinakamagandang tira rito. Alin kaya?
    }
    .why = { $prize ->
       *[capture] Makakaganti ang computer sa pinakamalaking kuha.
        [store] Makakaganti ang computer sa pinakamalaking ipon ngayon.
    }
    .done = Nalutas! Lugi ka sana sa huli kung sinunggaban mo ang pinakamarami.
theme-double = Isa, dalawa
    .ask = { $prize ->
       *[capture] Puwedeng masundan ang isang kuha ng isa pa. Hanapin ang una.
        [store] Puwedeng masundan ang magandang turno ng isa pa. Hanapin ang una.
    }
    .done = { $prize ->
       *[capture] Nalutas! Inihanda ng unang kuha ang pangalawa.
        [store] Nalutas! Inihanda ng unang turno ang pangalawa.
    }
theme-lap = Isang ikot
    .ask = Iikot sa buong sungkahan ang punong bahay. Magbilang nang mabuti, at hanapin ang pinakamagandang tira.
    .done = Nalutas! Nabilang mo ang buong ikot.
theme-relay = Sundan ang dugtong
    .ask = May tirang malayo ang mararating at marami ang mapapala. Kaya mo bang sundan sa isip?
    .done = Nalutas! Nakita mo kung saan ito matatapos.
theme-tuzdyk = Kumuha ng tuzdyk
    .ask = Puwede kang magka-tuzdyk dito. Hanapin ang pinakamagandang paraan.
    .done = Nalutas! Kikita ka sa bahay na iyan hanggang matapos ang laro.
theme-safari = Safari
    .ask = Oras nang umalis sa nyumba. Hanapin ang tamang paraan ng pag-safari.
    .done = Nalutas! Mas sulit ang nyumba sa biyahe.
theme-takasia = Takasia
    .ask = Hanapin ang takasang haharang sa isang bahay ng computer.
    .why = Hinaharang nito ang bahay na pinupuntirya mo.
    .done = Nalutas! Hindi makakatakas ang bahay na may harang.
theme-nyumba = Kunin ang nyumba
    .ask = Abot mo ang nyumba ng computer. Hanapin kung paano ito makukuha.
    .done = Nalutas! Wala na ang nyumba niya.
theme-reverse = Paatras
    .ask = Umaatras ang pinakamagandang tira rito para makakuha. Hanapin ito.
    .done = Nalutas! Sulit ang pag-atras.
