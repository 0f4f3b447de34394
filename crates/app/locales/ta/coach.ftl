reason-only-move = இந்த ஒரு நகர்வுதான் உள்ளது.
reason-secret = இருவரும் ஒரே நேரத்தில் போடுவீர்கள்; இந்தக் குழிக்கே வாய்ப்பு அதிகம்.
reason-swap = முதல் நகர்வு நல்லது; அதை நீ வைத்துக்கொள்.
reason-gains = { $kind ->
    [win] இது வெற்றி தரும்.
    [tuzdyk] இது { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்கும்.
    [capture] இது { captured-pits } { pieces-and-mandarins } எடுக்கும்.
   *[store] இது { pieces } சேமிக்கும்.
}
reason-again = { $pit } ஆடினால் { whose } சேமிப்பில் முடியும்; மீண்டும் ஆடலாம்.
reason-again-and = { $kind ->
    [win] { who } மீண்டும் ஆடி வெல்லலாம்.
    [tuzdyk] { who } மீண்டும் ஆடி, { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்கலாம்.
    [capture] { who } மீண்டும் ஆடி, { captured-pits } { pieces-and-mandarins } எடுக்கலாம்.
   *[store] { who } மீண்டும் ஆடி, { pieces } சேமிக்கலாம்.
}
reason-otherwise = { $kind ->
    [win] இல்லாவிட்டால் { who } வெல்லலாம்.
    [tuzdyk] இல்லாவிட்டால் { who } { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்கலாம்.
    [capture] இல்லாவிட்டால் { who } { captured-pits } { pieces-and-mandarins } எடுக்கலாம்.
   *[store] இல்லாவிட்டால் { who } { pieces } சேமிக்கலாம்.
}
reason-unlike = { $kind ->
    [win] { $moves } ஆடினால், { who } வெல்லக்கூடும்.
    [tuzdyk] { $moves } ஆடினால், { who } { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்கக்கூடும்.
    [capture] { $moves } ஆடினால், { who } { captured-pits } { pieces-and-mandarins } எடுக்கக்கூடும்.
   *[store] { $moves } ஆடினால், { who } { pieces } சேமிக்கக்கூடும்.
}
reason-prepares = { $kind ->
    [win] இது அடுத்த முறையில் வெல்ல வழி செய்யும்.
    [tuzdyk] இது அடுத்த முறையில் { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்க வழி செய்யும்.
    [capture] இது அடுத்த முறையில் { captured-pits } { pieces-and-mandarins } எடுக்க வழி செய்யும்.
   *[store] இது அடுத்த முறையில் { pieces } சேமிக்க வழி செய்யும்.
}
reason-quiet = { $prize ->
   *[capture] எதையும் எடுக்காது; ஆனால் { to-whom } இதுவே சாதகம்.
    [store] இப்போது அதிகம் சேமிக்காது; ஆனால் { to-whom } இதுவே சாதகம்.
}
punishment = { $kind ->
    [win] பிறகு { who } வெல்லலாம்.
    [tuzdyk] பிறகு { who } { $pit }-ஆம் குழியைத் துஸ்திக் ஆக்கலாம்.
    [capture] பிறகு { who } { captured-pits } { pieces-and-mandarins } எடுக்கலாம்.
   *[store] பிறகு { who } { pieces } சேமிக்கலாம்.
}

hint = குறிப்பு
key-hint = குறிப்புக் கேள்
hint-waiting = நல்ல நகர்வைத் தேடுகிறது…
hint-play = { $moves } ஆடு.
hint-over = ஆட நகர்வு இல்லை.
hint-set-up = இப்படி அடுக்கிப் பார்.
hint-failed = கணினிக்குக் குறிப்பு கிடைக்கவில்லை. மீண்டும் முயல்.
and-more = இன்னும் சில
badge-tap = தொடு
tap-numbers = தொடல் { $steps }

analyse = ஆய்வு
key-analyse = இந்த நிலையை ஆய்வு செய்
key-step = அலசலில் முன்னும் பின்னும் போ
    .key = ← →
review = அலசல்
key-review = ஆட்டத்தை அலசு

editor = ஒரு நிலையை அமை
editor-title = அமை · { $found }/{ pieces }
editor-game = இது எந்த ஆட்டம்?
editor-game-choice = ஆட்டம்
editor-game-rules = விதிகள்
editor-game-done = இந்த ஆட்டத்தை அமை
editor-total = { pieces } வேண்டும்; இருப்பது { $found }.
editor-begin = எண்ணிக்கை தரக் குழியைத் தொடு. ஆட்டத்தை மாற்றத் தலைப்பைத் தொடு.
editor-ready = மொத்தம் சரி. யார் முறை என்று பார்த்து, யோசனை கேள்.
editor-unusual-total = மொத்தம் { $count }; வழக்கமாக { $usual }. எண்ணியதில் தவறா?
editor-over = இந்த நிலையில் ஆட்டம் முடிந்திருக்கும்.
editor-refused = இன்னும் யோசனை இல்லை.
editor-selected = { $label }. எத்தனை?
editor-too-many = எண்ணிக்கை { $limit } வரைதான்.
editor-keypad = தேர்ந்த குழியின் எண்ணிக்கை
editor-tens = 10+
editor-hundreds = 100+
editor-skip = தாண்டு
editor-done = சரி
editor-tuzdyk = துஸ்திக்
editor-closed = மூடியது
editor-owner = உரியவர்
editor-house = வீடு
editor-blocked = தகாசியா
editor-mandarin = மந்திரி
editor-captured = { $pit } குழியின் மந்திரி { whose } சேமிப்பில் உள்ளது. { $pit } குழியில் எத்தனை காய்கள்?
editor-debt = கடன்
editor-owed = { who } எத்தனை காய்கள் தர வேண்டும்?
editor-your-turn = உன் முறை
editor-their-turn = அவர் முறை
editor-both-turn = இருவரும்
editor-clear = அழி
editor-reset = தொடக்கம்
editor-advise = யோசனை
editor-typing = அல்லது எண்ணிக்கைகளைத் தட்டச்சு செய்; ஒவ்வொன்றுக்கும் பின் இடைவெளி விடு. Backspace ஓர் இலக்கத்தை அழிக்கும். செங்குத்துப் பலகையைப் பார்த்து எழுத, உன் நெடுவரிசையில் கீழ்நோக்கியும், பிறகு மற்றதில் மேல்நோக்கியும் போ.
