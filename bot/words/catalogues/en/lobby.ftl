options-title = ### This table's options
seats-any = Up to eight people
seats-any-about = Computers fill the table to four
too-few-seats = ⚠️ { $count } people have a seat here. Remove somebody first, or choose more seats.
removed = { $mention } was removed, and cannot come back.
you-were-removed = The host removed you from this table.
    .commands = You can open your own with { COMMAND("play") }.
invited = Invited: { $mentions }
not-invited = Not pinged: { $mentions }. I skip bots, people who are or were at this table, and anybody whom you invited within the hour; { $most } invitations an hour is the most.
no-room-to-invite = The table is full, so nobody was invited. Choose more seats first.
invitation = { $mentions }: { $host } invites you to a game of Chinchón.
asked-back = { $mentions }: { $host } would like another game.
lobby-asked = - { $name } (asked back)
lobby-again = It starts by itself when all who were asked back have tapped **Join**.
again-not-yours = **Play again** is for those who played this game. You can join when they do, or open a table of your own.
tally = 🏅 Wins tonight: { $wins }
waiting-last-word = I can no longer update this message. Unless the game starts first, this lobby expires and is closed { $when }. **My hand** shows where it stands.
lead = 🃏 { $name } has a table for Chinchón in this thread:
opened-in = Your table is in { $channel }. Tap **Start** there when everybody is in.
moved = The game goes on in { $channel }.
threads-permission = With **Create Public Threads** and **Send Messages in Threads** I could give each table a thread. Ask a moderator to allow them, or open a thread yourself.
threads-refused = Discord makes no new thread for me just now. Try again in a few minutes, archive old threads, or use another channel.
threads-impossible = I cannot make a thread here. For another game, wait for that one to end, or use another channel.
coming = 🪑 { $name } takes a seat at the next deal.
seated-next-deal = You get a computer's seat at the next deal, and your hand will appear in your panel. This game will not count for your rating or the boards.
you-watch = You are watching this game.
no-seat = This table has no seat for a latecomer now. You can watch.
    .commands = { COMMAND("play") } opens another table.
no-better-seat = You left this game, and cannot come back in a better seat than your own. You can watch it to the end.
stand-in = A computer, for { $name },
event-left = 🚪 { $name } left the game.
event-timed-out = ⏰ { $name } ran out of time.
event-away = 💤 { $name } is away, so a computer has the seat.
event-back = 👋 { $name } is back.
event-took = 🪑 { $name } took a seat.
your-games = **Your games**
which-game = I cannot tell which game that is for, so nothing was done. Which one do you mean?
game-kind = { $kind ->
        [challenge] Shared deals
        [stage] Tournament
        [final] Tournament
        [daily] Daily
        [practice] Practice
        [solo] Solo game
       *[table] Table
    }
game-lobby = Not started yet.
game-paused = Paused.
game-your-turn = **Your turn.**
event-removed = 🚪 { $name } was removed from the game.
event-replaced = { $computer } has the seat.
event-cut-off = ⏰ The stage's time is up, so a computer finishes for { $name }.
let-back = { $mention } is no longer removed, and can play again.
ask-remove-guest = Remove { $mention }? They cannot come back to this table or its rematches, unless you undo it.
cannot-see-channel = Not invited, as they cannot see this channel: { $mentions }. Open a table where they can.
dealt-with-a-seat = That game has begun, but you can take a computer's seat at the next deal. It will not count for your rating or the boards.
ended-before-your-deal = 🪑 The game ended before your deal. You are asked to the next one.
too-late = 🪑 It ended before { $name } was dealt in. A rematch asks them too.
host-chooses = Only the host can change these.
lobby-starts = The table is full, and starts { $when } unless the host holds it.
host-first = The host has the first say. If they do not answer, you can start it yourself { $when }.
table-is-in = The table is in { $channel }.
ping-joined = { $mention }: somebody has joined your table.
ping-dealt = { $mention }: your game has begun.
