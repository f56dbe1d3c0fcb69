## Finished games, replays and shared deals

games-title = ### Your finished games
games-kept = From every server and chat, for 90 days.
games-none = You have finished no game in the last 90 days.
games-goes-on = This game goes on for the others. Its standings and review come when it ends.
games-accuracy = accuracy { $score }
games-computers = with computers
games-not-finished = did not stay
games-place = { $place }{ ORDINAL($place) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } of { $count }
replay-not-yours = Only those who played this game can do that.
replay-later = There is nothing to replay yet. Try again once this game is over for you.
replay-where = Round { $number } · turn { $turn } of { $count }
replay-secret = These deals can still be played for a result, so you see only your own hand.
replay-changed = This game no longer replays to its stored result, so here are its showdowns.
replay-slip = ⚠️ You had a better move in this turn.
replay-no-slip = ✨ This game has no slip of yours to show.
replay-dealt = The cards are dealt.
replay-took = { $name } took the { $card } from the pile, and threw the { $threw }.
replay-drew = { $name } drew the { $card }, and threw the { $threw }.
replay-drew-hidden = { $name } drew from the stock, and threw the { $threw }.
replay-cut = { $name } cut.
replay-chinchon = { $name } made a chinchón.
replay-blocked = Nobody cut in time.
deals-by = ### 🃏 A game by { $name }
deals-shared = ### 🃏 A shared game
deals-score = { $outcome } · { $points } a round
deals-hints = 💡 took a hint.
deals-until = Anybody here can play the same deals, once. Closes { $when }.
deals-posted = Your game is shared in this channel.
deals-played = You have had your one go at these deals.
deals-over = These deals can no longer be played.
    .commands = { COMMAND("solo") } deals new ones.
deals-about = Shared deals count on no board.
deals-place = With these deals you are { $place }{ ORDINAL($place) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } of { $count }.
left-challenge = You gave up these shared deals.
shares-spent = You have shared { $most } games in this channel today, which is the most. You can again tomorrow.
alt-spoiler = The chinchón that ended this game. It is hidden, as it shows the cards of a round.
