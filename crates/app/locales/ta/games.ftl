game-mancala = மன்கலா
    .plays = சேமிப்பில் முடித்தால் மீண்டும் ஆடு; வெறுங்குழியில் முடித்தால் எடு.
    .home = பெட்டியில் வரும் விதிகள்
    .countries = உலகெங்கும்
    .names = Mancala, Mankala, Manqala, மங்காலா
game-kalah = கலாஹ்
    .plays = மன்கலா போல; உன் பக்கம் மிஞ்சும் காய்கள் உனக்கே.
    .home = அமெரிக்கா
    .countries = அமெரிக்கா, ஜெர்மனி, நார்டிக் நாடுகள், டென்மார்க், பின்லாந்து, நார்வே, சுவீடன்
    .names = Kalah, Kalaha, Bantumi
game-oware = ஒவாரே
    .plays = எதிர்ப் பக்கத்தில் இரண்டோ மூன்றோ சேர்த்து எடு.
    .home = கானா, மேற்கு ஆப்பிரிக்கா
    .countries = கானா, கோட் டிவார், ஐவரி கோஸ்ட், பெனின், நைஜீரியா, கேப் வெர்டே, டோகோ, செனகல்
    .names = Oware, Awalé, Awele, Ayo, Abapa, Ouril, Awari
game-wari = வாரி
    .plays = ஒவாரே போல; எதிராளியின் எல்லாக் காய்களையும் எடுக்கக் கூடாது.
    .home = மேற்கு ஆப்பிரிக்கா, கரீபியன்
    .countries = மாலி, சுரினாம், ஆன்டிகுவா, பார்படோஸ்
    .names = Wari, Warri, Wali
game-sungka = சுங்கா
    .plays = இருவரும் ஒன்றாகத் தொடங்கி, வெறுங்குழியில் முடியும் வரை போடலாம்.
    .home = பிலிப்பைன்ஸ்
    .countries = பிலிப்பைன்ஸ், Pilipinas
    .names = Sungka, Sunka, Chongka
game-congkak = சொங்காக்
    .plays = சுங்கா போல; ஒரு வரிசை காலியானால் முடியும்.
    .home = மலேசியா, சிங்கப்பூர், புருணை
    .countries = மலேசியா, சிங்கப்பூர், புருணை, இந்தோனேசியா
    .names = Congkak, Congklak, Chongkak, Dakon
game-toguz = தொகுஸ் கொர்கோல்
    .plays = இரட்டை எண்களை எடு; ஒரு குழியையே சொந்தமாக்கு.
    .home = கிர்கிஸ்தான், கஜகஸ்தான்
    .countries = கிர்கிஸ்தான், கஜகஸ்தான், மங்கோலியா
    .names = Toguz Korgool, Togyzkumalak, Toguz Xorgol, Toguz Kumalak, Тогуз коргоол, Тоғызқұмалақ
game-namnam = நாம்-நாம்
    .plays = தொடர்ந்து போடு; நான்கு சேர்ந்தால் எடு.
    .home = கானா
    .countries = கானா
    .names = Nam-nam, Anan-anan, Namnam
game-bao = பாவோ
    .plays = காய்களை ஒவ்வொன்றாக இறக்கு; உன் வீட்டைக் காப்பாற்று.
    .home = சான்சிபார், கிழக்கு ஆப்பிரிக்கா
    .countries = தான்சானியா, சான்சிபார், கென்யா, மலாவி, கொமொரோஸ், காங்கோ ஜனநாயகக் குடியரசு
    .names = Bao, Bao la Kiswahili, Bawo
game-bao-kujifunza = பாவோ லா குஜிபுன்சா
    .plays = எளிய பாவோ: எல்லாக் காய்களும் பலகையிலேயே.
    .home = கிழக்கு ஆப்பிரிக்கா
    .countries = { game-bao.countries }
    .names = Bao la Kujifunza, எளிய பாவோ
game-omweso = ஒம்வெசோ
    .plays = உன் காய்களை நீயே அடுக்கு; நெடுவரிசையாக எடு.
    .home = உகாண்டா
    .countries = உகாண்டா, ருவாண்டா
    .names = Omweso, Mweso, Coro
