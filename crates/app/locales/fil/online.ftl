online-invite-title = Labanan ang kaibigan online
online-invite = Imbitahin
online-invites = Iniimbitahan ka { ng } na maglaro
online-seat-taken = May dalawang manlalaro na rito. Puwede kang manood.
online-join = Sumali
online-clock = { $increment ->
    [0] { $minutes }:{ $seconds } bawat isa
   *[other] { $minutes }:{ $seconds } bawat isa, dagdag na { $increment } seg kada turno
}
online-starts = { Ang } ang una
online-privacy = Naka-code ang mga tira habang dumaraan sa mga pampublikong server. Nakikita ng mga ito ang internet address mo at kung kailan ka naglalaro, pero hindi ang mga pangalan o tira.
online-send-title = Ipadala ang link na ito
online-send-about = Ang unang sasali ang kalaro mo. Puwedeng manood ang iba.
online-link = Link sa larong ito
online-joined = Sumali { ang }.
online-too-late = May naunang sumali, kaya manonood ka.

online-status-uninvited = Pindutin ang Imbitahin para makakuha ng link na ipapadala sa kaibigan mo.
online-status-invited = Pindutin ang Sumali para magsimula.
online-status-unjoined = Wala pang sumasali.
online-status-turn = { Turn-of }.
online-status-chosen = Nakapili ka na. { Ang } naman.
online-status-watching = Nanonood ka. Turno { ng }.
online-status-gone = Naubusan { ang } ng oras at mukhang umalis na.
online-status-lost = Walang susi ng laro sa device na ito. Buksan ang link nito, o ibalik ang backup.

online-sending = Ipinapadala ang tira mo…
online-accepted = Tinanggap ng server ang tira mo.
online-cut-off = Walang maabot na server.
online-stuck-unreachable = Naipit ang tira mo: walang maabot na server. Puwede itong ipadala bilang link.
online-stuck-silent = Naipit ang tira mo: walang sumasagot na server. Puwede itong ipadala bilang link.
online-stuck-refused = Naipit ang tira mo: tinatanggihan ito ng mga server. Puwede itong ipadala bilang link.
online-stuck-too-large = Naipit ang tira mo: masyadong mahaba ang laro para sa mga server. Ipadala bilang link.
online-stuck-rate-limited = Naipit ang tira mo: nililimitahan ng mga server ang bilis mo. Ipapadala ito ulit.
online-stuck-wrong-clock = Naipit ang tira mo: mukhang mali ang petsa o oras ng device na ito. Pakitingnan.
online-by-link = Ipadala bilang link

online-asks-back = { $person ->
    [you] Hinihiling mong bawiin ang tira mo.
   *[other] Humihiling { ang } na bawiin ang isang tira.
}
online-taken-back = Nabawi na ang tira.
online-asks-rematch = { $person ->
    [you] Humiling ka ng isa pang laro.
   *[other] Gusto { ng } ng isa pang laro.
}
online-declined = Tumanggi { ang }.
online-claim = Angkinin ang panalo

online-reactions = Magmensahe
reaction-hello = 👋 Kumusta!
reaction-nice = 👍 Galing ng tira!
reaction-oops = 🙈 Naku!
reaction-thinking = 🤔 Isip muna…
reaction-thanks = 😊 Salamat!
reaction-good-game = 🤝 Magandang laban!

online-title = Larong online
online-clock-trust = Bawat device ang nag-ooras sa sariling manlalaro, kaya tiwala ang batayan ng orasan.
online-relays = Mga server
online-relays-field = Mga server na gagamitin, isa bawat linya
online-relays-about = Kailangang may isang server na pareho ninyong gamit ng kaibigan mo. Iwang blangko para sa mga karaniwan.
online-use-relays = Gamitin ang mga ito
online-relay-connecting = Kumokonekta…
online-relay-working = Gumagana
online-relay-unreachable = Hindi maabot
online-relay-silent = Hindi sumasagot
online-relay-flooding = Sobra magpadala
online-relay-refused = Tinatanggihan ang laro
online-relay-too-large = Nahahabaan sa laro
online-relay-rate-limited = Magdahan-dahan ka raw
online-relay-wrong-clock = Mali raw ang petsa mo

online-damaged = Putol o nabago ang link o mensaheng iyon, kaya hindi ginamit.
online-newer = Kailangan ng larong iyon ang mas bagong bersiyon ng pahinang ito. Paki-update.
online-illegal = Nagpadala ng bawal na tira ang device ng kaibigan mo. Hindi nagbago ang laro mo.
online-rewritten = Sinubukang baguhin ng device ng kaibigan mo ang isang naunang tira. Hindi nagbago ang laro mo.
online-overruled = May tira ka na sa ibang device, kaya tuloy ang laro mula sa tirang iyon.
online-nothing-new = Walang bago sa link na iyon. Heto ang lagay ng laro ngayon.
online-own-invitation = Sarili mong imbitasyon iyan. Ipadala sa kaibigan mo.
online-bad-relay = Hindi address ng server ang “{ $address }”. Dapat itong magsimula sa wss://
online-relays-count = Kailangan ng laro ng 1 hanggang { $most ->
    [one] { $most }
   *[other] { $most } na
} relay.
online-not-saved = Hindi ma-save ng device na ito ang susi ng laro. Kapag isinara mo ang pahina, hindi ka na makakatuloy.
