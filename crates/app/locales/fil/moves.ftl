between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { $person ->
    [you] Ikaw
    [computer] Computer
    [friend] Kaibigan
    [opponent] Kalaban
    [first] Manlalaro 1
    [second] Manlalaro 2
    [south] Timog
    [north] Hilaga
   *[named] { $name }
}
move = { $move ->
    [set-up] ayos
    [swap] palit
    [pass] pas
   *[other] { $move }
}

pit = { $game ->
    [oanquan] Kahon { $pit } { ng }, numero { $number }, { pieces }
    [toguz] Bahay { $pit } { ng }, { pieces }
    [bestemshe] Bahay { $pit } { ng }, { pieces }
   *[other] Bahay { $pit } { ng }, numero { $number }, { pieces }
}
pit-across = Bahay { $pit } { ng }, numero { $number } sa kabila, { pieces }
pit-front = Bahay { $pit } { ng }, hanay sa harap, { pieces }
pit-back = Bahay { $pit } { ng }, hanay sa likod, { pieces }
end-square = Kahon ng mandarin { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] basurahan
       *[other] sarado
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = tuzdyk { ng }
    .counted = { $count } (tuzdyk { ng })
mark-house = nyumba
    .counted = { $count } (nyumba)
mark-blocked = may harang
    .counted = { $count } (may harang)
count-conquered = { $count } (bahay { ng })
store = Ulo { ng }, { pieces-and-mandarins }
store-reading = Ulo { ng }, { pieces-and-mandarins }.
store-debt = may utang na { $count }
debt = Utang { ng } { sa-rival }: { pieces }.
reserve = Reserba { ng }, { pieces }
reserve-reading = Reserba { ng }, { pieces }.
row-reading = Hanay { ng }, { $from } hanggang { $to }: { $counts }.
score = Puntos: { who } { $count }, { rival } { $rival_count }.
tally-seeds = Mga butong naiwan sa sungkahan
score-seeds = Nasa sungkahan: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = Ikot-orasan
    .told = Umikot { ang } gaya ng orasan.
    .advice = Umikot gaya ng orasan.
    .question = Saan papunta? Pindutin ang unang huhulugan.
choice-anticlockwise = Kontra-orasan
    .told = Umikot { ang } nang kontra sa orasan.
    .advice = Umikot nang kontra sa orasan.
    .question = { choice-clockwise.question }
choice-left-kichwa = Kaliwang kichwa
    .told = Pumasok { ang } sa kaliwang kichwa.
    .advice = Pumasok sa kaliwang kichwa.
    .question = Pindutin ang dulong papasukan ng mga nakuhang buto.
choice-right-kichwa = Kanang kichwa
    .told = Pumasok { ang } sa kanang kichwa.
    .advice = Pumasok sa kanang kichwa.
    .question = { choice-left-kichwa.question }
choice-stop = Tigil
    .told = Tumigil { ang } sa nyumba.
    .advice = Tumigil sa nyumba.
    .question = Titigil sa nyumba, o dadamputin ito at magsa-safari?
choice-safari = Safari
    .told = Nag-safari { ang }.
    .advice = Mag-safari.
    .question = { choice-stop.question }
choice-forward = Pasulong
    .told = Sumulong { ang }.
    .advice = Sumulong.
    .question = Aatras para makakuha, o tutuloy pasulong?
choice-reverse = Paatras
    .told = Umatras { ang }.
    .advice = Umatras.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] Itinira { ng } ang { $pit }, at nagtapos sa { landing }.
   *[other] Itinira { ng } ang { $pit }, may { $relays } dugtong, at nagtapos sa { landing }.
}
story-played = Itinira { ng } ang { $pit }.
story-ended = { $relays ->
    [0] Nagtapos ang tira sa { landing }.
   *[other] Matapos ang { $relays } dugtong, nagtapos ang tira sa { landing }.
}
story-sowed-on = Tumuloy { ang } hanggang sa { landing }.
story-paused = Naghihintay ang kamay { ng }, hawak ang { pieces }.
story-captured = Nakakuha { ang } ng { pieces-and-mandarins } mula sa { captured-pits }.
story-cows = Nakakuha { ang } ng { $cows } baka: { pieces } mula sa { captured-pits }.
story-gap = { $game ->
    [oanquan] Bakante ang kasunod na kahon, ang { $gap }.
   *[other] Bakante ang kasunod na bahay, ang { $gap }.
}
story-halt = Kahon ng mandarin { $pit } ang kasunod, kaya tapos ang turno.
story-loan = Umutang { ang } ng { pieces } { sa-rival } para magawa iyon.
story-tolls = Nakakuha ng { pieces } ang tuzdyk { ng }.
story-secret = Pumili { ang } nang palihim.
story-set-up = Nag-ayos { ang } ng mga buto.
callout-capture = Nakuha: { $count }!
callout-mandarin = Mandarin!
callout-loan = Umutang ng { $count }
callout-cow = Isang baka!
remark-extra-turn = Titira { ang } ulit.
    .callout = { $person ->
        [you] Ikaw ulit!
       *[other] Tira ulit!
    }