game-oanquan = ஓ ஆன் குவான்
    .plays = இரு திசையிலும் போடலாம்; வெறுங்குழி தாண்டிப் பெரிய காயை எடு.
    .home = வியட்நாம்
    .countries = வியட்நாம், Việt Nam
    .names = Ô ăn quan, Ô quan, Ô làng
game-mangala = மங்கலா
    .plays = ஒரு காயை விட்டுவை, இரட்டை எண்களை எடு, முதலில் காலியாக்கு.
    .home = துருக்கி
    .countries = துருக்கி, Türkiye
    .names = Mangala, Türk Mangalası, Göçürme
game-bestemshe = பெஸ்தெம்ஷே
    .plays = ஐந்து குழிச் சிறு ஆட்டம்: இரட்டை எண்களை எடு.
    .home = கஜகஸ்தான்
    .countries = கஜகஸ்தான்
    .names = Bestemshe, Бестемше
game-pallanguzhi = பல்லாங்குழி
    .plays = அடுத்த குழியை அள்ளிப் போடு; வெறுங்குழியைத் துடைத்து எடு.
    .home = தமிழ்நாடு, இலங்கை
    .countries = இந்தியா, தமிழ்நாடு, இலங்கை
    .names = பன்னாங்குழி, பாண்டி, Pallanguzhi, Pallankuzhi, Pallanguli, Pandi
game-avalanche = பனிச்சரிவு
    .plays = காயுள்ள குழியில் முடிந்தால் அள்ளித் தொடர். எடுப்பது இல்லை.
    .home = GamePigeon-இல் உள்ளபடி
    .countries = உலகெங்கும்
    .names = Avalanche, Avalanche Mancala

group-stores = சேமிப்பில் போடு
group-counting = எண்ணி எடு
group-relays = தொடர்ந்து போடு
group-four-rows = நான்கு வரிசை
difficulty = { $grade ->
    [1] கற்க எளிது
    [2] சற்றுக் கடினம்
   *[3] கடினம்
}
level-name = { $level ->
    [1] பரல்
    [2] விதை
    [3] உழவர்
    [4] வணிகர்
    [5] மூத்தவர்
   *[6] மேதை
}
level-about = { $level ->
    [1] இப்போதுதான் கற்கிறது.
    [2] ஜாலியாக ஆடும்.
    [3] உத்திகள் தெரியும்.
    [4] திட்டமிட்டு ஆடும்.
   *[5] தவறுவது அரிது.
}

set-avalanche = { game-avalanche }
    .about = தொடர்ந்து போடு, எடுப்பதில்லை
set-seven-stone-relay = ஏழு காய்த் தொடர்
    .about = அதிகக் காய், தொடர்ந்து போடு
set-death-holes = செத்த குழிகள்
    .about = பல சுற்றுகள்
set-fair-start = சமத் தொடக்கம்
    .about = ஒரு முறைக்குப் பின் பக்க மாற்றம்
set-burnt-houses = எரிந்த வீடுகள்
    .about = பல சுற்றுகள்
set-taking-turns = மாறி மாறி
    .about = ஒருவர் தொடங்குவார்
set-five-sets = ஐந்து செட் மங்கலா
    .about = அதிகாரபூர்வப் போட்டி
set-rubbish-holes = பீத்தக்குழிகள்
    .about = பல சுற்றுகள்
set-ali-guli-mane = அளி குளி மனே
    .about = எளிய ஆட்டம், பசு இல்லை
set-ten-pits = பத்துக் குழிப் பந்தயம்
    .about = பல சுற்றுகள்
set-no-takasia = தகாசியா இல்லாமல்
    .about = குழித் தடை இல்லை
set-learners = கற்பவருக்கு
    .about = முன்னோக்கி மட்டும்
set-fast = வேக ஆட்டம்
    .about = நகர்வுக்கு இரு நொடி
set-young-mandarins = இளம் மந்திரிகள்
    .about = உடனே எடுக்க முடியாது
