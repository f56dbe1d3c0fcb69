# Swahili: bunda (stock), rundo (pile), kundi (meld), seti, mfuatano (run), kata (cut), pachika
# (lay off). Model-written. en.ftl explains the placeholders. Discord has no Swahili, so commands
# and permissions keep their English names.

language-name = Kiswahili
language-yours = Lugha: ileile ya Discord yangu
language-hosts = Lugha ya mwenyeji wa meza
decimal = { $whole }.{ $tenth }
player = Mchezaji
player-number = Mchezaji { $number }

## Cards

card = { $rank } ya { $suit ->
        [o] sarafu
        [c] vikombe
        [e] panga
       *[b] marungu
    }
card-joker = jokeri
the-card = { $card }

## What people may type for a card

typed-1 = moja, ree
typed-2 = mbili
typed-3 = tatu
typed-4 = nne
typed-5 = tano
typed-6 = sita
typed-7 = saba
typed-8 = nane
typed-9 = tisa
typed-10 = kumi, ghulamu
typed-11 = kumi na moja, farasi
typed-12 = kumi na mbili, mfalme
typed-o = sarafu
typed-c = vikombe, kikombe
typed-e = panga, upanga, mapanga
typed-b = marungu, rungu
typed-joker = jokeri
typed-filler = ya, wa, za

## Slash commands

command-play = play
command-play-about = Fungua meza katika chaneli hii; kompyuta zitajaza viti vitupu
command-solo = solo
command-solo-about = Cheza mchezo wa faragha dhidi ya kompyuta tatu
command-daily = daily
command-daily-about = Cheza shindano la leo: karata zilezile kwa kila mtu
command-draw = draw
command-draw-about = Vuta karata kutoka bunda au chukua ya juu ya rundo
command-discard = discard
command-discard-about = Tupa karata kwenye rundo
command-cut = cut
command-cut-about = Maliza raundi kwa kuweka karata kifudifudi
command-hand = hand
command-hand-about = Ona karata zako tena
command-leave = leave
command-leave-about = Acha kiti chako, au maliza mchezo wako wa peke yako
command-rules = rules
command-rules-about = Jifunze mchezo kwa dakika moja, au chagua lugha yako
command-leaderboard = leaderboard
command-leaderboard-about = Ona wachezaji bora wa seva hii
command-stats = stats
command-stats-about = Ona rekodi ya mchezaji
command-settings = settings
command-settings-about = Weka mipangilio ya seva hii
command-privacy = privacy
command-privacy-about = Ona, pakua au futa yanayohifadhiwa kukuhusu
argument-players = players
argument-players-about = Viti vingapi: 2 hadi 4 (4 usipotaja)
argument-computers = computers
argument-computers-about = Kompyuta zicheze vizuri kiasi gani
argument-turn-time = turn_time
argument-turn-time-about = Zamu ichukue muda gani
argument-source = source
argument-source-about = Bunda au rundo
argument-card = card
argument-card-about = Karata yako, kama 7c au 7 ya vikombe
argument-board = board
argument-board-about = Jedwali gani lionyeshwe
argument-player = player
argument-player-about = Rekodi ya nani (yako usipotaja)

## Buttons

button-stock = Bunda
button-pile = Rundo
button-pile-card = Rundo: { $card }
button-joker = Jokeri
button-cut = Kata
button-chinchon = Chinchón!
button-back = Nyuma
button-throw-anyway = Itupe tu
button-take-anyway = Ichukue tu
button-rejoin = Rudi mchezoni
button-retire = Baki nje
button-next = Raundi ijayo
button-rules = Sheria
button-hint = Dokezo
button-hint-sure = Onyesha dokezo
button-new-game = Mchezo mpya
button-deal = Gawa
button-again = Cheza tena
button-practice = Zoezi
button-review = Tathmini
button-share = Sambaza
button-board = Msimamo
button-join = Jiunge
button-leave = Ondoka
button-start = Anza
button-house = Badili sheria
button-close = Funga meza
button-hand = Karata zangu
button-im-back = Nimerudi
button-cancel = Ghairi
button-play = Cheza
button-solo = Cheza peke yako
button-table = Fungua meza
button-previous = Nyuma
button-more = Mbele
button-export = Pakua data yangu
button-forget = Nisahau
button-forget-sure = Ndiyo, futa yote

