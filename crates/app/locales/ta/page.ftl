window-title = { $title } · மன்கலா ஆடு
title-house-rules = { game }, சொந்த விதிகள்
level = படி { $level }
    .named = படி { $level }, { level-name }
    .about = { level-about }
against-human = இருவர் ஆட்டம்
    .short = இருவர்
against-friend = இணைப்பு வழி நண்பருடன்
    .short = இணைப்பில்
round = { round-word } { $round }
round-of = { round-word } { $round }/{ $limit }
sets-short = செட் { $one }–{ $two }
series-short = வெற்றி { $one }–{ $two }
series = வெற்றிகள்: { who } { $count }, { rival } { $rival_count }.

status-first = { whose } முறை. உன் குழி ஒன்றைத் தொடு.
status-turn = { whose } முறை.
status-house-rules = சொந்த விதிகளுக்கு “விதிகள்” தொடு.
status-again = மீண்டும் { whose } முறை.
status-paused = மீண்டும் { whose } முறை. மறு கை { pieces } வைத்துக் காத்திருந்து தொடரும்.
status-swap = { whose } முறை. ஆடு, அல்லது பக்கம் மாறி முதல் நகர்வைப் பெறு.
status-both = ஆளுக்கொரு குழியை ரகசியமாகத் தேர்ந்து, ஒன்றாகப் போடுங்கள்.
status-secret = { $person ->
    [you] குழியைத் தேர்ந்தெடு. இருவரும் ஒன்றாகப் போடுவீர்கள்.
   *[other] { who }: ரகசியமாக ஒரு குழியைத் தேர்ந்தெடு.
}
status-waiting = { $person ->
    [computer] கணினி யோசிக்கிறது…
    [character] { $name } யோசிக்கிறார்…
   *[other] { whose } முறை.
}
status-moving = உடனே முடிக்கப் பலகையைத் தொடு.
status-round-over = { round-word } முடிந்தது.
status-engine-failed = கணினிக்கு நகர்வு கிடைக்கவில்லை. உன் ஆட்டம் பத்திரம்.
status-set-up = { whose } பக்கத்தை அடுக்கு: குழியைத் தொட்டு அள்ளு, அல்லது இப்படியே வை.
status-set-up-in-hand = கையில் { $count }. குழிகளைத் தொட்டு ஒவ்வொன்றாகப் போடு.
not-your-turn = இது { whose } முறை.
guidance-bao = { $store ->
    [0] { guidance-bao-kujifunza }
   *[other] { $capture ->
        [yes] எடுத்தாக வேண்டும்: எதிரே காயுள்ள குழியில் ஒரு காய் சேர்.
       *[no] எடுக்க வழியில்லை: முன் குழியில் காய் சேர்த்து, அள்ளிப் போடு.
    }
}
guidance-bao-kujifunza = { $capture ->
    [yes] எடுத்தாக வேண்டும்: காய்க்கு எதிரே காயுள்ள குழியில் முடி.
   *[no] எடுக்க வழியில்லை: தகாசா ஆடு.
}
set-up-refused = காய்களை அள்ள, காயுள்ள உன் குழியைத் தொடு.
set-up-pressed = { $label }. கையில் { $count }.
set-up-done = சரி
layout-own = அடுக்கு: உனது
layout-fours = அடுக்கு: நன்னான்கு
layout-twos = அடுக்கு: இரண்டாக
layout-left-heap = அடுக்கு: இடக் குவியல்
game-opened = { $title }. { $subtitle }.
round-begins = { round-word } { $round } தொடங்குகிறது.
move-put-back = நகர்வு திரும்பப் பெறப்பட்டது.
went-to-start = மீண்டும் தொடக்க நிலை.
went-to-turn = { $round ->
    [1] முறை { $turn }, { whose } { move } முடிந்த பின்.
   *[other] { round-word } { $round }, முறை { $turn }, { whose } { move } முடிந்த பின்.
}
went-to-secret = { $round ->
    [1] முறை { $turn }, { whose } ரகசியத் தேர்வுக்குப் பின்.
   *[other] { round-word } { $round }, முறை { $turn }, { whose } ரகசியத் தேர்வுக்குப் பின்.
}

