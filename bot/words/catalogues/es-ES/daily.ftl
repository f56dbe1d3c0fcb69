## The daily challenge

daily-title = ### Reto diario n.º { $number }
daily-yesterdays = Este es el reto de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Tú: { $outcome }** · { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu asiento): { $outcome } · { $points } puntos por ronda · turnos: { $turns }
par-beaten = 🎉 **¡Has superado la referencia!** Lo has hecho mejor que el nivel experto con las mismas cartas. ¡Bien jugado!
par-matched = 👏 **Has igualado la referencia:** tan bien como el nivel experto con las mismas cartas.
par-close = **Cerca de la referencia:** el nivel experto quedó delante, pero no con menos puntos por ronda.
par-ahead = **A { $gap } puntos por ronda de la referencia**, que es lo que hace el nivel experto con las mismas cartas.
share-par = { $points } por ronda · referencia { $par }
share-beat-par = 🎉 Referencia superada: { $points } por ronda · referencia { $par }
share-accuracy = 🎯 Precisión: { $score }
ask-practice = ⚠️ El reto n.º { $number } sigue abierto en otra zona horaria. Si lo practicas, gastas tu intento puntuable en todos los servidores.
not-a-past-day = Solo se puede practicar un día pasado: del 1 al { $last }.
    .commands = { COMMAND("daily") } sin más reparte el de hoy.
podium-players = Jugaron ({ $count }): { $names }
podium-streak = 🔥 Racha de este servidor, en días: **{ $days }**
podium-week = 🏆 Gana la semana: { $names }
daily-cut-short = Perder por un chinchón cuenta como llegar a { $limit } en esa ronda.
daily-place-here = Puesto { $place } de { $count } en este servidor
daily-place-all = Puesto { $place } de { $count } en la general
daily-streak = { $days ->
        [one] 🔥 Racha: 1 día
       *[other] 🔥 Racha: { $days } días
    }
daily-next = El próximo reto se abre { $when } ({ $time }).
outcome-chinchon = Chinchón
outcome-won = Victoria
outcome-lost = Derrota
outcome-unfinished = A medias
share-title = 🃏 Chinchón, reto diario n.º { $number } · { $name }
share-score = { $outcome } · total: { $total }
podium-title = ### El podio del reto n.º { $number }
podium-invitation = Las cartas de hoy ya están listas.
ask-drop-practice = Tu práctica del reto n.º { $number } está sin terminar. ¿La dejas y abres este día?
