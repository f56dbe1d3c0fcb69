options-title = ### Chaguo za meza hii
seats-any = Hadi watu wanane
seats-any-about = Kompyuta hujaza meza hadi viti vinne
too-few-seats = ⚠️ Watu { $count } wana viti hapa. Ondoa mtu kwanza, au chagua viti zaidi.
removed = { $mention } ameondolewa, na hawezi kurudi.
you-were-removed = Mwenyeji amekuondoa kwenye meza hii.
    .commands = Unaweza kufungua yako kwa { COMMAND("play") }.
invited = Wamealikwa: { $mentions }
not-invited = Hawakuitwa: { $mentions }. Siiti roboti, walio au waliokuwa kwenye meza hii, wala uliowaalika ndani ya saa moja; mialiko ni { $most } tu kwa saa.
no-room-to-invite = Meza imejaa, kwa hiyo hakuna aliyealikwa. Chagua viti zaidi kwanza.
invitation = { $mentions }: { $host } anakualika kwenye mchezo wa Chinchón.
asked-back = { $mentions }: { $host } anataka mchezo mwingine.
lobby-asked = - { $name } (ameitwa tena)
lobby-again = Utaanza wenyewe wote walioitwa tena wakigusa **Jiunge**.
again-not-yours = **Cheza tena** ni kwa waliocheza mchezo huu. Unaweza kujiunga wakianza, au kufungua meza yako.
tally = 🏅 Ushindi wa leo: { $wins }
waiting-last-word = Siwezi tena kusasisha ujumbe huu. Mchezo usipoanza kwanza, meza hii itafungwa { $when }. **Karata zangu** huonyesha hali yake.
lead = 🃏 { $name } ana meza ya Chinchón katika uzi huu:
opened-in = Meza yako iko { $channel }. Gusa **Anza** huko wote wakishafika.
moved = Mchezo unaendelea katika { $channel }.
threads-permission = Nikipewa ruhusa ya kuunda nyuzi za umma na kutuma ujumbe humo, kila meza ingepata uzi wake. Mwombe msimamizi aruhusu, au fungua uzi mwenyewe.
threads-refused = Discord hainiruhusu kuunda uzi mpya sasa. Jaribu baada ya dakika chache, funga nyuzi za zamani, au tumia chaneli nyingine.
threads-impossible = Siwezi kuunda uzi hapa. Kwa mchezo mwingine, subiri huo uishe au tumia chaneli nyingine.
coming = 🪑 { $name } ataketi katika mgao ujao.
seated-next-deal = Katika mgao ujao utachukua kiti cha kompyuta na kuona karata zako. Mchezo huu hautahesabiwa kwenye ukadiriaji wako wala msimamo.
you-watch = Unatazama mchezo huu.
no-seat = Meza hii haina kiti cha aliyechelewa kwa sasa. Unaweza kutazama.
    .commands = { COMMAND("play") } hufungua meza nyingine.
no-better-seat = Uliondoka katika mchezo huu, na huwezi kurudi kwenye kiti bora kuliko chako. Unaweza kuutazama hadi mwisho.
stand-in = Kompyuta, kwa niaba ya { $name },
event-left = 🚪 { $name } ameondoka mchezoni.
event-timed-out = ⏰ Muda wa { $name } umeisha.
event-away = 💤 { $name } hayupo, kwa hiyo kompyuta imeshika kiti.
event-back = 👋 { $name } amerudi.
event-took = 🪑 { $name } amechukua kiti.
your-games = **Michezo yako**
which-game = Sijui hilo ni la mchezo upi, kwa hiyo sijafanya chochote. Unamaanisha upi?
game-kind = { $kind ->
        [challenge] Migao iliyosambazwa
        [stage] Mashindano
        [final] Mashindano
        [daily] Shindano la siku
        [practice] Mazoezi
        [solo] Mchezo wa peke yako
       *[table] Meza
    }
game-lobby = Bado haujaanza.
game-paused = Umesitishwa.
game-your-turn = **Zamu yako.**
event-removed = 🚪 { $name } ameondolewa mchezoni.
event-replaced = { $computer } ameshika kiti.
event-cut-off = ⏰ Muda wa hatua umeisha, kwa hiyo kompyuta inamalizia kwa niaba ya { $name }.
let-back = { $mention } anaweza kucheza tena.
ask-remove-guest = Umwondoe { $mention }? Hataweza kurudi kwenye meza hii wala marudio yake, usipotendua.
cannot-see-channel = Hawajaalikwa, kwa kuwa hawaoni chaneli hii: { $mentions }. Fungua meza mahali wanapoona.
dealt-with-a-seat = Mchezo huo umeanza, lakini unaweza kuchukua kiti cha kompyuta katika mgao ujao. Hautahesabiwa kwako kwenye orodha.
ended-before-your-deal = 🪑 Mchezo uliisha kabla ya mgao wako. Utaitwa kwenye unaofuata.
too-late = 🪑 Uliisha kabla { $name } hajagawiwa. Marudio yatamwita pia.
host-chooses = Mwenyeji pekee anaweza kuzibadilisha.
lobby-starts = Meza imejaa, na itaanza { $when } mwenyeji asipoisubirisha.
host-first = Mwenyeji huamua kwanza. Asipojibu, utaweza kuanza mwenyewe { $when }.
table-is-in = Meza iko { $channel }.
ping-joined = { $mention }: mtu amejiunga na meza yako.
ping-dealt = { $mention }: mchezo wako umeanza.
