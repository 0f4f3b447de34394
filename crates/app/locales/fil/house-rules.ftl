house-rules-title = { game }: sariling tuntunin
house-rules-sets = Pumili sa mga nakahanda
house-rules-usual = Karaniwang tuntunin
house-rules-usual-answer = karaniwan
house-rules-conflict = Hindi puwede: sa labang may mga round, dapat may makakuha ng mga batong maiiwan sa dulo.
house-rules-change = { $question } { $answer }.
house-rules-to-keeping = Itabi o ipadala
house-rules-keep = Itabi
house-rules-forget = Kalimutan
house-rules-name = Pangalanan ang tuntunin
    .example = Tuntunin ni Lola
house-rules-share = Ibahagi bilang link
house-rules-kept = Nakatabi na sa device na ito ang “{ $name }”.
house-rules-unnamed = Pangalanan muna ang mga tuntuning ito.
house-rules-name-too-long = Hanggang { $limit } titik lang ang pangalan.
house-rules-name-taken = May iba ka nang tuntuning “{ $name }”. Pumili ng ibang pangalan, o kalimutan muna iyon.
house-rules-full = May { $limit } pangkat na ng tuntuning nakatabi. Kalimutan ang isa para magkalugar.
house-rules-of-game = { $name } ({ game })

picture-legend = Sa mga larawan, may berdeng guhit ang panig mo, at berdeng bahay ang ititira mo. May ilaw ang mga nababago.
picture-before = Bago: mga bahay mo { $near }; mga bahay niya { $far }.
picture-after = Pagkatapos: mga bahay mo { $near }; mga bahay niya { $far }.
picture-stores = Mga ulo: ikaw { $near }, siya { $far }.
picture-right-end = { $mandarins ->
    [0] Sa kanan mo: { stones }.
   *[other] Sa kanan mo: isang mandarin at { stones }.
}
picture-left-end = { $mandarins ->
    [0] Sa kaliwa mo: { stones }.
   *[other] Sa kaliwa mo: isang mandarin at { stones }.
}
picture-your-turn = Ikaw na
picture-their-turn = Siya na
picture-both = Sabay pipili
picture-next-round = { $mover ->
   *[you] Susunod na { round-word }: una ka
    [they] Susunod na { round-word }: una siya
}
picture-you-win = Panalo ka
picture-they-win = Panalo siya
picture-draw = Tabla
picture-akawumbi = Panalo ka sa akawumbi
picture-refused = Bawal

ask-stones = Ilang { piece-word } sa bawat bahay sa simula?
    .number = { $number }
ask-capture = Ano ang nakukuha?
    .is-both = Ang mga bato sa tapat, pati ang akin
    .is-opposite_only = Ang nasa tapat lang; maiiwan ang akin
    .is-none = Wala: walang kuhanan sa amin
ask-empty_capture = Paano kung bakante ang katapat na bahay?
    .is-false = Maiiwan doon ang { piece-word } ko
    .is-true = Sa ulo ko pa rin ang { piece-word } ko
ask-leftovers = Kanino ang mga batong maiiwan sa dulo?
    .is-owner = Sa may-ari ng hanay
    .is-finisher = Sa unang naubusan
    .is-nobody = Walang makakakuha
ask-relay = Paano kung may laman ang binagsakan ng huling bato ko?
    .is-false = Tapos na ang turno ko
    .is-true = Dadamputin ko at tutuloy ako
ask-pie = Puwede bang makipagpalit ng panig ang pangalawa matapos ang unang turno?
    .picture = Dito, tapos na ang unang turno mo, at gusto niyang makipagpalit.
    .is-false = Hindi
    .is-true = Oo, ang tuntuning hating-kapatid
ask-rounds = Higit ba sa isang round ang laro ninyo?
    .is-false = Hindi, isang round lang
    .is-true = { $game ->
        [namnam] Oo, at may dagdag na bahay ang panalo sa susunod
        [sungka] Oo, at sunog ang mga bahay na hindi mapuno
        [congkak] Oo, at sunog ang mga bahay na hindi mapuno
        [pallanguzhi] Oo, at basurahan ang mga bahay na hindi mapuno
       *[other] Oo, at sarado ang mga bahay na hindi mapuno
    }
ask-round_limit = Hanggang ilang round?
    .picture = Panalo sa laban ang mananalo sa huling round. Dito, tinatapos ng tira ang round 2.
    .is-none = Kahit ilan
    .number = { $number }
ask-random_start = Paano inilalagay ang mga { piece-word }?
    .is-false = Pantay-pantay
    .is-true = Sapalaran, pero pareho sa amin
ask-sets = Ilang set ang isang laban?
    .picture = Lima sa opisyal na tuntunin. Dito, ipinapanalo ng tira mo ang unang set.
    .number = { $number }
