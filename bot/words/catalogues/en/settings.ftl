## Settings and privacy

settings-title = ## This server's Chinchón
settings-about = Each change is saved at once, and applies to games opened after it.
settings-tables = **Default turn time and computers**
settings-language = **Language of public messages**
settings-channels = **Where games may be played** (their threads too)
settings-home = **Home**, for the day's post and the champions
settings-boards = **People taken off the boards**
settings-zone = **Time zone:** { $zone }, where it is **{ $time }** now.
form-zone = Country, city or offset; empty: the default
unknown-zone = I know no such time zone, so nothing changed. Which country is it in? Tap **Time zone** and write that.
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
home-permission = ⚠️ I cannot post in { $channel } without { $names }. Allow that, or choose another channel.
privacy-notice =
    ## What I keep about you
    - Your Discord id, your username, and your display name in each server or chat where you play.
    - Your language, your last solo choices, and your step in the lesson.
    - The servers in which you asked to be called or reminded, and your last call.
    - Your games and tournaments. The moves of a finished game are deleted after 90 days.
    - Your results, accuracy, ratings, seasons, titles, shared games, daily attempts and streaks, your wins in a chat, and the channels where you shared a daily.

    I never read what anybody writes. A server's data is deleted 30 days after I leave it, and a chat's tally a year after its last game.
exported = Here is what I keep about you.
no-uploads = Discord refuses files in this server.
    .commands = Use { COMMAND("privacy") } in a direct message with me.
ask-forget = **Erase everything about you, in every server?** You leave your games, and your results, ratings and streaks are gone for good. It gives no second attempt at today's daily.
forgotten = Done: I have forgotten you. If you use me again, you start afresh.
zone-applies = Days turn by it { $when }, when today has ended in the zone before.
settings-threads = **Threads**
settings-tournaments = **Tournaments**
which-zone = Several time zones fit. Which shows your time now?
zone-fixed = An offset has no summer time. If your clocks change, write your country instead.
