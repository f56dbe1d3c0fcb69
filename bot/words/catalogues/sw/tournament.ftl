tournament-title = ### 🏆 Mashindano ya Chinchón
tournament-about = { $stages ->
    [one] Hatua moja
   *[other] Hatua { $stages }
} za raundi tatu kwenye meza za wanne, kwa pointi 3, 2, 1 na 0. Watu wakiwa watano au zaidi, wanne bora hucheza fainali.
tournament-entered = **Washiriki: { $count }**
tournament-host = { $name } (mwenyeji)
tournament-starts = Yataanza yenyewe { $when }.
tournament-waits = Yataanza mwenyeji akigusa **Anza**; asipogusa, yatafungwa { $when }.
tournament-started = Yanaanza.
tournament-awaits = Yataanza { $when }, kwa kuwa baadhi bado hawajagusa **Nipo**. Wote wakigusa, **Anza** hugawa karata mara moja.
tournament-exists = Chaneli hii tayari ina mashindano, na huwa na mamoja tu kwa wakati: { $link }
tournament-rules-title = ### Sheria za mashindano haya
tournament-options-title = ### Chaguo za mashindano haya
entered = Umo katika mashindano. Mchezo wako ujao ukianza, karata zako zitaonekana hapa, au nitakuita.
no-more-games = Umecheza michezo yako yote. Unaweza kutazama fainali katika chaneli.
sitting-out = Hukuwepo, kwa hiyo huchezi. Gusa **Nimerudi** ili ucheze kuanzia hatua inayofuata.
stage-points = 🏆 Pointi za mashindano kutoka mchezo huu: **{ $points }**.
heading-stage = Hatua ya { $stage }, meza ya { $number }
last-round = ⏰ Raundi ya mwisho
call-come = { $mentions }: meza yako ya mashindano iko tayari.
call-turn = { $mentions }: ni zamu yako katika mashindano.
stage-under-way = Meza zinacheza. Raundi ya mwisho itatangazwa { $when }.
stage-last-round = ⏰ Hii ni raundi ya mwisho. Kompyuta zitaimaliza { $when }.
stage-next = Hatua inayofuata itaanza { $when }.
final-next = Fainali, kati ya wanne bora waliopo, itaanza { $when }.
final-under-way = Fainali inachezwa hapa chini, kwa raundi tano.
tournament-passed = 🏆 Mashindano yalichezwa hapa. Matokeo yako hapa chini.
champion = ## 👑 { $name } ndiye bingwa!
champion-by-final = Kwa fainali, ambapo nafasi huamua sare.
champion-by-standings = Kwa nafasi za hatua.
tournament-called-off-ending = Mashindano haya yamefutwa.
tournament-too-few-ending = Mashindano haya yamefungwa kwa kuwa yalikuwa na washiriki chini ya wawili.
tournament-expired-ending = Mashindano haya yamefungwa kwa kuwa hayakuanza ndani ya siku moja.
tournament-unplayed-ending = Mashindano haya yamefungwa bila bingwa. Taji linahitaji watu wawili waliomaliza hatua, wakicheza zamu zao nyingi wenyewe.
closed-called-off = Meza hii imefungwa kwa kuwa mashindano yake yamefutwa.
standings-title = ### Nafasi katika mashindano
standing = **{ $place }.** { $name } ana { $count ->
        [one] pointi { $points }
       *[other] pointi { $points }
    } { $stages ->
        [0] hadi sasa.
        [1] katika hatua moja.
       *[other] katika hatua { $stages }.
    }
decided-by = { $reason ->
        [final] Nafasi imeamuliwa na fainali.
        [stages] Anaongoza sare kwa hatua nyingi zaidi.
        [per_round] Anaongoza sare kwa alama chache kwa raundi.
        [opponents] Anaongoza sare kwa wapinzani wenye nguvu.
       *[other] Anaongoza sare kwa kura.
    }
