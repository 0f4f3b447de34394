window-title = { $title } · Maglaro ng mancala
title-house-rules = { game }, sariling tuntunin
level = Antas { $level }
    .named = Antas { $level }, { level-name }
    .about = { level-about }
against-human = Dalawang manlalaro
    .short = Dalawahan
against-friend = Kalaro ang kaibigan, sa link
    .short = Sa link
round = { Round-word } { $round }
round-of = { Round-word } { $round } sa { $limit }
sets-short = Set { $one }–{ $two }
series-short = Laro { $one }–{ $two }
series = Mga panalo: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] { Turn-of }. Pindutin ang isang kahon mo.
   *[other] { Turn-of }. Pindutin ang isang bahay mo.
}
status-turn = { Turn-of }.
status-house-rules = Pindutin ang Tuntunin para sa sariling tuntunin.
status-again = { Ang } ulit.
status-paused = { Ang } ulit. Naghihintay ang kabilang kamay na may { pieces }, saka tutuloy.
status-swap = { Turn-of }. Tumira, o makipagpalit ng panig at angkinin ang unang tira.
status-both = Pumili kayo ng tig-isang bahay nang palihim. Sabay kayong maghuhulog.
status-secret = { $person ->
    [you] Pumili ng bahay. Sabay kayong maghuhulog.
   *[other] { player }: pumili ng bahay nang palihim.
}
status-waiting = { $person ->
    [computer] Nag-iisip ang computer…
    [character] Nag-iisip si { $name }…
   *[other] { Turn-of }.
}
status-moving = Pindutin ang sungkahan para lumaktaw.
status-round-over = Tapos na ang { round-word } na ito.
status-engine-failed = Walang mahanap na tira ang computer. Ligtas ang laro mo.
status-set-up = Ayusin ang panig { ng }: pindutin ang bahay para damputin, o hayaan na lang.
status-set-up-in-hand = { $count } ang hawak. Pindutin ang mga bahay para isa-isang ihulog.
not-your-turn = Turno { ng } ngayon.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Dapat kumuha: dagdagan ang bahay na may katapat na buto.
       *[no] Walang makukuha: dagdagan ang isang bahay sa harap at ihulog.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Dapat kumuha: magtapos sa mga butong may katapat na buto.
   *[no] Walang makukuha, kaya mag-takasa.
}
set-up-refused = Pindutin ang isang bahay mong may buto para damputin ang laman.
set-up-pressed = { $label }. { $count } ang hawak.
set-up-done = Tapos
layout-own = Ayos: Sarili mo
layout-fours = Ayos: Tig-apat
layout-twos = Ayos: Tigdalawa
layout-left-heap = Ayos: Tumpok sa kaliwa
game-opened = { $title }. { $subtitle }.
round-begins = Simula na ng { round-word } { $round }.
move-put-back = Ibinalik ang tira.
went-to-start = Nasa simula ulit.
went-to-turn = { $round ->
    [1] Turno { $turn }, matapos ang { move } { ng }.
   *[other] { Round-word } { $round }, turno { $turn }, matapos ang { move } { ng }.
}
went-to-secret = { $round ->
    [1] Turno { $turn }, matapos ang lihim na pili { ng }.
   *[other] { Round-word } { $round }, turno { $turn }, matapos ang lihim na pili { ng }.
}

undo = Bawiin
redo = Ulitin
swap = Palit-panig
rematch = Isa pa
next-round = Susunod na { round-word }
try-again = Subukan ulit
new-game = Bagong laro
mute = Patayin ang tunog
unmute = Buksan ang tunog
see-board = Itabi ang resulta
close = Isara
back = Bumalik
leave = Balik sa laro
dismiss = Alisin
menu = Menu
toolbar = Ang larong ito
flip = Baligtarin ang sungkahan
rules = Tuntunin
learn = Matuto
learn-offer = Bago sa { game }? Pindutin ang Matuto.
house-rules = Sariling tuntunin
homework-set = Magbigay ng takda
house-rules-count = { $count ->
    [0] Sariling tuntunin
   *[other] Sariling tuntunin ({ $count })
}
move-clock = { clock-seconds } para simulan ang tira
log = Mga nangyari

moves = Mga tira
moves-none = Wala pang tira.
move-number = Turno
move-secret = …
moves-help = Mga tira. Gamitin ang mga arrow para umatras at sumulong sa laro.
new-game-change = Ibang laro
new-game-opponent = Sino ang kalaro mo?
new-game-computer = Computer
new-game-human = Dalawahan
new-game-starter = Sino ang una?
new-game-seating = Paano kayo nakaupo?
new-game-start = Maglaro
seating-beside = Magkatabi
seating-opposite = Magkaharap
picker = Pumili ng laro
picker-search = Pangalan: Awalé, Dakon…
    .label = Hanapin ang laro ayon sa pangalan o lugar
