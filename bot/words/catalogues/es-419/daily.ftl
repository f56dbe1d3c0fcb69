## The daily challenge

daily-title = ### Desafío diario n.º { $number }
daily-yesterdays = Este es el desafío de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Vos: { $outcome }** · { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu lugar): { $outcome } · { $points } puntos por ronda · turnos: { $turns }
daily-cut-short = Perder por un chinchón cuenta como llegar a { $limit } en esa ronda.
daily-place-here = Puesto { $place } de { $count } en este servidor
daily-place-all = Puesto { $place } de { $count } en la general
daily-streak = { $days ->
        [one] 🔥 Racha: 1 día
       *[other] 🔥 Racha: { $days } días
    }
daily-next = El próximo desafío se abre { $when } ({ $time }).
outcome-chinchon = Chinchón
outcome-won = Victoria
outcome-lost = Derrota
outcome-unfinished = Inconcluso
share-title = 🃏 Chinchón, desafío diario n.º { $number } · { $name }
share-score = { $outcome } · total: { $total }
podium-title = ### El podio del desafío n.º { $number }
podium-invitation = Las cartas de hoy ya están listas.
