## Refusals

stale = Kitufe hicho kimepitwa na wakati, kwa hiyo hakuna kilichobadilika. Hivi ndivyo mchezo ulivyo sasa.
not-your-turn = Zamu yako bado haijafika, kwa hiyo hakuna kilichobadilika.
not-dealt = Karata bado hazijagawiwa. Subiri mwenyeji aguse **Anza**.
not-joined = Huna kiti kwenye meza hii. Gusa **Jiunge** ili kupata kimoja.
not-seated = Unatazama tu mchezo huu, kwa hiyo huna karata. Anza mchezo wako kwa `/solo`.
you-left = Umeondoka kwenye mchezo huu. Anza mwingine kwa `/solo` au `/play`.
away-first = Kompyuta imeshika kiti chako, kwa hiyo gusa **Nimerudi** kwanza. `/hand` huonyesha kitufe.
no-game = Huna mchezo hapa. Anza mmoja kwa `/solo`, `/play` au `/daily`.
game-elsewhere = Meza yako iko katika { $channel }. Tumia amri hiyo huko.
game-ended = Mchezo huo umeisha. Anza mwingine kwa `/solo`, `/play` au `/daily`.
game-gone = Mchezo huo hauhifadhiwi tena, au haukusomeka. Anza mwingine kwa `/solo`, `/play` au `/daily`.
already-dealt = Mchezo huu umeshaanza. Unaweza kuutazama, au kucheza wako kwa `/solo`.
rules-fixed = Mchezo huu umeshaanza, kwa hiyo sheria zake hazibadiliki. `/hand` inaonyesha karata zako.
table-full = Meza hii imejaa. Unaweza kutazama, au kucheza mchezo wako kwa `/solo`.
host-only = Ni mwenyeji tu, aliye wa kwanza kwenye orodha, anayeweza kufanya hivyo. Mwombe, au subiri mchezo uanze.
moderators-only = Kufunga meza kunahitaji ruhusa ya Manage Messages. Ili kuacha kiti chako, tumia `/leave`.
managers-only = Kubadilisha mipangilio kunahitaji ruhusa ya Manage Server. Mwombe mtu aliye nayo.
server-only = Hilo hufanya kazi tu katika seva iliyoniongeza. Hapa unaweza kucheza `/solo` na `/daily`.
not-here = Katika seva hii michezo huchezwa kwenye { $channels } tu. Jaribu tena huko.
thread-locked = Uzi huu umefungwa. Fungua meza katika chaneli nyingine au uzi mwingine.
private-thread = Simo katika uzi huu wa faragha, kwa hiyo siwezi kuendesha meza hapa. Nitaje katika ujumbe hapa ili kuniongeza, kisha ujaribu tena.
channel-taken = Meza nyingine inacheza katika chaneli hiyo, kwa hiyo mchezo wako bado umesitishwa. Gusa **Nimerudi** tena ikimaliza.
other-server = Kitufe hicho si cha meza ya seva hii, kwa hiyo hakuna kilichobadilika. `/play` hufungua meza hapa.
waits = Hakuna kilichochezwa, kwa kuwa ulikuwa ukitazama mchezo mwingine. Hapa unasubiriwa na { $kind ->
        [daily] shindano lako la siku
        [practice] mchezo wako wa zoezi
        [table] meza yako
       *[solo] mchezo wako wa peke yako
    }.