menu-preset = Chagua mtindo wa mchezo
menu-option = Badilisha sheria moja
menu-level = Kiwango cha kompyuta
menu-language = Lugha
menu-board = Chagua jedwali
menu-turn-time = Muda wa zamu
menu-channels = Chaneli zote
menu-podium = Bila jukwaa la washindi

## The panel

heading-solo = Mchezo wa peke yako dhidi ya kompyuta { $level ->
        [easy] rahisi
        [expert] bingwa
       *[normal] za kawaida
    }
heading-daily = Shindano la siku #{ $number }
heading-practice = Zoezi la shindano #{ $number }; halihesabiwi popote
waiting-host = Wewe ndiye mwenyeji. Gusa **Anza** kwenye meza wote wakishaingia; karata zako zitaonekana hapa.
waiting-guest = Umepata kiti. Karata zako zitaonekana hapa { $host } akianzisha mchezo.
solo-resumed = Huu ndio mchezo ambao hukuumaliza. Gusa **Mchezo mpya** ili kuanza mwingine.
prompt-draw = **Zamu yako.** Vuta kutoka bunda, au chukua { $card }.
prompt-discard = Umepata **{ $card }**. Gusa karata ili kuitupa.
prompt-cut = Umepata **{ $card }**, na **unaweza kukata!** Au gusa karata ili kuendelea kucheza.
prompt-chinchon = Umepata **{ $card }**: saba mfululizo! Gusa **Chinchón!** ili kushinda.
prompt-face-down = Gusa karata ya kuweka kifudifudi. Alama zako ziko kwenye mabano.
prompt-rejoin = Umefikia { $limit }. Unaweza kurudi mara moja tu, ukiwa na **{ $total }**.
ask-meld = ⚠️ **{ $card }** iko katika kundi. Bado unataka kuitupa?
ask-cut = ⚠️ Unaweza kukata sasa. Bado unataka kutupa **{ $card }** na kuendelea?
ask-wild = ⚠️ **{ $card }** inasimama badala ya karata yoyote. Bado unataka kuitupa?
ask-chinchon = ⚠️ Una chinchón, inayoshinda mchezo. Ukicheza **{ $card }** hivi, utaipoteza.
deadline = Muda unaisha { $when }.
waiting-for = Ni zamu ya { $name }.
waiting-for-choice = { $name } anaamua kama atarudi mchezoni.
next-hand = Karata zako zijazo: { $hand } Juu ya rundo: { $card }.
next-is-yours = **Ni zamu yako katika raundi ijayo.**
missed-turn = ⏰ Muda uliisha, kwa hiyo kompyuta ilicheza zamu yako iliyopita.
you-are-away = ⏰ Umekosa zamu mbili, kwa hiyo kompyuta imeshika kiti chako. Gusa **Nimerudi** ili kucheza.
you-are-out = Umetoka katika mchezo huu, lakini unaweza kuutazama hadi mwisho.
deserted = Wengine waliondoka katika raundi ya kwanza, kwa hiyo mchezo huu hautahesabiwa kwako, ukishinda au ukishindwa.
paused = ⏸️ Wachezaji wote hawapo, kwa hiyo mchezo umesitishwa. Utasubiri siku 30 mchezaji aguse **Nimerudi**. Kwa sasa yeyote anaweza kufungua meza nyingine hapa kwa `/play`.
ping = { $mention }, ni zamu yako katika Chinchón.

## What happened

