rules-title = Paano maglaro ng { game }
rules-changed = Sariling tuntunin
rules-differences = Ano ang naiiba
rules-read = Basahin ang tuntunin
rules-change = Baguhin ang tuntunin
rule-random-start = { $random_start ->
    [true] Hindi pantay ang hati ng mga { piece-word } sa simula, pero pareho ang ayos ninyong dalawa.
   *[false] {""}
}
rule-round-limit = { $round_limit ->
    [none] {""}
   *[other] Kung umabot sa round { $round_limit } ang laban, ang mananalo roon ang panalo sa laban.
}

rules-kalah-aim = Ang layunin
    .aim = Magtapos nang mas marami ang bato sa ulo mo kaysa sa ulo ng kalaban.
    .board = Bawat isa ay may hanay ng anim na bahay na may tig-{ $stones } bato, at isang malaking ulo sa dulo nito.
    .deal = { rule-random-start }
rules-kalah-move = Ang turno mo
    .sow = Damputin ang lahat ng bato sa isang bahay mo. Isa-isang ihulog nang kontra sa ikot ng orasan: sa hanay mo, sa ulo mo, saka sa kabilang hanay. Laktawan ang ulo ng kalaban.
    .again = Kapag sa ulo mo bumagsak ang huling bato, titira ka ulit.
    .relay = { $relay ->
        [true] Kapag bumagsak ito sa bahay na may bato na, sa kahit aling panig, damputin lahat at ituloy ang hulog.
       *[false] {""}
    }
    .pie = { $pie ->
        [true] Matapos ang pinakaunang turno, puwedeng makipagpalit ng panig ang pangalawang manlalaro sa halip na tumira. Kaya huwag masyadong galingan ang simula!
       *[false] {""}
    }
rules-kalah-capture = Pagkuha
    .capture = { $capture ->
       *[both] Kapag sa bakanteng bahay mo bumagsak ang huling bato, mapupunta ito sa ulo mo kasama ang lahat ng bato sa katapat na bahay. Tapos ang turno mo.
        [opposite_only] Kapag sa bakanteng bahay mo bumagsak ang huling bato, mapupunta sa ulo mo ang mga bato sa katapat na bahay. Maiiwan ang bato mo, at tapos ang turno mo.
        [none] Walang kuhanan. Kapag sa bakanteng bahay bumagsak ang huling bato, tapos lang ang turno mo.
    }
    .empty = { $capture ->
        [both] { $empty_capture ->
            [true] Kahit bakante ang katapat na bahay, sa ulo mo ang bato mo.
           *[false] Kung bakante ang katapat na bahay, walang makukuha at maiiwan ang bato mo.
        }
       *[other] {""}
    }
rules-kalah-end = Ang katapusan
    .end = Tigil agad ang laro kapag bakante na ang alinmang hanay. Panalo ang ulong mas marami ang laman.
    .leftovers = { $leftovers ->
       *[owner] Ang mga batong naiwan sa kabilang hanay ay sa may-ari ng hanay na iyon.
        [finisher] Ang mga batong naiwan sa kabilang hanay ay sa manlalarong bakante ang hanay.
        [nobody] Hindi bilang kaninuman ang mga batong naiwan sa kabilang hanay.
    }
