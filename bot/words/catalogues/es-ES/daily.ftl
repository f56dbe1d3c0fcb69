## The daily challenge

daily-title = ### Reto diario n.º { $number }
daily-yesterdays = Este es el reto de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Tú: { $outcome }** · { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu asiento): { $outcome } · { $points } puntos por ronda · turnos: { $turns }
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