turn-stock = { $name } alivuta kutoka bunda, akatupa { $card }.
turn-pile = { $name } alichukua { $taken }, akatupa { $card }.
turn-stock-cut = { $name } alivuta kutoka bunda.
turn-pile-cut = { $name } alichukua { $taken }.
reshuffled = Rundo limechanganywa kuwa bunda jipya.
ending-cut = ✂️ { $name } alikata raundi ya { $number }, akapata alama { $points }.
ending-chinchon = 🎉 { $name } amepata chinchón katika raundi ya { $number }!
ending-blocked = Raundi ya { $number } imekwama: hakuna aliyekata katika mizunguko 25, kwa hiyo kila mtu anahesabiwa karata zake zilizobaki.
came-back = { $name } alifikia kikomo, akarudi akiwa na { $total }.
went-out = { $name } ametoka, akiwa na { $total }.
won = { $count ->
        [one] 🏆 { $names } ameshinda, kwa jumla ya { $total }!
       *[other] 🏆 { $names } wameshinda pamoja, kwa jumla ya { $total }!
    }
won-by-chinchon = 🏆 { $name } ameshinda kwa chinchón!
counts-as-loss = Kompyuta ilicheza kwa niaba ya { $name }, kwa hiyo anahesabiwa kuwa ameshindwa.
counts-for-nothing = Wengine waliondoka katika raundi ya kwanza, kwa hiyo mchezo huu hauhesabiwi kwa { $name }.
game-began = 🃏 { $names } wameketi kucheza Chinchón. Mchezo unaendelea hapa chini.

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
lobby-expires = Mchezo usipoanza, meza itafungwa { $when }
turn-time = { $seconds ->
        [300] Dakika 5 kwa zamu
        [86400] Siku moja kwa zamu
       *[other] Sekunde { $seconds } kwa zamu
    }
seat-total = { $name } { $total }
away-total = { $name } { $total } (hayupo)
table-exists = Chaneli hii tayari ina meza: { $link }
    Kwa mchezo mwingine, fungua uzi au tumia `/solo`.
ask-leave = Unaondoka kwenye mchezo huu? Kompyuta itashika kiti chako, na utahesabiwa kuwa umeshindwa.
ask-leave-free = Unaondoka kwenye mchezo huu? Hutaweza kurudi.
ask-close = Unafunga meza hii kwa wote? Mchezo hautaweza kuendelezwa.
ask-leave-solo = Hapa, `/leave` inaacha mchezo wako binafsi. Ndivyo unavyotaka? Ili kuondoka kwenye meza yako, itumie katika { $channel }.
ask-leave-unseated = Huna kiti kwenye meza yoyote hapa, kwa hiyo `/leave` inaacha mchezo wako binafsi. Ndivyo unavyotaka?
close-is-leaving = Unacheza kwenye meza hii, kwa hiyo utahesabiwa kuwa umeshindwa.
cancelled = Hakuna kilichobadilika.
you-closed = Umefunga meza.
left-lobby = Umeondoka mezani.
left-table = Umeondoka mchezoni, na kompyuta imeshika kiti chako. Unahesabiwa kuwa umeshindwa.
left-free = Umeondoka mchezoni.
left-solo = Umeacha mchezo wako, na unahesabiwa kuwa umeshindwa. Anza mwingine kwa `/solo`.
left-unranked = Umeacha mchezo wako. Anza mwingine kwa `/solo`.
left-practice = Umemaliza mchezo wako wa zoezi.
left-daily = Jaribio lako limehifadhiwa. Lirudishe kwa `/daily`; litafungwa { $when }.
closed-empty = Meza hii imefungwa, kwa kuwa hakuna aliyebaki.
closed-expired = Meza hii imefungwa, kwa kuwa mchezo haukuanza ndani ya dakika 15.
closed-replaced = Mchezo huu ulikuwa umesitishwa, na meza mpya imechukua nafasi yake.
closed-moderator = Msimamizi amefunga meza hii.
closed-channel = Meza hii imefungwa, kwa kuwa chaneli yake imefutwa au imefungwa.
closed-abandoned = Mchezo huu uliachwa.
closed-late = Shindano hili lilifungwa kabla hujalimaliza. Cheza la leo kwa `/daily`.
closed-swapped = Mchezo huu umepisha mwingine wenye masharti tofauti.
leave-loses = Utahesabiwa kuwa umeshindwa.

