online-invite-title = Cheza na rafiki mtandaoni
online-invite = Alika
online-invites = { Subj }nakualika mcheze
online-seat-taken = Mchezo huu tayari una wachezaji wawili. Unaweza kutazama.
online-join = Jiunge
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } kila mmoja
   *[other] { $minutes }:{ $seconds } kila mmoja, na sek { $increment } zaidi kila zamu
}
online-starts = { Subj }naanza
online-privacy = Hatua husafiri kwa msimbo wa siri kupitia seva za umma. Seva hizo zinaweza kuona anwani yako ya intaneti na wakati unaocheza, lakini si majina wala hatua.
online-send-title = Tuma kiungo hiki
online-send-about = Wa kwanza kujiunga atacheza nawe. Wengine wanaweza kutazama.
online-link = Kiungo cha mchezo huu
online-joined = { Subj }mejiunga.
online-too-late = Mtu mwingine amejiunga kwanza, kwa hiyo unatazama.

online-status-uninvited = Gusa Alika upate kiungo cha kumtumia rafiki.
online-status-invited = Gusa Jiunge ili kuanza.
online-status-unjoined = Bado hakuna aliyejiunga.
online-status-turn = Zamu { ya }.
online-status-chosen = Umechagua. Sasa ni zamu { ya }.
online-status-watching = Unatazama. Zamu { ya }.
online-status-gone = { Subj }meishiwa muda na inaonekana { sp }meondoka.
online-status-lost = Kifaa hiki hakina ufunguo wa mchezo huu. Fungua kiungo chake, au rejesha nakala rudufu.

online-sending = Hatua yako iko njiani…
online-accepted = Seva imepokea hatua yako.
online-cut-off = Hakuna seva inayopatikana.
online-stuck-unreachable = Hatua yako imekwama: hakuna seva inayopatikana. Unaweza kuituma kwa kiungo.
online-stuck-silent = Hatua yako imekwama: hakuna seva inayojibu. Unaweza kuituma kwa kiungo.
online-stuck-refused = Hatua yako imekwama: seva zinaikataa. Unaweza kuituma kwa kiungo.
online-stuck-too-large = Hatua yako imekwama: mchezo huu ni mrefu mno kwa seva. Itume kwa kiungo.
online-stuck-rate-limited = Hatua yako imekwama: seva zina kikomo cha kasi ya kutuma. Itajaribiwa tena.
online-stuck-wrong-clock = Hatua yako imekwama: huenda tarehe au saa ya kifaa hiki si sahihi. Iangalie.
online-by-link = Tuma kwa kiungo

online-asks-back = { $person ->
    [you] Unaomba kutengua hatua yako.
   *[other] { Subj }naomba kutengua hatua.
}
online-taken-back = Hatua imetenguliwa.
online-asks-rematch = { $person ->
    [you] Umeomba marudiano.
   *[other] { Subj }nataka marudiano.
}
online-declined = { Subj }mekataa.
online-claim = Dai ushindi

online-reactions = Sema kitu
reaction-hello = 👋 Habari!
reaction-nice = 👍 Hatua nzuri!
reaction-oops = 🙈 Lo!
reaction-thinking = 🤔 Ngoja nifikiri…
reaction-thanks = 😊 Asante!
reaction-good-game = 🤝 Mchezo mzuri!

online-title = Mchezo wa mtandaoni
online-clock-trust = Kila kifaa hupima muda wa mchezaji wake, kwa hiyo saa zinategemea uaminifu.
online-relays = Seva
online-relays-field = Seva za kutumia, moja kila mstari
online-relays-about = Wewe na rafiki yako mnahitaji seva moja mnayotumia nyote. Acha wazi ili kutumia za kawaida.
online-use-relays = Tumia seva hizi
online-relay-connecting = Inaunganisha…
online-relay-working = Inafanya kazi
online-relay-unreachable = Haipatikani
online-relay-silent = Haijibu
online-relay-flooding = Inatuma mengi mno
online-relay-refused = Inakataa mchezo
online-relay-too-large = Inaona mchezo ni mrefu mno
online-relay-rate-limited = Inaomba upunguze kasi
online-relay-wrong-clock = Inaona tarehe yako si sahihi

online-damaged = Kiungo au ujumbe huo umekatika au umebadilishwa, kwa hiyo haukutumika.
online-newer = Mchezo huo unahitaji toleo jipya zaidi la ukurasa huu. Tafadhali usasishe.
online-illegal = Kifaa cha rafiki yako kimetuma hatua isiyo halali. Mchezo wako haujabadilika.
online-rewritten = Kifaa cha rafiki yako kimejaribu kubadili hatua ya awali. Mchezo wako haujabadilika.
online-overruled = Ulikuwa umeshacheza kwenye kifaa kingine, na mchezo unaendelea kutoka hatua hiyo.
online-nothing-new = Kiungo hicho hakina jipya. Hivi ndivyo mchezo ulivyo sasa.
online-own-invitation = Huo ni mwaliko wako mwenyewe. Utume kwa rafiki yako.
online-bad-relay = “{ $address }” si anwani ya seva. Anwani huanza na wss://
online-relays-count = Mchezo unahitaji seva 1 hadi { $most }.
online-not-saved = Kifaa hiki hakikuweza kuhifadhi ufunguo wa mchezo. Ukifunga ukurasa, hutaweza kuendelea kucheza.