remark-pass = Napilitan { $person ->
        [you] kang mag-pas
       *[other] { ang } na mag-pas
    }.
    .callout = Pas { ang }
remark-spared = Walang nakuha, dahil wala nang maiiwan { sa }.
    .callout = Simot: walang makukuha
remark-tuzdyk = Ang bahay { $pit } ay naging tuzdyk { ng }.
    .callout = Tuzdyk!
remark-house-lost = Wala na ang nyumba { ng }.
    .callout = Wala nang nyumba
remark-blocked = May harang ang bahay { $pit } { ng } sa loob ng isang tira.
    .callout = Takasia!
remark-young-mandarin = Bata pa ang mandarin sa { $pit } para makuha.
    .callout = Bata pa para kunin
remark-refill = Bakante ang lahat ng kahon { ng }, kaya nilagyan ng tig-isang bato.
    .callout = Lagay ulit
remark-swap = Nakipagpalit { ang } ng panig.
    .callout = Palit!
remark-annul = Walang katapusan ang tirang iyon.
    .callout = Walang katapusan
preview = Magtatapos ang { $pit } sa { landing }.
preview-extra-turn = Magtatapos ang { $pit } sa { landing }: tira ulit.
preview-capture = Magtatapos ang { $pit } sa { landing } at kukuha ng { pieces-and-mandarins }.
preview-gift = Makakakuha { ang } ng { pieces }.
preview-paused = Ihuhulog ang { $pit } hanggang kailangang pumili ulit ng kalaban.
preview-endless = Walang katapusan ang { $pit }.

won-game = Panalo { ang }!
won-round = Panalo { ang } sa { round-word } { $round }.
won-match = Panalo { ang } sa laban!
drawn-game = Tabla.
drawn-round = Tabla ang { round-word } { $round }.
drawn-match = Tabla ang laban.
ending-row-empty = { $game ->
    [toguz] Atsyrau: naubusan { ang } ng maititira.
    [bestemshe] Atsyrau: naubusan { ang } ng maititira.
   *[other] Bakante na ang lahat ng bahay { ng }.
}
ending-board-empty = Bakante na ang lahat ng bahay.
ending-majority = Higit sa kalahati ang nasa ulo { ng }.
ending-cannot-feed = Hindi umaabot ang mga tira { ng } sa mga bakanteng bahay sa kabila.
ending-only-grand-slams = Ang tanging tira { ng } ay kunin ang lahat, na bawal.
ending-repetition = Natapos ang laro dahil naulit ang parehong posisyon.
ending-last-eight = Nakuha { ng } ang huling walo.
ending-only-endless = Walang katapusan ang lahat ng puwedeng itira { ng }.
ending-endless = May tirang walang katapusan, kaya walang bisa ang laro.
ending-front-row-empty = Bakante na ang hanay { ng } sa harap.
ending-only-singles = Tig-iisang buto na lang ang natira { sa }, kaya hindi na makatira.
ending-emitwe-ebiri = Emitwe-ebiri: nakuha { ng } ang magkabilang dulong kolum sa isang tira.
ending-akawumbi = Akawumbi: nakuha { ng } ang lahat ng walong kolum sa isang tira.
ending-akakyala = Akakyala: nakakuha { ang } nang dalawang beses bago pa makakuha ang kabila.
ending-cannot-refill = Kulang ang naipon { ng } para mapuno kahit isang bahay sa susunod na round.
ending-pits-won = Nakakuha { ang } ng sapat na bahay para manalo sa laban.
ending-mandarin-squares-empty = Bakante na ang dalawang kahon ng mandarin.
ending-nothing-to-borrow = Kinapos { ang } sa limang batong ilalagay, kahit umutang pa.
ending-round-limit = Iyon ang huling round, at iyon ang nagpasya sa laban.
ending-sets = Ang set na iyon ang nagpasya sa laban.
sets = Mga set: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = Tig-isang mandarin ang mga manlalaro, na { $points } ang halaga.
mandarins-held = Nakakuha { ang } ng { mandarins }, na { $points } ang halaga.
leftovers-own = Sa may-ari ang mga naiwan: { pieces } { sa }.
leftovers-each = Sa mga may-ari ang mga naiwan: { pieces } { sa }, at { $rival_count } { sa-rival }.
leftovers-taken = Napunta { sa } ang naiwang { pieces }.
leftovers-nobody = Hindi bilang ang mga naiwan: mananatili sa sungkahan ang { pieces }.
next-round-closed = { $open } lang sa { $all } bahay ang mapupuno { ng }; { $game ->
    [sungka] sunog
    [congkak] sunog
    [pallanguzhi] basurahan
   *[other] sarado
} na ang iba.
next-round-owned = Sa susunod na round, { count-na } bahay ang { sa }, at { $rival_count } ang { sa-rival }.
next-round-starter = { Ang } ang una.

