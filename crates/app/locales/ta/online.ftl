online-invite-title = இணையத்தில் நண்பருடன் ஆடு
online-invite = அழை
online-invites = { who } உன்னை ஆட அழைக்{ kiraar }
online-seat-taken = இதில் ஏற்கெனவே இருவர் ஆடுகிறார்கள். நீ பார்க்கலாம்.
online-join = சேர்
online-clock = { $increment ->
    [0] ஆளுக்கு { $minutes }:{ $seconds }
   *[other] ஆளுக்கு { $minutes }:{ $seconds }, முறைக்கு { $increment } நொடி கூடும்
}
online-starts = { who } தொடங்கு{ kiraar }
online-privacy = நகர்வுகள் ரகசியக் குறியீடாக, ரிலே எனும் பொது சர்வர்கள் வழியே போகும். அவற்றுக்கு உன் இணைய முகவரியும் ஆடும் நேரமும் தெரியும்; பெயர்களோ நகர்வுகளோ தெரியாது.
online-send-title = இந்த இணைப்பை அனுப்பு
online-send-about = முதலில் சேர்பவர் உன்னுடன் ஆடுவார். மற்றவர்கள் பார்க்கலாம்.
online-link = இந்த ஆட்டத்தின் இணைப்பு
online-joined = { who } சேர்ந்{ thaar }.
online-too-late = வேறொருவர் முதலில் சேர்ந்ததால் நீ பார்க்கிறாய்.

online-status-uninvited = நண்பருக்கான இணைப்புக்கு “அழை” தொடு.
online-status-invited = தொடங்க “சேர்” தொடு.
online-status-unjoined = இன்னும் யாரும் சேரவில்லை.
online-status-turn = { whose } முறை.
online-status-chosen = நீ தேர்ந்தெடுத்தாய். அடுத்து { who }.
online-status-watching = நீ பார்க்கிறாய். { whose } முறை.
online-status-gone = { whose } நேரம் தீர்ந்தது; போய்விட்டார் போலும்.
online-status-lost = இந்தக் கருவியில் ஆட்டச் சாவி இல்லை. ஆட்ட இணைப்பைத் திற, அல்லது காப்புநகலை மீட்டெடு.

online-sending = உன் நகர்வு போகிறது…
online-accepted = உன் நகர்வை ரிலே ஏற்றது.
online-cut-off = எந்த ரிலேயும் கிடைக்கவில்லை.
online-stuck-unreachable = நகர்வு போகவில்லை: ரிலே கிடைக்கவில்லை. இணைப்பாக அனுப்பலாம்.
online-stuck-silent = நகர்வு போகவில்லை: ரிலே பதில் தரவில்லை. இணைப்பாக அனுப்பலாம்.
online-stuck-refused = நகர்வு போகவில்லை: ரிலேக்கள் மறுக்கின்றன. இணைப்பாக அனுப்பலாம்.
online-stuck-too-large = நகர்வு போகவில்லை: ரிலேக்கு இந்த ஆட்டம் மிக நீளம். இணைப்பாக அனுப்பு.
online-stuck-rate-limited = நகர்வு போகவில்லை: ரிலேக்களில் வேக வரம்பு. மீண்டும் அனுப்பப்படும்.
online-stuck-wrong-clock = நகர்வு போகவில்லை: கருவியின் தேதியோ நேரமோ தவறு போலும். சரிபார்.
online-by-link = இணைப்பாக அனுப்பு

online-asks-back = { $person ->
    [you] உன் நகர்வைத் திரும்பப் பெறக் கேட்கிறாய்.
   *[other] { who } நகர்வைத் திரும்பப் பெறக் கேட்{ kiraar }.
}
online-taken-back = நகர்வு திரும்பப் பெறப்பட்டது.
online-asks-rematch = { who } மறு ஆட்டம் கேட்{ kiraar }.
online-declined = { who } மறுத்{ thaar }.
online-claim = வெற்றியைக் கோரு

online-reactions = ஏதாவது சொல்
reaction-hello = 👋 வணக்கம்!
reaction-nice = 👍 நல்ல நகர்வு!
reaction-oops = 🙈 அடடா!
reaction-thinking = 🤔 யோசிக்கிறேன்…
reaction-thanks = 😊 நன்றி!
reaction-good-game = 🤝 நல்ல ஆட்டம்!

online-title = இணைய ஆட்டம்
online-clock-trust = அவரவர் கருவியே நேரத்தை அளக்கும்; எனவே கடிகாரத்துக்கு நம்பிக்கையே அடிப்படை.
online-relays = ரிலேக்கள்
online-relays-field = வேண்டிய ரிலேக்கள், வரிக்கு ஒன்று
online-relays-about = உனக்கும் நண்பருக்கும் பொதுவாக ஒரு ரிலே வேண்டும். வழக்கமானவை போதும் என்றால் காலியாக விடு.
online-use-relays = இவற்றைப் பயன்படுத்து
online-relay-connecting = இணைகிறது…
online-relay-working = இயங்குகிறது
online-relay-unreachable = கிடைக்கவில்லை
online-relay-silent = பதில் இல்லை
online-relay-flooding = அதிகம் அனுப்புகிறது
online-relay-refused = ஆட்டத்தை மறுக்கிறது
online-relay-too-large = ஆட்டம் நீளம் என்கிறது
online-relay-rate-limited = மெல்ல அனுப்பச் சொல்கிறது
online-relay-wrong-clock = உன் தேதி தவறு என்கிறது

online-damaged = அந்த இணைப்போ செய்தியோ முழுதாக இல்லை, அல்லது மாற்றப்பட்டுள்ளது. அது ஏற்கப்படவில்லை.
online-newer = அந்த ஆட்டத்துக்கு இந்தப் பக்கத்தின் புதிய பதிப்பு தேவை. புதுப்பி.
online-illegal = நண்பரின் கருவி விதிக்கு மாறான நகர்வை அனுப்பியது. உன் ஆட்டம் மாறவில்லை.
online-rewritten = நண்பரின் கருவி முந்தைய நகர்வை மாற்ற முயன்றது. உன் ஆட்டம் மாறவில்லை.
online-overruled = வேறு கருவியில் ஏற்கெனவே ஆடிவிட்டாய். அந்த நகர்விலிருந்து ஆட்டம் தொடரும்.
online-nothing-new = அந்த இணைப்பில் புதிதாக எதுவும் இல்லை. ஆட்டத்தின் இப்போதைய நிலை இதோ.
online-own-invitation = அது உன் அழைப்புதான். நண்பருக்கு அனுப்பு.
online-bad-relay = “{ $address }” ரிலே முகவரி அல்ல. அது wss:// என்று தொடங்கும்.
online-relays-count = ஆட்டத்துக்கு 1 முதல் { $most } ரிலேக்கள் வரை தேவை.
online-not-saved = இந்தக் கருவியால் ஆட்டச் சாவியைச் சேமிக்க முடியவில்லை. பக்கத்தை மூடினால் தொடர முடியாது.