undo = பின்னே
redo = முன்னே
swap = பக்கம் மாறு
rematch = மறு ஆட்டம்
next-round = அடுத்த { round-word }
try-again = மீண்டும்
new-game = புது ஆட்டம்
mute = ஒலியை நிறுத்து
unmute = ஒலியை இயக்கு
see-board = முடிவை மறை
close = மூடு
back = திரும்பு
leave = ஆட்டத்துக்குப் போ
dismiss = மூடு
menu = பட்டி
toolbar = இந்த ஆட்டம்
flip = பலகையைத் திருப்பு
rules = விதிகள்
learn = பழகு
learn-offer = { game } புதிதா? “பழகு” தொடு.
house-rules = சொந்த விதிகள்
homework-set = வீட்டுப்பாடம் கொடு
house-rules-count = { $count ->
    [0] சொந்த விதிகள்
   *[other] சொந்த விதிகள் ({ $count })
}
move-clock = நகர்வைத் தொடங்க { $seconds } நொடி
log = இதுவரை நடந்தவை

moves = நகர்வு
moves-none = இன்னும் நகர்வு இல்லை.
move-number = முறை
move-secret = …
moves-help = நகர்வுகள். அம்பு விசைகளால் ஆட்டத்தில் முன்னும் பின்னும் போகலாம்.
new-game-change = வேறு ஆட்டம்
new-game-opponent = யாருடன்?
new-game-computer = கணினி
new-game-human = இருவர்
new-game-starter = யார் முதலில்?
new-game-seating = எப்படி அமர்வீர்கள்?
new-game-start = ஆடு
seating-beside = அருகருகே
seating-opposite = எதிரெதிரே
picker = எந்த ஆட்டம்?
picker-search = பெயர்: பாண்டி, Dakon…
    .label = பெயரையோ இடத்தையோ வைத்து ஆட்டத்தைத் தேடு
picker-none = அந்தப் பெயரில் ஆட்டம் இல்லை. அதன் நாட்டைத் தேடிப் பார்.
picker-also = வேறு பெயர்: { $names }
settings = அமைப்புகள்
settings-finish = பலகை
finish-traditional = மரபு
finish-maple = மேப்பிள்
finish-walnut = வால்நட்
finish-ebony = கருங்காலி
finish-contrast = பளிச் நிறம்
settings-pace = வேகம்
pace-slow = மெல்ல
pace-normal = இயல்பு
pace-fast = விரைவு
pace-instant = உடனே
settings-pit-names = குழிப் பெயர்களைக் காட்டு
pit-names-auto = தேவைப்படி
pit-names-always = எப்போதும்
pit-names-never = வேண்டாம்
settings-previews = நகர்வு முடியும் இடம் காட்டு
settings-face-to-face = இருவர் எதிரெதிரே அமர்தல்
settings-shortcuts = ஒற்றை விசைக் கட்டளைகள்
language = மொழி
language-note = இந்த மொழிபெயர்ப்புகளை ஒரு செயற்கை நுண்ணறிவு மொழி மாதிரி செய்தது. தாய்மொழியாகப் பேசுவோர் இன்னும் சரிபார்க்கவில்லை.
date = { $day } { $month ->
    [1] ஜன.
    [2] பிப்.
    [3] மார்.
    [4] ஏப்.
    [5] மே
    [6] ஜூன்
    [7] ஜூலை
    [8] ஆக.
    [9] செப்.
    [10] அக்.
    [11] நவ.
   *[12] டிச.
} { $year }
keys = விசைப்பலகை
key-arrows = குழிகளுக்கு இடையே நகர்
    .key = அம்புகள்
key-play = குழியை ஆடு
    .key = Enter
key-cancel = நகர்வைக் கைவிடு, அல்லது சாளரத்தை மூடு
    .key = Esc
