## Settings and privacy

settings-title = ## This server's Chinchón
settings-about = Each change is saved at once, and applies to games opened after it.
settings-tables = **Default turn time and computers**
settings-language = **Language of public messages**
settings-channels = **Where games may be played** (their threads too)
settings-podium = **Channel for yesterday's podium**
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
    - Your Discord id, your username, your display name in each server where you use me, and your choice of language.
    - Your games. The moves of a finished one are deleted after 90 days.
    - Your results, ratings, daily attempts and streaks, and the channels where you shared a daily.

    I never read what anybody writes. A server's data is deleted 30 days after I leave it.
exported = Here is what I keep about you.
no-uploads = Discord refuses files in this server. Use `/privacy` in a direct message with me.
ask-forget = **Erase everything about you, in every server?** You leave your games, and your results, ratings and streaks are gone for good. It gives no second attempt at today's daily.
forgotten = Done: I have forgotten you. If you use me again, you start afresh.
