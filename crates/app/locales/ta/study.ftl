analysis = ஆய்வு
study-place = { $round ->
    [1] முறை { $turn }/{ $total }
   *[other] { round-word } { $round }, முறை { $turn }/{ $total }
}
study-side-line = { $round ->
    [1] முறை { $turn }-இல் பிரியும் கிளை
   *[other] { round-word } { $round }, முறை { $turn }-இல் பிரியும் கிளை
}
study-back = பின்னே
study-forward = முன்னே
study-main-line = மூல வழி
study-play-on = ஆடு
study-edit = திருத்து
study-thinking = யோசிக்கிறது…
study-best = சிறந்தது: { $moves }.
study-best-so-far = யோசிக்கிறது. இதுவரை சிறந்தது: { $moves }.
study-taps = எல்லாத் தொடலும்
study-copy-turn = நகலெடு
study-details = விவரம்
study-engine = கணினி
study-depth = ஆழம் { $depth }
study-final = இறுதி: எல்லா நகர்வும் நிரூபணம்.
study-not-final = இறுதியல்ல
study-think-longer = மேலும் யோசி
study-show-taps = சிறந்த முறையின் தொடல்களுக்கு எண் இடு
study-show-values = ஒவ்வொரு குழியின் மதிப்பையும் காட்டு
study-engine-failed = கணினியால் இதை ஆய்வு செய்ய முடியவில்லை. உன் ஆட்டம் பத்திரம்.
brief-win = வெற்றி
brief-draw = சமன்
brief-loss = தோல்வி
value-proved = { $value }, நிரூபணம்
value-estimated = { $value }, கணிப்பு
value-best = சிறந்த நகர்வு
value-tenths = { $sign }{ $whole }.{ $tenths }
proved = நிரூபணம்
estimated = கணிப்பு
outlook-wins-by = இருவரும் சிறப்பாக ஆடினால், { pieces } வித்தியாசத்தில் { to-whom } வெற்றி.
outlook-wins = இருவரும் சிறப்பாக ஆடினால் { to-whom } வெற்றி.
outlook-draw = இருவரும் சிறப்பாக ஆடினால் சமநிலை.
outlook-ahead-by = { who } சுமார் { pieces } முந்துவதாகத் தெரிகிறது.
outlook-ahead = { who } முந்துவதாகத் தெரிகிறது.
outlook-level = ஆட்டம் சமமாகத் தெரிகிறது.

study-comment = கருத்து
study-comment-on = { $move } பற்றிக் கருத்து
study-comment-start = தொடக்கம் பற்றிக் கருத்து
study-comment-limit = { $count } எழுத்துகள் வரை. ஆட்டத்துடன் சேமிக்கப்படும்.
study-mark = குறி
glyph-none = குறி இல்லை
glyph-brilliant = அபார நகர்வு
glyph-good = நல்ல நகர்வு
glyph-interesting = சுவையான நகர்வு
glyph-dubious = சந்தேக நகர்வு
glyph-mistake = தவறு
glyph-blunder = பெரிய தவறு
study-variation = இங்கே வேறு நகர்வுகள்: { $moves }.
study-variation-level = கிளை, அடுக்கு { $level }:
study-tree-help = நகர்வுகள். இடது, வலது அம்புகளால் பின்னும் முன்னும் போகலாம்; மேல், கீழ் அம்புகளால் கிளையைத் தேர்ந்தெடுக்கலாம்.
study-promote = மேலேற்று
study-promoted = இந்தக் கிளை இனி மற்றவற்றுக்கு முன் வரும்.
study-make-main = மூல வழி ஆக்கு
study-copied = “என் ஆட்டங்கள்” பகுதியில் உள்ள ஒரு நகலில் இனி இதுவே மூல வழி. ஆடிய ஆட்டம் மாறவில்லை.
study-delete = நீக்கு
study-deleted = அந்த நகர்விலிருந்து கிளை நீக்கப்பட்டது.
study-keep = சேமி
study-kept = இந்தப் பலகை என் ஆட்டங்களில் சேர்ந்தது.
study-full = இந்த ஆட்டத்தில் மேலும் கருத்துக்கோ கிளைக்கோ இடமில்லை.
study-info = ஆட்ட விவரம்
study-player = { $side ->
   *[south] முதலாமவர்
    [north] இரண்டாமவர்
}
study-event = நிகழ்ச்சி
study-date = தேதி

