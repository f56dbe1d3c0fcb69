## The panel

heading-solo = Mchezo wa peke yako dhidi ya kompyuta { $level ->
        [easy] rahisi
        [expert] bingwa
       *[normal] za kawaida
    }
waiting-host = Wewe ndiye mwenyeji. Gusa **Anza** kwenye meza wote wakishaingia; karata zako zitaonekana hapa.
waiting-guest = Umepata kiti. Karata zako zitaonekana hapa { $host } akianzisha mchezo.
solo-resumed = Huu ndio mchezo ambao hukuumaliza. Gusa **Mchezo mpya** ili kuanza mwingine.
prompt-draw = **Zamu yako.** Vuta.
prompt-discard = **Zamu yako.** Tupa.
prompt-cut = **Zamu yako.** Waweza kukata!
prompt-chinchon = **Zamu yako.** Saba mfululizo!
prompt-face-down = Gusa karata ya kuweka kifudifudi. Alama zako ziko kwenye mabano.
prompt-rejoin = Umefikia { $limit }. Unaweza kurudi mara moja tu, ukiwa na **{ $total }**.
ask-meld = ⚠️ **{ $card }** iko katika kundi. Bado unataka kuitupa?
ask-cut = ⚠️ Unaweza kukata sasa. Bado unataka kutupa **{ $card }** na kuendelea?
ask-wild = ⚠️ **{ $card }** inasimama badala ya karata yoyote. Bado unataka kuitupa?
ask-losing-cut = ⚠️ Kwa jumla zilivyo, kukata huku huenda kukamaliza mchezo wako bila ushindi. Ufunike **{ $card }** hata hivyo?
aim = 👋 **Lengo:** tengeneza seti na mifuatano, kisha kata. Zilizobaki huleta alama; jumla ndogo hushinda.
accuracy-line = 🎯 Usahihi: **{ $score }** kati ya 100, kwa jinsi maamuzi yako yalivyokaribia ya bingwa.
discards-title = **Raundi hii, kwa mpangilio**
discards-threw = alitupa: { $thrown }.
discards-took = Alichukua: { $taken }.
discards-none = Hakuna aliyetupa karata katika raundi hii bado.
ask-chinchon = ⚠️ Una chinchón, inayoshinda mchezo. Ukicheza **{ $card }** hivi, utaipoteza.
deadline = Muda unaisha { $when }.
waiting-for = Ni zamu ya { $name }.
waiting-for-choice = { $name } anaamua kama atarudi mchezoni.
next-hand = Karata zako zijazo: { $hand } Juu ya rundo: { $card }.
next-is-yours = **Ni zamu yako katika raundi ijayo.**
missed-turn = ⏰ Muda uliisha, kwa hiyo kompyuta ilicheza zamu yako iliyopita.
you-are-away = ⏰ Umekosa zamu mbili, kwa hiyo kompyuta imeshika kiti chako. Gusa **Nimerudi** ili kucheza.
you-are-out = Umetoka katika mchezo huu, lakini unaweza kuutazama hadi mwisho.
    .commands = Uko huru kuanza mwingine kwa { COMMAND("solo") } au { COMMAND("play") }.
you-went-out = Umetoka katika mchezo huu kwa kufikia kikomo.
deserted = { $points ->
        [yes] Wengine waliondoka katika raundi ya kwanza, kwa hiyo mchezo huu utakupa pointi za mashindano tu, si nafasi kwenye orodha.
       *[other] Wengine waliondoka katika raundi ya kwanza, kwa hiyo mchezo huu hautahesabiwa kwako, ukishinda au ukishindwa.
    }
paused = ⏸️ Wachezaji wote hawapo, kwa hiyo mchezo umesitishwa. Utasubiri siku 30 mchezaji aguse **Nimerudi**.
ping = { $mention }, ni zamu yako katika Chinchón.

## What happened

turn = { $name } alitupa { $card }.
only-computers-left = Zilibaki kompyuta pekee, kwa hiyo mchezo uliisha kwa jumla zilizokuwepo.
reshuffled = Rundo limechanganywa kuwa bunda jipya.
ending-blocked = Raundi ya { $number } imekwama: hakuna aliyekata katika mizunguko 25, kwa hiyo kila mtu anahesabiwa karata zake zilizobaki.
came-back = { $name } alifikia kikomo, akarudi akiwa na { $total }.
went-out = { $name } ametoka, akiwa na { $total }.
won = { $count ->
        [one] 🏆 { $names } ameshinda, kwa jumla ya { $total }!
       *[other] 🏆 { $names } wameshinda pamoja, kwa jumla ya { $total }!
    }
