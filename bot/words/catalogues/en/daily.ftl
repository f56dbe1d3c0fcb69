## The daily challenge

daily-title = ### Daily #{ $number }
daily-yesterdays = This is yesterday's daily. It closes { $when }; today's comes after it.
daily-score = **You: { $outcome }** · { $points } points a round · turns: { $turns }
daily-par = Par (the expert in your seat): { $outcome } · { $points } points a round · turns: { $turns }
daily-cut-short = Losing to a chinchón counts as reaching { $limit } in that round.
daily-place-here = { $place }{ ORDINAL($place) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } of { $count } in this server
daily-place-all = { $place }{ ORDINAL($place) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } of { $count } overall
daily-streak = { $days ->
        [one] 🔥 Streak: 1 day
       *[other] 🔥 Streak: { $days } days
    }
daily-next = The next daily opens at { $time }, { $when }.
outcome-chinchon = Chinchón
outcome-won = Won
outcome-lost = Lost
outcome-unfinished = Unfinished
share-title = 🃏 Chinchón daily #{ $number } · { $name }
share-score = { $outcome } · total { $total }
podium-title = ### The podium of daily #{ $number }
podium-invitation = Today's deals are ready.
