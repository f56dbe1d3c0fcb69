## The daily challenge

daily-title = ### Shindano la siku #{ $number }
daily-yesterdays = Hili ni shindano la jana. Litafungwa { $when }; la leo linafuata baada yake.
daily-score = **Wewe: { $outcome }** · alama { $points } kwa raundi · zamu: { $turns }
daily-par = Kipimo (bingwa katika kiti chako): { $outcome } · alama { $points } kwa raundi · zamu: { $turns }
par-beaten = 🎉 **Umeshinda kipimo!** Umecheza vizuri kuliko bingwa kwa karata zilezile. Hongera.
par-matched = 👏 **Umefikia kipimo:** sawa na bingwa kwa karata zilezile.
par-close = **Karibu na kipimo:** bingwa alimaliza mbele, lakini si kwa alama chache zaidi kwa raundi.
par-ahead = **Alama { $gap } kwa raundi kutoka kipimo**, ambacho ni matokeo ya bingwa kwa karata zilezile.
share-par = { $points } kwa raundi · kipimo { $par }
share-beat-par = 🎉 Ameshinda kipimo: { $points } kwa raundi · kipimo { $par }
share-accuracy = 🎯 Usahihi: { $score }
ask-practice = ⚠️ Shindano la { $number } bado liko wazi katika eneo lingine la saa. Ukifanya mazoezi nalo, utatumia jaribio lako rasmi katika kila seva.
not-a-past-day = Mazoezi ni ya siku iliyopita tu: 1 hadi { $last }.
    .commands = { COMMAND("daily") } peke yake hugawa la leo.
podium-players = Waliocheza ({ $count }): { $names }
podium-streak = 🔥 Mfululizo wa seva hii, kwa siku: **{ $days }**
podium-week = 🏆 Mshindi wa wiki: { $names }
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
ask-drop-practice = Mazoezi yako ya shindano #{ $number } hayajaisha. Uyaache, ufungue siku hii?
