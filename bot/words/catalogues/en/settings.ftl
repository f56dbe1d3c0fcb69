## Settings and privacy

settings-title = ## This server's Chinchón
settings-about = Each change is saved at once, and applies to games opened after it.
settings-tables = **Default turn time and computers**
settings-language = **Language of public messages**
settings-channels = **Where games may be played** (their threads too)
settings-podium = **Channel for the podiums** of the daily and the season
settings-boards = **People taken off the boards**
settings-zone = **Days, weeks and seasons turn at midnight in** { $zone }
form-zone = A large city near you; empty for the default
unknown-zone = I know no such time zone, so nothing changed. Write a large city as English spells it, such as `Buenos Aires`, `Madrid`, `Mexico City` or `Nairobi`.
off-boards = { $mention } is off this server's boards. Choose them again to put them back, with their record.
back-on-boards = { $mention } is back on the boards.
never-on-boards = { $mention } has not played here, so is on no board.
setting-threads = { $on ->
        [1] Every table gets a thread
       *[0] A table gets a thread if the channel is taken
    }
setting-moderated_tournaments = { $on ->
        [1] Only moderators may open a tournament
       *[0] Everybody may open a tournament
    }
settings-rules-title = ### This server's default rules
podium-permission = ⚠️ I cannot post the podium in { $channel } without { $names }. Allow that, or choose another channel.
privacy-notice =
    ## What I keep about you
    - Your Discord id, your username, and your display name in each server or chat where you play.
    - Your language, your last solo choices, and your step in the lesson.
    - Your games and tournaments. The moves of a finished game are deleted after 90 days.
    - Your results, accuracy, ratings, seasons, titles, daily attempts and streaks, your wins in a chat, and the channels where you shared a daily.

    I never read what anybody writes. A server's data is deleted 30 days after I leave it, and a chat's tally a year after its last game.
exported = Here is what I keep about you.
no-uploads = Discord refuses files in this server.
    .commands = Use { COMMAND("privacy") } in a direct message with me.
ask-forget = **Erase everything about you, in every server?** You leave your games, and your results, ratings and streaks are gone for good. It gives no second attempt at today's daily.
forgotten = Done: I have forgotten you. If you use me again, you start afresh.
zone-applies = It applies { $when }, when today has ended in the zone before.
settings-threads = **Threads**
settings-tournaments = **Tournaments**