## Refusals

stale = Kitufe hicho kimepitwa na wakati, kwa hiyo hakuna kilichobadilika. Hivi ndivyo mchezo ulivyo sasa.
not-your-turn = Zamu yako bado haijafika, kwa hiyo hakuna kilichobadilika.
not-dealt = Karata bado hazijagawiwa. Subiri mwenyeji aguse **Anza**.
not-joined = Huna kiti kwenye meza hii. Gusa **Jiunge** ili kupata kimoja.
not-seated = Unatazama tu mchezo huu, kwa hiyo huna karata. Anza mchezo wako kwa `/solo`.
you-left = Umeondoka kwenye mchezo huu. Anza mwingine kwa `/solo` au `/play`.
away-first = Kompyuta imeshika kiti chako. Gusa **Nimerudi** kwanza; `/hand` inaonyesha kitufe hicho.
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
server-only = Hilo linawezekana ndani ya seva tu. Hapa unaweza kucheza `/solo` na `/daily`.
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
illegal-draw-first = Vuta kwanza, kutoka bunda au rundo: gusa mojawapo, au tumia `/draw`.
illegal-already-drew = Umeshavuta. Sasa tupa karata: gusa moja, au tumia `/discard`.
illegal-not-in-hand = Huna { $card }. Chagua karata uliyo nayo.
illegal-just-taken = Umechukua { $card } kutoka rundo sasa hivi, kwa hiyo inabaki kwako zamu hii. Chagua karata nyingine.
illegal-cannot-cut = Huwezi kukata kwa kuweka { $card } kifudifudi. Chagua karata nyingine, au tupa moja.
illegal-choose-first = Amua kwanza kama utarudi mchezoni. `/hand` inaonyesha vitufe.
illegal-nothing-to-choose = Hakuna cha kuamua sasa. `/hand` inaonyesha mchezo.
no-cut = Bado huwezi kukata: karata zako saba lazima ziwe katika makundi, au sita na ya saba isiyozidi { $most }. Tupa karata badala yake.
typed-unknown = Sijaelewa ni karata gani. Andika kama `7c` au `7 ya vikombe`. Unaweza kuchagua kati ya { $cards }.
typed-too-long = Hizo ni zaidi ya herufi { $limit }, nyingi mno kwa karata. Unaweza kuchagua kati ya { $cards }.
typed-not-held = Huna karata hiyo mkononi. Unaweza kuchagua kati ya { $cards }.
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

## Words in pictures

picture-title-cut = Raundi { $number }
picture-title-blocked = Raundi { $number }: imekwama
picture-title-chinchon = Chinchón!
picture-your-turn = Zamu yako
picture-waiting = Subiri
picture-loose = Baki: { $points }
picture-new = Mpya
picture-stock = Bunda
picture-pile = Rundo
picture-took = Alitwaa
picture-away = Hayupo
picture-out = Nje
picture-cut = Alikata
picture-laid-off = Aliweka
picture-total = Jumla
picture-standings = Matokeo ya mwisho
picture-round = Raundi
picture-example = Karata za kukata
picture-run = Mfuatano
picture-set = Seti
picture-better = Bora
picture-yours = Yako

## Alt text

