between-sentences = {" "}
between-items = {", "}
between-facts = {" · "}
player = { who }
move = { $move ->
    [set-up] அடுக்கல்
    [swap] மாற்றம்
    [pass] பாஸ்
   *[other] { $move }
}

pit = { $game ->
    [toguz] { whose } குழி { $pit }, { pieces }
    [bestemshe] { whose } குழி { $pit }, { pieces }
   *[other] { whose } குழி { $pit }, எண் { $number }, { pieces }
}
pit-across = { whose } குழி { $pit }, எதிர்ப் பக்கத்தில் எண் { $number }, { pieces }
pit-front = { whose } குழி { $pit }, முன் வரிசை, { pieces }
pit-back = { whose } குழி { $pit }, பின் வரிசை, { pieces }
end-square = மந்திரிக் குழி { $pit }, { pieces-and-mandarins }
end-square-reading = { end-square }.
pit-offer = { $choice }: { $label }
mark-closed = { $game ->
        [pallanguzhi] பீத்தக்குழி
       *[other] மூடியது
    }
    .counted = { $count } ({ mark-closed })
mark-tuzdyk = { whose } துஸ்திக்
    .counted = { $count } ({ whose } துஸ்திக்)
mark-house = வீடு
    .counted = { $count } (வீடு)
mark-blocked = தடை
    .counted = { $count } (தடை)
count-conquered = { $count } ({ whose } குழி)
store = { whose } சேமிப்பு, { pieces-and-mandarins }
store-reading = { whose } சேமிப்பு, { pieces-and-mandarins }.
store-debt = கடன் { $count }
debt = { who } { to-rival } { pieces } தர வேண்டும்.
reserve = { whose } கையிருப்பு, { pieces }
reserve-reading = { whose } கையிருப்பு, { pieces }.
row-reading = { whose } வரிசை, { $from } முதல் { $to } வரை: { $counts }.
score = புள்ளிகள்: { who } { $count }, { rival } { $rival_count }.
tally-seeds = பலகையில் மிஞ்சிய காய்கள்
score-seeds = பலகையில்: { who } { $count }, { rival } { $rival_count }.

choice-clockwise = வலஞ்சுழி
    .told = { who } வலஞ்சுழியாகச் சென்{ raar }.
    .advice = வலஞ்சுழியாகப் போ.
    .question = எந்தத் திசை? முதலில் போட வேண்டிய குழியைத் தொடு.
choice-anticlockwise = இடஞ்சுழி
    .told = { who } இடஞ்சுழியாகச் சென்{ raar }.
    .advice = இடஞ்சுழியாகப் போ.
    .question = { choice-clockwise.question }
choice-left-kichwa = இடது கிச்வா
    .told = { who } இடது கிச்வாவில் நுழைந்{ thaar }.
    .advice = இடது கிச்வாவில் நுழை.
    .question = எடுத்த காய்கள் நுழையும் முனையைத் தொடு.
choice-right-kichwa = வலது கிச்வா
    .told = { who } வலது கிச்வாவில் நுழைந்{ thaar }.
    .advice = வலது கிச்வாவில் நுழை.
    .question = { choice-left-kichwa.question }
choice-stop = நில்
    .told = { who } வீட்டில் நின்{ raar }.
    .advice = வீட்டில் நில்.
    .question = வீட்டில் நிற்கவா, அள்ளிக்கொண்டு சஃபாரி போகவா?
choice-safari = சஃபாரி
    .told = { who } சஃபாரி சென்{ raar }.
    .advice = சஃபாரி போ.
    .question = { choice-stop.question }
choice-forward = நேராக
    .told = { who } முன்னோக்கிச் சென்{ raar }.
    .advice = முன்னோக்கிப் போ.
    .question = பின்னோக்கிப் போட்டு எடுக்கவா, நேராகத் தொடரவா?
choice-reverse = பின்னோக்கி
    .told = { who } பின்னோக்கிச் சென்{ raar }.
    .advice = பின்னோக்கிப் போ.
    .question = { choice-forward.question }
choice-at = { $choice }: { $pit }.

