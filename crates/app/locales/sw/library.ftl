library = Michezo yangu
library-part = Onyesha
library-games = Michezo
library-record = Matokeo
library-files = Kuleta na kunakili
library-search = Tafuta mchezo au mchezaji
library-reading = Inasoma michezo yako…
library-empty = Bado hakuna michezo. Kila mchezo unaocheza huhifadhiwa hapa, uwe umekwisha au la.
library-count = { Games-counted }.
library-found = { $count } kati ya michezo { $total }.
library-more = Onyesha zaidi
library-moves = hatua{"\u00A0"}{ $count }
library-computer = Kompyuta, ngazi { $level }
library-by-link = Kwa kiungo
library-turn = Zamu { ya }
library-invited = Mwaliko, bado haujajibiwa
library-fork = Toleo jingine, linaishia { move }
library-unfinished = Haujaisha
library-drawn = Sare
library-won = Mshindi: { player }
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Chaguo za { $title }
library-title = Jina la mchezo huu
library-review = Pitia
library-explore = Chunguza mianzo
library-export = Hamisha
library-export-found = Hamisha hii { $count }
library-exporting = Inahamisha…
library-delete = Futa
library-deleted = Umefutwa: { $title }
library-game = Mchezo
library-opponent = Dhidi ya
library-wins = Shinda
library-draws = Sare
library-losses = Shindwa
record-unaided = Michezo bila msaada
record-apart = Kwa msaada, au kutoka hali iliyopangwa
library-no-record = Maliza mchezo dhidi ya kompyuta au rafiki, na matokeo yako yataonekana hapa.
library-unavailable = Hifadhi ya kivinjari hiki imezuiwa au imejaa, kwa hiyo michezo yako haiwezi kusomwa wala kuhifadhiwa hapa.
library-forked = Kwenye Michezo yangu kuna toleo jingine la mchezo huu, labda kutoka kichupo kingine. Yote mawili yamehifadhiwa.
library-damaged = Mchezo mmoja uliohifadhiwa hausomeki, na umewekwa kando. Mingine iko salama.
library-gone = Mchezo huo haupo tena. Huenda umefutwa katika kichupo kingine.
library-deleted-elsewhere = Mchezo uliokuwa hapa umefutwa katika kichupo kingine.
library-set-aside = { $count ->
    [one] Mchezo { $count } ulioharibika umewekwa kando.
   *[other] Michezo { $count } iliyoharibika imewekwa kando.
}
library-newer = { $count ->
    [one] Mchezo { $count } unahitaji toleo jipya la ukurasa huu.
   *[other] Michezo { $count } inahitaji toleo jipya la ukurasa huu.
}