alt-hand = Karata zako.
alt-meld = Kundi: { $cards }.
alt-wild = { $card } kama { $meant }
alt-loose = Baki: { $cards } (alama: { $points }).
alt-none-loose = Hakuna karata iliyobaki.
alt-left-loose = Baki: { $cards }.
alt-laid-off = Alipachika: { $cards }.
alt-drawn = Umevuta: { $card }.
alt-round = Raundi ya { $number }, zamu ya { $name }.
alt-pile = Rundo: { $card }.
alt-no-pile = Rundo ni tupu.
alt-stock = Bunda: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, hayupo: { $total }.
alt-out = { $name }, nje: { $total }.
alt-took = Alichukua: { $cards }.
alt-closer = { $name } alikata: { $points }, jumla { $total }.
alt-scored = { $name }: { $points }, jumla { $total }.
alt-standing = { $place }. { $name }: { $total } (kwa raundi: { $totals }).
alt-columns = Safu: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (wewe): { $cells }.

## How to play

rules-title = ## Jinsi ya kucheza Chinchón
rules-goal = Una karata saba. Zipange katika **makundi** na umalize raundi kabla ya wengine. Karata zinazobaki nje ya makundi hukuongezea alama, na **mwenye jumla ndogo zaidi hushinda**.
rules-melds = Kundi ni **seti** (karata tatu au nne za namba moja) au **mfuatano** (tatu au zaidi zinazofuatana za aina moja{ $pack ->
        [48] {""}
       *[40] ; 10 hufuata 7
    }).
rules-turn = Katika zamu yako, **vuta** kutoka bunda au rundo, kisha **tupa** karata moja, ila si ile uliyochukua kutoka rundo sasa hivi.
rules-cut = Badala ya kutupa, **kata** karata zako nyingine saba zikiwa zote katika makundi (unapata -10), au zote ila moja isiyozidi { $most } (unapata alama za karata hiyo).
rules-score = Wengine **hupachika** zinazofaa kwenye makundi ya aliyekata, kisha huhesabiwa karata zao zilizobaki, kila moja kwa namba yake.
rules-score-ten = Wengine **hupachika** zinazofaa kwenye makundi ya aliyekata, kisha huhesabiwa karata zao zilizobaki, kila moja kwa namba yake; 10, 11 na 12 zina alama 10.
rules-no-lay-off = Hakuna anayeruhusiwa kupachika kwenye -10.
rules-wilds = { $wilds ->
        [jokers] Kuna **jokeri** mbili, na kila moja
       *[one_of_oros] **1 ya sarafu** ni jokeri, na
    } husimama badala ya karata yoyote: moja tu kwa kundi. Ikibaki nje ya kundi, ina alama 25. Mfuatano wa saba unaoihitaji hupata -25.
rules-end = Mchezo huisha mtu akifikia **{ $limit }**.
rules-conga = Ukifikia **{ $limit }** unatoka. Wengine wawili wakiwa bado mchezoni, unaweza kurudi mara moja tu, kwa jumla kubwa zaidi ya waliobaki. Anayebaki mwisho hushinda.
rules-chinchon = Mfuatano wa karata saba ni **chinchón**, na hushinda mchezo papo hapo.
rules-tips =
    ### Ushauri
    - Tupa 10, 11 na 12 mapema, isipokuwa ziko katika kundi.
    - Shikilia jozi, na karata mbili za mfuatano.
    - Angalia anachochukua kutoka rundo mchezaji anayekufuata.
    - Kata mara tu uwezapo, isipokuwa umekaribia kupanga zote saba.
rules-commands = `/solo` ni kucheza dhidi ya kompyuta, `/play` hufungua meza, na `/daily` ni shindano la leo.
rules-background = Chinchón ni ndugu wa karibu wa gin rummy. Huchezwa kwa karata za Kihispania nchini Hispania, Ajentina, Urugwai (kwa jina la Conga) na Cabo Verde.

## House rules and levels

preset-classic = Asili
preset-quick = Haraka hadi 50
preset-argentine = Kiajentina
preset-conga = Conga
preset-custom = Sheria za nyumbani
rules-summary = { $name }: { $options }
option-pack = karata { $value }
option-wilds = { $value ->
        [one_of_oros] 1 ya sarafu ni jokeri
        [jokers] jokeri mbili
       *[none] bila jokeri
    }
