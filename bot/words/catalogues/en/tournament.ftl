tournament-title = ### 🏆 A Chinchón tournament
tournament-about = { $stages ->
    [one] One stage
   *[other] { $stages } stages
} of three rounds at tables of four, for 3, 2, 1 and 0 points. With five people or more, the best four then play a final.
tournament-entered = **Entered: { $count }**
tournament-host = { $name } (host)
tournament-starts = It starts by itself { $when }.
tournament-waits = It begins when the host taps **Start**, and closes { $when } if they do not.
tournament-started = It is starting.
tournament-awaits = It starts { $when }, since some have yet to tap **I'm here**. Once they have, **Start** deals at once.
tournament-exists = This channel already has a tournament, and holds one at a time: { $link }
tournament-rules-title = ### This tournament's rules
tournament-options-title = ### This tournament's options
entered = You are in the tournament. When your next game begins, your hand appears here, or I ping you.
no-more-games = You have played all your games. You can watch the final in the channel.
sitting-out = You were away, so you sit out. Tap **I'm back** to play from the next stage.
stage-points = 🏆 Tournament points from this game: **{ $points }**.
heading-stage = Stage { $stage }, table { $number }
last-round = ⏰ Last round
call-come = { $mentions }: your table in the tournament is ready.
call-turn = { $mentions }: it is your turn in the tournament.
stage-under-way = The tables are playing. The last round is called { $when }.
stage-last-round = ⏰ This is the last round. Computers finish it { $when }.
stage-next = The next stage begins { $when }.
final-next = The final, among the best four who are present, begins { $when }.
final-under-way = The final is being played below, over five rounds.
tournament-passed = 🏆 A tournament was played here. Its result is below.
champion = ## 👑 { $name } is the champion!
champion-by-final = By the final, in which the standings settle a tie.
champion-by-standings = By the standings.
tournament-called-off-ending = This tournament was called off.
tournament-too-few-ending = This tournament closed, as it had fewer than two players.
tournament-expired-ending = This tournament closed, as it was not started within a day.
tournament-unplayed-ending = This tournament closed without a champion. A title needs two people who each finished a stage, playing most of their own turns.
closed-called-off = This table closed, as its tournament was called off.
standings-title = ### The tournament's standings
standing = **{ $place }.** { $name } has { $points } { $count ->
        [one] point
       *[other] points
    } { $stages ->
        [0] so far.
        [1] from one stage.
       *[other] from { $stages } stages.
    }
decided-by = { $reason ->
        [final] Placed by the final.
        [stages] Wins the tie by more stages played.
        [per_round] Wins the tie by fewer card points a round.
        [opponents] Wins the tie by stronger opponents.
       *[other] Wins the tie by lot.
    }
watch-which = Which table would you like to watch? You will see nobody's hand.
table-number = Table { $number }
ask-leave-tournament = Leave the tournament? A game that you are playing counts as a loss. You keep your points, and can join again until the last stage begins.
left-tournament = You left the tournament.
ask-call-off = Call this tournament off for everybody? It will have no champion. If you are playing a game in it, that counts as a loss for you.
tournament-ended = That tournament has ended.
    .commands = { COMMAND("tournament") } opens another.
tournament-removed = You were removed from this tournament. You can still watch it.
tournament-late = The last stage has begun, so nobody can join now. You can tap **Watch**.
tournament-full = This tournament is full, at { $most } people. You can join if somebody leaves.
tournament-begun = The tournament has begun, so its rules and clock are fixed.
tournament-too-few = A tournament needs two people at least. Wait for somebody to tap **Join**.
tournaments-moderated = In this server, opening a tournament needs the Manage Messages permission.
    .commands = Ask a moderator, or open a table with { COMMAND("play") }.
organisers-only = Only the tournament's host, or somebody with Manage Messages, can do that. Ask one of them.
not-entered = You are not in this tournament. You can tap **Join** until its last stage begins, or **Watch**.
not-an-entrant = That person is not in this tournament, so nothing changed. Choose one of its players.
between-games = You have no game in the tournament just now, so nothing was played.
    .commands = { COMMAND("hand") } shows where you stand.