story-sowed = { $relays ->
    [0] { who } குழி { $pit }-ஐ ஆடி, { landing } முடித்{ thaar }.
   *[other] { who } குழி { $pit }-ஐ ஆடி, { $relays } தடவை தொடர்ந்து, { landing } முடித்{ thaar }.
}
story-played = { who } குழி { $pit }-ஐ ஆடி{ naar }.
story-ended = { $relays ->
    [0] நகர்வு { landing } முடிந்தது.
   *[other] நகர்வு { $relays } தடவை தொடர்ந்து, { landing } முடிந்தது.
}
story-sowed-on = { who } தொடர்ந்து போட்டு, { landing } முடித்{ thaar }.
story-paused = { whose } கை { pieces } வைத்துக் காத்திருக்கிறது.
story-captured = { who } { captured-pits } { pieces-and-mandarins } எடுத்{ thaar }.
story-cows = { who } { $cows } பசு எடுத்{ thaar }: { captured-pits } { pieces }.
story-gap = அடுத்து வந்த { $gap } வெறுங்குழி.
story-halt = அடுத்தது மந்திரிக் குழி { $pit }; அதனால் முறை முடிந்தது.
story-loan = அதற்காக { who } { pieces } கடன் வாங்கி{ naar }. தந்தது: { rival }.
story-tolls = { whose } துஸ்திக் { pieces } எடுத்தது.
story-secret = { who } ரகசியமாகத் தேர்ந்தெடுத்{ thaar }.
story-set-up = { who } காய்களை அடுக்கி{ naar }.
callout-capture = { $count } கிடைத்தது!
callout-mandarin = மந்திரி!
callout-loan = கடன் { $count }
callout-cow = பசு!
remark-extra-turn = மீண்டும் { whose } முறை.
    .callout = { $person ->
        [you] மீண்டும் ஆடு!
       *[other] மறு முறை!
    }
remark-pass = ஆட வழியின்றி { who } பாஸ் செய்{ thaar }.
    .callout = { who } பாஸ்
remark-spared = எதுவும் எடுக்கப்படவில்லை: எடுத்தால் { to-whom } ஒன்றும் மிஞ்சாது.
    .callout = முழு வேட்டை: காய் இல்லை
remark-tuzdyk = { $pit }-ஆம் குழி இனி { whose } துஸ்திக்.
    .callout = துஸ்திக்!
remark-house-lost = { whose } வீடு போனது.
    .callout = வீடு போனது
remark-blocked = { whose } { $pit } குழிக்கு ஒரு நகர்வு தடை.
    .callout = தகாசியா!
remark-young-mandarin = { $pit } குழியில் இருப்பது இளம் மந்திரி; எடுக்க முடியாது.
    .callout = இளம் மந்திரி
remark-refill = எல்லாக் குழிகளும் காலியானதால், { who } குழிக்கு ஒரு காய் வைத்{ thaar }.
    .callout = நிரப்பல்
remark-swap = { who } பக்கம் மாறி{ naar }.
    .callout = மாற்றம்!
remark-annul = அந்த நகர்வுக்கு முடிவே இல்லை.
    .callout = முடிவில்லா நகர்வு
preview = { $pit } ஆடினால் { landing } முடியும்.
preview-extra-turn = { $pit } ஆடினால் { landing } முடியும்: மீண்டும் ஆடலாம்.
preview-capture = { $pit } ஆடினால் { landing } முடியும்; { pieces-and-mandarins } கிடைக்கும்.
preview-gift = { to-whom } { pieces } கிடைக்கும்.
preview-paused = { $pit } ஆடினால், எதிராளி மீண்டும் தேர்வு செய்யும் வரை தொடரும்.
preview-endless = { $pit } ஆடினால் முடிவே வராது.

