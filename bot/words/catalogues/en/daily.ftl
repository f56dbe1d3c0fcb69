## The daily challenge

daily-title = { $kind ->
        [practice] Practice of daily #{ $number }
       *[other] Daily #{ $number }
    }
daily-yesterdays = This is yesterday's daily. It closes { $when }; today's comes after it.
daily-score = **You:** { $points } points a round · turns: { $turns }
daily-par = Par (the expert in your seat): { $points } points a round · turns: { $turns }
par-beaten = 🎉 **Better than par**
par-matched = 👏 **Level with par**
share-par = { $points } a round · par { $par }
share-accuracy = 🎯 Accuracy: { $score }
ask-practice = ⚠️ Daily #{ $number } is still open in another time zone. Practising it spends your ranked attempt at it, in every server.
not-a-past-day = Only a past day can be practised: 1 to { $last }.
    .commands = { COMMAND("daily") } alone deals today's.
podium-players = Also played: { $names }
podium-streak = 🔥 This server's streak, in days: **{ $days }**
podium-week = 🏆 The week's winner: { $names }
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
daily-next = Next one { $when }
outcome-chinchon = Chinchón
outcome-won = Won
outcome-lost = Played
outcome-unfinished = Unfinished
share-title = 🃏 Chinchón daily #{ $number } · { $name }
podium-invitation = Today's deals are ready.
ask-drop-practice = Your practice of daily #{ $number } is unfinished. Drop it, and open this day?
practice-about = A practice game counts nowhere.
par-missed = **Worse than par**
ranked-try = Your ranked try: { $points } a round
