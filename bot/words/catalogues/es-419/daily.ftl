## The daily challenge

daily-title = { $kind ->
        [practice] Práctica del desafío n.º { $number }
       *[other] Desafío diario n.º { $number }
    }
daily-yesterdays = Este es el desafío de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Vos:** { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu lugar): { $points } puntos por ronda · turnos: { $turns }
par-beaten = 🎉 **Mejor que la referencia**
par-matched = 👏 **Igual que la referencia**
share-par = { $points } por ronda · referencia: { $par }
share-accuracy = 🎯 Precisión: { $score }
ask-practice = ⚠️ El desafío n.º { $number } sigue abierto en otra zona horaria. Si lo practicás, gastás tu intento oficial en todos los servidores.
not-a-past-day = Solo se puede practicar un día pasado: del 1 al { $last }.
    .commands = { COMMAND("daily") } sin nada más reparte el de hoy.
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
outcome-unfinished = Inconcluso
share-title = 🃏 Chinchón, desafío diario n.º { $number } · { $name }
podium-invitation = Las cartas de hoy ya están listas.
ask-drop-practice = Tu práctica del desafío n.º { $number } está sin terminar. ¿La dejás y abrís este día?
practice-about = La práctica no cuenta para las tablas.
par-missed = **Peor que la referencia**
ranked-try = Tu intento oficial: { $points } por ronda
