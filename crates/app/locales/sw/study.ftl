analysis = Uchambuzi
study-place = { $round ->
    [1] zamu { $turn } kati ya { $total }
   *[other] { round-word } { $round }, zamu { $turn } kati ya { $total }
}
study-side-line = { $round ->
    [1] Tawi kutoka zamu ya { $turn }
   *[other] Tawi kutoka { round-word } ya { $round }, zamu ya { $turn }
}
study-back = Nyuma
study-forward = Mbele
study-main-line = Njia kuu
study-play-on = Endelea
study-edit = Hariri
study-thinking = Inafikiri…
study-best = Bora: { $moves }.
study-best-so-far = Bado inafikiri. Bora hadi sasa: { $moves }.
study-taps = Miguso yote
study-copy-turn = Nakili
study-details = Maelezo
study-engine = Injini
study-depth = Kina { $depth }
study-final = Imekamilika: kila hatua imethibitishwa.
study-not-final = Haijakamilika
study-think-longer = Fikiri zaidi
study-show-taps = Weka namba kwenye miguso ya zamu bora
study-show-values = Onyesha thamani ya kila shimo
study-engine-failed = Kompyuta haikuweza kuchambua hali hii. Mchezo wako uko salama.
brief-win = Shinda
brief-draw = Sare
brief-loss = Shindwa
value-proved = { $value }, hakika
value-estimated = { $value }, kadirio
value-best = hatua bora
value-tenths = { $sign }{ $whole }.{ $tenths }
proved = Hakika
estimated = Kadirio
outlook-wins-by = Wote wakicheza bila kosa, { subj }nashinda kwa { pieces }.
outlook-wins = Wote wakicheza bila kosa, { subj }nashinda.
outlook-draw = Wote wakicheza bila kosa, ni sare.
outlook-ahead-by = Inaonekana { subj }naongoza kwa takriban { pieces }.
outlook-ahead = Inaonekana { subj }naongoza.
outlook-level = Inaonekana pande zote zinalingana.

study-comment = Maoni
study-comment-on = Maoni kuhusu { $move }
study-comment-start = Maoni kuhusu mwanzo
study-comment-limit = Hadi herufi { $count }. Huhifadhiwa pamoja na mchezo.
study-mark = Ishara
glyph-none = Bila ishara
glyph-brilliant = Hatua nzuri sana
glyph-good = Hatua nzuri
glyph-interesting = Hatua ya kuvutia
glyph-dubious = Hatua ya shaka
glyph-mistake = Kosa
glyph-blunder = Kosa kubwa
study-variation = Hatua nyingine hapa: { $moves }.
study-variation-level = Tawi, ngazi { $level }:
study-tree-help = Hatua. Mishale ya kushoto na kulia huzipitia, na ya juu na chini huchagua tawi.
study-promote = Tanguliza
study-promoted = Tawi hili sasa linatangulia mengine.
study-make-main = Fanya njia kuu
study-copied = Hii sasa ni njia kuu ya nakala iliyo kwenye Michezo yangu. Mchezo uliochezwa haujabadilika.
study-delete = Futa
study-deleted = Tawi limefutwa kuanzia hatua hiyo.
study-keep = Hifadhi
study-kept = Ubao huu sasa uko kwenye Michezo yangu.
study-full = Mchezo huu hauna nafasi ya maoni wala matawi zaidi.
study-info = Taarifa za mchezo
study-player = { $side ->
   *[south] Mchezaji wa kwanza
    [north] Mchezaji wa pili
}
study-event = Tukio
study-date = Tarehe