watch-which = Ungependa kutazama meza ipi? Hutaona karata za mtu yeyote.
table-number = Meza ya { $number }
ask-leave-tournament = Uondoke kwenye mashindano? Mchezo unaocheza utahesabiwa kama kushindwa. Pointi zako zinabaki, na unaweza kurudi kabla hatua ya mwisho haijaanza.
left-tournament = Umeondoka kwenye mashindano.
ask-call-off = Ufute mashindano haya kwa wote? Hayatakuwa na bingwa. Ukiwa unacheza mchezo wake, utahesabiwa kama kushindwa kwako.
tournament-ended = Mashindano hayo yameisha.
    .commands = { COMMAND("tournament") } hufungua mengine.
tournament-removed = Umeondolewa kwenye mashindano haya. Bado unaweza kuyatazama.
tournament-late = Hatua ya mwisho imeanza, kwa hiyo hakuna anayeweza kujiunga sasa. Unaweza kugusa **Tazama**.
tournament-full = Mashindano haya yamejaa, watu { $most }. Unaweza kujiunga mtu akiondoka.
tournament-begun = Mashindano yameanza, kwa hiyo sheria na muda wake havibadiliki.
tournament-too-few = Mashindano yanahitaji watu wawili au zaidi. Subiri mtu aguse **Jiunge**.
tournaments-moderated = Katika seva hii, kufungua mashindano kunahitaji ruhusa ya Manage Messages.
    .commands = Mwombe msimamizi, au fungua meza kwa { COMMAND("play") }.
organisers-only = Hilo ni la mwenyeji wa mashindano, au mwenye Manage Messages, pekee. Mwombe mmoja wao.
not-entered = Humo katika mashindano haya. Unaweza kugusa **Jiunge** kabla hatua ya mwisho haijaanza, au **Tazama**.
not-an-entrant = Mtu huyo hayumo katika mashindano haya, kwa hiyo hakuna kilichobadilika. Chagua mmoja wa washiriki.
between-games = Huna mchezo katika mashindano kwa sasa, kwa hiyo hakuna kilichochezwa.
    .commands = { COMMAND("hand") } huonyesha hali yako.
nothing-to-watch = Hakuna meza inayocheza bado. Jaribu tena mashindano yakianza.
picture-tournament = Mashindano
picture-stage = Hatua ya { $number } kati ya { $count }
picture-final = Fainali
picture-champion = { $count ->
        [one] Bingwa
       *[other] Mabingwa
    }
picture-players = Washiriki { $count }
picture-points = Pointi: { $points }
picture-place = { $place ->
        [1] Bora katika fainali
        [2] Wa pili
       *[3] Wa tatu
    }
column-points = Pointi
column-stages = Hatua
column-opponents = Wapinzani
alt-tables = Meza zilizomaliza: { $finished } kati ya { $count }. Raundi zilizochezwa kwa kila moja: { $rounds }.
tournament-waiting = ⏸️ Shindano linasubiri: lingine linachezwa hapa, au siwezi kusoma mmoja wa michezo yake. Litaendelea lenyewe mara tu itakapowezekana.
tournament-gone = Mashindano hayo hayajahifadhiwa tena, au hayakusomeka.
    .commands = { COMMAND("tournament") } hufungua mengine.
call-host = { $mentions }: mwenyeji ameondoka, kwa hiyo sasa wewe ni mwenyeji wa mashindano.
hosted-by = Mwenyeji: { $name }
tournament-over = Mashindano yameisha.
champion-follows = Huo ulikuwa mchezo wako wa mwisho. Mashindano yataisha meza zote zikimaliza.
final-may-follow = Hiyo ilikuwa hatua ya mwisho. Ukifika fainali, karata zako zitaonekana hapa, au nitakuita.
you-are-alone = Umebaki peke yako. Mashindano yataisha, isipokuwa mtu ajiunge kabla ya hatua ijayo.
ended-early = Yaliisha mapema, kwa kuwa waliobaki kucheza walikuwa chini ya wawili.
remove-only-away = Unacheza katika mashindano haya, kwa hiyo unaweza kumwondoa asiyekuwepo tu. Mwombe msimamizi asiyecheza.
undo-not-yours = Aliyemwondoa, au msimamizi mwingine, pekee anaweza kutendua hilo. Mwombe mmoja wao.
ask-remove-player = Umwondoe { $mention } katika mashindano? Hataweza kurudi, usipotendua. { $keeps ->
        [yes] Atabaki na pointi alizopata.
       *[other] Atapoteza nafasi yake.
    }
