puzzles = Mafumbo
puzzles-try = Jaribu fumbo
puzzle-daily = Fumbo la leo
puzzle-fitting = Fumbo la kukufaa
puzzle-sets = Kwa mada au ugumu
puzzle-number = { game }: fumbo la { $number }
puzzle-next = Fumbo jingine
puzzle-then = Ndivyo! Sasa endelea.
puzzle-hint = Cheza { $pit }.
puzzle-shown = Hivyo ndivyo. Lifumbue mwenyewe siku nyingine upate tiki yake.
puzzle-refuting = Hiyo ina jibu lake. Tazama…
puzzle-miss = Si hiyo.
puzzle-miss-unexplained = Si hiyo. Kuna hatua bora zaidi.
puzzle-chance-gone = Baada ya jibu hili, nafasi yako imepotea.
puzzle-ended = Si hiyo. Inamaliza mchezo, na ulikuwa na bora zaidi.
puzzle-unknown = Hakuna fumbo linaloitwa “{ $id }”. Huenda ni la toleo jingine la ukurasa huu.

daily-streak = Ni siku { $count } mfululizo.
    .short = Siku { $count } mfululizo
daily-total = Umefumbua siku { $count }
daily-share = Shiriki
daily-result = Fumbo la leo la { game }, { $date }
daily-tries = { $count ->
    [1] Nimefumbua kwa jaribio la kwanza.
   *[other] Nimefumbua kwa majaribio { $count }.
}

mistakes = Makosa yangu
mistakes-due = { $count } ya kujaribu tena
mistakes-about = Pitia mchezo, na makosa yako yatakuwa mafumbo hapa.
mistakes-later = { $count ->
    [1] Makosa yako yatarudi kesho.
   *[other] Makosa yako yatarudi baada ya siku { $count }.
}
mistakes-none = Hakuna kosa lako linalosubiri leo.
mistake-title = Kutoka mchezo wako
mistake-ask = Hapa ulicheza { $move }. Tafuta hatua bora zaidi.
mistake-done = Ndiyo, hiyo ni bora!
mistake-returns = { $count ->
    [1] Litarudi kesho.
   *[other] Litarudi baada ya siku { $count }.
}
mistake-learnt = Sasa unalijua hili, kwa hiyo halitarudi.

homework = Zoezi
homework-no-move = Zoezi linahitaji hali ambayo mtu anaweza kucheza.
homework-begin = Cheza jibu ubaoni, kama mwanafunzi wako anavyopaswa.
homework-reply = Cheza hatua ya mpinzani, au gusa Tayari ikiwa jibu linaishia hapa.
homework-go-on = Cheza hatua inayofuata ya mwanafunzi, au gusa Tayari.
homework-complete = Jibu haliwezi kuendelea zaidi. Gusa Tayari.
homework-finish = Tayari
homework-question = Swali lako, lisizidi herufi { $limit }
homework-about = Kiungo hufungua hali hii pamoja na swali lako, na hukagua jibu.
homework-try = Lijaribu
homework-usual-question = Tafuta hatua bora.
homework-miss = Hilo si jibu la swali hili.
homework-no-hint = Zoezi halina madokezo.
homework-done = Umefumbua! Hilo ndilo jibu.
homework-again = Anza upya
homework-damaged = Zoezi lililomo limekatika au limebadilishwa. Omba kiungo tena.
homework-unknown = Toleo hili la ukurasa haliwezi kucheza zoezi lililomo.

grade-easy = Rahisi
grade-medium = Wastani
grade-hard = Gumu
theme-finish = Maliza
    .ask = Unaweza kushinda hapa, lakini kwa njia moja tu. Itafute!
    .done = Umefumbua! Hiyo inashinda mchezo.
theme-chain = Cheza tena
    .ask = Zamu za ziada, kwa mpangilio sahihi, zitakupa nyingi hapa. Unaanzia wapi?
    .done = Umefumbua! Kila hatua iliwezesha inayofuata.
theme-trap = Tega mtego
    .ask = { $prize ->
       *[capture] Hatua bora haili kitu bado. Tafuta inayoandaa kula.
        [store] Hatua bora haiweki kitu ghalani bado. Tafuta inayoandaa zamu kubwa.
    }
    .done = Umefumbua! Kompyuta haikuwa na njia nzuri ya kutoka.
theme-sacrifice = Toa upate
    .ask = { $prize ->
       *[capture] Acha kompyuta ile kidogo, nawe utakula zaidi. Tafuta hatua hiyo.
        [store] Acha kompyuta iweke kidogo ghalani, nawe utaweka zaidi. Tafuta hatua hiyo.
    }
    .done = Umefumbua! Umepata zaidi ya ulichotoa.
theme-defence = Jilinde
    .ask = Uko hatarini. Tafuta hatua pekee inayokuokoa.
    .why = { $prize ->
       *[capture] Kwa hatua nyingine yoyote, punde kompyuta itakula zaidi.
        [store] Kwa hatua nyingine yoyote, punde kompyuta itaweka zaidi ghalani.
    }
    .done = Umefumbua! Nyingine yoyote ingekugharimu sana.
theme-patience = Tamaa mbaya
    .ask = { $prize ->
       *[capture] Kula nyingi zaidi si hatua bora hapa. Bora ni ipi?
        [store] Kuweka nyingi zaidi ghalani si hatua bora hapa. Bora ni ipi?
    }
    .why = { $prize ->
       *[capture] Ukila nyingi zaidi, kompyuta italipiza.
        [store] Ukiweka nyingi zaidi sasa, kompyuta italipiza.
    }
    .done = Umefumbua! Kunyakua nyingi kungekugharimu baadaye.
theme-double = Moja, mbili
    .ask = { $prize ->
       *[capture] Kula mara moja kunaweza kukupa kula tena. Tafuta pa kuanzia.
        [store] Zamu moja nzuri inaweza kuleta nyingine. Tafuta ya kwanza.
    }
    .done = { $prize ->
       *[capture] Umefumbua! Kula kwa kwanza kuliandaa kwa pili.
        [store] Umefumbua! Zamu ya kwanza iliandaa ya pili.
    }
theme-lap = Zunguka ubao
    .ask = Shimo lililojaa huzunguka ubao wote. Hesabu vizuri, utafute hatua bora.
    .done = Umefumbua! Umehesabu mzunguko wote.
theme-relay = Fuata mwendelezo
    .ask = Hatua moja inaenda mbali na kupata nyingi. Unaweza kuifuata akilini?
    .done = Umefumbua! Uliona itakapoishia.
theme-tuzdyk = Pata tuzdyk
    .ask = Unaweza kupata tuzdyk hapa. Tafuta njia bora.
    .done = Umefumbua! Shimo hilo litakulipa hadi mchezo uishe.
theme-safari = Safari
    .ask = Ni wakati wa kutoka nyumbani. Tafuta njia sahihi ya kwenda safari.
    .done = Umefumbua! Nyumba imefaa zaidi safarini.
theme-takasia = Takasia
    .ask = Tafuta takasa inayozuia shimo moja la kompyuta.
    .why = Inazuia shimo unalolitishia.
    .done = Umefumbua! Shimo lililozuiwa haliwezi kukimbia.
theme-nyumba = Kula nyumba
    .ask = Nyumba ya kompyuta inafikika. Tafuta njia ya kuila.
    .done = Umefumbua! Nyumba yake imevunjika.
theme-reverse = Kurudi nyuma
    .ask = Hatua bora hapa inarudi nyuma ili kula. Itafute.
    .done = Umefumbua! Kurudi nyuma kumelipa.