import = Leta
import-about = OGN ya Oware, PlayOK au maandishi matupu ya Toguz, rekodi ya Bao, au faili ya mchezo huu. Unaweza pia kudondosha faili kwenye ukurasa.
import-pick = Fungua faili
import-paste = Bandika rekodi au kiungo
import-open-pasted = Fungua maandishi
import-pasted = Maandishi uliyobandika
import-reading = Inasoma…
import-add = Weka kwenye Michezo yangu
import-adding = Inaweka kwenye Michezo yangu…
import-added = Yote iko kwenye Michezo yangu.
import-only-faults = Kasoro
import-all = Yote
import-close = Funga faili hii
import-row = { $number }. { $title }
import-unreadable = Hausomeki
import-refused = “{ $name }” haifunguki.
import-faulty = Mchezo wa { $number }.
import-kept = { $more ->
    [0] Kilicho halali kimehifadhiwa.
    [one] Kilicho halali kimehifadhiwa. Mchezo mwingine { $more } una kasoro.
   *[other] Kilicho halali kimehifadhiwa. Michezo mingine { $more } ina kasoro.
}
collections = Mikusanyo
collection-games = { games-counted }
collection-name = Jina la mkusanyo huu
collection-remove = Ondoa
collection-removed = Umeondolewa: { $name }
collection-gone = Mkusanyo huo haupo tena. Huenda umeondolewa katika kichupo kingine.
collection-not-kept = Mkusanyo haukuweza kuhifadhiwa kwenye kifaa hiki.
collections-full = Kuna nafasi ya mikusanyo { $count }, na MB { $megabytes } kwa jumla. Ondoa mmoja, kisha jaribu tena.
collections-newer = Mikusanyo inahitaji toleo jipya la ukurasa huu.
files-busy = Faili nyingine inaingizwa. Jaribu tena ikimalizika.
files-skipped = { $count ->
    [one] Faili ya kwanza tu imefunguliwa. Dondosha ile nyingine peke yake.
   *[other] Faili ya kwanza tu imefunguliwa. Dondosha zile nyingine { $count } moja moja.
}
file-too-large = Faili hiyo ni kubwa mno. Kikomo ni MB { $records } kwa rekodi, na MB { $backup } kwa nakala rudufu.
file-not-text = Hiyo si faili ya maandishi, kwa hiyo haina rekodi ya mchezo.
file-empty = Hakuna cha kufungua: faili au maandishi hayana kitu.
file-unreadable = Kivinjari hakikuweza kusoma faili hiyo.
record-clock = Muda uliobaki: { $time }.
fault = Mstari wa { $line }: { $problem }
fault-unrecognised = Hamna mchezo wa muundo unaojulikana: OGN, PlayOK, maandishi ya Toguz, rekodi ya Bao au MGN.
fault-newer = Rekodi hii inahitaji toleo jipya la ukurasa huu.
fault-variation = Hatua ya { $number } ya tawi, “{ $token }”, si halali.
fault-mismatch = Hatua ya { $number } imeandikwa “{ $written }”, lakini kucheza shimo hilo kunatoa “{ $played }”.
fault-numbering = Namba { $found } iko mahali pa { $expected }, kwa hiyo kuna hatua zilizokosekana au kurudiwa.
fault-unclosed = “{ $text }” haijafungwa.
fault-stray = “{ $text }” haiko mahali pake.
fault-result = Matokeo yameandikwa “{ $written }”, lakini mchezo unaisha “{ $played }”.
fault-side-by-side = Michezo miwili iko kando kwa kando. Weka mmoja chini ya mwingine, kisha jaribu tena.
fault-diagram = Mchoro umerukwa, na huenda una hatua au mwanzo tofauti. Linganisha mchezo na mchoro huo.
fault-arrows = Katika kula kwa namua, “<” na “>” zinasomeka kwa njia mbili, na matokeo hayaonyeshi ni ipi. Zimechukuliwa kuwa kichwa ambako kete zinaingilia.
fault-too-long = Mchezo hauzidi hatua { $moves }, lebo { $tags } na maoni { $notes }.
fault-too-deep = Matawi yaliyo ndani ya mengine hayazidi tabaka { $depth }.
fault-too-many-games = Faili haizidi michezo { $games }. Iliyobaki haisomwi.
backup = Nakala rudufu
backup-about = Faili moja yenye michezo, mikusanyo, mipangilio, sheria maalum na maendeleo yako yote. Kurejesha huongeza kwenye vilivyopo, na hakufuti kitu. Usimpe mtu: aliye nayo anaweza kucheza badala yako katika michezo yako ya mtandaoni.
backup-write = Weka nakala
backup-restore = Rejesha
backup-writing = Inaandika nakala…
backup-written = Nakala yako inaitwa { $name }.
backup-restoring = Inarejesha…
backup-partial = Kivinjari hiki hakikusoma Michezo yangu, kwa hiyo haimo kwenye nakala. Imo tu michezo ambayo haikuweza kuhifadhiwa.
backup-restored = Imerejeshwa. Michezo kwenye nakala: { $games }. Mipya kwa kifaa hiki: { $added }.
backup-collections = Mikusanyo kwenye nakala: { $count }.
backup-lacks-collections = Si mikusanyo yote iliyosomeka, kwa hiyo baadhi haimo kwenye nakala.
backup-lacks-settings = Kivinjari hiki hakikusoma mipangilio, sheria maalum na maendeleo yako, kwa hiyo havimo kwenye nakala.
backup-unreadable = Nakala hii haisomeki: imekatika, au programu nyingine imeiandika upya. Hakuna kilichobadilishwa.
backup-newer = Nakala hii inahitaji toleo jipya la ukurasa huu. Hakuna kilichobadilishwa.
backup-damaged = { $count ->
    [one] Kipengee { $count } cha nakala hakisomeki, na kimeachwa. Vingine vimerejeshwa.
   *[other] Vipengee { $count } vya nakala havisomeki, na vimeachwa. Vingine vimerejeshwa.
}
backup-left-out = { $count ->
    [one] Kipengee { $count } cha nakala kinahitaji toleo jipya la ukurasa huu, na kimeachwa.
   *[other] Vipengee { $count } vya nakala vinahitaji toleo jipya la ukurasa huu, na vimeachwa.
}
one-file = Pakua mchezo kama faili moja

