names = Mga pangalan
name-field = Pangalan { ng }
name-optional = kung gusto
names-about = Tinatandaan ang mga pangalan sa device na ito, at kasama sa mga link at file na ibabahagi mo.
names-done = Tapos

clock = Oras ng bawat manlalaro
clock-none = Walang oras
clock-preset = { $minutes } min
clock-own = Iba pa
clock-minutes = Minuto
clock-increment = Dagdag na segundo kada turno
clock-about = { $increment ->
    [0] Talo ang maubusan ng oras.
   *[other] May dagdag na { $increment } segundo kada turno. Talo ang maubusan.
}
clock-limits = Buong bilang ang ilagay: 1 hanggang { $minutes } minuto, at hanggang { $seconds } segundo.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] Oras { ng }: { clock-seconds }.
    [one] Oras { ng }: { $minutes } minuto, { clock-seconds }.
   *[other] Oras { ng }: { $minutes } na minuto, { clock-seconds }.
}
clock-low = Paubos na ang oras { ng }: { clock-seconds } na lang.
status-lost-turn = Nawalan { ang } ng turno dahil sa oras.

serious = Seryosong laro: walang pahiwatig o bawian
    .short = Seryoso
serious-no-help = Sa seryosong laro, walang pahiwatig, bawian o pagsusuri hangga’t hindi tapos.

status-looking-back = Naunang posisyon ito.
    .open = Tapos na ang larong ito. Bagong laro na kapag tumira rito.
go-to-latest = Huling tira
finished-game-stays = Tuloy ito bilang bagong laro. Nasa Mga laro ko pa rin ang natapos.

resign = Sumuko
resign-question = Susuko ka na ba?
resign-warning = { Ang } ang mananalo.
resign-who = Talo ang susuko.
resigns = Suko { ang }
keep-playing = Ituloy ang laro
offer-draw = Mag-alok ng tabla
    .made = Nag-aalok { ang } ng tabla.
offer-count = Tumigil at magbilang
    .made = Nag-aalok { ang } na tumigil at magbilang.
offer-accept = Payag
offer-decline = Ayaw
offer-declined = { $person ->
    [you] Tuloy ka sa laro.
   *[other] Tumanggi { ang }, at tuloy ang laro.
}
status-decided = { $person ->
    [you] Hindi ka na mahahabol.
   *[other] Hindi na mahahabol { ang }.
}
end-early = Tapusin na ang laro

concluded-resignation = Sumuko { ang }.
concluded-time = Naubusan { ang } ng oras.
concluded-agreement = { $result ->
    [draw] Nagkasundo sa tabla ang mga manlalaro.
   *[win] Maagang tinapos ang laro dahil tiyak na ang resulta.
}
concluded-count = Nagkasundong tumigil at magbilang ang mga manlalaro, at kinuha ang kani-kaniyang hanay.
concluded-move_limit = Umabot ang laro sa hangganang { $limit } tira.
concluded-unstated = Dito tumigil ang laro, at ito ang resulta sa tala.

discard-question = Iwan ang sungkahang ito?
discard-warning = Mawawala ang posisyong inayos mo.
discard-stay = Dito lang
discard-leave = Umalis
editor-displaced = Isinara ang posisyong inayos mo.
editor-reopen = Ibalik ito

new-game-online = Kaibigan online
    .about = Magpadala ng isang link, saka maglaro nang live o isang tira bawat araw. Hindi kailangan ng account.
against-online = Online
online-loading = Inihahanda ang larong online…
online-left-out = Walang larong online sa kopyang ito.
online-no-help = Sa larong online, walang pahiwatig o pagsusuri hangga’t hindi tapos.
window-title-your-turn = Ikaw na · { $title }
