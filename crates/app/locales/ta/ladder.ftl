character-chick = கோழியார்
    .about = சின்னக் குழிகளைக் கொத்துவார்.
character-rabbit = முயலார்
    .about = பலகையைச் சுற்றி நீளமாக ஓடுவார்.
character-hamster = எலியார்
    .about = ஒரே குழியில் முடிந்தவரை திணிப்பார்.
character-cat = பூனையார்
    .about = கிடைப்பதன் மேல் பாய்வார்.
character-tortoise = ஆமையார்
    .about = நீ எடுக்க அதிகம் விடமாட்டார்.
character-penguin = பெங்குவினார்
    .about = சின்னச் சின்ன அடியாக முன்னேறுவார்.
character-monkey = குரங்கார்
    .about = பலகையைச் சுற்றித் தூரம் தாவுவார்.
character-bear = கரடியார்
    .about = ஒரு பெரிய குவியல் சேர்ப்பார்.
character-fox = நரியார்
    .about = வாய்ப்புக் கிடைத்தால் பறித்துவிடுவார்.
character-elephant = யானையார்
    .about = தன் குழிகளைக் காக்க மறக்கமாட்டார்.
character-lion = சிங்கத்தார்
    .about = பெரிய வேட்டைக்கே குறி வைப்பார்.
character-owl = ஆந்தையார்
    .about = வெகுதூரம் யோசிப்பார்; ஒரே பாணி கிடையாது.
character-dragon = டிராகனார்
    .about = முழு வலிமையுடன் ஆடுவார்; விட்டுக்கொடார்.

ladder = எதிராளியைத் தேர்ந்தெடு
ladder-place = { $name }, { $place }/{ $total }
ladder-rated = { $name }, தரப்புள்ளி { $rating }
ladder-beaten = வென்றாய்
ladder-even = சம பலம்
ladder-claim = பெயரில்லாத ஆட்டங்களை { whose } கணக்கில் சேர்

rating-of = { whose } தரப்புள்ளி
rating-graph = { $count ->
    [one] { $count } ஆட்டத்தில்
   *[other] { $count } ஆட்டங்களில்
} { $from } என்பது { $to } ஆனது.
rating-about = இந்த எதிராளிகளுடன் “குறிப்பு”, “பின்னே” பயன்படுத்தாமல் ஆடியவை மட்டுமே கணக்கு. இது எங்கள் சொந்த அளவுகோல்; பிற தரப்புள்ளிகளுடன் ஒப்பிட முடியாது.
rating-changed = தரப்புள்ளி { $rating } ({ $change })
rating-helped = உதவியுடன் ஆடினால் தரப்புள்ளி இல்லை.

play-next = { $name } உடன் ஆடு
best-move-waiting = சிறந்த நகர்வைத் தேடுகிறது…
best-move = { $round ->
    [1] { whose } சிறந்த நகர்வு: { move }, முறை { $turn }
   *[other] { whose } சிறந்த நகர்வு: { move }, { round-word } { $round }, முறை { $turn }
}
result-share = பகிர்
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = மீதியையும் எண்ணி மீண்டும் ஆடு

welcome-games = வேறு ஆட்டம்
welcome-friends = நண்பர்கள்
welcome-turn = இணையத்தில் உன் முறை
welcome-puzzle = இன்றைய புதிர்
welcome-mistakes = { $count } தவறு திருத்து
welcome-lesson = { $kind ->
    [strategy] உத்தி { $number }
   *[rules] பாடம் { $number }
}
