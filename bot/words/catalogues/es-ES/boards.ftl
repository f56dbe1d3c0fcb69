## Leaderboards

board-past = Temporadas y torneos pasados
board-season-title = Temporada
board-week-title = Semana
board-season-subtitle = Este mes
board-week-subtitle = De lunes a domingo
board-season-empty = Aún no hay partidas entre personas. Abre una mesa con { $play }
board-week-empty = Aquí nadie ha jugado esta semana. Prueba { $daily }
board-season-note = Cada partida que terminan dos personas o más les da 1 punto, y 1 más por cada persona que quede detrás. Cuentan tus { $games } mejores partidas; desempata haber jugado menos. Una partida es del mes en que termina.
board-week-note = Primero, más días terminados, hasta cinco; luego, los puntos por ronda de los cinco mejores días frente a la referencia: cuantos menos, mejor.
board-wins-title = Victorias
board-rating-title = Valoración
board-daily-title = Reto diario
board-streak-title = Rachas
board-month-subtitle = Este mes
board-all-subtitle = Desde siempre
board-rating-subtitle = Partidas entre personas
board-today-subtitle = Hoy, #{ $number }
board-yesterday-subtitle = Ayer, #{ $number }
board-streak-subtitle = Retos seguidos
board-wins-empty = Aún no hay partidas. Prueba { $solo } o { $play }
board-rating-empty = Aún no hay valoraciones. Invita con { $play }
board-daily-empty = Aquí nadie ha jugado este día. Prueba { $daily }
board-streak-empty = Aún no hay rachas. Empieza una con { $daily }
board-wins-note = Cuentan las mesas, las partidas privadas y los retos oficiales; no las de nivel fácil, ni las de una sola persona con menos de cuatro asientos o a rondas fijas. Abandonar es perder, y con pistas nunca se gana.
board-rating-note = Sale de las partidas con dos o más personas. Una valoración con ? es provisional hasta las { $games } partidas.
board-daily-note = Primero los chinchones, luego las demás victorias y después el resto; en cada grupo, menos puntos por ronda y luego menos turnos.
board-streak-note = La racha crece con cada reto jugado hasta el final, se gane o no. Perdona un día sin jugar de cada siete.
board-shared = { $name } ha compartido esta clasificación.
board-already-shared = Hoy ya has compartido esta clasificación en este canal. Mañana podrás de nuevo.
past-none = Aquí aún no ha terminado ninguna temporada ni torneo.
    .commands = { COMMAND("tournament") } abre uno.
season-champion = ## 👑 Gana la temporada de { $month }: { $names }
column-par = Dif.
stats-titles = 👑 Títulos: temporadas **{ $seasons }** · torneos **{ $tournaments }**
stats-against = ⚔️ Tú contra esta persona: delante **{ $ahead }** · detrás **{ $behind }** · empates **{ $level }**
stats-accuracy = 🎯 Precisión en tus últimas partidas ({ $count }): **{ $score }**
stats-accuracy-before = en las anteriores ({ $count }): **{ $score }**
board-not-on-it = Aún no apareces en esta clasificación.
column-wins = Ganadas
column-games = Jugadas
column-rate = %
column-chinchones = Chinchón
column-rating = Valoración
column-result = Resultado
column-per-round = Media
column-turns = Turnos
column-streak = Días
column-best = Récord
stats-title = ### El historial de { $name }
stats-games = 🃏 Partidas: **{ $games }** · victorias: **{ $wins }** ({ $rate })
stats-points = 🧮 Media de puntos por ronda: **{ $points }**
stats-cuts = ✂️ Cierres: **{ $cuts }** · con -10: **{ $cleans }** · chinchones: **{ $runs }**
stats-unrated = 📈 Valoración: todavía no hay; sale de las partidas con otras personas
stats-by-server = 📈 Valoración: solo en un servidor que me haya añadido, y cada uno tiene la suya. Este historial abarca todos los servidores y conversaciones.
stats-provisional = 📈 Valoración: **{ $rating }**, provisional (partidas: { $games })
stats-rating = 📈 Valoración: **{ $rating }** (partidas: { $games })
stats-streak = 🔥 Racha de retos: **{ $days }** · récord: **{ $best }**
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
