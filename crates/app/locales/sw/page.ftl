window-title = { $title } · Cheza mankala
title-house-rules = { game }, sheria maalum
level = Ngazi { $level }
    .named = Ngazi { $level }, { level-name }
    .about = { level-about }
against-human = Wachezaji wawili
    .short = Wawili
against-friend = Na rafiki, kwa kiungo
    .short = Kwa kiungo
round = { Round-word } ya { $round }
round-of = { Round-word } { $round } kati ya { $limit }
sets-short = Seti { $one }–{ $two }
series-short = Michezo { $one }–{ $two }
series = Ushindi: { who } { $count }, { rival } { $rival_count }.

status-first = { $game ->
    [oanquan] Zamu { ya }. Gusa chumba chako kimoja.
   *[other] Zamu { ya }. Gusa shimo lako moja.
}
status-turn = Zamu { ya }.
status-house-rules = Gusa Sheria uone sheria maalum.
status-again = Zamu { ya } tena.
status-paused = Zamu { ya } tena. Mkono mwingine unasubiri na { pieces }, kisha utaendelea.
status-swap = Zamu { ya }. Cheza shimo, au badilisha upande uchukue mwanzo wake.
status-both = Kila mmoja achague shimo kwa siri. Mtatia kwa pamoja.
status-secret = { $person ->
    [you] Chagua shimo. Mtatia kwa pamoja.
   *[other] { Who }: chagua shimo kwa siri.
}
status-waiting = { $person ->
    [computer] Kompyuta inafikiri…
    [character] { $name } anafikiri…
   *[other] Zamu { ya }.
}
status-moving = Gusa ubao ili kuruka mbele.
status-round-over = { Round-word } hii imekwisha.
status-engine-failed = Kompyuta haikupata hatua. Mchezo wako uko salama.
status-set-up = Panga upande { wa }: gusa shimo ulichote, au acha ulivyo.
status-set-up-in-hand = Mkononi: { $count }. Gusa mashimo utie moja moja.
not-your-turn = Ni zamu { ya }.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] Lazima ule: tia kete kwenye shimo linaloelekeana na kete.
       *[no] Hakuna kula: tia kete shimo la mbele, kisha ulicheze.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] Lazima ule: ishia penye kete zinazoelekeana na kete.
   *[no] Hakuna kula, cheza takasa.
}
set-up-refused = Gusa shimo lako lenye kete ili uzichote.
set-up-pressed = { $label }. Mkononi: { $count }.
set-up-done = Tayari
layout-own = Mpango: Wako
layout-fours = Mpango: Nne nne
layout-twos = Mpango: Mbili mbili
layout-left-heap = Mpango: Rundo kushoto
game-opened = { $title }. { $subtitle }.
round-begins = { Round-word } ya { $round } inaanza.
move-put-back = Hatua imerudishwa.
went-to-start = Umerudi mwanzo.
went-to-turn = { $round ->
    [1] Zamu ya { $turn }, baada ya hatua { ya }: { move }.
   *[other] { Round-word } ya { $round }, zamu ya { $turn }, baada ya hatua { ya }: { move }.
}
went-to-secret = { $round ->
    [1] Zamu ya { $turn }, baada ya chaguo { la } la siri.
   *[other] { Round-word } ya { $round }, zamu ya { $turn }, baada ya chaguo { la } la siri.
}

undo = Tengua
redo = Rudia
swap = Badili upande
rematch = Marudiano
next-round = { Round-word } ijayo
try-again = Jaribu tena
new-game = Mchezo mpya
mute = Zima sauti
unmute = Washa sauti
see-board = Weka matokeo kando
close = Funga
back = Rudi
leave = Rudi mchezoni
dismiss = Ondoa
menu = Menyu
toolbar = Mchezo huu
flip = Geuza ubao
rules = Sheria
learn = Jifunze
learn-offer = Hujui { game }? Gusa Jifunze.
house-rules = Sheria maalum
homework-set = Toa zoezi
house-rules-count = { $count ->
    [0] Sheria maalum
   *[other] Sheria maalum ({ $count })
}
move-clock = Sekunde { $seconds } za kuanza hatua
log = Yaliyotokea

moves = Hatua
moves-none = Bado hakuna hatua.
move-number = Zamu
move-secret = …
moves-help = Hatua. Vitufe vya mishale hurudi nyuma na kwenda mbele mchezoni.
new-game-change = Badili mchezo
new-game-opponent = Unacheza na nani?
new-game-computer = Kompyuta
new-game-human = Watu wawili
new-game-starter = Nani anaanza?
new-game-seating = Mnakaaje?
new-game-start = Cheza
seating-beside = Bega kwa bega
seating-opposite = Uso kwa uso
picker = Chagua mchezo
picker-search = Jina lolote: Awalé, Dakon…
    .label = Tafuta mchezo kwa jina au mahali
