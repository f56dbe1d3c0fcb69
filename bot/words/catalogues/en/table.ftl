## The panel

heading-solo = Solo game against { $level ->
        [easy] easy
        [expert] expert
       *[normal] normal
    } computers
waiting-host = You are the host. Tap **Start** on the table when everybody is in; your hand will appear here.
waiting-guest = You have a seat. Your hand will appear here when { $host } starts the game.
solo-resumed = Here is your unfinished game. **New game** deals another.
prompt-draw = **Your turn** to draw.
prompt-discard = **Your turn** to throw.
prompt-cut = **Your turn.** You can cut!
prompt-chinchon = **Your turn.** Seven in a row!
prompt-face-down = Tap the card to put face down. Your score is in brackets.
prompt-rejoin = You have reached { $limit }. You may come back once, at **{ $total }**.
ask-meld = ⚠️ The **{ $card }** is in a meld. Throw it anyway?
ask-cut = ⚠️ You can cut now. Throw the **{ $card }** and play on anyway?
ask-wild = ⚠️ The **{ $card }** is wild. Throw it anyway?
ask-losing-cut = ⚠️ By the totals, this cut will probably end your game, and not with a win. Put the **{ $card }** face down anyway?
aim = 👋 **The aim:** make sets and runs, then cut. Loose cards cost points; the lowest total wins.
accuracy-line = 🎯 Accuracy: **{ $score }** of 100, by how close your decisions were to the expert's.
discards-title = **This round, oldest first**
discards-threw = threw: { $thrown }.
discards-took = Took: { $taken }.
discards-none = Nobody has thrown a card in this round yet.
ask-chinchon = ⚠️ You hold a chinchón, which wins the game. This move with the **{ $card }** would lose it.
deadline = Time runs out { $when }.
waiting-for = It is { $name }'s turn.
waiting-for-choice = { $name } is choosing whether to come back.
next-hand = Your next hand: { $hand } On the pile: { $card }.
next-is-yours = **It is your turn in the next round.**
missed-turn = ⏰ Time ran out, so a computer played your last turn.
you-are-away = ⏰ You missed two turns, so a computer has your seat. Tap **I'm back** to play.
you-are-out = You are out of this game, but you can watch it to the end.
    .commands = You are free to start another with { COMMAND("solo") } or { COMMAND("play") }.
you-went-out = You are out of this game, as you reached the limit.
deserted = { $points ->
        [yes] The others went in the first round, so this game will count for your tournament points, but for no board or rating.
       *[other] The others went in the first round, so this game will not count for you, win or lose.
    }
paused = ⏸️ Everybody is away, so the game is paused. It waits 30 days for a player to tap **I'm back**.
ping = { $mention }, it is your turn at Chinchón.

## What happened

turn = { $name } threw the { $card }.
only-computers-left = Only computers were left in, so the game ended on its totals.
reshuffled = The pile was shuffled into a new stock.
ending-blocked = Round { $number } is blocked: nobody cut in 25 laps, so everybody scores their loose cards.
came-back = { $name } reached the limit and came back at { $total }.
went-out = { $name } is out, with { $total }.
won = { $count ->
        [one] 🏆 { $names } wins, with a total of { $total }!
       *[other] 🏆 { $names } share the win, with a total of { $total }!
    }
won-by-chinchon = 🏆 { $name } wins with a chinchón!
verdict-away = { $computer } played for { $name }, so the boards count it as their loss.
verdict-deserted = { $points ->
        [yes] The others went in the first round, so for { $name } this game counts only in the tournament.
       *[other] The others went in the first round, so this game does not count for { $name }.
    }
game-began = 🃏 { $names } played Chinchón here. The rest is below.

## The public table

lobby-title = ### 🃏 A table for Chinchón
lobby-host = - { $name } (host)
lobby-seat = - { $name }
lobby-free = { $count ->
        [one] One seat is free; a computer takes it at the start
       *[other] { $count } seats are free; computers take them at the start
    } ({ $level ->
        [easy] easy
        [expert] expert
       *[normal] normal
    }).
lobby-full = The table is full. The host can start.
lobby-grows = Up to { $most } people can play. With fewer than { $size }, computers fill in.
lobby-room = There is room for { $count } more. The host can start.
lobby-expires = Closes { $when } unless it starts
turn-time = { $seconds ->
        [300] 5 minutes a turn
        [86400] A day a turn
       *[other] { $seconds } seconds a turn
    }
seat-total = { $name } { $total }
table-exists = This channel already has a table: { $link }
ask-leave = Leave this game? A computer takes your seat, and it counts as a loss.
ask-leave-free = Leave this game? A computer takes your seat.
ask-close = Close this table for everybody? The game cannot be resumed.
ask-leave-solo = Here, { COMMAND("leave") } gives up your solo game. Do you mean that? To leave your table instead, use it in { $channel }.
ask-leave-unseated = You have no seat at a table here, so { COMMAND("leave") } gives up your solo game. Do you mean that?
close-is-leaving = You sit at it, so it counts as a loss for you.
cancelled = Nothing has changed.
you-closed = You closed the table.
left-lobby = You left the table.
left-table = You left the game, and a computer took your seat. It counts as a loss.
left-free = You left the game.
left-solo = You gave up your solo game, which counts as a loss.
    .commands = { COMMAND("solo") } deals a new one.
left-unranked = You gave up your solo game.
    .commands = { COMMAND("solo") } deals a new one.
left-practice = You ended your practice game.
left-daily = Your attempt is saved.
    .commands = { COMMAND("daily") } brings it back; it closes { $when }.
closed-empty = This table closed, as nobody was left at it.
closed-expired = This table closed, as it was not started in time.
closed-replaced = This game was paused, and a new table took its place.
closed-moderator = A moderator closed this table.
closed-channel = This table closed, as its channel is gone or locked.
closed-abandoned = This game was given up.
closed-late = This daily closed before you finished it.
    .commands = { COMMAND("daily") } deals today's.
closed-swapped = This game made way for one on other terms.
leave-loses = It counts as a loss.
paused-displaced = ⏸️ The game is paused, as another table took its channel while I could not read it. It goes on when a player taps **I'm back**.
verdict-left = { $name } left the game, so the boards count it as their loss.
verdict-removed = { $name } was removed, so this game does not count for them.
verdict-latecomer = { $name } came in late, so this game does not count for them.
verdict-unseen = { $name } never came to the table, so it counts on no board for them.
verdict-hinted = With a hint: it counts as played, not as won.