option-conga = { $value ->
        [true] kutoka kwenye kikomo, kurudi mara moja
       *[false] mchezo huisha kwenye kikomo
    }
option-limit = kikomo { $value }
option-cut-max = kukata kwa hadi { $value }
option-figures-ten = { $value ->
        [true] karata za picha ni 10
       *[false] karata za picha ni namba zake
    }
option-lay-off-on-clean = { $value ->
        [false] hakuna kupachika kwenye -10
       *[true] ruhusa kupachika kwenye -10
    }
house-title = ### Sheria za meza hii
    Badiliko huonekana mezani papo hapo.
new-game-title = ### Mchezo mpya wa peke yako
new-game-warning = ⚠️ Ukigawa karata, unaacha mchezo ambao hujaumaliza, na utahesabiwa kuwa umeshindwa.
new-game-unranked = ⚠️ Ukigawa karata, unaacha mchezo ambao hujaumaliza.
new-game-uncounted = Mchezo huu hautahesabiwa kwenye msimamo. Mgao unaohesabiwa ambao umeshauona unasubiri mchezo wako ujao unaohesabiwa wenye karata hizo.
level-easy = Kompyuta rahisi
level-easy-about = Hufanya makosa ya wanaoanza; michezo haihesabiwi kwenye msimamo
level-normal = Kompyuta za kawaida
level-normal-about = Hufuata ushauri wa mchezo
level-expert = Kompyuta bingwa
level-expert-about = Huhesabu karata na kuzingatia jumla za alama

## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Ukitumia dokezo, mchezo huu utahesabiwa kuwa umechezwa, lakini si kuwa umeshinda. Unalitaka?
hinted = Kwa dokezo: unahesabiwa kuwa umechezwa, si ushindi
uncounted = Hauhesabiwi kwenye msimamo
review-clean = ✨ Mchezo safi: kwa ulichoweza kujua wakati huo, hakuna hatua yako iliyozidiwa waziwazi na ile bora.
review-title = { $count ->
        [one] ### Uamuzi uliokugharimu zaidi
       *[other] ### Maamuzi { $count } yaliyokugharimu zaidi
    }
review-stock = **Raundi ya { $number }.** Ulivuta kutoka bunda, huku { $card } ikiwa juu ya rundo.
review-pile = **Raundi ya { $number }.** Ulichukua { $card } kutoka rundo.
review-discard = **Raundi ya { $number }.** Ulitupa { $card }.
review-cut = **Raundi ya { $number }.** Ulikata kwa kuweka { $card } kifudifudi.
review-rejoin = **Raundi ya { $number }.** Ulirudi mchezoni.
review-retire = **Raundi ya { $number }.** Ulibaki nje.
review-better = 💡 { $advice }
why-take-to-cut = Chukua { $card }: inakuwezesha kukata.
why-take-wild = Chukua { $card }: inasimama badala ya karata yoyote.
why-take-to-meld = Chukua { $card }: inaunda kundi pamoja na { $cards }.
why-take-to-pair = Chukua { $card }: pamoja na { $cards }, inakosa karata moja tu kuwa kundi.
why-take-to-swap = Chukua { $card } na utupe { $cards }: utabaki na alama { $points } nje ya makundi.
why-stock-no-meld = Vuta kutoka bunda: { $card } haiundi kundi na karata zako.
why-stock-better = Vuta kutoka bunda: lina matumaini kuliko { $card }, inayokuacha na angalau alama { $points } nje ya makundi.
why-chinchon = Weka chini { $card }: karata zako nyingine saba ni chinchón, inayoshinda mchezo.
why-cut-clean = Kata kwa kuweka { $card } kifudifudi: zote saba ziko katika makundi, na unapata { $points }.
why-cut-now = Kata kwa kuweka { $card } kifudifudi: unapata alama { $points } tu, kabla wengine hawajaboresha karata zao.
why-wait-for-chinchon = Tupa { $card } na uendelee: ukipata { $any } utakuwa na chinchón.
why-wait-for-clean = Tupa { $card } na uendelee: ukipata { $any } utapanga zote saba.
why-wait-behind = Tupa { $card } na uendelee: { $name } ana { $points }, kwa hiyo kukata kunaweza kumaliza mchezo ukiwa nyuma ya anayeongoza kwa alama { $count }.
why-throw-safe = Tupa { $card } na ushikilie { $cards }: { $name }, anayecheza baada yako, alichukua karata inayoendana nayo.
why-throw-dead = Tupa { $card }: ina alama { $points }, na kinachohitajika kuiunganisha hakimo kwenye bunda: { $cards }.
why-throw-lone = Tupa { $card }: ina alama { $points }, na haiendani na karata yako nyingine yoyote iliyobaki.
why-throw-costliest = Tupa { $card }: ina alama { $points }, na hakuna karata usiyoihitaji yenye alama zaidi.
why-throw-keeps = Tupa { $card }: utabaki na alama { $points } nje ya makundi, na bunda linaweza kuwa na { $count ->
        [one] karata moja itakayounda
       *[other] karata { $count } zitakazounda
    } au kukuza kundi.