won-game = { who } வென்{ raar }!
won-round = { round-word } { $round }: { who } வென்{ raar }.
won-match = { who } போட்டியை வென்{ raar }!
drawn-game = ஆட்டம் சமநிலை.
drawn-round = { round-word } { $round } சமநிலை.
drawn-match = போட்டி சமநிலை.
ending-row-empty = { $game ->
    [toguz] அட்சிராவ்: { to-whom } ஆடக் காய் இல்லை.
    [bestemshe] அட்சிராவ்: { to-whom } ஆடக் காய் இல்லை.
   *[other] { whose } குழிகள் எல்லாம் காலி.
}
ending-board-empty = எல்லாக் குழிகளும் காலி.
ending-majority = { whose } சேமிப்பில் பாதிக்கு மேல் உள்ளது.
ending-cannot-feed = { whose } காய்கள் எதிரே உள்ள வெறுங்குழிகளை எட்டவில்லை.
ending-only-grand-slams = எல்லாவற்றையும் எடுப்பதைத் தவிர { to-whom } வேறு நகர்வு இல்லை; அது கூடாது.
ending-repetition = அதே நிலை மீண்டும் வந்ததால் ஆட்டம் முடிந்தது.
ending-last-eight = { who } கடைசி எட்டையும் எடுத்{ thaar }.
ending-only-endless = { to-whom } முடிவில்லா நகர்வுகளே இருந்தன.
ending-endless = ஒரு நகர்வுக்கு முடிவே இல்லாததால் ஆட்டம் ரத்து.
ending-front-row-empty = { whose } முன் வரிசை காலி.
ending-only-singles = { to-whom } ஒற்றைக் காய்களே மிஞ்சின; ஆட முடியவில்லை.
ending-emitwe-ebiri = எமித்வே-எபிரி: { who } ஒரே நகர்வில் இரு ஓர நெடுவரிசைகளையும் எடுத்{ thaar }.
ending-akawumbi = அகவும்பி: { who } ஒரே நகர்வில் எட்டு நெடுவரிசைகளையும் எடுத்{ thaar }.
ending-akakyala = அகக்யாலா: மற்றவர் எதையும் எடுக்கும் முன் { who } இரு தடவை எடுத்{ thaar }.
ending-cannot-refill = அடுத்த சுற்றில் ஒரு குழியை நிரப்பவும் { whose } காய்கள் போதாது.
ending-pits-won = போட்டியை வெல்லத் தேவையான குழிகளை { who } பெற்{ raar }.
ending-mandarin-squares-empty = இரு மந்திரிக் குழிகளும் காலி.
ending-nothing-to-borrow = கடன் வாங்கினாலும், நிரப்ப { to-whom } ஐந்து காய்கள் இல்லை.
ending-round-limit = இதுவே கடைசிச் சுற்று; போட்டியின் முடிவும் இதுவே.
ending-sets = இந்த செட்டுடன் போட்டி முடிவானது.
sets = செட்கள்: { who } { $points }, { rival } { $rival_points }.
mandarins-shared = ஆளுக்கு ஒரு மந்திரி; மதிப்பு { $points }.
mandarins-held = { who } { mandarins } எடுத்{ thaar }; மதிப்பு { $points }.
leftovers-own = மீதி உரியவருக்கே: { to-whom } { pieces }.
leftovers-each = மீதி அவரவருக்கே: { to-whom } { pieces }, { to-rival } { $rival_count }.
leftovers-taken = மீதி { pieces } { to-whom }.
leftovers-nobody = மீதி யாருக்கும் இல்லை: { pieces } பலகையிலேயே இருக்கும்.
next-round-closed = { who } { $all } குழிகளில் { $open } மட்டுமே நிரப்ப முடியும்; மற்றவை { $game ->
    [sungka] எரிந்துவிடும்.
    [congkak] எரிந்துவிடும்.
    [pallanguzhi] பீத்தக்குழிகள்.
   *[other] மூடப்படும்.
}
next-round-owned = அடுத்த சுற்றில் { to-whom } { $count } குழி, { to-rival } { $rival_count }.
next-round-starter = முதலில் { whose } முறை.