review-no-moves = Bado hakuna hatua za kupitia.
review-progress = Inapitia mchezo… { $percent }%
review-done = { $count ->
    [0] Mapitio hayakupata kosa la wazi.
   *[other] Mapitio yamekwisha: hatua { $count } muhimu.
}
review-done-basic = Mapitio hayakupata kosa linaloonekana kwa urahisi.
review-accuracy = Usahihi
review-percent = { $percent }%
review-accuracy-of = Usahihi { wa } ulikuwa { $percent }%.
review-basic = Makosa yanayoonekana kwa urahisi tu
review-puzzles = { $count ->
    [one] Kosa { $count } litarudi kama fumbo, kwenye Jifunze.
   *[other] Makosa { $count } yatarudi kama mafumbo, kwenye Jifunze.
}
review-done-losing = { $round ->
    [1] Iliyopoteza mchezo ni hatua { ya } ya { move }, zamu ya { $turn }.
   *[other] Iliyopoteza mchezo ni hatua { ya } ya { move }, { round-word } ya { $round }, zamu ya { $turn }.
}
review-done-costliest = { $round ->
    [1] Iliyogharimu zaidi ni hatua { ya } ya { move }, zamu ya { $turn }.
   *[other] Iliyogharimu zaidi ni hatua { ya } ya { move }, { round-word } ya { $round }, zamu ya { $turn }.
}
review-note-losing = Hatua iliyopoteza mchezo.
review-losing = Iliyopoteza mchezo
review-decisive = Ilibadili matokeo
review-costly = Iligharimu zaidi
review-key-move = { $round ->
    [1] Zamu ya { $turn }: { move } { ya }
   *[other] { Round-word } ya { $round }, zamu ya { $turn }: { move } { ya }
}
review-finds = Hongera
review-only-good = hatua nzuri pekee
review-praise = Hongera! Hatua { ya } ya { move } ndiyo pekee iliyokuwa nzuri.
review-ask = Tafuta hatua bora zaidi.
review-found-best = Hongera! { move } ndiyo hatua bora.
review-found-good = Hongera! { move } ni nzuri sawa na ile bora.
review-tried-same = { move } ndiyo iliyochezwa mchezoni.
review-tried-better = { move } ni afadhali, lakini ipo bora zaidi.
review-tried-worse = { move } si afadhali.
review-try-again = Jaribu hatua nyingine.
review-watch-played = Tazama { move } inaruhusu nini.
review-show = Nionyeshe
review-why = Kwa nini?
review-summary = Muhtasari
review-better = Afadhali: { $moves }.
review-retry = Jaribu tena
review-first = Kosa la kwanza
review-next = Kosa lifuatalo
badge-next = Ifuatayo
badge-better = Afadhali
badge-played = Ilichezwa
graph = Anayeongoza, hatua kwa hatua
graph-value = { $round ->
    [1] Zamu ya { $turn } kati ya { $total }.
   *[other] { Round-word } ya { $round }, zamu ya { $turn } kati ya { $total }.
}
harm-cost = { $proved ->
        [yes] Hatua { ya } ya { move } iligharimu { pieces }.
       *[no] Hatua { ya } ya { move } iligharimu takriban { pieces }.
    }
    .caption = { $proved ->
        [yes] iligharimu { pieces }
       *[no] iligharimu takriban { pieces }
    }
harm-plain = Hatua { ya } ya { move } iligharimu { pieces } papo hapo.
    .caption = iligharimu { pieces } papo hapo
harm-ground = Hatua { ya } ya { move } inaonekana kudhoofisha hali.
    .caption = inaonekana kudhoofisha hali
harm-forced-loss = Hatua { ya } ya { move } inaleta kushindwa kusikoepukika.
    .caption = kushindwa hakuepukiki
harm-missed-win = Hatua { ya } ya { move } ilikosa ushindi wa hakika.
    .caption = ilikosa ushindi wa hakika
harm-win-to-loss = { $proved ->
        [yes] Hatua { ya } ya { move } iligeuza ushindi kuwa kushindwa.
       *[no] Hatua { ya } ya { move } inaonekana kuachia upande mwingine uongoze.
    }
    .caption = { $proved ->
        [yes] iligeuza ushindi kuwa kushindwa
       *[no] inaonekana kukabidhi uongozi
    }
harm-win-to-draw = { $proved ->
        [yes] Hatua { ya } ya { move } iligeuza ushindi kuwa sare.
       *[no] Hatua { ya } ya { move } inaonekana kupoteza uongozi.
    }
    .caption = { $proved ->
        [yes] iligeuza ushindi kuwa sare
       *[no] inaonekana kupoteza uongozi
    }
harm-draw-to-loss = { $proved ->
        [yes] Hatua { ya } ya { move } iligeuza sare kuwa kushindwa.
       *[no] Hatua { ya } ya { move } inaonekana kupoteza mchezo wenye ushindani.
    }
    .caption = { $proved ->
        [yes] iligeuza sare kuwa kushindwa
       *[no] inaonekana kupoteza mchezo wenye ushindani
    }