why-rejoin = Rudi ukiwa na { $points }: hupotezi chochote, na bado unaweza kushinda.

## The daily challenge

daily-title = ### Shindano la siku #{ $number }
daily-yesterdays = Hili ni shindano la jana. Litafungwa { $when }; la leo linafuata baada yake.
daily-score = **Wewe: { $outcome }** · alama { $points } kwa raundi · zamu: { $turns }
daily-par = Kipimo (bingwa katika kiti chako): { $outcome } · alama { $points } kwa raundi · zamu: { $turns }
daily-cut-short = Kushindwa kwa chinchón huhesabiwa kama kufikia { $limit } katika raundi hiyo.
daily-place-here = Nafasi ya { $place } kati ya { $count } katika seva hii
daily-place-all = Nafasi ya { $place } kati ya { $count } kwa jumla
daily-streak = { $days ->
        [one] 🔥 Mfululizo: siku moja
       *[other] 🔥 Mfululizo: siku { $days }
    }
daily-next = Shindano lijalo litafunguliwa { $time }, { $when }.
outcome-chinchon = Chinchón
outcome-won = Ushindi
outcome-lost = Kushindwa
outcome-unfinished = Haujaisha
share-title = 🃏 Chinchón, shindano la siku #{ $number } · { $name }
share-score = { $outcome } · jumla { $total }
podium-title = ### Washindi wa shindano la siku #{ $number }
podium-invitation = Karata za leo ziko tayari.

## Leaderboards

