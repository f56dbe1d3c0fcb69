# English. Every other catalogue has these messages, each with the same { $placeholders }.
# A $card is already in words ("7 of cups"), $cards is a list ("the 7 of cups and the joker"),
# and $when reads like "in 2 minutes". Names in messages are already bold.

language-name = English
language-yours = Language: the same as my Discord
language-hosts = The host's language
decimal = { $whole }.{ $tenth }
player = Player
player-number = Player { $number }

## Cards

card = { $rank } of { $suit ->
        [o] coins
        [c] cups
        [e] swords
       *[b] clubs
    }
card-joker = joker
the-card = the { $card }

## What people may type for a card, separated by commas. Case and accents do not matter, and
## every language's words work for everybody, so a word must not mean two things.

typed-1 = ace, one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-7 = seven
typed-8 = eight
typed-9 = nine
typed-10 = ten, jack, page, knave
typed-11 = eleven, knight, horse
typed-12 = twelve, king
typed-o = coins, coin, gold, golds
typed-c = cups, cup
typed-e = swords, sword
typed-b = clubs, club, batons, baton
typed-joker = joker, jokers
typed-filler = of, the

## Slash commands. Names: lower case, no spaces, 32 characters. Descriptions: 100 characters.

command-play = play
command-play-about = Open a table in this channel; computers fill the empty seats
command-solo = solo
command-solo-about = Play a private game against three computers
command-daily = daily
command-daily-about = Play today's challenge: the same deals for everybody
command-draw = draw
command-draw-about = Draw from the stock or take the top of the pile
command-discard = discard
command-discard-about = Throw a card onto the pile
command-cut = cut
command-cut-about = End the round by putting a card face down
command-hand = hand
command-hand-about = Bring your cards back
command-leave = leave
command-leave-about = Give up your seat, or end your solo game
command-rules = rules
command-rules-about = Learn the game in a minute, or choose your language
command-leaderboard = leaderboard
command-leaderboard-about = See this server's best players
command-stats = stats
command-stats-about = See a player's record
command-settings = settings
command-settings-about = Set this server's defaults
command-privacy = privacy
command-privacy-about = See, export or erase what is kept about you
argument-players = players
argument-players-about = How many seats: 2 to 4 (4 if left out)
argument-computers = computers
argument-computers-about = How well the computers play
argument-turn-time = turn_time
argument-turn-time-about = How long a turn may take
argument-source = source
argument-source-about = The stock or the pile
argument-card = card
argument-card-about = A card of yours, such as 7c or 7 of cups
argument-board = board
argument-board-about = Which board to show
argument-player = player
argument-player-about = Whose record (yours if left out)

## Buttons: short, since up to five share a row on a phone.

button-stock = Stock
button-pile = Pile
button-pile-card = Pile: { $card }
button-joker = Joker
button-cut = Cut
button-chinchon = Chinchón!
button-back = Back
button-throw-anyway = Throw it anyway
button-take-anyway = Take it anyway
button-rejoin = Come back
button-retire = Stay out
button-next = Next round
button-rules = Rules
button-hint = Hint
button-hint-sure = Show the hint
button-new-game = New game
button-deal = Deal
button-again = Play again
button-practice = Practice
button-review = Review
button-share = Share
button-board = Leaderboard
button-join = Join
button-leave = Leave
button-start = Start
button-house = House rules
button-close = Close table
button-hand = My hand
button-im-back = I'm back
button-cancel = Cancel
button-play = Play
button-solo = Play solo
button-table = Open a table
button-previous = Previous
button-more = Next
button-export = Export my data
button-forget = Forget me
button-forget-sure = Yes, erase it all

menu-preset = Choose a set of rules
menu-option = Change one rule
menu-level = The computers' level
menu-language = Language
menu-board = Choose a board
menu-turn-time = Turn time
menu-channels = Every channel
menu-podium = No podium

## The panel

heading-solo = Solo game against { $level ->
        [easy] easy
        [expert] expert
       *[normal] normal
    } computers
