## The daily challenge

daily-title = { $kind ->
        [practice] Práctica del reto n.º { $number }
       *[other] Reto diario n.º { $number }
    }
daily-yesterdays = Este es el reto de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Tú:** { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu asiento): { $points } puntos por ronda · turnos: { $turns }
par-beaten = 🎉 **Mejor que la referencia**
par-matched = 👏 **Igual que la referencia**
share-par = { $points } por ronda · referencia: { $par }
share-accuracy = 🎯 Precisión: { $score }
ask-practice = ⚠️ El reto n.º { $number } sigue abierto en otra zona horaria. Si lo practicas, gastas tu intento puntuable en todos los servidores.
not-a-past-day = Solo se puede practicar un día pasado: del 1 al { $last }.
    .commands = { COMMAND("daily") } sin más reparte el de hoy.
podium-players = También jugaron: { $names }
podium-streak = 🔥 Racha de este servidor, en días: **{ $days }**
podium-week = 🏆 Gana la semana: { $names }
daily-cut-short = Perder por un chinchón cuenta como llegar a { $limit } en esa ronda.
daily-place-here = Puesto { $place } de { $count } en este servidor
daily-place-all = Puesto { $place } de { $count } en la general
daily-streak = { $days ->
        [one] 🔥 Racha: 1 día
       *[other] 🔥 Racha: { $days } días
    }
daily-next = El próximo, { $when }
outcome-chinchon = Chinchón
outcome-won = Victoria
outcome-lost = Jugado
outcome-unfinished = A medias
share-title = 🃏 Chinchón, reto diario n.º { $number } · { $name }
podium-invitation = Las cartas de hoy ya están listas.
ask-drop-practice = Tu práctica del reto n.º { $number } está sin terminar. ¿La dejas y abres este día?
practice-about = La práctica no puntúa.
par-missed = **Peor que la referencia**
ranked-try = Tu intento oficial: { $points } por ronda