tournament-involved = Huwezi kujiunga sasa, kwa kuwa umemwondoa mchezaji wake, au ulifuta data yako baada ya kuanza. Unaweza kutazama.
tournament-ends = Wamebaki watu chini ya wawili, kwa hiyo yataisha { $when }{ $entries ->
        [open] , isipokuwa mtu ajiunge.
       *[other] {"."}
    }
has-left = { $name } (ameondoka)
seated-at = Meza { $number }: { $names }
no-points-yet = Hakuna mwenye pointi bado.
watch-next = Hatua nyingine ikifuata, itaonekana hapa, au kwa **Tazama** katika ujumbe wa mashindano.
weekday = { $day ->
        [0] Jumatatu
        [1] Jumanne
        [2] Jumatano
        [3] Alhamisi
        [4] Ijumaa
        [5] Jumamosi
       *[other] Jumapili
    }
night-starts = 📅 Yataanza yenyewe { $date }, { $when }.
night-weekly = Kila wiki, saa ileile.
next-week = Usajili wa wiki ijayo umefunguliwa.
entered-early = Umo katika mashindano. Nitakuita dakika 15 kabla.
confirm-now = Mashindano yanakaribia kuanza. Gusa **Nipo** ili ugawiwe karata.
unconfirmed = ⏳ hachezi, wala hapotezi kitu, hadi aguse **Nipo**.
call-soon = { $mentions }: mashindano yataanza { $when }.
call-confirm = { $mentions }: mashindano yataanza { $when }. Gusa **Nipo** ili ugawiwe karata.
tournament-missed-ending = Mashindano haya yalirukwa, kwa kuwa sikuwa mtandaoni saa yake.
series-stopped = Baada ya wiki nne bila mashindano, mfululizo wake wa kila wiki umesimama.
series-ended = Mfululizo wa kila wiki umeisha.
series-staff-only = Ni mwenye Manage Messages au Manage Server tu anayeweza kuanzisha au kubadili mashindano ya kila wiki. Mwombe mmoja wao.
ask-skip = Uruke mashindano ya wiki hii? Usajili wa wiki ijayo utafunguliwa.
ask-end-series = Umalize mfululizo wa kila wiki? Usajili utafungwa sasa, na mashindano yaliyoanza yatakuwa ya mwisho.
left-hosting = Umeacha kiti chako, na bado wewe ni mwenyeji.
night-exists = Tayari umepanga mashindano, na unaweza kuwa na mamoja tu. Yabadili au uyafute kwenye **Chaguo**: { $link }
nights-full = Seva hii imepanga mashindano { $most }, ndiyo kikomo. Subiri mamoja yaanze, au mwombe msimamizi ayafute.
night-too-near = Watu wake wameshaitwa, kwa hiyo saa haibadiliki. Bado yanaweza kufutwa.
two-starts = Hapo kuna mianzo miwili, kwa hiyo sijafungua kitu. Taja dakika, au siku na saa.
unknown-time = Nahitaji saa, kama `21:00` au `21.30`. Hakuna kilichobadilika; jaribu tena ukiitaja.
which-time = Unamaanisha ipi?
title-too-long = Jina lisizidi herufi { $most }, kwa hiyo hakuna kilichobadilika. Jaribu fupi zaidi.
form-night-title = Jina
form-weekday = Siku
form-time = Saa, katika eneo la seva hii
