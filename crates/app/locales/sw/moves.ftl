between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Wewe
    [computer] Kompyuta
    [friend] Rafiki
    [opponent] Mpinzani
    [first] Mchezaji 1
    [second] Mchezaji 2
    [south] Kusini
    [north] Kaskazini
   *[named] { $name }
}
move = { $move ->
    [set-up] kupanga
    [swap] kubadilishana
    [pass] kupisha
   *[other] { $move }
}

pit = { $game ->
    [oanquan] Chumba { $pit } { cha }, namba { $number }, { pieces }
    [toguz] Shimo { $pit } { la }, { pieces }
    [bestemshe] Shimo { $pit } { la }, { pieces }
   *[other] Shimo { $pit } { la }, namba { $number }, { pieces }
}
pit-across = Shimo { $pit } { la }, namba { $number } ng’ambo ya ubao, { pieces }
pit-front = Shimo { $pit } { la }, mstari wa mbele, { pieces }
pit-back = Shimo { $pit } { la }, mstari wa nyuma, { pieces }
end-square = Chumba cha chifu { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] shimo la taka
       *[other] limefungwa
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = tuzdyk { ya }
    .counted = { $count } (tuzdyk { ya })
mark-house = nyumba
    .counted = { $count } (nyumba)
mark-blocked = limezuiwa
    .counted = { $count } (limezuiwa)
count-conquered = { $count } (shimo { la })
store = Ghala { la }, { pieces-and-mandarins }
store-reading = Ghala { la }, { pieces-and-mandarins }.
store-debt = deni { $count }
debt = { Subj }na deni la { pieces } { kwa-rival }.
reserve = Akiba { ya }, { pieces }
reserve-reading = Akiba { ya }, { pieces }.
row-reading = Mstari { wa }, { $from } hadi { $to }: { $counts }.
score = Pointi: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Kete zilizobaki ubaoni
score-seeds = Ubaoni: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Kisaa
    .told = { Subj }meenda kisaa.
    .advice = Nenda kisaa.
    .question = Upande gani? Gusa shimo la kutia kete ya kwanza.
choice-anticlockwise = Kinyume cha saa
    .told = { Subj }meenda kinyume cha saa.
    .advice = Nenda kinyume cha saa.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kichwa cha kushoto
    .told = { Subj }meingilia kichwa cha kushoto.
    .advice = Ingilia kichwa cha kushoto.
    .question = Gusa kichwa cha kuingizia kete ulizokula.
choice-right-kichwa = Kichwa cha kulia
    .told = { Subj }meingilia kichwa cha kulia.
    .advice = Ingilia kichwa cha kulia.
    .question = { choice-left-kichwa.question }
choice-stop = Simama
    .told = { Subj }mesimama nyumbani.
    .advice = Simama nyumbani.
    .question = Usimame nyumbani, au uichote uende safari?
choice-safari = Safari
    .told = { Subj }meenda safari.
    .advice = Nenda safari.
    .question = { choice-stop.question }
choice-forward = Mbele
    .told = { Subj }meenda mbele.
    .advice = Nenda mbele.
    .question = Urudi nyuma ili ule, au uendelee mbele?
choice-reverse = Nyuma
    .told = { Subj }merudi nyuma.
    .advice = Rudi nyuma.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { Subj }mecheza { $pit } na kuishia { landing }.
   *[other] { Subj }mecheza { $pit }, { sp }kaendelea mara { $relays } na kuishia { landing }.
}
story-played = { Subj }mecheza { $pit }.
story-ended = { $relays ->
    [0] Hatua imeishia { landing }.
   *[other] Baada ya kuendelea mara { $relays }, hatua imeishia { landing }.
}
story-sowed-on = { Subj }meendelea kutia hadi { landing }.
story-paused = Mkono { wa } unasubiri hewani na { pieces }.
story-captured = { Subj }mekula { pieces-and-mandarins } kutoka { captured-pits }.
story-cows = { Subj }mechukua ng’ombe { $cows }: { pieces } kutoka { captured-pits }.
story-gap = { $game ->
    [oanquan] Chumba kilichofuata, { $gap }, kilikuwa kitupu.
   *[other] Shimo lililofuata, { $gap }, lilikuwa tupu.
}
story-halt = Kimefuata chumba cha chifu { $pit }, kwa hiyo zamu imeisha.
story-loan = { Subj }melazimika kukopa { pieces } { kwa-rival } ili kufanya hivyo.
story-tolls = Tuzdyk { ya } imechukua { pieces }.
story-secret = { Subj }mechagua kwa siri.
story-set-up = { Subj }mepanga kete.
callout-capture = { $count ->
    [one] Imeliwa { $count }!
   *[other] Zimeliwa { $count }!
}
callout-mandarin = Chifu!
callout-loan = Mkopo: { $count }
callout-cow = Ng’ombe!
remark-extra-turn = { Subj }nacheza tena.
    .callout = { $person ->
        [you] Cheza tena!
       *[other] Zamu nyingine!
    }
