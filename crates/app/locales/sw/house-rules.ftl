house-rules-title = { game }: sheria maalum
house-rules-sets = Anza na zilizopo
house-rules-usual = Sheria za kawaida
house-rules-usual-answer = kawaida
house-rules-conflict = Haichaguliki: katika mechi ya raundi, kete zinazobaki mwishoni lazima zipate mwenyewe.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Hifadhi au tuma
house-rules-keep = Hifadhi
house-rules-forget = Sahau
house-rules-name = Zipe sheria hizi jina
    .example = Sheria za bibi
house-rules-share = Tuma kama kiungo
house-rules-kept = “{ $name }” zimehifadhiwa kwenye kifaa hiki.
house-rules-unnamed = Andika kwanza jina la sheria hizi.
house-rules-name-too-long = Jina lisizidi herufi { $limit }.
house-rules-name-taken = Tayari una sheria nyingine zinazoitwa “{ $name }”. Chagua jina jingine, au zisahau hizo kwanza.
house-rules-full = Tayari umehifadhi seti { $limit } za sheria. Sahau moja ili kupata nafasi.
house-rules-of-game = { $name } ({ game })

picture-legend = Katika picha upande wako una mstari wa kijani, na unacheza shimo la kijani. Kinachobadilika kinang’aa.
picture-before = Kabla: mashimo yako { $near }; mashimo yake { $far }.
picture-after = Baada: mashimo yako { $near }; mashimo yake { $far }.
picture-stores = Maghala: wewe { $near }, yeye { $far }.
picture-right-end = { $mandarins ->
    [0] Kulia kwako: { pieces }.
   *[other] Kulia kwako: chifu na { pieces }.
}
picture-left-end = { $mandarins ->
    [0] Kushoto kwako: { pieces }.
   *[other] Kushoto kwako: chifu na { pieces }.
}
picture-your-turn = Zamu yako
picture-their-turn = Zamu yake
picture-both = Wote mnachagua
picture-next-round = { $mover ->
   *[you] { Round-word } ijayo: unaanza wewe
    [they] { Round-word } ijayo: anaanza yeye
}
picture-you-win = Unashinda
picture-they-win = Anashinda
picture-draw = Sare
picture-akawumbi = Unashinda kwa akawumbi
picture-refused = Hairuhusiwi

ask-stones = Kila shimo linaanza na kete ngapi?
    .number = { $number }
ask-capture = Nikila ninachukua nini?
    .is-both = Kete za mkabala, na yangu
    .is-opposite_only = Za mkabala tu; yangu inabaki
    .is-none = Hakuna: sisi hatuli
ask-empty_capture = Je, shimo la mkabala likiwa tupu?
    .is-false = Kete yangu inabaki ilipo
    .is-true = Kete yangu bado inaenda ghalani kwangu
ask-leftovers = Nani anapata kete zinazobaki mwishoni?
    .is-owner = Mwenye mstari huo
    .is-finisher = Aliyeishiwa kwanza
    .is-nobody = Hakuna mtu
ask-relay = Je, kete yangu ya mwisho ikikuta nyingine?
    .is-false = Zamu yangu inaisha
    .is-true = Nazichota na kuendelea
ask-pie = Mchezaji wa pili anaweza kubadilisha upande baada ya zamu ya kwanza?
    .picture = Hapa umecheza zamu yako ya kwanza, naye anataka mbadilishane.
    .is-false = Hapana
    .is-true = Ndiyo, sheria ya keki
ask-rounds = Mnacheza raundi kadhaa?
    .is-false = Hapana, raundi moja inaamua
    .is-true = { $game ->
        [namnam] Ndiyo, na mshindi anapata mashimo kwa raundi ijayo
        [sungka] Ndiyo, na mashimo usiyoweza kujaza yanaungua
        [congkak] Ndiyo, na mashimo usiyoweza kujaza yanaungua
        [pallanguzhi] Ndiyo, na mashimo usiyoweza kujaza yanakuwa ya taka
       *[other] Ndiyo, na mashimo usiyoweza kujaza yanafungwa
    }
ask-round_limit = Raundi zisizidi ngapi?
    .picture = Mshindi wa raundi ya mwisho anashinda mechi. Hapa hatua inamaliza raundi ya 2.
    .is-none = Zozote
    .number = { $number }
ask-random_start = Kete zinapangwaje?
    .is-false = Sawasawa
    .is-true = Kwa bahati, sawa kwetu sote
ask-sets = Mechi ina seti ngapi?
    .picture = Sheria rasmi zina seti tano. Hapa hatua inakupa ushindi wa seti ya kwanza.
    .number = { $number }
ask-fours = Nani anachukua ng’ombe, yaani shimo linalofikia nne?
    .is-owner = Mwenye shimo
    .is-sower = Anayetia kete
    .is-none = Hakuna: tunacheza bila ng’ombe