heading-daily = Daily #{ $number }
heading-practice = Practice of daily #{ $number }; it counts nowhere
waiting-host = You are the host. Tap **Start** on the table when everybody is in; your hand will appear here.
waiting-guest = You have a seat. Your hand will appear here when { $host } starts the game.
solo-resumed = Here is your unfinished game. **New game** deals another.
prompt-draw = **Your turn.** Draw from the stock, or take the { $card }.
prompt-discard = You got the **{ $card }**. Tap a card to throw it.
prompt-cut = You got the **{ $card }**, and **you can cut!** Or tap a card to play on.
prompt-chinchon = You got the **{ $card }**: seven in a row! Tap **Chinchón!** to win.
prompt-face-down = Tap the card to put face down. Your score is in brackets.
prompt-rejoin = You have reached { $limit }. You may come back once, at **{ $total }**.
ask-meld = ⚠️ The **{ $card }** is in a meld. Throw it anyway?
ask-cut = ⚠️ You can cut now. Throw the **{ $card }** and play on anyway?
ask-wild = ⚠️ The **{ $card }** is wild. Throw it anyway?
ask-chinchon = ⚠️ You hold a chinchón, which wins the game. This move with the **{ $card }** would lose it.
deadline = Time runs out { $when }.
waiting-for = It is { $name }'s turn.
waiting-for-choice = { $name } is choosing whether to come back.
next-hand = Your next hand: { $hand } On the pile: { $card }.
next-is-yours = **It is your turn in the next round.**
missed-turn = ⏰ Time ran out, so a computer played your last turn.
you-are-away = ⏰ You missed two turns, so a computer has your seat. Tap **I'm back** to play.
you-are-out = You are out of this game, but you can watch it to the end.
deserted = The others went in the first round, so this game will not count for you, win or lose.
paused = ⏸️ Everybody is away, so the game is paused. It waits 30 days for a player to tap **I'm back**. Meanwhile anybody can open another table here with `/play`.
ping = { $mention }, it is your turn at Chinchón.

## What happened

turn-stock = { $name } drew from the stock and threw the { $card }.
turn-pile = { $name } took the { $taken } and threw the { $card }.
turn-stock-cut = { $name } drew from the stock.
turn-pile-cut = { $name } took the { $taken }.
reshuffled = The pile was shuffled into a new stock.
ending-cut = ✂️ { $name } cut round { $number } and scored { $points }.
ending-chinchon = 🎉 { $name } made a chinchón in round { $number }!
ending-blocked = Round { $number } is blocked: nobody cut in 25 laps, so everybody scores their loose cards.
came-back = { $name } reached the limit and came back at { $total }.
went-out = { $name } is out, with { $total }.
won = { $count ->
        [one] 🏆 { $names } wins, with a total of { $total }!
       *[other] 🏆 { $names } share the win, with a total of { $total }!
    }
won-by-chinchon = 🏆 { $name } wins with a chinchón!
counts-as-loss = A computer played for { $name }, so the boards count it as their loss.
counts-for-nothing = The others left in the first round, so this game does not count for { $name }.
game-began = 🃏 { $names } sat down to a game of Chinchón. It goes on below.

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
lobby-expires = Closes { $when } unless it starts
turn-time = { $seconds ->
        [300] 5 minutes a turn
        [86400] A day a turn
       *[other] { $seconds } seconds a turn
    }
seat-total = { $name } { $total }
away-total = { $name } { $total } (away)
table-exists = This channel already has a table: { $link }
    For another game, open a thread or use `/solo`.
ask-leave = Leave this game? A computer takes your seat, and it counts as a loss.
ask-leave-free = Leave this game? You cannot come back to it.
ask-close = Close this table for everybody? The game cannot be resumed.
ask-leave-solo = Here, `/leave` gives up your solo game. Do you mean that? To leave your table instead, use it in { $channel }.
ask-leave-unseated = You have no seat at a table here, so `/leave` gives up your solo game. Do you mean that?
close-is-leaving = You sit at it, so it counts as a loss for you.
cancelled = Nothing has changed.
you-closed = You closed the table.
left-lobby = You left the table.
left-table = You left the game, and a computer took your seat. It counts as a loss.
left-free = You left the game.
left-solo = You gave up your solo game, which counts as a loss. `/solo` deals a new one.
left-unranked = You gave up your solo game. `/solo` deals a new one.
left-practice = You ended your practice game.
left-daily = Your attempt is saved. `/daily` brings it back; it closes { $when }.
closed-empty = This table closed, as nobody was left at it.
closed-expired = This table closed, as it was not started within 15 minutes.
closed-replaced = This game was paused, and a new table took its place.
closed-moderator = A moderator closed this table.
closed-channel = This table closed, as its channel is gone or locked.
closed-abandoned = This game was given up.
closed-late = This daily closed before you finished it. `/daily` deals today's.
closed-swapped = This game made way for one on other terms.
leave-loses = It counts as a loss.