won-by-chinchon = 🏆 { $name } ameshinda kwa chinchón!
verdict-away = { $computer } alicheza kwa niaba ya { $name }, kwa hiyo anahesabiwa kuwa ameshindwa.
verdict-deserted = { $points ->
        [yes] Wengine waliondoka katika raundi ya kwanza, kwa hiyo kwa { $name } mchezo huu unahesabiwa katika mashindano tu.
       *[other] Wengine waliondoka katika raundi ya kwanza, kwa hiyo mchezo huu hauhesabiwi kwa { $name }.
    }
game-began = 🃏 { $names } walicheza Chinchón hapa. Mengine yako hapa chini.

## The public table

lobby-title = ### 🃏 Meza ya Chinchón
lobby-host = - { $name } (mwenyeji)
lobby-seat = - { $name }
lobby-free = { $count ->
        [one] Kiti kimoja kiko wazi; mchezo ukianza kitachukuliwa
       *[other] Viti { $count } viko wazi; mchezo ukianza vitachukuliwa
    } na kompyuta za kiwango { $level ->
        [easy] rahisi
        [expert] cha ubingwa
       *[normal] cha kawaida
    }.
lobby-full = Meza imejaa. Mwenyeji anaweza kuanza.
lobby-grows = Hadi watu { $most } wanaweza kucheza. Wakiwa chini ya { $size }, kompyuta hujazia.
lobby-room = Kuna nafasi ya watu { $count } zaidi. Mwenyeji anaweza kuanza.
lobby-expires = Mchezo usipoanza, meza itafungwa { $when }
turn-time = { $seconds ->
        [300] Dakika 5 kwa zamu
        [86400] Siku moja kwa zamu
       *[other] Sekunde { $seconds } kwa zamu
    }
seat-total = { $name } { $total }
table-exists = Chaneli hii tayari ina meza: { $link }
ask-leave = Unaondoka kwenye mchezo huu? Kompyuta itashika kiti chako, na utahesabiwa kuwa umeshindwa.
ask-leave-free = Uondoke mchezoni? Kompyuta itachukua kiti chako.
ask-close = Unafunga meza hii kwa wote? Mchezo hautaweza kuendelezwa.
ask-leave-solo = Hapa, { COMMAND("leave") } inaacha mchezo wako binafsi. Ndivyo unavyotaka? Ili kuondoka kwenye meza yako, itumie katika { $channel }.
ask-leave-unseated = Huna kiti kwenye meza yoyote hapa, kwa hiyo { COMMAND("leave") } inaacha mchezo wako binafsi. Ndivyo unavyotaka?
close-is-leaving = Unacheza kwenye meza hii, kwa hiyo utahesabiwa kuwa umeshindwa.
cancelled = Hakuna kilichobadilika.
you-closed = Umefunga meza.
left-lobby = Umeondoka mezani.
left-table = Umeondoka mchezoni, na kompyuta imeshika kiti chako. Unahesabiwa kuwa umeshindwa.
left-free = Umeondoka mchezoni.
left-solo = Umeacha mchezo wako, na unahesabiwa kuwa umeshindwa.
    .commands = Anza mwingine kwa { COMMAND("solo") }.
left-unranked = Umeacha mchezo wako.
    .commands = Anza mwingine kwa { COMMAND("solo") }.
left-practice = Umemaliza mchezo wako wa zoezi.
left-daily = Jaribio lako limehifadhiwa.
    .commands = Lirudishe kwa { COMMAND("daily") }; litafungwa { $when }.
closed-empty = Meza hii imefungwa, kwa kuwa hakuna aliyebaki.
closed-expired = Meza hii imefungwa kwa sababu mchezo haukuanza kwa wakati.
closed-replaced = Mchezo huu ulikuwa umesitishwa, na meza mpya imechukua nafasi yake.
closed-moderator = Msimamizi amefunga meza hii.
closed-channel = Meza hii imefungwa, kwa kuwa chaneli yake imefutwa au imefungwa.
closed-abandoned = Mchezo huu uliachwa.
closed-late = Shindano hili lilifungwa kabla hujalimaliza.
    .commands = Cheza la leo kwa { COMMAND("daily") }.
closed-swapped = Mchezo huu umepisha mwingine wenye masharti tofauti.
leave-loses = Utahesabiwa kuwa umeshindwa.
paused-displaced = ⏸️ Mchezo umesitishwa, kwa kuwa meza nyingine ilichukua chaneli yake nilipokuwa siwezi kuusoma. Utaendelea mchezaji akigusa **Nimerudi**.
verdict-left = { $name } aliondoka mchezoni, kwa hiyo anahesabiwa kuwa ameshindwa.
verdict-removed = { $name } aliondolewa, kwa hiyo mchezo huu hauhesabiwi kwake.
verdict-latecomer = { $name } aliingia mchezo ukiendelea, kwa hiyo hauhesabiwi kwake.
verdict-unseen = { $name } hakufika mezani, kwa hiyo hauhesabiwi kwake kwenye msimamo wowote.
verdict-hinted = Kwa dokezo: unahesabiwa kuwa umechezwa, si ushindi.