rules-kalah-rounds = Mga round
    .refill = { $rounds ->
        [true] Matapos ang bawat round, punuin ulit ang mga bahay mo mula sa ulo mo, simula sa katabi nito. Sarado sa round na iyon ang bahay na hindi mo mapuno, at pareho ninyo itong lalaktawan. Una ang natalo. Kung wala kang mapuno kahit isang bahay, talo ka sa laban.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-mangala-aim = Ang layunin
    .aim = { rules-kalah-aim.aim }
    .board = Bawat isa ay may hanay ng anim na bahay na may tig-apat na bato, at isang malaking ulo sa dulo nito. Sa wikang Turko, kuyu o balon ang bahay, at hazine o kabang-yaman ang ulo.
rules-mangala-move = Ang turno mo
    .sow = Damputin ang mga bato sa isang bahay mo, pero mag-iwan ng isa. Isa-isang ihulog nang kontra sa ikot ng orasan: sa hanay mo, sa ulo mo, saka sa kabilang hanay. Laktawan ang ulo ng kalaban. Isang hakbang lang ang lipat ng batong nag-iisa.
    .again = { rules-kalah-move.again }
rules-mangala-even = Pagkuha ng bilang na pares
    .even = Kapag ginawang pares (2, 4, 6…) ng huling bato mo ang laman ng isang bahay ng kalaban, kunin ang laman nito.
rules-mangala-capture = Pagkuha mula sa bakanteng bahay
    .capture = Kapag sa bakanteng bahay mo bumagsak ang huling bato mo, mapupunta ito sa ulo mo kasama ang lahat ng bato sa katapat na bahay. Kung bakante ang katapat, walang makukuha at maiiwan ang bato mo.
rules-mangala-end = Ang katapusan
    .end = Tigil agad ang laro kapag bakante na ang alinmang hanay. Sa manlalarong bakante ang hanay mapupunta ang lahat ng batong naiwan sa kabila, at panalo ang ulong mas marami ang laman.
    .careful = Kaya mag-ingat: kapag kinuha mo ang mga huling bato niya, ibinibigay mo sa kaniya ang buong hanay mo.
rules-mangala-sets = Mga set
    .sets = { $sets ->
        [1] {""}
       *[other] May { $sets } set ang isang laban. Punong sungkahan ang simula ng bawat isa, at salitan kayo sa pagiging una. 1 puntos ang panalo, at tig-½ ang tabla. Tigil ang laban kapag hindi na makakahabol ang nahuhuli.
    }
rules-mangala-sources = Ang mga pinili namin
    .match = Limang set sa opisyal na tuntunin. Isa lang sa amin, maliban kung dagdagan mo sa sariling tuntunin. Pasya rin namin ang salitan sa pagiging una, at ang pagtigil kapag tiyak na ang panalo.
    .end = May mga tumitigil sa 25 bato, o nagpapaubaya sa iyo ng hanay mo kapag nakuha mo ang mga huling bato ng kalaban. Opisyal na tuntunin ang sinusunod namin, at wala roon ang dalawang iyan.
    .castle = May mga nagtatayo rin ng kastilyo, o kale, sa kabilang hanay. Hindi namin iyon isinama.

rules-oware-aim = Ang layunin
    .aim = Kunin ang 25 sa 48 buto.
    .board = Bawat isa ay may hanay ng anim na bahay na may tig-apat na buto. Lalagyan lang ng mga nakuha mo ang ulo mo.
    .deal = { rule-random-start }
rules-oware-move = Ang turno mo
    .sow = Damputin ang lahat ng buto sa isang bahay mo. Isa-isang ihulog sa dalawang hanay, kontra sa ikot ng orasan. Kung makaikot nang buo, laktawan ang bahay na pinagmulan.
    .feed = Kung walang buto ang kalaban, dapat mo siyang bigyan.
rules-oware-capture = Pagkuha
    .capture = Kapag bumuo ng dalawa o tatlo ang huling buto mo sa hanay ng kalaban, kunin ang laman ng bahay na iyon. Kunin din ang nauna rito kung dalawa o tatlo ang laman, at tuloy-tuloy pabalik sa hanay niya.
    .slam = { $grand_slam ->
       *[no_capture] Simot ang tawag sa tirang kukuha sana ng lahat ng buto niya. Puwede itong itira, pero wala itong makukuha.
        [forbidden] Bawal ang tirang kukuha ng lahat ng buto niya.
    }
rules-oware-end = Ang katapusan
    .win = Panalo ang unang umabot sa 25, at tabla kung tig-24.
    .stuck = Kung wala kang tirang puwede, sa iyo ang mga naiwang buto at tapos ang laro.
    .repeat = { $repetitions ->
        [none] Hindi natatapos ang laro kahit paikot-ikot na lang.
       *[2] Sa pangalawang labas ng parehong posisyon, sa bawat isa ang mga buto sa sariling hanay at tapos ang laro.
        [3] Sa pangatlong labas ng parehong posisyon, sa bawat isa ang mga buto sa sariling hanay at tapos ang laro.
    }
    .bare = { $repeat_needs_both_rows ->
        [true] Hindi bilang ang pag-ulit habang bakante ang isang hanay.
       *[false] {""}
    }

rules-sungka-aim = Ang layunin
    .aim = Magtapos nang mas marami ang sigay sa ulo mo kaysa sa ulo ng kalaban.
    .board = Bawat isa ay may hanay ng pitong bahay na may tigpitong sigay, at isang malaking ulo sa dulo nito.
    .deal = { rule-random-start }
rules-sungka-move = Ang turno mo
    .sow = Damputin ang lahat ng sigay sa isang bahay mo. Isa-isang ihulog gaya ng ikot ng orasan: sa hanay mo, sa ulo mo, saka sa kabilang hanay. Laktawan ang ulo ng kalaban.
    .relay = Kapag bumagsak ang huling sigay sa bahay na may sigay na, sa kahit aling panig, damputin lahat at ituloy ang hulog. Kapag sa bakanteng bahay, patay: tapos ang turno mo.
    .again = Kapag sa ulo mo ito bumagsak, titira ka ulit.
rules-sungka-capture = Pagkuha
    .capture = Kapag sa bakanteng bahay mo bumagsak ang huling sigay, mapupunta ito sa ulo mo kasama ang lahat ng sigay sa katapat na bahay.
    .empty = { $empty_capture ->
        [true] Kahit bakante ang katapat na bahay, sa ulo mo ang sigay mo.
       *[false] Kung bakante ang katapat na bahay, walang makukuha at maiiwan ang sigay mo.
    }
    .lap = { $lap_before_capture ->
        [true] Makakakuha lang ang tira kapag nakapaghulog na ito ng sigay sa ulo mo.
       *[false] {""}
    }
rules-sungka-start = Ang simula
    .start = { $start ->
       *[simultaneous] Palihim kayong pipili ng unang bahay, saka sabay at magkasimbilis na maghuhulog. Ang magtapos sa ulo niya ay pipili ulit habang naghihintay ang isa. Sa unang tumigil ang susunod na turno.
        [alternate] May isang mauuna, at salitan kayo mula sa pinakaunang tira.
    }
    .meet = { $start ->
       *[simultaneous] Kung sa iisang bahay kayo magtapos, ang may-ari ang dadampot at titigil ang isa. Kung makukuha ninyo ang huling sigay ng isa’t isa, isusubi ng bawat isa ang sarili niya.
        [alternate] {""}
    }
rules-sungka-end = Ang katapusan
    .end = { $round_end ->
       *[board_empty] Kung walang sigay sa hanay mo, pas ka hanggang magkaroon. Tigil ang laro kapag bakante na ang lahat ng bahay, at panalo ang ulong mas marami ang laman.
        [row_empty] Tigil agad ang laro kapag bakante na ang alinmang hanay. Sa may-ari ng kabilang hanay ang mga sigay roon, at panalo ang ulong mas marami ang laman.
    }
rules-sungka-rounds = Mga round
    .refill = { $rounds ->
        [true] Matapos ang bawat round, punuin ulit ang mga bahay mo mula sa ulo mo, simula sa katabi nito. Sunog sa round na iyon ang bahay na hindi mo mapuno, at pareho ninyo itong lalaktawan. { $next_starter ->
           *[winner] Una ang nanalo.
            [loser] Una ang natalo.
        } Kung kulang sa pito ang sigay mo, talo ka sa laban.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rules-toguz-aim = Ang layunin
    .aim = Kunin ang 82 sa 162 bola.
    .board = Bawat isa ay may hanay ng siyam na bahay na may tigsiyam na bola. Lalagyan lang ng mga nakuha mo ang ulo mo, ang kazan.
    .deal = { rule-random-start }
rules-toguz-move = Ang turno mo
    .sow = Damputin ang mga bola sa isang bahay mo, pero mag-iwan ng isa. Isa-isang ihulog sa dalawang hanay, kontra sa ikot ng orasan. Lumilipat lang sa kasunod na bahay ang bolang nag-iisa.
    .capture = Kapag ginawang pares (2, 4, 6…) ng huling bola mo ang laman ng isang bahay ng kalaban, kunin ang laman nito.
rules-toguz-tuzdyk = Ang tuzdyk
    .make = Kapag bumuo ng eksaktong tatlo ang huling bola mo sa hanay niya, makukuha mo ang tatlo at magiging tuzdyk mo ang bahay. Mula roon, sa iyo ang bawat bolang mahulog dito.
    .limits = Isa lang ang puwede mong tuzdyk. Hindi puwede ang ikasiyam niyang bahay, at hindi puwedeng kapareho ng numero ng tuzdyk niya.
rules-toguz-end = Ang katapusan
    .win = Panalo ang unang umabot sa 82, at tabla kung tig-81.
    .atsyrau = Kung wala kang bola sa turno mo, atsyrau iyon: sa kalaban ang lahat ng naiwan, at panalo ang ulong mas marami ang laman.
    .repeat = Sa pangatlong labas ng parehong posisyon, sa bawat isa ang mga bola sa sariling hanay at tapos ang laro.

rules-bestemshe-aim = Ang layunin
    .aim = Kunin ang 26 sa 50 bola.
    .board = Bawat isa ay may hanay ng limang bahay na may tiglimang bola. Lalagyan lang ng mga nakuha mo ang ulo mo, ang kazan.
rules-bestemshe-move = Ang turno mo
    .sow = { rules-toguz-move.sow }
rules-bestemshe-capture = Pagkuha
    .capture = { rules-toguz-move.capture }
    .three = Walang nangyayari kapag nakabuo ng tatlo: hindi gaya ng Toguz Korgool, walang tuzdyk ang larong ito.
rules-bestemshe-end = Ang katapusan
    .win = Panalo ang unang umabot sa 26, at tabla kung tig-25.
    .atsyrau = { rules-toguz-end.atsyrau }
    .repeat = { rules-toguz-end.repeat }
rules-bestemshe-sources = Ang mga pinili namin
    .sure = Wala kaming nakitang opisyal na aklat ng tuntunin. Batay ang mga ito sa dalawang ibang programa, na magkatugma sa paghuhulog, pagkuha at pagkapanalo.
    .ours = Pasya namin na tapusin ang laro sa pangatlong labas ng posisyon. Kung wala ito, puwedeng umikot nang walang hanggan ang ilang bola.

rules-pallanguzhi-aim = Ang layunin
    .aim = Kumuha ng mas maraming buto kaysa sa kalaban.
    .board = Bawat isa ay may hanay ng pitong bahay na may tig-{ $stones } buto. Lalagyan lang ng mga nakuha mo ang ulo mo.
rules-pallanguzhi-move = Ang turno mo
    .sow = Damputin ang lahat ng buto sa isang bahay mo. Isa-isang ihulog sa dalawang hanay, kontra sa ikot ng orasan.
    .relay = Pagkaubos ng hawak mo, tingnan ang kasunod na bahay, sa kahit aling panig. Kung may buto, damputin lahat at ituloy ang hulog.
rules-pallanguzhi-capture = Pagkuha
    .gap = Kung bakante ang kasunod na bahay, kunin ang laman ng bahay pagkalampas nito, sa kahit aling panig, at tapos ang turno mo. Kung bakante rin iyon, wala kang makukuha.
    .facing = { $take_facing ->
        [true] Kapag kumuha ka ng bahay nang ganito, sa iyo rin ang mga buto sa katapat nito.
       *[false] {""}
    }
rules-pallanguzhi-cows = Mga baka
    .cows = { $fours ->
       *[owner] Kapag bumuo ng eksaktong apat sa isang bahay ang kahit aling buto, baka o pasu ang tawag doon. Kukunin agad ito ng may-ari ng bahay, sino man ang naghuhulog, at tuloy ang tira.
        [sower] Kapag bumuo ng eksaktong apat sa isang bahay ang kahit aling buto, baka o pasu ang tawag doon. Kukunin agad ito ng naghuhulog, sa kahit aling panig, at tuloy ang tira.
        [none] Walang mga baka: naiiwan sa bahay ang apat na buto.
    }
rules-pallanguzhi-end = Ang katapusan
    .end = Tigil ang laro kapag turno mo at hindi ka makatira, o kapag naulit ang parehong posisyon. Sa bawat isa ang mga buto sa sariling hanay, at panalo ang ulong mas marami ang laman.
    .endless = Bawal ang tirang walang katapusan.
rules-pallanguzhi-rounds = Mga round
    .refill = { $rounds ->
        [true] Matapos ang bawat round, punuin ulit ang mga bahay mo mula sa ulo mo, simula sa kaliwa mo. Basurahan sa round na iyon ang bahay na hindi mo mapuno, at pareho ninyo itong lalaktawan. Salitan kayo sa pagiging una. Kung wala kang mapuno kahit isang bahay, talo ka sa laban.
       *[false] {""}
    }
    .limit = { rule-round-limit }
rules-pallanguzhi-sources = Ang mga pinili namin
    .homes = Medyo iba-iba ang laro ng bawat pamilya, at wala kaming nakitang opisyal na tuntunin. Pinili namin ang limang buto kada bahay, baka para sa may-ari ng bahay, at iisang round. Mababago mo ang tatlong ito sa sariling tuntunin.
    .others = Pinili rin naming kunin agad ang baka, matapos ang turno mo sa pagkuha lampas sa bakante, at matapos lang ang laro dahil sa bakanteng hanay kapag turno na ng may-ari nito.
    .ours = Sarili naming gawa ang tuntunin sa tirang walang katapusan at sa posisyong naulit.

rules-namnam-aim = Ang layunin
    .aim = Kumuha ng mas maraming buto kaysa sa kalaban, apat-apat.
    .board = Nagsisimula ang bawat isa sa hanay ng anim na bahay na may tig-apat na buto. Lalagyan lang ng mga nakuha mo ang ulo mo.
    .deal = { rule-random-start }
rules-namnam-move = Ang turno mo
    .sow = { rules-pallanguzhi-move.sow }
    .relay = Kapag sa bakanteng bahay bumagsak ang huling buto, tapos ang turno mo. Kapag may ibang buto roon at hindi naging apat, damputin lahat at ituloy ang hulog. Bawal ang tirang walang katapusan.
    .feed = Kung walang buto ang kalaban, dapat may buto na siya pagkatapos ng tira mo. Kung walang tirang makakagawa nito, sa iyo ang lahat ng naiwang buto.
    .pass = { $no_stones ->
       *[pass] Kung wala kang buto sa turno mo, pas ka.
        [round_ends] Kung wala kang buto sa turno mo, sa kalaban ang lahat ng naiwan.
    }
rules-namnam-capture = Pagkuha
    .last = Kapag bumuo ng apat ang huling buto mo, sa kahit aling bahay, makukuha mo ang mga ito at tapos ang turno mo.
    .passing = Kapag ibang buto ang bumuo ng apat, ang may-ari ng bahay ang kukuha, sino man ang naghuhulog.
rules-namnam-end = Ang katapusan
    .eight = { $last_eight ->
       *[capturer] Kapag apat na buto na lang ang naiwan matapos ang isang kuha, sa kumuha rin ang mga iyon.
        [sower] Kapag apat na buto na lang ang naiwan matapos ang isang kuha, sa naghuhulog ang mga iyon.
        [starter] Kapag walong buto na lang ang naiwan, sa naunang tumira ang lahat ng iyon.
    } Panalo ang ulong mas marami ang laman.
    .repeat = Kapag naulit ang parehong posisyon, o puro walang katapusan ang tira mo, sa bawat isa ang mga buto sa sariling mga bahay.
rules-namnam-rounds = Mga round
    .pits = { $rounds ->
        [true] Sa susunod na round, may isang bahay ang nanalo sa bawat apat na butong nakuha niya, kahit nasa kabilang hanay pa. Salitan kayo sa pagiging una. Magmay-ari ng { $pits_to_win } bahay para manalo sa laban.
       *[false] {""}
    }
    .limit = { rule-round-limit }

rule-bao-aim = Ubusin ang hanay ng kalaban sa harap, o iwan siyang walang maitira.
rule-bao-laps = Naghuhulog ka lang sa dalawang hanay mo, isang buto kada bahay, saanmang direksiyon. Kapag may ibang buto sa binagsakan ng huli, damputin lahat at ituloy ang hulog. Kapag sa bakanteng bahay, tapos ang turno mo.
rule-bao-mtaji = Damputin ang bahay na may dalawang buto o higit pa at ihulog saanmang direksiyon. Makakakuha ito kung bumagsak ang huling buto sa bahay sa harap na may laman at may laman din ang katapat. Hindi makakapagsimula ng kuha ang bahay na may 16 o higit pa.
rule-bao-takasa = Kung may makukuha, dapat kumuha. Kung wala, takasa ang tira mo: wala itong makukuha, saan man ito bumagsak pagkatapos.
rule-bao-front = Sa hanay sa harap nagsisimula ang takasa tuwing puwede. Kung isang bahay lang sa dulo ang may laman sa hanay na iyon, sa kahabaan ng hanay ito ihulog.
rule-bao-endless = { $endless ->
   *[illegal] Bawal ang tirang iikot nang walang katapusan.
    [draw] Tabla ang laro kapag may tirang iikot nang walang katapusan.
}
rules-bao-aim = Ang layunin
    .aim = { rule-bao-aim }
    .board = Bawat isa ay may dalawang hanay na tigwalong bahay, at nagsisimula sa sampung buto sa sungkahan at 22 reserba. Lumilipat ng panig ang mga nakuhang buto at kasali pa rin sa laro.
    .laps = { rule-bao-laps }
    .takasa = { rule-bao-takasa }
rules-bao-namua = Namua: habang may reserba ka
    .capture = Para makakuha, idagdag ang isang reserbang buto sa bahay sa harap na may laman at may laman din ang katapat.
    .takasa = Para sa takasa, idagdag ito sa bahay sa harap na may laman, saka ihulog ang bahay na iyon saanmang direksiyon.
    .singles = { $singles_with_small_house ->
       *[true] Kapag wala na ang nyumba mo, puwede mo lang piliin ang nag-iisang buto kung walang bahay sa harap na mas marami.
        [false] Kapag wala na ang nyumba mo o kulang sa anim ang laman, puwede mo lang piliin ang nag-iisang buto kung walang bahay sa harap na mas marami.
    }
rules-bao-capture = Pagkuha
    .take = Kunin ang mga buto sa katapat na bahay sa harap. Ihulog ang mga ito sa sarili mong hanay sa harap, simula sa isang bahay sa dulo, ang kichwa.
    .end = Kapag kumuha ka sa dalawang bahay na pinakamalapit sa isang dulo, dapat sa dulong iyon ka magsimula. Sa iba, ituloy ang direksiyon mo, o pumili kung wala ka pang direksiyon.
    .again = Kapag bumagsak ang huling buto sa bahay sa harap na may laman at may laman din ang katapat, kumuha ulit.
rules-bao-house = Ang nyumba
    .house = Ang parisukat na bahay ang nyumba, o tahanan mo. Tuluyan itong mawawala kapag naubos ang laman, o sa unang kuha ng laro sa mtaji.
    .stop = Sa namua, pinatitigil ng nyumbang may anim o higit pa ang takasang nagtatapos dito. Ang tirang kumukuha ay puwede ring tumigil doon, o ihulog ang nyumba at mag-safari.
    .tax = Nakakapagsimula lang ng takasa ang ganitong nyumba kapag bakante ang iba mo pang bahay sa harap, at dalawang buto lang ang ibinibigay nito.
    .mtaji = { $house_stops_mtaji ->
        [true] Pinatitigil din nito ang takasa sa mtaji.
       *[false] {""}
    }
rules-bao-mtaji = Mtaji: kapag ubos na ang reserba mo
    .sow = { rule-bao-mtaji }
    .front = { rule-bao-front }
    .takasia = { $takasia ->
       *[true] Kung iisang bahay lang ang nanganganib sa takasa mo at walang makukuha ang kalaban, mahaharang ang bahay na iyon: takasia. Sa loob ng isang turno, bawal siyang magsimula roon, at titigil ang hulog niya kung doon magtatapos. Hindi nahaharang ang nyumba, ang tangi niyang bahay sa harap na may laman, at ang tangi niyang bahay sa harap na may dalawa o higit pa.
        [false] Walang takasia: hindi nahaharang ang mga bahay.
    }
rules-bao-end = Ang katapusan
    .lose = { $game ->
       *[bao] Talo ka kung bakante ang hanay mo sa harap, o kung wala ka nang reserba at tig-iisa na lang ang buto mo.
        [bao-kujifunza] Talo ka kung bakante ang hanay mo sa harap, o kung tig-iisa na lang ang buto mo.
    }
    .endless = { rule-bao-endless }
rules-kujifunza-aim = Ang layunin
    .aim = { rule-bao-aim }
    .board = Bawat isa ay may dalawang hanay na tigwalong bahay, na may tigdalawang buto. Lumilipat ng panig ang mga nakuhang buto at kasali pa rin sa laro.
    .laps = { rule-bao-laps }
rules-kujifunza-move = Ang turno mo
    .sow = { rule-bao-mtaji }
    .takasa = { rule-bao-takasa }
    .front = { rule-bao-front }

rules-omweso-aim = Ang layunin
    .aim = Iwan ang kalaban na tig-iisa na lang ang buto sa mga bahay.
    .board = Bawat isa ay may dalawang hanay na tigwalong bahay, at 32 buto. Lumilipat ng panig ang mga nakuhang buto at kasali pa rin sa laro.
    .set-up = Ayusin muna ang mga buto sa mga bahay mo ayon sa gusto mo. { $setup ->
       *[open] Mag-aayos ang pangalawang manlalaro matapos makita ang sa una.
        [hidden] Hindi ninyo makikita ang ayos ng isa’t isa hangga’t hindi kayo parehong tapos.
    }
rules-omweso-move = Ang turno mo
    .sow = Damputin ang bahay na may dalawang buto o higit pa. Isa-isang ihulog sa dalawang hanay mo, kontra sa ikot ng orasan.
    .relay = Kapag sa bakanteng bahay bumagsak ang huling buto, tapos ang turno mo. Kapag may ibang buto roon at walang nakuha, damputin lahat at ituloy ang hulog.
    .clock = { $move_clock ->
        [none] {""}
       *[other] Simulan ang tira sa loob ng { $move_clock } segundo, o mawawala ang turno mo.
    }
rules-omweso-capture = Pagkuha
    .capture = Kapag bumagsak ang huling buto sa bahay mo sa harap na may laman, at parehong may buto ang dalawang bahay niya sa kolum na iyon, kunin ang dalawa. Ihulog ang mga butong iyon mula sa bahay na huli mong dinampot.
    .first = { $first_move_capture ->
       *[true] {""}
        [false] Hindi makakakuha ang unang tira mo sa laro.
    }
rules-omweso-reverse = Paatras na kuha
    .reverse = { $reverse_capture ->
       *[true] Tuwing dadamputin mo ang isa sa apat mong bahay sa dulong kaliwa, puwede mo itong ihulog paatras kung may makukuha agad. Puwede ulit umatras ang mga butong nakuha nang ganito, sa parehong kondisyon.
        [false] Laging pasulong ang hulog mo.
    }
    .forward = { $reverse_after_forward ->
        [true] Puwede rin ang mga butong nakuha sa pasulong na hulog mula sa mga bahay na iyon.
       *[false] {""}
    }
rules-omweso-end = Pagkapanalo
    .win = Panalo ka kapag turno ng kalaban at wala siyang bahay na may dalawa o higit pa.
    .emitwe-ebiri = { $emitwe_ebiri ->
       *[true] Panalo ka rin kapag nakuha mo ang magkabilang dulong kolum sa isang tira: emitwe-ebiri.
        [false] Hindi pa panalo dahil lang nakuha ang magkabilang dulong kolum.
    }
    .akawumbi = { $akawumbi ->
       *[true] Pinakamalaking panalo ang makuha ang lahat ng walong kolum sa isang tira: akawumbi.
        [false] Karaniwang panalo lang ang makuha ang lahat ng walong kolum.
    }
    .akakyala = { $akakyala ->
        [true] Panalo rin ang makakuha sa dalawang tira bago pa makakuha ang kalaban kahit minsan: akakyala.
       *[false] {""}
    }
    .endless = { $endless ->
       *[draw] Kapag iikot nang walang katapusan ang tira, tapos ang laro at walang nanalo, maliban kung naipanalo na nito ang laro.
        [illegal] Bawal ang tirang iikot nang walang katapusan, maliban kung naipanalo na nito ang laro.
    }
rules-omweso-sources = Gaano katiyak ang mga tuntuning ito?
    .sure = Tugma sa ilang nakasulat na paglalarawan ang paghuhulog, pagkuha at paatras na kuha. Mahina ang batayan ng iba, kaya sundin ang paraan mo kung mas alam mo.
    .wins = Hindi natiyak sa anumang sulatin ang mga kondisyon ng akawumbi at akakyala. Wala rito ang isa pang espesyal na panalo, ang okukoneeza, dahil hindi alam ang mga kondisyon nito.
    .ours = Pasya namin na tapusin muna ang tira bago bilangin ang espesyal na panalo, pati ang paraan ng pagkilala sa tirang walang katapusan. Galing sa ibang programa at kahawig na laro ang mga opsiyon sa lihim na ayos, sa unang tira, at sa pag-atras matapos ang pasulong na kuha.

rules-oanquan-aim = Ang layunin
    .aim = Kunin ang dalawang malaking bato, ang mga mandarin, at ang pinakamaraming maliit na batong kaya mo.
    .board = Bawat isa ay may hanay ng limang kahon na may tiglimang bato. Sa bawat dulo ay may kalahating bilog na may mandarin. Walang may-ari ang mga kahong ito ng mandarin. Napupunta ang nakukuha mo sa ulo sa tabi ng hanay mo.
    .worth = 1 puntos ang maliit na bato, at { $mandarin_value } ang mandarin. Kabuuang puntos mo ang numero sa tabi ng pangalan mo, pati ang numero sa ulo mo sa mga larawang ito.
rules-oanquan-move = Ang turno mo
    .sow = Damputin ang lahat ng bato sa isang kahon mo, at pumili ng direksiyon. Isa-isang ihulog paikot sa direksiyong iyon. Hinuhulugan din ang mga kahon ng mandarin.
    .relay = Pagkaubos ng hawak mo, tingnan ang kasunod na kahon. Kung maliit na kahon ito na may bato, sa kahit aling panig, damputin ang mga iyon at ituloy ang hulog.
    .halt = Kung kahon ito ng mandarin na may anumang laman, tapos ang turno mo.
    .written = Sa listahan ng mga tira, ang CR ay kahon C na inihulog nang kontra sa orasan, pakanan ng may-ari. Kabilang direksiyon ang CL.
rules-oanquan-capture = Pagkuha
    .capture = Kung bakante ang kasunod na kahon, laktawan ito at kunin ang lahat sa kahong lampas dito, sa kahit aling panig. Kung bakante rin iyon, wala kang makukuha.
    .chain = Kung may kasunod ulit na bakanteng kahon at may laman ang lampas dito, kunin din iyon, at tuloy-tuloy. Pagkatapos, tapos ang turno mo.
    .young = { $quan_non ->
        [true] Bata pa para makuha ang mandarin na kulang sa lima ang katabing bato: quan non. Doon natatapos ang turno mo.
       *[false] Ganito rin kinukuha ang mandarin, kasama ang lahat ng batong katabi nito.
    }
rules-oanquan-refill = Bakanteng hanay
    .refill = Kung bakante ang lahat ng limang kahon mo pagdating ng turno mo, lalagyan ang mga ito ng tig-isang bato mula sa ulo mo.
    .loan = Kung kulang sa lima ang bato mo, uutangin mo sa kalaban ang kulang. Ibabawas sa puntos mo ang utang at idaragdag sa kaniya.
rules-oanquan-end = Ang katapusan
    .end = Tapos ang laro kapag wala nang kahit anong laman ang dalawang kahon ng mandarin. Sa bawat isa ang mga batong naiwan sa sariling hanay, at panalo ang mas mataas ang puntos.
rules-oanquan-sources = Alin ang mga pasya namin?
    .differ = Iba-iba ang paraan ng paglalaro, at ang karaniwang paraan sa Vietnam ang sinusunod namin. Doon, puwedeng laktawan ang bakanteng kahon ng mandarin, at tuloy ang laro kahit wala na ang dalawang mandarin kung may maliliit na bato pa sa kahon ng mandarin. May mga manlalarong doon na tinatapos ang turno, o ang laro.
    .chain = Pasya namin na dapat mong kunin ang lahat sa isang kadena.
    .ours = Pasya rin namin na tapos ang laro kung kulang ang batong mauutang, o kung tatlong beses lumabas ang parehong posisyon. Hindi na bilang kaninuman ang anumang nasa kahon pa ng mandarin.