picker-none = Hakuna mchezo wa jina hilo. Jaribu mahali unakotoka.
picker-also = Pia: { $names }
settings = Mipangilio
settings-finish = Ubao
finish-traditional = Wa jadi
finish-maple = Mepo
finish-walnut = Mjozi
finish-ebony = Mpingo
finish-contrast = Rangi kali
settings-pace = Kasi
pace-slow = Polepole
pace-normal = Kawaida
pace-fast = Haraka
pace-instant = Papo hapo
settings-pit-names = Onyesha majina ya mashimo
pit-names-auto = Yakihitajika
pit-names-always = Daima
pit-names-never = Kamwe
settings-previews = Onyesha hatua itakapoishia
settings-face-to-face = Wachezaji wanakaa uso kwa uso
settings-shortcuts = Amri za kitufe kimoja
language = Lugha
language-note = Tafsiri zimefanywa na modeli ya lugha (akili bandia), na bado hazijakaguliwa na mzawa wa lugha.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mac
    [4] Apr
    [5] Mei
    [6] Jun
    [7] Jul
    [8] Ago
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Des
} { $year }
keys = Kibodi
key-arrows = Sogea kati ya mashimo
    .key = Mishale
key-play = Cheza shimo
    .key = Enter
key-cancel = Rudisha hatua, au funga dirisha
    .key = Esc
key-read-board = Soma ubao wote
key-undo = Tengua
key-redo = Rudia
key-moves = Orodhesha hatua
key-keys = Orodhesha vitufe hivi
install = Sakinisha kwenye kifaa hiki
offline-ready = Tayari kuchezwa bila intaneti.
    .by-hand = Tayari kuchezwa bila intaneti. Ili kusakinisha, gusa Shiriki kwenye kivinjari, kisha Ongeza kwenye Skrini ya Kwanza. Programu itaanza tupu: hamisha michezo yako kwa nakala rudufu.

update-ready = Toleo jipya liko tayari. Mchezo wako hautapotea.
update = Sasisha
update-later = Baadaye
cannot-save = Kivinjari hiki hakiwezi kuhifadhi mchezo wako: hifadhi yake imezuiwa au imejaa. Unaweza kuendelea kucheza, nacho kitaendelea kujaribu.
unsaved = Haujahifadhiwa
cannot-save-change = Kivinjari hiki hakiwezi kuhifadhi mipangilio wala maendeleo yako: hifadhi yake imezuiwa au imejaa.
loading = Inapakia…
not-loaded = Sehemu ya Mankala haikuweza kupakiwa. Angalia mtandao, kisha jaribu tena.
download-failed = Faili haikuweza kupakuliwa. Jaribu tena ukiwa mtandaoni.
stored-newer = Toleo jipya zaidi la ukurasa huu lilihifadhi { $key ->
    [game] mchezo wako wa mwisho
    [settings] mipangilio yako
    [house-rules] sheria zako maalum
    [progress] maendeleo yako ya masomo na mafumbo
    [ladder] alama zako
    [desk] uchambuzi wako
   *[other] data yako
}. Kilichohifadhiwa kinaachwa kilivyo, kwa hiyo mabadiliko ya hapa hayatahifadhiwa juu yake.
stored-damaged = { $key ->
    [game] Mchezo wako wa mwisho uliohifadhiwa hausomeki.
    [settings] Mipangilio yako iliyohifadhiwa haisomeki.
    [house-rules] Sheria zako maalum zilizohifadhiwa hazisomeki.
    [progress] Maendeleo yako ya masomo na mafumbo yaliyohifadhiwa hayasomeki.
    [ladder] Alama zako zilizohifadhiwa hazisomeki.
    [desk] Uchambuzi wako uliohifadhiwa hausomeki.
   *[other] Data yako iliyohifadhiwa haisomeki.
} Nakala iliyoharibika imewekwa kando.
stored-unreadable = Baadhi ya data iliyohifadhiwa haisomeki. Hakuna nafasi ya kuiweka kando, kwa hiyo imeachwa ilivyo.
link-refused = Kiungo hiki hakifunguki.
link-empty = Hakitaji mchezo wowote.
link-cut = Mwisho wake umekatika: kilipaswa kuwa na hatua { $count }. Omba kiungo kizima.
link-too-long = Ni kirefu mno: mchezo hauzidi hatua { $moves }.
link-bad-value = “{ $name }” haiwezi kuwa “{ $value }”.
link-bad-move = Hatua ya { $number }, “{ $token }”, si halali.
link-open-legal = Fungua hadi hatua hiyo
crashed = Ukurasa umepata hitilafu. Upakie upya ili uendelee na mchezo wako.
crashed-reload = Pakia upya