## Refusals: each names the cause and the next step.

stale = That button was from an earlier moment, so nothing changed. This is the game now.
not-your-turn = It is not your turn yet, so nothing changed.
not-dealt = The cards have not been dealt yet. Wait for the host to tap **Start**.
not-joined = You have no seat at this table. Tap **Join** to take one.
not-seated = You are watching this game, so you have no hand in it. `/solo` deals you one of your own.
you-left = You have left this game. `/solo` or `/play` starts another.
away-first = A computer has your seat. Tap **I'm back** first; `/hand` shows the button.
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
server-only = That works only in a server. Here you can play `/solo` and `/daily`.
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
illegal-draw-first = Draw first, from the stock or the pile: tap one, or use `/draw`.
illegal-already-drew = You have already drawn. Now throw a card: tap one, or use `/discard`.
illegal-not-in-hand = You do not hold the { $card }. Choose a card of yours.
illegal-just-taken = You have just taken the { $card } from the pile, so it stays this turn. Choose another card.
illegal-cannot-cut = You cannot cut with the { $card } face down. Choose another card, or throw one.
illegal-choose-first = First choose whether to come back. `/hand` shows the buttons.
illegal-nothing-to-choose = There is nothing to choose now. `/hand` shows the game.
no-cut = You cannot cut yet: seven of your cards must be in melds, or six with a seventh worth { $most } or less. Throw a card instead.
typed-unknown = I could not read that as a card. Write one like `7c` or `7 of cups`. Your choices are { $cards }.
typed-too-long = That is over { $limit } characters, too long for a card. Your choices are { $cards }.
typed-not-held = That card is not in your hand. Your choices are { $cards }.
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

## Words in pictures: as short as they can be.

picture-title-cut = Round { $number }
picture-title-blocked = Round { $number }: blocked
picture-title-chinchon = Chinchón!
picture-your-turn = Your turn
picture-waiting = Waiting
picture-loose = Loose: { $points }
picture-new = New
picture-stock = Stock
picture-pile = Pile
picture-took = Took
picture-away = Away
picture-out = Out
picture-cut = Cut
picture-laid-off = Laid off
picture-total = Total
picture-standings = Final standings
picture-round = Round
picture-example = A hand that can cut
picture-run = Run
picture-set = Set
picture-better = Better
picture-yours = Yours

## Alt text, for screen readers. Here $cards is a bare list: "7 of cups, joker".

alt-hand = Your hand.
alt-meld = Meld: { $cards }.
alt-wild = { $card } as { $meant }
alt-loose = Loose: { $cards } (points: { $points }).
alt-none-loose = No loose cards.
alt-left-loose = Loose: { $cards }.
alt-laid-off = Laid off: { $cards }.
alt-drawn = Just drawn: { $card }.
alt-round = Round { $number }, { $name } to play.
alt-pile = Pile: { $card }.
alt-no-pile = The pile is empty.
alt-stock = Stock: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, away: { $total }.
alt-out = { $name }, out: { $total }.
alt-took = Took: { $cards }.
alt-closer = { $name } cut: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (by round: { $totals }).
alt-columns = Columns: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (you): { $cells }.

## How to play

rules-title = ## How to play Chinchón
rules-goal = You hold seven cards. Sort them into **melds** and end the round before the others do. Loose cards cost points, and **the lowest total wins**.
rules-melds = A meld is a **set** (three or four of a number) or a **run** (three or more in a row in one suit{ $pack ->
        [48] {""}
       *[40] ; 10 follows 7
    }).