picker-none = Walang larong ganiyan ang pangalan. Subukan ang lugar na pinagmulan.
picker-also = Tinatawag ding: { $names }
settings = Mga setting
settings-finish = Sungkahan
finish-traditional = Tradisyonal
finish-maple = Maple
finish-walnut = Nogal
finish-ebony = Kamagong
finish-contrast = Matingkad
settings-pace = Bilis
pace-slow = Mabagal
pace-normal = Tama lang
pace-fast = Mabilis
pace-instant = Agad
settings-pit-names = Ipakita ang pangalan ng mga bahay
pit-names-auto = Kung kailangan
pit-names-always = Palagi
pit-names-never = Huwag
settings-previews = Ipakita kung saan matatapos ang tira
settings-face-to-face = Magkaharap ang dalawang manlalaro
settings-shortcuts = Mga utos na isang pindot
language = Wika
language-note = Gawa ng isang language model (AI) ang mga salin, at hindi pa nasusuri ng taong lumaki sa wika.
date = { $month ->
    [1] Ene
    [2] Peb
    [3] Mar
    [4] Abr
    [5] May
    [6] Hun
    [7] Hul
    [8] Ago
    [9] Set
    [10] Okt
    [11] Nob
   *[12] Dis
} { $day }, { $year }
keys = Keyboard
key-arrows = Lumipat ng bahay
    .key = Mga arrow
key-play = Itira ang bahay
    .key = Enter
key-cancel = Ibalik ang tira, o isara ang panel
    .key = Esc
key-read-board = Basahin ang buong sungkahan
key-undo = Bawiin
key-redo = Ulitin
key-moves = Ilista ang mga tira
key-keys = Ilista ang mga pindutang ito
install = I-install sa device na ito
offline-ready = Malalaro na kahit walang internet.
    .by-hand = Malalaro na kahit walang internet. Para i-install, pindutin ang Share ng browser, saka ang Add to Home Screen. Wala itong laman sa simula: dalhin ang mga laro mo gamit ang backup.

update-ready = May bagong bersiyon na. Hindi mawawala ang laro mo.
update = I-update
update-later = Mamaya
cannot-save = Hindi ma-save ng browser ang laro mo: naka-block o puno ang imbakan nito. Puwede kang tumuloy, at susubok pa rin ito.
unsaved = Hindi na-save
cannot-save-change = Hindi ma-save ng browser ang mga setting o narating mo: naka-block o puno ang imbakan nito.
loading = Binubuksan…
not-loaded = May bahagi ng Mancala na hindi mabuksan. Tingnan ang koneksiyon, saka subukan ulit.
download-failed = Hindi ma-download ang file. Subukan ulit kapag may internet.
stored-newer = Mas bagong bersiyon ng pahinang ito ang nag-save ng { $key ->
    [game] huling laro mo
    [settings] mga setting mo
    [house-rules] sariling tuntunin mo
    [progress] narating mo sa mga aralin at palaisipan
    [ladder] mga rating mo
    [desk] pagsusuri mo
   *[other] datos mo
}. Hindi iyon gagalawin, kaya hindi ipapatong doon ang mga babaguhin dito.
stored-damaged = Hindi mabasa ang naka-save na { $key ->
    [game] huling laro mo
    [settings] mga setting mo
    [house-rules] sariling tuntunin mo
    [progress] narating mo sa mga aralin at palaisipan
    [ladder] mga rating mo
    [desk] pagsusuri mo
   *[other] datos mo
}. Ibinukod ang sirang kopya.
stored-unreadable = May naka-save na datos na hindi mabasa. Walang lugar para ibukod ito, kaya hindi ito ginalaw.
link-refused = Hindi mabuksan ang link na ito.
link-empty = Wala itong binabanggit na laro.
link-cut = Putol ang dulo nito: dapat may { count-na } tira. Hingin ang buong link.
link-too-long = Masyado itong mahaba: hanggang { $moves } tira lang ang isang laro.
link-bad-value = Hindi puwedeng “{ $value }” ang “{ $name }”.
link-bad-move = Bawal ang tira { $number }, “{ $token }”.
link-open-legal = Buksan hanggang sa tirang iyon
crashed = Nagkaproblema ang pahina. I-reload ito para maituloy ang laro mo.
crashed-reload = I-reload