remark-pass = { Subj }melazimika kupisha zamu.
    .callout = { Subj }napisha zamu
remark-spared = Hakuna kilicholiwa: { subj }ngebaki bila kete.
    .callout = Kukomba zote: hakuna kula
remark-tuzdyk = Shimo { $pit } sasa ni tuzdyk { ya }.
    .callout = Tuzdyk!
remark-house-lost = Nyumba { ya } imevunjika.
    .callout = Nyumba imevunjika
remark-blocked = Shimo { $pit } { la } limezuiwa kwa hatua moja.
    .callout = Takasia!
remark-young-mandarin = Chifu wa { $pit } bado mchanga, haliwi.
    .callout = Mchanga, haliwi
remark-refill = Vyumba { vya } vyote vilikuwa vitupu, kwa hiyo { sp }meweka kete moja katika kila kimoja.
    .callout = Kujaza upya
remark-swap = { Subj }mebadilisha upande.
    .callout = Badilishana!
remark-annul = Hatua hiyo isingeisha kamwe.
    .callout = Haina mwisho
preview = { $pit } inaishia { landing }.
preview-extra-turn = { $pit } inaishia { landing }: zamu nyingine.
preview-capture = { $pit } inaishia { landing } na kula { pieces-and-mandarins }.
preview-gift = { Subj }napata { pieces }.
preview-paused = { $pit } inachezwa hadi mpinzani alazimike kuchagua tena.
preview-endless = { $pit } isingeisha kamwe.

won-game = { Subj }meshinda!
won-round = { Subj }meshinda { round-word } ya { $round }.
won-match = { Subj }meshinda mechi!
drawn-game = Ni sare.
drawn-round = { Round-word } ya { $round } ni sare.
drawn-match = Mechi ni sare.
ending-row-empty = { $game ->
    [toguz] Atsyrau: { subj-not }kuwa na kete ya kucheza.
    [bestemshe] Atsyrau: { subj-not }kuwa na kete ya kucheza.
   *[other] Mashimo { ya } yote ni matupu.
}
ending-board-empty = Mashimo yote ni matupu.
ending-majority = Ghala { la } lina zaidi ya nusu.
ending-cannot-feed = { Subj-not }kuweza kufikia mashimo matupu ya upande wa pili.
ending-only-grand-slams = { Subj-not }kuwa na hatua ila kula zote, jambo lisiloruhusiwa.
ending-repetition = Mchezo umeisha kwa marudio: hali ileile imetokea tena.
ending-last-eight = { Subj }mechukua nane za mwisho.
ending-only-endless = { Subj }likuwa na hatua zisizo na mwisho tu.
ending-endless = Hatua isingeisha kamwe, kwa hiyo mchezo umebatilishwa.
ending-front-row-empty = { $person ->
    [you] Mstari wako wa mbele ni mtupu.
   *[other] Mstari wa mbele { wa } ni mtupu.
}
ending-only-singles = { Subj }libaki na kete moja moja tu, { sp }kashindwa kucheza.
ending-emitwe-ebiri = Emitwe-ebiri: { subj }mekula safu zote mbili za pembeni kwa hatua moja.
ending-akawumbi = Akawumbi: { subj }mekula safu zote nane kwa hatua moja.
ending-akakyala = Akakyala: { subj }mekula mara mbili kabla mchezaji mwingine hajala kabisa.
ending-cannot-refill = { Subj-not }wezi kujaza hata shimo moja kwa raundi nyingine.
ending-pits-won = { Subj }mepata mashimo ya kutosha kushinda mechi.
ending-mandarin-squares-empty = Vyumba vyote viwili vya machifu ni vitupu.
ending-nothing-to-borrow = { Subj-not }kupata kete tano za kujazia, hata kwa kukopa.
ending-round-limit = Hiyo ilikuwa raundi ya mwisho, nayo inaamua mechi.
ending-sets = Seti hiyo inaamua mechi.
sets = Seti: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Kila mchezaji ana chifu, wa pointi { $points }.
mandarins-held = { Subj }mekula { mandarins }, pointi { $points }.
leftovers-own = Zilizobaki zinaenda kwa mwenyewe: { pieces } { kwa }.
leftovers-each = Zilizobaki zinaenda kwa wenyewe: { pieces } { kwa }, na { $rival_count } { kwa-rival }.
leftovers-taken = Mabaki, { pieces }, yameenda { kwa }.
leftovers-nobody = { $count ->
    [one] Zilizobaki si za mtu: { pieces } inabaki ubaoni.
   *[other] Zilizobaki si za mtu: { pieces } zinabaki ubaoni.
}
next-round-closed = { Subj }naweza kujaza { $open } tu kati ya mashimo { $all }; mengine { $game ->
    [sungka] yataungua
    [congkak] yataungua
    [pallanguzhi] yatakuwa ya taka
   *[other] yatafungwa
}.
next-round-owned = Raundi ijayo { subj }takuwa na { $count ->
    [one] shimo { $count }
   *[other] mashimo { $count }
}, na { rival } { $rival_count }.
next-round-starter = { Subj }naanza.

