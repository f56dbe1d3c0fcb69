## Refusals: each names the cause and the next step.

stale = That button was from an earlier moment, so nothing changed. This is the game now.
not-your-turn = It is not your turn yet, so nothing changed.
not-dealt = The cards have not been dealt yet. Wait for the host to tap **Start**.
not-joined = You have no seat at this table. Tap **Join** to take one.
not-seated = You are watching this game, so you have no hand in it. `/solo` deals you one of your own.
you-left = You have left this game. `/solo` or `/play` starts another.
away-first = A computer has your seat, so tap **I'm back** first. `/hand` shows the button.
no-game = You have no game here. Start one with `/solo`, `/play` or `/daily`.
game-elsewhere = Your table is in { $channel }. Use that command there.
game-ended = That game has ended. Start another with `/solo`, `/play` or `/daily`.
game-gone = That game is no longer stored, or could not be read. Start another with `/solo`, `/play` or `/daily`.
already-dealt = This game has begun. You can watch it, or play your own with `/solo`.
rules-fixed = This game has begun, so its rules are fixed. `/hand` shows your cards.
table-full = This table is full. You can watch, or play your own game with `/solo`.
host-only = Only the host, who is first on the list, can do that. Ask them, or wait for the start.
moderators-only = Closing a table needs the Manage Messages permission. To give up your own seat, use `/leave`.
managers-only = Changing the settings needs the Manage Server permission. Ask somebody who has it.
server-only = That works only in a server that has added me. Here you can play `/solo` and `/daily`.
not-here = This server keeps its games to { $channels }. Try again there.
thread-locked = This thread is locked. Open the table in another channel or thread.
private-thread = I am not in this private thread, so I cannot keep a table here. Mention me in a message here to add me, and try again.
channel-taken = Another table is playing in that channel, so your game stays paused. Tap **I'm back** again when it has ended.
other-server = That button is not for a table of this server, so nothing changed. `/play` opens one here.
waits = Nothing was played, as you were looking at another game. { $kind ->
        [daily] Your daily
        [practice] Your practice game
        [table] Your table
       *[solo] Your solo game
    } is waiting: here it is.
illegal-game-over = The game is over. Start another with `/solo` or `/play`.
illegal-draw-first = Draw first, from the stock or the pile. Tap one, or use `/draw`.
illegal-already-drew = You have already drawn. Now throw a card: tap one, or use `/discard`.
illegal-not-in-hand = You do not hold the { $card }. Choose a card of yours.
illegal-just-taken = You have just taken the { $card } from the pile, so it stays this turn. Choose another card.
illegal-cannot-cut = You cannot cut with the { $card } face down. Choose another card, or throw one.
illegal-choose-first = First choose whether to come back. `/hand` shows the buttons.
illegal-nothing-to-choose = There is nothing to choose now. `/hand` shows the game.
no-cut = You cannot cut yet: seven of your cards must be in melds, or six with a seventh worth { $most } or less. Throw a card instead.
no-cut-sum = You cannot cut yet: with one card face down, your loose cards must add up to { $most } or less. Throw a card instead.
illegal-first-lap = At this table nobody may cut in their first turn of a round. Throw a card instead.
typed-unknown = I could not read that as a card. Write one like `7 of cups` or `7c`: **o** is coins, **c** cups, **e** swords and **b** clubs. Your choices are { $cards }.
typed-too-long = That is over { $limit } characters, too long for a card. Your choices are { $cards }.
typed-not-held = That card is not in your hand. Your choices are { $cards }. As letters, **o** is coins, **c** cups, **e** swords and **b** clubs.
typed-ambiguous = That could be more than one card: you hold { $cards }. Give both the number and the suit.
typed-just-taken = You have just taken the { $card } from the pile, so it stays this turn. Your choices are { $cards }.
typed-cannot-cut = You cannot cut with the { $card } face down. You can with { $cards }.
no-hints = Hints are for solo games only. You can ask for a review when this game is over.
review-later = A game can be reviewed once it has been played to its end.
review-not-yours = Only those who played this game to its end have a review of it.
review-no-moves = You made no move of your own in this game, so there is nothing to review.
practice-later = Practice opens once your ranked attempt is over. Use `/daily`.
daily-spent = You have had your ranked attempt today. The next daily opens { $when }.
already-shared = You have already shared this result in this channel.
not-shared = Discord did not take the message. Tap **Share** again.
stats-none = That person has not played here yet. Invite them with `/play`.
unknown-button = That button no longer works. `/hand` brings your game back.
unknown-command = That command has changed. Reload Discord and try again.
too-fast = That was too fast, so nothing changed. Wait a second and tap again.
busy = I am very busy, so nothing changed. Try again in a few seconds.
restarting = I am restarting, and your game is safe. Try again in a minute.
not-saved = I could not save that, so nothing changed: my disk is full or cannot be written. Your game is safe. Tell whoever hosts me, and try again later.
unexpected = Sorry, something went wrong on my side. Your game is safe: `/hand` shows where it stands.
permission-missing = I cannot open a table here without { $names }. Ask a moderator to allow that, or use `/solo`, which needs nothing.
permission-lost = ⚠️ I cannot update the public table without { $names }. Ask a moderator to allow that again; you can play on meanwhile.
permission-refused = ⚠️ Discord refuses my messages in this channel. Ask a moderator to check my permissions; you can play on meanwhile.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-attach-files = **Attach Files**
permission-connect = **Connect**
