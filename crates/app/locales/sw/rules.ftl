rules-title = Jinsi ya kucheza { game }
rules-changed = Sheria maalum
rules-differences = Kilicho tofauti
rules-read = Soma sheria
rules-change = Badili sheria
rule-random-start = { $random_start ->
    [true] Mwanzoni kete hugawanywa kwa idadi tofauti mashimoni, lakini kwa namna ileile kwenu nyote.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Mechi ikifika raundi ya { $round_limit }, mshindi wa raundi hiyo anashinda mechi.
}

rules-kalah-aim = Lengo
    .aim = Maliza ukiwa na kete nyingi ghalani kuliko mpinzani wako.
    .board = Kila mmoja ana mstari wa mashimo sita, kila shimo na kete { $stones }, na ghala kubwa mwishoni mwa mstari.
    .deal = { rule-random-start }
rules-kalah-move = Zamu yako
    .sow = Chota kete zote za shimo lako moja. Zitie moja moja kinyume cha saa: mstari wako, ghala lako, kisha mstari wa mpinzani. Ruka ghala la mpinzani.
    .again = Kete ya mwisho ikiingia ghalani kwako, unacheza tena.
    .relay = { $relay ->
        [true] Ikiingia shimo ambalo tayari lina kete, upande wowote, zichote zote uendelee kutia.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Baada ya zamu ya kwanza kabisa, mchezaji wa pili anaweza kubadilisha upande badala ya kucheza. Basi usianze vizuri mno!
       *[false] {""}
    }
rules-kalah-capture = Kula
    .capture = { $capture ->
       *[both] Kete ya mwisho ikiingia shimo lako tupu, inaenda ghalani kwako pamoja na kete zote za shimo la mkabala. Zamu yako inaisha.
        [opposite_only] Kete ya mwisho ikiingia shimo lako tupu, kete za shimo la mkabala zinaenda ghalani kwako. Kete yako inabaki, na zamu yako inaisha.
        [none] Hakuna kula kamwe. Kete ya mwisho ikiingia shimo tupu, zamu yako inaisha tu.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Hata shimo la mkabala likiwa tupu, kete yako inaenda ghalani kwako.
           *[false] Shimo la mkabala likiwa tupu, hakuna kinacholiwa na kete yako inabaki.
        }
       *[other] {""}
    }
rules-kalah-end = Mwisho
    .end = Mchezo huisha mara tu mstari wowote unapokuwa mtupu. Ghala lenye kete nyingi linashinda.
    .leftovers = { $leftovers ->
       *[owner] Kete zilizobaki mstari mwingine zinaenda kwa mwenye mstari huo.
        [finisher] Kete zilizobaki mstari mwingine zinaenda kwa mchezaji ambaye mstari wake ni mtupu.
        [nobody] Kete zilizobaki mstari mwingine si za mtu yeyote.
    }