illegal-game-over = Mchezo umekwisha.
illegal-notation = Hiyo si hatua ya mchezo huu.
illegal-not-yours = Shimo hilo ni la mpinzani.
illegal-empty = Shimo hilo ni tupu.
illegal-closed = Shimo hilo limefungwa raundi hii.
illegal-tuzdyk = Shimo hilo ni tuzdyk, kwa hiyo halichezwi.
illegal-must-feed = Upande wa pili ni mtupu: cheza hatua inayoupa kete.
illegal-grand-slam = Hiyo ingekula kete zote za upande wa pili, na hairuhusiwi.
illegal-endless = Hatua hiyo isingeisha kamwe, kwa hiyo hairuhusiwi.
illegal-single = Kete moja haiwezi kuanza hatua hapa.
illegal-must-capture = Unaweza kula, kwa hiyo lazima ule.
illegal-front-row = Hatua hii lazima ianzie mstari wa mbele.
illegal-house = Nyumba huchezwa tu mashimo mengine ya mbele yakiwa matupu.
illegal-blocked = Shimo hilo limezuiwa na takasia kwa hatua hii.
illegal-manner = Shimo hilo halichezwi kwa njia hiyo.
illegal-direction = Shimo hilo linachezwa pande zote mbili, kwa hiyo hatua inahitaji L au R.
illegal-swap = Kubadilishana ni kwa sheria ya keki tu, mara baada ya zamu ya kwanza.
illegal-set-up-due = Lazima kete zipangwe kwanza.
illegal-set-up = Kupanga ni kuweka kete 32 kamili katika mashimo 16, kabla ya hatua ya kwanza.
illegal-mandarin-square = Hatua haianzii kamwe chumba cha chifu.
illegal-store = Ghala halichezwi. Chagua shimo.
position-pits = Kila upande unahitaji mashimo { $expected }, si { $found }.
position-total = Kuna kete { $found }, lakini mchezo huu una { $expected }.
position-too-many = Kuna kete { $found }, na mchezo huu hauzidi { $limit }.
position-no-such-pit = Hakuna shimo linaloitwa “{ $pit }”.
position-no-turn = Hakuna mwenye zamu.
position-not-simultaneous = Katika hali hii wachezaji hawachagui kwa pamoja.
position-not-empty = Shimo { $pit } limefungwa au ni tuzdyk, kwa hiyo lazima liwe tupu.
position-mark = Shimo { $pit } haliwezi kuwekwa alama au kumilikiwa hivyo katika hali hii.
position-stores = Maghala hayawezi kuwa na idadi hizo.
position-hands = Kete za mkononi zisizidi { $most }. Mwenye zamu ana idadi sawa na mwenzake, au moja zaidi.
position-no-pits = Kila mchezaji anahitaji angalau shimo lake moja lililo wazi.
position-no-mandarins = Mchezo huu hauna machifu wala mikopo.
position-both-closed = Mchezaji mmoja tu anaweza kuwa na mashimo yaliyofungwa.
rules-no-such-game = Hakuna mchezo unaoitwa “{ $name }”.
rules-no-such-option = Mchezo huu hauna chaguo linaloitwa “{ $name }”.
rules-bad-value = “{ $name }” haiwezi kuwa “{ $value }”. Ni mojawapo ya: { $values }.
rules-twice = “{ $name }” imetajwa mara mbili.
rules-conflict = Chaguo hilo la “{ $name }” haliendani na lile la “{ $other }”.