illegal-game-over = ஆட்டம் முடிந்தது.
illegal-notation = இந்த ஆட்டத்தில் அப்படி ஒரு நகர்வு இல்லை.
illegal-not-yours = அது எதிராளியின் குழி.
illegal-empty = அது வெறுங்குழி.
illegal-closed = இந்தச் சுற்றில் அந்தக் குழி மூடியுள்ளது.
illegal-tuzdyk = அது துஸ்திக்; அதை ஆட முடியாது.
illegal-must-feed = எதிர்ப் பக்கம் காலி: அங்கே காய் விழும்படி ஆடு.
illegal-grand-slam = அது எதிர்ப் பக்கம் முழுவதையும் எடுக்கும்; அது கூடாது.
illegal-endless = அந்த நகர்வுக்கு முடிவே இல்லை; அது கூடாது.
illegal-single = இங்கே ஒற்றைக் காயில் தொடங்க முடியாது.
illegal-must-capture = எடுக்க வழி உள்ளது; எடுத்தாக வேண்டும்.
illegal-front-row = இந்த நகர்வை முன் வரிசையில் தொடங்க வேண்டும்.
illegal-house = முன் வரிசையில் மற்றவை காலியானால்தான் வீட்டை ஆடலாம்.
illegal-blocked = இந்த நகர்வில் அந்தக் குழிக்குத் தகாசியா தடை.
illegal-manner = அந்தக் குழியை அப்படி ஆட முடியாது.
illegal-direction = அந்தக் குழியை இரு திசையிலும் ஆடலாம்; நகர்வில் L அல்லது R தேவை.
illegal-swap = பக்க மாற்ற விதி இருந்தால், முதல் முறை முடிந்தவுடன் மட்டுமே பக்கம் மாறலாம்.
illegal-set-up-due = முதலில் காய்களை அடுக்க வேண்டும்.
illegal-set-up = முதல் நகர்வுக்கு முன், 16 குழிகளில் சரியாக 32 காய்களை அடுக்க வேண்டும்.
illegal-mandarin-square = மந்திரிக் குழியில் நகர்வைத் தொடங்க முடியாது.
illegal-store = சேமிப்பை ஆட முடியாது. ஒரு குழியைத் தொடு.
position-pits = பக்கத்துக்கு { $expected } குழிகள் வேண்டும்; { $found } அல்ல.
position-total = { $found } காய்கள் உள்ளன; இந்த ஆட்டத்துக்கு { $expected } வேண்டும்.
position-too-many = { $found } காய்கள் உள்ளன; இந்த ஆட்டத்தில் { $limit } வரைதான் இருக்கலாம்.
position-no-such-pit = “{ $pit }” என்ற குழி இல்லை.
position-no-turn = யாருடைய முறையும் இல்லை.
position-not-simultaneous = இந்த நிலையில் இருவரும் ஒன்றாகத் தேர்ந்தெடுப்பதில்லை.
position-not-empty = குழி { $pit } மூடியது அல்லது துஸ்திக்; அது காலியாக இருக்க வேண்டும்.
position-mark = குழி { $pit }: இந்த நிலையில் அதை அப்படிக் குறிக்கவோ சொந்தமாக்கவோ முடியாது.
position-stores = சேமிப்புகளில் அந்த எண்ணிக்கை இருக்க முடியாது.
position-hands = கையில் { $most } காய்கள் வரைதான் இருக்கலாம். ஆட வேண்டியவரிடம் மற்றவர் அளவே, அல்லது ஒன்று கூடுதலாக இருக்கும்.
position-no-pits = ஆளுக்கு ஒரு திறந்த குழியாவது வேண்டும்.
position-no-mandarins = இந்த ஆட்டத்தில் மந்திரியும் இல்லை, கடனும் இல்லை.
position-both-closed = ஒருவரிடம் மட்டுமே மூடிய குழிகள் இருக்கலாம்.
rules-no-such-game = “{ $name }” என்ற ஆட்டம் இல்லை.
rules-no-such-option = இந்த ஆட்டத்தில் “{ $name }” என்ற தேர்வு இல்லை.
rules-bad-value = “{ $name }” என்பது “{ $value }” ஆக முடியாது. இவற்றில் ஒன்று வேண்டும்: { $values }.
rules-twice = “{ $name }” இரு தடவை உள்ளது.
rules-conflict = “{ $name }” தேர்வும் “{ $other }” தேர்வும் ஒத்துப்போகவில்லை.