rules-kalah-rounds = Raundi
    .refill = { $rounds ->
        [true] Baada ya kila raundi, jaza mashimo yako kutoka ghalani, ukianzia lililo karibu nalo. Shimo usiloweza kujaza linafungwa raundi hiyo, na nyote mnaliruka. Aliyeshindwa anaanza. Usipoweza kujaza hata shimo moja, umeshindwa mechi.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Lengo
    .aim = { rules-kalah-aim.aim }
    .board = Kila mmoja ana mstari wa mashimo sita, kila shimo na kete nne, na ghala kubwa mwishoni mwa mstari. Kwa Kituruki shimo ni kuyu, yaani kisima, na ghala ni hazine, yaani hazina.
rules-mangala-move = Zamu yako
    .sow = Chota kete za shimo lako moja, ukiacha moja humo. Zitie moja moja kinyume cha saa: mstari wako, ghala lako, kisha mstari wa mpinzani. Ruka ghala la mpinzani. Kete iliyo peke yake husogea tu nafasi moja.
    .again = { rules-kalah-move.again }
rules-mangala-even = Kula idadi shufwa
    .even = Kete yako ya mwisho ikifanya idadi shufwa katika mstari wa mpinzani, unakula shimo hilo.
rules-mangala-capture = Kula kutoka shimo tupu
    .capture = Kete yako ya mwisho ikiingia shimo lako tupu, inaenda ghalani kwako pamoja na kete zote za shimo la mkabala. Shimo la mkabala likiwa tupu, hakuna kinacholiwa na kete yako inabaki.
rules-mangala-end = Mwisho
    .end = Mchezo huisha mara tu mstari wowote unapokuwa mtupu. Mwenye mstari mtupu anachukua kete zote zilizobaki mstari mwingine, na ghala lenye nyingi linashinda.
    .careful = Basi jihadhari: ukila kete zake za mwisho, unampa mstari wako wote.
rules-mangala-sets = Seti
    .sets = { $sets ->
        [1] {""}
       *[other] Mechi ina seti { $sets }. Kila moja huanza na ubao kamili, na mnapokezana kuanza. Ushindi ni pointi 1, na sare ni ½ kila mmoja. Mechi huisha aliye nyuma anapokuwa hawezi tena kumfikia mwenzake.
    }
rules-mangala-sources = Tulichochagua
    .match = Sheria rasmi zina seti tano. Sisi tunacheza moja, isipokuwa uchague zaidi katika sheria maalum. Kupokezana kuanza, na kumaliza mechi mshindi akishajulikana, ni uamuzi wetu pia.
    .end = Wengine huacha kwenye kete 25, au hukuachia mstari wako ukila kete za mwisho za mpinzani. Sisi tunafuata sheria rasmi, ambazo hazina lolote kati ya hayo.
    .castle = Wengine pia hujenga ngome, kale, katika mstari wa mpinzani. Sisi tumeliacha hilo.

rules-oware-aim = Lengo
    .aim = Kula kete 25 kati ya 48.
    .board = Kila mmoja ana mstari wa mashimo sita, kila shimo na kete nne. Ghala lako huweka ulizokula tu.
    .deal = { rule-random-start }
rules-oware-move = Zamu yako
    .sow = Chota kete zote za shimo lako moja. Zitie moja moja kinyume cha saa kuzunguka mistari yote miwili. Zikizunguka ubao wote, ruka shimo zilikotoka.
    .feed = Mpinzani akikosa kete, lazima umpe.
rules-oware-capture = Kula
    .capture = Kete yako ya mwisho ikifikisha mbili au tatu katika mstari wa mpinzani, unakula shimo hilo. Unakula pia lililotangulia likiwa na mbili au tatu, na kuendelea hivyo kurudi nyuma katika mstari wake.
    .slam = { $grand_slam ->
       *[no_capture] Hatua ambayo ingekula kete zake zote huitwa kukomba zote. Unaruhusiwa kuicheza, lakini haili kitu.
        [forbidden] Huruhusiwi kucheza hatua ambayo ingekula kete zake zote.
    }
rules-oware-end = Mwisho
    .win = Wa kwanza kufika 25 anashinda, na 24 kila mmoja ni sare.
    .stuck = Ukikosa hatua inayoruhusiwa, unachukua kete zilizobaki na mchezo unaisha.
    .repeat = { $repetitions ->
        [none] Kuzunguka palepale hakumalizi mchezo.
       *[2] Hali ileile ikitokea mara ya pili, kila mmoja anachukua kete za mstari wake na mchezo unaisha.
        [3] Hali ileile ikitokea mara ya tatu, kila mmoja anachukua kete za mstari wake na mchezo unaisha.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Marudio hayahesabiwi mstari mmoja ukiwa mtupu.
       *[false] {""}
    }

rules-sungka-aim = Lengo
    .aim = { rules-kalah-aim.aim }
    .board = Kila mmoja ana mstari wa mashimo saba, kila shimo na kete saba, na ghala kubwa mwishoni mwa mstari.
    .deal = { rule-random-start }
rules-sungka-move = Zamu yako
    .sow = Chota kete zote za shimo lako moja. Zitie moja moja kisaa: mstari wako, ghala lako, kisha mstari wa mpinzani. Ruka ghala la mpinzani.
    .relay = Kete ya mwisho ikiingia shimo ambalo tayari lina kete, upande wowote, zichote zote uendelee kutia. Ikiingia shimo tupu, zamu yako inaisha.
    .again = Ikiingia ghalani kwako, unacheza tena.
rules-sungka-capture = Kula
    .capture = Kete ya mwisho ikiingia shimo lako tupu, inaenda ghalani kwako pamoja na kete zote za shimo la mkabala.
    .empty = { $empty_capture ->
        [true] Hata shimo la mkabala likiwa tupu, kete yako inaenda ghalani kwako.
       *[false] Shimo la mkabala likiwa tupu, hakuna kinacholiwa na kete yako inabaki.
    }
    .lap = { $lap_before_capture ->
        [true] Hatua inaweza kula tu baada ya kutia kete ghalani kwako.
       *[false] {""}
    }
rules-sungka-start = Mwanzo
    .start = { $start ->
       *[simultaneous] Nyote mnachagua shimo la kwanza kwa siri, kisha mnatia kwa wakati mmoja na kasi moja. Anayeishia ghalani kwake anachagua tena huku mwenzake akisubiri. Anayesimama kwanza ndiye mwenye zamu inayofuata.
        [alternate] Mchezaji mmoja anaanza, na mnacheza kwa zamu tangu hatua ya kwanza.
    }
    .meet = { $start ->
       *[simultaneous] Mkiishia nyote shimo moja, mwenye shimo analichota na mwingine anasimama. Ikiwa kila mmoja angekula kete ya mwisho ya mwenzake, kila mmoja anaweka yake ghalani.
        [alternate] {""}
    }
rules-sungka-end = Mwisho
    .end = { $round_end ->
       *[board_empty] Ukikosa kete katika mstari wako, unapisha zamu hadi uzipate. Mchezo huisha mashimo yote yakiwa matupu, na ghala lenye nyingi linashinda.
        [row_empty] Mchezo huisha mara tu mstari wowote unapokuwa mtupu. Kete za mstari mwingine zinaenda kwa mwenye mstari huo, na ghala lenye nyingi linashinda.
    }
rules-sungka-rounds = Raundi
    .refill = { $rounds ->
        [true] Baada ya kila raundi, jaza mashimo yako kutoka ghalani, ukianzia lililo karibu nalo. Shimo usiloweza kujaza linaungua raundi hiyo, na nyote mnaliruka. { $next_starter ->
           *[winner] Aliyeshinda anaanza.
            [loser] Aliyeshindwa anaanza.
        } Ukiwa na chini ya kete saba, umeshindwa mechi.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Lengo
    .aim = Kula kete 82 kati ya 162.
    .board = Kila mmoja ana mstari wa mashimo tisa, kila shimo na kete tisa. Ghala lako, kazan, huweka ulizokula tu.
    .deal = { rule-random-start }
rules-toguz-move = Zamu yako
    .sow = Chota kete za shimo lako moja, ukiacha moja humo. Zitie moja moja kinyume cha saa kuzunguka mistari yote miwili. Kete iliyo peke yake husogea tu shimo linalofuata.
    .capture = { rules-mangala-even.even }
rules-toguz-tuzdyk = Tuzdyk
    .make = Kete yako ya mwisho ikifikisha tatu kamili katika mstari wake, unakula hizo tatu na shimo hilo linakuwa tuzdyk yako. Kuanzia hapo, kila kete inayoingia humo ni yako.
    .limits = Unaweza kuwa na moja tu. Haiwezi kuwa shimo lake la tisa, wala kuwa na namba sawa na tuzdyk yake.
rules-toguz-end = Mwisho
    .win = Wa kwanza kufika 82 anashinda, na 81 kila mmoja ni sare.
    .atsyrau = Ukikosa kete katika zamu yako, hiyo ni atsyrau: mpinzani anachukua zote zilizobaki, na ghala lenye nyingi linashinda.
    .repeat = Hali ileile ikitokea mara ya tatu, kila mmoja anachukua kete za mstari wake na mchezo unaisha.

rules-bestemshe-aim = Lengo
    .aim = Kula kete 26 kati ya 50.
    .board = Kila mmoja ana mstari wa mashimo matano, kila shimo na kete tano. Ghala lako, kazan, huweka ulizokula tu.
rules-bestemshe-move = Zamu yako
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Kula
    .capture = { rules-toguz-move.capture }
    .three = Kufikisha tatu hakufanyi kitu: tofauti na Toguz Korgool, mchezo huu hauna tuzdyk.
rules-bestemshe-end = Mwisho
    .win = Wa kwanza kufika 26 anashinda, na 25 kila mmoja ni sare.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Tulichochagua
    .sure = Hatukupata kitabu rasmi cha sheria. Sheria hizi zinafuata programu nyingine mbili, zinazokubaliana kuhusu kutia, kula na kushinda.
    .ours = Kumaliza mchezo hali ikitokea mara ya tatu ni uamuzi wetu. Bila hivyo, kete chache zingeweza kuzunguka milele.

rules-pallanguzhi-aim = Lengo
    .aim = Kula kete nyingi kuliko mpinzani.
    .board = Kila mmoja ana mstari wa mashimo saba, kila shimo na kete { $stones }. Ghala lako huweka ulizokula tu.
rules-pallanguzhi-move = Zamu yako
    .sow = Chota kete zote za shimo lako moja. Zitie moja moja kinyume cha saa kuzunguka mistari yote miwili.
    .relay = Mkono ukiwa mtupu, angalia shimo linalofuata, upande wowote. Likiwa na kete, zichote zote uendelee kutia.
rules-pallanguzhi-capture = Kula
    .gap = Shimo linalofuata likiwa tupu, unakula lililo mara baada yake, upande wowote, na zamu yako inaisha. Hilo nalo likiwa tupu, hupati kitu.
    .facing = { $take_facing ->
        [true] Ukila shimo namna hii, unachukua pia kete za shimo la mkabala wake.
       *[false] {""}
    }
rules-pallanguzhi-cows = Ng’ombe
    .cows = { $fours ->
       *[owner] Kete yoyote ikifikisha nne kamili shimoni, huyo ni ng’ombe, au pasu. Mwenye shimo anamchukua papo hapo, hata akitia nani, na hatua inaendelea.
        [sower] Kete yoyote ikifikisha nne kamili shimoni, huyo ni ng’ombe, au pasu. Anayetia kete anamchukua papo hapo, upande wowote, na hatua inaendelea.
        [none] Hakuna ng’ombe: kete nne shimoni zinabaki zilipo.
    }
rules-pallanguzhi-end = Mwisho
    .end = Mchezo huisha ikiwa ni zamu yako na huwezi kucheza, au hali ileile ikijirudia. Kila mmoja anachukua kete za mstari wake, na ghala lenye nyingi linashinda.
    .endless = Hatua isiyo na mwisho hairuhusiwi.
rules-pallanguzhi-rounds = Raundi
    .refill = { $rounds ->
        [true] Baada ya kila raundi, jaza mashimo yako kutoka ghalani, ukianzia kushoto kwako. Shimo usiloweza kujaza ni shimo la taka raundi hiyo, na nyote mnaliruka. Mnapokezana kuanza. Usipoweza kujaza hata shimo moja, umeshindwa mechi.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Tulichochagua
    .homes = Kila familia hucheza tofauti kidogo, na hatukupata sheria rasmi. Tumechagua kete tano kila shimo, ng’ombe kwa mwenye shimo, na raundi moja. Unaweza kubadili yote matatu katika sheria maalum.
    .others = Tumeamua pia kuwa ng’ombe huchukuliwa papo hapo, kula baada ya shimo tupu humaliza zamu yako, na mstari mtupu humaliza mchezo katika zamu ya mwenye mstari huo tu.
    .ours = Sheria za hatua isiyo na mwisho, na za hali inayojirudia, ni zetu wenyewe.

rules-namnam-aim = Lengo
    .aim = Kula kete nyingi kuliko mpinzani, nne nne.
    .board = Kila mmoja huanza na mstari wa mashimo sita, kila shimo na kete nne. Ghala lako huweka ulizokula tu.
    .deal = { rule-random-start }
rules-namnam-move = Zamu yako
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Kete ya mwisho ikiingia shimo tupu, zamu yako inaisha. Ikikuta kete nyingine bila kufikisha nne, zichote zote uendelee kutia. Hatua isiyo na mwisho hairuhusiwi.
    .feed = Mpinzani akikosa kete, hatua yako lazima imwachie kete. Ikiwa hakuna inayoweza, unachukua kete zote zilizobaki.
    .pass = { $no_stones ->
       *[pass] Ukikosa kete katika zamu yako, unapisha zamu.
        [round_ends] Ukikosa kete katika zamu yako, mpinzani anachukua zote zilizobaki.
    }
rules-namnam-capture = Kula
    .last = Kete yako ya mwisho ikifikisha nne, shimo lolote, unazila na zamu yako inaisha.
    .passing = Kete nyingine yoyote ikifikisha nne, mwenye shimo hilo anazila, hata akitia nani.
rules-namnam-end = Mwisho
    .eight = { $last_eight ->
       *[capturer] Zikibaki kete nne tu baada ya kula, aliyekula anachukua hizo pia.
        [sower] Zikibaki kete nne tu baada ya kula, anayetia kete anachukua hizo.
        [starter] Zikibaki kete nane tu, mchezaji aliyeanza anazichukua zote.
    } Ghala lenye nyingi linashinda.
    .repeat = Hali ileile ikijirudia, au ukiwa na hatua zisizo na mwisho tu, kila mmoja anachukua kete za mashimo yake.
rules-namnam-rounds = Raundi
    .pits = { $rounds ->
        [true] Raundi inayofuata, mshindi anamiliki shimo moja kwa kila kete nne alizokula, hata mashimo ya mstari mwingine. Mnapokezana kuanza. Miliki mashimo { $pits_to_win } ushinde mechi.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Maliza kete za mstari wa mbele wa mpinzani, au mfanye ashindwe kucheza.
rule-bao-laps = Unatia katika mistari yako miwili tu, kete moja kila shimo, kuelekea upande wowote. Kete ya mwisho ikikuta nyingine, zichote zote uendelee kutia. Ikiingia shimo tupu, zamu yako inaisha.
rule-bao-mtaji = Chota shimo lenye kete mbili au zaidi uzitie kuelekea upande wowote. Unakula ikiwa kete ya mwisho inaingia shimo la mbele lenye kete linaloelekeana na shimo lenye kete. Shimo lenye 16 au zaidi haliwezi kuanza hatua ya kula.
rule-bao-takasa = Ukiweza kula, lazima ule. Usipoweza, hatua yako ni takasa: haili kitu, popote itakapoishia baadaye.
rule-bao-front = Takasa huanzia mstari wa mbele kila inapowezekana. Ikiwa mstari huo una kete katika kichwa kimoja tu, zitie kufuata mstari huo.
rule-bao-endless = { $endless ->
   *[illegal] Hatua ambayo ingezunguka milele hairuhusiwi.
    [draw] Hatua ambayo ingezunguka milele humaliza mchezo kwa sare.
}
rules-bao-aim = Lengo
    .aim = { rule-bao-aim }
    .board = Kila mmoja ana mistari miwili ya mashimo manane, na huanza na kete kumi ubaoni na 22 za akiba. Kete zilizoliwa huhamia upande wa pili na kubaki mchezoni.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: ukiwa bado na akiba
    .capture = Ili kula, tia kete ya akiba kwenye shimo la mbele lenye kete linaloelekeana na shimo lenye kete.
    .takasa = Kwa takasa, itie kwenye shimo la mbele lenye kete, kisha cheza shimo hilo kuelekea upande wowote.
    .singles = { $singles_with_small_house ->
       *[true] Nyumba yako ikishavunjika, unaweza kuchagua shimo lenye kete moja ikiwa tu hakuna shimo la mbele lenye zaidi.
        [false] Nyumba yako ikishavunjika au ikiwa na chini ya sita, unaweza kuchagua shimo lenye kete moja ikiwa tu hakuna shimo la mbele lenye zaidi.
    }
rules-bao-capture = Kula
    .take = Chukua kete za shimo la mbele lililo mkabala. Zitie katika mstari wako wa mbele, ukianzia shimo la ncha, yaani kichwa.
    .end = Ukila kwenye mashimo mawili ya karibu zaidi na ncha, lazima uanzie ncha hiyo. Kwingine unaendelea na mwelekeo uliokuwa nao, au unachagua ikiwa bado huna.
    .again = Kete ya mwisho ikiingia shimo la mbele lenye kete linaloelekeana na shimo lenye kete, unakula tena.
rules-bao-house = Nyumba
    .house = Shimo la mraba ni nyumba yako. Huvunjika kabisa ikibaki tupu, au mtu anapokula kwa mara ya kwanza katika mtaji.
    .stop = Katika namua, nyumba yenye sita au zaidi husimamisha takasa inayoishia humo. Hatua ya kula inaweza kusimama humo pia, au kuichota nyumba na kwenda safari.
    .tax = Nyumba ya namna hiyo huanza takasa ikiwa tu mashimo yako mengine ya mbele ni matupu, na hapo hutoa kete mbili tu.
    .mtaji = { $house_stops_mtaji ->
        [true] Husimamisha takasa katika mtaji pia.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: akiba yako ikiisha
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Takasa yako ikitishia shimo moja tu na mpinzani hawezi kula, shimo hilo linazuiwa: takasia. Kwa zamu moja haruhusiwi kuanzia hapo, na akiishia hapo anasimama. Nyumba, shimo lake pekee la mbele lenye kete, na shimo lake pekee la mbele lenye mbili au zaidi hayazuiwi kamwe.
        [false] Hakuna takasia: mashimo hayazuiwi kamwe.
    }
rules-bao-end = Mwisho
    .lose = { $game ->
       *[bao] Unashindwa mstari wako wa mbele ukiwa mtupu, au ukiwa huna akiba na una kete moja moja tu.
        [bao-kujifunza] Unashindwa mstari wako wa mbele ukiwa mtupu, au ukiwa na kete moja moja tu.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Lengo
    .aim = { rule-bao-aim }
    .board = Kila mmoja ana mistari miwili ya mashimo manane, kila shimo na kete mbili. Kete zilizoliwa huhamia upande wa pili na kubaki mchezoni.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Zamu yako
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Lengo
    .aim = Mwache mpinzani na kete moja moja tu mashimoni.
    .board = Kila mmoja ana mistari miwili ya mashimo manane, na kete 32. Kete zilizoliwa huhamia upande wa pili na kubaki mchezoni.
    .set-up = Kwanza panga kete zako mashimoni mwako upendavyo. { $setup ->
       *[open] Mchezaji wa pili hupanga baada ya kuona wa kwanza alivyopanga.
        [hidden] Hakuna anayeona mpango wa mwenzake hadi nyote mmalize.
    }
rules-omweso-move = Zamu yako
    .sow = Chota shimo lenye kete mbili au zaidi. Zitie moja moja kinyume cha saa kuzunguka mistari yako miwili.
    .relay = Kete ya mwisho ikiingia shimo tupu, zamu yako inaisha. Ikikuta nyingine bila kula, zichote zote uendelee kutia.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Anza hatua yako ndani ya sekunde { $move_clock }, la sivyo unapoteza zamu.
    }
rules-omweso-capture = Kula
    .capture = Kete ya mwisho ikiingia shimo lenye kete la mstari wako wa mbele, na mashimo yake yote mawili ya safu hiyo yana kete, unakula yote mawili. Tia kete hizo kutoka shimo ulilochota mara ya mwisho.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Hatua yako ya kwanza mchezoni haiwezi kula.
    }
rules-omweso-reverse = Kula kwa kurudi nyuma
    .reverse = { $reverse_capture ->
       *[true] Kila unapochota mojawapo ya mashimo yako manne ya kushoto kabisa, unaweza kutia kurudi nyuma ikiwa utakula papo hapo. Kete zilizoliwa hivyo zinaweza kurudi nyuma tena, kwa masharti hayohayo.
        [false] Unatia kwenda mbele daima.
    }
    .forward = { $reverse_after_forward ->
        [true] Vivyo hivyo kwa kete zilizoliwa kwa kwenda mbele kutoka mashimo hayo.
       *[false] {""}
    }
rules-omweso-end = Kushinda
    .win = Unashinda ikiwa ni zamu ya mpinzani naye hana shimo lenye mbili au zaidi.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Unashinda pia kwa kula safu zote mbili za pembeni kwa hatua moja: emitwe-ebiri.
        [false] Kula safu zote mbili za pembeni peke yake si ushindi.
    }
    .akawumbi = { $akawumbi ->
       *[true] Kula safu zote nane kwa hatua moja ndio ushindi mkuu, akawumbi.
        [false] Kula safu zote nane ni ushindi wa kawaida.
    }
    .akakyala = { $akakyala ->
        [true] Kula katika hatua mbili kabla mpinzani hajala kabisa ni ushindi pia: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Hatua ambayo ingezunguka milele humaliza mchezo bila mshindi, isipokuwa iwe imeshashinda.
        [illegal] Hatua ambayo ingezunguka milele hairuhusiwi, isipokuwa iwe imeshashinda.
    }
rules-omweso-sources = Sheria hizi zina uhakika gani?
    .sure = Kutia, kula na kula kwa kurudi nyuma vinakubaliana na maandishi kadhaa. Mambo mengine yana vyanzo dhaifu, basi cheza kwa njia yako ikiwa unajua zaidi.
    .wins = Masharti ya akawumbi na akakyala hayakuweza kuthibitishwa kwa maandishi yoyote. Ushindi mwingine wa pekee, okukoneeza, haupo kwa sababu masharti yake hayajulikani.
    .ours = Kumaliza hatua kabla ushindi wa pekee haujahesabiwa, na namna ya kutambua hatua isiyo na mwisho, ni maamuzi yetu. Chaguo za kupanga kwa siri, za hatua za kwanza na za kurudi nyuma baada ya kula kwa kwenda mbele zinatoka programu nyingine na michezo inayofanana.

rules-oanquan-aim = Lengo
    .aim = Kula kete mbili kubwa, yaani machifu, na kete ndogo nyingi uwezavyo.
    .board = Kila mmoja ana mstari wa vyumba vitano vya mraba, kila kimoja na kete tano. Kila ncha ina nusu-duara yenye chifu. Vyumba hivi vya machifu si vya mtu yeyote. Unachokula kinaenda ghala lililo kando ya mstari wako.
    .worth = Kete ndogo ni pointi 1, na chifu ni pointi { $mandarin_value }. Namba iliyo kando ya jina lako ni jumla ya pointi zako, sawa na namba ya ghalani kwako katika picha hizi.
rules-oanquan-move = Zamu yako
    .sow = Chota kete zote za chumba chako kimoja, na uchague upande wa kuelekea. Zitie moja moja kuzunguka ubao upande huo. Vyumba vya machifu navyo hupata kete.
    .relay = Mkono ukiwa mtupu, angalia chumba kinachofuata. Kikiwa chumba kidogo chenye kete, upande wowote, zichote uendelee kutia.
    .halt = Kikiwa chumba cha chifu chenye chochote, zamu yako inaisha.
    .written = Katika orodha ya hatua, CR ni chumba C kuchezwa kinyume cha saa, kuelekea kulia kwa mwenye chumba. CL ni upande mwingine.
rules-oanquan-capture = Kula
    .capture = Chumba kinachofuata kikiwa kitupu, kiruke, kisha kula kila kilichomo katika chumba cha baada yake, upande wowote. Hicho nacho kikiwa kitupu, hupati kitu.
    .chain = Kikifuata chumba kingine kitupu, na baada yake kuna kitu, kula hicho pia, na kuendelea hivyo. Kisha zamu yako inaisha.
    .young = { $quan_non ->
        [true] Chifu mwenye chini ya kete tano kando yake bado ni mchanga, haliwi: quan non. Zamu yako inaishia hapo.
       *[false] Chifu huliwa kwa njia hiyohiyo, pamoja na kete zote zilizo kando yake.
    }
rules-oanquan-refill = Mstari mtupu
    .refill = Vyumba vyako vitano vikiwa vitupu vyote zamu yako inapofika, kila kimoja hupata kete moja kutoka ghalani kwako.
    .loan = Ukiwa na chini ya tano, unakopa zinazopungua kwa mpinzani. Deni lako hutolewa kwenye pointi zako na kuongezwa kwenye zake.
rules-oanquan-end = Mwisho
    .end = Mchezo huisha vyumba vyote viwili vya machifu vikiwa vitupu kabisa. Kila mmoja anachukua kete zilizobaki mstari wake, na mwenye pointi nyingi anashinda.
rules-oanquan-sources = Yapi ni uamuzi wetu?
    .differ = Watu hucheza kwa njia tofauti, nasi tunafuata maelezo ya kawaida ya Kivietnamu. Humo unaweza kuruka chumba kitupu cha chifu, na kete ndogo katika chumba cha chifu huendeleza mchezo hata machifu wote wawili wakishaliwa. Wengine humaliza zamu, au mchezo, hapo.
    .chain = Tumeamua kuwa lazima ule kila kilicho katika mfululizo.
    .ours = Tumeamua pia kuwa mchezo huisha ikiwa kete za kukopa hazitoshi, au hali ileile ikitokea mara tatu. Hapo chochote kilichobaki chumba cha chifu si cha mtu yeyote.