illegal-game-over = Tapos na ang laro.
illegal-notation = Walang ganiyang tira sa larong ito.
illegal-not-yours = Sa kalaban ang bahay na iyan.
illegal-empty = Bakante ang bahay na iyan.
illegal-closed = Sarado ang bahay na iyan sa round na ito.
illegal-tuzdyk = Tuzdyk ang bahay na iyan, kaya hindi maititira.
illegal-must-feed = Bakante ang kabila: pumili ng tirang magbibigay roon.
illegal-grand-slam = Makukuha niyan ang lahat sa kabila, at bawal iyon.
illegal-endless = Walang katapusan ang tirang iyan, kaya bawal.
illegal-single = Hindi puwedeng magsimula rito sa iisang buto.
illegal-must-capture = May makukuha, kaya dapat kumuha.
illegal-front-row = Dapat sa hanay sa harap magsimula ang tirang ito.
illegal-house = Itinitira lang ang nyumba kapag bakante ang iba pang bahay sa harap.
illegal-blocked = Hinaharang ng takasia ang bahay na iyan sa tirang ito.
illegal-manner = Hindi maititira nang ganiyan ang bahay na iyan.
illegal-direction = Puwedeng pakaliwa o pakanan ang bahay na iyan, kaya kailangan ng L o R.
illegal-swap = Puwede lang magpalit sa tuntuning hating-kapatid, pagkatapos mismo ng unang turno.
illegal-set-up-due = Dapat munang ayusin ang mga buto.
illegal-set-up = Sa pag-aayos, eksaktong 32 buto ang inilalagay sa 16 na bahay, bago ang unang tira.
illegal-mandarin-square = Hindi nagsisimula ang tira sa kahon ng mandarin.
illegal-store = Hindi itinitira ang ulo. Pumili ng bahay.
position-pits = Kailangan ng bawat panig ng { $expected } bahay, hindi { $found }.
position-total = May { $found } pitsa, pero { $expected } ang sa larong ito.
position-too-many = May { $found } pitsa, pero hanggang { $limit } lang sa larong ito.
position-no-such-pit = Walang bahay na “{ $pit }”.
position-no-turn = Walang may turno.
position-not-simultaneous = Hindi sabay pumipili ang mga manlalaro sa posisyong ito.
position-not-empty = Sarado o tuzdyk ang bahay { $pit }, kaya dapat itong bakante.
position-mark = Hindi puwedeng markahan o ariin nang ganiyan ang bahay { $pit } sa posisyong ito.
position-stores = Hindi puwede ang mga bilang na iyan sa mga ulo.
position-hands = Hanggang { $most } lang ang butong hawak. Ang hawak ng titira ay kasindami ng sa kabila, o higit ng isa.
position-no-pits = Kailangan ng bawat manlalaro ng kahit isang sariling bukas na bahay.
position-no-mandarins = Walang mandarin at utangan sa larong ito.
position-both-closed = Isang manlalaro lang ang puwedeng may saradong bahay.
rules-no-such-game = Walang larong “{ $name }”.
rules-no-such-option = Walang opsiyong “{ $name }” ang larong ito.
rules-bad-value = Hindi puwedeng “{ $value }” ang “{ $name }”. Dapat isa sa: { $values }.
rules-twice = Dalawang beses ibinigay ang “{ $name }”.
rules-conflict = Hindi tugma ang pinili sa “{ $name }” at ang sa “{ $other }”.
