names = பெயர்கள்
name-field = { whose } பெயர்
name-optional = விரும்பினால்
names-about = பெயர்கள் இந்தக் கருவியில் இருக்கும். நீ பகிரும் இணைப்புகளிலும் கோப்புகளிலும் சேரும்.
names-done = சரி

clock = ஆளுக்கு நேரம்
clock-none = இல்லை
clock-preset = { $minutes } நிமி
clock-own = வேறு
clock-minutes = நிமிடம்
clock-increment = முறைக்குக் கூடும் நொடி
clock-about = { $increment ->
    [0] நேரம் தீர்ந்தால் தோல்வி.
   *[other] முறைக்கு { $increment } நொடி கூடும். நேரம் தீர்ந்தால் தோல்வி.
}
clock-limits = முழு எண்களை எழுது: 1 முதல் { $minutes } நிமிடம் வரை, { $seconds } நொடி வரை.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] { whose } நேரம்: { clock-seconds }.
   *[other] { whose } நேரம்: { $minutes } நிமிடம், { clock-seconds }.
}
clock-low = { whose } நேரம் குறைவு: இன்னும் { clock-seconds }.
status-lost-turn = நேரம் தீர்ந்ததால் { whose } முறை போனது.

serious = தீவிர ஆட்டம்: குறிப்பு, பின்னே இல்லை
    .short = தீவிரம்
serious-no-help = தீவிர ஆட்டம் முடியும் வரை குறிப்பு, பின்னே போதல், ஆய்வு எதுவும் இல்லை.

status-looking-back = இது முந்தைய நிலை.
    .open = ஆட்டம் முடிந்தது. இங்கிருந்து ஆடினால் புது ஆட்டம் தொடங்கும்.
go-to-latest = கடைசி நகர்வு
finished-game-stays = இது புது ஆட்டமாகத் தொடரும். முடிந்தது “என் ஆட்டங்கள்” பகுதியில் இருக்கும்.

resign = விலகு
resign-question = ஆட்டத்திலிருந்து விலகவா?
resign-warning = வெற்றி { to-whom }.
resign-who = விலகுபவருக்குத் தோல்வி.
resigns = { who } விலகல்
keep-playing = தொடர்ந்து ஆடு
offer-draw = சமநிலை கேள்
    .made = { who } சமநிலை கேட்{ kiraar }.
offer-count = நிறுத்தி எண்ணு
    .made = { who } நிறுத்தி எண்ணக் கேட்{ kiraar }.
offer-accept = சம்மதம்
offer-decline = வேண்டாம்
offer-declined = { $person ->
    [you] நீ தொடர்ந்து ஆடுகிறாய்.
   *[other] { who } மறுத்து, தொடர்ந்து ஆடு{ kiraar }.
}
status-decided = இனி { whose } புள்ளிகளை எட்ட முடியாது.
end-early = இத்துடன் முடி

concluded-resignation = { who } விலகி{ naar }.
concluded-time = { whose } நேரம் தீர்ந்தது.
concluded-agreement = { $result ->
    [draw] இருவரும் சமநிலைக்கு ஒப்புக்கொண்டனர்.
   *[win] முடிவு உறுதியானதால் ஆட்டம் முன்பே முடிக்கப்பட்டது.
}
concluded-count = நிறுத்தி எண்ண இருவரும் ஒப்புக்கொண்டனர். அவரவர் வரிசை அவரவருக்கே.
concluded-move_limit = ஆட்டம் { $limit } நகர்வு வரம்பை எட்டியது.
concluded-unstated = ஆட்டம் இங்கே நின்றது. பதிவில் உள்ள முடிவு இது.

discard-question = இந்தப் பலகையை விடவா?
discard-warning = நீ அமைத்த நிலை அழிந்துவிடும்.
discard-stay = இங்கேயே இரு
discard-leave = வெளியேறு
editor-displaced = நீ அமைத்த நிலை மூடப்பட்டது.
editor-reopen = மீண்டும் திற

new-game-online = இணைய நண்பர்
    .about = ஓர் இணைப்பை அனுப்பு; நேரலையாகவோ நாளுக்கொரு நகர்வாகவோ ஆடு. பயனர் கணக்கு தேவையில்லை.
against-online = இணையத்தில்
online-loading = இணைய ஆட்டம் தயாராகிறது…
online-left-out = இந்த நகலில் இணைய ஆட்டம் இல்லை.
online-no-help = இணைய ஆட்டம் முடியும் வரை குறிப்போ ஆய்வோ இல்லை.
window-title-your-turn = உன் முறை · { $title }
