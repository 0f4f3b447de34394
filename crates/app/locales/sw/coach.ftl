reason-only-move = Ndiyo hatua pekee.
reason-secret = Wote wanatia kete kwa wakati mmoja, na shimo hili lina matumaini zaidi.
reason-swap = Mwanzo ulikuwa mzuri, basi uchukue.
reason-gains = { $kind ->
    [win] Inashinda.
    [tuzdyk] Inafanya shimo { $pit } kuwa tuzdyk.
    [capture] Inakula { pieces-and-mandarins } kutoka { captured-pits }.
   *[store] Inaweka { pieces } ghalani.
}
reason-again = Shimo { $pit } linaishia kwenye ghala { la }, kwa hiyo { sp }nacheza tena.
reason-again-and = { $kind ->
    [win] { Subj }naweza kucheza tena na kushinda.
    [tuzdyk] { Subj }naweza kucheza tena na kufanya shimo { $pit } kuwa tuzdyk.
    [capture] { Subj }naweza kucheza tena na kula { pieces-and-mandarins } kutoka { captured-pits }.
   *[store] { Subj }naweza kucheza tena na kuweka { pieces } ghalani.
}
reason-otherwise = { $kind ->
    [win] La sivyo, { subj }naweza kushinda.
    [tuzdyk] La sivyo, { subj }naweza kufanya shimo { $pit } kuwa tuzdyk.
    [capture] La sivyo, { subj }naweza kula { pieces-and-mandarins } kutoka { captured-pits }.
   *[store] La sivyo, { subj }naweza kuweka { pieces } ghalani.
}
reason-unlike = { $kind ->
    [win] Baada ya { $moves }, { subj }ngeweza kushinda.
    [tuzdyk] Baada ya { $moves }, { subj }ngeweza kufanya shimo { $pit } kuwa tuzdyk.
    [capture] Baada ya { $moves }, { subj }ngeweza kula { pieces-and-mandarins } kutoka { captured-pits }.
   *[store] Baada ya { $moves }, { subj }ngeweza kuweka { pieces } ghalani.
}
reason-prepares = { $kind ->
    [win] Inaandaa ushindi zamu ijayo.
    [tuzdyk] Inaandaa kufanya shimo { $pit } kuwa tuzdyk zamu ijayo.
    [capture] Inaandaa kula { pieces-and-mandarins } kutoka { captured-pits } zamu ijayo.
   *[store] Inaandaa kuweka { pieces } ghalani zamu ijayo.
}
reason-quiet = { $prize ->
   *[capture] Haili kitu, lakini { subj }nabaki katika hali bora zaidi.
    [store] Inaweka kidogo ghalani sasa, lakini { subj }nabaki katika hali bora zaidi.
}
punishment = { $kind ->
    [win] Kisha { subj }naweza kushinda.
    [tuzdyk] Kisha { subj }naweza kufanya shimo { $pit } kuwa tuzdyk.
    [capture] Kisha { subj }naweza kula { pieces-and-mandarins } kutoka { captured-pits }.
   *[store] Kisha { subj }naweza kuweka { pieces } ghalani.
}

hint = Dokezo
key-hint = Omba dokezo
hint-waiting = Inatafuta hatua nzuri…
hint-play = Cheza { $moves }.
hint-over = Hakuna hatua ya kucheza.
hint-set-up = Jaribu mpango huu.
hint-failed = Kompyuta haikupata dokezo. Jaribu tena.
and-more = na zaidi
badge-tap = Gusa
tap-numbers = mguso { $steps }

analyse = Chambua
key-analyse = Chambua hali hii
key-step = Pitia hatua kwa hatua
    .key = ← →
review = Pitia
key-review = Pitia mchezo

editor = Panga hali ya ubao
editor-title = Panga · { $found } kati ya { pieces }
editor-game = Ni mchezo gani?
editor-game-choice = Mchezo
editor-game-rules = Sheria
editor-game-done = Panga mchezo huu
editor-total = { $found } kati ya { pieces }.
editor-begin = Gusa shimo uweke idadi yake, au kichwa cha habari ubadili mchezo.
editor-ready = Jumla ni sahihi. Angalia ni zamu ya nani, kisha omba ushauri.
editor-unusual-total = Jumla ni { $count }, na kwa kawaida mchezo una { $usual }. Umekosea kuhesabu?
editor-over = Mchezo ungekuwa umekwisha.
editor-refused = Bado hakuna ushauri.
editor-selected = { $label }. Ngapi?
editor-too-many = Idadi isizidi { $limit }.
editor-keypad = Idadi ya kete za shimo lililochaguliwa
editor-tens = 10+
editor-hundreds = 100+
editor-skip = Ruka
editor-done = Tayari
editor-tuzdyk = Tuzdyk
editor-closed = Limefungwa
editor-owner = Mmiliki
editor-house = Nyumba
editor-blocked = Takasia
editor-mandarin = Chifu
editor-captured = Chifu wa { $pit } yuko kwenye ghala { la }. Kuna kete ngapi kwenye { $pit }?
editor-debt = Deni
editor-owed = { Subj }nadaiwa kete ngapi?
editor-your-turn = Zamu yako
editor-their-turn = Zamu yake
editor-both-turn = Wote
editor-clear = Futa
editor-reset = Mwanzo
editor-advise = Ushauri
editor-typing = Au andika idadi, ukiacha nafasi baada ya kila moja. Backspace hufuta tarakimu moja. Ili kunakili ubao uliosimama wima, shuka na safu yako kisha panda na ile nyingine.
