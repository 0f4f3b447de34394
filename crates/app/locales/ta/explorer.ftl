explorer = தொடக்கம்
explorer-source = எண்ண வேண்டிய ஆட்டங்கள்
explorer-player = ஆடுபவர்
explorer-side = ஆடுபவரின் பக்கம்
explorer-either-side = எந்தப் பக்கமும்
explorer-first = முதலில் ஆடியவை
explorer-second = இரண்டாவதாக ஆடியவை
explorer-reading = ஆட்டங்களைப் படிக்கிறது…
explorer-indexing = நிலைகளைத் தேடுகிறது…
explorer-empty = இவற்றில் எதுவும் பலகையின் விதிப்படி ஆடியதல்ல. சில ஆட்டங்கள் ஆடு, அல்லது ஆட்டக் கோப்பை இறக்குமதி செய்.
explorer-count = { $count ->
    [0] எந்த ஆட்டத்திலும் இந்த நிலை இல்லை.
    [one] { $count } ஆட்டத்தில் இந்த நிலை வருகிறது.
   *[other] { $count } ஆட்டங்களில் இந்த நிலை வருகிறது.
}
explorer-other-rules = வேறு சொந்த விதிகள் கொண்ட { collection-games } கணக்கில் இல்லை.
explorer-column-move = நகர்வு
explorer-column-games = ஆட்டம்
explorer-results = { $mover ->
    [first] முதலாமவர் முடிவுகள்
   *[second] இரண்டாமவர் முடிவுகள்
}
explorer-column-value = கணினி
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: ஆடப்பட்டதில்லை.
   *[other] { $move }: { collection-games }. வெற்றி { $won }, சமநிலை { $drawn }, தோல்வி { $lost }.
}
explorer-proved = கணினி நிரூபித்தது: { $value }.
explorer-estimated = கணினியின் கணிப்பு: { $value }.
explorer-games = இந்த நிலை வரும் ஆட்டங்கள்