rules-turn = On your turn, **draw** from the stock or the pile, then **throw** a card, though not the one that you have just taken from the pile.
rules-cut = Instead of throwing, **cut** when your other seven cards are all in melds (that scores -10), or all but one worth { $most } or less (you score that card).
rules-score = The others **lay off** what fits on the closer's melds, and score their loose cards, each worth its number.
rules-score-ten = The others **lay off** what fits on the closer's melds, and score their loose cards, each worth its number; 10, 11 and 12 are worth 10.
rules-no-lay-off = Nobody may lay off against a -10.
rules-wilds = { $wilds ->
        [jokers] The two **jokers** are wild
       *[one_of_oros] The **1 of coins** is wild
    }: one to a meld, standing for any card. Loose, a wild costs 25. A run of seven that needs one scores -25.
rules-end = The game ends when somebody reaches **{ $limit }**.
rules-conga = Reaching **{ $limit }** puts you out. While two others are still in, you may come back once, at the highest total still in. The last one in wins.
rules-chinchon = A run of seven is a **chinchón**, and wins the game at once.
rules-tips =
    ### Tips
    - Shed 10, 11 and 12 early, unless they are in a meld.
    - Keep pairs, and two cards of a run.
    - Watch what the next player takes from the pile.
    - Cut as soon as you can, unless you are close to melding all seven.
rules-commands = `/solo` plays against computers, `/play` opens a table, `/daily` is today's challenge.
rules-background = Chinchón is a close relative of gin rummy, played with the Spanish pack in Spain, Argentina, Uruguay (as Conga) and Cape Verde.

## House rules and levels

preset-classic = Classic
preset-quick = Quick to 50
preset-argentine = Argentine
preset-conga = Conga
preset-custom = House rules
rules-summary = { $name }: { $options }
option-pack = { $value } cards
option-wilds = { $value ->
        [one_of_oros] the 1 of coins is wild
        [jokers] two jokers
       *[none] no wild cards
    }
option-conga = { $value ->
        [true] out at the limit, with one comeback
       *[false] the game ends at the limit
    }
option-limit = limit of { $value }
option-cut-max = cut with up to { $value }
option-figures-ten = { $value ->
        [true] figures count 10
       *[false] figures count their number
    }
option-lay-off-on-clean = { $value ->
        [false] no lay-offs against -10
       *[true] lay-offs against -10
    }
house-title = ### This table's rules
    A change shows on the table at once.
new-game-title = ### A new solo game
new-game-warning = ⚠️ Dealing gives up your unfinished game, which counts as a loss.
new-game-unranked = ⚠️ Dealing gives up your unfinished game.
new-game-uncounted = This game will not count for the boards. A counted deal that you have seen waits for your next counted game with those cards.
level-easy = Easy computers
level-easy-about = They make a beginner's slips; games do not count for the boards
level-normal = Normal computers
level-normal-about = They follow the tips
level-expert = Expert computers
level-expert-about = They count the cards and mind the totals

## The coach. $any is a list joined by "or".

hint = 💡 { $advice }
ask-hint = ⚠️ With a hint, this game counts as played but never as won. Do you want one?
hinted = With a hint: it counts as played, not as won
uncounted = Does not count for the boards
review-clean = ✨ A clean game: on what you could know at the time, no move of yours was clearly worse than the best.
review-title = { $count ->
        [one] ### Your costliest decision
       *[other] ### Your { $count } costliest decisions
    }
