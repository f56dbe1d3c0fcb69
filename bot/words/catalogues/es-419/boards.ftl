## Leaderboards

board-past = Temporadas y torneos pasados
board-season-title = Temporada
board-week-title = Semana
board-season-subtitle = Este mes
board-week-subtitle = De lunes a domingo
board-season-empty = Todavía no hay partidas entre personas. Abrí una mesa con { $play }
board-week-empty = Acá nadie jugó esta semana. Probá { $daily }
board-season-note = Cada partida que terminan dos personas o más les da 1 punto, y 1 más por cada persona que quede atrás. Cuentan tus { $games } mejores partidas; desempata haber jugado menos. Una partida es del mes en que termina.
board-week-note = Primero, más días terminados, hasta cinco; después, los puntos por ronda de los cinco mejores días frente a la referencia: cuantos menos, mejor.
board-wins-title = Victorias
board-rating-title = Valoración
board-daily-title = Desafío diario
board-streak-title = Rachas
board-month-subtitle = Este mes
board-all-subtitle = Desde siempre
board-rating-subtitle = Partidas entre personas
board-today-subtitle = Hoy, #{ $number }
board-yesterday-subtitle = Ayer, #{ $number }
board-streak-subtitle = Desafíos seguidos
board-wins-empty = Todavía no hay partidas. Probá { $solo } o { $play }
board-rating-empty = Todavía no hay valoraciones. Invitá con { $play }
board-daily-empty = Acá nadie jugó este día. Probá { $daily }
board-streak-empty = Todavía no hay rachas. Probá { $daily }
board-wins-note = Cuentan las mesas, las partidas privadas y los desafíos oficiales; no las de nivel fácil, ni las de una sola persona con menos de cuatro lugares o a rondas fijas. Abandonar es perder, y con pistas nunca se gana.
board-rating-note = Sale de las partidas con dos o más personas. Una valoración con ? es provisoria hasta las { $games } partidas.
board-daily-note = Primero los chinchones, luego las demás victorias y después el resto; en cada grupo, menos puntos por ronda y luego menos turnos.
board-streak-note = La racha crece con cada desafío jugado hasta el final, se gane o no. Perdona un día sin jugar de cada siete.
board-shared = { $name } compartió esta tabla.
board-already-shared = Hoy ya compartiste esta tabla en este canal. Mañana vas a poder de nuevo.
past-none = Acá todavía no terminó ninguna temporada ni torneo.
    .commands = { COMMAND("tournament") } abre uno.
season-champion = ## 👑 Gana la temporada de { $month }: { $names }
column-par = Dif.
stats-titles = 👑 Títulos: temporadas **{ $seasons }** · torneos **{ $tournaments }**
stats-against = ⚔️ Vos contra esta persona: adelante **{ $ahead }** · atrás **{ $behind }** · empates **{ $level }**
stats-accuracy = 🎯 Precisión en tus últimas partidas ({ $count }): **{ $score }**
stats-accuracy-before = en las anteriores ({ $count }): **{ $score }**
board-not-on-it = Todavía no aparecés en esta tabla.
column-wins = Ganadas
column-games = Jugadas
column-rate = %
column-chinchones = Chinchón
column-rating = Valoración
column-result = Resultado
column-per-round = Promedio
column-turns = Turnos
column-streak = Días
column-best = Récord
stats-title = ### El historial de { $name }
stats-games = 🃏 Partidas: **{ $games }** · victorias: **{ $wins }** ({ $rate })
stats-points = 🧮 Promedio de puntos por ronda: **{ $points }**
stats-cuts = ✂️ Cortes: **{ $cuts }** · con -10: **{ $cleans }** · chinchones: **{ $runs }**
stats-unrated = 📈 Valoración: todavía no hay; sale de las partidas con otras personas
stats-by-server = 📈 Valoración: solo en un servidor que me haya agregado, y cada uno tiene la suya. Este historial abarca todos los servidores y conversaciones.
stats-provisional = 📈 Valoración: **{ $rating }**, provisoria (partidas: { $games })
stats-rating = 📈 Valoración: **{ $rating }** (partidas: { $games })
stats-streak = 🔥 Racha de desafíos: **{ $days }** · récord: **{ $best }**
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
date = { $day } de { $month }
stats-none-counted = La precisión abarca todas tus partidas; las fáciles o cortas no puntúan.
board-past-entry = Anteriores…
