## The daily challenge

daily-title = { $kind ->
        [practice] Zoezi la shindano #{ $number }
       *[other] Shindano la siku #{ $number }
    }
daily-yesterdays = Hili ni shindano la jana. Litafungwa { $when }; la leo linafuata baada yake.
daily-score = **Wewe:** alama { $points } kwa raundi · zamu: { $turns }
daily-par = Kipimo (bingwa katika kiti chako): alama { $points } kwa raundi · zamu: { $turns }
par-beaten = 🎉 **Bora kuliko kipimo**
par-matched = 👏 **Sawa na kipimo**
share-par = { $points } kwa raundi · kipimo { $par }
share-accuracy = 🎯 Usahihi: { $score }
ask-practice = ⚠️ Shindano la { $number } bado liko wazi katika eneo lingine la saa. Ukifanya mazoezi nalo, utatumia jaribio lako rasmi katika kila seva.
not-a-past-day = Mazoezi ni ya siku iliyopita tu: 1 hadi { $last }.
    .commands = { COMMAND("daily") } peke yake hugawa la leo.
podium-players = Pia walicheza: { $names }
podium-streak = 🔥 Mfululizo wa seva hii, kwa siku: **{ $days }**
podium-week = 🏆 Mshindi wa wiki: { $names }
daily-cut-short = Kushindwa kwa chinchón huhesabiwa kama kufikia { $limit } katika raundi hiyo.
daily-place-here = Nafasi ya { $place } kati ya { $count } katika seva hii
daily-place-all = Nafasi ya { $place } kati ya { $count } kwa jumla
daily-streak = { $days ->
        [one] 🔥 Mfululizo: siku moja
       *[other] 🔥 Mfululizo: siku { $days }
    }
daily-next = Linalofuata { $when }
outcome-chinchon = Chinchón
outcome-won = Ushindi
outcome-lost = Limechezwa
outcome-unfinished = Haujaisha
share-title = 🃏 Chinchón, shindano la siku #{ $number } · { $name }
podium-invitation = Karata za leo ziko tayari.
ask-drop-practice = Mazoezi yako ya shindano #{ $number } hayajaisha. Uyaache, ufungue siku hii?
practice-about = Zoezi halihesabiwi popote.
par-missed = **Chini ya kipimo**
ranked-try = Jaribio lako rasmi: { $points } kwa raundi