review-stock = **Round { $number }.** You drew from the stock, with the { $card } on the pile.
review-pile = **Round { $number }.** You took the { $card } from the pile.
review-discard = **Round { $number }.** You threw the { $card }.
review-cut = **Round { $number }.** You cut with the { $card } face down.
review-rejoin = **Round { $number }.** You came back.
review-retire = **Round { $number }.** You stayed out.
review-better = 💡 { $advice }
why-take-to-cut = Take the { $card }: it lets you cut.
why-take-wild = Take the { $card }: it is wild.
why-take-to-meld = Take the { $card }: it makes a meld with { $cards }.
why-take-to-pair = Take the { $card }: with { $cards }, it is one card short of a meld.
why-take-to-swap = Take the { $card } and throw { $cards }: that leaves your loose points at { $points }.
why-stock-no-meld = Draw from the stock: the { $card } makes no meld with your cards.
why-stock-better = Draw from the stock: it offers more than the { $card }, which leaves your loose points at { $points } at best.
why-chinchon = Put down the { $card }: your other seven are a chinchón, which wins the game.
why-cut-clean = Cut with the { $card } face down: all seven are in melds, which scores { $points }.
why-cut-now = Cut with the { $card } face down: you score only { $points }, before the others can improve.
why-wait-for-chinchon = Throw the { $card } and play on: { $any } would give you a chinchón.
why-wait-for-clean = Throw the { $card } and play on: { $any } would meld all seven.
why-wait-behind = Throw the { $card } and play on: { $name } has { $points }, so a cut could end the game while you are { $count } behind the lead.
why-throw-safe = Throw the { $card } and hold on to { $cards }: { $name }, who plays next, took a card that goes with that.
why-throw-dead = Throw the { $card }: it costs { $points }, and what would meld it is not in the stock: { $cards }.
why-throw-lone = Throw the { $card }: it costs { $points }, and none of your other loose cards goes with it.
why-throw-costliest = Throw the { $card }: at { $points }, no loose card that you can spare costs more.
why-throw-keeps = Throw the { $card }: that leaves your loose points at { $points }, and { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would make or grow a meld.
why-rejoin = Come back at { $points }: it costs nothing, and you can still win.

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

## Leaderboards

board-month = Wins this month
board-all = Wins of all time
board-rating = Rating
board-today = Today's daily
board-yesterday = Yesterday's daily
board-streak = Daily streaks
board-wins-title = Wins
board-rating-title = Rating
board-daily-title = Daily challenge
board-streak-title = Streaks
board-month-subtitle = This month
board-all-subtitle = All time
board-rating-subtitle = Games between people
board-today-subtitle = Today, #{ $number }
board-yesterday-subtitle = Yesterday, #{ $number }
board-streak-subtitle = Dailies in a row
board-wins-empty = No games yet. Be the first: { $solo } or { $play }
board-rating-empty = No ratings yet. Invite a friend with { $play }
board-daily-empty = Nobody here has played this day. Try { $daily }
board-streak-empty = No streaks yet. Start one with { $daily }
board-wins-note = Tables, solo games and ranked dailies count; not games against easy computers, nor one person's games at under four seats or of fixed rounds. Leaving is a loss, and a game with hints is never a win.
board-rating-note = From games with two or more people. A rating with ? is provisional until { $games } games.
board-daily-note = Chinchones first, then other wins, then the rest; each by fewer points a round, then fewer turns.
board-streak-note = A streak grows with each daily that is played to its end, won or not.
board-not-on-it = You are not on this board yet.
column-wins = Wins
column-games = Games
column-rate = Win %
column-chinchones = Chinchón
column-rating = Rating
column-result = Result
column-per-round = Pts/round
column-turns = Turns
column-streak = Days
column-best = Best
stats-title = ### The record of { $name }
stats-games = 🃏 Games: **{ $games }** · wins: **{ $wins }** ({ $rate })
stats-points = 🧮 Average points a round: **{ $points }**
stats-cuts = ✂️ Cuts: **{ $cuts }** · -10s: **{ $cleans }** · chinchones: **{ $runs }**
stats-unrated = 📈 Rating: none yet; it comes from games with other people
stats-by-server = 📈 Rating: each server has its own, so ask in one
stats-provisional = 📈 Rating: **{ $rating }**, provisional (games: { $games })
stats-rating = 📈 Rating: **{ $rating }** (games: { $games })
stats-streak = 🔥 Daily streak: **{ $days }** · best: **{ $best }**

## Settings and privacy

settings-title = ## This server's Chinchón
settings-about = Each change is saved at once, and applies to games opened after it.
settings-tables = **Default turn time and computers**
settings-language = **Language of public messages**
settings-channels = **Where games may be played** (their threads too)
settings-podium = **Channel for yesterday's podium**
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

## The demo

demo-welcome =
    ## 🃏 Welcome to Chinchón
    This is the real bot, on an offline Discord. Tap **Play solo** for a game against three computers.
    For a table of people, tap **Open a table** and switch members under **Viewing as**. Type `/` for every command.
demo-computer = Computer { $name }