ask-fours = Kanino ang baka, ang bahay na umabot sa apat?
    .is-owner = Sa may-ari ng bahay
    .is-sower = Sa naghuhulog
    .is-none = Wala: walang baka sa amin
ask-take_facing = Nakukuha rin ba ang katapat na bahay?
    .is-false = Hindi, ang lampas lang sa bakante
    .is-true = Oo, ang dalawang bahay
ask-grand_slam = Paano kung makukuha ng tira ang lahat ng buto niya?
    .is-no_capture = Wala itong makukuha
    .is-forbidden = Bawal itong itira
ask-repetitions = Kailan natatapos ang larong paikot-ikot na lang?
    .picture = Dito, pangalawang beses nang lumalabas ang posisyon dahil sa tira.
    .is-2 = Sa pangalawang labas ng posisyon
    .is-3 = Sa pangatlo
    .is-none = Hindi: titigil kami kapag nagkasundo
ask-repeat_needs_both_rows = Bilang ba ang pag-ulit habang bakante ang isang hanay?
    .picture = Dito, ibinabalik ng tira ang naunang posisyon.
    .is-false = Oo, bilang iyon
    .is-true = Hindi, tuloy ang laro
ask-start = Paano nagsisimula ang laro?
    .is-simultaneous = Sabay kaming naghuhulog
    .is-alternate = May isang nauuna
ask-lap_before_capture = Dapat bang dumaan muna sa ulo ko bago makakuha?
    .is-false = Hindi
    .is-true = Oo, sa tira ring iyon
ask-round_end = Paano kung bakante ang isang hanay?
    .is-board_empty = Pas ang manlalarong iyon
    .is-row_empty = Tapos na ang round
ask-next_starter = Sino ang una sa susunod na round?
    .is-winner = Ang nanalo
    .is-loser = Ang natalo
ask-last_eight = Kanino ang mga huling buto?
    .is-capturer = Sa huling nakakuha
    .is-sower = Sa naghuhulog
    .is-starter = Sa naunang tumira ang huling walo
ask-no_stones = Paano kung walang buto ang manlalaro sa turno niya?
    .is-pass = Pas siya, at dapat bigyan
    .is-round_ends = Sa kalaban na ang natitira
ask-pits_to_win = Ilang bahay para manalo sa laban?
    .picture = Dito, sampung bahay ang napanalunan mo sa round.
    .number = { $number }
ask-takasia = Nahaharang ba ang bahay kapag ito lang ang nanganganib?
    .is-true = Oo, takasia
    .is-false = Hindi
ask-singles_with_small_house = Kung kulang sa anim ang nyumba ko, puwede bang sa iisang buto magsimula ang takasa sa namua?
    .is-true = Oo
    .is-false = Kung wala lang mas marami sa harap
ask-house_stops_mtaji = Pinatitigil ba ng nyumba ang takasa sa mtaji?
    .is-false = Hindi, tuloy ang hulog
    .is-true = Oo, kung anim o higit ang laman
ask-endless = Paano kung walang katapusan ang tira?
    .is-illegal = Bawal itong itira
    .is-draw = Walang panalo
ask-setup = Nakikita ba ng pangalawa ang ayos ng una?
    .is-open = Oo
    .is-hidden = Hindi, palihim kaming nag-aayos
ask-first_move_capture = Puwede bang makakuha sa unang tira ko?
    .is-true = Oo
    .is-false = Hindi, tuloy lang ang hulog
ask-reverse_capture = Puwede ba akong maghulog paatras para makakuha?
    .is-true = Oo, mula sa apat kong bahay sa dulong kaliwa
    .is-false = Hindi
ask-reverse_after_forward = Puwede bang ihulog paatras ang mga butong nakuha nang pasulong?
    .is-false = Hindi
    .is-true = Oo, kung may makukuha
ask-emitwe_ebiri = Panalo ba kapag nakuha ang magkabilang dulong kolum sa isang tira?
    .is-true = Oo, emitwe-ebiri
    .is-false = Hindi
ask-akawumbi = Espesyal na panalo ba kapag nakuha ang lahat ng walong kolum?
    .is-true = Oo, akawumbi
    .is-false = Hindi, karaniwang panalo lang
ask-akakyala = Panalo ba ang dalawang kuha kung wala pa siyang nakukuha?
    .picture = Dito, nakakuha ka na nang isang beses.
    .is-false = Hindi
    .is-true = Oo, akakyala
ask-move_clock = Ilang segundo para simulan ang tira?
    .picture = Dito, naubos ang oras mo.
    .is-none = Kahit ilan
    .number = { $number }
ask-mandarin_value = Ilang bato ang halaga ng mandarin?
    .picture = Nasa mga ulo ang puntos, kasama na ang mga mandarin.
    .is-10 = Sampu
    .is-5 = Lima
ask-quan_non = Puwede bang kunin ang mandarin na kulang sa lima ang katabing bato?
    .is-false = Oo
    .is-true = Hindi, bata pa: quan non