board-month = Ushindi mwezi huu
board-all = Ushindi wa wakati wote
board-rating = Ukadiriaji
board-today = Shindano la leo
board-yesterday = Shindano la jana
board-streak = Mfululizo wa mashindano
board-wins-title = Ushindi
board-rating-title = Ukadiriaji
board-daily-title = Shindano la siku
board-streak-title = Mfululizo
board-month-subtitle = Mwezi huu
board-all-subtitle = Wakati wote
board-rating-subtitle = Michezo kati ya watu
board-today-subtitle = Leo, #{ $number }
board-yesterday-subtitle = Jana, #{ $number }
board-streak-subtitle = Siku bila kukosa
board-wins-empty = Bado hakuna michezo. Jaribu { $solo } au { $play }
board-rating-empty = Bado hakuna ukadiriaji. Alika rafiki kwa { $play }
board-daily-empty = Hakuna aliyecheza siku hii. Jaribu { $daily }
board-streak-empty = Bado hakuna mfululizo. Anza kwa { $daily }
board-wins-note = Meza, michezo ya peke yako na mashindano rasmi huhesabiwa; si michezo dhidi ya kompyuta rahisi, wala ya mtu mmoja yenye viti chini ya vinne au raundi maalumu. Kuondoka ni kushindwa, na mchezo wenye madokezo si ushindi.
board-rating-note = Hutokana na michezo ya watu wawili au zaidi. Ukadiriaji wenye ? ni wa muda hadi michezo { $games }.
board-daily-note = Chinchón kwanza, kisha ushindi mwingine, kisha waliobaki; kila kundi kwa alama chache kwa raundi, kisha zamu chache.
board-streak-note = Mfululizo hukua kwa kila shindano la siku linalochezwa hadi mwisho, ushinde usishinde.
board-not-on-it = Bado haumo kwenye jedwali hili.
column-wins = Ushindi
column-games = Michezo
column-rate = %
column-chinchones = Chinchón
column-rating = Kadirio
column-result = Matokeo
column-per-round = Wastani
column-turns = Zamu
column-streak = Siku
column-best = Rekodi
stats-title = ### Rekodi ya { $name }
stats-games = 🃏 Michezo: **{ $games }** · ushindi: **{ $wins }** ({ $rate })
stats-points = 🧮 Wastani wa alama kwa raundi: **{ $points }**
stats-cuts = ✂️ Kukata: **{ $cuts }** · kwa -10: **{ $cleans }** · chinchón: **{ $runs }**
stats-unrated = 📈 Ukadiriaji: bado hakuna; hutokana na michezo na watu wengine
stats-by-server = 📈 Ukadiriaji: kila seva ina wake; uliza ndani ya seva
stats-provisional = 📈 Ukadiriaji: **{ $rating }**, wa muda (michezo: { $games })
stats-rating = 📈 Ukadiriaji: **{ $rating }** (michezo: { $games })
stats-streak = 🔥 Siku mfululizo: **{ $days }** · rekodi: **{ $best }**

## Settings and privacy

settings-title = ## Chinchón ya seva hii
settings-about = Kila badiliko huhifadhiwa papo hapo, na hutumika kwa michezo inayofunguliwa baada yake.
settings-tables = **Muda wa zamu na kompyuta za kuanzia**
settings-language = **Lugha ya jumbe za wote**
settings-channels = **Mahali pa kuchezea** (pamoja na nyuzi zake)
settings-podium = **Chaneli ya washindi wa jana**
settings-rules-title = ### Sheria za kuanzia za seva hii
podium-permission = ⚠️ Siwezi kutangaza washindi katika { $channel } bila ruhusa ya { $names }. Niruhusu, au chagua chaneli nyingine.
privacy-notice =
    ## Ninachohifadhi kukuhusu
    - Kitambulisho chako cha Discord, jina lako la mtumiaji, jina lako katika kila seva unakonitumia, na lugha uliyochagua.
    - Michezo yako. Hatua za mchezo ulioisha hufutwa baada ya siku 90.
    - Matokeo yako, ukadiriaji, majaribio na mfululizo wa mashindano ya siku, na chaneli ulikosambaza matokeo ya shindano.

    Sisomi kamwe anachoandika mtu yeyote. Data ya seva hufutwa siku 30 baada ya mimi kuondoka humo.
exported = Hiki ndicho ninachohifadhi kukuhusu.
no-uploads = Discord inakataa faili katika seva hii. Tumia `/privacy` katika ujumbe wa moja kwa moja nami.
ask-forget = **Nifute kila kitu kukuhusu, katika kila seva?** Utaondoka kwenye michezo yako, na matokeo, ukadiriaji na mfululizo wako vitapotea kabisa. Hutapata jaribio la pili la shindano la leo.
forgotten = Tayari: nimekusahau. Ukinitumia tena, utaanza upya.

## The demo

demo-welcome =
    ## 🃏 Karibu kwenye Chinchón
    Hii ni boti halisi, kwenye Discord isiyo mtandaoni. Gusa **Cheza peke yako** ili kucheza dhidi ya kompyuta tatu.
    Kwa meza ya watu, gusa **Fungua meza** na ubadilishe mwanachama kwenye **Viewing as**. Andika `/` kuona amri zote.
demo-computer = Kompyuta { $name }