review-no-moves = அலச இன்னும் நகர்வு இல்லை.
review-progress = ஆட்டத்தை அலசுகிறது… { $percent }%
review-done = { $count ->
    [0] அலசலில் தெளிவான தவறு எதுவும் இல்லை.
    [one] அலசல் முடிந்தது: { $count } முக்கிய நகர்வு.
   *[other] அலசல் முடிந்தது: { $count } முக்கிய நகர்வுகள்.
}
review-done-basic = அலசலில் எளிதாகத் தெரியும் தவறு எதுவும் இல்லை.
review-accuracy = துல்லியம்
review-percent = { $percent }%
review-accuracy-of = { whose } துல்லியம் { $percent }%.
review-basic = எளிதாகத் தெரியும் தவறுகள் மட்டும்
review-puzzles = { $count ->
    [one] { $count } தவறு “பழகு” பகுதியில் புதிராக வரும்.
   *[other] { $count } தவறுகள் “பழகு” பகுதியில் புதிர்களாக வரும்.
}
review-done-losing = { $round ->
    [1] தோல்வி தந்த நகர்வு: { whose } { move }, முறை { $turn }.
   *[other] தோல்வி தந்த நகர்வு: { whose } { move }, { round-word } { $round }, முறை { $turn }.
}
review-done-costliest = { $round ->
    [1] அதிக இழப்பு தந்தது: { whose } { move }, முறை { $turn }.
   *[other] அதிக இழப்பு தந்தது: { whose } { move }, { round-word } { $round }, முறை { $turn }.
}
review-note-losing = தோல்வி தந்த நகர்வு.
review-losing = தோல்வி தந்த நகர்வு
review-decisive = முடிவை மாற்றியது
review-costly = அதிக இழப்பு
review-key-move = { $round ->
    [1] முறை { $turn }: { whose } { move }
   *[other] { round-word } { $round }, முறை { $turn }: { whose } { move }
}
review-finds = அருமை
review-only-good = ஒரே நல்ல நகர்வு
review-praise = அருமை! { whose } { move } மட்டுமே அங்கே நல்ல நகர்வு.
review-ask = இதைவிட நல்ல நகர்வைத் தேடு.
review-found-best = அருமை! { move } தான் சிறந்த நகர்வு.
review-found-good = அருமை! { move } சிறந்த நகர்வுக்கு இணையானது.
review-tried-same = { move } ஆட்டத்தில் ஆடிய அதே நகர்வு.
review-tried-better = { move } அதைவிட நல்லது; ஆனால் சிறந்தது அல்ல.
review-tried-worse = { move } அதைவிட நல்லதல்ல.
review-try-again = வேறு நகர்வை ஆடிப் பார்.
review-watch-played = { move } ஆடினால் என்ன ஆகும், பார்.
review-show = காட்டு
review-why = ஏன்?
review-summary = சுருக்கம்
review-better = இதைவிட நல்லது: { $moves }.
review-retry = மீண்டும்
review-first = முதல் தவறு
review-next = அடுத்த தவறு
badge-next = அடுத்து
badge-better = மேலானது
badge-played = ஆடியது
graph = நகர்வு வாரியாக முன்னிலை
graph-value = { $round ->
    [1] முறை { $turn }, மொத்தம் { $total }.
   *[other] { round-word } { $round }, முறை { $turn }, மொத்தம் { $total }.
}
harm-cost = { $proved ->
        [yes] { whose } { move } நகர்வால் { pieces } இழப்பு.
       *[no] { whose } { move } நகர்வால் சுமார் { pieces } இழப்பு.
    }
    .caption = { $proved ->
        [yes] { pieces } இழப்பு
       *[no] சுமார் { pieces } இழப்பு
    }
harm-plain = { whose } { move } நகர்வால் உடனே { pieces } இழப்பு.
    .caption = உடனே { pieces } இழப்பு
harm-ground = { whose } { move } நகர்வால் பின்னடைவு போலத் தெரிகிறது.
    .caption = பின்னடைவு போலும்
harm-forced-loss = { whose } { move } நகர்வால் தோல்வி உறுதி.
    .caption = தோல்வி உறுதி
harm-missed-win = { whose } { move } நகர்வால் உறுதியான வெற்றி நழுவியது.
    .caption = உறுதியான வெற்றி நழுவியது
harm-win-to-loss = { $proved ->
        [yes] { whose } { move } நகர்வால் வெற்றி தோல்வியானது.
       *[no] { whose } { move } நகர்வால் முன்னிலை கைமாறியது போலும்.
    }
    .caption = { $proved ->
        [yes] வெற்றி தோல்வியானது
       *[no] முன்னிலை கைமாறியது போலும்
    }
harm-win-to-draw = { $proved ->
        [yes] { whose } { move } நகர்வால் வெற்றி சமநிலையானது.
       *[no] { whose } { move } நகர்வால் முன்னிலை போனது போலும்.
    }
    .caption = { $proved ->
        [yes] வெற்றி சமநிலையானது
       *[no] முன்னிலை போனது போலும்
    }
harm-draw-to-loss = { $proved ->
        [yes] { whose } { move } நகர்வால் சமநிலை தோல்வியானது.
       *[no] { whose } { move } நகர்வால் சமமான ஆட்டம் கைநழுவியது போலும்.
    }
    .caption = { $proved ->
        [yes] சமநிலை தோல்வியானது
       *[no] சமமான ஆட்டம் கைநழுவியது போலும்
    }
