names = Majina
name-field = Jina { la }
name-optional = si lazima
names-about = Majina hukumbukwa kwenye kifaa hiki, na huwekwa kwenye viungo na faili unazotuma.
names-done = Tayari

clock = Muda wa kila mchezaji
clock-none = Bila saa
clock-preset = dak { $minutes }
clock-own = Mwingine
clock-minutes = Dakika
clock-increment = Sekunde za nyongeza kila zamu
clock-about = { $increment ->
    [0] Anayeishiwa muda anashindwa.
   *[other] Kila zamu huongeza sekunde { $increment }. Anayeishiwa muda anashindwa.
}
clock-limits = Andika namba kamili: dakika 1 hadi { $minutes }, na sekunde zisizozidi { $seconds }.
clock-digits = { $minutes }:{ $seconds }
clock-left = { $minutes ->
    [0] Saa { ya }: { clock-seconds }.
   *[other] Saa { ya }: dakika { $minutes }, { clock-seconds }.
}
clock-low = Muda { wa } unakwisha: bado { clock-seconds }.
status-lost-turn = { Subj }mepoteza zamu kwa kuchelewa.

serious = Shindano: bila madokezo wala kutengua
    .short = Shindano
serious-no-help = Shindano halina madokezo, kutengua wala uchambuzi hadi liishe.

status-looking-back = Hii ni hali ya awali.
    .open = Mchezo huu umekwisha. Ukicheza hapa unaanza mpya.
go-to-latest = Hatua ya mwisho
finished-game-stays = Huu unaendelea kama mchezo mpya. Uliokwisha unabaki kwenye Michezo yangu.

resign = Salimu amri
resign-question = Unasalimu amri?
resign-warning = { Subj }tashinda.
resign-who = Anayesalimu amri anashindwa.
resigns = { Subj }nasalimu amri
keep-playing = Endelea kucheza
offer-draw = Omba sare
    .made = { Subj }naomba sare.
offer-count = Acha na uhesabu
    .made = { Subj }naomba kuacha na kuhesabu.
offer-accept = Kubali
offer-decline = Kataa
offer-declined = { $person ->
    [you] Unaendelea kucheza.
   *[other] { Subj }mekataa, { sp }naendelea kucheza.
}
status-decided = { Subj-not }wezi kufikiwa tena.
end-early = Maliza mchezo hapa

concluded-resignation = { Subj }mesalimu amri.
concluded-time = { Subj }meishiwa muda.
concluded-agreement = { $result ->
    [draw] Wachezaji wamekubaliana sare.
   *[win] Mchezo umemalizwa mapema, matokeo yakiwa tayari wazi.
}
concluded-count = Wachezaji wamekubali kuacha na kuhesabu, kila mmoja akichukua mstari wake.
concluded-move_limit = Mchezo umefikia kikomo cha hatua { $limit }.
concluded-unstated = Mchezo uliishia hapa, na rekodi inatoa matokeo haya.

discard-question = Uache ubao huu?
discard-warning = Hali uliyopanga itapotea.
discard-stay = Baki
discard-leave = Ondoka
editor-displaced = Hali uliyopanga imefungwa.
editor-reopen = Irudishe

new-game-online = Rafiki mtandaoni
    .about = Tuma kiungo kimoja, kisha chezeni moja kwa moja au hatua moja kwa siku. Huhitaji akaunti.
against-online = Mtandaoni
online-loading = Inaandaa mchezo wa mtandaoni…
online-left-out = Nakala hii haina mchezo wa mtandaoni.
online-no-help = Mchezo wa mtandaoni hauna madokezo wala uchambuzi hadi uishe.
window-title-your-turn = Zamu yako · { $title }
