## Leaderboards

board-past = Past seasons and tournaments
board-season-title = Season
board-week-title = Week
board-season-subtitle = This month
board-week-subtitle = Monday to Sunday
board-season-empty = No games between people yet. Open a table with { $play }
board-week-empty = Nobody here has played this week. Try { $daily }
board-season-note = A game that two people or more finish gives each 1 point, and 1 more for each person below them. Your best { $games } games count; ties go to fewer games. A game belongs to the month in which it ends.
board-week-note = Most days finished come first, up to five; then the best five days' points a round against par, where lower is better.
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
board-streak-note = A streak grows with each daily that is played to its end, won or not. It forgives one missed day in any seven.
board-shared = { $name } shared this board.
board-already-shared = You have already shared this board in this channel today. You can again tomorrow.
past-none = No season or tournament has ended here yet.
    .commands = { COMMAND("tournament") } opens one.
season-champion = ## 👑 Champion of { $month }: { $names }
column-par = To par
stats-titles = 👑 Titles: seasons **{ $seasons }** · tournaments **{ $tournaments }**
stats-against = ⚔️ You against them: ahead **{ $ahead }** · behind **{ $behind }** · level **{ $level }**
stats-accuracy = 🎯 Accuracy in your latest games ({ $count }): **{ $score }**
stats-accuracy-before = in those before ({ $count }): **{ $score }**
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
stats-by-server = 📈 Rating: only in a server that has added me, and each has its own. This record covers all servers and chats.
stats-provisional = 📈 Rating: **{ $rating }**, provisional (games: { $games })
stats-rating = 📈 Rating: **{ $rating }** (games: { $games })
stats-streak = 🔥 Daily streak: **{ $days }** · best: **{ $best }**
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
date = { $day } { $month }
stats-none-counted = Accuracy covers all your games, but easy or short ones count for no board.
board-past-entry = Past…
