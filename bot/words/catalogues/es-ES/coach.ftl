## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida contará como jugada, pero nunca como ganada. ¿La quieres?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para la clasificación
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-title = { $count ->
        [one] ### La decisión que más te costó
       *[other] ### Las { $count } decisiones que más te costaron
    }
review-stock = **Ronda { $number }.** Robaste del mazo, con el { $card } en los descartes.
review-pile = **Ronda { $number }.** Te llevaste el { $card } de los descartes.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cerraste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te reenganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-better = 💡 { $advice }
why-take-to-cut = Llévate el { $card }: con él puedes cerrar.
why-take-wild = Llévate el { $card }: vale por cualquier carta.
why-take-to-meld = Llévate el { $card }: liga con { $cards }.
why-take-to-pair = Llévate el { $card }: junto con { $cards }, se queda a una carta de ligar.
why-take-to-swap = Llévate el { $card } y tira { $cards }: tus puntos sueltos se quedan en { $points }.
why-stock-no-meld = Roba del mazo: el { $card } no liga con tus cartas.
why-stock-better = Roba del mazo: promete más que el { $card }, que en el mejor caso deja tus puntos sueltos en { $points }.
why-chinchon = Suelta el { $card }: tus otras siete son un chinchón, que gana la partida.
why-cut-clean = Cierra con el { $card } boca abajo: tienes las siete ligadas y te anotas { $points }.
why-cut-now = Cierra con el { $card } boca abajo: solo te anotas { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, y no das tiempo a que el resto mejore.
why-wait-for-chinchon = Tira el { $card } y sigue: con { $any } harías chinchón.
why-wait-for-clean = Tira el { $card } y sigue: con { $any } ligarías las siete.
why-wait-behind = Tira el { $card } y sigue: { $name } lleva { $points }, y cerrar podría acabar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-throw-safe = Tira el { $card } y guarda { $cards }: { $name }, que juega después de ti, se llevó una carta que combina con eso.
why-throw-dead = Tira el { $card }: cuesta { $points }, y lo que necesita para ligar no está en el mazo: { $cards }.
why-throw-lone = Tira el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tira el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tira el { $card }: tus puntos sueltos se quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que forme o alargue
       *[other] { $count } cartas que formen o alarguen
    } una combinación.
why-rejoin = Reengánchate con { $points }: no cuesta nada y aún puedes ganar.
