paper = படம் அல்லது அச்சு
paper-subject = என்ன வேண்டும்?
paper-position = நிலை
    .about = இப்போதுள்ள பலகை. தாளில் நகர்வுகளும் வரும்.
paper-scoresheet = பதிவுத்தாள்
    .about = ஆட்டத்தை எழுதிவைக்க ஒரு தாள்.
paper-board = பலகை
    .about = புளியங்கொட்டையோ பொத்தானோ வைத்து ஆடு. தொடக்கத்தில் குழிக்கு எத்தனை என்று எண்கள் காட்டும்.
paper-rules = விதிகள்
    .about = ஆடுவது எப்படி, படங்களுடன்.
paper-print = அச்சிடு
paper-png = PNG ஆகச் சேமி
paper-svg = SVG ஆகச் சேமி
paper-to-move = ஆட வேண்டும்
paper-player = { $side ->
    [south] முதலாமவர்
   *[north] இரண்டாமவர்
}
paper-event = நிகழ்ச்சி
paper-date = தேதி
paper-result = முடிவு
qr-code = QR குறியீடு
qr-code-about = இணைப்பைத் திறக்க, வேறு கைபேசியின் கேமராவை இதன் முன் காட்டு.
qr-code-too-long = இந்த இணைப்பு மிக நீளம். QR குறியீட்டில் 2,953 எழுத்துகள்தான் அடங்கும்.
