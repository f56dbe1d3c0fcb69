## A server's home, and finding players

home-is = 🏠 { $channel } is my home here. The day's post comes there at **{ $time }**, with the daily and yesterday's podium.
home-night = Game night can run by itself too.
    .commands = Give { COMMAND("tournament") } a weekday and a time, and make it weekly.
no-home = I have no home in this server yet. Somebody with Manage Server can tap **Make this our home** in the settings.
home-not-here = A home must be a text channel, not a thread or a voice chat. Open the settings in the channel that you want.
home-hidden = Reminders come in a channel that you cannot see, so none was set. Ask a moderator to let you in.
post-hour = The day's post comes at { $time }
post-title = ### 🃏 Daily #{ $number }
post-about = The same deals for everybody. Who is first today?
post-finished = Finished today, best first: { $names }
post-yesterday = 🥇 { $names } won yesterday.
post-season = **The season so far**
post-night = 📅 Next game night: { $title }, { $when }, in { $channel }
reminder = 🔥 { $mentions }: your streak needs today's daily, by midnight.
remind-on = I will ping you in { $channel } at { $time }, on days when you have not played and have a streak to lose.
remind-off = No more reminders in this server. **Remind me**, on a daily's result, brings them back.
call-me-on = 🔔 You are on this server's list. I will ping you when a table looks for players, once an hour at most. **Call me** takes you off again.
call-me-off = 🔕 You are off this server's list. **Call me** puts you back on it.
call-to-table = 🃏 A table is looking for players in { $channel }.
called = { $count ->
        [one] I am calling one person.
       *[other] I am calling { $count } people.
    }
called-nobody-shown = There is nobody to call just now, so I am showing your table in { $channel }.
called-nobody = There is nobody to call just now. People get on the list with **Call me**. You can invite somebody under **Options**, or start with computers.
calls-spent = You have made { $most } calls within a day, which is the most. You can still invite somebody under **Options**.