nothing-to-watch = No table is playing yet. Try again once the tournament has begun.
picture-tournament = Tournament
picture-stage = Stage { $number } of { $count }
picture-final = The final
picture-champion = { $count ->
        [one] Champion
       *[other] Champions
    }
picture-players = { $count } players
picture-points = Points: { $points }
picture-place = { $place ->
        [1] Best in the final
        [2] Second
       *[3] Third
    }
column-points = Points
column-stages = Stages
column-opponents = Opponents
alt-tables = Tables finished: { $finished } of { $count }. Rounds played at each: { $rounds }.
tournament-waiting = ⏸️ The tournament waits: another is being played here, or I cannot read one of its games. It goes on by itself as soon as it can.
tournament-gone = That tournament is no longer stored, or could not be read.
    .commands = { COMMAND("tournament") } opens another.
call-host = { $mentions }: the host has gone, so you are the tournament's host now.
hosted-by = Host: { $name }
tournament-over = The tournament is over.
champion-follows = That was your last game. The tournament ends when all its tables have finished.
final-may-follow = That was the last stage. If you reach the final, your hand appears here, or I ping you.
you-are-alone = You are the only one left. The tournament ends, unless somebody joins before the next stage.
ended-early = It ended early, as fewer than two people were there to play on.
remove-only-away = You play in this tournament, so you can remove only somebody who is away. Ask a moderator who does not play in it.
undo-not-yours = Only whoever removed them, or another moderator, can undo that. Ask one of them.
ask-remove-player = Remove { $mention } from the tournament? They cannot come back, unless you undo it. { $keeps ->
        [yes] They keep the points that they have earned.
       *[other] They lose their place in it.
    }
tournament-involved = You cannot enter now, as you have removed one of its players, or had your data erased after it began. You can still watch it.
tournament-ends = Fewer than two people are left, so it ends { $when }{ $entries ->
        [open] , unless somebody joins.
       *[other] {"."}
    }
has-left = { $name } (left)
seated-at = Table { $number }: { $names }
no-points-yet = Nobody has points yet.
watch-next = If another stage follows, it appears here, or under **Watch** in the tournament's message.
weekday = { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[other] Sunday
    }
night-starts = 📅 It starts by itself on { $date }, { $when }.
night-weekly = Every week, at the same hour.
next-week = Sign-up for next week is open.
entered-early = You are in the tournament. I will ping you 15 minutes before it.
confirm-now = The tournament is about to start. Tap **I'm here** to be dealt in.
unconfirmed = ⏳ sits out, with no loss, until they tap **I'm here**.
call-soon = { $mentions }: the tournament starts { $when }.
call-confirm = { $mentions }: the tournament starts { $when }. Tap **I'm here** to be dealt in.
tournament-missed-ending = This tournament was skipped, as I was offline at its hour.
series-stopped = After four weeks without a tournament, its weekly series has stopped.
series-ended = The weekly series has ended.
series-staff-only = Only somebody with Manage Messages or Manage Server can set up or change a weekly tournament. Ask one of them.
ask-skip = Skip this week's tournament? Next week's sign-up opens instead.
ask-end-series = End the weekly series? A sign-up closes now, and a tournament that has begun is its last.
left-hosting = You gave up your seat, and are still the host.
night-exists = You have a tournament booked already, and can have one at a time. Change it or call it off under **Options**: { $link }
nights-full = This server has { $most } tournaments booked, which is the most. Wait for one to start, or ask a moderator to call one off.
night-too-near = Its people have been called, so its time is fixed. It can still be called off.
two-starts = That gives two starts, so nothing was opened. Give either the minutes, or a weekday and a time.
unknown-time = I need a time of day, such as `21:00` or `21.30`. Nothing changed; try again with one.
which-time = Which do you mean?
title-too-long = A title has { $most } characters at most, so nothing changed. Try a shorter one.
form-night-title = Title
form-weekday = Day
form-time = Time, in this server's zone