ask-take_facing = Ukila unachukua pia shimo la mkabala?
    .is-false = Hapana, lililo baada ya shimo tupu tu
    .is-true = Ndiyo, mashimo yote mawili
ask-grand_slam = Je, hatua ikiweza kula kete zake zote?
    .is-no_capture = Haili chochote
    .is-forbidden = Hairuhusiwi kuchezwa
ask-repetitions = Kuzunguka palepale kunamaliza mchezo lini?
    .picture = Hapa hatua inaleta hali ileile kwa mara ya pili.
    .is-2 = Hali ikitokea mara ya pili
    .is-3 = Mara ya tatu
    .is-none = Kamwe: tunaacha tukikubaliana
ask-repeat_needs_both_rows = Marudio yanahesabiwa mstari mmoja ukiwa mtupu?
    .picture = Hapa hatua inarudisha hali ya awali.
    .is-false = Ndiyo, yanahesabiwa
    .is-true = Hapana, tunaendelea
ask-start = Mchezo unaanzaje?
    .is-simultaneous = Sote tunatia kwa pamoja
    .is-alternate = Mmoja wetu anaanza
ask-lap_before_capture = Lazima nipite ghala langu kabla ya kula?
    .is-false = Hapana
    .is-true = Ndiyo, katika hatua hiyohiyo
ask-round_end = Je, mstari mmoja ukiwa mtupu?
    .is-board_empty = Mchezaji huyo anapisha zamu
    .is-row_empty = Raundi inaisha
ask-next_starter = Nani anaanza raundi ijayo?
    .is-winner = Aliyeshinda
    .is-loser = Aliyeshindwa
ask-last_eight = Nani anachukua kete za mwisho?
    .is-capturer = Aliyekula mwisho
    .is-sower = Anayetia kete
    .is-starter = Aliyeanza anachukua nane za mwisho
ask-no_stones = Je, mchezaji akikosa kete katika zamu yake?
    .is-pass = Anapisha zamu, na lazima alishwe
    .is-round_ends = Mpinzani anachukua zilizobaki
ask-pits_to_win = Mashimo mangapi yanashinda mechi?
    .picture = Hapa raundi inakupa mashimo kumi.
    .number = { $number }
ask-takasia = Shimo linazuiwa likiwa ndilo pekee linalotishiwa?
    .is-true = Ndiyo, takasia
    .is-false = Hapana
ask-singles_with_small_house = Nyumba yangu ikiwa na chini ya sita, takasa ya namua inaweza kuanzia kete moja?
    .is-true = Ndiyo
    .is-false = Ikiwa tu hakuna shimo la mbele lenye zaidi
ask-house_stops_mtaji = Nyumba inasimamisha takasa katika mtaji?
    .is-false = Hapana, inachotwa na kuendelea
    .is-true = Ndiyo, ikiwa na sita au zaidi
ask-endless = Je, hatua ikiwa haina mwisho?
    .is-illegal = Hairuhusiwi kuchezwa
    .is-draw = Hakuna mshindi
ask-setup = Mchezaji wa pili anaona jinsi wa kwanza alivyopanga?
    .is-open = Ndiyo
    .is-hidden = Hapana, tunapanga kwa siri
ask-first_move_capture = Hatua yangu ya kwanza inaweza kula?
    .is-true = Ndiyo
    .is-false = Hapana, inaendelea kutia tu
ask-reverse_capture = Naweza kutia kwa kurudi nyuma ili nile?
    .is-true = Ndiyo, kutoka mashimo yangu manne ya kushoto kabisa
    .is-false = Hapana
ask-reverse_after_forward = Kete zilizoliwa kwa kwenda mbele zinaweza kutiwa kurudi nyuma?
    .is-false = Hapana
    .is-true = Ndiyo, ikiwa zitakula
ask-emitwe_ebiri = Kula safu zote mbili za pembeni kwa hatua moja ni ushindi?
    .is-true = Ndiyo, emitwe-ebiri
    .is-false = Hapana
ask-akawumbi = Kula safu zote nane ni ushindi wa pekee?
    .is-true = Ndiyo, akawumbi
    .is-false = Hapana, ni ushindi wa kawaida
ask-akakyala = Kula mara mbili kabla yeye hajala ni ushindi?
    .picture = Hapa umeshakula mara moja.
    .is-false = Hapana
    .is-true = Ndiyo, akakyala
ask-move_clock = Sekunde ngapi za kuanza hatua?
    .picture = Hapa muda wako unakwisha.
    .is-none = Zozote
    .number = { $number }
ask-mandarin_value = Chifu ni sawa na kete ngapi?
    .picture = Maghala yanaonyesha pointi, pamoja na za machifu.
    .is-10 = Kumi
    .is-5 = Tano
ask-quan_non = Chifu mwenye chini ya kete tano kando yake anaweza kuliwa?
    .is-false = Ndiyo
    .is-true = Hapana, bado mchanga: quan non