share = Shiriki
share-subject = Kiungo kifungue nini?
share-turn = Hatua yako
    .about = Rafiki yako anaona hatua yako, anaijibu, na kukutumia kiungo.
share-game = Mchezo
    .about = Mchezo wote hadi sasa, hatua kwa hatua.
share-puzzle = Fumbo
    .about = Fumbo hili tangu mwanzo, ili mtu mwingine alifumbue.
share-position = Hali ya ubao
    .about = Ubao ulivyo sasa, ili kuendelea kuanzia hapa.
share-rules = Sheria
    .about = Mchezo mpya kwa sheria hizi.
share-no-position = Ubao hauwezi kutumwa ulivyo sasa.
share-link = Kiungo
share-send = Tuma kiungo
share-copy = Nakili kiungo
share-record = Kama rekodi
share-export = Hifadhi kama faili
share-copy-record = Nakili maandishi
share-without-notes = Kiungo hakibebi maoni wala matawi. Faili hubeba yote.
share-other-format = Faili ya .{ $ending } haiwezi kubeba maoni na matawi haya, kwa hiyo hii ni faili ya .mgn. Huenda programu nyingine zisiisome.
share-copied = Imenakiliwa.
share-turn-copied = Kiungo kimenakiliwa. Kibandike kwenye ujumbe kwa rafiki yako.
share-text-not-copied = Kivinjari kimekataa kunakili.
share-not-copied = Kivinjari kimekataa kunakili. Chagua kiungo ukinakili mwenyewe.
share-from-file = Nakala hii ya mchezo ni faili, kwa hiyo wengine hawawezi kubofya kiungo. Wanaweza kukibandika kwenye nakala zao.

new-game-friend = Rafiki kwa kiungo
    .about = Cheza zamu yako, kisha tuma kiungo. Huhitaji akaunti.
friend-send = Tuma hatua yako
friend-invite = Tuma mwaliko
friend-send-offer = Tuma ombi lako
friend-send-result = Tuma matokeo
friend-waiting = Zamu { ya }. Mtumie kiungo, kisha fungua atakachokutumia.
friend-seen = Umeshafungua kiungo hicho. Huu ndio mchezo ulivyo sasa.
friend-offer-stands = Kiungo hicho hakikubali ombi lako, kwa hiyo mchezo unaendelea.
friend-over-here = Mchezo huu uliisha kabla ya hatua ya mwisho ya rafiki yako. Mtumie matokeo.
friend-ending-refused = Kiungo hicho kinamaliza mchezo kwa njia ambayo hujakubali, kwa hiyo hapa unaendelea.
friend-older = Kiungo hicho ni cha zamani kuliko nakala yako ya mchezo. Huu ndio mchezo ulivyo sasa.
friend-own-link = Hicho ni kiungo ulichomtengenezea rafiki yako. Huu ndio upande wako wa mchezo.
friend-played-for-you = Kiungo hiki kina hatua za upande wako ambazo hazikuchezwa kwenye kifaa hiki.
friend-contradicts = { $number ->
    [0] Kiungo hicho hakilingani na nakala yako ya mchezo: sheria au mwanzo ni tofauti. Hii ni nakala yako.
   *[other] Kiungo hicho hakilingani na nakala yako ya mchezo kwenye hatua ya { $number }. Hii ni nakala yako.
}
friend-follow = Endelea kutoka kiungo, na uhifadhi nakala hii
