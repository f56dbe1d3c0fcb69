## Leaderboards

board-past = Misimu na mashindano yaliyopita
board-season-title = Msimu
board-week-title = Wiki
board-season-subtitle = Mwezi huu
board-week-subtitle = Jumatatu hadi Jumapili
board-season-empty = Bado hakuna michezo kati ya watu. Fungua meza kwa { $play }
board-week-empty = Hakuna aliyecheza hapa wiki hii. Jaribu { $daily }
board-season-note = Mchezo unaomalizwa na watu wawili au zaidi humpa kila mmoja pointi 1, na 1 zaidi kwa kila mtu aliye chini yake. Michezo yako { $games } bora huhesabiwa; sare huenda kwa michezo michache. Mchezo ni wa mwezi unaoishia.
board-week-note = Siku nyingi zilizomalizwa kwanza, hadi tano; kisha alama kwa raundi za siku tano bora dhidi ya kipimo, ambapo chache ni bora.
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
board-streak-note = Mfululizo hukua kwa kila shindano la siku linalochezwa hadi mwisho, ushinde usishinde. Husamehe siku moja iliyokosekana katika kila saba.
board-shared = { $name } amesambaza msimamo huu.
board-already-shared = Umeshasambaza msimamo huu katika chaneli hii leo. Utaweza tena kesho.
past-none = Hakuna msimu wala mashindano yaliyoisha hapa bado.
    .commands = { COMMAND("tournament") } hufungua mapya.
season-champion = ## 👑 Bingwa wa { $month }: { $names }
column-par = Tofauti
stats-titles = 👑 Mataji: misimu **{ $seasons }** · mashindano **{ $tournaments }**
stats-against = ⚔️ Wewe dhidi yake: mbele **{ $ahead }** · nyuma **{ $behind }** · sare **{ $level }**
stats-accuracy = 🎯 Usahihi katika michezo yako ya karibuni ({ $count }): **{ $score }**
stats-accuracy-before = katika iliyotangulia ({ $count }): **{ $score }**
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
stats-by-server = 📈 Ukadiriaji: upo tu katika seva iliyoniongeza, na kila seva ina wake. Rekodi hii inajumuisha seva zote na magumzo yote.
stats-provisional = 📈 Ukadiriaji: **{ $rating }**, wa muda (michezo: { $games })
stats-rating = 📈 Ukadiriaji: **{ $rating }** (michezo: { $games })
stats-streak = 🔥 Siku mfululizo: **{ $days }** · rekodi: **{ $best }**
month = { $month ->
        [1] Januari
        [2] Februari
        [3] Machi
        [4] Aprili
        [5] Mei
        [6] Juni
        [7] Julai
        [8] Agosti
        [9] Septemba
        [10] Oktoba
        [11] Novemba
       *[12] Desemba
    } { $year }
date = { $day } { $month }
stats-none-counted = Usahihi ni wa michezo yote, lakini rahisi au mifupi haihesabiwi.
board-past-entry = Zilizopita…