key-read-board = முழுப் பலகையையும் படி
key-undo = பின்னே
key-redo = முன்னே
key-moves = நகர்வுகளைக் காட்டு
key-keys = இந்த விசைகளைக் காட்டு
install = இந்தக் கருவியில் நிறுவு
offline-ready = இனி இணையம் இல்லாமலும் ஆடலாம்.
    .by-hand = இனி இணையம் இல்லாமலும் ஆடலாம். நிறுவ, உலாவியில் “பகிர்” தொட்டு, “முகப்புத் திரையில் சேர்” தொடு. நிறுவியதில் பழைய ஆட்டங்கள் இருக்காது: காப்புநகல் மூலம் கொண்டுபோ.

update-ready = புதிய பதிப்பு தயார். உன் ஆட்டம் அப்படியே இருக்கும்.
update = புதுப்பி
update-later = பிறகு
cannot-save = உலாவியால் ஆட்டத்தைச் சேமிக்க முடியவில்லை: நினைவகம் தடுக்கப்பட்டோ நிரம்பியோ உள்ளது. நீ தொடர்ந்து ஆடலாம்; அது முயன்றுகொண்டே இருக்கும்.
unsaved = சேமிக்கவில்லை
cannot-save-change = உலாவியால் அமைப்புகளையோ முன்னேற்றத்தையோ சேமிக்க முடியவில்லை: நினைவகம் தடுக்கப்பட்டோ நிரம்பியோ உள்ளது.
loading = ஏற்றுகிறது…
not-loaded = மன்கலாவின் ஒரு பகுதியை ஏற்ற முடியவில்லை. இணையத்தைச் சரிபார்த்து மீண்டும் முயல்.
download-failed = கோப்பைப் பதிவிறக்க முடியவில்லை. இணையம் வந்ததும் மீண்டும் முயல்.
stored-newer = { $key ->
    [game] உன் கடைசி ஆட்டத்தை
    [settings] உன் அமைப்புகளை
    [house-rules] உன் சொந்த விதிகளை
    [progress] பாடங்களிலும் புதிர்களிலும் உன் முன்னேற்றத்தை
    [ladder] உன் தரப்புள்ளிகளை
    [desk] உன் ஆய்வை
   *[other] உன் தரவை
} இந்தப் பக்கத்தின் புதிய பதிப்பு சேமித்துள்ளது. அது அப்படியே இருக்கும்; இங்கே செய்யும் மாற்றங்கள் அதில் சேமிக்கப்படாது.
stored-damaged = { $key ->
    [game] சேமித்த கடைசி ஆட்டத்தைப்
    [settings] சேமித்த அமைப்புகளைப்
    [house-rules] சேமித்த சொந்த விதிகளைப்
    [progress] பாடங்களிலும் புதிர்களிலும் சேமித்த முன்னேற்றத்தைப்
    [ladder] சேமித்த தரப்புள்ளிகளைப்
    [desk] சேமித்த ஆய்வைப்
   *[other] சேமித்த தரவைப்
} படிக்க முடியவில்லை. சிதைந்த நகல் தனியே வைக்கப்பட்டது.
stored-unreadable = சேமித்த சில தரவைப் படிக்க முடியவில்லை. தனியே வைக்க இடமில்லாததால் அது அப்படியே உள்ளது.
link-refused = இந்த இணைப்பைத் திறக்க முடியாது.
link-empty = அதில் ஆட்டத்தின் பெயர் இல்லை.
link-cut = அதன் கடைசிப் பகுதி இல்லை: { $count } நகர்வு இருக்க வேண்டும். முழு இணைப்பையும் கேள்.
link-too-long = அது மிக நீளம்: ஓர் ஆட்டத்தில் { $moves } நகர்வுகள் வரைதான்.
link-bad-value = “{ $name }” என்பது “{ $value }” ஆக முடியாது.
link-bad-move = நகர்வு { $number }, “{ $token }”, செல்லாது.
link-open-legal = அந்த நகர்வு வரை திற
crashed = பக்கத்தில் ஏதோ கோளாறு. ஆட்டத்தைத் தொடர மீண்டும் ஏற்று.
crashed-reload = மீண்டும் ஏற்று
