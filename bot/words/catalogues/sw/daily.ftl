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