illegal-game-over = Mchezo umeisha. Anza mwingine kwa `/solo` au `/play`.
illegal-draw-first = Vuta kwanza, kutoka bunda au rundo. Gusa kimoja, au tumia `/draw`.
illegal-already-drew = Umeshavuta. Sasa tupa karata: gusa moja, au tumia `/discard`.
illegal-not-in-hand = Huna { $card }. Chagua karata uliyo nayo.
illegal-just-taken = Umechukua { $card } kutoka rundo sasa hivi, kwa hiyo inabaki kwako zamu hii. Chagua karata nyingine.
illegal-cannot-cut = Huwezi kukata kwa kuweka { $card } kifudifudi. Chagua karata nyingine, au tupa moja.
illegal-choose-first = Amua kwanza kama utarudi mchezoni. `/hand` inaonyesha vitufe.
illegal-nothing-to-choose = Hakuna cha kuamua sasa. `/hand` inaonyesha mchezo.
no-cut = Bado huwezi kukata: karata zako saba lazima ziwe katika makundi, au sita na ya saba isiyozidi { $most }. Tupa karata badala yake.
no-cut-sum = Huwezi kukata bado: ukifunika karata moja, zilizobaki lazima ziwe na jumla isiyozidi { $most }. Tupa karata.
illegal-first-lap = Katika meza hii hakuna kukata katika zamu ya kwanza ya raundi. Tupa karata.
typed-unknown = Sijaelewa ni karata gani. Andika kama `7 ya vikombe` au `7c`: **o** ni sarafu, **c** vikombe, **e** panga na **b** marungu. Unaweza kuchagua kati ya { $cards }.
typed-too-long = Hizo ni zaidi ya herufi { $limit }, nyingi mno kwa karata. Unaweza kuchagua kati ya { $cards }.
typed-not-held = Karata hiyo haipo mkononi mwako. Unaweza kuchagua kati ya { $cards }. Kwa herufi, **o** ni sarafu, **c** vikombe, **e** panga na **b** marungu.
typed-ambiguous = Hiyo inaweza kuwa zaidi ya karata moja: una { $cards }. Taja namba na aina yake.
typed-just-taken = Umechukua { $card } kutoka rundo sasa hivi, kwa hiyo inabaki kwako zamu hii. Unaweza kuchagua kati ya { $cards }.
typed-cannot-cut = Huwezi kukata kwa kuweka { $card } kifudifudi. Unaweza kwa { $cards }.
no-hints = Madokezo ni ya michezo ya peke yako tu. Unaweza kuomba tathmini mchezo huu ukiisha.
review-later = Mchezo unaweza kutathminiwa ukishachezwa hadi mwisho.
review-not-yours = Ni waliocheza mchezo huu hadi mwisho tu wanaopata tathmini yake.
review-no-moves = Hukucheza hatua yoyote mwenyewe katika mchezo huu, kwa hiyo hakuna cha kutathmini.
practice-later = Zoezi hufunguliwa jaribio lako rasmi likiisha. Tumia `/daily`.
daily-spent = Umeshatumia jaribio lako rasmi la leo. Shindano lijalo litafunguliwa { $when }.
already-shared = Umeshasambaza matokeo haya katika chaneli hii.
not-shared = Discord haikupokea ujumbe. Gusa **Sambaza** tena.
stats-none = Mtu huyo bado hajacheza hapa. Mwalike kwa `/play`.
unknown-button = Kitufe hicho hakifanyi kazi tena. Rudisha mchezo wako kwa `/hand`.
unknown-command = Amri hiyo imebadilika. Pakia Discord upya, kisha ujaribu tena.
too-fast = Umegusa haraka mno, kwa hiyo hakuna kilichobadilika. Subiri sekunde moja, kisha uguse tena.
busy = Nina kazi nyingi, kwa hiyo hakuna kilichobadilika. Jaribu tena baada ya sekunde chache.
restarting = Ninawashwa upya, na mchezo wako uko salama. Jaribu tena baada ya dakika moja.
not-saved = Sikuweza kuhifadhi hilo, kwa hiyo hakuna kilichobadilika: diski yangu imejaa au haiandikiki. Mchezo wako uko salama. Mjulishe anayeniendesha, kisha ujaribu baadaye.
unexpected = Samahani, hitilafu imetokea upande wangu. Mchezo wako uko salama: `/hand` inaonyesha ulipofikia.
permission-missing = Siwezi kufungua meza hapa bila ruhusa ya { $names }. Mwombe msimamizi aniruhusu, au tumia `/solo`, isiyohitaji ruhusa.
permission-lost = ⚠️ Siwezi kusasisha meza ya wote bila ruhusa ya { $names }. Mwombe msimamizi aniruhusu tena; kwa sasa unaweza kuendelea kucheza.
permission-refused = ⚠️ Discord inakataa jumbe zangu katika chaneli hii. Mwombe msimamizi akague ruhusa zangu; kwa sasa unaweza kuendelea kucheza.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-attach-files = **Attach Files**
permission-connect = **Connect**
